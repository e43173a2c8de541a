"""Signs that a local scheme also admits people who live elsewhere."""

import re

from policies.eligibility.prose import Prose
from policies.eligibility.statements import ALL_OF, ANY_OF, requirement

HOME = re.compile(r"거주(?!자 ?우선)|주소|주민 ?등록|[시도군구]민")
RESIDENT = re.compile(rf"{HOME.pattern}|주민|관내|도내|군내|지역 ?(?:내 ?)?청년(?!문화)")

MOVING_IN = (
    r"(?:전입|거주|이주|이전)[을를이 (]{0,2}"
    r"(?:할 (?:예정|계획|수 있는)|하고자|하려|예정|희망|가능|필[수요]|조건(?! 폐지)|계획)|(?<!영농)정착[을 ]{0,2}희망"
    r"|이내[에 ][가-힣 ]{0,10}(?:전입|주소 ?이전)(?!한|자|세대| ?신고를 한)"
    r"|이내[에 ][가-힣 ]{0,12}이전한 경우 신청 ?가능|주거지를 마련[^\n]{0,30}예정"
)
LEAVING_THE_CITY = r"귀[농촌어][을를 ]{0,2}(?:희망|예정)|예비 ?귀[농촌어]"
# Not the dot of "타 시·도", nor the comma of "부산 거주, 부산 소재 중소기업 재직", which asks for both.
OR = r"(?:또는|거나|혹은|및|/|(?<!시)·|,(?![^\n,]{0,12}중소))"
ALSO = rf"{OR}(?:(?!국내|국외|전국|타 ?시|수도권|거주|주소)[^\n,]){{0,16}}"
OR_COMMUTES = (
    rf"{ALSO}(?:소재[^\n,]{{0,10}}(?:대학|학교|직장|기업|사업장|회사|재학|재직)(?![^\n]{{0,40}}면접)"
    r"|(?<![가-힣])활동(?:하는| ?중| ?청년)|직장[을이인,] ?|사업장 소재지"
    r"|(?:관내|도내) ?(?:대학|학교|직장|기업|사업[장자])[^\n,]{0,8}(?:재학|재직|근무|다니|생))"
)
COMMUTES_OR_LIVES_THERE = (
    r"(?:재학|재직|근무|활동|사업장|소재 ?대학)[^\n,]{0,9}(?:또는|거나|혹은)[^\n,]{0,14}(?:거주|주소|주민)"
    r"|거주 ?(?:[·/(]|또는|하거나) ?(?:재학|재직|근무|생활|활동|학교)|학생 및 관내 거주|거주 및 (?:학교|생활)"
    r"|[시도군구]민(?: 또는|,) [^\n,]{0,8}(?:기업|사업[체장자]|직장|학교|대학)"
)
SPENDS_THE_DAY_THERE = (
    r"생활(?:권[자인이(]|권 있| 기반으로)|[시군구도]에서 생활하는 청년|소재 ?(?:재직 )?직장인|재직자도? (?:신청 )?가능"
)
WORKERS_TOO = (
    r"(?:[시도군구주]민|거주자|둔 (?:사람|자))(?: 및|,| 또는) [^\n,]{0,16}(?:직장인|종사자|재직자|직장을 둔)"
    r"|(?:거나|또는)[, ]{1,2}(?:관내 )?직장[이,]"
)
ROOTS = r"출향|향우|등록 ?기준지가|또는 등록 ?기준지|거주 ?경험|(?:[남북도시군]|[관도]내) 출신"
FAMILY_LIVES_THERE = (
    r"(?:본인|학생) ?(?:또는|이나|혹은) ?(?:학?부모|보호자|직계)"
    r"|(?:부모|보호자|직계존속)[가-힣)]? ?(?:또는|이나|혹은) ?(?:본인|학생)"
    r"|거나 (?:부모|보호자|직계존속)[이가]"
    r"|부부 중 (?:한|1) ?[명인]만[^\n]{0,12}(?:주민|주소|거주)[^\n]{0,12}(?<!불)가능"
)
NAMED = (
    r"타 ?[구시군도]민|타 ?시·?도 [시주]민|타 ?지역 ?(?:거주자|청년)|인근 ?(?:주민|지역 ?청년)"
    r"|관외 (?:거주 청년|입주자)|또는 관외 (?:주소|거주)|행려자(?:에게|$)|귀향 ?여비"
    r"|인접 ?시·?군(?:\([^)\n]{0,20}\))? ?(?:주민|학생)|[시군구]외 거주 ?:"
)
ANYONE = re.compile(
    r"(?:관|도|시|군)내 ?[·,/]? ?외(?! ?(?:기업|소재|고등))"
    r"|전국(?:의|에서)? ?(?:\d\d ?[세~]|만 |청년|대학|누구|공모|모든|우수|예비|국민|산모)"
    r"|(?<![가-힣])전 ?국민(?! ?마음)|모든 국민|대한민국(?:에 거주| 국민 누구)|관광객|여행객|방문객"
    r"|(?:거주[지이]?|(?<!사고 )(?<!소재 )지역|주소지?)[와과에 ]{0,2}(?:무관|제한 ?없|관계 ?없|상관 ?없)"
)
OTHERS_TOO = re.compile(
    f"{MOVING_IN}|{LEAVING_THE_CITY}|{OR_COMMUTES}|{COMMUTES_OR_LIVES_THERE}|{SPENDS_THE_DAY_THERE}|{WORKERS_TOO}"
    f"|{ROOTS}|{FAMILY_LIVES_THERE}|{NAMED}|{ANYONE.pattern}"
)
# Plain enough to count in the benefit too, where "지역에 관계없이" is about where a voucher is spent.
PLAINLY_OTHERS_TOO = re.compile(f"{WORKERS_TOO}|{NAMED}")
OUTSIDERS_MAY = re.compile(r"타 ?(?:지역(?! 대학)|구민|거주자)[^\n]{0,50}(?<!불)가능")
CITIZEN = r"(?<!이탈)[시도군구주]민"  # not 북한이탈주민
RESIDENTS_CHILD = re.compile(rf"{CITIZEN}의 자녀|(?:{CITIZEN}|거주자|둔 자)(?: 또는|,) 그의? ?(?:자녀|직계비속)")
AFTER_SCHOOL = re.compile("대학|졸업")
LOCAL_ALUMNI = re.compile(r"(?:[관도]내|소재) ?고(?:등학)?교를? ?졸업")
RESIDENTS_FIRST = re.compile(r"(?:거주자?|[시군구도]민) ?(?:우선(?! ?(?:주차|지원))|우대|가점)")
LOCAL_STUDENTS = re.compile(r"\(?(?:[^:]{2,10}: ?)?[가-힣 ]{2,14}소재 ?대학(?:[^\n]{0,8}재학|생.*가능)")
# Such schemes ask for a local college as well as a local home, not in place of one.
ASKS_FOR_BOTH = re.compile("장학|전입|통장|카드")
SCHOOL_OR_WORKPLACE = re.compile(
    r"(?:소재|관내|도내|지역)[^\n,]{0,6}(?:대학|기업|직장)[^\n]{0,14}(?:재학|재직|근무|근로자|생)"
    r"|소재[^\n,]{0,8}(?:사업자 ?등록|창업 ?기업)"
)
WHOEVER = re.compile("누구[나든]")
# Car parks, pools and gift vouchers are for whoever comes, whichever town they belong to.
VENUE = re.compile(r"(?<!우선)(?<!전용 )주차|(?:체육|문화) ?시설|입장료|관람|견학|공공 ?자전거|지역 ?화폐|사랑 ?상품권")
OPERATOR = re.compile(r"공단|공사|문화재단|회관|센터")
FEES = re.compile(r"감면|할인|면제|무료|강좌|도서|대차")


