from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.test import Client
from django.utils import timezone

from campaigns.models import User

PASSWORD = "twin-tailed"


@pytest.fixture(autouse=True)
def club(db):
    for name in ("Jäger", "Greta"):
        User.objects.create_user(name, password=PASSWORD)


def sign_in(name, password=PASSWORD, **request):
    fields = {"username": name, "password": password}
    return Client().post("/accounts/login/", fields, **request).status_code


def test_a_name_matches_in_any_case():
    assert sign_in("JÄGER") == 302


def test_five_wrong_passwords_lock_one_name_at_one_address():
    names = ["Greta", "greta", "GRETA", " Greta", "gretA"]

    assert [sign_in(name, "wrong") for name in names] == [422, 422, 422, 422, 429]

    assert sign_in("Greta") == 429
    assert sign_in("Jäger") == 302
    assert sign_in("Greta", REMOTE_ADDR="127.0.0.2") == 302


def test_the_lock_lifts_after_fifteen_minutes():
    for _ in range(5):
        sign_in("Greta", "wrong")
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=16))

    assert sign_in("Greta") == 302


@pytest.mark.parametrize(("proxies", "chain"), [(0, "127.0.1.{}"), (1, "127.0.1.{}, 127.0.0.9")])
def test_an_address_that_the_client_claims_does_not_dodge_the_lock(settings, proxies, chain):
    settings.PROXIES = proxies
    for n in range(5):
        sign_in("Greta", "wrong", HTTP_X_FORWARDED_FOR=chain.format(n))

    assert sign_in("Greta", HTTP_X_FORWARDED_FOR=chain.format(7)) == 429
    assert sign_in("Greta", HTTP_X_FORWARDED_FOR="127.0.0.8") == (302 if proxies else 429)


def test_a_wrong_password_is_not_stored():
    sign_in("Greta", "nearly-right")

    assert "nearly-right" not in AccessAttempt.objects.get().post_data


def test_a_signed_out_htmx_request_sends_the_whole_page_to_sign_in(client):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/campaigns/4/"}

    response = client.get("/accounts/", headers=headers)

    assert response["HX-Redirect"] == "/accounts/login/?next=/campaigns/4/"
