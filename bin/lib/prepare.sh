#!/bin/sh
# npm runs this before it packs the checkout, and before it installs from a git URL.
# pnpm runs it at every install, for nothing. An npm that pnpm started inherits its user agent.
case "${npm_config_user_agent-} ${npm_execpath-}" in */npm-cli.js) ;; pnpm/*) exit 0 ;; esac
root=$(CDPATH='' cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=setup.sh
. "$root/bin/lib/setup.sh"

# What the outer npm was told, such as --global, is not meant for our own installs.
unset npm_execpath npm_config_global npm_config_prefix npm_config_global_prefix npm_config_location npm_config_dry_run npm_config_json NODE_ENV
use_node
build_command
build_database_client
build_console
say "Putting the release together."
quietly node "$root/apps/cli/scripts/release.ts"
