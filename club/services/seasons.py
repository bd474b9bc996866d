"""Starting a campaign's next season."""

from collections.abc import Collection

from django.db import transaction

from battles.services.chapters import set_ended
from battles.standings import Standing, standings
from campaigns.access import lock_for_arbiter, role_in
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign, Membership
from campaigns.rule_changes import change_rules
from campaigns.signals import season_started
from club.models.nights import Attendance, Challenge
from club.models.seasons import Sequel, Veteran
from club.seasons import next_season
from pictures.store import copy_pictures
from rulebook.editions import inherit_edition
from rules.core.refusal import Refusal
from rules.core.roster import Roster, Tracked
from rules.core.settings import Setting
from warbands.services.copying import copy_warband


@transaction.atomic
def start_next_season(
    *,
    campaign: Campaign,
    name: str,
    actor: User,
    members: Collection[int] = (),
    warbands: Collection[int] = (),
    counters: Collection[str] = (),
    setting: str = "",
    keep_map: bool = True,
    end: bool = True,
) -> Campaign:
    """`members` are accounts' ids, and `counters` the slugs of those that keep their values.

    With no `setting` it stays where it is. A second tap finds the season that the first began.
    """
    old = lock_for_arbiter(campaign.pk, actor, "start its next season")
    if old.planning:
        raise Refusal("A plan has no seasons. Enter it in a campaign instead.")
    if started := next_season(old):
        if started.name == name and role_in(started, actor):
            return started
        raise Refusal(f"The next season of {old.name} has already been started.")
    had_ended = old.ended
    if end:
        # First, so that places and rosters carry over with what the last chapter's end gives.
        set_ended(campaign=old, ended=True, actor=actor)
    carried = [standing for standing in standings(old) if standing.warband.pk in warbands]
    _require_ready(carried, warbands, had_ended=had_ended)
    new = _with_the_rules_of(old, name, actor)
    staying = old.memberships.filter(user__in=[*members, actor.pk])
    Membership.objects.bulk_create(
        Membership(campaign=new, user_id=member.user_id, role=member.role) for member in staying
    )
    for channel in old.channels.all():
        new.channels.create(
            service=channel.service, secret=channel.secret, chat=channel.chat, topics=channel.topics
        )
    for standing in sorted(carried, key=lambda standing: standing.warband.pk):
        _carry(standing, new, counters, actor)
    season_started.send(Campaign, previous=old, campaign=new)
    if end:
        _move_nights(old, new)
    return _moved(new, setting, actor, keep_map=keep_map)


def _moved(season: Campaign, setting: str, actor: User, *, keep_map: bool) -> Campaign:
    rules = season.rules
    options, notes = rules.options, []
    if setting not in ("", options.setting):
        notes.append(f"Setting: {rules.get(Setting, setting).name}.")
        options = options.but(setting=setting)
    if options.map and not keep_map:
        notes.append("Map: none.")
        options = options.but(map="")
    if not notes:
        return season
    return change_rules(campaign=season, actor=actor, note=" ".join(notes), options=options)


def _require_ready(carried: list[Standing], asked: Collection[int], *, had_ended: bool) -> None:
    if len(carried) != len(set(asked)):
        raise Refusal("One of those warbands is not in this campaign.")
    for warband in (standing.warband for standing in carried):
        if warband.phase == "retired":
            raise Refusal(f"{warband} has retired. Reinstate it first, or leave it behind.")
        if warband.phase == "battle":
            remedy = "Reopen the campaign in its settings and finish" if had_ended else "Finish"
            raise Refusal(
                f"{warband} has a battle or an aftermath to finish. "
                f"{remedy} that, or leave the warband behind."
            )


def _with_the_rules_of(old: Campaign, name: str, actor: User) -> Campaign:
    new = Campaign.objects.create(name=name, rule_set=old.rule_set, time_zone=old.time_zone)
    Sequel.objects.create(campaign=new, previous=old, previous_name=old.name)
    change = new.rule_changes.create(
        rule_set=new.rule_set, actor=actor, note=f"The season begins with the rules of {old.name}"
    )
    inherit_edition(change, old)
    of_rules = old.pictures.filter(pinned=True).values_list("name", flat=True)
    copy_pictures(of_rules, source=old, target=new)
    return new


def _move_nights(old: Campaign, new: Campaign) -> None:
    """Their answers and challenges were the old warbands', and are given again."""
    ahead = old.nights.filter(day__gt=old.today)
    Attendance.objects.filter(night__in=ahead).delete()
    Challenge.objects.filter(night__in=ahead).delete()
    ahead.update(campaign=new, drawn_in=0)


def _carry(standing: Standing, new: Campaign, counters: Collection[str], actor: User) -> None:
    past = standing.warband
    copy = copy_warband(
        source=past,
        campaign=new,
        player=past.player if past.player and role_in(new, past.player) else None,
        actor=actor,
        key=f"season/{new.pk}",
        title=f"Carried over from {past.campaign.name}",
        roster=_after_the_break(past.roster, counters),
    )
    Veteran.objects.create(
        warband=copy,
        past=past,
        past_campaign=past.campaign.name,
        place=standing.place or 0,
        won=standing.won,
        drawn=standing.drawn,
        lost=standing.lost,
    )


def _after_the_break(roster: Roster, counters: Collection[str]) -> Roster:
    def kept(tracked: tuple[Tracked, ...]) -> tuple[Tracked, ...]:
        return tuple(counter for counter in tracked if counter.slug in counters)

    for _, warrior in roster.warriors():
        roster = roster.with_warrior(warrior.but(counters=kept(warrior.counters)))
    # One that lapses after some chapter would come back to life when chapters start again.
    lasting = tuple(held for held in roster.healing_effects if held.last_chapter is None)
    return roster.but(counters=kept(roster.counters), healing_effects=lasting)
