"""Record one run: record.py FRAMEWORK[-VARIANT] RECORDER FOLDER."""

import gzip
import json
import os
import re
import sys
import tempfile
import uuid
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import scripted_model

INSTRUMENTORS = {
    ("openinference", "crewai"): ["crewai.CrewAIInstrumentor", "openai.OpenAIInstrumentor"],
    ("openinference", "langgraph"): ["langchain.LangChainInstrumentor"],
    ("openllmetry", "crewai"): ["crewai.CrewAIInstrumentor", "openai.OpenAIInstrumentor"],
    ("openllmetry", "langgraph"): ["langchain.LangchainInstrumentor"],
    ("openinference", "openai_agents"): ["openai_agents.OpenAIAgentsInstrumentor"],
    ("openinference", "smolagents"): ["smolagents.SmolagentsInstrumentor"],
    ("openinference", "adk"): ["google_adk.GoogleADKInstrumentor"],
    ("openinference", "autogen"): [
        "autogen_agentchat.AutogenAgentChatInstrumentor",
        "openai.OpenAIInstrumentor",
    ],
}
PACKAGES = {
    "openinference": "openinference.instrumentation",
    "openllmetry": "opentelemetry.instrumentation",
}


def capture_logs() -> Callable[[], bytes]:
    from opentelemetry._logs import set_logger_provider
    from opentelemetry.exporter.otlp.proto.common._log_encoder import encode_logs
    from opentelemetry.sdk._logs import LoggerProvider
    from opentelemetry.sdk._logs.export import InMemoryLogRecordExporter, SimpleLogRecordProcessor

    exporter = InMemoryLogRecordExporter()
    provider = LoggerProvider()
    provider.add_log_record_processor(SimpleLogRecordProcessor(exporter))
    set_logger_provider(provider)
    return lambda: encode_logs(exporter.get_finished_logs()).SerializeToString()


def through_otlp(recorder: str, framework: str, run: Callable[[], None]) -> bytes:
    """The bodies of the requests that the OTLP exporters would send, end to end."""
    from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import SimpleSpanProcessor
    from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
    from opentelemetry.trace import set_tracer_provider

    exporter = InMemorySpanExporter()
    logs: Callable[[], bytes] = bytes
    if (recorder, framework) == ("native", "crewai"):
        from crewai.events.event_bus import crewai_event_bus
        from crewai.telemetry.tracing.session import TraceSession

        session = TraceSession(str(uuid.uuid4()), [exporter])
        with session.activate():
            run()
            crewai_event_bus.flush()
        session.flush()
    else:
        provider = TracerProvider()
        provider.add_span_processor(SimpleSpanProcessor(exporter))
        if recorder == "native":
            set_tracer_provider(provider)
            logs = capture_logs()
        for path in INSTRUMENTORS.get((recorder, framework), []):
            module, name = path.split(".")
            getattr(import_module(f"{PACKAGES[recorder]}.{module}"), name)().instrument(tracer_provider=provider)
        run()
    return bytes(encode_spans(exporter.get_finished_spans()).SerializeToString()) + logs()


def through_mlflow(framework: str, run: Callable[[], None]) -> bytes:
    """Each trace as `to_json` gives it, one a line."""
    import mlflow

    mlflow.set_tracking_uri("sqlite:///mlflow.db")
    for flavour in ["crewai", "openai"] if framework == "crewai" else ["langchain"]:
        import_module(f"mlflow.{flavour}").autolog()
    run()
    mlflow.flush_trace_async_logging()
    traces: list[Any] = mlflow.search_traces(return_type="list")
    return "".join(f"{trace.to_json()}\n" for trace in traces).encode()


def through_agents_sdk(run: Callable[[], None]) -> bytes:
    """The body that the OpenAI Agents SDK's exporter would post."""
    from agents import set_trace_processors
    from agents.tracing.processors import BatchTraceProcessor

    items: list[Any] = []

    class Collector:
        def export(self, batch: list[Any]) -> None:
            items.extend(item.export() for item in batch)

    processor = BatchTraceProcessor(Collector())
    set_trace_processors([processor])
    run()
    processor.shutdown()
    return json.dumps({"data": items}).encode()


def without_paths(recording: bytes, folders: list[str]) -> bytes:
    """Masks keep their length, so that protobuf stays valid."""
    for folder in folders:
        recording = re.sub(re.escape(folder.encode()), b"x" * len(folder), recording)
    return recording


def main(name: str, recorder: str, folder: Path) -> None:
    framework, _, variant = name.partition("-")
    base_url = scripted_model.serve()

    def run() -> None:
        import_module(f"{framework}_team").run(base_url, variant)

    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        if recorder == "mlflow":
            recording, suffix = through_mlflow(framework, run), "jsonl"
        elif (recorder, framework) == ("native", "openai_agents"):
            recording, suffix = through_agents_sdk(run), "json"
        else:
            recording, suffix = through_otlp(recorder, framework, run), "pb"
    recording = without_paths(recording, [scratch, str(Path(__file__).parent), sys.prefix, str(Path.home())])
    (folder / f"{name}.{recorder}.{suffix}.gz").write_bytes(gzip.compress(recording, mtime=0))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]).resolve())
