import unicodedata

from django.urls import reverse

from chatbot.models import Role


def search(client, query):
    return client.get(reverse("search_rooms"), {"q": query})


def test_every_word_must_occur_however_it_was_typed(owner, answer):
    found = search(owner, unicodedata.normalize("NFD", "걱정 월세"))
    assert list(found.context["page"]) == [answer.question]
    assert "<mark>월세</mark>가 <mark>걱정</mark>" in found.text
    assert not search(owner, "월세 전세").context["page"]


def test_nobody_finds_another_users_words(client, answer, stranger):
    client.force_login(stranger)
    assert not search(client, "월세").context["page"]


def test_a_late_match_is_shown_in_its_place_and_as_text(owner, room):
    room.messages.create(role=Role.USER, content="앞말 " * 500 + "<b>50%(가)</b>")
    assert "&lt;b&gt;<mark>50%(</mark>가)&lt;/b&gt;" in search(owner, "50%(").text
