"""Majung under load, on loopback, with a scripted model: `python -m tests.benchmarks.load [--scaled] [FILE...]`."""

import argparse
import asyncio
import itertools
import os
import random
import resource
import statistics
import tempfile
import time
import uuid
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

import aiohttp
import psutil

from tests.fixtures.provider import serving_provider
from tests.fixtures.servers import Client, Server, Worker
from tests.fixtures.services import Chroma, Postgres, Redis, running

USERS = 100
NEEDS = ["월세 지원", "취업 지원금", "병원비 지원", "난방비 지원", "학자금 대출", "창업 지원금", "아이 돌봄 지원"]
TOPICS = ["텃밭", "등산", "야근", "김장", "자전거", "강아지 산책", "도서관", "이삿짐", "저녁 반찬"]
SENTENCE = "말씀하신 사정을 살펴보니 이런 방법부터 알아보시는 게 좋겠어요."  # eight words


def question(rng):
    if rng.random() < 0.5:
        return f"{rng.choice(NEEDS)} 받을 수 있는 게 있을까요?"
    return f"오늘은 {rng.choice(TOPICS)} 생각을 {rng.randrange(2, 50)}분쯤 했어요"


class Load:
    def __init__(self, http, servers, processes, tokens):
        self.http, self.processes, self.rng = http, processes, random.Random(1)
        clients = [Client(server, token) for server, token in zip(itertools.cycle(servers), tokens, strict=False)]
        self.seats = [(client, client.new_room()) for client in clients]

    def connect(self, client, room):
        return self.http.ws_connect(f"{client.server.url}/ws/chat/{room}/", headers=client.headers)

    def cpu_seconds(self):
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def megabytes(self):
        return " + ".join(str(process.memory_info().rss // 2**20) for process in self.processes) + " MB"

    async def ask(self, socket):
        """Seconds to the first text."""
        began, first = time.perf_counter(), None
        await socket.send_json({"type": "message", "id": str(uuid.uuid4()), "text": question(self.rng)})
        while (frame := await socket.receive_json(timeout=120))["type"] not in {"done", "error"}:
            if frame["type"] == "delta" and first is None:
                first = time.perf_counter() - began
        assert (frame["message"]["status"], frame["message"]["model"]) == ("complete", "chat"), frame
        return first

    async def converse(self, label, turns_each, spread):
        async def talk(number, seat):
            await asyncio.sleep(spread * number / USERS)
            async with self.connect(*seat) as socket:
                return [await self.ask(socket) for _ in range(turns_each)]

        began, cpu = time.perf_counter(), self.cpu_seconds()
        waits = [*itertools.chain(*await asyncio.gather(*itertools.starmap(talk, enumerate(self.seats))))]
        print(
            f"{label}: {len(waits)} whole in {time.perf_counter() - began:.0f} s,",
            f"{1000 * (self.cpu_seconds() - cpu) / len(waits):.0f} ms of CPU each,",
            f"p95 first text {statistics.quantiles(waits, n=20)[-1]:.2f} s, {self.megabytes()}",
            flush=True,
        )

    async def hold_idle(self, count, seconds=30):
        async with AsyncExitStack() as stack:
            seats = itertools.islice(itertools.cycle(self.seats), count)
            sockets = [await stack.enter_async_context(self.connect(*seat)) for seat in seats]
            listening = [asyncio.create_task(until_pong(socket)) for socket in sockets]
            cpu = self.cpu_seconds()
            await asyncio.sleep(seconds)
            share = (self.cpu_seconds() - cpu) / seconds
            for socket in sockets:
                await socket.send_json({"type": "ping"})
            alive = sum(await asyncio.gather(*listening))
            print(
                f"idle: {alive} of {count} alive after {seconds} s, {share:.1%} of a core, {self.megabytes()}",
                flush=True,
            )


async def until_pong(socket):
    async for message in socket:
        if message.json()["type"] == "pong":
            return True
    return False


async def measure(servers, others, provider, turns):
    tokens = servers[0].manage("create_token", *(f"user{n}" for n in range(USERS))).split()
    processes = [psutil.Process(process.child.pid) for process in [*servers, *others]]
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        load = Load(http, servers, processes, tokens)
        provider.will(answer=" ".join([SENTENCE] * 25), first_delay=0.3, gap=0.02)
        await load.converse("200-word answers, 2 a second", 1, spread=50)
        await load.converse("200-word answers, 100 at once", 1, spread=4)
        await load.hold_idle(2000)
        provider.will(answer=SENTENCE)
        for done in range(1000, turns + 1, 1000):
            await load.converse(f"short answers, to turn {done}", 1000 // USERS, spread=0)
            provider.requests.clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="catalogue files to import first")
    parser.add_argument("--scaled", action="store_true", help="two servers and a worker on PostgreSQL, Redis, Chroma")
    parser.add_argument("--turns", type=int, default=5000)
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with ExitStack() as stack:
        provider = stack.enter_context(serving_provider())
        settings = provider.env | {"ENV_FILE": os.devnull, "REDIS_URL": "", "CHROMA_URL": "", "SECRET_KEY": "shared"}
        if options.scaled:
            services = {"DATABASE_URL": Postgres, "REDIS_URL": Redis, "CHROMA_URL": Chroma}
            settings |= {name: stack.enter_context(running(kind)).url for name, kind in services.items()}
        kinds = [Server, Server, Worker] if options.scaled else [Server]
        nodes = [kind(Path(stack.enter_context(tempfile.TemporaryDirectory())), **settings) for kind in kinds]
        if options.files:
            nodes[0].manage("import_policies", *(file.resolve() for file in options.files))
        for node in nodes:
            stack.enter_context(node)
        asyncio.run(measure(nodes[:2], nodes[2:], provider, options.turns))


if __name__ == "__main__":
    main()
