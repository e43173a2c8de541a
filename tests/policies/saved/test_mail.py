from email import message_from_bytes
from urllib.parse import urlsplit

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from policies.models.saved import Stage
from policies.saved.subscriptions import is_subscribed, subscribe, unsubscribe, unsubscribe_url
from policies.saved.tasks import mail_notices, post_notices
from policies.saved.tracking import move_to, save_policy
from tests.fixtures.processes import free_port
from tests.policies.factories import make_record, stock
from tests.policies.saved.together import run_together

pytestmark = pytest.mark.usefixtures("unindexed")


@pytest.fixture
def due(subscriber, saved, on_day):
    on_day(7, 24)
    post_notices()


def test_a_notice_is_mailed_once_with_a_link_to_its_policy(due, saved, mailoutbox, settings):
    mail_notices()
    mail_notices()
    [letter] = mailoutbox
    assert (letter.to, letter.subject) == (["owner@example.com"], "[마중] 저장한 정책이 7월 31일에 마감돼요")
    assert f"이사비 지원\n{settings.SITE_URL}/policies/{saved.id}/" in letter.body


@pytest.mark.django_db(transaction=True)
def test_concurrent_jobs_mail_once(due, mailoutbox):
    run_together(mail_notices)
    assert len(mailoutbox) == 1


def test_several_notices_share_one_letter_in_the_subscribers_language(due, subscriber, mailoutbox):
    save_policy(subscriber, *stock(make_record(name="R&D <인턴>", period_text="2026.07.01 ~ 2026.07.25")))
    subscribe(subscriber, "en")
    post_notices()
    mail_notices()
    [letter] = mailoutbox
    assert letter.subject.endswith("2 programmes to look at")
    assert letter.body.index("R&D <인턴>") < letter.body.index("이사비 지원")


def test_nobody_is_mailed_who_has_not_asked(due, subscriber, mailoutbox):
    unsubscribe(subscriber.pk)
    mail_notices()
    assert mailoutbox == []


def test_subscribing_does_not_bring_earlier_notices(due, subscriber, mailoutbox):
    unsubscribe(subscriber.pk)
    subscribe(subscriber, "ko")
    mail_notices()
    assert mailoutbox == []


def test_an_unverified_address_is_not_mailed(due, mailoutbox):
    EmailAddress.objects.update(verified=False)
    mail_notices()
    assert mailoutbox == []


def test_a_reminder_is_dropped_once_the_user_has_applied(due, subscriber, saved, mailoutbox):
    move_to(subscriber, saved, Stage.APPLIED)
    mail_notices()
    assert mailoutbox == []


def test_a_letter_waits_while_the_mail_server_is_down(due, settings, mailoutbox):
    working = settings.EMAIL_BACKEND
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    mail_notices()
    settings.EMAIL_BACKEND = working
    mail_notices()
    assert len(mailoutbox) == 1


def test_a_mail_provider_unsubscribes_with_one_post(due, subscriber, mailoutbox):
    mail_notices()
    headers = message_from_bytes(mailoutbox[0].message().as_bytes())
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    address = headers["List-Unsubscribe"].strip().removeprefix("<").removesuffix(">")
    reply = Client(enforce_csrf_checks=True).post(urlsplit(address).path, {"List-Unsubscribe": "One-Click"})
    assert (reply.status_code, is_subscribed(subscriber)) == (200, False)


def test_opening_the_link_only_asks(subscriber, client):
    assert client.get(urlsplit(unsubscribe_url(subscriber)).path).status_code == 200
    assert is_subscribed(subscriber)


def test_a_link_that_was_cut_short_does_nothing(subscriber, client):
    assert client.post(f"{urlsplit(unsubscribe_url(subscriber)).path[:-5]}/").status_code == 404
    assert is_subscribed(subscriber)
