"""One small form for each thing that an arbiter can adjust."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django import forms

from battles.life_story import LifeStory
from battles.services.awards import club_counters
from campaigns.forms.fields import set_choices
from rules.adjustments import abilities, counters, holdings, injuries, status
from rules.adjustments.base import Adjustment
from rules.core.bounties import MOST_GOLD
from rules.core.catalogue import Item, Mutation, Skill, SkillList, SpellList
from rules.core.counters import CounterRule
from rules.core.refusal import Refusal
from rules.core.roster import Captor, count_in
from rules.core.ruleset import Rule
from rules.core.settings import bounties_in_use
from rules.core.tables import TOPIC_NAMES, Table
from rules.core.values import STAT_NAMES
from rules.corrections.comparison import FATE_WORDS
from warbands.models.warband import Warband

Choices = list[tuple[str, Any]]
CHOOSE = [("", "Choose…")]


def _amount(label: str, most: int, *, required: bool = True) -> forms.IntegerField:
    help_text = "Negative to take away."
    return forms.IntegerField(
        label=label, min_value=-most, max_value=most, required=required, help_text=help_text
    )


def _by_id(things: Iterable[Any]) -> Choices:
    return [(thing.id, thing.name) for thing in things]


class AdjustmentForm(forms.Form):
    """Its fields, other than the reason, are those of its action."""

    slug: ClassVar[str]
    heading: ClassVar[str]
    action_class: ClassVar[type[Adjustment]]

    def __init__(self, warband: Warband, warrior: str, data: Any = None) -> None:
        super().__init__(data, auto_id=f"{self.slug}-%s")
        self.warband, self.warrior = warband, warrior
        self.roster, self.rules = warband.roster, warband.campaign.rules
        self.fields["reason"] = forms.CharField(max_length=500, help_text="The history shows it.")
        # False where there is nothing to choose from.
        self.offered = True
        for name, choices in self.choices().items():
            set_choices(self, name, CHOOSE + choices)
            self.offered = self.offered and (bool(choices) or not self.fields[name].required)

    def choices(self) -> dict[str, Choices]:
        return {}

    def arguments(self, data: dict[str, Any]) -> dict[str, Any]:
        return data

    def action(self) -> Adjustment:
        data = {k: v for k, v in self.cleaned_data.items() if k != "reason" and v is not None}
        return self.action_class(warrior=self.warrior, **self.arguments(data))


class TreasuryForm(AdjustmentForm):
    slug, heading, action_class = "treasury", "Gold and shards", holdings.AdjustTreasury

    gold = _amount("Gold to add", 100_000, required=False)
    shards = _amount("Shards to add", 1000, required=False)

    def __init__(self, warband: Warband, warrior: str, data: Any = None) -> None:
        super().__init__(warband, warrior, data)
        self.fields["shards"].label = f"{self.rules.treasure.heading} to add"


class GiveItemForm(AdjustmentForm):
    slug, heading, action_class = "give-item", "Give an item", holdings.GiveItem

    item = forms.ChoiceField(required=False)
    material = forms.ChoiceField(required=False, label="Made of")
    name = forms.CharField(required=False, max_length=100, label="Or one that is not listed")

    def choices(self) -> dict[str, Choices]:
        items = self.rules.all(Item)
        return {
            "item": [(item.slug, item.name) for item in items if not item.multiplier],
            "material": [(item.slug, item.name) for item in items if item.multiplier],
        }


class TakeItemForm(AdjustmentForm):
    slug, heading, action_class = "take-item", "Take an item away", holdings.TakeItem

    gear = forms.ChoiceField(label="Item")

    def choices(self) -> dict[str, Choices]:
        held = self.roster.find(self.warrior)[0].gear if self.warrior else self.roster.stash
        return {"gear": _by_id(held)}


class TakeHealingEffectForm(AdjustmentForm):
    slug, heading = "take-healing-effect", "Take a healing effect away"
    action_class = holdings.TakeHealingEffect

    held = forms.ChoiceField(label="Healing effect")

    def choices(self) -> dict[str, Choices]:
        return {"held": _by_id(self.roster.healing_effects)}


class CounterForm(AdjustmentForm):
    slug, heading, action_class = "counter", "A counter", counters.AdjustCounter

    counter = forms.ChoiceField()
    by = _amount("Amount to add", 1000)

    def choices(self) -> dict[str, Choices]:
        keeper = self.roster.find(self.warrior)[1] if self.warrior else self.roster
        offered = {counter.slug for counter in keeper.counters}
        offered |= {counter.slug for counter in club_counters(self.warband.campaign)}
        kept_by = "warrior" if self.warrior else "warband"
        return {
            "counter": [
                (rule.slug, f"{rule.name} (now {count_in(keeper.counters, rule.slug)})")
                for rule in self.rules.all(CounterRule)
                if rule.slug in offered and rule.kept_by == kept_by
            ]
        }


class PutBountyForm(AdjustmentForm):
    slug, heading, action_class = "put-bounty", "Put a bounty on him", counters.PutBounty

    bounty = forms.ChoiceField()
    prize = forms.IntegerField(
        label="Prize in gc",
        min_value=1,
        max_value=MOST_GOLD,
        required=False,
        help_text="Leave empty for the bounty’s own.",
    )

    def choices(self) -> dict[str, Choices]:
        return {"bounty": list(bounties_in_use(self.rules).items())}


class LiftBountyForm(AdjustmentForm):
    slug, heading, action_class = "lift-bounty", "Lift a bounty", counters.LiftBounty

    held = forms.ChoiceField(label="Bounty")

    def choices(self) -> dict[str, Choices]:
        return {"held": _by_id(self.roster.find(self.warrior)[1].bounties)}


class ExperienceForm(AdjustmentForm):
    slug, heading, action_class = "experience", "Experience", abilities.AdjustExperience

    by = _amount("Experience to add", 1000)


class CharacteristicForm(AdjustmentForm):
    slug, heading = "characteristic", "A characteristic"
    action_class = abilities.AdjustCharacteristic

    stat = forms.ChoiceField(label="Characteristic", choices=[*CHOOSE, *STAT_NAMES.items()])
    by = _amount("Amount to add", 10)


class GiveAbilityForm(AdjustmentForm):
    slug, heading = "give-ability", "Give a skill, spell or mutation"
    action_class = abilities.GiveAbility

    ability = forms.ChoiceField(label="What he gains")

    def choices(self) -> dict[str, Choices]:
        rules = self.rules
        spells = [
            (
                spell_list.name,
                [
                    (f"spell/{spell.slug}/{spell_list.slug}", spell.name)
                    for spell in spell_list.spells
                ],
            )
            for spell_list in rules.all(SpellList)
        ]
        kinds: dict[str, type[Rule]] = {
            "Skills": Skill,
            "Access to a skill list": SkillList,
            "Mutations": Mutation,
        }
        others = [
            (heading, [(f"{rule.kind}/{rule.slug}/", rule.name) for rule in rules.all(kind)])
            for heading, kind in kinds.items()
        ]
        return {"ability": [*others, *spells]}

    def arguments(self, data: dict[str, Any]) -> dict[str, Any]:
        return dict(zip(("what", "slug", "spell_list"), data["ability"].split("/"), strict=True))


class TakeAbilityForm(AdjustmentForm):
    slug, heading = "take-ability", "Take a skill, spell or mutation away"
    action_class = abilities.TakeAbility

    name = forms.ChoiceField(label="What he loses")

    def choices(self) -> dict[str, Choices]:
        group, _ = self.roster.find(self.warrior)
        known = (*group.skills, *group.spells, *group.mutations)
        return {"name": [(ability.name, ability.name) for ability in known]}


class TableForm(AdjustmentForm):
    slug, heading = "table", "An injury or other result from a table"
    action_class = injuries.ApplyTable

    result = forms.ChoiceField(help_text="Any follow-up rolls are asked for next.")

    def choices(self) -> dict[str, Choices]:
        topics = list(TOPIC_NAMES)
        tables = sorted(self.rules.all(Table), key=lambda table: topics.index(table.topic))
        return {"result": [(table.name, self._rows(table)) for table in tables]}

    def _rows(self, table: Table) -> Choices:
        rows = [(f"{table.slug}/{row.slug}", f"{row.span} {row.name}") for row in table.rows]
        return [(f"{table.slug}/", f"Roll on {table.name}"), *rows]

    def arguments(self, data: dict[str, Any]) -> dict[str, Any]:
        return dict(zip(("table", "row"), data["result"].split("/"), strict=True))


class WriteConditionForm(AdjustmentForm):
    slug, heading = "write-condition", "An injury or condition in your own words"
    action_class = injuries.WriteCondition

    name = forms.CharField(max_length=100)
    text = forms.CharField(max_length=1000, required=False, label="What it does")
    harmful = forms.BooleanField(required=False, initial=True, label="It is harmful")


class RemoveConditionForm(AdjustmentForm):
    slug, heading = "remove-condition", "Cure or remove a condition"
    action_class = injuries.RemoveCondition

    condition = forms.ChoiceField()
    strike_off = forms.BooleanField(required=False, label="Leave no trace of it on the roster")

    def choices(self) -> dict[str, Choices]:
        if not self.warrior:
            del self.fields["strike_off"]
            return {"condition": _by_id(self.roster.conditions)}
        held = self.roster.find(self.warrior)[1].conditions
        return {
            "condition": [
                (condition.id, condition.name + (" (treated)" if condition.cured else ""))
                for condition in held
            ]
        }


class GamesToMissForm(AdjustmentForm):
    slug, heading, action_class = "games", "Games to miss", injuries.SetGamesToMiss

    games = forms.IntegerField(min_value=0, max_value=100, label="Games he must now miss")


class LeaderForm(AdjustmentForm):
    slug, heading, action_class = "leader", "Make him the leader", status.AppointLeader

    def choices(self) -> dict[str, Choices]:
        self.offered = self.roster.leader != self.warrior
        return {}


class CaptivityForm(AdjustmentForm):
    slug, heading, action_class = "captivity", "Captive or free", status.SetCaptor

    captor = forms.ChoiceField(label="He is held by")
    FREE = "-"

    def choices(self) -> dict[str, Choices]:
        others = self.warband.campaign.warbands.exclude(pk=self.warband.pk)
        self.captors = dict(others.values_list("uid", "name"))
        held = self.roster.find(self.warrior)[1].captor is not None
        freed = [(self.FREE, "Nobody: he is free")] if held else []
        return {"captor": [*freed, *self.captors.items()]}

    def arguments(self, data: dict[str, Any]) -> dict[str, Any]:
        uid = data["captor"]
        return {} if uid == self.FREE else {"captor": Captor(warband=uid, name=self.captors[uid])}


class RemoveWarriorForm(AdjustmentForm):
    slug, heading, action_class = "remove", "Dead, retired or gone", status.RemoveWarrior

    fate = forms.ChoiceField(choices=[*CHOOSE, *FATE_WORDS.items()])
    keep_gear = forms.BooleanField(required=False, label="His equipment goes to the stash")


class BringBackForm(AdjustmentForm):
    slug, heading = "bring-back", "Bring a warrior back"
    action_class = status.BringBack

    fallen = forms.ChoiceField(label="Warrior")

    def choices(self) -> dict[str, Choices]:
        gone = self.roster.fallen
        return {"fallen": [(f.id, f"{f.name} ({FATE_WORDS[f.fate].lower()})") for f in gone]}

    def arguments(self, data: dict[str, Any]) -> dict[str, Any]:
        group = LifeStory(self.warband, data["fallen"]).group
        if group is None:
            raise Refusal("He was gone before this warband's history begins. Hire him instead.")
        return {"group": group}


WARBAND_FORMS: tuple[type[AdjustmentForm], ...] = (
    TreasuryForm,
    CounterForm,
    GiveItemForm,
    TakeItemForm,
    TakeHealingEffectForm,
    TableForm,
    WriteConditionForm,
    RemoveConditionForm,
    BringBackForm,
)
WARRIOR_FORMS: tuple[type[AdjustmentForm], ...] = (
    ExperienceForm,
    CharacteristicForm,
    TableForm,
    WriteConditionForm,
    RemoveConditionForm,
    GamesToMissForm,
    CounterForm,
    PutBountyForm,
    LiftBountyForm,
    GiveAbilityForm,
    TakeAbilityForm,
    GiveItemForm,
    TakeItemForm,
    LeaderForm,
    CaptivityForm,
    RemoveWarriorForm,
)
