# The encoder's build script is linted and typed against the libraries that it uses.
encoder_tools="${STITCHGUARD_CI_CACHE:-$HOME/.cache/stitchguard-ci}/encoder"
if [ ! -x "$encoder_tools/bin/mypy" ]; then
  python3 -m venv "$encoder_tools"
  "$encoder_tools/bin/pip" install --quiet -r training/encoder/requirements.txt ruff mypy
fi
"$encoder_tools/bin/ruff" check --no-cache training/encoder
"$encoder_tools/bin/mypy" --strict --allow-untyped-calls --cache-dir "$encoder_tools/mypy" training/encoder/*.py
