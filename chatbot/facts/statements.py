import hashlib
import re
from dataclasses import dataclass
from typing import Any

from accounts.person import ProfileKey
from chatbot.models.facts import NOTE, Origin

# What may differ between two tellings of one note.
MANNER = re.compile(
    r"\b(?:나|난|나는|저|전|저는|제가|내가|참고로|진짜|좀|i|i'm|am|really)\b"
    r"|(?<=[가-힣])(?:이에요|예요|입니다|습니다|어요|아요|거든요?|이야|[요어음야은는이가을를])\b"
)


@dataclass(frozen=True)
class Statement:
    """Something that a user says of themselves: a profile value, one of their groups, or a note."""

    key: str
    value: Any  # an age is whole years, or an ISO date or year of birth
    holds: bool = True  # False takes the value back; with no value, whichever is known
    is_change: bool = False
    origin: Origin = Origin.RULE

    @property
    def slot(self) -> str:
        if self.key == NOTE:
            letters = re.sub(r"[\W_ㄱ-ㅣ]", "", MANNER.sub("", self.value.lower())) or self.value
            return f"{NOTE}:{hashlib.sha256(letters.encode()).hexdigest()[:16]}"
        return f"{self.key}:{self.value}" if self.key == ProfileKey.GROUPS else str(self.key)
