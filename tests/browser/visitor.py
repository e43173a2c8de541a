"""A person at a browser, so that the tests read as what they do."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=20_000)


def varied_words(count):
    """For a long scripted answer in which a lost or repeated piece would show."""
    return [f"낱말{chr(ord('가') + 28 * number)}" for number in range(count)]


class Visitor:
    def __init__(self, page):
        self.page, self.errors, self.excused = page, [], []
        page.context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.box = page.locator("#question")
        self.questions = page.locator("#transcript .bubble")
        self.answers = page.locator("#transcript .answer")
        self.sheet = page.get_by_role("dialog")

    def excuse(self, words):
        """Chromium logs each refused request, even one that the page goes on to explain."""
        self.excused.append(words)

    def unexpected_errors(self):
        return [error for error in self.errors if not any(words in error for words in self.excused)]

    def press(self, name):
        """The visible button or link of that name."""
        by_role = self.page.get_by_role
        within = self.sheet if self.sheet.is_visible() else self.page.locator("body")
        within.locator(
            by_role("button", name=name, exact=True).or_(by_role("link", name=name, exact=True))
        ).last.click()

    def open_menu(self):
        if not self.page.locator("#sidebar").is_visible():
            self.press("메뉴")

    def send(self, text):
        self.box.fill(text)
        self.press("보내기")

    def ask(self, text):
        """The finished answer. From any page but a room, this starts one, as a guest if need be."""
        if not re.search(r"/rooms/[\w-]{36}/$", self.page.url):
            self.page.goto("/")
        answered = self.answers.count()
        self.send(text)
        expect(self.answers.nth(answered)).to_have_attribute("data-status", "complete")
        return self.answers.nth(answered)

    def call(self, method, path, body=None):
        """The REST API, with this visitor's session."""
        token = next(cookie["value"] for cookie in self.page.context.cookies() if "csrftoken" in cookie["name"])
        reply = self.page.request.fetch(path, method=method, data=body, headers={"X-CSRFToken": token})
        assert reply.ok, reply.text()
        return reply.json() if reply.body() else None

    def tab_to(self, target):
        for _ in range(80):
            if target.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def barriers(self):
        """What axe-core finds against WCAG 2.2 AA in either theme, and whether the page scrolls sideways."""
        found = []
        for scheme in ("light", "dark"):
            self.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            results = Axe().run(self.page, options={"runOnly": WCAG, "resultTypes": ["violations"]}).response
            found += [(scheme, each["id"], each["nodes"][0]["html"]) for each in results["violations"]]
        if self.page.evaluate("document.documentElement.scrollWidth") > self.page.viewport_size["width"]:
            found.append("scrolls sideways")
        return found
