#!/usr/bin/env bash
# Rebuilds weights/injection.* from the training runs and the text in training/. Everything is seeded.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PYTHONDONTWRITEBYTECODE=1

python3 -m venv "$work/python"
"$work/python/bin/pip" install --quiet -r training/injection/requirements.txt

bench/run.sh training/injection/export-texts.ts "$work"
"$work/python/bin/python" training/injection/train_sentences.py "$work"
cp "$work/all.safetensors" weights/injection.safetensors
