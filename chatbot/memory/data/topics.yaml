# Everyday words that belong together. A question that uses one word of a line also finds, more weakly, messages that
# use another. The fewer messages a line matches, the more it counts, so keep lines narrow. A word may be on several
# lines. Korean verbs and adjectives are given as stems (먹, not 먹다). Run `reindex` after adding a long word.

# People
parents: 부모 부모님 엄마 아빠 어머니 아버지 어머님 아버님 모친 부친 본가 친정 시댁 parent mother father mum mom dad
siblings: 형제 자매 남매 동생 여동생 남동생 언니 오빠 누나 형 막내 sibling brother sister
relatives: 친척 가족 할머니 할아버지 조부모 이모 고모 삼촌 숙모 사촌 조카 손주 relative family grandmother grandfather grandma grandpa aunt uncle cousin niece nephew
partner: 배우자 남편 아내 와이프 신랑 애인 연인 남친 여친 사귀 연애 데이트 소개팅 헤어지 spouse husband wife partner boyfriend girlfriend dating
children: 자녀 아이 애기 아기 아들 딸 첫째 둘째 육아 어린이집 유치원 등원 하원 child children kid son daughter baby toddler
friends: 친구 절친 단짝 동창 동기 선배 후배 지인 룸메이트 룸메 friend buddy classmate roommate
colleagues: 동료 상사 팀장 과장 부장 대리 사수 사장 점장 매니저 담당자 colleague coworker boss manager supervisor
neighbours: 이웃 윗집 아랫집 옆집 소음 층간 시끄럽 neighbour neighbor noise noisy
pets: 반려 반려동물 애완 동물 강아지 고양이 냥이 햄스터 토끼 앵무새 거북이 금붕어 키우 입양 사료 간식 pet dog puppy cat kitten hamster rabbit turtle vet
names: 이름 성함 별명 닉네임 애칭 부르 아이디 name nickname called

# Health
clinics: 병원 의원 진료 진찰 의사 내과 외과 치과 안과 피부과 이비인후과 한의원 정형외과 보건소 입원 수술 치료 doctor physician hospital clinic dentist surgery appointment
illness: 병 질환 지병 진단 증상 건강 앓 고혈압 혈압 당뇨 천식 비염 위염 빈혈 갑상선 디스크 아토피 편두통 감기 독감 illness condition diagnosis symptom health asthma diabetes migraine
pain: 아프 통증 다치 부상 삐 골절 깁스 인대 허리 무릎 어깨 발목 손목 두통 물리치료 재활 pain hurt injury injured sprain knee ankle wrist shoulder
check-ups: 검사 검진 혈액 피 수치 결과 내시경 초음파 엑스레이 콜레스테롤 혈당 checkup blood screening
medicine: 약 복용 처방 알약 약국 진통제 항생제 연고 영양제 비타민 유산균 오메가 medicine medication pill prescription supplement vitamin
vaccines: 주사 접종 백신 예방 vaccine vaccination jab shot
teeth: 치아 이빨 치과 충치 사랑니 잇몸 교정 임플란트 스케일링 tooth teeth dentist dental
eyes: 눈 시력 안경 렌즈 안과 라식 도수 eyesight glasses lens
allergies: 알레르기 알러지 두드러기 가렵 체질 유당 불내증 allergy allergic intolerant rash
sleep: 잠 자 수면 불면 깨 졸리 기상 일어나 취침 새벽 알람 sleep insomnia wake bedtime nap
mood: 기분 스트레스 우울 불안 걱정 고민 긴장 화 짜증 속상 상담 공황 mood stress anxious anxiety depressed worry therapy
fears: 무섭 겁 공포 공포증 두렵 질색 afraid fear scared phobia
body: 몸무게 체중 살 다이어트 감량 킬로 키 체지방 weight diet height
habits given up: 끊 금연 금주 담배 흡연 quit smoking sober
grooming: 머리 미용실 헤어 커트 염색 파마 펌 네일 화장품 로션 선크림 향수 haircut salon hair cosmetics perfume

# Food
meals: 음식 식사 밥 메뉴 먹 끼니 점심 저녁 야식 도시락 반찬 food meal eat lunch dinner breakfast dish
cooking: 요리 레시피 조리 만들 끓이 굽 볶 재료 베이킹 오븐 찌개 cook recipe bake ingredient oven
eating out: 식당 맛집 외식 가게 단골 배달 회식 뷔페 restaurant takeaway takeout diner
diets: 채식 비건 고기 육류 돼지고기 소고기 할랄 밀가루 글루텐 맵 편식 식단 vegan vegetarian meat gluten spicy halal
seafood: 해산물 해물 생선 회 새우 게 조개 굴 갑각류 오징어 초밥 seafood fish shrimp prawn shellfish sushi
sweets: 간식 디저트 과자 빵 케이크 쿠키 초콜릿 아이스크림 견과류 땅콩 snack dessert cake cookie chocolate pastry nut peanut
fruit and vegetables: 과일 채소 야채 사과 귤 딸기 복숭아 포도 수박 오이 당근 버섯 fruit vegetable
drinks: 음료 마시 커피 카페 카페인 라떼 아메리카노 녹차 홍차 주스 우유 drink coffee tea caffeine latte juice milk
alcohol: 술 음주 주량 맥주 소주 와인 막걸리 위스키 안주 alcohol beer wine whisky cocktail

