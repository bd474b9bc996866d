import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from campaigns.models.accounts import SetupLink, User
from campaigns.services.accounts import issue_setup_link
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db

GRETA = {"username": "Greta", "password1": "twin-tailed", "password2": "twin-tailed"}


def test_the_link_makes_one_account_and_ends_every_other_link(client):
    first, second = issue_setup_link(), issue_setup_link()

    assert client.post(first, GRETA).url == "/"

    assert str(get_user(client)) == "Greta"
    for link in (first, second):
        assert Client().post(link, GRETA | {"username": "Hans"}).status_code == 404
    assert User.objects.count() == 1
    assert issue_setup_link() is None


def test_the_link_expires(client):
    link = issue_setup_link()
    SetupLink.objects.update(expires=timezone.now())

    assert client.post(link, GRETA).status_code == 404


def test_trying_a_demo_account_leaves_the_link_on_offer(client):
    issue_setup_link()
    client.force_login(UserFactory())

    assert issue_setup_link()


def test_sign_up_is_closed_unless_the_host_opens_it(client, settings):
    assert client.post("/accounts/new/", GRETA).status_code == 404

    settings.OPEN_SIGN_UP = True

    assert client.post("/accounts/new/", GRETA).url == "/"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"password2": "one-tailed"}, "The two passwords differ"),
        ({"password1": "comet", "password2": "comet"}, "too short"),
        ({"password1": "password", "password2": "password"}, "too common"),
        ({"username": "G" * 41}, "at most 40 characters"),
        ({"username": "Gre\u200bta"}, "invisible character"),
        ({"username": "JÄGER"}, "already called JÄGER"),
    ],
)
def test_a_bad_account_is_refused_with_its_cause(client, fields, cause):
    UserFactory(username="jäger")

    response = client.post(issue_setup_link(), GRETA | fields)

    assert response.status_code == 422
    assert cause in response.text
    assert User.objects.count() == 1
