import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatbot.tokens import estimate_tokens, shorten

texts = st.text("ab 한글1,\n😀漢", max_size=200) | st.text(max_size=50)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [("", 0), ("one plain word", 4), ("월세 지원 알려줘", 7), ("1234567", 3), ("😀😀", 4), ("a" * 130, 12)],
)
def test_each_script_is_counted_at_its_own_rate(text, tokens):
    assert estimate_tokens(text) == tokens


@given(texts, texts)
def test_two_lines_cost_no_more_together_than_apart(first, second):
    assert estimate_tokens(f"{first}\n{second}") <= estimate_tokens(first) + 1 + estimate_tokens(second)


@given(texts, st.integers(0, 100))
def test_a_shortened_text_fits_and_keeps_its_beginning(text, tokens):
    short = shorten(text, tokens)
    assert estimate_tokens(short) <= tokens
    assert short == text or text.startswith(short.removesuffix("…"))


def test_a_text_that_fits_is_untouched():
    assert shorten("supercalifragilistically " * 40, 100) == "supercalifragilistically " * 40


def test_a_cut_falls_between_words():
    assert shorten("가나다라 " * 20, 20) == "가나다라 " * 4 + "가나다라…"
