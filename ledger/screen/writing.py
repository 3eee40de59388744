"""A write on its way through the dialogs: its dice, its choices, its obstacles and its preview."""

import random
from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple

from ledger.actions.ways import ways_on
from ledger.campaign import Campaign, Receipt
from ledger.refusal import BadFields, FieldError, Refused
from ledger.screen import echo
from ledger.screen.drawing import draw
from ledger.screen.given import Given
from ledger.screen.line import Wanted
from ledger.write import wording
from ledger.write.edits import Desk, Edit, Reversal, Revision
from ledger.write.outcomes import NeedsAnswer, Turn, Unfinished, WouldConflict, WouldExpose
from ledger.write.write import Write
from projections.engine.chronicle import naming
from projections.engine.state import State


class Die(NamedTuple):
    turn: Turn
    sides: int
    label: str


class _LogMoved(Exception):
    pass


class _StandIns(random.SystemRandom):
    """Dice that the GM has yet to be asked for. Rolling one makes the attempt a dry run.

    The writer looks at that again before it commits, so a tap that needs no dice takes only one attempt.
    """

    def __init__(self, write: Write) -> None:
        super().__init__()
        self.write = write
        self.sides: list[int] = []
        """Of each die that was rolled."""

    def randint(self, a: int, b: int) -> int:
        self.write.dry_run = True
        self.sides.append(b)
        return super().randint(a, b)


