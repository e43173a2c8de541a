# The format is described in housing.yaml.

Losing a job: >
  출근하지 말라고 한다, 그만 나오라는 통보를 받았다, 하루아침에 직장을 잃었다, 회사가 어려워 인원을 줄였다, 책상을 빼라고 한다, 사직서를 쓰라고 한다, 사표를 냈다,
  계약 연장이 안 됐다, 이번 달까지만 일하래요, 실업자가 됐다, 다니던 곳이 없어졌다, 회사에서 나가래요, 일을 쉬게 돼서 월급이 끊겼다, 수습 끝나고 잘렸다,
  회사에서 내보냈다, 일감이 끊겨 놀고 있다, 다음 직장 구할 때까지 버틸 돈, 갑자기 짤렸어요, 회사가 문을 닫았다, my employer let me go,
  my contract was not renewed, I am out of work, made redundant, company shut down, I quit my job,
  감원 명단에 올랐다, 이번 달이 마지막 출근이다, 부서가 없어졌다, 오래 다닌 회사에서 밀려났다, 계약직이 끝난다, 사장이 그만두라고 한다, 권고로 그만뒀다,
  해고 문자를 받았다
Finding work: >
  취직이 안 된다, 넣는 곳마다 떨어진다, 계속 불합격이다, 오라는 회사가 없다, 졸업하고 집에서 놀고 있다,
  지원서를 수십 군데 냈다, 아무 데서도 연락이 없다, 써주는 데가 없다, 일할 곳을 소개받고 싶다, 공백기가 길어졌다,
  무슨 일이든 해야 한다, 밥벌이를 해야 한다, 백수 생활이 길다, 뭐부터 준비해야 취업할지 모르겠다,
  nobody will hire me, I keep getting rejected, just graduated and jobless, job hunting
Money while job hunting: >
  취업 준비하느라 알바할 시간이 없다, 부모님께 용돈 받기 눈치 보인다, 구직 기간에 쓸 돈이 없다, 백수라 수입이 없다,
  공부하는 동안 생활비가 없다, 스터디 카페 교재비 대기 벅차다, 고용보험 없이 일을 쉬고 있다,
  allowance while looking for work, money for unemployed graduates
Interview clothes: >
  면접에 입고 갈 게 없다, 면접 복장을 살 돈이 없다, 셔츠 넥타이 구두가 없다, 면접날 뭘 입죠, nothing to wear to an interview
Interview costs: >
  면접 보러 다니는 데 돈이 든다, 면접 보러 멀리 가야 한다, 면접 갈 때마다 기차표를 산다, travelling to interviews is expensive
Interview practice: >
  면접만 보면 떨려서 말을 못 한다, 자소서를 어떻게 쓸지 모르겠다, 최종 면접에서 자꾸 떨어진다, 지원서를 봐줄 사람, improve my cv
Exam fees: >
  시험 한 번 치는 데 몇만 원이다, 원서 접수할 때마다 돈이 나간다, 영어 점수 만드느라 돈이 든다, cost of taking a language test
Job training: >
  기술이라도 배워야겠다, 할 줄 아는 게 없다, 다른 분야로 넘어가고 싶다, 전공과 다른 일을 배우고 싶다, 먹고살 기술을 익히고 싶다, 학원 다니고 싶은데 수강료가 비싸다,
  나랏돈으로 배우는 과정, 요리 목공 전기 도배를 배워 일하고 싶다, learn a new skill or trade, change careers,
  free courses to get a job, 자격증 따서 재취업하고 싶다, 학원비 없이 배울 수 있나, 이직하려고 공부하고 싶다
Digital skills: >
  비전공자인데 개발을 배우고 싶다, 문과인데 it 쪽으로 가고 싶다, 앱 만드는 법을 배우고 싶다, learn to code
Internships: >
  신입인데 경력만 뽑는다, 이력서에 쓸 경력이 없다, 실무를 미리 해보고 싶다, 회사 생활을 겪어 보고 싶다
Public works jobs: >
  몇 달만이라도 할 일, 하루 몇 시간 일하고 싶다, 나라에서 시켜주는 일, 공원 청소 같은 일이라도, temporary government job
Work for older people: >
  늙어서도 용돈을 벌고 싶다, 집에만 있으니 심심해서 일하고 싶다, 아직 정정한데 할 일이 없다, 칠십 넘어도 할 수 있는 일,
  손주 용돈이라도 벌고 싶다, part time work for retirees
Work in middle age: >
  나이가 많다고 안 뽑는다, 오십 넘으니 받아주는 곳이 없다, 퇴직하고 다시 벌어야 한다, 은퇴하고 뭘 할지 모르겠다,
  정년이 얼마 안 남았다, 나이 때문에 취직이 안 된다, second career after retiring
Returning to work: >
  애 키우느라 일을 놓았다, 살림만 하다가 돈을 벌고 싶다, 전업주부로 십 년 지냈다, 애들 다 키우고 다시 일하고 싶다, 결혼하고 그만둔 일을 다시 하고 싶다,
  stay at home mom going back to work, 결혼하고 몇 년 쉬었더니 받아주는 데가 없다
Giving up on work: >
  구직을 포기했다, 아무것도 안 하고 쉰 지 오래다, 계속 떨어져서 자신감이 없다, 다시 시작할 엄두가 안 난다
Career advice: >
  뭘 잘하는지 모르겠다, 하고 싶은 일이 없다, 이 길이 맞는지 모르겠다, 꿈이 없다, which career suits me
