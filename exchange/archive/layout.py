"""What a campaign archive holds.

It is gzipped JSON Lines: a header, the rules and rule sets, the rows of each table below, and an
end line. Rows are numbered from 1 in each table, and refer to each other by those numbers.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db import models

from battles.models.aftermath import Aftermath
from battles.models.battle import Battle, Side, Tap
from battles.models.correction import Correction
from battles.models.deal_correction import DealCorrectionDraft
from battles.models.scenario_roll import ScenarioRoll
from battles.models.story import Pairing, Report
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign, RuleChange
from campaigns.models.ledger import Entry
from chronicle.models import Briefing, Photograph, Post
from club.models.nights import Attendance, Challenge, GameNight
from club.models.seasons import Sequel, Veteran
from pictures.models import Picture
from rulebook.models.drafts import RuleDraft
from rulebook.models.releases import Edition
from warbands.models.biography import Biography
from warbands.models.captives import CaptiveOffer
from warbands.models.draft import Draft
from warbands.models.handover import Handover
from warbands.models.warband import Snapshot, Warband

FORMAT = "mordheim-campaign"
VERSION = 2


@dataclass(frozen=True)
class ArchiveTable:
    name: str
    model: type[models.Model]
    # The lookup from one of its rows to the campaign.
    owner: str
    # Properties that parse its JSON, which an import tries. `verify` reads the rest.
    parsed: tuple[str, ...] = ()
    # Fields that point into another campaign, or that mean something only on this site.
    left_behind: tuple[str, ...] = ()

    @cached_property
    def fields(self) -> "list[models.Field[Any, Any]]":
        """Accounts stay behind: the history keeps people's names."""
        fields = (f for f in self.model._meta.concrete_fields if f.name not in self.left_behind)
        return [f for f in fields if not f.primary_key and f.related_model is not User]

    def rows(self, campaign: Campaign) -> models.QuerySet[Any]:
        return self.model._default_manager.filter(**{self.owner: campaign.pk}).order_by("pk")


TABLES = (
    ArchiveTable("campaign", Campaign, "pk", left_behind=("news_revision", "sheets_revision")),
    ArchiveTable("rule_change", RuleChange, "campaign"),
    ArchiveTable("edition", Edition, "change__campaign", ("corrected",)),
    ArchiveTable("rule_draft", RuleDraft, "campaign", ("data",)),
    ArchiveTable("picture", Picture, "campaign", ("encoded",)),
    ArchiveTable("warband", Warband, "campaign", ("colour", "portraits"), ("roster_base",)),
    ArchiveTable("biography", Biography, "warband__campaign"),
    ArchiveTable("handover", Handover, "warband__campaign"),
    ArchiveTable("entry", Entry, "campaign", ("action",)),
    ArchiveTable("snapshot", Snapshot, "warband__campaign"),
    ArchiveTable("draft", Draft, "warband__campaign", ("answers", "ruled", "action")),
    ArchiveTable("captive_offer", CaptiveOffer, "owner__campaign"),
    ArchiveTable("battle", Battle, "campaign", ("answers", "ruled", "opening", "play")),
    ArchiveTable("scenario_roll", ScenarioRoll, "warband__campaign"),
    ArchiveTable("side", Side, "battle__campaign"),
    ArchiveTable("tap", Tap, "battle__campaign", ("tap",)),
    ArchiveTable("aftermath", Aftermath, "battle__campaign", ("answers", "ruled")),
    ArchiveTable("correction", Correction, "battle__campaign", ("before", "after")),
    ArchiveTable("deal_correction_draft", DealCorrectionDraft, "entry__campaign", ("answers",)),
    ArchiveTable("briefing", Briefing, "campaign"),
    ArchiveTable("post", Post, "campaign"),
    ArchiveTable("photograph", Photograph, "battle__campaign"),
    ArchiveTable("report", Report, "battle__campaign"),
    ArchiveTable("pairing", Pairing, "warband__campaign"),
    ArchiveTable("game_night", GameNight, "campaign"),
    ArchiveTable("attendance", Attendance, "night__campaign"),
    ArchiveTable("challenge", Challenge, "night__campaign"),
    ArchiveTable("sequel", Sequel, "campaign", left_behind=("previous",)),
    ArchiveTable("veteran", Veteran, "warband__campaign", left_behind=("past",)),
)
