"""The loops of a vector environment, so that they run as compiled code."""

from typing import Final, final

from mypy_extensions import i64

from mayi.encoding.episode import Episode
from mayi.encoding.layout import EncodingLayout
from mayi.encoding.observation import write_observation


@final
class EncodedBatch:
    """The observations (int16), the action masks and the acting seats (int8), row by row."""

    def __init__(self, layout: EncodingLayout, row_count: int) -> None:
        self.layout: Final = layout
        self.observations: Final = bytearray(2 * layout.observation_size * row_count)
        self.masks: Final = bytearray(layout.action_count * row_count)
        self.seats: Final = bytearray(row_count)

    def write_row(self, row: i64, episode: Episode) -> None:
        """Encode `episode` into `row`, which must not have been written."""
        state, last_hand = episode.state, episode.game.get_last_hand()
        start = self.layout.observation_size * row
        write_observation(self.observations, start, state, episode.totals, last_hand)
        state.write_action_mask(self.masks, self.layout.action_count * row)
        self.seats[row] = state.seat


def encode_episodes(episodes: list[Episode]) -> EncodedBatch:
    batch = EncodedBatch(episodes[0].layout, len(episodes))
    for row, episode in enumerate(episodes):
        batch.write_row(row, episode)
    return batch


def apply_actions(episodes: list[Episode], actions: list[int], batch: EncodedBatch) -> list[int]:
    """Apply one action to each episode, and return the indexes of those in which a hand ended.

    Each episode that is not over is encoded into its row of `batch` at once, while it is in the
    processor's cache. Raise IllegalMove or ValueError, with no episode changed, if any action is
    not legal.
    """
    if len(actions) != len(episodes):
        raise ValueError(f"expected {len(episodes)} actions, got {len(actions)}")
    for index, episode in enumerate(episodes):
        episode.state.validate_action(actions[index])
    ended_indexes: list[int] = []
    for index, episode in enumerate(episodes):
        episode.apply_action(actions[index])
        if episode.new_results:
            ended_indexes.append(index)
        if not episode.is_over:
            batch.write_row(index, episode)
    return ended_indexes
