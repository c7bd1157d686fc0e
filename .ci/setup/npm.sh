# The dependencies, and through `prepare` the build. It starts much faster than the sources do.
npm ci --no-audit --no-fund
export STITCHGUARD_BUILT_CLI=$PWD/dist/cli.js
