import pytest

import events
from events import (
    Adjusted,
    Ate,
    Atoned,
    Befriended,
    Calmed,
    CamaraderieGained,
    Damaged,
    DayEnded,
    Died,
    Dropped,
    Fatigued,
    Forgot,
    Gave,
    Healed,
    Learned,
    Left,
    PanicTableSet,
    Parted,
    PickedUp,
    Revived,
    Ruled,
    Saved,
    SheetChanged,
    SkippedTown,
    Slept,
    Stigmatized,
    Stressed,
)
from tests.telling import after, given, joins, troubled

LORE = Learned(who="Bram", name="Lore", ranks=2)
ALDO, BEA = Befriended(who="Bram", npc="Aldo"), Befriended(who="Bram", npc="Bea")


def tired(amount):
    return Fatigued(who="Bram", amount=amount)


def stress(amount, *choices):
    return Stressed(who="Bram", amount=amount, **given("Bram", overwrite=list(choices)))


def stigma(amount, *choices):
    return Stigmatized(who="Bram", amount=amount, **given("Bram", shun=list(choices)))


def takes(item, **fields):
    return PickedUp(who="Bram", item=item, **fields)


def test_fatigue_fills_an_inventory_slot_each_and_counts_towards_encumbrance():
    bram = after(joins("Bram", might=6), takes("mail", slots=3), takes("rope", count=2), tired(2))["Bram"]
    assert (bram.fatigue, bram.load, bram.encumbrance) == (2, 7, "lightly")


@pytest.mark.parametrize(
    ("over", "level"),
    [
        (0, ("unencumbered", 0, "full")),
        (1, ("lightly", 1, "full")),
        (5, ("lightly", 1, "full")),
        (6, ("heavily", 2, "half")),
        (10, ("heavily", 2, "half")),
        (11, ("over", 2, "none")),
    ],
)
@pytest.mark.parametrize("scores", [{"might": 6}, {"might": 18, "inventory": 6}])
def test_encumbrance_is_light_up_to_five_slots_over_and_heavy_up_to_ten(over, level, scores):
    bram = after(joins("Bram", **scores), tired(6 + over))["Bram"]
    assert (bram.encumbrance, bram.banes, bram.speed) == level


@pytest.mark.parametrize(("candles", "load"), [(1, 1), (2, 1), (3, 2)])
def test_small_items_are_pooled_three_to_a_slot(candles, load):
    assert (
        after(joins("Bram", might=6), takes("chalk", small=True), takes("candle", small=True, count=candles))[
            "Bram"
        ].load
        == load
    )


def test_the_over_encumbered_cannot_act_but_can_find_a_way_out():
    stuck = joins("Bram", might=3), takes("anvil", slots=14)
    for act in (takes("pin"), events.Tested(who="Bram", stat="savvy", **given("Bram", d20=10))):
        assert troubled(*stuck, act).problems == [(3, "Bram", "conflict")]
    save = Saved(who="Bram", stat="savvy", **given("Bram", d20=20))
    assert after(*stuck, Ate(who="Bram"), Slept(who="Bram"), save, Dropped(who="Bram", item="ANVIL"))["Bram"].load == 0
    assert after(joins("Bram", might=3), takes("anvil", slots=13), takes("pin"))["Bram"].load == 14


def test_the_latest_item_is_dropped_first_and_too_few_is_a_conflict():
    story = joins("Bram", might=9), takes("sack", slots=1), takes("Sack", slots=3), takes("sack", slots=3)
    assert after(*story, Dropped(who="Bram", item="sack", count=2))["Bram"].load == 1
    told = troubled(*story, Dropped(who="Bram", item="sack", count=4))
    assert (told.problems, told["Bram"].load) == ([(5, "Bram", "conflict")], 7)


def test_items_change_hands_with_their_size_even_from_the_dead():
    story = (
        joins("Bram", might=9),
        joins("Oswin", might=9),
        joins("Pike", stamina=1),
        takes("mail", slots=3),
        Died(who="Bram"),
    )
    told = after(*story, Gave(who="Bram", to="Oswin", item="mail"))
    assert (told["Bram"].load, told["Oswin"].load) == (0, 3)
    assert troubled(*story, Gave(who="Bram", to="Pike", item="mail")).problems == [(6, "Bram", "conflict")]


@pytest.mark.parametrize(
    ("night", "fatigue"),
    [
        ({}, 4),
        ({"good": True}, 2),
        ({"hours": 7.9}, 6),
        ({"hours": 7.9, "good": True}, 6),
        ({"hours": 0}, 6),
        ({"armor": True}, 5),
        ({"hours": 4, "armor": True}, 7),
    ],
)
def test_sleep_removes_one_fatigue_a_good_night_a_d6_and_a_short_night_adds_one(night, fatigue):
    sleep = Slept(who="Bram", **night, **given("Bram", fatigue_die=3))
    assert after(joins("Bram", might=9), tired(5), sleep)["Bram"].fatigue == fatigue


