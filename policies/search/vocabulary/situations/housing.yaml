# How people tell of each need without naming it. The keys are those of ../needs/.
# Write short phrases as they are spoken, with commas between them. Endings and word order don't matter, and a
# question need not match a phrase exactly: it is compared with all of them.

Monthly rent: >
  월급의 반이 방값으로 나간다, 집주인이 세를 올린다, 다달이 집에 내는 돈이 크다, 세 들어 사는데 벅차다, 세를 못 냈다, 혼자 나와 살려니 돈이 많이 든다,
  독립하고 싶은데 돈이 없다, 방 한 칸에 매달 오십만 원, 셋방살이가 힘들다, my room costs too much every month,
  landlord raised the rent, 방값 내고 나면 남는 게 없다, 서울 올라와 원룸에 산다, 집세 낼 날이 무섭다, 이번 달 방값이 없다, 세가 석 달 밀렸다,
  월급 받아 집주인 다 준다, 자취하니 돈이 너무 나간다
Housing deposit: >
  방 얻을 목돈이 없다, 집주인이 몇천을 올려 달란다, 재계약하는데 돈이 모자란다, 신혼집 구할 돈이 없다, 집 구하는데 모아둔 돈이 부족하다, 계약금 잔금을 마련해야 한다,
  loan for key money, cannot afford the deposit, 결혼하는데 살 집이 문제다, 월세에서 전세로 옮기고 싶다, 결혼하는데 집을 구해야 한다,
  전셋값이 올라 은행에서 빌려야 한다, 첫 자취방 보증금이 없다
Deposit guarantee: >
  보증금을 나중에 못 받을까 불안하다, 계약하려는 집이 안전한지 모르겠다, 집에 근저당이 잡혀 있다, protect my deposit
Rental fraud: >
  집주인과 연락이 안 된다, 살던 집이 경매로 넘어갔다, 만기가 지났는데 돈을 안 빼준다, 전 재산인 전세금이 묶였다, 다음 세입자가 와야 준다고 한다, 임대인이 구속됐다,
  landlord won't give back my deposit, landlord disappeared with my money, 만기인데 집주인이 배째라 한다,
  집주인이 돈이 없다고 버틴다, 등기부에 압류가 걸렸다, 건물 전체가 공매에 넘어갔다, 세입자가 안 구해졌다고 돈을 못 준단다, 집주인이 바뀌고 연락이 끊겼다,
  알고 보니 집에 빚이 가득하다, 법원에서 경매 통지가 왔다
Public housing: >
  이사 다니는 데 지쳤다, 쫓겨날 걱정 없이 오래 살 집, 집 없는 설움, 싸게 들어가 살 수 있는 집, 나라에서 빌려주는 아파트, 식구는 느는데 집이 좁다,
  집값이 비싸서 살 곳이 없다, a cheap place to live, government apartment, 집이 좁아 애들 방이 없다, 평생 남의 집만 살았다,
  이 년마다 이사하기 힘들다, 월세 싼 나라 집에 들어가고 싶다
Buying a home: >
  내 집을 갖고 싶다, 처음으로 아파트를 사려 한다, 남의 집 살이를 끝내고 싶다, 집 살 돈이 모자란다, first home purchase, 전세 그만 살고 집을 사고 싶다,
  청약에 붙었는데 잔금이 없다
Moving house: >
  짐 옮기는 값이 비싸다, 다음 달에 방을 옮긴다, 트럭을 불러야 한다, moving to a new flat, 이사 한 번에 백만 원이 깨진다
Home repairs: >
  천장에서 물이 떨어진다, 비만 오면 샌다, 벽지가 시커멓게 썩었다, 집이 다 쓰러져 간다, 벽에 금이 갔다, 집이 너무 낡았다, 화장실이 밖에 있다, 집 고칠 돈이 없다,
  방바닥이 꺼졌다, ceiling is leaking, mould on the walls, my house is falling apart, 문이 내려앉아 안 닫힌다,
  장판이 다 뜯어졌다, 싱크대가 썩었는데 고칠 형편이 안 된다, 전등 하나 갈아 줄 사람이 없다
Adapting a home: >
  화장실에서 자꾸 미끄러진다, 휠체어가 문턱을 못 넘는다, 집 안에 잡을 손잡이가 필요하다
