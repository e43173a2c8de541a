# The format is described in housing.yaml.

Getting married:
  label: 결혼 지원금
  for: newlywed
  words: 결혼장려, 결혼축하, 결혼지원, 결혼비용, 결혼자금, 혼례비, 결혼
  also: 혼인신고, 혼수, 장가, 시집 가다, marriage, married, marry
  says: 결혼 돈|부담, 식 올리다 돈|부담|주다
  finds: 청년부부, 신혼부부

Weddings:
  label: 결혼식
  for: newlywed
  words: 결혼식, 예식, 웨딩
  also: 스드메, 식 올리다, wedding

Newlyweds:
  label: 신혼부부
  kind: group
  for: newlywed
  words: 신혼부부, 신혼, 청년부부, 예비부부
  also: 결혼 앞두다|예정|막|갓|년차|얼마, 예비 신랑|신부, 예신, 예랑, newlywed

Meeting someone:
  label: 만남 주선
  words: 미혼남녀, 커플, 청춘만남, 만남행사
  also: 소개팅, 맞선, 연애, 짝 찾다, matchmaking, dating, 만남 주선|행사|프로그램
  says: 이성|짝|인연|애인 만나다 기회|없다|싶다

Planning a pregnancy:
  label: 임신 준비 검사
  for: pregnant, infertility, newlywed
  words: 임신사전, 가임력, 예비부부건강, 임신전, 신혼부부건강, 예비부모, 풍진, 예비맘
  also: 임신|아기|아이|애|2세 준비|계획|가지다|갖다 검사|검진, 결혼|웨딩|신혼 검사|검진, 임신|2세 준비|계획,
    preconception
  finds: 엽산, 산전검사

Infertility:
  label: 난임
  for: infertility, pregnant
  words: 난임, 체외수정, 시험관
  also: 불임, 인공수정 시술|부부|임신|병원, ivf, infertility, fertility
  says: 아이|아기|애|임신 안|못 생기다|들어서다, 임신 안|못|실패|어렵다 년|년째|계속|잘|시도,
    trouble|cannot conceive|conceiving, 아이 가지다|갖다 노력|시도|힘들다|안, 아이 소식 없다, 임신 힘들다 병원|시술
  main: 난임부부시술비
  displaces: Getting married, Pregnancy, Pregnancy costs

Herbal fertility treatment:
  label: 한방 난임 치료
  for: infertility
  words: 한방난임, 한의약난임, 난임한방, 한의난임, 난임부부한
  also: 난임|임신|불임 한약|한의원|한방|침

Freezing eggs or sperm:
  label: 난자·정자 동결
  for: infertility
  words: 난자, 정자, 동결, 생식세포
  also: egg freezing

Reversing sterilisation:
  label: 정관·난관 복원
  for: infertility
  words: 정관, 난관
  also: 묶다 풀다 수술, vasectomy

Pregnancy:
  label: 임산부
  kind: group
  for: pregnant
  words: 임산부, 임신부, 임신, 임부, 산모, 모자보건
  also: 만삭, 입덧, 뱃속, 예비 엄마, 아기|아이|애 가지다|생기다, pregnant, pregnancy, expecting, 두줄, 임테기, 예정일,
    태명, 아이 곧 나오다, 주차 임신|아기, 아기집, 심장소리 아기, 아기 들어서다
  main: 건강보험임신출산진료비, 엽산제

Pregnancy costs:
  label: 임신 지원금·진료비
  for: pregnant
  words: 임신출산진료비, 임신축하, 임신지원금, 임산부지원
  also: 임신|임산부|산부인과 병원비|진료비|축하|바우처|지원금, pregnancy|prenatal voucher|cost|expense
  says: 임신 확인|알다|받다, pregnant get|benefit|support|help, pregnant apply
  main: 건강보험임신출산진료비

Prenatal tests:
  label: 산전 검사
  for: pregnant
  words: 산전검사, 기형아, 초음파, 산전, 임신성당뇨
  also: 니프티, nipt, 양수검사, 임당, 태아|임신|임산부 검사, prenatal, 아기 검사 배|뱃속

