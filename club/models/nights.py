from datetime import UTC, date, datetime, timedelta

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.accounts import new_token
from campaigns.models.campaign import Campaign
from warbands.models.warband import Warband

LONGEST_NIGHT = 72
# At either end of the calendar, adding hours or changing zone would overflow.
SENSIBLE_DAYS = [MinValueValidator(date(1999, 1, 1)), MaxValueValidator(date(2999, 1, 1))]


class GameNight(models.Model):
    """Its time is what the club's clock shows, so putting the time zone right moves no night."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="nights")
    # Names it in calendars. It is made from the key of its form, which so acts once.
    uid = models.CharField(max_length=32)
    day = models.DateField(validators=SENSIBLE_DAYS)
    time = models.TimeField()
    hours = models.PositiveSmallIntegerField(
        default=4, validators=[MinValueValidator(1), MaxValueValidator(LONGEST_NIGHT)]
    )
    place = models.CharField(max_length=200, blank=True)
    # The last day on which players can answer.
    deadline = models.DateField(null=True, blank=True)
    scenario = models.CharField(max_length=80, blank=True)
    note = models.TextField(blank=True)
    cancelled = models.BooleanField(default=False)
    # The chapter whose pairings were last drawn for it, or 0.
    drawn_in = models.PositiveIntegerField(default=0)
    # A calendar replaces its copy of the event when this rises.
    sequence = models.PositiveIntegerField(default=0)
    edited = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["day", "time", "pk"]
        constraints = [models.UniqueConstraint(fields=["campaign", "uid"], name="one_night_a_uid")]

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.campaign_id, self.pk])

    @property
    def starts(self) -> datetime:
        return datetime.combine(self.day, self.time, self.campaign.zone).astimezone(UTC)

    @property
    def ends(self) -> datetime:
        return self.starts + timedelta(hours=self.hours)

    @property
    def is_past(self) -> bool:
        return self.day < self.campaign.today and self.ends < timezone.now()

    @property
    def past_deadline(self) -> bool:
        return self.deadline is not None and self.deadline < self.campaign.today

    @property
    def scenario_name(self) -> str:
        """Empty if it has none, or the house rules have since removed it."""
        scenario = self.campaign.rules.named("scenario", self.scenario)
        return scenario.name if scenario else ""

    def coming(self) -> list[int]:
        return list(self.answers.filter(coming=True).values_list("warband", flat=True))


class Attendance(models.Model):
    """A warband's answer, since a draw pairs warbands, and not every warband has a player."""

    night = models.ForeignKey(GameNight, models.CASCADE, related_name="answers")
    warband = models.ForeignKey(Warband, models.CASCADE, related_name="+")
    coming = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["night", "warband"], name="one_attendance")]


class Challenge(models.Model):
    class State(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    night = models.ForeignKey(GameNight, models.CASCADE, related_name="challenges")
    challenger = models.ForeignKey(Warband, models.CASCADE, related_name="+")
    opponent = models.ForeignKey(Warband, models.CASCADE, related_name="+")
    state = models.CharField(max_length=10, choices=State, default=State.OPEN)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["night", "challenger", "opponent"], name="one_challenge"
            )
        ]


class CalendarFeed(models.Model):
    """Lets anyone who holds it read the game nights of one person's campaigns."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="calendar_feed"
    )
    token = models.CharField(max_length=32, unique=True, default=new_token)

    def get_absolute_url(self) -> str:
        return reverse("calendar-feed", args=[self.token])
