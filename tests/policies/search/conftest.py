import pytest

from tests.policies.factories import make_record, stock


@pytest.fixture
def catalogue(db):
    rows = [
        ("청년 월세 지원", "국토교통부", "무주택 청년에게 월 임차료 지원"),
        ("관악 청년 월세 지원", "서울특별시 관악구", "무주택 청년에게 월 임차료 지원"),
        ("부산 청년 월세 지원", "부산광역시", "무주택 청년에게 월 임차료 지원"),
        ("구직급여", "고용노동부", "이직한 근로자의 재취업 활동 기간에 급여 지급"),
        ("국민내일배움카드", "고용노동부", "직업훈련비 지원"),
        ("근로장려금", "국세청", "일하는 가구에 장려금 지급"),
        ("독감 예방접종", "질병관리청", "인플루엔자 백신 무료 접종"),
        ("이사비 지원", "국토교통부", "이사 비용 지원"),
        ("북한이탈주민 이사비 지원", "통일부", "이사 비용 지원"),
        ("이사비 지원 기본계획 수립", "국토교통부", "이사 비용 지원"),
    ]
    records = [make_record(name=name, agency=agency, summary=summary) for name, agency, summary in rows]
    return {policy.name: policy for policy in stock(*records)}
