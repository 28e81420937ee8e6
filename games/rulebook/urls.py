from django.urls import path

from games.rulebook import views

urlpatterns = [path("rules/", views.rules, name="rules")]
