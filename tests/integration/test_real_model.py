"""A conversation through a real model server. It runs only when REAL_MODEL_URL and REAL_MODEL name one."""

import os

import pytest

URL, MODEL = os.environ.get("REAL_MODEL_URL"), os.environ.get("REAL_MODEL")


@pytest.mark.skipif(not (URL and MODEL), reason="opt-in: set REAL_MODEL_URL and REAL_MODEL")
def test_a_real_model_streams_both_routes_and_can_be_stopped(start_server):
    server = start_server(OPENAI_BASE_URL=URL, CHAT_MODEL=MODEL, MODEL_TIMEOUT="170", ANSWER_TOKENS="80")
    person = server.new_client()
    with person.open(person.new_room()) as tab:
        answers = [tab.ask(text) for text in ("Hi, I'm 27 and I live in Seoul.", "Can I get help with my rent?")]
        tab.say("Tell me a long story about a lighthouse.")
        tab.until("delta")
        tab.send(type="stop")
        answers.append(tab.until("done")["message"])
        answers.append(tab.ask("Thank you. How old am I?"))

    outcomes = [(answer["route"], answer["status"]) for answer in answers]
    assert outcomes == [("chat", "complete"), ("policy", "complete"), ("chat", "stopped"), ("chat", "complete")]
    assert all(answer["model"] == MODEL and answer["content"] for answer in answers)
    assert answers[1]["sources"]
