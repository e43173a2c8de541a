# The kinds of people that a scheme may be only for. eligibility/restrictions.py and at_home.py say what denies each.
#   words: hints for the classifier, which must be trained again when they change. A space may be left out.
#     A question that has one of them leaves this kind open.
#   within: the broad kind that it is a part of or next to, where the record's words say so: see parsing/narrowing.py.
#     It has that kind's checks, and a question that leaves that one open leaves it open too.
#   audiences: keys of audiences.yaml. A question about one of them leaves this kind open too.
#   ages: someone at home must be this old. The ends are generous, as schemes differ.
#   signs: what confirms it, as in audiences.yaml, if not the signs of its first audience.
#   checks: the checks that settle it, where a record has one.
kinds:
  recipient:
    words: [기초 생활 수급, 기초 수급, 기초 생활 보장, 국민 기초, 수급자, 수급권자, 수급 가구, 생계 급여, 의료 급여, 주거 급여, 교육 급여, 차상위]
    signs: [groups=basic_livelihood, groups=near_poor]
    checks: [income]
  poorest:
    within: recipient
    signs: [groups=basic_livelihood&poorest]
  low_income:
    words: [저소득, 취약 계층, 소외 계층, 취약 가구]
    signs: [groups=basic_livelihood, groups=near_poor]
    checks: [income]
  vulnerable:  # whom the 등 after a list of the needy may stand for
    within: low_income
  disabled:
    words: [장애인, 장애아, 장애 아동, 장애 학생, 장애 대학생, 장애 청, 장애 정도, 장애의 정도, 중증 장애, 발달 장애, 등록 장애, 장애 여성, 시각 장애, 청각 장애]
    audiences: [disabled]
  severely_disabled:
    within: disabled
    signs: [me.disability=severe, child.disability=severe]
  veteran:
    words: [국가 유공, 독립 유공, 민주 유공, 유공자, 보훈, 참전, 고엽제, 상이 군경, 전몰, 순직 군경, 순직 공무원, 공상 공무원, 공상 군경, 전상 군경, 애국 지사, 수훈자, '4.19', 특수 임무]
    audiences: [veteran]
  multicultural:
    words: [다문화, 결혼 이민, 결혼 이주, 이주 여성, 중도 입국, 이주 배경]
    audiences: [multicultural]
  defector:
    words: [북한 이탈, 탈북, 새터민, 북향민]
    audiences: [defector]
  care_leaver:
    words: [자립 준비 청년, 보호 종료]
    audiences: [care_leaver]
  single_parent:
    words: [한부모, 모자 지원, 한 부모, 조손, 미혼모, 미혼부, 모자 가정, 부자 가정]
    audiences: [single_parent]
  grandparent:
    within: single_parent
  baby:
    words: [임산부, 임부, 임신, 출산, 산모, 신생아, 출생아, 출생 신고, 산후, 분만, 수유부, 미숙아, 조산아, 난임]
    audiences: [new_parent, pregnant, infertility]
    checks: [child_age]
  pregnant:
    within: baby
    signs: [groups=pregnant]
  young_couple:  # who may be planning one
    within: baby
  would_be_parent:
    within: baby
    ages: [19, 55]
  multi_child:
    words: [다자녀, 다둥이, 둘째, 2자녀, 두 자녀]
    audiences: [multi_child]
    signs: [children=2, children=3, children=4]
  three_children:
    words: [셋째, 3자녀, 세 자녀, 자녀 3명, 자녀가 3명, 자녀가 셋, 넷째]
    audiences: [multi_child]
    signs: [children=3, children=4]
  infant:
    words: [영유아, 영아, 유아, 미취학, 유치원]
    ages: [0, 7]
    audiences: [child]
    signs: [child_under=7, child_under=2]
    checks: [child_age]
  child:
    words: [아동, 어린이, 소년 소녀, 소아, 세 이하 자녀, 세 미만 자녀, 미성년 자녀, 자녀를 키우, 자녀를 양육, 학부모]
    ages: [0, 19]
    audiences: [child, foster]
    signs: [child_under=19, child_under=13, child_under=7, child_under=2]
    checks: [child_age]
  pupil:
    words: [초등학생, 중학생, 초중고, 초·중, 초 중 고, 중·고, 중고생, 초등학교, 초등, 중학교, 교복, 체험 학습비, 수학 여행]
    ages: [5, 19]
    audiences: [child]
    signs: [child_under=19, education=high_school_student]
    checks: [child_age, education]
  elementary:
    within: pupil
    ages: [5, 13]
    signs: [pupil=elementary]
  middle_school:
    within: pupil
    ages: [11, 16]
    signs: [pupil=middle]
  high_school:
    within: pupil
    words: [고등학생, 직업계고, 특성화고, 마이스터고, 고교, 고등학교]
    ages: [14, 20]
    signs: [education=high_school_student, pupil=high]
  student:  # no label has it, but it hints at three that do
    words: [학생, 재학생, 신입생, 입학생, 재학 중, 재학중, 재학하, 장학]
  college:
    words: [대학생, 대학(원)생, 대학(원) 생, 대학원생, 휴학생, 학부생, 여대생, 대학교, 석·박사, 석박사]
    signs: [education=college_student, education=graduate_school]
    checks: [education]
  graduate:
    within: college
    ages: [20, 39]
  teenager:
    words: [청소년]
    ages: [8, 25]
    audiences: [teenager_at_risk]
    signs: [child_under=19, education=high_school_student]
    checks: [age, child_age]
  youth:
    words: [청년]
    ages: [14, 49]
    checks: [age]
  senior:
    words: [노인, 어르신, 경로 우대, 경로당, 고령자, 65세 이상, 70세 이상, 75세 이상, 80세 이상]
    ages: [55, 130]
    audiences: [senior]
    checks: [age]
  over_65:
    within: senior
    ages: [64, 130]
    signs: [age=65]
  alone:
    words: [1인 가구, 1인 세대, 독거, 홀몸, 홀로 사는]
    signs: [alone]
  several: {}  # these three are read by parsing/household.py
  three_generations: {}
  four_generations: {}
  newlywed:
    words: [신혼, 예비 부부, 혼인 신고]
    audiences: [newlywed]
  engaged:
    within: newlywed
  soldier:
    words: [장병, 현역, 군 복무 중, 군 복무자, 입영, 사회 복무 요원, 군인, 병사, 전역 예정]
    ages: [17, 35]
    audiences: [soldier]
  homeless:
    words: [노숙인, 행려, 쪽방, 귀향 여비, 귀가 여비, 차비가 없]  # a stranded traveller may well have a home
    audiences: [homeless]
  debtor:
    words: [채무자, 연체자, 다중 채무, 채무 조정, 대출 이자]
    audiences: [debtor]
  in_crisis:  # nothing denies it, as a crisis may have come since the check-up
    words: [위기 가구, 위기 가정, 위기 상황, 긴급 복지, 긴급 지원]
    audiences: [in_crisis]
  car:
    words: [자동차, 차량, 경차, 경유차, 승용차, 화물차, 전기차, 주차, 통행료]
  homeowner:
    words: [주택 소유, 자가 가구, 자가 주택, 집주인, 임대인]
    signs: [housing=owner]
    checks: [housing]
  tenant:
    words: [무주택, 임차인, 세입자, 월세, 전세, 임대 주택]
  job_seeker:
    words: [미취업, 구직, 실직, 실업자, 취업 준비, 취준생]
    audiences: [job_seeker]
    checks: [employment]
  jobless:
    within: job_seeker
    signs: [employment=unemployed]
  worker:
    words: [근로자, 노동자, 직장인, 재직, 종사자, 공무원, 교직원, 교원, 교사, 보호사, 지원사, 복지사, 택시 기사, 택시 운전, 기술자, 의료인, 선원]
    audiences: [worker, driver, public_servant]
    checks: [employment, insurance]
  employee:
    within: worker
    signs: [employment=employed]
  farmer:
    words: [
      농업인, 농가, 농민, 농어업인, 농어민, 농어가, 농업 경영, 영농, 농지, 경작, 재배, 작목, 농기계, 과원, 농업용, 농작물, 가축, 한우, 원예 작물, 농장, 과수, 생산자,
      어업인, 어업, 어민, 어가, 어선, 어촌계, 양식장, 해녀, 수산업, 축산, 사육, 낙농, 양돈, 양계, 양봉, 축사, 임업인, 임가, 임산물, 독림가, 산림 소유,
    ]
    audiences: [farmer, fisher, livestock, forestry]
    checks: [employment]
  business:
    words: [소상공인, 소공인, 자영업자, 기업, 상인, 점포, 업소, 업체, 사업주, 고용주, 창업 기업, 스타트업, 영업자, 사업자]
    audiences: [business]
    checks: [employment]
  founder:
    words: [창업, 예비 창업, 귀농, 귀어, 창업농, 후계농]
    audiences: [founder]
    checks: [employment]

# Longer words that contain one of the above and mean something else.
look_alikes: [
  비장애인, 비수급, 급여 수급 자격, 수급 자격, 구직 급여 수급자, 실업 급여 수급자, 연금 수급자, 연금 수급권자, 장기 요양 수급자,
  지원 수급자, 지원 급여 수급자, 수당 수급자, 서비스 수급자, 농가 주택, 수급자별, 담당 공무원, 대상인, 이상인, 정상인,
  재배치, 사업소, 영업소, 저출산, 비농가, 비농업인, 원어민, 사업자 등록, 사업자 미등록, 지원 사업, 복지 사업, 복지 사각, 보호 사업, 보훈 병원, 책임가, 학생 수, 어린이집, 초·중등 교육법, 초중등 교육법,
  어린이 보호 구역, 노인 일자리 사업단, 취·창업, 취창업, 미창업, 임대 사업자, 건축사, 노인성, 청년 및 중장년, 임신 준비, 임신 사전, 임신 계획, 제대 군인, 자동차 보험, 장병 가족, 군인 가족, 상가 임차인,
]
