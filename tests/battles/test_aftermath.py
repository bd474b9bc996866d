import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from battles.aftermath_runs import run_of
from battles.services.aftermath import (
    answer_aftermath,
    commit_aftermath,
    preview_token,
    send_back,
    sheet_of,
)
from campaigns.rule_changes import change_rules
from rules.core.refusal import Refusal, Stale
from rules.core.tables import Row, Table
from rules.injuries.healing_effects import GrantHealingEffect
from rules.running.answering import Reply
from tests.battles.fighting import begin, fight
from tests.battles.resolving import answer_in_order, resolve_and_commit
from tests.factories import CampaignFactory, UserFactory, enter, fresh
from tests.scripting import group, skaven, stats_of, warband
from warbands.services.actions import perform

pytestmark = pytest.mark.django_db

HANS = "injury/hans/0"
# Hans takes a Chest Wound, and the captain's one exploration die shows 6.
DICE = (26, (6,))


class Game:
    """Hans was felled by a Night Runner, and his warband lost."""

    def __init__(self, **options):
        self.campaign = CampaignFactory(**options)
        roster = warband(
            group("boss", "mercenary-captain"), group("hans"), group("lads", "warrior", size=2)
        )
        ours, self.theirs = enter(self.campaign, roster), enter(self.campaign, skaven())
        self.battle = fight(ours, self.theirs, out={"hans": "runner"}, winner=self.theirs)
        self.ours, self.player, self.arbiter = fresh(ours), ours.player, self.campaign.arbiter
        self.url = reverse("aftermath", args=[self.battle.pk, ours.pk])

    def answer(self, *script, actor=None):
        return answer_in_order(self.battle, self.ours, *script, actor=actor)

    def commit(self, outcome, actor=None):
        preview = preview_token(self.ours, outcome)
        return commit_aftermath(
            battle=self.battle, warband=self.ours, preview=preview, actor=actor or self.player
        )

    @property
    def answers(self):
        return sheet_of(self.battle, self.ours).answers


def test_the_whole_aftermath_is_one_entry_that_opens_the_market():
    game = Game()
    outcome = game.answer(*DICE)
    assert fresh(game.ours).roster == game.ours.roster

    entry = game.commit(outcome)

    roster = fresh(game.ours).roster
    assert (stats_of(roster, "hans")["T"], roster.shards, roster.phase) == (2, 2, "market")
    assert [line.xp for line in roster.groups] == [21, 9, 1]
    assert (roster.tally("out-of-action", "hans"), roster.tally("out-of-action", "boss")) == (1, 0)
    assert [step.value for step in entry.steps] == list(DICE)


def test_a_double_tap_commits_once():
    game = Game()
    outcome = game.answer(*DICE)

    assert game.commit(outcome) == game.commit(outcome)
    assert fresh(game.ours).shards == 2


def test_a_preview_is_stale_once_an_answer_changes():
    game = Game()
    outcome = game.answer(*DICE)
    answer_aftermath(
        battle=game.battle, warband=game.ours, reply=Reply({HANS: 44}), actor=game.arbiter
    )

    with pytest.raises(Stale):
        game.commit(outcome)
    assert fresh(game.ours).phase == "battle"


def test_a_preview_is_stale_once_the_roster_changes():
    game = Game()
    outcome = game.answer(*DICE)
    perform(warband=game.ours, action=GrantHealingEffect(), actor=game.arbiter, reason="A prize")

    with pytest.raises(Stale):
        game.commit(outcome)


def test_an_unfinished_aftermath_cannot_be_committed():
    game = Game()

    with pytest.raises(Refusal, match="not finished"):
        game.commit(game.answer(26))


def test_the_apps_rolls_are_saved_at_once_and_a_change_to_one_shows():
    game = Game()
    details = {"battle": game.battle, "warband": game.ours, "actor": game.player}
    answer_aftermath(reply=Reply(roll=True), **details)
    rolled = game.answers[HANS].value
    answer_aftermath(reply=Reply(roll=True), **details)
    assert (game.answers[HANS].value, game.answers[HANS].by_app) == (rolled, True)

    outcome = answer_aftermath(reply=Reply({HANS: 45 if rolled == 44 else 44}), **details)

    assert (outcome.steps[0].changed, outcome.steps[0].rolled) == (True, rolled)


def test_a_battle_keeps_the_rules_it_began_with():
    game = Game()
    harmless = game.campaign.rules.get(Table, "hero-injuries").but(
        rows=(Row(low=11, high=66, slug="fine", name="Fine"),)
    )
    change_rules(campaign=game.campaign, actor=game.arbiter, note="Kinder", publish=[harmless])

    assert stats_of(game.answer(*DICE).roster, "hans")["T"] == 2


