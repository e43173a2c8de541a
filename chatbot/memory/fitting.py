"""Fitting facts, notes and summaries into their shares of the budget."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from chatbot.facts.known import Item
from chatbot.memory.items import Digest
from chatbot.memory.quoting import digest_lines, line_tokens, section_tokens
from chatbot.tokens import estimate_tokens, shorten

SHORTEST_SUMMARY = 15  # tokens


def fit_items(items: Sequence[Item], tag: str, budget: int) -> tuple[tuple[Item, ...], int]:
    """Those that fit, in order of preference, and their cost. Half a fact could mislead, so none is shortened."""
    kept, spent = [], section_tokens(tag)
    for item in items:
        if spent + (cost := line_tokens(item.text)) <= budget:
            kept.append(item)
            spent += cost
    return tuple(kept), spent if kept else 0


def fit_summaries(summaries: Sequence[Digest], budget: int) -> tuple[Digest, ...]:
    """Each gets an equal share. If that is too little to say anything, those in the middle are left out."""
    if not summaries:
        return ()
    sizes = [estimate_tokens(summary.text) for summary in summaries]
    left = budget - section_tokens("summaries") - line_tokens(*digest_lines(replace(one, text="") for one in summaries))
    cap = bisect_right(range(max(sizes) + 1), left, key=lambda cap: sum(min(size, cap) for size in sizes)) - 1
    if cap < min(SHORTEST_SUMMARY, max(sizes)):
        middle = len(summaries) // 2
        return fit_summaries([*summaries[:middle], *summaries[middle + 1 :]], budget)
    return tuple(replace(summary, text=_cut(summary.text, cap)) for summary in summaries)


def _cut(text: str, tokens: int) -> str:
    """At the end of a line, unless that loses too much."""
    cut = shorten(text, tokens)
    whole_lines = cut.rpartition("\n")[0]
    return whole_lines if cut != text and len(whole_lines) > len(cut) // 2 else cut
