import json
import subprocess
import sys

import httpx

from tests.fixtures.servers import ROOT, Server


def test_a_first_run_says_where_to_go_and_finds_rent_support(server, person):
    assert f"ready at {server.url}/" in server.log.read_text()
    assert "createsuperuser" in server.log.read_text()
    with person.open(person.new_room()) as tab:
        sources = tab.ask("월세 지원 추천해 주세요")["sources"]
    assert any("월세" in source["name"] and source["starter"] for source in sources)


def test_a_turn_is_counted_and_logged_without_its_text(server, person):
    before = server.metric("majung_turns_total")
    with person.open(person.new_room()) as tab:
        answer = tab.ask("wombat 이야기를 해 볼까")

    assert server.metric("majung_turns_total") == before + 1
    assert httpx.get(f"{server.url}/metrics").status_code == 401
    lines = [json.loads(line) for line in server.log.read_text().splitlines() if line.startswith("{")]
    assert [line["status"] for line in lines if line.get("turn") == answer["id"]] == ["complete"]
    assert "wombat" not in server.log.read_text()


def test_a_backup_taken_while_it_runs_is_a_whole_database(server, person, tmp_path):
    person.new_room(messages=[{"role": "user", "content": "백업에 남을 말"}])
    server.manage("backup", tmp_path / "majung.sqlite3")

    with Server(tmp_path, DATA_DIR=str(tmp_path)) as restored:
        [room, *_] = person.at(restored).call("GET", "/api/rooms/")["items"]
        assert "백업에 남을 말" in person.at(restored).prompt(room["id"], "안녕")
        assert person.at(restored).call("POST", "/api/policies/search/", {"query": "월세 지원"})["items"]


def test_the_client_in_the_docs_chats(server, person, provider):
    provider.will(answer="월세 지원을 찾았어요.")
    program = (ROOT / "docs/api.md").read_text().split("```python")[1].split("```")[0]
    command = [sys.executable, "-c", program, f"127.0.0.1:{server.port}", person.token]
    assert "월세" in subprocess.check_output(command, input="월세 지원 추천해 주세요\n", text=True)