Supplements in pregnancy:
  label: 엽산·철분제
  for: pregnant
  words: 엽산, 철분, 영양제
  also: 비타민, folic, iron supplement, 임신|임산부 약|영양 먹다|주다|보건소, iron pill|tablet
  main: 엽산제

Risky pregnancy:
  label: 고위험 임신
  for: pregnant
  words: 고위험임산부, 고위험임신
  also: 조기진통, 임신중독, 전치태반, 조산기, 노산, 임신|임산부 입원|위험, risk pregnancy
  main: 고위험임산부의료비

Travel in pregnancy:
  label: 임산부 교통비
  for: pregnant
  words: 임산부교통, 임신부교통, 임산부택시, 맘편한코레일, 맘택시, 엄마아빠택시, 아기사랑택시, 임산부이송
  also: 임산부|임신|만삭|산부인과|임신부 교통비|택시|택시비|차비|기차|ktx|srt|멀다|기름값,
    pregnant transport|taxi|transportation

No maternity ward nearby:
  label: 분만 취약지
  for: pregnant
  words: 분만취약, 출산취약, 찾아가는산부인과
  says: 산부인과|분만실|분만 없다 동네|군|지역|근처, 낳다 병원 없다|멀다

Parking in pregnancy:
  label: 임산부 자동차 표지
  for: pregnant
  words: 임산부자동차, 임산부주차
  also: 임산부|임신 주차|스티커|표지

Classes for parents:
  label: 출산·부모 교육
  words: 태교, 출산교실, 부모교육, 출산준비교실, 임산부교실, 학부모
  also: 육아|양육|훈육 배우다|교육|상담|코칭, parenting class

Miscarriage:
  label: 유산·사산
  for: pregnant
  words: 유산사산, 사산, 유산휴가
  also: 유산 임신|아이|아기|몸|휴가, miscarriage, 유산 지원|급여|검사|아기|수술, 계류유산
  says: 유산했|유산해|유산하고|유산을했|유산됐|유산이됐, 사산했 # the bare noun is an inheritance too
  main: 사산휴가, 사산경험부부
  displaces: Pregnancy, Pregnancy costs, Birth grant

Birth grant:
  label: 출산 지원금
  for: new_parent, pregnant, child
  words: 출산지원금, 출산장려, 출산축하, 출생축하, 첫만남, 출생지원, 출산양육, 출산지원, 행복출산
  also: 출생신고, 해산, childbirth, birth, newborn, baby bonus, 출산
  says: 아기|아이|애|첫째|둘째|셋째|딸|아들|쌍둥이|애기 낳다|태어나다, had|having baby, 아이 곧 나오다,
    아기 생기다 돈|주다|받다, 출산 앞두다|예정
  finds: 부모급여, 출생, 출산, 해산급여
  main: 첫만남이용권, 출산지원금, 출산장려금, 출산축하금, 출생축하금, 행복출산

Things for a baby:
  label: 출산·육아 용품
  for: new_parent, pregnant
  words: 출산용품, 축하용품, 육아용품, 출산선물, 축하꾸러미, 카시트, 행복꾸러미, 출생아가정용품, 유모차지원
  also: 아기|출산|신생아|애기 용품|선물|물건|옷, 아기띠, baby goods|supplies|gift, stroller, 유모차, 출산 꾸러미
  finds: 출산축하

Care after birth:
  label: 산후조리비
  for: new_parent, pregnant
  words: 산후조리, 산후관리, 산후건강, 산후회복
  also: 조리원, 몸조리, 산후 보약|한약, postpartum, postnatal, after birth|delivery care|recovery, 출산 한약|보약|몸조리
  says: 낳다 몸 회복|추스르다|아프다|풀다
  finds: 산모신생아
  main: 산모신생아건강관리지원, 산후조리

