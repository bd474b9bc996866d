from datetime import date
from hashlib import md5
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.answers import RuledSheet
from campaigns.models.campaign import Campaign
from campaigns.models.rules import RuleSet
from campaigns.models.typed_json import TypedJSON
from campaigns.rulesets import load_rules
from rules.core.ruleset import Rules
from rules.running.battle import Battle as Record
from rules.scenarios.play import Game, Play
from rules.scenarios.scenario import Scenario
from rules.scenarios.taps import Tap as TapMade
from warbands.models.warband import Warband


class Battle(RuledSheet):
    """Its answers are the rolls made before it. It is setting up while any is missing."""

    class State(models.TextChoices):
        SETTING_UP = "setting_up"
        PLAYING = "playing"
        ENDED = "ended"
        VOID = "void"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="battles")
    # `Record.id`, by which rosters and entries name it.
    uid = models.CharField(max_length=32)
    number = models.PositiveIntegerField()
    chapter = models.PositiveIntegerField()
    # Pinned when it begins: its aftermaths and corrections use these rules.
    rule_set = models.ForeignKey(RuleSet, models.PROTECT, related_name="+")
    state = models.CharField(max_length=12, choices=State)
    record = TypedJSON[Record](Record)
    record_json: str
    # Rises with every change to the record or the table, for polling and for stale forms.
    revision = models.PositiveIntegerField(default=0)
    # The idempotency key of the form that made it, and why an arbiter waived a limit, if one did.
    key = models.CharField(max_length=64, blank=True)
    waiver = models.TextField(blank=True)
    reported_by_arbiter = models.BooleanField(default=False)
    # The record before any tap, and the rest of the table companion's state. Empty until a tap.
    opening = TypedJSON[Record | None](Record, blank=True)
    opening_json: str
    play = TypedJSON[dict[str, Any] | None](dict[str, Any], blank=True)
    created = models.DateTimeField(default=timezone.now)
    # Empty if it was played on the day that it was entered. Read `day`.
    played_on = models.DateField(null=True, blank=True, default=None)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "uid"], name="one_battle_a_uid"),
            models.UniqueConstraint(fields=["campaign", "number"], name="one_battle_a_number"),
        ]

    def get_absolute_url(self) -> str:
        return reverse("battle", args=[self.pk])

    @property
    def day(self) -> date:
        return self.played_on or timezone.localdate(self.created, self.campaign.zone)

    @property
    def rules(self) -> Rules:
        return load_rules(self.rule_set)

    @property
    def scenario(self) -> Scenario:
        return self.rules.get(Scenario, self.record.scenario)

    @property
    def game(self) -> Game:
        return Game(Play(record=self.record, **(self.play or {})), self.rules)

    @property
    def version(self) -> str:
        """Differs whenever an open companion should be refreshed."""
        return f"{self.revision}-{self.state}"

    @property
    def record_digest(self) -> str:
        """As the database's MD5 gives it, so that a poll can compare them."""
        return md5(self.record_json.encode(), usedforsecurity=False).hexdigest()

    def write_play(self, play: Play) -> None:
        """No tap changes a team or a result, so the `Side` rows stand."""
        self.record = play.record
        self.play = play.model_dump(mode="json", exclude_defaults=True, exclude={"record"})
        self.revision += 1
        self.save(update_fields=["record_json", "opening_json", "play_json", "revision"])

    def withdraw_submissions(self) -> None:
        """An arbiter approves what the player saw, which a change to the record alters."""
        why = "The battle’s report changed after this was submitted. Check it and submit it again."
        self.aftermaths.filter(submitted=True).update(submitted=False, sent_back=why)

    def write(self, record: Record) -> None:
        """Saves the record, and the `Side` rows that lists and standings read in its place."""
        self.record = record
        self.revision += 1
        self.save()
        forces = {force.warband: force for force in record.forces}
        for warband in self.campaign.warbands.filter(uid__in=forces):
            force = forces[warband.uid]
            defaults = {"team": force.team, "result": force.result}
            self.sides.update_or_create(warband=warband, defaults=defaults)


class Side(models.Model):
    """One of the campaign's warbands in one battle."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="sides")
    warband = models.ForeignKey(Warband, models.CASCADE, related_name="sides")
    team = models.PositiveSmallIntegerField()
    result = models.CharField(max_length=4, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "warband"], name="one_side")]


class Tap(models.Model):
    """One thing recorded at the table. Undoing one replays the rest."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="taps")
    key = models.CharField(max_length=64)
    tap = TypedJSON[TapMade](TapMade)
    text = models.TextField()
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    by_arbiter = models.BooleanField(default=False)
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "key"], name="one_tap_a_key")]

    @property
    def press(self) -> str:
        """The same for all the rows that one press recorded."""
        return self.key.partition("/")[0]
