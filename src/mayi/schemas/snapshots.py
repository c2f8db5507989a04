"""Wire format, server to client: the state of a room as one viewer may see it.

Cards and moves are in notation. A seat is given by its index in `TableSnapshot.seats`. Hand
numbers and meld numbers start at 1. Times are Unix timestamps from the server's clock. At a table,
a player's name is None if they gave none.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from mayi.i18n.message import Message
from mayi.schemas.commands import CallChoice, CatchChoice
from mayi.schemas.stored import HandOrder, MemberBadge
from mayi.schemas.values import LogKind, Motion, NoticeKind, Pace

type Stage = Literal["lobby", "play", "between-hands", "over"]
type TutorialTipId = Literal[
    "draw", "discard", "watch", "call", "called", "draw-again", "down", "after-down", "others",
    "after-down-king", "take", "add", "add-more", "score",
]  # fmt: skip


# Parts of both kinds of snapshot.


class RulesSummary(Struct, gc=False):
    name: str
    hand_count: int
    min_players: int
    max_players: int
    override_count: int
    """The number of options, other than the name, that differ from the preset."""
    has_own_progress: bool = False
    """Whether each player advances through the contracts separately."""


class GroupTag(Struct, gc=False):
    """The group of a room that only its members can open."""

    id: str
    name: str
    phrases: list[str]
    call_url: str


class ContractSnapshot(Struct, gc=False):
    hand_number: int
    description: Message
    """For example, "two sets and a run"."""
    hand_name: str
    """The name that the rules give this hand, or ""."""
    deal_size: int
    set_sizes: list[int]
    run_sizes: list[int]
    is_whole_hand: bool
    """Whether the opening must use every card."""
    wild_cards: list[str]
    contract_number: int = 0
    """The entry of `hands` if `RulesSummary.has_own_progress` is set, and otherwise 0."""
    allows_discard: bool = False
    """Whether a whole-hand opening may leave one card."""
    run_suits: str = "one"
    """The value of the option."""


class ScoreTable(Struct, gc=False):
    """The inner lists, `totals` and `places` have one item for each player."""

    hand_points: list[list[int | None]]
    """One row for each hand so far. None is a missing entry on a score pad."""
    running_totals: list[list[int]]
    """The initial totals, then the totals after each hand."""
    totals: list[int]
    places: list[int]
    contracts_made: Sequence[int] = ()
    """Empty unless `RulesSummary.has_own_progress` is set. It ranks before `totals`."""


# A table: the public parts.


class SeatSnapshot(Struct, gc=False):
    id: int
    name: str | None
    bot_level: str
    """Empty for a human player."""
    is_host: bool
    is_disconnected: bool
    is_available: bool
    """Whether the seat can be requested, or be given a link."""
    has_successor: bool
    """Whether the seat changes owner at the next deal."""
    has_bot_substitute: bool
    substitution_allowed_at: float | None
    """The time from which other players may enable a bot substitute for this seat."""
    is_awaited: bool
    """Whether the game is publicly known to be waiting for this human player."""
    card_count: int
    is_down: bool
    calls_left: int | None
    """None if calls are unlimited or not allowed."""
    member: MemberBadge | None = None
    contract: ContractSnapshot | None = None
    """If `RulesSummary.has_own_progress` is set: that of this hand or, between hands, the next."""
    shares_device: bool = False


class MeldSnapshot(Struct, gc=False):
    owner_seat: int
    kind: str
    """Either "set" or "run"."""
    cards: list[str]
    stands_for: list[str]
    """For each card: what it counts as ("7C" in a one-suit run, else "7"), or "" if natural."""


class CallWindowSnapshot(Struct, gc=False):
    id: int
    card: str
    penalty_card_count: int


class CatchWindowSnapshot(Struct, gc=False):
    """The wait for catches after a discard, playable or not. The turn player cannot move yet."""

    id: int
    card: str
    needs_discard: bool
    """Whether a catcher discards a card of their own."""


class BoardSnapshot(Struct, gc=False):
    contract: ContractSnapshot
    """The viewer's or, for a watcher, the turn player's."""
    dealer_seat: int
    turn_seat: int
    phase: str
    """`View.phase`: "draw", "calls" or "play"."""
    stock_size: int
    top_discards: list[str]
    """At most two cards, top first."""
    melds: list[MeldSnapshot]
    call_window: CallWindowSnapshot | None
    catch_window: CatchWindowSnapshot | None = None
    hides_playable_cards: bool = False
    """Whether the rules have catches, so that nothing may show which cards fit a meld."""


class HandSummary(Struct, gc=False):
    hand_number: int
    reason: str
    """`HandResult.reason`: "out", "stock", "stalled" or "agreed"."""
    winner_seat: int | None
    remaining_cards: list[list[str]]
    """By seat."""
    points: list[int]
    melds: list[MeldSnapshot]
    score_notes: Sequence[Message] = ()
    """A sentence for each bonus or multiplier in `points`."""


class LogEntrySnapshot(Struct, omit_defaults=True, gc=False):
    id: int
    kind: LogKind
    seat_index: int | None = None
    name: str | None = None
    """The name that the seat had at the time."""
    cards: Sequence[str] = ()
    other_names: Sequence[str | None] = ()
    """The losing callers ("won"), or the approvers or issuer of a handover."""
    requester_name: str | None = None
    """For "handover", "handover-link" and "declined"."""
    reason: str = ""
    """For "won": "first" or "turn-order". For "no-winner": `HandSummary.reason`. Or a Motion."""
    reaction: str = ""


class SeatRequestSnapshot(Struct, gc=False):
    id: int
    seat_index: int
    requester_name: str | None
    is_from_viewer: bool
    awaited_seats: list[int]
    """The connected seats that have yet to approve. If it is empty, nobody is there to approve."""


class WatcherStatus(Struct, gc=False):
    """A watcher's relation to the seats. A shared device has one while it can reclaim a seat."""

    reserved_seat: int | None
    """The seat that the viewer gets at the next deal."""
    claimed_seat: int | None
    """The seat that the viewer can take back."""
    notice: NoticeKind | None


