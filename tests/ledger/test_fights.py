"""Foes, turns and rounds; what ripples; and what the players may know of a foe."""

import json
import random
from pathlib import Path

import pytest

from ledger import Campaign, Refused
from ledger.cli import app, line_editor
from ledger.installed import installed
from ledger.storage.players_copy import PlayersCopy
from projections.views.sheet import state_data
from tests.checks import sql, tables, value


@pytest.fixture
def ambush(campaign, play):
    """#4 to #6 are the goblins, and #7 the order: Ann, the goblins, Bo."""
    play("add Ann,Bo hp=9", "foe Goblin 3 hp=7", "fight ann=17 goblin=9 bo=2")
    return campaign


def fight(campaign):
    return campaign.state()["fight"]


def remarks(receipt):
    return [highlight.text for highlight in receipt.gained]


def test_a_group_shares_its_number_and_ties_keep_the_order_of_joining(campaign, play):
    play("add Ann,Bo", "add Host --npc", "foe Goblin 2", "foe Ogre", "fight ogre=9 bo=9 --die ann=3 --die g1=15")
    assert fight(campaign) == {"round": 1, "turn": "Goblin 1", "order": ["Goblin 1", "Goblin 2", "Bo", "Ogre", "Ann"]}
    assert [name for name, one in campaign.state()["characters"].items() if one["foe"]] == [
        "Goblin 1",
        "Goblin 2",
        "Ogre",
    ]


def test_given_again_it_adds_and_moves_and_the_turn_stays(ambush, play):
    play("foe Wolf hp=3", "foe Goblin 1 hp=7 --from 4", "fight wolf=20 goblin 2=1")
    order = ["Wolf", "Ann", "Goblin 1", "Goblin 3", "Goblin 4", "Bo", "Goblin 2"]
    assert fight(ambush) == {"round": 1, "turn": "Ann", "order": order}


def test_a_score_that_is_dice_is_rolled_for_each(campaign, run):
    run("foe Goblin 2 hp=2d6+1 --die 1,2,6,6")
    assert [value(campaign, f"Goblin {number}", "basic.hp") for number in (1, 2)] == [4, 13]


def test_next_passes_over_the_dead_and_foes_who_are_down_and_a_round_moves_the_clock(ambush, play):
    play("rule round_seconds 60", "damage g1 7", "kill goblin2", "damage ann 9", "kill bo", "next")
    assert fight(ambush)["turn"] == "Goblin 3"
    assert "Round 2: it is Ann's turn" in play("next")
    assert ambush.state()["clock"] == "06:01"
    play("heal g1 1", "next")
    assert fight(ambush)["turn"] == "Goblin 1"


@pytest.mark.parametrize(
    ("who", "hurt"), [("g2", [2]), ("goblin2", [2]), ("foes", [1, 2, 3]), ("goblins", [1, 2, 3]), ("g1,g3", [1, 3])]
)
def test_short_names(ambush, run, who, hurt):
    run("foe Ogre hp=9 --secret")
    run(f"damage {who} 5")
    assert ambush.history()[-1]["who"] in ([f"Goblin {number}" for number in hurt], f"Goblin {hurt[0]}")


@pytest.mark.parametrize(("name", "typed"), [("G2 the droid", "g2"), ("Foesbane", "foes")])
def test_the_start_of_a_name_wins_over_a_short_one(ambush, play, name, typed):
    play(f"add '{name}' hp=5", f"damage {typed} 1")
    assert ambush.history()[-1]["who"] == name


def test_a_condition_ends_when_the_turn_in_which_it_began_has_come_round_and_undo_brings_it_back(ambush, play):
    play("next", "condition bo Dazed --for 2 rounds", "damage g1 7", *["next"] * 8)
    assert (fight(ambush)["round"], fight(ambush)["turn"], value(ambush, "Bo", "conditions")) == (3, "Ann", ["Dazed"])
    assert "no longer Dazed" in play("next")
    play("undo")
    assert (fight(ambush)["turn"], value(ambush, "Bo", "conditions")) == ("Ann", ["Dazed"])


def test_what_lasts_until_the_fight_ends_and_the_rounds_that_are_left(campaign, play):
    play("add Ann", "condition ann Bold --until fight", "counter ann Tricks 2 --resets fight", "adjust ann tricks 0")
    play("fight", "condition ann Slow --for 5 rounds")
    assert (value(campaign, "Ann", "conditions"), value(campaign, "Ann", "counter.tricks")) == (["Bold", "Slow"], 2)
    play("fight-over", "time 4 rounds")
    assert value(campaign, "Ann", "conditions") == ["Slow"]
    play("time 1 round")
    assert value(campaign, "Ann", "conditions") == []


