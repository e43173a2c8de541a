# The words that the rules know, each under its senses. circumstances.yaml has more, with the facts that they state.
#
# Words are parted by commas. Case and spacing make no difference, and the longest entry that fits whole morphemes wins.
# A Korean verb is given in its dictionary form, and any particles inside an entry are skipped: 문 닫다 is 문을 닫았어요 too.

people:
  self: 나, 저, 내, 제, 난, 전, 우리, 저희, 울, 지는, 지가, 내사, 본인, i, me, my, we, us, our, myself
  spouse: >-
    남편, 신랑, 영감, 바깥양반, 아내, 와이프, 집사람, 마누라, 할멈, 안사람, 안식구, 처, 부인, 배우자, husband, wife, spouse
  child: >-
    아이, 애, 애기, 아기, 아가, 자녀, 자식, 아들, 딸, 아들놈, 딸내미, 딸아이, 큰애, 큰아이, 큰아들, 큰딸, 작은애, 작은아들, 작은딸, 막내,
    첫째, 둘째, 셋째, 넷째, 첫 아이, 첫 애, 쌍둥이, 세쌍둥이, 남매, 삼남매, 사남매, 오남매, 신생아, 돌쟁이, 외동딸, 외동아들,
    child, children, kid, kids, son, sons, daughter, daughters, baby, twins, toddler, newborn
  mother: 엄마, 어머니, 어머님, 엄니, 어매, 어머이, 오마니, 어무이, 노모, 모친, 친정엄마, 친정어머니, 홀어머니, mom, mum, mother
  father: 아빠, 아버지, 아버님, 아부지, 아배, 부친, 친정아빠, 친정아버지, dad, father, old man
  parents: 부모, 친정 부모, 엄빠, 엄마 아빠, 양친, parents, folks
  mother_in_law: 시어머니, 시어머님, 시엄마, 장모, mother-in-law
  father_in_law: 시아버지, 시아버님, 장인, 장인어른, father-in-law
  grandmother: 할머니, 할머님, 할무니, 할매, 외할머니, 친할머니, 조모, grandma, grandmother
  grandfather: 할아버지, 할아버님, 할아부지, 할배, 외할아버지, 친할아버지, 조부, grandpa, grandfather
  grandchild: 손주, 손자, 손녀, 외손자, 외손녀, grandson, granddaughter, grandchild, grandchildren
  sibling: 형, 형님, 큰형, 작은형, 오빠, 누나, 누님, 언니, 동생, 남동생, 여동생, brother, sister
  stranger: >-
    친구, 친구놈, 베프, 지인, 이웃, 이웃집, 옆집, 앞집, 윗집, 윗층, 위층, 아랫집, 동료, 동기, 동창, 선배, 후배, 후임, 사수, 상사, 팀장, 부장,
    팀원, 사장님, 원장님, 집주인, 세입자, 손님, 단골손님, 고객, 내담자, 대상자, 담임, 쌤, 상담원, 상담사, 면접관, 룸메, 룸메이트, 남친, 여친,
    남자친구, 여자친구, 애인, 약혼자, 짝꿍, 짝지, 이모, 이모부, 고모, 고모부, 삼촌, 외삼촌, 숙모, 외숙모, 큰아버지, 큰어머니, 작은아버지,
    작은엄마, 사촌, 조카, 며느리, 사위, 형부, 제부, 매형, 매제, 올케, 형수, 제수씨, 처제, 처형, 처남, 동서, 시누이, 시동생, 친척, 전남편, 전처,
    전 부인, 전남친, 전여친, 아저씨, 어르신, 집사님, 강아지, 고양이, 댕댕이, 냥이, 식물, 최애, 주인공, 유튜버, 멘티, 너, 넌, 니가, 귀하, 누구, 다들, 사람들, 아는 분,
    friend, friends, neighbor, neighbour, neighbors, neighbours, coworker, colleague, boss, landlord, tenant, roommate,
    girlfriend, boyfriend, aunt, uncle, cousin, nephew, niece, sister-in-law, brother-in-law, ex, ex-husband, ex-wife,
    dog, cat, client, guy, lady, someone, somebody, applicants, people who
  them: 그이, 걔, 걘, 분, 그분, 이분, 그 사람, 두 분, he, she, they, him, her, his, their
  kin: 며느리, 사위, 조카, 이모, 고모, 삼촌, 외삼촌, 형수, 올케, 처제, 처남, 시누이, 시동생, niece, nephew, aunt, uncle
  female: >-
    아내, 와이프, 집사람, 마누라, 할멈, 안사람, 안식구, 딸, 딸내미, 딸아이, 큰딸, 작은딸, 외동딸, 누나, 누님, 언니, 여동생, 손녀, 외손녀,
    wife, daughter, daughters, sister, granddaughter
  male: >-
    남편, 신랑, 영감, 아들, 아들놈, 큰아들, 작은아들, 외동아들, 형, 형님, 큰형, 작은형, 오빠, 남동생, 손자, 외손자,
    husband, son, sons, brother, grandson
  # Before a relative's name, these make them somebody else's.
  unrelated: 후원, 아는, 친한, 동네, 옆자리, 어떤, 그, 반, 팀, 교회, 학교, 직장, 회사, 경비, 과외, best
  possessive: 내, 제, 우리, 저희, 울, my, our, his, her, their
  plural: 우리, 저희, 울, 우리 집, 저희 집, 울집, we, our, us
  # As a subject, one of these is somebody else.
  somebody: 사람, 학생, 청년, 노인, 하나, 녀석, 사장, one, students
  illness: 치매, 뇌졸중, 뇌경색, 뇌출혈, 중풍, 파킨슨, 암, 입원, 수술, 아프다, 편찮다, 쓰러지다, 다치다, dementia, stroke, cancer, sick
  ailing: 거동, 요양원, 요양병원, 힘들다, 힘들어하다
  eldest: 첫째, 첫 아이, 첫 애, 큰애, 큰아이, 큰아들, 큰딸, 초산, first, eldest, oldest
  second: 둘째, 작은애, 작은아들, 작은딸, second
  third: 셋째, third
  fourth: 넷째, fourth
  youngest: 막내, 애기, 아기, 아가, 신생아, 돌쟁이, baby, newborn, youngest
  two: 쌍둥이, 남매, twins
  three: 세쌍둥이, 삼남매
  four: 사남매
  five: 오남매
  # After a person, these say that the talk is for their sake.
  sake: 대신, 대신해서, 앞으로, 얘기, 얘긴, 이야기, 사정, 사연, 상황, 케이스, 사례, 경우, 앞, 문제, 부탁, 거, 것, 꺼, 건, 일, 정보, 혜택, 지원, behalf
  because: 때문, 땜
  proxy: 대신, 대신해서, 대리로
  nursing: 간병, 간호, 병간호, 병수발, 수발

