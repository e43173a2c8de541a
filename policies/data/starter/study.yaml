# docs/estimates.md gives the format.
shared:
  category: 교육
  data_date: 2026-07-01
  period_text: 상시 신청
policies:
  "SD0000004508":
    name: 국가장학금 Ⅰ유형
    also_called: [국가장학금Ⅰ유형(학생직접지원형)]
    listings: [SD0000004508, WLF00003197]
    summary: 집안 형편에 맞춰 대학 등록금을 지원해요.
    benefit: 학자금 지원구간에 따라 연 100만~600만 원을 받아요. 기초생활수급자와 차상위계층은 등록금 전액을 받아요.
    audience: 학자금 지원 9구간 이하인 국내 대학의 대학생
    criteria: 직전 학기에 12학점 이상을 듣고 100점 만점에 80점 이상을 받아야 해요.
    period_text: 학기마다 한국장학재단이 공고해요.
    only_for: college
    how_to_apply: 한국장학재단에 온라인으로 신청해요.
    documents: 가구원 정보 제공 동의(온라인), 재단이 요청하면 가족관계증명서
    takes: 학자금 지원구간이 나온 뒤에 결정돼요.
    traps:
      - 학기마다 신청 기간 안에 새로 신청해야 해요. 가구원 동의까지 마쳐야 심사해요.
    agency: 교육부
    contact: 한국장학재단 1599-2000
    keywords: 등록금, 장학금, 학비
    en:
      name: National Scholarship, Type I
      benefit: ₩1,000,000 to ₩6,000,000 a year by income band, or full tuition on basic benefits or near-poor.
      audience: Undergraduates in Korea in band 9 or below, with 12 credits and a score of 80 last semester.
      how_to_apply: Online at the Korea Student Aid Foundation (한국장학재단), each semester.
      documents: Your family's online consent to a data check, and a family certificate if asked
      takes: It is decided once your income band is known.
      traps:
        - Apply afresh in each semester's window. Nothing is assessed until your family consents.

  "999000000090":
    name: 다자녀 국가장학금
    summary: 자녀가 셋 이상인 집의 대학 등록금을 더 많이 지원해요.
    benefit: 첫째와 둘째는 구간에 따라 연 135만~610만 원을 받아요. 셋째부터는 8구간까지 등록금 전액, 9구간은 연 200만 원이에요.
    audience: 자녀가 3명 이상인 다자녀 가정의 미혼 대학생
    criteria: 학자금 지원 9구간 이하이고, 직전 학기에 12학점 이상을 듣고 80점 이상을 받아야 해요.
    period_text: 학기마다 한국장학재단이 공고해요.
    ways:
      - ask: 자녀가 3명 이상인 다자녀 가정의 미혼 대학생
    only_for: college
    how_to_apply: 한국장학재단에 온라인으로 신청해요.
    documents: 가구원 정보 제공 동의(온라인), 재단이 요청하면 가족관계증명서
    takes: 학자금 지원구간이 나온 뒤에 결정돼요.
    traps:
      - 학기마다 신청 기간 안에 새로 신청해야 해요.
    agency: 교육부
    contact: 한국장학재단 1599-2000
    keywords: 등록금, 장학금, 다자녀
    en:
      name: National Scholarship for Large Families
      benefit: ₩1,350,000 to ₩6,100,000 a year for the first two children, and full tuition from the third up to band 8.
      audience: >-
        Unmarried undergraduates from families of three or more children, in band 9 or below, with 12 credits and a
        score of 80.
      how_to_apply: Online at the Korea Student Aid Foundation (한국장학재단), each semester.
      documents: Your family's online consent to a data check, and a family certificate if asked
      takes: It is decided once your income band is known.
      traps:
        - Apply afresh in each semester's window.

  "GES000000110":
    name: 취업 후 상환 학자금대출
    loan: true
    listings: [GES000000110, WLF00003277]
    summary: 학비를 먼저 빌리고 취업한 뒤에 갚아요.
    benefit: 등록금 전액과 연 400만 원까지의 생활비를 빌려요. 2026년 1학기 금리는 1.7%(변동)예요.
    audience: 국내 대학의 대학생 또는 대학원생
    criteria: 학부생은 만 35세 이하, 대학원생은 만 40세 이하여야 해요. 생활비 대출에는 학자금 지원구간 기준이 있어요.
    stated: {max_age: 40}
    period_text: 학기마다 한국장학재단이 공고해요.
    ways:
      - signs: [education=college_student, education=graduate_school]
    only_for: college
    how_to_apply: 한국장학재단에 온라인으로 신청해요.
    documents: 가구원 정보 제공 동의(온라인), 재단이 요청하면 가족관계증명서
    takes: 학자금 지원구간이 나온 뒤에 결정돼요.
    traps:
      - 승인이 난 뒤 등록 기간에 직접 대출을 실행해야 해요.
    agency: 교육부
    contact: 한국장학재단 1599-2000
    keywords: 학자금, 등록금, 생활비, 대출
    en:
      name: Income-Contingent Student Loan
      benefit: >-
        A loan of full tuition and up to ₩4,000,000 a year to live on, at 1.7% (spring 2026), repaid once you earn.
      audience: Undergraduates up to 35 and graduate students up to 40, in Korea.
      how_to_apply: Online at the Korea Student Aid Foundation (한국장학재단), each semester.
      documents: Your family's online consent to a data check, and a family certificate if asked
      takes: It is decided once your income band is known.
      traps:
        - After approval, you must draw the loan yourself while fees are due.

  "GES000000120":
    name: 국가근로장학금
    summary: 학교 안팎에서 일한 시간만큼 장학금을 줘요.
    benefit: 2026년에는 한 시간에 교내 10,320원, 교외 12,790원을 받아요. 한 학기에 640시간까지예요.
    audience: 사업에 참여하는 대학에 재학 중인 대학생
    criteria: 학자금 지원 9구간 이하이고, 성적이 100점 만점에 70점 이상이어야 해요.
    period_text: 학기마다 한국장학재단이 공고해요.
    only_for: college
    how_to_apply: 한국장학재단에 온라인으로 신청해요.
    documents: 가구원 정보 제공 동의(온라인), 재단이 요청하면 가족관계증명서
    takes: 대학이 뽑아 일할 곳을 정해 줘요.
    traps:
      - 학기마다 신청 기간 안에 새로 신청해야 해요.
    agency: 교육부
    contact: 한국장학재단 1599-2290
    keywords: 근로장학생, 아르바이트, 생활비, 장학금
    en:
      name: National Work-Study
      benefit: ₩10,320 an hour on campus or ₩12,790 off it (2026), for up to 640 hours a semester.
      audience: Students at participating universities, in band 9 or below, with a score of 70.
      how_to_apply: Online at the Korea Student Aid Foundation (한국장학재단), each semester.
      documents: Your family's online consent to a data check, and a family certificate if asked
      takes: Your university chooses students and assigns the work.
      traps:
        - Apply afresh in each semester's window.

  "134200000003":
    name: 교육급여
    computed: true
    listings: ["134200000003", WLF00001089]
    summary: 소득이 적은 집 아이의 학교생활 비용을 줘요.
    benefit: 2026년에는 한 해에 초등학생 502,000원, 중학생 699,000원, 고등학생 860,000원을 받아요.
    audience: 초·중·고등학교에 다니는 자녀가 있는 저소득 가구
    criteria: 소득인정액이 기준 중위소득 50% 이하여야 해요.
    only_for: low_income+teenager|low_income+pupil
    how_to_apply: 주민센터에 가거나 온라인으로 신청해요.
    documents: 신분증, 금융정보 등 제공 동의서(가구원 모두 서명), 통장 사본, 임대차계약서(세입자)
    takes: 소득과 재산을 조사해 보통 30일, 길면 60일 안에 알려 줘요.
    traps:
      - 뽑힌 뒤에 바우처를 따로 신청해야 돈이 나와요. 2026년분은 2027년 2월 28일까지예요.
    agency: 교육부
    contact: 보건복지상담센터 129
    keywords: 교육비, 학용품, 자녀, 기초생활보장
    en:
      name: Education Benefit
      benefit: ₩502,000 a year at elementary school, ₩699,000 at middle school and ₩860,000 at high school (2026).
      audience: Households with a pupil and counted income up to 50% of the median.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: >-
        ID, a financial-data consent form signed by everyone in the household, a copy of your bankbook, and your lease
        if you rent
      takes: A decision within 30 days as a rule, and 60 at most, after a check of income and assets.
      traps:
        - >-
          Once accepted, you must claim the voucher separately: for 2026, by 28 February 2027.

  "134200000045":
    name: 평생교육바우처
    listings: ["134200000045", WLF00003240]
    summary: 어른이 다시 배울 때 드는 수강료를 지원해요.
    benefit: 강좌 수강료와 교재비로 쓰는 이용권을 한 해 35만 원 받아요.
    audience: 만 19세 이상인 기초생활수급자, 차상위계층, 지자체가 따로 정한 대상자 등
    stated: {min_age: 19}
    period_text: 공고하는 기간에 접수해요.
    ways:
      - signs: [groups=basic_livelihood, groups=near_poor]
    how_to_apply: 온라인으로 신청해요.
    documents: 본인 인증. 자격은 대부분 서류 없이 조회해요.
    takes: 모집 공고에 적힌 일정대로 뽑아요.
    agency: 교육부
    contact: 평생교육 바우처 상담센터 1600-3005
    keywords: 평생교육, 수강료, 강좌, 이용권
    en:
      name: Lifelong Learning Voucher
      benefit: ₩350,000 a year for courses and their books.
      audience: Adults on basic benefits or near-poor, and others whom the area names.
      how_to_apply: Online, during a round.
      documents: An identity check; status is mostly confirmed without papers
      takes: People are chosen on the dates in each notice.

  "WII000000810":
    name: 학교 밖 청소년 지원센터
    listings: [WII000000810, WLF00000948]
    summary: 학교를 다니지 않는 청소년의 공부와 진로를 도와요.
    benefit: 상담을 받고, 학업 복귀와 직업 체험 프로그램에 참여해요.
    audience: 만 9~24세 학교 밖 청소년
    stated: {min_age: 9, max_age: 24}
    period_text: 센터마다 달라요.
    only_for: teenager
    how_to_apply: 가까운 학교밖청소년지원센터에 찾아가요.
    documents: 신분증이나 청소년증
    takes: 따로 심사하지 않아요. 연락해서 날짜를 잡으면 돼요.
    agency: 성평등가족부
    contact: 청소년 상담전화 1388
    keywords: 자퇴, 학업 중단, 진로, 상담
    en:
      name: Centres for Young People out of School
      benefit: Counselling, help to return to study, and work experience.
      audience: People of 9 to 24 who are not in school.
      how_to_apply: Visit your local centre (꿈드림), or call 1388.
      documents: ID or a youth card
      takes: >-
        There is no screening: get in touch and fix a date.
