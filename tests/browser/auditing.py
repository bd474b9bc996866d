"""Looks for what would make a page hard to use, on a narrow phone and in both themes."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

NARROWEST = 360
SCRIPT = Path(__file__).with_suffix(".js").read_text()
AXE = Axe().axe_script
# A theme changes only colours.
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
# This one is slow, and its faults are only moderate.
ALL_RULES = {"rules": {"region": {"enabled": False}}}


def layout_faults(page, unfold="details:not(.menu)"):
    """Sideways scroll and small touch targets, with every folding section open."""
    page.evaluate(SCRIPT)
    page.evaluate("selector => audit.unfold(selector)", unfold)
    return page.evaluate("[...audit.sideways(), ...audit.smallTargets()]")


def faults(page, unfold="details:not(.menu)"):
    """Those of layout, words and colour, and what axe calls serious or critical in either theme."""
    found = layout_faults(page, unfold) + page.evaluate(
        "[...audit.brokenWords(), ...audit.colourOnly()]"
    )
    page.evaluate(AXE)
    for theme, options in (("dark", COLOUR_RULES), ("light", ALL_RULES)):
        # Without reduced motion the colours would still be fading from one theme to the other.
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        seen = page.evaluate("options => audit.axeFaults(options)", options)
        found += [f"{theme}: {fault}" for fault in seen]
    return found


class Audit:
    """Gathers the faults of many pages, so that one run reports them all."""

    def __init__(self, check=faults):
        self.check, self.found = check, []

    def __call__(self, page, name, **options):
        for fault in self.check(page, **options):
            self.found.append(f"{name}: {' '.join(fault.split())}")

    def passed(self):
        assert not self.found, "\n".join(self.found)
