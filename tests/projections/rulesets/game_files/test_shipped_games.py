import pytest

from ledger.input import game_files


@pytest.mark.parametrize("name", game_files.shipped())
def test_its_examples_come_out_as_expected(run, name):
    assert "came out as expected" in run(f"check-game {name}").words


def played(table, game, lines, names):
    table.play(f"adopt {game}", *lines.split("; "))
    return table.values(names, game=game)


def test_hp_takes_up_the_basic_game_unless_an_adopted_one_has_it(table):
    table.play("add Ada hp=6", "damage ada 9")
    assert table.values("hp hp.level alive", game="basic") == (0, "Down", True)
    table.play("undo", "undo", "adopt cairn", "add Ada hp=6")
    assert "basic.hp" not in table.sheet()


def test_hp_that_a_game_works_out_is_not_given_a_rival_unasked(table):
    table.adopt("scores.con = 3\ntracks.hp = { max = 'con * 2' }")
    table.refused("add Ada con=2 hp=4")
    table.play("foe Orc basic hp=4")


CAIRN = "add Ada hp=3 str=10 armor=1; "


@pytest.mark.parametrize(
    ("lines", "names", "values"),
    [
        (CAIRN + "damage ada 1", "hp dues", (3, {})),
        (CAIRN + "damage ada 4", "hp str dues", (0, 10, {"A Scar, for 3 HP": 1})),
        (CAIRN + "damage ada 6 --die 8", "hp str conditions dues", (0, 8, [], {})),
        (CAIRN + "damage ada 6 --die 9", "str conditions alive", (8, ["Critical damage"], True)),
        ("add Ada hp=1 str=30; damage ada 2 --die 20", "conditions", ["Critical damage"]),
        ("add Ada hp=1 --npc; damage ada 1", "dues alive", ({}, True)),
        ("add Ada hp=1 --npc; damage ada 2 --die 10", "alive", False),
        (CAIRN + "damage ada 14", "str alive", (0, False)),
        (CAIRN + "damage ada 14; revive ada", "str alive", (1, True)),
        (CAIRN + "damage ada 10 --track wil", "hp conditions", (3, ["Delirious"])),
        (CAIRN + "damage ada 10 --track dex; heal ada 1 --track dex", "conditions", []),
        (CAIRN + "damage ada 5 --die 1; cast ada; short-rest ada", "hp str fatigue", (3, 9, 1)),
        (CAIRN + "cast ada; cast ada; sleep ada --good", "fatigue", 0),
        (CAIRN + "damage ada 5 --die 1; rest ada 6", "str", 9),
        (CAIRN + "damage ada 5 --die 1; rest ada 7", "str", 10),
        (
            CAIRN
            + "damage ada 5 --die 1; cast ada; condition ada Deprived; short-rest ada; sleep ada --good; rest ada 7",
            "hp str fatigue",
            (0, 9, 1),
        ),
        (CAIRN + "condition ada Deprived; day", "fatigue", 0),
        (CAIRN + "condition ada Deprived; day; day; day", "fatigue", 2),
        (CAIRN + "condition ada Deprived; day; clear ada Deprived; condition ada Deprived; day", "fatigue", 0),
        (CAIRN + "take ada 10 rock; damage ada 2 --die 1", "hp str load.level", (3, 9, "Full")),
    ],
)
def test_cairn(table, lines, names, values):
    assert played(table, "cairn", lines, names) == values


@pytest.mark.parametrize(
    ("score", "face", "outcome"), [(12, 12, "success"), (12, 13, "failure"), (25, 20, "failure"), (0, 1, "success")]
)
def test_a_save_in_cairn(table, score, face, outcome):
    assert table.play("adopt cairn", f"add Ada dex={score}", f"save ada dex --die {face}").endswith(outcome)


@pytest.mark.parametrize(
    "line", ["take ada rope", "cast ada", "fatigue ada", "give bo ada rope", "buy ada rope --for 0"]
)
def test_nobody_in_cairn_fills_more_than_ten_slots(table, line):
    table.play("adopt cairn", "add Ada,Bo cairn", "take bo rope", "take ada 9 rock", "cast ada")
    assert "Drop an item" in table.refused(line)
    table.play("take ada charm --slots 0", "drop ada rock", line)


