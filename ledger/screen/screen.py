"""The screen's answers: the page, what its script looks at, and what it asks to have done."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ledger.campaign import Campaign
from ledger.refusal import BadFields, Busy, Refused
from ledger.screen import dialogs, view
from ledger.screen.drawing import draw
from ledger.screen.given import Given
from ledger.screen.line import Line, Wanted
from ledger.screen.sharing import Sharing
from ledger.screen.wanting import WRITES
from ledger.screen.writing import Pending

Reply = dict[str, Any]
"""Parts of the page by their ids under `regions`, with a `dialog` to fill in, a question to `ask`, or `errors`."""

PATIENCE = 3.0
"""Seconds to wait for another program's lock."""
MOST_REPLIES = 2000
MOST_PENDING = 50
MOST_PRINTED = 100_000
LONGEST_AUTHOR = 80
NEVER_CAME: Reply = {"errors": [("", "The connection was lost, and nothing was saved. Try it again.")]}


class Screen:
    """For one thread at a time. The campaign is opened afresh for each request, and so is never held."""

    def __init__(self, path: Path, line: Line, links_for_others: Sequence[str] = ()) -> None:
        self.path, self.line, self.links_for_others = path, line, links_for_others
        self.sharing = Sharing(path)
        self.replies: OrderedDict[str, Reply] = OrderedDict()
        """By the key that the page gave each request."""
        self.pending: OrderedDict[str, Pending] = OrderedDict()

    def close(self) -> None:
        self.sharing.stop()

    def page(self, given: Given, from_another_device: bool) -> str:
        regions = self._view(given, is_the_first=True)
        return draw(
            "screen", title=self.path.stem, asks_a_name=from_another_device, others=self.links_for_others, **regions
        )

    def look(self, route: str, given: Given) -> Reply | None:
        """Changes nothing."""
        if route == "view":
            return self._view(given)
        if route == "complete":
            return _or_its_errors(lambda: self._complete(given))
        if route == "game":
            return _or_its_errors(lambda: self._game(given))
        if route in dialogs.DIALOGS:
            return _or_its_errors(lambda: self._dialog(route, given))
        return None

    def act(self, route: str, given: Given) -> Reply | None:
        """A key is acted on once, however often it comes. Asking after its `fate` rules out its coming later."""
        own = {"create": self._create, "share": self._share, "line": self._line, "answer": self._answer}
        if route not in (*own, *WRITES, "fate"):
            return None
        key = given.text("key")[:100]
        if not key:
            return {"errors": [("", "That request has no key. Nothing was saved.")]}
        if key not in self.replies:
            if route == "fate":
                self.replies[key] = NEVER_CAME
            elif route in own:
                self.replies[key] = _or_its_errors(lambda: own[route](given))
            else:
                self.replies[key] = _or_its_errors(lambda: self._write(route, given))
            if len(self.replies) > MOST_REPLIES:
                self.replies.popitem(last=False)
        return self.replies[key] | self._view(given)

    def _open(self, given: Given, patience: float = PATIENCE) -> Campaign:
        return Campaign.open(self.path, _author(given), patience=patience)

    def _view(self, given: Given, is_the_first: bool = False) -> Reply:
        """All that the page shows, unless it has `seen` this version. Trouble that may last is shown in its place."""
        shared = self.sharing.status()
        try:
            if not self.path.exists():
                version, regions = "none", view.before_the_start(self.path)
            else:
                with self._open(given, patience=0.3) as campaign, campaign.reading() as story:
                    version = f"{story.log.last().entry} {story.log.last().hash}"
                    if given.text("seen") == f"{version} {shared}":
                        return {}
                    regions = view.regions(story, given)
        except Busy as busy:
            if not is_the_first:
                return {}
            version, regions = "busy", view.in_trouble(busy.cause)
        except Exception as error:
            version, regions = "trouble", view.in_trouble(_told(error))
        return {"version": f"{version} {shared}", "regions": regions | {"sharing": self.sharing.drawn()}}

    def _dialog(self, route: str, given: Given) -> Reply:
        with self._open(given) as campaign, campaign.reading() as story:
            return {"dialog": dialogs.DIALOGS[route](story, given)}

    def _game(self, given: Given) -> Reply:
        """An adopted game's file, as `games NAME` prints it."""
        with self._open(given) as campaign:
            rulebook = campaign.state_at(None).rulebook
        game = rulebook.rulesets.get(given.text("game"))
        if game is None:
            raise Refused("That game is not in use.")
        text = self.line.run(f"games {game.name}", rulebook, secret=False)
        return {"dialog": draw("game", title=game.title, text=text)}

    def _complete(self, given: Given) -> Reply:
        with self._open(given) as campaign:
            rulebook = campaign.state_at(None).rulebook
        return {"offers": self.line.complete(given.as_typed("line"), rulebook)}

    def _create(self, given: Given) -> Reply:
        Campaign.create(self.path, _author(given)).close()
        return {"done": True}

    def _share(self, given: Given) -> Reply:
        if given.text("on"):
            self.sharing.start()
        else:
            self.sharing.stop()
        return {}

    def _line(self, given: Given) -> Reply:
        with self._open(given) as campaign:
            ran = self.line.run(given.text("line"), campaign.state_at(None).rulebook, bool(given.text("secret")))
            if isinstance(ran, str):
                return {"done": True, "dialog": draw("printed", line=given.text("line"), printed=ran[-MOST_PRINTED:])}
            return self._begin(ran, campaign, given)

    def _write(self, route: str, given: Given) -> Reply:
        with self._open(given) as campaign:
            return self._begin(WRITES[route](campaign, given), campaign, given)

    def _begin(self, wanted: Wanted, campaign: Campaign, given: Given) -> Reply:
        pending = Pending(wanted, given.text("key"), rolls=bool(given.text("rolls")), seen=given.number("echoed"))
        return self._advance(pending, campaign)

    def _answer(self, given: Given) -> Reply:
        with self._open(given) as campaign:
            pending = self.pending.get(given.text("pending"))
            if pending is None or given.number("round") != pending.round:
                raise Refused("That question has lapsed, or was answered already. Nothing more was saved.")
            pending.hear(given)
            return self._advance(pending, campaign)

    def _advance(self, pending: Pending, campaign: Campaign) -> Reply:
        self.pending[pending.key] = pending
        if len(self.pending) > MOST_PENDING:
            self.pending.popitem(last=False)
        reply = pending.advance(campaign)
        if "ask" not in reply:
            del self.pending[pending.key]
        return reply


def _author(given: Given) -> str | None:
    return " ".join(given.text("author").split())[:LONGEST_AUTHOR] or None


def _or_its_errors(work: Callable[[], Reply]) -> Reply:
    try:
        return work()
    except BadFields as bad:
        return {"errors": list(bad.errors)}
    except Exception as error:
        return {"errors": [("", _told(error))]}


def _told(error: Exception) -> str:
    if isinstance(error, Refused):
        return error.cause
    # Even a fault of our own must not end the evening.
    print(f"The screen met a fault: {error!r}", file=sys.stderr)
    return f"That failed, through a fault in campaign-ledger ({type(error).__name__}: {error})."
