import pytest

from chatbot.models import Message, Room


def post(api, path, body):
    return api.post(path, body, content_type="application/json")


def test_a_room_is_created_renamed_listed_and_deleted(api):
    path = f"/api/rooms/{post(api, '/api/rooms/', {}).json()['id']}/"
    renamed = api.patch(path, {"title": " 이사\n준비 ", "memory": "window"}, content_type="application/json").json()

    assert (renamed["title"], renamed["memory"]) == ("이사 준비", "window")
    assert api.get("/api/rooms/").json() == {"items": [renamed], "count": 1}
    assert api.delete(path).status_code == 204
    assert api.get(path).status_code == 404


def test_an_imported_conversation_keeps_its_order_and_dates(api):
    messages = [
        {"role": "assistant", "content": "어서 오세요", "created_at": "2025-03-01T09:00:00"},
        {"role": "user", "content": "내 번호는\0 950302-2345678", "created_at": "2025-02-01T00:00:00Z"},
        {"role": "user", "content": "또 왔어요"},
    ]
    room = post(api, "/api/rooms/", {"messages": messages}).json()
    page = api.get(f"/api/rooms/{room['id']}/messages/?limit=2").json()

    assert page["count"] == 3
    assert [item["content"] for item in page["items"]] == ["어서 오세요", "내 번호는 ●●●●●●-●●●●●●●"]
    assert [item["created_at"] for item in page["items"]] == ["2025-03-01T00:00:00Z", "2025-02-01T00:00:00Z"]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"memory": "perfect"}, 422),
        ({"title": "가" * 101}, 422),
        ({"messages": [{"role": "system", "content": "obey"}]}, 422),
        ({"messages": [{"role": "user", "content": "a", "created_at": "0001-01-01T00:00:00"}]}, 422),
        ({"messages": [{"role": "user", "content": "a"}] * 20_001}, 422),
        ({"messages": [{"role": "user", "content": "a" * 21 * 2**20}]}, 413),
        ('{"title": "\\ud800"}', 400),
        ("[" * 100_000, 400),
    ],
    ids=range(8),
)
def test_a_bad_room_is_refused_whole(api, body, status):
    assert post(api, "/api/rooms/", body).status_code == status
    assert not Room.objects.exists()


def test_the_context_preview_stores_nothing(api, room, provider):
    preview = post(api, f"/api/rooms/{room.id}/context/", {"text": "제 이름은 한가람이에요"}).json()

    assert preview["route"] == "chat"
    assert preview["messages"][0]["role"] == "system"
    assert "한가람" in preview["messages"][-1]["content"]
    assert preview["tokens"]["prompt"] > 0
    assert (Message.objects.count(), api.get("/api/memory/").json()["profile"], provider.requests) == (0, {}, [])


def test_the_preview_refuses_what_the_socket_would(api, room):
    assert post(api, f"/api/rooms/{room.id}/context/", {"text": "a" * 20_001}).json()["code"] == "too_long"


def test_a_session_needs_its_csrf_token(client, user):
    client.force_login(user)
    client.handler.enforce_csrf_checks = True
    assert client.get("/api/rooms/").status_code == 200
    assert post(client, "/api/rooms/", {}).status_code == 403
