"""From a message as typed to the passage that the rules read."""

import re
import unicodedata

from accounts.person import Person
from chatbot.facts.rules.claims import Passage

# Of a pasted document only the ends are read: that is where its sender speaks, and where a résumé names its owner.
OPENING, CLOSING = 700, 300

PLAIN = str.maketrans(
    {
        "’": "'",
        "‘": "'",
        "“": '"',
        "”": '"',
        "\t": " ",
        "\r": "",
        "\xa0": " ",
        "\u3000": " ",
        "\u200b": "",
        "\ufeff": "",
    }
    | {chr(0xFF01 + n): chr(0x21 + n) for n in range(94)}
)
LOWER = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz")  # str.lower can change a length
QUOTED = re.compile(
    r"""(?s:```.*?```)|"[^"\n]{7,}"|(?<![a-z])'[^'\n]{7,}'(?![a-z])|[「『][^」』\n]{7,}[」』]|(?m:^>.*)"""
)


def is_pasted(message: str) -> bool:
    return len(message) > OPENING + CLOSING


def passage_of(message: str, person: Person) -> Passage:
    if is_pasted(message):
        message = _whole_sentences(message[:OPENING], message[-CLOSING:])
    cased = re.sub(" {2,}", " ", unicodedata.normalize("NFC", message).translate(PLAIN)).strip()
    return Passage(QUOTED.sub(lambda quoted: '"' * len(quoted[0]), cased.translate(LOWER)), cased, person)


def _whole_sentences(opening: str, closing: str) -> str:
    """Half a sentence may have lost its "not" or its "my friend"."""
    opening = opening[: max(map(opening.rfind, ".!?\n")) + 1]
    return opening + "\n" + "".join(re.split(r"[.!?\n]", closing, maxsplit=1)[1:])
