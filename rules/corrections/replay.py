"""Reapplies recorded acts, in order, to the rosters that a correction has changed.

A warband is left alone until an act of its own is amended or dropped. So dropping a deal can
draw in a warband that never fought the corrected battle.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from rules.changes.base import Change, apply_all, sentences
from rules.changes.warband import PhaseChanged
from rules.changes.warriors import GamesToMiss, Released
from rules.core.roster import Roster
from rules.core.values import derive_id
from rules.corrections import figures, rewards, sequels
from rules.corrections.acts import Act, Misfit, Rewrite
from rules.corrections.figures import Figure
from rules.corrections.fitting import ActPart, Fit, missing_party, spans, try_on
from rules.running.bounties import Wanted, wanted_among


@dataclass
class Replay:
    # Whether the arbiter keeps the misfit with this key.
    keeps: Callable[[str], bool]
    # Keeps whatever would be dropped, but no wrong figure.
    keeps_all: bool = False
    # For each warband drawn in: the first act that changes for it, and its roster so far.
    forks: dict[str, int] = field(default_factory=dict)
    rosters: dict[str, Roster] = field(default_factory=dict)
    rewrites: list[Rewrite] = field(default_factory=list)
    misfits: dict[str, Misfit] = field(default_factory=dict)
    # For each warband, those who are counted as having missed its latest battle.
    absent: dict[str, set[str]] = field(default_factory=dict)
    # By battle, the bounties in it, where they differ from those that it was fought for.
    wanted: dict[str, Wanted] = field(default_factory=dict)
    # The id of the battle that is taken away.
    void: str = ""

    def reaches(self, warband: str, battle: str) -> bool:
        """Whether it may change what this warband next did, in or after that battle."""
        own = bool(battle) and (battle == self.void or battle in self.wanted)
        return own or warband in self.rosters

    def run(self, acts: Iterable[Act]) -> None:
        for act in acts:
            claims, tolls = self._claims(act), rewards.tolls_for(self.void, act)
            if act.amended or act.void or tolls or claims is not None:
                self._draw_in(act)
            parts = [part for part in act.parts if part.warband in self.rosters]
            if act.void or not parts:
                continue
            rewrite = Rewrite(act, {part.warband: [] for part in parts})
            if claims is not None:
                parts = [self._reclaim(rewrite, parts[0], claims)]
            if tolls:
                parts = [self._refund(rewrite, parts[0], tolls)]
            if act.redo and not act.amended:
                warband = parts[0].warband
                outcome = act.redo(warband, self.rosters)
                self._add(rewrite, warband, outcome.changes[warband])
                rewrite.steps = outcome.steps
            elif not self._reapply(rewrite, parts):
                self._draw_in(act)
                continue
            if act.kind == "battle" and act.rules.names("bounty"):
                self._note_wanted(act)
            self.rewrites.append(rewrite)

    def _reapply(self, rewrite: Rewrite, parts: list[ActPart]) -> bool:
        """False for a deal that is dropped."""
        act = rewrite.act
        recounts = [
            None if act.amended else rewards.recount(part, self.rosters[part.warband], act.rules)
            for part in parts
        ]
        parts = [
            self._earned(rewrite, part, recount) if recount else part
            for part, recount in zip(parts, recounts, strict=True)
        ]
        if act.kind != "deal":
            for part in parts:
                self._piecemeal(rewrite, part)
        elif not self._whole(rewrite, parts):
            return False
        for part, recount in zip(parts, recounts, strict=True):
            for mark in recount.due if recount else ():
                changes = rewards.reward_now(mark, self.rosters[part.warband], act)
                self._add(rewrite, part.warband, changes)
                cause = f"{act.rules.name_of('counter', mark.counter)} now reaches {mark.value}."
                self._tell(rewrite, part.warband, cause, sentences(changes))
        return True

    def _earned(self, rewrite: Rewrite, part: ActPart, recount: rewards.Recount) -> ActPart:
        """The part without the rewards of thresholds that it no longer reaches."""
        act, dropped = rewrite.act, []
        for start, mark in recount.missed:
            said = sentences(recount.changes[start : start + mark.changes + 1])
            counter = act.rules.name_of("counter", mark.counter)
            cause = f"{counter} would not have reached {mark.value} here."
            key = derive_id(act.id, part.warband, "threshold", start)
            if not self._decide(rewrite, key, [part.warband], cause, said, said):
                dropped.append((start, mark))
            if key in self.misfits:
                self.misfits[key] = replace(self.misfits[key], whole=False)
        return replace(part, changes=recount.without(dropped))

    def _tell(self, rewrite: Rewrite, warband: str, cause: str, said: list[str]) -> None:
        """Lists something that follows with nothing to decide."""
        key = derive_id(rewrite.act.id, warband, cause)
        if said:
            self.misfits[key] = Misfit(
                key,
                rewrite.act.title,
                (warband,),
                cause,
                if_dropped=tuple(said),
                if_kept=(),
                kept=False,
                takes_back=False,
                whole=False,
                figure=True,
            )

    def _note_wanted(self, act: Act) -> None:
        then = [apply_all(part.then(), part.changes) for part in act.parts]
        wanted = wanted_among(self.rosters.get(roster.id, roster) for roster in then)
        if wanted != wanted_among(then):
            self.wanted[then[0].battle] = wanted

    def _claims(self, act: Act) -> list[Change] | None:
        """What a later aftermath now makes of its battle's bounties, if that has changed."""
        if not (self.wanted and act.kind == "aftermath" and act.battle) or act.amended:
            return None
        battle, part = act.battle(), act.parts[0]
        if battle.id not in self.wanted:
            return None
        roster = self.rosters.get(part.warband) or part.then()
        due = rewards.claims_due(battle, self.wanted[battle.id], roster)
        return None if due == rewards.claims_in(part) else due

    def _reclaim(self, rewrite: Rewrite, part: ActPart, claims: list[Change]) -> ActPart:
        self._add(rewrite, part.warband, claims)
        undone = [f"No longer: {said}" for said in sentences(rewards.claims_in(part))]
        cause = "The bounties in this battle would have been different."
        self._tell(rewrite, part.warband, cause, [*undone, *sentences(claims)])
        return rewards.without(part, rewards.claims_in(part))

    def _refund(self, rewrite: Rewrite, part: ActPart, tolls: list[Change]) -> ActPart:
        undone = [f"No longer: {said}" for said in sentences(tolls)]
        self._tell(rewrite, part.warband, "Nobody passes on the way to a void battle.", undone)
        return rewards.without(part, tolls)

    def _draw_in(self, act: Act) -> None:
        for part in act.parts:
            if part.warband not in self.rosters:
                self.forks[part.warband], self.rosters[part.warband] = act.id, part.then()

    def _add(self, rewrite: Rewrite, warband: str, changes: Iterable[Change]) -> None:
        changes = list(changes)
        self.rosters[warband] = apply_all(self.rosters[warband], changes)
        rewrite.changes[warband] += changes

    def _decide(
        self,
        rewrite: Rewrite,
        key: str,
        warbands: Iterable[str],
        cause: str,
        if_dropped: Iterable[str],
        if_kept: Iterable[str],
        *,
        takes_back: bool = True,
    ) -> bool:
        """Whether it is kept. Changes under one key are listed and decided together."""
        if_dropped, if_kept = tuple(if_dropped), tuple(if_kept)
        if not (if_dropped or if_kept):
            return False
        kept = bool(if_kept) and (not if_dropped or self.keeps_all or self.keeps(key))
        if kept and cause not in rewrite.waived:
            rewrite.waived.append(cause)
        earlier = self.misfits.get(key)
        if earlier is None or takes_back:
            self.misfits[key] = Misfit(
                key,
                rewrite.act.title,
                tuple(warbands),
                cause,
                (earlier.if_dropped if earlier else ()) + if_dropped,
                (earlier.if_kept if earlier else ()) + if_kept,
                kept or bool(earlier and earlier.kept),
                takes_back,
                rewrite.act.kind == "deal",
            )
        return kept

    def _revise(self, rewrite: Rewrite, part: ActPart, reckoned: Iterable[Figure]) -> ActPart:
        """The part with each figure put right, unless the arbiter keeps the recorded one."""
        revised = {}
        for figure in list(reckoned):
            key = derive_id(rewrite.act.id, "figure", figure.about)
            differs = figure.right != figure.recorded
            kept = differs and self.keeps(key)
            if kept:
                rewrite.waived.append(figure.cause)
            self.misfits[key] = Misfit(
                key,
                rewrite.act.title,
                (part.warband,),
                figure.cause,
                if_dropped=(figure.right.sentence(),),
                if_kept=(figure.recorded.sentence(),) if differs else (),
                kept=kept,
                takes_back=False,
                whole=False,
                figure=True,
            )
            change = figure.recorded if kept else figure.right
            if figure.index is None:
                self._add(rewrite, part.warband, [change])
            else:
                revised[figure.index] = change
        return replace(part, revised=revised)

    def _whole(self, rewrite: Rewrite, parts: list[ActPart]) -> bool:
        act, listed = rewrite.act, len(self.misfits)
        if not act.amended:
            parts = [
                self._revise(rewrite, p, figures.prices(p, self.rosters[p.warband], act.rules))
                for p in parts
            ]
        # A dropped deal has no price to put right, unless that price is why it is dropped.
        priced = list(self.misfits)[listed:]
        trials = {
            part.warband: try_on(
                self.rosters[part.warband], part, range(len(part.changes)), act.rules
            )
            for part in parts
        }
        if cause := next((trial.cause for trial in trials.values() if trial.cause), ""):
            recorded = _told(act, {})
            warbands = [part.warband for part in act.parts]
            if_dropped = recorded or [f"{act.title}."]
            if_kept = _told(act, trials) if recorded else if_dropped
            if not self._decide(rewrite, derive_id(act.id), warbands, cause, if_dropped, if_kept):
                if not all(self._fits_as_recorded(act, part) for part in parts):
                    for key in priced:
                        del self.misfits[key]
                return False
        for warband, trial in trials.items():
            self.rosters[warband], rewrite.changes[warband] = trial.roster, list(trial.changes)
        return True

    def _fits_as_recorded(self, act: Act, part: ActPart) -> bool:
        recorded, everything = replace(part, revised={}), range(len(part.changes))
        return not try_on(self.rosters[part.warband], recorded, everything, act.rules).cause

    def _piecemeal(self, rewrite: Rewrite, part: ActPart) -> None:
        act, warband = rewrite.act, part.warband
        if act.kind == "battle":
            self._muster(rewrite, part)
        before = self.rosters[warband]
        if act.kind == "aftermath" and act.amended:
            # It was resolved on the corrected roster, and not on the one that it replaces.
            part = replace(part, then=lambda: before)
        later = act.kind == "aftermath" and not act.amended
        awards = figures.first_award(part) if later else None
        for span in spans(part):
            roster = self.rosters[warband]
            if span.start == awards and act.battle:
                absent = self.absent.get(warband, ())
                earnings = figures.experience(part, awards, roster, act.battle, act.rules, absent)
                part = self._revise(rewrite, part, earnings)
            trial = try_on(self.rosters[warband], part, span, act.rules)
            changes = part.changes[span.start : span.stop]
            if not trial.cause or self._decide(
                rewrite,
                # All that concerns one who is gone is decided together.
                derive_id(act.id, warband, missing_party(changes, roster) or span.start),
                [warband],
                trial.cause,
                sentences(changes),
                sentences(trial.changes),
            ):
                self.rosters[warband] = trial.roster
                rewrite.changes[warband] += trial.changes
        if later:
            self._add(
                rewrite, warband, sequels.expiries(part.then(), before, self.rosters[warband])
            )

    def _muster(self, rewrite: Rewrite, part: ActPart) -> None:
        """A later battle keeps its participants, even those who would now have stayed away."""
        warband = part.warband
        roster = self.rosters[warband]
        self.absent[warband] = set()

        def offer(key: str, cause: str, instead: list[str], waiver: Change) -> None:
            if_kept = [waiver.sentence()]
            if self._decide(rewrite, key, [warband], cause, instead, if_kept, takes_back=False):
                self._add(rewrite, warband, [waiver])
                if isinstance(waiver, GamesToMiss):
                    self.absent[warband].add(waiver.warrior)

        if roster.phase == "retired":
            stays = PhaseChanged(phase="ready", text="It has fought since, so it stays in.")
            offer(derive_id(warband), f"{roster.name} is out of the campaign.", [], stays)
        for _, warrior in roster.warriors():
            if warrior.can_fight or not part.then().has(warrior.id):
                continue
            _, then = part.then().find(warrior.id)
            whose = {"warrior": warrior.id, "name": warrior.name}
            if warrior.captor and not then.captor:
                offer(
                    derive_id(warrior.id, "captive"),
                    f"{warrior.name} would have been a captive.",
                    [f"{warrior.name} is still a captive today."],
                    Released.model_validate(whose),
                )
            if warrior.games_to_miss and not then.games_to_miss:
                offer(
                    derive_id(warrior.id, "absent"),
                    f"{warrior.name} would have had to miss this battle.",
                    [f"{warrior.name} misses the next battles instead."],
                    GamesToMiss.model_validate(whose | {"by": -1, "why": "counted as missed"}),
                )


def _told(act: Act, trials: dict[str, Fit]) -> list[str]:
    """Its changes, or those of its trials. A deal between warbands says whose each one is."""
    told = []
    for part in act.parts:
        whose = f"{part.then().name}: " if len(act.parts) > 1 else ""
        told += [
            whose + sentence for sentence in sentences((trials.get(part.warband) or part).changes)
        ]
    return told
