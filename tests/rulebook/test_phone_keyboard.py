import re


def test_a_characteristic_gets_a_keyboard_that_can_type_dice_and_a_dash(desk):
    desk.visit("edit-rule", "warband", "reikland").press("open units.0")

    fields = re.findall(r'<input[^>]* name="[^"]*-M"[^>]*>', desk.text)

    assert fields
    assert not any("inputmode" in field or 'type="number"' in field for field in fields)
