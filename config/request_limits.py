"""Daphne loads a whole request into memory before Django can refuse it, so the largest are refused here."""

import json
from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings
from django.utils.translation import gettext as _

MEGABYTE = 2**20
STAFF_UPLOAD_BYTES = 200 * MEGABYTE
ENVELOPE_BYTES = MEGABYTE  # room for a form's other fields


class BoundedRequest(WebRequest):
    received = 0

    def __init__(self, *args: object) -> None:
        # Twisted would otherwise parse every form in memory, for nothing: Django does that.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def handleContentChunk(self, data: bytes) -> None:
        self.received += len(data)
        if self.received <= STAFF_UPLOAD_BYTES + ENVELOPE_BYTES:
            super().handleContentChunk(data)  # spooled to disk

    def process(self) -> None:
        limit = (
            STAFF_UPLOAD_BYTES if self.path.startswith(b"/admin/policies/") else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        )
        if self.received <= limit + ENVELOPE_BYTES:
            super().process()
            return
        detail = _("A request can be up to %(limit)s MB.") % {"limit": limit // MEGABYTE}
        self.setResponseCode(413)
        self.setHeader("Content-Type", "application/json; charset=utf-8")
        self.write(json.dumps({"detail": detail}, ensure_ascii=False).encode())
        self.finish()


class BoundedFactory(HTTPFactory):
    def buildProtocol(self, address: object) -> Any:
        protocol = super().buildProtocol(address)
        protocol.requestFactory = BoundedRequest
        return protocol