def test_armor_adds_its_fatigue_after_the_night_has_cleared_the_rest():
    sleep = Slept(who="Bram", good=True, armor=True, **given("Bram", fatigue_die=6))
    assert after(joins("Bram", might=9), tired(1), sleep)["Bram"].fatigue == 1


@pytest.mark.parametrize("faces", [[], [0], [7]])
def test_the_die_is_owed_even_with_no_fatigue_and_armor_still_applies(faces):
    told = troubled(
        joins("Bram", might=9), Slept(who="Bram", good=True, armor=True, **given("Bram", fatigue_die=faces))
    )
    assert (told.problems, told["Bram"].fatigue) == ([(2, "Bram", "owed")], 1)


@pytest.mark.parametrize("scores", [{"discipline": 4}, {"mental": 4}])
def test_stress_fills_a_mental_slot_each(scores):
    bram = after(joins("Bram", **scores), LORE, stress(2))["Bram"]
    assert (bram.stress, bram.ranks, bram.panicked) == (2, {"Lore": 2}, False)


def test_learning_needs_an_empty_slot_for_each_rank():
    assert after(joins("Bram", discipline=4), LORE, Learned(who="Bram", name="LORE", ranks=2))["Bram"].ranks == {
        "Lore": 4
    }
    assert troubled(joins("Bram", discipline=4), stress(3), LORE).problems == [(3, "Bram", "conflict")]


def test_with_no_empty_slot_stress_overwrites_a_rank_which_cannot_be_used():
    bram = after(joins("Bram", discipline=3), LORE, stress(3, "Lore", "lore"))["Bram"]
    assert (bram.stress, bram.ranks, bram.panicked) == (3, {"Lore": 0}, False)


def test_with_no_slot_free_of_stress_more_is_a_panic_which_clears_it_all():
    told = after(joins("Bram", discipline=3), LORE, stress(9, "Lore", "Lore"))
    assert (told["Bram"].stress, told["Bram"].ranks, told["Bram"].panicked) == (0, {"Lore": 2}, True)
    assert (len(told.remarks("panic")), told["Bram"].dues) == (1, {"Panic table": 1})


def test_a_character_may_panic_rather_than_overwrite():
    bram = after(joins("Bram", discipline=3), LORE, stress(3, "panic"))["Bram"]
    assert (bram.stress, bram.ranks, bram.panicked) == (0, {"Lore": 2}, True)


@pytest.mark.parametrize("choices", [[], ["Juggling", "Lore"]])
def test_an_owed_overwrite_leaves_that_point_and_the_rest_unplaced(choices):
    told = troubled(joins("Bram", discipline=3), LORE, stress(3, *choices))
    assert (told.problems, told["Bram"].stress, told["Bram"].ranks) == ([(3, "Bram", "owed")], 1, {"Lore": 2})


@pytest.mark.parametrize("ending", [Calmed(who="Bram"), DayEnded()])
def test_a_panic_is_short_and_stress_goes_on_meanwhile(ending):
    story = joins("Bram", discipline=3), stress(4), stress(2)
    assert after(*story)["Bram"].panicked
    assert (after(*story, ending)["Bram"].panicked, after(*story, ending)["Bram"].stress) == (False, 2)


def test_camaraderie_clears_stress_and_restores_ranks():
    bram = after(joins("Bram", discipline=3), LORE, stress(2, "Lore"), CamaraderieGained(who="party"))["Bram"]
    assert (bram.stress, bram.ranks) == (0, {"Lore": 2})


@pytest.mark.parametrize(
    ("relief", "ranks"),
    [
        (Adjusted(who="Bram", track="slots.stress", by=-1), {"Lore": 1}),
        (Adjusted(who="Bram", track="slots.stress", to=0), {"Lore": 2}),
        (SheetChanged(who="Bram", ruleset="slots", scores={"discipline": 4}), {"Lore": 1}),
        (Forgot(who="Bram", name="lore", ranks=1), {"Lore": 0}),
        (Forgot(who="Bram", name="lore"), {}),
    ],
)
def test_stress_sits_on_a_rank_only_while_no_slot_is_empty(relief, ranks):
    assert after(joins("Bram", discipline=3), LORE, stress(3, "Lore", "Lore"), relief)["Bram"].ranks == ranks


