"""Run the scripted LangGraph team, traced as a user would trace it. The environment says where to."""

from importlib import import_module

instrumentation = import_module("openinference.instrumentation.langchain")
exporters = import_module("opentelemetry.exporter.otlp.proto.http.trace_exporter")
tracing = import_module("opentelemetry.sdk.trace")
processors = import_module("opentelemetry.sdk.trace.export")

provider = tracing.TracerProvider()
provider.add_span_processor(processors.BatchSpanProcessor(exporters.OTLPSpanExporter()))
instrumentation.LangChainInstrumentor().instrument(tracer_provider=provider)
import_module("langgraph_team").run(import_module("scripted_model").serve(), "")
provider.shutdown()
print("exported", flush=True)
