"""The responses that every page of dice and choices shares."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns.forms.questions import QuestionForm
from campaigns.responses import is_htmx


def quiet_response(form: QuestionForm | None, refusal: str = "") -> HttpResponse:
    """For dice saved in the background: nothing, or why not by field. "" stands for them all."""
    errors = form.errors if form else {}
    reasons = {key.replace("__all__", ""): str(error[0]) for key, error in errors.items()}
    if refusal:
        reasons[""] = refusal
    return JsonResponse(reasons, status=422) if reasons else HttpResponse(status=204)


def sheet_url(request: HttpRequest) -> str:
    """The page's address without `change`, which is for one answer only."""
    query = [(name, values) for name, values in request.GET.lists() if name != "change"]
    return f"{request.path}?{urlencode(query, doseq=True)}" if query else request.path


def past_the_change(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Once a change is made, a reload must show the sheet and not ask for the change again."""
    if is_htmx(request) and "change" in request.POST and response.status_code == 200:
        response["HX-Replace-Url"] = sheet_url(request)
    return response
