"""What the market's pages show: each thing a warband could do, and why it cannot."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rules.core.catalogue import CATEGORY_NAMES, Item, Skill
from rules.core.hirelings import Hireling
from rules.core.pricing import as_priced
from rules.core.roster import Group, Offer, Roster
from rules.core.ruleset import Rules
from rules.core.values import STATS
from rules.core.words import listed
from rules.effects.odds import percent
from rules.market import (
    hiring,
    offers,
    prosthetics,
    recovery,
    searching,
    studying,
    upkeep,
    wyrdstone,
)
from rules.market.charging import hagglers, to_pay
from rules.market.options import founding_openings, openings, why_not_open
from rules.market.veterans import FURTHER, veterans_modifier
from rules.perks.trading import Upkeep
from rules.running.gear import new_gear
from rules.running.quantities import modifiers
from rules.running.subject import Subject
from rules.warband import quotes
from rules.warband.carrying import why_group_cannot_hold, why_never
from rules.warband.phases import why_no_trade, why_shut
from rules.warband.settlement import why_turned_away
from rules.warband.size import most_warriors, places_taken, why_too_large

Rows = list[dict[str, Any]]


@dataclass(frozen=True)
class Market:
    roster: Roster
    rules: Rules
    # Slugs of the hirelings whom some warband of the campaign has lost.
    lost: frozenset[str] = frozenset()

    def of(self, warrior_id: str = "") -> Subject:
        return Subject(self.roster, self.rules, warrior_id)

    @cached_property
    def everyone(self) -> list[Subject]:
        return [self.of(warrior.id) for _, warrior in self.roster.warriors()]

    @property
    def shut(self) -> str:
        return why_shut(self.roster)

    @property
    def no_hiring(self) -> str:
        return why_no_trade(self.roster)

    @property
    def size(self) -> dict[str, Any]:
        roster, rules = self.roster, self.rules
        return {
            "taken": places_taken(roster, rules),
            "most": most_warriors(roster, rules),
            "why": why_too_large(roster, rules),
        }

    @property
    def sale(self) -> dict[str, Any]:
        roster = self.roster
        return {
            "lots": wyrdstone.lots(roster, self.rules),
            "sold": roster.tally("wyrdstone-sold"),
            "mouths": wyrdstone.mouths(roster, self.rules),
        }

    @cached_property
    def bills(self) -> Rows:
        return [self._bill(bill) for bill in upkeep.bills(self.roster)]

    def _bill(self, bill: upkeep.Bill) -> dict[str, Any]:
        subject = self.of(bill.warrior.id)
        diet = upkeep.diet(subject)
        texts = (held.source.trait.text for held in subject.perks(Upkeep) if held.perk is diet)
        return {
            "bill": bill,
            "price": bill.price(self.rules),
            "diet": diet,
            "rule": next(texts, ""),
        }

    @property
    def upkeep_due(self) -> str:
        due = upkeep.bills(self.roster)
        return upkeep.price_words(sum(b.gold for b in due), sum(b.shards for b in due), self.rules)

    @property
    def veterans(self) -> dict[str, Any]:
        return {
            "rolled": self.roster.tallied("veterans"),
            "pool": self.roster.tally("veterans"),
            "further": self.roster.tally("veterans", FURTHER),
            "modifier": veterans_modifier(self.of()),
        }

    @cached_property
    def searchers(self) -> Rows:
        return [
            {
                "hero": hero,
                "why": searching.why_no_search(self.of(hero.id)),
                "modifiers": searching.rarity_bonuses(self.of(hero.id)),
                "meets": percent(searching.chance_to_meet(self.of(hero.id))),
            }
            for hero in self.roster.groups
            if hero.role == "hero" or (hero.hired and modifiers(self.of(hero.id), "searches"))
        ]

    @property
    def anyone_can_search(self) -> bool:
        return not self.shut and any(not row["why"] for row in self.searchers)

    @cached_property
    def openings(self) -> Rows:
        open_now = founding_openings if self.roster.phase == "founding" else openings
        return [
            {
                "option": opening.option,
                "warrior_id": opening.warrior_id,
                "who": self.of(opening.warrior_id).warrior.name if opening.warrior_id else "",
                "help": opening.option.help(self.rules),
                "why": why_not_open(opening, self.roster, self.rules),
            }
            for opening in open_now(self.roster, self.rules)
        ]

    @property
    def can_haggle(self) -> bool:
        return bool(hagglers(self.roster, self.rules))

    @cached_property
    def on_offer(self) -> Rows:
        return [
            {
                "offer": offer,
                "name": offers.offer_name(offer, self.rules),
                "brace": offers.may_be_brace(offer, self.rules),
                "brace_price": 2 * offer.price - offers.brace_saving(offer, self.of("")),
                "holders": self._holders(offer),
                "halved": self._halved(offer),
            }
            for offer in offers.offers(self.roster, self.rules)
        ]

    def _halved(self, offer: Offer) -> Rows:
        """What those pay whom the traders have taken to."""
        roster, saving = self.roster, offers.brace_saving(offer, self.of(""))
        return [
            {
                "holder": holder,
                "price": price,
                "brace_price": to_pay(
                    roster, holder.members[0].id, offer.price, count=2, saving=saving
                ),
            }
            for holder in self._holders(offer)
            if (price := to_pay(roster, holder.members[0].id, offer.price)) != offer.price
        ]

    def _holders(self, offer: Offer) -> list[Group]:
        gear = new_gear(self.rules, "offer", offer.item, offer.material)
        return [
            group
            for group in self.roster.groups
            if len(group.members) == 1
            and group.members[0].captor is None
            and not why_group_cannot_hold(self.roster, self.rules, group, gear)
        ]

    @property
    def characters_met(self) -> list[Hireling]:
        return [
            hireling
            for hireling in self.rules.all(Hireling)
            if self.roster.tally("met", hireling.slug) > 0
        ]

    @cached_property
    def patients(self) -> Rows:
        rows: Rows = []
        for subject in self.everyone:
            if subject.warrior.captor:
                continue
            who = {"warrior": subject.warrior, "why": why_turned_away(self.roster, subject.warrior)}
            rows += [{**who, "fitting": fitting} for fitting in prosthetics.fittings_for(subject)]
            rows += [
                {
                    **who,
                    "injury": injury,
                    "asked": self.roster.tallied("healing-price", injury.id),
                    "price": self.roster.tally("healing-price", injury.id),
                }
                for injury in recovery.healable(subject)
            ]
        return rows

    @cached_property
    def loners(self) -> Rows:
        return [
            {
                "warrior": subject.warrior,
                "group": group,
                "why": recovery.why_not_join(subject, group),
            }
            for subject in self.everyone
            if recovery.may_rejoin(subject)
            for group in self.roster.henchmen
            if group.unit == subject.group.unit and group.id != subject.group.id
        ]

    @property
    def pawned(self) -> Rows:
        return [{"ticket": t, "pawned": pawned} for t, pawned in recovery.pawn_tickets(self.roster)]

    @cached_property
    def tomes(self) -> Rows:
        return [
            {
                "gear": gear,
                "item": item,
                "readers": [
                    hero
                    for hero in self.roster.heroes
                    if not studying.why_not_study(self.of(hero.id), item)
                ],
            }
            for _, gear, item in studying.tomes(self.roster, self.rules)
        ]

    def rare_items(self, hero_id: str) -> Rows:
        """The rare items by category, with this hero's chance of finding each."""
        subject = self.of(hero_id)
        names = {str(category): name for category, name in CATEGORY_NAMES.items()}
        names |= {"unusable": "Nobody can use these yet", "restricted": "Not sold to this warband"}
        shelves: dict[str, Rows] = {key: [] for key in names}
        dice = searching.rarity_dice(subject)
        for item in self.rules.all(Item):
            if quotes.why_not_stocked(subject, item):
                continue
            terms = quotes.quote(subject, item)
            if terms.rarity and (item.cost or item.multiplier):
                modifier = sum(by for _, by in searching.rarity_bonuses(subject, item))
                for_anyone = item.multiplier or item.communal
                usable = for_anyone or any(not why_never(s, item) for s in self.everyone)
                why = quotes.why_not_sold(subject, item)
                weapons = offers.plain_weapons(subject) if item.multiplier else []
                row = {
                    "item": item,
                    "terms": terms,
                    "chance": percent(searching.chance_to_find(terms.rarity, modifier, dice)),
                    "weapons": [as_priced(weapon, self.rules) for weapon in weapons],
                    "why": why,
                }
                shelves["restricted" if why else item.category if usable else "unusable"].append(
                    row
                )
        return [
            {"key": key, "name": names[key], "rows": rows} for key, rows in shelves.items() if rows
        ]

    def terms(self, hireling: Hireling) -> dict[str, Any]:
        return {
            "hireling": hireling,
            "why": hiring.why_not_hire(self.roster, self.rules, hireling)
            or hiring.why_gone(hireling, self.lost),
            "fee": self._fee(hireling),
            "upkeep": upkeep.price_words(hireling.upkeep, hireling.upkeep_shards, self.rules),
            "found": not hireling.persona or self.roster.tally("met", hireling.slug) > 0,
        }

    def _fee(self, hireling: Hireling) -> str:
        fixed = upkeep.price_words(
            hiring.fee(self.roster, self.rules, hireling), hireling.shards, self.rules
        )
        return f"{fixed} + {hireling.fee_roll} gc" if hireling.fee_roll else fixed

    def hireling(self, hireling: Hireling) -> dict[str, Any]:
        rules = self.rules
        kit = [rules.name_of("item", slug) for slug in hireling.equipment]
        profiles = [(hireling.own_name, hireling.profile)]
        profiles += [(partner.name, partner.profile) for partner in hireling.partners]
        in_kind = hiring.fee_in_kind(self.roster, hireling)
        return self.terms(hireling) | {
            "profiles": [
                (name, [(s, stats.get(s, "-")) for s in STATS]) for name, stats in profiles
            ],
            "equipment": listed(kit),
            "skills": listed(rules.get(Skill, slug).name for slug in hireling.starting_skills),
            "in_kind": in_kind[1].name if in_kind else "",
        }
