"""A card that is kept from an earlier roster must be the one that today's roster would get."""

from random import Random

import pytest
from django.core.cache import caches
from django.template.loader import render_to_string

from rules.core.maps import map_of
from rules.core.measures import Measure
from rules.core.roster import (
    Advance,
    Captor,
    Condition,
    Fallen,
    Named,
    Parting,
    Standing,
    Tracked,
)
from rules.core.traits import Guard
from rules.perks.modifiers import Modifier
from rules.perks.profile import StatBonus
from rules.warband.limits import cautions, problems
from tests.factories import CampaignFactory, enter
from tests.scripting import group, item, warband
from warbands import cards
from warbands.cards import Frame, draw_sheet
from warbands.sheet import Sheet

pytestmark = pytest.mark.django_db

GEAR = ["sword", "bow", "heavy-armour", "shield", "elf-bow", "wardog", "warhorse", "chest"]
GUARDS = [
    {"kind": "is", "what": ["leader"]},
    {"kind": "is", "what": ["newcomer"]},
    {"kind": "founding"},
    {"kind": "battle", "what": "won"},
    {"kind": "battle", "what": "out_of_action"},
    {"kind": "tagged", "whose": "warband", "tags": ["cursed"]},
    {"kind": "any_warrior", "who": [{"kind": "holds", "items": ["elf-bow"]}]},
]
CURSE = Condition(id="curse", name="Curse", marks=["cursed"], perks=[StatBonus(stat="I", by=-1)])


@pytest.fixture(autouse=True)
def own_caches():
    for cache in caches.all():
        cache.clear()
    yield
    caches["template_fragments"].clear()


def gift(perk):
    return (Condition(id="gift", name="Gift", perks=[perk]),)


def bearer(id, conditions, unit="champion", **fields):
    line = group(id, unit, gear=["dagger"], **fields)
    return line.but(members=tuple(man.but(conditions=conditions) for man in line.members))


def company(perks):
    """Ordinary warriors, one who has left his group, and a hero for each of these perks."""
    parted = Condition(id="parted", name="Parted", parting=Parting(group="lads", idle=True))
    return warband(
        group("boss", "mercenary-captain", gear=["sword"]),
        group("lads", "warrior", size=2, gear=["sword"]),
        bearer("stray", (parted,), "warrior"),
        *(bearer(f"hero-{number}", gift(perk)) for number, perk in enumerate(perks)),
    )


def alterations(roster, rules, random):
    """It with each of its parts changed in turn, at random."""
    line, places = random.choice(roster.groups), map_of(rules).places
    man, number = line.members[0], random.randrange(1, 4)

    def some_gear(owner):
        slugs = random.sample(GEAR, number)
        return tuple(item(slug, f"{owner}-{slug}") for slug in slugs)

    tallied = () if roster.tallies else ("won", "newly-hired", "out-of-action")
    everyone = ["", *(warrior.id for _, warrior in roster.warriors())]
    dead = Fallen(id="gone", name="Gone", role="hero", unit_name="-", fate="dead", battles=1)
    held = [Standing(slug=p.slug, name=p.name, held=True) for p in random.sample(places, 8)]
    counted = (Tracked(slug="luck", name="Luck", count=number),)
    return [
        *(roster.but(**{field: number}) for field in ("gold", "shards", "battles")),
        roster.but(leader="hero-0" if roster.leader == "boss" else "boss"),
        roster.but(stash=() if roster.stash else (item("elf-bow"), *some_gear("stash"))),
        roster.but(conditions=() if roster.conditions else (CURSE,)),
        roster.but(tallies=dict.fromkeys(tallied, dict.fromkeys(everyone, 1))),
        roster.but(fallen=(dead,) * number),
        roster.but(places=tuple(held)),
        roster.but(counters=counted),
        roster.with_group(line.but(gear=some_gear(line.id))),
        roster.with_group(line.but(xp=10 * number, notes=f"Note {number}")),
        roster.with_group(line.but(advances=(Advance(id="up", stat="Ld", by=number),))),
        roster.with_group(line.but(skills=(Named(slug="mighty-blow", name="Mighty Blow"),))),
        roster.with_warrior(man.but(counters=counted, games_to_miss=number)),
        roster.with_warrior(man.but(captor=Captor(warband="foes", name="Foes"))),
        roster.but(phase="market" if roster.phase == "founding" else "founding"),
    ]


