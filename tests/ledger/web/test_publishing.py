import json
import re
from pathlib import Path

import pytest

from events import Joined, Noted
from tests import stories


def site():
    return {path.name: path.read_bytes() for path in Path("site").iterdir()}


@pytest.mark.parametrize("length", [0, 30, 300])
def test_every_link_is_relative_and_leads_to_a_file(campaign, run, length):
    for line in stories.played(length, seed=2):
        campaign.record(json.loads(line))
    run("publish site")
    files = site()
    pages = [content.decode() for name, content in files.items() if name.endswith(".html")]
    links = {
        link
        for page in pages
        for found in re.findall(r'(?:href|src|data-stops)="([^"#]+)"', page)
        for link in found.split()
    }
    assert ("index.html" in links, links - files.keys()) == (True, set())


def test_publishing_again_removes_what_is_no_longer_public_and_nothing_else(party, run):
    party.record(Joined(who="Quillon"), Noted(who="Quillon", note="hush"))
    run("publish site")
    Path("site/CNAME").write_text("ours")
    party.hide(4, 5)
    run("publish site")
    assert not [
        name for name, content in site().items() if re.search(b"quillon|hush", name.encode() + content, re.IGNORECASE)
    ]
    assert site()["CNAME"] == b"ours"


def test_it_never_overwrites_or_removes_a_file_that_it_did_not_write(party, run):
    Path("site").mkdir()
    Path("site/index.html").write_text("mine")
    assert "index.html is not as publish wrote it" in run("publish site", 1).words
    assert site() == {"index.html": b"mine"}
    Path("site/index.html").unlink()
    Path("site/.campaign-ledger.json").write_text('{"../campaign.db": []}')
    run("publish site")
    assert len(party.history()) == 3


def test_it_refuses_a_folder_that_holds_the_campaign(party, run):
    assert "with its secrets" in run("publish .", 1).words
