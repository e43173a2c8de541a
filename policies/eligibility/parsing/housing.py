"""Schemes for people who own no home, live apart from their parents, or pay monthly rent."""

import re
from collections.abc import Iterator

from accounts.person import Housing, ProfileKey
from policies.eligibility.conditions import Condition
from policies.eligibility.parsing.choices import choice
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.parsing.statements import requirement, statements

NO_HOME = re.compile(r"무주택|주택[을를]? ?(?:소유하지|미소유)")
APART_FROM_PARENTS = re.compile(r"부모님?[와과] ?(?:별도|따로)|독립 ?거주")
OWN_HOME = re.compile(r"(?<![가-힣])자가(?: ?가구|에 한)")
RENTING = re.compile(r"[전월]세[^\n]{0,40}거주")
ABOUT_RENTING = re.compile("전세|월세|임차|임대|공공 ?주택|특별 ?공급")
FOR_MONTHLY_RENT = re.compile(r"(?<![전·])월세(?! ?(?:자금|대출|보증))")
DEPOSITS_TOO = re.compile("전세|전·?월세|이자")
TENANTS = (Housing.MONTHLY_RENT, Housing.JEONSE, Housing.DORMITORY)


def housing_conditions(prose: Prose) -> Iterator[Condition]:
    found = statements(prose, NO_HOME, [*prose.blocks, prose.summary, (prose.name,)])
    # A scheme about renting asks it of everyone, wherever in the text it says so.
    no_home = next((said for said in found if said.required or ABOUT_RENTING.search(prose.name.text)), None)
    apart = requirement(prose, APART_FROM_PARENTS, [*prose.blocks, prose.summary])
    fails = [Housing.FAMILY] if apart else []
    no_home = no_home or (requirement(prose, RENTING) if "주거비" in prose.name.text else None)
    if no_home:
        fails.append(Housing.OWNER)
    if FOR_MONTHLY_RENT.search(prose.name.text) and not DEPOSITS_TOO.search(prose.about_who):
        fails += [Housing.OWNER, Housing.JEONSE]
        yield choice(ProfileKey.HOUSING, [Housing.MONTHLY_RENT], fails, apart or no_home or prose.name.quote())
    elif (owns := requirement(prose, OWN_HOME)) and not ABOUT_RENTING.search(prose.everything):
        yield choice(ProfileKey.HOUSING, [Housing.OWNER], TENANTS, owns)
    elif apart or no_home:
        yield choice(ProfileKey.HOUSING, TENANTS, fails, apart or no_home)
