"""A roll that the app made stays in the record, whichever answer is changed afterwards."""

import pytest
from django.urls import reverse

from battles.models.scenario_roll import ScenarioRoll
from battles.services.aftermath import answer_aftermath
from battles.services.battles import cancel_start, start_battle
from rules.adjustments.injuries import ApplyTable
from rules.injuries.healing_effects import GrantHealingEffect
from rules.running.answering import Reply, answer
from rules.running.sequence import Inputs, resolve
from tests.battles.club import DEEP_WOUND, FULL_RECOVERY, LEG_WOUND, Club, injury
from tests.battles.resolving import answer_in_order
from tests.rules.wounding import hero
from tests.scripting import built_in

pytestmark = pytest.mark.django_db

FRITZ, ARM_WOUND = injury("fritz"), 23


class Hurt(Club):
    """Fritz is out of action."""

    def __init__(self, healing_effect=None, **options):
        super().__init__(**options)
        if healing_effect:
            self.do(GrantHealingEffect(healing_effect=healing_effect))
        self.battle = self.start(self.theirs, self.ours, out=["fritz"])

    def reply(self, values=None, roll=False):
        who = {"battle": self.battle, "warband": self.ours, "actor": self.ours.player}
        return answer_aftermath(reply=Reply(values or {}, roll=roll), **who)

    def take_first_option(self):
        question = self.reply().questions[0]
        chosen = next(option.value for option in question.open_options if option.value != "keep")
        return question.key, self.reply({question.key: chosen}, roll=True)

    def changed_dice(self, client_of):
        return client_of(self.arbiter).get(reverse("changed-dice", args=[self.campaign.pk])).text


@pytest.mark.parametrize(
    ("healing_effect", "way_out"), [(None, "nobody"), ("standard", "keep")], ids=["surgery", "heal"]
)
def test_a_roll_that_is_read_and_then_dodged_is_on_record(client_of, healing_effect, way_out):
    club = Hurt(healing_effect, sawbones=not healing_effect)
    club.reply({FRITZ: LEG_WOUND})
    choice, outcome = club.take_first_option()
    rolled = next(step for step in outcome.steps if step.by_app)
    line = f"{rolled.value} ({rolled.row}), set aside"

    club.reply({choice: way_out})
    assert line in club.changed_dice(client_of)
    entry = club.settle(club.battle, club.ours)

    kept = next(step for step in entry.steps if step.key == rolled.key)
    assert (kept.value, kept.row, kept.about) == (rolled.value, rolled.row, "Fritz")
    assert (kept.set_aside, kept.discarded, club.roster().gold) == (True, True, 100)
    assert line in club.changed_dice(client_of)


def test_going_back_to_the_choice_finds_the_same_roll():
    club = Hurt()
    club.reply({FRITZ: LEG_WOUND})
    choice, first = club.take_first_option()
    surgery = next(step.value for step in first.steps if step.key == choice)

    club.reply({choice: "nobody"})

    assert club.reply({choice: surgery}, roll=True).steps == first.steps


def test_a_reroll_is_chosen_again_once_its_injury_is_changed():
    club = Hurt("ranaldi", sawbones=False)
    answer_in_order(club.battle, club.ours, ARM_WOUND, 4)
    choice, _ = club.take_first_option()

    asked = club.reply({FRITZ: 43}).questions[0]
    club.reply({choice: "keep"})
    club.settle(club.battle, club.ours)

    assert asked.key == choice
    assert ([held.slug for held in club.roster().healing_effects], club.roster().gold) == (
        ["ranaldi"],
        100,
    )


def test_keeping_a_result_does_not_waive_the_reroll_of_another():
    club = Hurt("standard", sawbones=False)
    choice = club.reply({FRITZ: FULL_RECOVERY}).questions[0].key
    club.reply({choice: "keep"})

    games = club.reply({FRITZ: DEEP_WOUND}).questions[0].key

    assert club.reply({games: 1}).questions[0].key == choice


def test_a_pool_that_changes_size_keeps_the_dice_that_the_app_threw():
    def pool_of(count):
        inputs = Inputs(hero(), built_in())
        return lambda given: resolve(lambda run: run.pool("pool", count, "Dice"), inputs, given)

    answers, three = answer(pool_of(3), {}, Reply(roll=True))
    answers, two = answer(pool_of(2), answers, Reply(roll=True))
    answers, four = answer(pool_of(4), answers, Reply(roll=True))

    thrown = three.steps[0].value
    assert [(step.value, step.set_aside) for step in two.steps] == [
        (thrown[:2], False),
        (thrown, True),
    ]
    assert [step.value[:3] for step in four.steps] == [thrown]


def test_the_rolls_of_a_battle_that_was_called_off_are_listed(client_of):
    club = Club()
    club.do(ApplyTable(warrior="fritz", table="hero-injuries", row="old-battle-wound"))
    ScenarioRoll.objects.create(warband=club.ours, value=7, rolled=7)
    battle = start_battle(
        campaign=club.campaign,
        warbands=[club.ours, club.theirs],
        actor=club.arbiter,
    )

    cancel_start(battle=battle, actor=club.ours.player)

    page = client_of(club.arbiter).get(reverse("changed-dice", args=[club.campaign.pk]))
    assert "Battle 1, which was called off" in page.text
    assert "Scenario, 7, set aside" in page.text
