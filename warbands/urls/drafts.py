from django.urls import path

from warbands.views import drafts

urlpatterns = [
    path("warbands/<int:pk>/draft/", drafts.draft, name="draft"),
    path(
        "warbands/<int:pk>/healing-effect/",
        drafts.grant_healing_effect,
        name="grant-healing-effect",
    ),
]
