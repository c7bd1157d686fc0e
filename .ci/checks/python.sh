# Lints all Python, then tests the wheel as a user gets it. .ci/setup/python.sh sets the path.
(
  set -euo pipefail
  root=$PWD bin=$python_home/dev/bin uv=$python_home/uv/bin/uv
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT

  "$bin/ruff" check --no-cache --config python/ruff.toml .
  "$bin/ruff" format --no-cache --quiet --check --config python/ruff.toml python examples/python bench

  # Through the source distribution, so that both are known to be complete.
  "$uv" build --quiet --python "$bin/python" --out-dir "$scratch" python
  "$uv" venv --quiet --python "$bin/python" "$scratch/bare"
  "$uv" pip install --quiet --python "$scratch/bare" "$scratch"/*.whl
  "$uv" pip install --quiet --python "$bin/python" --reinstall-package stitchguard "$scratch"/*.whl
  cp python/tests/check_wheel.py "$scratch"
  (cd "$scratch" && bare/bin/python -I check_wheel.py)

  "$bin/mypy" --strict --cache-dir "$python_home/mypy" python/src examples/python bench/python_latency.py \
    training/encoder --config-file python/pyproject.toml &
  typing=$!
  (cd "$scratch" && "$bin/pytest" --quiet -p no:cacheprovider "$root/python")
  wait "$typing"
)