def way_in_for_outsiders(prose: Prose) -> str:
    """The words that admit them, if there are any."""
    return prose.quote_with(OTHERS_TOO) or _way_in_for_students(prose) or _way_in_elsewhere(prose)


def serves_only_residents(prose: Prose) -> bool:
    """A local body does, unless it only prefers them, says "anyone", or speaks only of who studies or works there."""
    if RESIDENTS_FIRST.search(prose.record.audience):
        return False
    if SCHOOL_OR_WORKPLACE.search(prose.about_who) and not HOME.search(prose.everything):
        return False
    if prose.record.stated.region:
        return True
    if _is_for_visitors(prose.name.text, prose.record.agency):
        return requirement(prose, RESIDENT) is not None
    return not WHOEVER.search(prose.about_who) or bool(RESIDENT.search(prose.everything))


def _way_in_for_students(prose: Prose) -> str:
    """Those of a local college, and those who have left a local school or their parents' home."""
    local = next((line for line in prose.lines[1:] if LOCAL_STUDENTS.match(line.text)), None)
    if local and not ALL_OF.search(prose.about_who) and not ASKS_FOR_BOTH.search(prose.name.text):
        return local.quote()
    if ANY_OF.search(prose.about_who) and (alumni := prose.quote_with(LOCAL_ALUMNI)):
        return alumni
    return prose.quote_with(RESIDENTS_CHILD) if AFTER_SCHOOL.search(prose.everything) else ""


def _way_in_elsewhere(prose: Prose) -> str:
    """In an exception to an exclusion, or in the benefit."""
    if exception := prose.quote_with(OUTSIDERS_MAY, (*prose.lines, *prose.barred)):
        return exception
    return prose.quote_with(PLAINLY_OTHERS_TOO, prose.benefit) if PLAINLY_OTHERS_TOO.search(prose.everything) else ""


def _is_for_visitors(name: str, agency: str) -> bool:
    return bool(VENUE.search(name) or "의료원" in agency or (OPERATOR.search(agency) and FEES.search(name)))
