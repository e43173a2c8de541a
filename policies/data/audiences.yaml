# Kinds of people that a policy may be meant for.
#   words: how records and people name them. A space may be left out. The first word is the audience's name.
#   signs: what in a profile confirms it. "a&b" needs both; a number means that many or more;
#     child_under=2 is a child younger than that; alone is a household of one;
#     pupil=middle is a child at that school, or of an age that is surely there;
#     poorest is on 생계급여 or 의료급여; out_of_school told the check-up of no college;
#     me.disability=severe, spouse.employment=employed and child.school=daycare are facts of a member.
#   asks: the signs are not enough, so the person is also asked. Not everyone who is married is newly so.
#   broad: so many belong that a policy open to them is not a special programme.
#   kin: named in one breath with that audience, it is an alternative to it and not a second requirement.
audiences:
  basic_livelihood:
    words: [기초생활수급자, 기초 생활 수급, 기초 수급, 기초 생활 보장, 국민 기초, 수급자, 수급권자, 수급 가구, 생계 급여, 의료 급여, 주거 급여, 교육 급여]
    signs: [groups=basic_livelihood]
  near_poor:
    kin: basic_livelihood
    words: [차상위]
    signs: [groups=near_poor]
  low_income:
    words: [저소득, 취약 계층, 소외 계층, 사회적 약자, 사회적 배려, 취약 가구, 취약 가정, 생계 곤란, 생활이 어려운, 형편이 어려운, 빈곤, 복지 사각]
    signs: [groups=basic_livelihood, groups=near_poor]
  single_parent:
    words: [한부모, 한 부모, 조손, 미혼모, 미혼부, 미혼 한부모, 모자 가정, 부자 가정, 싱글맘, 싱글 대디]
    signs: [groups=single_parent]
  disabled:
    words: [장애인, 장애, 교통 약자, 특수 교육 대상]
    signs: [groups=disabled]
  veteran:
    words: [국가유공자, 유공자, 보훈, 참전, 고엽제, 상이 군경, 애국 지사, 의사상자, 민주화 운동]
    signs: [groups=veteran]
  multicultural:
    words: [다문화, 결혼 이민, 이주 여성, 이주 배경, 중도 입국]
    signs: [groups=multicultural]
  pregnant:
    words: [임산부, 임신부, 임신, 산전 검, 산전 산후]
    signs: [groups=pregnant]
  care_leaver:
    words: [자립준비청년, 자립 준비 청년, 보호 종료, 시설 퇴소, 퇴소 아동, 보호 연장]
    signs: [groups=care_leaver]
  defector:
    words: [북한이탈주민, 북한 이탈, 탈북, 새터민]
    signs: [groups=defector]
  new_parent:
    words: [출산, 산모, 신생아, 출생아, 출생 축하, 산후, 출생 신고, 분만, 수유, 육아 휴직]
    signs: [groups=pregnant, child_under=1]
  infertility:
    words: [난임, 불임, 시험관, 체외 수정, 인공 수정 시술, 난자 동결, 난자 냉동, 임신 준비, 예비 부모]
  child:
    words: [아동, 영유아, 영아, 유아, 어린이, 초등학생, 중학생, 초중고, 초·중·고]
    signs: [children=1]
  multi_child:
    words: [다자녀, 다둥이, 셋째, 둘째, 2자녀, 3자녀, 두 자녀, 세 자녀, 다태아, 쌍둥이]
    signs: [children=3]
  foster:
    words: [가정위탁, 가정 위탁, 위탁 가정, 위탁 아동, 위탁 부모, 입양, 소년 소녀, 보호 대상 아동]
  newlywed:
    words: [신혼부부, 신혼, 예비 부부, 결혼 축하, 결혼 장려]
    signs: [marital=married]
    asks: true
  senior:
    words: [노인, 어르신, 고령자, 경로, 독거, 홀몸, 기초 연금, 장기 요양, 65세 이상]
    signs: [age=65]
  teenager_at_risk:
    words: [학교 밖, 가정 밖, 위기 청소년, 가출, 학업 중단]
  carer:
    words: [가족돌봄, 가족 돌봄, 영케어러]
  isolated:
    words: [은둔, 고립]
  patient:
    words: [환자, 질환, 희귀, 난치, 치매, 결핵, 한센, 당뇨, 고혈압, 소아암, 감염인, 투석, 미숙아, 선천성, 난청, 중독, 아토피]
  victim:
    words: [피해자, 피해 가구, 피해 주민, 이재민, 전세 사기, 전세 피해, 가정 폭력, 성폭력, 학대, 산재, 위안부, 원폭, 납북자]
  in_crisis:
    words: [위기가구, 위기 가구, 위기 가정, 위기 상황, 긴급 복지]
  bereaved:
    words: [유족, 유가족, 사망자, 연고자, 화장 장려]
  debtor:
    words: [채무자, 연체자, 신용 회복, 채무 조정, 개인 회생, 파산]
  homeless:
    words: [노숙인, 노숙, 행려, 쪽방]
  offender:
    words: [출소자, 출소, 수형자, 보호 관찰, 갱생]
  foreigner:
    words: [외국인, 난민, 재외 동포, 고려인, 사할린]
  soldier:
    words: [군인, 장병, 군 복무, 현역, 입영, 전역, 제대 군인, 사회 복무 요원, 병역 명문가]
  farmer:
    words: [농업인, 농업 경영체, 농업, 농가, 농민, 영농, 농어업, 농어민, 농어가, 농어촌 주민, 귀농, 농지, 경작, 재배, 작목, 농기계, 청년농, 후계농, 농산물, 농사]
    signs: [employment=farmer]
    asks: true
  fisher:
    words: [어업인, 어업, 어민, 어선, 어촌계, 귀어, 수산, 양식장, 양식 어가, 해녀, 선원, 어부]
  livestock:
    words: [축산, 가축, 사육, 한우, 젖소, 낙농, 양돈, 양계, 양봉, 가금, 축사]
  forestry:
    words: [임업, 임산물, 산림 소유자, 독림가]
  business:
    words: [소상공인, 자영업, 소기업자, 개인 사업자, 청년 사업자, 상인, 점포, 업소, 사장님]
    signs: [employment=self_employed]
  founder:
    words: [창업자, 창업, 스타트업]
    signs: [employment=founder]
  artist:
    words: [예술인, 예술가, 작가, 예술 단체, 창작자, 뮤지션]
  athlete:
    words: [체육인, 선수, 체육 특기]
  driver:
    words: [운수종사자, 운수 종사자, 택시 기사, 화물차, 배달 노동자, 대리 운전]
  public_servant:
    words: [공무원, 교직원, 교원, 보육 교사]
  researcher:
    words: [연구자, 연구원, 박사 후, 과학 기술인]
  newcomer:
    words: [전입자, 전입 세대, 전입 장려, 전입 지원, 전입 축하, 전입 주민, 전입 환영, 전입 인센티브, 이주 정착, 귀촌]
  student:
    broad: true
    words: [학생, 대학생, 대학원생, 대학(원)생, 재학생, 신입생, 고등학생, 고교생, 휴학생, 청소년, 장학]
    signs: [education=high_school_student, education=college_student, education=graduate_school]
  youth:
    broad: true
    words: [청년, 사회 초년생, 졸업생]
  worker:
    broad: true
    words: [근로자, 노동자, 직장인, 재직자, 맞벌이]
    signs: [employment=employed]
  job_seeker:
    broad: true
    words: [구직자, 미취업, 실업자, 실직자, 취업 준비, 경력 단절]
    signs: [employment=unemployed]
  everyone:
    broad: true
    words: [누구나, 누구든, 일반인, 소비자, 일반 시민, 일반 주민, 일반 국민, 일반 가구, 일반 계층, 전 국민, 전 시민, 전 군민, 주민 모두, 모든 국민, 모든 시민, 모든 주민]

