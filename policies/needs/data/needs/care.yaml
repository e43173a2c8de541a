# The format is described in housing.yaml.

People with disabilities:
  label: 장애인
  kind: group
  for: disabled
  words: 장애인, 장애
  also: disabled, disability
  main: 장애인연금, 장애수당, 장애인활동지원

Disability allowance:
  label: 장애 수당·연금
  for: disabled
  words: 장애수당, 장애인연금, 장애아동수당
  also: disability allowance|pension|benefit, 장애|장애인 수당|연금, 장애인 생활비|매달
  main: 장애인연금, 장애수당

Registering a disability:
  label: 장애 등록
  for: disabled
  words: 장애등록, 장애인등록, 장애심사, 장애진단, 진단서발급, 장애정도
  also: 장애 등급|판정|진단서

Help with daily living:
  label: 활동 지원
  for: disabled
  words: 활동지원, 활동보조
  also: 장애|장애인 도우미|돌보다|돌봄|도와주다|일상, personal assistance|assistant
  says: 장애 혼자 씻다|외출|생활|밥
  main: 장애인활동지원

Independent living:
  label: 장애인 자립 생활
  for: disabled
  words: 자립생활, 탈시설, 공동생활가정
  also: 장애|장애인 독립|자립|그룹홈

Assistive devices:
  label: 보조기기
  for: disabled
  words: 보조기기, 보장구, 보조기구, 보조공학, 휠체어, 복지용구
  also: 의족, 의수, 목발, 전동스쿠터, 의료기기, 욕창, wheelchair, assistive
  finds: 재활기구, 기구대여
  main: 건강보험장애인보조기기, 장애인보조기기교부

Repairing a wheelchair:
  label: 보조기기 수리
  for: disabled
  words: 휠체어수리, 보조기기수리, 보장구수리, 이동기기수리
  also: 휠체어|스쿠터|보장구|보조기기 고장|수리|고치다|배터리|바퀴|망가지다|타이어, wheelchair repair|broken,
    휠체어|스쿠터 서다|멈추다|방전
  finds: 수리비
  displaces: Assistive devices

Developmental disabilities:
  label: 발달장애
  kind: group
  for: disabled
  words: 발달장애, 자폐, 지적장애
  also: autism, autistic, 경계선 지능, 느린학습자
  finds: 주간활동

Daytime activities:
  label: 발달장애인 주간 활동
  for: disabled
  words: 주간활동, 주간이용, 방과후활동
  says: 발달장애|자폐|지적장애 낮|졸업|성인 곳|데|집

Guardianship:
  label: 후견
  words: 공공후견, 성년후견
  also: 후견인, guardian

Sight loss:
  label: 시각장애
  kind: group
  for: disabled
  words: 시각장애, 점자, 저시력
  also: 맹인, 안내견, 앞 못 보다, blind

Sign language:
  label: 수어 통역
  for: disabled
  words: 수어, 수화, 농아, 통신중계, 영상전화
  also: 농인, sign language, 청각장애|귀|농인 전화|통화

Work with a disability:
  label: 장애인 일자리
  for: disabled
  words: 장애인일자리, 장애인취업, 장애인고용, 직업재활, 근로지원인, 장애인인턴
  also: 장애|장애인 취업|일자리|일하다|취직|직장, disabled|disability job|employment
  main: 장애인일자리, 장애인취업성공

A rest for carers:
  label: 돌봄 가족 휴식
  words: 가족휴식, 가족휴가, 긴급돌봄, 단기보호
  also: respite
  says: 돌보다|간병|돌봄 지치다|쉬다
  main: 가족휴식, 긴급돌봄지원, 일상돌봄

Young carers:
  label: 가족 돌봄 청년
  for: carer
  words: 가족돌봄, 영케어러, 자기돌봄비, 일상돌봄
  also: young carer
  main: 가족돌봄청, 일상돌봄
  displaces: Losing a job, Rehabilitation
  says: 아프다|편찮다 부모님|가족|동생 돌보다|간병|보살피다|부양

Giving up work to care:
  label: 가족 간병으로 일을 쉴 때
  for: carer, in_crisis
  words: 일상돌봄, 가사간병, 긴급돌봄
  says: 간병|병간호|병수발|수발|모시다 그만두다|퇴사|사직|휴직, 아프다|치매|암 돌보다 그만두다|퇴사|사직|휴직, 간병|병간호|병수발|수발|모시다 일|직장|회사 못,
    quit care|caring|look sick|ill, 부모님|남편|아내|가족 돌보다|간병 접다|그만두다|퇴사
  finds: 가족돌봄, 간병, 장기요양급여, 구직급여
  main: 일상돌봄, 긴급복지생계, 가사간병방문, 긴급돌봄지원
  displaces: Losing a job, Unpaid wages, Rehabilitation, Living with elderly parents, Too ill to work

Leave to care for family:
  label: 가족돌봄휴가
  for: carer
  words: 가족돌봄휴가, 가족돌봄휴직
  also: family care leave
  says: 부모님|가족|아이|남편|아내 입원|아프다|간병|수술 휴가|휴직|연차
  finds: 긴급돌봄
  main: 가족돌봄휴가

Housework:
  label: 가사 지원
  words: 가사서비스, 가사도우미, 가사지원, 가사간병, 가사돌봄, 가사
  also: 집안일, 살림 도와주다, 정리수납, housework, housekeeping, cleaning, 청소 도우미|서비스|지원|도와주다
  says: 밥 해먹기|해먹다 힘들다|못, 청소|빨래|설거지|집안일 못|힘들다 몸|아프다|다치다|거동|혼자|허리|다리, 청소|빨래|밥 못 해먹다|하다 아프다|거동,
    집에서 도움|도와주다|돌봐주다 싶다|필요|사람, 집에와서|집으로와서 도와주다|돌봐주다
  main: 가사간병방문, 일상돌봄

