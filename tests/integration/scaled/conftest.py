"""Two servers, a worker and beat, from the Procfile, on real PostgreSQL, Redis and Chroma. They share no folder."""

from contextlib import ExitStack
from dataclasses import dataclass

import psycopg
import pytest

from tests.fixtures.servers import Beat, Server, Worker
from tests.fixtures.services import Chroma, Postgres, Redis, running


@dataclass
class Cluster:
    postgres: Postgres
    redis: Redis
    chroma: Chroma
    one: Server
    two: Server
    worker: Worker
    beat: Beat

    def rows(self, query, *parameters):
        with psycopg.connect(self.postgres.url) as connection:
            return connection.execute(query, parameters).fetchall()


@pytest.fixture(scope="package")
def started_cluster(provider_server, tmp_path_factory):
    with ExitStack() as stack:
        postgres, redis, chroma = services = [stack.enter_context(running(kind)) for kind in (Postgres, Redis, Chroma)]
        urls = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "CHROMA_URL": chroma.url}
        settings = provider_server.env | urls | {"SECRET_KEY": "shared by all", "SHUTDOWN_SECONDS": "8"}
        processes = [kind(tmp_path_factory.mktemp("node"), **settings) for kind in (Server, Server, Worker, Beat)]
        for process in processes:  # all at once, as a deployment starts them
            stack.callback(process.launch().stop)
        for process in processes:
            process.wait_until_ready()
        yield Cluster(*services, *processes)


@pytest.fixture
def cluster(started_cluster, provider):
    """With whatever an earlier test stopped running again."""
    for process in vars(started_cluster).values():
        if process.child.poll() is not None:
            process.start()
    return started_cluster


@pytest.fixture
def person(cluster):
    return cluster.one.new_client()
