"""What every operation shares: its pages and its refusals."""

from typing import Any

from ninja import Schema
from ninja.pagination import LimitOffsetPagination
from pydantic import Field

from exchange.api.schemas import Problem


class Paging(LimitOffsetPagination):
    class Input(Schema):
        limit: int = Field(50, ge=1, le=100)
        offset: int = Field(0, ge=0, le=1_000_000)


def responses(success: object) -> dict[Any, object]:
    return {200: success, frozenset({400, 401, 403, 404, 409, 422}): Problem}
