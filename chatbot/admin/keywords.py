from django.contrib import admin

from chatbot.models.keywords import RoutingKeyword


@admin.register(RoutingKeyword)
class RoutingKeywordAdmin(admin.ModelAdmin[RoutingKeyword]):
    search_fields = ["word"]
