from base64 import b64decode
from io import BytesIO

import pytest
from django.urls import reverse

from exchange.archive.reading import read_archive
from exchange.models.ways_in import ShareLink
from pictures.heraldry import Arms
from pictures.store import store_picture
from rules.core.refusal import Refusal
from tests.chronicle.staging import fight, join
from tests.chronicle.test_writing import brief, report
from tests.exchange.test_archive import archive_of, edited, lines_of, packed
from tests.factories import CampaignFactory, UserFactory, fresh
from tests.pictures.samples import swatch
from warbands.services.likeness import change_crest, write_biography

pytestmark = pytest.mark.django_db


@pytest.fixture
def reds():
    return join(CampaignFactory(), "reds")


def portray(warband, who, **picture):
    warrior = f"{warband.uid}-{who}"
    write_biography(warband=warband, warrior=warrior, text="", actor=warband.player, **picture)


def kept(campaign):
    return set(campaign.pictures.values_list("name", flat=True))


def test_a_picture_goes_when_the_last_thing_that_shows_it_lets_go(reds):
    portray(reds, "captain", picture=swatch())
    portray(reds, "champion", picture=swatch())

    portray(reds, "captain", remove_picture=True)
    assert kept(reds.campaign) == {swatch().name}
    portray(reds, "champion", picture=swatch("blue"))
    assert kept(reds.campaign) == {swatch("blue").name}


def test_one_that_a_rule_names_stays(reds):
    store_picture(reds.campaign, swatch(), pinned=True)
    portray(reds, "captain", picture=swatch())

    portray(reds, "captain", remove_picture=True)

    assert kept(reds.campaign) == {swatch().name}


def test_a_full_campaign_can_replace_a_picture_but_not_add_one(reds, settings):
    settings.PICTURE_QUOTA = max(swatch().weight, swatch("blue").weight)
    portray(reds, "captain", picture=swatch())

    portray(reds, "captain", picture=swatch("blue"))
    with pytest.raises(Refusal, match="does not fit"):
        portray(reds, "champion", picture=swatch())

    assert fresh(reds).portraits == {"reds-captain": swatch("blue").name}


def test_a_roster_shows_a_new_portrait_at_once_and_only_its_campaign_serves_it(reds, client_of):
    client, url = (
        client_of(reds.player),
        reverse("picture", args=[reds.campaign_id, swatch().name, "small"]),
    )
    assert url not in client.get(reds.get_absolute_url()).text

    portray(reds, "captain", picture=swatch())

    assert client.get(reds.get_absolute_url()).text.count(url) == 1
    served = client.get(url)
    assert (served.content, served["Content-Type"]) == (swatch().files["small"], "image/webp")
    assert served["Cache-Control"].startswith("private")
    elsewhere = CampaignFactory(arbiter=reds.player)
    assert (
        client.get(reverse("picture", args=[elsewhere.pk, swatch().name, "small"])).status_code
        == 404
    )


def test_each_read_only_link_serves_a_rosters_portraits_under_its_own_address(reds, client):
    portray(reds, "captain", picture=swatch())
    own = ShareLink.objects.create(campaign=reds.campaign, warband=reds)
    wide = ShareLink.objects.create(campaign=reds.campaign)
    pages = {
        wide: reverse("shared-roster", args=[wide.token, reds.pk]),
        own: own.get_absolute_url(),
    }

    for link, page in pages.items():
        url = reverse("shared-picture", args=[link.token, swatch().name, "small"])
        assert url in client.get(page).text
        assert client.get(url).status_code == 200
    assert wide.token not in client.get(pages[own]).text


def test_no_warband_takes_the_arms_of_another(reds):
    blues = join(reds.campaign, "blues")
    assert reds.colour != blues.colour

    with pytest.raises(Refusal, match="Reds bears those arms"):
        change_crest(warband=blues, arms=Arms.parse(reds.arms), text="", actor=blues.player)


def illustrated():
    campaign = CampaignFactory()
    reds, blues = join(campaign, "reds"), join(campaign, "blues")
    portray(reds, "captain", picture=swatch("red"))
    arms = Arms("bone", "waves", "bat")
    change_crest(warband=blues, arms=arms, text="Old", picture=swatch("blue"), actor=blues.player)
    brief(campaign, 0, "Winter", picture=swatch("white"))
    report(fight(reds, blues), reds, "We won", picture=swatch("green"), caption="Dawn")
    return campaign


def test_an_archive_with_pictures_moves_to_an_empty_site_whole(new_site, tmp_path):
    archive, site = archive_of(illustrated()), new_site()
    (tmp_path / "sent").write_bytes(archive)

    site.run("import", tmp_path / "sent")
    site.run("export", 1, tmp_path / "returned")

    lines = lines_of((tmp_path / "returned").read_bytes())
    assert lines == lines_of(archive)
    files = [b64decode(line["row"]["large"]) for line in lines if line.get("table") == "picture"]
    assert files == [swatch(colour).files["large"] for colour in ("red", "blue", "white", "green")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "change"),
    [("picture", {"large": "AAAA"}), ("picture", {"small": 7}), ("warband", {"arms": "a-b-c"})],
)
def test_an_archive_with_a_spoilt_picture_or_crest_is_refused(table, change):
    lines = edited(lines_of(archive_of(illustrated())), table, **change)

    with pytest.raises(Refusal, match="is damaged"):
        read_archive(BytesIO(packed(lines)), UserFactory())
