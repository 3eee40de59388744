"""The screen's answers, with no browser. `party` has #1 Murphy, #2 Bram and #3 Kaia."""

import base64
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from ledger.screen import screen
from tests.checks import value
from tests.ledger.screen.driving import text_of

TAP = "tap?who=Murphy&track=resistances.stamina&by=1"


def stamina(campaign):
    return value(campaign, "Murphy", "resistances.stamina")


def error(reply):
    return reply["errors"][0][1]


def test_a_request_that_is_retried_records_once_and_one_that_was_given_up_never_does(party, client):
    first, again = (client.post(TAP, key="a") for _ in range(2))
    assert first["echo"] == again["echo"] == client.post("fate", key="a")["echo"]
    assert "nothing was saved" in error(client.post("fate", key="b"))
    client.post(TAP, key="b")
    assert stamina(party) == 1


def test_nothing_is_saved_until_the_dice_are_given_and_a_question_is_answered_once(party, client):
    asked = client.line("damage murphy 2d4")
    assert stamina(party) == 0
    assert client.answer(asked, die0=5)["errors"] == [("die0", "a d4 cannot show 5.")]
    assert client.answer(asked, die0=4, die1=3)["done"]
    assert "answered already" in error(client.answer(asked, die0=4, die1=3))
    assert stamina(party) == 7


@pytest.mark.parametrize(("line", "more"), [("damage murphy 1d4", {"rolls": "yes"}), ("damage murphy 1d4 --die 2", {})])
def test_dice_that_are_given_or_left_to_the_ledger_are_not_asked_for(party, client, line, more):
    assert client.line(line, **more)["done"]
    assert 1 <= stamina(party) <= 4


def test_a_save_of_a_preview_that_the_log_has_moved_past_previews_again_and_forgets_what_was_forced(party, client):
    party.do("damage", "murphy", 4)
    party.do("eat", "murphy")
    preview = client.answer(client.line("amend 4 amount=12"), way="keep them flagged")
    party.do("drink", "murphy")
    again = client.answer(preview, save="yes")
    assert "changed meanwhile" in again["ask"]
    assert "make 2 events impossible" in again["ask"]
    assert "ask" in client.answer(again, save="yes")
    assert stamina(party) == 4


def test_the_undo_beside_an_echo_does_not_take_back_somebody_elses_command_unseen(party, client):
    undo = BeautifulSoup(client.post(TAP)["echo"], "html.parser").button["formaction"]
    party.do("note", "from the terminal")
    assert "from the terminal" in client.post(undo)["ask"]
    assert len(party.history()) == 5


def test_an_edit_leaves_alone_what_somebody_else_has_corrected_since_its_form_opened(party, client):
    party.do("damage", "murphy", 4)
    was = BeautifulSoup(client.get("event?id=4")["dialog"], "html.parser").select_one("[name=was]")["value"]
    party.amend(4, {"amount": 2})
    preview = client.post("amend?id=4", {"was": was, "f.who": "Murphy", "f.amount": 4, "f.note": "a knife"})
    client.answer(preview, save="yes")
    assert (stamina(party), party.history()[-1]["note"]) == (2, "a knife")


def test_an_edit_reaches_a_score_a_die_a_flag_and_who(party, client):
    def amend(event, changes):
        assert client.answer(client.submit(f"event?id={event}", changes), save="yes")["done"]
        return party.history()[event - 1]

    party.do("fatigue", "bram", 5)
    party.do("sleep", "bram", good=True, dice=[(None, 1)])
    assert amend(1, {"f.resistances.stamina": 5})["resistances"]["stamina"] == 5
    amend(5, {"f.answers.Bram.fatigue_die": 3})
    assert value(party, "Bram", "slots.fatigue") == 2
    changed = amend(5, {"f.good": "", "f.who": ["Bram", "Kaia"]})
    assert (changed["good"], changed["who"]) == (False, ["Bram", "Kaia"])


def test_every_event_of_the_demo_has_a_form_that_changes_nothing_by_itself(demo, client):
    for event in demo.history():
        reply = client.submit(f"event?id={event['id']}")
        assert reply.get("errors") == [("", "Nothing here has been changed.")], event


def test_every_verb_of_every_game_has_a_form_which_when_left_blank_is_taken_or_explained(demo, client, capsys):
    for game in ("5e", "cairn", "blades"):
        demo.adopt(game)
        demo.do("add", f"Of {game.upper()}!", game)
    offered = BeautifulSoup(client.get("menu")["dialog"], "html.parser").select("[formaction]")
    verbs = {button.text.lower().replace(" ", "-") for button in offered}
    assert verbs >= {name for name in demo.state_at(None).rulebook.actions if "." not in name}
    settings = BeautifulSoup(client.get("verb?verb=rule")["dialog"], "html.parser").select("[formaction]")
    for button in [one for one in offered if one.text != "Rule"] + settings:
        address = button["formaction"]
        reply = client.post(address) if button["form"] == "post" else client.submit(address)
        assert reply.keys() & {"done", "ask", "errors"}, address
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("verb", "fields", "key", "expected"),
    [
        (
            "sheet",
            {"w.who": "Murphy", "game": "resistances", "s.resistances.stamina": 5},
            "resistances.stamina_score",
            5,
        ),
        ("adjust", {"w.who": "Murphy", "w.track": "nutrition", "w.change": "+2"}, "resistances.nutrition", 2),
        ("trait", {"w.who": "Murphy", "w.rest": "class=field medic"}, "traits", {"class": "field medic"}),
        ("earn", {"f.who": ["Murphy", "Bram"], "f.amount": 12}, "money", 12),
        ("condition", {"f.who": "party", "f.name": "Wet", "f.duration": "2h"}, "conditions", ["Wet"]),
    ],
)
def test_a_form_gives_what_the_verbs_words_would(party, client, verb, fields, key, expected):
    assert client.submit(f"verb?verb={verb}", fields).get("done")
    assert value(party, "Murphy", key) == expected


