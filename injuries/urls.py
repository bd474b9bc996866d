from django.urls import URLPattern, URLResolver, include, path

from injuries.views import editing, reading, trying

of_a_rule = [
    path("", reading.rule, name="injury-rule"),
    path("try/", trying.try_in_force, name="roll-injury-rule"),
    path("edit/", editing.edit_rule, name="edit-injury-rule"),
    path("edit/odds/", editing.live_odds, name="injury-odds"),
    path("edit/try/", trying.try_draft, name="try-injury-draft"),
]
in_campaign: list[URLPattern | URLResolver] = [
    path("", reading.overview, name="injuries"),
    path("new/", editing.new_table, name="new-injury-table"),
    path("<slug:kind>/<slug:slug>/", include(of_a_rule)),
]
urlpatterns = [path("campaigns/<int:pk>/injuries/", include(in_campaign))]
