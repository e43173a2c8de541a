"""Who must make up the household. The classifier has no label for most of these, and their wording hardly varies."""

import re
from collections.abc import Iterator

from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.parsing.lists import is_asked_of_all
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.parsing.statements import requirement
from policies.eligibility.restrictions import RestrictionRule

GENERATIONS = r" ?세?대(?: ?이상)?[이가의]? ?(?:가[정구]|함께|동거|가족.*(?:함께|동일|거주))"
A_TIER = re.compile(r"\d ?(?:%|만? ?원)")  # "2인 이상 가구는 100% 이하" only sets their limit
# Each kind with the words that ask for it, and those that show some part of the scheme to need less.
SHAPES = {
    kind: (re.compile(words, re.MULTILINE), re.compile(less))
    for kind, words, less in (
        ("alone", r"(?:독거|홀몸) ?(?:노인|어르신)$|단독 가구|청년 ?1인 ?가구", "부부|2인|조손"),
        ("several", r"(?<!\d)2 ?[인명] ?이상(?: ?(?:세대|가구)|[^,]{0,16}전입)", r"(?<!\d)1 ?인(?!당)|단독"),
        ("three_generations", rf"(?<!\d)3{GENERATIONS}", rf"(?<!\d)2{GENERATIONS}"),
        ("four_generations", rf"(?<!\d)4{GENERATIONS}", rf"(?<!\d)3{GENERATIONS}"),
        ("multi_child", "둘째 ?(?:아이?|자녀)? ?이[상후]", "첫째|다태|쌍둥"),
        ("three_children", "[셋세3]째 ?(?:아이?|자녀)? ?이상", "[첫둘두]째|2 ?자녀|다태|쌍둥"),
    )
}


def shape_conditions(prose: Prose) -> Iterator[Condition]:
    for kind, (words, less) in SHAPES.items():
        said = words.search(prose.about_who) and requirement(prose, words)
        if not said or A_TIER.search(said.line.text, said.match.end()) or less.search(prose.everything):
            continue
        if is_asked_of_all(prose, said):
            yield Condition(CheckKey.AUDIENCE, RestrictionRule(((kind,),)), said.quote)