Laundry, baths and haircuts:
  label: 세탁·목욕·이미용
  words: 세탁, 빨래, 목욕, 이미용
  also: 이발, 머리 자르다|깎다, 씻다, laundry, bath, haircut, 미용실 장애인|휠체어|어르신|거동
  finds: 미용실

Massage:
  label: 안마 바우처
  words: 안마
  also: 마사지, massage

Older people:
  label: 어르신
  kind: group
  for: senior
  words: 어르신, 노인, 고령자, 경로
  also: 할머니, 할아버지, 노모, 노부모, 연로, 시니어, 칠순, 팔순, elderly, senior

Old-age income:
  label: 노후 소득
  for: senior
  words: 기초연금, 노후준비, 주택연금, 노후긴급
  also: 노후 준비|자금|생활비|걱정|대비|설계, 은퇴 준비|생활비|설계, 연금, retirement, pension

Care for the elderly:
  label: 어르신 돌봄
  for: senior
  words: 노인돌봄, 맞춤돌봄, 장기요양, 통합돌봄, 방문요양, 재가노인, 어르신돌봄, 돌봄sos
  also: 요양원, 요양보호사, 주간보호, elderly|elder care, nursing home, mother|mom|father|dad|parent after look, 요양보호사 부르다
  says: 거동 불편|못|힘들다|어렵다, 어머니|아버지|부모님|할머니|할아버지|노모 돌보다|돌봄|수발,
    부모님 아프다|혼자 걱정|돌보다|멀다, 어르신|노인 돌보다
  finds: 가사간병, 돌봄서비스, 누구나돌봄, 긴급돌봄, 장기요양급여, 재가급여
  main: 노인장기요양보험, 노인맞춤돌봄, 장기요양급여, 통합돌봄, 긴급돌봄지원

Dementia:
  label: 치매
  for: senior, patient
  words: 치매, 인지검사
  also: 알츠하이머, 건망증, dementia, alzheimer
  says: 기억|기억력 못|나쁘다|떨어지다 어머니|아버지|엄마|아빠|할머니|할아버지, 자꾸 깜빡|깜박, 부모님 깜빡|깜박|잊다|잊어버리다|알아보다|헷갈리다, 부모님 잊다|까먹다,
    엄마|어머니|아버지|아빠 깜빡깜빡|깜박깜박
  main: 치매상담, 치매안심센터

Wandering:
  label: 실종 예방
  for: senior, disabled
  words: 배회감지기, 실종, 위치추적, 인식표
  also: 길 잃다|헤매다, gps, 배회
  main: 배회감지기

Checking on someone alone:
  label: 안부 확인
  for: senior
  words: 안부, 응급안전, 안심서비스, 고독사, 스마트플러그, 스마트밴드, 건강음료
  also: 혼자 쓰러지다, 말벗, emergency alarm
  finds: 독거노인, 홀몸어르신, 맞춤돌봄, 안심케어
  main: 응급안전안심, 안부

Work for older people:
  label: 노인 일자리
  for: senior
  words: 노인일자리, 시니어인턴, 어르신일자리
  also: 노인|어르신|시니어|나이 일자리|소일거리|일하다|일거리|알바|아르바이트, senior job, 용돈벌이,
    job|jobs|work senior|seniors|elderly|retirees
  finds: 노인사회활동, 안전지킴이, 공공근로
  main: 노인일자리
  displaces: Student jobs

Living with elderly parents:
  label: 효도 수당
  for: senior
  words: 효도수당, 효행, 부양수당
  also: 부모님|부모|어머니|노모|시부모 모시다|부양, 3대|4대|삼대 살다|가정|가족, 세대 한집|함께|같이 살다

Reaching a great age:
  label: 장수 수당
  for: senior
  words: 장수수당, 장수축하, 장수노인, 장수어르신
  also: 100세|백세|구순 축하|수당|선물

Walking aids:
  label: 보행 보조기
  for: senior
  words: 보행기, 보행보조, 지팡이, 실버카

Incontinence supplies:
  label: 성인용 기저귀·조호 물품
  for: senior, patient, disabled
  words: 조호물품, 대소변흡수, 성인용기저귀, 노인성질환자위생
  also: 요실금, 위생 패드|매트 어르신|환자, adult diaper|nappy, incontinence
  says: 기저귀 어머니|아버지|할머니|할아버지|노모|어르신|노인|성인|치매|환자|요양|와상|장애인|거동|부모님, 대소변|소변 못 가리다 부모님|어르신|치매,
    소변|대변|대소변|배변 패드|기저귀|용품 부모님|어르신|노인|성인|환자
  finds: 복지용구, 재가암환자
  main: 조호물품, 노인성질환자위생, 대소변흡수
  displaces: Nappies and formula, Period products, Dementia, Care for the elderly

Leaving care:
  label: 자립준비청년
  for: care_leaver
  words: 자립준비, 보호종료, 자립수당, 자립정착금, 퇴소
  also: settlement money|fund
  says: 보육원|고아원|시설|그룹홈|쉼터 나오다|퇴소|자라다|출신|나가다|독립, 보육원, orphanage,
    aged|leaving|left foster care
  main: 자립수당, 자립정착금, 자립지원전담기관
