from typing import Any

from django import urls


def reverse(name: str, args: Any) -> str:
    try:
        return urls.reverse(name, args=args)
    except urls.NoReverseMatch:
        return "/"
