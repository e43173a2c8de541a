from accounts.models.controls import Controls, Usage
from accounts.models.users import ApiToken, Consent, Profile, User, person_of

__all__ = ["ApiToken", "Consent", "Controls", "Profile", "Usage", "User", "person_of"]
