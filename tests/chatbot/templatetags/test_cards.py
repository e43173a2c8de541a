import pytest
from django.template.loader import render_to_string

from accounts.person import Person
from chatbot.templatetags.cards import Badge, deadline_badge, finding
from policies.matches import match_for
from tests.policies.factories import make_record, stock


@pytest.mark.parametrize(
    ("status", "opens", "closes", "badge"),
    [
        ("open", None, "2026-07-09", Badge("접수 마감", "bad")),
        ("open", None, "2026-07-10", Badge("오늘 마감", "bad")),
        ("open", None, "2026-07-17", Badge("마감 D-7", "bad")),
        ("upcoming", "2026-07-10", "2026-07-18", Badge("마감 D-8")),
        ("upcoming", "2026-07-11", "2026-07-18", Badge("7월 11일 접수 시작")),
        ("always", None, None, Badge("상시 신청")),
        ("unknown", None, None, Badge("기간 확인 필요")),
    ],
)
def test_a_stored_deadline_is_read_against_today(status, opens, closes, badge):
    assert deadline_badge({"deadline": {"status": status, "opens": opens, "closes": closes}}) == badge


def test_passing_an_exclusion_does_not_read_as_being_excluded():
    assert finding({"key": "exclusion", "outcome": "met"}) == "해당하지 않아요"


def test_a_card_shows_its_reasons_and_links_only_to_the_web(db):
    [policy] = stock(make_record(name="청년 이사비", agency="시험청", audience="만 19세 ~ 34세 청년"))
    card = match_for(policy, Person(age=27)).card() | {"url": "javascript:alert(1)"}
    html = render_to_string("chatbot/_cards.html", {"sources": [card]})
    assert all(words in html for words in ("청년 이사비", "시험청", "맞아요: 나이", "담당 기관이 정해요"))
    assert "javascript:" not in html
