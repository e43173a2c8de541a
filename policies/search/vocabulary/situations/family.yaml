# The format is described in housing.yaml.

Getting married: >
  곧 식을 올린다, 결혼하려니 돈이 많이 든다, 상견례를 하고 날을 잡았다, 부부가 되면 주는 돈, we are getting married
Planning a pregnancy: >
  아이를 갖기 전에 몸을 확인하고 싶다, 슬슬 2세를 계획한다, 임신할 수 있는 몸인지 궁금하다
Infertility: >
  아기가 안 찾아온다, 결혼한 지 몇 년인데 아이가 없다, 몇 년째 아기를 기다린다, 배아 이식에 실패했다, 자연 임신이 어렵단다,
  노력해도 소식이 없다, 애가 안 생긴다, we cannot get pregnant, trying for a baby for years
Pregnancy costs: >
  테스트기에 두 줄이 떴다, 아기가 생겼다, 임신했는데 뭐부터 챙겨야 하나, 산부인과 갈 때마다 돈이 든다, I just found out I am pregnant,
  임신 오 주라고 한다, 병원에서 아기집을 보고 왔다, 첫 임신이라 아는 게 없다
Travel in pregnancy: >
  배가 불러 지하철 타기 힘들다, 만삭이라 병원 다니기 힘들다, 산부인과가 너무 멀다
Birth grant: >
  아기가 태어났다, 곧 몸을 푼다, 식구가 하나 늘었다, 애 낳으면 나오는 돈, 지난주에 엄마가 됐다, money for a baby, gave birth
Help at home after birth: >
  낳고 나서 도와줄 사람이 없다, 친정이 멀어 몸조리를 못 한다, 갓난아기를 혼자 봐야 한다, 조리원 나오면 막막하다,
  someone to help at home with a newborn, 출산하는데 양가 도움을 못 받는다, 산후에 집으로 와 줄 사람
Maternity leave: >
  애 낳으면 수입이 끊긴다, 출산으로 일을 쉬어야 한다, 낳고 쉬는 동안 월급, paid time off to give birth
Parental leave: >
  아이 보려고 회사를 쉬고 싶다, 애 때문에 일찍 퇴근하고 싶다, 육아로 근무 시간을 줄이고 싶다, 휴직하면 월급은 어떻게 되나,
  time off work to raise my baby, 아이 때문에 회사에 네 시까지만 있고 싶다, 아이 돌까지는 직접 키우고 싶다,
  초등학교 들어가는 아이 때문에 쉬어야 한다, 복직을 미루고 아이를 더 보고 싶다, 아이 등원 때문에 늦게 출근하고 싶다
Leave for fathers: >
  곧 아빠가 되는데 회사를 쉬고 싶다, 아내가 낳을 때 곁에 있고 싶다, 남자도 애 보려고 쉴 수 있나, leave for new dads
Raising a child: >
  애 밑으로 돈이 많이 들어간다, 아이 키우기가 벅차다, 어린이집 안 보내고 집에서 키운다, kids are expensive
Childcare: >
  복직해야 하는데 아기 봐줄 사람이 없다, 애를 맡길 데가 없다, 퇴근할 때까지 아이가 혼자 있다, 하원 시간에 못 맞춘다, 부부가 둘 다 일한다, 애가 아픈데 출근해야 한다,
  방학에 애를 둘 곳이 없다, look after my toddler while I work, someone to watch my kids, 어린이집 끝나고 시간이 빈다,
  새벽에 출근하면 아이를 볼 사람이 없다, 방학이라 초등학생 아이가 종일 혼자다, 갑자기 야근인데 아이를 데리러 못 간다
Child development: >
  세 살인데 말을 못 한다, 아직 엄마 소리도 못 한다, 또래보다 느리다, 아이가 눈을 안 맞춘다, 이름을 불러도 반응이 없다, 아이가 가만히 있지 못한다, 말이 안 트였다,
  발음이 어눌하다, my child is not talking yet, 다섯 살인데 말이 서툴다, 어린이집에서 우리 애만 말을 안 한다, 선생님이 검사를 받아 보란다,
  두 돌인데 걷지 못한다
Ill newborns: >
  아기가 너무 일찍 나왔다, 아기가 작게 태어나 중환자실에 있다, 태어나자마자 수술을 받았다, 아기가 칠 개월 만에 태어나 인큐베이터에 있다, 아기 심장에 구멍이 있단다,
  갓난아기가 일 킬로로 나왔다
Low mood after birth: >
  아기 낳고 자꾸 눈물이 난다, 낳고 나서 아기가 예쁘지 않다
Single parents: >
  이혼하고 애들을 데리고 산다, 애 아빠 없이 키운다, 아내와 사별하고 아이와 남았다, 혼자 벌어 아이를 키운다, 남편과 갈라서고 딸과 둘이 산다,
  raising my child alone, divorced with kids, 남편 없이 애 둘을 먹여 살린다, 아내가 집을 나가 혼자 딸을 키운다,
  이혼하고 아이와 살길이 막막하다
Unmarried parents: >
  임신했는데 남자가 떠났다, 아무에게도 임신을 말하지 못했다, 학생인데 아기가 생겼다, 결혼 안 하고 혼자 낳으려 한다
Unpaid child support: >
  전남편이 애들 돈을 안 보낸다, 이혼할 때 주기로 한 돈을 안 준다, my ex does not pay child support, 애 아빠가 재혼하더니 돈을 끊었다,
  판결을 받았는데도 양육비가 안 들어온다
