"""The cards of one hand, sorted by their use, and the planes that describe them."""

from typing import Final, final

from mypy_extensions import i64

from mayi.bots.features.table import Table
from mayi.bots.heuristics.contract_estimate import ContractEstimate
from mayi.bots.heuristics.open_ends import OpenEnds
from mayi.cards.bitmask import CardCounter, build_card_mask, get_bit
from mayi.cards.card import Card
from mayi.rules.hand_rules import HandRules


@final
class Hand:
    """The cards `held` under `rules`, sorted into the likeliest plan, lay-offs and deadwood.

    `turn_size` is the number of cards that the seat holds once it has drawn, or 0 if it is down.
    `table_ends` are those of the melds on the table. Deadwood is natural cards that fit neither
    those nor the plan, and `open_ends` are the ends once the other cards are laid.
    """

    def __init__(
        self, held: list[Card], turn_size: int, rules: HandRules, table_ends: OpenEnds, table: Table
    ) -> None:
        natural_cards = [card for card in held if not rules.wild_mask & get_bit(card)]
        self.held: Final = held
        self.natural_cards: Final = natural_cards
        self.turn_size: Final = turn_size
        self.wild_count: Final[i64] = len(held) - len(natural_cards)
        self.spare_wild_count: i64 = self.wild_count
        self.estimate: ContractEstimate | None = None
        self.planned_mask: i64 = 0
        self.hole_mask: i64 = 0
        self.planned_ends: Final = OpenEnds(rules)
        self.table: Final = table
        if turn_size:
            estimate = self.estimate = ContractEstimate(held, rules, table.draw_weights, turn_size)
            for slot in estimate.likeliest_plan:
                self.planned_ends.add_placement(slot.placement)
                self.spare_wild_count -= slot.wild_capacity
                used_mask = slot.get_real_mask(slot.used_mask)
                self.planned_mask |= used_mask | slot.get_real_mask(slot.essential_mask)
                self.hole_mask |= slot.get_real_mask(slot.hole_mask)
                natural_cards = _remove_mask_cards(natural_cards, used_mask)
        self.open_ends: Final = table_ends.merge_ends(self.planned_ends)
        self.deadwood: Final = self.open_ends.lay_off_cards(natural_cards)
        self.deadwood_mask: Final = build_card_mask(self.deadwood)
        self.extended_ends: Final = self.open_ends.extend_runs()  # after `lay_off_cards` moved them

    def get_outs_mask(self) -> i64:
        return 0 if self.estimate is None else self.estimate.outs_mask

    def build_held_masks(self) -> tuple[int, int]:
        """Return the cards held, and those held more than once."""
        counter = CardCounter()
        for card in self.held:
            if not counter.plane_2 & get_bit(card):
                counter.add_cards(get_bit(card))
        return counter.get_present_mask(), counter.get_repeated_mask()

    def append_plan_planes(self, planes: list[int]) -> None:
        planes.append(self.get_outs_mask())
        planes.append(self.planned_mask)
        planes.append(self.hole_mask)
        planes.append(self.planned_ends.get_fit_mask())
        planes.append(self.deadwood_mask)


def _remove_mask_cards(cards: list[Card], card_mask: i64) -> list[Card]:
    """Return `cards` without one copy of each card in `card_mask`."""
    remaining_cards: list[Card] = []
    for card in cards:
        if card_mask & get_bit(card):
            card_mask ^= get_bit(card)
        else:
            remaining_cards.append(card)
    return remaining_cards
