"""Results that a client reports: typed from paper, or computed on its own device."""

from collections.abc import Sequence

from mayi import Rules
from mayi.engine.scoring import compute_places
from mayi.i18n import Message
from mayi.rooms.errors import CommandError
from mayi.rooms.game_results import build_result
from mayi.rooms.group.group import Group
from mayi.rooms.player_names import normalize_name, remove_invisible_characters
from mayi.schemas.groups import ReportedPlayer, RoomResult
from mayi.schemas.stored_groups import GameResult, GroupMember, ResultPlayer

_MIN_PLAYER_COUNT = 2
_MAX_RULES_NAME_LENGTH = 60


def convert_result_player(player: ResultPlayer) -> ReportedPlayer:
    return ReportedPlayer(
        player.id, player.name, player.member_id, player.points, player.place, player.is_partial
    )


def resolve_members(group: Group, players: Sequence[ReportedPlayer]) -> dict[int, GroupMember]:
    """Return the member of each player who has a `member_id`, by player id, after any merges.

    Raise CommandError if no player has one, or if two players have the same member.
    """
    owner_ids = group.build_result_owners()
    members = {
        player.id: group.get_member(owner_ids.get(player.member_id, 0), allow_removed=True)
        for player in players
        if player.member_id
    }
    assigned_count = sum(bool(player.member_id) for player in players)
    if not members or len({member.id for member in members.values()}) < assigned_count:
        raise CommandError("bad-result", Message("group-result-members"))
    return members


def _convert_players(group: Group, players: Sequence[ReportedPlayer]) -> list[ResultPlayer]:
    """Rank by `place` if any player has one, and otherwise by `points`."""
    has_places = any(player.place is not None for player in players)
    values = [player.place if has_places else player.points for player in players]
    sort_keys = [value for value in values if value is not None]
    if len(sort_keys) < max(len(players), _MIN_PLAYER_COUNT):
        raise CommandError("bad-result", Message("group-result-incomplete"))
    resolve_members(group, players)  # raises if the member ids are invalid
    return [
        ResultPlayer(
            player.id,
            normalize_name(player.name),
            place,
            player.points,
            player.member_id,
            player.is_partial,
        )
        for player, place in zip(players, compute_places(sort_keys), strict=True)
    ]


def build_paper_result(
    group: Group, players: Sequence[ReportedPlayer], rules: Rules | None
) -> GameResult:
    """`rules` is None if they are not known. Raise CommandError if `players` are incomplete."""
    result_players = _convert_players(group, players)
    if rules is None:
        return GameResult(
            format=1, kind="paper", rules_key="", rules_name="", players=result_players
        )
    if rules.for_hand(1).own_progress and any(player.place is None for player in players):
        raise CommandError("bad-result", Message("group-result-needs-places"))
    return build_result("paper", rules, result_players)


def require_reporter(group: Group, sender: GroupMember, stored: GameResult) -> None:
    """Raise CommandError unless `sender` added `stored`, or is an organiser and that is unknown."""
    reporter_id = group.build_result_owners().get(stored.reporter_id)
    if not (sender.is_organizer if reporter_id is None else sender.id == reporter_id):
        raise CommandError("forbidden", Message("group-result-other-reporter"))


def build_device_result(group: Group, reported: RoomResult, reporter: GroupMember) -> GameResult:
    return GameResult(
        format=1,
        kind=reported.kind,
        rules_key=reported.rules_key,
        rules_name=remove_invisible_characters(reported.rules_name)[:_MAX_RULES_NAME_LENGTH],
        players=_convert_players(group, reported.players),
        source_updated_at=reported.played_at,
        reporter_id=reporter.id,
    )


def copy_member_ids(group: Group, stored: GameResult, players: Sequence[ReportedPlayer]) -> None:
    """Set each player's `member_id` to that of the player with the same `id` in `stored`.

    A player who is not in `stored` gets the id of the unassigned member with the same name, or 0.
    """
    member_ids = {player.id: player.member_id for player in stored.players}
    used_ids = {member_ids.get(player.id) for player in players}
    for player in players:
        member = group.find_named_member(player.name)
        named_id = member.id if member and member.id not in used_ids else 0
        player.member_id = member_ids.get(player.id, named_id)