Help at home after birth:
  label: 산후 도우미
  for: new_parent, pregnant
  words: 산모신생아, 건강관리사, 산후도우미, 산모도우미
  also: 산후|출산|낳다|신생아|조리원 도우미|이모님|관리사|도와주다|돌보다, postpartum helper
  says: 아기 혼자 돌보다|보다 낳다|조리원|퇴원|몸, 낳다|조리원 혼자|사람 없다|보다
  main: 산모신생아건강관리
  displaces: Birth grant

Breastfeeding:
  label: 모유 수유
  for: new_parent, pregnant
  words: 유축기, 모유, 수유
  also: 젖 짜다|물리다, 젖몸살, 유축, breast pump, breastfeeding, 젖 안|모자라다|나오다
  says: 젖|모유 안|모자라다|부족
  finds: 산모신생아

Nappies and formula:
  label: 기저귀·분유
  for: new_parent, child
  words: 기저귀, 조제분유
  also: diaper, nappy, formula, 분유
  says: 기저귀|분유 돈|부담

Nutrition for mothers and babies:
  label: 영양플러스
  for: new_parent, pregnant
  words: 영양플러스, 보충식품, 이유식, 임산부친환경
  also: 아기|임산부|아이|임신 영양|빈혈|저체중|식품|농산물

Low mood after birth:
  label: 산후 우울
  for: new_parent, pregnant
  words: 산후우울, 임산부우울, 임산부심리, 산전산후우울
  says: 출산|낳다|산후|육아 우울|눈물, postpartum depression
  finds: 임산부상담, 난임우울, 마음투자, 심리상담
  main: 양육모를위한심리상담, 마음투자
  displaces: Birth grant

Ill newborns:
  label: 미숙아·선천성 질환
  for: new_parent, child
  words: 미숙아, 선천성, 이른둥이, 조산아
  also: 인큐베이터 아기|아이|신생아|입원, 니큐, nicu, 아기|아이|애 일찍 태어나다|나오다, premature
  main: 선천성이상아의료비
  displaces: Birth grant

Twins:
  label: 다태아
  for: new_parent
  words: 다태아, 쌍둥이, 쌍생아
  also: twins

Maternity leave:
  label: 출산 휴가 급여
  for: new_parent, pregnant
  words: 출산전후, 출산휴가, 출산급여
  also: maternity leave|pay|benefit, 출산|낳다 휴가|쉬다
  main: 출산전후휴가급여

Maternity pay without insurance:
  label: 프리랜서 출산급여
  for: new_parent, pregnant
  words: 미적용자출산급여, 노무제공자출산
  also: 출산|낳다|출산급여 프리랜서|자영업|사업자|특고
  main: 미적용자출산급여
  displaces: Birth grant

Parental leave:
  label: 육아휴직
  for: new_parent, child
  words: 육아휴직, 육아기
  also: 육휴, 육아|아이|애|아기 휴직|단축, 아이|애|아기 회사|직장|일 쉬다, parental|childcare leave
  main: 육아휴직급여, 육아기근로시간단축

Leave for fathers:
  label: 아빠 육아휴직·휴가
  for: new_parent
  words: 아빠육아휴직, 남성육아휴직, 배우자출산휴가
  also: 아빠|남편|남자|남성 휴직|육아휴직|육휴, 아내|와이프|남편|아빠 출산|낳다 휴가, paternity
  finds: 육아휴직급여
  main: 배우자출산휴가, 육아휴직급여
  displaces: Birth grant

Raising a child:
  label: 양육비·아동수당
  for: child
  words: 양육비, 아동수당, 양육수당, 부모급여, 양육지원, 육아수당, 양육
  also: 육아, child allowance|benefit, raising child|kid
  says: 아이|애|아기|자녀|애들 키우다 돈|힘들다|벅차다|부담|비용
  finds: 자녀장려금, 첫만남, 양육바우처
  main: 아동수당, 부모급여, 자녀장려금

