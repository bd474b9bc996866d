"""Published rules. They never change, and are found by a digest of their content."""

from django.db import models


class RuleVersion(models.Model):
    """One version of a table, healing effect, scenario, warband list, item or other rule."""

    digest = models.CharField(max_length=64, unique=True)
    kind = models.CharField(max_length=40)
    slug = models.CharField(max_length=80)
    name = models.CharField(max_length=100)
    # The rule as JSON, less the fields that a `RuleStore` keeps in another app's tables.
    body = models.TextField()
    # Some release has shipped it. Any other version is a house rule.
    built_in = models.BooleanField(default=False)
    # This release ships it.
    current = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["kind", "slug"])]

    def __str__(self) -> str:
        return self.name


class RuleSet(models.Model):
    """Options and one version of each rule. Campaigns that play alike share one."""

    digest = models.CharField(max_length=64, unique=True)
    options = models.JSONField()
    versions = models.ManyToManyField(RuleVersion, related_name="rule_sets")