sums:
  wage: >-
    월급, 급여, 봉급, 연봉, 시급, 일당, 주급, 세전, 세후, 실수령, 실수령액, 알바비, 임금, 근로소득, 통장에 찍히는 건, 노인일자리, 공공근로, 자활근로,
    salary, wage, wages, take-home, paycheck
  business_income: 순수입, 순이익, 순수익, 사업소득, 남는 건, 남는 게, 남는 돈, profit
  income: >-
    소득, 수입, 월수, 월수입, 월소득, 연소득, 벌이, 돈벌이, 버는 것, 버는 거, 버는 게, 버는 돈, 들어오는 돈, 들어오는 거, 들어오는 게,
    income, earnings
  pension: >-
    연금, 국민연금, 노령연금, 유족연금, 장애연금, 공무원연금, 사학연금, 군인연금, 교원연금, pension, national pension
  other_income: 임대소득, 임대 수입, 월세 수입, 이자소득, 이자 수입, 개인연금, 주택연금, 양육비, rental income, child support
  family_support: 용돈, allowance
  deposit: 보증금, 전세, 전세금, 전셋집, 전세 보증금, deposit, jeonse
  rent: 월세, 달세, 집세, 방세, 방값, 사글세, 임대료, 임차료, 월세방, 고시원, 달방, rent
  home_value: 공시가, 공시가격, 공시지가, 시세, 집값, 자가, worth
  other_property: 땅, 밭, 논, 논밭, 토지, 농지, 임야, 상가, 부동산, land
  savings: >-
    통장, 예금, 적금, 예적금, 저축, 저금, 현금, 잔고, 잔액, 금융재산, 주식, 청약, 청약통장, 모은 돈, 모아둔 돈, 모아논 돈, 모아 놓은 돈, 가진 돈,
    모아둔 건, 모아둔 거, 모아둔 게, 모아논 거, 모아논 것, 모아둔 것, 모아 놓은 건, 모은 건, 모은 거, 비상금, 여윳돈, 예금액,
    저금해 둔 돈, 저축한 돈, 넣어 둔 돈, savings, saved, bank account
  assets: 재산, 자산, 전 재산, 가진 거, 가진 것, 가진 게, assets, property
  debts: 빚, 부채, 채무, 대출, 대출금, 전세대출, 주담대, 카드빚, 카드론, 사채, 마이너스통장, 학자금 대출, 융자, debt, debts, loan, loans, mortgage
  car_value: >-
    차, 차값, 차량가액, 자동차, 차량, 자가용, 승용차, 경차, 중고차, 트럭, 화물차, 아반떼, 쏘나타, 소나타, 그랜저, 쏘렌토, 싼타페, 투싼, 스포티지, 카니발,
    스파크, 모닝, 레이, 포터, 봉고, k3, k5, car, truck, vehicle
  budget: 예산, 쓸 수 있는 돈, budget

