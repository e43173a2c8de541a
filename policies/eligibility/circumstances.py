"""Gender, marriage, work, education and housing.

Sources tick these fields carelessly, so a field alone can confirm a person but rules nobody out: that takes the text's
agreement, and no sign of an exception in it.
"""

import re
from collections.abc import Iterable, Iterator

from accounts.person import Education, Employment, Gender, Housing, Marital, ProfileKey
from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.prose import Prose
from policies.eligibility.rules import ChoiceRule
from policies.eligibility.statements import requirement, statements

WOMEN = re.compile(r"여성(?!가족|회관|센터|인력|새로|기업|문화| ?(?:의 경우|연령|은|만 ?\d))|여학생|여자")
MOTHERS = re.compile(r"임산부|임신부|산모")
MEN = re.compile(r"남성|아빠|남학생|남자")
EITHER_SEX = re.compile(
    r"남녀|부 ?(?:또는|나|·|,) ?모|부모|부부|배우자|보호자|남편|미혼모?·?부|(?:출산|영유아|다자녀) ?가[정구]|영유아|자녀|가족"
)
MARRIED = re.compile(r"신혼 ?부부|기혼자?(?![는의:)])|혼인 ?신고")
NOT_YET_MARRIED = re.compile(
    r"예비|(?:결혼|혼인|신고)[을를 ]{0,2}(?:예정|앞둔|준비)|사실혼|사실상|미혼|한부모|임산부|청년 ?(?:및|·|,|또는|과)|(?:및|·|,|또는) ?청년"
)
SINGLE = re.compile(r"미혼(?![모부]| ?한부모|[인일자의]{1,2} ?경우|자?[는:)]| ?자녀)")
JOBLESS = re.compile(r"미취업|실업 ?상태|실업자|무직")
JOB_SEEKING = re.compile(rf"{JOBLESS.pattern}|구직|취업 ?준비|취준|면접")
MAY_WORK_A_LITTLE = re.compile(
    r"\d\d ?시간 ?(?:미만|이하)|단기 ?근로|단시간|일용|재직자[도 ]{0,2}(?:가능|포함)|이직|(?:취업|재직|근로) ?여부 ?(?:무관|관계)"
)
WORKING = re.compile(r"재직(?: ?중|자|하| ?청년)|근로 ?(?:청년|중)|청년 ?(?:근로|노동)자|일하는 청년|근속")
MAY_NOT_WORK = re.compile(rf"{JOB_SEEKING.pattern}|예정|예비|실직|퇴직|퇴사|재학|학생|채용|인턴")
OWN_BUSINESS = re.compile(r"사업자|소상공인|자영업|창업|사업 ?소득")
AT_COLLEGE = re.compile(r"대학생|대학(?:교|\(원\))?(?:에| )? ?재학|대학\(원\)생")
NOT_ONLY_COLLEGE = re.compile(r"졸업|청년(?! ?대학)|고등|고교|중·?고|초·?중|청소년|일반|주민|시민|자녀|학부모|창업자|학자금 ?대출")
ENTERING_COLLEGE = re.compile(r"신입|입학|진학|예정")
NO_HOME = re.compile(r"무주택|주택[을를]? ?(?:소유하지|미소유)")
MAY_OWN = re.compile(r"1 ?주택|유주택|일시적|자가 ?가구|소유 ?가능|처분|주택 ?외|(?:구입|구매|매입)[^\n]{0,20}이자")
APART_FROM_PARENTS = re.compile(r"부모님?[와과] ?(?:별도|따로)|독립 ?거주")
FOR_MONTHLY_RENT = re.compile(r"(?<![전·])월세(?! ?(?:자금|대출|보증))")

# How a coded field is quoted, in the sources' own words.
FIELD_WORDS: dict[str, str] = {
    Gender.FEMALE: "여성",
    Gender.MALE: "남성",
    Marital.MARRIED: "기혼",
    Marital.SINGLE: "미혼",
    Employment.EMPLOYED: "재직자",
    Employment.SELF_EMPLOYED: "자영업자",
    Employment.UNEMPLOYED: "미취업자",
    Employment.FREELANCER: "프리랜서",
    Employment.FOUNDER: "(예비)창업자",
    Employment.FARMER: "영농종사자",
    Education.HIGH_SCHOOL_STUDENT: "고교 재학",
    Education.HIGH_SCHOOL_GRADUATE: "고교 졸업",
    Education.COLLEGE_STUDENT: "대학 재학",
    Education.COLLEGE_GRADUATE: "대학 졸업",
    Education.GRADUATE_SCHOOL: "석·박사",
}


def gender_conditions(prose: Prose) -> Iterator[Condition]:
    field, text = prose.record.stated.gender, prose.about_who
    for gender, other, own, others in (
        (Gender.FEMALE, Gender.MALE, WOMEN, MEN),
        (Gender.MALE, Gender.FEMALE, MEN, WOMEN),
    ):
        said, named = requirement(prose, own), own.search(prose.name.text)
        if field == gender == Gender.FEMALE:
            said = said or requirement(prose, MOTHERS)
        if field == gender or (said and named):
            shared = EITHER_SEX.search(text) and not (named and not re.search("배우자|남편|부부", text))
            firm = (said or named) and not shared and not others.search(text)
            yield _choice(ProfileKey.GENDER, [gender], [other] if firm else [], said.quote if said else "")


