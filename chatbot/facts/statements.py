import hashlib
import re
from dataclasses import dataclass
from typing import Any

from accounts.person import ProfileKey
from chatbot.models.facts import NOTE, Origin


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
            letters = re.sub(r"[\W_ㄱ-ㅣ]", "", self.value.lower())
            return f"{NOTE}:{hashlib.sha256(letters.encode()).hexdigest()[:16]}"
        return f"{self.key}:{self.value}" if self.key == ProfileKey.GROUPS else str(self.key)
