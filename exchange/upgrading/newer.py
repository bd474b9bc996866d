"""Tells a file from a newer release from a damaged one, where its format's number does not.

A release may add a kind, a value or an optional field without raising that number.
"""

from pydantic import ValidationError


class Unknown(ValueError):
    """Names something in a file that is well formed, but that this release does not have."""


def novelty(error: Exception) -> str:
    """What this release does not know, if that is why a value could not be read."""
    if isinstance(error, Unknown):
        return str(error)
    for fault in error.errors() if isinstance(error, ValidationError) else ():
        if fault["type"] == "extra_forbidden":
            return f"a field “{str(fault['loc'][-1])[:40]}”"
        if fault["type"] == "literal_error" and isinstance(fault["input"], str):
            return f"a value “{fault['input'][:40]}”"
        if "there is no kind of" in fault["msg"] and "kind" in fault["input"]:
            return f"a kind “{str(fault['input']['kind'])[:40]}”"
    return ""
