# Facts are from 정부24 (행정안전부) as saved in September 2025, a year before the other files. A key is the record's 서비스ID.
shared:
  period_text: 상시 신청
  agency: 보건복지부
policies:
  "135200000120":
    name: 아동수당
    category: 임신·출산·가족
    data_date: 2025-07-22
    summary: 어린 아이가 있으면 소득과 관계없이 매달 현금을 줘요.
    benefit: 2025년 기준으로 아이 한 명에 월 10만 원을 매달 25일에 받아요. 보육료나 양육수당과 함께 받을 수 있어요.
    audience: 만 8세 미만 아동을 키우는 가정(2025년 기준)
    how_to_apply: 온라인이나 주민센터에서 신청해요. 신청한 달부터 나와요.
    contact: 보건복지상담센터 129
    keywords: 양육비, 육아, 아이, 자녀

  # This record is the pension's certificate. It gives the conditions, but not the amount.
  "135200005030":
    name: 기초연금
    category: 생활비·금융
    data_date: 2025-05-07
    summary: 소득과 재산이 적은 어르신이 받는 연금이에요.
    benefit: 받는 금액은 이 자료에 없어요. 129나 1355에 물어보세요.
    audience: 만 65세 이상 노인
    criteria: 소득인정액이 선정기준액 이하여야 해요. 2025년에는 혼자 살면 월 228만 원, 부부는 월 364만 8천 원이에요.
    exclusions: 공무원연금, 사학연금, 군인연금, 별정우체국연금을 받는 사람과 그 배우자
    how_to_apply: 신청 방법은 보건복지상담센터나 국민연금공단에 물어보세요. 링크는 수급자 확인서 안내로 이어져요.
    contact: 보건복지상담센터 129, 국민연금공단 1355
    keywords: 노령연금, 어르신, 노후, 생활비
    min_age: 65
