# docs/guides.md gives the format.
checked: 2026-12-31
subjects:
  - programmes: [출산전후휴가 급여]
    called: 출산전후휴가급여, 출산전후휴가, 출산휴가급여, 출산휴가, 산전후휴가, 출휴, maternity leave
    rules:
      - question: 휴가는 며칠이고 언제부터 쓸 수 있나요?
        asked_as:
          - 출산 예정일 며칠 전부터 들어가요
          - 쌍둥이, 미숙아면 기간이 늘어나나요
          - 산후 45일 보장
          - 90일에 주말도 포함돼요
          - 출산 전에 최대 며칠까지 쓸 수 있어요
        answer: 출산 전후를 합쳐 달력으로 90일이고, 미숙아는 100일, 다태아는 120일이에요. 출산 뒤에 45일(다태아 60일) 이상이 남도록 잡아야 해요.
        en:
          question: How many days is it, and when can it start?
          answer: >-
            90 days around the birth (100 if premature, 120 for twins), of which at least 45 (60) must come after it.
        source: 정부24 출산전후휴가 급여

      - question: 급여는 회사와 고용보험 가운데 누가 주나요?
        asked_as:
          - 월급이 상한액보다 많으면 차액은 회사가 줘요
          - 대기업과 우선지원대상기업 차이
          - 통상임금을 100% 다 받나요
          - 처음 60일은 유급인가요
          - 중소기업은 나라에서 나오나요 회사에서 나오나요
          - 월급 350만 원인데 석 달 동안 얼마씩 들어와요
          - 마지막 달은 왜 적게 나와요
        answer: >-
          우선지원대상기업이면 고용보험이 90일(다태아 120일) 모두를, 대규모기업이면 마지막 30일(다태아 45일)만 30일에 220만 원(2026년)까지 줘요. 처음 60일(다태아 75일)은 유급이라,
          고용보험이 주지 않는 통상임금은 회사가 줘야 해요.
        en:
          question: >-
            Who pays: my employer or the insurance?
          answer: >-
            Insurance pays up to ₩2,200,000 per 30 days: all 90 at a smaller firm, the last 30 at a large one. The
            employer makes up your wage for the first 60.
        source: 고용보험법 제76조, 정부24 출산전후휴가 급여

      - question: 입사한 지 얼마 안 돼도 받을 수 있나요?
        asked_as:
          - 고용보험 180일이 안 돼요
          - 근속 기간이 짧은데 자격 조건이 되나요
          - 고용보험 가입 기간이 몇 개월밖에 안 돼요
          - 취직하자마자 임신을 알았어요
          - 지금 넉 달째인데 예정일에는 열한 달이 돼요
          - 이직 전 회사 기간도 쳐 주나요
        answer: >-
          경우에 따라 달라요. 휴가는 근속 기간과 상관없이 쓸 수 있어요. 급여에 필요한 피보험 단위기간 180일은 지금이 아니라 휴가가 끝나는 날까지 채우면 되고, 이전 직장도 합산해요. 그때까지 못
          채우면 고용보험 미적용자 출산급여 150만 원을 알아보세요.
        en:
          question: Can I get it soon after joining a company?
          answer: >-
            It depends. The leave is yours regardless. The pay needs 180 insured paid days by the leave's end, not by
            today, and earlier jobs count.
        source: 고용보험법 제75조, 정부24 고용보험 미적용자 출산급여

      - question: 휴가 중에 계약이 끝나도 받을 수 있나요?
        asked_as:
          - 계약직인데 도중에 계약만료돼요
          - 기간제, 파견 근로자예요
          - 예정일 다음 달에 계약 기간이 끝나요
          - 재계약이 안 되면 남은 두 달 치는 못 받나요
          - 1년짜리 비정규직인데 산후에 만기가 와요
        answer: 네, 기간제나 파견 근로자는 휴가 중에 계약이 끝나도 남은 휴가 기간의 급여에 해당하는 돈을 고용보험에서 받아요. 고용센터에 따로 신청하세요.
        en:
          question: What if my fixed-term contract ends during the leave?
          answer: You are still paid for the rest of the leave. Claim it at the Employment Centre.
        source: 고용보험법 제76조의2
        also_for: [구직급여]

      - question: 퇴사한 뒤에 출산해도 받을 수 있나요?
        asked_as:
          - 임신 7개월에 사표를 냈어요
          - 휴가 들어가기 전에 계약이 끝나요
          - 그만두고 두 달 뒤에 애를 낳아요
          - 고용보험을 오래 냈는데 지금은 무직이에요
          - 휴가 도중에 제가 그만두면요
        answer: >-
          아니요, 재직 중에 휴가를 받은 사람에게만 나오고, 휴가 중에 스스로 그만두면 그날부터 끊겨요. 휴가를 시작한 뒤에 계약이 끝난 기간제·파견 근로자만 남은 기간의 몫을 받아요. 부모급여와
          첫만남이용권은 일과 상관없이 받아요.
        en:
          question: Can I get it if I give birth after leaving my job?
          answer: >-
            No, you must be on the leave as an employee. Only a fixed-term contract that ends during it keeps the pay.
        source: 고용보험법 제75조, 제76조의2, 제77조

      - question: 유산이나 사산을 해도 휴가와 급여가 있나요?
        asked_as:
          - 유산했는데 며칠 쉴 수 있어요
          - 유산·사산휴가
          - 8주에 아기를 잃고 소파 수술을 했어요
          - 계류유산인데 연차를 써야 하나요
          - 뱃속 아이가 잘못돼 몸조리가 필요해요
          - 임신 10주에 유산됐는데 유급으로 쉬나요
          - 20주에 사산했어요 휴가 일수
        answer: >-
          네, 임신 15주까지는 10일, 16~21주는 30일, 22~27주는 60일, 28주부터는 90일이에요. 날수는 유산이나 사산한 날부터 세니 바로 회사에
          청구하세요. 급여는 그 날수만큼의 통상임금이라, 출산휴가 90일로 계산한 예상액은 맞지 않아요. 중소기업(우선지원대상기업)은 고용보험이 30일에 220만
          원(2026년)까지 주고, 대기업은 60일을 넘는 날만 고용보험이 주니 그 전 몫은 회사에서 받아요.
        en:
          question: Is there leave after a miscarriage or stillbirth?
          answer: >-
            Yes: 10 days up to week 15, 30 for weeks 16 to 21, 60 for weeks 22 to 27 and 90 from week 28. They run
            from the day of the loss, so ask at once. You get ordinary pay for those days only, so an estimate for 90
            days of maternity leave doesn't apply. Insurance pays up to ₩2.2 million per 30 days (2026); at a large
            firm, only after day 60.
        source: 정부24 출산전후휴가 급여
        also_for: [유산·사산휴가 급여, 임신·출산 진료비 지원, 육아휴직급여]

      - question: 급여는 언제까지 신청해야 하나요?
        asked_as:
          - 신청 기한, 신청 시기가 언제부터예요
          - 휴가 끝나고 한꺼번에 신청해도 돼요
          - 애 키우느라 접수를 잊고 돌이 다 됐어요
          - 첫 돈은 언제쯤 청구해요
          - 회사가 해 주는 줄 알고 가만있었어요
        answer: 휴가를 시작하고 1개월 뒤부터, 휴가가 끝난 뒤 12개월 안에 신청해요. 대규모기업은 60일이 지난 날부터 1개월 뒤예요. 회사의 확인서가 있어야 해요.
        en:
          question: When do I claim, and what is the deadline?
          answer: From a month after the leave starts until 12 months after it ends.
        source: 고용보험법 제75조

      - question: 회사가 휴가를 안 주거나 그만두라고 할 수 있나요?
        asked_as:
          - 5인 미만이라고 거부해요
          - 임신했다고 해고한대요
          - 퇴사를 강요받아요
          - 배 나온다고 눈치 주며 나가래요
          - 우리 가게는 그런 거 없다고 해요
        answer: 아니요, 회사는 임신한 근로자에게 출산전후휴가를 줘야 하고, 휴가 기간과 그 뒤 30일 동안은 해고할 수 없어요. 사직서를 쓰지 말고 노동청이나 1350에 상담하세요.
        en:
          question: Can my employer refuse it or dismiss me?
          answer: No. You can't be dismissed during the leave or for 30 days after. Don't resign, and call 1350.
        source: 근로기준법 제23조, 제74조(재인용)

      - question: 프리랜서나 자영업자도 받을 수 있나요?
        asked_as:
          - 고용보험이 없는데 출산급여가 있나요
          - 1인 사업자, 특고예요
          - 네일숍을 혼자 하는데 애 낳으면 나오는 돈이 있나요
          - 학습지 교사, 보험설계사예요
          - 3.3% 떼고 일하는 작가예요
        answer: >-
          경우에 따라 달라요. 고용보험에 든 예술인과 노무제공자는 출산전후급여를 받아요. 고용보험이 없는 1인 사업자나 프리랜서는 고용보험 미적용자 출산급여 150만 원을 출산일부터 1년 안에 신청하세요.
        en:
          question: Can freelancers or the self-employed get it?
          answer: >-
            It depends. Insured artists and contractors have their own. Others who work can claim ₩1,500,000 within a
            year of the birth.
        source: 고용보험법 제77조의4, 제77조의9, 정부24 고용보험 미적용자 출산급여
        also_for: [고용보험 미적용자 출산급여]

      - question: 휴가 뒤에 바로 육아휴직을 이어 쓸 수 있나요?
        asked_as:
          - 육아휴직과 붙여서 연달아 써도 돼요
          - 육아휴직 급여와 둘 다 받나요
          - 석 달 쉬고 복직 없이 1년 더 쉬려고요
          - 신청서를 한 번에 같이 내도 되나요
          - 총 15개월을 쭉 쉴 수 있어요
        answer: 네, 이어서 쓰고 급여도 각각 받아요. 같은 날에 겹쳐 받을 수는 없어요. 출산전후휴가를 신청할 때 육아휴직도 함께 신청할 수 있고, 늦어도 휴직 시작 30일 전까지 내세요.
        en:
          question: Can parental leave follow straight on?
          answer: Yes, each with its own pay. Ask for the parental leave 30 days ahead.
        source: 고용보험법 제70조, 남녀고용평등법 시행령 제11조
        also_for: [육아휴직급여]

      - question: 임신 중에 근무시간을 줄일 수 있나요?
        asked_as:
          - 임신 초기인데 두 시간 일찍 퇴근하고 싶어요
          - 임산부 단축근무를 하면 월급이 깎이나요
          - 막달에는 몇 주부터 돼요
          - 고위험 산모예요
          - 임신기 근로시간 단축
        answer: 네, 임신 12주까지와 32주부터는 임금을 깎이지 않고 하루 2시간을 줄일 수 있어요. 고위험 임신부는 임신 기간 내내 쓸 수 있어요. 회사에 신청하세요.
        en:
          question: Can I work shorter hours while pregnant?
          answer: >-
            Yes, 2 hours less a day on full pay, up to week 12 and from week 32, or throughout a high-risk pregnancy.
        source: 근로기준법 제74조(재인용)
        also_for: [육아기 근로시간 단축 급여]

      - question: 고용보험에 든 예술인과 노무제공자는 얼마를 받나요?
        asked_as:
          - 보험설계사인데 출산하면 얼마 나와요
          - 학습지 교사 출산전후급여 조건
          - 특고 출산급여 상한과 하한
          - 방송 작가인데 가입한 지 넉 달 됐어요
          - 계약이 끝난 뒤에 아기를 낳는 예술인이에요
        answer: >-
          3개월 이상 가입했고 그동안 일을 쉬면, 출산 전 1년의 월평균 보수를 90일(미숙아 100일, 다태아 120일) 동안 받아요. 2026년에 30일 기준 예술인은
          60만~220만 원, 노무제공자는 80만~210만 원이라 근로자 기준 예상액과 달라요. 계약이 끝났어도 출산 전 18개월 안에 3개월을 가입했으면 되고,
          출산일부터 12개월 안에 신청하세요.
        en:
          question: How much do insured artists and gig workers get?
          answer: >-
            With three insured months, your average pay for 90 days off work (100 if premature, 120 for twins). Per 30
            days in 2026 that is ₩600,000 to ₩2.2 million for artists and ₩800,000 to ₩2.1 million for gig workers,
            unlike an employee's estimate. Apply within 12 months of the birth.
        source: 정부24 예술인·노무제공자 출산전후급여(2026년), 고용보험법 시행령 제104조의9, 제104조의16
        also_for: [고용보험 미적용자 출산급여]

  - programmes: [배우자 출산휴가 급여]
    called: 배우자출산휴가급여, 배우자출산전후휴가, 배우자출산휴가, 남편출산휴가, 아빠출산휴가, paternity leave
    rules:
      - question: 며칠을 언제까지 쓸 수 있나요?
        asked_as:
          - 20일을 나누어 분할해서 써도 돼요
          - 아내 출산 후 사용 기한
          - 남편도 쉴 수 있나요
          - 와이프 조리원 나올 때 맞춰 쉬고 싶어요
          - 예정일 전에 미리 쓸 수 있나요
          - 아기 백일 무렵에 써도 돼요
        answer: 유급으로 20일이고, 출산일부터 120일 안에 3번까지 나누어 쓸 수 있어요. 2026년 9월 18일부터는 출산 예정일 50일 전부터도 쓸 수 있어요.
        en:
          question: How many days is it, and can I split it?
          answer: >-
            20 paid days within 120 days of the birth, in up to four spells. Since 18 September 2026 it can start 50
            days before the due date.
        source: 정부24 배우자 출산휴가 급여, 남녀고용평등법 제18조의2(재인용)
        also_for: [출산전후휴가 급여]

      - question: 급여는 누가 주나요?
        asked_as:
          - 대기업 직원도 고용보험에서 받나요
          - 회사가 월급을 줬는데 또 신청해요
          - 상한액과 차액
          - 20일 쉬면 그달 봉급이 깎이나요
          - 중소기업인데 사장님이 무급이라고 해요
        answer: >-
          휴가는 유급이에요. 우선지원대상기업의 근로자는 고용보험이 1,684,210원(2026년)까지 주고, 그 밖에는 회사가 줘요. 회사가 먼저 임금을 줬다면 고용보험의 급여는 회사가 대신 받을 수
          있어요.
        en:
          question: Who pays for it?
          answer: At a smaller firm, insurance pays up to ₩1,684,210 (2026). Otherwise your employer does.
        source: 고용보험법 제75조의2, 제76조, 정부24 배우자 출산휴가 급여

      - question: 회사의 허락이 있어야 쓸 수 있나요?
        asked_as:
          - 부장님이 바쁘다고 사흘만 쉬래요
          - 입사한 지 한 달인데 아내가 출산해요
          - 작은 회사라 그런 휴가는 없대요
          - 결재를 안 해 줘요
          - 연차에서 까라고 해요
        answer: >-
          아니요, 쓸 날짜와 출산일을 적은 문서로 회사에 알리면 회사는 20일을 줘야 해요. 고용보험의 급여는 휴가가 끝나기 전까지 피보험 단위기간 180일을 채우고, 끝난 뒤 12개월 안에 신청해야
          받아요.
        en:
          question: Do I need my employer's permission for paternity leave?
          answer: >-
            No, written notice is enough. The insurance's pay needs 180 insured days, and a claim within 12 months.
        source: 남녀고용평등법 시행령 제9조의2, 정부24 배우자 출산휴가 급여

  - programmes: [고용보험 미적용자 출산급여]
    called: 고용보험미적용자출산급여, 미적용자출산급여, 프리랜서출산급여
    rules:
      - question: 전업주부도 받을 수 있나요?
        asked_as:
          - 일을 안 하고 있는데 150만 원이 나오나요
          - 무직인 산모예요
          - 소득 활동을 증명해야 하나요
          - 남편만 돈을 벌어요
          - 학생인데 아기를 낳았어요
        answer: >-
          아니요, 일해서 소득이 있는데 고용보험의 출산전후휴가 급여를 받지 못하는 여성에게만 나와요. 1인 사업자, 프리랜서, 180일을 못 채운 근로자가 대상이에요. 부모급여와 첫만남이용권은 일과 상관없이
          받아요.
        en:
          question: Can a mother who doesn't work get it?
          answer: No. It is for working women whom maternity pay doesn't cover, such as sole traders and freelancers.
        source: 정부24 고용보험 미적용자 출산급여

      - question: 직원을 둔 사업자도 받을 수 있나요?
        asked_as:
          - 알바 한 명 쓰는 카페 사장이에요
          - 임신하고 힘들어서 사람을 뽑았어요
          - 남편과 공동명의로 가게를 해요
          - 1인 사업자만 되나요
          - 종업원이 둘 있어요
        answer: >-
          경우에 따라 달라요. 출산일에 직원이 없는 단독·공동 사업자가 대상이에요. 임신 진단을 받은 뒤에 한 명만 채용한 경우는 인정돼요. 공동사업자는 이름뿐 아니라 실제로도 함께 운영해야 해요.
        en:
          question: Can a business owner with staff get it?
          answer: >-
            It depends. You must have none on the day of the birth, except one hired after the pregnancy was confirmed.
        source: 정부24 고용보험 미적용자 출산급여

      - question: 출산하고 언제까지 신청해야 하나요?
        asked_as:
          - 아기가 벌써 열 달인데 이제 알았어요
          - 돌이 지났는데 늦었나요
          - 낳기 전에 미리 접수해요
          - 세 번에 나눠서 주나요
          - 신청 기한을 넘기면 소멸돼요
        answer: 출산일부터 1년 안에 신청해야 하고, 지나면 받을 수 없어요. 150만 원을 한꺼번에 받아요.
        en:
          question: How long after the birth can I claim?
          answer: One year. The ₩1,500,000 comes in one payment.
        source: 정부24 고용보험 미적용자 출산급여

      - question: 유산이나 사산을 해도 나오나요?
        asked_as:
          - 프리랜서인데 임신 12주에 아기를 잃었어요
          - 계류유산으로 수술했어요
          - 주수에 따라 금액이 달라요
          - 출산까지 못 갔는데 해당되나요
          - 가게를 하다 사산했어요
        answer: 네, 임신 15주까지는 30만 원, 16~21주는 50만 원, 22~27주는 100만 원, 28주부터는 150만 원을 받아요.
        en:
          question: Is it paid after a miscarriage or stillbirth?
          answer: >-
            Yes: ₩300,000 up to week 15, ₩500,000 to week 21, ₩1,000,000 to week 27, and then ₩1,500,000.
        source: 정부24 고용보험 미적용자 출산급여

  - programmes: [임신·출산 진료비 지원]
    called: 임신출산진료비, 임신바우처, 임산부바우처, pregnancy voucher
    rules:
      - question: 산부인과 말고 다른 곳에서도 쓸 수 있나요?
        asked_as:
          - 남은 돈으로 아기 소아과 진료비를 내도 되나요
          - 약국에서 영양제를 살 수 있어요
          - 임산부가 치과나 감기 진료에 써도 돼요
          - 비급여 초음파도 결제되나요
          - 출산하고 잔액은 언제 없어져요
        answer: 네, 임산부와 2세 미만 아기의 진료비와 약값에 비급여까지 쓸 수 있어요. 미용 목적 진료, 건강보조식품, 서류 발급비에는 못 써요. 남은 돈은 출산일부터 2년이 지나면 사라져요.
        en:
          question: Can I spend it outside the maternity clinic?
          answer: >-
            Yes, on any treatment or medicine for the mother or a child under 2, for 2 years from the birth. Not on
            cosmetic care or supplements.
        source: 정부24 건강보험 임신·출산 진료비 지원

      - question: 유산했거나 이미 출산한 뒤에도 신청할 수 있나요?
        asked_as:
          - 바우처를 만들기 전에 아기를 잃었어요
          - 낳고 나서야 알았어요
          - 카드 나오기 전에 낸 병원비도 돌려주나요
          - 유산 후 다시 임신하면 또 나와요
          - 소파 수술비에 쓸 수 있어요
        answer: 네, 출산이나 유산, 사산한 날부터 2년 안에 신청할 수 있고, 임신할 때마다 100만 원을 받아요. 포인트가 생기기 전에 낸 진료비는 돌려주지 않아요.
        en:
          question: Can I apply after a miscarriage or the birth?
          answer: Yes, within 2 years, and for each pregnancy. Bills paid before the points arrive aren't refunded.
        source: 정부24 건강보험 임신·출산 진료비 지원
