from datetime import date

import pytest

from policies.documents import UnreadableFile
from policies.sources.files import read_file
from tests.policies.samples import NOTICE, as_docx, as_hwpx, as_pdf

pytestmark = pytest.mark.usefixtures("in_english")


def read(data):
    (record,) = read_file("공고문", data.encode() if isinstance(data, str) else data).records
    return record


@pytest.mark.parametrize("save", [str.encode, as_docx, as_hwpx])
def test_a_notices_sections_become_its_fields(save):
    record = read(save(NOTICE))
    assert (record.source, record.name, record.agency) == (
        "notice",
        "2026년 시흥시 청년 면접비 지원 공고",
        "경기도 시흥시",
    )
    assert record.audience == "연령: 만 19~34세\n미취업 청년"
    assert record.benefit == "면접 1회에 5만 원"
    assert record.period_text == "2026. 7. 1. ~ 2026. 7. 31."
    assert record.documents == "면접 확인서\n통장 사본"
    assert (record.url, record.data_date) == ("https://example.org/interview", date(2026, 6, 20))
    assert "정장 대여비" in record.body


def test_markdown_headings_and_tables_are_sections_too():
    record = read(
        "# 청년 이사비 지원\n\n| 사업명 | 내용 |\n|---|---|\n| 신청기간 | 상시 |\n\n"
        "## 지원 대상\n- **무주택** 청년\n## 기타\n끝"
    )
    assert (record.name, record.audience, record.period_text) == ("청년 이사비 지원", "무주택 청년", "상시")


def test_a_pasted_table_is_read_but_a_sentence_that_begins_like_a_label_is_not():
    record = read(
        "청년 이사비 지원\n신청기간\t상시\n지원내용\t40만 원\n□ 유의사항\n문의사항 접수는 방문으로\n□ 문의처: 주택과"
    )
    assert (record.period_text, record.contact) == ("상시", "주택과")
    assert record.benefit.startswith("40만 원")


def test_a_pdf_in_english_is_a_notice():
    record = read(as_pdf("Moving grant for newcomers\nEligibility: new residents\nHow to apply: online"))
    assert (record.name, record.audience, record.how_to_apply) == (
        "Moving grant for newcomers",
        "new residents",
        "online",
    )


def test_the_signature_names_the_agency_where_nothing_else_does():
    assert read("어르신 틀니 지원 안내\n신청은 보건소에서 받습니다.\n양 평 군 수").agency == "양평군"


def test_an_income_that_bars_people_is_not_read_as_one_that_they_need():
    record = read("이사비 지원 신청 안내\n□ 제외 대상\n- 소득: 기준 중위소득 50% 이하")
    assert (record.exclusions, record.criteria) == ("소득: 기준 중위소득 50% 이하", "")


def test_an_amended_notice_takes_the_place_of_the_first():
    assert read(NOTICE.replace("5만 원", "7만 원")).id == read(NOTICE).id
    assert read(NOTICE.replace("경기도 시흥시", "경기도 안산시")).id != read(NOTICE).id


def test_prose_that_offers_nothing_is_refused():
    with pytest.raises(UnreadableFile, match="neither"):
        read("장보기 목록\n두부와 대파를 산다.")
