import pytest

from chatbot.masking import mask


@pytest.mark.parametrize(
    "text",
    [
        "주민번호 950302-2345678입니다",
        "9503022345678이요",
        "950302 - 2345678",
        "050302 4345678",
        "외국인등록번호는950302-6345678",
        "４１１１-１１１１-１１１１-１１１１",
        "4111 1111 1111 1111로 냈어요",
        "카드 9410123412341234",
        "amex 3782 822463 10005",
        "국민 123456-01-234567로 보내 주세요",
        "110-234-567890 신한",
        "계좌는 3333012345678이에요",
        "농협 302 1234 5678 91",
        "1002-345-678901",
    ],
)
def test_a_secret_number_loses_all_its_digits(text):
    assert not any(character.isdecimal() for character in mask(text))
    assert len(mask(text)) == len(text)


@pytest.mark.parametrize(
    "text",
    [
        "은행 담당자 번호는 010-1234-5678이에요",
        "국민연금공단 02-1234-5678, 1355",
        "통장에 1200000000원 있어요",
        "신청 기간은 2026-03-01~2026-03-31, 계좌로 입금",
        "20260301-20260331 은행 접수",
        "정책 번호 20251231005400212071",
        "사업자등록번호 123-45-67890",
        "연도별 2023 2024 2025 2026 카드 실적",
        "월급 2500000, 월세 500000",
    ],
)
def test_other_numbers_stay(text):
    assert mask(text) == text
