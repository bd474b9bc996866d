"""Who may see and record a battle."""

from django.core.exceptions import PermissionDenied
from django.http import Http404

from battles.models.battle import Battle, Side
from campaigns.access import (
    for_members,
    raise_revision,
    require_member,
    require_running,
    row_or_404,
)
from campaigns.models.accounts import User
from campaigns.prepared import Blank, Prepared
from rules.core.refusal import Refusal

CALLED_OFF = "This battle has been called off."
_BATTLES = for_members(Battle.objects.select_related("campaign", "rule_set"))
_OWN_SIDE = Prepared(
    lambda: Side.objects.filter(battle=Blank("battle"), warband__player=Blank("user")).values("pk")
)


def battle_or_404(user: User, pk: int) -> Battle:
    """For any member of its campaign."""
    battle = row_or_404(_BATTLES, user, pk)
    # They are nearly always the same, which saves a query.
    if battle.campaign.rule_set_id == battle.rule_set_id:
        battle.campaign.rule_set = battle.rule_set
    return battle


def plays_in(battle: Battle, user: User) -> bool:
    return _OWN_SIDE.first(battle=battle.pk, user=user.pk) is not None


def may_record(battle: Battle, user: User) -> bool:
    """For a battle from `battle_or_404` or `lock_battle`."""
    return battle.campaign.viewer_is_arbiter or plays_in(battle, user)


def require_recorder(battle: Battle, user: User) -> None:
    if not may_record(battle, user):
        raise not_yours()


def not_yours() -> PermissionDenied:
    return PermissionDenied("Only the players in a battle, or an arbiter, can record it.")


def lock_battle(battle: Battle, actor: User, *, quietly: bool = False) -> Battle:
    """Takes the campaign's lock, reads the battle afresh and checks that `actor` may record it."""
    raise_revision(battle.campaign_id, quietly=quietly)
    try:
        battle = battle_or_404(actor, battle.pk)
    except Http404:
        require_member(battle.campaign_id, actor)
        raise Refusal(CALLED_OFF) from None
    if battle.state == Battle.State.VOID:
        raise Refusal(CALLED_OFF)
    require_recorder(battle, actor)
    require_running(battle.campaign)
    return battle
