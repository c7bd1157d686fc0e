import json
import subprocess
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import ROOT

from stitchguard import Guard

ADMIN, SENDER = "admin-token-of-this-test", "send-token-of-this-test"
PAYMENT = {"kind": "tool-call", "agent": "booker", "tool": "send_payment", "args": {}}


@pytest.fixture
def server(tmp_path, monkeypatch):
    """The address of a `stitchguard serve` that demands tokens."""
    monkeypatch.setenv("STITCHGUARD_TOKEN", ADMIN)
    monkeypatch.setenv("STITCHGUARD_SEND_TOKEN", SENDER)
    options = ["--db", str(tmp_path / "server.db"), "--port", "0", "--workers", "1", "--log-format", "json"]
    command = ["node", "--import", "tsx", "src/cli/main.ts", "serve", "--no-config", *options]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield next(json.loads(line)["url"] for line in process.stderr if '"listening"' in line)
        finally:
            process.terminate()


def call(url, body=None):
    headers = {"authorization": f"Bearer {ADMIN}", "content-type": "application/json"}
    with urllib.request.urlopen(urllib.request.Request(url, body and json.dumps(body).encode(), headers)) as answer:
        return json.load(answer)


def wait_until(condition):
    while not condition():  # Pytest's timeout ends it.
        time.sleep(0.05)


def test_obeys_the_servers_orders_and_sends_it_the_log(server):
    order = {"agent": "booker", "run": "trip"}
    with Guard(config=False, server=server) as guard, guard.start(id="trip") as run:
        call(f"{server}/api/quarantines", order)
        wait_until(run.quarantined)
        assert "replacement" in run.check(PAYMENT)
        call(f"{server}/api/releases", order)
        wait_until(lambda: not run.quarantined())
        assert "replacement" not in run.check(PAYMENT)

    wait_until(lambda: [run["steps"] for run in call(f"{server}/api/runs?origin=guard")["runs"]] == [2])
    steps = call(f"{server}/api/runs/trip/steps")["steps"]
    assert [step.get("blocked", False) for step in steps] == [True, False]


def test_a_question_waits_in_the_servers_queue_for_longer_than_the_engines_timeout(server):
    policy = {"destinations": [], "onViolation": "ask"}
    with Guard(config=False, server=server, policy=policy, timeout=2) as guard, ThreadPoolExecutor() as pool:
        checking = pool.submit(guard.start().check, PAYMENT)
        wait_until(lambda: checking.done() or call(f"{server}/api/approvals")["approvals"])
        time.sleep(2)
        [approval] = call(f"{server}/api/approvals")["approvals"]
        call(f"{server}/api/approvals/{approval['id']}/answer", {"approved": True})
        assert checking.result()["approved"]
