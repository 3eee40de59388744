"""A table sees its whole party, and only the options that its games have a use for."""

import pytest
from bs4 import BeautifulSoup

from tests.ledger.screen.driving import TABLET, Device


def dialog(client, address):
    return BeautifulSoup(client.get(address)["dialog"], "html.parser")


def fields(client, address):
    return {box["data-field"].removeprefix("f.") for box in dialog(client, address).select("[data-field^='f.']")}


@pytest.fixture
def fifth(campaign):
    campaign.adopt("5e")
    campaign.do("add", "Pip", "hp=20")
    return campaign


@pytest.mark.parametrize(
    ("verb", "expected"),
    [
        ("eat", {"who", "meals", "but"}),
        ("sleep", {"who", "hours", "but", "watch"}),
        ("night", {"hours", "watch", "hungry"}),
        ("days", {"count", "meals", "hungry"}),
        ("take", {"who", "item", "count"}),
        ("damage", {"who", "amount", "track", "critical"}),
    ],
)
def test_a_fifth_edition_form_has_no_option_of_another_game(fifth, client, verb, expected):
    assert fields(client, f"verb?verb={verb}") == expected


@pytest.mark.parametrize(
    ("line", "verb", "option"),
    [
        ("adopt cairn", "night", "good"),
        ("adopt cairn", "take", "slots"),
        ("adopt corruption", "sleep", "good"),
        ("rule rations Rations", "eat", "civilization"),
        ("add Bram slots", "sleep", "armor"),
    ],
)
def test_an_option_comes_with_a_rule_that_reads_it(fifth, client, line, verb, option):
    assert client.line(line)["done"]
    assert option in fields(client, f"verb?verb={verb}")


def test_an_option_that_was_given_can_be_corrected_all_the_same(fifth, client):
    (event,) = fifth.do("sleep", "pip", armor=True).ids
    assert fields(client, f"event?id={event}") == {"who", "hours", "but", "armor", "given.watch", "note"}


def test_a_characters_menu_leaves_out_what_their_games_have_no_rule_for(fifth, client):
    fifth.do("add", "Kaia", "ironsworn", "metabolism")

    def verbs(who):
        return {button.text for button in dialog(client, f"menu?who={who}").select("button")}

    assert verbs("Pip").isdisjoint({"Stress", "Exert"})
    assert verbs("Kaia") >= {"Stress", "Exert"}


def test_the_built_in_games_are_folded_away_at_a_table_that_has_its_own(fifth, client):
    form = dialog(client, "verb?verb=sheet&f.who=Pip")
    assert [box["value"] for box in form.select("fieldset > .chips [name=game]")] == ["5e", "basic"]
    assert form.select("details [name=game][value=ironsworn]")


@pytest.mark.parametrize(
    ("verb", "box", "offered", "not_offered"), [("damage", "f", "hp", "ac"), ("adjust", "w", "ac", "name")]
)
def test_only_a_track_that_the_verb_can_move_is_suggested(fifth, client, verb, box, offered, not_offered):
    place = dialog(client, f"verb?verb={verb}&f.who=Pip").select_one(f"[data-field='{box}.track']")
    suggested = [one.get("value", one.text) for one in place.select("option, [data-fills]")]
    assert offered in suggested
    assert not_offered not in suggested


def test_six_characters_and_all_their_tracks_are_in_view_on_a_small_tablet_during_a_fight(fifth, browser, start):
    for name in ("Ada", "Brannoch", "Cyrilla", "Dorn", "Eowen"):
        fifth.do("add", name, "hp=24", "level=3", "slots_1=4", "slots_2=2")
    fifth.do("foe", "Goblin", 4, "hp=7")
    fifth.do("fight")
    tablet = Device(browser, start(), TABLET | {"viewport": {"width": 1024, "height": 768}})
    tablet.tap("HP down: Damage", on="Ada")
    echo = tablet.echo.bounding_box()
    for name in ("Ada", "Brannoch", "Cyrilla", "Dorn", "Eowen"):
        last = tablet.card(name).get_by_role("form", name="Level 2 slots").bounding_box()
        assert last["y"] + last["height"] <= echo["y"], name
    tablet.page.close()
