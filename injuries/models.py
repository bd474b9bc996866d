"""What an aftermath reads. Each belongs to one published version, and so never changes."""

from django.db import models

from campaigns.models.rules import RuleVersion


class InjuryTable(models.Model):
    """A table of serious injuries, of what follows a healing effect, or of the sawbones."""

    class Topic(models.TextChoices):
        HERO_INJURIES = "hero_injuries", "Heroes' serious injuries"
        INJURIES = "injuries", "Other injuries"
        HEALING = "healing", "Healing effects"
        SAWBONES = "sawbones", "Sawbones"

    version = models.OneToOneField(RuleVersion, models.CASCADE, primary_key=True, related_name="+")
    topic = models.CharField(max_length=20, choices=Topic)
    dice = models.CharField(max_length=10, default="D6")
    repeated_wounds = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.version.name


class InjuryRow(models.Model):
    table = models.ForeignKey(InjuryTable, models.CASCADE, related_name="rows")
    position = models.PositiveSmallIntegerField()
    low = models.PositiveSmallIntegerField()
    # Empty where the row covers one roll.
    high = models.PositiveSmallIntegerField(null=True)
    slug = models.CharField(max_length=80)
    name = models.CharField(max_length=100)
    text = models.TextField(blank=True)
    effects = models.JSONField(default=list)

    class Meta:
        ordering = ["table_id", "position"]
        constraints = [
            models.UniqueConstraint(fields=["table", "position"], name="one_injury_row_a_place")
        ]

    def __str__(self) -> str:
        return self.name


class HealingTerms(models.Model):
    """A healing effect: who may use it, for how much, and what follows its re-roll."""

    version = models.OneToOneField(RuleVersion, models.CASCADE, primary_key=True, related_name="+")
    requires = models.JSONField(default=list)
    price = models.PositiveIntegerField(default=0)
    instalment = models.PositiveIntegerField(default=0)
    most_instalments = models.PositiveSmallIntegerField(default=0)
    reroll = models.CharField(max_length=20, default="new_roll_stands")
    afterwards = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.version.name
