from django.contrib.auth.views import LoginView, LogoutView
from django.urls import include, path

urlpatterns = [
    path("accounts/login/", LoginView.as_view(), name="login"),
    path("accounts/logout/", LogoutView.as_view(), name="logout"),
    path("", include("campaigns.urls")),
    path("", include("injuries.urls")),
    path("", include("scenarios.urls")),
    path("", include("warbands.urls")),
    path("", include("battles.urls")),
    path("", include("mordheim_site.spanning_urls")),
]
