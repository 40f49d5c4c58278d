# A run announces itself with a ticket, then looks for other tickets and withdraws if one is alive.
# So a dead run's lock needs no reclaiming, and nothing races to reclaim it.
# A ticket has a line for the session and, once it is launched, a line for its supervisor.

STALLED_MINUTES=5

add_to_ticket() { identify "$1" && echo "$1 $identity $run_id $2" >>"$ticket"; }

# Ends a session that can no longer be served: an earlier attempt at this run, or one whose controller fell silent.
ticket_is_held() {
  holder=''
  while read -r pid pid_identity ticket_run role; do
    if [ "$role" = supervisor ]; then holder=''; fi
    if is_alive "$pid" "$pid_identity"; then holder="$role $ticket_run" holder_pid=$pid; fi
  done <"$1"
  case $holder in
    '') return 1 ;;
    "session $run_id") ;;
    session*) [ "$(find "$1" -mmin +$STALLED_MINUTES)" ] || return 0 ;;
    *) return 0 ;;
  esac
  end_family "$holder_pid"
  # It may have launched its supervisor meanwhile.
  grep -q supervisor "$1"
}

try_lock() {
  ticket=$home/lock/$nonce
  # A dry run that is ending removes these folders when they are empty.
  add_to_ticket $$ session 2>/dev/null || { make_home && add_to_ticket $$ session; } ||
    fail host "Could not write in $home" "Check that its disk is not full or read-only."
  for other in "$home"/lock/*; do
    [ "$other" != "$ticket" ] || continue
    if ticket_is_held "$other" 2>/dev/null; then
      unlock
      return 1
    fi
    rm -f "$other"
  done
  [ -e "$ticket" ]
}

unlock() { rm -f "$ticket"; }

# The controller sets the pace and the limit, and a run never starts after a wait without its word.
wait_for() {
  say waiting "$*"
  read -r order && [ "$order" = go ] || exit 1
}

wait_for_other_salt_calls() {
  while others=$(processes_named salt-call) && [ "$others" ]; do
    touch "$ticket"
    # shellcheck disable=SC2086
    wait_for "another salt-call (pid" $others")"
  done
}
