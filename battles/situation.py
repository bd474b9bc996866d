"""Where every warband is in the round of play. More warbands cost no more queries."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from battles.games import ChapterDraw, current_draw, yet_to_play
from battles.models.aftermath import Aftermath
from battles.models.battle import Battle
from battles.services.aftermath import sheet_of
from campaigns.models.campaign import Campaign
from campaigns.models.ledger import Entry
from campaigns.prepared import Blank, Prepared
from warbands.models.warband import Warband

_SETTING_UP = Prepared(
    lambda: (
        Battle.objects.filter(campaign=Blank("campaign"), state=Battle.State.SETTING_UP)
        .order_by("-number")
        .values_list("sides__warband", "pk", "number")
    )
)


@dataclass(frozen=True)
class Engagement:
    """A warband in a battle that it is fighting, or for which it owes an aftermath."""

    warband: Warband
    battle_id: int
    battle_number: int
    owes_aftermath: bool
    begun: bool
    submitted: bool
    sent_back: str


def _progress(sheets: QuerySet[Aftermath]) -> dict[tuple[int, int], tuple[bool, str]]:
    """Whether each is submitted and why it was sent back, by battle and warband."""
    progress = {}
    columns = ("battle", "warband", "submitted", "sent_back", "warband__snapshot__entry__kind")
    for battle, warband, submitted, sent_back, latest in sheets.values_list(*columns):
        # Only an entry made since the battle began can have raised a question in a finished sheet.
        if submitted and latest not in (Entry.Kind.BATTLE, Entry.Kind.AFTERMATH):
            rows = sheets.select_related("battle__rule_set", "warband__snapshot")
            stored = rows.get(battle=battle, warband=warband)
            sheet = sheet_of(stored.battle, stored.warband)
            submitted, sent_back = sheet.submitted, sheet.sent_back
        progress[battle, warband] = (submitted, sent_back)
    return progress


@dataclass
class Situation:
    campaign: Campaign
    warbands: list[Warband]

    @cached_property
    def active(self) -> list[Warband]:
        return [warband for warband in self.warbands if warband.phase != "retired"]

    @cached_property
    def engagements(self) -> dict[int, Engagement]:
        """By the warband's primary key."""
        engaged = [warband for warband in self.warbands if warband.phase == "battle"]
        if not engaged:
            return {}
        uids = {warband.battle for warband in engaged}
        rows = self.campaign.battles.filter(uid__in=uids).exclude(state=Battle.State.VOID)
        battles = {row[0]: row[1:] for row in rows.values_list("uid", "pk", "number", "state")}
        sheets = Aftermath.objects.filter(battle__in=[pk for pk, _, _ in battles.values()])
        progress = _progress(sheets)
        engagements = {}
        for warband in engaged:
            if warband.battle in battles:
                pk, number, state = battles[warband.battle]
                submitted, sent_back = progress.get((pk, warband.pk), (False, ""))
                engagements[warband.pk] = Engagement(
                    warband=warband,
                    battle_id=pk,
                    battle_number=number,
                    owes_aftermath=state == Battle.State.ENDED,
                    begun=(pk, warband.pk) in progress,
                    submitted=submitted,
                    sent_back=sent_back,
                )
        return engagements

    @cached_property
    def setting_up(self) -> dict[int, tuple[int, int]]:
        """The key and number of the battle that each warband is being set up for."""
        rows = _SETTING_UP.all(campaign=self.campaign.pk)
        return {warband: (pk, number) for warband, pk, number in rows}

    @cached_property
    def draw(self) -> ChapterDraw:
        return current_draw(self.campaign, self.warbands)

    @cached_property
    def yet_to_play(self) -> list[Warband]:
        return yet_to_play(self.campaign, self.warbands)

    @property
    def shared_rounds(self) -> bool:
        return self.campaign.rules.options.chapter_mode == "shared_rounds"

    @property
    def owing(self) -> list[Engagement]:
        return [e for e in self.engagements.values() if e.owes_aftermath and not e.submitted]

    @property
    def awaiting_approval(self) -> list[Engagement]:
        return [e for e in self.engagements.values() if e.owes_aftermath and e.submitted]

    @property
    def chapter_played(self) -> bool:
        """Everyone who is not absent has fought and resolved the aftermath."""
        absent = {warband.pk for warband in self.draw.absent}
        return (
            self.shared_rounds
            and len(self.yet_to_play) < len(self.active)
            and not self.engagements
            and all(warband.pk in absent for warband in self.yet_to_play)
        )

    def status(self, warband: Warband) -> str:
        engagement = self.engagements.get(warband.pk)
        if engagement is None:
            words = {"founding": "Recruiting", "market": "At the market", "retired": "Retired"}
            return words.get(warband.phase, "")
        if not engagement.owes_aftermath:
            return "In battle"
        return "Awaiting approval" if engagement.submitted else "Owes an aftermath"
