from django.db import models

from campaigns.models.answers import AnswerSheet
from campaigns.models.ledger import Entry


class DealCorrectionDraft(AnswerSheet):
    """The answers that arbiters mean to put in place of an entry's own, until they confirm."""

    # The first version of the act.
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="correction_draft")
