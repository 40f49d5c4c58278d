# Salt reads the host's own config folder, unless this run must see something else. Then it reads a private copy.

can_place_config() {
  [ "$mode" = apply ] && { [ -w "$config_dir" ] || { [ ! -e "$config_dir" ] && (umask 022 && mkdir -p "$config_dir") 2>/dev/null; }; }
}

# A file stays ours while it has every line that we wrote.
is_placed_file() {
  [ -e "$home/placed$1" ] && [ -e "$1" ] && ! grep -q -v -x -F -f "$1" "$home/placed$1" && [ -s "$1" ]
}

keep_dated_copy() {
  copy=$(dated_name "$1")
  cp -pP "$1" "$copy" || fail host "Could not keep a copy of $1"
  note "$1 $2. It is kept as $copy"
}

# place_file NAME TEXT
place_file() {
  target=$config_dir/$1
  remove_later tree "$target.new-$nonce" && printf %s "$2" >"$target.new-$nonce" && mkdir -p "$home/placed$config_dir" ||
    fail host "Could not write $target"
  if [ -L "$target" ] || { [ -e "$target" ] && ! cmp -s "$target" "$home/placed$target"; }; then
    keep_dated_copy "$target" "was edited, or not placed by Salt Console"
  fi
  mv -f "$target.new-$nonce" "$target" && printf %s "$2" >"$home/placed$target" || fail host "Could not write $target"
}

# settle_file NAME TEXT. Leaves what this run must see in the stage, if that differs from the host's file.
settle_file() {
  if [ "$2" ] && can_place_config; then
    place_file "$1" "$2"
  elif [ "$2" ]; then
    printf %s "$2" >"$stage/$1.override" || fail host "Could not write in $temp_dir"
  elif is_placed_file "$config_dir/$1"; then
    note "This run has no $1 file, so the $config_dir/$1 of an earlier run is hidden from it"
    : >"$stage/$1.override"
  fi
}

# grep_config OPTION... looks through the minion config that this run will read.
grep_config() {
  main_config=$stage/minion.override
  [ -e "$main_config" ] || main_config=$config_dir/minion
  grep -s -h "$@" "$main_config" "$config_dir"/minion.d/*.conf
}

sets() { [ "$(grep_config -E "^$1 *:|^[^#]*\"$1\" *:")" ]; }

# Prints a sed command that points a config's mentions of one folder at another.
redirection() {
  printf 's/(^|[^[:alnum:]_.\\/-])%s($|[^[:alnum:]_.-])/\\1%s\\2/g\n' \
    "$(printf '%s\n' "$1" | sed 's,[.$^+(){}|/\\],\\&,g')" "$(printf '%s\n' "$2" | sed 's,[/&\\],\\&,g')"
}

copy_config() { [ ! -e "$1" ] || sed -E -f "$stage/redirections" "$1" >"$2"; }

make_private_config() {
  private=$stage/config
  # Without a minion file here, Salt would take its grains from the default folder.
  mkdir -p "$private/minion.d" && : >"$private/minion" || return 1
  for entry in "$config_dir"/*; do
    case ${entry##*/} in minion | minion.d | grains | '*') ;; *) ln -s "$entry" "$private/" || return 1 ;; esac
  done
  for entry in "$config_dir"/minion.d/*.conf; do copy_config "$entry" "$private/minion.d/${entry##*/}" || return 1; done
  for name in minion grains; do
    entry=$stage/$name.override
    [ -e "$entry" ] || entry=$config_dir/$name
    if [ $name = minion ]; then copy_config "$entry" "$private/minion"; elif [ -s "$entry" ]; then cp "$entry" "$private/grains"; fi || return 1
  done
  printf %s "$private_config" >"$private/minion.d/zzz-salt-console.conf" || return 1

  # root_dir moves the cache, keys, sockets and log together. Salt also looks for its id under it.
  if [ "$salt_root" ]; then
    own_root=$(grep_config '^root_dir:' | tail -n 1 | sed "s/^root_dir: *[\"']*//; s/[\"' ]*\$//")
    mkdir -p "$salt_root/etc/salt" || return 1
    for entry in "$config_dir/minion_id" "$own_root/etc/salt/minion_id"; do
      if [ -r "$entry" ]; then cp "$entry" "$salt_root/etc/salt/minion_id" && break; fi
    done
    printf 'root_dir: "%s"\n' "$(printf '%s\n' "$salt_root" | sed 's/["\\]/\\&/g')" >>"$private/minion.d/zzz-salt-console.conf" || return 1
  fi
  cp -R "$private" "$stage/config.before"
}

# Sets run_config_dir, states_root and pillar_root.
prepare_config() {
  settle_file minion "$minion_config"
  settle_file grains "$grains"
  : >"$stage/redirections"
  for tree in states pillar; do
    choose_root $tree
    if [ $tree = states ]; then states_root=$root; else pillar_root=$root; fi
    if [ "$root" != "$destination" ] && [ "$(grep_config -F -e "$destination")" ]; then
      redirection "$destination" "$root" >>"$stage/redirections"
    fi
  done

  salt_root=
  if [ "$mode" = dry-run ]; then
    salt_root=$stage/root
  elif [ "$uid" != 0 ] && ! sets root_dir; then
    salt_root=$home/salt
  fi
  run_config_dir=$config_dir
  if [ "$salt_root$private_config" ] || [ -s "$stage/redirections" ] || [ -e "$stage/minion.override" ] || [ -e "$stage/grains.override" ]; then
    make_private_config || fail host "Could not make a private copy of $config_dir"
    run_config_dir=$private
  fi
}

# States write grains, schedules and beacons into whichever config folder Salt was given.
carry_back_config() {
  [ "$run_config_dir" != "$config_dir" ] && can_place_config || return 0
  for entry in "$private/grains" "$private"/minion.d/_*.conf "$private/minion.d/beacons.conf"; do
    name=${entry#"$private"/}
    if [ ! -e "$entry" ] || cmp -s "$entry" "$stage/config.before/$name"; then continue; fi
    if [ -e "$stage/$name.override" ] && [ -e "$config_dir/$name" ]; then keep_dated_copy "$config_dir/$name" "is replaced by what the states wrote"; fi
    (umask 022 && mkdir -p "$config_dir/minion.d") && cp "$entry" "$config_dir/$name"
  done
}
