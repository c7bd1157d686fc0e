#!/usr/bin/env bash
# Records the fixtures again, with the real frameworks and instrumentations. Needs uv.
# An argument is a pattern for the runs to record, such as 'crewai*'.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=${STITCHGUARD_CI_CACHE:-$HOME/.cache/stitchguard-ci}/recordings
pattern=${1:-*}
export CREWAI_DISABLE_TELEMETRY=true CREWAI_DISABLE_VERSION_CHECK=true CREWAI_TRACING_ENABLED=false
export MLFLOW_DISABLE_TELEMETRY=true LANGSMITH_TRACING=false LITELLM_LOCAL_MODEL_COST_MAP=true
export PYTHONDONTWRITEBYTECODE=1 LOGNAME=user

# A copy is run, since MLflow records the git repository of the running script.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp "$here"/*.py "$copy"

use() {
  venv=$cache/$1
  shift
  [ -d "$venv" ] && return
  uv venv -q "$venv"
  uv pip install -q -p "$venv" opentelemetry-sdk opentelemetry-exporter-otlp-proto-http \
    'opentelemetry-instrumentation>=0.55b0' "$@"
}

record() {
  local recorder=$1 run
  shift
  for run in "$@"; do
    # shellcheck disable=SC2053
    if [[ $run == $pattern ]]; then "$venv/bin/python" "$copy/record.py" "$run" "$recorder" "$here/fixtures"; fi
  done
}

frameworks=(crewai==1.15.44 langgraph==1.3.6 langchain langchain-openai)
crews=(crewai crewai-hierarchical crewai-async)
graphs=(langgraph langgraph-shared)

use openinference "${frameworks[@]}" openinference-instrumentation-{crewai,langchain,openai}
record openinference "${crews[@]}" "${graphs[@]}"
record native "${crews[@]}"
use openllmetry "${frameworks[@]}" opentelemetry-instrumentation-{crewai,langchain,openai}
record openllmetry "${crews[@]}" "${graphs[@]}"
use mlflow "${frameworks[@]}" mlflow
record mlflow "${crews[@]}" "${graphs[@]}"
use agents openai-agents 'pydantic-ai-slim[openai]' 'smolagents[openai]' \
  openinference-instrumentation-{openai-agents,smolagents}
record openinference openai_agents smolagents
record native openai_agents pydantic_ai
use autogen autogen-agentchat 'autogen-ext[openai]' openinference-instrumentation-{autogen-agentchat,openai}
record openinference autogen
record native autogen
use adk 'google-adk>=1.20' litellm openinference-instrumentation-google-adk
record openinference adk
record native adk adk-logs
