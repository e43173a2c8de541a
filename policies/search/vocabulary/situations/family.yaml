# The format is described in housing.yaml.

Getting married: >
  곧 식을 올린다, 결혼하려니 돈이 많이 든다, 상견례를 하고 날을 잡았다, 부부가 되면 주는 돈, we are getting married
Planning a pregnancy: >
  아이를 갖기 전에 몸을 확인하고 싶다, 슬슬 2세를 계획한다, 임신할 수 있는 몸인지 궁금하다
Infertility: >
  아기가 안 찾아온다, 결혼한 지 몇 년인데 아이가 없다, 몇 년째 아기를 기다린다, 배아 이식에 실패했다, 자연 임신이 어렵단다,
  노력해도 소식이 없다, 애가 안 생긴다, we cannot get pregnant, trying for a baby for years
Pregnancy costs: >
  테스트기에 두 줄이 떴다, 아기가 생겼다, 임신했는데 뭐부터 챙겨야 하나, 산부인과 갈 때마다 돈이 든다, I just found out I am pregnant
Travel in pregnancy: >
  배가 불러 지하철 타기 힘들다, 만삭이라 병원 다니기 힘들다, 산부인과가 너무 멀다
Birth grant: >
  아기가 태어났다, 곧 몸을 푼다, 식구가 하나 늘었다, 애 낳으면 나오는 돈, 지난주에 엄마가 됐다, money for a new child, gave birth
Help at home after birth: >
  낳고 나서 도와줄 사람이 없다, 친정이 멀어 몸조리를 못 한다, 갓난아기를 혼자 봐야 한다, 조리원 나오면 막막하다,
  someone to help at home with a newborn, 출산하는데 양가 도움을 못 받는다, 산후에 집으로 와 줄 사람
Maternity leave: >
  애 낳으면 수입이 끊긴다, 출산으로 일을 쉬어야 한다, 낳고 쉬는 동안 월급, paid time off to give birth
Parental leave: >
  아이 보려고 회사를 쉬고 싶다, 애 때문에 일찍 퇴근하고 싶다, 육아로 근무 시간을 줄이고 싶다, 휴직하면 월급은 어떻게 되나,
  time off work to raise my baby, 아이 때문에 회사에 네 시까지만 있고 싶다, 아이 돌까지는 직접 키우고 싶다,
  초등학교 들어가는 아이 때문에 쉬어야 한다
Leave for fathers: >
  곧 아빠가 되는데 회사를 쉬고 싶다, 아내가 낳을 때 곁에 있고 싶다, 남자도 애 보려고 쉴 수 있나, leave for new dads
Raising a child: >
  애 밑으로 돈이 많이 들어간다, 아이 키우기가 벅차다, 어린이집 안 보내고 집에서 키운다, kids are expensive
Childcare: >
  복직해야 하는데 아기 봐줄 사람이 없다, 애를 맡길 데가 없다, 퇴근할 때까지 아이가 혼자 있다, 하원 시간에 못 맞춘다, 부부가 둘 다 일한다, 애가 아픈데 출근해야 한다,
  방학에 애를 둘 곳이 없다, look after my toddler while I work, someone to watch my kids, 어린이집 끝나고 시간이 빈다,
  새벽에 출근하면 아이를 볼 사람이 없다
Child development: >
  세 살인데 말을 못 한다, 아직 엄마 소리도 못 한다, 또래보다 느리다, 아이가 눈을 안 맞춘다, 이름을 불러도 반응이 없다,
  아이가 가만히 있지 못한다, 말이 안 트였다, 발음이 어눌하다, my child is not talking yet
Ill newborns: >
  아기가 너무 일찍 나왔다, 아기가 작게 태어나 중환자실에 있다, 태어나자마자 수술을 받았다
Low mood after birth: >
  아기 낳고 자꾸 눈물이 난다, 낳고 나서 아기가 예쁘지 않다
Single parents: >
  이혼하고 애들을 데리고 산다, 애 아빠 없이 키운다, 아내와 사별하고 아이와 남았다, 혼자 벌어 아이를 키운다,
  남편과 갈라서고 딸과 둘이 산다, raising my child alone, divorced with kids
Unmarried parents: >
  임신했는데 남자가 떠났다, 아무에게도 임신을 말하지 못했다, 학생인데 아기가 생겼다, 결혼 안 하고 혼자 낳으려 한다
Unpaid child support: >
  전남편이 애들 돈을 안 보낸다, 이혼할 때 주기로 한 돈을 안 준다, my ex does not pay child support
Violence at home: >
  남편이 물건을 부수고 밀친다, 술만 먹으면 손을 댄다, 집에 들어가기가 무섭다, 맞고 살다 아이와 도망쳤다, 남편이 목을 졸랐다,
  남편이 죽이겠다고 위협한다, 아빠에게 맞아 멍이 들었다, my partner hurts me
Sexual violence and stalking: >
  헤어진 사람이 집 앞에서 기다린다, 몰래 찍은 영상이 돌아다닌다, 원치 않는 일을 강제로 당했다, 누가 몸을 만졌다, 전 애인이 계속 연락하고 찾아온다,
  헤어진 남자친구가 사진을 뿌리겠다고 한다, 내 얼굴을 합성한 영상이 있다, 만나 주지 않는다고 협박한다
Family counselling: >
  부부가 매일 싸운다, 아이와 대화가 안 된다, 배우자와 말을 안 한 지 오래다, 고부 갈등이 심하다
Teenagers at risk: >
  집을 나왔는데 미성년자다, 아이가 나쁜 친구와 어울리며 집에 안 들어온다, 중학생 아이가 반항하고 엇나간다
Bullying at school: >
  반 애들이 괴롭힌다, 아이가 학교에서 맞고 왔다, 단톡방에서 욕을 먹는다
Leaving care: >
  부모 없이 시설에서 컸다, 열여덟이 되어 시설을 나가야 한다, 위탁 가정에서 자라 홀로서기를 한다, grew up in care
Young carers: >
  어린 나이에 가족 병수발을 든다, 아버지 간병하느라 취업을 못 한다, 할머니를 돌보며 학교에 다닌다, 내가 집안의 가장이자 보호자다,
  caring for my sick parent
Death in the family: >
  장례 치를 돈이 없다, 가족을 떠나보냈다, 어제 임종하셨다, 빈소 차릴 형편이 안 된다, my father died
Inheritance: >
  돌아가신 분 재산을 모른다, 아버지가 남긴 빚이 있는지 알고 싶다
Learning Korean: >
  아내가 우리말을 못한다, 한국에 온 지 얼마 안 돼 말이 안 통한다, study the korean language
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
