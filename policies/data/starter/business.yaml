# docs/estimates.md gives the format.
shared:
  category: 창업·자영업
  agency: 중소벤처기업부
  data_date: 2026-07-01
  period_text: 상시 신청
policies:
  "142000000038":
    name: 혁신 소상공인 창업지원
    summary: 생활 분야의 새 아이디어로 가게를 열려는 사람을 도와요.
    benefit: 창업 교육과 점포 체험, 멘토링을 받고, 사업화 비용을 최대 4천만 원까지 지원받아요.
    audience: 생활 분야에서 창업을 준비하는 예비창업자
    period_text: 사업 공고마다 달라요.
    only_for: founder
    how_to_apply: 소상공인시장진흥공단에 온라인으로 신청해요.
    documents: 사업 계획서, 공고에 적힌 서류
    takes: 모집 공고에 적힌 일정대로 뽑아요.
    contact: 중소기업통합콜센터 1357
    keywords: 창업, 소상공인, 사업 자금
    en:
      name: Start-up Support for Small Shops
      benefit: Classes, a trial shop, mentoring, and up to ₩40 million for costs.
      audience: People preparing to start an everyday-life business with a new idea.
      how_to_apply: Online, with the Small Enterprise and Market Service.
      documents: A business plan, and what the notice lists
      takes: People are chosen on the dates in each notice.

  # From 온통청년. The sum changes with each notice, so none is given.
  "pre-startup-package":
    name: 예비창업패키지
    listings: ["youthcenter:20250221005400110540"]
    url: https://www.k-startup.go.kr/
    data_date: 2026-01-01
    summary: 기술이나 사업 아이디어가 있는 예비창업자에게 사업화 자금을 줘요.
    benefit: 시제품 제작 등에 쓰는 사업화 자금과 멘토링을 받아요. 금액은 해마다 공고로 정해요.
    audience: 아직 사업자등록을 하지 않은 예비창업자
    period_text: 사업 공고마다 달라요.
    only_for: founder
    how_to_apply: K-Startup 누리집에서 공고를 보고 신청해요.
    documents: 사업 계획서, 공고에 적힌 서류
    takes: 서류와 발표 평가를 거쳐 공고에 적힌 일정대로 뽑아요.
    traps:
      - 사업자등록을 먼저 하면 신청할 수 없어요. 등록하기 전에 공고의 기준일을 확인하세요.
    contact: 중소기업통합콜센터 1357
    keywords: 창업, 스타트업, 사업화 자금, 창업 지원금
    en:
      name: Pre-Startup Package
      benefit: A grant for prototypes and other start-up costs, with mentoring. Each year's notice sets the sum.
      audience: People with a technology or business idea who have not yet registered a business.
      how_to_apply: On the K-Startup site, in answer to the notice.
      documents: A business plan, and what the notice lists
      takes: People are chosen on their papers and a pitch.
      traps:
        - Registering a business first rules you out.

  # Second-hand, after 소상공인시장진흥공단's own pages.
  "hope-return":
    name: 희망리턴패키지
    listings: []
    url: https://www.semas.or.kr/web/SUP01/SUP0117/SUP011702.kmdc
    data_date: 2026-11-02
    summary: 가게 문을 닫는 소상공인의 철거비와 정리, 재취업을 도와요.
    benefit: 점포 철거비를 평당 20만 원씩 600만 원까지 받아요. 세무·법률 상담은 무료이고, 교육을 마치고 취업하면 전직장려수당을 100만 원까지 받아요.
    audience: 폐업했거나 폐업을 앞둔 소상공인
    period_text: 예산 소진 시까지
    ways:
      - signs: [me.job_loss=closed_business]
    only_for: business
    how_to_apply: 소상공인24나 희망리턴패키지 누리집에서 신청해요.
    documents: 사업자등록증이나 폐업사실증명, 임대차계약서, 철거 뒤에는 공사비 정산 서류
    takes: 자격 심사를 받고 철거한 뒤, 정산 서류를 내면 들어와요.
    traps:
      - 철거를 시작하기 전에 먼저 신청하세요. 먼저 뜯으면 철거비를 받지 못할 수 있어요.
    contact: 소상공인 통합콜센터 1533-0100
    keywords: 폐업, 철거비, 원상복구, 자영업, 재기
    en:
      name: Hope Return Package
      benefit: >-
        Up to ₩6,000,000 to clear out your shop, free tax and legal advice, and up to ₩1,000,000 for moving into a job.
      audience: Small business owners who have closed or are about to.
      how_to_apply: Online at 소상공인24.
      documents: Your business registration or proof of closure, the lease, and afterwards the bills for the work
      takes: It is paid after you are approved, clear the shop and send the bills.
      traps:
        - Apply before any demolition starts.

  # Second-hand, after the fund's own pages.
  "new-start-fund":
    name: 새출발기금
    listings: []
    url: https://www.newstartfund.or.kr/
    data_date: 2026-11-02
    summary: 대출을 갚기 어려운 자영업자의 빚을 줄이고 오래 나눠 갚게 해 줘요.
    benefit: 이자를 낮추고 길게는 20년에 나눠 갚아요. 90일 이상 연체했으면 재산에 따라 원금을 80%(취약계층 90%)까지 줄여요.
    audience: 대출을 연체했거나 연체할 위험이 큰 소상공인이나 자영업자(폐업한 사람 포함)
    period_text: 새출발기금에 확인해 주세요.
    how_to_apply: 새출발기금 누리집이나 한국자산관리공사, 서민금융통합지원센터에서 신청해요.
    documents: 본인 인증, 조회가 안 되면 사업을 했다는 증빙
    takes: 신청한 다음 날부터 추심이 멈추고, 심사를 거쳐 약정해요.
    traps:
      - 접수는 2026년 말까지로 안내돼 있어요. 늘어났는지 먼저 확인하세요.
      - 한 번만 신청할 수 있고 신용 정보에 기록될 수 있어요. 상담부터 받으세요.
    agency: 한국자산관리공사
    contact: 새출발기금 콜센터 1660-1378
    keywords: 빚, 채무조정, 연체, 폐업, 자영업
    en:
      name: New Start Fund
      benefit: >-
        Lower interest and up to 20 years to repay. After 90 days of arrears, up to 80% of the principal is written off
        (90% for the vulnerable).
      audience: Small business owners, closed or trading, who are in arrears or close to it.
      how_to_apply: On the fund's site, or at KAMCO or an inclusive finance centre.
      documents: An identity check, and proof of trading if it can't be found
      takes: Collection stops the day after you apply. An agreement follows the review.
      traps:
        - Applications were announced as closing at the end of 2026. Ask whether that was extended.
        - You can apply only once, and it may go on your credit record.
