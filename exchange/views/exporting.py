"""A roster on paper and in files, as it is now or as it stood after the entry `?at=`."""

from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import viewer
from campaigns.models.ledger import Entry
from campaigns.models.rules import RuleSet
from campaigns.rulesets import load_rules
from exchange.rosters.downloads import download, spreadsheet
from exchange.rosters.forum import forum_text
from exchange.rosters.paper import Paper, house_rule_notes
from exchange.rosters.readers import own_json
from exchange.rosters.tabulating import roster_rows, template_rows
from rulebook.house_rules import removed_rules
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from warbands.access import snapshot_or_404, warband_or_404
from warbands.mentions import Mention
from warbands.models.warband import Warband
from warbands.sheet import Sheet


@dataclass(frozen=True)
class Moment:
    warband: Warband
    roster: Roster
    rule_set: RuleSet
    chapter: int
    # None for the present.
    entry: Entry | None = None

    @property
    def player(self) -> str:
        if self.entry:
            return self.warband.player_name_at(self.entry.created)
        return str(self.warband.player or "")

    @property
    def rules(self) -> Rules:
        return load_rules(self.rule_set)


def _moment(request: HttpRequest, pk: int) -> Moment:
    warband = warband_or_404(viewer(request), pk)
    if not (number := request.GET.get("at")):
        return Moment(warband, warband.roster, warband.campaign.rule_set, warband.campaign.chapter)
    if not (number.isascii() and number.isdecimal() and len(number) < 10):
        raise Http404
    snapshot = snapshot_or_404(warband, int(number))
    entry = snapshot.entry
    return Moment(warband, snapshot.roster, entry.rule_set, entry.chapter, entry)


@require_safe
def print_roster(request: HttpRequest, pk: int) -> HttpResponse:
    moment = _moment(request, pk)
    campaign = moment.warband.campaign
    removed = [] if moment.entry else removed_rules(campaign)
    context = {
        "campaign": campaign,
        "moment": moment,
        "paper": Paper(Sheet(moment.roster, moment.rules, moment.chapter), moment.rules),
        "cards": request.GET.get("as") == "cards",
        "house_rules": [
            *house_rule_notes(moment.warband.campaign, moment.rule_set),
            *(Mention(version.name, "Not used in this campaign.") for version in removed),
        ],
    }
    return render(request, "exchange/rosters/print.html", context)


@require_safe
def export(request: HttpRequest, pk: int) -> HttpResponse:
    moment = _moment(request, pk)
    context = {
        "campaign": moment.warband.campaign,
        "moment": moment,
        "text": forum_text(moment.roster, moment.rules, moment.chapter),
    }
    return render(request, "exchange/rosters/export.html", context)


@require_safe
def roster_file(request: HttpRequest, pk: int, ending: str) -> HttpResponse:
    moment = _moment(request, pk)
    roster, rules = moment.roster, moment.rules
    name = f"{roster.name} entry {moment.entry.number}" if moment.entry else roster.name
    if ending == "json":
        return download(own_json.write(roster), name, ending)
    if ending == "txt":
        return download(forum_text(roster, rules, moment.chapter).encode(), name, ending)
    return spreadsheet(roster_rows(roster, rules), name, ending, sheet="Roster")


@require_safe
def template(request: HttpRequest, ending: str) -> HttpResponse:
    return spreadsheet(template_rows(), "roster template", ending, sheet="Roster")