Childcare:
  label: 아이 돌봄
  for: child
  words: 아이돌봄, 아이돌보미, 시간제보육, 긴급보육, 공동육아, 돌봄센터
  also: 베이비시터, 시터, 맞벌이, 워킹맘, 등하원, childcare, babysitter, nanny, watch|mind|look kid|child|toddler|baby after|someone,
    babysitting
  says: 아이|애|아기|애들 맡기다|봐주다|돌보다, 독박 육아, 아이 돌보다|맡기다|보다 사람|곳|데 없다, 출근|야근|퇴근|일 아이 혼자|하원|맡기다, 아이 봐주다 분|사람|이모님|선생님,
    어린이집|유치원 끝나다|마치다|하원
  finds: 육아기근로시간, 보육료, 육아종합, 가족돌봄휴가
  main: 아이돌봄
  displaces: Raising a child

Nursery fees:
  label: 보육료
  for: child
  words: 보육료, 유아학비, 누리과정, 유치원비
  also: daycare, kindergarten, preschool, nursery, day care, 어린이집, 유치원, 원비, 보육 지원|지원금|비용|혜택|아이, 보육비
  finds: 아이돌봄, 시간제보육, 부모급여

Grandparents who care:
  label: 조부모 돌봄
  for: child
  words: 조부모, 손주돌봄, 손자녀, 조손
  also: 손주|손자|손녀 돌보다|키우다|봐주다, grandchild

Toys:
  label: 장난감 대여
  for: child
  words: 장난감, 놀이체험, 키즈카페, 육아종합
  also: toy

Child development:
  label: 아동 발달
  for: child
  words: 발달재활, 언어발달, 발달지연, 발달정밀, 언어치료, 놀이치료, 아동청소년심리지원
  also: adhd, speech therapy, developmental delay, 장애아동|장애아 치료|재활|치료비, 아동|아이|영유아|아기 발달
  says: 아이|애|아기|아들|딸 말|발달 늦다|느리다|더디다, 아이|애|아들|딸 산만, 살|개월|돌 아직 말 못|안, 말 트이다|늦다|느리다 살|개월|돌, 어린이집|유치원 말 안|못
  finds: 발달장애인부모, 특수교육대상자치료, 장애아동, 학생치료지원
  main: 발달재활서비스, 언어발달

Large families:
  label: 다자녀
  kind: group
  for: multi_child, child
  words: 다자녀, 다둥이, 셋째, 세자녀, 둘째
  also: 아이|애|자녀|애들|자식 셋|넷|3명|4명|세명|많다, 삼남매, 사남매, 삼형제, 넷째, three children|kids,
    multi child, large family, 아이 둘|두명|2명 키우다|있다|엄마|아빠, 세 아이, 두 아이, 2자녀, 3자녀

Single parents:
  label: 한부모
  kind: group
  for: single_parent, child
  words: 한부모, 모자가정, 부자가정, 모자가족
  also: 싱글맘, 싱글대디
  says: 혼자|홀로|이혼|사별 아이|애|딸|아들|자녀|애들|아기 키우다|기르다|양육, single mother|mom|parent|father|dad,
    이혼|사별|헤어지다 아이 데리다|살다|키우다, 남편|아내|아빠|엄마 없이 아이|키우다, 한부모 힘들다
  main: 한부모가족아동양육비
  displaces: Divorce

Unmarried parents:
  label: 미혼모·미혼부
  for: single_parent, pregnant
  words: 미혼모, 미혼부, 미혼한부모, 청소년부모, 청소년한부모, 위기임산부, 청소년산모, 위기임신, 보호출산
  says: 결혼|남편 안|없이 임신|낳다|출산, 미성년|고등학생|10대 임신|출산, unwed|unmarried mother, 임신 남자친구|남자 잠적|연락|헤어지다|떠나다|모르다, 임신 원치|숨기다|몰래
  main: 위기임신, 미혼한부모자립, 한부모가족아동양육비
  displaces: Pregnancy costs, Getting married

