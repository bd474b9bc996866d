"""The check of a personal token on each API call."""

from django.http import HttpRequest
from ninja.security import HttpBearer

from campaigns.models.accounts import User, token_digest


class TokenAuth(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        user = User.objects.filter(api_tokens__digest=token_digest(token), is_active=True).first()
        if user:
            request.user = user
        return user
