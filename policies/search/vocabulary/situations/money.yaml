# The format is described in housing.yaml.

Living costs: >
  통장에 몇만 원 남았다, 수중에 한 푼도 없다, 도와줄 가족도 없고 돈도 없다, 이번 달을 어떻게 버틸지 모르겠다, 벌이가 하나도 없다, 입에 풀칠하기 어렵다,
  살길이 막막하다, 하루하루 버티기 힘들다, 가진 돈을 다 썼다, 일도 못 하고 모아둔 것도 없다, 폐지 주워 산다, 물가가 올라 살 수가 없다,
  I ran out of money, struggling to get by, I am poor, cannot afford basic needs, 먹고 살 게 없다,
  뭐 먹고 살지 걱정이다, 생활이 안 된다, 돈이 하나도 없다, 수급자가 될 수 있나, 사는 게 너무 쪼들린다
Sudden crisis: >
  가장이 쓰러져 수입이 끊겼다, 돈 벌던 사람이 없어졌다, 남편이 죽고 살길이 없다, 갑자기 집안이 무너졌다, 남편이 집을 나가 생활비가 없다, 아빠가 감옥에 가서 돈이 없다,
  전기를 끊는다고 한다, 하루아침에 빈털터리가 됐다, urgent financial help, breadwinner died, 남편을 먼저 보내고 먹고살 게 없다,
  남편이 교도소에 가고 애들과 남았다, 가장이 사고를 당했다, 집에 돈 버는 사람이 없다
Food: >
  며칠째 제대로 못 먹었다, 밥 사 먹을 돈이 없다, 하루 한 끼로 버틴다, 애들 먹일 게 없다, 배가 고프다, 장 보기가 겁난다,
  과일 채소 살 엄두가 안 난다, 라면만 먹는다, nothing to eat, cannot afford meals
Small loans: >
  은행에서 안 된다고 한다, 몇백만 원만 빌리고 싶다, 빌릴 데가 없다, 신용이 낮아 대출이 안 나온다, 급한 불을 꺼야 한다, 담보도 직장도 없는데 돈이 필요하다,
  월급날까지 쓸 돈을 꾸고 싶다, loan with poor credit, the bank turned me down, 대출 심사에서 떨어졌다, 카드 발급도 안 된다,
  소액이라도 빌려야 한다, 무직자도 빌릴 수 있나
Debt: >
  카드로 카드를 막고 있다, 카드 여러 장으로 버티다 한계다, 갚아도 갚아도 줄지 않는다, 이자만 내고 있다, 통장이 압류됐다, 갚으라는 전화가 온다, 보증을 잘못 섰다,
  빚더미에 앉았다, 갚을 능력이 없다, 빨간 딱지가 붙었다, 리볼빙이 불어났다, I owe too much, cannot repay my loans,
  credit card bills piling up, 여기저기서 끌어다 쓴 돈이 수천이다, 빌린 돈이 감당이 안 된다, 대출이 여러 개다, 원리금이 월급보다 많다,
  마이너스 통장이 꽉 찼다, 빚쟁이에게 시달린다, 투자로 날리고 빚을 졌다
Costly loans: >
  이자가 원금보다 많다, 업자가 집까지 찾아온다, 돈 빌린 곳에서 가족에게 알린다고 위협한다, 이자가 20프로다,
  캐피탈 저축은행 이자가 너무 높다, illegal lender threatens me
Saving: >
  아껴도 남는 게 없다, 월급이 통장을 스쳐 간다, 돈이 안 모인다, 모아둔 돈이 없어 불안하다, 내가 넣으면 나라가 보태준다, 천만 원을 만들고 싶다,
  조금씩 부어서 불리고 싶다, matched savings account, build up money, 적금 이자를 많이 주는 곳, 결혼 자금을 모으고 싶다,
  종잣돈을 만들고 싶다
Money advice: >
  돈을 어떻게 굴릴지 모르겠다, 씀씀이를 못 줄이겠다, 가계부를 봐줄 사람, how to budget
Old-age income: >
  늙어서 쓸 돈이 없다, 집 한 채뿐이고 수입이 없다, 자식에게 손 벌리기 싫다, 노후가 불안하다, income in old age, 연금 나올 때까지 몇 년 남았다,
  연금이 적어 생활이 안 된다, 은퇴하고 수입이 없다
