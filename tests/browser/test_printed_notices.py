"""Chromium is the one program here that makes a Korean PDF."""

import shutil
import subprocess
from dataclasses import replace

import pytest

from policies.sources.files import read_file
from tests.fixtures.processes import unavailable

TITLE = "2026년 구례군 귀농 청년 및 신혼부부 농가주택 수리비 지원사업 참여자 추가 모집 공고"
BENEFIT = "지붕과 창호, 보일러를 고치는 비용을 가구당 최대 500만 원까지 공사가 끝난 뒤에 영수증을 확인하고 지급"
AUDIENCE = "공고일 현재 구례군에 주민등록을 두고 실제로 거주하고 있는 만 19세 이상 만 45세 이하의 무주택 청년"
ROWS = {"신청기간": "2026. 7. 6. ~ 7. 24.", "지원내용": BENEFIT, "신청방법": "읍사무소 방문"}
LINES = ["1. 지원대상", f"○ {AUDIENCE}", "○ 기준 중위소득 150% 이하", "2. 제외대상", "○ 공무원"]
PAGE_NUMBER = "<p style='font-size: 10px; margin: auto'>- <span class='pageNumber'></span> -</p>"


@pytest.fixture(autouse=True)
def korean_font():
    if not (shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=ko"])):
        unavailable("fontconfig knows no Korean font")


def printed(browser, style):
    table = "".join(f"<tr><th>{label}<td>{text}" for label, text in ROWS.items())
    page = browser.new_page()
    page.set_content(
        f"<style>@page {{ margin: 25mm }} th {{ width: 7em }} body, table {{ {style} }}</style>"
        f"<h2>{TITLE}</h2><table>{table}</table>{''.join(f'<p>{line}' for line in LINES)}"
    )
    return page.pdf(format="A4", display_header_footer=True, header_template="<p>", footer_template=PAGE_NUMBER)


@pytest.mark.parametrize("style", ["font-size: 15pt; text-align: justify", "font-size: 13pt; word-break: keep-all"])
def test_a_printed_notice_gives_the_same_policy_as_a_typed_one(browser, style):
    typed = "\n".join([TITLE, *(f"{label}: {text}" for label, text in ROWS.items()), *LINES])
    [expected] = read_file("공고.txt", typed.encode()).records
    [record] = read_file("공고.pdf", printed(browser, style)).records
    assert (record.name, record.benefit, record.exclusions) == (TITLE, BENEFIT, "공무원")
    assert replace(record, body="") == replace(expected, body="")
