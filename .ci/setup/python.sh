# The frameworks that the Python package is tested with, and the linters of all Python here.
source .ci/tools.sh
python_install "$ci_cache/python/dev" -r python/requirements-dev.txt -r training/encoder/requirements.txt
export STITCHGUARD_PYTHON_BIN=$ci_cache/python/dev/bin