kinds_of_sum:
  # A sum after one of these is no fact that is kept.
  expense: 이자, 매출, 매상, 공과금, 생활비, 보너스, 할부, 식비, 합의금, fees, bills, interest, revenue, sales
  rented: >-
    방, 원룸, 투룸, 오피스텔, 반지하, 옥탑방, 단칸방, 쪽방, 임대아파트, 영구임대, 국민임대, 공공임대, 매입임대, 행복주택, 임대주택, studio, room
  for_work: 생업용, 영업용, 업무용, 장사용, 일할 때
  # To have none of these is not to have no income.
  partial: 남는 게, 남는 건, 남는 돈, 양육비, 공무원연금, 사학연금, 군인연금, 예산, 용돈, 전세, 월세, child support

periods:
  hourly: 시급, 시간당, hour, hourly
  daily: 일당, 하루, day, daily
  weekly: 주급, 일주일, 매주, week, weekly
  monthly: 월, 달, 매달, 매월, 다달이, 월급, 월수, 월수입, 월소득, 월평균, month, monthly
  yearly: 연, 연봉, 연간, 연소득, 한 해, year, yearly, annual, annually

# What a number counts.
units:
  years: 년, 해, year, years
  months: 개월, 달, month, months
  weeks: 주, 주일, week, weeks
  days: 일, 회, 번, day, days
  hours: 시간, hours
  heads: 명, 인, 식구, 가구, people, person, persons
  offspring: 자녀, 남매, child, children, kid, kids
  grade: 급
  school_year: 학년, 학기

