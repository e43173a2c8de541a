"""A question on one point of a programme: the rules and passages that bear on it, and whether they answer it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from accounts.person import ProfileKey
from chatbot.answering.turn import Turn
from chatbot.memory.quoting import excerpt_line, line_tokens, quote, section
from chatbot.tokens import shorten
from chatbot.understanding.interpretation import Aspect, Cue, Intent
from policies.guidance import Guidance, guidance_on
from policies.guides.search import Citation
from policies.korean.questions import asking_part
from policies.korean.text import fold, squash
from policies.matches import Match
from policies.models import Policy
from policies.national.rules import Rule

_MOST_SEARCHED = 3
_RULES_SHOWN, _BESIDE_OTHER_TEXT = 14, 4
# About the cards or the record itself, whatever words they are asked in.
_OF_THE_RECORD = {Aspect.PRIORITY, Aspect.SOURCE}
_OF_THE_ESTIMATE = {Aspect.AMOUNT, Aspect.ELIGIBILITY}
_AN_AGE = re.compile(r"\d+[세살]|나이")


@dataclass(frozen=True)
class Point:
    guidance: Guidance
    words: tuple[str, ...] = ()  # what the question itself asks about
    story: tuple[str, ...] = ()  # what only leads up to it
    others: tuple[Guidance, ...] = ()  # of the other programmes that it names

    def citations(self, *, for_a_model: bool) -> list[Citation]:
        """A model may answer from what is only near."""
        found = self.guidance
        rules, passages = found.answering_rules, found.answering_passages
        if for_a_model and not found.answers:
            rules, passages = found.near_rules[:1], [hit for hit in found.passages[:2] if hit.near]
        return [*map(found.citation_of, rules), *(hit.citation() for hit in passages)]


def point_of(turn: Turn, matches: Sequence[Match]) -> Point | None:
    """`matches` are those that the ask is about, or a search's results."""
    ask, is_question = turn.ask, turn.heard.has(Cue.QUESTION)
    only_tells = ask.intent == Intent.DETAIL and turn.heard.edits.facts and not is_question
    compares_cards = Aspect.COMPARISON in ask.aspects and len(matches) > 1
    if only_tells or compares_cards or _OF_THE_RECORD & set(ask.aspects):
        return None
    policies = [match.policy for match in matches[:_MOST_SEARCHED]]
    hints = [word for word in ask.words if squash(word) not in squash(turn.text)]
    if ask.intent in (Intent.DETAIL, Intent.NAMED) and (found := guidance_on(policies, turn.text, hints)):
        if matches[0].estimate and _tells_only_an_age(turn):
            found = list(map(_on_age, found))
        return Point(found[0], *_words_of(turn, policies), others=tuple(found[1:]))
    # A search has words only if a model saw a point in it, which may be of any of the first cards.
    searched = policies if ask.words else policies[:1]
    if ask.intent == Intent.SEARCH and is_question and (found := guidance_on(searched, turn.text, hints)):
        return Point(found[0], others=tuple(found[1:])) if found[0].answers_plainly or ask.words else None
    return None


def _tells_only_an_age(turn: Turn) -> bool:
    """And asks what the estimate answers. Many a rule mentions 65세 in passing, and so seems to match."""
    ask, told = turn.ask, {edit.key for edit in turn.heard.edits.facts}
    return told == {ProfileKey.AGE} and not ask.words and bool(ask.aspects) and set(ask.aspects) <= _OF_THE_ESTIMATE


def _on_age(found: Guidance) -> Guidance:
    """With only the programme's own rules about age."""
    own = (hit for hit in found.rules if found.policy.programme in hit.rule.programmes)
    return replace(found, rules=[hit for hit in own if _AN_AGE.search(hit.rule.korean.question)])


def _words_of(turn: Turn, policies: Sequence[Policy]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those of the question, and those of the story. A model's words are its own, and need not be in the text."""
    names = squash(" ".join(policy.name for policy in policies))
    words, asking, text = (
        [word for word in turn.ask.words if word not in names],
        asking_part(turn.text),
        fold(turn.text),
    )
    story = tuple(word for word in words if word in text and word not in asking)
    return tuple(word for word in words if word not in story), story


def guidance_sections(point: Point, numbers: Mapping[str, int], tokens: int) -> str:
    """For a model, best first. It is given more than was judged to answer, as it reads better than we match."""
    found = (point.guidance, *point.others)
    hits = sorted((hit for one in found for hit in one.rules), key=lambda hit: -hit.odds)
    owners = {one.policy.programme: numbers[one.policy.id] for one in found}
    is_particular = (point.words or point.story) and not any(one.is_in_a_guide for one in found)
    most = _RULES_SHOWN if is_particular else _BESIDE_OTHER_TEXT
    rules = [_rule_line(rule, owners) for rule in list(dict.fromkeys(hit.rule for hit in hits))[:most]]
    passages = [
        f"{excerpt_line(hit.passage.section)} ([{numbers[one.policy.id]}] {quote(hit.passage.citation)})"
        for one in found
        for hit in one.passages
    ]
    rules = _within(rules, tokens // 2 if passages else tokens)
    return section("rules", rules) + section("guides", _within(passages, tokens - line_tokens(*rules)))


def _rule_line(rule: Rule, numbers: Mapping[str, int]) -> str:
    """The rule of a programme that has no card goes under that programme's name."""
    owner = next((programme for programme in numbers if programme in rule.programmes), "")
    label = f"[{numbers[owner]}] " if owner else ""
    return f"- {label}Q: {quote(rule.question_under(owner))} A: {quote(rule.korean.answer)} {rule.caveat}".rstrip()


def _within(lines: Sequence[str], tokens: int) -> list[str]:
    """The first is shortened if it must be."""
    kept: list[str] = []
    for line in [shorten(line, tokens - 1) for line in lines[:1]] + list(lines[1:]):
        if line and (cost := line_tokens(line)) <= tokens:
            kept.append(line)
            tokens -= cost
    return kept
