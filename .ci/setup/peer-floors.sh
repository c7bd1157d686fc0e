# The oldest version of each peer that package.json allows, and of both versions of the AI SDK.
source .ci/tools.sh
export STITCHGUARD_PEER_FLOORS=$ci_cache/peer-floors
floors=$(node -p "Object.entries(require('./package.json').peerDependencies)
  .map(([name, range]) => name + '@' + range.replace(/^\D+/, '')).join(' ')")
# shellcheck disable=SC2086
npm install --prefix "$STITCHGUARD_PEER_FLOORS" --save-exact --ignore-scripts --prefer-offline \
  --no-audit --no-fund --loglevel error $floors ai@6.0.0 ai7@npm:ai@7.0.0 zod@4 \
  @langchain/langgraph-checkpoint@1.0.0 # Later ones need a later @langchain/core.
