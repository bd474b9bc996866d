"""`python -m tests.smoke PROGRAM` checks that an installed `mordheim` serves its demo."""

import re
import sys
import tempfile
from pathlib import Path

from tests.processes import Site, Visitor


def check(site):
    with site.serving("--demo") as server:
        name, password = server.printed(r"arbiter: (.+), password (\S+)").groups()
        arbiter = Visitor(server.url)
        arbiter.post("/accounts/login/", username=name, password=password)
        home = arbiter.get(server.printed(r"Demo campaign: http://[^/]+(\S+)")[1])
        assert home.status == 200 and "/accounts/" not in home.url, home.url
        roster = arbiter.get(re.search(r'href="(/warbands/\d+/)"', home.text)[1])
        assert roster.status == 200

        assets = re.findall(r'(?:href|src)="(/static/[^"#]+)', roster.text)
        assert any("pico" in asset for asset in assets)
        for asset in assets:
            with arbiter.opener.open(server.url + asset) as response:
                assert response.read(), asset
    site.run("verify")
    print(f"Served a demo campaign, a roster and its {len(set(assets))} static files.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check(Site(Path(folder), program=(sys.argv[1],)))
