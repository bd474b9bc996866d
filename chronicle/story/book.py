"""The whole chronicle from its beginning, with who was in it and how it ended."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from battles.models.battle import Battle
from battles.standings import standings
from campaigns.models.campaign import Campaign
from chronicle.models import PROLOGUE
from chronicle.story.chronicle import chapters_of, every_event
from chronicle.story.honours import honours
from rules.core.roster import Fallen
from warbands.models.biography import WHOLE_WARBAND, Biography
from warbands.models.warband import Warband


@dataclass(frozen=True)
class Life:
    id: str
    name: str
    unit_name: str
    xp: int
    text: str
    gone: bool


@dataclass(frozen=True)
class Company:
    warband: Warband
    story: str
    # Its heroes, and anyone else with a biography or a portrait.
    lives: list[Life]
    dead: list[Fallen]


def book(campaign: Campaign, *, name_players: bool) -> dict[str, Any]:
    """The context of `chronicle/book.html`."""
    events = every_event(campaign, handovers=name_players)
    chapters = chapters_of(campaign, events, range(1, campaign.chapter + 1))
    companies = _companies(campaign)
    days = [event.day for event in events]
    return {
        "told": campaign,
        "name_players": name_players,
        "for_print": True,
        "prologue": campaign.briefings.filter(chapter=PROLOGUE).first(),
        "first_day": min(days, default=None),
        "last_day": max(days, default=None),
        "companies": companies,
        "any_dead": any(company.dead for company in companies),
        "chapters": chapters,
        "table": standings(campaign),
        "honours": honours(campaign),
    }


def is_in_book(campaign: Campaign, picture: str) -> bool:
    """Whether the book shows this picture, other than as a warband's crest or portrait."""
    ended = campaign.battles.filter(state=Battle.State.ENDED)
    return (
        ended.filter(photographs__picture=picture).exists()
        or campaign.posts.filter(picture=picture).exists()
        or campaign.briefings.filter(picture=picture, chapter__lte=campaign.chapter).exists()
    )


def _companies(campaign: Campaign) -> list[Company]:
    texts: dict[int, dict[str, str]] = defaultdict(dict)
    for biography in Biography.objects.filter(warband__campaign=campaign):
        texts[biography.warband_id][biography.warrior] = biography.text
    warbands = campaign.warbands.select_related("snapshot", "player")
    return [_company(warband, texts[warband.pk]) for warband in warbands]


def _company(warband: Warband, texts: dict[str, str]) -> Company:
    roster, noted = warband.roster, texts.keys() | warband.portraits.keys()
    lives = [
        Life(warrior.id, warrior.name, group.unit_name, group.xp, texts.get(warrior.id, ""), False)
        for group, warrior in roster.warriors()
        if group.heroic or warrior.id in noted
    ]
    lives += [
        Life(fallen.id, fallen.name, fallen.unit_name, fallen.xp, texts.get(fallen.id, ""), True)
        for fallen in roster.fallen
        if fallen.id in noted
    ]
    dead = [fallen for fallen in roster.fallen if fallen.fate == "dead"]
    return Company(warband, texts.get(WHOLE_WARBAND, ""), lives, dead)
