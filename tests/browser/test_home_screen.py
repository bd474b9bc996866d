"""Adding the site to a phone's home screen, which fetches the manifest and icons signed out."""

import json
from urllib.parse import urljoin

from django.urls import reverse

SIZE = """async address => {
  const image = new Image();
  image.src = address;
  await image.decode();
  return `${image.naturalWidth}x${image.naturalHeight}`;
}"""


def test_chromium_accepts_the_manifest_and_every_icon_is_the_size_it_claims(phone):
    page = phone()
    page.goto(reverse("login"))

    found = page.context.new_cdp_session(page).send("Page.getAppManifest")

    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert (manifest["short_name"], manifest["display"]) == ("Mordheim", "standalone")
    assert page.request.get(manifest["start_url"]).ok
    for icon in manifest["icons"]:
        assert page.evaluate(SIZE, urljoin(found["url"], icon["src"])) == icon["sizes"]
    # Android asks for these two sizes, and for one that it may crop to a circle.
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert any("maskable" in icon.get("purpose", "") for icon in manifest["icons"])
    # An iPhone takes only a PNG.
    apple = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    assert page.request.get(apple).headers["content-type"] == "image/png"
    assert page.evaluate(SIZE, apple) == "192x192"
