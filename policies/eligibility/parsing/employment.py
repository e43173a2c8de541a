"""Schemes for people in work, or out of it."""

import re
from collections.abc import Iterator

from accounts.person import Employment, ProfileKey
from policies.eligibility.conditions import Condition
from policies.eligibility.parsing.choices import choice
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.parsing.statements import requirement

JOBLESS = re.compile(r"미취업|실업 ?상태|실업자|(?<![사공노])무직")
ABOUT_FINDING_WORK = re.compile(rf"{JOBLESS.pattern}|구직|취준|면접|공공 ?근로")
MAY_WORK_A_LITTLE = re.compile(
    r"\d\d ?시간 ?(?:미만|이하)|단기 ?근로|단시간|일용|이직"
    r"|(?:재직|보험 ?가입)자[도 ]{0,2}(?:참여|신청)? ?(?:가능|포함)"
    r"|(?:취업|재직|근로) ?여부 ?(?:무관|관계)"
)
# Students may have a job too, and wage subsidies are paid once someone has one.
NOT_ONLY_JOBLESS = re.compile("재학|휴학|대학생|장려금|인건비|전직 ?희망|임·?직원")
OWNERS_TOO = re.compile("창업자|소상공인|자영업")
WORKING = re.compile(
    r"재직(?: ?중|자|하| ?청년)|근로 ?(?:청년|중)|청년 ?(?:근로|노동)자|일하는 청년|근속|기업 취업자|근무 ?중인"
)
ABOUT_WORKERS = re.compile(rf"{WORKING.pattern}|근로|재직|직장|노동자|사업자|소상공인")
MAY_NOT_WORK = re.compile(
    rf"{JOBLESS.pattern}|구직|취업 ?준비|취준|면접|(?<!준공 )예정|예비|실직|퇴직|퇴사|재학(?! 중 )|학생|인턴"
    r"|채용(?!\S{0,5}되어|된|일)"
)
AT_A_FIRM = re.compile("재직|기업|직장")
OWN_BUSINESS = re.compile(r"사업자(?! ?등록증)|소상공인|자영업|창업|사업 ?소득")


def employment_conditions(prose: Prose) -> Iterator[Condition]:
    jobless, working = requirement(prose, JOBLESS), requirement(prose, WORKING)
    said = None if jobless and working else jobless or working
    meets = prose.record.stated.employment
    if said and not meets:
        meets = (Employment.UNEMPLOYED if jobless else Employment.EMPLOYED,)
    if Employment.UNEMPLOYED in meets:
        # A box ticked for employees keeps them from a "no", but the text has the last word on "likely".
        sure = [one for one in meets if not (said and jobless and one == Employment.EMPLOYED)]
        yield choice(ProfileKey.EMPLOYMENT, sure, _refused_for_working(prose, meets), said)
    elif meets:
        yield choice(ProfileKey.EMPLOYMENT, meets, _refused_for_not_working(prose, meets), said)


def _refused_for_working(prose: Prose, meets: tuple[Employment, ...]) -> Iterator[Employment]:
    text = prose.about_who
    exception = NOT_ONLY_JOBLESS.search(text) or WORKING.search(text) or MAY_WORK_A_LITTLE.search(prose.everything)
    if Employment.EMPLOYED not in meets and ABOUT_FINDING_WORK.search(prose.everything) and not exception:
        yield Employment.EMPLOYED
        if Employment.FOUNDER not in meets and not OWNERS_TOO.search(text):
            yield Employment.SELF_EMPLOYED


def _refused_for_not_working(prose: Prose, meets: tuple[Employment, ...]) -> Iterator[Employment]:
    text = prose.hints
    if Employment.FOUNDER not in meets and ABOUT_WORKERS.search(text) and not MAY_NOT_WORK.search(text):
        yield Employment.UNEMPLOYED
        employees_only = prose.record.stated.employment == (Employment.EMPLOYED,) and AT_A_FIRM.search(text)
        if employees_only and not OWN_BUSINESS.search(prose.everything):
            yield Employment.SELF_EMPLOYED
