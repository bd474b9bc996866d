"""The deeds that the fighting seems to earn, and those that lose their grounds."""

from rules.running.battle import Battle, Casualty, Score
from rules.scenarios.play import Game, Offer
from rules.scenarios.scenario import Scenario

BRAWLER_KILLS = 3


def offer_deeds(game: Game, cause: str, warband: str, why: str) -> Game:
    """Offers each deed that waits for this cause, once to each warband."""
    made = {(offer.objective, offer.warband) for offer in game.play.offers}
    offers = [
        Offer(objective=objective.slug, warband=warband, why=why)
        for objective in game.scenario.objectives
        if objective.offered_on == cause
        and objective.scored == "deed"
        and (objective.slug, warband) not in made
    ]
    return game.but(offers=(*game.play.offers, *offers))


def causes_in(battle: Battle, casualty: Casualty) -> dict[str, str]:
    """The causes of deeds that the record shows in one casualty, each with its reason."""
    victim, culprit = battle.fighter(casualty.warrior), battle.fighter(casualty.by_warrior)
    if victim is None or culprit is None:
        return {}
    causes = {}
    if victim.role == "hero" and culprit.shoots:
        causes["hero_shot"] = f"If {victim.name} was shot."
    if (kills := len(battle.kills(culprit.id))) >= BRAWLER_KILLS:
        causes["three_felled"] = f"{culprit.name} has felled {kills}."
    return causes


def _grounds(battle: Battle, scenario: Scenario) -> set[tuple[str, str]]:
    """Each deed that the casualties bear out, with the warband that they bear it out for."""
    return {
        (objective.slug, casualty.by_warband)
        for objective in scenario.objectives
        if objective.scored == "deed" and objective.offered_on
        for casualty in battle.casualties
        if objective.offered_on in causes_in(battle, casualty)
    }


def deeds_without_their_kills(before: Battle, after: Battle, scenario: Scenario) -> list[Score]:
    """The deeds still scored although the casualties that earned them have been taken back."""
    lost = _grounds(before, scenario) - _grounds(after, scenario)
    return [score for score in after.scores if (score.objective, score.warband) in lost]


def groundless_deeds(before: Game, after: Game) -> list[Score]:
    """The deeds left without a cause, which may be a Rout test or a marker as well as a kill."""
    lost = {(offer.objective, offer.warband) for offer in before.play.offers}
    lost -= {(offer.objective, offer.warband) for offer in after.play.offers}
    return [
        *(score for score in after.record.scores if (score.objective, score.warband) in lost),
        *deeds_without_their_kills(before.record, after.record, after.scenario),
    ]
