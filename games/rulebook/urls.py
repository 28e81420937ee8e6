from django.urls import path, re_path

from games.engine.options import PRESETS
from games.rulebook.pages import views

urlpatterns = [
    path("rules/", views.rules, name="rules"),
    path("rules/compare/", views.compare, name="rules_compare"),
    path("rules/glossary/", views.reading, {"page": "glossary"}, name="rules_glossary"),
    path("rules/advice/", views.reading, {"page": "advice"}, name="rules_advice"),
    path("rules/questions/", views.reading, {"page": "questions"}, name="rules_questions"),
    re_path(rf"^rules/(?P<name>{'|'.join(PRESETS)})/$", views.preset, name="rules_preset"),
]
