from django.urls import path

from battles.views.spreadsheets import battles_file, standings_file

urlpatterns = [
    path("campaigns/<int:pk>/standings.<slug:ending>", standings_file, name="standings-file"),
    path("campaigns/<int:pk>/battles.<slug:ending>", battles_file, name="battles-file"),
]
