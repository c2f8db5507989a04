"""The moves between which the network chooses."""

from typing import Final

from mayi.bots.decisions import choose_catch, protect_discard
from mayi.bots.effort import DEFAULT_EFFORT
from mayi.bots.features.candidate import Candidate
from mayi.bots.heuristics.open_ends import OpenEnds, find_open_ends
from mayi.bots.steady import rank_discards
from mayi.cards.card import NO_CARD, Card, remove_cards
from mayi.engine.move import DISCARD_MOVES, PASS, Move
from mayi.engine.view import View
from mayi.melds.opening import validate_opening
from mayi.solver.openings import best_opening, list_large_openings

MAX_CANDIDATES: Final = 12
"""In play and in training, only this many of `list_candidates` are valued."""

_MAX_LAYING_MOVES: Final = 8
_EFFORT_PER_OPENING_ATTEMPT: Final = 10  # at each of the sizes
_MAX_WITHHELD_CARDS: Final = 2  # compared with the largest opening


def list_candidates(
    view: View, allows_throw_back: bool, effort: int = DEFAULT_EFFORT
) -> list[Candidate]:
    """Return the moves for a `view` that has no forced move. Unlikely discards come last.

    Unless `allows_throw_back`, a card taken in this turn is left out if there is another discard.
    """
    if view.catch_open:
        return _list_catch_answers(view)
    if view.phase != "play":
        cards = [view.top] if view.discards else []
        return [Candidate(move, cards) for move in view.moves]
    is_opening = view.moves[0].kind == "down"
    candidates = _list_openings(view, effort) if is_opening else _list_additions(view)
    # After a restock, holding cards back could leave the hand with no winner.
    # With own progress, holding an opening back risks a whole contract.
    must_lay = view.restocks > 0 or (is_opening and view.hand_rules.own_progress)
    discards = [] if candidates and must_lay else _list_discards(view, allows_throw_back)
    return candidates[:_MAX_LAYING_MOVES] + discards


def _list_discards(view: View, allows_throw_back: bool) -> list[Candidate]:
    """Return each discard, protected if it can be."""
    cards = rank_discards(view)
    if not allows_throw_back:
        cards = [card for card in cards if card != view.just_taken] or cards
    return [Candidate(protect_discard(view, DISCARD_MOVES[card]), [card]) for card in cards]


def _list_catch_answers(view: View) -> list[Candidate]:
    """Return PASS and each catch. The one that sheds the least needed card comes first."""
    preferred_move = choose_catch(view)
    candidates = [Candidate(PASS, [view.top])]
    for move in view.moves:
        if move.kind == "catch":
            cards = [] if move.card == NO_CARD else [move.card]
            candidate = Candidate(move, cards, _find_ends_after_addition(view, view.top, move))
            candidates.insert(1 if move == preferred_move else len(candidates), candidate)
    return candidates


def _find_ends_after_addition(view: View, card: Card, move: Move) -> OpenEnds:
    """Return the open ends once `card` is at the meld and the end that `move` names."""
    melds = list(view.melds)
    melds[move.meld - 1] = melds[move.meld - 1].lay_off_card(card, move.end)
    return find_open_ends(tuple(melds), view.hand_rules)


def _list_additions(view: View) -> list[Candidate]:
    """Return the legal additions, but only the first of those with the same card and open ends."""
    candidate_by_effect: dict[tuple[int, int], Candidate] = {}
    for move in view.moves:
        if move.kind == "add":
            open_ends = _find_ends_after_addition(view, move.card, move)
            effect: tuple[int, int] = (move.card, open_ends.get_fit_mask())
            candidate_by_effect.setdefault(effect, Candidate(move, [move.card], open_ends))
    return list(candidate_by_effect.values())


def _list_openings(view: View, effort: int) -> list[Candidate]:
    """Return the largest opening, then others of nearly its size, least deadwood first."""
    rules, table_ends = view.hand_rules, find_open_ends(view.melds, view.hand_rules)
    largest_opening = best_opening(view.held, rules) or view.moves[0].melds
    max_size = sum([len(meld) for meld in largest_opening])
    min_size = max(max_size - _MAX_WITHHELD_CARDS, rules.contract_size)
    openings = [largest_opening]
    for size in range(max_size, min_size - 1, -1):
        openings += list_large_openings(
            view.held, rules, size, effort // _EFFORT_PER_OPENING_ATTEMPT
        )
    candidates: list[Candidate] = []
    sort_keys: list[tuple[int, int]] = []
    effects: set[tuple[tuple[Card, ...], int]] = set()
    for opening in dict.fromkeys(openings):
        new_melds = validate_opening(opening, rules, view.seat)
        assert isinstance(new_melds, list), f"the solver returned an invalid opening: {opening}"
        cards = [card for meld in opening for card in meld]
        held = remove_cards(view.held, cards)
        open_ends = table_ends.merge_ends(find_open_ends(tuple(new_melds), rules))
        effect: tuple[tuple[Card, ...], int] = (tuple(held), open_ends.get_fit_mask())
        if effect not in effects:
            effects.add(effect)
            deadwood = open_ends.copy().lay_off_cards(
                [card for card in held if not rules.is_wild(card)]
            )
            sort_keys.append((len(deadwood) if candidates else -1, len(candidates)))
            candidates.append(Candidate(Move("down", melds=opening), cards, open_ends))
    return [candidates[index] for _, index in sorted(sort_keys)]
