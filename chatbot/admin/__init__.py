from chatbot.admin import answers, keywords, oversight, rooms, users

__all__ = ["answers", "keywords", "oversight", "rooms", "users"]
