# docs/estimates.md gives the format.
shared:
  category: 장애
  data_date: 2026-07-01
  period_text: 상시 신청
policies:
  "SD0000016119":
    name: 장애인연금
    computed: true
    listings: [SD0000016119, WLF00003249]
    summary: 장애가 심하고 소득이 적은 사람에게 매달 연금을 줘요.
    benefit: 기초급여 월 349,700원에, 소득과 나이에 따라 부가급여 30,000~439,700원을 더 받아요.
    audience: 만 18세 이상 등록 중증장애인
    criteria: 2026년 선정기준액(소득인정액)은 단독가구 140만 원, 부부가구 224만 원이에요.
    stated: {min_age: 18}
    only_for: disabled
    how_to_apply: 주민센터에 가거나 온라인으로 신청해요.
    documents: 신분증, 금융정보 등 제공 동의서(가구원 모두 서명), 통장 사본, 임대차계약서(세입자)
    takes: 소득과 재산, 장애 정도를 심사한 뒤에 알려 줘요.
    traps:
      - 여기서 중증은 예전의 1급, 2급, 중복 3급이에요. '심한 장애'로 등록했어도 해당하지 않을 수 있어요.
      - 65세부터는 기초급여가 기초연금으로 바뀌어요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 장애, 연금, 생활비
    en:
      name: Disability Pension
      benefit: ₩349,700 a month, with ₩30,000 to ₩439,700 more by income and age.
      audience: >-
        Severely disabled people of 18 or over with counted income up to ₩1,400,000 a month, or ₩2,240,000 for a couple
        (2026).
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: >-
        ID, a financial-data consent form signed by everyone in the household, a copy of your bankbook, and your lease
        if you rent
      takes: You are told once your means and your disability have been assessed.
      traps:
        - >-
          "Severe" means the old grades 1, 2, or 3 with a second disability, which is narrower than 심한 장애.
        - At 65 the basic part gives way to the Basic Pension.

  "SPE000000010":
    name: 장애수당
    computed: true
    listings: [SPE000000010, WLF00003265]
    summary: 장애가 심하지 않은 저소득 장애인에게 매달 수당을 줘요.
    benefit: 월 60,000원을 받아요. 보장시설에 살면 월 30,000원이에요.
    audience: 중증이 아닌 만 18세 이상 등록 장애인
    criteria: 기초생활수급자 또는 차상위계층이어야 해요.
    stated: {min_age: 18}
    only_for: disabled+recipient
    how_to_apply: 주민센터에 가거나 온라인으로 신청해요.
    documents: 신분증, 금융정보 등 제공 동의서(가구원 모두 서명), 통장 사본, 임대차계약서(세입자)
    takes: 소득과 재산 조사가 끝나면 알려 줘요.
    traps:
      - 신청한 뒤부터만 받아요. 자격이 있었어도 지난 몫은 주지 않아요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 장애, 수당, 생활비
    en:
      name: Disability Allowance
      benefit: ₩60,000 a month, or ₩30,000 in a residential facility.
      audience: Adults with a registered disability that is not severe, who are on basic benefits or near-poor.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: >-
        ID, a financial-data consent form signed by everyone in the household, a copy of your bankbook, and your lease
        if you rent
      takes: You are told once your income and assets have been checked.
      traps:
        - It is not backdated, even if you qualified earlier.

  "VOU000000020":
    name: 장애인 활동지원
    listings: [VOU000000020, WLF00003260]
    summary: 활동지원사가 일상생활과 외출을 도와요.
    benefit: 신변 처리, 가사, 이동, 방문 목욕과 간호에 쓰는 이용권을 매달 받아요. 본인부담금이 있어요.
    audience: 활동지원등급을 받은 만 6~64세 등록 장애인. 소득은 보지 않아요.
    stated: {min_age: 6, max_age: 64}
    only_for: disabled
    how_to_apply: 주민센터에 가거나 온라인으로 신청해요.
    documents: 신분증, 통장 사본, 바우처 카드 발급 신청서
    takes: 방문 조사로 활동지원등급이 나온 뒤에 시작해요.
    traps:
      - 65세가 되기 전에 신청하세요. 그 뒤에는 이미 받던 사람만 이어서 받을 수 있어요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 장애, 활동보조, 돌봄
    en:
      name: Personal Assistance
      benefit: >-
        A monthly voucher for help with personal care, housework, getting about, bathing and nursing. You pay a share.
      audience: People of 6 to 64 with a registered disability who are given a grade. There is no income limit.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: ID, a copy of your bankbook and the voucher card form
      takes: It starts once a home assessment gives you a grade.
      traps:
        - >-
          Apply before 65: after that, only existing users can continue.

  "SPE000000060":
    name: 장애인 보조기기 건강보험 급여
    summary: 휠체어나 보청기 같은 보조기기 값을 건강보험에서 대 줘요.
    benefit: 품목별 기준금액 안에서 구입비의 90%를 받아요.
    audience: 건강보험에 가입한 등록 장애인
    only_for: disabled
    how_to_apply: 의사의 처방을 받아 사고, 검수를 받은 뒤 국민건강보험공단에 청구해요. 사기 전에 공단의 승인이 필요한지 확인하세요.
    documents: 보조기기 처방전, 검수 확인서, 구입 영수증
    takes: 산 뒤에 청구하면 공단이 확인하고 돌려줘요.
    traps:
      - 처방을 받기 전에 먼저 사면 받지 못할 수 있어요.
    agency: 보건복지부
    contact: 국민건강보험공단 1577-1000
    keywords: 장애, 보조기기, 휠체어, 보청기
    en:
      name: Insurance for Assistive Devices
      benefit: 90% of the price of a wheelchair, hearing aid or the like, up to each item's limit.
      audience: People with a registered disability and health insurance.
      how_to_apply: >-
        Get a prescription, buy, have the device checked, then claim from the National Health Insurance Service.
      documents: The prescription, the inspection form and the receipt
      takes: You are refunded after you buy and claim.
      traps:
        - Don't buy before you have the prescription, and approval where it is needed.

  "SPE000000090":
    name: 장애인 일자리 지원
    listings: [SPE000000090, WLF00000025]
    summary: 장애인에게 공공 일자리를 줘요.
    benefit: 전일제는 월 2,156,880원, 시간제는 월 1,078,440원, 복지일자리는 월 577,920원을 받아요.
    audience: 만 18세 이상 미취업 등록 장애인
    stated: {min_age: 18}
    period_text: 지자체마다 달라요.
    only_for: disabled
    how_to_apply: 시·도청이나 시·군·구청에 가서 신청해요.
    documents: 참여 신청서, 장애인등록증
    takes: 모집 공고에 적힌 일정대로 뽑아요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 장애, 취업, 공공 일자리
    en:
      name: Public Jobs for Disabled People
      benefit: ₩2,156,880 a month full time, ₩1,078,440 part time, or ₩577,920 in a welfare job.
      audience: Adults with a registered disability and no job.
      how_to_apply: At the provincial, city or district office.
      documents: The application form and your disability card
      takes: People are chosen on the dates in each notice.

  "999000000010":
    name: 장애인 취업성공패키지
    listings: ["999000000010", WLF00004655]
    summary: 장애인의 취업을 상담부터 직장 적응까지 도와요.
    benefit: 취업해서 3, 6, 12개월을 채우면 30만, 40만, 80만 원을 차례로 받아요. 저소득층은 구직촉진수당도 월 50만 원씩 6개월까지 받아요.
    audience: 일자리를 찾는 만 18~69세 장애인
    stated: {min_age: 18, max_age: 69}
    period_text: 한국장애인고용공단에 확인해 주세요.
    ways:
      - signs: [groups=disabled&employment=unemployed]
    only_for: disabled
    how_to_apply: 한국장애인고용공단에 가서 신청해요.
    documents: 참여 신청서, 장애인등록증
    takes: 공단에서 상담을 받으며 시작해요.
    agency: 고용노동부
    contact: 한국장애인고용공단 1588-1519
    keywords: 장애, 취업, 구직
    en:
      name: Job Success Package for Disabled People
      benefit: >-
        Counselling, training and placement, with ₩300,000, ₩400,000 and ₩800,000 after 3, 6 and 12 months in work.
      audience: Disabled job seekers of 18 to 69.
      how_to_apply: At the Korea Employment Agency for Persons with Disabilities.
      documents: The application form and your disability card
      takes: It starts with counselling at the agency.

  # Gathered from 정부24's records of the phone, rail, toll, electricity and gas discounts.
  "disability-discounts":
    name: 장애인 요금감면
    listings: []
    url: https://www.gov.kr/portal/rcvfvrSvc/dtlEx/172100000012
    summary: 장애인으로 등록하면 통신, 교통, 전기, 가스 요금을 깎아 줘요.
    benefit: 휴대전화 35%, 기차 30~50%, 고속도로 통행료 50%를 할인받아요. 장애가 심하면 전기요금(월 16,000원까지)과 도시가스 요금도 줄어요.
    audience: 등록 장애인
    only_for: disabled
    how_to_apply: 주민센터에서 한꺼번에 신청하거나 각 회사에 신청해요. 기차는 표를 살 때 할인받아요.
    documents: 장애인등록증(복지카드), 요금 고지서의 고객 번호
    takes: 자격이 확인되면 그 뒤의 요금부터 깎여요.
    traps:
      - 등록만 해서는 깎이지 않아요. 요금마다 신청해야 해요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 장애, 요금 할인, 복지카드, 통행료, 통신비
    en:
      name: Discounts for Disabled People
      benefit: >-
        35% off mobile bills, 30% to 50% off trains and 50% off tolls. A severe disability also cuts electricity and gas
        bills.
      audience: People with a registered disability.
      how_to_apply: At the community centre (주민센터), or with each company.
      documents: Your disability card, and the customer numbers on your bills
      takes: The discount starts on your bills once your status is confirmed.
      traps:
        - >-
          Registering a disability is not enough: each discount must be claimed.

  "WLF00003198":
    name: 장애아동수당
    data_date: 2026-06-01
    summary: 장애가 있는 아이를 키우는 저소득 가구에 매달 수당을 줘요.
    benefit: 중증은 월 17만~22만 원, 경증은 월 11만 원을 받아요.
    audience: 만 18세 미만 자녀가 장애 등록을 마친 가구
    criteria: 소득인정액이 기준 중위소득 50% 이하여야 해요.
    ways:
      - signs: [child.disability=mild, child.disability=severe, child.groups=disabled]
    only_for: disabled
    how_to_apply: 주민센터나 복지로에서 신청해요.
    documents: 신분증, 금융정보 등 제공 동의서(가구원 모두 서명), 통장 사본, 임대차계약서(세입자)
    takes: 소득과 재산 조사가 끝나면 알려 줘요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 장애아, 장애 자녀, 수당
    en:
      name: Disabled Child Allowance
      benefit: ₩170,000 to ₩220,000 a month for a severe disability, or ₩110,000 for a mild one.
      audience: Households on basic benefits or near-poor, with a registered disabled child under 18.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: >-
        ID, a financial-data consent form signed by everyone in the household, a copy of your bankbook, and your lease
        if you rent
      takes: You are told once your income and assets have been checked.

  "WLF00003195":
    name: 발달재활서비스
    data_date: 2026-06-01
    summary: 장애가 있거나 발달이 늦은 아이의 언어·놀이·감각 치료비를 대 줘요.
    benefit: 소득에 따라 월 18만~26만 원의 이용권을 받아요. 본인부담은 월 8만 원까지예요.
    audience: 만 18세 미만의 장애 아동을 키우는 가구
    criteria: 기준 중위소득 180% 이하
    ways:
      - signs: [child.disability=mild, child.disability=severe, child.groups=disabled]
    only_for: child
    how_to_apply: 주민센터에서 신청해요. 9세가 안 된 아이는 장애 등록 없이 의사의 의뢰서로도 돼요.
    documents: 신분증, 장애 등록 전이면 발달재활서비스 의뢰서와 검사 자료
    takes: 서류를 심사한 뒤에 결정돼요. 걸리는 날수는 접수할 때 물어보세요.
    traps:
      - 병원에서 받는 물리치료와 작업치료에는 쓸 수 없어요.
    agency: 보건복지부
    contact: 사회서비스 전자바우처 1566-3232
    keywords: 언어치료, 놀이치료, 발달 지연, 자폐
    en:
      name: Developmental Therapy Voucher
      benefit: ₩180,000 to ₩260,000 a month for speech, play, sensory and similar therapy.
      audience: >-
        Disabled children under 18, up to 180% of median income. Under 9, a doctor's referral will do in place of
        registration.
      how_to_apply: At the community centre (주민센터).
      documents: ID, and a referral with test results if the child isn't registered
      takes: It is decided once your papers have been checked. Ask how long when you apply.
      traps:
        - It doesn't cover physical or occupational therapy at a hospital.