@pytest.mark.parametrize(("ranks", "problems"), [(2, []), (3, [(3, "Bram", "conflict")])])
def test_only_ranks_that_were_learned_can_be_forgotten(ranks, problems):
    assert (
        troubled(joins("Bram", discipline=3), LORE, Forgot(who="Bram", name="Lore", ranks=ranks)).problems == problems
    )


@pytest.mark.parametrize(("faces", "result"), [([1, 1], "2: Flees"), ([3, 3], "6: Flees"), ([3, 4], "7: Freezes")])
def test_a_panic_is_rolled_on_the_campaigns_own_table(faces, result):
    results = [{"low": 2, "high": 6, "text": "Flees"}, {"low": 7, "high": 12, "text": "Freezes"}]
    panics = Stressed(who="Bram", amount=4, **given("Bram", panic_die=faces))
    told = after(PanicTableSet(dice={"count": 2, "sides": 6}, results=results), joins("Bram", discipline=3), panics)
    assert (told.remarks("panic")[0].endswith(f"Rolled {result}"), told["Bram"].dues) == (True, {})


@pytest.mark.parametrize(
    ("scores", "fits"), [({"savvy": 5}, False), ({"savvy": 6}, True), ({"savvy": 3, "social": 2}, True)]
)
def test_there_is_a_social_slot_for_each_three_savvy(scores, fits):
    assert troubled(joins("Bram", **scores), ALDO, BEA).problems == ([] if fits else [(3, "Bram", "conflict")])


def test_a_friend_cannot_be_befriended_and_a_stranger_not_parted_with():
    assert troubled(joins("Bram", savvy=9), ALDO, Befriended(who="Bram", npc="ALDO")).problems == [
        (3, "Bram", "conflict")
    ]
    assert troubled(joins("Bram", savvy=9), Parted(who="Bram", npc="Aldo")).problems == [(2, "Bram", "conflict")]
    assert after(joins("Bram", savvy=9), ALDO, BEA, Parted(who="Bram", npc="aldo"))["Bram"].relationships == ["Bea"]


def test_stigma_fills_a_social_slot_each():
    story = joins("Bram", savvy=6), ALDO, stigma(1)
    bram = after(*story)["Bram"]
    assert (bram.stigma, bram.relationships, bram.shunned_by) == (1, ["Aldo"], [])
    assert troubled(*story, BEA).problems == [(4, "Bram", "conflict")]


def test_with_no_empty_slot_stigma_overwrites_a_relationship_and_that_npc_shuns():
    told = after(joins("Bram", savvy=6), ALDO, BEA, stigma(1, "bea"))
    assert (told["Bram"].relationships, told["Bram"].shunned_by) == (["Aldo"], ["Bea"])
    assert told.remarks("shunning") == ["Bea now shuns Bram."]


def test_the_last_relationship_needs_no_choice_and_stigma_past_it_still_counts():
    bram = after(joins("Bram", savvy=6), ALDO, BEA, stigma(4, "Bea"))["Bram"]
    assert (bram.stigma, bram.relationships, bram.shunned_by) == (4, [], ["Bea", "Aldo"])


def test_an_owed_shunning_leaves_that_point_and_the_rest_unplaced():
    told = troubled(joins("Bram", savvy=9), ALDO, BEA, stigma(3))
    assert (told.problems, told["Bram"].stigma) == ([(4, "Bram", "owed")], 1)


def test_atoning_clears_stigma_and_wins_back_those_who_shun():
    bram = after(joins("Bram", savvy=3), ALDO, stigma(2), Atoned(who="Bram"))["Bram"]
    assert (bram.stigma, bram.relationships, bram.shunned_by) == (0, ["Aldo"], [])


def test_atoning_may_leave_them_shunning_until_befriended_again():
    story = (
        Ruled(setting="slots.atonement_restores", value=False),
        joins("Bram", savvy=3),
        ALDO,
        stigma(1),
        Atoned(who="Bram"),
    )
    assert (after(*story)["Bram"].shunned_by, after(*story, ALDO)["Bram"].shunned_by) == (["Aldo"], [])


@pytest.mark.parametrize(("keep", "left"), [([], []), (["aldo", "Bea"], ["Aldo"])])
def test_skipping_town_clears_stigma_and_abandons_everyone_who_does_not_come(keep, left):
    bram = after(joins("Bram", savvy=6), ALDO, BEA, stigma(1, "Bea"), SkippedTown(who="Bram", keep=keep))["Bram"]
    assert (bram.stigma, bram.relationships, bram.shunned_by) == (0, left, [])


