import pytest

from chatbot.plan.conflicts import LONGEST_QUOTE, conflicts_of
from tests.policies.factories import make_record

VOUCHER = make_record(name="2026년 연탄쿠폰 지원사업(동절기)")


@pytest.mark.parametrize(
    "sentence",
    [
        "다른 지자체의 유사 사업과 중복 지원 불가",
        "등유 지원과 중복수혜 안 됨",
        "비슷한 수당을 함께 받을 수 없어요.",
        "타 사업 이중 지원 금지",
        "훈련수당과 동시 수급은 제한됩니다",
    ],
)
def test_a_refusal_to_combine_is_quoted(sentence):
    [conflict] = conflicts_of(make_record(benefit=f"○ 월 10만 원 지급\n※ {sentence}"), [VOUCHER])
    assert (conflict.quote, conflict.others) == (sentence, ())


@pytest.mark.parametrize(
    "sentence",
    [
        "다른 사업과 중복 지원 가능, 단 공무원 제외",
        "개인 보험과 관계없이 중복 보상(15세 미만 제외)",
        "중복 장애가 있으면 나이 제한 없음",
        "군 장병 급여만 있는 경우는 제외",
        "연탄쿠폰을 받는 가구 우대",
    ],
)
def test_other_uses_of_the_same_words_are_not(sentence):
    assert conflicts_of(make_record(benefit=sentence), [VOUCHER]) == []


def test_a_quote_that_names_another_programme_points_to_it_and_comes_first():
    record = make_record(benefit="타 기관과 중복 불가\n연탄 쿠폰과 중복 지급 불가")
    assert [conflict.others for conflict in conflicts_of(record, [record, VOUCHER])] == [(VOUCHER.id,), ()]


def test_excluding_another_programmes_recipients_is_a_conflict():
    [conflict] = conflicts_of(make_record(exclusions="- 공무원\n- 연탄쿠폰 수급자"), [VOUCHER])
    assert (conflict.quote, conflict.others) == ("연탄쿠폰 수급자", (VOUCHER.id,))


def test_a_programmes_own_name_does_not_point_to_a_shorter_one():
    record = make_record(name="산골 연탄쿠폰", benefit="산골 연탄쿠폰은 타 사업과 중복 불가")
    assert [conflict.others for conflict in conflicts_of(record, [VOUCHER])] == [()]


def test_a_long_sentence_is_cut_around_the_refusal():
    [conflict] = conflicts_of(make_record(benefit=f"{'가구마다 ' * 4000}타 사업과 중복 불가"), [])
    assert conflict.quote.endswith("중복 불가")
    assert len(conflict.quote) <= LONGEST_QUOTE + 2
