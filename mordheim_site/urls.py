from django.urls import include, path

from mordheim_site.offline import service_worker

handler400 = "mordheim_site.error_pages.bad_request"
handler403 = "mordheim_site.error_pages.forbidden"
handler404 = "mordheim_site.error_pages.not_found"
handler500 = "mordheim_site.error_pages.server_error"

# Routes are tried in turn, so those of polls, deals, answers and taps come first.
urlpatterns = [
    path("", include("chronicle.urls")),
    path("", include("warbands.urls")),
    path("", include("battles.urls")),
    path("service-worker.js", service_worker, name="service-worker"),
    path("", include("campaigns.urls")),
    path("", include("pictures.urls")),
    path("", include("injuries.urls")),
    path("", include("scenarios.urls")),
    path("", include("rulebook.urls")),
    path("", include("club.urls")),
    path("", include("territories.urls")),
    path("", include("exchange.urls")),
]
