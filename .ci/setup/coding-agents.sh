# Claude Code, Codex and Gemini CLI, which the hooks are tested in.
source .ci/tools.sh
export STITCHGUARD_CODING_AGENTS=$ci_cache/coding-agents
npm install --prefix "$STITCHGUARD_CODING_AGENTS" --save-exact --ignore-scripts --prefer-offline \
  --no-audit --no-fund --loglevel error \
  @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.4 @google/gemini-cli@0.72.0
