"""What a demo player does in the market."""

from mordheim_site.demo.player import Player
from rules.core.catalogue import Item
from rules.core.hirelings import Hireling
from rules.core.roster import Group
from rules.growth.advances import TakeAdvances
from rules.growth.experience import advances_owed
from rules.market.dismissing import Dismiss
from rules.market.hiring import TakeOnHireling
from rules.market.hiring import why_not_hire as why_no_hireling
from rules.market.kit import Buy, MoveGear, Sell
from rules.market.offers import BuyOffer, offers
from rules.market.options import Opening, TakeOption, duties, openings, why_not_open
from rules.market.owed_choices import MakeChoice
from rules.market.prosthetics import FitProsthetic, fittings_for
from rules.market.recruiting import Hire, Recruit, why_not_hire
from rules.market.searching import SearchForItem, SeekCharacter, why_no_search
from rules.market.upkeep import SettleUpkeep, bills
from rules.market.wyrdstone import SellWyrdstone
from rules.running.subject import Subject
from rules.warband.carrying import listed_for, why_not_hold
from rules.warband.groups import units_for_hire
from rules.warband.needs import to_be_handed_over
from rules.warband.quotes import why_not_sold
from rules.warband.size import why_too_large

# Kept back for the sawbones.
RESERVE = 20


def go_to_market(player: Player) -> None:
    if player.roster.shards > 0:
        player.attempt(SellWyrdstone(shards=player.random.randint(1, min(player.roster.shards, 8))))
    for bill in bills(player.roster):
        if not player.attempt(SettleUpkeep(warrior=bill.warrior.id)):
            player.attempt(SettleUpkeep(warrior=bill.warrior.id, how="let_go"))
    _share_out_the_stash(player)
    _recruit(player)
    _take_an_option(player)
    _search(player)
    _equip(player)
    settle_affairs(player)


def settle_affairs(player: Player) -> None:
    """What would otherwise keep the warband from its next battle, or be left owing."""
    for _ in player.roster.owed_choices:
        player.attempt(MakeChoice())
    while due := duties(player.roster, player.rules):
        if not _take(player, due[0]):
            break
    for holder, gear, heroes in list(to_be_handed_over(player.roster, player.rules)):
        move = MoveGear(gear=gear.id, source=holder.id if holder else "", to=heroes[0].id)
        _hand_over(player, move, heroes[0])
    while why_too_large(player.roster, player.rules) and player.roster.henchmen:
        if not player.attempt(Dismiss(warrior=player.roster.henchmen[-1].members[-1].id)):
            break
    if any(advances_owed(_subject(player, line.members[0].id)) for line in player.roster.groups):
        player.attempt(TakeAdvances())


def _hand_over(player: Player, move: MoveGear, hero: Group) -> None:
    """He puts down what he must to make room for it."""
    for held in (held for held in hero.gear if held.movable):
        if player.attempt(move):
            return
        player.attempt(MoveGear(gear=held.id, source=hero.id))
    player.attempt(move)


def _subject(player: Player, warrior_id: str = "") -> Subject:
    return Subject(player.roster, player.rules, warrior_id)


def _share_out_the_stash(player: Player) -> None:
    for gear in player.roster.stash[:3]:
        item = player.rules.find(Item, gear.item)
        able = [
            h
            for h in player.roster.heroes
            if item and not why_not_hold(_subject(player, h.id), item)
        ]
        if not (able and player.attempt(MoveGear(gear=gear.id, to=player.random.choice(able).id))):
            player.attempt(Sell(gear=gear.id))


def _recruit(player: Player) -> None:
    roster, rules, random = player.roster, player.rules, player.random
    units = [
        unit
        for unit in units_for_hire(roster, rules)
        if unit.cost <= roster.gold
        and not unit.least_mutations
        and not why_not_hire(roster, rules, unit)
    ]
    swords = [
        hireling
        for hireling in rules.all(Hireling)
        if not hireling.persona
        and hireling.cost <= roster.gold
        and not why_no_hireling(roster, rules, hireling)
    ]
    if heroes := [unit for unit in units if unit.hero]:
        player.attempt(Hire(unit=random.choice(heroes).slug))
    elif swords and not roster.hirelings and random.random() < 0.25:
        player.attempt(TakeOnHireling(hireling=random.choice(swords).slug))
    elif roster.henchmen and random.random() < 0.5:
        player.attempt(Recruit(group=random.choice(roster.henchmen).id))
    elif units:
        unit = random.choice(units)
        player.attempt(Hire(unit=unit.slug, count=2 if 3 * unit.cost < roster.gold else 1))


def _take_an_option(player: Player) -> None:
    roster, random = player.roster, player.random
    able = [o for o in openings(roster, player.rules) if not why_not_open(o, roster, player.rules)]
    if able and random.random() < 0.5:
        _take(player, random.choice(able))


def _take(player: Player, opening: Opening) -> bool:
    enemies = player.roster.tallies.get("fought", {}) if opening.option.rival else {}
    action = TakeOption(
        warrior=opening.warrior_id,
        option=opening.option.slug,
        number=1 if opening.option.names_a_number else 0,
        rival="" if opening.option.random_rival else next(iter(enemies), ""),
        rivals=tuple(enemies),
    )
    return bool(player.attempt(action))


def _search(player: Player) -> None:
    roster, rules, random = player.roster, player.rules, player.random
    heroes = [hero.id for hero in roster.heroes if not why_no_search(_subject(player, hero.id))]
    if not heroes or roster.gold < 2 * RESERVE:
        return
    hero = random.choice(heroes)
    personae = [
        h for h in rules.all(Hireling) if h.persona and not why_no_hireling(roster, rules, h)
    ]
    if personae and random.random() < 0.2:
        persona = random.choice(personae).slug
        player.attempt(SeekCharacter(hireling=persona, heroes=(hero,)))
        player.attempt(TakeOnHireling(hireling=persona))
        return
    subject = _subject(player, hero)
    rare = [
        item
        for item in rules.all(Item)
        if item.rarity and item.cost and not why_not_sold(subject, item)
    ]
    if rare:
        player.attempt(SearchForItem(hero=hero, item=random.choice(rare).slug))
    for offer in offers(player.roster, rules):
        if offer.price <= player.roster.gold - RESERVE:
            player.attempt(BuyOffer(finder=offer.finder, item=offer.item, material=offer.material))


def _equip(player: Player) -> None:
    for _, warrior in player.roster.warriors():
        for fitting in fittings_for(_subject(player, warrior.id)):
            player.attempt(FitProsthetic(warrior=warrior.id, condition=fitting.condition.id))
    if not player.roster.heroes:
        return
    subject = _subject(player, player.random.choice(player.roster.heroes).id)
    wanted = [
        slug
        for slug, line in listed_for(subject).items()
        if line.cost <= player.roster.gold - RESERVE
        and not (item := player.rules.get(Item, slug)).rarity
        and not why_not_hold(subject, item)
    ]
    if wanted:
        player.attempt(Buy(group=subject.group.id, item=player.random.choice(wanted)))