def test_a_one_battle_condition_ends_with_the_aftermath():
    game = Game(hero_injury_chart="adventurers-chart", sawbones=False)
    resolve_and_commit(game.battle, game.ours, 25, (1,))
    guest = enter(game.campaign, warband(group("other", "mercenary-captain"), id="other"))
    battle = fight(fresh(game.ours), guest)
    assert len(fresh(game.ours).roster.find("hans")[1].conditions) == 2

    resolve_and_commit(battle, game.ours)

    assert [c.name for c in fresh(game.ours).roster.find("hans")[1].conditions] == ["Head Wound"]


def test_a_dead_leader_is_succeeded_and_his_award_is_lost():
    campaign = CampaignFactory()
    ours = enter(campaign, warband(group("boss", "mercenary-captain"), group("hans")))
    battle = fight(ours, enter(campaign, skaven()), out=["boss"], winner=ours)

    roster = resolve_and_commit(battle, ours, 11, (1, 2)).roster

    assert (roster.leader, roster.group("hans").xp) == ("hans", 9)


def test_there_is_no_aftermath_before_the_result():
    campaign = CampaignFactory()
    ours = enter(campaign, warband(group("boss", "mercenary-captain")))
    battle = begin(ours, enter(campaign, skaven()))

    with pytest.raises(Refusal, match="no result yet"):
        answer_aftermath(battle=battle, warband=ours, reply=Reply(roll=True), actor=ours.player)


def test_where_arbiters_resolve_a_player_cannot():
    game = Game(who_resolves="arbiters")

    with pytest.raises(PermissionDenied, match="only arbiters"):
        game.answer(26)
    assert game.commit(game.answer(*DICE, actor=game.arbiter), game.arbiter).actor == game.arbiter


def test_a_submitted_aftermath_is_frozen_until_it_is_approved():
    game = Game(who_resolves="approval")
    outcome = game.answer(*DICE)

    assert game.commit(outcome) is None
    assert game.commit(outcome) is None
    with pytest.raises(Refusal, match="awaits approval"):
        answer_aftermath(
            battle=game.battle, warband=game.ours, reply=Reply({HANS: 44}), actor=game.player
        )
    assert fresh(game.ours).phase == "battle"

    game.commit(outcome, game.arbiter)
    assert fresh(game.ours).phase == "market"


def test_an_arbiter_can_send_it_back_with_a_reason(client):
    game = Game(who_resolves="approval")
    game.commit(game.answer(*DICE))
    details = {"battle": game.battle, "warband": game.ours, "reason": "That was a 62"}
    with pytest.raises(PermissionDenied):
        send_back(actor=game.player, **details)

    send_back(actor=game.arbiter, **details)

    client.force_login(game.player)
    assert "That was a 62" in client.get(game.url).text
    assert client.post(game.url, {HANS: "62"}).status_code == 302


@pytest.mark.parametrize(
    ("typed", "message"),
    [("17", "A D66 cannot roll 17"), ("six", "as one number"), ("9" * 30, "cannot roll")],
)
def test_an_impossible_die_is_refused_and_stays_in_its_field(client, typed, message):
    game = Game()
    client.force_login(game.player)

    response = client.post(game.url, {HANS: typed})

    assert response.status_code == 422
    assert message in response.text
    assert f'value="{typed}"' in response.text
    assert game.answers == {}


@pytest.mark.parametrize("typed", ["3 5", "35", "3,5", " 3 + 5 "])
def test_a_pool_is_typed_with_any_separator(client, typed):
    campaign = CampaignFactory()
    client.force_login(campaign.arbiter)
    ours = enter(campaign, warband(group("a", "mercenary-captain"), group("b"), id="third"))
    battle = fight(ours, enter(campaign, warband(group("c", "mercenary-captain"), id="fourth")))
    url = reverse("aftermath", args=[battle.pk, ours.pk])
    key = client.get(url).context["outcome"].questions[0].key

    client.post(url, {key: typed})

    assert sheet_of(battle, ours).answers[key].value == (3, 5)


def test_a_die_saved_on_leaving_its_field_is_there_on_another_device(client):
    game = Game()
    client.force_login(game.player)

    assert client.post(game.url, {HANS: "26", "quiet": "1"}).status_code == 204

    client.force_login(game.arbiter)
    assert "Chest Wound" in client.get(game.url).text


def test_other_players_may_watch_and_outsiders_get_404(client):
    game = Game()

    client.force_login(game.theirs.player)
    assert "Waiting for its player" in client.get(game.url).text
    assert client.post(game.url, {HANS: "11"}).status_code == 403
    client.force_login(UserFactory())
    assert client.get(game.url).status_code == client.post(game.url).status_code == 404
    assert game.answers == {}


def test_a_kept_run_is_dropped_once_another_warband_changes_but_not_for_an_answer():
    game = Game()

    def kept_run():
        return run_of(sheet_of(game.battle, fresh(game.ours)))

    first = kept_run()
    game.answer(DICE[0])
    assert kept_run() is first

    perform(warband=game.theirs, action=GrantHealingEffect(), actor=game.arbiter, reason="A prize")

    assert kept_run() is not first
