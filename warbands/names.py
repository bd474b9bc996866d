"""No two warbands of a campaign share a name, since pairings and logs tell them apart by it."""

from itertools import count

from campaigns.models.campaign import Campaign
from rules.core.refusal import Refusal

LONGEST_NAME = 100


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())


def _taken(campaign: Campaign, renaming: str = "") -> dict[str, str]:
    names = campaign.warbands.exclude(uid=renaming).values_list("name", flat=True)
    return {_plain(name): name for name in names}


def require_free_name(campaign: Campaign, name: str, *, renaming: str = "") -> None:
    """Under the campaign's lock. `renaming` is a warband's id. Case and spacing are ignored."""
    if taken := _taken(campaign, renaming).get(_plain(name)):
        raise Refusal(
            f"{campaign.name} already has a warband called {taken}. Give this one another name."
        )


def numbered_if_taken(campaign: Campaign, name: str) -> str:
    """For a name that nobody typed, as in a file: "The Watch", or else "The Watch 2"."""
    taken = _taken(campaign)
    if _plain(name) not in taken:
        return name
    numbered = (f"{name[: LONGEST_NAME - 4].rstrip()} {number}" for number in count(2))
    return next(other for other in numbered if _plain(other) not in taken)
