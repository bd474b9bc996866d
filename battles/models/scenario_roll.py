from django.db import models

from rules.core.questions import Answer, Purpose
from warbands.models.warband import Warband


class ScenarioRoll(models.Model):
    """A roll for the scenario, which waits for its warband's next battle to take it.

    Its dice tell a roll on the progress table from one on the scenario table.
    """

    warband = models.ForeignKey(Warband, models.CASCADE, related_name="scenario_rolls")
    dice = models.CharField(max_length=4, default="2D6")
    value = models.PositiveSmallIntegerField()
    # What the app rolled, if it did.
    rolled = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["warband", "dice"], name="one_scenario_roll_a_throw")
        ]

    @property
    def answer(self) -> Answer:
        purpose = Purpose(prompt="Scenario", dice=self.dice) if self.rolled else None
        return Answer(value=self.value, rolled=self.rolled, purpose=purpose)
