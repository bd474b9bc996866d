from django.urls import path

from battles.views.play import companion, listing, reporting, starting

urlpatterns = [
    path("campaigns/<int:pk>/battles/", listing.battle_list, name="battle-list"),
    path("campaigns/<int:pk>/battles/new/", starting.new_battle, name="new-battle"),
    path("battles/<int:pk>/before/", starting.before_battle, name="before-battle"),
    path("battles/<int:pk>/table/", companion.companion, name="companion"),
    path("battles/<int:pk>/result/", reporting.battle_report, name="battle-report"),
]
