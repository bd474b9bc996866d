from django.urls import path

from battles.views.story import battle, chronicle, desk, home, manage, pairings, poll, standings

urlpatterns = [
    path("campaigns/<int:pk>/", home.home, name="campaign-home"),
    path("campaigns/<int:pk>/poll/", poll.poll, name="campaign-poll"),
    path("campaigns/<int:pk>/standings/", standings.standings_page, name="standings"),
    path("campaigns/<int:pk>/charts/", standings.charts_page, name="charts"),
    path("campaigns/<int:pk>/honours/", standings.honours_page, name="honours"),
    path("campaigns/<int:pk>/chronicle/", chronicle.chronicle_page, name="chronicle"),
    path("campaigns/<int:pk>/pairings/", pairings.pairings, name="pairings"),
    path("campaigns/<int:pk>/desk/", desk.desk, name="desk"),
    path("campaigns/<int:pk>/changed-dice/", desk.all_changed_dice, name="changed-dice"),
    path("warbands/<int:pk>/manage/", manage.manage_warband, name="manage-warband"),
    path("battles/<int:pk>/", battle.battle_page, name="battle"),
    path("battles/<int:pk>/write-up/<int:warband_pk>/", battle.write_up, name="write-up"),
]
