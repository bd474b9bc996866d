"""What one person must do next, most pressing first."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse

from battles.games import new_battle_url
from battles.situation import Engagement, Situation
from campaigns.models.accounts import User
from campaigns.models.campaign import Campaign
from campaigns.prepared import Blank, Prepared
from rules.core.words import counted, listed
from warbands.models.draft import Draft
from warbands.models.warband import Warband
from warbands.services.captives import Captive, unsettled

# Past this many, an arbiter is sent to the desk for the rest.
MOST_AFTERMATHS = 3

_WAITING_DRAFT = Prepared(
    lambda: Draft.objects.waiting().filter(warband=Blank("warband")).values_list("pk", flat=True)
)


@dataclass(frozen=True)
class NextStep:
    text: str
    label: str
    url: str
    detail: str = ""
    # A second, lesser way on: its label and address.
    other: tuple[str, str] | None = None


def next_steps(situation: Situation, user: User) -> list[NextStep]:
    campaign = situation.campaign
    if campaign.ended:
        return []
    own = [warband for warband in situation.active if warband.player_id == user.pk]
    unclaimed = [warband for warband in situation.active if warband.player_id is None]
    concerned = own or (unclaimed and campaign.viewer_is_arbiter)
    captives = []
    if concerned and any(warband.captives for warband in situation.warbands):
        captives = [captive for captive in unsettled(campaign) if not captive.kept]
    steps: list[NextStep] = []
    for warband in own:
        if _WAITING_DRAFT.first(warband=warband.pk):
            url = reverse("draft", args=[warband.pk])
            steps.append(NextStep(f"{warband} has a roll or a choice to finish.", "Finish it", url))
        steps.extend(_warband_steps(situation, warband))
        steps.extend(_captive_steps(captives, warband))
    if campaign.viewer_is_arbiter:
        for warband in unclaimed:
            if any(captive.waiting_on == warband for captive in captives):
                steps.extend(_captive_steps(captives, warband))
        steps.extend(_arbiter_steps(situation, own))
    applying = list(_application_steps(campaign, user))
    steps.extend(applying)
    if not own and not applying and not (campaign.viewer_is_arbiter and len(situation.active) > 1):
        steps.append(
            NextStep(
                "You have no warband in this campaign.",
                "Found a warband",
                reverse("found-warband", args=[campaign.pk]),
                other=("Import a roster", reverse("import-roster", args=[campaign.pk])),
            )
        )
    # Two of one person's warbands in the same battle need only one reminder.
    return list({step.url: step for step in steps}.values())


def _application_steps(campaign: Campaign, user: User) -> Iterator[NextStep]:
    if not campaign.rules.options.check_warbands:
        return
    for application in campaign.applications.select_related("plan", "player"):
        plan = application.plan
        if application.player == user and application.sent_back:
            url = plan.get_absolute_url()
            yield NextStep(f"{plan} was sent back.", "Open the plan", url, application.sent_back)
        elif application.player == user:
            url = reverse("enter-plan", args=[plan.pk, campaign.pk])
            yield NextStep(f"{plan} is waiting for an arbiter’s check.", "See what you sent", url)
        elif campaign.viewer_is_arbiter and not application.sent_back:
            text = f"{application.player} asks to enter {plan}."
            yield NextStep(text, "Check the warband", application.get_absolute_url())


def _warband_steps(situation: Situation, warband: Warband) -> Iterator[NextStep]:
    engagement = situation.engagements.get(warband.pk)
    if engagement and engagement.owes_aftermath:
        yield _aftermath(situation, engagement)
    elif engagement:
        yield NextStep(
            f"{warband} is fighting battle {engagement.battle_number}.",
            "Enter the result",
            reverse("battle-report", args=[engagement.battle_id]),
            other=("Play at the table", reverse("companion", args=[engagement.battle_id])),
        )
    elif warband.pk in situation.setting_up:
        battle_id, number = situation.setting_up[warband.pk]
        url = reverse("before-battle", args=[battle_id])
        yield NextStep(f"{warband} is setting up for battle {number}.", "Finish setting up", url)
    else:
        if warband.phase == "market":
            treasure = situation.campaign.rules.treasure
            yield NextStep(
                f"The market is open for {warband}.",
                "Visit the market",
                reverse("market", args=[warband.pk]),
                f"It has {warband.gold} gc and {treasure.counted(warband.shards)}.",
            )
        elif warband.phase == "founding":
            yield NextStep(
                f"{warband} can change freely until its first battle.",
                "Hire and equip",
                reverse("hire", args=[warband.pk]),
                f"It has {warband.gold} gc left.",
            )
        yield from _game(situation, warband)


def _captive_steps(captives: list[Captive], warband: Warband) -> Iterator[NextStep]:
    involved = [captive for captive in captives if warband in (captive.owner, captive.captor)]
    if involved:
        text = " ".join(
            f"{c.warrior.name} of {c.owner} is held by {c.captor or 'a guest'}." for c in involved
        )
        url = reverse("captives", args=[warband.pk])
        to_answer = [captive for captive in involved if captive.waiting_on == warband]
        if abandoned := [captive for captive in to_answer if captive.abandoned]:
            yield NextStep(
                text, "Take him home", url, f"{abandoned[0].captor} has left the campaign."
            )
        elif offers := [captive.offer for captive in to_answer if captive.offer]:
            yield NextStep(text, "Answer the offer", url, f"{offers[0]} is proposed.")
        elif to_answer:
            yield NextStep(text, "Settle the captive", url)
        else:
            mover = involved[0].waiting_on
            who = mover.player or "an arbiter"
            yield NextStep(text, "See the terms", url, f"The next move is for {who}, of {mover}.")


def _aftermath(situation: Situation, engagement: Engagement) -> NextStep:
    warband, campaign = engagement.warband, situation.campaign
    url = reverse("aftermath", args=[engagement.battle_id, warband.pk])
    what = f"aftermath of battle {engagement.battle_number}"
    if engagement.submitted and campaign.viewer_is_arbiter:
        return NextStep(f"{warband} has submitted the {what}.", "Review and approve", url)
    if engagement.submitted:
        return NextStep(
            f"{warband} is waiting for an arbiter to approve the {what}.", "See it", url
        )
    if campaign.rules.options.who_resolves == "arbiters" and not campaign.viewer_is_arbiter:
        url = reverse("battle", args=[engagement.battle_id])
        text = f"{warband} is waiting for an arbiter to resolve the {what}."
        return NextStep(text, "See the battle", url)
    label = "Continue the aftermath" if engagement.begun else "Resolve the aftermath"
    detail = f"Sent back: {engagement.sent_back}" if engagement.sent_back else ""
    return NextStep(f"{warband} owes the {what}.", label, url, detail)


def _game(situation: Situation, warband: Warband) -> Iterator[NextStep]:
    campaign, draw = situation.campaign, situation.draw
    if not campaign.chapter_open or warband in draw.absent:
        return
    game = draw.game_of(warband)
    if game and game.waiting:
        enemies = listed(other.name for other in game.warbands if other != warband)
        yield NextStep(f"{warband} is drawn against {enemies}.", "Start the battle", game.start_url)
    elif not situation.shared_rounds:
        yield NextStep(f"{warband} is free to fight.", "Start a battle", new_battle_url([warband]))
    elif warband in situation.yet_to_play and len(situation.active) > 1:
        text = f"{warband} has not fought in chapter {campaign.chapter}."
        yield NextStep(text, "Start a battle", new_battle_url([warband]))


def _arbiter_steps(situation: Situation, own: list[Warband]) -> Iterator[NextStep]:
    campaign = situation.campaign
    options = campaign.rules.options
    if campaign.memberships.count() < 2 and len(situation.active) < 2:
        url = reverse("campaign-members", args=[campaign.pk])
        yield NextStep("Nobody else has joined yet.", "Invite players", url)

    owing = [
        owed
        for owed in situation.owing
        if options.who_resolves == "arbiters" or owed.warband.player_id is None
    ]
    waiting = [owed for owed in (*situation.awaiting_approval, *owing) if owed.warband not in own]
    for engagement in waiting[:MOST_AFTERMATHS]:
        yield _aftermath(situation, engagement)
    if waiting[MOST_AFTERMATHS:]:
        text = f"{counted(len(waiting) - MOST_AFTERMATHS, 'more aftermath')} for you to deal with."
        yield NextStep(text, "Open the desk", reverse("desk", args=[campaign.pk]))

    controls = f"{reverse('desk', args=[campaign.pk])}#chapter"
    if not campaign.chapter_open:
        label = "Open the next" if campaign.chapter < options.chapters else "End the campaign"
        yield NextStep(f"Chapter {campaign.chapter} is closed.", label, controls)
    elif situation.chapter_played:
        text = f"Every game of chapter {campaign.chapter} has been played."
        yield NextStep(text, "Close the chapter", controls)
    elif situation.shared_rounds and _one_left_over(situation):
        text = f"Only {situation.yet_to_play[0]} has not fought in chapter {campaign.chapter}."
        yield NextStep(text, "Close the chapter", controls, "It can still challenge another.")
    elif situation.shared_rounds and len(situation.yet_to_play) > 2 and not situation.draw.games:
        text = f"Chapter {campaign.chapter} has no pairings yet."
        yield NextStep(text, "Draw pairings", reverse("pairings", args=[campaign.pk]))


def _one_left_over(situation: Situation) -> bool:
    """A late joiner, or the odd one out, has nobody left to be paired with."""
    return len(situation.yet_to_play) == 1 < len(situation.active) and not situation.engagements
