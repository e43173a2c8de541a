"""One real server with nothing beside it, and clients that behave badly."""

import json
import socket
import subprocess
import sys
import uuid
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.fixtures.processes import eventually
from tests.fixtures.servers import ROOT, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("majung"), METRICS_TOKEN="scraper", LOG_FORMAT="json") as server:
        yield server


@pytest.fixture(scope="module")
def person(server):
    return server.new_client()


def metric(server, name):
    lines = httpx.get(f"{server.url}/metrics", headers={"Authorization": "Bearer scraper"}).text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(name))


def test_a_first_run_says_where_to_go_and_finds_rent_support(server, person):
    assert f"ready at {server.url}/" in server.log.read_text()
    assert "createsuperuser" in server.log.read_text()
    with person.open(person.new_room()) as tab:
        sources = tab.ask("월세 지원 추천해 주세요")["sources"]
    assert any("월세" in source["name"] and source["starter"] for source in sources)


def test_a_turn_is_counted_and_logged_without_its_text(server, person):
    before = metric(server, "majung_turns_total")
    with person.open(person.new_room()) as tab:
        answer = tab.ask("wombat 이야기를 해 볼까")

    assert metric(server, "majung_turns_total") == before + 1
    assert httpx.get(f"{server.url}/metrics").status_code == 401
    lines = [json.loads(line) for line in server.log.read_text().splitlines() if line.startswith("{")]
    assert [line["status"] for line in lines if line.get("turn") == answer["id"]] == ["complete"]
    assert "wombat" not in server.log.read_text()


def test_a_frame_over_a_megabyte_closes_its_socket(person):
    with person.open(person.new_room()) as tab, pytest.raises(ConnectionClosed):
        tab.ask("a" * 2**21)


def test_a_request_over_the_limit_is_refused_with_the_limit(server, person):
    body = (b"a" * 2**20 for _ in range(25))
    reply = httpx.post(f"{server.url}/api/rooms/", content=body, headers=person.headers, timeout=60)
    assert (reply.status_code, "20MB" in reply.json()["detail"]) == (413, True)


def test_a_request_that_announces_too_much_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as client:
        client.sendall(b"POST /api/rooms/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999\r\n\r\n")
        assert client.recv(12) == b"HTTP/1.1 413"


def test_a_request_of_several_megabytes_arrives_whole(person):
    room = person.new_room(padding="a" * 3 * 2**20, messages=[{"role": "user", "content": "끝에 있는 말"}])
    assert person.transcript(room)[0]["content"] == "끝에 있는 말"


def test_a_client_that_floods_and_never_reads_is_dropped_and_its_turn_is_kept(server, person):
    room = person.new_room()
    handshake = (
        f"GET /ws/chat/{room}/ HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
        f"Authorization: Bearer {person.token}\r\n\r\n"
    )

    def frame(text):
        return bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text.encode()

    with socket.create_connection(("127.0.0.1", server.port)) as deaf:
        deaf.sendall(handshake.encode())
        assert b"101" in deaf.recv(12)
        deaf.sendall(frame(json.dumps({"type": "message", "id": str(uuid.uuid4()), "text": "hello"})))
        with suppress(ConnectionError):
            deaf.sendall(frame("{") * 20_000)
        eventually(lambda: [message["status"] for message in person.transcript(room)] == ["complete", "complete"])
        eventually(lambda: metric(server, "majung_open_sockets") == 0)


def test_a_backup_taken_while_it_runs_is_a_whole_database(server, person, tmp_path):
    person.new_room(messages=[{"role": "user", "content": "백업에 남을 말"}])
    server.manage("backup", tmp_path / "majung.sqlite3")

    with Server(tmp_path, DATA_DIR=str(tmp_path)) as restored:
        [room, *_] = person.at(restored).call("GET", "/api/rooms/")["items"]
        assert "백업에 남을 말" in person.at(restored).prompt(room["id"], "안녕")
        assert person.at(restored).call("POST", "/api/policies/search/", {"query": "월세 지원"})["items"]


def test_the_client_in_the_docs_chats(server, person):
    program = (ROOT / "docs/api.md").read_text().split("```python")[1].split("```")[0]
    command = [sys.executable, "-c", program, f"127.0.0.1:{server.port}", person.token]
    assert "월세" in subprocess.check_output(command, input="월세 지원 추천해 주세요\n", text=True)
