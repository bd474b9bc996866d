from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, path
from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.errors import ValidationError

from exchange.api import playing, reading, tokens
from rules.core.refusal import Refusal, Stale

api = NinjaAPI(
    title="Mordheim campaign manager",
    version="1",
    description="Make a personal token under Account, API tokens, and send it as a bearer token.",
    urls_namespace="api-v1",
    auth=tokens.TokenAuth(),
    docs_decorator=require_safe,
)
api.add_router("", reading.router)
api.add_router("", playing.router)


@api.exception_handler(Refusal)
def refused(request: HttpRequest, error: Refusal) -> HttpResponse:
    return JsonResponse({"detail": str(error)}, status=409 if isinstance(error, Stale) else 422)


@api.exception_handler(PermissionDenied)
def forbidden(request: HttpRequest, error: PermissionDenied) -> HttpResponse:
    return JsonResponse({"detail": str(error)}, status=403)


@api.exception_handler(ValidationError)
def invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors[:5])
    return JsonResponse({"detail": "; ".join(faults)}, status=422)


_patterns, _app, _namespace = api.urls
# A token stands in for the session that the login middleware asks for.
for _pattern in _patterns:
    assert isinstance(_pattern, URLPattern)
    _pattern.callback = login_not_required(_pattern.callback)

urlpatterns = [
    path("api/v1/", (_patterns, _app, _namespace)),
    path("accounts/tokens/", tokens.tokens, name="api-tokens"),
]
