#!/usr/bin/env bash
# Bundles a benchmark and runs it, since tsx slows hot code severalfold: bench/run.sh FILE [ARG...]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# The bundle must lie inside the package to find its weights, and not under node_modules.
mkdir -p "$root/.cache"
bundle=$(mktemp "$root/.cache/bench-XXXXXX.mjs")
trap 'rm -f "$bundle"' EXIT
"$root/node_modules/.bin/esbuild" "$1" --bundle --platform=node --format=esm --packages=external \
  --log-level=warning --outfile="$bundle"
node "$bundle" "${@:2}"