# Longer words that contain one of the above and mean something else.
look_alikes: [
  등록 외국인, 외국인 등록, 외국인 포함, 외국인의 경우, 비장애, 후유 장애, 장애물, 수급 자격, 구직 급여 수급자, 구직 급여 수급 자격, 실업 급여 수급 자격, 실업 급여 수급자, 연금 수급자,
  연금 수급권자, 담당 공무원, 대사 장애, 수급자별, 대상인, 이상인, 정상인, 재배치, 사업소, 영업소, 저출산, 삶의 경로, 유입 경로, 이동 경로, 개인 사업자 등록, 농수산물,
  입학대, 과학대, 대학대, 제출소, 전출소, 지출소, 산출소, 체육회, 교육원, 우선수, 국내 전역, 미창업, 취·창업, 취창업, 농업 기술 센터, 
  학교 생활이 어려운, 일상 생활이 어려운, 저축, 건축, 구축, 신축, 감축, 전입 영아, 부동산, 군인재, 원어민, 체불, 분양, 합산, 국산, 생산, 부가금, 증가, 파출소, 부분, 부족분, 단독, 공학,
]

# Heads of an audience that is an organisation.
organisations: [
  기업, 기업체, 업체, 법인, 단체, 기관, 사업장, 사업체, 사업주, 고용주, 조합, 지자체, 자치단체, 대학, 대학교, 학교, 어린이집, 유치원,
  시설, 경로당, 마을, 센터, 컨소시엄, 회사,
]

