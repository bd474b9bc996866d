import pytest
from django.urls import reverse

from battles.services.battles import start_battle
from battles.verification import problems
from exchange.models.imports import PendingImport
from rules.core.refusal import BrokenLimit
from rules.market.dismissing import Dismiss
from rules.warband.naming import Rename
from tests.battles.fighting import fight
from tests.exchange.rosters.samples import (
    TOOLHEIM,
    as_shown,
    import_warband,
    line,
    names,
    sample,
    upload,
    zipped,
)
from tests.factories import CampaignFactory, UserFactory, add_player, enter
from tests.scripting import skaven, stats_of
from warbands.plans import plans_of
from warbands.services.actions import perform
from warbands.services.likeness import write_biography

CARTERS = {
    "wb": "carters",
    "name": "The Long Haul",
    "goldNow": 9,
    "models": [
        {"uid_def": "boss", "name": "Edda", "exp": 20, "adv": {"T": 1}},
        {"uid_def": "warrior", "name": "Warrior", "qty": 2},
    ],
}


def field_for(client, url, label):
    return next(field.name for field in client.get(url).context["form"] if field.label == label)


@pytest.mark.slow
def test_a_file_is_reviewed_before_it_becomes_a_warband(client, campaign, player):
    url = upload(client, campaign).url
    page = client.get(url)

    sorted_names = {k: [f.label for f in v] for k, v in page.context["form"].names.items()}
    assert sorted_names["unknown"] == ["Boathook of the Drowned", "Hates Ferrymen"]
    assert sorted_names["guessed"] == ["Step Asside"]
    assert "Rabbits Foot" in sorted_names["matched"]
    assert not campaign.warbands.exists()

    client.post(url, as_shown(client, url) | {"import": "1"})

    warband = campaign.warbands.get()
    # Six models, 27 + 9 + 6 + 3 * 2 experience, and the Ogre's 25 + 7.
    assert (warband.player, warband.gold, warband.shards, warband.rating) == (player, 62, 3, 110)
    assert campaign.entries.get().title == "Imported Lantern Street Irregulars from Toolheim YAML"
    assert not PendingImport.objects.exists()


@pytest.mark.slow
def test_corrections_survive_a_reload_and_reach_the_roster(client, campaign):
    url = upload(client, campaign).url
    changes = {
        field_for(client, url, "Boathook of the Drowned"): "halberd",
        field_for(client, url, "Step Asside"): "",
        "name": "The Lamplighters",
        "gold": 70,
        "leader": 1,
        "type-4": "unit:swordsman",
        "role-2": "out",
        "xp-3": 2,
    }
    client.post(url, as_shown(client, url) | changes)
    assert not campaign.warbands.exists()

    client.post(url, as_shown(client, url) | {"import": "1"})

    roster = campaign.warbands.get().roster
    assert (roster.name, roster.gold) == ("The Lamplighters", 70)
    assert roster.leader == line(roster, "Пётр").id
    assert [gear.item for gear in line(roster, "Пётр").gear] == ["dagger", "halberd"]
    assert [(s.slug, s.name) for s in roster.groups[0].skills] == [("", "Step Asside")]
    assert line(roster, "The Wicks").unit == "swordsman"
    assert "Wren" not in names(roster.groups)
    assert line(roster, "Grubb").xp == 2


@pytest.mark.slow
def test_a_name_that_the_rules_lack_comes_back_with_all_that_was_typed(client, campaign):
    url = upload(client, campaign).url
    changes = {field_for(client, url, "Sword"): "Lightsabre", "name": "Kept", "import": "1"}

    page = client.post(url, as_shown(client, url) | changes)

    assert page.status_code == 422
    assert "The rules have no “Lightsabre”" in page.text
    assert 'value="Kept"' in page.text
    assert not campaign.warbands.exists()


@pytest.mark.slow
def test_an_unknown_type_is_imported_without_a_list_and_with_typed_profiles(client, campaign):
    changes = {"profile-0": "4 4 4 3 3 1 4 1 8", "profile-1": "4,3,3,3,3,1,3,1,7", "cost-1": 25}

    roster = import_warband(client, campaign, CARTERS, **changes).roster

    assert (roster.type, roster.type_name) == ("", "Carters")
    assert stats_of(roster, roster.leader)["T"] == 4
    assert line(roster, "Warrior").price_paid == 25


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["4 4 4", "4 4 4 3 3 1 4 1 lots"])
def test_a_profile_needs_nine_characteristics(client, campaign, typed):
    url = upload(client, campaign, CARTERS).url

    page = client.post(url, as_shown(client, url) | {"profile-0": typed})

    assert list(page.context["form"].errors) == ["profile-0"]


@pytest.mark.slow
def test_picking_a_list_shows_its_matches_before_anything_is_saved(client, campaign):
    url = upload(client, campaign, CARTERS).url

    response = client.post(url, as_shown(client, url) | {"type": "marienburg", "import": "1"})

    assert response.url == url
    assert not campaign.warbands.exists()
    assert as_shown(client, url)["type-1"] == "unit:warrior"


