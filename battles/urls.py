from django.urls import path

from battles.views import adjustments, aftermath, corrections, roster_history, timeline
from battles.views.play import companion, listing, reporting, starting
from battles.views.spreadsheets import battles_file, standings_file
from battles.views.story import battle, chronicle, desk, home, manage, pairings, poll, standings

AFTERMATH = "battles/<int:pk>/aftermath/<int:warband_pk>/"

urlpatterns = [
    # Playing a battle
    path("campaigns/<int:pk>/battles/", listing.battle_list, name="battle-list"),
    path("campaigns/<int:pk>/battles/new/", starting.new_battle, name="new-battle"),
    path("battles/<int:pk>/before/", starting.before_battle, name="before-battle"),
    path("battles/<int:pk>/table/", companion.companion, name="companion"),
    path("battles/<int:pk>/result/", reporting.battle_report, name="battle-report"),
    path(AFTERMATH, aftermath.aftermath, name="aftermath"),
    path(f"{AFTERMATH}commit/", aftermath.commit_aftermath, name="commit-aftermath"),
    path(f"{AFTERMATH}send-back/", aftermath.send_back, name="send-back-aftermath"),
    # History, adjustments and corrections
    path("warbands/<int:pk>/history/", timeline.show_timeline, name="timeline"),
    path("warbands/<int:pk>/history/<int:number>/undo/", timeline.undo, name="undo"),
    path("warbands/<int:pk>/compare/", roster_history.compare_rosters, name="compare"),
    path("warbands/<int:pk>/lives/", roster_history.warriors, name="life-stories"),
    path(
        "warbands/<int:pk>/lives/<slug:warrior>/", roster_history.show_life_story, name="life-story"
    ),
    path("warbands/<int:pk>/graveyard/", roster_history.graveyard, name="graveyard"),
    path("warbands/<int:pk>/adjust/", adjustments.adjust, name="adjust"),
    path("battles/<int:pk>/correct/", corrections.correct_battle, name="correct-battle"),
    path("battles/<int:pk>/correct/report/", corrections.correct_report, name="correct-report"),
    path("battles/<int:pk>/correct/before/", corrections.correct_start, name="correct-start"),
    path(
        "battles/<int:pk>/correct/aftermath/<int:warband_pk>/",
        corrections.correct_aftermath,
        name="correct-aftermath",
    ),
    path(
        "battles/<int:pk>/corrections/<int:number>/", corrections.show_correction, name="correction"
    ),
    # The campaign's story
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
    path("campaigns/<int:pk>/standings.<slug:ending>", standings_file, name="standings-file"),
    path("campaigns/<int:pk>/battles.<slug:ending>", battles_file, name="battles-file"),
]
