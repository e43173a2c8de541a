import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from chatbot.models import Message, Role


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("get", ""),
        ("get", "messages/"),
        ("get", "memory/"),
        ("post", "settings/"),
        ("post", "delete/"),
        ("get", "messages/{}/used/"),
        ("post", "messages/{}/rating/"),
        ("post", "messages/{}/reason/"),
        ("post", "messages/{}/undo/"),
    ],
)
def test_only_its_owner_reaches_a_room(client, room, answer, stranger, method, path):
    url, call = reverse("room", args=[room.id]) + path.format(answer.id), getattr(client, method)
    assert call(url).url.startswith(reverse("account_login"))
    client.force_login(stranger)
    assert call(url).status_code == 404
    client.force_login(room.owner)
    assert call(url).status_code < 400


def test_a_room_of_ten_thousand_messages_takes_no_more_to_open(owner, room):
    def open_after_adding(count):
        roles = (Role.USER, Role.ASSISTANT) * (count // 2)
        Message.objects.bulk_create(Message(room=room, role=role, content="말") for role in roles)
        with CaptureQueriesContext(connection) as queries:
            page = owner.get(reverse("room", args=[room.id])).context["page"]
        return len(queries), len(page.messages)

    open_after_adding(40)
    assert open_after_adding(0) == open_after_adding(10_000)


def test_a_replaced_answer_is_not_shown(owner, room, answer):
    room.messages.filter(pk=answer.pk).update(replaced=True)
    assert answer.content not in owner.get(reverse("room", args=[room.id])).text


@pytest.mark.parametrize("position", ["x", "-1", "9" * 30])
def test_an_impossible_position_is_refused(owner, room, position):
    assert owner.get(reverse("room_messages", args=[room.id]), {"before": position}).status_code == 400


def test_settings_are_saved_with_numbers_in_the_title_masked(owner, room):
    fields = {"title": "950505-2345678", "private": "on", "memory": "window"}
    owner.post(reverse("room_settings", args=[room.id]), fields)
    room.refresh_from_db()
    assert (room.title, room.private, room.memory) == ("●●●●●●-●●●●●●●", True, "window")
