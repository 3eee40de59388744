import unicodedata

import pytest

from events import Damaged, Noted, Renamed, Slept, Stressed


@pytest.fixture
def story(party):
    party.record(
        Slept(who="party", good=True, answers={"Bram": {"fatigue_die": 3}, "Murphy": {"mixi_die": 1}}),
        Stressed(who="Bram", amount=9),
        Damaged(who="Murphy", amount=99),
        Noted(note="森で狼に会った。"),
        Noted(note=unicodedata.normalize("NFD", "One Ångström, and dice")),
        Noted(note="Ångström's भेड़िया on the Straße"),
    )
    return party


def found(campaign, words):
    return [event["id"] for event in campaign.history(search=words)]


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        ("died", [6]),
        ("panic", [5]),
        ("sleep", [4]),
        ("murphy stamina", [6]),
        ("狼", [7]),
        ("狼に", [7]),
        ("に狼", []),
        ("angstrom", [8, 9]),
        ("Ångström", [8, 9]),
        (unicodedata.normalize("NFD", "Ångström"), [8, 9]),
        ("भेड़िया", [9]),
        ("STRASSE", [9]),
        ("Straße", [9]),
        ('NEAR "(', []),
    ],
)
def test_it_finds_what_the_chronicle_shows(story, words, ids):
    assert found(story, words) == ids


def test_a_change_is_found_by_the_name_that_it_is_listed_under(party):
    party.record({"type": "time_passed", "who": "party", "hours": 8}, Renamed(who="Kaia", to="Red Wren"))
    assert found(party, "kaia") == [3, 4, 5]
    assert found(party, "wren") == [3, 4, 5]


def test_it_follows_a_correction_to_what_that_changes_later(story):
    story.record(Damaged(who="Murphy", amount=99), before=4, force=True)
    assert found(story, "died") == [10]
    assert story.verify() == []
