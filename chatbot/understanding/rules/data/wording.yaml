# The words by which the rules know what a message asks. Commas and line ends part the phrases of a list.
#
# A word matches whole morphemes only. Verbs are in their dictionary form, and -X is a particle or an ending.
# A space lets only particles, endings and adverbs come between two words, and … lets anything.
# a|b is either, @name is any phrase of that list, # is a number, and ^ and $ are the start and the end.
# 저 reads as 나, 것 as 거, and 무엇 as 뭐.

# Mood

question: |
  -나요|-을까요|-ᆯ까요|-을까|-ᆯ까|-은가요|-ᆫ가요|-는가요|-ᆸ니까|-습니까|-습니꺼|-ᆸ니꺼|-나유|-냐|-려나|-려나요|-는교, -나|-니|-는지|-은지|-ᆫ지|-는가|-ᆫ가|-죠 $
  얼마|얼마나|언제|어디|어떻다|어떻게|어케|어떡하다|왜|누구|몇|무슨|어떤|어느, 뭐 이다|있다|없다|하다|받다|필요|되다|다르다, 궁금하다, 알리다 주다
  -는지요|-은지요|-ᆫ지요, @formal_enquiry, 알다 싶다, 여쭈다|여쭙다|헷갈리다
  ^ what|whats|when|whens|where|wheres|who|why|how|which|is|are|am|can|could|do|does|did|will|would|should|any
formal_enquiry: 문의|질문 드리다, 문의|질문 하다 -ᆸ니다
requests: 주다 -어|-어요|-세요|-ᆯ래|-ᆯ래요|-라|-십시오|-소|-이소|-시오, 보다 -어|-어요|-세요 $, 찾다|알아보다|찾아보다 보다|주다, -기 바라다, 부탁, 좀 $, please, ^ tell|show|find|give|help|explain|recommend, tell|show|find|give me
tell_me: 알리다|찾다|찾아보다|알아보다|궁금하다|추천|정보, 뭐 있다, tell me, find
wishes: 싶다, 필요 하다, -려고|-려는데|-려면|-으려면|-으려고, 준다던데|있다던데|된다던데|있다며|준다며|있다는데, i|we need|want, looking for
permission: 수 있다|없다, -도|-은|-는|-어도|-라도|-ᆫ데|-은데|-는데 되다|가능|받다|괜찮다, 안 되다, -어야 되다|하다, do i need, too old|young|high|late
condition: "@circumstance|@permission"
circumstance: -어도|-라도|-면|-으면|-다면|-라면|-는데|-은데|-ᆫ데|-으면서|-면서|if|even, 고시원|오피스텔|반지하|기숙사|원룸|빌라|아파트
what_about: ^ 그럼|그러면|그렇다면|만약|and, -은|-는|-ᆫ|-도|-면|-라면 $, 쪽|위주, what|how about, what if
myself: 나|내|제가|난|우리|본인|i|im|my|me|myself
you: 너|넌|니가|네가|당신|자네|you|your|youre

# Support

support: |
  지원|지원금|복지|제도|감면|면제|환급|공제|보조|융자|대출|연금|할인|무료|공짜|무상|보상|혜택|수당|급여|장려금|장학금|바우처|국비|도움|보조금|정책
  support|assistance|aid|benefit|benefits|grant|grants|loan|loans|subsidy|subsidies|welfare|pension|allowance|funding|scholarship|scholarships|voucher|programs|programmes
  any|get|need|what|financial help, help with|paying|for
official: 신청|접수|모집|자격|대상|대상자|자금|프로그램|저소득|무주택|한도|금리|적금|수급자|차상위|apply|eligible|entitled|qualify
government: 정부|국가|지자체|나랏돈|시청|구청|군청|도청|주민센터|동사무소|보건소|고용센터|공단|government, 나라|시|구|군 -에서|-가
cost: |
  월세|전세|집세|방세|보증금|임대료|관리비|이사비|생활비|생계비|식비|공과금|난방비|가스비|전기세|요금|통신비|교통비|병원비|수술비|치료비|약값|의료비|간병비|장례비|보험료|건보료
  등록금|학비|학원비|교육비|급식비|보육료|양육비|이자|카드값|빚|수리비|인건비|생계|형편|살림|rent|bill|bills|tuition|childcare|daycare|groceries|debt|debts|deposit
