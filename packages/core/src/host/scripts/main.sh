#!/bin/sh
# The program that runs on a host. The controller sends it as one text, with each sourced file in its place.
# Arguments: the channel's nonce as $0, then the login user's uid, name, umask, home and PATH.
# "A && B || fail" is meant throughout: it fails when either does.
# shellcheck disable=SC2015

nonce=$0 login_uid=$1 login_user=$2 login_umask=$3 login_home=$4 login_path=$5

. ./request.sh
. ./messages.sh
. ./processes.sh
. ./lock.sh
. ./workspace.sh
. ./destination.sh
. ./trees.sh
. ./config.sh
. ./steps.sh
. ./bootstrap.sh
. ./supervise.sh
. ./follow.sh

probe() {
  # shellcheck source=/dev/null
  say os "$({ . /etc/os-release && echo "$PRETTY_NAME"; } 2>/dev/null || uname -sr)"
  say machine "$(cat /etc/machine-id 2>/dev/null)"
  say salt "$(find_salt "$salt_bin_dir" && salt_version)"
  say uids "$login_uid" "$uid"
}

abandon() {
  remove_litter
  unlock
}

# Returns with the lock held, unless an earlier attempt has started this run.
take_turn() {
  until [ -d "$run_folder" ] || try_lock; do
    if [ "$cancelled" ] && [ "$holder" != "supervisor $run_id" ]; then break; fi
    wait_for "another run"
  done
  if [ -d "$run_folder" ] || has_started || [ "$cancelled" ]; then
    [ -z "${ticket-}" ] || unlock
    if [ -d "$run_folder" ] || has_started; then follow; fi
    say never-started
    exit
  fi
  trap abandon EXIT
  trap exit HUP INT TERM PIPE
  wait_for_other_salt_calls
}

gather_upload() {
  needs=
  if [ "$mode" = install ]; then
    needs=bootstrap
  elif ! find_salt "$salt_bin_dir"; then
    # The user's commands may install Salt, so with them the verdict comes later.
    [ "$before_script" ] || require_installable
    [ "$skip_bootstrap" ] || needs=bootstrap
  fi
  [ -z "$file_steps" ] || needs="$needs files"
  for tree in states pillar; do survey_tree $tree; done
  [ "$needs" ] || return 0
  say need "$needs"
  receive_upload
  for tree in states pillar; do assemble_tree $tree; done
}

main() {
  exec 2>&1
  original_umask=$(umask)
  umask 077
  for folder in /usr/local/sbin /usr/local/bin /usr/sbin /usr/bin /sbin /bin; do
    case :$PATH: in *:$folder:*) ;; *) PATH=$PATH:$folder ;; esac
  done
  uid=$(id -u)
  config_dir=${config_dir:-${SALT_CONFIG_DIR:-/etc/salt}}

  case $operation in
    probe) probe ;;
    follow) follow ;;
    clean) remove_run_folder && say cleaned ;;
    run)
      for tool in tar find sed grep sort uniq cmp xargs mkfifo; do
        has $tool || fail host "The host has no $tool" "Install it, then run again."
      done
      find_home
      run_folder=$home/runs/$run_id
      take_turn
      remove_litter
      prune_runs
      make_stage
      gather_upload
      launch
      follow
      ;;
  esac
}