@pytest.mark.parametrize(("d20", "outcome"), [(8, "failure"), (9, "success")])
def test_a_test_passes_on_twenty(d20, outcome):
    told = after(joins("Bram", might=11), events.Tested(who="Bram", stat="might", **given("Bram", d20=d20)))
    assert (told.remarks("roll")[0].endswith(outcome), told["Bram"].stress) == (True, 0)


@pytest.mark.parametrize(("d20", "gained"), [(14, 1), (15, 0)])
def test_a_save_adds_half_the_score_and_failing_it_gives_stress(d20, gained):
    assert (
        after(joins("Bram", might=11), Saved(who="Bram", stat="might", **given("Bram", d20=d20)))["Bram"].stress
        == gained
    )


@pytest.mark.parametrize(
    ("stat", "load", "edges", "total"),
    [
        *[("might", 11, {}, 18), ("agility", 16, {}, 15), ("violence", 16, {}, 15), ("savvy", 16, {}, 20)],
        *[("discipline", 16, {}, 20), ("might", 11, {"boons": 1}, 20), ("might", 11, {"boons": 3}, 25)],
        ("might", 11, {"banes": 1}, 15),
    ],
)
def test_encumbrance_gives_banes_to_might_agility_and_violence_and_only_the_highest_die_counts(
    stat, load, edges, total
):
    roll = events.Tested(who="Bram", stat=stat, **edges, **given("Bram", d20=10, boon_dice=[2, 5]))
    assert f"= {total}" in after(joins("Bram", violence=10), tired(load), roll).remarks("roll")[0]


@pytest.mark.parametrize(
    ("hits", "left"),
    [([3], (1, 5, 0)), ([4], (0, 5, 1)), ([5], (0, 5, 1)), ([7], (0, 5, 3)), ([4, 2], (0, 3, 2)), ([4, 4], (0, 1, 2))],
)
def test_losing_all_grit_and_taking_flesh_damage_give_stress(hits, left):
    bram = after(joins("Bram", grit=4, flesh=5), *(Damaged(who="Bram", amount=hit) for hit in hits))["Bram"]
    assert (bram.grit, bram.flesh, bram.stress, bram.alive) == (*left, True)


def test_damage_can_be_aimed_at_flesh_and_none_left_is_death():
    bram = after(joins("Bram", grit=4, flesh=5), Damaged(who="Bram", amount=5, track="slots.flesh"))["Bram"]
    assert (bram.grit, bram.flesh, bram.alive) == (4, 0, False)
    assert after(joins("Bram", flesh=5), Damaged(who="Bram", amount=9), Revived(who="Bram"))["Bram"].flesh == 1


def test_without_grit_or_flesh_slots_does_not_hear_damage():
    assert troubled(joins("Bram", might=9), Damaged(who="Bram", amount=1)).problems == [(2, "Bram", "conflict")]


def test_healing_restores_flesh_and_then_grit():
    hurt = joins("Bram", grit=4, flesh=5), Damaged(who="Bram", amount=4), Damaged(who="Bram", amount=2)
    bram = after(*hurt, Healed(who="Bram", amount=3))["Bram"]
    assert (bram.grit, bram.flesh) == (1, 5)


@pytest.mark.parametrize(
    ("discipline", "modifier"),
    [(3, -3), (4, -2), (5, -2), (6, -1), (8, -1), (9, 0), (12, 0), (13, 1), (15, 1), (16, 2), (17, 2), (18, 3)],
)
@pytest.mark.parametrize("die", [1, 4])
def test_a_good_night_restores_a_d6_of_grit_with_discipline_and_never_takes_any(discipline, modifier, die):
    night = Slept(who="Bram", good=True, **given("Bram", fatigue_die=1, grit_die=die))
    bram = after(joins("Bram", grit=20, discipline=discipline), Damaged(who="Bram", amount=10), night)["Bram"]
    assert bram.grit == 10 + max(die + modifier, 0)


@pytest.mark.parametrize(("hours", "grit"), [(8, 3), (7.5, 2)])
def test_eight_hours_restore_one_grit(hours, grit):
    assert (
        after(joins("Bram", grit=4), Damaged(who="Bram", amount=2), Slept(who="Bram", hours=hours))["Bram"].grit == grit
    )


@pytest.mark.parametrize(
    ("event", "source"),
    [(Died(who="Kaia"), "death"), (Left(who="Kaia"), "desertion"), (Ate(who="Kaia", supply=5), "no food")],
)
def test_an_allys_death_or_desertion_and_no_food_are_suggested_as_stress_but_not_applied(event, source):
    told = after(joins("Bram", might=9), joins("Kaia", weight=3), event)
    assert (source in told.remarks("hint")[0], told["Bram"].stress) == (True, 0)
    assert after(joins("Kaia", weight=3), joins("Ilse", iron=1), event).remarks("hint") == []
