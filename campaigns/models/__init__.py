from campaigns.models.accounts import User

__all__ = ["User"]
