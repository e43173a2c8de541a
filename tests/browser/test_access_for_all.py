import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE

ANSWER = "**월세 지원**을 보세요[1]. 상담은 129예요.\n\n| 이름 | 내용 |\n|---|---|\n| 가 | 나 |\n\n- 하나\n- 둘"


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_page_has_a_barrier_in_either_theme(arrive, provider, device):
    visitor = arrive(device)
    visitor.excuse("404")
    for path in ("/", "/accounts/login/", "/accounts/signup/", "/accounts/password/reset/", "/nowhere/"):
        visitor.page.goto(path)
        assert visitor.barriers() == [], path

    provider.will(answer=ANSWER)
    visitor.ask("27살이고 서울에 살아요. 월세 지원금 추천해 주세요")
    assert visitor.barriers() == []

    for opener in ("기억", "대화 설정", "참고한 기억", "아쉬워요"):
        visitor.press(opener)
        expect(visitor.sheet).to_be_visible()
        assert visitor.barriers() == [], opener
        visitor.page.keyboard.press("Escape")

    visitor.page.goto("/rooms/?q=월세")
    visitor.open_menu()
    assert visitor.barriers() == []


def test_the_journey_works_by_keyboard_alone(visitor):
    page, keyboard = visitor.page, visitor.page.keyboard
    page.goto("/")
    visitor.tab_to(visitor.box)
    keyboard.type("27살이에요. 월세 지원금 추천해 주세요\n")
    expect(visitor.answers).to_have_attribute("data-status", "complete")

    visitor.tab_to(page.locator(".card summary").first)
    keyboard.press("Enter")
    expect(page.locator(".card dl").first).to_be_visible()

    visitor.tab_to(visitor.answers.locator("[data-ask]").first)
    keyboard.press("Enter")
    expect(visitor.answers.nth(1)).to_have_attribute("data-status", "complete")
    expect(visitor.box).to_be_focused()

    memory = page.get_by_role("link", name="기억", exact=True)
    visitor.tab_to(memory)
    keyboard.press("Enter")
    visitor.tab_to(page.get_by_role("button", name="지우기: 나이"))
    keyboard.press("Enter")
    expect(visitor.sheet.get_by_label("지우기: 나이")).to_have_count(0)
    keyboard.press("Escape")
    expect(memory).to_be_focused()
