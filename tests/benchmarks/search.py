"""Times an import, a restart and searches over HTTP: python -m tests.benchmarks.search [--times 10] FILE..."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import product

import httpx
import psutil

from tests.fixtures.processes import free_port

QUESTIONS = [
    "월세 지원",
    "공장이 문을 닫아서 당장 생활비가 없어요",
    "혼자 아이 키우는데 겨울 난방비가 걱정이에요",
    "내일베움카드 신청 방법",
    "부산 신혼부부 전세 대출 이자",
    "help with hospital bills",
    "대학생 장학금",
    "소 키우는데 사료값 지원 있나요",
    "오늘 날씨 어때",
    "어머니가 치매인데 돌볼 사람이 없어요",
]
PROFILES = [
    {},
    *({"age": age, "region": region} for age in (24, 41, 67) for region in ("서울특별시 관악구", "경상남도")),
]
ROUNDS = 4
# Each copy has a name of its own, so that it is neither merged as a duplicate nor spared its analysis.
MULTIPLY = """
from policies.models import Policy
from policies.search.indexing import update_index
originals = [(policy, policy.id, policy.name) for policy in Policy.objects.all()]
for copy in range(1, {times}):
    for policy, key, name in originals:
        policy.id, policy.name = f"{{key}}-{{copy}}", f"{{name}} {{copy}}형"
    Policy.objects.bulk_create([policy for policy, _, _ in originals], batch_size=500)
update_index()
"""


def manage(*arguments):
    return subprocess.run(
        [sys.executable, "manage.py", *arguments], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


@contextmanager
def timed(name):
    began = time.monotonic()
    yield
    print(f"{name}: {time.monotonic() - began:.1f} s", flush=True)


def wait_until_healthy(server, client):
    while server.poll() is None:
        try:
            if client.get("/healthz").is_success:
                return
        except httpx.TransportError:
            pass
        time.sleep(0.2)
    raise SystemExit("The server stopped.")


def search_times(client):
    for _, question, profile in product(range(ROUNDS), QUESTIONS, PROFILES):
        reply = client.post("/api/policies/search/", json={"query": question, "profile": profile})
        yield reply.raise_for_status().elapsed.total_seconds() * 1000


def measure(server, client):
    with timed("restart"):
        wait_until_healthy(server, client)
    before = sum(server.cpu_times()[:2])
    times = list(search_times(client))
    print(f"search: median {statistics.median(times):.0f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.0f} ms")
    print(f"server CPU a search: {1000 * (sum(server.cpu_times()[:2]) - before) / len(times):.0f} ms")
    print(f"server memory: {server.memory_info().rss / 2**20:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--times", type=int, default=1, help="Search this many copies of the catalogue.")
    options, port = parser.parse_args(), free_port()
    with tempfile.TemporaryDirectory() as folder:
        services = ("DATABASE_URL", "REDIS_URL", "CHROMA_URL", "EMBEDDING_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL")
        os.environ.update(dict.fromkeys(services, ""), DATA_DIR=folder, ENV_FILE=os.devnull)
        with timed("import"):
            manage("import_policies", *options.files)
        if options.times > 1:
            manage("shell", "-c", MULTIPLY.format(times=options.times))
        headers = {"Authorization": f"Bearer {manage('create_token', 'benchmark').strip()}"}
        command = [sys.executable, "manage.py", "serve", "--port", str(port)]
        with psutil.Popen(command, stdout=subprocess.DEVNULL) as server:
            try:
                measure(server, httpx.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, timeout=60))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
