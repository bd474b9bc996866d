"""A page kept open in a tab, whose forms are sent as a browser would send them."""

from tests.mordheim_site.guards.forms import submissions_on


class Tab:
    def __init__(self, client, url, *, htmx=True):
        self.client, self.url = client, url
        self.headers = {"HX-Request": "true"} if htmx else {}
        self.response = client.get(url)

    @property
    def text(self):
        return self.response.text

    def send(self, values, having="shown"):
        """Sends the first form with the field `having`. A fragment in reply becomes the page."""
        form = next(form for form in submissions_on(self.text, self.url) if having in form.types)
        unpressed = {
            name: sent for name, sent in form.values.items() if form.types[name] != "button"
        }
        response = self.client.post(form.url, unpressed | values, headers=self.headers)
        if response.content and "quiet" not in values:
            self.response = response
        return response
