"""Marks the words of a search in a page's HTML."""

import html
import re
import unicodedata

from markupsafe import Markup, escape

TAG = re.compile(r"(<[^>]*>)")
WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u3099\u309a])+")
"""Letters and digits, with the accents that are written apart from them."""


def marked(page: Markup, search: str | None) -> Markup:
    sought = re.findall(r"[^\W_]+", _bare(search or ""))
    if not sought:
        return page
    pieces = []
    for piece in TAG.split(str(page)):
        if piece.startswith("<"):
            pieces.append(Markup(piece))
        else:
            pieces.append(_marked_text(html.unescape(piece), sought))
    return Markup().join(pieces)


def _marked_text(text: str, sought: list[str]) -> Markup:
    pieces, done = [], 0
    for word in WORD.finditer(text):
        for start, end in _matches(word[0], sought):
            start, end = word.start() + start, word.start() + end
            pieces += [escape(text[done:start]), Markup("<mark>{}</mark>").format(text[start:end])]
            done = end
    return Markup().join([*pieces, text[done:]])


def _matches(word: str, sought: list[str]) -> list[tuple[int, int]]:
    """A word is found by its start. In a script that has no spaces, anything within it is."""
    unspaced = [part for part in sought if _is_unspaced(part[0])]
    if unspaced:
        pattern = "|".join(re.escape(unicodedata.normalize("NFC", part)) for part in unspaced)
        if within := [found.span() for found in re.finditer(pattern, word)]:
            return within
    if _bare(word).startswith(tuple(sought)):
        return [(0, len(word))]
    return []


def _is_unspaced(letter: str) -> bool:
    scripts = ("THAI", "LAO", "MYANMAR", "KHMER")
    return unicodedata.east_asian_width(letter) == "W" or unicodedata.name(letter, "").startswith(scripts)


def _bare(text: str) -> str:
    """Without letter case or accents."""
    apart = unicodedata.normalize("NFKD", text.casefold())
    return unicodedata.normalize("NFC", re.sub(r"[\u0300-\u036f]", "", apart))
