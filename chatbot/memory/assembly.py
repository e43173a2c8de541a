"""Dividing `MEMORY_TOKENS` among the layers. What one layer leaves unspent goes to the next."""

from collections.abc import Sequence
from dataclasses import replace

from django.conf import settings

from chatbot.facts.known import Known
from chatbot.memory.fitting import fit_items, fit_summaries
from chatbot.memory.items import Said
from chatbot.memory.quoting import PREFACE_TOKENS, quote, section_tokens
from chatbot.memory.recall import Found, find, pack, quoted_tokens
from chatbot.memory.recent import KEPT_TURNS, cost_of, fit_turns
from chatbot.memory.recollection import Memory
from chatbot.memory.terms import Query
from chatbot.memory.working import WorkingMemory
from chatbot.models import Room

# The most that each may take before recall has had its turn, as shares of the budget.
PINNED_SHARE = 0.3
RECENT_SHARE = 0.3
SUMMARY_SHARE = 0.15
SUMMARY_ALONE_SHARE = 0.45  # where there is no recall
BACKGROUND_SHARE = 0.6  # of what the matches leave; the rest lets the recent turns grow


def summary_and_recent(working: WorkingMemory) -> Memory:
    budget = settings.MEMORY_TOKENS
    memory = Memory(summaries=fit_summaries(working.summaries, int(SUMMARY_ALONE_SHARE * budget) - PREFACE_TOKENS))
    return replace(memory, recent=fit_turns(working.open_turns, budget - memory.tokens))


def layered(room: Room, query: Query, known: Known, working: WorkingMemory) -> Memory:
    budget = settings.MEMORY_TOKENS
    standing = _standing(known, working, budget - PREFACE_TOKENS)
    reserved = fit_turns(working.turns[-KEPT_TURNS:], int(RECENT_SHARE * budget))
    left = budget - max(standing.tokens, PREFACE_TOKENS) - section_tokens("recalled")
    found = find(room, query, left - cost_of(reserved), skip=_word_for_word(reserved, working))
    recent, recalled = _share_out(left, found, reserved, working)
    return replace(standing, recent=found.scored(recent), recalled=found.scored(recalled))


def _standing(known: Known, working: WorkingMemory, budget: int) -> Memory:
    """What is there whatever the question."""
    pinned = int(PINNED_SHARE * budget)
    facts, spent = fit_items(known.facts, "profile", pinned)
    notes, _ = fit_items(known.notes, "notes", pinned - spent)
    return Memory(facts=facts, notes=notes, summaries=fit_summaries(working.summaries, int(SUMMARY_SHARE * budget)))


def _share_out(
    budget: int, found: Found, reserved: Sequence[Said], working: WorkingMemory
) -> tuple[Sequence[Said], Sequence[Said]]:
    """Matches come first. Then turns that no summary covers yet, and background, divide the rest."""
    background = _news_in(found.background, working)
    spare = budget - cost_of(reserved) - quoted_tokens(pack(found.matches, budget - cost_of(reserved)))
    spare -= min(quoted_tokens(background), int(BACKGROUND_SHARE * spare))
    recent = fit_turns(working.open_turns, cost_of(reserved) + spare)
    whole, shown = _word_for_word(recent, working), {said.id for said in recent}
    matches = [said for said in found.matches if said.id not in whole]
    return recent, pack(matches + [said for said in background if said.id not in shown], budget - cost_of(recent))


def _word_for_word(recent: Sequence[Said], working: WorkingMemory) -> set[int]:
    """A message that was shortened may still be recalled, for the part that was cut."""
    return {said.id for said in set(recent) & set(working.messages)}


def _news_in(messages: Sequence[Said], working: WorkingMemory) -> list[Said]:
    summarised = quote(" ".join(summary.text for summary in working.summaries))
    return [said for said in messages if quote(said.text) not in summarised]
