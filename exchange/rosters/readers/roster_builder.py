"""Saves of the Mordheim Roster Builder, which store advances and no characteristics."""

from typing import Literal

from exchange.rosters import limits
from exchange.rosters.fields import Value, at, clip, notes, unread
from exchange.rosters.hirelings import USUAL_KIT
from exchange.rosters.listing import Injury, Listing, ListingLine, Person
from exchange.rosters.names import bracketed, usual_name
from rules.core.values import STATS, Role, Stat
from rules.warband.groups import member_name

# The tool's keys for warbands and warriors, where they are not words.
_KEYS = {
    "merc": "Mercenaries",
    "reik": "Reikland",
    "midd": "Middenheim",
    "mari": "Marienburg",
    "wh": "Witch Hunters",
    "dwarftreasure": "Dwarf Treasure Hunters",
    "maraudersofchaos": "Marauders of Chaos",
    "breth": "Brethren",
    "cbreth": "Brethren",
    "capt": "Captain",
    "champ": "Champion",
    "matri": "Matriarch",
    "serg": "Sergeant",
    "sorc": "Sorcerer",
    "warr": "Warrior",
    "young": "Youngblood",
    "gunnery": "Gunnery School of Nuln",
    "bretonnian": "Bretonnian Knights",
    "skavenpest": "Skaven of Clan Pestilens",
    "sonsofhashut": "Sons of Hashut",
    "battlemonks": "Battle Monks of Cathay",
    "bretchapel": "Bretonnian Chapel Guard",
    "cppleasures": "Court of the Profane Pleasures",
    "cavalcade": "Cursed Cavalcade",
    "restless": "Restless Dead",
    "amscout": "Scout",
    "coldone": "Cold One Beasthound",
    "cdwarf": "Chaos Dwarf",
    "sgo": "Senior Gunnery Officer",
    "gmarks": "Marksman",
    "hhunter": "Horned Hunter",
    "taalpriest": "Priest of Taal",
    "ioknight": "Knight",
    "ioout": "Outrider",
    "ioscoutu": "Scout",
    "ochamp": "Champion",
    "oyoung": "Youngblood",
    "omarks": "Marksman",
    "oswords": "Swordsman",
    "ogrepit": "Ogre Pit Fighter",
    "tchamp": "Champion",
    "tyoung": "Youngblood",
    "tmarks": "Marksman",
    "bboss": "Black Orc Boss",
    "borc": "Black Orc",
    "botroll": "Troll",
    "fgchief": "Chieftain",
    "fgbrave": "Brave",
    "fgshaman": "Shaman",
    "redtoof": "Red Toof Goblin",
    "gspider": "Gigantic Spider",
    "saurustotem": "Saurus Totem Warrior",
    "pestsorcerer": "Pestilens Sorcerer",
    "warmonk": "Warrior Monk",
    "maa": "Man-at-Arms",
    "paladin": "Questing Knight",
    "nightgob": "Night Goblin",
    "snotmob": "Snotling",
    "arabmerchant": "Arabian Merchant",
}
# By the tool's codes: results that its second roll tells apart, and those that leave no mark.
_INJURIES = {
    "23a": "Lost Arm",
    "24a": "Madness (stupidity)",
    "24b": "Madness (frenzy)",
    "25a": "Smashed Leg (permanent)",
}
_PASSING = {"16-21", "23b", "25b", "35", "36", "41-55", "61", "65", "66"}
# The tool lists these among the models but does not count or rate them.
_VEHICLES = {"wagon"}
# Its stash's gold includes the price of all that is owned.
_RESTATED = "uid uid_def budget gold text xpPaid caster lore paid cat mod fallen house campaign"


def recognises(document: Value) -> bool:
    return document.has("wb", "models")


def read(document: Value) -> Listing:
    keys = (document.get("subtype").line(), document.get("wb").name())
    type = " ".join(_spelt_out(key) for key in keys if key)
    stash, leader = document.get("stash"), document.get("leaderUid").line()
    vehicles, lines = [], []
    for model in document.get("models").each():
        if model.get("uid_def").line().lower() in _VEHICLES:
            vehicles.append(model)
            continue
        leads = bool(leader) and model.get("uid").line() == leader
        line = _line(model, "hero" if leads or model.get("promoted").flag() else "")
        lines.append(line.but(abilities=("Leader", *line.abilities)) if leads else line)
    parked = [n for m in vehicles for n in m.get("qty").times(m.get("name").name("Wagon"))]
    fallen = [entry.get("m").get("name").line() for entry in document.get("fallen").each()]
    listing = Listing(
        format="Roster Builder JSON",
        name=document.get("name").name(type),
        type=Value(type).name(),
        gold=document.get("goldNow").maybe_number(least=limits.LOWEST_NUMBER),
        shards=stash.get("wyrd").number(),
        lines=(
            *lines,
            *(_line(hired, "hired_sword") for hired in document.get("hired").each()),
            *(_line(persona, "persona") for persona in document.get("dp").each()),
        ),
        stash=(*_names(stash.get("items")), *parked, *(n for m in vehicles for n in _gear(m))),
        notes=notes(
            document.get("house").get("notes").prose(),
            f"Mark: {mark}" if (mark := document.get("mark").line()) else "",
        ),
        warnings=(
            *(
                f"{name} is a vehicle, so it goes in the stash and counts neither as a model nor "
                "towards the rating."
                for name in parked
            ),
            *(f"{name or 'A warrior'} has fallen, and is left out." for name in fallen),
        ),
    )
    if any(document.get("campaign").get(key).raw for key in ("log", "battles")):
        listing = listing.but(warnings=(*listing.warnings, "Its campaign log is left out."))
    return listing.but(warnings=(*listing.warnings, *unread(document, _RESTATED)))