class SeatingOffer(Struct, gc=False):
    """What would be played if the lobby's rules were changed to allow its `seat_count`."""

    seat_count: int
    deck_count: int
    joker_count: int
    enlarged_deal_count: int
    """The number of hands that would deal more cards."""


class VoteSnapshot(Struct, gc=False):
    id: int
    motion: Motion
    seats_in_favor: list[int]
    undecided_seats: list[int]
    can_suspend: bool
    """Whether each of `undecided_seats` is disconnected or played by a bot."""


# A table: the parts that only one seat sees.


class LegalMove(Struct, omit_defaults=True, gc=False):
    """A move, with the indexes that a client needs to draw it before the server confirms it."""

    notation: str
    kind: str
    card: str = ""
    meld_number: int = 0
    """The meld to which `card` goes in an add or a swap."""
    target_meld_number: int = 0
    """The meld to which a swap's freed wild goes, or 0 if it goes into the hand."""
    end: str = ""
    """Either "low" or "high" if the player has a choice of ends, and otherwise ""."""
    swap_index: int = 0
    """For a swap: the index in `meld_number` of the wild that `card` replaces."""
    insert_index: int = 0
    """The index of an added `card` in `meld_number`, or of a freed wild in `target_meld_number`."""
    warning: Literal["", "wild", "fits"] = ""
    """For a discard: whether `card` is wild, or could be added or swapped instead."""


class CallStatus(Struct, gc=False):
    """The viewer's part in the open call window."""

    refusal: Message | None
    """Why the seat may not call, or None if it may."""
    answer: CallChoice
    is_skipped: bool
    """Whether the table resolves the window without waiting for this seat."""
    opened_at: float
    deadline: float | None
    """The time at which no answer counts as a pass, or None if there is no timeout."""


class CatchStatus(Struct, gc=False):
    """The viewer's part in the open catch window."""

    answer: CatchChoice
    opened_at: float
    deadline: float | None
    """The time at which no answer counts as a pass, or None if there is no timeout."""


class HandedCardSnapshot(Struct, gc=False):
    """The card of a "handed" log entry."""

    log_entry_id: int
    card: str