money: 돈|비용|수입|소득|잔고|월급|임금|퇴직금|매출|자금|목돈|money|cost|costs|income|wages|savings
shortage: |
  밀리다|연체|감당|부담|모자라다|부족|버겁다|벅차다|빠듯하다|빠듯|끊기다|바닥|적자|쪼들리다|막막, 못 내다|갚다|받다, 안 주다, @money|@cost 없다|어렵다|힘들다|걱정|떨어지다, @cost 많이 나오다|들다, 너무 비싸다
  afford|behind|broke|struggling, cant pay
misfortune: |
  해고|실직|권고사직|정리해고|폐업|파산|압류|독촉|사채|체불|전세사기|사별|사산|노숙|굶다|쫓겨나다|침수|단전|짤리다, 유산 하다|되다, 회사|직장|알바|공장|일 잘리다|끊기다|잃다|망하다, 가게|장사|사업 망하다|접다
  가다|살다|지내다|자다|맡기다 데|곳 없다, 먹고살다 힘들다|막막|없다, 일 하다 다치다, fired|evicted|homeless, laid off, lost my|his|her|our job|home|income
losing: 끊기다|짤리다|잘리다|깎이다|떨어지다|중단|정지|환수|탈락|stop|lose, 못 받다
being_given: |
  주는|준다|준대|주나|주나요|나오는|나오나|나오나요|돌려받다|싸게|빌리다|보태다|깎다, 받다 수|방법|돈|거, 돕다 주다, 돈|얼마|뭐 나오다|받다, 방법|데|곳 있다|없다, can i|we get|claim
# A keyword here is about something else.
false_friend: |
  추천서|지원서|복지관|사회복지사|사회복지학, 지원 동기|직무|분야, 입사|기술|고객 지원, 회사|대학|학교|공고|직무|인턴|군데 -에 지원, 회사|사내|직원|동물 복지, 도서관|책 … 대출
  와이파이|블루투스|충전|한글|한국어|자막|기능|버전|게임|노트북|앱|폰|기기 … 지원, 공시|통신사|단말기 지원금|보조금
  카드|멤버십|통신사|회원|쿠폰|제휴|구독|포인트|생일|가입|적립|편의점 … 혜택, 개인정보|환불|반품|교환|배송|보안|가격|외교|관세|대북|미국|중국|금리|경제|운영 정책
  야근|야간|연장|휴일|연차|주휴|당직|출장 수당, 호텔|항공|조식 바우처, 연금 복권, 지원|돕다 주다 -어서
  benefit|benefits of|from, tech|technical|customer|emotional|moral support, privacy|return|refund|foreign|company policy
leisure: |
  영화|드라마|노래|음악|웹툰|소설|책|게임|맛집|메뉴|야식|간식|점심|저녁|카페|여행|선물|화장품|노트북|유튜브|커피|치킨|날씨|넷플릭스|취미|운동|레시피|요리|음식|어플|주식|코인|비트코인|로또|농담|데이트|공연
  movie|movies|film|book|books|song|recipe|restaurant|game|games|hotel|gift|trip|joke|weather|football
general_question: 뜻|어원|원리|유래|팁|요령|증상|확률|통계|뉴스|요일|줄거리|예시|양식|아이디어|계산법|습관|tips|history, 몇 시|도, -을까|-ᆯ까 말다
hearsay: -더라|-더라고|-대|-대요|-래|-래요|-ᆫ대|-ᆫ대요|-는대 $, 부럽다|다행|lol|haha
everything: |
  받다|타다|챙기다|신청 수 있다 거|기|뭐|돈|@support, 받다|타다|챙기다|신청 만 거|돈|@support, 받다|타다|챙기다|나오다|되다|해당|맞다|도와주다 거|기|돈|@support 있다|없다|뭐|알리다|찾다|좀|전부
  뭐|뭘|뭐뭐|뭐라도|어떤거 얼마 받다|타다|나오다, 뭐|뭘|뭐뭐|뭐라도|어떤거 받다|타다|나오다|해당|신청|챙기다|지원, @support|@government 뭐|있다|없다|알리다|찾다|알아보다|추천|종류, 어떤|무슨|모든 @support, 받을수있는|받을만한
  @support 받다 수|싶다, 나 맞다 거, 돕다 주다 $
  what … get|claim|receive|qualify|eligible|entitled, any|what|which @support, anything … apply|claim|get
  @in_all … 얼마|얼매|얼매나|금액, @support … @in_all, everything … get|claim, what everything, full list
