"""Telling what a write did, or would do."""

from markupsafe import Markup, escape

from ledger.actions import echoing
from ledger.actions.echoing import MOST_TOLD
from ledger.campaign import Receipt
from ledger.screen.drawing import NoLinks, about, draw
from ledger.web.corrections import excerpts
from projections.engine.chronicle import sentence_for


def drawn(done: Receipt) -> str:
    """A fault in the telling must not be taken for a write that failed."""
    try:
        told = consequences(done)
    except Exception as error:
        told = escape(f"Saved, but what it did cannot be shown ({type(error).__name__}: {error}).")
    return draw("echo", done=done, consequences=told)


def consequences(done: Receipt) -> Markup:
    told, touches = echoing.told_in_full(done), echoing.touches(done)
    told_ids = {moment.id for moment in told}
    return draw(
        "consequences",
        **about(done.state, NoLinks()),
        done=done,
        excerpts=excerpts,
        touches=[(touch, sentence_for(touch.after.event, done.state)) for touch in touches[:MOST_TOLD]],
        more_touched=len(touches[MOST_TOLD:]),
        untold=0 if told else len(done.versions) - len(touches),
        moments=told,
        gained=echoing.chief([one for one in done.gained if one.event not in told_ids]),
        lost=echoing.chief(done.lost),
        today=echoing.today(done),
        flagged=[problem for problem in done.problems if problem.event not in told_ids],
    )
