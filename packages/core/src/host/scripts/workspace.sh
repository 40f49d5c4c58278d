# home holds what outlives a run: the lock, the runs' logs, and what we placed. stage holds the rest, for one run.

KEEP_UNCLAIMED_DAYS=7

find_home() {
  if [ "$uid" = 0 ]; then
    home=/var/lib/salt-console-host
  elif [ -w "${HOME-}" ]; then
    home=$HOME/.salt-console-host
  else
    home=${states_destination%/*}/.salt-console-host
  fi
}

# The login user may pass through to a run's log, so that following it needs no sudo.
make_home() { (umask 066 && mkdir -p "$home/runs" "$home/lock"); }

# Whoever can rename a folder's entries could swap our stage for their own.
is_trusted_folder() {
  [ "$(find -H "$1" -prune -type d \( -user 0 -o -user "$uid" \) \( -perm -1000 -o ! -perm -020 ! -perm -002 \))" ] &&
    { [ ! -L "$1" ] || [ "$(find "$1" -prune \( -user 0 -o -user "$uid" \))" ]; }
}

# remove_later KIND PATH. The list is kept on disk, so that the next run clears up after one that died.
remove_later() { printf '%s %s\n' "$1" "$2" >>"$home/litter"; }

remove_litter() {
  [ -e "$home/litter" ] || return 0
  while IFS= read -r entry; do
    case $entry in
      'tree '*) rm -rf "${entry#* }" ;;
      'empty '*) made_folder=${entry#* } ;;
      'cache '*) rm -f "${entry#* }"/*.cache.p "${entry#* }/sls.p" ;;
    esac
  done <"$home/litter"
  [ -z "${made_folder-}" ] || rmdir "$made_folder" 2>/dev/null
  rm -f "$home/litter"
}

make_stage() {
  if [ ! -e "$temp_dir" ] && (umask 022 && mkdir -p "$temp_dir") 2>/dev/null; then remove_later empty "$temp_dir"; fi
  if [ -w "$temp_dir" ] && is_trusted_folder "$temp_dir" 2>/dev/null; then
    stage=$temp_dir/$nonce
  else
    stage=$temp_dir.$nonce
  fi
  remove_later tree "$stage" && mkdir "$stage" "$stage/executors" "$stage/empty" ||
    fail host "Could not make a folder in $temp_dir" "Set temp_config_dir to a folder that this account can write."
}

prune_runs() {
  for old in "$home"/runs/*; do
    [ -d "$old" ] || continue
    if [ ! -s "$old/log" ] || [ "$(find "$old/log" -mtime +$KEEP_UNCLAIMED_DAYS)" ]; then rm -rf "$old"; fi
  done
}

# The list of started runs outlives their folders, so that a worker that wakes up late can't start one again.
has_started() { [ -e "$home/started" ] && grep -q -x -F -e "$run_id" "$home/started"; }

mark_started() {
  { tail -n 999 "$home/started" 2>/dev/null; echo "$run_id"; } >"$home/started.new" && mv -f "$home/started.new" "$home/started"
}

# After a reconnect we may be the login user, who can empty the log but not remove its folder.
remove_run_folder() {
  rm -rf "$run_folder" 2>/dev/null || : >"$run_folder/log" || return 1
  home=${run_folder%/runs/*}
  if [ -e "$home/litter" ] && [ -w "$home" ] && try_lock; then
    remove_litter
    unlock
  fi
  [ -e "$home/started" ] || rmdir "$home/runs" "$home/lock" "$home" 2>/dev/null
  return 0
}

# Prints a free name for a dated copy of PATH.
dated_name() (
  dated=$1.saved-$(date -u +%Y%m%dT%H%M%SZ) count=1
  candidate=$dated
  while [ -e "$candidate" ] || [ -L "$candidate" ]; do
    count=$((count + 1))
    candidate=$dated-$count
  done
  printf '%s\n' "$candidate"
)