in_all: 전부|통틀어|통틀다|합계|일체|총|총정리|싹|몽땅|모조리|빠짐없이|total, 다 하다|합치다|받다, added up
how_much: 얼마|얼마나 받다|나오다, how much … get|receive
anything: |
  @in_all
  뭐|뭘|뭐뭐|뭐라도|어떤|무슨|전부|모든|다른|또|밖|what|anything|everything, 거|돈|@support 있다|없다
wants_a_list: 추천|종류|목록|any|list|options, 뭐 있다, 같다 거, 찾다|찾아보다|알아보다
what_is_there: ^ 뭐 있다|없다 $, ^ 찾다|찾아보다|알아보다 $, ^ what is there $
moving: 이사|이주|move|moving
everyday_act: 먹다|먹이다|마시다|입다|빨다|자다|씻다|놀다|바르다|버리다|피우다 -어도

# Turning things down

rejects: 말다 -고|-구, 빼다, 제외, 싫다, 사절|사양|노땡큐, 필요|관심 없다, 꺼내다|권하다 말다, 신청 안 하다, 됐고|됐어요|됐습니다|됐어
rejects_next: not|no|except|without|excluding, dont want
has_none: "@money 없다"
denies: 아니다
not_repaid: 안 갚다, 갚다 않다|필요, 갚다 … @rejects
declines: |
  그만, ^ 됐어|됐어요|됐다|됐습니다|됐고, 얘기|이야기|추천|정책 @rejects|지겹다|나중, 딴|다른 얘기|이야기, 관심 없다, 찾다|알아보다 -지 말다, 안 찾다|알아보다 -어도, 관두다|그만두다 -ᆯ래요|-ᆯ랍니다|-ᆯ게요
  never mind, nevermind, forget it, not interested, ^ stop|enough
withholds: 비밀|노코멘트, 말|밝히다|알리다|얘기|공개 싫다|않다|곤란|그렇다, 말 안 하다, 안 알리다|밝히다, 묻다 말다, rather not, dont want to say|tell

# The cards

card_1: 첫번째|첫번쨰|일번|1번|1번째|1st, 첫|첫째|처음 거, 맨|제일 위|앞|처음, 1 -랑|-이랑|-하고|-과|and|vs, first|top one, the first, number|option 1
card_2: 두번째|두번쨰|2번|2번째|second|2nd, 둘째 거, -랑|-이랑|-하고|-과|and|vs|number|option 2 $
card_3: 세번째|세번쨰|3번|3번째|third|3rd, 셋째 거, -랑|-이랑|-하고|-과|and|vs|number|option 3 $
card_4: 네번째|4번|4번째|fourth|4th
card_5: 다섯번째|5번|5번째|fifth|5th
card_6: 여섯번째|6번|6번째|sixth
card_7: 일곱번째|7번|7번째|seventh
card_8: 여덟번째|8번|8번째|eighth
card_last: 마지막 거|정책|지원|-은, 맨|제일 아래|밑|끝|뒤, last one
card_pair: 둘|both, 두 개|가지, these|those two
card_all: 전부|모두|각각|셋다|제일|가장|each|them, 이중|그중|그것들|이것들, which one
card_that: 그거|이거|저거|그것|이것|거기|그건|이건, 그|이 정책|지원|제도|사업|대출|통장, 아까|방금 그|말|알리다|추천, it|that|this
as_it_is: ^ 지금|현재|now $
again: 다시|나머지|again, 그걸로 보다
more: |
  다른|딴|비슷한 거|@support, 더|또 없다|있다|보이다|찾다|알리다|추천|뭐, 그 외|밖, 이게|그게 다|전부|끝, 그것밖에|그거밖에|이것밖에|이거밖에|요거밖에, 다음|나머지 거 보다|보이다, ^ 더|또|다음|more $
  anything|what|something else, any other|others, show|any|see more, show me more, is that all