ADA = "add Ada hp=20 level=5 con=14 slots_1=2; "
DYING = ADA + "damage ada 20; "
ROLLS = "; ".join(["death-save ada --die {}"] * 3)


@pytest.mark.parametrize(
    ("lines", "names", "values"),
    [
        ("add Ada str=9 dex=11 wis=20 level=4", "str_mod dex_mod wis_mod proficiency", (-1, 0, 5, 2)),
        ("add Ada level=17", "proficiency hit_dice", (6, 17)),
        (ADA + "temp ada 5; temp ada 3; damage ada 7; heal ada 1", "hp temp_hp", (19, 0)),
        (ADA + "damage ada 9", "hp.level", None),
        (ADA + "damage ada 10", "hp.level", "Bloodied"),
        ("add Ada hp=5 --npc; damage ada 5", "alive", False),
        (ADA + "damage ada 39", "alive conditions failures", (True, ["Unconscious"], 0)),
        (ADA + "damage ada 40", "alive", False),
        (ADA + "temp ada 1; damage ada 40", "alive", True),
        (DYING + "damage ada 19", "failures alive", (1, True)),
        (DYING + "damage ada 20", "alive", False),
        (DYING + "condition ada Stable; damage ada 1 --critical", "failures conditions", (2, ["Unconscious"])),
        (DYING + ROLLS.format(10, 9, 19), "successes failures", (2, 1)),
        (DYING + ROLLS.format(10, 10, 10), "successes conditions", (0, ["Unconscious", "Stable"])),
        (DYING + ROLLS.format(10, 1, 2), "alive", False),
        (DYING + ROLLS.format(10, 1, 20), "hp successes failures conditions", (1, 0, 0, [])),
        (DYING + ROLLS.format(10, 9, 9) + "; condition ada stable", "successes failures", (0, 0)),
        (DYING + ROLLS.format(10, 9, 9) + "; heal ada 3", "hp successes failures", (3, 0, 0)),
        (DYING + "adjust ada exhaustion 2; " + ROLLS.format(13, 14, 12), "successes failures", (1, 2)),
        (DYING + ROLLS.format(2, 2, 2) + "; revive ada", "alive hp failures conditions", (True, 1, 0, [])),
        (ADA + "adjust ada exhaustion 6", "alive", False),
        (ADA + "adjust ada exhaustion 6; revive ada", "alive exhaustion", (True, 5)),
        (ADA + "condition ada Concentrating; damage ada 3", "dues", {"Constitution save, DC 10": 1}),
        ("add Ada hp=99; condition ada Concentrating; damage ada 70", "dues", {"Constitution save, DC 30": 1}),
        (ADA + "condition ada Concentrating; damage ada 3; save ada con 10", "dues", {}),
        (ADA + "damage ada 15; short-rest ada 2 --die 1,8", "hp hit_dice", (18, 3)),
        ("add Ada hp=20 level=2 con=4; damage ada 15; short-rest ada 2 --die 1,8", "hp", 11),
        (
            ADA + "short-rest ada 5; damage ada 9; temp ada 2; cast ada 1; adjust ada exhaustion 2; sleep ada",
            "hp hit_dice slots_1 temp_hp exhaustion",
            (20, 5, 2, 0, 1),
        ),
        (ADA + "damage ada 15; sleep ada 7", "hp", 5),
        (ADA + "damage ada 15; night --watch ada", "hp", 20),
        (ADA + "damage ada 15; night --watch ada=5", "hp", 5),
        (DYING + "sleep ada", "hp", 0),
        (ADA + "xp ada 13999", "dues", {}),
        (ADA + "xp ada 14000; xp ada 1", "dues level", ({"Level up": 1}, 5)),
        (ADA + "xp ada 14000; sheet ada level=6", "dues", {}),
        (ADA + "earn ada 2gp 3sp 4cp", "money", 234),
    ],
)
def test_5e(table, lines, names, values):
    assert played(table, "5e", lines, names) == values


