from typing import Any

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from chatbot.consumers import ChatConsumer

chat: Any = ChatConsumer.as_asgi()  # Django's types expect a view
deny: Any = WebsocketDenier.as_asgi()
routes: list[Any] = [path("ws/chat/<uuid:room_id>/", chat), re_path("", deny)]
sockets = CookieMiddleware(URLRouter(routes))