# Home
moving: 이사 입주 전입 퇴거 옮기 용달 이삿짐 move relocate
housing: 집 방 원룸 투룸 오피스텔 아파트 빌라 고시원 기숙사 자취 거주 동네 주소 home house flat apartment neighbourhood address
rent: 월세 집세 방세 전세 보증금 임대 임대료 집주인 임대인 부동산 계약 재계약 관리비 rent lease deposit landlord mortgage
bills: 공과금 요금 고지서 관리비 전기 가스 수도 난방 난방비 통신비 납부 bill utility electricity gas heating
repairs: 고장 수리 고치 망가지 부서지 깨지 교체 기사 누수 새 막히 곰팡이 보일러 broken repair fix replace leak
appliances: 가전 가전제품 냉장고 세탁기 건조기 에어컨 청소기 전자레인지 밥솥 선풍기 가습기 제습기 티비 appliance fridge washer dryer vacuum microwave blender toaster
furniture: 가구 침대 매트리스 책상 의자 소파 책장 옷장 식탁 커튼 조명 인테리어 거실 furniture bed mattress desk chair sofa couch table bookshelf lamp
chores: 집안일 청소 빨래 세탁 설거지 쓰레기 재활용 분리수거 버리 chore cleaning laundry rubbish trash recycling
plants: 식물 화분 꽃 꽃다발 텃밭 다육 선인장 허브 장미 심 plant flower garden herb succulent
keeping: 보관 두 넣 놓 숨기 서랍 창고 선반 금고 열쇠 keep store drawer shelf key
losing: 잃어버리 분실 잃 없어지 사라지 도난 lose lost missing stolen

# Money
pay: 월급 급여 봉급 연봉 시급 일당 수입 소득 벌 보너스 상여금 입금 salary wage income earn paycheck bonus
saving: 저축 적금 예금 통장 계좌 모으 목돈 비상금 청약 만기 은행 savings account bank
interest: 이자 금리 이율 interest rate
debt: 빚 대출 빌리 꾸 갚 상환 할부 연체 학자금 debt loan borrow lend owe repay
investing: 투자 주식 펀드 코인 재테크 배당 수익 손실 invest stock share fund crypto
prices: 가격 비용 값 금액 돈 내 결제 지출 쓰 예산 생활비 용돈 price cost spend spent pay paid budget expense
buying: 사 구매 구입 주문 시키 지르 장만 쇼핑 택배 배송 buy bought purchase order shopping
selling: 팔 판매 중고 당근 처분 넘기 거래 sell sold secondhand
refunds: 환불 반품 교환 취소 해지 환급 돌려받 refund return cancel
subscriptions: 구독 정기 멤버십 회원권 요금제 자동이체 넷플릭스 유튜브 subscription membership
insurance: 보험 보험료 실비 실손 보장 청구 연금 insurance premium claim pension
tax: 세금 연말정산 소득세 공제 홈택스 세무서 tax deduction
giving: 기부 후원 봉사 나눔 기증 헌혈 donate donation charity volunteer fundraiser

# Work and study
work: 직장 회사 직업 일 일하 근무 업무 부서 출근 퇴근 야근 사무실 job work company career office employer occupation profession
side jobs: 알바 아르바이트 부업 투잡 과외 외주 파트타임 freelance gig shift
job hunting: 취업 구직 채용 면접 입사 이직 인턴 합격 불합격 이력서 자소서 공고 interview application hire resume internship
leaving work: 퇴사 퇴직 그만두 관두 사직 해고 잘리 실직 휴직 은퇴 resign quit fired retire
days off: 휴가 연차 반차 휴무 휴일 쉬 방학 연휴 holiday vacation leave
school: 학교 대학 대학교 대학원 전공 학과 졸업 입학 휴학 복학 학기 학점 교수 논문 school college university major degree graduate thesis
classes: 공부 배우 수업 강의 강좌 학원 인강 레슨 수강 스터디 선생 강사 study learn class course lesson workshop teacher
exams: 시험 자격증 자격 면허 필기 실기 점수 성적 합격 붙 떨어지 따 토익 exam test certificate certification licence license score
languages: 외국어 언어 영어 일본어 중국어 스페인어 프랑스어 독일어 회화 토익 토플 language english japanese chinese spanish french german
goals: 목표 꿈 계획 장래 희망 다짐 결심 소원 goal dream plan ambition resolution

