"""Words pydantic's errors for an arbiter."""

from pydantic_core import ErrorDetails

from rules.core.words import capital

_WORDS = {
    "missing": "This is needed.",
    "greater_than_equal": "It must be at least {ge}.",
    "less_than_equal": "It must be at most {le}.",
    "string_too_long": "It may have {max_length} characters.",
    "string_too_short": "This is needed.",
    "string_pattern_mismatch": "It has a character that cannot be used here.",
    "too_short": "It needs at least {min_length}, and has {actual_length}.",
    "too_long": "It may have at most {max_length}.",
    "int_parsing": "It must be a whole number.",
    "int_type": "It must be a whole number.",
    "bool_parsing": "It must be true or false.",
    "literal_error": "It must be {expected}.",
    "value_error": "{error}.",
}


def error_words(error: ErrorDetails) -> str:
    if "a-z0-9" in error.get("ctx", {}).get("pattern", ""):
        return "It may have only small letters from a to z, digits and hyphens."
    words = _WORDS.get(error["type"], "").format_map(error.get("ctx", {})) or f"{error['msg']}."
    return capital(words)
