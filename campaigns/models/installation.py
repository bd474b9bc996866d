from django.db import models


class Installation(models.Model):
    """The one row that says which release last prepared this database.

    Every release reads it before migrating, so its columns must stay as they are.
    """

    release = models.CharField(max_length=40)
    # A digest of that release's built-in rule files.
    rules_digest = models.CharField(max_length=64)
