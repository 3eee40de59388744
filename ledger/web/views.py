"""What a server shows: the players' database, kept up to date, or for the GM the campaign file itself."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from ledger.refusal import Refused
from ledger.storage import file
from ledger.storage.players import PlayersView
from ledger.storage.projecting import Progress
from ledger.storage.store import Store
from ledger.storage.story import Story
from ledger.web.links import Links
from ledger.web.pages import Site

PATIENCE = 2.0


class View:
    def __init__(self, campaign: Path, scratch: Path, gm: bool, progress: Progress | None = None) -> None:
        self.campaign, self.gm = campaign, gm
        self.players = None if gm else PlayersView(campaign, scratch / "campaign.db")
        self.path = self.players.path if self.players else campaign
        self.version: object = None
        self.lock = threading.Lock()
        # A table of phones polls the same few pages, which change only when the story does.
        self._rendered = lru_cache(maxsize=64)(self._render)
        self.catch_up(file.PATIENCE, progress)

    def catch_up(self, patience: float = PATIENCE, progress: Progress | None = None) -> None:
        """Before every request, so that no reader is ever behind."""
        with self.lock:
            if self.players:
                self.players.catch_up(patience, progress)
                self.version = self.players.version
                return
            store = Store(self.campaign, patience)
            store.progress = progress
            with store.db, store.reading():
                self.version = store.last_row().hash

    @contextmanager
    def story(self) -> Iterator[Story]:
        with file.explained(Path("The campaign")), file.connect(self.path) as db, file.transaction(db, write=False):
            yield Story(db, public=not self.gm)

    def page(self, kind: str, parameters: dict[str, str]) -> tuple[int, str]:
        return self._rendered(self.version, kind, tuple(parameters.items()))

    def _render(self, version: object, kind: str, parameters: tuple[tuple[str, str], ...]) -> tuple[int, str]:
        with self.story() as story:
            try:
                return 200, Site(story, Links(), dict(parameters)).render(kind)
            except Refused as refusal:
                return 404, _error_page(story, str(refusal))

    def error_page(self, message: str) -> str:
        with self.story() as story:
            return _error_page(story, message)


def _error_page(story: Story, message: str) -> str:
    # Advice on what to type is for the terminal.
    return Site(story, Links(), {}).fill(
        "missing", {"message": message.partition("`")[0].removesuffix("Add one with ")}
    )