def _spelt_out(key: str) -> str:
    return _KEYS.get(key.lower()) or key.replace("_", " ").title()


def _spells(model: Value) -> list[str]:
    """`red` is how far a spell's difficulty has been reduced."""
    spells = []
    for spell in model.get("spells").each():
        fields = spell if isinstance(spell.raw, dict) else Value({"name": spell.raw}, spell.place)
        name, easier = fields.get("name").name(), fields.get("red").number()
        spells.append(f"{bracketed(name)[0]} ({easier} easier)" if easier else name)
    return spells


def _names(values: Value) -> list[str]:
    """The names in a list of names or of named things, or in a map from a name to how many."""
    names = []
    if isinstance(values.raw, dict):
        for name, raw in values.raw.items():
            count = Value(raw, f"{values.place} › {Value(name).name('?')!a}")
            count = count.get("q", "qty") if isinstance(raw, dict) else count
            names += count.times(Value(name, values.place).name())
            limits.check_things(len(names), values.place)
        return names
    if isinstance(values.raw, str):
        return values.items()
    for value in values.each():
        named = isinstance(value.raw, dict)
        names += value.get("qty").times(value.get("name").name()) if named else [value.name()]
        limits.check_things(len(names), values.place)
    return names


def _gear(model: Value) -> list[str]:
    """A gromril or ithilmar weapon is stored as the plain weapon and an upgrade `on` it."""
    rare = model.get("rare")
    gear = [*_names(model.get("eq")), *_names(rare)]
    for material in ("Gromril", "Ithilmar"):
        if rare.has(upgrade := f"{material}-Waffe") and rare.get(upgrade).has("on"):
            for copy in (rare.get(upgrade), *rare.get(upgrade).get("also").each()):
                if (weapon := copy.get("on").line()) in gear:
                    plain = usual_name(bracketed(weapon)[0])
                    gear[gear.index(weapon)] = clip(f"{material} {plain}")
                    if upgrade in gear:
                        gear.remove(upgrade)
    return gear


def _people(model: Value, group: str) -> tuple[Person, ...]:
    """One who has no name of his own leaves a blank in the list."""
    names = model.get("names")
    return tuple(
        Person(name=Value(raw, names.place).name(member_name(group, number)))
        for number, raw in enumerate(names.raw if names.each() else (), 1)
    )


def _changes(value: Value) -> dict[Stat, int]:
    changes = {stat: value.get(stat).number(least=-10) for stat in STATS}
    return {stat: by for stat, by in changes.items() if by}


def _line(model: Value, role: Role | Literal[""]) -> ListingLine:
    type = _spelt_out(model.get("uid_def", "key", "id").name())
    name, gear = model.get("name").name(type), _gear(model)
    if role in ("hired_sword", "persona"):
        # The save holds only his choice of kit, and what was bought for him on top of it.
        choice = clip(model.get("opt").line(), 80)
        gear.insert(0, f"{USUAL_KIT} ({choice})" if choice else USUAL_KIT)
    if (heirloom := model.get("heirloom").line()) in gear:
        gear[gear.index(heirloom)] = clip(f"{bracketed(heirloom)[0]} (heirloom)")
    results = [(injury.get("code").line().lower(), injury) for injury in model.get("inj").each()]
    with at(model.place):
        return ListingLine(
            name=name,
            type=type,
            role=role,
            count=model.get("qty").number(1, least=1),
            xp=model.get("exp").number(),
            advances=_changes(model.get("adv")),
            gear=tuple(gear),
            abilities=(*_names(model.get("skills")), *_names(model.get("mut"))),
            spells=tuple(_spells(model)),
            injuries=tuple(
                Injury(
                    name=_INJURIES.get(code) or injury.get("name").name(),
                    stats=_changes(injury.get("mod")),
                )
                for code, injury in results
                if code not in _PASSING
            ),
            skill_lists=tuple(model.get("promoCats").words()),
            games_to_miss=model.get("miss").number(),
            captive=not model.get("captive").empty,
            people=_people(model, name),
            notes=notes(
                *(injury.get("name").line() for code, injury in results if code in _PASSING)
            ),
        )
