"""Signs that a local scheme also admits people who live elsewhere."""

import re

from policies.eligibility.parsing.prose import Prose
from policies.eligibility.parsing.statements import ANY_OF, requirement
from policies.eligibility.parsing.work_or_school import WORK_OR_COLLEGE, alternative_to_a_home
from policies.eligibility.ties import Tie

RESIDENT = re.compile(r"거주(?!자 ?우선)|주소|[시도군구주]민|관내|도내|군내|지역 ?(?:내 ?)?청년(?!문화)")

MOVING_IN = (
    r"(?:전입|거주|이주|이전)[을를이 (]{0,2}"
    r"(?:할 (?:예정|계획|수 있는)|하고자|하려|예정|희망|가능|필[수요]|조건(?! 폐지)|계획)|(?<!영농)정착[을 ]{0,2}희망"
    r"|이내[에 ][가-힣 ]{0,10}(?:전입|주소 ?이전)(?!한|자|세대| ?신고를 한)"
    r"|이내[에 ][가-힣 ]{0,12}이전한 경우 신청 ?가능|주거지를 마련[^\n]{0,30}예정"
)
LEAVING_THE_CITY = r"귀[농촌어][을를 ]{0,2}(?:희망|예정)|예비 ?귀[농촌어]"
ROOTS = r"출향|향우|등록 ?기준지가|또는 등록 ?기준지|거주 ?경험|(?:[남북도시군]|[관도]내) 출신"
FAMILY_LIVES_THERE = re.compile(
    r"(?:본인|학생) ?(?:또는|이나|혹은) ?(?:학?부모|보호자|직계)"
    r"|(?:부모|보호자|직계존속)[가-힣)]? ?(?:또는|이나|혹은) ?(?:본인|학생)"
    r"|거나 (?:부모|보호자|직계존속)[이가]"
    r"|부부 중 (?:한|1) ?[명인]만[^\n]{0,12}(?:주민|주소|거주)[^\n]{0,12}(?<!불)가능"
)
ANYONE = re.compile(
    r"(?:관|도|시|군)내 ?[·,/]? ?외(?! ?(?:기업|소재|고등))"
    r"|전국(?:의|에서)? ?(?:\d\d ?[세~]|만 |청년|대학|누구|공모|모든|우수|예비|국민|산모)"
    r"|(?<![가-힣])전 ?국민(?! ?마음)|모든 국민|대한민국에 거주|(?<![가-힣])(?:국민|내국인)(?:이라?면|은)? ?누구"
    r"|관광객|여행객|방문객|[시도군구]민이 아니어도"
    r"|(?:거주[지이]?|(?<!사고 )(?<!소재 )지역|주소지?)[와과에 ]{0,2}(?:무관|제한 ?없|관계 ?없|상관 ?없)"
)
WHEREVER = re.compile(f"{LEAVING_THE_CITY}|{ROOTS}|{ANYONE.pattern}")
OTHERS_TOO = re.compile(f"{WHEREVER.pattern}|{FAMILY_LIVES_THERE.pattern}")
CITIZEN = r"(?<!이탈)[시도군구주]민"  # not 북한이탈주민
RESIDENTS_CHILD = re.compile(
    rf"{CITIZEN}의 자녀|(?:{CITIZEN}|거주자|둔 자)(?: 또는|,) 그의? ?(?:자녀|직계비속)"
    r"|(?<![한조])(?<![과및] )(?:부모|부\(모\)|보호자|친권자|직계 ?존속)(?![와과]| 및)"
    r"[^\n]{0,30}(?:거주|주소|주민 ?등록)"
)
AFTER_SCHOOL = re.compile("대학|졸업")
LOCAL_ALUMNI = re.compile(r"(?:[관도]내|소재) ?고(?:등학)?교를? ?졸업")
WHOEVER = re.compile("누구[나든]")
# Car parks, pools and gift vouchers are for whoever comes, whichever town they belong to.
VENUE = re.compile(
    r"^(?!.*거주자).*(?<!우선)(?<!전용 )주차|(?:체육|문화) ?시설|입장료|관람|견학|공공 ?자전거|지역 ?화폐|사랑 ?상품권"
)
HOSPITAL = re.compile("(?<!보건)의료원")  # a 보건의료원 is a county's health centre
OPERATOR = re.compile(r"공단|공사|문화재단|회관|센터")
FEES = re.compile(r"감면|할인|면제|무료|강좌|도서|대차|채용")


def way_in_for_outsiders(prose: Prose) -> str:
    """The words that admit them even with no job or family there, if there are any."""
    return prose.quote_with(WHEREVER) or (prose.quote_with(LOCAL_ALUMNI) if ANY_OF.search(prose.about_who) else "")


def ties_that_count(prose: Prose) -> dict[Tie, str]:
    """Each with the words that offer it in place of a home."""
    away = prose.quote_with(RESIDENTS_CHILD) if AFTER_SCHOOL.search(prose.everything) else ""
    quotes: dict[Tie, str] = {
        "family": prose.quote_with(FAMILY_LIVES_THERE) or away,
        "work": alternative_to_a_home(WORK_OR_COLLEGE, prose),
    }
    return {tie: quote for tie, quote in quotes.items() if quote}


def serves_only_residents(prose: Prose) -> bool:
    """A local body does, unless it serves visitors or says "anyone"."""
    if prose.record.stated.region:
        return True
    if _is_for_visitors(prose.name.text, prose.record.agency):
        return requirement(prose, RESIDENT) is not None
    return not WHOEVER.search(prose.about_who) or bool(RESIDENT.search(_about_applicants(prose)))


def _about_applicants(prose: Prose) -> str:
    """A notice runs to pages, and is sure to mention residents somewhere."""
    return prose.about_who if prose.record.body else prose.everything


def _is_for_visitors(name: str, agency: str) -> bool:
    return bool(VENUE.search(name) or HOSPITAL.search(agency) or (OPERATOR.search(agency) and FEES.search(name)))
