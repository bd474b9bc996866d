import pytest
from django.urls import reverse

from rules.core.tables import Table
from rules.running.open_rows import try_row
from rules.running.scope import Scope
from tests.battles.fighting import begin
from tests.factories import CampaignFactory, enter, fresh
from tests.rules.settings.campaigning import veterans
from tests.scripting import built_in, play, skaven

pytestmark = pytest.mark.django_db


def with_the_map():
    table = built_in().get(Table, "random-happenings")

    def run(sequence):
        try_row(Scope(sequence, "wall"), table, table.row_for(32))

    return play(run, veterans(), "The map").roster


@pytest.mark.parametrize(("roll", "told"), [(4, ": Wyrdstone Hunt."), (12, ". Theirs chooses")])
def test_a_map_from_a_wall_adds_1_to_the_next_scenario_roll(client_of, roll, told):
    campaign = CampaignFactory()
    ours, theirs = enter(campaign, with_the_map()), enter(campaign, skaven())
    sent = {"warbands": [ours.pk, theirs.pk], "roll": "", "rolled": roll}

    page = client_of(ours.player).post(reverse("new-battle", args=[campaign.pk]), sent)
    begin(ours, theirs, scenario="wyrdstone-hunt")

    assert f"Rolled {roll}, +1 for Map from a Wall{told}" in page.text
    assert fresh(ours).head.entry.steps[0].outcome.startswith("+1 for Map from a Wall. ")
    assert fresh(ours).roster.conditions == ()
