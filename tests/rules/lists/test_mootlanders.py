from tests.rules.lists.muster_roll import Band, may_hold

moot = Band("mootlanders")


def test_the_pistol_is_the_elders_and_the_cleaver_the_chefs():
    roster = moot(moot.line("chef", "master-chef"), moot.line("pip", "halfling-thief"))
    assert [w for w in ("boss", "chef", "pip") if may_hold(roster, w, "pistol")] == ["boss"]
    assert [w for w in ("chef", "pip") if may_hold(roster, w, "cleaver")] == ["chef"]
