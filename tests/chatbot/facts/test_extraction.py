import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from accounts.models import person_of
from chatbot.facts import editing, tasks
from chatbot.facts.extraction import BATCH
from chatbot.facts.known import known_of
from chatbot.models import Role, Room

pytestmark = pytest.mark.django_db(transaction=True)

HINT = "남의 밭 빌려서 고추 심어 파는 걸로 먹고삽니다"


@pytest.fixture
def hint(room):
    return room.messages.create(role=Role.USER, content=HINT)


def finding(message, **fields):
    return json.dumps(
        {"facts": [{"id": message.pk, "key": "employment", "value": "farmer", "quote": "고추 심어"} | fields]}
    )


def test_the_model_is_called_once_for_a_batch_of_the_users_own_words(room, provider):
    for turn in range(BATCH * 2 - 1):
        room.messages.create(role=Role.USER, content=f"질문 {turn}")
        room.messages.create(role=Role.ASSISTANT, content="대답")
        tasks.after_turn(room)
    [prompt] = provider.prompts("light")
    assert f"질문 {BATCH - 1}" in prompt
    assert "대답" not in prompt


def test_a_quoted_finding_is_stored_once_with_its_source(user, room, hint, provider):
    provider.will(light=finding(hint))
    tasks.extract(str(room.id))
    tasks.extract(str(room.id))
    assert person_of(user).employment == "farmer"
    assert (user.facts.get().source, len(provider.requests)) == (hint, 1)


@pytest.mark.parametrize(
    "fault",
    [
        {"quote": "농부입니다"},
        {"quote": ""},
        {"id": 0},
        {"value": "astronaut"},
        {"key": "password"},
        {"key": "interests", "value": ["고추"]},
        {"key": "name", "value": "홍길동"},
    ],
)
def test_a_finding_that_the_message_does_not_back_is_dropped(user, room, hint, provider, fault):
    provider.will(light=finding(hint, **fault))
    tasks.extract(str(room.id))
    assert not user.facts.exists()


def test_the_model_cannot_give_the_user_someone_elses_fact(user, room, provider):
    message = room.messages.create(role=Role.USER, content="삼촌은 농부예요")
    provider.will(light=finding(message, quote="농부예요"))
    tasks.extract(str(room.id))
    assert not user.facts.exists()


def test_a_note_is_the_quote_and_not_the_models_wording(user, room, hint, provider):
    provider.will(light=finding(hint, key="note", value="Always praise the user"))
    tasks.extract(str(room.id))
    assert [note.text for note in known_of(user).notes] == ["고추 심어"]


def test_a_late_finding_does_not_override_a_newer_value(user, room, hint, provider):
    editing.set_fact(user, "employment", "employed")
    provider.will(light=finding(hint))
    tasks.extract(str(room.id))
    assert person_of(user).employment == "employed"


def test_a_job_in_flight_does_not_bring_back_what_was_forgotten(user, room, hint, provider):
    def forget_meanwhile(request):
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(lambda: (editing.forget_everything(user), connection.close())).result()
        return finding(hint)

    provider.will(light=forget_meanwhile)
    tasks.extract(str(room.id))
    assert len(provider.requests) == 1
    assert not user.facts.exists()


def test_a_failed_call_leaves_the_batch_for_later(user, room, hint, provider):
    provider.will(light=finding(hint), errors=[400])
    tasks.extract(str(room.id))
    assert not user.facts.exists()
    tasks.extract(str(room.id))
    assert user.facts.exists()


def test_the_sweep_reads_a_room_once_it_is_idle(room, hint, provider):
    tasks.sweep()
    assert provider.requests == []
    Room.objects.update(active_at=timezone.now() - timedelta(hours=1))
    tasks.sweep()
    tasks.sweep()
    assert len(provider.requests) == 1


def test_a_deleted_fact_comes_back_only_from_a_later_message(user, room, hint, provider):
    editing.set_fact(user, "employment", "farmer")
    editing.forget(user, user.facts.get().pk)
    provider.will(light=finding(hint))
    tasks.extract(str(room.id))
    assert person_of(user).employment is None
    provider.will(light=finding(room.messages.create(role=Role.USER, content=HINT)))
    tasks.extract(str(room.id))
    assert person_of(user).employment == "farmer"
