# Runs the tests that use a peer on the oldest version of it that package.json allows.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Node looks in the nearer node_modules first, and finds everything else in the outer one.
mkdir "$scratch/project"
ln -s "$PWD/node_modules" "$scratch/node_modules"
ln -s "$STITCHGUARD_PEER_FLOORS/node_modules" "$scratch/project/node_modules"
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$scratch/project"
cd "$scratch/project"
"$scratch/node_modules/.bin/vitest" run --maxWorkers 1 \
  test/guard/scenarios.test.ts test/guard/frameworks src/models/load-graph-model.test.ts
