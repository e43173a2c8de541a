"""Who is barred."""

import re
from collections.abc import Iterator

from policies.eligibility.audiences import audiences_in
from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.findings import Outcome
from policies.eligibility.parsing.prose import ASIDE, BARRING_HEADING, Prose
from policies.eligibility.parsing.statements import requirement
from policies.eligibility.rules import ExclusionRule

SELF_EMPLOYED, RECIPIENT = "employment=self_employed", "groups=basic_livelihood"
# An item must be the bare word: "연 매출 4억 원 이상의 자영업자" bars only some of the self-employed.
BARRED = {
    SELF_EMPLOYED: (
        r"자영업자|(?:개인 ?)?사업자"
        r"|사업자 ?등록(?:증)?[이을]? ?(?:자|한 자|된 자|(?:사실이 )?있는 자|되어 ?있는 자|소지자|보유자)"
        r"|.*사업자 ?등록을 하고 .*"
    ),
    "employment=employed": r"재직자|직장인|기? ?취업자|재직 ?중인 자|고용 ?보험 ?가입자|.*상근 ?직원으로 채용.*",
    "education=college_student": (
        r"대학생|대학\(원\)생|(?:(?:(?:고등(?:학교)?·)?대학교?|학교) ?)?재학생|.*대학.*재학 ?중(?:인 ?자)?"
    ),
    "education=high_school_student": r"고등학생|고교생|재학생",
    "education=graduate_school": r"대학원생",
    "housing=owner": r"주택 ?(?:소유|보유)자|유주택자|주택을 소유한 자",
    "marital=married": r"기혼자",
    RECIPIENT: r"(?:(?:국민)?기초 ?(?:생활)? ?(?:보장(?:제도?)?)? ?)?수급(?:권)?자",
    "groups=near_poor": r"차상위 ?(?:계층)?",
}
BARE = {sign: re.compile(rf"(?:{words})(?:[은는]|과 휴학생| 등(?: .*)?)?") for sign, words in BARRED.items()}
# Recipients of one benefit only, which a profile does not tell apart.
KIND = "생계|의료|주거|교육"
SOME_RECIPIENTS = re.compile(rf"(?:{KIND}) ?(?:급여[^\n]{{0,12}}(?:수급|대상|받|가구)|수급자)|수급자 ?\((?:{KIND})")
BENEFIT = re.compile(rf"({KIND})(?=(?:(?:[ ,·]|또는|및)+(?:{KIND}))* ?(?:급여|수급|\)))")
# "의료급여 수급자가 아닌". The benefit is the one just before the denial.
NOT_A_RECIPIENT = re.compile(
    rf"(?:(?:{KIND})(?:[ ,·]|또는|및|급여)*)+(?:법[^,]{{0,16}}?)? ?(?:수급권?자?)?"
    r"(?:가 ?아닌|[을를] (?:제외한|받지 않는))"
)
AS_WELL = re.compile(r"[가-힣]도 |수급권?자(?:,| 및| 또는) ")
IN_PART = re.compile("차액|차감|중복|[12] ?종|시설|조건부|수급자 중 (?!생계|의료|주거|교육)|[은는] ?지원(?! ?[대제불])")
JOBSEEKERS_ALLOWANCE = re.compile(r"(?:실업|구직) ?급여[를 ]{0,2}(?:수급(?:자| ?중)|받(?:고 있|는))")
OR_GRADUATE = re.compile("(?:(?<=대학)|(?<=대학교)) ?(?:,|또는|혹은|및) ?대학원")
ITEM_BREAK = re.compile(r"[,▲/①-⑳]| 및 | 또는 ")
PADDING = re.compile(
    r"^단 |(?:공고|신청)일 ?(?:기준|현재)|(?:지원|신청|참여)? ?(?:대상)?(?:에서)? ?(?:제외|불가)\S{0,3}\.?$"
)
EXCEPTION = re.compile(r"가능|(?<![가-힣])단[, ]|다만|예외|\([^)]*제외")
ONLY_SOME = re.compile(r"시간|중복|생계(?![^)]*교육)|수급 ?자격|판단하|주소만|\d년 이내 (?:법인|개인)|근로자$")
NO_BUSINESS = re.compile(
    r"사업자 ?(?:등록(?:\([^)]{0,10}\))?(?: ?사실)?[이을]? ?(?:없는|(?:되어 ?있지|하지) ?않은)|미등록)"
)
YOUNG_BUSINESSES_TOO = re.compile(r"기 ?창업|초기 ?창업|업력|창업[^\n]{0,8}\d ?년|[휴폐]업")


