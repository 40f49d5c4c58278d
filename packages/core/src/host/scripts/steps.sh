# A step is a program that the supervisor runs and that a cancel may end.

stop_if_cancelled() {
  [ -e "$stage/cancelled" ] || return 0
  wait "$canceller"
  record cancelled
  exit
}

await_cancel() {
  read -r _ <&8
  : >"$stage/cancelled"
  if { read -r running_step <"$stage/step"; } 2>/dev/null; then end_family "$running_step"; fi
}

# step INPUT COMMAND... gives the command the signals and umask that it would have if typed by hand. Sets status.
step() {
  stop_if_cancelled
  (
    input=$1
    shift
    umask "$original_umask"
    trap : INT QUIT TERM PIPE
    # dash and ash can't undo the ignoring of INT and QUIT in a background job. Salt's are also reset by executor.py.
    if env --default-signal=INT,QUIT true 2>/dev/null; then set -- env --default-signal=INT,QUIT "$@"; fi
    # Only in a session of its own is it safe from the hangup of ours.
    if has setsid; then
      trap : HUP
      set -- setsid "$@"
    fi
    exec "$@" <"$input" 8>&- 9>&-
  ) &
  step_pid=$!
  echo $step_pid >"$stage/step"
  if [ -e "$stage/cancelled" ]; then end_family $step_pid; fi
  wait $step_pid 2>/dev/null
  status=$?
  : >"$stage/step"
}

# login_step INPUT SCRIPT ARGUMENT... runs shell code as the login user, in their home folder.
login_step() {
  input=$1
  # shellcheck disable=SC2016
  code='umask "$1"; PATH=$2; cd "$3" 2>/dev/null || cd /; shift 3; '$2
  shift 2
  set -- -c "$code" sh "$login_umask" "$login_path" "$login_home" "$@"
  if [ "$uid" = "$login_uid" ]; then
    step "$input" sh "$@"
  elif has su; then
    # Unlike sudo, su works where requiretty is set.
    step "$input" su -s /bin/sh -- "$login_user" "$@"
  else
    step "$input" sudo -n -H -u "$login_user" sh "$@"
  fi
  stop_if_cancelled
}

# place_upload NUMBER DESTINATION [FILE_NAME]
# shellcheck disable=SC2016
place_upload() {
  if [ $# = 3 ]; then
    upload=$stage/files/$1/$3 mark=
    if [ "$(find "$upload" -perm -100)" ]; then mark=executable; fi
    login_step "$upload" 'to=$1; case $to in */) mkdir -p "$to" || exit ;; esac; [ ! -d "$to" ] || to=$to/$2
      mkdir -p "$(dirname "$to")" && cat >"$to" && { [ -z "$3" ] || chmod +x "$to"; }' "$2" "$3" "$mark"
  else
    # Naming the entries, and not the folder, leaves the mode of a destination such as /tmp as it is.
    (cd "$stage/files/$1" && for entry in ./* ./.[!.]* ./..?*; do [ ! -e "$entry" ] || set -- "$@" "$entry"; done &&
      shift 2 && tar -cf "$stage/upload.tar" "$@") || fail host "Could not write in $temp_dir"
    login_step "$stage/upload.tar" 'mkdir -p "$1" && cd "$1" && tar -xof -' "$2"
  fi
  [ "$status" = 0 ] || fail before "Could not place $2 as $login_user" "Entries of files are written without sudo. Move the file with a before command."
  note "Placed $2"
}

# run_commands PHASE SCRIPT. The script comes on stdin, because commands can hold secrets.
run_commands() {
  printf %s "$2" >"$stage/commands" || fail host "Could not write in $temp_dir"
  login_step "$stage/commands" 'exec sh -s'
  [ "$status" = 0 ] || fail "$1" "A command in $1 failed with exit code $status"
}
