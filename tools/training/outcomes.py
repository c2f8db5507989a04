"""The reward for one hand, in standard points. Higher is better."""

from math import exp

from mayi.bots.features.standings import Standings

_WIN_WEIGHT = 0.75  # the rest is for points, so that a decided game is still played sensibly
_MIN_DEVIATION = 2  # smooths the step between losing and winning


def compute_margins(points: list[float]) -> list[float]:
    """Return, for each seat, the mean of the other seats' `points` minus its own."""
    total_points = sum(points)
    return [(total_points - own) / (len(points) - 1) - own for own in points]


def estimate_win_chances(standings: Standings) -> list[float]:
    """Return each seat's chance to win, by a multinomial logit of the scores."""
    best_score, scale = min(standings.scores), max(_MIN_DEVIATION, standings.deviation)
    odds = [exp((best_score - score) / scale) for score in standings.scores]
    return [own / sum(odds) for own in odds]


def compute_game_rewards(before: Standings, after: Standings) -> list[float]:
    """Return mostly the change in each seat's chance to win, from `before` a hand to `after` it.

    At equal scores, a small gain has the same reward as in `compute_margins`.
    """
    seats = range(len(before.scores))
    margins = compute_margins([float(after.scores[seat] - before.scores[seat]) for seat in seats])
    points_per_chance = before.deviation * len(seats) ** 2 / (len(seats) - 1)
    old_chances, new_chances = estimate_win_chances(before), estimate_win_chances(after)
    return [
        _WIN_WEIGHT * points_per_chance * (new_chances[seat] - old_chances[seat])
        + (1 - _WIN_WEIGHT) * margins[seat]
        for seat in seats
    ]
