"""Finds the claims in a passage, and decides which of them are meant and of whom."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from accounts.person import ProfileKey
from chatbot.facts.rules import age, english, family, korean, money, name, region, status
from chatbot.facts.rules.claims import Claim, Form, Passage, Stance
from chatbot.facts.rules.subjects import Subject, Who, describes_a_child, subject_of, subjects_in

FINDERS = (status.find, age.find, region.find, money.find, family.find, name.find)
KEYS_IN_A_LIST = 3  # with this many kinds of fact, a message is a self-description and needs no verbs
MOST_CLAIMS = 60  # more is a table or an article
NOTHING_BETWEEN = re.compile(
    r"(?:[\s,/|·.]|이?[고구]요?|인데|이며|입니다|이에요|예요|에서|에|{}|\b(?:in|a|and|from)\b){{0,6}}".format(
        korean.PADDING.pattern
    )
)


@dataclass(frozen=True)
class Finding:
    claim: Claim
    stance: Stance
    subject: Subject | None

    @property
    def is_own(self) -> bool:
        return self.stance is not Stance.OTHERS and (not self.subject or self.subject.who is Who.SELF)


@dataclass(frozen=True)
class Judgement:
    text: str
    findings: tuple[Finding, ...]
    subjects: tuple[Subject, ...]


def is_pretending(passage: Passage) -> bool:
    return bool(korean.GRAMMAR["pretending"].search(passage.text) or english.PRETENDING.search(passage.text))


def claims_in(passage: Passage) -> list[Claim]:
    claims = [claim for find in FINDERS for claim in find(passage)]
    if len(claims) > MOST_CLAIMS:
        return []
    return sorted(
        (claim for claim in claims if not _is_swallowed(claim, claims)), key=lambda claim: (claim.start, claim.end)
    )


def _is_swallowed(claim: Claim, claims: list[Claim]) -> bool:
    """The 전세 of "전세 살아" and the 45 of "월세 45" are not claims of their own."""
    for other in claims:
        overlapping = other.start < claim.end and claim.start < other.end
        if claim.key == ProfileKey.NAME != other.key and overlapping and other.form is not Form.FRAGMENT:
            return True
        if other.start <= claim.start < claim.end <= other.end and other is not claim:
            longer = other.end - other.start > claim.end - claim.start
            rival = other.statement.slot == claim.statement.slot
            weak = claim.form is Form.FRAGMENT and other.form is not Form.FRAGMENT
            if (rival and (longer or weak)) or (weak and claim.key == ProfileKey.AGE):
                return True
    return False


def judge(passage: Passage) -> Judgement:
    claims = claims_in(passage)
    subjects = subjects_in(passage.text, claims)
    findings: list[Finding] = []
    for claim in reversed(claims):
        following = next(((f.claim, f.stance) for f in findings if claim.end <= f.claim.start < f.claim.end), None)
        preceded = any(other.start < other.end == claim.start - 1 for other in claims)
        subject = subject_of(claim, subjects)
        if describes_a_child(claim, passage.text, subject):
            stance = Stance.OTHERS
        elif claim.in_korean:
            stance = korean.stance_of(claim, passage.text, following, subjects, preceded=preceded)
        else:
            stance = english.stance_of(claim, passage.text, claims)
        findings.insert(0, Finding(claim, stance, subject))
    return Judgement(passage.text, tuple(findings), tuple(subjects))


def meant(passage: Passage, findings: list[Finding]) -> Iterator[Claim]:
    """Of one person's findings, those to believe. A denial comes back as a claim that does not hold."""
    open_to_belief = [f for f in findings if f.stance in (Stance.ASSERTED, Stance.LISTED, Stance.LOOSE)]
    is_a_list = _is_a_list(open_to_belief)
    for finding in findings:
        claim = finding.claim
        if finding.stance is Stance.DENIED and claim.statement.holds:
            yield replace(claim, statement=replace(claim.statement, holds=False))
        elif finding in open_to_belief and (
            (is_a_list and _fits_a_list(claim)) or _stands(passage, finding, open_to_belief)
        ):
            yield claim


def _is_a_list(findings: list[Finding]) -> bool:
    firm = any(
        f.stance is not Stance.LOOSE or f.claim.key == ProfileKey.AGE
        for f in findings
        if f.claim.form is not Form.FRAGMENT or f.claim.key == ProfileKey.AGE
    )
    starts = {f.claim.key: f.claim.end for f in findings}
    return firm and len(set(starts.values())) >= KEYS_IN_A_LIST


def _fits_a_list(claim: Claim) -> bool:
    """Too many words look like a name for one to count anywhere but at the head."""
    return claim.key != ProfileKey.NAME or claim.start == 0 or claim.form is not Form.FRAGMENT


def _stands(passage: Passage, finding: Finding, others: list[Finding]) -> bool:
    claim = finding.claim
    introduced = _follows_the_speaker(passage, finding)
    asked = claim.key in passage.topics
    company = [other for other in others if _are_neighbours(passage, claim, other.claim)]
    if finding.stance is Stance.LOOSE:
        sure = claim.form is not Form.FRAGMENT and claim.in_korean
        return sure and (introduced or any(other.stance is Stance.ASSERTED for other in company))
    if (
        finding.stance is Stance.LISTED
        and claim.in_korean
        and not (company or korean.opens_a_phrase(claim, passage.text))
    ):
        return False
    if claim.form is not Form.FRAGMENT or asked or introduced:
        return True
    return claim.key != ProfileKey.NAME and any(
        other.stance is not Stance.LOOSE
        and {other.claim.form, other.claim.key, claim.key} & {Form.NOUN, Form.VERB, ProfileKey.AGE}
        for other in company
    )


def _follows_the_speaker(passage: Passage, finding: Finding) -> bool:
    subject = finding.subject
    return bool(subject and not passage.text[subject.end : finding.claim.start].strip())


def _are_neighbours(passage: Passage, one: Claim, other: Claim) -> bool:
    first, second = sorted((one, other), key=lambda claim: claim.start)
    if one.key == other.key or not first.start < first.end <= second.start < second.end:
        return False
    return second.start - first.end < 16 and bool(NOTHING_BETWEEN.fullmatch(passage.text, first.end, second.start))