Violence at home: >
  남편이 물건을 부수고 밀친다, 술만 먹으면 손을 댄다, 집에 들어가기가 무섭다, 맞고 살다 아이와 도망쳤다, 남편이 목을 졸랐다, 남편이 죽이겠다고 위협한다,
  아빠에게 맞아 멍이 들었다, my partner hurts me, 남편이 칼을 들고 위협했다, 아이 데리고 피할 곳이 필요하다, 오빠가 나를 때린다,
  부모에게 맞고 자랐고 지금도 맞는다
Sexual violence and stalking: >
  헤어진 사람이 집 앞에서 기다린다, 원치 않는 일을 강제로 당했다, 누가 몸을 만졌다, 전 애인이 계속 연락하고 찾아온다, 만나 주지 않는다고 협박한다,
  술에 취한 사이 몹쓸 짓을 당했다, 모르는 번호로 매일 연락이 오고 따라온다
Intimate images shared: >
  몰래 찍은 영상이 돌아다닌다, 헤어진 남자친구가 사진을 뿌리겠다고 한다, 내 얼굴을 합성한 영상이 있다
Family counselling: >
  부부가 매일 싸운다, 아이와 대화가 안 된다, 배우자와 말을 안 한 지 오래다, 고부 갈등이 심하다, 엄마 아빠가 맨날 싸운다, 사춘기 딸과 매일 부딪친다,
  남편과 눈만 마주치면 다툰다
Teenagers at risk: >
  집을 나왔는데 미성년자다, 아이가 나쁜 친구와 어울리며 집에 안 들어온다, 중학생 아이가 반항하고 엇나간다, 집에 있기 싫어 밤거리를 돌아다닌다,
  부모님이 싸워서 집에 가기 싫다, 아이가 학교 가기 싫다고 한다, 부모가 나를 돌보지 않는다
Bullying at school: >
  반 애들이 괴롭힌다, 아이가 학교에서 맞고 왔다, 단톡방에서 욕을 먹는다, 친구들이 나만 빼고 논다, 선배에게 돈을 뺏긴다, 학교 가기가 무섭다
Leaving care: >
  부모 없이 시설에서 컸다, 열여덟이 되어 시설을 나가야 한다, 위탁 가정에서 자라 홀로서기를 한다, grew up in care, 시설에서 나와 혼자 살아야 한다,
  기댈 부모가 없는 스무 살이다
Young carers: >
  어린 나이에 가족 병수발을 든다, 아버지 간병하느라 취업을 못 한다, 할머니를 돌보며 학교에 다닌다, 내가 집안의 가장이자 보호자다,
  caring for my sick parent, 동생들 밥과 아픈 아빠를 내가 챙긴다, 엄마 병원 따라다니느라 내 삶이 없다
Death in the family: >
  장례 치를 돈이 없다, 가족을 떠나보냈다, 어제 임종하셨다, 빈소 차릴 형편이 안 된다, my father died
Inheritance: >
  돌아가신 분 재산을 모른다, 아버지가 남긴 빚이 있는지 알고 싶다
Learning Korean: >
  아내가 우리말을 못한다, 한국에 온 지 얼마 안 돼 말이 안 통한다, study the korean language, 한글을 못 읽어 아이 알림장을 모른다,
  남편이 외국인인데 한국말을 못한다
Visiting a home country: >
  시집와서 친정에 한 번도 못 갔다, 고국의 부모님이 보고 싶다
Living alone: >
  혼자 사니 밥 먹을 사람도 없다, 혼자 살아서 아플 때 서럽다
Vet bills: >
  강아지가 아픈데 돈이 없다, 고양이 수술에 큰돈이 든다, my dog is sick
Nappies and formula: >
  아기 먹이고 채울 것 살 돈이 없다, 분유 한 통이 너무 비싸다
School meals: >
  방학이면 아이가 점심을 거른다, 학교 안 가는 날 애 밥이 걱정이다
Grandparents who care: >
  딸 대신 손주를 봐준다, 할머니가 아이를 맡아 키운다
Large families: >
  아이가 셋이라 돈이 많이 든다, 애가 많은 집에 주는 것
Risky pregnancy: >
  임신 중에 피가 비쳐 입원했다, 조산할 수 있다고 누워 있으란다, 양수가 일찍 터졌다
Miscarriage: >
  뱃속 아기를 잃었다, 아기 심장이 멈췄다고 한다
Divorce: >
  남편과 갈라서고 싶다, 배우자가 바람을 피웠다, 더는 같이 못 살겠다
Abuse and neglect: >
  옆집 아이가 매일 맞는 것 같다, 자식이 늙은 부모를 때리고 굶긴다
Interpreting: >
  병원에 가도 말이 안 통한다, 관공서 서류를 읽어 줄 사람이 필요하다
Freezing eggs or sperm: >
  나중에 낳으려고 미리 얼려 두고 싶다, 항암 전에 임신 능력을 지키고 싶다
Breastfeeding: >
  젖이 잘 안 나온다, 가슴이 뭉쳐 아기에게 못 물린다
Cremation and burial: >
  아버지를 화장해서 모셨다, 유골 모실 곳이 없다, 조상 산소를 정리하려 한다
Care after birth: >
  낳고 나서 뼈마디가 시리다, 조리원이 너무 비싸 못 간다, 출산하고 몸이 안 돌아온다
Twins: >
  아기가 둘이라고 한다, 한꺼번에 둘을 낳았다
Adoption: >
  아이를 데려다 키우고 싶다, 가슴으로 낳은 아이가 있다
Weddings: >
  식 올릴 돈이 없어 혼인신고만 했다, 예식장 값이 너무 비싸다
Becoming a citizen: >
  한국 사람이 되고 싶다, 결혼해서 온 지 오 년인데 아직 외국 여권이다
Multicultural families: >
  아내가 베트남에서 와서 적응을 못 한다, 엄마가 외국 사람이라 아이 공부를 못 봐준다
