"""Tags for a record's own text."""

import re

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from policies.regions.atlas import atlas

register = template.Library()

# A full number, or a short one such as 129 where a record puts it after its office's name and a slash.
PHONE = re.compile(r"((?<![\d-])(?:0\d{1,3}[-)] ?\d{3,4}-\d{4}|1\d{3}-\d{4}|(?<=/)1\d{2,3}(?=,|$))(?![\d-]))", re.M)


@register.filter
def with_phone_links(text: str) -> SafeString:
    pieces = PHONE.split(text)
    pieces[::2] = map(escape, pieces[::2])
    pieces[1::2] = (format_html('<a href="tel:{}">{}</a>', re.sub(r"\D", "", each), each) for each in pieces[1::2])
    return mark_safe("".join(pieces))


@register.filter
def without_blank_lines(text: str) -> str:
    return "\n".join(filter(None, text.splitlines()))


@register.simple_tag
def region_names() -> list[str]:
    return sorted({region.name for region in atlas().values()})
