"""An arbiter steps in: he adjusts a warband, corrects a battle, or reviews an aftermath."""

from tests.browser.walk.sheets import change, work_through
from tests.browser.walk.trading import deal


def adjust(arbiter, warband):
    page = arbiter.page
    arbiter.open(f"/warbands/{warband.pk}/adjust/")
    kind, field, amount = arbiter.random.choice([("treasury", "gold", 25), ("experience", "by", 2)])
    if kind == "experience":
        arbiter.follow(arbiter.any_of("a[href^='?warrior=']"))
    arbiter.unfold()
    form = page.locator(f"form:has([name=adjustment][value={kind}])")
    if not form.count():
        return
    form.locator(f"[name={field}]").fill(str(amount))
    form.locator("[name=reason]").fill("For a painted warband")
    sees = arbiter.press(form.locator("button"))
    arbiter.check(
        sees.messages or sees.refusals or arbiter.is_at("/draft/"), "saved or refused aloud"
    )
    work_through(arbiter, carelessly=False)


def correct(arbiter, battle):
    """Changes a die if an aftermath has been saved, and otherwise a casualty."""
    page, url = arbiter.page, f"{battle}correct/"
    arbiter.open(url)
    if link := arbiter.any_of("a[href*='/correct/aftermath/']"):
        arbiter.follow(link)
        change(arbiter)
    elif link := arbiter.any_of("a[href$='/correct/report/']"):
        arbiter.follow(link)
        arbiter.unfold()
        menu = arbiter.any_of("[name^=state-]")
        menu.select_option("" if menu.input_value() else "out")
        arbiter.press(page.locator("main .action-bar button").first)
    arbiter.open(url)
    while link := arbiter.any_of("section.highlight a.button"):
        arbiter.follow(link)
        arbiter.check(arbiter.sees.dice or arbiter.sees.choices, "a way on", "It asks nothing.")
        work_through(arbiter, carelessly=False)
        arbiter.open(url)
    if confirm := arbiter.any_of("[value=confirm]:enabled"):
        page.locator("[name=reason]").fill("It was misread")
        sees = arbiter.press(confirm)
        arbiter.check(sees.messages or sees.refusals, "saved or refused aloud", "No word of it.")
        arbiter.walk.counts["correction"] += 1
    elif abandon := arbiter.any_of("[value=abandon]"):
        arbiter.press(abandon)


def review(arbiter):
    page = arbiter.page
    verdict = arbiter.walk.deal(("send back", "approve", "adjust, then approve"))
    if verdict == "send back":
        arbiter.unfold()
        page.locator("[name=reason]").fill("Check the dice")
        sees = arbiter.press(page.get_by_role("button", name="Send back"))
        arbiter.check(sees.messages, "saved or refused aloud", "No word of sending it back.")
        return
    if verdict == "adjust, then approve":
        tab = arbiter.second_tab()
        owner = next(p for p in arbiter.walk.players if page.url.endswith(f"/{p.warband.pk}/"))
        adjust(tab, owner.warband)
        tab.page.close()
    deal(arbiter, page.get_by_role("button", name="Approve"))
