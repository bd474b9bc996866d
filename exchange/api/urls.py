import json
from functools import cached_property
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe
from ninja import NinjaAPI, Swagger

from exchange.api import (
    acting,
    captives,
    companion,
    corrections,
    founding,
    house_rules,
    maps,
    market,
    nights,
    playing,
    reading,
    steering,
)
from exchange.api.auth import TokenAuth
from exchange.api.errors import MEANINGS, explain_refusals, naming_methods
from exchange.api.idempotency import HEADER, KEPT_FOR, LONGEST_KEY, WRITES, once_for_a_key

KEY_PARAMETER = {
    "in": "header",
    "name": HEADER,
    "required": False,
    "schema": {"type": "string", "minLength": 1, "maxLength": LONGEST_KEY},
    "description": (
        f"For {KEPT_FOR.days} days the same key and request act once, and get the same answer."
    ),
}
PROBLEM = {"type": "object", "properties": {"detail": {"type": "string"}}, "required": ["detail"]}


class Docs(Swagger):
    """django-ninja would take the page's scripts from another host, as it is no installed app."""

    def render_page(self, request: HttpRequest, api: NinjaAPI, **parts: Any) -> HttpResponse:
        options = json.dumps(self.settings | {"url": self.get_openapi_url(api, parts)})
        return render(request, self.template, {"api": api, "swagger_settings": options})


class PlayAPI(NinjaAPI):
    def get_openapi_schema(self, *arguments: Any, **options: Any) -> Any:
        return self._described

    @cached_property
    def _described(self) -> Any:
        """The schema, with what all operations share: their refusals, and a write's key."""
        schema = super().get_openapi_schema()
        schema["components"]["schemas"]["Problem"] = PROBLEM
        content = {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
        for operations in schema["paths"].values():
            for method, operation in operations.items():
                for status, meaning in MEANINGS.items():
                    operation["responses"][status] = {"description": meaning, "content": content}
                if method.upper() in WRITES:
                    operation["parameters"].append(KEY_PARAMETER)
        return schema


api = PlayAPI(
    title="Mordheim campaign manager",
    version="1",
    description="Make a personal token under Account, API tokens, and send it as a bearer token.",
    urls_namespace="api-v1",
    auth=TokenAuth(),
    docs=Docs(),
    docs_decorator=require_safe,
)
explain_refusals(api)
for _topic in (
    reading, founding, acting, market, captives, playing, companion, corrections, steering,
    house_rules, maps, nights,
):  # fmt: skip
    api.add_router("", _topic.router)

_patterns, _app, _namespace = api.urls
for _pattern in _patterns:
    assert isinstance(_pattern, URLPattern)
    # A token stands in for the session that the login middleware asks for.
    _pattern.callback = login_not_required(naming_methods(once_for_a_key(_pattern.callback)))

urlpatterns = [path("api/v1/", (_patterns, _app, _namespace))]
