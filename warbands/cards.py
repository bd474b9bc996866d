"""Draws a roster's sheet, working out and drawing again only the cards that have changed."""

from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple, Protocol, cast

from django.template.loader import render_to_string
from pydantic_core import to_json

from campaigns.caching import fragment, summary
from campaigns.models.rules import RuleSet
from campaigns.rulesets import digest, load_rules
from rulebook.links import RuleLinks
from rules.core.roster import Group, Roster
from rules.core.ruleset import Rules
from rules.warband.limits import group_warnings, warband_warnings
from warbands.models.warband import Warband
from warbands.outlook import Outlook, OutOfSightError, outlooks
from warbands.sheet import Sheet, SheetLine, build_line


class Share(Protocol):
    @property
    def token(self) -> str: ...


@dataclass(frozen=True)
class Frame:
    """All that a drawn sheet depends on, apart from its roster."""

    rule_set: RuleSet
    chapter: int
    # Its portraits are shown.
    warband: Warband | None = None
    # For a member, who gets links to the reference and the warriors' stories.
    linked: bool = False
    # For one who may change the warband.
    runs: bool = False
    # The read-only link that opened the page, under which its portraits are served.
    share: Share | None = None

    @cached_property
    def rules(self) -> Rules:
        return load_rules(self.rule_set)

    @cached_property
    def card_key(self) -> str:
        whose = self.warband and [self.warband.pk, self.warband.campaign_id]
        token = self.share.token if self.share else ""
        return digest([self.rule_set.digest, whose, self.linked, self.runs, token])

    @property
    def sheet_key(self) -> str:
        return digest([self.card_key, self.chapter, self.warband and self.warband.portraits_json])

    @cached_property
    def context(self) -> dict[str, Any]:
        warband = self.warband if self.linked else None
        return {
            "portrayed": self.warband,
            "warband_pk": warband and warband.pk,
            "campaign_pk": warband and warband.campaign_id,
            "links": warband and RuleLinks(warband.campaign_id, self.rules),
            "runs": self.runs,
            "share": self.share,
        }


class Findings(NamedTuple):
    """What the rules make of one group."""

    # That of its `SheetLine`.
    fingerprint: str
    warnings: list[str]


@dataclass
class Card:
    outlook: Outlook
    roster: Roster
    frame: Frame
    # Not worked out unless the card has to be drawn.
    line: SheetLine | None = field(default=None, init=False)

    @property
    def group(self) -> Group:
        return self.outlook.own

    @cached_property
    def findings(self) -> Findings:
        key = f"group/{self.frame.rule_set.digest}/{self.outlook.digest}"
        try:
            return summary(key, lambda: self._find(cast(Roster, self.outlook)))
        except OutOfSightError:
            # One of its rules looks at the rest of the warband, so any change may alter it.
            return self._find(self.roster)

    def _find(self, roster: Roster) -> Findings:
        self.line = build_line(roster, self.frame.rules, self.group)
        return Findings(self.line.fingerprint, group_warnings(roster, self.frame.rules, self.group))

    @property
    def html(self) -> str:
        warband = self.frame.warband
        portrait = warband.portraits.get(self.group.members[0].id, "") if warband else ""
        key = f"card/{self.frame.card_key}/{self.findings.fingerprint}/{portrait}"
        return fragment(key, self._draw)

    def _draw(self) -> str:
        line = self.line or build_line(self.roster, self.frame.rules, self.group)
        return render_to_string("warbands/sheet/line.html", {**self.frame.context, "line": line})


def _common_cards(sheet: Sheet, frame: Frame) -> str:
    """Those of the warband as a whole."""
    roster = sheet.roster
    shown = to_json([roster.type, sheet.stash, roster.conditions, roster.places, roster.notes])
    key = f"common/{frame.card_key}/{sha256(shown).hexdigest()}"
    context = {**frame.context, "sheet": sheet}
    return fragment(key, lambda: render_to_string("warbands/sheet/common.html", context))


def draw_sheet(roster: Roster, frame: Frame) -> str:
    """A page that shows it links roster.css."""
    sheet = Sheet(roster, frame.rules, frame.chapter)
    cards = {view.own.id: Card(view, roster, frame) for view in outlooks(roster, frame.rules)}
    of_groups = [warning for card in cards.values() for warning in card.findings.warnings]
    context = {
        "sheet": sheet,
        "warnings": list(dict.fromkeys([*warband_warnings(roster, frame.rules), *of_groups])),
        "common_cards": _common_cards(sheet, frame),
        "sections": {
            title: [cards[group.id].html for group in groups]
            for title, groups in sheet.groups.items()
        },
    }
    return render_to_string("warbands/roster_sheet.html", frame.context | context)
