signal_follower() { is_alive $$ "$follower_identity" && kill "-$1" $$; }

obey_controller() {
  while read -r order; do
    case $order in
      cancel) echo cancel 1<>"$run_folder/control" ;;
      clean)
        if remove_run_folder; then say cleaned; fi
        return
        ;;
    esac
  done
  signal_follower TERM
}

# Sends the log from offset until the supervisor is gone. tail -f can poll as seldom as once a second.
follow() {
  if [ ! -s "$run_folder/log" ]; then
    say gone
    exit
  fi
  # Opening a pipe for reading blocks while it has no writer, so we stand in as one for a moment.
  # shellcheck disable=SC2094
  exec 2>/dev/null 4<"$run_folder/log" 5<>"$run_folder/alive" 6<"$run_folder/alive" 5>&- 7<&0
  identify $$
  follower_identity=$identity ended='' pause=0.01 looks=0
  trap 'ended=1' USR1
  { read -r _ <&6; signal_follower USR1; } >/dev/null 7<&- &
  waiter=$!
  obey_controller <&7 &
  listener=$!
  trap '[ "$ended" ] || kill $waiter' EXIT
  trap exit HUP TERM PIPE

  say log "$run_folder"
  [ "$offset" = 0 ] || tail -c "+$((offset + 1))" <&4
  while cat <&4 && [ -z "$ended" ]; do
    # Someone is waiting for the first output.
    [ $((looks += 1)) != 10 ] || pause=0.05
    sleep $pause >/dev/null &
    wait $! || [ "$ended" ] || pause=1
  done
  cat <&4 && say end && wait $listener
  exit
}
