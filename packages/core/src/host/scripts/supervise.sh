# The supervisor does everything that changes the host. It needs no connection, and writes only to the run's log.

call_salt() {
  printf %s "$executor" >"$stage/executors/salt_console.py" &&
    printf %s "$executor_settings" >"$stage/settings.json" &&
    printf '%s\n' "$home" "$states_root" "${pillar_digest:+$pillar_root}" >"$stage/paths" ||
    fail host "Could not write in $temp_dir"

  if sets module_dirs; then : >"$stage/sets-module-dirs"; fi

  eval "set -- $salt_words"
  # With no pillar of its own, a run leaves the host's choice of pillar roots alone.
  if [ "$pass_pillar_root" ] && { [ "$pillar_digest" ] || ! sets pillar_roots; }; then set -- "--pillar-root=$pillar_root" "$@"; fi
  [ -z "$pass_file_root" ] || set -- "--file-root=$states_root" "$@"
  [ "$run_config_dir" = /etc/salt ] || set -- "--config-dir=$run_config_dir" "$@"

  record phase salt
  step /dev/null "$salt_call" "--module-dirs=$stage" '--module-executors=[salt_console]' "$@"
  record salt-exit "$status"
  carry_back_config
  if [ "$after_script" ] || [ ! -e "$stage/answered" ]; then stop_if_cancelled; fi
}

provision() {
  if [ "$file_steps$before_script" ]; then
    record phase before
    eval "$file_steps"
    [ -z "$before_script" ] || run_commands before "$before_script"
  fi
  if ! find_salt "$salt_bin_dir"; then
    require_installable
    install_salt
  fi
  check_pinned_version

  [ "$mode" = dry-run ] || record phase swap
  for tree in states pillar; do bring_tree_alongside $tree; done
  stop_if_cancelled
  for tree in states pillar; do swap_tree $tree; done
  prepare_config
  call_salt

  if [ "$after_script" ] && [ "$status" = 0 ] && [ -e "$stage/succeeded" ]; then
    record phase after
    run_commands after "$after_script"
    record after-succeeded
  fi
}

finish_supervising() {
  kill -KILL "$canceller" 2>/dev/null
  remove_litter
  unlock
  record end
}

supervise() {
  tell=record
  await_cancel 9>&- &
  canceller=$!
  trap finish_supervising EXIT
  if [ "$mode" = install ]; then
    install_salt
    check_pinned_version
    record installed "$(salt_version)"
  else
    provision
  fi
  exit
}

# The run's folder appears whole, by a rename, and from then on nothing starts this run again.
# The supervisor alone holds the pipe "alive" open, so its end of file means that the supervisor is gone.
launch() {
  pending=$home/runs/.$nonce
  remove_later tree "$pending" && mkdir -m 711 "$pending" && mkfifo "$pending/alive" "$pending/control" &&
    record begin >"$pending/log" && { [ "$uid" = "$login_uid" ] || chown "$login_uid" "$pending"/*; } ||
    fail host "Could not write in $home" "Check that its disk is not full."
  trap '' HUP INT QUIT TERM PIPE
  (
    exec 8<>"$pending/control" 9<>"$pending/alive"
    mv "$pending" "$run_folder" || exit 1
    [ "$mode" = dry-run ] || mark_started
    supervise </dev/null >>"$run_folder/log" 2>&1 &
    add_to_ticket $! supervisor
    exit 0
  ) || fail host "Could not write in $home"
  trap - EXIT HUP INT QUIT TERM PIPE
}
