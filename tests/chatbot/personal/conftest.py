import pytest


@pytest.fixture(autouse=True)
def signed_in(client, user):
    client.force_login(user)
