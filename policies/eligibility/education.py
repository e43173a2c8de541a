"""Schemes for college students, and coded levels of schooling."""

import re
from collections.abc import Iterator

from accounts.person import Education, ProfileKey
from policies.eligibility.choices import choice
from policies.eligibility.conditions import Condition
from policies.eligibility.prose import Prose
from policies.eligibility.statements import requirement

AT_COLLEGE = re.compile(r"대학생|대학(?:교|\(원\))?(?:에| )? ?재학|대학\(원\)생")
OTHERS_TOO = re.compile(
    r"졸업|청년(?! ?대학)|고등|고교|중·?고|초·?중|청소년|일반|주민(?! ?등록)|시민"
    r"|자녀|학부모|창업자|학자금 ?대출|이하 또는"
)
ABOUT_TO_ENTER = re.compile(r"신입|입학|진학|예정")


def education_conditions(prose: Prose) -> Iterator[Condition]:
    codes, text = prose.record.stated.education, prose.about_who
    said = requirement(prose, AT_COLLEGE)
    audience = "\n".join(line.text for line in prose.lines) or text
    if (said or (codes and AT_COLLEGE.search(text))) and not OTHERS_TOO.search(audience):
        younger = [] if ABOUT_TO_ENTER.search(text) else [Education.HIGH_SCHOOL_STUDENT, Education.HIGH_SCHOOL_GRADUATE]
        fails = [Education.COLLEGE_GRADUATE, *younger]
        yield choice(ProfileKey.EDUCATION, codes or [Education.COLLEGE_STUDENT], fails, said)
    elif codes:
        yield choice(ProfileKey.EDUCATION, codes, [], said)
