"""Dice and choices, wherever they are asked for, with every slip that a hurried person makes."""

import re
from urllib.parse import quote

SLIPS = ("none", "none", "app rolls", "typo", "change", "reload", "back", "second tab", "arbiter")
# Dead, a leg for the sawbones, two follow-up rolls, robbed, well, captured, and sold to the pits.
INJURIES = (11, 22, 23, 35, 36, 41, 61, 65)
CAPTURED = "61"
TYPOS = ("999", "x", "0 0 7", "-")
MOST_STEPS = 150


def throw(random, dice):
    """What a player types for the dice that a field names."""
    if dice == "D66":
        return str(random.choice((*INJURIES, random.randint(1, 6) * 10 + random.randint(1, 6))))
    if pool := re.fullmatch(r"(\d+) dice", dice):
        return " ".join(str(random.randint(1, 6)) for _ in range(int(pool[1])))
    count, sides = re.match(r"(\d*)D(\d+)", dice).groups()
    return str(sum(random.randint(1, int(sides)) for _ in range(int(count or 1))))


def is_asked(person):
    return bool(person.sees.dice or person.sees.choices)


def _control(person, key, value=None):
    valued = "" if value is None else f'[value="{value}"]'
    return person.page.locator(f'.questions [name="{key}"]{valued}:not([type=hidden])')


def _continue(person):
    return person.page.locator(".questions .action-bar button").first


def _choose(person):
    """Makes every choice on the page. Gives their keys, and the button that sends them."""
    button = _continue(person)
    if person.sees.choices:
        person.unfold()
    for choice in person.sees.choices:
        key = choice["key"]
        if choice["buttons"]:
            button = _control(person, key, person.random.choice(choice["buttons"]))
            continue
        for box in person.page.locator(f'[type=checkbox][name="{key}"]:checked').element_handles():
            box.uncheck()
        for value in person.random.sample(choice["ticks"], choice["least"]):
            _control(person, key, value).check()
    return {choice["key"]: "" for choice in person.sees.choices}, button


def answer(person, dice=None):
    """Answers all that the page asks. Gives the digits typed by key, or None if it was refused."""
    given, button = _choose(person)
    for die in person.sees.dice:
        typed = dice or throw(person.random, die["dice"])
        _control(person, die["key"]).fill(typed)
        given[die["key"]] = typed.replace(" ", "")
    person.note(f"answers {given}")
    sees = person.press(button)
    if sees.refusals:
        return None
    asked = {question["key"] for question in (*sees.dice, *sees.choices)}
    for key, digits in given.items():
        saved = key not in asked and sees.answers.get(key, digits) == digits
        person.check(saved, "saved or refused aloud", f"{key} = {digits} was dropped in silence.")
    return given


def let_the_app_roll(person):
    roll = person.page.locator("[name=app-rolls]")
    if not roll.count() or person.sees.choices:
        answer(person)
        return
    before = {die["key"] for die in person.sees.dice}
    sees = person.press(roll)
    rolled = not before & {die["key"] for die in sees.dice}
    person.check(rolled or sees.refusals, "saved or refused aloud", "The app rolled nothing.")


def mistype(person):
    if not person.sees.dice:
        return
    key, typo = person.random.choice(person.sees.dice)["key"], person.random.choice(TYPOS)
    person.note(f"types {typo} for {key}")
    _control(person, key).fill(typo)
    sees = person.press(_continue(person), "tap")
    person.check(sees.refusals, "saved or refused aloud", f"“{typo}” got no refusal.")
    kept = all(die["value"] == typo for die in sees.dice if die["key"] == key)
    person.check(kept, "what was typed stays", f"“{typo}” has gone from its field.")


def change(person):
    person.unfold()
    if link := person.any_of("a.change"):
        person.follow(link)
        if is_asked(person):
            answer(person)


def change_to_captured(person):
    """Changes a hero's injury, if there is one. Gives whether it did."""
    for key, digits in person.sees.answers.items():
        if re.fullmatch(r"injury/[^/]+/0", key) and len(digits) == 2:
            person.unfold()
            person.follow(person.page.locator(f"a.change[href$='={quote(key, safe='')}']"))
            return bool(answer(person, CAPTURED))
    return False


def reload(person):
    before = person.sees
    after = person.reload()
    if not before.refusals:
        person.check(after.answers == before.answers, "saved for good", "A reload shows others.")


def answer_in_two_tabs(person):
    """The other tab is first, so this one is stale and must not replace what it has not seen."""
    tab = person.second_tab()
    first = answer(tab) if is_asked(tab) else None
    shown = tab.sees.answers
    answer(person)
    if first:
        now = tab.open(tab.page.url).answers
        for key in first.keys() & shown.keys() & now.keys():
            person.check(now[key] == shown[key], "a stale page replaces nothing", key)
    tab.page.close()


def be_interrupted(person):
    """An arbiter changes something while the page is open, and the player goes on with it."""
    person.walk.interrupt(person)
    answer(person)


ACTS = {
    "none": answer,
    "app rolls": let_the_app_roll,
    "typo": mistype,
    "change": change,
    "reload": reload,
    "back": lambda person: person.back(),
    "second tab": answer_in_two_tabs,
    "arbiter": be_interrupted,
}


def work_through(person, *, carelessly=True):
    """Goes on until the page asks nothing more."""
    url = person.page.url
    for _ in range(MOST_STEPS):
        if not is_asked(person):
            return
        slip = person.walk.slip() if carelessly else "app rolls"
        ACTS[slip](person)
        if slip == "back" and person.page.url.partition("?")[0] != url.partition("?")[0]:
            person.open(url)
    person.check(False, "a way on", f"It still asks after {MOST_STEPS} answers.")
