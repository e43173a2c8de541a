from datetime import date

import pytest
from allauth.account.models import EmailAddress

from policies.saved.subscriptions import subscribe
from policies.saved.tracking import save_policy
from tests.policies.factories import make_record, stock


@pytest.fixture
def saved(user):
    """A policy that the user has saved, which closes on 31 July."""
    [policy] = stock(make_record(name="이사비 지원", period_text="2026.07.01 ~ 2026.07.31"))
    save_policy(user, policy)
    return policy


@pytest.fixture
def on_day(settings):
    def on_day(month, day):
        settings.POLICIES_AS_OF = date(2026, month, day)

    return on_day


@pytest.fixture
def subscriber(user, settings):
    settings.EMAIL_URL = "smtp://127.0.0.1"
    EmailAddress.objects.create(user=user, email=user.email, verified=True, primary=True)
    subscribe(user, "ko")
    return user