def test_each_level_of_5e_needs_its_xp(table):
    thousands = [0.3, 0.9, 2.7, 6.5, 14, 23, 34, 48, 64, 85, 100, 120, 140, 165, 195, 225, 265, 305, 355]
    table.play("adopt 5e", "add Ada 5e")
    for level, needed in enumerate(thousands, 2):
        table.play(f"adjust ada xp {round(needed * 1000) - 1}")
        assert table.values("dues") == {}
        table.play("xp ada 1")
        assert table.values("dues") == {"Level up": 1}
        table.play(f"sheet ada level={level}")


@pytest.mark.parametrize("verb", ["check", "save"])
@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("12 --die 12", "12 against 12: success"),
        ("13 --die 12", "12 against 13: failure"),
        ("12 --proficient --die 9", "12 against 12: success"),
        ("12 --advantage --die 3,15", "15 against 12: success"),
        ("12 --disadvantage --die 3,15", "3 against 12: failure"),
        ("12 --advantage --disadvantage --die 3", "3 against 12: failure"),
        ("--bonus 4 --die 3", "The total is 7."),
    ],
)
def test_a_d20_test_in_5e(table, verb, options, told):
    table.play("adopt 5e", "add Ada level=5 dex=14", "adjust ada exhaustion 1")
    assert told in table.play(f"{verb} ada dex {options}")


@pytest.mark.parametrize(
    ("lines", "refused"),
    [
        (ADA + "cast ada 1; cast ada 1", "cast ada 1"),
        (ADA + "cast ada 1", "cast ada 2"),
        (ADA + "damage ada 1", "short-rest ada 6"),
        (DYING + "day", "short-rest ada 1"),
        (ADA + "damage ada 1", "death-save ada"),
    ],
)
def test_what_5e_refuses(table, lines, refused):
    table.play("adopt 5e", *lines.split("; "))
    assert "Not saved" in table.refused(refused)


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [
        ("3 --die 1,2,3", "bad"),
        ("2 --die 4,1", "partial"),
        ("1 --die 5", "partial"),
        ("2 --die 6,5", "success"),
        ("3 --die 6,1,6", "critical"),
        ("0 --die 6,6", "success"),
        ("0 --die 6,3", "bad"),
    ],
)
def test_an_action_roll_in_blades(table, dice, outcome):
    assert table.play("adopt blades", "add Ada blades", f"action ada {dice}").endswith(outcome)


@pytest.mark.parametrize(
    ("lines", "names", "values"),
    [
        ("resist ada 2 --die 2,4", "stress", 2),
        ("push ada; resist ada 2 --die 6,6", "stress", 1),
        ("push ada; resist ada 0 --die 6,6", "stress", 2),
        ("stress ada 4; vice ada 2 --die 4,1", "stress dues", (0, {})),
        ("stress ada 4; vice ada 2 --die 5,1", "stress dues", (0, {"Overindulgence": 1})),
        ("stress ada 8", "stress trauma", (8, 0)),
        ("stress ada 8; push ada", "stress trauma", (0, 1)),
        ("stress ada 9; stress ada 9; stress ada 9", "trauma dues", (3, {})),
        ("adjust ada trauma 3; stress ada 9", "trauma dues alive", (4, {"Retire": 1}, True)),
        ("; ".join(["harm ada 1"] * 5), "harm_1 harm_2 harm_3 dues", (2, 2, 1, {})),
        ("harm ada 3; harm ada 3", "harm_1 dues alive", (0, {"Fatal harm": 1}, True)),
        ("harm ada 1; harm ada 2; harm ada 3; mend ada", "harm_1 harm_2 harm_3", (1, 1, 0)),
    ],
)
def test_blades(table, lines, names, values):
    assert played(table, "blades", f"add Ada blades; {lines}", names) == values


@pytest.mark.parametrize(("heat", "values"), [(8, (8, 0)), (9, (0, 1)), (20, (2, 2)), (50, (5, 4))])
def test_each_nine_heat_is_a_wanted_level(table, heat, values):
    table.play("adopt blades", f"heat {heat}")
    assert table.values("heat wanted", "party", "blades") == values
