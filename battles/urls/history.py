from django.urls import path

from battles.views import timeline

urlpatterns = [
    path("warbands/<int:pk>/history/", timeline.show_timeline, name="timeline"),
    path("warbands/<int:pk>/history/<int:number>/undo/", timeline.undo, name="undo"),
]
