# LangGraph and OpenTelemetry's Python exporter, which send a live run to the server.
source .ci/tools.sh
python_install "$ci_cache/python-exporter" langgraph==1.3.6 langchain==1.7.1 langchain-openai==1.8.11 \
  openinference-instrumentation-langchain==0.1.90 opentelemetry-instrumentation==0.67b1 \
  opentelemetry-sdk==1.46.1 opentelemetry-exporter-otlp-proto-http==1.46.1
export STITCHGUARD_EXPORTER_PYTHON=$ci_cache/python-exporter/bin/python
