from django.urls import include, path

urlpatterns = [
    path("", include("warbands.urls.roster")),
    path("", include("warbands.urls.drafts")),
    path("", include("warbands.urls.trading")),
    path("", include("warbands.urls.transfer")),
]
