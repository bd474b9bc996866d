"""Founds the demo's warbands and plays its chapters."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle
from random import Random
from typing import TypeVar

from battles.models.battle import Battle
from battles.services.battles import answer_start, record_result, resolve_start, start_battle
from battles.services.chapters import open_chapter
from campaigns.models.accounts import User
from campaigns.models.campaign import Membership
from campaigns.rule_changes import change_rules, create_campaign
from mordheim_site.demo.club import CLUB_LIST, club_rules
from mordheim_site.demo.marching import choose_place
from mordheim_site.demo.player import Player, random_reply
from mordheim_site.demo.results import random_result
from mordheim_site.demo.shopping import go_to_market, settle_affairs
from rules.adjustments.counters import PutBounty
from rules.aftermath.captives import SettleCaptive, fates_for, why_not
from rules.core.catalogue import WarbandList
from rules.core.grades import GRADES
from rules.core.options import Options
from rules.core.refusal import BrokenLimit, Refusal
from rules.injuries.healing_effects import GrantHealingEffect, HealingEffect
from rules.market.closing import CloseMarket
from rules.market.founding import Disband
from rules.running.answering import Reply
from rules.running.bounties import wanted_among
from rules.running.subject import Subject
from rules.scenarios.forces import force_of
from rules.scenarios.muster import Guest
from rules.scenarios.scenario import Scenario
from warbands.services.actions import perform
from warbands.services.captives import settle_captive
from warbands.services.founding import found_warband

T = TypeVar("T")

CLUB_LIST_CHAPTER = 5

COLOURS = (
    "Ashen",
    "Crimson",
    "Gilded",
    "Hollow",
    "Iron",
    "Pale",
    "Ragged",
    "Sable",
    "Thorn",
    "Wyrd",
)
BANDS = (
    "Company",
    "Hounds",
    "Lanterns",
    "Pilgrims",
    "Reavers",
    "Vigil",
    "Crows",
    "Knives",
    "Host",
    "Oath",
)


def _warbands_for(scenario: Scenario, *, odd: bool) -> int:
    """Allies come in pairs, and an odd one out joins a battle that has room for him."""
    wanted = 4 if scenario.sides.usual_least > 1 else 3 if odd and scenario.suits(3) else 2
    return min(max(wanted, scenario.least_warbands), scenario.most_warbands)


class Season:
    """The same seed plays the same game; only ids and passwords differ."""

    def __init__(
        self,
        *,
        warbands: int,
        chapters: int,
        seed: int,
        setting: str = "mordheim",
        on_map: str = "",
    ) -> None:
        self.size, self.chapters, self.random = warbands, chapters, Random(seed)
        self.passwords: dict[User, str] = {}
        self._run = secrets.token_hex(3)
        self.arbiter = self._account("arbiter", signs_in=True)
        options = Options(
            chapters=max(chapters, 10), medical_support=True, grades=GRADES, setting=setting
        )
        campaign = create_campaign(
            name="Demo campaign", options=options.but(map=on_map), arbiter=self.arbiter
        )
        self._lists = cycle(self._shuffled(campaign.rules.all(WarbandList)))
        self.campaign = change_rules(
            campaign=campaign,
            actor=self.arbiter,
            note="The club's own rules",
            publish=club_rules(campaign.rules),
        )
        self.players: list[Player] = []
        self._scenarios = cycle(self._shuffled(self.campaign.rules.all(Scenario)))
        self._names = self._shuffled([f"The {a} {b}" for a in COLOURS for b in BANDS])
        self._founded = 0

    def play(self) -> Iterator[Player]:
        """Yields after each founding, and after each warband has played each chapter."""
        for number in range(self.size):
            user = self._account(f"player-{number + 1}", signs_in=number == 0)
            Membership.objects.create(campaign=self.campaign, user=user)
            self.players.append(self._found(user))
            yield self.players[-1]
        for chapter in range(1, self.chapters + 1):
            if chapter > 1:
                open_chapter(campaign=self.campaign, number=chapter, actor=self.arbiter)
            self._replace_the_broken()
            if chapter == CLUB_LIST_CHAPTER:
                self._try_the_clubs_list()
            self._grant_a_healing_effect()
            waiting = self._shuffled(self.players)
            while waiting:
                yield from self._fight(waiting, last=chapter == self.chapters)
            self._run_up_a_bar_tab(chapter)

    def _run_up_a_bar_tab(self, chapter: int) -> None:
        """On the next leader in turn who has none."""
        start = chapter % len(self.players)
        for player in self.players[start:] + self.players[:start]:
            player.refresh()
            roster = player.roster
            if roster.leader and roster.phase != "retired" and not wanted_among([roster]):
                action = PutBounty(warrior=roster.leader, bounty="bar-tab")
                reason = "He left without paying"
                perform(warband=player.warband, action=action, actor=self.arbiter, reason=reason)
                return

    def _shuffled(self, values: list[T]) -> list[T]:
        return self.random.sample(values, len(values))

    def _account(self, role: str, *, signs_in: bool) -> User:
        password = secrets.token_urlsafe(9) if signs_in else None
        user = User.objects.create_user(f"demo-{role}-{self._run}", password=password)
        if password:
            self.passwords[user] = password
        return user

    def _found(self, user: User, slug: str = "") -> Player:
        times_round, place = divmod(self._founded, len(self._names))
        self._founded += 1
        warband = found_warband(
            campaign=self.campaign,
            name=f"{self._names[place]} {times_round + 1}" if times_round else self._names[place],
            type=slug or next(self._lists).slug,
            player=user,
            actor=user,
            starter=True,
            random=self.random,
        )
        return Player(user, warband, self.random)

    def _replace_the_broken(self) -> None:
        """A player with no leader left, or nobody fit to fight, starts afresh."""
        for player in list(self.players):
            player.refresh()
            roster = player.roster
            if roster.phase == "retired" or not (
                roster.leader and any(w.can_fight for _, w in roster.warriors())
            ):
                self._start_afresh(player)

    def _start_afresh(self, player: Player, slug: str = "") -> Player:
        player.attempt(Disband())
        afresh = self._found(player.user, slug)
        self.players[self.players.index(player)] = afresh
        return afresh

    def _try_the_clubs_list(self) -> None:
        """The weakest warband makes way, unless it is that of the player who can sign in."""
        player = min(self.players[1:], key=lambda player: player.warband.rating)
        self._start_afresh(player, CLUB_LIST)

    def _grant_a_healing_effect(self) -> None:
        player = self.random.choice(self.players)
        effect = self.random.choice(self.campaign.rules.all(HealingEffect))
        action = GrantHealingEffect(healing_effect=effect.slug)
        reason = "A settlement's reward for loyalty"
        player.finish(
            perform(warband=player.warband, action=action, actor=self.arbiter, reason=reason)
        )

    def _fight(self, waiting: list[Player], *, last: bool) -> Iterator[Player]:
        scenario = next(self._scenarios)
        count = _warbands_for(scenario, odd=len(waiting) % 2 == 1)
        players = waiting[:count]
        del waiting[:count]
        battle = self._begin(scenario, players)
        record = random_result(battle.record, battle.rules, self.random)
        battle = record_result(battle=battle, record=record, actor=self.arbiter)
        for player in players:
            player.resolve(battle)
        for player in players:
            self._settle_captives(player, players)
        for player in players:
            player.refresh()
            if player.roster.phase == "market":
                go_to_market(player)
                if not last:
                    player.attempt(CloseMarket())
            yield player

    def _begin(self, scenario: Scenario, players: list[Player]) -> Battle:
        for index, player in enumerate(players):
            settle_affairs(player)
            player.refresh()
            # A list's own rules can keep the fit from fighting.
            if not force_of(player.roster, player.rules, index).fighters:
                players[index] = self._start_afresh(player)
        guests = [
            Guest(
                name=f"Visiting warband {place}" if place > 1 else "Visiting warband",
                rating=players[0].warband.rating,
                team=place % 2 if scenario.two_sides else None,
            )
            for place in range(len(players), scenario.least_warbands)
        ]
        teams = {p.warband.uid: n % 2 if scenario.two_sides else n for n, p in enumerate(players)}
        start = partial(
            start_battle,
            campaign=self.campaign,
            warbands=[player.warband for player in players],
            scenario=scenario.slug,
            teams=teams if scenario.two_sides else None,
            guests=guests,
            place=choose_place(self.campaign, teams, scenario.slug, self.random),
            reply=Reply(roll=True, random=self.random),
        )
        try:
            battle = start(actor=players[0].user)
        except BrokenLimit:
            battle = start(actor=self.arbiter, waive=True, reason="The game was drawn by lot")
        while battle.state == Battle.State.SETTING_UP:
            reply = random_reply(resolve_start(battle, battle.answers)[0], self.random)
            battle = answer_start(battle=battle, reply=reply, actor=players[0].user)
        return battle

    def _settle_captives(self, owner: Player, players: list[Player]) -> None:
        owner.refresh()
        captors = {player.warband.uid: player for player in players}
        for _, warrior in owner.roster.warriors():
            if warrior.captor is None:
                continue
            captor = captors.get(warrior.captor.warband)
            fates = ["ransom", "ransom"]
            if captor:
                captor.refresh()
                held = Subject(owner.roster, owner.rules, warrior.id)
                options = (fate.perk for fate in fates_for(held, captor.roster))
                fates += [o.slug for o in options if not why_not(o, captor.roster, owner.rules)]
            deal = SettleCaptive(
                owner=owner.warband.uid,
                captor=warrior.captor.warband,
                warrior=warrior.id,
                name=warrior.name,
                fate=self.random.choice(fates),
                gold=min(max(0, owner.roster.gold), 25),
            )
            with suppress(Refusal):
                owner.finish(settle_captive(warband=owner.warband, deal=deal, actor=self.arbiter))
