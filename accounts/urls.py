from django.urls import path

from accounts import views

urlpatterns = [path("guest/", views.start_as_guest, name="start_as_guest")]
