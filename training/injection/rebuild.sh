#!/usr/bin/env bash
# Rebuilds the injection detector's weights from the training runs and the text in training/. Everything is seeded.
# Give a folder to keep the files that the stages hand on.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=${1:-$(mktemp -d)}
[ $# -gt 0 ] || trap 'rm -rf "$work"' EXIT
here=training/injection
export PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=training/encoder NODE_OPTIONS=--max-old-space-size=8000
# Handing each large tensor back to the system would take a third of the training's time.
export MALLOC_MMAP_THRESHOLD_=4000000000 MALLOC_TRIM_THRESHOLD_=4000000000

tools=${XDG_CACHE_HOME:-$HOME/.cache}/stitchguard-training
[ -x "$tools/bin/python" ] || micromamba create --quiet --yes --prefix "$tools" --file $here/environment.yml

python() { "$tools/bin/python" "$here/$1" "$work" "${@:2}"; }
typescript() { bench/run.sh "$here/$1" "$work" "${@:2}"; }
# side_by_side FIRST SECOND COMMAND...: runs the command once with each as its last argument.
side_by_side() {
  "${@:3}" "$1" &
  "${@:3}" "$2"
  wait $!
}

typescript export-texts.ts
python train_sentences.py
python judge_words.py
side_by_side 0 1 typescript export-facts.ts
side_by_side held-out all typescript fit-first-stage.ts
typescript export-wordings.ts
for round in twins natural; do
  side_by_side 0 1 typescript export-questions.ts $round
  python train_judge.py $round
done
side_by_side 0 1 typescript export-questions.ts held-out
side_by_side 0 1 typescript judge-held-out.ts
typescript fit-second-stage.ts

cp "$work/all.safetensors" weights/injection.safetensors
cp "$work"/{injection.json,judge.safetensors,judge-words.safetensors} weights/
