# docs/estimates.md gives the format.
shared:
  category: 임신·출산·가족
  data_date: 2026-07-01
  period_text: 상시 신청
policies:
  "135200000120":
    name: 아동수당
    computed: true
    listings: ["135200000120", WLF00001171]
    data_date: 2026-06-01
    summary: 어린 아이가 있으면 소득과 관계없이 매달 현금을 줘요.
    benefit: 아이 한 명에 월 10만 원을 받아요. 수도권 밖은 10만 5천 원, 인구감소지역은 11만~13만 원이에요. 부모급여나 보육료와 함께 받아요.
    audience: 만 9세 미만 아동을 키우는 가정
    only_for: child
    how_to_apply: 온라인이나 주민센터에서 신청해요. 태어난 날부터 60일 안에 신청하면 태어난 달부터 나와요.
    documents: 신분증, 아이나 보호자 명의의 통장 사본
    takes: 매달 25일에 들어와요.
    traps:
      - 태어난 날을 넣어 60일 안에 신청해야 태어난 달부터 받아요. 늦으면 지난 달 몫은 받지 못해요.
      - 아이가 90일 이상 외국에 머물면 멈춰요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 양육비, 육아, 아이, 자녀
    en:
      name: Child Allowance
      benefit: ₩100,000 a month for each child, and up to ₩130,000 outside the capital area.
      audience: Families with a Korean child under 9, whatever their income.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: ID, and a copy of the child's or a guardian's bankbook
      takes: Paid on the 25th of each month.
      traps:
        - Apply within 60 days, counting the day of birth, to be paid from that month. Later claims are not backdated.
        - It stops when the child spends 90 days or more abroad.

  "WLF00004657":
    name: 부모급여
    computed: true
    data_date: 2026-01-01
    summary: 두 돌이 안 된 아기를 키우면 소득과 관계없이 매달 받아요.
    benefit: 0세는 월 100만 원, 1세는 월 50만 원을 받아요. 어린이집에 다니면 보육료로 받고, 0세는 차액 41만 6천 원을 현금으로 받아요.
    audience: 만 0~1세 아동을 키우는 가정
    only_for: baby|young_couple
    how_to_apply: 온라인이나 주민센터에서 신청해요. 태어난 날부터 60일 안에 신청하면 태어난 달부터 나와요.
    documents: 신분증, 통장 사본
    takes: 매달 25일에 들어와요.
    traps:
      - 태어난 날을 넣어 60일 안에 신청해야 태어난 달부터 받아요. 늦으면 지난 달 몫은 받지 못해요.
      - 어린이집에 보내기 시작하면 보육료로 바꿔 신청해야 해요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 출산, 신생아, 아기, 양육비, 육아
    en:
      name: Parent Benefit
      benefit: >-
        ₩1,000,000 a month at age 0 and ₩500,000 at age 1. In daycare it pays the fees, with ₩416,000 in cash at age 0.
      audience: Families with a Korean child under 2, whatever their income.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: ID and a copy of your bankbook
      takes: Paid on the 25th of each month.
      traps:
        - Apply within 60 days, counting the day of birth, to be paid from that month. Later claims are not backdated.
        - Switch your claim to daycare fees when the child starts daycare.

  "WLF00003253":
    name: 가정양육수당
    computed: true
    listings: [WLF00003253, "134200005012"]
    data_date: 2025-09-01
    summary: 어린이집이나 유치원에 보내지 않고 집에서 키우면 매달 받아요.
    benefit: 아이 한 명에 월 10만 원을 받아요. 장애 아동과 농어촌 아동은 나이에 따라 더 받아요.
    audience: 24개월부터 86개월 미만의 취학 전 아동을 집에서 키우는 가정
    exclusions: 어린이집 보육료나 유치원 유아학비, 종일제 아이돌봄 지원을 받는 아이
    only_for: infant
    how_to_apply: 주민센터나 복지로에서 신청해요.
    documents: 신분증, 통장 사본
    takes: 소득은 조사하지 않아요. 자격이 확인되면 매달 들어와요.
    traps:
      - 어린이집이나 유치원을 그만두면 양육수당으로 바꿔 신청해야 해요.
    agency: 교육부
    contact: 교육부 민원 상담실 02-6222-6060
    keywords: 양육수당, 가정보육
    en:
      name: Home Care Allowance
      benefit: ₩100,000 a month for each child, and more at some ages for disabled or farming families' children.
      audience: Families raising a child of 24 to 85 months at home, without subsidised daycare or kindergarten.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: ID and a copy of your bankbook
      takes: There is no income check. It is paid monthly.
      traps:
        - When the child leaves daycare or kindergarten, you must switch your claim to this.

  "135200005015":
    name: 첫만남이용권
    coined: true
    computed: true
    listings: ["135200005015", WLF00004656]
    summary: 아기가 태어나면 양육에 쓰는 이용권을 줘요.
    benefit: 첫째는 200만 원, 둘째부터는 300만 원을 국민행복카드 포인트로 받아요.
    audience: 출생신고를 마친 아기를 키우는 출산 가정
    only_for: baby|young_couple
    how_to_apply: 출생신고를 할 때 주민센터에서 함께 신청하거나 복지로, 정부24에서 신청해요.
    documents: 신분증, 국민행복카드(없으면 함께 신청)
    takes: 자격이 확인되면 국민행복카드에 들어와요.
    traps:
      - 태어난 날부터 2년 안에 신청하고 다 써야 해요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 출산, 출산 지원금, 신생아, 바우처
    en:
      name: First Meeting Voucher
      benefit: ₩2,000,000 for a first child and ₩3,000,000 for each later one, as card points.
      audience: Families with a baby whose birth is registered.
      how_to_apply: At the community centre (주민센터) when you register the birth, or online at 복지로.
      documents: ID, and a 국민행복카드, which you can ask for at the same time
      takes: The points arrive once the claim is confirmed.
      traps:
        - Claim and spend it within 2 years of the birth.

  "SD0000007672":
    name: 임신·출산 진료비 지원
    computed: true
    listings: [SD0000007672, WLF00006313]
    summary: 임신과 출산에 드는 병원비와 약값을 지원해요.
    benefit: 임신 한 번에 100만 원을 받아요. 다태아는 태아 한 명에 100만 원이에요.
    audience: 건강보험 가입자나 피부양자인 임산부
    exclusions: 의료급여를 받는 사람
    only_for: baby|young_couple
    how_to_apply: 국민건강보험공단이나 보건소, 정부24에 신청해요. 출산일부터 2년 안에 써야 해요.
    documents: 산부인과에서 확인받은 임신·출산 진료비 지급 신청서
    takes: 국민행복카드에 포인트가 생긴 날부터 써요.
    traps:
      - 포인트가 생기기 전에 낸 진료비는 돌려주지 않아요. 임신을 확인하면 바로 신청하세요.
      - 출산일부터 2년이 지나면 남은 돈은 사라져요.
    agency: 보건복지부
    contact: 국민건강보험공단 1577-1000
    keywords: 임신, 산부인과, 병원비, 바우처
    en:
      name: Pregnancy and Birth Medical Voucher
      benefit: ₩1,000,000 for each baby expected, for medical bills and medicines.
      audience: Pregnant women covered by National Health Insurance, dependants included.
      how_to_apply: At the National Health Insurance Service or a public health centre, or online.
      documents: The application form, confirmed by your obstetrician
      takes: You can spend it from the day the points reach your card.
      traps:
        - Bills paid before the points arrive are not refunded.
        - What is left lapses 2 years after the birth.

  "SME000000100":
    name: 난임부부 시술비 지원
    summary: 시험관 시술과 인공수정 비용을 지원해요.
    benefit: 한 번에 신선배아 110만 원, 동결배아 50만 원, 인공수정 30만 원까지 받아요. 지자체마다 조금씩 달라요.
    audience: 난임 진단을 받은 부부(1년 이상 된 사실혼 포함)
    how_to_apply: 보건소에 가거나 온라인으로 신청해요.
    documents: 난임진단서
    takes: 보건소가 지원결정통지서를 내주면 시술을 시작해요.
    traps:
      - 시술을 시작하기 전에 지원결정통지서를 받으세요. 통지서는 6개월 동안 쓸 수 있어요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 난임, 시험관, 인공수정
    en:
      name: Fertility Treatment Support
      benefit: >-
        Up to ₩1,100,000 a cycle for fresh embryos, ₩500,000 for frozen ones and ₩300,000 for insemination. It varies a
        little by area.
      audience: Couples diagnosed with infertility, including unmarried partners of a year or more.
      how_to_apply: At the public health centre (보건소), or online.
      documents: An infertility diagnosis
      takes: Treatment starts once the health centre issues its notice of support.
      traps:
        - Get the notice before treatment starts. It is valid for 6 months.

  # 정부24 still gives 30 days after the birth; it is now 60.
  "PTR000050390":
    name: 산모·신생아 건강관리 지원
    listings: [PTR000050390, WLF00001188]
    data_date: 2026-12-30
    summary: 출산 뒤에 건강관리사가 집으로 와서 산모와 아기를 돌봐요.
    benefit: 5~40일 동안 쓰는 산후 관리 이용권을 받아요. 지원금은 소득과 출산 순위에 따라 달라요.
    audience: 출산을 앞두었거나 막 출산한 가정
    criteria: 기준 중위소득 150% 이하(지자체에 따라 소득 기준을 넘어도 예외 지원 가능)
    ways:
      - signs: [groups=pregnant]
    only_for: baby|young_couple
    how_to_apply: 출산 예정일 40일 전부터 출산 뒤 60일까지 보건소나 복지로에서 신청해요.
    documents: 신분증, 출산 예정일이나 출산일을 보여 주는 서류
    takes: 보건소가 건강보험료를 확인해 이용권을 주면, 제공 기관에 직접 예약해요.
    traps:
      - 출산 뒤 60일이 지나면 신청할 수 없어요.
    agency: 보건복지부
    contact: 주소지 보건소
    keywords: 산후도우미, 산후조리, 출산
    en:
      name: Postnatal Home Care
      benefit: A voucher for 5 to 40 days of a carer at home for mother and baby. You pay a share.
      audience: Families about to give birth or just after, up to 150% of median income. Some areas go higher.
      how_to_apply: At the public health centre (보건소), or online at 복지로, from 40 days before the due date.
      documents: ID, and proof of the due date or the birth
      takes: The health centre issues the voucher, and you book a provider yourself.
      traps:
        - You can't apply later than 60 days after the birth.

  "WII000001460":
    name: 출산전후휴가 급여
    computed: true
    summary: 출산휴가 동안의 임금을 고용보험에서 줘요.
    benefit: 통상임금을 30일에 220만 원(2026년)까지 받아요. 우선지원대상기업은 90일 모두, 대규모기업은 60일을 넘는 날만큼이에요. 미숙아는 100일, 다태아는 120일이에요.
    audience: 출산전후휴가를 쓴 여성 근로자
    criteria: 고용보험 피보험 단위기간이 180일 이상이어야 해요.
    only_for: baby|young_couple
    how_to_apply: 휴가가 끝난 뒤 12개월 안에 고용센터나 온라인으로 신청해요.
    documents: 회사가 써 준 휴가·휴직 확인서, 통상임금을 알 수 있는 임금대장이나 근로계약서
    takes: 휴가를 시작하고 1개월 뒤부터 신청해요. 고용센터가 심사한 뒤 계좌로 보내요.
    traps:
      - 휴가가 끝난 날부터 12개월이 지나면 받을 수 없어요.
    agency: 고용노동부
    contact: 고용노동부 고객상담센터 1350
    keywords: 출산휴가, 임신, 고용보험
    en:
      name: Maternity Leave Benefit
      benefit: >-
        Your ordinary wage, up to ₩2,200,000 per 30 days (2026), for 90 days. At a large firm it covers only the days
        after the 60th.
      audience: Employees on maternity leave, with 180 paid days in employment insurance.
      how_to_apply: At an Employment Centre (고용센터), or online at 고용24.
      documents: Your employer's confirmation of the leave, and payslips or a contract that show your ordinary wage
      takes: You can claim from a month after the leave starts.
      traps:
        - The claim lapses 12 months after the leave ends.

  # From the 정부24 listing of 출산전후휴가 급여, which covers both. That programme's formula is for the 90 days of a birth.
  miscarriage-leave:
    name: 유산·사산휴가 급여
    listings: []
    url: https://www.gov.kr/portal/rcvfvrSvc/dtlEx/WII000001460
    summary: 유산이나 사산 뒤에 임신 기간에 따라 10~90일을 쉬고, 그동안의 임금을 받아요.
    benefit: >-
      임신 15주까지는 10일, 16~21주는 30일, 22~27주는 60일, 28주부터는 90일을 쉬어요. 고용보험이 통상임금을 30일에 220만 원(2026년)까지 줘요.
      대규모기업은 60일을 넘는 날만 고용보험이 줘요.
    audience: 유산·사산휴가를 쓴 여성 근로자
    criteria: 고용보험 피보험 단위기간이 180일 이상이어야 해요.
    how_to_apply: 먼저 회사에 휴가를 청구하고, 휴가가 끝난 뒤 12개월 안에 고용센터나 온라인으로 급여를 신청해요.
    documents: 의료기관의 진단서, 회사가 써 준 휴가 확인서, 임금대장이나 근로계약서
    takes: 고용센터가 심사한 뒤 계좌로 보내요.
    traps:
      - 휴가는 유산이나 사산한 날부터 10~90일이라, 늦게 청구하면 그만큼 줄어요. 회사에 바로 알리세요.
    agency: 고용노동부
    contact: 고용노동부 고객상담센터 1350
    keywords: 유산휴가, 사산휴가, 고용보험
    en:
      name: Miscarriage and Stillbirth Leave Benefit
      benefit: >-
        10 days of leave up to week 15, 30 to week 21, 60 to week 27, and then 90. Insurance pays your ordinary wage, up
        to ₩2,200,000 per 30 days (2026). At a large firm it covers only the days after the 60th.
      audience: Employees who lost a pregnancy, with 180 paid days in employment insurance.
      how_to_apply: Ask your employer for the leave. Claim at an Employment Centre (고용센터) or online within 12 months of its end.
      documents: A medical certificate, your employer's confirmation of the leave, and payslips or a contract
      takes: The Employment Centre checks the claim and pays into your account.
      traps:
        - The 10 to 90 days run from the day of the loss, so tell your employer at once.

  "149200000153":
    name: 고용보험 미적용자 출산급여
    listings: ["149200000153", WLF00000838]
    summary: 프리랜서나 1인 자영업자처럼 출산휴가가 없는 엄마에게 급여를 줘요.
    benefit: 모두 150만 원을 받아요. 유산이나 사산은 임신 기간에 따라 30만~150만 원이에요.
    audience: 소득 활동을 하다 출산했지만 고용보험의 출산휴가 급여를 받지 못하는 여성
    only_for: baby|young_couple
    how_to_apply: 출산일부터 1년 안에 고용센터나 온라인으로 신청해요.
    documents: 출산을 확인할 수 있는 주민등록등본, 소득 활동 증빙(사업자등록증, 용역 계약서 등)
    takes: 고용센터가 심사한 뒤 계좌로 보내요.
    traps:
      - 출산일부터 1년 안에 신청하지 않으면 권리가 사라져요.
    agency: 고용노동부
    contact: 고용노동부 고객상담센터 1350
    keywords: 출산, 프리랜서, 자영업
    en:
      name: Birth Benefit for the Uninsured
      benefit: ₩1,500,000 in all, or ₩300,000 to ₩1,500,000 after a miscarriage or stillbirth.
      audience: Working mothers with no insured maternity leave, such as freelancers and sole traders.
      how_to_apply: At an Employment Centre (고용센터), or online at 고용24.
      documents: Proof of the birth, and of your work, such as a business registration or contract
      takes: Paid to your account once the Employment Centre has checked the claim.
      traps:
        - The claim lapses a year after the birth.

  "999000000004":
    name: 배우자 출산휴가 급여
    summary: 배우자가 출산해 휴가를 쓴 동안의 임금을 줘요.
    benefit: 휴가 20일의 통상임금을 1,684,210원(2026년)까지 받아요.
    audience: 배우자 출산휴가를 쓴 우선지원대상기업의 근로자
    criteria: 고용보험 피보험 단위기간이 180일 이상이어야 해요.
    only_for: baby|young_couple
    how_to_apply: 휴가가 끝난 뒤 12개월 안에 고용센터나 온라인으로 신청해요.
    documents: 회사가 써 준 휴가·휴직 확인서, 통상임금을 알 수 있는 임금대장이나 근로계약서
    takes: 고용센터가 심사한 뒤 계좌로 보내요.
    traps:
      - 휴가는 출산일부터 120일 안에 써야 해요.
      - 휴가가 끝난 날부터 12개월이 지나면 받을 수 없어요.
    agency: 고용노동부
    contact: 고용노동부 고객상담센터 1350
    keywords: 아빠 출산휴가, 남편, 고용보험
    en:
      name: Paternity Leave Benefit
      benefit: Your ordinary wage for 20 days of leave, up to ₩1,684,210 (2026).
      audience: >-
        Employees of smaller firms (우선지원대상기업) whose spouse gives birth, with 180 paid days in employment insurance.
      how_to_apply: At an Employment Centre (고용센터), or online at 고용24.
      documents: Your employer's confirmation of the leave, and payslips or a contract that show your ordinary wage
      takes: Paid to your account once the Employment Centre has checked the claim.
      traps:
        - Take the leave within 120 days of the birth.
        - The claim lapses 12 months after the leave ends.

  "999000000008":
    name: 육아휴직급여
    computed: true
    summary: 육아휴직 동안 줄어든 소득을 채워 줘요.
    benefit: 첫 3개월은 월 250만 원, 다음 3개월은 월 200만 원, 그 뒤로는 월 160만 원까지 받아요. 기간은 1년, 길게는 1년 6개월이에요.
    audience: 육아휴직을 30일 이상 쓴 근로자
    criteria: 고용보험 피보험 단위기간이 180일 이상이어야 해요.
    only_for: child+worker|young_couple+worker
    how_to_apply: 휴직을 시작하고 1개월 뒤부터 끝난 뒤 12개월 안에 고용센터나 온라인으로 신청해요.
    documents: 회사가 써 준 휴가·휴직 확인서, 통상임금을 알 수 있는 임금대장이나 근로계약서
    takes: 휴직을 시작하고 1개월 뒤부터 다달이 신청해요. 고용센터가 심사한 뒤 계좌로 보내요.
    traps:
      - 회사에는 휴직을 시작하기 30일 전까지 신청하세요.
      - 휴직이 끝난 날부터 12개월이 지나면 받을 수 없어요. 휴직 중에 퇴사하면 그날부터 끊겨요.
    agency: 고용노동부
    contact: 고용노동부 고객상담센터 1350
    keywords: 육아휴직, 육아, 고용보험
    en:
      name: Parental Leave Benefit
      benefit: >-
        Up to ₩2,500,000 a month for 3 months, ₩2,000,000 for the next 3, then ₩1,600,000. It lasts a year, or 18 months
        in some cases.
      audience: Employees on at least 30 days of parental leave, with 180 paid days in employment insurance.
      how_to_apply: At an Employment Centre (고용센터), or online at 고용24.
      documents: Your employer's confirmation of the leave, and payslips or a contract that show your ordinary wage
      takes: You claim monthly, from a month after the leave starts.
      traps:
        - Ask your employer 30 days before the leave.
        - The claim lapses 12 months after the leave ends, and pay stops if you leave the job.

  "999000000007":
    name: 육아기 근로시간 단축 급여
    summary: 아이를 돌보려고 근무 시간을 줄이면 줄어든 임금의 일부를 줘요.
    benefit: 매주 처음 줄인 10시간은 통상임금의 100%(월 250만 원 상한)를 기준으로 받아요.
    audience: 만 12세 이하 자녀를 키우려고 근로시간을 30일 이상 줄인 근로자
    criteria: 고용보험 피보험 단위기간이 180일 이상이어야 해요.
    ways:
      - signs: [employment=employed&me.insured=True&me.months_worked=7]  # 180 paid days
    only_for: child+worker|young_couple+worker
    how_to_apply: 단축이 끝난 뒤 12개월 안에 고용센터나 온라인으로 신청해요.
    documents: 회사가 써 준 근로시간 단축 확인서, 줄이기 전과 뒤의 근로조건을 알 수 있는 서류
    takes: 단축을 시작하고 1개월 뒤부터 신청해요. 고용센터가 심사한 뒤 계좌로 보내요.
    traps:
      - 단축이 끝난 날부터 12개월이 지나면 받을 수 없어요.
    agency: 고용노동부
    contact: 고용노동부 고객상담센터 1350
    keywords: 단축 근무, 육아, 맞벌이
    en:
      name: Reduced Hours Benefit for Parents
      benefit: >-
        Makes up lost pay: the first 10 hours a week at your full ordinary wage (counted up to ₩2,500,000 a month), the
        rest at 80%.
      audience: >-
        Employees who cut their hours for 30 days or more to raise a child of 12 or under, with 180 paid days in
        employment insurance.
      how_to_apply: At an Employment Centre (고용센터), or online at 고용24.
      documents: Your employer's confirmation, and your terms before and after
      takes: You can claim from a month after the change.
      traps:
        - The claim lapses 12 months after the shorter hours end.

  "SSI000000020":
    name: 한부모가족 아동양육비
    computed: true
    listings: [SSI000000020, WLF00001068]
    summary: 혼자 아이를 키우는 가정에 양육비를 줘요.
    benefit: 자녀 한 명에 월 23만 원을 받아요. 25~34세 한부모 등은 월 10만 원을 더 받고, 초·중·고등학생은 학용품비 연 10만 원도 받아요.
    audience: 18세 미만 자녀를 키우는 한부모가족이나 조손가족
    criteria: 소득인정액이 기준 중위소득 65% 이하여야 해요.
    only_for: single_parent
    how_to_apply: 주민센터에 가거나 온라인으로 신청해요.
    documents: 신분증, 금융정보 등 제공 동의서(가구원 모두 서명), 통장 사본, 임대차계약서(세입자)
    takes: 소득과 재산 조사가 끝나면 알려 줘요.
    traps:
      - 신청한 뒤부터만 받아요. 자격이 있었어도 지난 몫은 주지 않아요.
    agency: 성평등가족부
    contact: 한부모 상담전화 1577-4206
    keywords: 한부모, 양육비, 미혼모, 이혼
    en:
      name: Single-Parent Child Support
      benefit: >-
        ₩230,000 a month for each child, ₩100,000 more for some young parents, and ₩100,000 a year for school supplies.
      audience: Single parents or grandparents raising a child under 18, with counted income up to 65% of the median.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: >-
        ID, a financial-data consent form signed by everyone in the household, a copy of your bankbook, and your lease
        if you rent
      takes: You are told once your income and assets have been checked.
      traps:
        - It is not backdated, even if you qualified earlier.

  # The rates of 2026 are from 복지로's record of 부모급여.
  "134200005036":
    name: 영유아 보육료 지원
    listings: ["134200005036", WLF00003250]
    data_date: 2026-06-01
    summary: 어린이집에 다니는 아이의 보육료를 나라가 내 줘요.
    benefit: 2026년에는 0세반 월 584,000원, 1세반 월 515,000원을 지원하고, 2~5세반도 기본 보육료를 지원해요. 소득은 보지 않아요.
    audience: 어린이집에 다니는 만 0~5세 아동을 키우는 가정
    ways:
      - signs: [child.school=daycare]
    only_for: infant
    how_to_apply: 주민센터나 복지로에서 신청하고 국민행복카드로 결제해요.
    documents: 신분증, 국민행복카드
    takes: 신청한 날부터 지원해요.
    traps:
      - 입소하기 전에 신청하세요. 먼저 입소하면 신청일 전의 보육료는 직접 내야 해요.
    agency: 교육부
    contact: 아이사랑 헬프데스크 1566-3232
    keywords: 어린이집, 보육료, 무상보육
    en:
      name: Daycare Fees
      benefit: >-
        Pays basic daycare fees: ₩584,000 a month in the age-0 class and ₩515,000 at age 1 (2026), and on up to age 5.
      audience: Families with a child of 0 to 5 in daycare, whatever their income.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: ID and a 국민행복카드
      takes: It runs from the day you apply.
      traps:
        - >-
          Apply before the child starts: you pay for any earlier days yourself.

  "000000465790":
    name: 유아학비 지원
    listings: ["000000465790", WLF00000969]
    data_date: 2025-09-01
    summary: 유치원에 다니는 아이의 학비를 지원해요.
    benefit: 2025학년도 기준으로 국공립은 월 10만 원, 사립은 월 28만 원이고, 방과후 과정비 5만~7만 원을 더 지원해요. 소득은 보지 않아요.
    audience: 유치원에 다니는 만 3~5세 아동을 키우는 가정
    ways:
      - signs: [child.school=daycare]
    only_for: infant
    how_to_apply: 주민센터나 복지로에서 신청해요.
    documents: 신분증, 국민행복카드
    takes: 자격이 확인되면 유치원비에서 빠져요.
    traps:
      - 보육료나 양육수당을 받고 있었다면 유아학비로 바꿔 신청해야 해요. 빠뜨린 기간은 돌려주지 않아요.
    agency: 교육부
    contact: 에듀콜 1544-0079
    keywords: 유치원, 유치원비, 누리과정
    en:
      name: Kindergarten Fees
      benefit: >-
        ₩100,000 a month at a public kindergarten or ₩280,000 at a private one, with more for after-school hours (2025
        school year).
      audience: Families with a Korean child of 3 to 5 in kindergarten, whatever their income.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: ID and a 국민행복카드
      takes: It comes off the fees once your claim is confirmed.
      traps:
        - Switch your claim from daycare fees or the Home Care Allowance. Missed months are not refunded.

  "WLF00000024":
    name: 아이돌봄서비스
    data_date: 2026-06-01
    summary: 부모가 돌볼 수 없는 시간에 돌보미가 집으로 와서 아이를 봐 줘요.
    benefit: 시간당 12,790원인 요금 가운데 취학 전 아이는 소득에 따라 1,920~10,872원을 지원받아요. 한 해 960시간까지예요.
    audience: 맞벌이 등으로 돌봄 공백이 있고 만 12세 이하 자녀를 키우는 가정
    criteria: 기준 중위소득 250% 이하
    ways:
      - signs: [employment=employed&spouse.employment=employed, employment=employed&groups=single_parent]
    only_for: child
    how_to_apply: 주민센터나 복지로에서 정부 지원을 신청한 뒤, 아이돌봄 누리집에서 돌보미를 신청해요.
    documents: 국민행복카드, 재직증명서처럼 돌봄 공백을 보여 주는 서류
    takes: 건강보험료로 소득 유형을 정한 뒤 돌보미가 연결될 때까지 기다려요.
    traps:
      - 어린이집이나 유치원을 이용하는 시간에는 정부 지원이 겹쳐 나오지 않아요.
    agency: 성평등가족부
    contact: 아이돌봄 대표전화 1577-8136
    keywords: 아이돌보미, 베이비시터, 맞벌이, 등하원
    en:
      name: Childminder Service
      benefit: >-
        A childminder comes to your home. Of the ₩12,790 hourly fee, ₩1,920 to ₩10,872 is paid for a pre-school child,
        for up to 960 hours a year.
      audience: Families with a child of 3 months to 12 years and a gap in care, up to 250% of median income.
      how_to_apply: Claim the subsidy at the community centre (주민센터) or 복지로, then book on the 아이돌봄 site.
      documents: A 국민행복카드, and proof of the gap in care, such as employment certificates
      takes: Your income band is set first, and you then wait for a match.
      traps:
        - Hours spent in daycare or kindergarten are not subsidised again.

  # Second-hand, after 성평등가족부's announcement that the income limit ended on 2026-10-29.
  "WLF00005856":
    name: 양육비 선지급
    data_date: 2026-10-29
    summary: 상대가 주지 않는 양육비를 나라가 먼저 주고 나중에 받아 내요.
    benefit: 미성년 자녀 한 명에 월 최대 20만 원을 성년이 될 때까지 받아요.
    audience: 정해진 양육비를 받지 못하고 있는 한부모
    criteria: 직전 3개월 동안 받은 양육비의 월평균이 선지급금보다 적어야 해요. 2026년 10월 29일부터 소득은 보지 않아요.
    only_for: single_parent
    how_to_apply: 양육비이행관리원 누리집이나 우편으로 신청해요.
    documents: 양육비를 정한 판결문이나 양육비부담조서, 입금 내역, 양육비를 받으려고 밟은 절차의 증빙
    takes: 심사를 거쳐 결정되면 보통 매달 25일에 들어와요.
    traps:
      - 양육비이행관리원에 법률 지원이나 추심을 신청하는 등 받아 내려는 절차를 먼저 밟아야 해요.
    agency: 성평등가족부
    contact: 양육비이행관리원 1644-6621
    keywords: 양육비 미지급, 이혼, 전남편, 한부모
    en:
      name: Advance Child Support
      benefit: Up to ₩200,000 a month for each child until adulthood. The state recovers it from the other parent.
      audience: >-
        Single parents whose ordered child support has averaged less than that for 3 months. There is no income limit
        from 29 October 2026.
      how_to_apply: Online or by post, to the Child Support Agency (양육비이행관리원).
      documents: The court's order, your bank records, and proof that you tried to collect
      takes: Once granted, it is usually paid on the 25th.
      traps:
        - You must first have taken steps to collect, such as asking the agency for legal help.

  # Second-hand, after 정부24 and 정책브리핑.
  "WLF00000092":
    name: 기저귀·조제분유 지원
    listings: [WLF00000092, WII000000500]
    summary: 형편이 어려운 집 아기의 기저귀값과 분유값을 대 줘요.
    benefit: 아기 한 명에 기저귀 월 9만 원을 받아요. 모유를 먹이기 어려우면 분유 월 11만 원을 더 받아요.
    audience: 만 2세 미만 자녀를 키우는 저소득 가구
    criteria: 기초생활보장, 차상위, 한부모 지원 가운데 하나를 받아야 해요. 장애인·다자녀 가구는 건강보험료로 따로 심사해요.
    ways:
      - signs: [groups=basic_livelihood, groups=near_poor]
    only_for: baby|young_couple
    how_to_apply: 보건소나 주민센터, 복지로에서 신청해요.
    documents: 신분증, 분유는 모유 수유가 어렵다는 진단서 등
    takes: 결정된 다음 날부터 3개월 치씩 국민행복카드에 들어와요.
    traps:
      - 태어난 날을 넣어 60일 안에 신청해야 24개월을 다 받아요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 기저귀, 분유, 아기
    en:
      name: Nappy and Formula Voucher
      benefit: ₩90,000 a month for nappies, and ₩110,000 for formula where breastfeeding isn't possible.
      audience: >-
        Families with a child under 2 who are on basic benefits, near-poor or single-parent, and some disabled or larger
        families.
      how_to_apply: At the public health centre or the community centre (주민센터), or online at 복지로.
      documents: ID, and for formula a doctor's note or the like
      takes: Points arrive three months at a time, from the day after the decision.
      traps:
        - Apply within 60 days of the birth to get all 24 months.

  "SD0000002014":
    name: 해산급여
    listings: [SD0000002014, WLF00001135]
    summary: 기초생활수급자가 아이를 낳으면 출산 비용을 줘요.
    benefit: 아기 한 명에 70만 원을 받아요.
    audience: 아이를 낳았거나 낳을 예정인 기초생활수급자(교육급여만 받는 사람은 빠져요)
    ways:
      - signs: [groups=basic_livelihood&groups=pregnant, groups=basic_livelihood&child_under=1]
    only_for: baby+recipient|young_couple+recipient
    how_to_apply: 주민센터에서 신청해요.
    documents: 신분증, 통장 사본, 출산 전이면 출산 예정일을 보여 주는 서류
    takes: 서류를 심사한 뒤에 결정돼요. 걸리는 날수는 접수할 때 물어보세요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 출산, 해산비
    en:
      name: Childbirth Grant
      benefit: ₩700,000 for each baby.
      audience: People on livelihood, medical or housing benefit who give birth or are about to.
      how_to_apply: At the community centre (주민센터).
      documents: ID, a copy of your bankbook, and proof of the due date if before the birth
      takes: It is decided once your papers have been checked. Ask how long when you apply.

  "138300000056":
    name: 다문화가족지원센터
    listings: ["138300000056", WLF00000837]
    summary: 결혼이민자와 그 가족이 한국 생활에 자리 잡도록 도와요.
    benefit: 한국어 교육, 가족 상담, 통역과 번역, 취업 준비, 자녀의 언어와 학습 지원을 받아요.
    audience: 결혼이민자와 다문화가족
    ways:
      - signs: [groups=multicultural]
    only_for: multicultural
    how_to_apply: 가까운 가족센터(다문화가족지원센터)에 찾아가요. 다누리콜센터에는 모국어로 물어볼 수 있어요.
    documents: 외국인등록증이나 신분증, 가족관계를 보여 주는 서류
    takes: 따로 심사하지 않아요. 연락해서 날짜를 잡으면 돼요.
    agency: 성평등가족부
    contact: 다누리콜센터 1577-1366
    keywords: 결혼이민, 국제결혼, 한국어 교육, 외국인 배우자
    en:
      name: Multicultural Family Centres
      benefit: >-
        Korean classes, family counselling, interpreting, job preparation, and help with children's language and study.
      audience: Marriage migrants, naturalised Koreans and their families.
      how_to_apply: Visit your local family centre (가족센터), or call Danuri on 1577-1366 in your own language.
      documents: Your residence card or ID, and proof of the family relationship
      takes: >-
        There is no screening: get in touch and fix a date.

  "PTR000050660":
    name: 다문화가족 방문교육
    listings: [PTR000050660, WLF00003192]
    summary: 선생님이 집으로 와서 한국어와 아이 키우는 법을 가르쳐 줘요.
    benefit: 한국어 교육, 임신부터 초등학생 때까지의 부모 교육, 자녀의 숙제와 생활 지도를 집에서 받아요.
    audience: 결혼이민자와 다문화가족
    period_text: 센터마다 달라요.
    ways:
      - signs: [groups=multicultural]
    only_for: multicultural
    how_to_apply: 가까운 가족센터에서 신청해요.
    documents: 외국인등록증이나 신분증, 가족관계를 보여 주는 서류
    takes: 센터가 선생님을 정하면 시작해요.
    traps:
      - 한국어 교육은 처음 입국한 지 5년까지가 원칙이에요.
    agency: 성평등가족부
    contact: 다누리콜센터 1577-1366
    keywords: 결혼이민, 한국어, 방문 교육
    en:
      name: Home Lessons for Multicultural Families
      benefit: A teacher comes to your home for Korean, parenting, or your child's homework.
      audience: Marriage migrants and their children.
      how_to_apply: At your local family centre (가족센터).
      documents: Your residence card or ID, and proof of the family relationship
      takes: Lessons start once the centre assigns a teacher.
      traps:
        - Korean lessons are normally for your first 5 years in Korea.

  "WII000001240":
    name: 결혼이민자 통번역 서비스
    listings: [WII000001240, WLF00003175]
    summary: 한국말이 서툴 때 통역과 번역을 도와줘요.
    benefit: 관공서를 이용하거나 가족과 이야기할 때, 위급할 때 모국어 통역과 번역을 받아요.
    audience: 결혼이민자와 다문화가족
    ways:
      - signs: [groups=multicultural]
    only_for: multicultural
    how_to_apply: 가족센터나 다누리콜센터에 요청해요.
    documents: 번역할 서류가 있으면 그 서류
    takes: 따로 심사하지 않아요. 연락해서 날짜를 잡으면 돼요.
    agency: 성평등가족부
    contact: 다누리콜센터 1577-1366
    keywords: 통역, 번역, 결혼이민
    en:
      name: Interpreting for Marriage Migrants
      benefit: Interpreting and translation at public offices, within the family and in emergencies.
      audience: Marriage migrants and their families.
      how_to_apply: Ask your family centre (가족센터), or call Danuri on 1577-1366.
      documents: Any papers that you need translated
      takes: >-
        There is no screening: get in touch and fix a date.

  "SBA000000050":
    name: 장제급여
    listings: [SBA000000050, WLF00003267]
    summary: 기초생활수급자가 세상을 떠나면 장례 비용을 줘요.
    benefit: 장례를 치른 사람이 80만 원을 받아요.
    audience: 생계·의료·주거급여를 받다가 사망한 사람의 장례를 치른 사람
    how_to_apply: 주민센터에서 신청해요.
    documents: 신분증, 통장 사본, 장례를 치렀음을 보여 주는 서류
    takes: 서류를 심사한 뒤에 결정돼요. 걸리는 날수는 접수할 때 물어보세요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 장례비, 장례, 사망
    en:
      name: Funeral Grant
      benefit: ₩800,000 towards the funeral.
      audience: Whoever holds the funeral of a person who was on livelihood, medical or housing benefit.
      how_to_apply: At the community centre (주민센터).
      documents: ID, a copy of your bankbook, and proof that you held the funeral
      takes: It is decided once your papers have been checked. Ask how long when you apply.

  "174000000013":
    name: 안심상속 원스톱 서비스
    summary: 돌아가신 분의 재산과 빚을 한 번에 조회해 줘요.
    benefit: 예금과 대출, 세금, 연금, 땅, 자동차 등 20가지를 한 번 신청으로 확인해요.
    audience: 사망자의 상속인
    how_to_apply: 사망신고를 할 때 주민센터에서 함께 신청하거나 정부24에서 신청해요.
    documents: 신분증, 상속인임을 보여 주는 가족관계증명서
    takes: 자동차와 건물은 창구에서 바로, 나머지는 기관마다 문자 등으로 알려 줘요.
    traps:
      - 사망한 달의 말일부터 1년 안에 신청해야 해요. 빚이 걱정되면 상속 포기 기한이 따로 있으니 바로 132에 물어보세요.
    agency: 행정안전부
    contact: 정부민원안내콜센터 110
    keywords: 상속, 사망, 재산 조회
    en:
      name: One-Stop Estate Search
      benefit: One request finds a dead relative's deposits, debts, taxes, pensions, land and cars.
      audience: The heirs.
      how_to_apply: At the community centre (주민센터) when you report the death, or online at 정부24.
      documents: ID and a family certificate
      takes: Cars and buildings at the counter; the rest by text from each body.
      traps:
        - >-
          Apply within a year of the end of the month of death. Renouncing debts has its own deadline: call 132 at once.