# Words that ask for more than belonging to an audience, though they are short or are among its own words.
narrowing_words: [
  재배, 작목, 경작, 농기계, 귀농, 후계농, 생산 농, 인증, 시각, 청각, 발달, 중증, 심한, 독거, 홀몸, 조손, 1인 가구, 1인 세대, 중소, 초과, 개월, 학년,
  어린이집, 유치원, 다태아, 쌍둥이, 출생아, 신입생, 입학, 참전, 독립 유공, 고엽제, 민주, 결혼 이민, 단념, 전입,
  지적, 자폐, 뇌병변, 특수 교육, 경력 단절, 보험료, 임대료, 대학원, 특성화, 미혼 한부모, 미혼모, 미혼부,
  충족자, 회원, 상이 등급, 구직 장애, 위기, 셋째, 혼인 신고, 위험군, 기숙사, 근로 소득, 사업 소득, 근로 능력, 장학, 우수, 인재, 대출 이자, 이자 지원, 도래, 의로운, 친환경 농, 과수, 자활, 수유, 단독 주택, 근속,
  동아리, 소모임,
]

# Words of an audience line that ask nothing beyond the other checks. A line with other words gets a check of its own.
plain_words: [
  지원, 대상, 신청, 자격, 요건, 조건, 기준, 공고, 접수, 사업, 모집, 참여, 참가, 선정, 현재, 당시, 이전, 이후, 부터, 까지, 계속, 연속, 실제,
  주민, 등록, 등재, 주소, 소재, 거주, 거소, 체류, 관내, 도내, 시내, 군내, 지역, 전국, 국내, 대한민국, 국적, 국민, 시민, 도민, 군민, 구민, 내국인,
  포함, 이상, 이하, 미만, 이내, 개월, 연령, 나이, 출생자, 년생, 성인, 사람, 가구, 가정, 가족, 세대, 본인, 개인, 계층, 여성, 남성,
  남녀, 중위, 소득, 인정액, 합산, 부부, 무주택, 미혼, 근로, 재직, 재학, 대학, 취업, 희망, 원하, 관심, 필요, 가능, 해당, 충족, 모두, 모든, 다음,
  아래, 경우, 또는, 따른, 따라, 의한, 의거, 두고, 되어, 있는, 있고, 하는, 하고, 하며, 하여, 으로, 에서, 에게, 이며, 이면, 제한, 없음, 무관, 이용,
  발급, 구매, 법정, 복지법, 지원법, 보장법, 법률, 관한, 예우, 기본법, 만원, 천만, 부모, 별도, 공통, 기본, 연도, 년도, 활동, 전입, 예정, 신고,
  전체, 보유, 청장년, 이라면, 이어야, 되는, 있으며, 소지, 근무, 우리, 함께,
  생활 보장, 복지 카드, 감면, 면제, 전액, 무료, 할인, 요금, 사용료, 입장료, 이용료, 구입, 충전, 사용, 구성원, 규정, 시행령, 조례, 보호자, 둔, 양육,
  자녀, 키우는, 국가, 지급, 관련, 받는, 받고, 혹은, 어느, 하나, 만족, 갖춘, 동시, 당해, 일반, 거나, 면서, 해서, 합니다, 입니다, 한함, 상관, 관계, 없이,
  해요, 집이어야, 이상이면, 종사하는, 경영 정보, 성별,
  서비스, 제공, 생활, 급여, 실질적, 연속적, 사실상, 지속, 생계, 의료, 기초, 연 소득,
]