def test_next_says_what_is_due(campaign, play):
    play("adopt 5e", "add Ann hp=5", "foe Orc hp=5", "fight orc=9 ann=3", "damage ann 5")
    assert "Due for Ann: Death save" in play("next")


def test_a_foe_has_no_house_rule(campaign, play):
    play("adopt corruption", "foe Orc hp=5", "adopt corruption")
    assert value(campaign, "Orc", "rulesets") == ["basic"]


def test_the_end_clears_the_foes_away_and_a_name_used_again_gets_a_new_key(ambush, play):
    assert "Ann and Bo fought Goblin ×3 for 1 round. Goblin 1 fell." in play("damage g1 9", "fight-over --keep g3")
    assert (fight(ambush), list(ambush.state()["characters"])) == (None, ["Ann", "Bo", "Goblin 3"])
    assert (value(ambush, "Goblin 3", "foe"), value(ambush, "Goblin 3", "npc")) == (False, True)
    play("foe Goblin 1 hp=4", "add Goblin 2", "damage g1 1")
    assert value(ambush, "Goblin 1", "basic.hp") == 3
    assert len(set(sql("campaign.db", "select character from changes where track = 'name'"))) == 7
    assert ambush.state(at=8)["characters"]["Goblin 1"]["basic.hp"] == 0
    assert ambush.verify() == []


def test_a_foe_who_was_prepared_waits_through_another_fight_and_is_revealed(ambush, play, run):
    play("foe Ogre hp=30 --secret", "fight-over", "foe Rat")
    assert "the turns cannot be" in run("fight ogre=3", 1).words
    play("reveal ogre", "fight ogre=30")
    assert fight(ambush)["turn"] == "Ogre"


def test_the_state_does_not_grow_with_the_fights(ambush, play):
    sizes = []
    for _ in range(6):
        play("damage foes 9", "next", "fight-over")
        sizes.append(
            len(json.dumps(ambush.state_at(None).stored()["characters"])) + len(ambush.state_at(None).party.values)
        )
        play("foe Goblin 3 hp=7", "fight")
    assert len(set(sizes[2:])) == 1


def test_a_fall_that_a_correction_makes_impossible_stands_with_a_remark(ambush, play):
    play("damage g1 7", "next")
    assert any("would now be standing" in text for text in remarks(ambush.amend(8, {"amount": 2})))
    assert (fight(ambush)["turn"], value(ambush, "Goblin 1", "basic.hp"), ambush.state()["problems"]) == (
        "Goblin 2",
        5,
        [],
    )


def test_a_fall_that_a_correction_makes_earlier_is_a_remark_though_the_foe_dies_of_it(campaign, play):
    play("adopt 5e", "add Ann", "foe Orc hp=7", "fight", "damage orc 3", "next", "damage orc 4", "fight-over")
    assert any("would have gone down by now" in text for text in remarks(campaign.amend(5, {"amount": 7})))
    assert campaign.state()["problems"] == []


def test_a_correction_that_fells_a_foe_records_the_fall_and_one_undo_takes_both_back(ambush, play):
    play("damage g1 2", "amend 8 amount=7", "next")
    assert fight(ambush)["turn"] == "Goblin 2"
    play("undo", "undo", "next")
    assert fight(ambush)["turn"] == "Goblin 1"


def test_a_blow_can_be_put_into_a_fight_that_is_over(ambush, play):
    play("damage g1 1", "fight-over", "foe Goblin 2 hp=3", "damage g2 2 --after 8", "amend 8 who=g3")
    assert [value(ambush, f"Goblin {number}", "basic.hp", at=12) for number in (1, 2, 3)] == [7, 5, 6]
    assert value(ambush, "Goblin 2", "basic.hp") == 3


def test_a_spreadsheet_of_two_fights_gets_its_falls_and_its_export_no_more(campaign, run):
    rows = ["foe,Rat,,2,hp=2", "fight,,,,", "damage,r1,2,,", "next,,,,", "fight-over,,,,"]
    Path("s.csv").write_text("\n".join(["type,who,amount,count,scores", *rows, *rows]))
    run("adopt basic"), run("import s.csv")
    fights = [event["type"] for event in campaign.history()[1:]]
    assert fights == ["foe_joined", "foe_joined", "fight_began", "damaged", "fell", "turn_passed", "fight_ended"] * 2
    for name in ("story.csv", "story.jsonl"):
        campaign.export(name)
        with Campaign.create(f"{name}.db") as fresh:
            fresh.import_from(name)
            assert [event | {"id": 0} for event in fresh.history()] == [
                event | {"id": 0} for event in campaign.history()
            ]


