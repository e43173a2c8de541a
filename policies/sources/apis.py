"""Where each government API is, how it pages, and what its envelope looks like."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings

from policies.sources import gov24, youthcenter
from policies.sources.fetching import Api, Page

Request = tuple[str, Mapping[str, str | int]]


def _gov24_request(part: str, number: int) -> Request:
    return f"{settings.GOV24_API_URL.rstrip('/')}/{part}", {"page": number, "perPage": 500, "returnType": "JSON"}


def _gov24_page(body: Any) -> Page:
    return Page(list(body["data"]), int(body["totalCount"]))


def _youthcenter_request(part: str, number: int) -> Request:
    return f"{settings.YOUTHCENTER_API_URL.rstrip('/')}/{part}", {"pageNum": number, "pageSize": 100, "rtnType": "json"}


def _youthcenter_page(body: Any) -> Page:
    if int(body["resultCode"]) != 200:
        raise ValueError("an error in a page's envelope")
    return Page(list(body["result"]["youthPolicyList"] or ()), int(body["result"]["pagging"]["totCount"]))  # sic


APIS = {
    "gov24": Api(
        source="gov24",
        title="정부24",
        parts=(gov24.LIST, gov24.DETAIL, gov24.CONDITIONS),
        key_setting="GOV24_API_KEY",
        key_parameter="serviceKey",
        request=_gov24_request,
        page=_gov24_page,
    ),
    "youthcenter": Api(
        source="youthcenter",
        title="온통청년",
        parts=(youthcenter.PART,),
        key_setting="YOUTHCENTER_API_KEY",
        key_parameter="apiKeyNm",
        request=_youthcenter_request,
        page=_youthcenter_page,
    ),
}


def configured_apis() -> list[Api]:
    return [api for api in APIS.values() if api.key]
