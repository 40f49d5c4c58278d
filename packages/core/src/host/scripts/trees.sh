# A new tree is put together from the upload and from the host's files that are right already.

stays_on_host() { [ "$mode" = apply ] && { [ "$kind" = states ] || [ "$keep_pillar" ]; }; }

is_current() { is_unedited && read -r placed_digest <"$placed.digest" && [ "$placed_digest" = "$digest" ]; }

# Tells the controller what the host holds, unless that is the wanted tree. Adds to needs.
survey_tree() {
  use_tree "$1"
  [ "$digest" ] || return 0
  if [ "$kind" = states ] || [ "$keep_pillar" ]; then check_destination; fi
  : >"$stage/$kind.surveyed"
  list_tree "$destination" >"$listing" || fail host "Could not list $destination"
  if ! is_current; then
    needs="$needs $kind"
    say listing-begins
    gzip -cf <"$listing"
    say listing "$kind"
  elif [ "$mode" = apply ] && completes_in_stage; then
    # The user's commands could edit the host's copy, and a pillar that is not kept must leave its place.
    cp -pR "$destination" "$stage/$kind" || fail host "Could not copy $destination to $temp_dir"
  fi
}

# Each piece is acknowledged before the next is sent, so a head that reads ahead finds nothing to swallow.
receive_upload() {
  {
    while read -r size more; do
      head -c "$size" || exit 1
      [ "$more" ] || break
      touch "$ticket"
      say more >&3
    done | gzip -dc | (cd "$stage" && umask 022 && tar -xmof - && cat >/dev/null)
  } 3>&1 && [ -e "$stage/complete" ] ||
    fail host "Could not unpack the upload in $temp_dir" "If its disk is full, free some space or set temp_config_dir. Nothing was replaced."
}

# complete_tree FOLDER adds the host's own files to the uploaded ones.
complete_tree() (
  umask 022
  if [ -s "$stage/$kind.keep" ]; then
    # BusyBox's tar may lack -T, so the names are its arguments.
    # shellcheck disable=SC2016
    cd "$destination" && tr '\n' '\000' <"$stage/$kind.keep" |
      xargs -0 sh -c 'to=$1; shift; { tar -cf - "$@" || : >"$0"; } | (cd "$to" && tar -xof -)' "$stage/$kind.failed" "$1" || exit 1
  fi
  [ ! -e "$stage/$kind.failed" ] && { [ "$kind" = states ] || chmod -R go= "$1"; }
)

# Otherwise the host's files are copied only once, to where they will stay.
completes_in_stage() { [ "$file_steps$before_script" ] || ! stays_on_host; }

assemble_tree() {
  use_tree "$1"
  [ -e "$stage/$kind.keep" ] || return 0
  mkdir -p "$stage/$kind" && chmod "$full_mode" "$stage/$kind" && { ! completes_in_stage || complete_tree "$stage/$kind"; } ||
    fail host "Could not put the $kind together in $temp_dir" "If its disk is full, free some space or set temp_config_dir. Nothing was replaced."
}

# Between two file systems, which is where a link fails, mv takes three times as long as cp.
move_staged_tree() {
  if ln "$listing" "$1" 2>/dev/null; then
    rm "$1" && mv "$stage/$kind" "$1"
  else
    (umask 022 && cp -R "$stage/$kind" "$1") && mv "$stage/$kind" "$stage/$kind.copied"
  fi
}

# Moves the new tree beside its destination, where only a rename remains. This is the step that can fill a disk.
bring_tree_alongside() {
  use_tree "$1"
  [ -d "$stage/$kind" ] && stays_on_host || return 0
  if [ "$file_steps$before_script" ] || [ "$(find "$destination" -newer "$stage/$kind.surveyed" 2>/dev/null | head -n 1)" ]; then
    check_destination
    cp "$listing" "$listing.surveyed" && list_tree "$destination" >"$listing"
  fi
  if is_current; then
    rm -rf "${stage:?}/$kind"
    return
  fi
  incoming=$destination.new-$nonce
  remove_later tree "$incoming" && (umask 022 && mkdir -p "${destination%/*}/") && mkdir -p "${placed%/*}" &&
    move_staged_tree "$incoming" && { completes_in_stage || complete_tree "$incoming"; } &&
    list_tree "$incoming" >"$placed.incoming" ||
    fail host "Could not write the $kind beside $destination" "If its disk is full, free some space. Nothing was replaced."

  [ -s "$stage/$kind.keep" ] || return 0
  surveyed=$listing.surveyed
  [ -e "$surveyed" ] || surveyed=$listing
  [ "$(count_shared_files "$surveyed" "$placed.incoming")" -ge "$(grep -c '' "$stage/$kind.keep")" ] ||
    fail host "$destination changed while it was being copied" "Run again. Nothing was replaced."
}

# Moves what stands at the destination out of the way, and sets outgoing to where it went.
retire_tree() {
  outgoing=
  [ -d "$destination" ] || return 0
  if is_unedited || [ -z "$(ls -A "$destination")" ]; then
    outgoing=$destination.old-$nonce
    remove_later tree "$outgoing"
  else
    outgoing=$(dated_name "$destination")
    note "$destination was edited, or not placed by Salt Console. It is kept as $outgoing"
  fi
  mv "$destination" "$outgoing" || fail host "Could not move $destination out of the way"
}

swap_tree() {
  use_tree "$1"
  if [ -d "$destination.new-$nonce" ]; then
    retire_tree
    if ! mv "$destination.new-$nonce" "$destination"; then
      [ -z "$outgoing" ] || mv "$outgoing" "$destination"
      fail host "Could not move the $kind to $destination"
    fi
    # The digest goes last, so that a record cut short vouches for nothing.
    : >"$placed.digest" && mv -f "$placed.incoming" "$placed.listing" && echo "$digest" >"$placed.digest" ||
      fail host "Could not write in $home"
  elif [ "$digest" ] && [ "$mode" = apply ] && ! stays_on_host && list_tree "$destination" >"$listing" && is_unedited; then
    retire_tree
  fi
}

# Sets root to the folder that Salt is to read the tree from.
choose_root() {
  use_tree "$1"
  root=$destination
  if [ -d "$stage/$kind" ]; then
    root=$stage/$kind
  elif [ -z "$digest" ] && is_placed_tree; then
    note "This run has no pillar, so the one that an earlier run left in $destination is hidden from it"
    root=$stage/empty
  fi
}
