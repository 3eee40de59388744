import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from events import Damaged, Joined
from tests.checks import program


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture
def page(browser):
    """A phone. No page may raise an error, open a dialog, or ask for anything from elsewhere."""
    phone, faults = browser.new_page(viewport={"width": 375, "height": 700}), []
    phone.on("pageerror", faults.append)
    phone.on("dialog", faults.append)
    phone.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
    yield phone
    phone.close()
    assert faults == []


def test_the_party_refreshes_by_itself(party, serve, page):
    page.goto(str(serve().base_url))
    party.record(Damaged(who="Murphy", amount=4))
    expect(page.get_by_role("link", name="Hurt", exact=True)).to_be_visible()
    party.undo()
    expect(page.get_by_role("link", name="Hurt", exact=True)).to_have_count(0)


def test_time_travel_works_by_keyboard_and_each_moment_has_its_url(party, serve, page):
    page.goto(str(serve().base_url))
    page.get_by_role("slider").focus()
    for cards, step in ((2, 2), (1, 1)):
        page.keyboard.press("ArrowLeft")
        expect(page.locator("article")).to_have_count(cards)
        assert page.url.endswith(f"?step={step}")
    page.get_by_role("link", name="Next event").press("Enter")
    expect(page.locator("article")).to_have_count(2)
    page.go_back()
    expect(page.locator("article")).to_have_count(1)
    page.reload()
    expect(page.locator("article")).to_have_count(1)


def test_a_number_on_a_sheet_leads_to_why(demo, serve, page):
    page.goto(str(serve().base_url))
    page.get_by_role("link", name="Murphy").first.click()
    expect(page.get_by_role("img", name="Stamina over the campaign")).to_contain_text("Hurt 3")
    page.locator(".gauge", has_text="Stamina").get_by_role("link", name="4").click()
    expect(page.get_by_text("a thrown knife")).to_be_visible()


def test_the_chronicle_is_searched_from_its_form(demo, serve, page):
    page.goto(f"{serve().base_url}chronicle")
    page.get_by_role("searchbox").fill("eel")
    page.keyboard.press("Enter")
    expect(page.locator(".moment")).to_have_count(1)


def test_every_page_fits_a_phone_in_light_and_dark(demo, serve, page):
    demo.record(Joined(who="<script>alert(1)</script>" + "W" * 80, resistances={"stamina": 5}))
    address, backgrounds = serve("--gm").base_url, set()
    for path in (
        "",
        "sheet?who=Bram",
        "sheet?who=<scr",
        "why?who=Kaia&track=weight",
        "chronicle",
        "sessions",
        "recap?session=2",
        "audit",
        "problems",
    ):
        page.goto(f"{address}{path}")
        assert page.evaluate("document.documentElement.scrollWidth") == 375, path
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_the_published_site_works_from_a_subfolder(party, run, page, tmp_path):
    run("publish host/our/game")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "host")) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{host.server_port}/our/game/")
        page.get_by_role("slider").press("ArrowLeft")
        expect(page.locator("article")).to_have_count(2)
        page.get_by_role("link", name="Bram").first.click()
        expect(page.locator(".slots").first).to_have_css("display", "grid")
        host.shutdown()
