# docs/estimates.md gives the format.
shared:
  category: 생활비·금융
  data_date: 2026-07-01
  period_text: 상시 신청
policies:
  "105100000001":
    name: 근로장려금
    computed: true
    summary: 일은 하지만 소득이 적은 가구에 현금을 줘요.
    benefit: 근로장려금은 단독가구 165만 원, 홑벌이 285만 원, 맞벌이 330만 원까지 받아요.
    audience: 지난해에 근로소득, 사업소득이나 종교인소득이 있었던 가구
    criteria: 근로장려금은 연소득이 단독가구 2,200만 원, 홑벌이 3,200만 원, 맞벌이 4,400만 원 미만이어야 해요. 재산은 2억 4천만 원 미만이어야 해요.
    period_text: 매년 5월 1일~5월 31일, 6월 2일~12월 1일, 3월 1일~3월 15일
    how_to_apply: 홈택스나 ARS 1544-9944로 신청해요. 5월이 정기 신청이고, 근로소득만 있으면 9월과 3월의 1~15일에 반기로 신청할 수도 있어요.
    documents: 안내문을 받았으면 필요 없어요. 못 받았으면 소득 증빙과 임대차계약서
    takes: 5월에 신청하면 9월 말까지 들어와요.
    traps:
      - 5월을 놓치면 12월 1일까지 신청할 수 있지만 95%만 받아요. 그 뒤에는 받을 수 없어요.
      - 재산이 1억 7천만 원 이상이면 절반만 받아요.
    agency: 국세청
    contact: 장려금 상담센터 1566-3636, 국세상담센터 126
    keywords: 장려금, 저소득, 세금 환급
    en:
      name: Earned Income Tax Credit
      benefit: >-
        Up to ₩1,650,000 a year for a single person, ₩2,850,000 for a one-earner family and ₩3,300,000 for two earners.
      audience: >-
        Households that worked last year, with income under ₩22, ₩32 or ₩44 million respectively and assets under ₩240
        million.
      how_to_apply: On Hometax, or by phone on 1544-9944, in May.
      documents: None if you were sent a notice; otherwise proof of income and your lease
      takes: A claim in May is paid by the end of September.
      traps:
        - A late claim, up to 1 December, gets 95%. After that it is lost.
        - Assets of ₩170 million or more halve it.

  "WLF00001148":
    name: 자녀장려금
    computed: true
    data_date: 2026-06-01
    summary: 일하면서 아이를 키우는 가구에 한 해 한 번 현금을 줘요.
    benefit: 자녀 한 명에 50만~100만 원을 받아요.
    audience: 18세 미만 자녀를 키우고, 지난해에 근로소득이나 사업소득이 있었던 가구
    criteria: 부부합산 연소득 7,000만 원 미만이고, 재산은 2억 4천만 원 미만이어야 해요.
    period_text: 매년 5월 1일~5월 31일, 6월 2일~12월 1일
    only_for: child|disabled
    how_to_apply: 근로장려금과 함께 홈택스나 ARS 1544-9944로 신청해요. 5월이 정기 신청이에요.
    documents: 안내문을 받았으면 필요 없어요. 못 받았으면 소득 증빙과 임대차계약서
    takes: 5월에 신청하면 9월 말까지 들어와요.
    traps:
      - 5월을 놓치면 12월 1일까지 신청할 수 있지만 95%만 받아요. 그 뒤에는 받을 수 없어요.
      - 연말정산에서 자녀세액공제를 받았으면 그만큼 빠져요.
    agency: 국세청
    contact: 장려금 상담센터 1566-3636, 국세상담센터 126
    keywords: 장려금, 자녀
    en:
      name: Child Tax Credit
      benefit: ₩500,000 to ₩1,000,000 a year for each child.
      audience: >-
        Working households with a child under 18, a couple's income under ₩70 million and assets under ₩240 million.
      how_to_apply: On Hometax, or by phone on 1544-9944, in May.
      documents: None if you were sent a notice; otherwise proof of income and your lease
      takes: A claim in May is paid by the end of September.
      traps:
        - A late claim, up to 1 December, gets 95%. After that it is lost.
        - Child tax relief that you already took is subtracted.

  "135200005003":
    name: 긴급복지 생계지원
    computed: true
    listings: ["135200005003", WLF00003180]
    summary: 갑자기 생계가 막힌 가구에 생활비를 빨리 줘요.
    benefit: 한 달에 1인 가구 783,000원, 2인 1,286,600원, 3인 1,644,000원, 4인 1,994,600원을 3개월, 길게는 6개월 받아요.
    audience: 실직, 폐업, 큰 병, 화재, 가족의 사망 같은 위기로 생계가 어려워진 사람
    criteria: 기준 중위소득 75% 이하이고, 재산 기준도 맞아야 해요.
    how_to_apply: 시·군·구청에 가서 요청해요. 급하면 129에 먼저 전화하세요.
    documents: 신분증, 위기를 보여 주는 서류(진단서, 폐업·실직 확인 등), 통장 사본. 금융정보 동의서는 나중에 내도 돼요.
    takes: 담당 공무원이 현장을 확인하면 먼저 지원하고, 소득과 재산은 나중에 조사해요.
    traps:
      - 실직이나 폐업은 그 뒤 12개월 안에 요청해야 해요. 실업급여를 받을 수 있으면 실직으로는 받지 못해요.
      - 나중 조사에서 기준을 넘으면 돌려줘야 할 수 있어요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 긴급, 위기, 생활비, 생계비
    en:
      name: Emergency Livelihood Support
      benefit: ₩783,000 a month for one person, up to ₩1,994,600 for four, for 3 months and at most 6.
      audience: >-
        People left without a living by job loss, closure, grave illness, fire or a death, up to 75% of median income
        and within asset limits.
      how_to_apply: Call 129, or ask at the city or district office.
      documents: ID, proof of the crisis and a copy of your bankbook. The financial-data consent can follow.
      takes: Help comes as soon as an officer has visited. Income and assets are checked afterwards.
      traps:
        - Ask within 12 months of a job loss or closure. Job loss doesn't count if you can get unemployment benefit.
        - You may have to repay it if the later check finds you over the limits.

  "WII000001410":
    name: 생계급여
    computed: true
    listings: [WII000001410, WLF00001132]
    summary: 소득이 아주 적은 가구에 기본 생활비를 줘요.
    # 2027 is 32% of that year's median income, in figures/common.yaml.
    benefit: 기준액에서 소득인정액을 뺀 만큼 받아요. 기준액은 1인 가구가 2026년 820,556원, 2027년 875,533원이고, 4인 가구가 2026년 2,078,316원, 2027년 2,217,563원이에요.
    audience: 소득인정액이 기준 중위소득 32% 이하인 가구
    exclusions: 따로 사는 부모나 자녀의 연소득이 1억 3천만 원, 또는 재산이 12억 원을 넘는 경우
    how_to_apply: 주소지 주민센터에서 의료·주거·교육급여와 한 신청서로 신청해요.
    documents: 신분증, 금융정보 등 제공 동의서(가구원 모두 서명), 통장 사본, 임대차계약서(세입자)
    takes: 소득과 재산을 조사해 보통 30일, 길면 60일 안에 알려 줘요. 매달 20일에 들어와요.
    traps:
      - 일할 수 있는 18~64세는 자활사업에 참여해야 받을 수 있어요.
      - 기다리는 동안 생계가 급하면 긴급복지를 함께 요청하세요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 생활비, 생계비, 기초생활보장
    en:
      name: Livelihood Benefit
      benefit: >-
        Tops your counted income up to ₩820,556 a month for one person, or ₩2,078,316 for four (2026). In 2027 these are
        ₩875,533 and ₩2,217,563.
      audience: >-
        Households with counted income up to 32% of the median, unless a parent or child earns over ₩130 million a year
        or owns over ₩1.2 billion.
      how_to_apply: At the community centre (주민센터), on one form with the other basic benefits.
      documents: >-
        ID, a financial-data consent form signed by everyone in the household, a copy of your bankbook, and your lease
        if you rent
      takes: >-
        A decision within 30 days as a rule, and 60 at most, after a check of income and assets. It is paid on the 20th.
      traps:
        - People of 18 to 64 who can work must join a work programme.
        - If you can't wait, ask for emergency support at the same time.

  "near-poor":
    name: 차상위계층 확인
    computed: true
    listings: []
    url: https://www.bokjiro.go.kr/
    data_date: 2026-01-01
    summary: 형편이 어렵다는 확인을 받아 두면 여러 감면과 지원을 받을 수 있어요.
    benefit: 휴대전화·전기·가스 요금 감면, 정부 양곡 할인, 문화누리카드처럼 차상위계층을 위한 지원을 신청할 수 있어요.
    audience: 소득인정액이 기준 중위소득 50% 이하인 가구
    how_to_apply: 주민센터나 복지로에서 신청해요.
    documents: 신분증, 금융정보 등 제공 동의서(가구원 모두 서명), 통장 사본, 임대차계약서(세입자)
    takes: 소득과 재산 조사가 끝나면 알려 줘요.
    traps:
      - 확인을 받아도 감면과 지원은 하나씩 따로 신청해야 해요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 차상위, 확인서
    en:
      name: Near-Poor Status
      benefit: Opens discounts on phone, electricity, gas and rice, the Culture Nuri Card and more.
      audience: Households with counted income up to 50% of the median. Relatives' means don't count.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: >-
        ID, a financial-data consent form signed by everyone in the household, a copy of your bankbook, and your lease
        if you rent
      takes: You are told once your income and assets have been checked.
      traps:
        - Each discount must still be claimed.

  "WLF00001175":
    name: 자립수당
    coined: true
    also_called: [자립준비청년 자립수당, 보호종료아동 자립수당]
    computed: true
    data_date: 2026-06-01
    summary: 시설이나 위탁가정을 떠나 홀로 서는 청년에게 매달 줘요.
    benefit: 보호가 끝난 뒤 5년 동안 월 50만 원을 받아요.
    audience: 보호가 끝난 지 5년이 안 된 자립준비청년
    criteria: 보호가 끝나기 전에 2년 이상 이어서 보호를 받았어야 해요.
    only_for: care_leaver
    how_to_apply: 주민센터나 복지로에서 신청해요.
    documents: 신분증, 자립수당 지급 신청서, 금융 교육 이수증
    takes: 매달 20일에 들어와요.
    traps:
      - 보호가 끝나기 30일 전부터 미리 신청할 수 있어요. 5년은 신청한 날이 아니라 보호가 끝난 때부터 세요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 자립준비청년, 보호종료
    en:
      name: Care Leavers' Allowance
      benefit: ₩500,000 a month for 5 years after care ends.
      audience: >-
        Young people who left a children's home or foster care in the last 5 years, after 2 years of continuous care.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: ID, the application form, and proof of a money course
      takes: Paid on the 20th of each month.
      traps:
        - Apply from 30 days before care ends. The 5 years run from then, not from your claim.

  # The amounts are from provinces' records on 정부24, since each sets its own.
  "WLF00005445":
    name: 자립정착금
    also_called: [자립준비청년 자립정착금, 보호종료아동 자립정착금, 퇴소아동 자립정착금, 가정위탁 보호종료아동 자립정착금, 아동복지시설 보호종료아동 자립정착금]
    summary: 시설이나 위탁가정을 떠나는 청년에게 첫 살림 밑천을 줘요.
    benefit: 금액은 시·도마다 달라요. 1,000만 원이나 1,500만 원을 두 번에 나눠 주는 곳이 있어요.
    audience: 보호가 끝나는 자립준비청년
    ways:
      - signs: [groups=care_leaver]
    only_for: care_leaver
    how_to_apply: 지내던 시설이나 가정위탁지원센터를 통해, 또는 시·군·구청에 신청해요.
    documents: 신청서, 사용 계획서, 본인 명의 통장 사본
    takes: 서류를 심사한 뒤에 결정돼요. 걸리는 날수는 접수할 때 물어보세요.
    traps:
      - 보호가 끝나기 전에 담당자에게 신청 시기와 받아야 할 교육을 물어보세요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 자립준비청년, 보호종료, 정착금, 보육원
    en:
      name: Care Leavers' Settlement Grant
      benefit: A lump sum set by each province, such as ₩10 million or ₩15 million in two parts.
      audience: Young people leaving a children's home or foster care.
      how_to_apply: Through your home or foster care centre, or at the city or district office.
      documents: The application form, a spending plan and a copy of your bankbook
      takes: It is decided once your papers have been checked. Ask how long when you apply.
      traps:
        - Ask about the dates and any required course before your care ends.

  "135200005039":
    name: 자립지원 전담기관
    listings: ["135200005039", WLF00006307]
    summary: 홀로 서는 청년에게 담당자가 붙어 생활 전반을 도와요.
    benefit: 생활, 주거, 교육, 취업, 의료에 필요한 지원을 상담하고 연결해 줘요.
    audience: 보호가 끝난 지 5년이 안 된 자립준비청년
    only_for: care_leaver
    how_to_apply: 사는 시·도의 자립지원 전담기관에 연락해요.
    documents: 보호종료 확인서
    takes: 따로 심사하지 않아요. 연락해서 날짜를 잡으면 돼요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 자립준비청년, 보호종료, 사례 관리
    en:
      name: Care Leavers' Support Agencies
      benefit: A caseworker helps with living, housing, study, work and health.
      audience: Young people within 5 years of leaving care.
      how_to_apply: Contact your province's agency.
      documents: Proof that your care has ended
      takes: >-
        There is no screening: get in touch and fix a date.

  "135200005013":
    name: 청년내일저축계좌
    coined: true
    listings: ["135200005013", WLF00000060]
    summary: 일하는 저소득 청년이 저축하면 정부가 돈을 얹어 줘요.
    benefit: 매달 10만~50만 원을 넣으면 정부가 30만 원을 더 넣어 줘요.
    audience: 일해서 버는 돈이 있는 만 15~39세 청년
    criteria: 가구 소득이 기준 중위소득 50% 이하여야 해요. 일해서 버는 돈이 한 달에 10만 원은 되어야 해요.
    stated: {min_age: 15, max_age: 39}
    period_text: 공고하는 기간에 접수해요.
    ways:
      - signs: [me.wage=100000, me.business_income=100000]
    only_for: youth
    how_to_apply: 온라인이나 방문으로 신청해요. 2026년에는 5월 4일부터 20일까지 받았어요.
    documents: 재직증명서 같은 근로·사업소득 증빙, 금융정보 등 제공 동의서
    takes: 소득과 재산 조사가 끝나면 알려 줘요.
    traps:
      - 3년 동안 일하며 저축하고 교육 10시간을 마쳐야 정부 지원금을 받아요.
    agency: 보건복지부
    contact: 자산형성지원콜센터 1522-3690
    keywords: 저축, 목돈, 자산 형성, 적금
    en:
      name: Youth Tomorrow Savings Account
      benefit: Save ₩100,000 to ₩500,000 a month, and the state adds ₩300,000.
      audience: Working people of 15 to 39 in households up to 50% of median income.
      how_to_apply: At the community centre (주민센터), or online at 복지로. In 2026 the round ran from 4 to 20 May.
      documents: Proof of earnings, and a financial-data consent
      takes: You are told once your income and assets have been checked.
      traps:
        - You get the state's part only after 3 years of work and saving, and 10 hours of classes.

  "B55370100044":
    name: 청년미래적금
    summary: 정부가 기여금을 얹어 주는 3년짜리 청년 적금이에요.
    benefit: 매달 50만 원까지 넣으면 일반형은 6%, 우대형은 12%를 더 받아요. 이자에는 세금이 붙지 않아요.
    audience: 소득이 있는 만 19~34세 청년
    criteria: 가구 소득이 기준 중위소득 200% 이하이고, 본인 총급여가 7,500만 원 이하여야 해요. 총급여가 6,000만 원을 넘으면 기여금은 없어요.
    stated: {min_age: 19, max_age: 34}
    period_text: 취급 기관에 확인해 주세요.
    ways:
      - signs: [me.wage=1, me.business_income=1, employment=employed, employment=self_employed, employment=freelancer]
    only_for: youth
    how_to_apply: 모집 기간에 은행 앱에서 신청해요.
    documents: 본인 명의 휴대전화. 소득은 서류 없이 조회해요.
    takes: 소득 심사를 통과하면 계좌를 열어요.
    traps:
      - 모집 기간에만 가입할 수 있어요. 2026년 모집은 끝났고 다음은 2027년이에요.
    agency: 서민금융진흥원
    contact: 서민금융콜센터 1397
    keywords: 적금, 저축, 목돈, 자산 형성
    en:
      name: Youth Future Savings
      benefit: Save up to ₩500,000 a month for 3 years, and the state adds 6% or 12%. Interest is tax-free.
      audience: Earners of 19 to 34 on up to ₩75 million a year, in households up to 200% of median income.
      how_to_apply: In a bank's app, during a round.
      documents: A phone in your own name; income is checked without papers
      takes: The account opens once your income is checked.
      traps:
        - The rounds of 2026 have closed. The next is in 2027.

  "B55370100009":
    name: 햇살론유스
    also_called: [청년·대학생 햇살론(햇살론유스)]
    loan: true
    summary: 은행 대출이 어려운 청년에게 필요한 돈을 빌려줘요.
    benefit: 모두 1,200만 원까지 고정금리 4.0%로 빌려요. 보증료 0.5~1.0%는 따로 내요.
    audience: 만 19~34세의 대학생, 미취업 청년, 중소기업에 다닌 지 1년 이하인 사회초년생, 창업 1년 이내 사업자
    criteria: 본인 연소득 3,500만 원 이하
    stated: {min_age: 19, max_age: 34}
    ways:
      - signs: [education=college_student, employment=unemployed]
    only_for: youth
    how_to_apply: 서민금융콜센터 1397에서 신청 방법을 안내해요.
    documents: 신분증, 소득이나 재학·재직을 증명하는 서류
    takes: 서류를 심사한 뒤에 결정돼요. 걸리는 날수는 접수할 때 물어보세요.
    agency: 서민금융진흥원
    contact: 서민금융콜센터 1397
    keywords: 생활비, 대출, 취업 준비
    en:
      name: Sunshine Loan Youth
      benefit: A loan of up to ₩12 million in all at 4.0%, plus a guarantee fee of 0.5% to 1.0%.
      audience: Students, job seekers and new workers or founders of 19 to 34, earning up to ₩35 million a year.
      how_to_apply: Call 1397, the Korea Inclusive Finance Agency.
      documents: ID, and proof of income, work or study
      takes: It is decided once your papers have been checked. Ask how long when you apply.

  "B55370100037":
    name: 햇살론 일반
    loan: true
    listings: [B55370100037, WLF00006274]
    summary: 소득이 적거나 신용이 낮은 사람을 위한 대출이에요.
    benefit: 1,500만 원까지 길게는 5년 동안 빌려요. 금리는 보증료를 합쳐 연 12.5% 이내예요.
    audience: 연소득 3,500만 원 이하인 사람(신용점수 하위 20%이면 연소득 4,500만 원 이하)
    ways:
      - signs: [me.wage=1, me.business_income=1]
    how_to_apply: 서민금융콜센터 1397에서 신청 방법을 안내해요.
    documents: 신분증, 소득이나 재학·재직을 증명하는 서류
    takes: 서류를 심사한 뒤에 결정돼요. 걸리는 날수는 접수할 때 물어보세요.
    agency: 서민금융진흥원
    contact: 서민금융콜센터 1397
    keywords: 서민 대출, 저신용, 생활비
    en:
      name: Sunshine Loan
      benefit: A loan of up to ₩15 million for up to 5 years, at no more than 12.5% with fees.
      audience: People earning up to ₩35 million a year, or ₩45 million with a credit score in the lowest fifth.
      how_to_apply: Call 1397, the Korea Inclusive Finance Agency.
      documents: ID, and proof of income, work or study
      takes: It is decided once your papers have been checked. Ask how long when you apply.

  "B55370100027":
    name: 불법사금융예방대출
    loan: true
    listings: [B55370100027, WLF00006268]
    summary: 연체 중이거나 소득이 없어도 급한 생계비를 빌려줘요.
    benefit: 100만 원까지 연 12.5%로 2년 동안 빌려요. 연체 중이면 50만 원부터 시작해요.
    audience: 신용평점이 하위 20%이고 연소득 3,500만 원 이하인 사람
    how_to_apply: 서민금융콜센터 1397에서 신청 방법을 안내해요.
    documents: 신분증, 본인 명의 통장
    takes: 상담을 받고 심사를 거쳐 빌려요.
    agency: 서민금융진흥원
    contact: 서민금융콜센터 1397
    keywords: 급전, 소액 생계비, 연체, 사채, 대출
    en:
      name: Small Emergency Loan
      benefit: A loan of up to ₩1,000,000 at 12.5% for 2 years, even if you are in arrears.
      audience: People with a credit score in the lowest fifth, earning up to ₩35 million a year.
      how_to_apply: Call 1397, the Korea Inclusive Finance Agency.
      documents: ID and your own bank account
      takes: It is lent after an interview and a check.

  "WLF00005036":
    name: 개인채무조정
    data_date: 2026-06-01
    summary: 빚을 제때 갚기 어려울 때 이자와 원금, 갚는 기간을 조정해 줘요.
    benefit: 형편에 따라 이자율을 낮추고 빚을 줄이고 오래 나눠 갚게 해 줘요.
    audience: 빚을 갚기 어려운 채무자
    only_for: debtor
    how_to_apply: 신용회복위원회에 전화하거나 찾아가서, 또는 온라인으로 상담받아요.
    documents: 신분증, 소득과 재산을 보여 주는 서류
    takes: 상담과 심사, 채권 금융회사의 동의를 거쳐 정해져요.
    agency: 신용회복위원회
    contact: 신용회복위원회 1600-5500
    keywords: 빚, 연체, 워크아웃, 신용회복, 카드값
    en:
      name: Personal Debt Adjustment
      benefit: Lower interest, less principal and longer to pay, by your circumstances.
      audience: People who can't keep up with their debts.
      how_to_apply: With the Credit Counselling and Recovery Service, on 1600-5500.
      documents: ID, and proof of income and assets
      takes: It is settled after counselling, a review and the lenders' consent.

  "B55353000001":
    name: 에너지바우처
    computed: true
    listings: [B55353000001, WLF00000072]
    summary: 더위와 추위에 약한 가구의 냉난방비를 지원해요.
    benefit: 2026년도에는 한 해에 1인 가구 295,200원, 2인 407,500원, 3인 532,700원, 4인 이상 701,300원을 받아요.
    audience: 생계·의료·주거·교육급여를 받는 기초생활수급자 가구
    criteria: 가구원 가운데 더위와 추위에 약한 사람(노인, 영유아, 장애인, 임산부, 중증질환자 등)이 있어야 해요.
    period_text: 공고하는 기간에 접수해요.
    only_for: recipient
    how_to_apply: 주민센터에 가거나 온라인으로 신청해요.
    documents: 신분증, 요금에서 빼 받으려면 최근 전기·가스 고지서
    takes: 자격이 확인되면 요금에서 빠지거나 국민행복카드에 들어와요.
    traps:
      - 2026년도분은 12월 31일까지 신청하고 2027년 5월 31일까지 써야 해요. 남은 돈은 사라져요.
    agency: 기후에너지환경부
    contact: 에너지바우처 상담센터 1600-3190
    keywords: 난방비, 전기요금, 가스비, 냉방비
    en:
      name: Energy Voucher
      benefit: ₩295,200 a year for one person, up to ₩701,300 for four or more, for heating and cooling.
      audience: >-
        Households on basic benefits with someone who is old, very young, disabled, pregnant or gravely ill, or with a
        lone parent or two children.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: ID, and a recent bill if you want it taken off
      takes: It comes off your bills, or onto a card, once confirmed.
      traps:
        - For 2026, apply by 31 December and spend it by 31 May 2027.

  "B41000200003":
    name: 전기요금 복지할인
    listings: [B41000200003, WLF00004639]
    summary: 배려가 필요한 가구의 전기요금을 깎아 줘요.
    benefit: 심한 장애가 있거나 생계·의료급여를 받으면 월 16,000원까지, 여름에는 20,000원까지 할인받아요. 한도는 대상마다 달라요.
    audience: 기초생활수급자, 차상위계층, 장애가 심한 장애인, 상이 1~3급 국가유공자, 다자녀 가구, 5인 이상 가구, 출산 가구 등
    ways:
      - signs: [groups=basic_livelihood, groups=near_poor, me.disability=severe, children=3, household_size=5, child_under=1]
    how_to_apply: 한국전력에 온라인이나 방문으로 신청해요.
    documents: 전기요금 고지서의 고객 번호, 신분증
    takes: 자격이 확인되면 그 뒤의 요금부터 깎여요.
    traps:
      - 이사하면 새 주소로 다시 신청하세요.
    agency: 한국전력공사
    contact: 한전 고객센터 123
    keywords: 전기요금, 공과금, 요금 감면
    en:
      name: Electricity Discount
      benefit: Up to ₩16,000 a month off, and ₩20,000 in summer. The limit differs by group.
      audience: Households on basic benefits, near-poor, severely disabled, large, or with a new baby, and veterans.
      how_to_apply: With KEPCO on 123, online or in person.
      documents: Your customer number and ID
      takes: The discount starts on your bills once your status is confirmed.
      traps:
        - Apply again when you move.

  "B55121000003":
    name: 도시가스요금 경감
    listings: [B55121000003, WLF00004638]
    summary: 배려가 필요한 가구의 도시가스 요금을 깎아 줘요.
    benefit: 자격에 따라 12~3월에는 월 18,000~148,000원, 다른 달에는 월 2,470~9,900원까지 줄어요.
    audience: 기초생활수급자, 차상위계층, 장애가 심한 장애인, 상이 1~3급 국가유공자, 다자녀 가구 등
    ways:
      - signs: [groups=basic_livelihood, groups=near_poor, me.disability=severe, children=3]
    how_to_apply: 도시가스 회사나 주민센터, 정부24, 복지로에서 신청해요.
    documents: 가스요금 고지서의 고객 번호, 신분증
    takes: 자격이 확인되면 그 뒤의 요금부터 깎여요.
    traps:
      - 이사하면 새 주소로 다시 신청하세요.
    agency: 한국가스공사
    contact: 사는 곳의 도시가스 회사나 주민센터
    keywords: 가스비, 난방비, 요금 감면
    en:
      name: City Gas Discount
      benefit: Up to ₩18,000 to ₩148,000 a month off from December to March, and less in other months.
      audience: Households on basic benefits, near-poor, severely disabled or with three children, and some veterans.
      how_to_apply: With your gas company, at the community centre (주민센터), or online.
      documents: Your customer number and ID
      takes: The discount starts on your bills once your status is confirmed.
      traps:
        - Apply again when you move.

  "172100000012":
    name: 취약계층 통신요금 감면
    listings: ["172100000012", WLF00003257]
    summary: 휴대전화와 인터넷 요금을 깎아 줘요.
    benefit: 휴대전화 요금을 생계·의료급여 수급자는 월 33,500원, 주거·교육급여와 차상위는 21,500원, 기초연금 수급자는 11,000원까지 감면받아요. 장애인과 국가유공자는 35%예요.
    audience: 기초생활수급자, 차상위계층, 장애인, 국가유공자, 기초연금 수급자 등
    ways:
      - signs: [groups=basic_livelihood, groups=near_poor, groups=disabled, groups=veteran, me.receives=기초연금]
    how_to_apply: 휴대전화로 1523에 걸거나 통신사, 주민센터, 정부24에서 신청해요.
    documents: 신분증
    takes: 자격이 확인되면 그 뒤의 요금부터 깎여요.
    traps:
      - 자격이 있어도 신청하지 않으면 깎이지 않아요.
    agency: 과학기술정보통신부
    contact: 요금 감면 안내 1523
    keywords: 통신비, 휴대폰 요금, 인터넷, 요금 감면
    en:
      name: Phone Bill Discount
      benefit: >-
        Up to ₩33,500 a month off on livelihood or medical benefit, ₩21,500 for other low incomes and ₩11,000 on the
        Basic Pension. Disabled people and veterans get 35% off.
      audience: People on basic benefits or the Basic Pension, the near-poor, disabled people and veterans.
      how_to_apply: Dial 1523 from your mobile, or ask your carrier or the community centre (주민센터).
      documents: ID
      takes: The discount starts on your bills once your status is confirmed.
      traps:
        - >-
          It is not automatic: you must apply.

  "999000000092":
    name: 양곡할인
    listings: ["999000000092", WLF00000074]
    summary: 정부 쌀을 싼값에 살 수 있어요.
    benefit: 한 사람에 월 10kg까지, 생계·의료급여 수급자는 약 90%, 그 밖에는 약 60% 싸게 사요.
    audience: 기초생활수급자, 차상위계층, 지원 대상 한부모가족
    only_for: recipient|single_parent
    how_to_apply: 매달 1일부터 10일 사이에 주민센터에서 신청해요.
    documents: 신분증
    takes: 신청한 달마다 받아요.
    agency: 농림축산식품부
    contact: 주소지 주민센터
    keywords: 쌀, 나라미, 정부미, 식비
    en:
      name: Discounted Rice
      benefit: Up to 10 kg a person each month, about 90% off on livelihood or medical benefit and 60% off otherwise.
      audience: Households on basic benefits, near-poor, or with single-parent support.
      how_to_apply: At the community centre (주민센터), from the 1st to the 10th of a month.
      documents: ID
      takes: It comes for each month that you order.

  "B55201500201":
    name: 저소득 지역가입자 국민연금 보험료 지원
    listings: [B55201500201, WLF00006263]
    summary: 소득이 적은 지역가입자의 국민연금 보험료를 덜어 줘요.
    benefit: 보험료의 절반까지를 평생 12개월 지원받아요.
    audience: 국민연금에 신고한 기준소득월액이 80만 원에 못 미치는 지역가입자
    criteria: 재산과 종합소득 기준도 맞아야 해요.
    how_to_apply: 국민연금공단 지사에서 신청해요.
    documents: 신분증, 신청서
    takes: 자격이 확인되면 그 뒤의 요금부터 깎여요.
    agency: 국민연금공단
    contact: 국민연금공단 1355
    keywords: 국민연금, 연금 보험료
    en:
      name: Pension Premium Support
      benefit: Up to half of your National Pension premium, for 12 months in a lifetime.
      audience: Individually insured people whose declared income is under ₩800,000 a month, within asset limits.
      how_to_apply: At a National Pension office.
      documents: ID and the application form
      takes: The discount starts on your bills once your status is confirmed.

  "137100000236":
    name: 문화누리카드
    also_called: [통합문화이용권(문화누리카드)]
    computed: true
    listings: ["137100000236", WLF00000055]
    summary: 영화와 책, 여행, 운동에 쓰는 카드를 줘요.
    benefit: 2026년에는 한 사람에 15만 원을 받아요. 13~18세와 60~64세는 1만 원을 더 받아요.
    audience: 만 6세 이상인 기초생활수급자 또는 차상위계층
    stated: {min_age: 6}
    period_text: 매년 2월~11월
    only_for: recipient
    how_to_apply: 주민센터에 가거나 온라인으로 신청해요. 예산이 떨어지면 일찍 끝나요.
    documents: 신분증
    takes: 자격이 확인되면 카드를 받아요. 지난해에 썼고 자격이 그대로면 저절로 충전돼요.
    traps:
      - 발급은 11월 30일, 사용은 12월 31일까지예요. 남은 돈은 다음 해로 넘어가지 않아요.
    agency: 문화체육관광부
    contact: 문화누리카드 고객센터 1544-3412
    keywords: 통합문화이용권, 문화, 공연, 여행
    en:
      name: Culture Nuri Card
      benefit: ₩150,000 a person in 2026, for films, books, travel and sport.
      audience: People of 6 or over on basic benefits or near-poor.
      how_to_apply: At the community centre (주민센터), or online.
      documents: ID
      takes: The card is issued once your status is confirmed, and refills itself in later years.
      traps:
        - Get it by 30 November and spend it by 31 December. Nothing carries over.

  "161300000104":
    name: K-패스
    summary: 대중교통을 자주 타면 요금의 일부를 돌려줘요.
    benefit: 한 달에 15번 이상 타면 요금의 20%를 돌려받아요. 청년은 30%, 저소득층은 53%예요.
    # Every local government has taken part since 2026-02-04: https://zdnet.co.kr/view/?no=20260203151626
    audience: 만 19세 이상 국민
    stated: {min_age: 19}
    how_to_apply: 온라인으로 신청해요.
    documents: K-패스 카드, 본인 인증
    takes: 한 달 치를 모아 그다음 달에 돌려줘요.
    traps:
      - 카드만 만들어서는 안 돼요. K-패스 앱이나 누리집에 카드를 등록해야 해요.
    agency: 국토교통부
    contact: K-패스 고객센터 031-427-4415
    keywords: 교통비, 대중교통, 버스, 지하철, 케이패스
    en:
      name: K-Pass
      benefit: >-
        20% of fares back when you ride 15 times a month: 30% if young, 53% on a low income.
      audience: Anyone aged 19 or over.
      how_to_apply: Get a K-Pass card, and register it online.
      documents: The card and an identity check
      takes: Each month's refund comes in the next.
      traps:
        - The card earns nothing until you register it.

  "B27000100005":
    name: 무료 법률상담
    summary: 법 문제를 돈 들이지 않고 물어볼 수 있어요.
    benefit: 어떤 법률 문제든 무료로 상담받아요.
    audience: 국민 누구나(국내에 사는 외국인 포함)
    how_to_apply: 132에 전화하거나, 온라인이나 방문으로 신청해요.
    documents: 계약서나 문자처럼 사정을 보여 주는 자료
    takes: 전화 상담은 바로 받고, 방문 상담은 예약해요.
    agency: 대한법률구조공단
    contact: 법률상담 콜센터 132
    keywords: 법률, 소송, 변호사, 분쟁
    en:
      name: Free Legal Advice
      benefit: Advice on any legal matter, at no charge.
      audience: Anyone, including foreigners who live in Korea.
      how_to_apply: Call 132, or book online or in person.
      documents: Any contracts or messages that show what happened
      takes: At once by phone, or by appointment.
