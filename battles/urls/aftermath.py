from django.urls import path

from battles.views import aftermath

_PREFIX = "battles/<int:pk>/aftermath/<int:warband_pk>/"

urlpatterns = [
    path(_PREFIX, aftermath.aftermath, name="aftermath"),
    path(f"{_PREFIX}commit/", aftermath.commit_aftermath, name="commit-aftermath"),
    path(f"{_PREFIX}send-back/", aftermath.send_back, name="send-back-aftermath"),
]
