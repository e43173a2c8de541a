import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_room_is_renamed_exported_deleted_and_imported_again(arrive, device):
    visitor = arrive(device)
    page = visitor.page
    visitor.ask("안녕하세요")
    visitor.press("대화 설정")
    page.get_by_label("대화 이름").fill("첫 상담")
    visitor.press("저장")
    expect(page.get_by_role("heading", level=1)).to_have_text("첫 상담")

    visitor.press("대화 설정")
    with page.expect_download() as download:
        visitor.sheet.get_by_text("이 대화 내보내기").click()
    visitor.sheet.get_by_text("이 대화 삭제하기").click()
    visitor.press("네, 삭제할게요")
    page.wait_for_url("/")
    visitor.open_menu()
    expect(page.locator("#sidebar")).not_to_contain_text("첫 상담")

    visitor.press("대화 검색")
    page.wait_for_url("/rooms/")
    page.locator("#import-file").set_input_files(download.value.path())
    expect(visitor.questions).to_have_text("안녕하세요")


def test_a_long_room_is_paged_and_a_search_opens_it_at_the_right_place(visitor):
    visitor.ask("안녕하세요")
    messages = [{"role": ("user", "assistant")[n % 2], "content": f"말 {n}번"} for n in range(200)]
    room = visitor.call("POST", "/api/rooms/", {"messages": messages})["id"]
    visitor.page.goto(f"/rooms/{room}/")
    expect(visitor.questions).to_have_count(15)
    expect(visitor.questions.last).to_be_in_viewport()
    visitor.press("이전 메시지 보기")
    expect(visitor.questions).to_have_count(30)
    expect(visitor.page.get_by_text("말 170번")).to_be_in_viewport()

    visitor.page.goto("/rooms/?q=100번")
    visitor.page.locator("mark").click()
    expect(visitor.page.get_by_text("말 100번")).to_be_in_viewport()
    visitor.press("다음 메시지 보기")
    expect(visitor.questions.last).to_have_text("말 158번")


def test_an_answer_is_copied_and_rated_with_a_reason(arrive, provider):
    visitor = arrive(permissions=["clipboard-read", "clipboard-write"])
    provider.will(answer="**굵은** 답")
    visitor.ask("안녕하세요")
    visitor.press("복사")
    assert visitor.page.evaluate("navigator.clipboard.readText()") == "굵은 답"

    visitor.press("아쉬워요")
    visitor.sheet.get_by_label("지난 정보예요").check()
    visitor.press("의견 보내기")
    expect(visitor.sheet).to_be_hidden()
    visitor.page.reload()
    expect(visitor.page.get_by_role("button", name="아쉬워요")).to_have_attribute("aria-pressed", "true")


def test_a_guest_who_signs_up_keeps_their_room(visitor):
    visitor.ask("가입 전에 한 말")
    visitor.press("가입하고 대화 보관하기")
    visitor.page.locator("[name=email]").fill("new-member@example.com")
    visitor.page.locator("[name=password1]").fill("a long passphrase")
    visitor.press("계정 만들기")
    expect(visitor.page.locator("#sidebar")).to_contain_text("new-member@example.com")
    expect(visitor.page.locator("#sidebar")).to_contain_text("가입 전에 한 말")


def test_the_language_and_the_theme_are_kept(visitor):
    visitor.page.goto("/")
    visitor.press("밝은 화면과 어두운 화면 바꾸기")
    visitor.press("English")
    expect(visitor.page.get_by_role("heading", level=1)).to_contain_text("The support you can get")
    expect(visitor.page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_export_of_a_whole_account_is_refused_by_name(visitor):
    visitor.ask("안녕하세요")
    export = json.dumps(visitor.call("GET", "/api/memory/export/")).encode()
    visitor.page.goto("/rooms/")
    visitor.page.locator("#import-file").set_input_files(
        {"name": "all.json", "mimeType": "text/json", "buffer": export}
    )
    expect(visitor.page.locator("#import-problem")).to_contain_text("계정 전체")


def test_the_first_question_arrives_when_storage_is_blocked(visitor):
    visitor.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })")
    visitor.ask("안녕하세요")
    expect(visitor.questions).to_have_text(["안녕하세요"])


def test_a_room_can_still_keep_to_itself_after_a_refused_file(visitor):
    page = visitor.page
    visitor.ask("안녕하세요")
    page.goto("/")
    visitor.excuse("Failed to load resource")
    page.locator("#composer [type=file]").set_input_files({"name": "a.pdf", "mimeType": "text/plain", "buffer": b"\0"})
    expect(page.locator("#composer [data-problem]")).to_be_visible()
    page.locator("[name=private]").check()
    visitor.send("비밀이에요")
    expect(visitor.questions).to_have_text(["비밀이에요"])
    assert visitor.call("GET", f"/api{urlsplit(page.url).path}")["private"]
