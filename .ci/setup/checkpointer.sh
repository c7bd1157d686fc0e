# LangGraph's PostgreSQL checkpointer, for the test of an approval that outlasts its process.
source .ci/tools.sh
export STITCHGUARD_CHECKPOINTER=$ci_cache/checkpointer
npm install --prefix "$STITCHGUARD_CHECKPOINTER" --save-exact --ignore-scripts --prefer-offline \
  --no-audit --no-fund --loglevel error @langchain/langgraph-checkpoint-postgres@1.2.0 \
  @langchain/langgraph-checkpoint@1.2.3 @langchain/core@1.5.1