Nowhere to stay: >
  오늘 밤 잘 곳이 없다, 방을 빼라는데 갈 데가 없다, 길바닥에 나앉게 생겼다, 차에서 먹고 잔다, 친구 집을 전전한다, 집을 비우라고 한다,
  역에서 잔다, nowhere to sleep tonight, kicked out of my home, 쫓겨나면 어디로 가나, 집주인이 당장 나가란다,
  세가 밀려 방을 빼야 한다, 피시방에서 밤을 보낸다, 모텔을 전전한다, 명도 소송을 당했다, 컨테이너에서 산다
Student housing: >
  학교가 집에서 너무 멀다, 타지 대학에 붙었는데 지낼 곳이 없다, 상경하는 아이가 묵을 곳, place to stay near university,
  딸이 서울로 대학 가는데 잘 곳이 없다, 통학이 왕복 네 시간이다, 기숙사에 떨어졌다
Moving into a district: >
  이 동네로 막 이사 왔다, 주소를 옮기면 주는 것, 직장 때문에 내려와 살게 됐다
Heating and energy: >
  냉방에서 잔다, 집에서도 패딩을 입고 지낸다, 보일러 기름 넣을 돈이 없다, 겨울나기가 걱정이다, 방이 얼음장이다, 추워서 잠을 못 잔다, 더운데 에어컨도 못 켠다,
  폭염에 선풍기 하나로 버틴다, 불을 못 땐다, my home is freezing in winter, 방 안에서 입김이 난다, 겨울마다 춥게 지낸다,
  가스비 무서워 보일러를 끈다, 여름에 집이 찜통이다, 연탄 살 돈이 없다, 가스비 폭탄을 맞았다, 난방을 못 해 애가 감기를 달고 산다, 등유 값이 올라 못 넣는다
Boilers and insulation: >
  창문으로 찬바람이 들어온다, 불을 때도 집이 춥다, 온수가 안 나온다, 외풍이 심하다, 집이 오래돼 겨울에 바람이 들어온다
Utility bills: >
  고지서 보기가 겁난다, 전기 가스 요금이 밀렸다, 관리비 폭탄을 맞았다, cannot pay the bills
Fire: >
  집이 불에 다 탔다, 불이 나서 살림을 잃었다, 집이 잿더미가 됐다, my house burned down
Natural disasters: >
  집에 물이 찼다, 비 때문에 집이 잠겼다, 산사태가 집을 덮쳤다, 바람에 지붕이 날아갔다, my home was flooded, 산불로 집과 창고가 탔다,
  지진으로 벽이 갈라졌다
Feeling safe at home: >
  여자 혼자 살아서 무섭다, 밤에 누가 문을 두드린다, 골목이 어두워 집에 가기 겁난다, 도둑이 들까 걱정이다, 누가 도어락을 눌렀다,
  scared living alone at night, 낯선 사람이 집 앞을 서성인다, 창문으로 누가 들여다본다, 늦게 퇴근하는 길이 무섭다
Electricity bills: >
  누진세가 무섭다, 요금 때문에 선풍기도 못 튼다, 한전에서 독촉장이 왔다, 여름 전기세가 폭탄이다, 전기 끊는다는 종이가 붙었다
Loan interest: >
  금리가 올라 은행에 내는 돈이 늘었다, 집 대출 이자에 허리가 휜다
Roofs and asbestos: >
  지붕이 오래돼 삭았다, 창고 지붕을 걷어내고 싶다
Empty houses: >
  아무도 안 사는 집이 쓰러져 간다, 물려받은 시골집이 비어 있다
Pipes and drains: >
  수도에서 붉은 물이 나온다, 배관이 낡아 물이 탁하다
Disputes with a landlord: >
  집주인이 수리를 안 해 준다, 집주인이 갑자기 나가 달란다, 도배 값을 물어내란다, 건물주가 권리금을 못 받게 한다, 처음 집을 계약하는데 아는 게 없다
Water bills: >
  물값이 갑자기 많이 나왔다, 물이 새서 요금 폭탄을 맞았다
Gas safety: >
  가스 불 끄는 것을 자꾸 잊는다, 가스 호스가 낡아 샐까 겁난다
Poor housing: >
  창문 없는 방에서 벗어나고 싶다, 곰팡이 핀 지하방에서 나가고 싶다, 한 평짜리 방에서 몇 년째 산다, 햇빛 드는 집에서 살고 싶다
