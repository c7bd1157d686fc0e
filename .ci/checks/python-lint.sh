# Lints all Python, and type-checks all but its tests.
source .ci/tools.sh
bin=$STITCHGUARD_PYTHON_BIN

"$bin/ruff" check --no-cache --config python/ruff.toml .
"$bin/ruff" format --no-cache --check --config python/ruff.toml --exclude '*.md' .

"$bin/mypy" --config-file python/pyproject.toml --cache-dir "$ci_cache/mypy" \
  python/src examples/python
"$bin/mypy" --config-file training/mypy.ini --cache-dir "$ci_cache/mypy-training" training/*/*.py
"$bin/mypy" --strict --allow-untyped-calls --cache-dir "$ci_cache/mypy-converter" \
  --python-executable "$STITCHGUARD_CONVERTER_PYTHON" .ci/setup/write_gguf.py
