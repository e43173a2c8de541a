import json
import uuid

import pytest
from asgiref.sync import sync_to_async

from accounts.tokens import issue_token
from chatbot.consumers import ACCESS_ENDED, FLOOD_FRAMES, FLOODING
from chatbot.live.hub import the_hub
from chatbot.models import Room


def question(text):
    return json.dumps({"type": "message", "id": str(uuid.uuid4()), "text": text})


@pytest.fixture
def browser_headers(transactional_db, client, user):
    client.force_login(user)
    return {
        "cookie": f"sessionid={client.session.session_key}",
        "host": "localhost:8000",
        "origin": "http://localhost:8000",
    }


async def test_only_the_owner_is_let_in(open_tab, room, stranger):
    token = await sync_to_async(issue_token)(stranger)
    assert not await open_tab(room, authorization=f"Bearer {token}")
    assert not await open_tab(room, authorization="Bearer made-up")
    assert not await open_tab(room, host="localhost", origin="http://localhost")
    assert not await open_tab(Room(owner=room.owner))


async def test_staff_are_not_let_in_either(open_tab, room, browser_headers, client, admin_user):
    await client.aforce_login(admin_user)
    assert not await open_tab(room, **browser_headers | {"cookie": f"sessionid={client.cookies['sessionid'].value}"})


@pytest.mark.parametrize("origin", ["", "null", "http://localhost:9000", "http://localhost:8000.example.com"])
async def test_a_cookie_counts_only_from_the_sites_own_origin(open_tab, room, browser_headers, origin):
    assert not await open_tab(room, **browser_headers | {"origin": origin})


async def test_a_browser_also_gets_the_answer_as_html(open_tab, room, browser_headers, provider):
    provider.will(pieces=["**굵게** <b>그대로</b>"])
    tab = await open_tab(room, **browser_headers)
    await tab.say("안녕")
    [block] = (await tab.until("html"))["blocks"]
    assert "<strong>굵게</strong> &lt;b&gt;" in block


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("{", "invalid"),
        ("[]", "invalid"),
        ('{"type": "message", "id": 7, "text": "안녕"}', "invalid"),
        ('{"type": ["stop"]}', "invalid"),
        ("[" * 100_000, "invalid"),
        (b"\x00\x01", "invalid"),
        (question("\ud800"), "invalid"),
        (question(" \0\n"), "invalid"),
        (question("가" * 20_001), "too_long"),
    ],
    ids=range(9),
)
async def test_a_bad_frame_is_refused_and_the_socket_stays_open(tab, room, frame, code):
    await (tab.send_to(bytes_data=frame) if isinstance(frame, bytes) else tab.send_to(frame))
    assert (await tab.until("error"))["code"] == code
    await tab.send_json_to({"type": "ping"})
    await tab.until("pong")
    assert not await room.messages.aexists()


async def test_the_longest_question_is_answered(tab):
    assert (await tab.ask("가나다 " * 4999 + "라마바사"))["status"] == "complete"


async def test_questions_are_limited_by_the_minute(tab, settings):
    settings.TURNS_PER_MINUTE = 1
    for _ in range(3):  # two could fall on either side of a minute
        await tab.say("안녕")
        await tab.until("done", "error")
    assert "rate_limited" in [frame.get("code") for frame in tab.frames]


async def test_a_flood_of_frames_closes_the_socket(tab):
    for _ in range(FLOOD_FRAMES + 1):
        await tab.send_to("{")
    assert await tab.close_code() == FLOODING


async def test_a_closed_socket_leaves_nothing_behind(tab):
    await tab.ask("안녕")
    await tab.disconnect()
    assert not the_hub().feeds


def sign_out(client, user, room):
    client.post("/accounts/logout/")


def change_password(client, user, room):
    user.set_password("another password")
    user.save()


def deactivate(client, user, room):
    user.is_active = False
    user.save()


def delete_room(client, user, room):
    client.delete(f"/api/rooms/{room.id}/")


@pytest.mark.parametrize("ending", [sign_out, change_password, deactivate, delete_room])
async def test_a_browser_that_has_lost_access_cannot_ask(open_tab, browser_headers, client, user, room, ending):
    tab = await open_tab(room, **browser_headers)
    await sync_to_async(ending)(client, user, room)
    await tab.say("안녕")
    assert await tab.close_code() == ACCESS_ENDED
    assert not await room.messages.aexists()


async def test_a_revoked_token_hears_nothing_of_the_next_turn(tab, open_tab, browser_headers, user, room):
    other = await open_tab(room, **browser_headers)
    await user.tokens.all().adelete()
    await other.ask("안녕")
    assert await tab.receive_output() == {"type": "websocket.close", "code": ACCESS_ENDED}


async def test_an_idle_socket_is_closed_once_its_token_is_revoked(tab, user):
    await user.tokens.all().adelete()
    assert await tab.close_code() == ACCESS_ENDED
