# The oldest LangChain and LangGraph that the Python package accepts.
source .ci/tools.sh
python_install "$ci_cache/python/floors" -r python/requirements-floors.txt \
  langchain-openai pytest==9.2.0 pytest-timeout==2.4.0
export STITCHGUARD_PYTHON_FLOORS_BIN=$ci_cache/python/floors/bin
