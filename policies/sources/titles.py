from django.utils.translation import gettext_lazy as _

from policies.sources import notices, sheets, starter
from policies.sources.apis import APIS

TITLES = {
    starter.SOURCE: _("Starter catalogue"),
    sheets.SOURCE: _("Staff sheets"),
    notices.SOURCE: _("Notices"),
    **{source: api.title for source, api in APIS.items()},
}


def title_of(source: str) -> str:
    return str(TITLES.get(source, source))
