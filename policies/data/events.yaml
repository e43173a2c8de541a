# What to claim after something has happened, in the order in which to act: what runs out soonest comes first.
# Each line is keyed by needs, from needs/data/needs/. "if" names a situation, from national/services.py.
Losing a job:
  [구직급여, 실업크레딧 if on jobseeker benefit, 건강보험 임의계속가입, 긴급복지 생계지원 if in crisis, 국민취업지원제도,
   국민내일배움카드]
Closing a business: [희망리턴패키지, 긴급복지 생계지원 if in crisis, 새출발기금, 국민취업지원제도]
Birth grant:
  [부모급여, 아동수당, 첫만남이용권, 산모·신생아 건강관리 지원, 해산급여 if on livelihood benefit, 전기요금 복지할인, 육아휴직급여]
Pregnancy, Pregnancy costs:
  [임신·출산 진료비 지원, 출산전후휴가 급여, 산모·신생아 건강관리 지원, 첫만남이용권, 부모급여, 아동수당]
Miscarriage:
  [유산·사산휴가 급여 if she may be employed, 고용보험 미적용자 출산급여 if she may work on own account,
   해산급여 if on livelihood benefit, 임신·출산 진료비 지원]
A stroke or a heart attack, Rare and serious illness, Cancer, Nursing a patient:
  [건강보험 산정특례, 긴급복지 의료지원, 노인장기요양보험 if old, 재난적 의료비 지원, 건강보험 본인부담상한제]
Dementia: [치매안심센터, 노인장기요양보험]
Care for the elderly: [노인장기요양보험, 노인맞춤돌봄서비스]
Leaving care: [자립수당, 자립정착금, 자립지원 전담기관]
