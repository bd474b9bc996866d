"""Makes a roster from what was read, under a campaign's rules and the player's corrections."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from exchange.rosters import limits
from exchange.rosters.amending import kept_and_new
from exchange.rosters.arming import make_gear
from exchange.rosters.corrections import Corrections
from exchange.rosters.crossing import about_the_calendar, settle_ties
from exchange.rosters.listing import Listing
from exchange.rosters.matching import Match, Matcher, match_list
from exchange.rosters.names import Certainty, Index
from exchange.rosters.placing import Placed, Placer, padding_key
from exchange.rosters.queries import Queries, Query
from rules.core.allowing import why_not_allowed
from rules.core.catalogue import WarbandList
from rules.core.hirelings import Hireling
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.words import listed
from rules.market.hiring import barred_hirelings
from rules.running.quantities import rating
from rules.warband.limits import problems
from warbands.adoption import transplant


@dataclass(frozen=True)
class Import:
    roster: Roster
    rating: int
    lines: list[Placed]
    # Of equipment, skills, spells and injuries.
    matches: list[Match]
    warnings: list[str]
    # One sentence for each guess, and one for all that is kept as text.
    doubts: list[str]
    queries: list[Query]

    def summary(self) -> dict[str, Any]:
        roster = self.roster
        own = [group for group in roster.groups if not group.hired]
        return {
            "name": roster.name,
            "type": roster.type_name,
            "heroes": len(roster.heroes),
            "models": roster.size,
            "gold": roster.gold,
            "shards": roster.shards,
            "own_rating": sum(len(group.members) * (group.rating + group.xp) for group in own),
            "rating": self.rating,
            "warnings": [*self.warnings, *self.doubts, *(query.sentence for query in self.queries)],
            "type_known": bool(roster.type),
            "xp": sum(len(group.members) * group.xp for group in own),
            "groups": [len(group.members) for group in roster.henchmen],
            "hirelings": len(roster.hirelings),
        }


def assemble(
    listing: Listing,
    rules: Rules,
    corrections: Corrections | None = None,
    id: str = "import",
    rivals: Mapping[str, str] | None = None,
) -> Import:
    """The roster is in the market: free to fight or shop, and past the refunds of founding.

    `rivals` are the names of the campaign's warbands, by id.
    """
    fixes = corrections or Corrections()
    warband_list, certainty = _list_for(listing, rules, fixes.type)
    roster = Roster(
        id=id,
        name=fixes.name or listing.name,
        type=warband_list.slug if warband_list else "",
        type_name=warband_list.name if warband_list else listing.type,
        phase="market",
        gold=(listing.gold or 0) if fixes.gold is None else fixes.gold,
        shards=(listing.shards or 0) if fixes.shards is None else fixes.shards,
        notes=listing.notes,
    )
    warnings = [*_about_the_file(listing, roster, certainty, fixes), *listing.warnings]
    if warband_list and (why := why_not_allowed(warband_list, rules.options)):
        warnings.append(why)
    if listing.exact:
        shards = listing.exact.shards if fixes.shards is None else fixes.shards
        roster = transplant(listing.exact, roster.but(shards=shards), rules, warnings)
        warnings += about_the_calendar(listing.exact)
    matcher, queries = Matcher(rules, warband_list, fixes.matches), Queries(fixes.answers)
    placer = Placer(roster, listing, matcher, fixes, queries)
    roster = _stocked(placer.place_all(), listing, matcher, fixes)
    roster = roster if fixes.notes is None else roster.but(notes=fixes.notes)
    roster = settle_ties(roster, rules, queries, rivals or {})
    lines, warnings = placer.placed, warnings + placer.warnings
    matches = [m for key, m in matcher.matches.items() if not key.startswith("type-")]
    rated = rating(roster, rules)
    if blank := [group.name for group in roster.groups if not group.base]:
        warnings.append(f"The file has no characteristics for {listed(blank)}.")
    if listing.stated_rating not in (None, 0, rated):
        warnings.append(f"The file gives a rating of {listing.stated_rating}; it comes to {rated}.")
    if listing.may_be_cut and rated < (listing.stated_rating or 0):
        warnings.append("The rating falls short, so the text may be cut off.")
    warnings += _about_hirelings(listing, lines, rules)
    if barred := barred_hirelings(roster, rules):
        warnings += [*barred.values(), "A barred hireling fights only with an arbiter's waiver."]
    warnings = list(dict.fromkeys([*warnings, *problems(roster, rules)]))
    for placed in lines:
        _ask_about_padding(placed, roster, rules, queries)
    doubts, asked = _doubts(lines, matches, fixes), list(queries.asked.values())
    return Import(roster, rated, lines, matches, warnings, doubts, asked)


def stash_names(listing: Listing, fixes: Corrections) -> tuple[str, ...]:
    if fixes.stash is not None:
        return fixes.stash
    if listing.exact and not listing.restocked:
        return tuple(gear.name for gear in listing.exact.stash)
    return listing.stash


def _stocked(roster: Roster, listing: Listing, matcher: Matcher, fixes: Corrections) -> Roster:
    names = stash_names(listing, fixes)
    limits.check_things(len(names), "The stash", limits.THINGS)
    kept, new = kept_and_new(roster.stash, names)
    return roster.but(stash=(*kept, *make_gear(new, matcher, roster.id)))


def _ask_about_padding(placed: Placed, roster: Roster, rules: Rules, queries: Queries) -> None:
    line, group = placed.line, placed.group
    if not (placed.padding and group):
        return

    def rated_with(xp: int) -> str:
        total = rating(roster.with_group(group.but(xp=xp)), rules)
        return f"{xp} experience, so he is rated {group.rating + xp} and the warband {total}"

    text = (
        f"{line.name}'s {line.xp} experience may include {placed.padding} typed only to reach a "
        "hired sword's rating in the other tool. Which has he earned?"
    )
    options = {"written": rated_with(line.xp), "unpadded": rated_with(line.xp - placed.padding)}
    queries.ask(padding_key(placed.number), text, options)


def _list_for(
    listing: Listing, rules: Rules, chosen: str | None
) -> tuple[WarbandList | None, Certainty]:
    warband_list, certainty = match_list(listing, rules)
    if listing.exact and (same := rules.find(WarbandList, listing.exact.type)):
        warband_list, certainty = same, "matched"
    if chosen is None or chosen == (warband_list.slug if warband_list else ""):
        return warband_list, certainty
    return rules.find(WarbandList, chosen), "chosen"


def _about_the_file(
    listing: Listing, roster: Roster, certainty: Certainty, fixes: Corrections
) -> list[str]:
    remarks = []
    if certainty == "unknown":
        remarks.append(
            f"The warband type “{listing.type}” is unknown. Pick a list, or import it without one."
        )
    elif certainty == "guessed":
        remarks.append(f"The warband type “{listing.type}” is read as {roster.type_name}.")
    if listing.gold is None and fixes.gold is None:
        remarks.append("The file does not say how much gold is in hand, so it is taken as 0.")
    if listing.shards is None and fixes.shards is None and not listing.exact:
        remarks.append("The file does not say how much wyrdstone is held, so it is taken as 0.")
    return remarks


def _about_hirelings(listing: Listing, lines: list[Placed], rules: Rules) -> list[str]:
    hirelings = Index((hireling, [hireling.name]) for hireling in rules.all(Hireling))
    strangers = [(p.line, p.group) for p in lines if p.group and not p.match.target]
    remarks = []
    if unmarked := [g.name for line, g in strangers if not g.hired and hirelings.exact(line.type)]:
        remarks.append(
            f"The file does not mark {listed(unmarked)} as hired, though a hireling has that type. "
            "If that is a slip, choose the hireling in the review."
        )
    unrated = [g.name for line, g in strangers if g.hired and line.rating is None]
    if unrated and not listing.pads_hirelings:
        remarks.append(f"The rules have no rating for {listed(unrated)}, so a warrior's is used.")
    return remarks


def _doubts(lines: list[Placed], matches: list[Match], fixes: Corrections) -> list[str]:
    everything = [*(line.match for line in lines), *matches]
    doubts = [
        f"“{match.text}” is read as {match.target.name}."
        for match in everything
        if match.certainty == "guessed" and match.target
    ]
    if unknown := dict.fromkeys(f"“{m.text}”" for m in everything if m.certainty == "unknown"):
        doubts.append(f"Not in the rules, and kept as text: {listed(unknown)}.")
    unplaced = (p for p in lines if not (p.line.role or p.match.target or p.number in fixes.roles))
    if unsure := [placed.line.name for placed in unplaced]:
        doubts.append(
            f"The file does not say who is a hero, so it is a guess for {listed(unsure)}."
        )
    return list(dict.fromkeys(doubts))
