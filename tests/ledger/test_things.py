"""Items and money, as they are typed and as they ripple."""

import re
from pathlib import Path

import pytest

from ledger.campaign import Campaign
from ledger.cli import app, shell
from ledger.storage import log
from tests.checks import value


@pytest.fixture
def table(campaign, play):
    """#1 Ann and #2 Bo, of no game, and #3 Bram, with 6 slots."""
    play("add Ann,Bo", "add Bram might=6")
    return campaign


def items(campaign, who):
    return {name: count for name, _, count in value(campaign, who, "items")}


@pytest.mark.parametrize(
    ("typed", "held"),
    [
        ("sword, shield, 3 torch", {"sword": 1, "shield": 1, "torch": 3}),
        ("torch 3,rope x2", {"torch": 3, "rope": 2}),
        ('"rope, 50 ft", 2 iron spike', {"rope, 50 ft": 1, "iron spike": 2}),
        ('"10 foot pole" 2', {"10 foot pole": 2}),
        ("2d6 arrow --die 3,4", {"arrow": 7}),
    ],
)
def test_several_items_are_taken_at_once_on_the_command_line_and_in_the_shell(table, run, typed, held):
    run(f"take ann {typed}")
    assert shell.run_line(app.group(), f"take bo {typed}", Path("campaign.db")) == 0
    assert items(table, "Ann") == held
    assert items(table, "Bo") == held


def test_only_a_game_with_slots_makes_a_load_of_them(table, play):
    play("take party anvil --slots 7", "earn bram 120")
    assert items(table, "Ann") == {"anvil": 1}
    assert value(table, "Bram", "slots.load") == 7
    assert value(table, "Bram", "slots.items") == [["anvil", 7, 1]]


def test_an_item_has_the_size_that_it_last_had_in_public(table, play):
    play(
        "take ann mail --slots 3",
        "take ann gem --small --secret",
        "take bram Mail, gem",
        "take bo mail --slots 1",
        "take bo mail",
    )
    assert value(table, "Bram", "items") == [["Mail", 3, 1], ["gem", 1, 1]]
    assert value(table, "Bo", "items") == [["mail", 1, 2]]


def test_the_dead_give_everything_and_their_money(table, play):
    play("take ann rope, 2 oil", "earn ann 9", "kill ann", "give ann stash all", "give stash bo oil")
    assert items(table, "Ann") == {}
    assert table.state()["party"]["items"] == [["rope", 1, 1], ["oil", 1, 1]]
    assert table.state()["party"]["money"] == 9


def test_a_characters_name_wins_over_the_stash(table, play):
    play("earn stash 5", "add Stashka", "earn stash 7")
    assert table.state()["party"]["money"] == 5
    assert value(table, "Stashka", "money") == 7


def test_money_moves_and_is_never_owed(table, play, run):
    play("earn ann 1,200", "pay ann 15 --to bo", "buy bo 2 rope --for 5", "sell bo rope --for 2")
    assert value(table, "Ann", "money") == 1185
    assert value(table, "Bo", "money") == 12
    assert "Bo has 12, and cannot pay 13" in run("buy bo lamp --for 13", 1).words
    assert items(table, "Bo") == {"rope": 1}


def test_a_forgotten_character_gets_their_share(table, play):
    play("split 100")
    assert table.state()["party"]["money"] == 1
    play("add Cy --before 4")
    assert [value(table, who, "money") for who in ("Ann", "Cy")] == [25, 25]
    assert table.state()["party"]["money"] == 0


def test_a_lower_reward_makes_the_purchase_a_conflict(table, play, run):
    play("earn ann 20", "buy ann bow --for 15")
    assert "#5" in run("amend 4 amount=10", 1).words


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("earn ann 5zp", 'no coin "zp"'),
        ("earn ann 2.5", "whole number"),
        ("earn ann -3", "from 0"),
        ("earn ann lots", "not an amount of money"),
        ("earn ann 1000000000001", "from 0"),
        ("pay ann 0 --to nobody", 'no character "nobody"'),
        ("eat stash", 'no character "stash"'),
    ],
)
def test_bad_money_is_refused_even_by_force(table, run, line, says):
    assert says in run(line, 1).words
    assert len(table.history()) == 3


def test_a_meal_uses_the_eaters_ration_and_then_the_stashs(table, play):
    play("rule rations ration", "take ann 2 rations", "take stash ration", "eat party --civilization")
    told = play("night")
    assert items(table, "Ann") == {"rations": 1}
    assert table.state()["party"]["items"] == []
    assert re.findall(r"(\w+) had no ration", told) == ["Bram"]


def test_the_inventory_says_who_has_the_key_and_how_and_who_had_it(table, play):
    play("take ann iron key", "take bo keystone", "give ann bo key")
    assert re.search(r"Bo has iron key\. #6 day 1 Ann gave iron key to Bo", play("inventory key"))
    assert [one["who"] for one in table.inventory("iron key", at=4)] == ["Ann"]
    assert table.inventory()[1] == {"who": "Bo", "items": {"keystone": 1, "iron key": 1}, "money": 0}


def test_the_gm_is_told_once_that_a_secret_makes_money_differ(table, play):
    assert "Players see Ann's Money as 0; it is 50: reveal #4" in play("earn ann 50 --secret")
    assert "Players see" not in play("earn ann 5")


def test_in_format_1_items_passed_by_those_with_no_slots(table, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(log, "FORMAT", 1)
        table.do("take", "party", "torch")
        table.do("give", "bram", "ann", "torch")
    table.rebuild()
    assert items(table, "Ann") == {}
    assert [problem["event"] for problem in table.state()["problems"]] == [5]
    table.amend(4, {"count": 2})
    table.export("story.csv")
    with Campaign.create("fresh.db") as fresh:
        fresh.import_from("story.csv", force=True)
        assert [items(fresh, who) for who in ("Ann", "Bram")] == [{}, {"torch": 2}]


@pytest.mark.parametrize(("who", "money"), [("bram", [5, 0, 0]), ("stash", [0, 0, 5]), ("party", [0, 0, 5])])
def test_adjusting_a_track_that_both_have_moves_only_the_one_that_is_named(campaign, play, who, money):
    play("add Bram,Oswin", f"adjust {who} money +5")
    state = campaign.state()
    assert [holder["money"] for holder in (*state["characters"].values(), state["party"])] == money


@pytest.mark.parametrize("price", ["10 pip", "10 pips", "10pips"])
def test_a_coin_after_a_price_is_not_part_of_the_item(campaign, play, price):
    Path("mice.toml").write_text('name = "Mice"\n[coins]\npip = 1')
    play("adopt mice.toml", "add Hazel", "earn hazel 25", f"buy hazel 3 torch --for {price}")
    assert (value(campaign, "Hazel", "items"), value(campaign, "Hazel", "money")) == ([["torch", 1, 3]], 15)


def test_money_for_several_is_told_as_each_ones(campaign, play):
    assert "The party earned 12 each" in play("add Ann,Bo", "earn party 12")
    assert "each" not in play("pay ann 2")