@pytest.mark.parametrize(
    ("line", "way_on"),
    [
        ("next", "Start one with `fight`"),
        ("foe Orc 5000 hp=7", "from 1 to 150"),
        ("foe Goblin 2", "--from 4"),
        ("foe Ann", "Choose another"),
        ("fight ann=first", "fight ann=12"),
        ("fight over", "`fight-over`"),
        ("fight ann 12", "join each number"),
        ("fight anne=3", "Did you mean Ann?"),
        ("fight --secret", "cannot be secret"),
        ("fight-over --keep ann", "not a foe"),
        ("damage goblin 2", "could be Goblin 1"),
    ],
)
def test_bad_input_says_what_to_type(campaign, play, capsys, line, way_on):
    play("add Ann", "foe Goblin 3 hp=7")
    before = campaign.history()
    assert app.run(line.split()) in (1, 2)
    assert way_on in capsys.readouterr().err
    assert campaign.history() == before


def test_status_and_the_toolbar_show_the_order_and_the_dead_leave_with_their_session(ambush, play):
    play("damage g2 5", "kill bo", "next")
    assert "> 9 Goblin 1 7/7 HP 9 Goblin 2 2/7 HP" in play("status")
    assert "> Goblin 1 7/7 HP | Goblin 2 2/7 HP" in line_editor.toolbar(Path("campaign.db"))
    play("fight-over")
    assert "Bo: DEAD" in line_editor.toolbar(Path("campaign.db"))
    assert play("session", "status").endswith("Dead: Bo")
    assert "Bo" not in line_editor.toolbar(Path("campaign.db"))
    assert "HP" in play("status bo")


SCORES = [
    "5e.hp=90",
    "5e.hp=80d2",
    "5e.hp=200 ac=18 5e.dex=3",
    "cairn.hp=70 armor=2",
    "stamina=5 nutrition=4",
    "grit=20 flesh=20",
    "",
]


def public_play(seed):
    rng = random.Random(seed)
    for _ in range(14):
        foe = rng.choice(["g1", "g2"])
        yield rng.choice(
            [
                ["next"],
                ["next"],
                ["damage", foe, 1],
                ["heal", foe, 1],
                ["damage", "ann", 1],
                ["condition", foe, "Prone"],
            ]
        )


@pytest.mark.parametrize("seed", range(3))
def test_the_players_database_is_the_same_whatever_the_foes_numbers(seed):
    seen = []
    for number, scores in enumerate(SCORES):
        with Campaign.create(f"{number}.db") as campaign:
            campaign.adopt("5e"), campaign.adopt("cairn"), campaign.do("add", "Ann", "5e.hp=30")
            campaign.do("foe", "Goblin", 2, *scores.split())
            campaign.do("fight", "ann=3", "goblin=9")
            for words in public_play(seed):
                campaign.do(*words)
                for private in (
                    ["sheet", "g1", f"5e.hp={50 + number}"],
                    ["trait", "g1", f"ac={number}"],
                    ["counter", "g1", "Rage", 1 + number],
                ):
                    if words == ["next"]:
                        campaign.do(*private)
            campaign.do("fight-over", keep="g1")
            campaign.do("adjust", "g1", "rage", 1)
            recap = campaign.recap()
        PlayersCopy(Path(f"{number}.db"), Path(f"players{number}.db"), installed()).catch_up()
        seen.append((tables(f"players{number}.db"), recap))
    assert all(other == seen[0] for other in seen)
    assert "took 1 damage" in str(seen[0])


def test_hp_alone_or_a_secret_foe_leaves_no_trace_for_the_players():
    seen = []
    for name, lines in (("plain", ["Rat"]), ("more", ["Rat hp=3", "Ogre hp=9", "Bat"])):
        with Campaign.create(f"{name}.db") as campaign:
            for line in lines:
                campaign.do("foe", *line.split(), secret=not line.startswith("Rat"))
            campaign.do("fight", "rat=3"), campaign.do("fight-over")
        PlayersCopy(Path(f"{name}.db"), Path(f"players-{name}.db"), installed()).catch_up()
        seen.append(tables(f"players-{name}.db"))
    assert seen[0] == seen[1]