class Pending:
    def __init__(self, wanted: Wanted, key: str, rolls: bool, seen: int | None = None) -> None:
        """With `rolls`, a new event's dice are not asked for. With `seen`, it is meant to follow that log entry."""
        self.wanted, self.key, self.seen = wanted, key, seen
        self.rolls = rolls or wanted.options.get("roll", False)
        self.previews = wanted.is_a_correction() or wanted.options.get("dry_run", False)
        self.round, self.moved = 0, False
        self.rolled: list[Die] = []
        self.write = self._undecided()
        self.needed: NeedsAnswer | None = None
        self.ways: dict[str, Callable[[], None]] = {}
        self.previewed: int | None = None
        """The log's last entry when it was last tried. Once the GM says to save, that is what they have `seen`."""

    def _undecided(self) -> Write:
        # A dry run would go past a death, but a preview can still be saved, and so must stop to ask.
        options = self.wanted.options | {"dry_run": False}
        return Write(self._guarded(), options, asks=True)

    def _guarded(self) -> Edit | Reversal:
        """The log is compared under the write's own lock, so that nothing can come between."""
        edit = self.wanted.edit

        def check(log: Any) -> None:
            self.previewed = log.last().entry
            if self.seen not in (None, self.previewed):
                raise _LogMoved

        def plan_a_reversal(log: Any) -> Any:
            check(log)
            return edit.plan(log)

        def plan(desk: Desk) -> Revision:
            assert isinstance(edit, Edit)
            check(desk.story.log)
            return edit.plan(desk)

        return edit._replace(plan=plan) if isinstance(edit, Edit) else edit._replace(plan=plan_a_reversal)

    def hear(self, given: Given) -> None:
        """The answer to the last dialog. With none, it is only tried again."""
        if given.text("again"):
            self._start_over()
        elif self.rolled:
            faces = {die.turn: _face(given, f"die{index}", die.sides) for index, die in enumerate(self.rolled)}
            self.write.answers |= {turn: face for turn, face in faces.items() if face}
        elif self.needed:
            self.write.answer(self.needed, _answer(given, self.needed))
        elif given.text("way") in self.ways:
            self.ways[given.text("way")]()
        elif given.text("save") and not self.ways:
            self.seen = self.previewed

    def _start_over(self) -> None:
        """What was decided of other consequences does not hold for these. The dice stand."""
        answers = self.write.answers
        self.previews, self.seen, self.moved = True, None, True
        self.write = self._undecided()
        self.write.answers = answers

    def advance(self, campaign: Campaign) -> dict[str, Any]:
        """Tries it. Gives the echo, or what there is to ask."""
        try:
            outcome = self._attempt(campaign)
        except _LogMoved:
            self._start_over()
            outcome = self._attempt(campaign)
        self.round += 1
        self.needed, self.ways = None, {}
        if self.rolled:
            return self._ask("dice", dice=self.rolled, scene=_scene(outcome, self.rolled))
        if isinstance(outcome, NeedsAnswer):
            self.needed, self.seen = outcome, None
            return self._ask("question", asked=outcome.asked, scene=outcome.scene, may_be_owed=self.previews)
        if not isinstance(outcome, Receipt):
            return self._obstacle(outcome, campaign)
        if self.write.dry_run and outcome.versions:
            return self._ask("preview", consequences=echo.consequences(outcome), obstacle=[], ways=[])
        return {"done": True, "echo": echo.drawn(outcome)}

    def _attempt(self, campaign: Campaign) -> Receipt | Unfinished:
        self.write.dry_run = self.previews and self.seen is None
        self.rolled = []
        if self.rolls:
            return campaign.attempt(self.write)
        stand_ins = campaign.writer.dice = _StandIns(self.write)
        before = dict(self.write.answers)
        outcome = campaign.attempt(self.write)
        if stand_ins.sides:
            state = outcome.state if isinstance(outcome, Receipt) else campaign.state_at(None)
            turns = [turn for turn, face in self.write.answers.items() if before.get(turn) != face]
            dice = [Die(turn, sides, _label(turn, state)) for turn, sides in zip(turns, stand_ins.sides, strict=False)]
            # Which other dice there are can depend on an amount, so that is asked for by itself.
            self.rolled = [die for die in dice if not die.turn.who] or dice
            for turn in set(turns) - {die.turn for die in self.rolled}:
                del self.write.answers[turn]
        return outcome

    def _obstacle(self, outcome: Unfinished, campaign: Campaign) -> dict[str, Any]:
        self.seen, self.ways = None, ways_on(self.write, outcome)
        if isinstance(outcome, WouldConflict) and outcome.can_be_forced() and self.previews and not self.ways:
            self.ways = {"keep it flagged": self.write.keep_it_flagged}
        first, *rest = wording.obstacle(outcome)
        lines = [first[0].upper() + first[1:], *rest]
        if not self.ways:
            raise Refused("\n".join(lines))
        consequences = self._if_it_were_forced(campaign) if isinstance(outcome, WouldConflict | WouldExpose) else None
        return self._ask("preview", consequences=consequences, obstacle=lines, ways=list(self.ways))

    def _if_it_were_forced(self, campaign: Campaign) -> str | None:
        trial = copy(self.write)
        trial.answers = dict(trial.answers)
        trial.forced = trial.dry_run = True
        outcome = campaign.attempt(trial)
        return echo.consequences(outcome._replace(problems=[])) if isinstance(outcome, Receipt) else None

    def _ask(self, template: str, **own: Any) -> dict[str, Any]:
        moved, self.moved = self.moved, False
        frame = {"pending": self.key, "round": self.round, "moved": moved, "previewed": self.previewed}
        return {"ask": draw(template, **frame, **own)}


def _scene(outcome: Receipt | Unfinished, dice: list[Die]) -> list[str]:
    """What is being rolled for, unless saying so would tell a roll that the table has yet to make."""
    if not isinstance(outcome, Receipt) or not dice[0].turn.who:
        return []
    return [moment.text for moment in outcome.moments[:4]]


def _label(turn: Turn, state: State) -> str:
    if not turn.who:
        return "The amount"
    about = [question.about for question in state.rulebook.questions_named(turn.question)]
    who = naming(state)(turn.who)
    return f"{who}: {about[0]}" if about else who


def _face(given: Given, name: str, sides: int) -> int | None:
    face = given.number(name)
    if face is not None and not 1 <= face <= sides:
        raise BadFields(FieldError(name, f"a d{sides} cannot show {face}."))
    return face


def _answer(given: Given, needed: NeedsAnswer) -> Any:
    """`None` leaves it owed."""
    asked = needed.asked
    if given.text("leave"):
        return None
    if sides := asked.question.sides:
        return _face(given, "die0", sides) or random.SystemRandom().randint(1, sides)
    if given.number("option") not in range(len(asked.options)):
        raise Refused("Choose one of these.")
    return asked.options[given.whole("option")]
