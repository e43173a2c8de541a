# docs/estimates.md gives the format.
shared:
  category: 노인 돌봄
  data_date: 2026-06-01
  agency: 보건복지부
  contact: 보건복지상담센터 129
  period_text: 상시 신청
policies:
  "WLF00001164":
    name: 기초연금
    computed: true
    category: 생활비·금융
    summary: 소득과 재산이 적은 어르신이 받는 연금이에요.
    benefit: 2026년에는 한 사람이 월 최대 349,700원을 받아요. 부부가 함께 받으면 합쳐서 월 최대 559,520원이에요.
    audience: 만 65세 이상 노인
    criteria: 소득인정액이 선정기준액 이하여야 해요. 2026년에는 혼자 살면 월 247만 원, 부부는 월 395만 2천 원이에요.
    exclusions: 공무원연금, 사학연금, 군인연금, 별정우체국연금을 받는 사람과 그 배우자
    stated: {min_age: 65}
    only_for: senior
    how_to_apply: 전국 어느 주민센터나 국민연금공단 지사, 또는 복지로에서 신청해요. 거동이 불편하면 1355에 찾아와 달라고 하세요.
    documents: 신분증, 통장 사본, 금융정보 등 제공 동의서(배우자도 서명), 임대차계약서(세입자)
    takes: 소득과 재산을 조사한 뒤 신청한 달 몫부터 줘요. 매달 25일에 들어와요.
    traps:
      - 신청하지 않은 달의 몫은 나중에 주지 않아요. 65세 생일이 든 달의 한 달 전부터 신청하세요.
      - 생계급여를 받고 있으면 기초연금만큼 생계급여가 줄어요.
    contact: 보건복지상담센터 129, 국민연금공단 1355
    keywords: 노령연금, 어르신, 노후, 생활비
    en:
      name: Basic Pension
      benefit: Up to ₩349,700 a month for one person, or ₩559,520 for a couple (2026).
      audience: >-
        People of 65 or over with counted income up to ₩2,470,000 a month, or ₩3,952,000 for a couple. Civil-service,
        teachers' and military pensioners and their spouses are mostly barred.
      how_to_apply: >-
        At any community centre (주민센터) or National Pension office, or online at 복지로. Call 1355 for a home visit.
      documents: >-
        ID, a copy of your bankbook, a financial-data consent signed by both spouses, and your lease if you rent
      takes: Paid on the 25th, from the month in which you applied, once your means are checked.
      traps:
        - It is not backdated. Apply from the month before the month of your 65th birthday.
        - It reduces Livelihood Benefit by the same amount.

  # Second-hand: several public accounts of 노인장기요양보험법 agree. The reductions are from 정부24.
  "long-term-care":
    name: 노인장기요양보험
    listings: []
    url: https://www.longtermcare.or.kr/
    data_date: 2026-12-30
    summary: 치매나 뇌졸중, 노환으로 혼자 생활하기 어려우면 요양보호사나 요양원 비용을 대 줘요.
    benefit: 방문요양, 주야간보호, 복지용구, 요양원을 이용해요. 집에서 받으면 비용의 15%, 시설은 20%만 내고, 소득이 적으면 더 줄어요.
    audience: 혼자 일상생활을 하기 어려운 어르신. 치매나 뇌혈관질환 같은 노인성 질병이 있으면 나이와 소득은 보지 않아요.
    how_to_apply: 국민건강보험공단 지사나 누리집에서 등급을 신청해요. 가족이 대신 신청할 수 있어요.
    documents: 장기요양인정 신청서, 신분증, 의사소견서
    takes: 공단 직원이 찾아와 조사하고, 보통 30일 안에 등급이 나와요.
    traps:
      - 등급을 받으면 노인맞춤돌봄서비스와 노인일자리는 이용하기 어려워요.
      - 식비 같은 비급여와 월 한도를 넘는 이용료는 모두 본인이 내요.
    contact: 국민건강보험공단 1577-1000
    keywords: 장기요양등급, 요양보호사, 요양원, 방문요양, 주간보호, 치매, 뇌졸중, 간병
    en:
      name: Long-Term Care Insurance
      benefit: >-
        Carers at home, day centres, equipment or a care home. You pay 15% at home or 20% in a home, and less on a low
        income.
      audience: >-
        People of 65 or over who can't manage daily life alone, and younger people with dementia, a stroke or the like.
        There is no income limit.
      how_to_apply: Ask the National Health Insurance Service for a grade. Family can apply for you.
      documents: The application form, ID and a doctor's opinion
      takes: An assessor visits, and the grade usually comes within 30 days.
      traps:
        - A grade normally rules out Tailored Care and Senior Jobs.
        - You pay in full for meals, and for use past the monthly limit.

  "WLF00001155":
    name: 노인일자리
    category: 일자리
    summary: 어르신이 동네에서 짧게 일하고 활동비를 받아요.
    benefit: 공익활동은 월 30시간에 29만 원, 역량활용은 월 60시간에 63만 4천 원(주휴수당 별도)을 받아요.
    audience: 만 60세 이상 노인
    criteria: 공익활동과 역량활용은 대부분 65세부터이고, 공익활동은 기초연금을 받는 분이 중심이에요.
    exclusions: 생계급여 수급자, 건강보험 직장가입자, 장기요양 등급을 받은 사람(취업 알선은 가능)
    stated: {min_age: 60}
    period_text: 수행 기관마다 달라요.
    only_for: senior
    how_to_apply: 주민센터나 노인복지관, 시니어클럽, 노인일자리 여기 누리집에서 신청해요.
    documents: 신분증, 참여 신청서
    takes: 모집 공고에 적힌 일정대로 뽑아요.
    traps:
      - 주로 연말과 연초에 한 해 참여자를 뽑아요. 놓치면 빈자리를 기다려야 해요.
    contact: 노인일자리 상담 1544-3388
    keywords: 어르신 일자리, 공공근로, 용돈, 시니어클럽
    en:
      name: Senior Jobs
      benefit: ₩290,000 a month for 30 hours of community work, or ₩634,000 for 60 hours of skilled work.
      audience: >-
        Mostly people of 65 or over, and from 60 for some kinds. Not for those on Livelihood Benefit, insured at a job,
        or with a long-term care grade.
      how_to_apply: At the community centre (주민센터), a senior welfare centre or a senior club.
      documents: ID and the application form
      takes: People are chosen on the dates in each notice.
      traps:
        - Most places are filled around the new year.

  "WLF00003191":
    name: 노인맞춤돌봄서비스
    summary: 생활지원사가 어르신의 안부를 살피고 집안일과 외출을 도와요.
    benefit: 방문과 전화로 안부 확인, 외출 동행, 가사 지원을 받아요. 시간은 필요한 정도에 따라 정해요.
    audience: 방문 조사에서 돌봄 대상으로 판정받은 만 65세 이상 노인
    criteria: 기초연금이나 기초생활보장 급여, 차상위 지원 가운데 하나를 받는 분이 대상이에요.
    exclusions: 장기요양 등급을 받은 사람, 가사·간병 방문 지원이나 활동지원을 이용하는 사람
    stated: {min_age: 65}
    only_for: senior
    how_to_apply: 주민센터에서 신청해요. 가족이나 이웃이 대신 신청할 수 있어요.
    documents: 신분증
    takes: 돌봄이 얼마나 필요한지 조사한 뒤에 시작해요.
    keywords: 독거노인, 안부 확인, 생활지원사, 돌봄
    en:
      name: Tailored Care for Older People
      benefit: A support worker visits and calls, and helps with outings and housework.
      audience: >-
        People of 65 or over who need care and get the Basic Pension, basic benefits or near-poor support. Not for those
        with a long-term care grade.
      how_to_apply: At the community centre (주민센터). Family or a neighbour can apply for you.
      documents: ID
      takes: It starts after an assessment of your needs.

  # 의료급여's shares and the limits are from 정부24; the 30% is second-hand.
  "dentures":
    name: 노인 틀니·임플란트 건강보험
    listings: []
    url: https://www.nhis.or.kr/
    category: 건강·의료
    summary: 65세부터는 틀니와 임플란트에 보험이 적용돼요.
    benefit: 비용의 30%만 내요. 의료급여를 받으면 틀니는 5~15%, 임플란트는 10~20%예요. 틀니는 7년에 한 번, 임플란트는 평생 2개까지예요.
    audience: 만 65세 이상 노인
    stated: {min_age: 65}
    only_for: senior
    how_to_apply: 치과에서 대상자 등록을 해 달라고 하세요.
    documents: 신분증, 치과가 써 주는 등록 신청서
    takes: 등록을 마치면 바로 치료를 시작해요.
    traps:
      - 치료를 시작하기 전에 등록해야 해요. 도중에 치과를 옮기면 보험이 적용되지 않을 수 있어요.
      - 치아가 하나도 없으면 임플란트는 안 되고 완전틀니만 돼요.
    contact: 국민건강보험공단 1577-1000
    keywords: 틀니, 임플란트, 치과, 이
    en:
      name: Dentures and Implants at 65
      benefit: You pay 30%, or 5% to 20% on Medical Aid. It covers dentures every 7 years and 2 implants in a lifetime.
      audience: People of 65 or over with health insurance or Medical Aid.
      how_to_apply: Ask your dentist to register you.
      documents: ID, and the form from your dentist
      takes: Treatment can start as soon as you are registered.
      traps:
        - Register before treatment, and don't change dentist midway.
        - With no teeth left, only full dentures are covered.

  "135200000080":
    name: 치매안심센터
    category: 건강·의료
    data_date: 2025-09-01
    summary: 치매 검사부터 약값, 돌봄 상담까지 보건소에서 도와요.
    benefit: 선별검사는 무료예요. 치매로 등록하면 돌봄 물품과 쉼터를 이용하고, 소득에 따라 약값을 월 3만 원까지 받아요.
    audience: 치매가 걱정되는 주민 누구나와 그 가족
    ways:
      - signs: [age=0]  # anyone
    how_to_apply: 주소지 보건소의 치매안심센터에 찾아가요.
    documents: 신분증. 약값을 신청하려면 치매 약 처방전과 통장 사본
    takes: 따로 심사하지 않아요. 연락해서 날짜를 잡으면 돼요.
    contact: 치매상담콜센터 1899-9988
    keywords: 치매, 치매 검사, 기억력, 치매 약값
    en:
      name: Dementia Centres
      benefit: >-
        Free screening, care supplies and day programmes, and up to ₩30,000 a month for medicines on a lower income.
      audience: Anyone worried about dementia, and their family.
      how_to_apply: Visit the dementia centre at your public health centre (보건소).
      documents: ID; for medicines, the prescription and a copy of your bankbook
      takes: >-
        There is no screening: get in touch and fix a date.

  "WLF00001093":
    name: 응급안전안심서비스
    summary: 혼자 사는 분의 집에 화재·활동 감지기와 응급 호출기를 달아 줘요.
    benefit: 불이 나거나 움직임이 없을 때, 호출기를 눌렀을 때 안전을 확인하고 도움을 연결해요.
    audience: 혼자 사는 노인, 보호가 필요한 노인 부부나 장애인
    ways:
      - signs: [age=65&alone]
    how_to_apply: 주민센터에서 신청해요.
    documents: 신분증
    takes: 대상으로 정해지면 집에 와서 장비를 달아요.
    keywords: 독거노인, 응급 호출, 고독사, 안부
    en:
      name: Emergency Alarm at Home
      benefit: Fire and movement sensors and a call button, with someone to respond.
      audience: People of 65 or over who live alone, some older couples, and disabled people at risk.
      how_to_apply: At the community centre (주민센터).
      documents: ID
      takes: The equipment is fitted once you are accepted.

  "WLF00001108":
    name: 주택연금
    loan: true
    category: 생활비·금융
    summary: 살고 있는 집을 담보로 맡기고 평생 매달 돈을 받는 대출이에요.
    benefit: 집값과 나이에 따라 정한 돈을 매달 받으면서 그 집에 평생 살아요.
    audience: 공시가격 12억 원 이하인 집을 가진 사람
    criteria: 부부 가운데 한 사람이 55세가 넘어야 해요.
    only_for: homeowner
    how_to_apply: 한국주택금융공사에서 상담받고 신청해요.
    documents: 신분증, 등기권리증, 주민등록등본, 가족관계증명서
    takes: 공사의 심사와 담보 설정을 거쳐 은행에서 받아요.
    traps:
      - 지원금이 아니라 대출이에요. 받은 돈과 이자는 나중에 집값에서 갚아요.
    agency: 한국주택금융공사
    contact: 한국주택금융공사 1688-8114
    keywords: 역모기지, 노후 생활비, 집 담보
    en:
      name: Home Pension
      benefit: A monthly sum for life, borrowed against your home while you go on living in it.
      audience: Owners of homes assessed at up to ₩1.2 billion, where one spouse is 55 or over.
      how_to_apply: At the Korea Housing Finance Corporation.
      documents: ID, the title deed, and resident and family certificates
      takes: A bank pays once the corporation has checked and secured the home.
      traps:
        - >-
          It is a loan: what you draw, with interest, is later repaid from the home.
