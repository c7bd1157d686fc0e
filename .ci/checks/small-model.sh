# The converter is checked where its imports are installed. .ci/setup/small-model.sh sets the path.
"$small_model/python/bin/ruff" check --no-cache .ci/setup/write_gguf.py
"$small_model/python/bin/mypy" --strict --allow-untyped-calls --cache-dir "$small_model/mypy" .ci/setup/write_gguf.py