def counting(what):
    measure = Measure(what=what, counter="luck", items=["elf-bow"], whose="leader")
    return Modifier(of="fear_leadership", by="1", per=[measure])


GUARDED = [StatBonus(stat="WS", by=1, when=[Guard.model_validate(guard)]) for guard in GUARDS]
COUNTING = [counting(what) for what in ("gold", "experience", "items", "rare_goods", "fallen")]


def test_after_any_change_the_kept_cards_are_those_of_the_whole_roster(monkeypatch):
    # A line stands for its card here, which is many times quicker than drawing them all.
    def shown(template, context):
        if "line" in context:
            return context["line"].fingerprint
        return context if "sections" in context else ""

    monkeypatch.setattr(cards, "render_to_string", shown)
    frame = Frame(CampaignFactory(map="mordheim").rule_set, 1)
    roster, rules, random = company([*GUARDED, *COUNTING]), frame.rules, Random(1)

    for turn in range(36):
        altered = alterations(roster, rules, random)
        roster = altered[turn % len(altered)]
        drawn = draw_sheet(roster, frame)

        sections = Sheet(roster, rules, 1).sections.items()
        assert drawn["sections"] == {
            title: [line.fingerprint for line in lines] for title, lines in sections
        }
        assert set(drawn["warnings"]) == {*problems(roster, rules), *cautions(roster, rules)}


def test_each_viewer_gets_cards_drawn_for_him():
    campaign, roster = CampaignFactory(), company([])
    ours, twin = enter(campaign, roster), enter(CampaignFactory(), roster)
    frames = [
        Frame(campaign.rule_set, 1),
        Frame(campaign.rule_set, 1, ours, linked=True),
        Frame(campaign.rule_set, 1, ours, linked=True, runs=True),
        Frame(campaign.rule_set, 1, twin, linked=True, runs=True),
    ]

    for frame in frames:
        page = draw_sheet(roster, frame)

        for line in Sheet(roster, frame.rules, 1).lines:
            context = {**frame.context, "line": line}
            assert render_to_string("warbands/sheet/line.html", context) in page


def test_only_the_changed_hero_is_worked_out_again(monkeypatch):
    frame = Frame(CampaignFactory().rule_set, 1)
    roster = warband(
        group("boss", "mercenary-captain", gear=["sword", "light-armour"]),
        group("hans", gear=["dagger"]),
        group("lads", "warrior", size=2, gear=["bow"]),
        stash=[item("helmet")],
    )
    draw_sheet(roster, frame)
    built, build_line = [], cards.build_line

    def noted(roster, rules, group):
        built.append(group.id)
        return build_line(roster, rules, group)

    monkeypatch.setattr(cards, "build_line", noted)
    armed = roster.with_group(roster.group("hans").but(gear=roster.stash)).but(stash=(), gold=5)

    assert "Helmet" in draw_sheet(armed, frame)
    assert built == ["hans"]


def test_the_warbands_own_cards_follow_every_change():
    frame = Frame(CampaignFactory(map="mordheim").rule_set, 1)
    roster = warband(group("boss", "mercenary-captain"))
    draw_sheet(roster, frame)

    for altered in (*alterations(roster, frame.rules, Random(1)), roster.but(notes="Owes rent")):
        context = {**frame.context, "sheet": Sheet(altered, frame.rules, 1)}
        assert render_to_string("warbands/sheet/common.html", context) in draw_sheet(altered, frame)
