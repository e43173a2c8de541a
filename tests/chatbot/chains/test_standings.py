import re

import pytest

from tests.fixtures.conversation import ids
from tests.policies.factories import make_record, stock

CHILDLESS = "34살이고 36살 남편이랑 둘이 살아요. 아이는 없어요."


@pytest.fixture(autouse=True)
def schemes(db):
    names = {
        "AID": "장애인 보청기 구입비 지원",
        "TWO": "장애인 보청기 구입비 추가 지원",
        "EAR": "난청 주민 보청기 구입비 보조",
        "ADOPTED": "입양아동 양육 지원금",
        "EITHER": "출생·입양 아동 양육 지원금",
    }
    stock(*(make_record(id=f"gov24:{id_}", name=name, summary=name) for id_, name in names.items()))


def test_schemes_for_a_disability_that_is_denied_come_last(talk):
    assert ids(talk("보청기 구입비 지원 찾아줘"))[-1] == "gov24:EAR"
    answer = talk("장애는 없어요")
    assert ids(answer)[0] == "gov24:EAR"
    assert "gov24:AID" in ids(answer)
    assert not re.search("그대로|여전히", answer.content)


def test_the_childless_are_not_offered_what_is_only_for_adopters(talk):
    assert ids(talk(CHILDLESS, "아이 키울 때 아동 양육에 보탬 되는 지원 찾아줘")) == ["gov24:EITHER"]


def test_the_childless_may_ask_about_adopting(talk):
    assert "gov24:ADOPTED" in ids(talk(CHILDLESS, "아동 입양 지원 찾아줘"))