nouns:
  name: 이름, 성함, 성명, 본명, 실명, name
  age: 나이, 연령, 연세, 몇 살, 생일, 생년월일, 만, 만으로, 만 나이, age, ages, aged, birthday, how old
  region: >-
    사는 곳, 사는 데는, 사는 건, 사는 동네, 사는 지역, 어디 사는지, 어디 사는지는, 주소, 주소지, 거주지, 지역, 동네, 전입신고, 위치,
    address, location, city, region, where i live
  gender: 성별, gender, sex
  employment: 직업, 하는 일, 신분, 직장, job, occupation, employment
  education: 학력, 최종 학력, 학벌, 학교, education
  marital: 결혼 여부, 혼인 여부, marital status
  household_size: 식구, 가족, 가구, 가구원, 가구원 수, 가구 수, family, household
  housing: 주거, 주거 형태, 거주 형태, 집, housing
  dwelling: 아파트, 빌라, 주택, 촌집, 시골집, 단독주택
  tenure: 근속, 근무, 재직 기간, 근무 기간, 가입 기간, 경력
  forced_out: 나가라고, 나가라, 경영악화, 감원, 폐원, 계약 기간, 재계약, 정년, 정년퇴직
  contract_over: 계약 끝나다, 계약 끝, contract ended
  leave: 육아휴직, 육휴, 출산휴가, 휴직, maternity leave, parental leave
  child_leave: 육아휴직, 육휴, parental leave
  interests: 관심사, 관심 분야, interests
  home: >-
    집, 댁, 방, 우리 집, 저희 집, 울집, 아파트, 빌라, 주택, 원룸, 투룸, 오피스텔, 반지하, 옥탑방, 단칸방, 촌집, 임대아파트, 영구임대, 임대주택,
    쪽방, 국민임대, 공공임대, 매입임대, 행복주택, 시골집, 단독주택, room, home, house, apartment, flat, studio, place
  alone: 혼자, 혼자서, 홀로, 독거, 독거노인, alone, by myself, by herself, by himself, on my own, on her own, on his own
  together: 합산, 합치다, 합하다, 맞벌이, 부부, 가구, 가족, together, combined, household
  each: 각각, 각자, 둘 다, 두 분 다, each, both
  same: 같다, 똑같다, 똑같이, 비슷하다, 동갑, 모두, same
  gross: 세전, gross, before tax
  net: 세후, 실수령, 실수령액, after tax
  model_year: 식, 연식
  since_birth: 생후
  abroad: 베트남, 필리핀, 중국, 캄보디아, 태국, 일본, 몽골, 우즈베키스탄, 네팔
  marrying_in: 시집오다
  international: 만으로, 만 나이
  vague: 초반, 중반, 후반, 넘다, 아홉수
  half: 반
  unsure: 모르다, 글쎄, 몰라, know, not sure, idea
  full_time: 풀타임, 종일, 전일제, full time
  in_all: 이렇게, 포함, 포함해서, 합쳐서
  after: 후, 뒤, 이후
  below: 이하, 미만, under, below, less than
  money: 돈, money
  bank: 은행, 농협, 우체국, 새마을금고, 신협, 수협, 수중, bank
  local: 사람
  department: 학과, 컴공, 경영학과, 간호학과
  week: 주, 일주일, 매주
  all: 전부, 다, 모두, 모든, 싹, 몽땅, 전체, 끝, 뿐, everything, all
  also: 더, 추가로, 따로, 부업, 투잡, extra, plus, another
  limit: 최대, 많아야, 안쪽, 안으로, 안에서, 이내, 한계, 상한, max, at most, up to
  bound: 이상, 이하, 미만, 초과, 때, 전, 후, 뒤, 이후, 기준, 대상, under, over, below, above, after
  # A word before one of these names what is asked about: 월세 지원, 임신 준비.
  topic: >-
    지원, 지원금, 혜택, 대출, 정책, 제도, 조건, 기준, 대상, 자격, 신청, 할인, 수당, 바우처, 준비, 시험, 사기, 관련, 교육, 입맛, 기분, 때, 시절,
    support, benefit, benefits, loan, loans, program, programme, discount
  # These may follow a word, or stand before its verb, and change nothing.
  filler: >-
    아예, 우선, 일단, 원래, 달랑, 전액, 상태, 생활, 가정, 계층, 본인, 사람, 노인, 청년, 학생, 신세, 정도, 쯤, 남짓, 통보, 짜리, 어치, 총, 평균, 대략, 대충, 조금, 이미, 가량, 약, 반, 쪽, 근처, 시골, 산골, 등록, 등급, 카드, 과정, 일,
    하나, 한 칸, 째, 포함, 같은 거, 이런 거, 한 푼, 암것, 아무것, 소유, 명의, lh, a, an, the, about, around, roughly, small,
    every, registered, won, krw, old, here, full-time, full time, per, only, like, closer, approximately
  # What is said in a sentence with one of these is not of the speaker's life.
  fiction: >-
    뉴스, 드라마, 게임, 캐릭터, 가사, 제목, 공고, 공고문, 안내문, 포스터, 인터넷, 커뮤, 인스타, 유튜브 보니까, 사진, 문자, 꿈, 목표, 소원, 희망,
    로망, 마음만, 정신연령, 체감, 영원한, 전직, notice, movie, mentally, basically, former, tourist
  pretence: >-
    만약, 만약에, 만일, 가령, 예를 들어, 예를 들면, 예시, 기준으로, 테스트, 시뮬레이션, 상황극, 역할극, 롤플레잉,
    if, suppose, supposing, imagine, assume, assuming, hypothetically, let's say, role-play, roleplay
  considering: 고민, 전향
  game: 상황극, 역할극, 롤플레잉, role-play, roleplay
  pet: 강아지, 고양이, 댕댕이, 냥이, 식물, dog, cat
  joke: 농담, 뻥, 구라, 장난, 거짓말, kidding, joking, joke, jk, lie, lied
  mistake: 오타, 잘못, 정정, 수정, 실수, 깜빡, typo, correction, meant, mean, oops, whoops, my bad, scratch that
  document: 글, 문장, 자소서, 이력서, 문서, 파일, 메일, 목록, 요약, 번역, summarise, summarize, translate, resume, text

