"""What the arbiter does while the tables play: a correction, and exports."""

import gzip
import json
from uuid import uuid4

from tests.stress.night.phones import REFUSED, STALE, tries

PAUSES_BETWEEN_EXPORTS = 20


def correct_a_roll(phone, fought):
    """Changes the exploration dice of an earlier battle, and keeps all that has followed it."""
    address, change = _misread_dice(phone, fought)

    def amend(change):
        return phone.api("correction draft", address, {"change": change}, may_fail=[REFUSED])

    assert amend(change), f"{address} refused {change}."
    for _ in tries(f"the correction at {address}"):
        phone.pause()
        amend({"kind": "keep", "misfits": None})
        plan = phone.api("correction preview", address)
        for sheet in plan["sheets"]:
            if sheet["questions"]:
                reply = phone.reply(sheet["questions"])
                amend({"kind": "answers", "warband": sheet["warband"], "reply": reply})
        if plan["preview"] and _confirm(phone, address, plan):
            return


def _misread_dice(phone, fought):
    for battle in phone.random.sample(fought, len(fought)):
        address = f"/battles/{battle}/correction"
        for sheet in phone.api("correction preview", address)["sheets"]:
            for step in sheet["steps"]:
                if step["key"] == "exploration/dice":
                    answers = {step["key"]: [die % 6 + 1 for die in step["value"]]}
                    reply = {"answers": answers}
                    return address, {"kind": "answers", "warband": sheet["warband"], "reply": reply}
    raise AssertionError("No earlier battle has exploration dice to correct.")


def _confirm(phone, address, plan):
    form = {"preview": plan["preview"], "reason": "The dice were misread"}
    done = phone.api(
        "correction confirm", f"{address}/confirm", form, may_fail=[STALE], may_double=True
    )
    if done:
        phone.note_entry(done["entry"]["number"], done["entry"]["title"])
        phone.round.dropped += sum(not misfit["kept"] for misfit in plan["misfits"])
    return done


def keep_exporting(phone, folder, over):
    """Each archive must hold every entry that was acknowledged before it was asked for."""
    while True:
        promised = set(phone.round.entries.copy())
        archive = phone.page("export", f"/campaigns/{phone.round.campaign}/archive/").body
        lines = map(json.loads, gzip.decompress(archive).splitlines())
        held = {line["row"]["number"] for line in lines if line.get("table") == "entry"}
        assert promised <= held, f"An export lacks entries {sorted(promised - held)}."
        (folder / uuid4().hex).write_bytes(archive)
        if over.wait(PAUSES_BETWEEN_EXPORTS * phone.round.pause):
            return
