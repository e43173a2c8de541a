import pytest
from django.core.cache import cache
from hypothesis import settings as hypothesis

from accounts.models import User
from accounts.tokens import issue_token
from chatbot.models import Room

pytest_plugins = [f"tests.fixtures.{name}" for name in ("chromium", "provider", "servers", "services", "sockets")]

hypothesis.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
hypothesis.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a server stay in one process: a folder of them where the server is the folder's."""
    for item in items:
        folder = item.path.parent.name
        item.add_marker(
            pytest.mark.xdist_group(folder if folder in {"browser", "embedded", "scaled"} else item.path.stem)
        )


@pytest.fixture(autouse=True)
def empty_cache():
    cache.clear()


@pytest.fixture
def user(db):
    return User.objects.create_user("owner", email="owner@example.com")


@pytest.fixture
def stranger(db):
    return User.objects.create_user("stranger", email="stranger@example.com")


@pytest.fixture
def room(user):
    return Room.objects.create(owner=user)


@pytest.fixture
def api(client, user):
    """A client that sends the user's bearer token."""
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {issue_token(user)}"
    return client
