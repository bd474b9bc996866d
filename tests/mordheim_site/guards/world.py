"""One campaign that holds an object of every kind, for tests that visit every page."""

from datetime import time, timedelta

from django.utils import timezone

from battles.services import corrections, deal_corrections
from battles.services.aftermath import answer_aftermath, commit_aftermath, preview_token, send_back
from battles.services.companion import record_taps
from battles.services.pairings import draw_pairings
from battles.services.reports import write_report
from campaigns.models.accounts import SetupLink, token_digest
from campaigns.models.campaign import Membership
from campaigns.rule_changes import change_rules
from campaigns.rulesets import digest
from campaigns.services.members import invite
from campaigns.services.password_resets import issue_reset_link
from chronicle.writing import write_briefing, write_post, write_up
from club.services.attendance import challenge
from club.services.calendar import open_feed
from club.services.channels import connect_channel
from club.services.mailboxes import confirm_address, give_address
from club.services.nights import set_night
from exchange.models.ways_in import ApiToken, ShareLink
from exchange.rosters.reading import read_roster
from exchange.rosters.spreadsheets import write_csv
from exchange.rosters.tabulating import roster_rows
from exchange.services.importing import hold_all_for_review
from pictures.heraldry import Arms
from rulebook.editing.drafts import begin_draft
from rules.adjustments.holdings import GiveItem
from rules.adjustments.injuries import ApplyTable, WriteCondition
from rules.aftermath.captives import SettleCaptive
from rules.core.catalogue import Item, WarbandList
from rules.core.tables import Table
from rules.injuries.healing_effects import GrantHealingEffect
from rules.market.searching import SearchForItem
from rules.running.answering import Reply
from rules.running.battle import Terms
from rules.scenarios.combat_taps import Felled
from rules.scenarios.muster import Guest
from rules.scenarios.scenario import Scenario
from rules.warband.naming import Rename
from rules.warband.standing import AwardPoints
from tests.battles.club import CAPTURED, DEAD, LEG_WOUND, injury, see_through
from tests.battles.fighting import begin, fight
from tests.club.chat import SLACK_WEBHOOK
from tests.factories import CampaignFactory, UserFactory, add_player, enter, fresh
from tests.pictures.samples import swatch
from tests.scripting import group, item, warband
from warbands.services.actions import perform
from warbands.services.captives import make_offer
from warbands.services.founding import found_warband
from warbands.services.likeness import change_crest, write_biography
from warbands.services.planning import copy_to_plan

OLD_BATTLE_WOUND = 32
PASSWORD = "twin-tailed"
# Opens an element, or adds an attribute, wherever it is not escaped.
MARKUP = """ zq=1 <zq!>"zq!'zq!&lt;"""


