import pytest

from tests.chronicle.staging import fight, join, play
from tests.factories import UserFactory, add_player, fresh


@pytest.fixture
def do(visit):
    def post(user, warband, what, **data):
        return visit(user, "manage-warband", warband, data={"do": what, **data})

    return post


def test_points_are_awarded_once_with_their_reason(do, campaign, reds):
    for _ in range(2):
        do(campaign.arbiter, reds, "award", points=2, reason="Best painted", key="tap")

    entry = fresh(reds).head.entry
    assert (fresh(reds).points, entry.kind, entry.reason) == (2, "adjustment", "Best painted")


@pytest.mark.parametrize(("points", "reason"), [(2, ""), (0, "Why"), (10**12, "Why"), ("x", "Why")])
def test_a_bad_award_changes_nothing(do, campaign, reds, points, reason):
    assert do(campaign.arbiter, reds, "award", points=points, reason=reason).status_code == 422
    assert campaign.entries.count() == 1


@pytest.mark.parametrize("what", ["award", "hand_over", "retire", "reinstate"])
def test_players_are_turned_away(do, reds, what):
    assert do(reds.player, reds, what, points=5, reason="Mine").status_code == 403


def test_a_retired_warband_can_be_reinstated(do, campaign, reds, blues):
    play(reds, blues)

    do(campaign.arbiter, reds, "retire", reason="Starting again")
    assert fresh(reds).phase == "retired"

    do(campaign.arbiter, reds, "reinstate", reason="Changed her mind")
    assert fresh(reds).phase == "market"


def test_one_that_never_fought_returns_to_its_founding(do, campaign):
    warband = join(campaign, "new", phase="founding")
    for what in ("retire", "reinstate"):
        do(campaign.arbiter, warband, what, reason="Why")

    assert fresh(warband).phase == "founding"


def test_retiring_is_no_way_out_of_an_aftermath(do, campaign, reds, blues):
    fight(reds, blues)

    refused = do(campaign.arbiter, reds, "retire", reason="Too many dead")

    assert refused.status_code == 422
    assert fresh(reds).phase == "battle"
    assert "Too many dead" in refused.text


def test_a_warband_goes_to_a_member_or_nobody_but_no_outsider(do, campaign, reds, blues):
    do(campaign.arbiter, reds, "hand_over", player=blues.player_id)
    assert fresh(reds).player == blues.player

    assert do(campaign.arbiter, reds, "hand_over", player=UserFactory().pk).status_code == 422

    do(campaign.arbiter, reds, "hand_over", player="")
    assert fresh(reds).player is None


def test_a_handover_moves_the_aftermath_that_is_owed(visit, do, campaign, reds, blues):
    battle, heir = fight(reds, blues), add_player(campaign)

    do(campaign.arbiter, reds, "hand_over", player=heir.pk)

    steps = visit(heir, "campaign-home", campaign).context["steps"]
    assert [step.label for step in steps] == ["Resolve the aftermath"]
    assert visit(reds.player, "aftermath", battle, reds, data={"app-rolls": 1}).status_code == 403
    assert visit(heir, "aftermath", battle, reds, data={"app-rolls": 1}).status_code == 302


def test_a_removed_members_warband_keeps_its_place_and_passes_to_the_arbiter(
    visit, campaign, reds, blues
):
    fight(reds, blues)
    member = campaign.memberships.get(user=reds.player)

    visit(campaign.arbiter, "remove-member", campaign, member, data={})

    assert visit(reds.player, "standings", campaign).status_code == 404
    first = visit(blues.player, "standings", campaign).context["table"][0]
    assert (first.warband, first.points) == (reds, 3)
    steps = visit(campaign.arbiter, "campaign-home", campaign).context["steps"]
    assert [step.text for step in steps] == ["Reds owes the aftermath of battle 1."]
