"""A small club's evenings. Each person does what the home page says is his to do next."""

import os
from collections import Counter
from pathlib import Path
from random import Random
from uuid import uuid4

import pytest
from django.test import Client

from tests.browser.walk import arbiting, fighting, trading
from tests.browser.walk.person import Person
from tests.browser.walk.sheets import SLIPS, change, change_to_captured, work_through
from tests.factories import CampaignFactory, add_player

# Named, so that a seed plays the same evening whatever other lists there are.
LISTS = ("reikland", "skaven", "witch-hunters", "sisters-of-sigmar", "undead", "orc-mob")
MOST_CHORES = 40
# What the home page says while a battle is not yet behind everybody.
UNSETTLED = ("aftermath", "is held by", "to finish", "is fighting", "setting up")


class Walk:
    def __init__(self, seed, phone, *, slips):
        self.slips_an_evening = self.slips_left = slips
        self.seed, self.random = seed, Random(seed)
        self.log, self.server_errors, self.counts, self.decks = [], [], Counter(), {}
        self.campaign = CampaignFactory(
            who_resolves="approval" if seed % 2 else "players", chapter_mode="per_battle"
        )
        self.home, self.battle = self.campaign.get_absolute_url(), None
        self.arbiter = Person.with_phone(self, "Arbiter", phone(self.campaign.arbiter))
        lists = self.random.sample(LISTS, 2)
        self.players = [
            self._join(phone, *pair) for pair in zip(("Ann", "Bob"), lists, strict=True)
        ]
        self.people = [*self.players, self.arbiter]

    def _join(self, phone, name, slug):
        user, client = add_player(self.campaign), Client()
        client.force_login(user)
        form = {"name": f"{name}'s band", "type": slug, "starter": "1", "key": uuid4().hex}
        assert client.post(f"{self.home}warbands/new/", form).status_code == 302, slug
        return Person.with_phone(self, name, phone(user), self.campaign.warbands.get(player=user))

    def deal(self, cards):
        """One of `cards`, from a shuffled deck, so that even a short walk meets them all."""
        if not self.decks.get(cards):
            self.decks[cards] = self.random.sample(cards, len(cards))
        card = self.decks[cards].pop()
        self.counts[getattr(card, "__name__", card)] += 1
        return card

    def slip(self):
        """Once the evening's slips have all been made, people let the app roll."""
        self.slips_left -= 1
        return self.deal(SLIPS) if self.slips_left >= 0 else "app rolls"

    def fail(self, person, check, detail):
        if folder := os.environ.get("SCREENSHOTS"):
            person.page.screenshot(path=Path(folder) / f"walk-{self.seed}.png", full_page=True)
        where = f"Seed {self.seed}, {person.name} at {person.page.url}"
        pytest.fail(f"The check “{check}” failed. {detail}\n{where}", pytrace=False)

    def evening(self):
        self.slips_left = self.slips_an_evening
        self.battle = fighting.fight(self)
        self.shopped, self.has_captive = set(), False
        self._do_all_chores()
        arbiting.correct(self.arbiter, self.battle)
        self._do_all_chores()
        self.counts["evening"] += 1
        self.battle = None

    def interrupt(self, person):
        if person.warband is None:
            return
        if self.battle and self.deal(("adjust", "correct")) == "correct":
            arbiting.correct(self.arbiter, self.battle)
        else:
            arbiting.adjust(self.arbiter, person.warband)

    def _do_all_chores(self):
        for _ in range(MOST_CHORES):
            if not any(map(self._do_a_chore, self.random.sample(self.people, len(self.people)))):
                break
        else:
            self.fail(self.arbiter, "a way on", f"{MOST_CHORES} chores have not settled it.")
        for person in self.people:
            texts = [chore["text"] for chore in person.sees.chores]
            stuck = [text for text in texts if any(words in text for words in UNSETTLED)]
            person.check(not stuck, "a way on", f"Nobody can move on from {stuck}.")

    def _do_a_chore(self, person):
        doers = {
            "Resolve the aftermath": self._resolve,
            "Continue the aftermath": self._resolve,
            "Review and approve": arbiting.review,
            "Finish it": trading.finish_draft,
            "Settle the captive": trading.settle_captive,
            "Answer the offer": trading.settle_captive,
        }
        if person not in self.shopped:
            doers["Visit the market"] = self._shop
        chores = [chore for chore in person.open(self.home).chores if chore["label"] in doers]
        if not chores:
            return False
        chore = self.random.choice(chores)
        self.counts[chore["label"]] += 1
        person.open(chore["url"])
        doers[chore["label"]](person)
        return True

    def _shop(self, person):
        self.shopped.add(person)
        trading.shop(person)

    def _resolve(self, person):
        work_through(person)
        if not self.has_captive:
            self.has_captive = change_to_captured(person)
        elif self.random.random() < 0.5:
            change(person)
        work_through(person)
        if save := person.any_of("form[action$='/commit/'] button"):
            trading.deal(person, save)