@pytest.mark.slow
def test_double_taps_act_once(client, campaign):
    url, again = (upload(client, campaign, key="tap").url for _ in range(2))
    data = as_shown(client, url) | {"import": "1", "gold": 5}

    first, second = (client.post(url, data) for _ in range(2))

    assert url == again
    assert first.url == second.url == campaign.warbands.get().get_absolute_url()


@pytest.mark.slow
def test_an_old_page_cannot_undo_newer_corrections(client, campaign):
    url = upload(client, campaign).url
    old = as_shown(client, url)
    client.post(url, old | {"gold": 1})

    client.post(url, old | {"import": "1"})

    assert not campaign.warbands.exists()
    assert as_shown(client, url)["gold"] == 1


@pytest.mark.slow
def test_one_file_imported_twice_gives_warriors_of_their_own(client, campaign):
    first, second = (import_warband(client, campaign).roster for _ in range(2))

    assert not any(second.has(warrior.id) for _, warrior in first.warriors())
    assert second.name == f"{first.name} 2"


def test_a_refused_file_says_why_and_saves_nothing(client, campaign):
    page = upload(client, campaign, TOOLHEIM.replace("gc: 62", "gc: plenty"))

    assert page.status_code == 422
    assert "gc: expected a whole number" in page.text
    assert not PendingImport.objects.exists()


def test_only_its_uploader_sees_or_discards_a_review(client, client_of, campaign):
    url = upload(client, campaign).url
    other, outsider = client_of(add_player(campaign)), client_of(UserFactory())

    other.post(f"{url}discard/")

    assert other.get(url).status_code == outsider.get(url).status_code == 404
    assert upload(outsider, campaign).status_code == 404
    assert url in client.get(reverse("import-roster", args=[campaign.pk])).text
    client.post(f"{url}discard/")
    assert not PendingImport.objects.exists()


@pytest.mark.slow
def test_only_an_arbiter_imports_for_somebody_else(client, client_of, campaign, player):
    other, arbiter = add_player(campaign), client_of(campaign.arbiter)

    assert import_warband(client, campaign, player=other.pk).player == player
    assert import_warband(arbiter, campaign, player=other.pk).player == other
    assert import_warband(arbiter, campaign, player="").player is None


@pytest.mark.slow
def test_the_chosen_player_stays_chosen_while_the_review_goes_on(client_of, campaign, player):
    arbiter = client_of(campaign.arbiter)
    url = upload(arbiter, campaign).url

    url = arbiter.post(url, as_shown(arbiter, url) | {"player": player.pk}).url

    assert as_shown(arbiter, url)["player"] == str(player.pk)


@pytest.mark.slow
def test_a_campaign_that_has_ended_takes_no_roster(client, campaign):
    url = upload(client, campaign).url
    type(campaign).objects.update(ended=True)

    page = client.post(url, as_shown(client, url) | {"import": "1"}, follow=True)

    assert "has ended" in page.text
    assert "has ended" in upload(client, campaign).text
    assert not campaign.warbands.exists()


@pytest.mark.slow
def test_only_a_members_last_five_files_wait(client, campaign):
    urls = [upload(client, campaign).url for _ in range(6)]

    assert [client.get(url).status_code for url in urls] == [404, *[200] * 5]


@pytest.mark.slow
@pytest.mark.django_db
def test_an_imported_warband_gets_medical_support_like_any_new_one(client_of):
    campaign = CampaignFactory(healing_effects=True, medical_support=True)

    warband = import_warband(client_of(campaign.arbiter), campaign)

    assert names(warband.roster.healing_effects) == ["Medical Support"]


@pytest.mark.slow
def test_every_part_of_a_line_can_be_edited(client, campaign):
    changes = {
        "name-4": "The Tapers",
        "count-4": 4,
        "stats-4": "5 3 3 4 3 1 3 1 7",
        "gear-4": "Dagger\r\n2x Axe",
        "games_to_miss-1": 2,
        "abilities-0": "Leader",
        "injuries-0": "Chest Wound",
        "abilities-1": "Sprint",
        "stash": "Lantern",
        "notes": "Owes rent.",
        "query-padding-3": "unpadded",
    }

    roster = import_warband(client, campaign, **changes).roster

    tapers, champion = line(roster, "The Tapers"), line(roster, "Пётр")
    assert (len(tapers.members), names(tapers.gear)) == (4, ["Dagger", "Axe", "Axe"])
    assert stats_of(roster, tapers.members[3].id)["M"] == 5
    assert (names(champion.skills), champion.members[0].games_to_miss) == (["Sprint"], 2)
    assert names(roster.groups[0].members[0].conditions) == ["Chest Wound"]
    assert (names(roster.stash), roster.notes) == (["Lantern"], "Owes rent.")
    assert line(roster, "Grubb").xp == 2


def test_a_name_typed_on_the_review_is_shown_before_it_is_guessed(client, campaign):
    url = upload(client, campaign).url

    response = client.post(url, as_shown(client, url) | {"gear-4": "Hallberd", "import": "1"})

    assert response.url == url
    assert not campaign.warbands.exists()


