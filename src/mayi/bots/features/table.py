"""What the inputs of one decision share, and the inputs that describe the piles and the melds."""

from typing import Final, final

from mypy_extensions import i64

from mayi.bots.features.rules import RuleFeatures, get_rule_features
from mayi.bots.features.spec import NATURAL_CARD_COUNT, UNIT, append_flag, append_value
from mayi.bots.heuristics.card_supply import count_drawable_copies, count_obtainable_copies
from mayi.bots.heuristics.open_ends import find_open_ends
from mayi.bots.heuristics.opponent_history import OpponentHistory
from mayi.bots.heuristics.run_probability import RunProbabilities
from mayi.bots.heuristics.slot_weights import DrawWeights
from mayi.cards.bitmask import CardCounter, build_card_mask, get_bit
from mayi.cards.card import JOKER, Card
from mayi.engine.view import View
from mayi.rules.hand_rules import UNLIMITED

_MAX_COUNTED_COPIES: Final = 15  # the limit of a CardCounter


@final
class Table:
    """The cards that can be drawn and laid off, as the seat of `view` knows them."""

    def __init__(self, view: View) -> None:
        rules, unseen = view.hand_rules, view.unseen()
        self.view: Final = view
        self.rules: Final = rules
        self.rule_features: Final[RuleFeatures] = get_rule_features(rules)
        self.open_ends: Final = find_open_ends(view.melds, rules)
        self.draw_weights: Final = DrawWeights(
            count_obtainable_copies(view) if view.restocks else unseen, rules
        )
        self.run_probabilities: Final = RunProbabilities(self.draw_weights, rules)
        self._drawable_copies: Final = count_drawable_copies(view, unseen)
        self._drawable_cards: Final = CardCounter()
        self._drawable_total: i64 = 1  # from 1, as it is a divisor
        for card in range(i64(JOKER + 1)):
            for _ in range(min(self._drawable_copies[card], _MAX_COUNTED_COPIES)):
                self._drawable_cards.add_cards(get_bit(card))
                self._drawable_total += 1

    def compute_draw_chance(self, card_mask: i64) -> i64:
        """Return the probability, out of 256, that the next stock card is in `card_mask`."""
        return 256 * self._drawable_cards.count_cards(card_mask) // self._drawable_total

    def sum_points(self, cards: list[Card]) -> i64:
        """Return the total standard points of `cards`."""
        total_points: i64 = 0
        for card in cards:
            total_points += self.rule_features.points_by_card[card]
        return total_points

    def append_drawable_values(self, values: list[int]) -> None:
        """Append a card value: the share of the card's copies that could be drawn next."""
        deck_count: i64 = self.rules.decks
        for card in range(i64(NATURAL_CARD_COUNT)):
            append_value(values, UNIT * i64(self._drawable_copies[card]) // deck_count)

    def append_planes(self, planes: list[int]) -> None:
        """Append the planes of the piles and the melds. The first is the top discard."""
        view, ends = self.view, self.open_ends
        for index in range(3):  # the top three discards
            planes.append(get_bit(view.discards[index]) if index < len(view.discards) else 0)
        planes.append(build_card_mask(list(view.discards)))
        planes.append(get_bit(view.stock_order[0]) if view.stock_order else 0)  # the next draw
        planes.append(self.rules.wild_mask)
        planes.append(self._build_swap_mask())
        planes.append(ends.set_mask)
        planes.append(ends.get_run_mask())
        extended_ends = ends.extend_runs()
        planes.append(extended_ends.get_fit_mask())  # fits a run after one more card
        planes.append(extended_ends.extend_runs().get_fit_mask())  # after two more

    def _build_swap_mask(self) -> i64:
        """Return the cards that a laid wild stands for, if the rules let one be swapped."""
        mask: i64 = 0
        for meld in self.view.melds:
            if meld.substitute_count and (meld.rules.swap_sets, meld.rules.swap_runs)[meld.is_run]:
                for index in range(len(meld.cards)):
                    mask |= meld.get_natural_mask(index) if meld.is_substitute(index) else 0
        return mask

    def append_features(self, features: list[int], own_history: OpponentHistory) -> None:
        """Append the features of the phase, the progress of the hand and the melds."""
        view = self.view
        append_flag(features, view.phase == "draw")
        append_flag(features, view.phase == "calls")
        append_flag(features, view.phase == "play")
        append_flag(features, view.catch_open)
        append_flag(features, view.just_down)
        append_value(features, 96 * ((view.seat - view.turn) % view.players) // view.players)
        append_flag(features, view.seat == (view.turn + 1) % view.players)
        append_value(features, 12 * own_history.pickup_count)
        append_value(features, 32 * view.held.count(JOKER))
        append_value(features, 6 * own_history.turn_count)
        append_value(features, 128 // (own_history.turn_count + 2))  # separates the first turns
        append_value(features, view.stock_size)
        append_value(features, 512 // (view.stock_size + 8))
        append_value(features, 64 * view.restocks)
        append_calls_left(features, view, view.seat)
        append_flag(features, view.top == JOKER)
        append_flag(features, len(view.discards) > 1 and view.discards[1] == JOKER)
        append_flag(features, len(view.stock_order) > 0 and view.stock_order[0] == JOKER)
        append_value(features, 3 * self.compute_draw_chance(self.rules.wild_mask))
        append_value(features, self.compute_draw_chance(self.open_ends.get_fit_mask()))
        append_value(features, 8 * len(view.melds))
        # How near the opponents that are down are to going out, as reciprocal hand sizes.
        down_count: i64 = 0
        total_nearness: i64 = 0
        max_nearness: i64 = 0
        for seat in range(view.players):
            if view.down[seat] and seat != view.seat:
                nearness: i64 = 96 // max(1, view.counts[seat])
                down_count += 1
                total_nearness += nearness
                max_nearness = nearness if nearness > max_nearness else max_nearness
        append_flag(features, down_count > 0)
        append_value(features, 24 * down_count)
        append_value(features, total_nearness // 2)
        append_value(features, max_nearness)


def append_calls_left(features: list[int], view: View, seat: int) -> None:
    """Append a feature that is 0 for unlimited calls, and largest when `seat` has none left."""
    calls_left = view.calls_left[seat]
    append_value(features, 0 if calls_left == UNLIMITED else 96 // (calls_left + 1))
