"""The pictures of a campaign's maps, on their way into a rule pack and out of one."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from django.conf import settings

from campaigns.models.campaign import Campaign
from pictures.encoding import Encoded, encode
from rules.authoring.packs import MAX_PICTURE_BYTES
from rules.core.maps import Map
from rules.core.refusal import Refusal
from rules.core.ruleset import Rule


def pictures_for(rules: Sequence[Rule], campaign: Campaign) -> dict[str, bytes]:
    """Each picture's file by its name, at the greatest size at which they all fit a pack."""
    names = [rule.picture for rule in rules if isinstance(rule, Map) and rule.picture]
    pictures = campaign.pictures.filter(name__in=names).order_by("name")
    files: dict[str, bytes] = {}
    for size in ("large", "medium", "small"):
        files = {name: bytes(file) for name, file in pictures.values_list("name", size)}
        if sum(map(len, files.values())) <= MAX_PICTURE_BYTES:
            break
    return files


def with_pictures(
    rules: Sequence[Rule], files: Mapping[str, bytes], campaign: Campaign
) -> tuple[list[Rule], list[Encoded]]:
    """The rules, and the pictures that the campaign must store for them.

    A file is encoded afresh as any upload is, which gives it another name.
    """
    held = set(campaign.pictures.filter(pinned=True).values_list("name", flat=True))
    wanted = files.keys() - held if settings.PICTURE_QUOTA else set()
    pictures: dict[str, Encoded] = {}
    arriving = []
    for rule in rules:
        if isinstance(rule, Map) and rule.picture in wanted:
            if rule.picture not in pictures:
                pictures[rule.picture] = _encoded(files[rule.picture], rule)
            rule = rule.but(picture=pictures[rule.picture].name)
        arriving.append(rule)
    return arriving, list(pictures.values())


def _encoded(file: bytes, city: Map) -> Encoded:
    try:
        return encode(BytesIO(file))
    except Refusal as refusal:
        raise Refusal(f"The picture of {city.name} cannot be imported. {refusal}") from refusal
