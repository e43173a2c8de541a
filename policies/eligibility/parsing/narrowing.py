"""The classifier knows broad kinds of people. A record may mean only some of a kind, or those next to it too."""

import re
from collections.abc import Callable
from itertools import chain, product
from operator import attrgetter

from policies.eligibility.kinds import kinds_in
from policies.eligibility.parsing.age_ranges import any_age_in
from policies.eligibility.parsing.classifier import Way
from policies.eligibility.parsing.employment import JOBLESS
from policies.eligibility.parsing.prose import ASIDE, Prose
from policies.eligibility.parsing.required_audiences import is_for_the_poorest
from policies.eligibility.parsing.statements import requirement
from policies.eligibility.parsing.unread import LAW

# As opposed to being a 수급자 or 차상위 already. Some schemes are for those who are not.
BY_MEANS = re.compile("저소득|취약|소외|중위|[%％]|곤란|어려|아닌|받지|제외한")
SEVERELY = re.compile(r"(?:장애의? ?정도가 ?심한|중증|심한) ?(?:등록 ?)?[가-힣]{0,3} ?장애(?:인|아동?)")
A_LAW = re.compile(rf"{LAW.pattern}|장애인 ?(?:복지법|연금법|활동 ?지원)")
NOT_ONLY_SEVERE = re.compile(r"경증|심하지|[4-6] ?급|일반 ?장애|무관|그 ?밖")
TRYING = re.compile("[난불]임|정관|신혼")
PLANNING = re.compile(
    r"가임|임신[을 ]{0,2}(?:준비|계획|희망|원하|사전|전)|예비 ?(?:부[모부]|엄마|맘)|[난정]자|[유사]산"
)
EXPECTING = re.compile(r"(?<![난불])임신?부|임신 중|태아|\d ?주")
BORN = re.compile("출[산생]|분만|신생|산[모후]|수유|[영육]아|아[기이]|자녀")
# A grant for a birth may be paid, or claimed, until the child is at school.
FOR_YEARS = re.compile(
    r"분할|매년|(?<!출)생일|[3-9] ?년(?:간| ?이내)|이후 ?출[산생]|(?:3[6-9]|[4-9]\d) ?(?:회|개월)|\b[0-2] ?~ ?[3-7] ?세"
)
TO_BE_WED = re.compile("예비|예정|앞[둔두]|예식|결혼식|웨딩|미혼|혼 ?전|혼인?할")
TO_START = re.compile("예비|예정|희망(?!하는 기업)|준비|도전|귀[농어촌]|[청후][년계] ?[농어]|[농어]업")
STARTED = re.compile(r"창업 ?(?:후|한 ?지)? ?\d ?년|창업 ?기업|업력|소상공인|청년 ?사업자|매출|운영 ?중")
ONE_PARENT = re.compile("한 ?부모|[모부]자 ?가|미혼|소년")
ON_A_PAYROLL = re.compile("근로자|재직|정규직|육아 ?휴직")
ON_THEIR_OWN = re.compile(
    "사업자|소상공|자영|창업|농어?[업민]|어업|플랫폼|노무|특수 ?[고형]|대표|경영|사업주|사업 ?소득|퇴직|체불|산재"
)
HIRED_SINCE = re.compile("근속|재직|장려금|인건비|성공|이직|전직|채용한")
GRADUATED = re.compile(r"(?<!고등학교 )(?<!고교 )졸업(?:[생자한]| ?후)")
AND_BELOW, AND_ABOVE = (
    re.compile("학[년생교] ?(?:이하|까지)|특수 ?학교"),
    re.compile(r"학[년생교] ?(?:이상|부터)|특수|대학|\(고\)"),
)
FOR_COLLEGE, PUPILS_TOO = (
    re.compile("대학생|대학교? ?신입|수능"),
    re.compile("초[등·,]|중[학·,]|청소년|아동|학생(?:까지| 및|,)"),
)
OLD = 65
SCHOOLS = {
    "infant": re.compile("유치원|유[·,/] ?초"),
    "elementary": re.compile(r"초(?:등|\W{0,2}[중고]|[1-6])|어린이(?!집)"),
    "middle_school": re.compile(r"중(?:학|등|[^\w ] ?고|고[등생교]|[1-3](?![\d명인개]))|초\W{0,2}중"),
    "high_school": re.compile(r"고(?:등|교|[1-3](?!\d))|중(?:[^\w ] ?)?고|중등|(?:특성화|마이스터|직업계)고"),
}
A_SCHOOL = re.compile("|".join(["대학", *(words.pattern for words in SCHOOLS.values())]))


def narrowed(prose: Prose, ways: frozenset[Way]) -> frozenset[Way]:
    return _in_place_of(ways, lambda kind: (kind in NARROWERS and NARROWERS[kind](prose)) or (kind,))


