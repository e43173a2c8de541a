import io
import json

import pytest
from django.core.management import CommandError, call_command

from accounts.person import Person
from policies.models import Policy
from policies.search.engine import find_policies
from tests.policies.factories import make_record, stock


def run(*arguments):
    call_command(*arguments, stdout=(output := io.StringIO()))
    return [" ".join(line.split()) for line in output.getvalue().splitlines()]


def test_each_kind_of_case_is_scored(db, tmp_path):
    [rent] = stock(make_record(name="월세 지원", agency="부산광역시"))
    cases = [
        {"query": "월세", "relevant": [rent.id]},
        {"query": "틀니", "relevant": [rent.id]},
        {"query": "날씨", "relevant": []},
        {"policy": rent.id, "profile": {"region": "대전광역시"}, "expect": "no"},
        {"messages": ["안녕", "월세 지원금 있어?"], "route": "policy"},
    ]
    (path := tmp_path / "cases.jsonl").write_text("\r\n\r\n".join(map(json.dumps, cases)), encoding="utf-8-sig")
    assert run("evaluate", path, "--misses") == [
        "miss 틀니: found nothing",
        "hit@5 0.500 (2 cases)",
        "MRR@5 0.500 (2 cases)",
        "empty when nothing fits 1.000 (1 cases)",
        "rightly ruled out 1.000 (1 cases)",
        "routed rightly 1.000 (1 cases)",
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "no cases"), ("\n{", "line 2: not JSON"), ("[]", "needs one of"), ('{"query": "a"}', "relevant: Field")],
)
def test_a_bad_file_is_refused_with_its_reason(tmp_path, text, reason):
    (path := tmp_path / "cases.jsonl").write_text(text)
    with pytest.raises(CommandError, match=reason):
        run("evaluate", path)


def test_reindex_derives_conditions_and_search_again(db):
    stock(make_record(name="월세 지원", agency="부산광역시"))
    Policy.objects.update(conditions={}, digest="from an older parser")
    assert run("reindex")[0] == "Indexed 1 policies."
    assert find_policies("월세", Person(region="대전광역시")) == []
    assert find_policies("월세", Person(region="부산광역시")) != []
