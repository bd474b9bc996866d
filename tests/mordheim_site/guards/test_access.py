"""Every route and method, as each kind of person."""

from itertools import product

import pytest
from django.urls import reverse
from django.utils.html import escape

from tests.mordheim_site.guards.access_rules import ANYONE, MEMBERS, PRIVATE, RULES
from tests.mordheim_site.guards.addresses import routes
from tests.mordheim_site.guards.forms import Submission
from tests.mordheim_site.guards.world import MARKUP

pytestmark = pytest.mark.django_db

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
REFUSALS = ("sign in", 403, 404, 405)
# Every name in the campaign ends in it.
MARKUP_AS_TEXT = escape(MARKUP)
# Buttons that only show a form again, which anyone who may read it may press.
ONLY_LOOKING = [("another=1",), ("find=1",), ("roll=1",)]
# These answer an unknown id as they do a second tap, or a page left open too long.
NOTHING_THERE = {
    ("POST", "remove-member"): 302,
    ("POST", "remove-rule"): 302,
    ("POST", "discard-rule"): 302,
    ("POST", "discard-import"): 302,
    ("POST", "delete-post"): 302,
    ("GET", "dismiss"): 200,
    ("POST", "dismiss"): 422,
    ("GET", "correct-aftermath"): 302,
    ("POST", "correct-aftermath"): 302,
}


def verdict(response):
    to_sign_in = response.get("Location", "").startswith(f"{reverse('login')}?next=")
    return "sign in" if to_sign_in or response.status_code == 401 else response.status_code


def refusal_for(role, route):
    if role == "stranger":
        return "sign in"
    return 403 if role in MEMBERS and route not in PRIVATE else 404


def test_every_route_has_a_rule_and_every_rule_a_route():
    assert sorted(name for name, _ in routes()) == sorted(RULES)


def attempts(tour, route, method, role):
    """Every form of the route, or with no form an empty request."""
    visitor, forms = getattr(tour, role), tour.submissions.get(route)
    if forms and method != "GET" and RULES[route].get(method):
        return (visitor.submit(form) for form in forms if form.purpose not in ONLY_LOOKING)
    return iter([visitor.send(method, tour.pages[route].url)])


@pytest.mark.parametrize("route", RULES)
def test_those_named_in_the_rule_are_let_in(tour, route):
    for method, allowed in RULES[route].items():
        for role in allowed:
            response = next(attempts(tour, route, method, role))

            assert verdict(response) not in REFUSALS, (method, role)
            assert response.status_code < 500, (method, role)
            assert method != "GET" or not response.changed, role


@pytest.mark.parametrize("route", RULES)
def test_everyone_else_is_refused_and_changes_nothing(tour, route):
    for method, role in product(METHODS, ANYONE):
        allowed = RULES[route].get("GET" if method == "HEAD" else method, ())
        if role in allowed:
            continue
        expected = {refusal_for(role, route)} if allowed else {405}
        if method == "HEAD" or (role == "stranger" and not allowed):
            expected = {405, refusal_for(role, route)}
        for response in attempts(tour, route, method, role):
            assert verdict(response) in (expected if RULES[route] else {404}), (method, role)
            assert not response.changed, (method, role)
            assert role in MEMBERS or MARKUP_AS_TEXT not in response.body, (method, role)


def test_a_member_cannot_discard_the_import_of_another(tour):
    assert not tour.player.submit(tour.submissions["discard-import"][0]).changed


def test_no_page_takes_a_post_from_another_site(tour):
    for route, rule in RULES.items():
        if rule.get("POST") and not route.startswith("api:"):
            response = tour.arbiter.send("POST", tour.pages[route].url, HTTP_X_CSRFTOKEN="")

            assert (response.status_code, response.changed) == (403, {}), route


