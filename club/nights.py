"""A game night as its pages show it."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cached_property

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from battles.games import PlayedGame, current_draw, new_battle_url
from battles.models.battle import Battle
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from club.models.nights import LONGEST_NIGHT, Challenge, GameNight
from warbands.models.warband import Warband


def night_or_404(campaign: Campaign, pk: int) -> GameNight:
    return get_object_or_404(campaign.nights, pk=pk)


def nights_ahead(campaign: Campaign) -> list[GameNight]:
    """The nights to come, with any that is still going on."""
    earliest = campaign.today - timedelta(hours=LONGEST_NIGHT + 24)
    return [night for night in campaign.nights.filter(day__gte=earliest) if not night.is_past]


def next_night(campaign: Campaign) -> GameNight | None:
    return next((night for night in nights_ahead(campaign) if not night.cancelled), None)


def battles_on(night: GameNight) -> QuerySet[Battle]:
    campaign = night.campaign
    midnight = datetime.combine(night.day, time(), campaign.zone)
    until = max(midnight + timedelta(days=1), night.ends)
    entered_then = Q(played_on=None, created__gte=midnight, created__lt=until)
    battles = campaign.battles.filter(Q(played_on=night.day) | entered_then)
    return battles.exclude(state=Battle.State.VOID).order_by("number")


def standing_challenges(night: GameNight) -> QuerySet[Challenge]:
    """A warband that retires takes its challenges with it."""
    challenges = night.challenges.select_related("challenger", "opponent")
    return challenges.exclude(challenger__phase="retired").exclude(opponent__phase="retired")


def why_closed(night: GameNight) -> str:
    """Why the viewer can no longer answer or challenge. For a campaign looked up for someone."""
    if night.campaign.ended:
        return f"{night.campaign.name} has ended."
    if night.cancelled:
        return "This game night is called off."
    if night.is_past:
        return "This game night is over."
    if night.past_deadline and not night.campaign.viewer_is_arbiter:
        return "The deadline has passed. Ask an arbiter to change your answer."
    return ""


@dataclass
class Invitee:
    warband: Warband
    # None until it has answered.
    coming: bool | None
    own: bool
    runs: bool


@dataclass
class ChallengeLine:
    challenge: Challenge
    may_answer: bool
    # The viewer's warband that can withdraw from it.
    leaver: Warband | None
    start_url: str


@dataclass
class Evening:
    night: GameNight
    user: User
    # Those that have not retired.
    warbands: list[Warband]

    def _runs(self, warband: Warband) -> bool:
        return self.night.campaign.viewer_is_arbiter or warband.player_id == self.user.pk

    @cached_property
    def closed(self) -> str:
        return why_closed(self.night)

    @cached_property
    def invitees(self) -> list[Invitee]:
        answers = dict(self.night.answers.values_list("warband", "coming"))
        return [
            Invitee(w, answers.get(w.pk), w.player_id == self.user.pk, self._runs(w))
            for w in self.warbands
        ]

    @property
    def own(self) -> list[Invitee]:
        return [invitee for invitee in self.invitees if invitee.own]

    @property
    def coming(self) -> list[Warband]:
        return [invitee.warband for invitee in self.invitees if invitee.coming]

    @cached_property
    def challenges(self) -> list[ChallengeLine]:
        """A warband that retires takes its challenges with it."""
        active, lines = {warband.pk: warband for warband in self.warbands}, []
        for challenge in self.night.challenges.all():
            if challenge.challenger_id in active and challenge.opponent_id in active:
                challenge.challenger = active[challenge.challenger_id]
                challenge.opponent = active[challenge.opponent_id]
                lines.append(self._line(challenge))
        return lines

    def _line(self, challenge: Challenge) -> ChallengeLine:
        challenger, opponent = challenge.challenger, challenge.opponent
        accepted = challenge.state == Challenge.State.ACCEPTED
        waiting = challenge.state == Challenge.State.OPEN
        sides = [challenger, opponent] if accepted else [challenger] if waiting else []
        leaver = next(filter(self._runs, sides), None)
        startable = accepted and leaver and not self.games and not self.night.is_past
        start_url = new_battle_url(sides, self.night.scenario) if startable else ""
        return ChallengeLine(challenge, waiting and self._runs(opponent), leaver, start_url)

    @property
    def to_answer(self) -> list[ChallengeLine]:
        own = [invitee.warband for invitee in self.own]
        return [
            line for line in self.challenges if line.may_answer and line.challenge.opponent in own
        ]

    @property
    def agreed(self) -> list[set[Warband]]:
        return [
            {line.challenge.challenger, line.challenge.opponent}
            for line in self.challenges
            if line.challenge.state == Challenge.State.ACCEPTED
        ]

    @property
    def challengers(self) -> list[tuple[Warband, list[Warband]]]:
        """Each of the viewer's warbands that can still issue one, and whom it can challenge."""
        engaged = set().union(*self.agreed)
        free = [i for i in self.invitees if i.coming is not False and i.warband not in engaged]
        arbiter = self.night.campaign.viewer_is_arbiter
        return [
            (invitee.warband, [other.warband for other in free if other is not invitee])
            for invitee in free
            if len(free) > 1 and (invitee.own or (arbiter and not invitee.warband.player_id))
        ]

    @cached_property
    def games(self) -> list[tuple[PlayedGame, bool]]:
        """The campaign's pairings, while they are this night's, and whether the viewer plays."""
        campaign = self.night.campaign
        if self.night.drawn_in != campaign.chapter or self.night.cancelled:
            return []
        games = current_draw(campaign, self.warbands).games
        return [(game, any(map(self._runs, game.warbands))) for game in games]

    @property
    def without_a_game(self) -> list[Warband]:
        drawn = {warband for game, _ in self.games for warband in game.warbands}
        return [warband for warband in self.coming if warband not in drawn]

    @property
    def draw_is_stale(self) -> bool:
        """Somebody in it has dropped out, or a challenge has been accepted since."""
        away = {invitee.warband for invitee in self.invitees if invitee.coming is False}
        games = [game for game, _ in self.games]
        return any(game.waiting and away.intersection(game.warbands) for game in games) or not all(
            any(pair.issubset(game.warbands) for game in games) for pair in self.agreed
        )
