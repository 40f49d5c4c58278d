# shellcheck shell=sh
# Sourced by the commands in bin, which set root. Everything here prints to standard error.
# shellcheck disable=SC2154

NODE_MAJOR=24
tools=${XDG_CACHE_HOME:-$HOME/.cache}/salt-console
stamps=$root/node_modules/.stamps
export NEXT_TELEMETRY_DISABLED=1 TURBO_TELEMETRY_DISABLED=1 CHECKPOINT_DISABLE=1 DO_NOT_TRACK=1

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

is_root() { [ "$(id -u)" = 0 ]; }

# Runs a command, and shows its output only if it fails.
quietly() {
  output=$("$@" 2>&1 </dev/null) || die "$output
That was the output of: $*"
}

apt_install() {
  is_root && has apt-get || return 1
  say "Installing $* with apt."
  quietly apt-get update
  quietly env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install --yes --no-install-recommends "$@"
}

# conda_install NAME PACKAGE... puts the packages' programs on PATH.
conda_install() {
  has micromamba || return 1
  prefix=$tools/$1
  shift
  say "Installing $* from conda-forge."
  quietly micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
  PATH=$prefix/bin:$PATH
}

# With loopback alone, nothing can reach an address outside this machine.
offline() {
  if is_root; then
    # shellcheck disable=SC2016
    unshare --net sh -c 'ip link set lo up && exec "$@"' sh "$@"
  else
    "$@"
  fi
}

use_node() {
  if [ -x "$tools/node/bin/node" ]; then
    PATH=$tools/node/bin:$PATH
    return
  fi
  version=$(node --version 2>/dev/null) || version=v0.
  version=${version#v}
  [ "${version%%.*}" -ge $NODE_MAJOR ] || conda_install node "nodejs=$NODE_MAJOR" ||
    die "Salt Console needs Node $NODE_MAJOR or later. Install it, or micromamba, and run this again."
}

use_pnpm() {
  pnpm_version=$(sed -n 's/.*"packageManager": "pnpm@\([0-9.]*\).*/\1/p' "$root/package.json")
  pnpm_home=$tools/pnpm-$pnpm_version
  if [ ! -x "$pnpm_home/node_modules/.bin/pnpm" ]; then
    say "Installing pnpm $pnpm_version."
    quietly npm install --prefix "$pnpm_home" "pnpm@$pnpm_version"
  fi
  PATH=$root/node_modules/.bin:$pnpm_home/node_modules/.bin:$PATH
}

use_postgres() {
  [ ! -d "$tools/postgresql/bin" ] || PATH=$PATH:$tools/postgresql/bin
  for initdb in "$(command -v initdb)" /usr/lib/postgresql/*/bin/initdb; do
    [ ! -x "$initdb" ] || return 0
  done
  apt_install postgresql || conda_install postgresql postgresql ||
    die "Salt Console needs PostgreSQL 15 or later. Install it, or set DATABASE_URL, and run this again."
}

# What a throw-away host is made of.
use_lab() {
  [ ! -d "$tools/openssh/bin" ] || PATH=$PATH:$tools/openssh/bin
  if is_root; then
    { [ -x /usr/sbin/sshd ] && has sudo; } || apt_install openssh-server sudo || die "A throw-away host needs sshd and sudo. Install them and run this again."
  elif [ ! -x /usr/sbin/sshd ] && ! has sshd; then
    conda_install openssh openssh || die "A throw-away host needs OpenSSH's sshd. Install it and run this again."
  fi
  /usr/bin/python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv ||
    die "A throw-away host needs /usr/bin/python3 with its venv module. Install it and run this again."
}

# is_stale STAMP PATH... is true when a file under the paths has changed since the stamp was made.
is_stale() {
  stamp=$stamps/$1
  shift
  [ ! -e "$stamp" ] || [ "$(cd "$root" && find "$@" \( -name generated -o -name node_modules -o -name '*.test.ts' \) -prune \
    -o -newer "$stamp" -print 2>/dev/null)" ]
}

# refresh STAMP NOTE COMMAND... dates the stamp from before the command, so that an edit during it counts as new.
refresh() (
  stamp=$stamps/$1
  say "$2"
  shift 2
  use_pnpm
  cd "$root" && mkdir -p "$stamps" && : >"$stamp.$$" || exit 1
  # Two commands that start together must not build over one another.
  if has flock; then set -- flock "$stamps" "$@"; fi
  quietly "$@"
  mkdir -p "$stamps" && { mv "$stamp.$$" "$stamp" 2>/dev/null || : >"$stamp"; }
)

build_command() {
  if is_stale installed pnpm-lock.yaml; then
    refresh installed "Installing packages." env CI=true pnpm install --frozen-lockfile || exit
  fi
  if [ ! -e "$root/apps/cli/dist/salt-console.mjs" ] || is_stale command pnpm-lock.yaml apps/cli/src packages/core/src packages/importers/src; then
    refresh command "Building the command." pnpm --filter @salt/cli build || exit
  fi
}

build_database_client() {
  if [ ! -d "$root/packages/db/src/generated" ] || is_stale client pnpm-lock.yaml prisma; then
    refresh client "Generating the database client." turbo run generate || exit
  fi
}

build_console() {
  if [ ! -e "$root/apps/web/.next/BUILD_ID" ] || is_stale console pnpm-lock.yaml apps/web/src apps/web/next.config.ts packages/core/src packages/api/src; then
    refresh console "Building the console. This takes a minute." turbo run build --filter @salt/web || exit
  fi
}
