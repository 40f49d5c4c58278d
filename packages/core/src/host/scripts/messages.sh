# Messages go to the controller over the channel. Records go into the run's log, where they outlive the channel.

say() { printf '\036%s %s\n' "$nonce" "$*"; }

record() { printf '\036%s %s\n' "$run_id" "$*"; }

note() { printf '\033[36m%s\033[0m\n' "$*"; }

# fail CODE MESSAGE [HINT]. What was printed just before it becomes the detail.
fail() {
  "$tell" "$(printf 'fail %s\t%s\t%s' "$1" "$2" "${3-}")"
  exit 1
}
tell=say

has() { command -v "$1" >/dev/null 2>&1; }
