"""For each check, the wording that casts doubt on a "no", and whom it may let in."""

from accounts.person import Education, Employment, Gender, Housing, Marital
from policies.eligibility.conditions import CheckKey
from policies.eligibility.parsing.doubts import (
    Doubt,
    also,
    any_age,
    any_income,
    commuters,
    older,
    outsiders,
    own_income,
    parents,
    some,
    teenagers,
)
from policies.eligibility.parsing.income import WAIVED
from policies.eligibility.parsing.nonresidents import MOVING_IN

OR = r"(?: ?[,·/] ?| 및 | 또는 |[와과] )"
MAY = r"[^\n]{0,30}(?:(?:[청여원용입는도] ?)가능(?! ?대학|한)|예외|간주)"
NO_LIMIT = r"(?:무관|불문|[관상][계관] ?없|(?:제한|기준|적용)[이은]? ?없|폐지|미적용|적용하지|적용 ?제외|예외)"
HOME = r"(?:거주|주소|주민 ?등록)"
THE_PUBLIC = (
    rf"누구[나든]|일반인|일반 ?(?:[시도군구주국]민|성인)|(?<![탈난])[시도군구주]민{OR}"
    rf"|{OR}(?:지역 ?주|[가-힣]{{0,3}}[시도군구])민(?:$|[,에을]| 등| 대상)"
)
PART_OF_A_TEAM = r"(?:구성원|팀원|회원|등록된 인원)(?:의| 중)? ?(?:\d\d ?%|과반|절반|1/2|2분의|1[명인] 이상)"
EMPLOYERS = r"(?:채용|고용)(?:한|하는| 가능한)[^\n]{0,24}(?:기업|사업[장주])|관리자|소유주(?!택)"
NO_BUSINESS = "없는|않은|미등록"

