"""Saying who can come to a game night, and challenging those who can."""

from django.db import transaction
from django.db.models import Q, QuerySet

from campaigns.models.accounts import User
from club.models.nights import Challenge, GameNight
from club.nights import standing_challenges, why_closed
from club.notices import news
from club.notices.outbox import announce
from rules.core.refusal import Refusal
from warbands.access import lock_warband
from warbands.models.warband import Warband

OPEN, ACCEPTED, DECLINED = Challenge.State


@transaction.atomic
def answer_night(*, night: GameNight, warband: Warband, coming: bool, actor: User) -> None:
    """Staying away ends the warband's challenges."""
    night, warband = _open(night, warband, actor)
    _answer(night, warband, coming=coming)
    if not coming:
        _end(_involving(night, warband).exclude(state=DECLINED), warband)


@transaction.atomic
def challenge(*, night: GameNight, warband: Warband, opponent_id: int, actor: User) -> Challenge:
    """It also says that the challenger can come. Challenging one's challenger accepts."""
    night, warband = _open(night, warband, actor)
    others = night.campaign.warbands.exclude(phase="retired").exclude(pk=warband.pk)
    opponent = others.filter(pk=opponent_id).first()
    if opponent is None:
        raise Refusal("Choose another warband of this campaign to challenge.")
    between = _involving(night, warband).filter(Q(challenger=opponent) | Q(opponent=opponent))
    if standing := between.exclude(state=DECLINED).first():
        if standing.state == OPEN and standing.opponent == warband:
            _accept(night, standing)
        return standing
    _require_free(night, warband, opponent)
    if night.answers.filter(warband=opponent, coming=False).exists():
        raise Refusal(f"{opponent} cannot come that night. Challenge another warband.")
    _answer(night, warband, coming=True)
    between.delete()
    made = night.challenges.create(challenger=warband, opponent=opponent)
    # Making it again, after it was declined or withdrawn, pesters nobody.
    _tell(made, f"{warband} challenges {opponent}", f"challenge/{warband.uid}/{opponent.uid}")
    return made


@transaction.atomic
def answer_challenge(
    *, night: GameNight, warband: Warband, challenge_id: int, accept: bool, actor: User
) -> None:
    night, warband = _open(night, warband, actor)
    made = standing_challenges(night).filter(pk=challenge_id, opponent=warband).first()
    if made is None:
        raise Refusal("That challenge no longer stands.")
    if made.state == (ACCEPTED if accept else DECLINED):
        return
    if made.state != OPEN:
        raise Refusal(f"That challenge has already been {made.state}.")
    if accept:
        _accept(night, made)
    else:
        made.state = DECLINED
        made.save()
        event = f"declined/{made.challenger.uid}/{warband.uid}"
        _tell(made, f"{warband} declines the challenge of {made.challenger}", event)


@transaction.atomic
def withdraw_challenge(
    *, night: GameNight, warband: Warband, challenge_id: int, actor: User
) -> None:
    """Either side can withdraw a challenge once it is accepted."""
    night, warband = _open(night, warband, actor)
    made = _involving(night, warband).filter(pk=challenge_id)
    _end(made.filter(Q(state=ACCEPTED) | Q(state=OPEN, challenger=warband)), warband)


def _open(night: GameNight, warband: Warband, actor: User) -> tuple[GameNight, Warband]:
    warband = lock_warband(warband, actor)
    current = warband.campaign.nights.filter(pk=night.pk).first()
    if current is None or warband.phase == "retired":
        raise Refusal(f"{warband} is not playing in that game night’s campaign.")
    if why := why_closed(current):
        raise Refusal(why)
    return current, warband


def _answer(night: GameNight, warband: Warband, *, coming: bool) -> None:
    night.answers.update_or_create(warband=warband, defaults={"coming": coming})


def _involving(night: GameNight, warband: Warband) -> QuerySet[Challenge]:
    return standing_challenges(night).filter(Q(challenger=warband) | Q(opponent=warband))


def _require_free(night: GameNight, *warbands: Warband) -> None:
    for warband in warbands:
        if _involving(night, warband).filter(state=ACCEPTED).exists():
            raise Refusal(f"{warband} has already agreed a game for that night.")


def _accept(night: GameNight, made: Challenge) -> None:
    _require_free(night, made.challenger, made.opponent)
    made.state = ACCEPTED
    made.save()
    _answer(night, made.opponent, coming=True)
    for warband in (made.challenger, made.opponent):
        _involving(night, warband).filter(state=OPEN).delete()
    _tell(
        made, f"{made.opponent} accepts the challenge of {made.challenger}", f"accepted/{made.pk}"
    )


def _end(challenges: QuerySet[Challenge], leaver: Warband) -> None:
    for made in challenges:
        if made.state == ACCEPTED:
            other = made.opponent if leaver == made.challenger else made.challenger
            _tell(made, f"{leaver} calls off its game with {other}", f"withdrawn/{made.pk}")
        made.delete()


def _tell(made: Challenge, headline: str, event: str) -> None:
    night = made.night
    announce(night.campaign, news.of_challenge(made, headline), event=f"{night.uid}/{event}")
