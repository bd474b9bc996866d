from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.values import Uid
from rules.running.sequence import Action


class Adjustment(Action):
    """It pays nothing and checks no limit of the game."""

    entry_kind = "adjustment"

    # Empty where the warband or its stash is meant. What henchmen share goes to his whole group.
    warrior: Uid = ""

    def doing(self, roster: Roster, rules: Rules) -> str:
        return f"An arbiter's adjustment to {self.who(roster)}"

    def who(self, roster: Roster) -> str:
        return roster.find(self.warrior)[1].name if self.warrior else roster.name

    def holder(self, roster: Roster) -> tuple[str, str]:
        """The id and name of his group. Both are empty for the stash."""
        if not self.warrior:
            return "", ""
        group, _ = roster.find(self.warrior)
        return group.id, group.name
