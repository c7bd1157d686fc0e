# The newest Node that the installed package is tried on.
source .ci/tools.sh
export STITCHGUARD_NODE_24_BIN=$ci_cache/node-24/bin
[ -x "$STITCHGUARD_NODE_24_BIN/node" ] || conda_install "$ci_cache/node-24" nodejs=24
