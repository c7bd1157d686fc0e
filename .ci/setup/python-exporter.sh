# Installs LangGraph and OpenTelemetry's Python exporter, which send a live run to the server.
exporter_home="${STITCHGUARD_CI_CACHE:-$HOME/.cache/stitchguard-ci}/python-exporter"
[ -x "$exporter_home/bin/pip" ] || python3 -m venv "$exporter_home"
"$exporter_home/bin/pip" install --quiet --disable-pip-version-check uv
"$exporter_home/bin/uv" pip install --quiet --python "$exporter_home" langgraph==1.3.6 langchain \
  langchain-openai openinference-instrumentation-langchain 'opentelemetry-instrumentation>=0.55b0' \
  opentelemetry-sdk opentelemetry-exporter-otlp-proto-http
export STITCHGUARD_EXPORTER_PYTHON="$exporter_home/bin/python"