about_comparison: 비교|차이|표로|compare|difference|versus|vs|better|easiest|fastest, 뭐|어떻다|어떻게|거|쪽 다르다|낫다|유리, 어느|어떤 거 좋다, 제일|가장 쉽다|빠르다|빨리
about_priority: 뭐|어디|거 -부터|먼저, 우선순위|순서, 급하다 거, where … start, do|apply first
about_combining: 중복|병행|겹치다|combine|together, 같이|동시|함께|둘다|모두|전부 받다|신청|되다|가능, 받다 -으면서, get|have|receive|claim both, same time
about_documents: 서류|준비물|증빙|document|documents|paperwork|papers, 뭐|뭘 준비|제출|가져가다|들다|필요, what … bring|prepare|submit
about_deadline: |
  마감|마감일|기한|deadline, 신청|접수|모집 기간|시기|일정|날짜, 언제 -까지|-부터|신청|시작, 기간 -은|-이, 아직|지금 하다|되다|신청|가능|있다|받다, 끝나다 $
  until|by when, when … apply|open|close|due, still open|available
about_applying: |
  절차|온라인|인터넷|방문|링크|홈페이지|사이트|online|link|website, 신청|접수|가입|발급 방법|법|어떻다|어떻게|어케|어디|-려면|-ᆯ래요|-ᆯ래|싶다
  어떻다|어떻게|어케|어디 신청|접수|받다|가입|가다|만들다|발급, ^ 어떻다|어떻게|어디 하다, 주민센터|동사무소|면사무소|구청|보건소 가다, how|where … apply|register|go|sign|claim
what_to_do: ^ 어떻다|어떻게 하다
about_contact: 문의|연락처|전화|전화번호|담당|담당자|contact|phone|call, 어디 묻다|물어보다|신고
about_amount: 얼마|금액|한도|자부담|본인부담|amount|biggest|cheapest, 얼마나 주다|받다|나오다|되다|지원|빌리다|$, 몇 개월|달|년|프로|퍼|번, 지원 내용, 제일|가장|더 많이|크다|싸다, 공짜|무료|현금 이다|-으로, how much, is it free
about_interest: 금리|이자|이율|이자율|interest, interest rate|rates
about_source: 확실|정확|출처|최신|accurate|reliable, 믿다 -어도|수|만, are you sure
about_eligibility: |
  자격|조건|요건|대상|대상자|해당|기준|제한|eligible|eligibility|qualify|requirements|conditions|criteria|limit|cap, 받다 수 있다|없다, 왜 안|못, 누구 받다|신청, 나 되다|가능, 몇 살 -까지|-부터|이상
  can i|we|she|he apply|get, why not
about_other: 언제|며칠 들어오다|입금|지급|나오다|주다|받다, 얼마나|며칠|오래 걸리다, 떨어지다|탈락|재신청|취소|해지, how long, when … paid
about_overview: 자세히|자세|상세|구체적|설명|쉽게|detail|details|explain, 뭐 이다 $, 어떤 거|내용 이다, tell me more|about, what is it|that|this
# What programmes set conditions on. These keep a question on the cards.
on_subject: |
  신청|접수|지급|입금|심사|선정|상환|소득|재산|나이|거주|전입|주소|세대주|무주택|자가|보증금|학점|성적|휴학|재학|졸업|학생|대학생|대학원생|직장|알바|프리랜서|무직|사업자|퇴사|보험
  외국인|국적|비자|미혼|기혼|결혼|이혼|부모|부모님|가족|신용|대리|대신|결과|자동차|차|현금|계좌|연장|apply|foreigner|foreigners|visa|income|student|students|citizen|married
