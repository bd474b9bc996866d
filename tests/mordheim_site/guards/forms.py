"""Reads a page's forms, and gives what a browser would send for each button."""

import re
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin

from tests.mordheim_site.guards.world import PASSWORD

# The hidden fields that tell a page's forms apart.
VERBS = ("do", "adjustment", "fate", "how")


def shape(name):
    """The same for fields that a form repeats for each row, warrior or item."""
    return re.sub(r"^(to|state|side|marker|member)-.*|\d+", r"\1", name)


@dataclass(frozen=True)
class Submission:
    url: str
    values: dict
    # The type of each control by name, including those that send nothing as they stand.
    types: dict
    # The same for buttons that differ only in what they are about.
    purpose: tuple = ()

    def but(self, changes):
        return replace(self, values=self.values | changes)


@dataclass
class Form:
    attributes: dict = field(default_factory=dict)
    values: dict = field(default_factory=dict)
    types: dict = field(default_factory=dict)
    buttons: list = field(default_factory=list)

    def submissions(self, page_url):
        for button in self.buttons:
            action = button.get("formaction") or self.attributes.get("action", "")
            pressed = {button["name"]: [button.get("value", "")]} if "name" in button else {}
            values = self.values | pressed
            said = [f"{name}={values[name][0]}" for name in {*VERBS, *pressed} if name in values]
            yield Submission(
                urldefrag(urljoin(page_url, action)).url,
                values,
                self.types | dict.fromkeys(pressed, "button"),
                tuple(sorted(re.split("[: ]", each)[0] for each in said)),
            )


class FormReader(HTMLParser):
    """Fills in what is required and empty, and leaves the rest as the page has it."""

    def __init__(self):
        super().__init__()
        self.forms, self.form, self.control = {}, None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.form = self.forms.setdefault(given.get("id", self.getpos()), Form())
            self.form.attributes = given
            return
        form = self.forms.setdefault(given["form"], Form()) if "form" in given else self.form
        if form and tag == "button" and given.get("type") != "button":
            form.buttons.append(given)
        elif form and tag in ("input", "select", "textarea") and "name" in given:
            self.control = (form, given) if tag != "input" else None
            kind = given.get("type", "text") if tag == "input" else tag
            form.types[given["name"]] = kind
            self._fill(form.values, kind, given)
        elif tag == "option" and self.control:
            form, select = self.control
            chosen = form.values.get(select["name"])
            if "selected" in given or not chosen or (chosen == [""] and "required" in select):
                form.values[select["name"]] = [given.get("value", "")]

    def _fill(self, values, kind, given):
        name, value = given["name"], given.get("value") or ""
        if kind == "radio":
            if "checked" in given or name not in values:
                values[name] = [value]
        elif kind == "checkbox":
            if "checked" in given:
                values.setdefault(name, []).append(value or "on")
        elif kind not in ("select", "file"):
            usual = {"number": "1", "password": PASSWORD}.get(kind, "Words")
            values.setdefault(name, []).append(value or usual * ("required" in given))

    def handle_data(self, text):
        if self.control and self.lasttag == "textarea" and text.strip():
            form, textarea = self.control
            form.values[textarea["name"]] = [text.removeprefix("\n")]

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None
        elif tag in ("select", "textarea"):
            self.control = None


def submissions_on(html, page_url):
    reader = FormReader()
    reader.feed(html)
    for form in reader.forms.values():
        if form.attributes.get("method") == "post":
            yield from form.submissions(page_url)
