# A LiteLLM proxy, which calls the decision API, and Pydantic AI, which talks through the gateway.
source .ci/tools.sh
python_install "$ci_cache/litellm" 'litellm[proxy]==1.108.22'
python_install "$ci_cache/pydantic-ai" 'pydantic-ai-slim[openai,anthropic]==2.68.0'
export STITCHGUARD_LITELLM=$ci_cache/litellm/bin/litellm
export STITCHGUARD_PYDANTIC_AI_PYTHON=$ci_cache/pydantic-ai/bin/python