Unpaid wages: >
  사장이 돈을 미루기만 한다, 일한 돈을 못 받았다, 월급날이 지났는데 입금이 안 됐다, 사장이 준다 준다 하고 안 준다, 사장이 연락을 끊고 도망갔다,
  회사가 망해서 퇴직금을 못 받았다, 품삯을 떼였다, 몇 달째 무급으로 일한다, my boss has not paid me, salary is months late,
  알바한 돈을 안 넣어준다, 마지막 달 치를 못 받았다, 그만뒀는데 정산을 안 해준다, 노동청에 신고했는데도 안 준다, 월급이 반만 들어왔다
Trouble at work: >
  상사가 욕하고 괴롭힌다, 팀장이 따돌린다, 계약서도 안 쓰고 일했다, 연차를 못 쓰게 한다, 이유 없이 해고당해 억울하다,
  최저시급도 안 준다, unfair dismissal, my boss harasses me
Injury at work: >
  현장에서 떨어져 다쳤다, 기계에 손이 끼였다, 작업 중에 손가락이 잘렸다, 일하다가 허리를 다쳤다, 배달하다 사고가 났다, 일 때문에 병을 얻었다, 근무 중 화상을 입었다,
  I got hurt on the job, 프레스에 손이 눌렸다, 사다리에서 추락했다, 지게차에 깔렸다, 무거운 것을 나르다 다쳤다, 회사가 공상 처리하자고 한다,
  출근길에 다쳤다, 과로로 쓰러졌다
Too ill to work: >
  아파서 일을 못 나간다, 입원하면 그동안 수입이 없다, 쉬면 일당이 끊긴다, 몸이 아픈데 쉴 수가 없다, too sick to work, 다쳐서 몇 달 일을 못 한다,
  낫는 동안 먹고살 돈이 없다
Low wages: >
  일해도 형편이 나아지지 않는다, 버는 게 너무 적다, 최저임금 받고 일한다, 월급만으로는 살 수 없다, 열심히 일해도 가난하다,
  I work but earn very little, 월 백팔십 벌어 식구가 산다, 외벌이로 빠듯하다, 한 달 벌어 한 달 산다, 연봉이 이천도 안 된다, 둘이 벌어도 모자란다
Working at a small firm: >
  작은 회사라 복지가 없다, 중소기업이라 월급이 짜다, 한 회사에 오래 다니면 주는 돈, 이제 막 입사했다
Working abroad: >
  외국 나가서 일하고 싶다, 다른 나라에서 직장을 잡고 싶다, 한국을 떠나 커리어를 쌓고 싶다
Hiring staff: >
  사람을 한 명 더 쓰고 싶다, 직원 월급 주기가 벅차다, 직원을 내보내지 않고 버티고 싶다
Starting a business: >
  내 가게를 갖는 게 꿈이다, 장사를 해보고 싶다, 아이디어는 있는데 밑천이 없다, 회사 그만두고 내 일을 하고 싶다,
  작은 카페를 차리고 싶다, 만든 물건을 팔아 보고 싶다, open a cafe shop or restaurant, launch my own company
Running a small business: >
  손님이 뚝 끊겼다, 매출이 반토막 났다, 가게에 파리만 날린다, 재료값이 올라 남는 게 없다, 장사가 안된다, 가게 유지가 어렵다, 거래처 대금을 못 치른다,
  my shop is struggling, restaurant sales dropped, 수수료 떼면 남는 게 없다, 식당을 하는데 적자다, 가게 하는데 빚만 는다,
  배달 앱 수수료가 세다, 자영업자인데 버티기 힘들다
Closing a business: >
  가게 문을 닫으려 한다, 장사를 그만 접어야겠다, 사업이 망했다, 가게 철거하고 원상복구할 돈, 망하고 다시 일어서고 싶다,
  I have to close my shop
Moving to the country: >
  도시 생활을 정리하고 싶다, 흙 만지며 살고 싶다, 시골 가서 농사짓고 싶다, 고향에 내려가 밭을 일구고 싶다,
  quit the city and become a farmer
Farm insurance: >
  한 해 농사를 망쳤다, 우박에 과일이 다 떨어졌다, 비닐하우스가 바람에 날아갔다, 논이 물에 잠겼다, 서리에 작물이 얼었다
Hands on the farm: >
  수확철에 사람을 못 구한다, 다쳐서 밭일을 못 한다, 농사일 거들 사람이 없다
Wild animals: >
  산짐승이 밭을 망쳐 놓는다, 새가 과일을 쪼아 먹는다, 밤마다 내려와 작물을 먹어 치운다
Artists: >
  그림만 그려서는 먹고살 수 없다, 무대가 없어 수입이 끊겼다, 글 쓰는 일로는 생활이 안 된다, 작품을 계속하고 싶다, 그림으로 먹고살고 싶다, 작업할 돈이 없다,
  배우인데 일이 없다
Leaving the army: >
  군 생활을 마치고 사회에 나왔다, 전역하고 뭘 할지 모르겠다, 군복을 벗었다
Work with a disability: >
  장애가 있어 뽑아주는 곳이 없다, 휠체어 타고 다닐 수 있는 직장
Unpaid leave: >
  회사가 일이 없다고 쉬라고 한다, 월급 없이 쉬는 중이다
Money while training: >
  배우는 동안 생활비가 없다, 교육받느라 일을 못 한다
