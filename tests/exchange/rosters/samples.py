"""Roster files written for these tests, and short ways to read them."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from exchange.rosters.assembly import assemble
from exchange.rosters.corrections import Corrections
from exchange.rosters.reading import read_roster
from rules.core.refusal import Refusal
from tests.scripting import built_in

FILES = Path(__file__).parent / "files"
TOOLHEIM = (FILES / "lantern-street.yml").read_text(encoding="utf-8")


def as_bytes(content):
    if isinstance(content, dict):
        content = json.dumps(content)
    return content.encode() if isinstance(content, str) else content


def imported(content, rules=None, **corrections):
    return assemble(read_roster(as_bytes(content)), rules or built_in(), Corrections(**corrections))


def refusal(content):
    with pytest.raises(Refusal) as refused:
        imported(content)
    return str(refused.value)


def line(roster, name):
    return next(group for group in roster.groups if group.name == name)


def names(things):
    return [each.name for each in things]


def upload(client, campaign, content=TOOLHEIM, **fields):
    file = SimpleUploadedFile("roster", as_bytes(content))
    return client.post(reverse("import-roster", args=[campaign.pk]), {"file": file, **fields})


def as_shown(client, url):
    """What the review page sends if nothing on it is changed."""
    form = client.get(url).context["form"]
    values = {field.name: field.value() for field in form}
    return {"version": form.version} | {k: v for k, v in values.items() if v is not None}


def import_warband(client, campaign, content=TOOLHEIM, **changes):
    url = upload(client, campaign, content).url
    response = client.post(url, as_shown(client, url) | {"import": "1"} | changes)
    warband = campaign.warbands.last()
    assert response.url == warband.get_absolute_url()
    return warband


def sample(name):
    return (FILES / name).read_text(encoding="utf-8")


def figures(result):
    """Type, heroes, models, gold, shards, own rating and rating."""
    keys = ("type", "heroes", "models", "gold", "shards", "own_rating", "rating")
    return tuple(result.summary()[key] for key in keys)


def zipped(members):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()
