"""The index of every word that the chronicle shows of an event. It holds no text, so it takes little room."""

import re
import unicodedata
from collections.abc import Iterable

from ledger.storage.file import Database
from projections.engine.chronicle import Moment
from projections.engine.remarks import HINT
from projections.engine.roster import STARTING
from projections.engine.state import State
from projections.views.folding import ROUTINE

PARTS = tuple(f"events_fts_{part}" for part in ("data", "idx", "config"))
UNSPACED = "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
"""Thai, Lao, Burmese, Khmer, Japanese and Chinese put no space between words, so each character counts as one.
It takes milliseconds to compile, which most commands are spared."""
UNUSUAL = re.compile("[^\x00-\x7f→×à-ÿ]")
"""What the index might not fold as it should. Most texts have none."""


def create(db: Database) -> None:
    """Only `add` fills it. Naming `events` lets a program that lists every table's rows list this one's."""
    options = "content = events, content_rowid = id, columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'"
    db.execute(f"create virtual table events_fts using fts5(text, {options})")


def words_of(moment: Moment) -> str:
    event = moment.event
    texts = [moment.text, event.note or "", event.detail() or "", ROUTINE.get(event.type, "")]
    for who, _, label, _, _, _, shown, rule in moment.changes:
        if rule != STARTING:
            texts += (who, label, shown, rule)
    for who, kind, text, _ in moment.remarks:
        if kind != HINT:
            texts += (who, text)
    return _spelt(" ".join(dict.fromkeys(texts)))


def _rows(moments: Iterable[Moment]) -> list[tuple[int, str]]:
    """The index is quickest when it gets them in the order of their ids."""
    return sorted((moment.id, words_of(moment)) for moment in moments)


def add(db: Database, moments: Iterable[Moment]) -> None:
    db.executemany("insert into events_fts (rowid, text) values (?, ?)", _rows(moments))


def remove(db: Database, moments: Iterable[Moment]) -> None:
    """They must have the very words that were added."""
    db.executemany("insert into events_fts (events_fts, rowid, text) values ('delete', ?, ?)", _rows(moments))


def purge(db: Database) -> None:
    """Words that were removed stay in the index until its segments are merged."""
    db.execute("insert into events_fts (events_fts) values ('optimize')")


def query(typed: str, present: State) -> str:
    """For events that have every word, or a word that begins with it."""
    renamed = [one for one in present.characters.values() if one.name != one.key]
    terms = []
    for word in _words(typed):
        # The chronicle lists a change under a character's present name, and the index has their key.
        keys = [one.key for one in renamed if any(own.startswith(word) for own in _words(one.name))]
        terms.append(" OR ".join([f"{_quoted(word)}*", *map(_quoted, keys)]))
    return " AND ".join(f"({term})" for term in terms) or '""'


def _words(text: str) -> list[str]:
    """The index parts them further, so "Bo's" is sought as "Bo" and then "s"."""
    words = re.split(r"[\s\x00,;、。]+", unicodedata.normalize("NFKC", text).casefold())
    return [word for word in words if any(map(str.isalnum, word))]


def _quoted(text: str) -> str:
    return '"{}"'.format(_spelt(text).replace('"', " "))


def _spelt(text: str) -> str:
    if not UNUSUAL.search(text):
        return text
    return re.sub(UNSPACED, r" \g<0> ", unicodedata.normalize("NFKC", text).casefold())
