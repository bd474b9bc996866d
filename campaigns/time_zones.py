from functools import cache
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError


@cache
def zone_names() -> list[str]:
    """The zones named after a place. The rest are old aliases, or offsets with no summer time."""
    places = (name for name in available_timezones() if "/" in name)
    return ["UTC", *sorted(name for name in places if not name.startswith(("Etc/", "SystemV/")))]


def validate_zone(name: str) -> None:
    if name not in available_timezones():
        raise ValidationError(f"There is no time zone called “{name}”.")
