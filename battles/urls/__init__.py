from django.urls import include, path

urlpatterns = [
    path("", include("battles.urls.play")),
    path("", include("battles.urls.aftermath")),
    path("", include("battles.urls.history")),
    path("", include("battles.urls.spreadsheets")),
    path("", include("battles.urls.story")),
]
