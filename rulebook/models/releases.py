from django.db import models
from pydantic import TypeAdapter

from campaigns.models.campaign import RuleChange
from campaigns.models.rules import RuleSet
from rules.authoring.releases.corrections import Erratum

ERRATA = TypeAdapter(tuple[Erratum, ...])
SLUGS = TypeAdapter(frozenset[str])


class Release(models.Model):
    """The one row that holds the installed release's rules."""

    rule_set = models.ForeignKey(RuleSet, models.PROTECT, related_name="+")
    corrections = models.JSONField()
    # Of the files that they were read from.
    files_digest = models.CharField(max_length=64)

    @property
    def errata(self) -> tuple[Erratum, ...]:
        return ERRATA.validate_python(self.corrections)


class Edition(models.Model):
    """The built-in versions that a campaign's rules rest on, from one change of rules onward.

    A rule in force that is not among them is the club's own, one that differs from its version
    here is an edit of that version, and one that is only here has been removed.
    """

    change = models.OneToOneField(RuleChange, models.CASCADE, related_name="edition")
    rule_set = models.ForeignKey(RuleSet, models.PROTECT, related_name="+")
    # The slugs of the corrections that it has had.
    corrections = models.JSONField(default=list, blank=True)

    @property
    def corrected(self) -> frozenset[str]:
        return SLUGS.validate_python(self.corrections)
