from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.campaign import Campaign
from campaigns.models.rules import RuleSet
from campaigns.rulesets import load_rules
from rules.battle import Battle as Record
from rules.ruleset import Rules
from warbands.models.warband import Warband


class Battle(models.Model):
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
    record_json = models.TextField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "uid"], name="one_battle_a_uid"),
            models.UniqueConstraint(fields=["campaign", "number"], name="one_battle_a_number"),
        ]

    def get_absolute_url(self) -> str:
        return reverse("battle", args=[self.pk])

    @property
    def record(self) -> Record:
        return Record.model_validate_json(self.record_json)

    @property
    def rules(self) -> Rules:
        return load_rules(self.rule_set)

    def write(self, record: Record) -> None:
        """Saves the record, and the `Side` rows that lists and standings read in its place."""
        self.record_json = record.model_dump_json(exclude_defaults=True)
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
