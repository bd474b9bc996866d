"""What a warband could buy, sell or hire. Each deal comes with the action that makes it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.http import Http404, HttpRequest
from ninja import Router, Schema
from ninja.pagination import paginate
from pydantic import Field

from campaigns.access import viewer
from exchange.api.paging import Paging
from rules.core.allowing import is_allowed
from rules.core.hirelings import Hireling
from rules.core.refusal import Refusal
from rules.market.closing import CloseMarket
from rules.market.hiring import TakeOnHireling
from rules.market.kit import Buy, Sell
from rules.market.offers import BuyOffer
from rules.market.options import TakeOption
from rules.market.prosthetics import FitProsthetic
from rules.market.recovery import AskHealer, JoinGroup, PayHealer, Redeem
from rules.market.recruiting import Hire, Recruit
from rules.market.searching import SearchForItem, SeekCharacter
from rules.market.studying import Study
from rules.market.upkeep import SettleUpkeep
from rules.market.veterans import RollVeterans
from rules.market.wyrdstone import SellWyrdstone
from rules.running.sequence import Action, Inputs, Outcome, resolve
from warbands import shop
from warbands.access import warband_or_404, warband_to_run_or_404
from warbands.finds import finds_of
from warbands.market import Market
from warbands.models.warband import Warband

router = Router(tags=["The market"])


class DealOut(Schema):
    action: dict[str, Any] = Field(
        alias="fields", description="Send it to the warband's `actions`, with any further fields."
    )
    title: str
    terms: str = Field(description="Its price or its chance, where dice or a choice decide it.")
    gold: int | None = Field(description="What it adds to the gold, if nothing more is asked.")
    barred: str = Field(description="Why it cannot be made now; empty if it can.")


@dataclass(frozen=True)
class Offered:
    action: Action
    terms: str = ""
    # Given for one that needs further fields, and so cannot be tried as it stands.
    barred: str | None = None


@dataclass
class TriedDeal:
    """It is tried, with no dice, only if it is on the page of the list that was asked for."""

    offered: Offered
    inputs: Inputs

    @property
    def fields(self) -> dict[str, Any]:
        return self.offered.action.stored()

    @property
    def title(self) -> str:
        return self.offered.action.doing(self.inputs.roster, self.inputs.rules)

    @property
    def terms(self) -> str:
        return self.offered.terms

    @cached_property
    def _tried(self) -> Outcome | str:
        if self.offered.barred is not None:
            return self.offered.barred
        try:
            return resolve(self.offered.action.run, self.inputs, {})
        except Refusal as refusal:
            return str(refusal)

    @property
    def barred(self) -> str:
        return self._tried if isinstance(self._tried, str) else ""

    @property
    def gold(self) -> int | None:
        if isinstance(self._tried, str) or self._tried.questions:
            return None
        return self._tried.roster.gold - self.inputs.roster.gold


@router.get("/warbands/{int:warband}/market", response=list[DealOut])
@paginate(Paging)
def list_market(request: HttpRequest, warband: int) -> Any:
    """Wyrdstone, upkeep, veterans, what searches have found, healing, and closing the market."""
    trader = warband_or_404(viewer(request), warband)
    return _deals(trader, _trading_post(_market(trader)))


@router.get("/warbands/{int:warband}/market/search/{slug:hero}", response=list[DealOut])
@paginate(Paging)
def list_rare_items(request: HttpRequest, warband: int, hero: str) -> Any:
    """What a hero can search for, with his chance of finding each."""
    trader = warband_or_404(viewer(request), warband)
    market = _market(trader)
    if all(row["hero"].id != hero for row in market.searchers):
        raise Http404
    return _deals(trader, _searches(market, hero))


@router.get("/warbands/{int:warband}/hirelings", response=list[DealOut])
@paginate(Paging)
def list_hirelings(request: HttpRequest, warband: int) -> Any:
    """Hired swords and Dramatis Personae. To seek one, add the `heroes` who look."""
    trader = warband_or_404(viewer(request), warband)
    return _deals(trader, _hirelings(_market(trader)))


@router.get("/warbands/{int:warband}/shop", response=list[DealOut])
@paginate(Paging)
def list_shop(request: HttpRequest, warband: int, group: str = "") -> Any:
    """What a `group` can buy and sell. With none, the warriors for hire and the stash's trade."""
    trader = warband_to_run_or_404(viewer(request), warband)
    if group and all(line.id != group for line in trader.roster.groups):
        raise Refusal(f"{trader.name} has no group with that id.")
    return _deals(trader, _shop(_market(trader), group))


