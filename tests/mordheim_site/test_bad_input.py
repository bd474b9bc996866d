import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from campaigns.models.campaign import Campaign
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db

FORM = "application/x-www-form-urlencoded"


@pytest.fixture
def client(client_of):
    return client_of(UserFactory())


def assert_refused(response, status, cause):
    assert response.status_code == status
    assert cause in response.text
    assert 'class="masthead"' in response.text
    assert "Content-Security-Policy" in response
    assert not Campaign.objects.exists()


@pytest.mark.parametrize("pk", [2**31, 2**70, "9" * 5000, "x", "-1", "1%00"], ids=range(6))
def test_a_malformed_id_is_not_found(client, pk):
    assert_refused(client.get(f"/campaigns/{pk}/members/"), 404, "no such page")


def test_a_nul_is_refused_in_a_form_and_in_a_query(client):
    assert_refused(client.post("/campaigns/new/", {"name": "a\0b"}), 400, "NUL character")
    assert_refused(client.get("/?q=%00"), 400, "NUL character")


def test_an_oversized_form_is_refused(client):
    response = client.post("/campaigns/new/", "name=" + "a" * 3_000_000, content_type=FORM)

    assert_refused(response, 413, "2.5 MB")


def test_an_oversized_upload_is_refused(client, settings):
    settings.MAX_UPLOAD_SIZE = 2**20

    response = client.post("/campaigns/new/", {"file": SimpleUploadedFile("a", bytes(2**20))})

    assert_refused(response, 413, "1 MB")


def test_too_many_fields_are_refused(client):
    response = client.post("/campaigns/new/", "a=1&" * 5001, content_type=FORM)

    assert_refused(response, 400, "too many fields")


def test_a_form_without_its_token_says_to_reload():
    response = Client(enforce_csrf_checks=True).post("/accounts/login/")

    assert_refused(response, 403, "Reload")


def test_the_wrong_method_gets_a_page(client):
    response = client.get("/campaigns/1/invitation/")

    assert_refused(response, 405, "cannot be opened this way")
    assert response["Allow"] == "POST"


@pytest.mark.skipif(connection.vendor != "sqlite", reason="fills a SQLite file")
def test_a_full_disk_saves_nothing_and_the_site_recovers(transactional_db, client):
    client.raise_request_exception = False
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count=1")
        try:
            for gold in range(500):
                before = Campaign.objects.count()
                response = client.post("/campaigns/new/", {"name": "A", "starting_gold": gold})
                if response.status_code != 302:
                    break
        finally:
            cursor.execute("PRAGMA max_page_count=1073741823")

    assert response.status_code == 503
    assert "nothing was saved" in response.text
    assert Campaign.objects.count() == before
    assert client.post("/campaigns/new/", {"name": "B"}).status_code == 302
