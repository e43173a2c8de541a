from typing import Any

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from chatbot.consumers import ChatConsumer

routes: list[Any] = [
    path("ws/chat/<uuid:room_id>/", ChatConsumer.as_asgi()),
    re_path("", WebsocketDenier.as_asgi()),
]
sockets = CookieMiddleware(URLRouter(routes))
