"""Arena matches between weights files: the learning curve, and the gate before weights ship."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from statistics import fmean

from mayi import Game, Rules, bots
from mayi.analysis.confidence_intervals import Estimate, estimate_mean, estimate_proportion
from mayi.bots.neural.expert import ExpertBot
from mayi.bots.neural.weights import load_network
from mayi.rules import PRESETS

PLAYER_COUNT = 4
_EQUAL_SHARE = 1 / PLAYER_COUNT
_FIRST_SEED = 1 << 100  # above any deal of `mayi arena`
_OTHER_PRESET_GAME_DIVISOR = 8

_load_cached_network = cache(load_network)


@dataclass(frozen=True)
class Match:
    """The `candidate` weights against `opponent` (weights, or a bot's name) in every other seat."""

    candidate: Path
    opponent: Path | str
    preset: str = "may-i"
    effort: int = bots.DEFAULT_EFFORT


@dataclass(frozen=True)
class MatchScore:
    """`lead` is the opponents' mean total minus the candidate's."""

    wins: Estimate
    lead: Estimate

    def __str__(self) -> str:
        wins, lead = self.wins, self.lead
        return (
            f"wins {wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%}),"
            f" lead {lead.value:.1f} ({lead.low:.1f} to {lead.high:.1f})"
        )


def play_deal(match: Match, seed: int) -> tuple[list[float], list[float]]:
    """Play one deal with the candidate in each seat. Return its win shares and its leads."""

    def create_bot(source: Path | str) -> bots.Bot:
        if isinstance(source, str):
            return bots.create(source)
        return ExpertBot(match.effort, _load_cached_network(source))

    candidate, opponent = create_bot(match.candidate), create_bot(match.opponent)
    win_shares, leads = [], []
    for candidate_seat in range(PLAYER_COUNT):
        game = Game(Rules.preset(match.preset), PLAYER_COUNT, seed)
        while not game.over:
            seat = game.waiting[0]
            bot = candidate if seat == candidate_seat else opponent
            game.play(seat, bot.choose(game.view(seat)))
        totals, places = game.totals, game.places
        win_shares.append((places[candidate_seat] == 1) / places.count(1))
        own_total = totals.pop(candidate_seat)
        leads.append(fmean(totals) - own_total)
    return win_shares, leads


def play_match(match: Match, game_count: int, pool: Executor) -> MatchScore:
    """Play at least two deals. The workers cache a weights file, so it must not change."""
    seeds = range(_FIRST_SEED, _FIRST_SEED + max(2, game_count // PLAYER_COUNT))
    win_shares, leads = zip(*pool.map(partial(play_deal, match), seeds, chunksize=4), strict=True)
    return MatchScore(estimate_proportion(win_shares), estimate_mean(leads))


def run_gate(candidate: Path, incumbent: Path, game_count: int, pool: Executor) -> bool:
    """Return whether `candidate` is clearly better under `may-i`, and nowhere clearly worse."""
    for preset in sorted(PRESETS, key=lambda name: name != "may-i"):
        is_main_match = preset == "may-i"
        match_game_count = game_count // (1 if is_main_match else _OTHER_PRESET_GAME_DIVISOR)
        score = play_match(Match(candidate, incumbent, preset), match_game_count, pool)
        print(f"{preset}: {score}", flush=True)
        if ((score.wins.low if is_main_match else score.wins.high) or 0) <= _EQUAL_SHARE:
            return False
    return True