Health insurance premiums: >
  건강보험이 밀려 병원에 못 간다, 지역가입자가 되니 보험료가 올랐다
Pension contributions: >
  연금 낼 돈이 없다, 일을 쉬는 동안 연금을 못 붓는다
Public transport: >
  회사가 멀어 길에 돈을 버린다, 왕복 차비가 많이 든다, 매일 버스 갈아타고 다닌다, 출퇴근에 한 달 십만 원 넘게 쓴다,
  commuting is expensive, fare refund
Phone and internet bills: >
  요금을 못 내 전화가 끊겼다, 휴대폰 요금이 많이 나온다, cheaper phone plan
Culture and tickets: >
  영화 한 편 볼 여유가 없다, 공연 표가 비싸다, 문화생활은 꿈도 못 꾼다, 책도 사고 전시도 보고 싶다
Holidays: >
  여행 한 번 못 가 봤다, 바람 쐬러 갈 형편이 안 된다, 가족과 놀러 가고 싶은데 돈이 없다
Tuition and scholarships: >
  형편 때문에 휴학해야 한다, 대학에 붙었는데 낼 돈이 없다, 다음 학기를 다닐 수 있을지 모르겠다, 학비 버느라 공부를 못 한다, 자식 대학 보낼 돈이 없다,
  돈 때문에 진학을 포기한다, pay for college or university, financial aid for students, 알바를 해도 학기 돈이 모자란다,
  대학생 자녀 둘을 가르치기 벅차다, 부모님이 학비를 못 대준다
Interest on student loans: >
  졸업하니 빚만 남았다, 대학 때 빌린 돈을 갚고 있다, 학교 다닐 때 받은 대출 이자
School costs: >
  애 학교 보내는 데 돈이 든다, 아이 준비물 살 돈이 없다, 애들 가르칠 형편이 안 된다
Tutoring: >
  학원 하나 못 보내 미안하다, 아이가 수업을 못 따라간다, 아이 성적이 떨어지는데 봐줄 수 없다
Starting school: >
  아이가 곧 학교에 들어간다, 봄에 중학생이 된다, 가방이며 옷이며 살 게 많다, child starting elementary school, 첫째가 초등학교에 간다,
  고등학교 올라가는데 돈이 많이 든다
Out of school: >
  학교에 안 다닌다, 고등학교를 중간에 나왔다, 학교 그만뒀는데 졸업장을 따고 싶다, 아이가 등교를 거부한다
Learning to read: >
  글을 읽을 줄 모른다, 이름 석 자도 못 쓴다, 어릴 때 못 배운 게 한이다
Lifelong learning: >
  늦었지만 공부를 하고 싶다, 이 나이에 뭐라도 배우고 싶다, 취미를 배우고 싶은데 돈이 든다
Using computers and phones: >
  스마트폰을 쓸 줄 모른다, 기계로 주문을 못 하겠다, 컴맹이다
Legal advice: >
  빌려준 돈을 못 받고 있다, 억울한데 물어볼 데가 없다, 법원에서 서류가 왔다, 합의를 어떻게 할지 모르겠다, 소송을 당했는데 변호사 살 돈이 없다,
  계약을 어겼다고 물어내란다, I am being sued, 친구에게 빌려줬는데 안 갚는다, 돈을 꿔 가고 모르쇠다, 차용증이 있는데 안 준다, 이웃과 땅 문제로 다툰다,
  형제끼리 유산으로 싸운다, 고소하고 싶다
Fraud: >
  검찰이라는 전화에 속아 돈을 보냈다, 문자 링크를 눌렀더니 돈이 빠져나갔다, 아들인 줄 알고 송금했다, 은행 직원을 사칭했다, 입금했는데 판매자가 사라졌다,
  투자하라는 말에 속았다, tricked into sending money, 중고 거래로 돈만 보내고 물건을 못 받았다
Victims of crime: >
  길에서 모르는 사람에게 맞았다, 가족이 살해당했다, 흉기에 다쳤다, 범인에게 치료비를 못 받았다, I was attacked
Accident insurance: >
  길에서 넘어져 뼈가 부러졌다, 개에게 물렸다, 뜨거운 물에 데었다, 맨홀에 빠졌다, 다쳤는데 들어둔 보험이 없다
After prison: >
  형을 살고 나왔다, 전과 때문에 받아주는 곳이 없다
