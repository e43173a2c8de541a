"""Schemes for couples, or for single people."""

import re
from collections.abc import Iterator

from accounts.person import Marital, ProfileKey
from policies.eligibility.choices import choice
from policies.eligibility.conditions import Condition
from policies.eligibility.dependants import is_for_someones_child
from policies.eligibility.prose import Prose
from policies.eligibility.statements import requirement

MARRIED = re.compile(r"신혼 ?부부|기혼자?(?![는의:)])|혼인 ?신고")
SINGLE = re.compile(r"미혼(?![모부]| ?한부모|[인일자의]{1,2} ?경우|자?[는:)]| ?자녀)")
FOR_SINGLES = re.compile("미혼|1인 ?가구|만남|인연|결혼")
NOT_ONLY_SINGLE = re.compile("부부|기혼|배우자|한부모|혼인 ?신고 ?[한후]")
ABOUT_MARRYING = re.compile("부부|결혼|혼인")
COUPLES = re.compile("부부|혼인|기혼|배우자")
NOT_ONLY_MARRIED = re.compile(
    r"예비|(?:결혼|혼인|신고)[을를 ]{0,2}(?:예정|앞둔|준비)|사실혼|사실상|미혼|한부모|임산부|다자녀"
    r"|부부 등|출산 ?가[구정]|청년 ?(?:및|·|,|또는|과)|(?:및|·|,|또는) ?청년"
)


def marital_conditions(prose: Prose) -> Iterator[Condition]:
    field, text = prose.record.stated.marital, prose.about_who
    married, single = requirement(prose, MARRIED), requirement(prose, SINGLE)
    if field == Marital.MARRIED or (married and ABOUT_MARRYING.search(prose.name.text)):
        firm = COUPLES.search(text) and not NOT_ONLY_MARRIED.search(text)
        yield choice(ProfileKey.MARITAL, [Marital.MARRIED], [Marital.SINGLE] if firm else [], married)
    elif field == Marital.SINGLE or single:
        firm = FOR_SINGLES.search(prose.everything) and not NOT_ONLY_SINGLE.search(text)
        fails = [Marital.MARRIED] if firm else []
        yield choice(ProfileKey.MARITAL, [Marital.SINGLE], fails, single, of_a_child=is_for_someones_child(prose))
