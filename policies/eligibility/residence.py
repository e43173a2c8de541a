"""Where an applicant must live."""

import re
from collections.abc import Iterable, Iterator

from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.findings import Outcome
from policies.eligibility.prose import Line, Prose
from policies.eligibility.rules import RegionRule
from policies.eligibility.statements import ALL_OF
from policies.regions import Region, agency_region, find_regions, former_parts

RESIDENT = re.compile(r"거주|주소|주민|[시도군구]민|관내|도내|군내|지역 ?(?:내 ?)?청년")
RESIDENT_NEXT = re.compile(
    r"(?: [가-힣]{1,4}[읍면동])?(?:에서?| 내에?| 지역)? ?(?:\d+ ?(?:년|개월) ?이상 )?(?:거주|주소|주민|민)"
)
MOVING_IN = (
    r"(?:전입|거주|이주|이전)[을를이 ]{0,2}"
    r"(?:할 (?:예정|계획|수 있는)|하고자|하려|예정|희망|가능|필[수요]|조건|계획)|(?<!영농)정착[을 ]{0,2}희망"
    r"|이내[에 ][가-힣 ]{0,10}(?:전입|주소 ?이전)(?!한|자|세대)"
)
ALSO = r"(?:또는|거나|혹은|및|,|·|/)(?:(?!국내|국외|전국|타 ?시|수도권|거주|주소)[^\n,]){0,16}"
COMMUTING = (
    rf"{ALSO}(?:소재[^\n,]{{0,10}}(?:대학|학교|직장|기업|사업장|회사|재학|재직)(?![^\n]{{0,40}}면접)"
    r"|(?<![가-힣])활동(?:하는| ?중| ?청년)|생활권|직장[을이] "
    r"|(?:관내|도내) ?(?:대학|학교|직장|기업|사업장)[^\n,]{0,8}(?:재학|재직|근무|다니|생))"
    r"|(?:재학|재직|근무|활동|사업장)[^\n,]{0,6}(?:또는|거나)[^\n,]{0,14}(?:거주|주소|주민)"
    r"|거주 ?(?:[·/]|또는) ?(?:재학|재직|근무|생활)"
    r"|[시도군구]민(?: 또는|,) [^\n,]{0,8}(?:기업|사업[체장]|직장|학교|대학)"
    r"|소재 ?(?:재직 )?직장인|또는 관외 (?:주소|거주)|출향|향우|등록 ?기준지가|거주 ?경험|[남북도시군] 출신"
)
FAMILY_LIVES_THERE = (
    r"본인 ?(?:또는|이나|혹은) ?(?:부모|보호자|직계)|(?:부모|보호자|직계존속)[가-힣]? ?(?:또는|이나|혹은) ?본인"
)
ANYONE = (
    r"(?:관|도|시|군)내 ?[·,/]? ?외(?! ?(?:기업|소재))|전국(?:의|에서)? ?(?:\d|만 |청년|대학|누구|공모|모든|우수|예비)"
    r"|전 ?국민 ?(?:대상|누구)|대한민국(?:에 거주| 국민 누구)"
    r"|(?:거주지?|지역|주소지?)[와과에 ]{0,2}(?:무관|제한 ?없|관계 ?없|상관 ?없)|관광객|여행객|방문객"
)
OPEN_TO_ANYONE = re.compile(ANYONE)
OPEN_TO_OTHERS = re.compile(f"{MOVING_IN}|{COMMUTING}|{FAMILY_LIVES_THERE}|{ANYONE}")
OUTSIDERS = re.compile(
    r"(?<![가-힣])(?:타 ?(?:시·?도|지역|시·?군(?:·?구)?)|관외)(?:에? 거주(?:하는|자)?)? ?(?:만? ?\d|청년)"
    r"|(?<!내)(?<!내·)외 (?:지역 )?거주(?:자| ?청년)"
)
VISITING = re.compile(r"살아보기|한 ?달 ?살|여행|워케이션|축제|페스티벌|공모전|대회")
# Car parks, pools and hospitals serve whoever comes, whichever town owns them.
FACILITY = re.compile(r"공단|공사|의료원|문화재단|회관|센터")
SCHOOL_OR_WORKPLACE = re.compile(
    r"(?:소재|관내|도내|지역)[^\n,]{0,6}(?:대학|기업|직장)[^\n]{0,14}(?:재학|재직|근무|근로자|생)"
)
LOCAL_STUDENTS = re.compile(r"(?:[^:]{2,10}: ?)?(?:공고일 기준 )?[가-힣]{2,8} 소재 ?대학[^\n]{0,8}재학")
OUTSIDERS_MAY = re.compile(r"타 ?지역[^\n]{0,50}(?<!불)가능")
LOCALS = re.compile(r"관내|도내|지역 ?청년|[시도군구]민|주민 ?등록")
HOME = re.compile(r"거주|주소|주민 ?등록|[시도군구]민")


