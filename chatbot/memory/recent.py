"""Fitting the latest turns into a budget. A turn is kept or dropped whole, and never out of order."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from chatbot.memory.items import Said
from chatbot.memory.quoting import MESSAGE_TOKENS
from chatbot.memory.transcript import Turn, messages_of

KEPT_TURNS = 5
SHORTEST = 12  # tokens; a message cut below this says nothing
LAST_TURN_WEIGHT = 3  # a follow-up is nearly always about the last answer


def cost_of(messages: Sequence[Said]) -> int:
    return sum(said.tokens + MESSAGE_TOKENS for said in messages)


def latest_whole(turns: Sequence[Turn], budget: int) -> Sequence[Turn]:
    """As many of the latest turns as fit word for word."""
    count = bisect_right(list(accumulate(map(cost_of, reversed(turns)))), budget)
    return turns[len(turns) - count :]


def fit_turns(turns: Sequence[Turn], budget: int) -> tuple[Said, ...]:
    """As many turns as fit word for word. If the last five don't, their longest messages are shortened."""
    whole, kept = latest_whole(turns, budget), turns[-KEPT_TURNS:]
    if len(whole) >= len(kept):
        return messages_of(whole)
    while kept and _cost_under(SHORTEST, kept) > budget and len(kept) > 1:
        kept = kept[1:]
    cap = bisect_right(range(budget), budget, key=lambda cap: _cost_under(cap, kept)) - 1
    shortened = tuple(said.within(cap * weight) for said, weight in _weighted(kept))
    return shortened if all(said.text for said in shortened) else ()


def _cost_under(cap: int, turns: Sequence[Turn]) -> int:
    return sum(min(said.tokens, cap * weight) + MESSAGE_TOKENS for said, weight in _weighted(turns))


def _weighted(turns: Sequence[Turn]) -> list[tuple[Said, int]]:
    return [(said, LAST_TURN_WEIGHT if turn is turns[-1] else 1) for turn in turns for said in turn]
