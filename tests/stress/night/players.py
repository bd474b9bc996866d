"""A table's evening: taps from four phones, then each player's aftermath and market."""

import re
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from tests.stress.night.phones import REFUSED, STALE, Phone, tries

PHONES_A_SEAT = 2
# None of these leaves the market, or needs fields that its offer lacks.
DEALS = {"sell_wyrdstone", "settle_upkeep", "roll_veterans", "buy", "sell"}


def play_table(round, table, arbiter_way_in, sizes):
    battle, seats = table["battle"], table["seats"]
    with ThreadPoolExecutor(len(seats) * PHONES_A_SEAT) as pool:
        if not table["finished"]:
            _fight(round, battle, seats, sizes.taps, pool)

        def after_the_game(seat):
            phone = Phone(round, seat["way_in"], f"{battle}/{seat['warband']}")
            _resolve_aftermath(phone, battle, seat["warband"])
            for _ in range(sizes.deals):
                _deal(phone, seat["warband"], Phone(round, arbiter_way_in, 0))

        list(pool.map(after_the_game, seats))


def _fight(round, battle, seats, taps, pool):
    """Each phone looks after its own models, so each of its taps changes something."""
    round.floored[battle] = {}
    tapping = [
        pool.submit(
            _tap,
            Phone(round, seat["way_in"], f"{battle}/{seat['warband']}/{number}"),
            battle,
            seat["models"][number::PHONES_A_SEAT],
            taps,
        )
        for seat in seats
        for number in range(PHONES_A_SEAT)
    ]
    felled = {model for phone in tapping for model in phone.result()}
    winner = Phone(round, seats[0]["way_in"], battle)
    result = {"winners": [seats[0]["uid"]]}
    ended = winner.api("result", f"/battles/{battle}/end", result, may_double=True)
    recorded = sorted(casualty["warrior"] for casualty in ended["casualties"])
    assert recorded == sorted(felled), f"Battle {battle} has other casualties than were tapped."


def _tap(phone, battle, models, taps):
    """Knocks its models down and stuns them, and at last fells one. Gives those that it felled."""
    path, floored, version = f"/battles/{battle}/table/", phone.round.floored[battle], ""

    def press(button):
        nonlocal version
        phone.pause()
        tap = {"tap": button, "id": uuid4().hex}
        board = phone.page("tap", path, tap, expect=(200, REFUSED), may_double=True)
        version = re.search(r'data-version="([^"]+)"', board.text)[1]
        phone.round.taps[tap["id"]] = board.status == 200
        phone.pause()
        if (news := phone.page("table poll", f"{path}?seen={version}", expect=(200, 204))).body:
            version = re.search(r'data-version="([^"]+)"', news.text)[1]
        return board.status == 200

    if not models:
        return []
    *marked, victim = models
    for _ in range(taps - 1 if marked else 0):
        model = phone.random.choice(marked)
        how = "stunned" if floored.get(model) == "knocked_down" else "knocked_down"
        if press(f"marked:{model}:{how}"):
            floored[model] = how
    return [victim] if press(f"felled:{victim}") else []


def _resolve_aftermath(phone, battle, warband):
    """It answers on the page, and reads the questions from the API."""
    page, address = (f"/battles/{battle}/aftermath{s}/{warband}" for s in ("", "s"))
    phone.page("page", f"{page}/")
    for _ in tries(f"the aftermath at {page}"):
        phone.pause()
        sheet = phone.api("aftermath questions", address)
        if sheet["questions"]:
            # An empty value goes with each list of picks, as in the form.
            form = {
                key: ["", *value] if isinstance(value, list) else value
                for key, value in phone.choices(sheet["questions"]).items()
            }
            phone.page(
                "aftermath answer", f"{page}/", form | {"app-rolls": 1}, expect=(200, REFUSED)
            )
        elif saved := phone.api(
            "aftermath save",
            f"{address}/commit",
            {"preview": sheet["preview"]},
            may_fail=[STALE],
            may_double=True,
        ):
            phone.note_entry(saved["entry"])
            return


def _deal(phone, warband, arbiter):
    """The rules may refuse it, if a correction has changed the roster since it was offered."""
    address = f"/warbands/{warband}"
    phone.pause()
    phone.page("page", f"{address}/{phone.random.choice(['', 'market/'])}", expect=(200, 302))
    stall = phone.random.choice(["market", "shop"])
    offers = phone.api("deals on offer", f"{address}/{stall}?limit=100")["items"]
    actions = [o["action"] for o in offers if o["action"]["kind"] in DEALS and not o["barred"]]
    if not actions:
        return
    sent = {"may_fail": [REFUSED], "keyed": True, "may_double": True}
    action = {"action": phone.random.choice(actions), "roll": True}
    done = phone.api("deal", f"{address}/actions", action, **sent)
    while done and (draft := done["draft"]):
        reply = {"draft": draft["key"], **phone.reply(draft["questions"])}
        if not (done := phone.api("deal", f"{address}/draft", reply, **sent)):
            done = arbiter.api("deal", f"{address}/draft/cancel", {"draft": draft["key"]})
    if done and (entry := done["entry"]):
        phone.note_entry(entry["number"], entry["title"])
