import pytest

from rules.core.dice import parse_dice
from rules.core.tables import Table


@pytest.mark.parametrize(
    ("expression", "roll", "amount"),
    [
        ("7", 0, 7),
        ("-1", 0, -1),
        ("d6", 4, 4),
        ("-D3", 2, -2),
        ("D6 + 1", 4, 5),
        ("2D6x5", 7, 35),
        ("25+2D6", 7, 32),
        ("100+D6*10", 3, 130),
        ("D66", 21, 21),
    ],
)
def test_amounts(expression, roll, amount):
    assert parse_dice(expression).amount(roll) == amount


@pytest.mark.parametrize(
    "expression", ["", "D", "D7", "2D66", "13D6", "0D6", "D6+D6", "six", "1e9"]
)
def test_what_is_not_dice_is_refused_by_name(expression):
    with pytest.raises(ValueError, match="“"):
        parse_dice(expression)


def test_a_d66_has_36_results():
    rolls = parse_dice("D66").rolls

    assert (len(rolls), rolls[5:7], rolls[-1]) == (36, [16, 21], 66)


@pytest.mark.parametrize(
    ("typed", "stored"), [("1d6", "D6"), ("1D66", "D66"), ("10D6", "10D6"), ("12d3", "12D3")]
)
def test_a_table_is_rolled_on_1_to_12_plain_dice(typed, stored):
    assert Table(slug="loot", name="Loot", dice=typed).dice == stored


@pytest.mark.parametrize("typed", ["6", "D6+1", "-D6", "2D6x5", "1+D6"])
def test_a_table_is_not_rolled_on_arithmetic(typed):
    with pytest.raises(ValueError, match="must be plain dice"):
        Table(slug="loot", name="Loot", dice=typed)
