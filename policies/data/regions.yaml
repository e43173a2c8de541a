# Korea's provinces, districts and wards.
# A district is written "name romanisation code...", and a ward as "city/ward". The codes are the first five digits of
# the legal district code (법정동코드), which is how 온통청년 names places. Earlier and later codes follow the first.

provinces:
  서울특별시:
    also: [서울, 서울시, Seoul]
    codes: "11000"
    districts: [
      종로구 Jongno 11110, 중구 Jung 11140, 용산구 Yongsan 11170, 성동구 Seongdong 11200,
      광진구 Gwangjin 11215, 동대문구 Dongdaemun 11230, 중랑구 Jungnang 11260, 성북구 Seongbuk 11290,
      강북구 Gangbuk 11305, 도봉구 Dobong 11320, 노원구 Nowon 11350, 은평구 Eunpyeong 11380,
      서대문구 Seodaemun 11410, 마포구 Mapo 11440, 양천구 Yangcheon 11470, 강서구 Gangseo 11500,
      구로구 Guro 11530, 금천구 Geumcheon 11545, 영등포구 Yeongdeungpo 11560, 동작구 Dongjak 11590,
      관악구 Gwanak 11620, 서초구 Seocho 11650, 강남구 Gangnam 11680, 송파구 Songpa 11710,
      강동구 Gangdong 11740
    ]
  부산광역시:
    also: [부산, 부산시, Busan, Pusan]
    codes: "26000"
    districts: [
      중구 Jung 26110, 서구 Seo 26140, 동구 Dong 26170, 영도구 Yeongdo 26200,
      부산진구 Busanjin 26230, 동래구 Dongnae 26260, 남구 Nam 26290, 북구 Buk 26320,
      해운대구 Haeundae 26350, 사하구 Saha 26380, 금정구 Geumjeong 26410, 강서구 Gangseo 26440,
      연제구 Yeonje 26470, 수영구 Suyeong 26500, 사상구 Sasang 26530, 기장군 Gijang 26710
    ]
  대구광역시:
    also: [대구, 대구시, Daegu]
    codes: "27000"
    districts: [
      중구 Jung 27110, 동구 Dong 27140, 서구 Seo 27170, 남구 Nam 27200, 북구 Buk 27230,
      수성구 Suseong 27260, 달서구 Dalseo 27290, 달성군 Dalseong 27710, 군위군 Gunwi 27720 47720
    ]
  인천광역시:
    also: [인천, 인천시, Incheon]
    codes: "28000"
    districts: [
      중구 Jung 28110, 동구 Dong 28140, 미추홀구 Michuhol 28177, 연수구 Yeonsu 28185,
      남동구 Namdong 28200, 부평구 Bupyeong 28237, 계양구 Gyeyang 28245, 서구 Seo 28260,
      강화군 Ganghwa 28710, 옹진군 Ongjin 28720, 제물포구 Jemulpo 28125, 영종구 Yeongjong 28155,
      서해구 Seohae 28275, 검단구 Geomdan 28290
    ]
  광주광역시:
    also: [광주, 광주시, Gwangju]
    codes: "29000"
    districts: [
      동구 Dong 29110 12210, 서구 Seo 29140 12240, 남구 Nam 29155 12270, 북구 Buk 29170 12300,
      광산구 Gwangsan 29200 12330
    ]
  대전광역시:
    also: [대전, 대전시, Daejeon]
    codes: "30000"
    districts: [
      동구 Dong 30110, 중구 Jung 30140, 서구 Seo 30170, 유성구 Yuseong 30200, 대덕구 Daedeok 30230
    ]
  울산광역시:
    also: [울산, 울산시, Ulsan]
    codes: "31000"
    districts: [
      중구 Jung 31110, 남구 Nam 31140, 동구 Dong 31170, 북구 Buk 31200, 울주군 Ulju 31710
    ]
  세종특별자치시:
    also: [세종, 세종시, Sejong]
    codes: "36110 36000"
  경기도:
    also: [경기, Gyeonggi]
    codes: "41000"
    districts: [
      수원시 Suwon 41110, 수원시/장안구 Jangan 41111, 수원시/권선구 Gwonseon 41113,
      수원시/팔달구 Paldal 41115, 수원시/영통구 Yeongtong 41117, 성남시 Seongnam 41130,
      성남시/수정구 Sujeong 41131, 성남시/중원구 Jungwon 41133, 성남시/분당구 Bundang 41135,
      의정부시 Uijeongbu 41150, 안양시 Anyang 41170, 안양시/만안구 Manan 41171, 안양시/동안구 Dongan 41173,
      부천시 Bucheon 41190, 부천시/원미구 Wonmi 41192, 부천시/소사구 Sosa 41194, 부천시/오정구 Ojeong 41196,
      광명시 Gwangmyeong 41210, 평택시 Pyeongtaek 41220, 동두천시 Dongducheon 41250,
      안산시 Ansan 41270, 안산시/상록구 Sangnok 41271, 안산시/단원구 Danwon 41273, 고양시 Goyang 41280,
      고양시/덕양구 Deokyang 41281, 고양시/일산동구 Ilsandong 41285, 고양시/일산서구 Ilsanseo 41287,
      과천시 Gwacheon 41290, 구리시 Guri 41310, 남양주시 Namyangju 41360, 오산시 Osan 41370,
      시흥시 Siheung 41390, 군포시 Gunpo 41410, 의왕시 Uiwang 41430, 하남시 Hanam 41450,
      용인시 Yongin 41460, 용인시/처인구 Cheoin 41461, 용인시/기흥구 Giheung 41463, 용인시/수지구 Suji 41465,
      파주시 Paju 41480, 이천시 Icheon 41500, 안성시 Anseong 41550, 김포시 Gimpo 41570,
      화성시 Hwaseong 41590, 광주시 Gwangju 41610, 양주시 Yangju 41630, 포천시 Pocheon 41650,
      여주시 Yeoju 41670, 연천군 Yeoncheon 41800, 가평군 Gapyeong 41820, 양평군 Yangpyeong 41830,
      화성시/만세구 Manse 41591, 화성시/효행구 Hyohaeng 41593, 화성시/병점구 Byeongjeom 41595,
      화성시/동탄구 Dongtan 41597
    ]
  충청북도:
    also: [충북, 충북도, Chungbuk, Chungcheongbuk, North Chungcheong]
    codes: "43000"
    districts: [
      청주시 Cheongju 43110, 청주시/상당구 Sangdang 43111, 청주시/서원구 Seowon 43112,
      청주시/흥덕구 Heungdeok 43113, 청주시/청원구 Cheongwon 43114, 충주시 Chungju 43130,
      제천시 Jecheon 43150, 보은군 Boeun 43720, 옥천군 Okcheon 43730, 영동군 Yeongdong 43740,
      증평군 Jeungpyeong 43745, 진천군 Jincheon 43750, 괴산군 Goesan 43760, 음성군 Eumseong 43770,
      단양군 Danyang 43800
    ]
  충청남도:
    also: [충남, 충남도, Chungnam, Chungcheongnam, South Chungcheong]
    codes: "44000"
    districts: [
      천안시 Cheonan 44130, 천안시/동남구 Dongnam 44131, 천안시/서북구 Seobuk 44133, 공주시 Gongju 44150,
      보령시 Boryeong 44180, 아산시 Asan 44200, 서산시 Seosan 44210, 논산시 Nonsan 44230,
      계룡시 Gyeryong 44250, 당진시 Dangjin 44270, 금산군 Geumsan 44710, 부여군 Buyeo 44760,
      서천군 Seocheon 44770, 청양군 Cheongyang 44790, 홍성군 Hongseong 44800, 예산군 Yesan 44810,
      태안군 Taean 44825
    ]
  전라남도:
    also: [전남, 전남도, Jeonnam, Jeollanam, South Jeolla]
    codes: "46000"
    districts: [
      목포시 Mokpo 46110 12110, 여수시 Yeosu 46130 12130, 순천시 Suncheon 46150 12150,
      나주시 Naju 46170 12170, 광양시 Gwangyang 46230 12190, 담양군 Damyang 46710 12710,
      곡성군 Gokseong 46720 12720, 구례군 Gurye 46730 12730, 고흥군 Goheung 46770 12740,
      보성군 Boseong 46780 12750, 화순군 Hwasun 46790 12760, 장흥군 Jangheung 46800 12770,
      강진군 Gangjin 46810 12780, 해남군 Haenam 46820 12790, 영암군 Yeongam 46830 12800,
      무안군 Muan 46840 12810, 함평군 Hampyeong 46860 12820, 영광군 Yeonggwang 46870 12830,
      장성군 Jangseong 46880 12840, 완도군 Wando 46890 12850, 진도군 Jindo 46900 12860,
      신안군 Sinan 46910 12870
    ]
  경상북도:
    also: [경북, 경북도, Gyeongbuk, Gyeongsangbuk, North Gyeongsang]
    codes: "47000"
    districts: [
      포항시 Pohang 47110, 포항시/남구 Nam 47111, 포항시/북구 Buk 47113, 경주시 Gyeongju 47130,
      김천시 Gimcheon 47150, 안동시 Andong 47170, 구미시 Gumi 47190, 영주시 Yeongju 47210,
      영천시 Yeongcheon 47230, 상주시 Sangju 47250, 문경시 Mungyeong 47280, 경산시 Gyeongsan 47290,
      의성군 Uiseong 47730, 청송군 Cheongsong 47750, 영양군 Yeongyang 47760, 영덕군 Yeongdeok 47770,
      청도군 Cheongdo 47820, 고령군 Goryeong 47830, 성주군 Seongju 47840, 칠곡군 Chilgok 47850,
      예천군 Yecheon 47900, 봉화군 Bonghwa 47920, 울진군 Uljin 47930, 울릉군 Ulleung 47940
    ]
  경상남도:
    also: [경남, 경남도, Gyeongnam, Gyeongsangnam, South Gyeongsang]
    codes: "48000"
    districts: [
      창원시 Changwon 48120, 창원시/의창구 Uichang 48121, 창원시/성산구 Seongsan 48123,
      창원시/마산합포구 Masanhappo 48125, 창원시/마산회원구 Masanhoewon 48127, 창원시/진해구 Jinhae 48129,
      진주시 Jinju 48170, 통영시 Tongyeong 48220, 사천시 Sacheon 48240, 김해시 Gimhae 48250,
      밀양시 Milyang 48270, 거제시 Geoje 48310, 양산시 Yangsan 48330, 의령군 Uiryeong 48720,
      함안군 Haman 48730, 창녕군 Changnyeong 48740, 고성군 Goseong 48820, 남해군 Namhae 48840,
      하동군 Hadong 48850, 산청군 Sancheong 48860, 함양군 Hamyang 48870, 거창군 Geochang 48880,
      합천군 Hapcheon 48890
    ]
  제주특별자치도:
    also: [제주, 제주도, Jeju]
    codes: "50000"
    districts: [
      제주시 Jeju 50110, 서귀포시 Seogwipo 50130
    ]
  강원특별자치도:
    also: [강원, 강원도, Gangwon]
    codes: "51000 42000"
    districts: [
      춘천시 Chuncheon 51110 42110, 원주시 Wonju 51130 42130, 강릉시 Gangneung 51150 42150,
      동해시 Donghae 51170 42170, 태백시 Taebaek 51190 42190, 속초시 Sokcho 51210 42210,
      삼척시 Samcheok 51230 42230, 홍천군 Hongcheon 51720 42720, 횡성군 Hoengseong 51730 42730,
      영월군 Yeongwol 51750 42750, 평창군 Pyeongchang 51760 42760, 정선군 Jeongseon 51770 42770,
      철원군 Cheorwon 51780 42780, 화천군 Hwacheon 51790 42790, 양구군 Yanggu 51800 42800,
      인제군 Inje 51810 42810, 고성군 Goseong 51820 42820, 양양군 Yangyang 51830 42830
    ]
  전북특별자치도:
    also: [전북, 전북도, 전라북도, Jeonbuk, Jeollabuk, North Jeolla]
    codes: "52000 45000"
    districts: [
      전주시 Jeonju 52110 45110, 전주시/완산구 Wansan 52111 45111, 전주시/덕진구 Deokjin 52113 45113,
      군산시 Gunsan 52130 45130, 익산시 Iksan 52140 45140, 정읍시 Jeongeup 52180 45180,
      남원시 Namwon 52190 45190, 김제시 Gimje 52210 45210, 완주군 Wanju 52710 45710,
      진안군 Jinan 52720 45720, 무주군 Muju 52730 45730, 장수군 Jangsu 52740 45740,
      임실군 Imsil 52750 45750, 순창군 Sunchang 52770 45770, 고창군 Gochang 52790 45790,
      부안군 Buan 52800 45800
    ]

# Provinces that became one on 2026-07-01. Their old names still mean their old areas.
merged:
  전남광주통합특별시:
    also: [전남광주, 광주전남, 전남광주특별시, 전남광주시, 광주특별시, Jeonnam-Gwangju]
    codes: "12000"
    of: [광주광역시, 전라남도]

# Districts whose borders were redrawn on 2026-07-01, old and new, by the pieces of land that each covers.
redrawn:
  인천광역시 중구: [개항장, 영종도]
  인천광역시 동구: [송림]
  인천광역시 서구: [청라, 검단]
  인천광역시 제물포구: [개항장, 송림]
  인천광역시 영종구: [영종도]
  인천광역시 서해구: [청라]
  인천광역시 검단구: [검단]

# Earlier full names of one and the same place.
renamed:
  경상북도 군위군: 대구광역시 군위군
  인천광역시 남구: 인천광역시 미추홀구
