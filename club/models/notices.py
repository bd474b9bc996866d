from django.conf import settings
from django.db import models
from django.utils import timezone

from battles.models.battle import Battle
from campaigns.models.accounts import new_token
from campaigns.models.campaign import Campaign


class Topic(models.TextChoices):
    RESULTS = "results", "Results"
    DEATHS = "deaths", "Deaths"
    PAIRINGS = "pairings", "Pairings"
    AFTERMATHS = "aftermaths", "Aftermaths still owed after a day"
    NIGHTS = "nights", "Game nights and challenges"


class Channel(models.Model):
    """A chat that a campaign posts to. No archive or backup holds it."""

    class Service(models.TextChoices):
        DISCORD = "discord"
        SLACK = "slack"
        TELEGRAM = "telegram"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="channels")
    service = models.CharField(max_length=10, choices=Service)
    # The path on the service's own host. No host is stored, so none can be chosen.
    secret = models.CharField(max_length=300)
    # Telegram's id for the group, or Discord's for a thread.
    chat = models.CharField(max_length=64, blank=True)
    topics = models.JSONField(default=list)

    class Meta:
        ordering = ["service"]
        constraints = [models.UniqueConstraint(fields=["campaign", "service"], name="one_channel")]


class Mailbox(models.Model):
    """An account's e-mail address. Until it is confirmed, it is only asked to confirm."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="mailbox")
    address = models.EmailField(db_index=True)
    confirmed = models.BooleanField(default=False)
    # In the links that confirm it and that stop its mail. It opens nothing else.
    token = models.CharField(max_length=32, unique=True, default=new_token)
    topics = models.JSONField(default=list)
    created = models.DateTimeField(default=timezone.now)


class Notices(models.QuerySet["Notice"]):
    def undelivered(self) -> "Notices":
        """The notices that have failed, for now or for good."""
        return self.filter(state__in=(Notice.State.WAITING, Notice.State.FAILED)).exclude(
            problem=""
        )


class Notice(models.Model):
    """One message in the outbox, for one channel or one e-mail address."""

    class Kind(models.TextChoices):
        NEWS = "news"
        # The words of these are made when they are sent, so the outbox holds no secret link.
        REMINDER = "reminder"
        CONFIRMATION = "confirmation"
        PASSWORD = "password"

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"
        # It was no longer true or wanted when its turn came.
        DROPPED = "dropped"

    # A digest of the event and the recipient, so that each hears of it once.
    key = models.CharField(max_length=64, unique=True)
    kind = models.CharField(max_length=12, choices=Kind, default=Kind.NEWS)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="notices")
    channel = models.ForeignKey(Channel, models.CASCADE, null=True, related_name="notices")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    address = models.EmailField(blank=True)
    topic = models.CharField(max_length=12, blank=True)
    subject = models.TextField(blank=True)
    text = models.TextField(blank=True)
    # The page that it links to.
    path = models.CharField(max_length=200, blank=True)
    # The battle that a reminder is about.
    battle = models.ForeignKey(Battle, models.CASCADE, null=True, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    created = models.DateTimeField(default=timezone.now)
    due = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    # Why the latest attempt failed, in our own words.
    problem = models.TextField(blank=True)

    objects = Notices.as_manager()

    class Meta:
        indexes = [models.Index(fields=["state", "due"])]
