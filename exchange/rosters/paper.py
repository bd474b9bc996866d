"""What a printed roster has beyond the sheet: boxes to tick, and the rules to have at hand."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain, starmap

from campaigns.models.campaign import Campaign
from campaigns.models.rules import RuleSet
from campaigns.rulesets import load_rules
from exchange.rosters.fields import clip
from rulebook.editions import base_of
from rulebook.house_rules import house_rules
from rules.authoring.differences import differences
from rules.core.campaign_rules import CampaignRule, rules_in_force
from rules.core.options import Options
from rules.core.ruleset import Rules
from rules.core.settings import setting_of
from rules.core.words import counted
from rules.growth.experience import thresholds
from rules.running.subject import Subject
from rules.scenarios.routs import threshold
from warbands.mentions import Mention
from warbands.sheet import Member, Sheet, SheetLine, ShownStat

MOST_DIFFERENCES = 3
# The room on a card below the profile, in lines and characters.
CARD_LINES, CARD_WIDTH = 18, 44


@dataclass(frozen=True)
class Box:
    earned: bool
    advance: bool


@dataclass(frozen=True)
class Printed:
    line: SheetLine
    boxes: list[Box]


@dataclass(frozen=True)
class PrintedCard:
    """A warrior, or those members of a group who are alike."""

    printed: Printed
    name: str
    profile: tuple[ShownStat, ...]
    members: list[Member]

    @property
    def reminders(self) -> list[Mention]:
        """As many of his rules in full as a card has room for. The roster sheet has them all."""
        line, first = self.printed.line, self.members[0]
        room = CARD_LINES - sum(_lines(ailment.mention) for ailment in first.ailments)
        lists = (line.weapons, line.equipment, line.skills, line.spells, line.mutations)
        for held in filter(None, (*lists, line.special_rules)):
            length = sum(len(mention.name) + len(mention.figures) + 5 for mention in held)
            room -= 1 + length // CARD_WIDTH
        fitting = []
        for mention in line.explained:
            if _lines(mention) <= room:
                fitting.append(mention)
                room -= _lines(mention)
        return fitting


def _lines(mention: Mention) -> int:
    return 1 + (len(mention.name) + len(mention.text)) // CARD_WIDTH


@dataclass(frozen=True)
class Paper:
    sheet: Sheet
    rules: Rules

    @cached_property
    def sections(self) -> dict[str, list[Printed]]:
        sections = self.sheet.sections.items()
        return {title: [self._printed(line) for line in lines] for title, lines in sections}

    def _printed(self, line: SheetLine) -> Printed:
        track = thresholds(Subject(self.sheet.roster, self.rules, line.group.members[0].id))
        points = range(1, max(track, default=0) + 1)
        return Printed(line, [Box(xp <= line.group.xp, xp in track) for xp in points])

    @property
    def cards(self) -> list[PrintedCard]:
        cards = []
        for printed in chain.from_iterable(self.sections.values()):
            line, apart = printed.line, printed.line.exceptions
            if alike := [member for member in line.members if member not in apart]:
                name = line.group.name if line.group.role == "henchman" else alike[0].warrior.name
                cards.append(PrintedCard(printed, name, line.profile, alike))
            cards += (
                PrintedCard(printed, member.warrior.name, member.profile, [member])
                for member in apart
            )
        return cards

    @property
    def fit(self) -> int:
        return sum(warrior.can_fight for _, warrior in self.sheet.roster.warriors())

    @property
    def rout(self) -> int:
        return threshold(self.fit)

    @property
    def summary(self) -> list[Mention]:
        """Each rule that anybody on the sheet uses, once."""
        used = [mention for line in self.sheet.lines for mention in line.explained]
        texts = {
            (mention.name, mention.text) for mention in (*used, *self.sheet.stash) if mention.text
        }
        return [*self.sheet.special_rules, *starmap(Mention, sorted(texts))]


def house_rule_notes(campaign: Campaign, rule_set: RuleSet) -> list[Mention]:
    """Each changed option, each campaign rule whole, and the other house rules in brief."""
    rules, own = load_rules(rule_set), house_rules(rule_set)
    options = differences(Options(), rules.options, rules, rules)
    notes = [
        Mention(
            rules.treasure.reworded(change.what), f"{change.after}, in place of {change.before}."
        )
        for change in options
    ]
    base = base_of(campaign, campaign.rule_changes.filter(rule_set=rule_set).last())
    # A setting's published rules would not fit on the sheet.
    notes += (
        Mention(rule.name, rule.in_words(rules))
        for rule in rules_in_force(rules)
        if rule in own or rule.slug not in setting_of(rules).campaign_rules
    )
    for rule in (rule for rule in own if not isinstance(rule, CampaignRule)):
        if built_in := base.named(*rule.key):
            changes = differences(built_in, rule, rules, rules)
            said = [clip(str(change), 200) for change in changes[:MOST_DIFFERENCES]]
            if more := len(changes[MOST_DIFFERENCES:]):
                said.append(f"And {counted(more, 'more change')}.")
        else:
            said = [f"A new {rule.noun}.", clip(rule.text, 300)]
        notes.append(Mention(rule.name, " ".join(said).strip()))
    return notes
