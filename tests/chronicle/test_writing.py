"""Briefings, posts and photographs, and the book that they make."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.rulesets import digest
from chronicle.writing import write_briefing, write_post, write_up
from exchange.models.ways_in import ShareLink
from pictures.store import store_picture
from rules.changes.warriors import WarriorLeft
from tests.chronicle.staging import fight, resolve, set_campaign
from tests.pictures.samples import photograph, swatch
from warbands.services.likeness import write_biography

NOTHING = digest("")


def brief(campaign, chapter, title, text="", **more):
    who = {"campaign": campaign, "actor": campaign.arbiter}
    write_briefing(chapter=chapter, title=title, text=text, **who, **more)


def report(battle, warband, text, **more):
    write_up(battle=battle, warband=warband, text=text, seen=NOTHING, actor=warband.player, **more)


@pytest.mark.slow
def test_a_photograph_is_added_once_and_removed_by_its_own_side(visit, campaign, reds, blues):
    battle = fight(reds, blues)
    for _ in range(2):
        data = {"text": "We **won**", "seen": NOTHING, "picture": photograph(), "caption": "Dawn"}
        assert visit(reds.player, "write-up", battle, reds, data=data).status_code == 302
    added = battle.photographs.get()

    for page in (visit(blues.player, "battle", battle), visit(blues.player, "chronicle", campaign)):
        assert "We <strong>won</strong>" in page.text
        assert f"{added.picture}/medium/ 640w" in page.text
    assert visit(blues.player, "remove-photograph", battle, added, data={}).status_code == 403
    visit(reds.player, "remove-photograph", battle, added, data={})
    assert not campaign.pictures.exists()


def test_a_file_that_is_no_picture_leaves_the_report_in_its_form(visit, reds, blues):
    battle, file = fight(reds, blues), SimpleUploadedFile("table.jpg", b"A shopping list")

    refused = visit(reds.player, "write-up", battle, reds, data={"text": "A tale", "picture": file})

    assert refused.status_code == 422
    assert "A tale</textarea>" in refused.text
    assert "not a JPEG, PNG, WebP or GIF" in refused.text
    assert not battle.reports.exists()


def test_past_the_quota_neither_picture_nor_words_are_saved(visit, settings, reds, blues):
    settings.PICTURE_QUOTA, battle = 0, fight(reds, blues)
    data = {"text": "A tale", "seen": NOTHING, "picture": photograph()}

    refused = visit(reds.player, "write-up", battle, reds, data=data)

    assert refused.status_code == 422
    assert "of its 0 MB for pictures" in refused.text
    assert "A tale</textarea>" in refused.text
    assert not battle.reports.exists() and not battle.photographs.exists()


def test_a_briefing_is_hidden_until_its_chapter_begins(visit, campaign, reds):
    brief(campaign, 2, "The Pit Opens", "Bring *rope*.")

    def shown():
        pages = (
            visit(reds.player, page, campaign) for page in ("campaign-home", "chronicle", "book")
        )
        return ["The Pit Opens" in page.text and "<em>rope</em>" in page.text for page in pages]

    assert shown() == [False] * 3
    set_campaign(campaign, chapter=2)
    assert shown() == [True] * 3


def test_a_post_is_made_once_and_can_be_changed_and_deleted(visit, campaign, reds):
    arbiter = campaign.arbiter
    for _ in range(2):
        visit(arbiter, "new-post", campaign, data={"key": "k", "title": "Plague", "text": "Flee"})
    post = campaign.posts.get()

    visit(arbiter, "edit-post", campaign, post, data={"title": "Plague", "text": "Stay"})
    assert "<p>Stay</p>" in visit(reds.player, "campaign-home", campaign).text
    visit(arbiter, "delete-post", campaign, post, data={})
    assert "Plague" not in visit(reds.player, "chronicle", campaign).text


def test_the_book_tells_all_of_it_from_the_beginning(visit, campaign, reds, blues):
    brief(campaign, 0, "A winter's tale", "The comet fell.")
    brief(campaign, 1, "At the Gates")
    first = fight(reds, blues)
    report(first, reds, "First blood")
    write_biography(warband=blues, warrior="blues-champion", text="Born poor", actor=blues.player)
    resolve(first, blues, WarriorLeft(warrior="blues-champion", name="Hans", fate="dead"))
    set_campaign(campaign, chapter=2)
    for number in range(55):
        write_post(campaign=campaign, title=f"Rumour {number}.", text="", actor=campaign.arbiter)

    text = visit(reds.player, "book", campaign).text

    told = ["The comet fell.", "At the Gates</h2>", "Reds beat Blues", "First blood", "Hans dies."]
    told += ["Rumour 0.", "Rumour 54.", "Born poor", "The reckoning</h2>", "the dead</h2>"]
    places = [text.index(words) for words in told]
    assert places == sorted(places)


def test_the_shared_book_names_no_account_and_ends_when_revoked(
    visit, client, campaign, reds, blues
):
    report(fight(reds, blues), reds, "First blood", picture=swatch())
    write_post(campaign=campaign, title="Plague", text="", actor=campaign.arbiter)
    visit(campaign.arbiter, "share-chronicle", campaign, data={})
    link = campaign.share_links.get()
    picture = reverse("shared-picture", args=[link.token, swatch().name, "large"])
    client.logout()

    page = client.get(link.get_absolute_url())

    assert "First blood" in page.text and picture in page.text
    for private in (str(reds.player), str(campaign.arbiter), "/campaigns/", "/warbands/"):
        assert private not in page.text
    assert client.get(picture).content == swatch().files["large"]
    assert client.get(reverse("shared", args=[link.token])).status_code == 404
    visit(campaign.arbiter, "share-chronicle", campaign, data={"revoke": 1})
    assert [client.get(url).status_code for url in (link.get_absolute_url(), picture)] == [404, 404]


def test_a_link_opens_only_the_pictures_of_its_own_pages(client, campaign, reds, blues):
    for warband, colour in ((reds, "red"), (blues, "blue")):
        who = {"warband": warband, "actor": warband.player, "picture": swatch(colour)}
        write_biography(warrior=f"{warband.uid}-captain", text="", **who)
    report(fight(reds, blues), reds, "", picture=swatch("green"))
    brief(campaign, 2, "To come", picture=swatch("black"))
    store_picture(campaign, swatch("white"), pinned=True)

    def opened(**kind):
        token = ShareLink.objects.create(campaign=campaign, **kind).token
        urls = {
            colour: reverse("shared-picture", args=[token, swatch(colour).name, "small"])
            for colour in ("red", "blue", "green", "black", "white")
        }
        return [colour for colour, url in urls.items() if client.get(url).status_code == 200]

    assert opened(warband=reds) == ["red"]
    assert opened() == ["red", "blue"]
    assert opened(chronicle=True) == ["red", "blue", "green"]
    results = campaign.share_links.get(warband=None, chronicle=False)
    assert client.get(reverse("shared-chronicle", args=[results.token])).status_code == 404