def marital_conditions(prose: Prose) -> Iterator[Condition]:
    field, text = prose.record.stated.marital, prose.about_who
    married, single = requirement(prose, MARRIED), requirement(prose, SINGLE)
    if field == Marital.MARRIED or (married and re.search("부부|결혼", prose.name.text)):
        firm = re.search("부부|혼인|기혼", text) and not NOT_YET_MARRIED.search(text)
        fails = [Marital.SINGLE] if firm else []
        yield _choice(ProfileKey.MARITAL, [Marital.MARRIED], fails, married.quote if married else "")
    elif field == Marital.SINGLE or single:
        firm_single = SINGLE.search(text) and not re.search("기혼|부부|배우자", text)
        fails = [Marital.MARRIED] if firm_single else []
        yield _choice(ProfileKey.MARITAL, [Marital.SINGLE], fails, single.quote if single else "")


def employment_conditions(prose: Prose) -> Iterator[Condition]:
    codes, text = prose.record.stated.employment, prose.about_who
    jobless, working = requirement(prose, JOBLESS), requirement(prose, WORKING)
    said = None if jobless and working else jobless or working
    meets = codes or ((Employment.UNEMPLOYED if jobless else Employment.EMPLOYED,) if said else ())
    fails = []
    if Employment.UNEMPLOYED in meets and (jobless or JOB_SEEKING.search(prose.everything)):
        students_too = re.search("재학|휴학|대학생", text)
        if not (Employment.EMPLOYED in meets or students_too or MAY_WORK_A_LITTLE.search(prose.everything) or WORKING.search(text)):
            fails = [Employment.EMPLOYED] + (
                [] if re.search("창업자|소상공인|자영업", text) else [Employment.SELF_EMPLOYED]
            )
    elif (working or re.search("근로|재직|직장|노동자|사업자|소상공인", text)) and not MAY_NOT_WORK.search(text):
        fails = [] if Employment.FOUNDER in meets else [Employment.UNEMPLOYED]
        if codes == (Employment.EMPLOYED,) and re.search("재직|기업|직장", text) and not OWN_BUSINESS.search(prose.everything):
            fails.append(Employment.SELF_EMPLOYED)
    if meets:
        yield _choice(ProfileKey.EMPLOYMENT, meets, fails, said.quote if said else "")


def education_conditions(prose: Prose) -> Iterator[Condition]:
    codes, text = prose.record.stated.education, prose.about_who
    said = requirement(prose, AT_COLLEGE)
    college_only = (said or (codes and AT_COLLEGE.search(text))) and not NOT_ONLY_COLLEGE.search(_who(prose))
    meets = codes or ((Education.COLLEGE_STUDENT,) if college_only else ())
    fails = [Education.COLLEGE_GRADUATE] if college_only else []
    if college_only and not ENTERING_COLLEGE.search(text):
        fails += [Education.HIGH_SCHOOL_STUDENT, Education.HIGH_SCHOOL_GRADUATE]
    if meets:
        yield _choice(ProfileKey.EDUCATION, meets, fails, said.quote if said else "")


def housing_conditions(prose: Prose) -> Iterator[Condition]:
    found = statements(prose, NO_HOME, [*prose.blocks, prose.summary, (prose.name,)])
    no_home = next((statement for statement in found if statement.required), None)
    apart = requirement(prose, APART_FROM_PARENTS)
    fails = [Housing.FAMILY] if apart else []
    if no_home and not MAY_OWN.search(prose.about_who):
        fails.append(Housing.OWNER)
    quote = said.quote if (said := apart or no_home) else prose.name.quote()
    if FOR_MONTHLY_RENT.search(prose.name.text) and not re.search("전세|전·?월세|이자", prose.about_who):
        yield _choice(ProfileKey.HOUSING, [Housing.MONTHLY_RENT], [*fails, Housing.OWNER, Housing.JEONSE], quote)
    elif said:
        yield _choice(ProfileKey.HOUSING, [Housing.MONTHLY_RENT, Housing.JEONSE, Housing.DORMITORY], fails, quote)


def _who(prose: Prose) -> str:
    """The audience without residence wording, whose 주민 is no second audience."""
    return re.sub("주민 ?등록", "", "\n".join(line.text for line in prose.lines) or prose.about_who)


def _choice(key: ProfileKey, meets: Iterable[str], fails: Iterable[str], quote: str) -> Condition:
    admitted = tuple(map(str, meets))
    refused = tuple(dict.fromkeys(str(value) for value in fails if value not in admitted))
    quote = quote or ", ".join(FIELD_WORDS[value] for value in admitted)
    return Condition(CheckKey(key.value), ChoiceRule(key, admitted, refused), quote)