# Paperwork
documents: 서류 증명서 등본 초본 사본 신청서 확인서 발급 떼 document certificate form paperwork
submitting: 제출 내 접수 신청 보내 업로드 등록 submit send sent apply upload register
deadlines: 마감 기한 만료 만기 끝나 종료 유효 갱신 연장 deadline due expire renew
appointments: 예약 약속 일정 스케줄 잡 미루 연기 변경 appointment booking reservation schedule postpone
offices: 기관 주민센터 동사무소 행정복지센터 구청 시청 고용센터 공단 창구 민원 agency council
contact: 연락 연락처 전화 통화 문자 메일 이메일 카톡 문의 묻 물어보 contact phone call email text
codes: 번호 비밀번호 비번 암호 코드 number password code pin
identity papers: 신분증 여권 비자 면허증 주민등록증 passport visa
fines: 벌금 과태료 범칙금 딱지 위반 단속 fine penalty ticket

# Getting about
transport: 교통 교통편 통근 통학 출퇴근 타 버스 지하철 전철 기차 택시 호선 환승 정류장 역 commute bus subway train taxi transport
vehicles: 차 자동차 차량 운전 주차 주유 정비 타이어 자전거 오토바이 킥보드 스쿠터 car vehicle drive parking bike bicycle scooter
travel: 여행 놀러 휴가 관광 다녀오 해외 출국 귀국 비행기 항공권 공항 출장 travel trip visit abroad flight airline vacation
lodging: 숙소 숙박 묵 호텔 펜션 민박 게스트하우스 리조트 에어비앤비 hotel hostel airbnb accommodation stay
origins: 고향 출신 태어나 자라 본가 어리 hometown born grew childhood
military service: 군대 군 입대 전역 제대 복무 예비군 훈련 army military

# Free time
hobbies: 취미 여가 동호회 동아리 모임 즐기 뜨개질 그림 도예 공방 낚시 퍼즐 수집 hobby pastime activity club knitting painting pottery fishing collect
exercise: 운동 헬스 헬스장 요가 필라테스 수영 달리기 러닝 조깅 마라톤 클라이밍 복싱 걷 exercise workout gym fitness yoga swim run marathon
sport: 스포츠 경기 응원 구단 축구 야구 농구 배구 테니스 배드민턴 탁구 골프 볼링 sport team football soccer baseball basketball tennis golf
outdoors: 야외 등산 산 캠핑 산책 공원 바다 소풍 나들이 outdoor hike camping mountain park beach picnic
instruments: 악기 연주 피아노 기타 바이올린 드럼 첼로 플루트 우쿨렐레 밴드 instrument piano guitar violin drum cello flute ukulele
music: 음악 노래 가수 아이돌 앨범 콘서트 공연 노래방 팬 music song singer band album concert artist
screen and stage: 영화 드라마 예능 애니 시리즈 극장 뮤지컬 연극 전시 미술관 박물관 movie film show series theatre musical exhibition museum
reading: 책 독서 읽 소설 에세이 만화 웹툰 작가 도서관 서점 book read novel author library
games: 게임 보드게임 닌텐도 스위치 플스 피시방 game gaming console nintendo playstation xbox
photos: 사진 카메라 촬영 찍 필름 photo photography camera lens
devices: 기기 폰 휴대폰 핸드폰 스마트폰 아이폰 갤럭시 노트북 컴퓨터 태블릿 아이패드 이어폰 device gadget phone laptop computer tablet headphones
clothes: 옷 의류 입 코트 패딩 재킷 셔츠 바지 치마 원피스 정장 니트 목도리 사이즈 clothes clothing wear coat jacket shirt dress jeans sweater
shoes and bags: 신발 운동화 구두 부츠 신 가방 지갑 시계 반지 목걸이 shoes sneakers boots bag wallet watch ring necklace jewelry
colours: 색 색깔 색상 컬러 빨강 파랑 초록 노랑 보라 검정 흰색 분홍 colour color red blue green yellow purple black white pink
likes: 좋아하 최애 취향 선호 favourite favorite prefer love enjoy
dislikes: 싫어하 싫 질색 별로 꺼리 피하 hate dislike avoid

# Occasions
birthdays: 생일 생신 환갑 칠순 돌잔치 기념일 주년 파티 birthday anniversary party celebrate
presents: 선물 기프티콘 상품권 축하 gift present
weddings: 결혼 결혼식 예식 청첩장 축의금 상견례 약혼 신혼 wedding marry engagement
mourning: 장례 장례식 조문 부의금 돌아가시 제사 기일 성묘 산소 funeral memorial died
festivals: 명절 설날 추석 차례 크리스마스 연말 새해 festival christmas thanksgiving
faith: 종교 교회 성당 절 예배 미사 기도 신앙 religion church temple mosque faith
quarrels: 싸우 다투 갈등 화해 사과 서운 fight argue argument quarrel
