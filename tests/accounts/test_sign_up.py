import re

import pytest
from allauth.core.context import request_context
from allauth.socialaccount.helpers import complete_social_login
from allauth.socialaccount.models import SocialApp
from allauth.socialaccount.providers.google.provider import GoogleProvider

from accounts.models import User
from chatbot.models import Room

SIGN_UP = {"email": "member@example.com", "password1": "a long pass phrase"}
SIGN_IN = {"login": SIGN_UP["email"], "password": SIGN_UP["password1"]}


def link_in(mail):
    return re.search(r"http://testserver(/accounts/\S+)", mail.body)[1]


@pytest.fixture
def guests_room(client, db):
    client.post("/rooms/new/")
    return Room.objects.get(owner__is_guest=True)


def test_a_guests_rooms_carry_over_on_sign_up(client, guests_room):
    client.post("/accounts/signup/", SIGN_UP)
    client.post("/accounts/logout/")
    client.post("/accounts/login/", SIGN_IN)

    assert client.get(f"/api/rooms/{guests_room.id}/").status_code == 200
    assert list(User.objects.values_list("email", "is_guest")) == [(SIGN_UP["email"], False)]


def test_a_guests_rooms_carry_over_on_signing_up_with_google(client, guests_room):
    request = client.get("/accounts/signup/").wsgi_request
    with request_context(request):
        google = GoogleProvider(request, SocialApp(provider="google", client_id="id"))
        identity = {"sub": "42", "email": SIGN_UP["email"], "email_verified": True}
        complete_social_login(request, google.sociallogin_from_response(request, identity))

    member = User.objects.get()
    assert (member.email, member.is_guest, member.rooms.get()) == (SIGN_UP["email"], False, guests_room)
    assert member.socialaccount_set.get().uid == "42"


def test_a_member_who_signs_up_again_does_not_overwrite_their_account(client, user):
    client.force_login(user)
    client.post("/accounts/signup/", SIGN_UP)
    user.refresh_from_db()
    assert user.email == "owner@example.com"


def test_with_mail_configured_the_address_is_verified_first(client, guests_room, settings, mailoutbox):
    settings.ACCOUNT_EMAIL_VERIFICATION = "mandatory"
    client.post("/accounts/signup/", SIGN_UP)
    client.post("/accounts/login/", SIGN_IN)
    assert client.get("/api/rooms/").status_code == 401

    client.post(link_in(mailoutbox[0]))
    client.post("/accounts/login/", SIGN_IN)
    assert client.get("/api/rooms/").json()["count"] == 1


def test_a_forgotten_password_is_reset_by_mail(client, user, mailoutbox):
    client.post("/accounts/password/reset/", {"email": user.email})
    form = client.get(link_in(mailoutbox[0])).url
    client.post(form, {"password1": "a new pass phrase", "password2": "a new pass phrase"})
    user.refresh_from_db()
    assert user.check_password("a new pass phrase")


@pytest.mark.parametrize(("proxies", "guests"), [(0, 2), (1, 4)])
def test_guests_are_limited_by_the_address_that_the_proxy_saw(client, db, settings, proxies, guests):
    settings.ACCOUNT_RATE_LIMITS, settings.ALLAUTH_TRUSTED_PROXY_COUNT = {"guest": "2/h/ip"}, proxies
    for attempt in range(6):
        client.cookies.clear()
        claimed, seen = f"198.51.100.{attempt}", f"203.0.113.{attempt % 2}"
        reply = client.post("/rooms/new/", headers={"X-Forwarded-For": f"{claimed}, {seen}"})
    assert (User.objects.count(), reply.status_code) == (guests, 429)
