import pytest

from chatbot.models import Role


@pytest.fixture
def owner(client, user):
    """A client signed in as the room's owner."""
    client.force_login(user)
    return client


@pytest.fixture
def answer(room):
    question = room.messages.create(role=Role.USER, content="월세가 걱정이에요")
    return room.messages.create(role=Role.ASSISTANT, content="함께 찾아봐요.", question=question)