class World:
    """`mark` is appended to every text that somebody could have typed. `texts` lists them.

    `player` runs a warband in each state, against `opponent`. `bystander` is a member with no
    part in those, and `outsider` arbitrates `elsewhere`. A user's API token is `token_of(user)`.

    | Warband    | State                                                | Battle       |
    | `warband`  | in the market, with a captive, a death and a wound   | `battle`     |
    | `owing`    | owes an aftermath, of which nothing is answered      | `ended`      |
    | `finished` | has answered its aftermath, and has yet to commit it | `ended`      |
    | `fighting` | at the table                                         | `playing`    |
    | `rolling`  | rolling before a battle                              | `setting_up` |
    | `drafting` | half-way through a roll on a table                   |              |
    | `founding` | being built                                          |              |
    """

    def __init__(self, mark=""):
        self.mark, self.texts = mark, set()
        self._gather()
        self._write_house_rules()
        self._play_a_battle()
        self._leave_things_half_done()
        self._tell_the_story()
        self._make_plans()
        self._hand_out_links()
        self._set_a_night()
        self._start_another_campaign()

    def text(self, words):
        self.texts.add(words + self.mark)
        return words + self.mark

    def token_of(self, user):
        return f"token-{user.pk}"

    def _gather(self):
        self.arbiter = UserFactory(username=self.text("Agatha"))
        self.campaign = CampaignFactory(name=self.text("Ashes"), arbiter=self.arbiter)
        self.player, self.opponent, self.bystander = (
            add_player(self.campaign, username=self.text(name)) for name in ("Pia", "Olaf", "Bea")
        )
        self.outsider = UserFactory(username="Uwe")
        self.member = self.campaign.memberships.get(user=self.player)
        for user in (self.arbiter, self.player, self.bystander, self.outsider):
            user.set_password(PASSWORD)
            user.save()
            secret = token_digest(self.token_of(user))
            ApiToken.objects.create(user=user, name=self.text("Laptop"), digest=secret)

    def _write_house_rules(self):
        rules = self.campaign.rules

        def reworded(part, name):
            return part.but(name=self.text(name), text=self.text(f"About {name}"))

        chart, reikland = rules.get(Table, "hero-injuries"), rules.get(WarbandList, "reikland")
        rows = [reworded(row, "Limp") if row.covers(LEG_WOUND) else row for row in chart.rows]
        units = [u.but(name=self.text(u.name)) for u in reikland.units]
        self.table = reworded(chart, "Club chart").but(slug="club-chart", source=self.text("Zine"))
        publish = [
            self.table,
            chart.but(rows=tuple(rows)),
            reworded(reikland, "Townsfolk").but(units=tuple(units)),
            reworded(rules.get(Item, "sword"), "Sabre"),
            reworded(rules.get(Scenario, "skirmish"), "Brawl").but(agreed_prize=True),
        ]
        who = {"campaign": self.campaign, "actor": self.arbiter}
        self.campaign = change_rules(note=self.text("Voted in"), publish=publish, **who)
        self.rule_change = self.campaign.rule_changes.last()
        self.rule_version = self.campaign.rule_set.versions.get(slug=self.table.slug)
        self.rule_draft = begin_draft(
            kind="table", name=self.text("Grim chart"), copy_of=chart, key="begun", **who
        )

    def _enter(self, id, player, campaign=None, **fields):
        """Its heroes are ID-boss, ID-second and ID-third, and its henchmen ID-lads-1 and -2."""
        lines = [
            group(f"{id}-boss", "mercenary-captain", gear=["sword"]),
            group(f"{id}-second", xp=11),
            group(f"{id}-third"),
            group(f"{id}-lads", "warrior", size=2, gear=["axe"]),
        ]
        named = [
            line.but(
                name=self.text(name),
                notes=self.text("Painted"),
                members=tuple(each.but(name=self.text(name)) for each in line.members),
            )
            for line, name in zip(lines, ("Hans", "Fritz", "Otto", "Lads"), strict=True)
        ]
        fields |= {"name": self.text(id.title()), "notes": self.text("From the south")}
        stash = [item("bow", f"{id}-bow")]
        roster = warband(*named, id=id, phase="ready", stash=stash, **fields)
        return enter(campaign or self.campaign, roster, player)

    def _adjust(self, band, action, reply=None):
        reason = self.text("As agreed")
        return perform(warband=band, action=action, actor=self.arbiter, reason=reason, reply=reply)

    def _give_an_old_wound(self, band, warrior):
        """He rolls before each battle."""
        row = self.table.row_for(OLD_BATTLE_WOUND).slug
        self._adjust(band, ApplyTable(warrior=warrior, table="club-chart", row=row))

    def _answer(self, battle, band, dice=None):
        who = {"battle": battle, "warband": band, "actor": self.arbiter}
        outcome = see_through(lambda reply: answer_aftermath(reply=reply, **who), dice)
        return who | {"preview": preview_token(fresh(band), outcome)}

    def _play_a_battle(self):
        ours, theirs = self._enter("ours", self.player), self._enter("theirs", self.opponent)
        self._give_an_old_wound(theirs, "theirs-second")
        dice = {"ours-second": LEG_WOUND, "ours-third": CAPTURED, "theirs-third": DEAD}
        out = dict.fromkeys(["ours-second", "ours-third", "ours-lads-2"], "theirs-boss")
        battle = fight(ours, theirs, out=out | {"theirs-third": "ours-boss"}, winner=ours)
        for band in (ours, theirs):
            rolls = {injury(id): roll for id, roll in dice.items()}
            commit_aftermath(**self._answer(battle, band, rolls))

        who = {"battle": battle, "actor": self.arbiter}
        corrections.amend_aftermath(warband=ours, reply=Reply({injury("ours-lads-2"): 1}), **who)
        see_through(lambda reply: corrections.amend_aftermath(warband=ours, reply=reply, **who))
        preview = corrections.plan_of(fresh(battle)).token
        self.correction = corrections.confirm(preview=preview, reason=self.text("Misread"), **who)
        write_report(warband=ours, text=self.text("We held on"), seen=digest(""), **who)

        self._adjust(ours, GrantHealingEffect())
        self._adjust(ours, GiveItem(warrior="ours-boss", name=self.text("Odd key")))
        scar = WriteCondition(warrior="ours-boss", name=self.text("Scar"), text=self.text("Aches"))
        self._adjust(ours, scar)
        self._adjust(ours, AwardPoints(points=1, why=self.text("Best painted")))
        search = SearchForItem(hero="ours-boss", item="holy-relic")
        self.search = perform(
            warband=ours, action=search, actor=self.player, reply=Reply({"rarity": 2})
        )
        deal_corrections.amend(entry=self.search, reply=Reply({"rarity": 3}), actor=self.arbiter)
        renaming = Rename(id="ours-boss", name=self.text("Johann"))
        self.entry = perform(warband=ours, action=renaming, actor=self.player)
        captive = {"owner": "ours", "captor": "theirs", "warrior": "ours-third", "name": "Otto"}
        ransom = SettleCaptive(fate="ransom", gold=20, **captive)
        make_offer(warband=theirs, deal=ransom, actor=self.opponent)
        # A second correction, left as a draft.
        corrections.amend_aftermath(warband=ours, reply=Reply({injury("ours-lads-2"): 2}), **who)
        self.warband, self.rival, self.battle = fresh(ours), fresh(theirs), fresh(battle)

    def _leave_things_half_done(self):
        self.owing, self.finished, self.fighting, self.rolling, self.drafting = (
            self._enter(id, self.player)
            for id in ("owing", "finished", "fighting", "rolling", "drafting")
        )
        self.idle = self._enter("idle", self.bystander)
        out, terms = ["owing-second", "owing-lads-1"], Terms(prize=self.text("A pint"))
        self.ended = fight(self.owing, self.finished, out=out, winner=self.finished, terms=terms)
        self.preview = self._answer(self.ended, self.finished)["preview"]
        send_back(
            battle=self.ended, warband=self.owing, reason=self.text("Redo it"), actor=self.arbiter
        )

        guests = [Guest(name=self.text("Visitors"))]
        self.playing = begin(self.fighting, guests=guests, scenario="wyrdstone-hunt")
        felled = Felled(victim="fighting-third")
        record_taps(battle=self.playing, taps=lambda game: [felled], actor=self.player)

        self._give_an_old_wound(self.rolling, "rolling-boss")
        self.setting_up = begin(self.rolling, guests=guests, reply=Reply())
        self._adjust(self.drafting, ApplyTable(warrior="drafting-boss", table="club-chart"))

        who = {"campaign": self.campaign, "actor": self.arbiter}
        self.founding = found_warband(
            name=self.text("Newcomers"), type="reikland", player=self.player, starter=True, **who
        )
        draw_pairings(chapter=1, present=[self.drafting.pk, self.idle.pk], **who)
        file = write_csv(roster_rows(self.warband.roster, self.campaign.rules))
        [self.pending_import] = hold_all_for_review(listings=[read_roster(file)], **who)

    def _tell_the_story(self):
        who = {"actor": self.arbiter, "picture": swatch()}
        told = {
            "campaign": self.campaign,
            "title": self.text("Comet"),
            "text": self.text("It fell"),
        }
        for chapter in (0, 1):
            write_briefing(chapter=chapter, **told, **who)
        self.post = write_post(**told, **who)
        ours = {"warband": self.warband, **who}
        write_biography(warrior="ours-boss", text=self.text("Born poor"), **ours)
        change_crest(arms=Arms.parse(self.warband.arms), text=self.text("Old soldiers"), **ours)
        report = self.battle.reports.get().text
        write_up(battle=self.battle, text=report, seen="", caption=self.text("The charge"), **ours)
        self.picture, self.photograph = swatch().name, self.battle.photographs.get()
        self.chronicle_link = ShareLink.objects.create(campaign=self.campaign, chronicle=True)

    def _make_plans(self):
        """`plan` is the arbiter's, and `application` is the bystander's."""
        self.plan, sent = (
            copy_to_plan(source=self.founding, actor=user, key="copied")
            for user in (self.arbiter, self.bystander)
        )
        self.application = self.campaign.applications.create(
            player=self.bystander, plan=sent, snapshot=fresh(sent).head
        )

    def _hand_out_links(self):
        self.invitation = invite(campaign=self.campaign, days=7, actor=self.arbiter)
        self.share_link = ShareLink.objects.create(campaign=self.campaign)
        self.roster_link = ShareLink.objects.create(campaign=self.campaign, warband=self.warband)
        issuer = self.campaign.memberships.get(user=self.arbiter)
        issue_reset_link(self.player, issuer=issuer, token="reset-token")
        tomorrow = timezone.now() + timedelta(days=1)
        SetupLink.objects.create(digest=token_digest("setup-token"), expires=tomorrow)

    def _set_a_night(self):
        who = {"campaign": self.campaign, "actor": self.arbiter}
        connect_channel(service="slack", address=SLACK_WEBHOOK, **who)
        self.night = set_night(
            day=self.campaign.today + timedelta(days=3),
            time=time(19),
            place=self.text("The Cellar"),
            note=self.text("Bring dice"),
            scenario="skirmish",
            time_zone="Europe/Helsinki",
            **who,
        )
        challenge(
            night=self.night, warband=self.rival, opponent_id=self.warband.pk, actor=self.opponent
        )
        self.campaign.notices.update(state="failed", problem="Slack could not be reached.")
        self.calendar_feed = open_feed(user=self.player)
        self.unconfirmed = give_address(user=self.player, address="pia@example.org")
        self.mailbox = give_address(
            user=self.arbiter, address="agatha@example.org", topics=["deaths"]
        )
        confirm_address(token=self.mailbox.token)

    def _start_another_campaign(self):
        """Our arbiter is one there too, so only the mismatch can get a mixed address refused."""
        self.elsewhere = CampaignFactory(name="Elsewhere", arbiter=self.outsider)
        Membership.objects.create(campaign=self.elsewhere, user=self.arbiter, role="arbiter")
        self.foreign_warband = self._enter("foreign", self.outsider, self.elsewhere)
        self.foreign_battle = begin(self.foreign_warband, guests=[Guest(name="Guests")])
        self.foreign_night = set_night(
            campaign=self.elsewhere, day=self.night.day, time=time(19), actor=self.outsider
        )
        felled = Felled(victim="foreign-third")
        record_taps(battle=self.foreign_battle, taps=lambda game: [felled], actor=self.outsider)
        self.texts.discard("Foreign" + self.mark)
