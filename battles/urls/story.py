from django.urls import path

from battles.views.story import home, poll, standings

urlpatterns = [
    path("campaigns/<int:pk>/", home.home, name="campaign-home"),
    path("campaigns/<int:pk>/poll/", poll.poll, name="campaign-poll"),
    path("campaigns/<int:pk>/standings/", standings.standings_page, name="standings"),
    path("campaigns/<int:pk>/charts/", standings.charts_page, name="charts"),
    path("campaigns/<int:pk>/honours/", standings.honours_page, name="honours"),
]