class PrivateSnapshot(Struct, gc=False):
    """The viewer's hand and options, with the uncommitted moves of their draft applied."""

    state_token: str
    """Identifies the current decision. Turn commands must quote it."""
    held_cards: list[str]
    """Without the cards of `pending_melds`."""
    is_down: bool
    missing_count: int
    """The number of cards that the hand lacks for the contract."""
    contract_cards: list[str]
    """The held cards that count towards the nearest contract, meld by meld, then spare wilds."""
    legal_moves: list[LegalMove]
    """Without answers and openings. See also `BoardSnapshot.hides_playable_cards`."""
    suggested_opening: list[MeldSnapshot]
    """Empty unless the viewer can go down."""
    suggested_opening_notation: str
    """The move that lays `suggested_opening`, or ""."""
    pending_melds: list[MeldSnapshot]
    """The melds laid so far of an incomplete opening."""
    draft_melds: list[MeldSnapshot] | None
    """Replaces `BoardSnapshot.melds` while the draft has moves."""
    can_undo: bool
    lay_off_count: int
    """The number of cards that LayOffAll would remove from the hand."""
    must_wait_to_add: bool
    """Whether the viewer went down in this turn and the rules forbid adding until the next."""
    call_status: CallStatus | None
    late_call_cards: list[str]
    """The discards that went by and that a lone person can still call, oldest first."""
    late_call_cost: int
    """The number of penalty cards for a late call."""
    catch_status: CatchStatus | None = None
    """None unless the viewer may catch."""
    handed_card: HandedCardSnapshot | None = None
    """The latest card of this hand that a catch moved, if the viewer gave or got it."""
    offers_protect: bool = False
    """Whether the viewer is about to discard and may announce a protect, rightly or not."""
    allows_new_melds: bool = False
    """Whether the viewer is down, and LayCards lays a further meld."""
    is_drafting_early: bool = False
    """Whether the viewer has drawn and can draft their turn, but not end it, during calls."""


class SeatPreferences(Struct, gc=False):
    """When the table waits for the viewer's call answer. Pages store these field names."""

    pace: Pace
    only_helpful: bool
    """Wait only if the discard helps the viewer."""
    quiet: bool
    """Do not wait for the rest of this hand."""


class LocalSeatSnapshot(Struct, gc=False):
    """A seat on the viewer's device. An answer is None if the seat is not asked."""

    seat_index: int
    call_answer: CallChoice | None
    catch_answer: CatchChoice | None


class SharedDeviceSnapshot(Struct, gc=False):
    seats: list[LocalSeatSnapshot]
    revealed_seat_id: int
    """If it is 0, `private` is None and `viewer_seat` is the seat that acts for the device."""
    hand_order: HandOrder | None
    """The last one saved for the revealed seat."""


class TalkMessageSnapshot(Struct, gc=False):
    id: int
    seat_id: int
    name: str | None
    text: str
    sent_at: float


class TalkSnapshot(Struct, gc=False):
    messages: list[TalkMessageSnapshot]
    """Oldest first."""
    call_url: str
    max_message_length: int


class SlowSeatSnapshot(Struct, gc=False):
    """The viewer's part in a slow game. A call is a card ("9H") or a rank ("7")."""

    can_leave_calls: bool
    standing_calls: list[str]
    suggested_calls: list[str]
    standing_catch: bool | None
    """None if the rules have no catches."""
    last_move_entry_id: int
    """The log entries with a greater id came after the viewer's last move."""
    unseen_summary: HandSummary | None
    """The result of the previous hand, until the viewer sends ConfirmReady for it."""


class TutorialTip(Struct, gc=False):
    """The tip to show, and the move that it asks for. Both strings are "" if there is no move."""

    id: TutorialTipId
    move_kind: str
    card: str


