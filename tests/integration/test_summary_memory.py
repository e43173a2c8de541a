"""Summary memory on real Redis, with the jobs in a process of their own."""

import pickle
import time

from tests.fixtures.processes import eventually

IDLE_SECONDS = 12  # more than twice the five for which the channel layer blocks on Redis


def summaries_in(prompt):
    return prompt.partition("<summaries>")[2].partition("</summaries>")[0]


def test_memory_is_cached_in_redis_and_summarised_by_a_separate_worker(
    start_server, start_worker, redis_server, provider, tmp_path
):
    settings = {"REDIS_URL": redis_server.url, "DATA_DIR": str(tmp_path), **provider.env}
    provider.will(light=lambda request: "{}" if "response_format" in request else "They talked about clouds.")
    client, redis = start_server(**settings).new_client(), redis_server.client()
    room = client.new_room()

    with client.open(room) as socket:
        socket.ask("제 이름은 한보람이에요")
        for number in range(28):
            socket.ask(f"구름 이야기 {number}")
        idle_since = time.monotonic()

        [key] = eventually(lambda: redis.keys(f"*{room}:[0-9]*"))
        assert 0 < redis.ttl(key) <= 3600
        assert "구름 이야기 26" in [said.text for said in pickle.loads(redis.get(key)).messages]

        # Every turn was answered with no worker, so nothing on the reply's path writes summaries.
        assert not provider.prompts("light")
        start_worker(**settings)
        eventually(lambda: any(prompt.count("They talked about clouds.") == 3 for prompt in provider.prompts("light")))
        eventually(lambda: summaries_in(client.prompt(room, "안녕")).count("They talked about clouds.") == 1)

        time.sleep(max(0, idle_since + IDLE_SECONDS - time.monotonic()))
        assert socket.ask("오늘은 무슨 이야기를 할까?")["status"] == "complete"
        assert "한보람" in provider.prompts()[-1].partition("</profile>")[0]
        assert "They talked about clouds." in summaries_in(provider.prompts()[-1])

    before = client.prompt(room, "안녕")
    redis.flushall()
    assert client.prompt(room, "안녕") == before
