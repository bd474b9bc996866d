"""What is noted between battles, and what is on offer."""

from typing import Literal

from rules.changes.base import Change
from rules.core.refusal import Conflict
from rules.core.roster import Offer, Roster, Tally
from rules.core.values import Delta, Text, Uid


class Tallied(Change):
    """Notes what this post-battle sequence has used or allows; see `Roster.tally`."""

    kind: Literal["tally"] = "tally"
    name: Tally
    about: Text = ""
    by: Delta = 1
    text: Text = ""

    def apply(self, roster: Roster) -> Roster:
        total = roster.tally(self.name, self.about) + self.by
        noted = {**roster.tallies.get(self.name, {}), self.about: total}
        return roster.but(tallies={**roster.tallies, self.name: noted})

    def sentence(self) -> str:
        return self.text


class OfferMade(Change):
    """It replaces the finder's earlier offer of the same goods."""

    kind: Literal["offer_made"] = "offer_made"

    offer: Offer
    text: Text = ""

    def apply(self, roster: Roster) -> Roster:
        def goods(offer: Offer) -> tuple[str, str, str]:
            return offer.finder, offer.item, offer.material

        others = (offer for offer in roster.offers if goods(offer) != goods(self.offer))
        return roster.but(offers=(*others, self.offer))

    def sentence(self) -> str:
        return self.text


class OffersWithdrawn(Change):
    kind: Literal["offers_withdrawn"] = "offers_withdrawn"

    finder: Uid = ""

    def apply(self, roster: Roster) -> Roster:
        kept = tuple(offer for offer in roster.offers if offer.finder != self.finder)
        if kept == roster.offers:
            raise Conflict("The battle before it no longer leaves this on offer.")
        return roster.but(offers=kept)

    def sentence(self) -> str:
        return ""