# Nouns, and English words, that any question may use without bringing a subject of its own.
filler: |
  방법|기간|신청|접수|정책|지원|지원금|제도|사업|혜택|내용|필요|가능|제출|처음|마지막|다음|지금|아까|방금|추천|정도|최대|상관|부탁|정부|나라|국가|복지|도움|돈|달|말|이상|이하|이번|올해|내년|작년|매달
  시작|정보|사람|경우|비용|날짜|가입|수당|보조금|맞춤|때|전|후|쪽|정리|요|집|상황|형편|가구|식구|총|합|확인|질문|안내|종류|관련|개|위|아래|밑
  @english_filler, support|benefits|government|help|money|available|receive|claim|pay
english_filler: |
  a|an|the|i|im|m|s|t|me|my|we|our|you|it|is|are|am|be|do|does|did|can|could|will|would|should|to|for|of|in|on|at|and|or|but|so|if|then|too|also|about|with|there|they|from
  what|which|how|when|where|who|why|that|this|these|those|one|all|any|need|get|give|have|please|tell|show|find|ok|okay|now|much

# The conversation itself

plan: 맞춤|지원|지원금|혜택|복지|신청|나 보고서|리포트|계획|플랜 만들다|짜다|세우다|뽑다|작성|정리|부탁, make|build|create|prepare … my|personal|benefits|support plan|report
any_plan: ^ 계획|플랜 짜다|세우다|만들다, ^ make … plan $
summary: 대화|얘기|이야기|지금까지|여태 … 요약|정리|추리다|간추리다, ^ 요약, 무슨|어떤 얘기|이야기|대화 하다|나누다, summarise|summarize|recap, what did|have we talk|talked|discuss
said_earlier: |
  -다고|-라고|-냐고|-기로|-라|-다 하다|그러다|말 -었 -지|-죠|-더라|-나|-나요|-는지|-었|-던가, 랬지|랬죠|랬더라|댔지, 기억나다|기억나요|기억해요|기억하세요, 기억 하다|나다 -어|-니|-나요|-고
  나 … 말|얘기|말씀|물어보다|알리다 -ᆫ|-었|-던 … 뭐|언제|어디|얼마, @you_said … 뭐, -었 -더라|-던가, 나 … -었 -지|-죠 $, 뭐|언제|어디|누구|얼마 이다 -었|-더라
  did|have i|we|you, i|we|you mentioned|told|said|discussed, remember what|when|my|the|how|where, remind me, ^ when|what|where|why|who|which|how … did|was|were|has
asks_a_fact: 뭐|언제|어디|몇|얼마|누구|무슨|어느|what|whats|when|where|who|which
about_me: 나 대하다|관하다, 나 정보|프로필|누구, 뭐|뭘 기억|알다, 나 어떤 사람, 기억 하다 거, about me|myself, my profile, what do you remember|know
key_name: 이름|성함|name
key_age: 나이|연세|age, 몇 살|년생, how old
key_region: 주소|지역|동네|address, 사는곳|사는데|어디사는지|어디산다고, 어디 살다|사다, where … live
key_employment: 직업|occupation|job
key_monthly_income: 소득|월급|수입|income|salary, 얼마 벌다
key_budget: 예산|budget
key_children: 아이|애|자녀 몇, how many kids|children
file: 첨부|파일|이력서|공고|공고문|문서|안내문|attached|attachment|file|files|resume|cv|posting|document|uploaded, 올리다|보내다 거|자료
writing: 편지|메일|문자|카톡|답장|문구|소설|에세이|리포트|과제|자소서|소개서|사직서|글|제목|후기 … 쓰다|작성|짓다|고치다|다듬다|보다 주다, 시 쓰다|짓다, 번역|맞춤법|첨삭|삼행시|proofread, write|draft|rewrite me|my|this

term_median_income: 중위소득, median income
term_minimum_wage: 최저임금|최저시급, minimum wage
term_counted_income: 소득인정액
term_near_poor: 차상위|차상위계층, near poor
term_basic_livelihood: 수급자|기초수급자|기초생활수급자, basic livelihood
term_supporter: 부양의무자
term_no_home: 무주택|무주택자
term_head_of_household: 세대주|세대원
meaning: 뭐 이다|$, 뜻|의미|뭔데|뭔가요|뭔지|뭐여|뭐임|whats|mean, 무슨|뭔 말|소리, 뭔소리|뭔뜻|뭔말, what is

