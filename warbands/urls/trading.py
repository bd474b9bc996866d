from django.urls import path

from warbands.views import captives, market

urlpatterns = [
    path("warbands/<int:pk>/market/", market.market, name="market"),
    path("warbands/<int:pk>/market/search/<slug:hero>/", market.search, name="rare-search"),
    path("warbands/<int:pk>/hirelings/", market.hirelings, name="hirelings"),
    path("warbands/<int:pk>/captives/", captives.captives, name="captives"),
]