def _market(warband: Warband) -> Market:
    return Market(warband.roster, warband.campaign.rules, finds_of(warband.campaign_id).lost)


def _deals(warband: Warband, offers: Iterable[Offered]) -> list[TriedDeal]:
    campaign = warband.campaign
    inputs = Inputs(warband.roster, campaign.rules, chapter=campaign.chapter)
    inputs = finds_of(campaign.pk).given_to(inputs)
    return [TriedDeal(offered, inputs) for offered in offers]


def _trading_post(market: Market) -> Iterator[Offered]:
    for shards, gold in market.sale["lots"]:
        yield Offered(SellWyrdstone(shards=shards), f"{gold} gc")
    for row in market.bills:
        yield Offered(SettleUpkeep(warrior=row["bill"].warrior.id), row["price"])
    yield Offered(RollVeterans())
    for row in market.on_offer:
        offer = row["offer"]
        purchase = BuyOffer(finder=offer.finder, item=offer.item, material=offer.material)
        yield Offered(purchase, f"{offer.price} gc")
    for row in market.openings:
        option = TakeOption(warrior=row["warrior_id"], option=row["option"].slug)
        yield Offered(option, row["help"], barred=row["why"])
    for row in market.patients:
        if fitting := row.get("fitting"):
            yield Offered(FitProsthetic(warrior=row["warrior"].id, condition=fitting.condition.id))
        else:
            healing = PayHealer if row["asked"] else AskHealer
            yield Offered(healing(warrior=row["warrior"].id, condition=row["injury"].id))
    for row in market.loners:
        yield Offered(JoinGroup(warrior=row["warrior"].id, group=row["group"].id))
    for row in market.pawned:
        yield Offered(Redeem(ticket=row["ticket"].id))
    for row in market.tomes:
        yield from (Offered(Study(hero=hero.id, gear=row["gear"].id)) for hero in row["readers"])
    yield Offered(CloseMarket())


def _searches(market: Market, hero: str) -> Iterator[Offered]:
    for shelf in market.rare_items(hero):
        for row in shelf["rows"]:
            slug, quote = row["item"].slug, row["terms"]
            price = f"x{quote.multiplier}" if quote.multiplier else f"{quote.cost} gc"
            terms = f"Rare {quote.rarity} ({row['chance']}), {price}"
            if not row["item"].multiplier:
                yield Offered(SearchForItem(hero=hero, item=slug), terms)
            for weapon in row["weapons"]:
                yield Offered(SearchForItem(hero=hero, item=weapon.slug, material=slug), terms)


def _hirelings(market: Market) -> Iterator[Offered]:
    for hireling in market.rules.all(Hireling):
        if is_allowed(hireling, market.rules.options):
            row = market.terms(hireling)
            terms = f"Fee {row['fee']}, upkeep {row['upkeep']}"
            if row["found"]:
                yield Offered(TakeOnHireling(hireling=hireling.slug), terms)
            else:
                barred = row["why"] or market.shut
                yield Offered(SeekCharacter(hireling=hireling.slug), terms, barred)


def _shop(market: Market, group: str) -> Iterator[Offered]:
    holder = market.roster.group(group) if group else None
    subject = market.of(holder.members[0].id if holder else "")
    if holder is None:
        for candidate in shop.candidates(market.roster, market.rules):
            hiring = Hire(unit=candidate.unit.slug)
            needs_more = candidate.barred if candidate.unit.least_mutations else None
            yield Offered(hiring, f"{candidate.fee} gc", needs_more)
    elif holder.role == "henchman":
        yield Offered(Recruit(group=group))
    for shelf in shop.wares(subject).values():
        for ware in shelf:
            item, _, material = ware.value.partition(":")
            yield Offered(Buy(group=group, item=item, material=material), f"{ware.total} gc")
    for belonging in shop.belongings(subject):
        yield Offered(Sell(group=group, gear=belonging.gear.id))
