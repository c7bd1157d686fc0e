# Installs the package in both ways that a user can, and tries each on the oldest and newest Node.
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# install_in FOLDER NPM_ARGUMENT...
install_in() {
  mkdir "$1"
  echo '{ "private": true, "type": "module" }' >"$1/package.json"
  npm install --prefix "$1" --prefer-offline --no-audit --no-fund "${@:2}"
}

# `npm ci` has built dist/, which other checks are reading.
npm pack --silent --ignore-scripts --pack-destination "$scratch"
install_in "$scratch/packed" --ignore-scripts "$scratch"/*.tgz
# This one builds the last commit, on Node 24.
PATH=$STITCHGUARD_NODE_24_BIN:$PATH install_in "$scratch/from-git" "git+file://$root"

for project in packed from-git; do
  node --import tsx scripts/check-install.ts "$scratch/$project" "$(command -v node)" "$STITCHGUARD_NODE_24_BIN/node"
done