def region_conditions(prose: Prose) -> Iterator[Condition]:
    stated = prose.record.stated
    behind, agency = agency_region(stated.local_agency), agency_region(prose.record.agency)
    if listed := _named_in(stated.region):
        yield _for_residents(prose, listed)
    elif stated.region and (local := behind or agency):
        yield from _local_but_tagged_nationwide(prose, local)
    elif agency and former_parts(agency):
        yield _in_merged_province(prose, agency, behind)
    elif agency:
        yield _for_residents(prose, [agency], firm=_serves_only_residents(prose), maybe=_province_named(prose, agency))
    else:
        yield from _named_in_prose(prose)


def _for_residents(prose: Prose, regions: Iterable[Region], *, firm: bool = True, maybe: str = "") -> Condition:
    names = tuple(dict.fromkeys(region.name for region in regions))
    opening = _line_with(prose, OPEN_TO_OTHERS) or _route_for_outsiders(prose)
    commuters = SCHOOL_OR_WORKPLACE.search(prose.about_who) and not HOME.search(prose.everything)
    outside = Outcome.NOT_MET if firm and not opening and not commuters else Outcome.UNKNOWN
    quote = f"{_list(names)}: {opening}" if opening else _list(names)
    return Condition(CheckKey.REGION, RegionRule(names, outside=outside, maybe=maybe), quote)


def _route_for_outsiders(prose: Prose) -> str:
    """A line of its own that admits local students or workers, or makes an exception for them."""
    all_needed = ALL_OF.search(prose.about_who) or re.search("장학|전입|통장|카드", prose.name.text)
    routes = [] if all_needed else [line for line in prose.lines[1:] if LOCAL_STUDENTS.match(line.text)]
    routes += [line for line in (*prose.lines, *prose.barred) if OUTSIDERS_MAY.search(line.text)]
    return routes[0].quote() if routes else ""


def _serves_only_residents(prose: Prose) -> bool:
    """A local government does, unless it says "anyone". A facility does only if it says so."""
    if RESIDENT.search(prose.everything):
        return True
    return not FACILITY.search(prose.record.agency) and not re.search("누구나|누구든", prose.about_who)


def _province_named(prose: Prose, district: Region) -> str:
    """A district's clinic may serve all 서울시민."""
    named = (region for line in prose.lines for region in _homes_in(line))
    return next((region.name for region in named if region != district and region.contains(district)), "")


def _in_merged_province(prose: Prose, province: Region, maker: Region | None) -> Condition:
    """A merged province still runs its old provinces' schemes, each for its own residents."""
    named, parts = _named_in(prose.about_who), former_parts(province)
    meant = [part for part in parts if any(map(part.overlaps, named))]
    meant = meant or [part for part in parts if part.name.endswith("도") and re.search("도내|도민", prose.about_who)]
    firm = _serves_only_residents(prose)
    if not meant and maker:
        return _for_residents(prose, [maker], firm=firm, maybe=province.name)
    return _for_residents(prose, meant if len(meant) == 1 else [province], firm=firm)


def _local_but_tagged_nationwide(prose: Prose, agency: Region) -> Iterator[Condition]:
    if OPEN_TO_ANYONE.search(prose.about_who):
        return
    audience = "\n".join(line.text for line in prose.lines)
    if quote := _line_with(prose, OUTSIDERS):
        only = OUTSIDERS.search(audience) and not re.search("관내|도내|및|또는", audience)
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
        firm = leads and not re.search("또는|거나", line.text) and not OPEN_TO_OTHERS.search(prose.about_who)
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


def _line_with(prose: Prose, pattern: re.Pattern[str]) -> str:
    matches = ((line, pattern.search(line.text)) for line in (*prose.lines, *prose.summary, *prose.lead))
    return next((line.quote(match.start()) for line, match in matches if match), "")


def _list(names: tuple[str, ...]) -> str:
    return Line(", ".join(names)).quote()
