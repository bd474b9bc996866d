"""Sends requests to a `World`, notes what each changed, and takes it back."""

import json
from collections import defaultdict
from contextlib import contextmanager
from functools import cache, cached_property
from unittest.mock import patch
from urllib.parse import urlencode, urlsplit

from django.apps import apps
from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.db import connection, transaction
from django.http import QueryDict
from django.test import Client, RequestFactory
from django.test.client import ClientHandler
from django.urls import resolve

from tests.mordheim_site.guards.addresses import every_page, page_of_each_route
from tests.mordheim_site.guards.api_bodies import api_bodies
from tests.mordheim_site.guards.forms import Submission, shape, submissions_on

FORM, JSON = "application/x-www-form-urlencoded", "application/json"
CSRF_TOKEN = "c" * 32
# Sessions and the sign-in throttle are bookkeeping. Published rules are only ever added to.
UNWATCHED = (
    "django_",
    "axes_",
    "auth_",
    "campaigns_ruleset_",
    "campaigns_ruleversion",
    "injuries_",
)
# Taking a campaign's lock raises its revision, whatever follows.
UNWATCHED_COLUMNS = {"campaigns_campaign": ("revision", "news_revision", "sheets_revision")}


def contents(tables):
    with connection.cursor() as cursor:
        for table, columns in tables.items():
            cursor.execute(f"SELECT {columns} FROM {table} ORDER BY 1")
            yield table, cursor.fetchall()


@cache
def watched_tables():
    return {
        table: ", ".join(
            f'"{each.column}"'
            for each in model._meta.concrete_fields
            if each.column not in UNWATCHED_COLUMNS.get(table, ())
        )
        for model in apps.get_models()
        if not (table := model._meta.db_table).startswith(UNWATCHED)
    }


class Visitor(RequestFactory):
    """Unlike Django's client it keeps no template contexts, which halves the time it takes."""

    def __init__(self, tour, user):
        super().__init__(headers={"X-CSRFToken": CSRF_TOKEN})
        self.tour, self.user = tour, user
        self.cookies[settings.CSRF_COOKIE_NAME] = CSRF_TOKEN
        if user:
            client = Client()
            client.force_login(user)
            self.cookies.update(client.cookies)
            self.defaults["HTTP_AUTHORIZATION"] = f"Bearer {tour.world.token_of(user)}"

    def request(self, **request):
        return self.tour.handler(self._base_environ(**request))

    def send(self, method, url, body="", content_type=FORM, *, follow=False, **more):
        """The response has `changed`: the rows that are now different, or gone, by table."""
        with self.tour.undone() as changes:
            response = self.generic(method, url, body, content_type, **more)
            changed = changes()
            while follow and response.status_code == 302:
                notices = response.cookies.get("messages")
                cookies = "; ".join(
                    f"{name}={morsel.coded_value}"
                    for name, morsel in (self.cookies | {"messages": notices}).items()
                    if morsel
                )
                response = self.get(response.url, HTTP_COOKIE=cookies)
            response.body = response.getvalue().decode(errors="replace")
        response.changed = changed
        return response

    def submit(self, submission, **more):
        if submission.url.startswith("/api/"):
            method = "PUT" if submission.url.endswith("/result") else "POST"
            return self.send(method, submission.url, json.dumps(submission.values), JSON, **more)
        values = submission.values | {"csrfmiddlewaretoken": CSRF_TOKEN}
        return self.send("POST", submission.url, urlencode(values, doseq=True), **more)


class Tour:
    def __init__(self, world):
        self.world, self.handler = world, ClientHandler(enforce_csrf_checks=True)
        self.pages = page_of_each_route(world)
        self.stranger = Visitor(self, None)
        self.outsider, self.bystander, self.player, self.arbiter = (
            Visitor(self, user)
            for user in (world.outsider, world.bystander, world.player, world.arbiter)
        )
        self.before = dict(contents(watched_tables()))

    @contextmanager
    def undone(self):
        """Gives a function that tells what has changed so far."""
        writes = []

        def note(execute, sql, *more):
            if sql.startswith(("INSERT", "UPDATE", "DELETE")):
                writes.append(sql)
            return execute(sql, *more)

        def changes():
            if connection.needs_rollback:
                return {}
            tables = {t: c for t, c in watched_tables().items() if f'"{t}"' in "".join(writes)}
            return {
                table: [row for row in rows if row not in self.before[table]]
                for table, rows in contents(tables)
                if rows != self.before[table]
            }

        with transaction.atomic(), connection.execute_wrapper(note):
            yield changes
            transaction.set_rollback(True)

    @cached_property
    def shown(self):
        """Each page and its response, whose `asked` holds the query parameters that it read."""
        pages = []
        for page in every_page(self.world):
            with noting_parameters() as asked:
                response = self.visitor_for(page.route).send("GET", page.url)
            response.asked = sorted(asked)
            pages.append((page, response))
        return pages

    def visitor_for(self, route):
        signed_out = ("login", "sign-up", "join", "first-account", "reset-password")
        return self.stranger if route in signed_out else self.arbiter

    @cached_property
    def submissions(self):
        """By route, one for each kind of button on any page."""
        found, needed = defaultdict(dict), needed_values(self.world)
        for page, response in self.shown:
            for each in submissions_on(response.body, page.url):
                route = resolve(urlsplit(each.url).path).url_name
                kind = (each.purpose, frozenset(map(shape, each.types)))
                found[route].setdefault(kind, each.but(needed.get(route, {})))
        for route, values in needed.items():
            if route not in found:
                types = dict.fromkeys(values, "text")
                found[route][()] = Submission(self.pages[route].url, values, types)
        return {route: list(each.values()) for route, each in found.items()}


@contextmanager
def noting_parameters():
    asked = set()

    class Query(QueryDict):
        def __getitem__(self, name):
            asked.add(name)
            return super().__getitem__(name)

        def getlist(self, name, default=None):
            asked.add(name)
            return super().getlist(name, default)

    with patch.object(WSGIRequest, "GET", property(lambda self: Query(self.META["QUERY_STRING"]))):
        yield asked


def needed_values(world):
    """What a form needs beyond its required fields, or all of it where no page shows one."""
    guest = {"guest-0-name": "Guests", "guest-0-rating": 100}
    return {
        "new-battle": {"warbands": world.drafting.pk, **guest},
        "battle-report": {"result": "draw"},
        "captives": {"gold": 20},
        "undo": {"reason": "Mistaken"},
        "correct-battle": {"reason": "Mistaken"},
        "send-back-aftermath": {"reason": "Mistaken"},
        "invite": {"days": 7},
        "new-season": {"warbands": world.warband.pk},
        "forgotten-password": {"address": "agatha@example.org"},
        "return-to-chapter": {"chapter": 1},
        "plan-by-invitation": {"key": "once"},
        "take-advances": {"key": "once"},
        "make-choice": {"key": "once"},
        **{f"api:{name}": body for name, body in api_bodies(world).items()},
    }
