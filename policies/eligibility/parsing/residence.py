"""Where an applicant must live."""

import re
from collections.abc import Iterable, Iterator

from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.findings import Outcome
from policies.eligibility.parsing.nonresidents import (
    ANYONE,
    OTHERS_TOO,
    RESIDENT,
    serves_only_residents,
    ties_that_count,
    way_in_for_outsiders,
)
from policies.eligibility.parsing.prose import Line, Prose
from policies.eligibility.parsing.statements import ALL_OF
from policies.eligibility.parsing.work_or_school import SCHOOL, alternative_to_a_home
from policies.eligibility.rules import RegionRule
from policies.regions import Region, agency_region, find_regions, former_parts

RESIDENT_NEXT = re.compile(
    r"(?: [가-힣]{1,4}[읍면동])?(?:에서?| 내에?| 지역)? ?(?:\d+ ?(?:년|개월) ?이상 )?(?:거주|주소|주민|민)"
)
OUTSIDERS = re.compile(
    r"(?<![가-힣])(?:타 ?(?:시·?도|지역|시·?군(?:·?구)?)|관외)(?:에? 거주(?:하는|자)?)? ?(?:만? ?\d|청년)"
    r"|(?<!내)(?<!내·)외 (?:지역 )?거주(?:자| ?청년)"
)
IN_THE_PROVINCE = re.compile("도내|도민")
LOCALS_TOO = re.compile("관내|도내|및|또는|경우|선정 시")
OR_ELSE = re.compile("또는|거나")
VISITING = re.compile(r"살아보기|한 ?달 ?살|여행|워케이션|축제|페스[티타]|공모전|대회")
LOCALS = re.compile(r"[관도]내(?! ?(?:채용|일자리|기업|산업))|지역 ?청년|(?<!일반)[시도군구]민|주민 ?등록")


def region_conditions(prose: Prose) -> Iterator[Condition]:
    stated = prose.record.stated
    behind, agency = agency_region(stated.local_agency), agency_region(prose.record.agency)
    if listed := _named_in(stated.region):
        yield _for_residents(prose, listed)
    elif stated.region and (local := behind or agency):
        yield from _local_but_tagged_nationwide(prose, local)
    elif prose.record.body and ANYONE.search(prose.about_who) and not RESIDENT.search(ANYONE.sub("", prose.about_who)):
        return  # a notice says whom it is for, so its agency's place says nothing
    elif agency and former_parts(agency):
        yield _in_merged_province(prose, agency, behind)
    elif agency:
        yield _for_residents(prose, [agency], maybe=_province_named(prose, agency))
    else:
        yield from _named_in_prose(prose)


def _for_residents(prose: Prose, regions: Iterable[Region], *, firm: bool = True, maybe: str = "") -> Condition:
    names = tuple(dict.fromkeys(region.name for region in regions))
    opening = way_in_for_outsiders(prose)
    outside = Outcome.NOT_MET if firm and not opening and serves_only_residents(prose) else Outcome.UNKNOWN
    ties, (province, _, district) = ties_that_count(prose), names[0].partition(" ")
    if outside == Outcome.NOT_MET and district and (opening := alternative_to_a_home(SCHOOL, prose)):
        maybe = province  # pupils come from the next town, but seldom from the next province
    opening = next(iter(ties.values()), opening)
    quote = f"{_list(names)}: {opening}" if opening else _list(names)
    return Condition(CheckKey.REGION, RegionRule(names, outside=outside, maybe=maybe, ties=tuple(ties)), quote)


def _province_named(prose: Prose, district: Region) -> str:
    """A district's clinic may serve all 서울시민."""
    named = (region for line in prose.lines for region in _homes_in(line))
    return next((region.name for region in named if region != district and region.contains(district)), "")


def _in_merged_province(prose: Prose, province: Region, maker: Region | None) -> Condition:
    """A merged province still runs its old provinces' schemes, each for its own residents."""
    named, parts = _named_in(prose.about_who), former_parts(province)
    meant = [part for part in parts if any(map(part.overlaps, named))]
    meant = meant or [part for part in parts if part.name.endswith("도") and IN_THE_PROVINCE.search(prose.about_who)]
    if not meant and maker:
        return _for_residents(prose, [maker], maybe=province.name)
    return _for_residents(prose, meant if len(meant) == 1 else [province])


def _local_but_tagged_nationwide(prose: Prose, agency: Region) -> Iterator[Condition]:
    if ANYONE.search(prose.about_who):
        return
    audience = "\n".join(line.text for line in prose.lines)
    if quote := prose.quote_with(OUTSIDERS):
        only = OUTSIDERS.search(audience) and not LOCALS_TOO.search(audience)
        rule = RegionRule((agency.name,), Outcome.NOT_MET if only else Outcome.UNKNOWN, Outcome.MET)
        yield Condition(CheckKey.REGION, rule, quote)
    elif RESIDENT.search(audience) or not VISITING.search(prose.name.text):
        lines = prose.lines or (*prose.summary, *prose.lead)
        firm = any(LOCALS.search(line.text) or _homes_in(line) for line in lines)
        yield _for_residents(prose, [agency], firm=bool(firm))


def _named_in_prose(prose: Prose) -> Iterator[Condition]:
    """A national body's scheme for one place, such as the neighbours of a power station."""
    if line := next((line for line in prose.lines[:2] if _homes_in(line)), None):
        names = tuple(dict.fromkeys(region.name for other in prose.lines for region in _named_in(other.text)))
        leads = len(prose.blocks[0]) == 1 or line.text.endswith(("중", "로서")) or ALL_OF.search(prose.about_who)
        firm = leads and not OR_ELSE.search(line.text) and not OTHERS_TOO.search(prose.about_who)
        rule = RegionRule(names, outside=Outcome.NOT_MET if firm else Outcome.UNKNOWN)
        yield Condition(CheckKey.REGION, rule, line.quote())


def _homes_in(line: Line) -> list[Region]:
    """The places whose residents a line speaks of."""
    mentions = find_regions(line.text) if RESIDENT.search(line.text) else []
    return [region for found in mentions if RESIDENT_NEXT.match(line.text, found.end) for region in found.candidates]


def _named_in(text: str) -> list[Region]:
    """In "서울 중구, 강서구" the first place settles which 강서구 is meant."""
    regions: list[Region] = []
    for mention in find_regions(text):
        province = regions[-1].name.split()[0] if regions else None
        nearby = [region for region in mention.candidates if region.name.split()[0] == province]
        regions += nearby or mention.candidates
    return regions


def _list(names: tuple[str, ...]) -> str:
    return Line(", ".join(names)).quote()
