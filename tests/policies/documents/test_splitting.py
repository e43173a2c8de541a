from hypothesis import given
from hypothesis import strategies as st

from policies.documents import passages
from policies.documents.splitting import PASSAGE_LENGTH


@given(
    st.lists(st.sampled_from(["월세 지원", "가" * 700, "합니다. " * 90, "\n", "\n\n", "## 제목\n"]), max_size=12).map(
        "".join
    )
)
def test_passages_are_short_and_lose_nothing(text):
    found = passages(text)
    assert all(0 < len(passage) <= PASSAGE_LENGTH for passage in found)
    assert "".join("".join(found).split()) == "".join(text.split())


def test_a_heading_starts_a_passage():
    first, second = passages(f"1. 지원대상\n{'청년 ' * 50}\n2. 신청방법\n온라인")
    assert first.startswith("1. 지원대상")
    assert second == "2. 신청방법\n온라인"
