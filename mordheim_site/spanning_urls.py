from django.urls import include, path

urlpatterns = [
    path("", include("mordheim_site.rulebook.urls")),
    path("", include("mordheim_site.archive.urls")),
    path("", include("mordheim_site.api.urls")),
]
