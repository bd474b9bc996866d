from django.urls import path

from battles.views import adjustments, corrections, roster_history, timeline

urlpatterns = [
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
]