# Cues

greets: ^ 안녕|안녕하세요|안녕하십니까|안뇽|하이|헬로|ㅎㅇ|반갑다|여보세요|저기요|hi|hello|hey, good morning|afternoon|evening
thanks: 고맙다|감사|땡큐|ㄱㅅ|덕분|thanks|thank|thx
parts: 안녕히|이만|갈게|갈게요|바이|ㅂㅂ|수고|bye|goodbye, 잘 자다|가다|있다 $, 다음|나중|내일 또|보다|오다, good night, see you
accepts: ^ 응|웅|어|엉|네|넵|넹|예|그래|그래요|좋다|ㅇㅇ|ㅇㅋ|그러죠|그럽시다|그러세요|콜|ㄱㄱ|yes|yeah|yep|sure|ok|okay|please, ^ 부탁|찾다|찾아보다|알아보다|보이다 $, go ahead
agrees_only: 알다 -겠|-었, 참고, got it, i see
agrees: "@accepts $, ^ 오케이|오키|아하|아|오|음|흠|그렇구나|그렇군|alright|cool|great $, @agrees_only"
skips: "모르다|건너뛰다|건너뛰기|패스|넘어가다|글쎄|글쎄요|skip, @withholds, 해당 없다, ^ 없다|아니|아니요|아뇨|아니다|no|nope|none $, dont know, not sure, none of"
complains: 틀리다|엉뚱|쓸모없다|바보|멍청|useless, 그게|그런거|이게 아니다, 도움 안 되다, 못 알아듣다, thats|youre wrong, not what i
glad: 합격|취업|취직|선정|당첨|승인 하다|되다|나다 -었, 기쁘다|뿌듯, i passed
low: 힘들다|지치다|우울|외롭다|슬프다|속상하다|불안|걱정|스트레스|눈물|막막|서럽다|무섭다|무기력|허무|답답|한숨|sad|lonely|depressed|anxious|worried|stressed|exhausted|overwhelmed, 잠 안
urgent: 굶다|단전|쫓겨나다|노숙|당장|evicted|homeless, 전기|가스|수도 끊기다|끊다, 집|방 나가다|빼다 -래|-래요|-라고, 자다 데|곳 없다, nowhere to sleep|stay, nothing to eat
confused: 무슨|뭔 소리|말 이다, 어렵다 모르다, 이해 안|못, 쉽다 말, dont understand
just_talk: 수다|하소연|넋두리|푸념|잡담|위로|vent, 얘기|이야기|말 듣다|들다, just chat|talk|listen
who_are_you: "@you 이름|누구|정체|사람|뭐|name, 누구세요|사용법|도움말, 뭐|뭘 하다 수|줄, who are you, what can you do, are you human|real|ai, ^ help $"
privacy: 정보|대화|얘기|내용|기록|거 … 누구|남 보다|알다, 정보|대화|기록 … 유출|보관|저장, 비밀 보장, who can see|read, is this private|confidential
wants_a_person: 상담원|상담사|직원|사람 연결|통화|바꾸다, talk|speak to human|person|agent
wants_english: interpreter|translate, in english, speak|read korean|english, my korean is|isnt
apply_for_me: 신청|접수 하다 주다, apply for me
save: 저장|찜|북마크 하다|좀, save|bookmark this|that|it|first|second
you_said: "@you 말|알리다|추천, 알리다|추천|말 주다 -ᆫ|-었, you said|say|told|mentioned|recommended|recommend|suggested"
# Words of asking, which say nothing about what is to be recalled.
recall_word: 말|얘기|이야기|말씀|기억|기억나다|전|예전|저번|지난번|때|하다|되다|있다|없다|그렇다|그러다|얼마|며칠|알다|알리다|주다|대하다|관하다|어떻다|보다|say|said|tell|told|mention|remember|remind|earlier
