"""A session to paste into a chat."""

import json
import re

import pytest
from markdown_it import MarkdownIt

from events import Noted
from projections.views.chat import as_markdown


@pytest.fixture
def evening(campaign, play):
    play("add Ann,Bo,Idle hp=9", "earn bo 10", "session The Ford", "add Cy hp=4", "earn ann 40")
    play("buy ann rope --for 25", "foe Goblin 2 hp=7", "fight ann=17 goblin=9 bo=2 cy=1 idle=0")
    play(*["damage g1 1", "next"] * 7, "damage bo 3", "fight-over", "days 14", "kill cy --cause 'who knows?'")
    play("note The **bridge** is out", "note Bo is a spy --secret", "earn bo 777 --secret")
    return campaign


def section(recap, title):
    return recap.partition(f"## {title}\n")[2].partition("\n\n")[0].splitlines()


def test_notes_and_turning_points_come_first_and_fights_and_routine_take_a_line_each(evening):
    recap = evening.recap()
    assert recap.index("The **bridge** is out") < recap.index("Cy died of who knows?\n") < recap.index("fought")
    assert "- Ann, Bo, Cy and Idle fought Goblin ×2 for 2 rounds. Goblin 1 fell." in section(recap, "What happened")
    assert "14 days went by" in recap
    assert not re.search("took 1 damage|The party ate|appeared", recap)


def test_it_says_what_came_and_went_and_how_everyone_stands(evening):
    recap = evening.recap()
    assert section(recap, "Gained and spent") == ["- **Ann** gained 40 in money and rope; parted with 25 in money"]
    assert section(recap, "How everyone stands") == [
        "- **Ann:** HP 9/9, Money 0 → 15",
        "- **Bo:** HP 9 → 6/9, Money 10",
        "- **Idle:** HP 9/9",
        "- **Cy (new):** dead",
    ]


def test_the_dead_of_an_earlier_session_are_left_out(evening, play):
    assert "Cy" not in play("session", "recap")


def test_the_full_one_has_every_event(evening, run):
    full = run("recap --full").out
    assert (full.count("Goblin 1 took 1 damage"), full.count("The party ate")) == (7, 14)
    assert "fought Goblin ×2" in full
    assert full.strip() == evening.recap(full=True)


@pytest.mark.parametrize("line", ["recap", "recap --full", "recap --json"])
def test_secrets_are_only_in_the_gms(evening, play, line):
    assert not re.search("spy|777|787", play(line))
    assert "spy" in play(f"{line} --gm")
    assert "777" in play(f"{line} --gm")


def test_as_data(evening, run):
    data = json.loads(run("recap --json").out)
    assert (data["session"], data["title"], data["date"]) == (1, "The Ford", None)
    assert data["net"]["Ann"]["money"] == {"before": 0, "after": 15}
    assert "Cy died of who knows?" in data["turning_points"]
    assert [day["day"] for day in data["days"]] == list(range(1, 16))
    assert (data["notes"], data["spent"]) == (["The **bridge** is out"], {"Ann": ["25 in money"]})


def test_each_session_of_the_demo_fits_a_message(demo):
    assert max(len(demo.recap(session, gm=True)) for session in (1, 2, 3, 4)) <= 2000


def test_a_busy_session_fits_by_leaving_out_the_least(party, play):
    play("session", *[f"drink murphy --note {'at-the-well,' * 12}"] * 20, *["roll murphy d6"] * 40, "note The end")
    recap = party.recap()
    assert 1800 < len(recap) <= 2000
    assert "The end" in recap
    assert "rolled" not in recap
    assert f"*{60 - recap.count('Murphy drank')} smaller events left out*" in recap


def test_a_large_party_is_told_more_tersely_so_as_to_fit(campaign, play):
    names = [f"Hero{letter}" for letter in "ABCDEFGH"]
    loot = ", ".join(f"curious trinket {letter}" for letter in "abcdefghijkl")
    play(f"add {','.join(names)} hp=9", "session", f"take party {loot}", "damage party 2 --note rockfall")
    recap = campaign.recap()
    assert len(recap) <= 2000
    assert section(recap, "How everyone stands") == [f"- **{name}:** HP 9 → 7/9" for name in names]
    assert "and 8 more" in recap
    assert "rockfall" in recap


def test_long_notes_are_never_cut(party):
    party.record(Noted(note="word " * 900 + "last"))
    assert party.recap().count("word") == 900


def test_hunger_that_recurs_is_one_turning_point(campaign, play):
    recap = play("add Ann", "rule rations ration", "session", "days 9", "recap")
    assert recap.count("Ann had no ration left") == 1


@pytest.mark.parametrize(
    "note",
    [
        "@everyone and hi@here <@123> <!channel>",
        "<script>alert(1)</script> <img src=x>",
        "[x](javascript:alert(1)) [y]\n\n[y]: data:text/html,a",
        "![x](https://example.test/a.png) !![x](https://example.test/a.png)",
        "```\nnever closed",
        "~~~~\n~~~\nstill open",
        "<!-- never closed",
        "# A title of its own",
    ],
)
def test_a_note_acts_on_nothing_and_leaves_the_rest_alone(party, note):
    party.record(Noted(note=note), {"type": "damaged", "who": "Murphy", "amount": 1, "note": note})
    recap = party.recap()
    trusting = MarkdownIt()
    trusting.validateLink = lambda url: True
    html = trusting.render(recap)
    assert not re.search("@everyone|@here|<@|<!", recap)
    assert not re.search("<script|<img|<a |<!--", html.replace('<a href="https://example.test', ""))
    assert (html.count("<h1>"), html.count("<h2>How everyone stands")) == (1, 1)


def test_a_note_keeps_its_markdown():
    note = "**Odo** says:\n\n- [the map](https://example.test/@odo) is `wrong`\n- 2 < 3, odo@example.test\n\n> no"
    assert as_markdown(note) == note


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("adjust kaia momentum +1", "Kaia's momentum went up by 1"),
        ("adjust supply -2", "The party's supply went down by 2"),
        ("sheet bram might=12", "Bram's might became 12"),
        ("sheet murphy slots", "Murphy took up the slots rules"),
        ("rule daily_hunger true", "The GM turned daily hunger on"),
        ("time murphy 3", "3 hours passed for Murphy"),
        ("track Revenge --rank epic --ticks 17", "An epic vow began: Revenge Party Revenge 4¼ of 10"),
    ],
)
def test_sentences(party, play, line, sentence):
    assert sentence in play(line)


def test_days_of_rest_are_one_line_too(campaign, play):
    play("add Ann stamina=4", "days 7 --rest")
    assert "7 days went by, with meals, waking hours, rest and sleep." in campaign.recap()