def test_a_table_is_uploaded_under_its_own_name_and_no_other_file_is_written(party, client):
    upload = {"file.name": "../weather.csv", "file": base64.b64encode(b"1-3,Rain\n4-6,Sun\n").decode()}
    assert client.submit("verb?verb=table", upload)["done"]
    assert "Sun" in client.line("draw weather --die 5")["echo"]
    assert [path.name for path in Path().iterdir()] == ["campaign.db"]


def test_the_secret_switch_covers_taps_forms_and_lines_and_what_cannot_be_secret_is_refused(party, client):
    client.post(TAP, secret="yes")
    client.submit("verb?verb=eat&f.who=Bram", secret="yes")
    client.line("note the well is poisoned", secret="yes")
    assert "cannot be secret" in error(client.line("session The Traitor", secret="yes"))
    assert [event["secret"] for event in party.history()[3:]] == [True, True, True]


@pytest.mark.parametrize(
    "line",
    [
        *("backup copy.db", "export out.csv", "import game.toml", "publish site", "init", "demo", "rebuild"),
        *("serve", "screen", "shell", "check-game game.toml", "campaign backup copy.db"),
        *("adopt game.toml", "adopt --throughout game.toml", "table game.toml", "calendar game.toml"),
        *("status --file other.db", "status —FILE=other.db", "--file other.db init", "help --file other.db"),
    ],
)
def test_the_line_opens_no_file_and_starts_no_server(party, client, line):
    Path("game.toml").write_text('name = "Mine"\n[tracks.luck]\nmax = 3\n')
    assert any(words in error(client.line(line)) for words in ("for the terminal", "that ships", "no --file"))
    assert (sorted(path.name for path in Path().iterdir()), len(party.log())) == (["campaign.db", "game.toml"], 4)


def test_the_line_reads_adopts_what_ships_and_previews_the_past(party, client):
    Path("cairn").write_text("not the one that ships")
    assert client.line("adopt cairn")["done"]
    assert "Murphy's Stamina is 0" in text_of(client.line("why murphy stamina")["dialog"])
    assert "Did you mean damage" in error(client.line("damge murphy 1"))
    for line in ("damage murphy 1 --after 1", "damage murphy 1 --dry-run", "void 3", "rewind 1"):
        assert "Before it is saved" in client.line(line)["ask"]
    assert len(party.history()) == 4
    assert [offer.word for offer in client.get("complete?line=ex")["offers"]] == ["exert", "expose"]


def test_days_stop_before_a_death(party, client):
    party.do("rule", "daily_hunger", "true")
    asked = client.line("days 30 --hungry murphy", rolls="yes")
    assert "would end in death" in asked["ask"]
    assert client.answer(asked, way="stop the day before")["done"]
    assert value(party, "Murphy", "alive")


def test_a_locked_campaign_says_so_and_saves_nothing(party, client, monkeypatch):
    monkeypatch.setattr(screen, "PATIENCE", 0.05)
    with closing(sqlite3.connect("campaign.db", isolation_level=None)) as other:
        other.execute("begin exclusive")
        reply = client.post(TAP)
    assert "locked by another program" in error(reply)
    assert "regions" not in reply
    assert stamina(party) == 0


def test_one_form_reaches_all_the_foes_and_a_fight_can_be_corrected_when_they_are_gone(party, client):
    party.do("foe", "Goblin", 2, "hp=7")
    party.do("fight", "murphy=20")
    blow = client.submit("verb?verb=damage", {"f.who": ["foes", "Murphy"], "f.amount": 3})
    assert [value(party, name, "basic.hp") for name in ("Goblin 1", "Goblin 2")] == [4, 4], blow.get("errors")
    assert client.post("do?verb=next&public=yes", secret="yes")["done"]
    party.do("fight-over")
    for event in party.history():
        assert client.submit(f"event?id={event['id']}").get("errors") == [("", "Nothing here has been changed.")], event
    (damage,) = party.history(type="damage")
    assert client.answer(client.submit(f"event?id={damage['id']}", {"f.amount": 1}), save="yes")["done"]
    assert stamina(party) == 1


def test_the_story_is_searched_by_words_or_read_back_from_a_point(demo, client):
    def shown(search):
        story = BeautifulSoup(client.get(f"view?search={search}")["regions"]["story"], "html.parser")
        return [int(entry["id"].rpartition("-")[2]) for entry in story.select(".entry")]

    assert shown("eel") == [event["id"] for event in reversed(demo.history(search="eel"))]
    assert shown("%233") == [3, 2, 1]


def test_the_sites_pages_open_for_reading(demo, client):
    for page in ("sheet&who=Murphy", "why&who=Murphy&track=stamina", "recap", "sessions", "audit&event=1", "chronicle"):
        assert "<main" in client.get(f"read?page={page}")["dialog"]


def test_the_recap_of_an_empty_campaign_says_that_nothing_has_happened(campaign, client):
    assert "Nothing has happened yet" in error(client.get("read?page=recap"))
