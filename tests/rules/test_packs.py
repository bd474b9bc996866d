from pathlib import Path

import pytest

from rules.authoring.packs import MAX_BYTES, Pack, read_pack, write_pack
from rules.core.refusal import Refusal
from rules.core.ruleset import Rule
from tests.scripting import built_in

SAMPLE = (Path(__file__).parents[1] / "formats" / "rule-pack-1.yaml").read_text("utf-8")
HEAD = "format: mordheim-rule-pack\nversion: 1\n"


def edited(old, new):
    assert old in SAMPLE
    return read_pack(SAMPLE.replace(old, new, 1).encode())


def test_a_pack_of_the_first_format_opens():
    pack = read_pack(SAMPLE.encode())
    table, item, race = pack.rules

    assert pack.options == {"starting_gold": 600, "sawbones": False, "adv_healing_offset": "off"}
    assert table.row_for(4).effects[0].when[0].items == ("heavy-armour",)
    assert (item.cost, item.rarity, item.text) == ("10+D6", 7, "Händler's favourite.")
    assert race.maximum == {"M": 4, "WS": 6, "Ld": 9}
    assert pack.removed == (("scenario", "skirmish"),)


@pytest.mark.slow
def test_every_built_in_rule_survives_a_pack_unchanged():
    rules = built_in()
    for kind in Rule.kinds.values():
        pack = Pack("No: 1", rules.options.model_dump(mode="json"), tuple(rules.all(kind)))

        assert read_pack(write_pack(pack)) == pack


@pytest.mark.parametrize(
    "name", ["no", "null", "~", "1:30", "011", "2024-01-02", " x ", "a\nb", "🎲"]
)
def test_a_name_that_looks_like_something_else_stays_text(name):
    item = read_pack(SAMPLE.encode()).rules[1].but(name=name)

    assert read_pack(write_pack(Pack(rules=(item,)))).rules == (item,)


def test_values_are_read_by_their_field_and_not_by_yamls_guess():
    assert edited("'off'", "off").options["adv_healing_offset"] == "off"
    assert edited("rarity: 7", "rarity: 011").rules[1].rarity == 11
    assert edited("M: 4", "M: '4'").rules[2].maximum["M"] == 4
    assert edited("name: Cutlass", "name: No").rules[1].name == "No"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_saved_on_windows(encoding):
    assert read_pack(SAMPLE.replace("\n", "\r\n").encode(encoding)) == read_pack(SAMPLE.encode())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 1", "version: 3\nnovelty: 1", "from a newer release"),
        ("format: mordheim-rule-pack", "format: roster", "not a rule pack"),
        ("games: D3", "games: D7", "Line 25: in Dockside Mishaps, Half Drowned, “games”: “D7”"),
        ("kind: leave", "kind: explode", "Line 18: .*Drowned, there is no kind of effect"),
        ("hands: 1", "hand: 1", "Line 37: in Cutlass, no field is called “hand”"),
        ("hands: 1", "rarity: 1", "Line 37: “rarity” is given twice"),
        ("hands: 1", "hands:", "Line 37: .* has no value"),
        ("gold: 600", "gold: 1.000", "Line 5: “starting_gold” must be a whole number"),
        ("M: 4", "M: four", "Line 42: M: “four” is not a number"),
        ("slug: drowned", "slug: Drowned", "Line 15: .*only small letters"),
        ("  race:", "  races:", "no kind of rule “races”"),
        ("removed:", "remove:", "no section “remove”"),
        ("name: Cutlass", "name: [Cutlass", "Line 33: this is not valid YAML"),
        ("name: Cutlass", 'name: "Cut\\0lass"', "Line 32: .*character that cannot be used"),
    ],
)
def test_a_bad_pack_names_its_line(old, new, message):
    with pytest.raises(Refusal, match=message):
        edited(old, new)


def doubling(levels):
    lines = (f"x-{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(levels))
    return HEAD + "x-0: &a0 [x]\n" + "\n".join(lines)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + "#" * MAX_BYTES, "may have 4,000,000 bytes"),
        (HEAD + "x-a: " + "[" * 50 + "]" * 50, "nested 40 deep"),
        (doubling(30), "400,000 values"),
        (HEAD + "x-a: &a x\nx-b: [" + "*a," * 201 + "]", "200 aliases"),
        (HEAD + "x-a: &a [*a]", "names nothing that is complete"),
        (HEAD + "x-a: &a x\nx-b: &a [*a]", "Line 4"),
        ("", "not a rule pack"),
    ],
    ids=["size", "depth", "expansion", "aliases", "cycle", "reused anchor", "empty"],
)
def test_the_limits(text, message):
    with pytest.raises(Refusal, match=message):
        read_pack(text.encode())
