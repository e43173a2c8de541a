# docs/estimates.md gives the format.
shared:
  category: 일자리
  data_date: 2026-07-01
  period_text: 상시 신청
policies:
  "149200000026":
    name: 국민내일배움카드
    coined: true
    listings: ["149200000026", WLF00006229]
    summary: 취업이나 이직에 필요한 직업훈련 비용을 대 줘요.
    benefit: 5년 동안 300만~500만 원 한도에서 훈련비의 일부나 전부를 지원받아요.
    audience: 직업훈련을 받으려는 국민 누구나
    exclusions: 공무원, 사립학교 교직원, 졸업까지 2년 넘게 남은 학생, 매출이나 임금이 기준을 넘는 사람
    stated: {max_age: 74}
    ways:
      - signs: [employment=employed, education=high_school_graduate, education=college_graduate, age=30, out_of_school]  # not a student
    how_to_apply: 고용센터에 가거나 온라인으로 신청해요.
    documents: 신분증, 카드 발급 신청서
    takes: 고용센터가 심사해 카드를 내주면 과정을 신청해요.
    traps:
      - 훈련비 일부는 본인이 낼 수 있어요. 등록하기 전에 과정마다 확인하세요.
    agency: 고용노동부
    contact: 고용노동부 고객상담센터 1350
    keywords: 직업훈련, 국비 교육, 자격증, 학원비, 이직
    en:
      name: Tomorrow Learning Card
      benefit: ₩3 million to ₩5 million over 5 years towards job training.
      audience: >-
        Almost anyone under 75. Not civil servants, private-school staff, students with over 2 years left, or some high
        earners.
      how_to_apply: At an Employment Centre (고용센터), or online at 고용24.
      documents: ID and the application form
      takes: You enrol once the Employment Centre issues the card.
      traps:
        - You may pay part of a course's fee, so check before enrolling.

  "149200005007":
    name: 국민취업지원제도
    coined: true
    computed: true
    listings: ["149200005007", WLF00003245]
    summary: 일자리를 찾는 동안 상담과 훈련, 생활비를 함께 지원해요.
    benefit: Ⅰ유형은 구직촉진수당을 월 60만~100만 원씩 6개월 받아요. Ⅱ유형은 취업활동비용을 받고, 두 유형 모두 취업 상담과 훈련을 이용해요.
    audience: 만 15~69세 구직자
    criteria: Ⅰ유형은 기준 중위소득 60% 이하(청년은 120% 이하), Ⅱ유형은 100% 이하(청년은 소득 무관)
    stated: {min_age: 15, max_age: 69}
    how_to_apply: 고용24에서 구직 등록을 하고 신청하거나 고용센터에 가요.
    documents: 참여 신청서, 가구원의 개인정보 제공 동의서
    takes: 1개월 안에 결과가 나오고, 취업활동계획을 세운 뒤 첫 수당을 받아요.
    traps:
      - 실업급여를 받는 중이거나 끝난 지 6개월이 안 됐으면 구직촉진수당을 받기 어려워요. 생계급여를 받을 때도 그래요.
      - 수당을 받는 동안 생긴 소득은 모두 신고해야 해요.
    agency: 고용노동부
    contact: 고용노동부 고객상담센터 1350
    keywords: 구직, 취업 준비, 구직촉진수당, 미취업
    en:
      name: National Employment Support
      benefit: Type I pays ₩600,000 to ₩1,000,000 a month for 6 months. Both types give counselling and training.
      audience: >-
        Job seekers of 15 to 69. Type I is up to 60% of median income (120% if young), and Type II up to 100% (any
        income if young).
      how_to_apply: At an Employment Centre (고용센터), or online at 고용24.
      documents: The application form, and your household's consent to a data check
      takes: A decision within a month, and the first payment once your job plan is made.
      traps:
        - >-
          The allowance is normally barred on Livelihood Benefit, and during unemployment benefit and for 6 months
          after.
        - Report all income while you are paid.

  "SD0000015536":
    name: 구직급여
    computed: true
    summary: 원치 않게 일을 그만둔 사람이 새 일을 찾는 동안 받는 급여예요.
    benefit: 퇴직 전 평균임금의 60%를 120~270일 동안 받아요. 2026년에는 하루 8시간 일했다면 하루 66,048~68,100원이에요.
    audience: 해고 같은 비자발적인 이유로 실직하고 다시 일자리를 찾는 사람
    criteria: 그만두기 전 18개월 동안 고용보험 피보험 단위기간이 180일 이상이어야 해요.
    how_to_apply: 고용24에서 구직 등록과 온라인 교육을 마친 뒤, 신분증을 들고 사는 곳의 고용센터에 가서 신청해요.
    documents: 신분증, 회사가 낸 이직확인서와 고용보험 상실 신고
    takes: 처음 7일은 대기 기간이고, 신청하고 14일째에 첫 실업인정을 받은 뒤 들어와요.
    traps:
      - 퇴직 다음 날부터 12개월이 지나면 남은 날수가 있어도 끝나요. 바로 신청하세요.
      - 회사 사정으로 나가면서 사직서에 '개인 사정'이라고 쓰면 받기 어려워져요.
    agency: 고용노동부
    contact: 고용노동부 고객상담센터 1350
    keywords: 실업급여, 실직, 해고, 권고사직, 고용보험
    en:
      name: Unemployment Benefit
      benefit: >-
        60% of your average wage for 120 to 270 days: ₩66,048 to ₩68,100 a day for full-time work in 2026.
      audience: >-
        People who lost a job against their will and are looking for work, with 180 paid days in employment insurance in
        the last 18 months.
      how_to_apply: Register and take the course on 고용24, then go to your Employment Centre (고용센터).
      documents: ID, and your employer's separation report (이직확인서)
      takes: The first 7 days are unpaid. The first payment follows a check on the 14th day.
      traps:
        - It ends 12 months after you left, even with days unused. Apply at once.
        - If you are being let go, don't write "personal reasons" on a resignation letter.

  "149200000063":
    name: 조기재취업수당
    summary: 실업급여를 받다가 일찍 새 일을 구하면 주는 수당이에요.
    benefit: 남아 있던 구직급여의 절반을 받아요.
    audience: 구직급여 받을 날을 절반 이상 남기고 다시 일을 시작해 12개월 넘게 이어 간 사람
    exclusions: 마지막으로 다니던 회사에 다시 들어간 사람
    how_to_apply: 12개월을 채운 다음 날부터 3년 안에 고용센터나 온라인으로 신청해요.
    documents: 청구서, 12개월 동안 일했음을 보여 주는 재직증명서나 사업 증빙
    takes: 새 일을 12개월 채운 뒤에 청구해요. 고용센터가 심사한 뒤 계좌로 보내요.
    traps:
      - 실업 신고일부터 14일 안에 취업했거나, 12개월 사이에 하루라도 일이 끊기면 받지 못해요.
    agency: 고용노동부
    contact: 고용노동부 고객상담센터 1350
    keywords: 재취업, 실업급여, 취업 수당
    en:
      name: Early Re-employment Bonus
      benefit: Half of the unemployment benefit that you had left.
      audience: >-
        People who found work with at least half their days left and kept it for 12 months, other than with their last
        employer.
      how_to_apply: At an Employment Centre (고용센터), or online at 고용24.
      documents: The claim form, and proof of 12 months' work or trading
      takes: You claim after the 12 months, and within 3 years.
      traps:
        - It is lost if you started within 14 days of your claim, or have a gap in the 12 months.

  "B55201500004":
    name: 실업크레딧
    listings: [B55201500004, "youthcenter:20250211005400110419"]
    summary: 실업급여를 받는 동안에도 국민연금 가입 기간이 이어지게 도와요.
    benefit: 연금보험료의 25%만 내면 나머지 75%를 지원받아요. 평생 12개월까지예요.
    audience: 국민연금에 가입한 적이 있는 만 18~59세 구직급여 수급자
    stated: {min_age: 18, max_age: 59}
    how_to_apply: 구직급여가 끝난 달의 다음 달 15일까지 고용센터나 국민연금공단 지사에 신청해요.
    documents: 실업크레딧 신청서
    takes: 내 몫 25%를 낸 달이 가입 기간에 들어가요.
    traps:
      - 구직급여가 끝난 달의 다음 달 15일이 지나면 신청할 수 없어요. 실업급여를 신청할 때 함께 하세요.
    agency: 보건복지부
    contact: 국민연금공단 1355
    keywords: 국민연금, 보험료, 실직
    en:
      name: Unemployment Pension Credit
      benefit: The state pays 75% of your National Pension premium, for 12 months in a lifetime.
      audience: People of 18 to 59 on unemployment benefit who have paid into the National Pension.
      how_to_apply: At the Employment Centre or a National Pension office.
      documents: The application form
      takes: Each month counts once you pay your 25%.
      traps:
        - Apply by the 15th of the month after your benefit ends.

  "149200000037":
    name: 직업훈련 생계비 대부
    loan: true
    listings: ["149200000037", WLF00003266]
    summary: 긴 직업훈련을 받는 동안 쓸 생활비를 빌려줘요.
    benefit: 한 달에 200만 원까지, 모두 1,000만 원까지 연 1.0%로 빌려요.
    audience: 140시간 이상 직업훈련을 받는 비정규직 근로자, 실업자, 무급휴직자, 고용보험에 든 자영업자
    criteria: 기준 중위소득 80% 이하(훈련 과정에 따라 100% 또는 120% 이하)
    exclusions: 실업급여를 받고 있는 사람
    how_to_apply: 근로복지공단에 가거나 온라인으로 신청해요.
    documents: 훈련 수강증, 주민등록등본, 가구 소득 증빙
    takes: 서류를 심사한 뒤에 결정돼요. 걸리는 날수는 접수할 때 물어보세요.
    agency: 고용노동부
    contact: 근로복지공단 1588-0075
    keywords: 직업훈련, 생활비, 대출
    en:
      name: Living Loan during Training
      benefit: A loan of up to ₩2,000,000 a month, ₩10,000,000 in all, at 1.0%.
      audience: >-
        Jobless or non-regular workers on 140 hours or more of training, up to 80% of median income. Not while on
        unemployment benefit.
      how_to_apply: At the Korea Workers' Compensation and Welfare Service, or online.
      documents: Proof of enrolment, a resident certificate and proof of household income
      takes: It is decided once your papers have been checked. Ask how long when you apply.

  "B49000100206":
    name: 간이대지급금
    listings: [B49000100206, WLF00006319]
    summary: 회사가 주지 않은 임금과 퇴직금을 나라가 먼저 줘요.
    benefit: 마지막 3개월 치 임금과 3년 치 퇴직금을 합쳐 최대 1,000만 원까지 받아요. 각각의 상한은 700만 원이에요.
    audience: 임금이나 퇴직금을 받지 못한 사람
    how_to_apply: 노동관서의 체불 확인서나 법원의 확정판결을 받은 뒤 근로복지공단에 청구해요.
    documents: 지급청구서, 체불 임금등·사업주 확인서나 판결문, 통장 사본
    takes: 노동청에서 체불을 확인받은 뒤 청구하면 공단이 심사해 보내요.
    traps:
      - 퇴직한 다음 날부터 1년 안에 진정을 내거나 2년 안에 소송을 내야 해요.
      - 체불 확인서를 받으면 6개월 안에 청구해야 해요.
    agency: 근로복지공단
    contact: 근로복지공단 1588-0075
    keywords: 임금체불, 밀린 월급, 퇴직금
    en:
      name: State Payment of Unpaid Wages
      benefit: Up to ₩10,000,000 of your last 3 months' wages and 3 years' severance, with at most ₩7,000,000 of either.
      audience: People whose employer has not paid wages or severance.
      how_to_apply: >-
        Get the labour office's confirmation or a judgment, then claim from the Korea Workers' Compensation and Welfare
        Service.
      documents: The claim form, the confirmation or judgment, and a copy of your bankbook
      takes: It is paid after the labour office confirms the arrears and you claim.
      traps:
        - Complain within a year of leaving, or sue within two.
        - Claim within 6 months of the confirmation.

  "149200005006":
    name: 청년 일경험 지원
    summary: 취업 전에 기업에서 실제 일을 해 볼 기회를 줘요.
    benefit: 1~5개월 안팎의 인턴이나 2개월 안팎의 기업 프로젝트에 참여해요.
    audience: 만 15~34세 미취업 청년
    stated: {min_age: 15, max_age: 34}
    period_text: 사업 공고마다 달라요.
    only_for: youth
    how_to_apply: 사업 공고를 보고 온라인으로 신청해요.
    documents: 참여 신청서, 공고에 적힌 서류
    takes: 모집 공고에 적힌 일정대로 뽑아요.
    agency: 고용노동부
    contact: 고용노동부 청년취업지원과 044-202-7492
    keywords: 인턴, 경력, 취업 준비
    en:
      name: Work Experience for Young People
      benefit: An internship of 1 to 5 months, or a company project of about 2.
      audience: People of 15 to 34 with no job.
      how_to_apply: Online, in answer to a notice.
      documents: The application form, and what the notice lists
      takes: People are chosen on the dates in each notice.

  "SBA000000100":
    name: 자활근로
    coined: true
    listings: [SBA000000100, WLF00001138]
    summary: 형편이 어려운 사람에게 자활사업단의 일자리를 줘요.
    benefit: 일의 유형에 따라 하루 33,940원에서 66,080원을 받으며 주 5일 일해요.
    audience: 기초생활수급자 또는 차상위계층
    stated: {min_age: 18, max_age: 65}
    ways:
      - signs: [groups=basic_livelihood, groups=near_poor]
    only_for: recipient
    how_to_apply: 주민센터에 가서 신청해요.
    documents: 신분증, 신청서
    takes: 상담을 거쳐 일할 사업단을 정해요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 공공 일자리, 자활, 저소득
    en:
      name: Self-Support Work
      benefit: Five days' work a week, at ₩33,940 to ₩66,080 a day.
      audience: People on basic benefits or near-poor.
      how_to_apply: At the community centre (주민센터).
      documents: ID and the application form
      takes: You are placed after counselling.

  "GEF000000070":
    name: 여성새로일하기센터
    listings: [GEF000000070, WLF00000071]
    summary: 일을 쉬었던 여성이 다시 취업하도록 도와요.
    benefit: 일대일 상담을 받고 맞는 훈련과 일자리를 소개받아요.
    audience: 다시 일하려는 경력 단절 여성
    ways:
      - signs: [employment=unemployed]
    how_to_apply: 가까운 센터에 전화하거나 찾아가요.
    documents: 신분증, 구직 신청서
    takes: 따로 심사하지 않아요. 연락해서 날짜를 잡으면 돼요.
    agency: 성평등가족부
    contact: 여성새로일하기센터 1544-1199
    keywords: 경력단절, 경단녀, 재취업, 주부
    en:
      name: Women's Re-employment Centres
      benefit: One-to-one advice, with referrals to training and jobs.
      audience: Women returning to work after a break.
      how_to_apply: Call 1544-1199, or visit your local centre.
      documents: ID and a job-seeker form
      takes: >-
        There is no screening: get in touch and fix a date.
