PACKAGE_WAIT_SECONDS=600

# find_salt FOLDER sets salt_call, or fails. With no folder it looks in the usual places.
find_salt() {
  if [ "$1" ]; then
    set -- "$1/salt-call"
  else
    set -- "$(command -v salt-call)" /opt/saltstack/salt/salt-call /opt/saltstack/salt/bin/salt-call /opt/salt/bin/salt-call
    [ "$uid" = 0 ] || set -- "$@" "${HOME-}/.local/bin/salt-call"
  fi
  for salt_call; do
    if [ -f "$salt_call" ] && [ -x "$salt_call" ]; then return 0; fi
  done
  return 1
}

salt_version() { "$salt_call" --version 2>/dev/null | sed -n 's/^salt-call \([^ ]*\).*/\1/p'; }

# Fails the run if Salt is missing and may not be installed.
require_installable() {
  missing="Salt is not installed: found no salt-call${salt_bin_dir:+ in $salt_bin_dir}"
  [ "$mode" != dry-run ] || fail bootstrap "$missing" "A dry run installs nothing. Use \"Install or upgrade Salt\" first, or salt-console install-salt."
  [ -z "$skip_bootstrap" ] || fail bootstrap "$missing" "Install it, set salt_bin_dir, or turn skip_bootstrap off."
  [ -z "$salt_bin_dir" ] || ! find_salt '' || fail bootstrap "$missing" "The host has Salt elsewhere. Correct salt_bin_dir, or leave it out."
}

check_pinned_version() {
  [ "$pinned_version" ] || return 0
  version=$(salt_version)
  case $version in
    "$pinned_version" | "$pinned_version"[!0-9]*) ;;
    *) fail bootstrap "The host has Salt ${version:-of an unknown version}, and bootstrap_args pins $pinned_version" \
      "Use \"Install or upgrade Salt\" or salt-console install-salt, or change the pinned version." ;;
  esac
}

package_manager_is_busy() {
  for lock in /var/lib/dpkg/lock-frontend /var/lib/dpkg/lock /var/lib/apt/lists/lock /var/lib/rpm/.rpm.lock; do
    # shellcheck disable=SC2012
    inode=$(ls -i "$lock" 2>/dev/null | sed 's/^ *//; s/ .*//')
    if [ "$inode" ] && grep -q -s ":$inode " /proc/locks; then return 0; fi
  done
  return 1
}

wait_for_package_manager() {
  waited=0
  while package_manager_is_busy; do
    [ $waited != 0 ] || note "Waiting up to $((PACKAGE_WAIT_SECONDS / 60)) minutes for another program to release the package manager's lock, $lock"
    [ $waited -lt $PACKAGE_WAIT_SECONDS ] || fail bootstrap "Another program still holds $lock" "Run again when it has finished."
    stop_if_cancelled
    sleep 1
    waited=$((waited + 1))
  done
}

minion_is_in_use() { [ "$(processes_named salt-minion)" ] || systemctl --quiet is-enabled salt-minion 2>/dev/null; }

# Packages start and enable the minion whatever the script is told, and it would obey any machine named salt.
retire_minion() {
  {
    if has systemctl; then systemctl disable salt-minion; systemctl stop salt-minion; fi
    if has update-rc.d; then update-rc.d salt-minion disable; fi
    if has rc-update; then rc-update del salt-minion; fi
    if has chkconfig; then chkconfig salt-minion off; fi
    if has service; then service salt-minion stop; fi
  } >/dev/null 2>&1 8>&- 9>&-
  for minion in $(processes_named salt-minion); do end_family "$minion"; done
}

install_salt() {
  record phase bootstrap
  [ "$uid" = 0 ] || note "Installing without root, since disable_sudo is set"
  if [ ! -e "$stage/bootstrap-salt.sh" ]; then
    record no-bootstrap-script
    exit 1
  fi
  wait_for_package_manager
  leave_minion=$names_master
  if minion_is_in_use; then leave_minion=1; fi
  eval "set -- $bootstrap_options $bootstrap_install"
  [ "$leave_minion" ] || set -- -X "$@"
  step /dev/null sh "$stage/bootstrap-salt.sh" "$@"
  [ "$leave_minion" ] || retire_minion
  stop_if_cancelled
  [ "$status" = 0 ] || fail bootstrap "The bootstrap script failed with exit code $status"
  hash -r
  find_salt "$salt_bin_dir" || fail bootstrap "The bootstrap script finished, but left no salt-call${salt_bin_dir:+ in $salt_bin_dir}"
}
