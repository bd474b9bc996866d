import pytest
from django.urls import reverse

from battles.forms.report import ReportForm
from battles.services.awards import award
from battles.standings import standings
from campaigns.models.campaign import Campaign
from campaigns.presets import presets
from rulebook.editions import by_key
from rulebook.packing import pack_of
from rules.authoring.checking import problems_of_change
from rules.authoring.packs import read_pack, write_pack
from rules.core.scoring import Scoring
from tests.battles.club import DEAD, injury
from tests.battles.fighting import begin, fight
from tests.battles.mayhem import PresetClub
from tests.factories import UserFactory, fresh
from tests.scripting import built_in

pytestmark = pytest.mark.django_db


def melee(club, winner, out=(), dice=None, **options):
    bands = (club.ours, club.theirs, club.third)
    battle = fight(*bands, winner=winner, out=out, actor=club.arbiter, **options)
    for band in bands:
        club.settle(battle, band, dice)
    return battle


def table(club):
    return [(row.place, row.warband.name, row.points) for row in standings(fresh(club.campaign))]


@pytest.mark.slow
def test_the_weekly_league():
    club = PresetClub("league", figures={"duel": 3, "painting": 2})
    # Ours wins alone and kills Karl. The Adept is felled too, but recovers.
    melee(club, club.ours, {"karl": "hans", "adept": "hans"}, {injury("karl"): DEAD})
    club.fight(club.theirs, club.ours)
    painted = {"counter": "painting-awards", "amount": 1, "reason": "Painted"}
    award(campaign=club.campaign, warbands=[club.theirs, club.third], actor=club.arbiter, **painted)

    # Level on 5 and on one win each, and each has beaten the other once.
    assert table(club) == [(1, "Ours", 4 + 1), (1, "Theirs", 3 + 2), (3, "Third", 2)]


@pytest.mark.slow
def test_results_count_half_and_rating_and_casualties_a_quarter_each():
    club = PresetClub("rulebook")
    weights = {"results": 50, "rating": 25, "kills": 25}
    lines = [{"what": what, "weight": weight} for what, weight in weights.items()]
    club.publish(Scoring(slug="ten", name="Ten players", lines=lines, finalists=2))
    club.fight(club.ours, club.theirs, out=["runner"])
    club.fight(club.ours, club.third)
    club.fight(club.third, club.theirs, out=["runner", "adept"])

    rows = standings(fresh(club.campaign))

    # 5 for each warrior, and his experience: at the start, for surviving, and for wins and kills.
    ours, third = 30 + (20 + 5) + (8 + 2) + (11 + 2) + 3 * 2, 10 + (20 + 5) + (8 + 2)
    theirs = 25 + (20 + 2) + 2 + 3 * 2
    assert [row.warband.rating for row in rows] == [ours, third, theirs] == [84, 45, 55]
    assert [[line.points for line in row.lines[:3]] for row in rows] == [
        [50, 25, 13],
        [25, 13, 25],
        [0, 16, 0],
    ]
    assert [row.finalist for row in rows] == [True, True, False]


def test_places_are_reported_only_where_they_score():
    club = PresetClub("rulebook")
    record = begin(club.ours, club.theirs, club.third, actor=club.arbiter).record
    scored = built_in().amended(Scoring(slug="s", name="S", lines=[{"what": "places"}]))

    assert "place-1" not in ReportForm(record, built_in()).fields
    form = ReportForm(record, scored, {"result": ["0"], "place-0": "1", "place-2": "2"})
    assert form.is_valid()
    assert [force.place for force in form.amended().forces] == [0, 0, 2]
    wrong = ReportForm(record, scored, {"result": ["0"], "place-1": "1"})
    assert wrong.non_field_errors() == ["Theirs lost, and so cannot have come first."]


@pytest.mark.parametrize("slug", presets())
def test_each_preset_starts_a_campaign_with_sound_rules(slug, client_of):
    preset, client = presets()[slug], client_of(UserFactory())
    figures = {f"figure_{name}": figure.suggested for name, figure in preset.figures.items()}
    url = f"{reverse('new-campaign')}?preset={slug}"

    for _ in range(2):
        assert client.post(url, {"name": "Ours", **figures}).status_code == 302

    rules = Campaign.objects.get().rules
    assert all(rules.named(*rule.key) == rule for rule in preset.rules_with({}))
    assert rules.options.points_win == preset.options.points_win
    before = built_in()
    assert problems_of_change(before, before.amended(*preset.rules_with({}))) == []


def test_a_presets_rules_travel_in_a_pack():
    club = PresetClub()

    pack = read_pack(write_pack(pack_of(fresh(club.campaign))))

    assert by_key(pack.rules) == by_key(presets()["mayhem"].rules_with({}))
