from django.urls import path, register_converter
from django.urls.converters import StringConverter

from warbands.views import (
    building,
    captives,
    crest,
    drafts,
    founding,
    market,
    planning,
    roster,
    roster_editing,
)


class LineIdConverter(StringConverter):
    regex = "[a-z0-9-]{1,32}"


register_converter(LineIdConverter, "line")

urlpatterns = [
    # The roster and the builder
    path("campaigns/<int:pk>/warbands/new/", founding.found, name="found-warband"),
    path("warbands/<int:pk>/", roster.roster, name="roster"),
    path("warbands/<int:pk>/at/<int:number>/", roster.roster_at, name="roster-at"),
    path("warbands/<int:pk>/hire/", building.hire, name="hire"),
    path("warbands/<int:pk>/hire/<slug:unit>/", building.hire_unit, name="hire-unit"),
    path("warbands/<int:pk>/stash/", building.equip, name="stash"),
    path("warbands/<int:pk>/groups/<line:group>/", building.equip, name="equip"),
    path(
        "warbands/<int:pk>/groups/<line:group>/names/", roster_editing.rename, name="rename-group"
    ),
    path("warbands/<int:pk>/name/", roster_editing.rename, name="rename-warband"),
    path("warbands/<int:pk>/crest/", crest.crest, name="edit-crest"),
    path("warbands/<int:pk>/dismiss/<line:warrior>/", roster_editing.dismiss, name="dismiss"),
    path("warbands/<int:pk>/disband/", roster_editing.disband, name="disband"),
    path("warbands/<int:pk>/advances/", roster_editing.take_advances, name="take-advances"),
    path("warbands/<int:pk>/choice/", roster_editing.make_choice, name="make-choice"),
    path("warbands/<int:pk>/draft/", drafts.draft, name="draft"),
    path(
        "warbands/<int:pk>/healing-effect/",
        drafts.grant_healing_effect,
        name="grant-healing-effect",
    ),
    # Plans
    path("plans/", planning.plans, name="plans"),
    path("plans/<int:pk>/delete/", planning.delete_plan, name="delete-plan"),
    path("plans/<int:pk>/enter/", planning.choose_campaign, name="choose-campaign"),
    path("plans/<int:pk>/enter/<int:campaign>/", planning.enter_plan, name="enter-plan"),
    path("warbands/<int:pk>/copy/", planning.copy_to_plan, name="copy-to-plan"),
    path("join/<slug:token>/plan/", planning.plan_by_invitation, name="plan-by-invitation"),
    path(
        "campaigns/<int:pk>/applications/<int:application_pk>/",
        planning.check_application,
        name="application",
    ),
    # The market
    path("warbands/<int:pk>/market/", market.market, name="market"),
    path("warbands/<int:pk>/market/search/<slug:hero>/", market.search, name="rare-search"),
    path("warbands/<int:pk>/hirelings/", market.hirelings, name="hirelings"),
    path("warbands/<int:pk>/captives/", captives.captives, name="captives"),
]
