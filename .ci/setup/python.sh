# The frameworks and linters that .ci/checks/python.sh uses.
python_home="${STITCHGUARD_CI_CACHE:-$HOME/.cache/stitchguard-ci}/python"
if [ ! -x "$python_home/uv/bin/uv" ]; then
  python3 -m venv "$python_home/uv"
  "$python_home/uv/bin/pip" install --quiet --disable-pip-version-check uv
fi
[ -d "$python_home/dev" ] || "$python_home/uv/bin/uv" venv --quiet --python python3 "$python_home/dev"
"$python_home/uv/bin/uv" pip install --quiet --python "$python_home/dev" \
  -r python/requirements-dev.txt -r training/encoder/requirements.txt