AGE_WAIVERS = (
    Doubt(any_age, rf"(?<!보호)(?:연령|나이)[가-힣· ]{{0,8}}{NO_LIMIT}|전 ?연령|청년 ?외|(?<![가-힣])비청년"),
    # Counted in years since care ended, which a field only approximates.
    Doubt(older, "보호 ?종료", unless_anywhere=r"\d ?세 ?(?:이하|미만|까지)|~ ?(?:만 ?)?\d\d ?세", in_benefit=False),
    Doubt(older, r"(?:연령|나이)[을를이]? ?초과|초과 ?연령", unless="계속|이후|중[지단]|종료|불가|까지|시[, ]"),
)
AGE = (
    *AGE_WAIVERS,
    # Only some of those who apply together need be young.
    Doubt(older, rf"부부 ?중 ?(?:연소자|(?:1|한) ?[명인사])[^\n,]{{0,12}}(?:\d\d ?[세~]|청년)|{PART_OF_A_TEAM}"),
    # Another audience beside the young.
    Doubt(older, rf"{THE_PUBLIC}|(?<!청·)중장년", unless=r"\d ?세|청소?년[^,·및]{0,12}누구|전문가", in_benefit=False),
    # A field and nothing else.
    Doubt(older, "대학|기업", unless_anywhere=r"청소?년|젊은|청춘|\d ?세", in_benefit=False),
    Doubt(older, EMPLOYERS, unless=r"\d ?세(?!.*관리자)"),
    Doubt(older, rf"청년{OR}(?:예비 ?)?신혼|신혼 ?부부{OR}청년", unless=r"부부.*\d ?세", in_benefit=False),
    Doubt(older, r"\d ?세[^\n]{0,8} 또는 [^\n]{0,16}(?:대학|재학)", in_benefit=False),
    Doubt(
        parents,
        rf"{OR}(?:그 |해당 ?)?(?:부모|가족|보호자)(?:[을를에등 ]|$)"
        r"|(?:부모|가족) ?(?:대상|교육|상담|지원(?!법)|프로그램)",
        unless="소득|한부모|주소|거주지|주민|계좌|명의|재산",
    ),
    Doubt(teenagers, "청소년", unless_anywhere=r"\d ?세? ?~|\d ?세 ?이상|청년", in_benefit=False),
    Doubt(teenagers, r"고등학생|고교생|(?:고등학교|고교|계고|성화고|고3)[^\n]{0,16}(?:재학|졸업 ?\(?예정|(?<!불)가능)"),
)
REGION = (
    # Outsiders by name.
    Doubt(
        outsiders,
        r"타 ?[구시군도]민|타 ?시·?도 [시주]민|타 ?지역 ?(?:거주자|청년)|인근 ?(?:주민|지역 ?청년)|[시군구]외 거주 ?:"
        r"|관외 (?:거주 청년|입주자|청년)|또는 관외 (?:주소|거주)|행려자(?:에게|$)|귀향 ?여비"
        r"|인접 ?시·?군(?:\([^)\n]{0,20}\))? ?(?:주민|학생)|타 ?(?:지역(?! 대학)|구민|거주자)[^\n]{0,50}(?<!불)가능",
    ),
    Doubt(outsiders, rf"(?:[타외] (?:지역|시·?[도군])|타시·?[도군]|관외)에? ?{HOME}{MAY}", unless="전입|전출"),
    # Those who may move in, commuters and natives.
    Doubt(outsiders, MOVING_IN, unless="전출|이전 ?(?:신청|비)"),
    Doubt(
        commuters,
        r"(?:[시도군구주]민|거주자|둔 (?:사람|자))(?: 및|,| 또는) [^\n,]{0,16}(?:직장인|종사자|재직자|직장을 둔)"
        r"|생활권[자인이(]|(?:거주|주소)\S{0,2} ?(?:또는|거나|및|[·/(]) ?(?:재학|재직|근무|활동|생활|학교)"
        r"|(?:재학생|소재)(?: 또는|,) [^\n,]{0,10}거주",
    ),
    Doubt(
        outsiders,
        r"에서 출생하였"
        r"|(?:선정|입주|협약|합격|선발)[^\n]{0,4}(?:후|시|기간)[^\n]{0,20}(?:전입(?!자|한)|주소[를지]? ?(?:이전|두어))",
    ),
    Doubt(outsiders, r"(?:거주[자지]?|[시군구도주]민) ?(?:우선(?! ?(?:주차|지원))|우대|가점)"),
    # The home is someone else's: a teammate's, a spouse's, or that of someone who has died.
    Doubt(outsiders, PART_OF_A_TEAM),
    Doubt(
        outsiders,
        rf"(?:부부 ?중|(?:본인|산모|임[산신]부) 또는 [^\n]{{0,4}}배우자(?!의 직계)|배우자 또는 본인)[^\n]{{0,40}}{HOME}"
        r"|\(배우자[^\n)]{0,8}[내외]\)|(?:여성|산모|부인)의? ?(?:주소지|거주지) ?(?:기준|중심)",
        unless="국적",
        unless_anywhere="부부[가는]? ?(?:모두|함께)",
        in_benefit=False,
    ),
    Doubt(outsiders, r"(?<!무)연고자|(?:사망 ?[시한하]|화장)[^\n]{0,30}유족", unless_anywhere="수당", in_benefit=False),
)
INCOME = (
    Doubt(any_income, rf"소득[가-힣 ·]{{0,10}}{NO_LIMIT}|{WAIVED.pattern}", unless="재산|원가구|상이|분야별"),
    Doubt(
        any_income,
        r"(?:소득|기준|%)[을를이 ]{0,2}초과(?:하더라도|하여도|해도|자도)|맞벌이[^\n]{0,24}(?:경감|감경|공제)",
    ),
    Doubt(
        own_income, r"본인(?! ?부담)|근로 ?(?:청년|자)|재직", unless_anywhere="가구|부부|배우자|세대|가[족정](?! ?친화)"
    ),
)
EMPLOYMENT = (
    Doubt(
        also(Employment.EMPLOYED), rf"(?:근로|노동자|재직|취업자|직장인|비정규직|계약직|아르바이트|가입자){MAY}|도제"
    ),
    Doubt(also(Employment.SELF_EMPLOYED), rf"(?:사업자|창업자|자영업|소상공인){MAY}|{EMPLOYERS}", unless=NO_BUSINESS),
    Doubt(also(Employment.UNEMPLOYED), r"미취업|구직자|(?:취업|채용|입사) ?예정", unless="중[지단]|해지"),
    Doubt(also(*Employment), THE_PUBLIC, unless="미취업|구직", in_benefit=False),
)
EDUCATION = (
    Doubt(
        also(*Education),
        rf"{THE_PUBLIC}|청년{OR}대학생|대학생{OR}(?:지역 ?)?청년|대학생 등(?!록)|학교 ?밖|검정 ?고시|만학",
        unless="대학생[^,]{0,8}누구",
    ),
    Doubt(also(Education.COLLEGE_GRADUATE), r"졸업[생자]|졸업 ?후 ?\d|수료생|졸업 ?\(예정\)", unless="고등학교|고교"),
    Doubt(
        also(Education.HIGH_SCHOOL_STUDENT, Education.HIGH_SCHOOL_GRADUATE),
        r"고등학생|고교생|중·?고생|신입생|입학 ?예정|예비 ?대학",
    ),
)
MARITAL = (
    Doubt(also(Marital.SINGLE), r"예비|(?:결혼|혼인|신고)[을를 ]{0,2}(?:예정|앞둔|준비)|사실혼|사실상|미혼|한부모"),
    Doubt(
        also(Marital.SINGLE),
        r"임산부|다자녀|부부 등|출산 ?가[구정]|청년 ?(?:및|·|,|또는|과)|(?:및|·|,|또는) ?청년",
        in_benefit=False,
    ),
    Doubt(also(Marital.MARRIED), r"부부|기혼|배우자|한부모|혼인 ?신고 ?[한후]"),
)
GENDER = (
    Doubt(
        also(Gender.MALE),
        rf"남성|남편|남녀|예비 ?부부|{OR}(?:그 )?(?:배우자|가족(?:$|,))|배우자 ?[:)도]",
        unless="소득|보험료|서류|등본|증명|외국인|국적|대리|감면",
    ),
)
HOUSING = (
    Doubt(
        also(Housing.OWNER),
        rf"(?<!\d)1 ?주택|유주택|(?<![가-힣])자가 ?(?:가구|주택)|소유주(?!택)|(?:소유|보유){MAY}|소유 ?가능",
    ),
    Doubt(also(Housing.OWNER), r"일시적|처분|주택 ?외|(?:구입|구매|매입|매매)[^\n]{0,20}이자", in_benefit=False),
    Doubt(also(Housing.JEONSE), r"전세|전·?월세", unless="임대|대출|중복|유사|사기"),
)
EXCLUSION = (
    Doubt(some("employment=self_employed"), rf"(?:사업자|창업자|자영업){MAY}", unless=NO_BUSINESS),
    Doubt(some("employment=employed"), rf"(?:근로|재직|취업자){MAY}"),
    Doubt(some("education"), rf"(?:재학|휴학|졸업 ?(?:예정|유예)){MAY}"),
    Doubt(some("housing"), rf"(?:소유|보유|유주택){MAY}"),
    Doubt(some("groups"), rf"(?:수급|급여|차상위){MAY}"),
)

DOUBTS: dict[CheckKey, tuple[Doubt, ...]] = {
    CheckKey.AGE: AGE,
    CheckKey.CHILD_AGE: AGE_WAIVERS,
    CheckKey.REGION: REGION,
    CheckKey.INCOME: INCOME,
    CheckKey.EMPLOYMENT: EMPLOYMENT,
    CheckKey.EDUCATION: EDUCATION,
    CheckKey.MARITAL: MARITAL,
    CheckKey.GENDER: GENDER,
    CheckKey.HOUSING: HOUSING,
    CheckKey.EXCLUSION: EXCLUSION,
}
