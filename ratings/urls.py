from django.urls import path

from ratings.leaderboards import views

urlpatterns = [
    path("leaderboard/", views.leaderboard, name="leaderboard"),
    path("players/<str:name>/ratings.json", views.ratings_json),
]