def exclusion_conditions(prose: Prose) -> Iterator[Condition]:
    seen: set[str] = set()
    if (said := requirement(prose, NO_BUSINESS)) and not YOUNG_BUSINESSES_TOO.search(prose.about_who):
        seen.add(SELF_EMPLOYED)
        yield Condition(CheckKey.EXCLUSION, ExclusionRule((SELF_EMPLOYED,)), said.quote)
    said = requirement(prose, NOT_A_RECIPIENT, [prose.main_lines[:1]])
    if said and not AS_WELL.search(said.line.text):
        named = tuple(f"{kind}급여" for kind in dict.fromkeys(re.findall(KIND, said.match[0])))
        yield Condition(CheckKey.EXCLUSION, ExclusionRule((), benefits=named), said.quote)
    for line in prose.barred:
        text = BARRING_HEADING.sub("", line.text, count=1) if BARRING_HEADING.match(line.text) else line.text
        items = [
            PADDING.sub("", item.strip()).strip() for item in ITEM_BREAK.split(OR_GRADUATE.sub("", ASIDE.sub("", text)))
        ]
        signs = [sign for sign, word in BARE.items() if sign not in seen and any(map(word.fullmatch, items))]
        firm = bool(signs) and not EXCEPTION.search(text, 3) and not ONLY_SOME.search(text)
        if not signs and RECIPIENT not in seen and SOME_RECIPIENTS.search(text) and not _is_for_recipients(prose):
            seen.add(RECIPIENT)
            rule = ExclusionRule((RECIPIENT,), Outcome.UNKNOWN, _benefits_barred(prose, text))
            yield Condition(CheckKey.EXCLUSION, rule, line.quote(_position(RECIPIENT, line.text)))
        for sign in signs:
            certain = firm and not ("학년" in text and "education" in sign) and not _also_admitted(prose, sign)
            rule = ExclusionRule((sign,), Outcome.NOT_MET if certain else Outcome.UNKNOWN)
            yield Condition(CheckKey.EXCLUSION, rule, line.quote(_position(sign, line.text)))
        seen.update(signs)
        if JOBSEEKERS_ALLOWANCE.search(text) and not (EXCEPTION.search(text, 3) or IN_PART.search(text)):
            yield Condition(CheckKey.EXCLUSION, ExclusionRule((), benefits=("구직급여", "실업급여")), line.quote())


def _benefits_barred(prose: Prose, text: str) -> tuple[str, ...]:
    if EXCEPTION.search(text, 3) or IN_PART.search(text):
        return ()
    return tuple(
        f"{kind}급여"
        for kind in dict.fromkeys(BENEFIT.findall(text))
        if not re.search(f"{kind} ?급여", prose.about_who)
    )


def _also_admitted(prose: Prose, sign: str) -> bool:
    """Barred from one part of a scheme and named in another, or in an exclusion field filled with the audience."""
    return bool(re.search(BARRED[sign], prose.about_who))


def _is_for_recipients(prose: Prose) -> bool:
    return any("basic_livelihood" in audiences_in(line.text) for line in (prose.name, *prose.main_lines[:1]))


def _position(sign: str, text: str) -> int:
    return match.start() if (match := re.search(BARRED[sign], text)) else 0
