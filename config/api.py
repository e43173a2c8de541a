from ninja import NinjaAPI
from ninja.security import django_auth

from accounts.tokens import BearerAuth

api = NinjaAPI(title="Majung", auth=[BearerAuth(), django_auth], urls_namespace="api")
api.add_router("rooms/", "chatbot.api.rooms.router")
api.add_router("rooms/", "chatbot.api.attachments.router")
api.add_router("memory/", "chatbot.api.memory.router")
api.add_router("policies/", "policies.api.router")
