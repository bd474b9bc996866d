"""What a rule can learn of the campaign's other warbands, and of the enemies that it felled."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.changes.conditions import Noted
from rules.changes.market import Tallied
from rules.core.measures import Measures, measure_words
from rules.core.questions import Option
from rules.core.roster import Roster
from rules.core.ruleset import Rules
from rules.core.traits import Effect, Effects, Guards, all_hold, clauses, guard_words
from rules.core.values import Frozen, Labels, Name, OnlyIf, Role, Text
from rules.core.words import listed, spaced
from rules.running.measuring import measured
from rules.running.quantities import rating
from rules.running.rolling import at_random
from rules.running.scope import Scope
from rules.running.subject import Subject

_AMONG = {
    "rivals": "another warband in play",
    "everyone": "any warband in play, this one included",
    "departed": "a warband that has left the campaign",
    "ever": "another warband, in play or not",
}


class RivalSort(Frozen):
    noun: ClassVar[str] = "sort of warband"

    who: Guards = Field((), title="One for which")
    when: Guards = Field((), title="But only while, for this warband")

    def words(self, rules: Rules) -> str:
        own = f", and for this warband {guard_words(self.when, rules)}" if self.when else ""
        return f"{guard_words(self.who, rules) or 'any'}{own}"


class ForARival(Effect):
    """The effects are this warband's, and the one picked is their rival.

    A warband is in play once it has begun a battle.
    """

    kind: Literal["for_a_rival"] = "for_a_rival"
    title = "Look for a warband among those of the campaign"

    among: Annotated[
        Literal["rivals", "everyone", "departed", "ever"],
        Labels(**{among: words.capitalize() for among, words in _AMONG.items()}),
    ] = "rivals"
    sorts: tuple[RivalSort, ...] = Field((), title="Of any of these sorts")
    picked: Literal["first", "at_random", "lowest", "highest"] = Field(
        "first", description="Between equal counts, the higher rating comes first."
    )
    ranked_by: Annotated[Measures, OnlyIf("picked", "lowest", "highest")] = Field(
        (), description="The effects can count it as the number just named."
    )
    in_battle: bool = Field(False, title="Nothing happens unless it is an enemy in this battle")
    effects: Effects = Field((), title="If there is one")
    otherwise: Effects = Field((), title="If there is none")

    def run(self, scope: Scope) -> None:
        candidates = self._candidates(scope)
        if not candidates:
            scope.at("otherwise").run(self.otherwise)
            return
        rival, battle = self._pick(scope, candidates), scope.sequence.battle
        enemies = battle.enemies(scope.sequence.roster.id) if battle else []
        if not self.in_battle or any(enemy.warband == rival.roster.id for enemy in enemies):
            count = measured(self.ranked_by, rival) if self.ranked_by else scope.rolled
            scope.at("rival", enemy=(rival.roster.id, ""), rolled=count).run(self.effects)

    def _candidates(self, scope: Scope) -> list[Subject]:
        sequence = scope.sequence
        sorts = [
            sort for sort in self.sorts or (RivalSort(),) if all_hold(sort.when, scope.subject)
        ]
        if not sorts:
            return []
        others = (roster for roster in sequence.inputs.warbands if roster.id != sequence.roster.id)
        rosters = list(filter(self._is_among, others))
        if self.among == "everyone":
            rosters.append(sequence.roster)
        subjects = (Subject(roster, sequence.rules) for roster in rosters)
        return [rival for rival in subjects if any(all_hold(sort.who, rival) for sort in sorts)]

    def _is_among(self, roster: Roster) -> bool:
        if self.among == "ever":
            return True
        if self.among == "departed":
            return roster.phase == "retired"
        return roster.phase not in ("founding", "retired")

    def _pick(self, scope: Scope, candidates: list[Subject]) -> Subject:
        if self.picked == "first":
            return candidates[0]
        if self.picked == "at_random":
            names = [rival.roster.name for rival in candidates]
            return candidates[at_random(scope, names, "which warband?")]
        sign = 1 if self.picked == "highest" else -1
        return max(
            candidates,
            key=lambda r: (sign * measured(self.ranked_by, r), rating(r.roster, r.rules)),
        )

    def words(self, rules: Rules) -> str:
        sought = _AMONG[self.among]
        if self.sorts:
            sought += f" ({'; or '.join(sort.words(rules) for sort in self.sorts)})"
        if self.picked == "at_random":
            sought += ", picked at random"
        elif self.picked != "first":
            sought += f", that for which {measure_words(self.ranked_by, rules)} is {self.picked}"
        if self.in_battle:
            sought += ", and it is an enemy in this battle"
        otherwise = (
            f"; if there is none, {clauses(self.otherwise, rules)}" if self.otherwise else ""
        )
        return f"if there is {sought}, {clauses(self.effects, rules)}{otherwise}"


class Refuse(Effect):
    """Only an option can be refused, and an arbiter can waive that. Elsewhere it leaves a note."""

    kind: Literal["refuse"] = "refuse"
    title = "Refuse what the player asked for"
    says = "it is refused: “{why}”"

    why: Name = Field(title="Reason", description="The rival, if there is one, is named after it.")

    def run(self, scope: Scope) -> None:
        sequence = scope.sequence
        known = (*sequence.rosters.values(), *sequence.inputs.warbands)
        rival = next((roster.name for roster in known if roster.id == scope.enemy[0]), "")
        reason = f"{self.why}: {rival}." if rival else f"{self.why}."
        if sequence.battle:
            sequence.apply(Noted(text=reason))
        else:
            sequence.forbid(reason)


class ForTheFelled(Effect):
    kind: Literal["for_the_felled"] = "for_the_felled"
    title = "Ask about the enemies whom the warband put out of action"

    prompt: Text = Field("", title="Question")
    roles: tuple[Role, ...] = Field((), title="Only of these ranks")
    singles_out: bool = Field(False, title="Those named are singled out, should they die")
    effects: Effects = Field((), title="For each whom the player names")

    def run(self, scope: Scope) -> None:
        sequence, battle = scope.sequence, scope.sequence.battle
        if battle is None:
            return
        ours = {c.warrior for c in battle.casualties if c.by_warband == sequence.roster.id}
        options = [
            Option(fighter.id, fighter.name, enemy.name)
            for enemy in battle.enemies(sequence.roster.id)
            for fighter in enemy.fighters
            if fighter.id in ours and (not self.roles or fighter.role in self.roles)
        ]
        prompt = self.prompt or f"{scope.source}: which enemies?"
        for enemy_id in sequence.pick(scope.key, prompt, options, least=0, most=len(options)):
            if self.singles_out:
                sequence.apply(Tallied(name="singled-out", about=enemy_id))
            scope.at(enemy_id).run(self.effects)

    def words(self, rules: Rules) -> str:
        who = listed(map(spaced, self.roles), "or") or "warrior"
        asked = f" (“{self.prompt}”)" if self.prompt else ""
        return f"for each felled enemy {who} who is named{asked}, {clauses(self.effects, rules)}"
