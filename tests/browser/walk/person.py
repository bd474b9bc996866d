"""Somebody with a phone, the ways in which a tap goes astray, and the checks on every step."""

from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import Error

AT_REST = (
    "html[data-arrived]:not([data-leaving]):not(:has("
    ".htmx-request, .htmx-added, .htmx-settling, "
    "#table:not([data-waiting='0']) #unsaved[hidden]))"
)
TAPS = ("tap", "tap", "tap", "double tap", "lost request", "lost response")
TAP_TWICE = "button => { button.focus(); button.click(); setTimeout(() => button.click(), 15) }"


class Person:
    def __init__(self, walk, name, page, warband=None):
        self.walk, self.name, self.page, self.warband = walk, name, page, warband
        self.random = walk.random
        page.on("response", self._note_server_error)

    @classmethod
    def with_phone(cls, walk, name, page, warband=None):
        page.context.add_init_script(path=Path(__file__).with_name("watching.js"))
        return cls(walk, name, page, warband)

    def second_tab(self):
        tab = Person(self.walk, f"{self.name}'s other tab", self.page.context.new_page())
        tab.open(self.page.url)
        return tab

    def _note_server_error(self, response):
        if response.status >= 500:
            self.walk.server_errors.append(f"{response.status} from {response.url}")

    def note(self, what):
        self.walk.log.append(f"{self.name}: {what}")

    def check(self, holds, name, detail=""):
        if not holds:
            self.walk.fail(self, name, detail)

    def look(self):
        """Waits for the page to come to rest, and checks that it offers something to do."""
        self.page.wait_for_selector(AT_REST, state="attached")
        self.sees = SimpleNamespace(**self.page.evaluate("readPage()"))
        self.walk.counts["step"] += 1
        for refusal in self.sees.refusals:
            self.note(f"is told “{refusal}”")
        self.check(not self.walk.server_errors, "no server error", self.walk.server_errors)
        self.check(self.sees.controls, "a way on", "The page has nothing to press.")
        return self.sees

    def open(self, url):
        self.note(f"opens {url}")
        self.page.goto(url)
        return self.look()

    def follow(self, link):
        return self.open(link.evaluate("link => link.href"))

    def reload(self):
        self.note("reloads")
        self.page.reload()
        return self.look()

    def back(self):
        self.note("goes back")
        # The browser will not fetch a page again that was the answer to a form.
        with suppress(Error):
            self.page.go_back()
        if not self.page.url.startswith("http"):
            return self.open(self.walk.home)
        return self.look()

    def is_at(self, part):
        return part in self.page.url.partition("?")[0]

    def any_of(self, selector):
        matches = self.page.locator(selector)
        count = matches.count()
        return matches.nth(self.random.randrange(count)) if count else None

    def unfold(self):
        self.page.evaluate(
            """document.querySelectorAll("main details").forEach((part) => {
                part.removeAttribute("name");
                part.open = true;
            })"""
        )

    def press(self, button, how=None):
        """Sends a form. However the tap goes astray, the person sees it through."""
        how = how or self.walk.deal(TAPS)
        button = button.element_handle()
        self.note(f"{how} on “{' '.join(button.text_content().split())[:60]}”")
        if how == "tap":
            button.click()
        elif how == "double tap":
            button.evaluate(TAP_TWICE)
            self.page.wait_for_timeout(40)
        else:
            self._press_with_no_signal(button, arrives=how == "lost response")
        return self.look()

    def _press_with_no_signal(self, button, *, arrives):
        page = self.page

        def drop(route):
            if route.request.method != "POST":
                return route.fallback()
            if arrives:
                route.fetch(max_redirects=0)
            # "aborted" leaves a plain form on the screen, as when its sender gives up waiting.
            return route.abort("aborted" if route.request.is_navigation_request() else "failed")

        def is_the_tap(request):
            return request.method == "POST" and "quiet=1" not in (request.post_data or "")

        page.route("**/*", drop)
        with page.expect_event("requestfailed", is_the_tap) as failure:
            button.click(no_wait_after=True)
        if failure.value.is_navigation_request():
            page.unroute_all(behavior="ignoreErrors")
            page.evaluate("document.documentElement.removeAttribute('data-leaving')")
            button.click()
            return
        page.wait_for_selector(AT_REST, state="attached")
        retry = page.locator("[data-retry]:visible, #unsaved:visible [data-resend]")
        self.check(retry.count(), "saved or refused aloud", "A request was lost in silence.")
        retry = retry.element_handle()
        page.unroute_all(behavior="ignoreErrors")
        # The companion tries again by itself: it may be doing so, or have left the page.
        with suppress(Error):
            retry.evaluate("button => button.click()")
        page.wait_for_selector("#table[data-offline]", state="detached")
