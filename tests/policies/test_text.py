import pytest

from policies.text import link, plain


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<지원대상> 청년", "<지원대상> 청년"),
        ("<p>첫째<br/>둘째</p>", "첫째\n둘째"),
        ("주거&middot;금융 &lt;b&gt;", "주거·금융 <b>"),
        ("https://example.org/?a=1&region=2", "https://example.org/?a=1&region=2"),
        (" 가\xa0 나\u200b\r\n\r\n\r\n\uf06d다\0 ", "가 나\n\n다"),
        ("85㎡ ①", "85㎡ ①"),
        (" - ", ""),
        (None, ""),
    ],
)
def test_a_cell_loses_its_markup_and_nothing_that_it_says(cell, text):
    assert plain(cell) == text


@pytest.mark.parametrize(
    ("cell", "address"),
    [
        ("www.example.go.kr/apply", "https://www.example.go.kr/apply"),
        ("누리집(http://example.org/a)에서", "http://example.org/a"),
        ("https://example.org/a에서 신청", "https://example.org/a"),
        ("https://example.org/?q=청년", "https://example.org/?q=청년"),
        ("javascript:alert(1)", ""),
        ("office.team@example.org", ""),
        ("추후 공지", ""),
    ],
)
def test_only_a_web_address_becomes_a_link(cell, address):
    assert link(cell) == address
