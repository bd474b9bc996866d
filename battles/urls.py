from django.urls import path

from battles.views import (
    adjustments,
    aftermath,
    chapters,
    corrections,
    dates,
    deal_corrections,
    manage,
)
from battles.views.play import companion, listing, odds, reporting, starting

AFTERMATH = "battles/<int:pk>/aftermath/<int:warband_pk>/"

urlpatterns = [
    # Playing a battle
    path("campaigns/<int:pk>/battles/", listing.battle_list, name="battle-list"),
    path("campaigns/<int:pk>/battles/new/", starting.new_battle, name="new-battle"),
    path("battles/<int:pk>/before/", starting.before_battle, name="before-battle"),
    path("battles/<int:pk>/table/", companion.companion, name="companion"),
    path("battles/<int:pk>/odds/", odds.attack_odds, name="attack-odds"),
    path("battles/<int:pk>/result/", reporting.battle_report, name="battle-report"),
    path("battles/<int:pk>/date/", dates.battle_date, name="battle-date"),
    path(AFTERMATH, aftermath.aftermath, name="aftermath"),
    path(f"{AFTERMATH}commit/", aftermath.commit_aftermath, name="commit-aftermath"),
    path(f"{AFTERMATH}send-back/", aftermath.send_back, name="send-back-aftermath"),
    # Chapters
    path("campaigns/<int:pk>/chapter/open/", chapters.open_chapter, name="open-chapter"),
    path("campaigns/<int:pk>/chapter/close/", chapters.close_chapter, name="close-chapter"),
    path("campaigns/<int:pk>/chapter/back/", chapters.return_to_chapter, name="return-to-chapter"),
    path("campaigns/<int:pk>/end/", chapters.end_campaign, name="end-campaign"),
    path("campaigns/<int:pk>/reopen/", chapters.reopen_campaign, name="reopen-campaign"),
    # Who runs a warband
    path("warbands/<int:pk>/manage/", manage.manage_warband, name="manage-warband"),
    # Adjustments and corrections
    path("warbands/<int:pk>/adjust/", adjustments.adjust, name="adjust"),
    path(
        "warbands/<int:pk>/history/<int:number>/correct/",
        deal_corrections.correct_deal,
        name="correct-deal",
    ),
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