def test_the_gm_is_not_warned_that_players_lack_a_foes_sheet(ambush):
    assert ambush.do("damage", "g1", 7).warnings == ambush.do("sheet", "g2", "hp=9").warnings == []
    with pytest.raises(Refused, match="is going on"):
        ambush.do("fight")


def test_a_foe_of_the_slots_game_has_only_the_stress_that_is_asked_for(campaign, play):
    play("foe Skeleton grit=2 flesh=3", "damage skel 9", "damage skel 1", "stress skel 1")
    assert [value(campaign, "Skeleton", f"slots.{track}") for track in ("grit", "flesh", "stress")] == [0, 2, 1]


def test_whoever_delays_costs_nobody_their_turn_and_is_reached_again(ambush, play):
    play("next", "fight g1=1")
    turns = [play("next") and fight(ambush)["turn"] for _ in range(5)]
    assert turns == ["Goblin 2", "Goblin 3", "Bo", "Goblin 1", "Ann"]


def test_a_number_can_be_mended_by_name_or_come_from_a_spreadsheet(ambush, play):
    play("amend 7 bo=20")
    assert fight(ambush)["turn"] == "Bo"
    Path("s.csv").write_text("type,answers.Ann.initiative\nfight,30")
    play("import s.csv")
    assert fight(ambush)["order"][0] == "Ann"


def players_state(campaign):
    with campaign.private_copy(gm=False) as copy, copy.reading() as story:
        return state_data(story.state(), [])


@pytest.mark.parametrize("secret", ["kill bo", "leave bo", "fall g3"])
def test_the_turns_are_the_same_for_the_players_whatever_is_secret(ambush, play, secret):
    play(f"{secret} --secret", *["next"] * 6)
    assert players_state(ambush)["fight"] == fight(ambush) == fight(ambush) | {"round": 2, "turn": "Goblin 2"}
    play("reveal 8")
    assert players_state(ambush)["fight"] == fight(ambush)


def test_the_fall_of_a_secret_foe_is_a_secret(campaign, play):
    play("foe Ogre hp=9 --secret", "damage ogre 9", "fight-over", "foe Ogre hp=3")
    assert campaign.history()[-1]["who"] == "Ogre"
    play("hide last", "reveal 2")
    assert "went down" not in campaign.recap(full=True)


def test_a_foe_who_has_left_can_still_be_looked_up(ambush, play):
    play("damage g1 3", "fight-over")
    assert "took 3 damage" in play("history goblin 1")
    assert "HP is 4/7" in play("why goblin 1 hp --at 8")


def test_a_foe_who_was_prepared_long_ago_appears_when_they_are_revealed(campaign, play):
    assert "moved to the present" in play(
        "add Ann", "foe Ogre 2 hp=30 --secret", "night", "session Two", "reveal ogres"
    )
    assert [event["who"] for event in campaign.history(session=1, type="foe_joined")] == ["Ogre 1", "Ogre 2"]


def test_rewinding_to_a_blow_keeps_the_fall_that_it_caused(ambush, play):
    play("damage g1 7", "next", "rewind 8", "next")
    assert fight(ambush)["turn"] == "Goblin 2"


def test_hiding_someone_who_takes_turns_needs_force_and_the_export_still_imports(ambush, run):
    assert "takes turns in this fight" in run("hide 4", 1).words
    run("hide 4 --force"), ambush.export("story.jsonl")
    with Campaign.create("fresh.db") as fresh:
        fresh.import_from("story.jsonl")
        assert fresh.state() == ambush.state()


def test_the_last_event_is_the_blow_and_not_the_fall_that_it_caused(ambush, play):
    play("damage g1 7", "amend last amount=2")
    assert value(ambush, "Goblin 1", "basic.hp") == 5


def test_the_gm_is_told_that_the_fall_after_a_secret_blow_is_public(ambush, play):
    assert "#9 is public" in play("damage g1 7 --secret")
    assert "is public" not in play("damage g2 7")


def test_the_end_of_a_fight_says_what_was_not_looted_and_how_to_keep_it(ambush, play):
    said = " ".join(play("take g1 ruby", "earn g1 30", "fight-over").split())
    assert "Goblin 1 left the story with ruby and some money" in said
    assert "Goblin 2 left" not in said
    assert "left the story" not in play("undo", 'give "Goblin 1" stash all', "fight-over")
