# Runs the manual's commands for installing, as they stand there, with npm 10, 11 and 12.
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
old_node=$(command -v node) new_node=$STITCHGUARD_NODE_24_BIN/node
# The downloads are shared with this machine's npm, and nothing else is.
mkdir "$scratch/cache"
ln -s "$(npm config get cache)/_cacache" "$scratch/cache"
npm_config_userconfig=$(npm config get userconfig)
export npm_config_userconfig npm_config_cache=$scratch/cache
export npm_config_{prefer_offline=true,audit=false,fund=false,update_notifier=false,loglevel=error}

fail() { echo "$1" >&2 && exit 1; }

# follow PAGE ID: runs the page's block whose fence has id="ID", but for a line that only
# repeats the README's `npm ci`.
follow() {
  local commands
  commands=$(sed -n "/^\`\`\`sh id=\"$2\"/,/^\`\`\`$/{/^\`\`\`/!p}" "$root/$1")
  [ -n "$commands" ] || fail "$1 has no block $2"
  bash -e -c "$(grep -vx 'npm ci' <<<"$commands")"
}

# A build replaces the entry point, even by the same bytes.
build_of() { stat -c '%i %Y' "$1/dist/cli.js"; }

# try_npm MAJOR NODE [built]: as a user with a home, a global folder and a clone of their own.
try_npm() (
  export HOME=$scratch/$1 npm_config_prefix=$scratch/$1/global CLONE=$scratch/$1/clone
  unset STITCHGUARD_HOME
  mkdir -p "$HOME/bin" "$HOME/project" "$CLONE"
  ln -s "$2" "$HOME/bin/node"
  for name in npm npx; do
    ln -s "$STITCHGUARD_NPM_VERSIONS/node_modules/npm$1/bin/$name-cli.js" "$HOME/bin/$name"
  done
  PATH=$npm_config_prefix/bin:$HOME/bin:$PATH
  [[ $(npm --version) == "$1".* ]] || fail "this is not npm $1"
  git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$CLONE"
  [ -z "${3-}" ] || cp -a dist "$CLONE"

  cd "$CLONE"
  [ -z "${3-}" ] || built=$(build_of .)
  follow README.md try | grep '^alert\[' || fail "npm $1: the demo does not work"
  : "${built:=$(build_of .)}"
  follow docs/install.md command | grep '^alert\[' || fail "npm $1: the command does not work"
  cd "$HOME/project"
  echo '{ "private": true, "type": "module" }' >package.json
  follow docs/install.md project
  [ "$built" = "$(build_of "$CLONE")" ] || fail "npm $1: npx or pack built dist/ again"

  rm -rf "$CLONE"
  stitchguard --version
  node_modules/.bin/stitchguard --version
  follow docs/install.md uninstall
  [ ! -e "$npm_config_prefix/bin/stitchguard" ] || fail "npm $1: the command is still there"
)

# The newest npm, which allows the least, builds from nothing. The others are spared that time.
try_npm 10 "$old_node" built
try_npm 11 "$old_node" built
try_npm 12 "$new_node"
node --import tsx scripts/check-install.ts "$scratch/12/project" "$old_node" "$new_node"
