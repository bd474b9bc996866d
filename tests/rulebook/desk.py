"""An arbiter at the editor's pages, without a browser."""

from uuid import uuid4

from django.test import Client
from django.urls import reverse

from tests.factories import fresh
from tests.rulebook.editing.filling import as_sent


class Desk:
    def __init__(self, campaign, user=None):
        self.campaign, self.client = campaign, Client()
        self.client.force_login(user or campaign.arbiter)

    @property
    def rules(self):
        return fresh(self.campaign).rules

    @property
    def text(self):
        return self.page.text

    def url(self, name, *args):
        return reverse(name, args=[self.campaign.pk, *args])

    def visit(self, name, *args, query=""):
        self.at = self.url(name, *args) + query
        self.page = self.client.get(self.at)
        if "/injuries/" in self.page.get("Location", ""):
            self.at = self.page.url
            self.page = self.client.get(self.at)
        return self

    def send(self, data):
        self.page = self.client.post(self.at, data, follow=True)
        if self.page.redirect_chain:
            self.at = self.page.redirect_chain[-1][0]
        return self

    def new(self, kind, name, copy=""):
        return self.visit("new-rule", kind).send({"name": name, "copy": copy, "key": uuid4().hex})

    def form(self, button, typed=None, **fields):
        """Keywords are the part's own fields; `typed` holds any others by their full names."""
        context = self.page.context
        typed = {f"f-{name}": value for name, value in fields.items()} | (typed or {})
        hidden = {"do": button, "seen": context["editing"].seen, "key": uuid4().hex}
        return dict(as_sent(context["form"], **typed, **hidden).lists())

    def press(self, button, typed=None, **fields):
        return self.send(self.form(button, typed, **fields))

    def confirm(self, **more):
        context = self.page.context
        return self.send({"seen": context["seen"], **context.get("carried", {}), **more})

    def publish(self):
        self.press("review").confirm()
        assert self.page.status_code == 200 and "rule" in self.page.context, self.text
        return self

    def narrow_dead(self, to=13):
        self.visit("edit-rule", "table", "hero-injuries").press("add rows", {"rows-0-high": to})
        return self.press("back 0", name="Knocked Cold")
