"""What someone is asking about, for callers that don't search."""

from policies.search.thesaurus import Kind, Need, thesaurus, whole
from policies.search.wording import Utterance

__all__ = ["Need", "needs_in"]


def needs_in(text: str) -> list[Need]:
    """The needs that a text expresses, the most fully worded first."""
    heard = [each for each in thesaurus().needs_in(Utterance(text)) if each.need.kind != Kind.FORM]
    return [each.need for each in whole(heard)]
