from chatbot.models import attachments, facts, feedback, keywords, memory, plans, staff
from chatbot.models.rooms import Flag, Message, Role, Room, Route, Status, Strategy

__all__ = [
    "Flag",
    "Message",
    "Role",
    "Room",
    "Route",
    "Status",
    "Strategy",
    "attachments",
    "facts",
    "feedback",
    "keywords",
    "memory",
    "plans",
    "staff",
]
