"""정부24's and 온통청년's APIs, as a server on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

KEY = "s3cret+key/=="
PAGE_SIZE = 2  # whatever is asked for, as a server may cap it
HANG = object()


class Government(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.rows = {"serviceList": [], "serviceDetail": [], "supportConditions": [], "getPlcy": []}
        self.faults = {}  # (part, page): replies to give before the real one, each (status, body) or HANG
        self.requests = []
        self.closing = threading.Event()

    def reply(self, part, query):
        page = int(query.get("page") or query["pageNum"])
        self.requests.append((part, page))
        if faults := self.faults.get((part, page)):
            return faults.pop(0)
        if query.get("apiKeyNm" if part == "getPlcy" else "serviceKey") != KEY:
            return 401, {"code": -4, "msg": f"등록되지 않은 인증키 입니다: {query}"}
        rows, total = self.rows[part][(page - 1) * PAGE_SIZE : page * PAGE_SIZE], len(self.rows[part])
        if part == "getPlcy":
            return 200, {"resultCode": 200, "result": {"pagging": {"totCount": total}, "youthPolicyList": rows}}
        return 200, {"page": page, "totalCount": total, "currentCount": len(rows), "data": rows}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        reply = self.server.reply(url.path.strip("/"), dict(parse_qsl(url.query)))
        if reply is HANG:
            self.server.closing.wait()
            return
        status, body = reply
        self.send_response(status)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def serving_government():
    with Government() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
