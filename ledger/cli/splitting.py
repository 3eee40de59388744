"""The words of a line that is typed in the shell."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ledger.cli import slips

FREE_TEXT_OPTIONS = ("--note", "--reason", "--source", "--move", "--cause", "--search")
FREE_TEXT_COMMANDS = ("note", "session")
# A quote counts only where a word, or the value after its "=", begins, and only if it is closed where the word ends.
WORD = re.compile(r"""\s*(?:(?P<field>[\w.-]+=)?(["'])(?P<quoted>.*?)\2(?=,?(?!\S))|(?P<bare>\S+))""")
QUOTED_NAME = re.compile(r""""([^"]+)"=("[^"]*"(?!\S)|\S*)""")
"""As in `"home town"=Harrow`."""


class Word(NamedTuple):
    text: str
    typed: str

    def is_option(self) -> bool:
        return slips.looks_like_an_option(self.typed)

    def as_argument(self) -> str:
        """A leading space keeps what was quoted from being taken for an option, or for a list."""
        quoted = self.text != self.typed
        return f" {self.text}" if quoted and ("," in self.text or slips.looks_like_an_option(self.text)) else self.text


def _words(line: str) -> Iterator[Word]:
    at = 0
    while found := WORD.match(line, at):
        start, at = found.end() - len(found[0].lstrip()), found.end()
        # JSON is one word, whatever spaces it has.
        if bracket := re.match(r"([\w.-]+=)?[{\[]", found["bare"] or ""):
            with suppress(ValueError, RecursionError):
                end = json.JSONDecoder().raw_decode(line, start + bracket.end() - 1)[1]
                at = max(at, end)
        if named := QUOTED_NAME.match(line, start):
            at = named.end()
            yield Word(named[1] + "=" + named[2].strip('"'), line[start:at])
        elif found["bare"]:
            yield Word(line[start:at], line[start:at])
        else:
            yield Word((found["field"] or "") + found["quoted"], line[start:at])


def split(line: str) -> list[str]:
    """A line's words. Free text needs no quotes: it runs to the next option."""
    words, result = list(_words(line)), []
    if words and words[0].typed == "campaign":
        del words[0]
    slips.check_for_a_broken_option([word.typed for word in words])
    while words:
        word = words.pop(0)
        result.append(word.as_argument())
        is_a_command = len(result) == 1 and word.typed in FREE_TEXT_COMMANDS
        if is_a_command or (word.is_option() and slips.as_option(word.typed) in FREE_TEXT_OPTIONS):
            length = next((index for index, other in enumerate(words) if other.is_option()), len(words))
            if length > 1 and (is_a_command or words[0].text == words[0].typed):
                words[:length] = [_free_text(words[:length])]
    return result


def _free_text(words: list[Word]) -> Word:
    text = " ".join(word.typed for word in words)
    slips.check_for_a_field_in_place_of_an_option(text.split())
    for word in words:
        # Two apostrophes, as in "'Twas" and "players'", must not make text of an option between them.
        if word.typed.startswith("'") and any(map(slips.looks_like_an_option, word.text.split())):
            raise slips.Slip(
                f"There is an option between two apostrophes, in {word.typed}. Put the text in double quotes."
            )
    return Word(text, "")