Unpaid child support:
  label: 양육비 이행
  for: single_parent
  words: 양육비이행, 양육비선지급, 양육비긴급, 양육비청구
  says: 양육비 안|못 주다|받다|보내다, 전남편|전처|배우자 양육비
  finds: 한부모무료법률
  main: 양육비이행, 양육비선지급, 한부모무료법률

Adoption:
  label: 입양
  for: foster
  words: 입양아동, 입양가정, 입양축하, 입양비용, 국내입양
  also: 아이|아기|아동|애|자녀 입양, adopt|adoption child|baby, 가슴 낳다

Fostering:
  label: 가정위탁
  for: foster
  words: 가정위탁, 위탁아동, 위탁가정
  also: 조카 키우다|맡다, foster

Family counselling:
  label: 가족 상담
  words: 가족상담, 부부상담, 가족센터, 온가족보듬, 가족관계개선
  also: marriage|family counseling
  says: 부부|남편|아내|가족|부모 갈등|싸우다|싸움|불화
  main: 온가족보듬

Living alone:
  label: 1인 가구
  kind: group
  words: 1인가구, 독거, 홀몸
  also: 혼자|홀로 살다|사시다|지내다|계시다, live|living alone
  says: 혼자 살다 아프다|외롭다|걱정

Teenagers at risk:
  label: 위기 청소년
  for: teenager_at_risk
  words: 위기청소년, 청소년쉼터, 청소년동반자, 가정밖, 청소년상담, 청소년특별, 청소년복지시설, 청소년전화
  also: 사춘기, 비행 청소년, runaway
  says: 가출, 집 나오다 청소년|학생|살, 방황 아이|청소년|학생, 집 나오다 열일곱|열여섯|열여덟|미성년|고등학생|중학생, 집 들어가다 싫다
  main: 청소년전화1388, 위기청소년특별, 청소년복지시설운영

Bullying at school:
  label: 학교 폭력
  for: victim
  words: 학교폭력
  says: 학폭, 왕따, 따돌림, school bullying|bullied, 학교 맞다 아이|친구|선배
  finds: 청소년상담, 1388, wee클래스, 청소년동반자
  main: 학교폭력피해, wee클래스

Period products:
  label: 생리용품
  words: 생리용품, 위생용품, 생리대, 보건위생물품, 월경
  also: sanitary pad, menstrual

Teenagers:
  label: 청소년
  kind: group
  words: 청소년, 중학생, 고등학생, 고교생
  also: 중딩, 고딩, 고3, teenager, teen

Young people:
  label: 청년
  kind: group
  words: 청년
  also: youth, young

Death in the family:
  label: 장례비
  for: bereaved
  words: 장제비, 장례비, 장제급여, 장례, 장제
  also: 초상, 상 치르다|당하다, funeral, died, death
  says: 돌아가시다, 돌아가다 아버지|어머니|엄마|아빠|할머니|할아버지|부모님, 세상 떠나다, passed away,
    눈 감다 부모님|남편|아내, 부모님|남편|아내 돌아가시다, 상 당하다, 하늘나라, 남편|아내|집사람|영감|아들|딸 죽었어|죽었습|죽었는
  finds: 사망위로금, 화장장려금, 안심상속
  main: 장제급여, 장제비

Cremation and burial:
  label: 화장·봉안
  for: bereaved
  words: 화장장려, 장사시설, 봉안, 추모공원, 자연장, 화장지원, 묘지, 화장장이용, 화장장사용, 화장시설
  also: 화장 장례|비용|돌아가다|모시다|돌아가시다|장려금, 납골당, 수목장, 산소|묘 이장|개장, cremation, burial, 화장 장려|지원|보조금|지원금|아버지|어머니|고인, 화장비용
  says: 유골, 화장터

Inheritance:
  label: 상속 재산 조회
  for: bereaved
  words: 상속, 재산조회
  also: 돌아가다|돌아가시다|사망|고인 재산|빚|통장|예금|땅, inheritance
  says: 죽다|돌아가시다 빚|재산 알아보다|조회|확인|얼마
  main: 안심상속
