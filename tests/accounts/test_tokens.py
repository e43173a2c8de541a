import pytest
from django.core.management import CommandError, call_command

from accounts.models import ApiToken
from accounts.tokens import find_token, issue_token


@pytest.mark.django_db(transaction=True)
def test_create_token_prints_one_token_for_each_user_in_order(user, capsys):
    call_command("create_token", "newcomer", user.username)
    assert [find_token(line).user.username for line in capsys.readouterr().out.splitlines()] == ["newcomer", "owner"]


@pytest.mark.parametrize(("name", "reason"), [("owner", "deactivated"), ("a" * 151, "150 characters")])
def test_create_token_prints_none_unless_all_will_work(user, capsys, name, reason):
    user.is_active = False
    user.save()
    with pytest.raises(CommandError, match=reason):
        call_command("create_token", "newcomer", name)
    assert not capsys.readouterr().out
    assert not ApiToken.objects.exists()


def test_the_secret_is_not_stored(user):
    assert issue_token(user) not in str(ApiToken.objects.values().get())


def test_a_deactivated_users_token_stops_working(api, user):
    assert api.get("/api/rooms/").status_code == 200
    user.is_active = False
    user.save()
    assert api.get("/api/rooms/").status_code == 401
