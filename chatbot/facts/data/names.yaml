# A name that comes with no "my name is" counts only if it is a family name and two usual syllables.
family_names: 김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용
long_family_names: [남궁, 황보, 제갈, 선우, 독고, 사공, 서문]
syllables: 가강건결겸경광교구국권규균근금기길나남누늘다단담대덕도동두라란람래려련렬령로록룡루름리린림만명모문미민바배범별병보복봄봉비빈빛산상새샘서석선설섭성세소솔송수숙순슬승시식신아안애연열엽영예오옥온완용우욱운웅원유윤율은을의이익인일자재정제조종주준중지진찬창채철초춘충치태택하한해향헌혁현형혜호홍화환회효후훈휘희
# Words of that shape which are not names.
not_names:
  [반지하, 강아지, 고양이, 오지랖, 한가득, 지하철, 정신이, 한숨만, 주말은, 요즘은, 지금은, 오늘은, 오늘도, 한국인, 정상인, 고민중, 전문가, 안정기, 유치원, 연구원, 문제아, 노숙인, 노숙자, 신도시, 고시원, 이재민, 지원서, 한의원, 이상해,
   이상형, 이상한, 지원자, 지원금, 신용도, 조리원, 조선인, 한가해, 고용주, 소시민, 장기전, 정신승, 장애인, 공유형, 오지라, 구경중,
   이용중, 이동중, 운동중, 정리중, 진정해, 서운해, 심란해, 우울해, 허기진, 유도리, 신기해, 어리바, 어린이, 이기주, 고도비, 기대중,
   기대해, 도서관, 성인이, 여유가, 고민이, 인정해, 이해해, 미안해, 이용자, 소비자, 주인이, 연애중, 공시중, 한시름, 인내중, 모범생,
   남자다, 여자다, 남자이, 여자이, 성인남, 민원인, 주문서, 조은아, 진지해, 정규리, 문의중, 제조가, 유경자, 노동자, 기소중, 선배라, 현지인,
   원주민, 이주민, 이민자, 하수인, 임대인, 임대중, 채용중, 양도인, 고령자, 정상이, 안정형, 오리지, 장남이, 차남이, 심각해, 소중해, 위선자]
# English words that follow "I'm" with a capital, and are not names.
not_english_names:
  [korean, american, canadian, british, english, chinese, japanese, vietnamese, filipino, filipina, indian, french, german,
   russian, thai, australian, mexican, spanish, italian, irish, asian, african, european, christian, catholic, muslim, buddhist,
   jewish, vegan, vegetarian, ok, okay, fine, good, sorry, back, here, not, so, just, new, looking, tired, single, married,
   pregnant, done, ready, sure, very, really, a, an, the, in, 'on', at, from, still, going, trying, also, glad, happy, sad, bored,
   hungry, confused, lost, interested, unemployed, employed, retired, divorced, disabled, female, male, later, when, tomorrow, if,
   maybe, secret, wrong, what, too, hard, spelled, mongolian, nepali, indonesian, uzbek, brazilian, black, white, deaf, blind]
