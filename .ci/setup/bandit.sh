# Bandit, which the Python checks are compared with.
source .ci/tools.sh
python_install "$ci_cache/bandit" bandit==1.9.4
export STITCHGUARD_BANDIT=$ci_cache/bandit/bin/bandit