class TableSnapshot(Struct, tag=True, gc=False):
    code: str
    rules: RulesSummary
    stage: Stage
    seats: list[SeatSnapshot]
    viewer_seat: int | None
    """None for a watcher."""
    board: BoardSnapshot | None
    """Set in the "play" stage, except for a watcher who has just joined a solo game."""
    private: PrivateSnapshot | None
    """Set in the "play" stage, if the viewer has a seat."""
    preferences: SeatPreferences | None
    hand_summary: HandSummary | None
    """Set in the "between-hands" and "over" stages."""
    scores: ScoreTable
    last_hand_number: int
    log: list[LogEntrySnapshot]
    """Newest first."""
    seat_requests: list[SeatRequestSnapshot]
    watcher_status: WatcherStatus | None
    handovers: list[LogEntrySnapshot]
    """The changes of ownership in this game that the owner did not make, oldest first."""
    vote: VoteSnapshot | None
    is_paused: bool
    is_suspended: bool
    """If it is set, so is `is_paused`, and `board`, `private` and `hand_summary` are None."""
    quorum_missing_count: int
    """How many more players must connect before a paused game can resume."""
    can_deal: bool
    """Whether the viewer may send StartGame."""
    can_skip_unhelpful: bool
    """Whether `SeatPreferences.only_helpful` has an effect."""
    fast_bots_enabled: bool
    hints_enabled: bool
    bot_levels: list[str]
    rematch_code: str
    """Empty until a rematch is created."""
    tutorial_tip: TutorialTip | None
    """Set for the player in the tutorial."""
    shared_device: SharedDeviceSnapshot | None = None
    """Set if the viewer owns several seats, or did in this hand. `preferences` is then None."""
    seating_offer: SeatingOffer | None = None
    talk: TalkSnapshot | None = None
    """Set if the viewer has a seat."""
    is_slow: bool = False
    slow_seat: SlowSeatSnapshot | None = None
    """Set after the start of a slow game, if the viewer has a seat."""
    group: GroupTag | None = None


# A score pad.


class OutScore(Struct):
    """The score for one way of going out."""

    kind: Literal["out", "one-turn", "no-wild"]
    points: int


class PadContractSnapshot(Struct):
    """One entry of `hands`."""

    contract: ContractSnapshot
    out_scores: list[OutScore]


class PadHandSnapshot(Struct):
    """One hand on a score pad."""

    contract: ContractSnapshot
    """If `RulesSummary.has_own_progress` is set, only its `hand_number` applies."""
    dealer_id: int
    chosen_dealer_id: int | None
    """The value of the last SetDealer for this hand."""
    deck_count: int
    joker_count: int
    has_call_limit: bool
    """False if calls are unlimited or not allowed."""
    cut_bonus: int


class PadEntrySnapshot(Struct):
    """A ScoreEntry, with the calls that its player has left in that hand."""

    points: int | None
    cards: list[str]
    calls: int
    calls_left: int | None
    """None if the hand has no call limit, or the player is not in it."""
    went_down: bool = False
    is_one_turn: bool = False
    has_cut: bool = False
    contract_number: int = 0
    """The player's entry of `hands`, or 0 if they are not in the hand."""
    multiplier: int = 1
    """The factor for `points`, from another player's `is_one_turn`."""


class PadPlayerSnapshot(Struct):
    """A PadPlayer."""

    id: int
    name: str
    first_hand: int
    last_hand: int | None
    start: int | None
    is_removed: bool
    initial_total: int | None
    """The value that `start` resolves to, or None for a removed player."""
    entries: list[PadEntrySnapshot]
    """One for each hand."""


class PadReplica(Struct):
    """A pad's stored rules and state, without its credentials. Browsers store it."""

    code: str
    rules: str
    state: str


class PadSnapshot(Struct, tag=True):
    code: str
    rules: RulesSummary
    is_keeper: bool
    """Whether the viewer may write."""
    players: list[PadPlayerSnapshot]
    """In seating order, including removed players."""
    current_hand_number: int | None
    """The first hand with a missing score, or None if the game is over."""
    hands: list[PadHandSnapshot]
    contracts: list[PadContractSnapshot]
    card_points: dict[str, int]
    scores: ScoreTable
    """It has a column for each player who is not removed."""
    group: GroupTag | None = None
    replica: PadReplica | None = None
    """For the keeper, whose device can then compute the pad without the server."""


type Snapshot = TableSnapshot | PadSnapshot
