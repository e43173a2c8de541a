"""Schemes for women or for men."""

import re
from collections.abc import Iterator

from accounts.person import Gender, ProfileKey
from policies.eligibility.choices import choice
from policies.eligibility.conditions import Condition
from policies.eligibility.prose import Prose
from policies.eligibility.statements import requirement

WOMEN = re.compile(r"여성(?!가족|회관|센터|인력|새로|기업|문화| ?(?:의 경우|연령|은|만 ?\d))|여학생|여자")
WOMEN_OF_A_KIND = re.compile(r"[^,·]*여성 ?(?:농|어업|장애인|청소년)[^,·]*$")
MOTHERS = re.compile(r"임산부|임신부|산모")
MEN = re.compile(r"남성|아빠|남학생|남자")
SPOUSES = re.compile("배우자|남편|부부")
FAMILIES = re.compile(
    r"남녀|부 ?(?:또는|나|·|,) ?모|부모|보호자|미혼모?·?부|(?:출산|다자녀) ?가[정구]|영유아|자녀|가족"
)
SIDES = ((Gender.FEMALE, WOMEN, Gender.MALE, MEN), (Gender.MALE, MEN, Gender.FEMALE, WOMEN))


def gender_conditions(prose: Prose) -> Iterator[Condition]:
    field, text = prose.record.stated.gender, prose.about_who
    for gender, words, other, others_words in SIDES:
        said, named = requirement(prose, words), words.search(prose.name.text)
        if field == gender == Gender.FEMALE:
            said = said or requirement(prose, MOTHERS)
        if field == gender or (named and (said or WOMEN_OF_A_KIND.match(prose.name.text))):
            shared = others_words.search(text) or SPOUSES.search(text) or (FAMILIES.search(text) and not named)
            yield choice(ProfileKey.GENDER, [gender], [other] if (said or named) and not shared else [], said)
