# How records say that a programme can't be had together with another. Spaces in the record don't matter.
# A sentence counts when a word of `together` is soon followed by one of `refused`, with none of `allowed` between them.
together: [중복, 이중지원, 이중수급, 이중수혜, 이중적용, 병급, 병행지원, 병행수급, 병행참여, 동시수급, 동시수혜, 동시지원, 동시참여, 동시가입, 동시에받, 함께받, 같이받]
refused: [불가, 불과, 제외, 금지, 제한, 배제, 안됨, 안돼, 안된, 안함, 않, 수없, 못, 환수, 중지, X, ×]
allowed: [가능, 허용, 보상, 보장]
# A sentence with one of these is about something else: two discounts of one scheme, two entries by one person, soldiers' pay.
beside_the_point: [중복장애, 중복등록, 동일인, 다수팀, 감면사유, 감면항목, 중복할인, 중복접수, 중복감면, 중복되지않, 회차, 장병급여]
# These parts of a name don't tell one programme from another.
formalities: [지원사업, 지원금, 지원, 사업, 제도, 운영, 지급, 한시, 특별]
