# docs/estimates.md gives the format.
shared:
  category: 주거
  data_date: 2026-07-01
  period_text: 상시 신청
policies:
  "161300000099":
    name: 청년월세 지원
    computed: true
    listings: ["161300000099", WLF00004661]
    summary: 부모와 따로 사는 저소득 청년의 월세를 보태 줘요.
    benefit: 월세를 한 달에 최대 20만 원씩, 최대 24개월 동안 받아요.
    audience: 부모와 따로 살며 월세를 내는 만 19~34세 무주택 청년
    criteria: 청년 가구의 소득이 기준 중위소득 60% 이하여야 해요. 부모를 포함한 원가구의 소득도 따로 심사해요.
    exclusions: 주택 소유자, 공공임대주택 거주자, 2촌 이내 가족의 집을 빌린 사람
    stated: {min_age: 19, max_age: 34}
    period_text: 공고하는 기간에 접수해요.
    only_for: youth
    how_to_apply: 모집 기간에 복지로나 주민센터에서 신청해요. 전입신고를 먼저 마쳐야 해요.
    documents: 임대차계약서, 최근 3개월 안에 월세를 보낸 내역, 가족관계증명서, 통장 사본
    takes: 본인과 부모의 소득·재산 조사가 끝나면 알려 줘요.
    traps:
      - 한 해에 한 번 모집해요. 2026년에는 3월 30일부터 5월 29일까지 받았어요.
      - 평생 24개월까지만 받고, 보증금과 관리비는 지원하지 않아요.
    agency: 국토교통부
    contact: 국토교통부 1599-0001
    keywords: 월세, 임차료, 자취, 원룸, 주거비
    en:
      name: Youth Rent Support
      benefit: Up to ₩200,000 of rent a month, for up to 24 months.
      audience: >-
        People of 19 to 34 who own no home and rent apart from their parents, up to 60% of median income (100% with
        their parents). Not for public rental housing or a close relative's home.
      how_to_apply: Online at 복지로 or at the community centre (주민센터), after registering your address.
      documents: The lease, rent transfers from the last 3 months, a family certificate and a copy of your bankbook
      takes: You are told once your and your parents' means are checked.
      traps:
        - There is one round a year. In 2026 it ran from 30 March to 29 May.
        - It is 24 months in a lifetime, and covers no deposit or maintenance fee.

  "336000000096":
    name: 주거급여
    also_called: [저소득층 주거급여]
    computed: true
    listings: ["336000000096", WLF00003201]
    summary: 소득이 적은 가구에 집세나 집수리 비용을 줘요.
    # The caps of 2027 are from figures/basic_livelihood.yaml.
    benefit: 세 들어 살면 지역별 상한 안에서 실제 임차료를 받아요. 1인 가구의 상한은 2026년에 서울 369,000원, 경기·인천 300,000원이고, 2027년에 381,000원, 313,000원이에요. 내 집이면 수리를 해 줘요.
    audience: 소득인정액이 기준 중위소득 48% 이하인 가구
    how_to_apply: 주민센터에 가거나 온라인으로 신청해요.
    documents: 신분증, 금융정보 등 제공 동의서(가구원 모두 서명), 통장 사본, 임대차계약서(세입자)
    takes: 소득과 재산을 조사해 보통 30일, 길면 60일 안에 알려 줘요.
    traps:
      - 부모나 자녀의 소득은 보지 않아요. 생계급여에서 떨어졌어도 신청해 보세요.
    agency: 국토교통부
    contact: 마이홈 콜센터 1600-0777
    keywords: 월세, 임차료, 집수리, 주거비, 기초생활보장
    en:
      name: Housing Benefit
      benefit: Your rent, up to a local cap (for one person in Seoul, ₩369,000 a month in 2026 and ₩381,000 in 2027). Owners get repairs.
      audience: Households with counted income up to 48% of the median.
      how_to_apply: At the community centre (주민센터), or online at 복지로.
      documents: >-
        ID, a financial-data consent form signed by everyone in the household, a copy of your bankbook, and your lease
        if you rent
      takes: A decision within 30 days as a rule, and 60 at most, after a check of income and assets.
      traps:
        - Relatives' means don't count, so apply even if Livelihood Benefit was refused.

  # From 국토교통부's 2026 주거급여 사업안내, pages 151 to 171.
  youth-housing-benefit:
    name: 청년 주거급여 분리지급
    listings: ["youthcenter:20250617005400110952", "youthcenter:20251211005400211973"]
    also_called: [미혼청년 주거급여 분리지급, 미혼청년 주거급여 분리지급(주거급여), 기초청년 주거급여(임차급여)]
    url: https://www.bokjiro.go.kr
    summary: 주거급여를 받는 집의 20대 자녀가 따로 살면, 그 자녀의 집세를 따로 줘요.
    benefit: 청년이 사는 지역의 상한 안에서 실제 임차료를 청년 계좌로 받아요. 2026년 1인 상한은 서울 369,000원, 경기·인천 300,000원이에요. 부모 몫은 남은 식구 수로 다시 계산해요.
    audience: 주거급여 수급 가구의 만 19~29세 미혼 자녀로, 부모와 다른 시·군에 세 들어 사는 사람
    stated: {min_age: 19, max_age: 29}
    how_to_apply: 가구주인 부모가 부모 주소지의 주민센터에 변경 신청을 해요. 청년은 전입신고를 먼저 마쳐야 해요.
    documents: 청년 명의의 임대차계약서, 임차료를 보낸 내역, 청년 명의의 통장 사본
    takes: 주택 조사를 거쳐 결정되면 신청한 달 몫부터 받아요.
    traps:
      - 청년이 사는 곳이 아니라 부모가 사는 곳에 신청해요.
      - 30세가 되거나, 결혼하거나, 부모와 다시 합치거나, 월세를 밀리면 끊겨요.
      - 같은 시·군이라도 대중교통으로 편도 90분이 넘으면 인정받을 수 있어요.
    agency: 국토교통부
    contact: 마이홈 콜센터 1600-0777
    keywords: 분리지급
    en:
      name: Housing Benefit for a Child Living Away
      benefit: Their own rent, up to the cap where they live (₩369,000 a month for one person in Seoul, in 2026).
      audience: Unmarried people of 19 to 29 who rent in another city or county, and whose parents get Housing Benefit.
      how_to_apply: A parent applies at the parents' community centre (주민센터), once the new address is registered.
      documents: The lease, rent transfers and a copy of the bankbook, all in the young person's name
      takes: After a survey of the home, it is paid from the month of applying.
      traps:
        - Apply where the parents live, not where the young person does.
        - It stops at 30, on marriage, on moving back home, or if rent goes unpaid.
        - The same city can count if the trip takes over 90 minutes by public transport.

  # The rates and limits are second-hand, after 주택도시기금's own pages; 정부24's are older.
  "161300000076":
    name: 버팀목 전세자금대출
    loan: true
    listings: ["161300000076", WLF00003222]
    data_date: 2026-10-05
    summary: 전세 보증금을 낮은 금리로 빌려줘요.
    benefit: 보증금의 70%까지 연 2.5~3.5%로 빌려요. 한도는 수도권 1억 2천만 원, 그 밖의 지역 8천만 원이고, 신혼·2자녀 가구는 2억 5천만 원과 1억 6천만 원이에요.
    audience: 만 19세 이상 무주택 세대주
    criteria: 부부합산 연소득 5천만 원 이하(2자녀 이상 가구는 6천만 원 이하, 신혼가구는 7,500만 원 이하)
    stated: {min_age: 19}
    period_text: 접수 기관마다 달라요.
    only_for: tenant
    how_to_apply: 기금e든든에서 온라인으로, 또는 주택도시기금을 취급하는 은행에서 신청해요.
    documents: 확정일자를 받은 임대차계약서, 계약금 영수증, 주민등록등본, 가족관계증명서, 소득 증빙
    takes: 자산 심사와 은행 심사를 차례로 거쳐요. 잔금일보다 넉넉히 앞서 신청하세요.
    traps:
      - 잔금일과 전입일 가운데 빠른 날부터 3개월 안에 신청해야 해요.
      - 계약하고 보증금의 5% 이상을 낸 뒤에 신청해요. 계약하기 전에 은행에서 그 집이 되는지 물어보세요.
    agency: 국토교통부
    contact: 주택도시보증공사 1566-9009
    keywords: 전세, 보증금, 대출, 이사
    en:
      name: Beotimmok Jeonse Loan
      benefit: >-
        A loan of up to 70% of the deposit at 2.5% to 3.5%: up to ₩120 million in the capital area and ₩80 million
        elsewhere, more for newlyweds or two children.
      audience: >-
        Adult heads of households that own no home, with a couple's income up to ₩50 million a year (₩60 million with
        two children, ₩75 million for newlyweds).
      how_to_apply: Online at 기금e든든, or at a bank that handles the Housing and Urban Fund.
      documents: >-
        The lease with its date stamp (확정일자), the receipt for the down payment, resident and family certificates, and
        proof of income
      takes: An asset check comes first, then the bank's own. Apply well before the balance is due.
      traps:
        - Apply within 3 months of paying the balance or registering your move, whichever is first.
        - You apply after paying 5% of the deposit, so ask the bank about the home before you sign.

  # Second-hand, after 주택도시기금's own pages.
  "youth-jeonse-loan":
    name: 청년전용 버팀목 전세자금대출
    loan: true
    listings: []
    url: https://nhuf.molit.go.kr/
    data_date: 2026-10-05
    summary: 청년에게 전세 보증금을 더 낮은 금리로 빌려줘요.
    benefit: 보증금의 80%까지, 최대 1억 5천만 원을 연 2.2~3.3%로 빌려요. 25세가 안 된 단독 세대주는 1억 2천만 원까지예요.
    audience: 만 19~34세 무주택 세대주(예비 세대주 포함)
    criteria: 부부합산 연소득 5천만 원 이하(2자녀 이상 가구는 6천만 원 이하, 신혼가구는 7,500만 원 이하)이고, 보증금이 3억 원 이하인 집이어야 해요.
    stated: {min_age: 19, max_age: 34}
    period_text: 접수 기관마다 달라요.
    only_for: tenant+youth
    how_to_apply: 기금e든든에서 온라인으로, 또는 주택도시기금을 취급하는 은행에서 신청해요.
    documents: 확정일자를 받은 임대차계약서, 계약금 영수증, 주민등록등본, 가족관계증명서, 소득 증빙
    takes: 자산 심사와 은행 심사를 차례로 거쳐요. 잔금일보다 넉넉히 앞서 신청하세요.
    traps:
      - 잔금일과 전입일 가운데 빠른 날부터 3개월 안에 신청해야 해요.
    agency: 국토교통부
    contact: 주택도시보증공사 1566-9009
    keywords: 청년 전세대출, 전세, 보증금, 대출
    en:
      name: Youth Jeonse Loan
      benefit: A loan of up to 80% of the deposit, at most ₩150 million, at 2.2% to 3.3%.
      audience: >-
        Heads of household of 19 to 34 who own no home, with a couple's income up to ₩50 million a year, for a deposit
        of up to ₩300 million.
      how_to_apply: Online at 기금e든든, or at a bank that handles the Housing and Urban Fund.
      documents: >-
        The lease with its date stamp (확정일자), the receipt for the down payment, resident and family certificates, and
        proof of income
      takes: An asset check comes first, then the bank's own. Apply well before the balance is due.
      traps:
        - Apply within 3 months of paying the balance or registering your move, whichever is first.

  # The limit is from 복지로, June 2026; 정부24's is older.
  "999000000025":
    name: 주거안정 월세대출
    loan: true
    listings: ["999000000025", WLF00001063]
    data_date: 2026-12-30
    summary: 월세로 낼 돈을 낮은 금리로 빌려줘요.
    benefit: 한 달에 60만 원씩 모두 1,440만 원까지 빌려요. 금리는 일반형 1.8%, 우대형 1.3%예요.
    audience: 부부합산 연소득 5천만 원 이하인 무주택 세대주
    criteria: 보증금 1억 원 이하, 월세 60만 원 이하인 집이어야 해요.
    period_text: 접수 기관마다 달라요.
    only_for: tenant
    how_to_apply: 기금e든든에서 온라인으로, 또는 주택도시기금을 취급하는 은행에서 신청해요.
    documents: 확정일자를 받은 임대차계약서, 계약금 영수증, 주민등록등본, 가족관계증명서, 소득 증빙
    takes: 자산 심사와 은행 심사를 차례로 거쳐요. 잔금일보다 넉넉히 앞서 신청하세요.
    traps:
      - 주거급여를 받으면 그만큼 한도에서 빠져요.
    agency: 국토교통부
    contact: 주택도시보증공사 1566-9009
    keywords: 월세, 대출, 주거비
    en:
      name: Monthly Rent Loan
      benefit: A loan of up to ₩600,000 a month, ₩14,400,000 in all, at 1.3% or 1.8%.
      audience: >-
        Heads of households that own no home, with a couple's income up to ₩50 million a year, a deposit up to ₩100
        million and rent up to ₩600,000.
      how_to_apply: Online at 기금e든든, or at a bank that handles the Housing and Urban Fund.
      documents: >-
        The lease with its date stamp (확정일자), the receipt for the down payment, resident and family certificates, and
        proof of income
      takes: An asset check comes first, then the bank's own. Apply well before the balance is due.
      traps:
        - Housing Benefit is taken off the limit.

  # The rates and limits are second-hand, after 주택도시기금's own pages; 정부24's are older.
  "B55140800003":
    name: 내집마련 디딤돌 대출
    loan: true
    listings: [B55140800003, WLF00003271]
    data_date: 2026-10-05
    summary: 집을 살 돈을 낮은 금리로 빌려줘요.
    benefit: 2억 원까지 연 2.85~4.15%로 빌려요. 생애 최초 구입은 2억 4천만 원, 신혼·2자녀 이상 가구는 3억 2천만 원까지예요.
    audience: 집을 사려는 만 19세 이상 무주택 세대주
    criteria: 부부합산 연소득 6천만 원 이하(생애 최초 구입과 2자녀 이상 가구는 7천만 원 이하, 신혼가구는 8,500만 원 이하). 순자산은 5억 1,100만 원까지예요.
    stated: {min_age: 19}
    period_text: 접수 기관마다 달라요.
    ways:
      - ask: 집을 사려 하고, 순자산이 5억 1,100만 원 이하인 세대주
    only_for: tenant
    how_to_apply: 기금e든든에서 온라인으로, 또는 주택도시기금을 취급하는 은행에서 신청해요.
    documents: 매매계약서, 주민등록등본, 가족관계증명서, 소득과 재직 증빙
    takes: 자산 심사와 은행 심사를 차례로 거쳐요. 잔금일보다 넉넉히 앞서 신청하세요.
    traps:
      - 집값이 5억 원(신혼·2자녀 이상은 6억 원)을 넘으면 안 돼요. 결혼하지 않은 30세 미만 단독 세대주도 받을 수 없어요.
      - 대출을 받고 1개월 안에 전입해서 실제로 살아야 해요. 어기면 대출을 갚아야 해요.
    agency: 국토교통부
    contact: 주택도시보증공사 1566-9009
    keywords: 주택 구입, 내 집 마련, 주택담보대출
    en:
      name: Didimdol Home Loan
      benefit: >-
        A mortgage of up to ₩200 million at 2.85% to 4.15%: ₩240 million for a first home, ₩320 million for newlyweds or
        two children.
      audience: >-
        Adult heads of households that own no home, with a couple's income up to ₩60 million a year (₩70 million for a
        first home or two children, ₩85 million for newlyweds).
      how_to_apply: Online at 기금e든든, or at a bank that handles the Housing and Urban Fund.
      documents: The sale contract, resident and family certificates, and proof of income and work
      takes: An asset check comes first, then the bank's own. Apply well before the balance is due.
      traps:
        - >-
          The home must be worth at most ₩500 million (₩600 million for newlyweds or two children). Single people under
          30 who live alone are barred.
        - Move in within a month and live there, or the loan is called in.

  # Second-hand, after 주택도시기금's own pages.
  "newborn-loan":
    name: 신생아 특례 대출
    loan: true
    listings: []
    url: https://nhuf.molit.go.kr/
    data_date: 2026-10-05
    summary: 아기를 낳은 집에 집 살 돈이나 전세금을 낮은 금리로 빌려줘요.
    benefit: 9억 원 이하인 집을 살 때 4억 원까지 연 1.8~4.5%로 빌려요. 전세 자금은 연 1.3~4.3%예요.
    audience: 2년 안에 출산하거나 입양한 무주택 세대주
    criteria: 부부합산 연소득 1억 3천만 원 이하(맞벌이는 2억 원 이하)
    period_text: 접수 기관마다 달라요.
    ways:
      - signs: [child_under=2]
    only_for: baby|young_couple
    how_to_apply: 기금e든든에서 온라인으로, 또는 주택도시기금을 취급하는 은행에서 신청해요.
    documents: 매매계약서나 임대차계약서, 출산을 보여 주는 가족관계증명서, 주민등록등본, 소득 증빙
    takes: 자산 심사와 은행 심사를 차례로 거쳐요. 잔금일보다 넉넉히 앞서 신청하세요.
    traps:
      - 대출을 접수하는 날이 출산일부터 2년 안이어야 해요.
      - 특례 금리는 정해진 기간에만 적용되고 그 뒤에는 올라요.
    agency: 국토교통부
    contact: 주택도시보증공사 1566-9009
    keywords: 신생아 대출, 출산, 주택 구입, 전세, 대출
    en:
      name: Newborn Special Loan
      benefit: Up to ₩400 million at 1.8% to 4.5% for a home worth up to ₩900 million, or a jeonse loan at 1.3% to 4.3%.
      audience: >-
        Heads of households that own no home and had or adopted a baby in the last 2 years, with a couple's income up to
        ₩130 million a year (₩200 million if both work).
      how_to_apply: Online at 기금e든든, or at a bank that handles the Housing and Urban Fund.
      documents: The sale contract or lease, family and resident certificates, and proof of income
      takes: An asset check comes first, then the bank's own. Apply well before the balance is due.
      traps:
        - Apply within 2 years of the birth.
        - The special rate lasts a set time, then rises.

  "161300000103":
    name: 전세보증금반환보증 보증료 지원
    coined: true
    summary: 전세금을 떼이지 않으려고 든 보증의 보증료를 돌려줘요.
    benefit: 이미 낸 보증료를 최대 40만 원까지 돌려받아요. 청년이 아니면 낸 돈의 90%까지예요.
    audience: 보증금 3억 원 이하인 집에 살며 반환보증에 가입한 무주택 임차인
    criteria: 연소득 6천만 원 이하(청년은 5천만 원 이하, 신혼부부는 7,500만 원 이하)
    exclusions: 외국인, 등록임대사업자의 주택에 사는 임차인
    only_for: tenant
    how_to_apply: 정부24에서 온라인으로, 또는 방문해서 신청해요. 지자체 예산이 떨어지면 일찍 끝나요.
    documents: 보증서, 보증료 영수증, 임대차계약서, 소득 증빙, 통장 사본
    takes: 서류를 심사한 뒤에 결정돼요. 걸리는 날수는 접수할 때 물어보세요.
    traps:
      - 보증이 유효한 동안에 신청해야 하고, 지자체 예산이 떨어지면 끝나요.
    agency: 국토교통부
    contact: 국토교통부 1599-0001
    keywords: 전세, 보증보험, 전세사기 예방
    en:
      name: Refund of Deposit Guarantee Fees
      benefit: Refunds up to ₩400,000 of the fee for guaranteeing your jeonse deposit.
      audience: >-
        Korean tenants who own no home, with a deposit up to ₩300 million and income up to ₩60 million a year (₩50
        million if young, ₩75 million for newlyweds).
      how_to_apply: Online at 정부24, or at the city or district office.
      documents: The guarantee, its receipt, the lease, proof of income and a copy of your bankbook
      takes: It is decided once your papers have been checked. Ask how long when you apply.
      traps:
        - Apply while the guarantee is in force. It ends when local funds run out.

  "161300000088":
    name: 청년주택드림 청약통장
    summary: 청약 자격을 쌓으면서 이자를 더 받는 청년 통장이에요.
    benefit: 2년 넘게 유지하면 원금 5,000만 원까지 금리를 1.7%p 더 받아요. 요건을 갖추면 이자소득 500만 원까지 비과세예요.
    audience: 소득이 있는 만 19~34세 무주택 청년
    criteria: 본인 연소득 5천만 원 이하. 병역 기간은 최대 6년까지 나이에서 빼 줘요.
    stated: {min_age: 19, max_age: 34}
    ways:
      - signs: [me.wage=1, me.business_income=1, employment=employed, employment=self_employed, employment=freelancer]
    only_for: youth
    how_to_apply: 주택도시기금을 취급하는 은행에 가서 가입해요.
    documents: 신분증, 소득 증빙, 무주택 확인 각서
    takes: 은행에서 자격을 확인하면 바로 가입해요.
    traps:
      - 2년을 채우기 전에 해지하면 우대 금리를 받지 못할 수 있어요.
    agency: 국토교통부
    contact: 주택도시보증공사 1566-9009
    keywords: 청약, 저축, 내 집 마련
    en:
      name: Youth Housing Dream Account
      benefit: >-
        A housing subscription account that pays 1.7 points more on up to ₩50 million, with tax-free interest for some.
      audience: People of 19 to 34 who own no home and earn up to ₩50 million a year.
      how_to_apply: At a bank that handles the Housing and Urban Fund.
      documents: ID, proof of income, and a declaration that you own no home
      takes: It opens once the bank has checked your papers.
      traps:
        - The extra interest needs the account to be kept for 2 years.

  "999000000026":
    name: 행복주택
    listings: ["999000000026", WLF00004649]
    summary: 시세보다 싼 임대료로 사는 공공임대주택이에요.
    benefit: 주변 시세의 60~80% 수준으로 집을 빌려요.
    audience: 집이 없는 대학생, 청년, 신혼부부, 한부모가족, 고령자, 주거급여 수급자, 산업단지 근로자 등
    criteria: 소득과 자산 기준은 입주 계층마다 달라요.
    period_text: 모집 공고마다 달라요.
    only_for: tenant
    how_to_apply: LH, SH 같은 공급 기관의 모집 공고를 보고 신청해요.
    documents: 모집 공고에 적힌 서류(주민등록등본, 가족관계증명서, 소득·자산 조회 동의서 등)
    takes: 모집 공고마다 달라요. 뽑힌 뒤에도 빈집이 날 때까지 기다릴 수 있어요.
    agency: 국토교통부
    contact: 한국토지주택공사 1600-1004
    keywords: 공공임대, 임대주택, 신혼집
    en:
      name: Happy Housing
      benefit: Public rental homes at 60% to 80% of market rent.
      audience: >-
        Students, young people, newlyweds, single parents, older people and others who own no home. Limits differ by
        group.
      how_to_apply: Answer a notice from LH or a local housing corporation.
      documents: >-
        As the notice lists: usually resident and family certificates, and consent to an income and asset check
      takes: It differs by notice, and you may wait for a vacancy after being chosen.

  "999000000022":
    name: 기존주택 전세임대
    listings: ["999000000022", WLF00003269]
    summary: 살고 싶은 집을 고르면 공공기관이 전세로 얻어 싸게 다시 빌려줘요.
    benefit: 내가 고른 집에 낮은 임대료로 들어가 살아요.
    audience: 소득이 적은 무주택 세대 구성원
    criteria: 생계·의료급여 수급자와 보호 대상 한부모가족 등을 우선 선정해요.
    period_text: 모집 공고마다 달라요.
    ways:
      - signs: [groups=basic_livelihood, groups=near_poor]
    only_for: tenant
    how_to_apply: 한국토지주택공사(LH)에 온라인이나 방문으로 신청해요.
    documents: 모집 공고에 적힌 서류(주민등록등본, 가족관계증명서, 소득·자산 조회 동의서 등)
    takes: 대상자로 뽑힌 뒤 살 집을 직접 찾아야 해요.
    traps:
      - 공사의 심사를 받기 전에 집주인과 먼저 계약하지 마세요.
    agency: 국토교통부
    contact: 한국토지주택공사 1600-1004
    keywords: 전세, 공공임대, 임대주택, LH
    en:
      name: Public Jeonse Rental
      benefit: You find a home, and a public body leases it and sublets it to you cheaply.
      audience: Low-income households that own no home. Those on basic benefits and single parents come first.
      how_to_apply: Answer a notice from LH or a local housing corporation.
      documents: >-
        As the notice lists: usually resident and family certificates, and consent to an income and asset check
      takes: Once chosen, you look for the home yourself.
      traps:
        - Don't sign with the landlord before the corporation has checked the home.

  "SD0000005037":
    name: 국민임대주택
    listings: [SD0000005037, WLF00003244]
    summary: 소득이 적은 무주택 가구를 위한 공공임대주택이에요.
    benefit: 시세보다 낮은 임대료로 집을 빌려요.
    audience: 무주택 세대 구성원
    criteria: 전용 60㎡ 이하는 도시근로자 월평균 소득의 70% 이하, 그보다 넓은 집은 100% 이하여야 해요.
    period_text: 모집 공고마다 달라요.
    only_for: tenant
    how_to_apply: 한국토지주택공사(LH)나 지방공사의 모집 공고를 보고 신청해요.
    documents: 모집 공고에 적힌 서류(주민등록등본, 가족관계증명서, 소득·자산 조회 동의서 등)
    takes: 모집 공고마다 달라요. 뽑힌 뒤에도 빈집이 날 때까지 기다릴 수 있어요.
    agency: 국토교통부
    contact: 마이홈 콜센터 1600-1004
    keywords: 공공임대, 임대주택, 임대아파트
    en:
      name: National Rental Housing
      benefit: Public rental homes below market rent.
      audience: Households that own no home, up to 70% of the average urban worker's income for homes of up to 60㎡.
      how_to_apply: Answer a notice from LH or a local housing corporation.
      documents: >-
        As the notice lists: usually resident and family certificates, and consent to an income and asset check
      takes: It differs by notice, and you may wait for a vacancy after being chosen.

  "999000000023":
    name: 영구임대주택
    listings: ["999000000023", WLF00000888]
    summary: 형편이 가장 어려운 가구가 오래 사는 공공임대주택이에요.
    benefit: 시세의 30% 수준으로 집을 빌려요.
    audience: 무주택인 기초생활수급자, 한부모가족, 장애인, 국가유공자, 북한이탈주민, 그 밖의 저소득 가구 등
    period_text: 모집 공고마다 달라요.
    only_for: tenant
    how_to_apply: 모집 공고를 보고 주민센터나 공급 기관에 신청해요.
    documents: 모집 공고에 적힌 서류(주민등록등본, 가족관계증명서, 소득·자산 조회 동의서 등)
    takes: 모집 공고마다 달라요. 뽑힌 뒤에도 빈집이 날 때까지 기다릴 수 있어요.
    agency: 국토교통부
    contact: 마이홈 콜센터 1600-1004
    keywords: 공공임대, 임대주택, 임대아파트
    en:
      name: Permanent Rental Housing
      benefit: Public rental homes at about 30% of market rent.
      audience: >-
        Households that own no home and are on basic benefits, single-parent, disabled or otherwise on a low income.
      how_to_apply: Answer a notice from LH or a local housing corporation.
      documents: >-
        As the notice lists: usually resident and family certificates, and consent to an income and asset check
      takes: It differs by notice, and you may wait for a vacancy after being chosen.

  "999000000021":
    name: 매입임대주택
    listings: ["999000000021", WLF00000062]
    summary: 공공기관이 사들인 도심의 집을 싸게 빌려줘요.
    benefit: 살던 동네의 다가구주택 등에 낮은 임대료로 들어가 살아요.
    audience: 소득이 적은 무주택 세대 구성원
    criteria: 생계·의료급여 수급자와 보호 대상 한부모가족 등을 우선 선정해요.
    period_text: 모집 공고마다 달라요.
    ways:
      - signs: [groups=basic_livelihood, groups=near_poor]
    only_for: tenant
    how_to_apply: 모집 공고를 보고 주민센터나 한국토지주택공사(LH)에 신청해요.
    documents: 모집 공고에 적힌 서류(주민등록등본, 가족관계증명서, 소득·자산 조회 동의서 등)
    takes: 모집 공고마다 달라요. 뽑힌 뒤에도 빈집이 날 때까지 기다릴 수 있어요.
    agency: 국토교통부
    contact: 한국토지주택공사 1600-1004
    keywords: 공공임대, 임대주택, LH
    en:
      name: Purchased Rental Housing
      benefit: Homes in town, bought by a public body and let cheaply.
      audience: >-
        Low-income households and young people who own no home. Those on basic benefits and single parents come first.
      how_to_apply: Answer a notice from LH or a local housing corporation.
      documents: >-
        As the notice lists: usually resident and family certificates, and consent to an income and asset check
      takes: It differs by notice, and you may wait for a vacancy after being chosen.

  "135200005001":
    name: 긴급복지 주거지원
    listings: ["135200005001", WLF00000917]
    summary: 갑작스러운 위기로 지낼 곳이 없을 때 임시 거처를 마련해 줘요.
    benefit: 임시 거처나 그 비용을 지원받아요. 대도시 4인 가구의 기준액은 662,500원이에요.
    audience: 실직, 폐업, 큰 병, 화재, 가정폭력 같은 위기로 살 곳이 필요한 사람
    criteria: 기준 중위소득 75% 이하이고, 재산 기준도 맞아야 해요.
    how_to_apply: 시·군·구청에 가서 요청해요. 급하면 129에 먼저 전화하세요.
    documents: 신분증, 위기를 보여 주는 서류(진단서, 폐업·실직 확인 등), 통장 사본. 금융정보 동의서는 나중에 내도 돼요.
    takes: 담당 공무원이 현장을 확인하면 먼저 지원하고, 소득과 재산은 나중에 조사해요.
    agency: 보건복지부
    contact: 보건복지상담센터 129
    keywords: 긴급, 위기, 임시 거처, 퇴거
    en:
      name: Emergency Housing Support
      benefit: >-
        Temporary shelter or its cost: up to ₩662,500 a month for four in a large city.
      audience: >-
        People who need a roof after job loss, closure, illness, fire or violence, up to 75% of median income and within
        asset limits.
      how_to_apply: Call 129, or ask at the city or district office.
      documents: ID, proof of the crisis and a copy of your bankbook. The financial-data consent can follow.
      takes: Help comes as soon as an officer has visited. Income and assets are checked afterwards.
