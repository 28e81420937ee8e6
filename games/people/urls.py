from django.urls import path

from games.people import views

urlpatterns = [
    path("players/<str:name>/", views.profile, name="profile"),
    path("vacation/", views.vacation_page, name="vacation"),
]