times:
  now: 지금, 현재, 이제, 이젠, 인자, 시방, 요즘, 요새, 요샌, 올해, 금년, 아직, 실제, 실제로, 평소, 여기, now, currently, still, these days, atm
  today: 오늘, 오늘부로, 방금, 이번, 이번 주, 이번 달, 요번, 얼마 전, 최근, 며칠 전, 엊그제, today, recently, just, this week, this month
  yesterday: 어제, 어제부로, 그저께, 그제, yesterday
  last_week: 지난주, 저번 주, last week
  last_month: 지난달, 저번 달, 전달, last month
  last_year: 작년, 지난해, last year
  year_before: 재작년
  formerly: 예전, 옛날, 한때, 그때, 그땐, 전에, 전엔, 전에는, 어릴 때, 어릴 땐, 어릴 적, 젊을 때, 젊어서, used to, back then, until
  soon: >-
    예정, 내년, 내후년, 다음 달, 담달, 다음 주, 담주, 다음 학기, 내일, 낼모레, 곧, 조만간, 나중, 언젠가, 언젠간, 이번 달 말, 연말,
    next year, next month, next week, soon, someday, tomorrow
  ago: 전, 전에, ago

adverbs:
  amending: >-
    아, 아니, 아니다, 아뇨, 아니아니, 앗, 헉, 엥, 참, 아이고, 아이쿠, 죄송, 죄송하다, 미안, 미안하다, 사실, 실은, 정확히는, 생각해 보니, 그중에서도, 중에서도,
    actually, sorry, wait, well, oh, ugh, to be exact, more like, make that, make it, update
  agreeing: 네, 넵, 예, 응, 어, ㅇㅇ, 그래, 그래요, 맞아, 맞아요, 맞습니다, 그럼요, 좋아요, yes, yeah, yep, sure, ok, okay, correct
  refusing: 아니, 아니요, 아니오, 아뇨, ㄴㄴ, 아직, 아직이요, 해당 없음, no, nope, none, not yet, nothing
  habitually: 자꾸, 맨날, 매번, 자주, 계속, 잘, 금방, keep
  always: 앞으로, 앞으론, 항상, 언제나, 늘, 다음부터, 이제부터, 무조건, 반드시, 매일, 매주, from now on, always
  never: 절대, 절대로, 일절, 아예, 전혀, 원래, 체질상, 종교상, never, ever
  asking: 뭐, 머, 무엇, 뭘, 무슨, 얼마, 어디, 어떻게, 언제, 왜, 몇

