from django.urls import path

from games.table.pages import views

urlpatterns = [
    path("tables/<slug:table_id>/record.json", views.record, name="record"),
    path("tables/<slug:table_id>/sheet.json", views.sheet, name="sheet"),
    path("tables/<slug:table_id>/story/", views.story),
    path("tables/<slug:table_id>/ready/", views.ready, name="ready"),
    path("tables/<slug:table_id>/resign/", views.resign, name="resign"),
]
