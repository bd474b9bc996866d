"""The market, and what becomes of captives."""

from tests.browser.walk.sheets import is_asked, work_through


def deal(person, button):
    """Presses a button that changes a warband, and sees any dice for it through."""
    entries = person.walk.campaign.entries
    before = entries.count()
    sees = person.press(button)
    made = entries.count() - before
    person.check(made <= 1, "one tap acts once", f"It made {made} entries.")
    told = made or sees.refusals or sees.messages or is_asked(person)
    person.check(told, "saved or refused aloud", "The deal left no trace.")
    if person.is_at("/draft/"):
        finish_draft(person)


def finish_draft(person):
    work_through(person)
    if not person.is_at("/draft/"):
        return
    if way_on := person.any_of("#sheet .action-bar button") or person.any_of("[name=cancel]"):
        person.press(way_on)


def _sell_wyrdstone(person):
    return person.any_of("[name=shards]")


def _roll_for_veterans(person):
    return person.any_of("[value=roll_veterans]")


def _search(person):
    if link := person.any_of("a[href*='/market/search/']"):
        person.follow(link)
        person.unfold()
    return person.any_of("[value=search_for_item]")


def _buy(person):
    if offer := person.any_of("form:has([value=buy_offer]) button"):
        return offer
    if link := person.any_of("a[href*='/groups/']"):
        person.follow(link)
    return person.any_of("button.buy")


def _recruit(person):
    if link := person.any_of("a[href*='/groups/']"):
        person.follow(link)
    return person.any_of("#recruit")


ERRANDS = (_sell_wyrdstone, _search, _buy, _roll_for_veterans, _recruit)


def shop(person):
    market = person.page.url
    for _ in range(2):
        if button := person.walk.deal(ERRANDS)(person):
            deal(person, button)
            if person.random.random() < 0.3:
                person.back()
        person.open(market)
    # Some leave it open, for the next battle to close.
    if person.random.random() < 0.7 and (close := person.any_of("[value=close_market]")):
        deal(person, close)


def settle_captive(person):
    page = person.page
    person.unfold()
    answers = person.any_of("form.notice button")
    if not answers and person.random.random() < 0.5 and page.locator("[value=offer]").count():
        form = page.locator("form:has(input[name=gold]:not([type=hidden]))").first
        form.locator("[name=gold]").fill(person.random.choice(("5", "10", "ten", "9000")))
        deal(person, form.locator("[value=offer]"))
        return
    button = answers or person.any_of("button[name=fate]")
    person.check(button, "a way on", "It is his move, and the page offers none.")
    deal(person, button)
