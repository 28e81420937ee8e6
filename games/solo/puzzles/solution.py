"""What a solver is told once they have answered."""

from dataclasses import dataclass

from msgspec.structs import replace

from games.bots.explaining.facts import Explanation
from games.bots.puzzles.options import as_option
from games.engine.actions import parse_action
from games.engine.plain import from_plain
from games.review.board import Board
from games.review.wording.phrases import Phrase, phrase
from games.review.wording.reasons import Worded, worded
from games.solo.puzzles.models import Puzzle, PuzzleAttempt
from games.solo.puzzles.position import as_it_lay
from ratings.formulas import elo

OPTIONS_SHOWN = 5  # and the solver's own


@dataclass(frozen=True, slots=True)
class Solution:
    solved: bool
    answer: Phrase | None  # the solver's
    best: Phrase
    why: Worded
    change: int | None  # of the solver's rating
    rating: int  # the puzzle's
    as_it_lay: Board


def solution_of(puzzle: Puzzle, attempt: PuzzleAttempt) -> Solution:
    rules, explanation = puzzle.view.rules, from_plain(Explanation, puzzle.explanation)
    by_option = {str(as_option(parse_action(one.action))): one for one in reversed(explanation.options)}
    best, *others = explanation.options
    offered = sorted(
        (one for one in others if one in map(by_option.get, puzzle.options)), key=lambda one: one.behind
    )
    own = by_option.get(attempt.answer)
    shown = [one for number, one in enumerate([best, *offered]) if number < OPTIONS_SHOWN or one is own]
    wrong = own.action if own and not attempt.solved else None
    before, after = attempt.before, attempt.after
    return Solution(
        solved=attempt.solved,
        answer=phrase(parse_action(own.action), rules.bomb_costs) if own else None,
        best=phrase(parse_action(best.action), rules.bomb_costs),
        why=worded(replace(explanation, options=tuple(shown)), rules, wrong),
        change=None if before is None or after is None else elo.shown(after) - elo.shown(before),
        rating=elo.shown(puzzle.rating),
        as_it_lay=as_it_lay(puzzle),
    )
