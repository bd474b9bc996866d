from django.urls import path

from warbands.views import exporting, importing

urlpatterns = [
    path("campaigns/<int:pk>/warbands/import/", importing.upload, name="import-roster"),
    path("campaigns/<int:pk>/warbands/import/<slug:uid>/", importing.review, name="review-import"),
    path(
        "campaigns/<int:pk>/warbands/import/<slug:uid>/discard/",
        importing.discard,
        name="discard-import",
    ),
    path("roster-template.<slug:ending>", exporting.template, name="roster-template"),
    path("warbands/<int:pk>/print/", exporting.print_roster, name="print-roster"),
    path("warbands/<int:pk>/export/", exporting.export, name="export-roster"),
    path("warbands/<int:pk>/roster.<slug:ending>", exporting.roster_file, name="roster-file"),
]