@pytest.mark.slow
def test_an_address_cannot_mix_two_campaigns(tour, world):
    elsewhere, battle, warband = world.elsewhere, world.foreign_battle, world.foreign_warband
    foreign = {
        "warband_pk": warband.pk,
        "member_pk": elsewhere.memberships.get(user=world.outsider).pk,
        "night_pk": world.foreign_night.pk,
        "night": world.foreign_night.pk,
        "tap": world.foreign_battle.taps.get().pk,
        "change_id": elsewhere.rule_changes.get().pk,
        "group": "foreign-lads",
        "warrior": "foreign-second",
        "hero": "foreign-boss",
    }
    pages = tour.pages
    mixed = [
        *(p.but(**{k: v}) for p in pages.values() for k, v in foreign.items() if k in p.parts),
        *(p.but(pk=battle.pk) for p in pages.values() if "warband_pk" in p.parts),
        *(p.but(warband=warband.pk) for p in pages.values() if {"battle", "warband"} <= {*p.parts}),
        # The other campaign has none of this one's house rules and drafts.
        *(
            p.but(pk=elsewhere.pk, campaign=elsewhere.pk)
            for p in pages.values()
            if p.parts.get("slug") in (world.table.slug, world.rule_draft.slug) or "uid" in p.parts
        ),
        pages["shared-roster"].but(pk=warband.pk),
        *(pages[name].but(pk=elsewhere.pk) for name in ("picture", "edit-post", "delete-post")),
        pages["shared-roster"].but(token=world.roster_link.token, pk=world.rival.pk),
    ]
    for page in mixed:
        form = tour.submissions.get(page.route, [Submission("", {}, {})])[0]
        for method in (each for each, allowed in RULES[page.route].items() if allowed):
            if method == "GET":
                response = tour.arbiter.send("GET", page.url)
            else:
                response = tour.arbiter.submit(Submission(page.url, form.values, {}))

            expected = NOTHING_THERE.get((method, page.route), 404)
            assert response.status_code == expected, f"{method} {page.url}"
            assert not response.changed, f"{method} {page.url}"


@pytest.mark.slow
def test_a_form_cannot_name_what_is_in_another_campaign(tour, world):
    warband, outsider = world.foreign_warband.pk, world.outsider.pk
    seized = {"kind": "adjust_captor", "warrior": "ours-boss", "captor": "foreign"}
    cases = [
        ("campaign-member", {"warbands": warband}),
        ("found-warband", {"player": outsider}),
        ("review-import", {"player": outsider}),
        ("manage-warband", {"do": "hand_over", "player": outsider}),
        ("new-battle", {"warbands": [world.drafting.pk, warband], "table": 1}),
        ("pairings", {"present": [world.idle.pk, warband]}),
        ("pairings", {"warband": warband, "game": 1}),
        ("night-reply", {"do": "challenge", "opponent": warband}),
        ("new-season", {"warbands": warband}),
        ("new-season", {"members": outsider}),
        ("captives", {"do": "settle", "captor": "foreign", "fate": "sell"}),
        ("captives", {"do": "settle", "owner": "foreign", "warrior": "foreign-boss"}),
        ("stash", {"do": "sell:foreign-bow"}),
        ("stash", {"do": "move:ours-bow", "to-ours-bow": "foreign-boss"}),
        ("adjust", {"adjustment": "take-item", "gear": "foreign-bow"}),
        ("companion", {"tap": "felled:foreign-boss"}),
        ("companion", {"tap": "felled:fighting-boss", "by": "foreign-boss"}),
        ("battle-report", {"state-fighting-boss": "by:foreign-boss"}),
        ("api:list_battles", {"warbands": [world.drafting.pk, warband]}),
        ("api:list_warbands", {"player": world.outsider.username}),
        ("api:confirm_import", {"player": world.outsider.username}),
        ("api:perform_action", {"action": {"kind": "sell", "gear": "foreign-bow"}}),
        ("api:adjust_warband", {"action": seized}),
        ("api:list_captives", {"action": {"kind": "drop", "warrior": "foreign-boss"}}),
        ("api:get_companion", {"tap": {"kind": "felled", "victim": "foreign-boss"}}),
        ("api:end_battle", {"winners": ["foreign"]}),
        ("api:give_award", {"warbands": [world.idle.pk, warband]}),
        ("api:set_holders", {"holders": [warband]}),
        ("api:reply_to_night", {"reply": {"kind": "challenge", "opponent": warband}}),
        ("api:get_pairings", {"change": {"kind": "draw", "night": world.foreign_night.pk}}),
        ("api:get_pairings", {"change": {"kind": "move", "warband": warband, "game": 1}}),
        ("api:record_result", {"winners": ["foreign"]}),
        ("api:record_result", {"casualties": [{"warrior": "foreign-boss"}]}),
    ]
    # These answer as they do to a second tap.
    removals = [
        ("companion", {"tap": f"undo:{world.foreign_battle.taps.get().pk}"}),
        ("api-tokens", {"revoke": world.outsider.api_tokens.get().pk}),
    ]
    for route, values in cases + removals:
        form = max(tour.submissions[route], key=lambda form: len(form.types.keys() & values))
        response = tour.arbiter.submit(form.but(values))

        expected = 422 if (route, values) in cases else 302
        assert (response.status_code, response.changed) == (expected, {}), (route, values)