@pytest.mark.slow
def test_edits_past_the_limits_are_refused(client, campaign):
    url = upload(client, campaign).url

    page = client.post(url, as_shown(client, url) | {"count-4": 200})

    assert page.status_code == 422
    assert "over 200 warriors" in page.text
    assert as_shown(client, url)["count-4"] == 3


@pytest.mark.slow
def test_an_arbiter_brings_a_zip_of_the_whole_club(client_of, campaign):
    arbiter = client_of(campaign.arbiter)
    files = {f"club/{n}.yml": TOOLHEIM.replace("Lantern Street", f"Lane {n}") for n in range(6)}
    files["club/m.rosz"] = zipped({"m.ros": sample("battlescribe.ros")})

    refused = upload(arbiter, campaign, zipped(files | {"club/bad.json": '{"wb": '}))
    assert "club/bad.json: Line 1" in refused.text
    assert not PendingImport.objects.exists()

    upload(arbiter, campaign, zipped(files))
    first, second, *rest = PendingImport.objects.order_by("pk")
    url = first.get_absolute_url()
    response = arbiter.post(url, as_shown(arbiter, url) | {"import": "next"})

    assert (len(rest), response.url) == (5, second.get_absolute_url())
    assert campaign.warbands.get().name == "Lane 0 Irregulars"


def test_pasted_text_stays_in_the_form_if_it_is_refused(client, campaign):
    page = client.post(reverse("import-roster", args=[campaign.pk]), {"text": "My lovely ladz"})

    assert page.status_code == 422
    assert "My lovely ladz</textarea>" in page.text


@pytest.mark.slow
def test_an_import_is_undone_with_all_that_followed_it(client, campaign, player):
    band = import_warband(client, campaign)
    enter(campaign, skaven())
    perform(warband=band, action=Rename(name="Oops"), actor=player)

    page = client.post(reverse("undo-import", args=[band.pk]), follow=True)

    assert "The import of Oops is undone." in page.text
    assert [warband.name for warband in campaign.warbands.all()] == ["Theirs"]
    assert problems(campaign) == []
    for route in ("campaign-home", "standings", "chronicle"):
        assert "Oops" not in client.get(reverse(route, args=[campaign.pk])).text
    assert import_warband(client, campaign).rating == 110


@pytest.mark.slow
def test_only_an_import_that_has_not_fought_is_undone(client, client_of, campaign):
    band, founded = import_warband(client, campaign), enter(campaign, skaven())
    url, arbiter = reverse("undo-import", args=[band.pk]), client_of(campaign.arbiter)
    assert client_of(add_player(campaign)).post(url).status_code == 403
    assert "was not imported" in arbiter.post(reverse("undo-import", args=[founded.pk])).text

    fight(band, founded)

    assert "has been in a battle" in client.post(url).text
    assert campaign.warbands.count() == 2


def test_what_was_added_to_an_undone_import_is_kept_as_a_plan(client, client_of, campaign, player):
    client.post(reverse("undo-import", args=[import_warband(client, campaign).pk]))
    assert not plans_of(player).exists()
    band = import_warband(client, campaign)
    perform(warband=band, action=Rename(name="Oops"), actor=player)
    write_biography(warband=band, warrior=band.roster.leader, text="Born at sea.", actor=player)
    url, arbiter = reverse("undo-import", args=[band.pk]), client_of(campaign.arbiter)
    assert f"kept in {player}’s plans" in arbiter.get(url).text

    arbiter.post(url)

    plan = plans_of(player).get()
    assert (plan.name, plan.rating, plan.biographies.get().text) == ("Oops", 110, "Born at sea.")
    assert not campaign.warbands.exists()


@pytest.mark.parametrize("way", ["dismissal", "waiver"])
def test_a_barred_hireling_who_is_imported_must_leave_or_be_waived(client, campaign, player, way):
    rows = ["Warband,Pale,Undead", "Hero,V,Vampire", "Hired sword,E,Elf Ranger"]
    band = import_warband(client, campaign, "\n".join(["Role,Name,Type", *rows]))
    battle = {"campaign": campaign, "warbands": [band, enter(campaign, skaven())]}
    with pytest.raises(BrokenLimit, match="Elf Ranger does not work for Undead"):
        start_battle(actor=player, **battle)

    if way == "waiver":
        start_battle(actor=campaign.arbiter, reason="An old friend", waive=True, **battle)
    else:
        elf = line(band.roster, "E").members[0].id
        perform(warband=band, action=Dismiss(warrior=elf), actor=player)
        start_battle(actor=player, **battle)

    assert campaign.battles.count() == 1


def test_a_review_with_corrections_is_not_dropped_to_make_room(client, campaign):
    url = upload(client, campaign).url
    client.post(url, as_shown(client, url) | {"gold": 70})

    *_, last = (upload(client, campaign) for _ in range(5))

    assert (last.status_code, "5 reviews waiting" in last.text) == (422, True)
    assert as_shown(client, url)["gold"] == 70
