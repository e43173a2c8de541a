"""Which region an agency serves, going by its name."""

import re
from functools import lru_cache

from policies.regions.atlas import Region, atlas, gazetteer
from policies.regions.mentions import leading_regions

LEGAL_FORM = re.compile(r"\((?:재|주|사)\)|㈜|재단법인|사단법인|농업회사법인|사회복지법인|주식회사")
PROVINCIAL_HOSPITAL = re.compile(r"(?<=[도시])..{1,2}의료원$")
# Ministries and departments whose names only happen to start like a place: 고령사회정책과, 예산담당관.
DEPARTMENT = re.compile(r"\S+(?:과|국|실|팀|담당관|정책관)")


@lru_cache(maxsize=4096)
def agency_region(agency: str) -> Region | None:
    """None for a national body, and for a name that leaves the place open."""
    name = LEGAL_FORM.sub("", agency).strip()
    if name in gazetteer()["agencies"]:
        return atlas().get(gazetteer()["agencies"][name])
    if DEPARTMENT.fullmatch(name):
        return None
    candidates = leading_regions(PROVINCIAL_HOSPITAL.sub("", name))
    return candidates[0] if len(candidates) == 1 else None
