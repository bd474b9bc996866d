from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """A person's account. `str(user)` is the name that other members see."""
