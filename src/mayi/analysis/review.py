"""A seat's costliest decisions in a game, evaluated only on what it could know at the time.

The expert selects candidates. Rollouts rank them, and rollouts with other seeds must confirm the
worst ones, which removes the selection bias of the first estimate.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from mayi.analysis.confidence_intervals import Estimate, estimate_mean
from mayi.analysis.explanations import explain_move
from mayi.analysis.hints import merge_openings
from mayi.analysis.move_values import MoveValue, evaluate_moves
from mayi.analysis.rollouts import generate_rollouts
from mayi.bots import DEFAULT_EFFORT
from mayi.engine import Game, Move, View
from mayi.engine.notation import parse_step
from mayi.engine.record import Record
from mayi.i18n import Message, UserError
from mayi.solver import best_additions

MAX_MISTAKES = 5

_MAX_DECISIONS = 1000
_MAX_CANDIDATES = 12
_ROLLOUT_MOVES_PER_EFFORT = 1500  # for the whole review
_MIN_DEALS, _MAX_DEALS = 30, 1500
_MIN_POINT_LOSS = 1.0
_UNRANKED_MOVE_LOSS = 2.0  # assumed for a move that the expert did not evaluate
_MIN_UNCONFIRMED_LOSS = 4.0  # the expert's estimate suffices from here, if rollouts are too few
_MIN_HAND_MISTAKE_LOSS = 2.0
_MAX_UNRANKED_CANDIDATES = 2  # for each hand
_UNRANKED_MOVE_BUDGET = 3000


@dataclass(frozen=True)
class Mistake:
    """`step` indexes `record.steps`. `point_loss` is relative to the mean of the other seats."""

    hand: int
    step: int
    played_move: str
    best_move: str
    point_loss: float
    reason: Message


@dataclass(frozen=True)
class _MistakeCandidate:
    view: View
    step_index: int
    played_move: Move
    best_move: Move
    expert_loss: float
    is_ranked: bool


class HandMistake(NamedTuple):
    """`step` indexes `record.steps`, and `view` is what the seat saw before it."""

    step: int
    view: View
    played_move: Move
    point_loss: float


def review_hand(record: Record, seat: int, hand: int) -> list[HandMistake]:
    """Return the mistakes of `seat` in hand number `hand`, costliest first.

    It is quick, as it trusts the expert's estimates. Rollouts price only a few unranked moves.
    """
    candidates = list(filter(None, islice(_evaluate_decisions(record, seat, hand), _MAX_DECISIONS)))
    losses = [(candidate, candidate.expert_loss) for candidate in candidates if candidate.is_ranked]
    unranked_candidates = [candidate for candidate in candidates if not candidate.is_ranked]
    for candidate in unranked_candidates[-_MAX_UNRANKED_CANDIDATES:]:
        if mistake := _confirm_mistake(candidate, _UNRANKED_MOVE_BUDGET):
            losses.append((candidate, mistake.point_loss))
    return [
        HandMistake(candidate.step_index, candidate.view, candidate.played_move, loss)
        for candidate, loss in sorted(losses, key=lambda item: -item[1])
        if loss >= _MIN_HAND_MISTAKE_LOSS
    ]


def review_game(record: Record, seat: int, effort: int | None = None) -> list[Mistake]:
    """Return up to MAX_MISTAKES mistakes of `seat`, costliest first.

    The rollout work is proportional to `effort`, whatever the length of the game. Raise UserError
    for a seat that is not in the game or a negative `effort`.
    """
    if not 0 <= seat < record.players:
        raise UserError(Message("review-no-such-seat", last_seat=record.players - 1, seat=seat))
    if effort is not None and effort < 0:
        raise UserError(Message("review-negative-effort", effort=effort))
    move_budget = _ROLLOUT_MOVES_PER_EFFORT * (DEFAULT_EFFORT if effort is None else effort)
    decisions = islice(_evaluate_decisions(record, seat), _MAX_DECISIONS)
    candidates = sorted(filter(None, decisions), key=lambda candidate: -candidate.expert_loss)
    candidates = candidates[:_MAX_CANDIDATES]

    def estimate_priority(candidate: _MistakeCandidate) -> float:
        estimate = _estimate_loss(candidate, move_budget // 3 // len(candidates), first_seed=0)
        rollout_loss = candidate.expert_loss if estimate is None else estimate.value
        return candidate.expert_loss + rollout_loss

    finalists = sorted(candidates, key=estimate_priority, reverse=True)[:MAX_MISTAKES]
    mistakes = [
        _confirm_mistake(candidate, 2 * move_budget // 3 // len(finalists))
        for candidate in finalists
    ]
    return sorted(filter(None, mistakes), key=lambda mistake: -mistake.point_loss)


def _evaluate_decisions(
    record: Record, seat: int, hand: int | None = None
) -> Iterator[_MistakeCandidate | None]:
    """Yield one item for each decision of `seat`: None where the expert finds no fault."""
    for step_index, (game, step_text) in enumerate(record.walk()):
        step = parse_step(step_text) if step_text else None
        if step and step.move and step.seat == seat and hand in (None, game.hand):
            yield _evaluate_decision(game, seat, step_index, step.move)


def _evaluate_decision(
    game: Game, seat: int, step_index: int, played_move: Move
) -> _MistakeCandidate | None:
    view = game.view(seat)
    losses = {value.move: value.point_loss for value in evaluate_moves(view)}
    best_move, is_ranked = next(iter(losses)), played_move in losses
    expert_loss = losses.get(played_move, _UNRANKED_MOVE_LOSS)
    if played_move == best_move or expert_loss < _MIN_POINT_LOSS:
        return None
    if _is_equivalent_melding(game, view, played_move, best_move):
        return None
    best_move = merge_openings(view, [MoveValue(best_move, 0)])[0].move
    if played_move == best_move:
        return None
    return _MistakeCandidate(view, step_index, played_move, best_move, expert_loss, is_ranked)


def _is_equivalent_melding(game: Game, view: View, played_move: Move, best_move: Move) -> bool:
    """Return whether `played_move` leads to as many melded cards as `best_move`."""
    if played_move.kind == best_move.kind == "down":
        return sum(map(len, played_move.melds)) >= sum(map(len, best_move.melds))
    if not {played_move.kind, best_move.kind} <= {"add", "swap"}:
        return False
    next_game = game.copy()
    next_game.play(view.seat, played_move)
    if len(next_game.results) > len(game.results):
        return True
    return _count_unplayable_cards(next_game.view(view.seat)) <= _count_unplayable_cards(view)


def _count_unplayable_cards(view: View) -> int:
    return len(view.held) - len(best_additions(view.held, view.melds, view.hand_rules))


def _estimate_loss(
    candidate: _MistakeCandidate, move_budget: int, first_seed: int
) -> Estimate | None:
    """Return the loss of the played move, or None if `move_budget` allows too few deals."""
    samples: list[list[float]] = []
    moves = [candidate.played_move, candidate.best_move]
    rollouts = generate_rollouts(candidate.view, moves, first_seed)
    while move_budget > 0 and len(samples) < _MAX_DEALS:
        (played_loss, best_loss), move_count = next(rollouts)
        samples.append([played_loss - best_loss])
        move_budget -= move_count
    return estimate_mean(samples) if len(samples) >= _MIN_DEALS else None


def _confirm_mistake(candidate: _MistakeCandidate, move_budget: int) -> Mistake | None:
    """Return a Mistake if rollouts on unused seeds show a significant loss."""
    estimate = _estimate_loss(candidate, move_budget, first_seed=_MAX_DEALS)
    if estimate is None:
        point_loss = candidate.expert_loss
        is_significant = point_loss >= _MIN_UNCONFIRMED_LOSS
    else:
        point_loss, is_significant = estimate.value, estimate.low is not None and estimate.low > 0
    if not is_significant or point_loss < _MIN_POINT_LOSS:
        return None
    view, best_move = candidate.view, candidate.best_move
    return Mistake(
        view.hand,
        candidate.step_index,
        str(candidate.played_move),
        str(best_move),
        round(point_loss, 1),
        explain_move(view, best_move),
    )
