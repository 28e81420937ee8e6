from django.urls import path

from games.home import views

urlpatterns = [
    path("", views.home, name="home"),
    path("lobby/", views.lobby, name="lobby"),
    path("lobby/part/", views.lobby_part, name="lobby_part"),
    path("games/", views.my_games, name="my_games"),
]
