"""The shell's lines, typed on the GM's screen. They touch no file but the campaign, and the screen does the writing."""

import io
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, NoReturn, cast

from prompt_toolkit.document import Document

from ledger.actions.uploads import shipped_files
from ledger.campaign import Campaign
from ledger.cli import running, slips
from ledger.cli.line_editor import Words
from ledger.cli.splitting import split
from ledger.input.reserved import COMMAND_NAMES
from ledger.refusal import Refused
from ledger.screen.line import Offer, Wanted
from ledger.write.edits import Edit, Reversal
from ledger.write.write import Options
from projections.engine.rulebook import Rulebook

OF_THE_LEDGERS_OWN = (
    *("status", "inventory", "history", "why", "diff", "log", "recap", "settings", "dice", "games", "verify", "help"),
    *("amend", "void", "reinstate", "undo", "redo", "rewind", "restore", "settle", "hide", "reveal", "record", "adopt"),
)
"""A command that is added later is left out until it is listed here."""
MOST_OFFERS = 12


class _Handed(Exception):
    def __init__(self, wanted: Wanted) -> None:
        self.wanted = wanted


class _Handover:
    """Stands in for a campaign's writer."""

    def save(self, edit: Edit | Reversal, options: Options) -> NoReturn:
        raise _Handed(Wanted(edit, options))


class PageLine:
    def __init__(self, group: Any, path: Path) -> None:
        self.group, self.path = group, path

    def run(self, text: str, rulebook: Rulebook, secret: bool) -> str | Wanted:
        words = self._allowed(_words_of(text), rulebook)
        records = words[0] in (*rulebook.actions, "record", "adopt")
        if secret and records:
            words.insert(1, "--secret")
        printed, complaints = io.StringIO(), io.StringIO()
        try:
            with redirect_stdout(printed), redirect_stderr(complaints):
                status = running.run(self.group, ["--file", str(self.path), *words], self._open)
        except _Handed as handed:
            in_the_past = bool({"--after", "--before", "--on"} & slips.options_among(words))
            return handed.wanted._replace(in_the_past=in_the_past)
        if status:
            raise Refused(complaints.getvalue().strip().replace("`campaign ", "`"))
        return printed.getvalue().rstrip()

    def _open(self) -> Campaign:
        campaign = Campaign.open(self.path)
        campaign.writer = cast(Any, _Handover())
        return campaign

    def _allowed(self, words: list[str], rulebook: Rulebook) -> list[str]:
        verb = words[0]
        if verb.startswith("-") or slips.looks_like_an_option(verb):
            raise Refused("Begin with a command. `help` lists them.")
        if not self._is_for_the_page(verb, rulebook):
            raise Refused(f"`{verb}` is for the terminal. This line opens no file, and starts no server.")
        takes_a_file = verb == "adopt" or any(one.verb.file is not None for one in rulebook.actions.get(verb, ()))
        if not takes_a_file or words[1:] == ["--help"]:
            return words
        shipped = shipped_files().get(" ".join(words[1:2]).lower())
        if shipped is None:
            raise Refused(f"Here `{verb}` takes only the name of a file that ships. Upload your own under More.")
        return [verb, str(shipped), *words[2:]]

    def _is_for_the_page(self, name: str, rulebook: Rulebook) -> bool:
        """A word that is no command at all is left for the command line to explain."""
        if name in OF_THE_LEDGERS_OWN or (name in rulebook.actions and name not in COMMAND_NAMES):
            return True
        return name not in COMMAND_NAMES and not self.group.command_named(name, self.path)

    def complete(self, text: str, rulebook: Rulebook) -> list[Offer]:
        try:
            words = _words_of(text)
        except Refused:
            return []
        is_the_command = len(words) == 1 and not text[-1].isspace()
        if not is_the_command and not self._is_for_the_page(words[0], rulebook):
            return []
        offers = []
        for found in Words(self.group, self.path).get_completions(Document(text), None):
            if found.text == "--file" or (is_the_command and not self._is_for_the_page(found.text, rulebook)):
                continue
            kept = text[: len(text) + found.start_position]
            offers.append(Offer(kept + found.text, found.display_text, found.display_meta_text))
        return offers[:MOST_OFFERS]


def _words_of(text: str) -> list[str]:
    try:
        words = split(text)
    except slips.Slip as slip:
        raise Refused(str(slip)) from None
    if not words:
        raise Refused("Type a command. `help` lists them.")
    if any(option.startswith("--file") for option in slips.options_among(words)):
        raise Refused("This line is for this campaign only, and takes no --file.")
    return ["help" if words[0] == "?" else words[0], *words[1:]]
