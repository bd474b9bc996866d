import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from battles.services.chapters import close_chapter
from tests.factories import CampaignFactory, fresh
from tests.rulebook.desk import Desk
from tests.rules.test_packs import SAMPLE


def upload(desk, content, options="on"):
    file = SimpleUploadedFile("club.rules.yaml", content)
    return desk.visit("import-pack").send({"file": file, "options": options})


@pytest.mark.slow
def test_a_pack_is_previewed_and_then_imported(desk):
    upload(desk, SAMPLE.encode())

    assert {(each.name, each.status) for each in desk.page.context["changes"]} == {
        ("Campaign options", "Changed"),
        ("Dockside Mishaps", "New"),
        ("Cutlass", "New"),
        ("Merfolk", "New"),
        ("Skirmish", "Removed"),
    }
    assert desk.campaign.rule_changes.count() == 1
    desk.confirm()
    assert desk.rules.named("item", "cutlass") and desk.rules.options.starting_gold == 600


@pytest.mark.slow
def test_its_options_can_be_left_out(desk):
    upload(desk, SAMPLE.encode(), options="").confirm()

    assert desk.rules.named("item", "cutlass") and desk.rules.options.starting_gold == 500


@pytest.mark.slow
def test_export_and_import_give_another_campaign_the_same_rules(desk):
    upload(desk, SAMPLE.encode()).confirm().narrow_dead().publish()
    exported = desk.visit("export-pack").page.content
    other = Desk(CampaignFactory(chapters=3))

    upload(other, exported).confirm()

    assert fresh(other.campaign).rule_set == fresh(desk.campaign).rule_set
    assert other.visit("export-pack").page.content == exported


def test_a_pack_with_a_bad_row_names_it_and_imports_nothing(desk):
    upload(desk, SAMPLE.replace("high: 6", "high: 7").encode())
    assert "Dockside Mishaps: Half Drowned (2-7): a D6 cannot roll 7." in desk.text

    desk.confirm()

    assert desk.page.status_code == 422
    assert desk.campaign.rule_changes.count() == 1


def test_a_file_that_is_no_pack_is_refused(desk):
    upload(desk, b"\x89PNG\r\n\x1a\n")

    assert desk.page.status_code == 422 and "Nothing was imported." in desk.text


@pytest.mark.slow
def test_a_pack_that_ends_shared_rounds_leaves_no_chapter_closed(desk):
    pack = Desk(CampaignFactory(chapter_mode="per_battle")).visit("export-pack").page.content
    close_chapter(campaign=desk.campaign, number=1, actor=desk.campaign.arbiter)

    upload(desk, pack).confirm()

    assert desk.rules.options.chapter_mode == "per_battle"
    assert fresh(desk.campaign).chapter_open


@pytest.mark.slow
def test_a_pack_larger_than_any_form_survives_its_review(desk):
    upload(desk, SAMPLE.encode() + b"# A remark.\n" * 250_000).confirm()

    assert desk.rules.named("item", "cutlass")


def test_an_old_pack_keeps_what_newer_content_names_and_bars_a_list_instead(desk):
    pack = (
        "format: mordheim-rule-pack\nversion: 1\nremoved: {item: [sling], warband: [kislevites]}\n"
    )

    upload(desk, pack.encode()).confirm()

    assert desk.rules.named("item", "sling") and desk.rules.named("warband", "kislevites")
    assert desk.rules.options.barred_lists == ("kislevites",)
