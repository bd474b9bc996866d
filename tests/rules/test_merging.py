from rules.authoring.parts import references
from rules.authoring.releases.corrections import Erratum
from rules.authoring.releases.merging import WHOLE_RULE, merge
from rules.authoring.releases.naming import set_apart
from rules.core.catalogue import ListPrice
from rules.core.tables import Table
from tests.scripting import built_in

RULES = built_in()
OGRE, REIKLAND = RULES.named("hireling", "ogre-bodyguard"), RULES.named("warband", "reikland")


def with_unit(rule, slug, **fields):
    return rule.but(units=tuple(u.but(**fields) if u.slug == slug else u for u in rule.units))


def with_prices(*prices):
    first, *others = REIKLAND.equipment_lists
    items = tuple(ListPrice(item=item, cost=cost) for item, cost in prices)
    return REIKLAND.but(equipment_lists=(first.but(items=items), *others))


def table(*rows):
    rows = [{"slug": n.lower(), "name": n, "low": low, "high": high} for n, low, high in rows]
    return Table(slug="luck", name="Luck", rows=rows)


def missing(*games):
    effects = [{"kind": "miss_games", "games": count} for count in games]
    row = {"slug": "hurt", "name": "Hurt", "low": 1, "high": 6, "effects": effects}
    return Table(slug="luck", name="Luck", rows=[row])


def test_each_side_keeps_its_own_characteristic_and_employers():
    club = OGRE.but(profile=OGRE.profile | {"WS": 4}, hired_by=("reikland", "skaven"))
    release = OGRE.but(profile=OGRE.profile | {"Ld": 8}, hired_by=("undead", "orc-mob", "reikland"))

    merged = merge(OGRE.but(hired_by=("orc-mob", "reikland")), club, release, RULES)

    assert merged.rule.profile == OGRE.profile | {"WS": 4, "Ld": 8} and not merged.clashes
    assert merged.rule.hired_by == ("undead", "reikland", "skaven")


def test_units_are_matched_by_slug_whatever_their_name_or_place():
    club = with_unit(REIKLAND, "champion", name="Bravo", cost=40)
    club = club.but(units=club.units[::-1])

    merged = merge(REIKLAND, club, with_unit(REIKLAND, "champion", starting_xp=9), RULES)

    assert merged.rule == with_unit(club, "champion", starting_xp=9) and not merged.clashes


def test_prices_are_matched_by_item():
    base = with_prices(("axe", 5), ("sword", 10), ("bow", 10))
    club = with_prices(("sword", 20), ("bow", 10), ("sling", 2))
    release = with_prices(("axe", 5), ("spear", 10), ("sword", 10), ("bow", 12))

    merged = merge(base, club, release, RULES)

    assert merged.rule == with_prices(("spear", 10), ("sword", 20), ("bow", 12), ("sling", 2))


def test_each_clash_is_told_in_words_and_settled_on_its_own():
    club = with_unit(REIKLAND, "champion", cost=40, starting_xp=6)
    release = with_unit(REIKLAND, "champion", cost=30, starting_xp=9)

    cost, xp = merge(REIKLAND, club, release, RULES).clashes
    champion = merge(REIKLAND, club, release, RULES, {xp.id: "release"}).rule.unit("champion")

    assert (cost.what, cost.club, cost.release) == ("Champion, Cost in gc", "40", "30")
    assert (champion.cost, champion.starting_xp) == (40, 9)


def test_removing_what_the_other_changed_is_a_clash():
    base, club, release = with_prices(("axe", 5)), with_prices(), with_prices(("axe", 6))

    merged = merge(base, club, release, RULES)

    assert merged.rule == club and merged.clashes[0].club == "Removed"
    assert merge(base, club, release, RULES, {merged.clashes[0].id: "release"}).rule == release


def test_rows_added_at_both_ends_fall_into_order():
    base = table(("Bad", 1, 3), ("Good", 4, 6))
    club = table(("Awful", 1, 1), ("Bad", 2, 3), ("Good", 4, 6))
    release = table(("Bad", 1, 3), ("Good", 4, 5), ("Best", 6, 6))

    merged = merge(base, club, release, RULES)

    assert merged.rule == table(("Awful", 1, 1), ("Bad", 2, 3), ("Good", 4, 5), ("Best", 6, 6))


def test_edits_that_would_break_a_table_together_are_one_choice():
    base = table(("Bad", 1, 3), ("Good", 4, 6))
    club = table(("Bad", 1, 2), ("Fair", 3, 3), ("Good", 4, 6))
    release = table(("Bad", 1, 4), ("Good", 5, 6))

    merged = merge(base, club, release, RULES)

    assert merged.rule == club and [clash.id for clash in merged.clashes] == [WHOLE_RULE]
    assert merge(base, club, release, RULES, {WHOLE_RULE: "release"}).rule == release


def test_effects_of_one_kind_are_not_mistaken_for_each_other():
    merged = merge(missing("1", "2"), missing("2"), missing("1", "D3"), RULES)

    assert merged.rule == missing("D3") and not merged.clashes


def test_a_correction_takes_only_what_lies_at_its_paths():
    champion = REIKLAND.unit("champion")
    release = with_unit(REIKLAND, "champion", cost=1, profile=champion.profile | {"M": 5, "A": 2})
    fix = Erratum(slug="x", note="", rules=("warband/*",), fields=("units/champion/profile/M",))

    corrected = fix.applied_to(REIKLAND, release)

    assert corrected == with_unit(REIKLAND, "champion", profile=champion.profile | {"M": 5})


def test_setting_any_rule_apart_leaves_nothing_that_names_its_old_slug():
    release = {rule.key: rule for rule in RULES}

    apart = set_apart(release, taken=release)

    assert len(apart) == len(release) and not apart.keys() & release.keys()
    assert not {key for rule in apart.values() for key in references(rule)} & release.keys()
