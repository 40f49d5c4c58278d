# Every function here and in trees.sh works on the tree that use_tree chose.

use_tree() {
  kind=$1
  if [ "$kind" = states ]; then
    destination=$states_destination digest=$states_digest argument=remote_state_tree plain_mode=644 full_mode=755
  else
    destination=$pillar_destination digest=$pillar_digest argument=remote_pillar_roots plain_mode=600 full_mode=700
  fi
  placed=$home/placed$destination
  listing=$stage/$kind.listing
}

refuse_destination() { fail host "Refusing to replace $destination: $1" "Set $argument to a folder of its own, or move this one away."; }

is_system_path() (
  set -f
  for pattern in $system_paths; do
    # shellcheck disable=SC2254
    case $1 in $pattern) exit 0 ;; esac
  done
  [ "$1" = "${HOME-}" ] || [ "$1" = "$login_home" ]
)

# True for a mount point, and for a folder with one inside it.
holds_mount() {
  [ -r /proc/self/mountinfo ] || return 1
  mount_path=$(printf '%s\n' "$1" | sed 's/\\/\\134/g; s/ /\\040/g')
  # The shell would read it a byte at a time, and a host with containers has thousands of mounts.
  mount_points=$(LC_ALL=C sed 's/^[^ ]* [^ ]* [^ ]* [^ ]* \([^ ]*\) .*/ \1\//' /proc/self/mountinfo)
  case $mount_points in *" $mount_path/"*) return 0 ;; esac
  return 1
}

check_destination() {
  existing=${destination%/*}
  until [ -e "${existing:-/}" ]; do existing=${existing%/*}; done
  physical=$(cd -P "${existing:-/}" 2>/dev/null && pwd -P) || refuse_destination "$existing is not a folder that this account can enter"
  physical=${physical%/}${destination#"$existing"}

  [ ! -L "$destination" ] || refuse_destination "it is a symlink"
  ! is_system_path "$physical" || refuse_destination "$physical is a system or home folder"
  case $home/ in "$physical"/*) refuse_destination "it holds $home" ;; esac
  [ "$mode" = dry-run ] || [ -w "${existing:-/}" ] ||
    fail host "This account can't write in ${existing:-/}, so it can't place $destination" "Use sudo, or set $argument to a path inside a folder that it owns."
  [ -e "$destination" ] || return 0
  [ -d "$destination" ] || refuse_destination "it is a file"
  ! holds_mount "$physical" || refuse_destination "it is, or holds, a mount point"
  [ -e "$destination/top.sls" ] || [ "$(find "$destination" -name '*.sls' | head -n 1)" ] ||
    [ -z "$(ls -A "$destination")" ] || is_placed_tree ||
    refuse_destination "it is not empty and has no .sls files, so it is no Salt tree"
}

# Lists each ordinary file with its hash, then by name whatever is executable, a folder, or not as we would place it.
list_tree() (
  [ -d "$1" ] || exit 0
  cd "$1" || exit 1
  export LC_ALL=C
  # With cksum the controller recognises no file and sends them all, but edits are still noticed.
  if has sha256sum; then set -- sha256sum; elif has shasum; then set -- shasum -a 256; else set -- cksum; fi
  {
    find . -type f -user "$uid" \( -perm "$plain_mode" -o -perm "$full_mode" \) -exec "$@" {} + || echo "unreadable $nonce"
    find . -type f -user "$uid" -perm "$plain_mode" -o -print -type d ! \( -user "$uid" -perm "$full_mode" \) -print
  } | sort
)

count_shared_files() { LC_ALL=C sort "$1" "$2" | LC_ALL=C uniq -d | grep -c '^[0-9a-f]'; }

is_unedited() { cmp -s "$listing" "$placed.listing"; }

# A tree stays ours through edits, for as long as a file that we put there remains.
is_placed_tree() {
  [ -e "$placed.listing" ] && [ -d "$destination" ] || return 1
  list_tree "$destination" >"$listing.now"
  cmp -s "$listing.now" "$placed.listing" || {
    [ "$(count_shared_files "$listing.now" "$placed.listing")" != 0 ] &&
      [ "$(find "$destination" -type f ! -newer "$placed.listing" | head -n 1)" ]
  }
}