# A Korean noun here is a verb where 하다 or 되다 follows it, or nothing does: 거주합니다, 노원구 거주.
verbs:
  be: 이다, 아니다, 말다, am, is, are, was, were, be, been, being
  become: 되다, 안 되다, 지나다, 먹다, 묵다, 찍다, 해당, turned, became
  do: 하다, 못하다, 끝내다, 완료, 마무리, 뛰다, 짓다, 몰다, 밟다, 들다, 들어주다, 가입, do, does, doing, did
  suffer: 당하다
  own: 보유, 소유, own, owns
  remain: 남다, left
  have: 있다, 없다, 계시다, 두다, 가지다, 갖다, 남다, 보유, 소유, have, has, had, own, owns
  owe: owe, owes
  live: >-
    살다, 사다, 지내다, 계시다, 얹혀살다, 얹혀사다, 얹혀 지내다, 먹고살다, 출퇴근, 거주, 자취, 생활, 토박이, 주민, 시민, 도민, 구민, 군민, 민, 자취러,
    live, lives, living, lived, based, reside, stay, staying, rent, rents, renting, share
  move: >-
    붙다, 이사, 이사 오다, 이사 가다, 전입, 전입신고, 입주, 옮기다, 갈아타다, 들어오다, 들어가다, 내려오다, 올라오다, 넘어오다, 구하다, 얻다, 바꾸다,
    moved, relocated
  work: 일, 근무, 재직, 출근, 일하다, work, works, working, worked, teach, teaches, teaching
  attend: 다니다, 댕기다, 나가다, 재학, attend, study, studies, studying
  run: 운영, 경영, run, runs, running, ran
  enter: 들어가다, 붙다, 입학, 입사, 합격, 임용, 시작, got, started, took, joined, went back
  open: 차리다, 열다, 문 열다, 세우다, 시작, 개업, opened, started, founded
  graduate: 졸업, 졸업식, graduated
  finish: 졸업, 졸업식, 나오다, 마치다, graduated, finished
  quit: 그만두다, 관두다, 때려치다, 때려치우다, 나오다, 자퇴, 중퇴, quit, left, resigned
  close: 접다, 문 닫다, 닫다, 망하다, 정리, 넘기다, 폐업, 부도, closed, shut
  end: >-
    끊기다, 끝나다, 떠나다, 뜨다, 포기, 탈락, 종료, 박탈, 만료, 중지, 정리, 팔다, 손 떼다, 떨어지다, 넘어가다, 그만두다, 관두다, 자퇴, 중퇴, 접다,
    lost, left, sold, ended
  buy: 사다, 매수, 분양 받다, 장만, bought, closed on
  miscarry: 유산, 사산, 계류유산
  exceed: 많다
  fall_short: 어리다, 적다
  borrow: 빌리다, 빚지다, borrowed
  put_by: 모으다, 넣어 두다, 저축, 저금
  fall_behind: 밀리다
  recover: 낫다, 완치
  mind: 보다, 돌보다
  earn: 벌다, 벌어 오다, 가져오다, 찍히다, earn, earns, earning, earned, make, makes, making, made, take home, living on, clears, brings in
  receive: 받다, 타다, 타 먹다, 나오다, 들어오다, 수령, get, gets, receive, receives, receiving, draw, draws
  pay: 내다, 주다, 넣다, 떼다, 붓다, 납부, pay, pays, paying, paid
  spend: 쓰다, 해결, 잡다, 생각, 가능, spend, afford
  send: 보내다, 부치다, 드리다, send, sends
  change: 오르다, 올리다, 줄다, 늘다, 늘리다, 낮추다, 깎이다, 바꾸다, 바뀌다, 수정, 변경, dropped, rose, went up
  raise: 키우다, 기르다, 데리다, 양육, raise, raising
  care: 모시다
  bear: 낳다, 태어나다, 애기 나오다, 아기 나오다, 출산, 유산, 사산, 계류유산, born, gave birth, arrived
  be_born: 태어나다, 애기 나오다, 아기 나오다, born
  die: 돌아가시다, 죽다, 먼저 가다, 먼저 보내다, 세상 뜨다, 세상 떠나다, 사별, 여의다, 사망, died, passed away
  part: 시집가다, 장가가다, 결혼해서 나가다, 독립, 출가, 분가, 별거, 따로 살다, 집 나가다, moved out
  exhaust: 다 쓰다, 다 갚다, 바닥나다, paid off, gone
  suppose: 치다, 가정, 전제, 생각
  enquire: 묻다, 물어보다, 여쭈다, 여쭙다, 여쭤보다, 알아보다, 문의, 질문, 궁금하다, 걱정, ask, asking, helping
  seek: 찾다, 찾아보다, 알리다, 보다, 신청, apply, qualify, eligible, find, looking
  call: 부르다, 개명, call
  say: 말, 얘기, 이야기, 말씀드리다, 알리다, 꺼내다, say, says, said, told, tell, mention, mentioned
  wish: >-
    좋다, want, wants, wish, hope, hoping, plan, planning, thinking, might, may, would, will, going to, getting, turning,
    feel, love to, must, should, could
  forget: 잊다, 잊어버리다, 까먹다, forget, unlearn
  remember: >-
    기억, 저장, 기록, 메모, 보관, 명심, 적다, 남기다, 외우다, 알아 두다,
    remember, remembering, store, storing, save, record, keep, note, keep in mind, bear in mind, make a note
  delete: >-
    지우다, 없애다, 비우다, 날리다, 삭제, 제거, 파기, 폐기, 초기화, 리셋, 취소, 비밀로 하다, delete, erase, remove, wipe, clear, reset
  rid: 없애다, 비우다, 날리다, 취소, 폐기, clear, wipe
  omit: 빼다, drop, scratch, take
  consume: 먹다, 마시다, 피우다, eat, drink, smoke, drive, fly
  suggest: 권하다, 추천, 제안, 언급, suggest, recommend
  prefer: 선호, 질색, prefer, stand

