# Builds the wheel, and tests it as a user gets it: outside the checkout.
source .ci/tools.sh
root=$PWD bin=$STITCHGUARD_PYTHON_BIN
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Through the source distribution, so that both are known to be complete.
"$uv" build --quiet --python "$bin/python" --out-dir "$scratch" python
cd "$scratch"

python_install bare ./*.whl
cp "$root/python/tests/check_wheel.py" .
bare/bin/python -I check_wheel.py
PATH=$STITCHGUARD_NODE_24_BIN:$PATH bare/bin/python -I check_wheel.py

# In a folder of its own, since mypy reads the frameworks' environment meanwhile.
"$uv" pip install --quiet --python "$bin/python" --no-deps --target site-packages ./*.whl
PYTHONPATH=$scratch/site-packages "$bin/pytest" --quiet -p no:cacheprovider "$root/python"
PYTHONPATH=$scratch/site-packages "$STITCHGUARD_PYTHON_FLOORS_BIN/pytest" --quiet -p no:cacheprovider \
  "$root"/python/tests/test_langgraph{_scenarios,_models,_resume}.py
