"""Who may see and record a battle."""

from django.core.exceptions import PermissionDenied

from battles.models.battle import Battle
from campaigns.access import lock_for_member, require_running, row_or_404
from campaigns.models.accounts import User
from rules.core.refusal import Refusal


def battle_or_404(user: User, pk: int) -> Battle:
    """For any member of its campaign."""
    return row_or_404(Battle.objects.select_related("campaign", "rule_set"), user, pk)


def may_record(battle: Battle, user: User) -> bool:
    """For a battle from `battle_or_404` or `lock_battle`."""
    own = battle.sides.filter(warband__player=user.pk)
    return battle.campaign.viewer_is_arbiter or own.exists()


def require_recorder(battle: Battle, user: User) -> None:
    if not may_record(battle, user):
        raise not_yours()


def not_yours() -> PermissionDenied:
    return PermissionDenied("Only the players in a battle, or an arbiter, can record it.")


def lock_battle(battle: Battle, actor: User, *, quietly: bool = False) -> Battle:
    """Takes the campaign's lock, reads the battle afresh and checks that `actor` may record it."""
    campaign = lock_for_member(battle.campaign_id, actor, quietly=quietly)
    locked = campaign.battles.select_related("rule_set").filter(pk=battle.pk).first()
    if locked is None or locked.state == Battle.State.VOID:
        raise Refusal("This battle has been called off.")
    require_recorder(locked, actor)
    require_running(campaign)
    return locked
