from django.template.loader import render_to_string
from django.test import Client
from django.urls import reverse

from accounts.consent import has_consented, record_consent
from chatbot.models import Room


def test_one_request_makes_a_guest_their_consent_and_a_room(client, db):
    room = Room.objects.get(id=client.post(reverse("start_room"), {"consent": ""}).json()["id"])
    assert room.owner.is_guest
    assert has_consented(room.owner)


def test_consent_is_recorded_only_from_a_page_that_showed_the_notice(owner, user):
    owner.post(reverse("start_room"))
    assert not has_consented(user)


def test_too_many_guests_from_one_address_get_a_reason(db, settings):
    settings.ACCOUNT_RATE_LIMITS = {"guest": "1/h/ip"}
    first, second = (Client().post(reverse("start_room")) for _ in range(2))
    assert (first.status_code, second.status_code) == (201, 429)
    assert "게스트" in second.json()["detail"]


def test_the_notice_returns_when_the_provider_changes(owner, user, room, settings):
    record_consent(user)
    assert 'id="terms"' not in owner.get(reverse("room", args=[room.id])).text
    settings.OPENAI_BASE_URL = "https://models.example.com/v1"
    assert "models.example.com" in owner.get(reverse("room", args=[room.id])).text
    owner.post(reverse("give_consent"))
    assert has_consented(user)


def test_an_expired_form_gets_our_own_page(db):
    refusal = Client(enforce_csrf_checks=True).post(reverse("start_room"))
    assert "페이지가 만료됐어요" in refusal.text


def test_the_server_error_page_needs_neither_a_request_nor_the_database():
    assert "129" in render_to_string("500.html")