def widened(prose: Prose, ways: frozenset[Way]) -> frozenset[Way]:
    """Enough to turn nobody away, but no reason to tell them "likely"."""

    def with_neighbours(kind: str) -> tuple[str, ...]:
        return kind, *(other for other, part, words in NEIGHBOURS.get(kind, ()) if words.search(part(prose)))

    return _in_place_of(ways, with_neighbours)


def _in_place_of(ways: frozenset[Way], meaning: Callable[[str], tuple[str, ...]]) -> frozenset[Way]:
    meant = {kind: meaning(kind) for kind in set(chain(*ways))}
    return frozenset(frozenset(chosen) for way in ways for chosen in product(*(meant[kind] for kind in way)))


def _who(prose: Prose) -> str:
    return "\n".join(line.text for line in (prose.name, *(prose.lines or prose.summary)))


def _by_standing(prose: Prose) -> tuple[str, ...]:
    who = " ".join(line.text for line in prose.lines)
    if "recipient" not in kinds_in(who) or BY_MEANS.search(who):
        return ()
    return ("poorest",) if is_for_the_poorest(prose) and "차상위" not in who else ("recipient",)


def _by_degree(prose: Prose) -> tuple[str, ...]:
    who = A_LAW.sub("", ASIDE.sub("", "\n".join(line.text for line in prose.main_lines or (prose.name,))))
    is_said_of_all = SEVERELY.search(who) and "disabled" not in kinds_in(SEVERELY.sub("", who))
    return ("severely_disabled",) if is_said_of_all and not NOT_ONLY_SEVERE.search(prose.about_who) else ()


def _by_stage(prose: Prose) -> tuple[str, ...]:
    who = _who(prose)
    return ("pregnant",) if EXPECTING.search(who) and not BORN.search(who) else ()


def _by_years(prose: Prose) -> tuple[str, ...]:
    is_by_age = any_age_in(prose.everything)[0] >= OLD - 1 and "노인성" not in prose.about_who
    return ("over_65",) if is_by_age else ()


def _by_founding(prose: Prose) -> tuple[str, ...]:
    return ("business",) if STARTED.search(prose.hints) and not TO_START.search(prose.hints) else ()


def _by_kin(prose: Prose) -> tuple[str, ...]:
    return ("grandparent",) if "조손" in prose.name.text and not ONE_PARENT.search(prose.about_who) else ()


def _by_contract(prose: Prose) -> tuple[str, ...]:
    return ("employee",) if ON_A_PAYROLL.search(prose.hints) and not ON_THEIR_OWN.search(prose.hints) else ()


def _by_work(prose: Prose) -> tuple[str, ...]:
    return ("jobless",) if requirement(prose, JOBLESS) and not HIRED_SINCE.search(prose.about_who) else ()


def _by_school(prose: Prose) -> tuple[str, ...]:
    """From the lowest that the record names to the highest, unless a line speaks of pupils of any."""
    named = [place for place, words in enumerate(SCHOOLS.values()) if words.search(prose.hints)]
    if not named and FOR_COLLEGE.search(prose.hints) and not PUPILS_TOO.search(prose.everything):
        return ("high_school",)  # who are about to go
    bare = (line.text for line in prose.main_lines or (prose.name,) if not A_SCHOOL.search(line.text))
    if not named or any("student" in kinds_in(text) for text in bare):
        return ()
    first = None if AND_BELOW.search(prose.hints) else named[0]
    last = None if AND_ABOVE.search(prose.hints) else named[-1] + 1
    return tuple(SCHOOLS)[first:last]


# Each gives the kinds that stand in place of the broad one, or none to leave it.
NARROWERS: dict[str, Callable[[Prose], tuple[str, ...]]] = {
    "low_income": _by_standing,
    "disabled": _by_degree,
    "baby": _by_stage,
    "senior": _by_years,
    "founder": _by_founding,
    "single_parent": _by_kin,
    "worker": _by_contract,
    "job_seeker": _by_work,
    "pupil": _by_school,
}
# Those next to a kind who may get its schemes too, with the part of a record, and the words there, that say so.
NAME, HINTS, ANYWHERE = attrgetter("name.text"), attrgetter("hints"), attrgetter("everything")
NEIGHBOURS = {
    "baby": (
        ("would_be_parent", _who, PLANNING),
        ("young_couple", HINTS, TRYING),
        ("child", NAME, re.compile("양육")),
        ("infant", ANYWHERE, FOR_YEARS),
    ),
    "newlywed": (("engaged", ANYWHERE, TO_BE_WED),),
    "high_school": (("pupil", HINTS, re.compile(f"유치원|초등|중학생|{AND_BELOW.pattern}")),),
    "college": (("graduate", HINTS, GRADUATED), ("graduate", NAME, re.compile("대출 ?이자"))),
    "tenant": (("homeowner", HINTS, re.compile("(?:주택|관내) ?(?:구입|매입)(?! ?임대)|1 ?주택")),),
}
