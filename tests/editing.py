"""Random edits, checked against a model of the log that is only two stacks of stories."""

import random
from pathlib import Path

from ledger import Refused
from tests import stories


def ids(campaign):
    return [event["id"] for event in campaign.history()]


def edit(campaign, rng, secrets=0.15):
    """Some edit or other. Returns the ids that the story should then have, if the model can say."""
    story, options = ids(campaign), {"force": rng.random() < 0.6, "roll": rng.random() < 0.5}
    target, new = rng.choice(story or [1]), campaign.store.log.next_id()
    event = stories.happening(rng) if rng.random() < 0.85 else stories.upheaval(rng)
    event |= {"secret": True} if rng.random() < secrets and stories.in_secret(event) else {}
    match rng.choices(
        ["record", "insert", "amend", "move", "void", "reinstate", "rewind", "settle", "hide"],
        [9, 4, 3, 2, 2, 1, 0.3, 1, 1],
    )[0]:
        case "record":
            campaign.record(event, **options)
            return [*story, new]
        case "insert":
            campaign.record(event, after=target, **options)
            return [*story[: story.index(target) + 1], new, *story[story.index(target) + 1 :]]
        case "amend":
            campaign.amend(
                target, rng.choice([{"amount": rng.randint(1, 9)}, {"good": True}, {"note": "amended"}]), **options
            )
        case "move":
            campaign.amend(target, before=(anchor := rng.choice(story or [1])), **options)
            moved = [other for other in story if other != target]
            return story if anchor == target else [*moved[: moved.index(anchor)], target, *moved[moved.index(anchor) :]]
        case "void":
            campaign.void(target, **options)
            return [other for other in story if other != target]
        case "reinstate":
            campaign.reinstate(rng.randrange(1, new + 1), **options)
            return None
        case "rewind":
            campaign.rewind(target := rng.choice(story[-8:] or [1]))
            return story[: story.index(target) + 1]
        case "settle":
            campaign.settle(**options)
        case "hide":
            rng.choice([campaign.hide, campaign.reveal])(target, **options)
    return story


def edited(campaign, seed, steps, each=lambda: None):
    """Plays at random, checking undo, redo and restore against the model. Returns the story after each entry."""
    rng = campaign.writer.dice = random.Random(seed)
    campaign.record(stories.opening())
    seen, done, undone = [[], campaign.history()], [[]], []
    for _ in range(steps):
        now, bytes_before, action = seen[-1], Path("campaign.db").read_bytes(), rng.random()
        try:
            if action < 0.12:
                campaign.undo()
                undone.append(now)
                assert campaign.history() == done.pop()
            elif action < 0.2:
                campaign.redo()
                done.append(now)
                assert campaign.history() == undone.pop()
            else:
                if action < 0.23:
                    campaign.restore(entry := rng.randrange(len(seen)) or 1)
                    assert campaign.history() == seen[entry]
                else:
                    assert edit(campaign, rng) in (None, ids(campaign))
                if campaign.store.log.last().entry < len(seen):
                    continue
                done, undone = [*done, now], []
        except Refused as refusal:
            assert "A rule failed" not in str(refusal)
            assert action >= 0.23 or not (done if action < 0.12 else undone)
            assert Path("campaign.db").read_bytes() == bytes_before
            continue
        seen.append(campaign.history())
        each()
    return seen
