# Facts that follow from other words. The notation is described in forms.yaml.

# With no school named, it is the one that they were known to attend.
graduated:
  - (?<![가-힣])(?<![원교학]\s)졸업(을|은|식)? ({did}|끝났)
  - graduated(?! from| high)

own_spouse:
  - (^|(?<=[.,!고요데제내희리울는난전주세살인명중나저국] ))(?<!예비 )(?<!^전 ){spouse}(?=이랑|랑|하고|[과와가이은는도])
  - my (wife|husband|spouse)
no_spouse:
  - (이혼|사별|죽었|죽고|돌아가|세상|떠[나났난]|먼저|헤어|갈라|{spouse}. (없|될|되|생기|있[었으]))
  - (divorced?|passed|died)
