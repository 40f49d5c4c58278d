# Sets identity to something that no later process with this pid will have. Fails if the process has ended.
identify() {
  identity=any
  if [ ! -e /proc/self/stat ]; then
    kill -0 "$1" 2>/dev/null
    return
  fi
  { read -r stat_line <"/proc/$1/stat"; } 2>/dev/null || return 1
  # shellcheck disable=SC2086
  set -- ${stat_line##*) }
  { read -r boot_id </proc/sys/kernel/random/boot_id; } 2>/dev/null
  identity=${20}-${boot_id-}
  [ "$1" != Z ]
}

is_alive() { identify "$1" && [ "$identity" = "$2" ]; }

# Prints "pid parent group" for each live process.
list_processes() {
  if [ -e /proc/self/stat ]; then
    cat /proc/[0-9]*/stat 2>/dev/null | sed -n 's/^\([0-9]*\) (.*) [^Z] \([0-9]*\) \([0-9]*\) .*/\1 \2 \3/p'
  else
    ps -A -o pid= -o ppid= -o pgid=
  fi
}

# Prints those of these processes that live, their descendants, and the members of the groups that they lead.
family_of() (
  processes=$(list_processes) family=" $* " living=' ' known=
  until [ "$living" = "$known" ]; do
    known=$living
    while read -r pid parent group; do
      case $living in *" $pid "*) continue ;; esac
      case $family in *" $pid "* | *" $parent "* | *" $group "*) family="$family$pid " living="$living$pid " ;; esac
    done <<LIST
$processes
LIST
  done
  # shellcheck disable=SC2086
  echo $living
)

# shellcheck disable=SC2086
end_family() (
  family=$(family_of "$1") patience=30
  kill -TERM $family 2>/dev/null
  while family=$(family_of $family) && [ "$family" ]; do
    patience=$((patience - 1))
    [ $patience -gt 0 ] || kill -KILL $family 2>/dev/null
    # A process that is stuck in the kernel can't be ended.
    [ $patience -gt -20 ] || break
    sleep 0.1 2>/dev/null || sleep 1
  done
)

# Prints the pids of the Python program NAME on this system, leaving out those in containers.
processes_named() (
  # shellcheck disable=SC2013
  for file in $(grep -l -s -F "$1" /proc/[0-9]*/cmdline); do
    process=${file%/cmdline}
    [ "$process/root" -ef / ] || continue
    if tr '\000' ' ' <"$file" | grep -q -E "^([^ ]*python[0-9.]* (-[^ ]* )*|[^ ]*sh )?([^ ]*/)?$1 "; then
      echo "${process#/proc/}"
    fi
  done 2>/dev/null
)
