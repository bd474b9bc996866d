import pytest

from battles.life_story import LifeStory
from battles.services.battles import record_result
from mordheim_site.storage.backups import back_up
from mordheim_site.storage.restoring import restore
from rules.running.battle import Casualty
from tests.battles.club import Club, with_winner
from tests.factories import fresh


@pytest.mark.slow
def test_a_battle_reported_anew_after_a_restore_is_not_told_as_before(
    transactional_db, settings, tmp_path
):
    settings.BACKUP_DIR = tmp_path / "backups"
    club = Club()
    battle = club.start(club.ours, club.theirs)
    back_up(tmp_path / "backup")

    def times_out_after(*casualties):
        record = with_winner(fresh(battle).record, club.ours).but(casualties=casualties)
        record_result(battle=battle, record=record, actor=club.arbiter)
        return LifeStory(fresh(club.ours), "fritz").felled

    assert times_out_after(Casualty(warrior="fritz")) == 1
    replaced = fresh(club.campaign).revision

    restore(tmp_path / "backup", verify=False)

    assert fresh(club.campaign).news_revision > replaced
    assert times_out_after() == 0