# Of verbs: these tell of something that happens once, so their past tense still holds.
tenses:
  event: fall_behind, borrow, graduate, miscarry, become, move, enter, open, finish, quit, close, end, buy, change, bear, die, part, exhaust

memory:
  # Taken alone, these stand for all that is remembered.
  records: 정보, 개인정보, 신상, 데이터, 기억, 메모리, 프로필, memory, memories, profile, data
  # Verbs that are about memory only if their object is.
  jotting: 적다, 남기다, 남다, keep, save, store, record
  pleading: 부탁, 바라다, 요청, please, pls
  disliking: 원하다, 싫다, stop
  pointless: 너, 니, 거, 것, 건, 걸, 관련, 사실, 둘, 아무, 데, 어디, 관하다, 대하다, 알다, 아는, stored, you, your, know
  told: >-
    얘기, 얘긴, 이야기, 이야긴, 말, 정보, 개인정보, 신상, 데이터, 기억, 기록, 메모, 메모리, 프로필, 머리, 머릿속, 내용, 항목, 여부, 부분, 대화,
    memory, memories, profile, data, info, information, details, thing, part, stuff, file
  just_now: 방금, 금방
  last: 방금, 금방, 아까, 조금 전, 좀 전, 위, 이거, 이건, 그거, 그건, 이것, 그것, that, this, it, just
  except: 빼다, 말다, 제외, except, apart from
  regret: 괜히, 후회, 비밀, 창피, 찝찝, 찜찜, 민감, 싫다, 걸리다, shouldn't, regret
  undone: >-
    없던 걸, 없던 일, 없던 것, 없었던 걸, 없었던 일, 없는 셈, 못 들은 걸, 못 들은 척, 안 들은 걸, 못 본 걸, 못 본 척, 안 본 걸, 모르는 걸, 모르는 척,
    안 한 걸, 안 한 거, pretend

notes:
  condition: >-
    알레르기, 알러지, 아나필락시스, 유당불내증, 셀리악, 당뇨, 당뇨병, 고혈압, 저혈압, 천식, 통풍, 아토피, 공황장애, 우울증, 불면증, 디스크, 관절염,
    고지혈증, 심장병, 뇌전증, 갑상선, 역류성 식도염, 과민성 대장, 난독증, 색약, 색맹, 공포증, 고소공포증, 폐소공포증, adhd, 비건, 채식, 채식주의자,
    베지테리언, 페스코, 무슬림, 할랄, 글루텐 프리, 왼손잡이, 뚜벅이, 신용불량자, 저염식, 금주, 금연, 투석, 항암, 항암 치료, 모유 수유, 개인회생,
    휠체어, 보청기, 목발, 인슐린, 두드러기, 야간 근무, 교대 근무, 새벽 근무, 3교대, 2교대,
    allergic, allergy, allergies, intolerant, intolerance, vegan, vegetarian, pescatarian, diabetic, diabetes, asthma,
    asthmatic, celiac, coeliac, colorblind, colourblind, dyslexic, sober, gluten-free, muslim, halal, kosher, epilepsy,
    arthritis, depression, insomnia, migraines, high blood pressure, wheelchair, night shift, night shifts
  skill: 운전, 면허, 운전면허, 계단, 전화 통화, 한국어, 한글, 컴퓨터, 스마트폰, stairs, phone calls, korean
  meal: 밥, 아침, 점심, 저녁, 아무것, 끼니, 약
  schedule: 평일, 주말, 월요일, 화요일, 수요일, 목요일, 금요일, 토요일, 일요일, 오전, 오후, 낮, 저녁, 밤, weekends, weekdays
  available: 시간, 가능, 불가, free, available
  manner: 반말, 존댓말, 존대
  favourite: 제일 좋아하는, 제일 싫어하는, favorite, favourite
