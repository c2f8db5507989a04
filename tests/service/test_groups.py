"""Groups and their history, on a service with a real database and a fake clock."""

import io
import json
import zipfile
from contextlib import AsyncExitStack, closing
from pathlib import Path

import pytest

from mayi import Game, Rules, bots
from mayi.engine.scoring import compute_places
from mayi.offline import InlineExecutor
from mayi.rooms.errors import CommandError
from mayi.rooms.game_results import compute_rules_key
from mayi.rooms.group.group import RESTORE_PERIOD_SECONDS
from mayi.rooms.table.result import build_table_result
from mayi.rooms.table.table import Table
from mayi.schemas import commands, groups
from mayi.schemas.responses import ConnectionClosed
from mayi.schemas.stored import Seat, TableState
from mayi.service import Service
from mayi.service.groups.repository import purge_deleted_groups
from mayi.service.player_links import LinkIssuer, create_player_link
from mayi.storage import SQLITE_FILENAME, SqlRoomStore, copy_database, open_database
from tests.support.databases import execute_sql, read_table
from tests.support.fake_clock import FakeClock
from tests.support.group_client import GroupClient, create_family
from tests.support.service_client import ServiceClient

pytestmark = pytest.mark.anyio

ONE_HAND_RULES = {"name": "Short", "min_players": 2, "hands": [{"deal": 7, "sets": 1}]}
SAMPLE_PATH = Path(__file__).parents[1] / "samples" / "group-format-1.json"
JUNE_2026 = 1_781_000_000


@pytest.fixture
def clock():
    return FakeClock(JUNE_2026)


@pytest.fixture
def location(tmp_path):
    return tmp_path / SQLITE_FILENAME


@pytest.fixture
async def open_service(clock):
    async with AsyncExitStack() as stack:

        def open_at(location):
            service = Service(SqlRoomStore(open_database(location)), InlineExecutor(), clock)
            stack.push_async_callback(service.close)
            return service

        yield open_at


@pytest.fixture
async def service(open_service, location):
    return open_service(location)


@pytest.fixture
async def family(service):
    """Ann, who is the organiser, Bob and Cy."""
    return await create_family(service, ["Ann", "Bob", "Cy"], ONE_HAND_RULES)


async def play_pad(keeper, members, points):
    code = await keeper.start_game("pad", members)
    async with keeper.join_room(code):
        for player_id, player_points in enumerate(points):
            await keeper.execute_command(commands.Score(1, player_id, player_points))
    return code


def play_until_points_and_places_differ(rules):
    for seed in range(100):
        game, bot = Game(rules, 3, seed), bots.create("steady")
        while not game.over:
            game.play(seat := game.waiting[0], bot.choose(game.view(seat)))
        if game.places != compute_places(game.totals):
            return game
    raise AssertionError("no seed below 100 gives places that differ from the order of points")


async def get_win_counts(client, **query):
    history = await client.query_history(**query)
    return {row.member_id: row.win_count for row in history.standings}


async def test_non_member_sees_only_the_name(service, family):
    ann = family[0]
    non_member = GroupClient(service, "eve", ann.link_code)
    assert await non_member.get_view() == groups.GroupNonMemberView("Family", False)
    view = await non_member.change_group(groups.RequestToJoin("Ann"))
    assert view == groups.GroupNonMemberView("Family", True)
    for path, body in [
        ("/history", {}),
        ("/history.xlsx", None),
        ("/sheet", None),
        ("/rooms", {"kind": "pad", "member_ids": [1, 3]}),
        ("/games", groups.SetGameExcluded("A", True)),
        ("", groups.ApproveJoinRequest(6)),
        ("", groups.SetGroupPhrases(["Hi"])),
        ("", groups.SetGroupDeleted(True)),
    ]:
        assert await non_member.get_error_key(path, body) == "not-in-group", path
    for kind in ("table", "pad"):
        code = await ann.start_game(kind, family)
        for resource in ("", "/sheet", "/record", "/result", "/scores.csv"):
            assert (await non_member.call_api("GET", f"/api/rooms/{code}{resource}")).status == 403
        with pytest.raises(CommandError, match="members"):
            async with non_member.join_room(code):
                pass
    assert non_member.messages == []


async def test_replaced_link_serves_only_members(service, family):
    ann, bob, _ = family
    non_member = GroupClient(service, "eve", ann.link_code)
    await non_member.change_group(groups.RequestToJoin("Eve"))
    assert await bob.get_error_key("", groups.ReplaceGroupLink()) == "forbidden"
    view = await ann.change_group(groups.ReplaceGroupLink())
    assert view.join_requests == []
    assert (await bob.get_view()).link_code == view.link_code
    for code in (ann.link_code, view.id):
        assert await GroupClient(service, "eve", code).get_error_key() == "no-such-group"


@pytest.mark.parametrize(
    "command",
    [
        groups.RemoveMember(1),
        groups.UpdateMember(1, "X", 0, "fox"),
        groups.SetOrganizer(3, True),
        groups.MergeMembers(1, 3),
        groups.RenameGroup("X"),
        groups.SetGroupDeleted(True),
    ],
)
async def test_command_needs_an_organizer(family, command):
    assert await family[1].get_error_key("", command) == "forbidden"


@pytest.mark.parametrize(
    ("command", "key"),
    [
        (groups.RemoveMember(1), "last-organizer"),
        (groups.SetOrganizer(1, False), "last-organizer"),
        (groups.AddMember("BOB"), "name-taken"),
        (groups.RenameGroup(" \u202e"), "bad-text"),
        (groups.SetGroupPhrases(["x" * 41]), "bad-text"),
        (groups.SetGroupCallUrl("javascript:alert(1)"), "bad-link"),
        (groups.SetGroupCallUrl("https://meet.example@other.example"), "bad-link"),
        (groups.SetGroupRules({"decks": 0}), "bad-rules"),
    ],
)
async def test_invalid_command_changes_nothing(family, command, key):
    view = await family[0].get_view()
    assert await family[0].get_error_key("", command) == key
    assert await family[0].get_view() == view


async def test_table_starts_with_members_rules_and_phrases(family):
    ann, bob, _ = family
    code = await bob.start_game("table", family)
    assert [room.code for room in (await ann.get_view()).open_rooms] == [code]
    async with ann.join_room(code):
        await bob.change_group(groups.SetGroupPhrases(["Not again"]))
        await bob.change_group(groups.UpdateMember(bob.member_id, "Bob", 7, "bee"))
        snapshot = ann.snapshot
    assert [seat.name for seat in snapshot.seats] == ["Bob", "Ann", "Cy"]
    assert (snapshot.viewer_seat, snapshot.rules.name) == (1, "Short")
    assert (snapshot.seats[0].member.picture, snapshot.group.phrases) == ("bee", ["Not again"])


async def test_member_without_a_device_shares_the_hosts(service, family):
    ann, bob, _ = family
    grandmother = GroupClient(service, "", "")
    grandmother.member_id = (await bob.change_group(groups.AddMember("Gran"))).members[-1].id
    code = await bob.start_game("table", [grandmother, ann])
    async with ann.join_room(code):
        expected_ids = [bob.member_id, grandmother.member_id, ann.member_id]
        assert [seat.member.id for seat in ann.snapshot.seats] == expected_ids
        await ann.change_group(groups.RemoveMember(bob.member_id))
        assert [seat.name for seat in ann.snapshot.seats] == ["Ann"]


async def restore_member(service, member, issuer_id, new_client_id="new"):
    """Return the client that has redeemed a link for `member`."""
    issuer = LinkIssuer(issuer_id, issuer_id.title())
    token = await create_player_link(service.dependencies, member.client_id, issuer)
    new_device = GroupClient(service, new_client_id, member.link_code)
    assert (await new_device.call_api("POST", "/api/player-link", {"token": token})).status == 200
    return new_device


@pytest.mark.parametrize("issuer_id", ["bob", "host-who-is-no-member"])
async def test_hosts_link_gives_no_organizer_role_until_confirmed(service, family, issuer_id):
    ann, bob, _ = family
    new_ann = await restore_member(service, ann, issuer_id)
    assert await new_ann.get_error_key("", groups.RemoveMember(bob.member_id)) == "forbidden"
    # A link that the new device issues for itself does not give the role either.
    third_ann = await restore_member(service, new_ann, "new", "third")
    confirmation = groups.SetOrganizer(ann.member_id, True)
    for client in (new_ann, third_ann, *([bob] if issuer_id == "bob" else [])):
        assert not (await client.get_view()).members[0].can_confirm_role
        assert await client.get_error_key("", confirmation) == "forbidden"
    await new_ann.change_group(groups.SetGroupPhrases(["Still a member"]))
    new_cy = await restore_member(service, family[2], issuer_id, "new-cy")
    assert (await new_cy.get_view()).members[0].can_confirm_role
    await new_cy.change_group(confirmation)
    await new_ann.change_group(groups.RenameGroup("Renamed"))


async def test_member_admitted_after_the_link_cannot_confirm_the_role(service, family):
    ann, bob, cy = family
    new_ann = await restore_member(service, ann, "bob")
    newcomer = GroupClient(service, "newcomer", ann.link_code)
    await newcomer.change_group(groups.RequestToJoin("Di"))
    await bob.change_group(groups.ApproveJoinRequest((await bob.get_view()).join_requests[0].id))
    confirmation = groups.SetOrganizer(ann.member_id, True)
    assert await newcomer.get_error_key("", confirmation) == "forbidden"
    await cy.change_group(groups.RemoveMember(cy.member_id))
    await new_ann.change_group(confirmation)  # otherwise the group could never have an organiser


@pytest.mark.parametrize("issuer_id", ["ann", "bob"])
async def test_link_from_an_organizer_keeps_the_role(service, family, issuer_id):
    ann, bob, _ = family
    await ann.change_group(groups.SetOrganizer(bob.member_id, True))
    new_ann = await restore_member(service, ann, issuer_id)
    await new_ann.change_group(groups.RenameGroup("Renamed"))


async def test_unconfirmed_organizer_can_restore_a_deleted_group(service, family):
    await family[0].change_group(groups.SetGroupDeleted(True))
    new_ann = await restore_member(service, family[0], "bob")
    assert (await new_ann.get_view()).can_restore
    await new_ann.change_group(groups.SetGroupDeleted(False))
    assert await new_ann.get_error_key("", groups.SetGroupDeleted(True)) == "forbidden"


async def test_hosts_player_link_restores_a_member(service, family):
    bob = family[1]
    view = await (await restore_member(service, bob, "ann")).get_view()
    assert (view.viewer_id, view.members[1].last_device_addition.issuer_name) == (
        bob.member_id,
        "Ann",
    )


async def test_places_under_own_progress_come_from_the_game():
    rules = Rules.from_dict({"progress": "own", "hands": [{"deal": 6, "sets": 1}] * 2})
    game = play_until_points_and_places_differ(rules)
    seats = [Seat(id=index + 1, name=str(index)) for index in range(game.players)]
    table = Table(rules, TableState(format=1, seats=seats, seed=str(game.seed), over=True))
    table.replay_saved_steps(game.steps())
    players = build_table_result(table).players
    assert [(player.place, player.is_partial) for player in players] == [
        (place, False) for place in game.places
    ]


@pytest.mark.parametrize("is_other_server", [False, True])
async def test_removed_member_loses_seat_and_connection(
    open_service, location, family, is_other_server
):
    ann, bob, cy = family
    organizer = (
        GroupClient(open_service(location), "ann", ann.link_code) if is_other_server else ann
    )
    code = await ann.start_game("table", family)
    async with ann.join_room(code), bob.join_room(code):
        await ann.execute_command(commands.StartGame())
        await organizer.change_group(groups.RemoveMember(bob.member_id))
        message_count = len(bob.messages)
        await ann.execute_command(commands.SendTalk("For members"))
        for command in (commands.ReclaimSeat(), commands.SendTalk("Hello")):
            assert (await bob.send_command(command)).key == "not-in-group"
        assert ann.snapshot.seats[1].bot_level
    assert isinstance(bob.snapshot, ConnectionClosed)
    assert all(isinstance(message, ConnectionClosed) for message in bob.messages[message_count:])
    assert await bob.get_error_key("/history", {}) == "not-in-group"
    assert [member.is_removed for member in (await cy.get_view()).members] == [False, True, False]


async def test_second_device_takes_a_lobby_seat_but_never_a_dealt_one(service, family):
    ann, bob, cy = family
    phone = GroupClient(service, "phone", ann.link_code)
    lobby_code, game_code = [await ann.start_game("table", family) for _ in range(2)]
    async with ann.join_room(game_code):
        await ann.execute_command(commands.StartGame())
    await phone.change_group(groups.RequestToJoin("Bob"))
    [request] = (await ann.get_view()).join_requests
    approval = groups.ApproveJoinRequest(request.id, member_id=bob.member_id)
    assert await cy.get_error_key("", approval) == "forbidden"
    view = await ann.change_group(approval)
    assert view.members[1].last_device_addition.issuer_name == "Ann"
    for code, expected_seat in ((lobby_code, 1), (game_code, None)):
        async with phone.join_room(code):
            assert phone.snapshot.viewer_seat == expected_seat
    await bob.change_group(groups.RevokeOtherDevices())
    assert isinstance(await phone.get_view(), groups.GroupNonMemberView)


async def test_only_the_owners_token_admits_another_device(service, family):
    ann, bob, cy = family
    code = await ann.start_game("table", family)
    async with bob.join_room(code):
        own_token = (await bob.execute_command(commands.CreateTransferToken())).token
        seat_id = bob.snapshot.seats[0].id
        other_token = (await bob.execute_command(commands.CreateSeatLink(seat_id))).token
    phone = GroupClient(service, "phone", cy.link_code)
    for token, status in ((other_token, 403), ("WRONG", 403), (own_token, 200)):
        response = await phone.call_api("POST", "/api/groups/seat", {"code": code, "token": token})
        assert response.status == status
    assert (await phone.get_view()).viewer_id == bob.member_id


async def test_corrected_pad_corrects_the_standings(open_service, database_location, clock):
    service = open_service(database_location)
    ann, bob = family = await create_family(service, ["Ann", "Bob"], ONE_HAND_RULES)
    code = await play_pad(ann, family, [0, 30])
    assert await get_win_counts(bob) == {ann.member_id: 1, bob.member_id: 0}
    version = (await bob.get_view()).history_version
    await clock.advance_time(365 * 86_400, service.tasks)
    async with ann.join_room(code):
        await ann.execute_command(commands.Score(1, 0, None, previous_points=0))
        assert await get_win_counts(bob) == {}
        await ann.execute_command(commands.Score(1, 0, 45))
    assert await get_win_counts(bob, year=2026) == {ann.member_id: 0, bob.member_id: 1}
    assert (await bob.get_view()).history_version > version


async def test_result_and_room_are_one_transaction(family, location):
    ann = family[0]
    code = await play_pad(ann, family, [0, 30])
    execute_sql(location, "ALTER TABLE group_games RENAME TO unavailable")
    async with ann.join_room(code):
        assert (await ann.send_command(commands.Score(1, 2, 5))).key == "not-saved"
    [row] = read_table(location, "rooms")
    assert "entries" not in json.loads(row["state"])["players"][2]


async def test_suspended_game_does_not_count_and_a_rematch_does(family):
    ann, bob, cy = family
    code = await ann.start_game("table", family)
    async with ann.join_room(code):
        await ann.execute_command(commands.StartGame())
        await ann.execute_command(commands.ProposeVote("finish"))
        await ann.execute_command(commands.SuspendGame(ann.snapshot.vote.id))
        assert (await ann.query_history()).games == []
        async with bob.join_room(code), cy.join_room(code):
            await ann.execute_command(commands.SetPaused(False))
            await ann.execute_command(commands.ProposeVote("finish"))
            for voter in (bob, cy):
                if voter.snapshot.vote:
                    await voter.execute_command(commands.CastVote(voter.snapshot.vote.id, True))
        await ann.execute_command(commands.CreateRematch())
    history = await ann.query_history()
    assert [row.average_points for row in history.standings] == [None] * 3  # it ended early
    assert [room.code for room in (await cy.get_view()).open_rooms] == [ann.snapshot.rematch_code]


async def test_statistics_equal_a_count_by_hand(family):
    ann, bob, cy = (client.member_id for client in family)
    organizer = family[0]
    await organizer.save_paper_game("a", "2025-12-31", {ann: 10, bob: 50, cy: 90})
    await organizer.save_paper_game("b", "2026-01-01", {ann: 20, bob: 20, cy: 45})
    await organizer.save_paper_game("c", "2026-01-02", {ann: 60, bob: 5})
    await organizer.save_paper_game("d", "2026-01-03", {ann: 900, bob: 1}, has_group_rules=False)
    await organizer.save_paper_game("e", "2026-01-04", {ann: 0, bob: 999})
    await organizer.change_history(groups.SetGameExcluded("paper:e", True))
    history = await organizer.query_history()
    assert (history.years, history.game_count, len(history.games)) == ([2026, 2025], 4, 5)
    assert history.standings == [
        groups.MemberStanding(bob, 4, 3, 1.25, 25, 3, 3),
        groups.MemberStanding(ann, 4, 2, 1.5, 30, 0, 2),
        groups.MemberStanding(cy, 2, 0, 3, 67.5, 0, 0),
    ]
    assert groups.HeadToHead(ann, bob, 1, 2, 1) in history.head_to_head
    assert groups.HeadToHead(cy, bob, 0, 2, 0) in history.head_to_head
    assert history.records == [
        groups.GroupRecord("lowest-score", bob, 5, "2026-01-02"),
        groups.GroupRecord("highest-score", cy, 90, "2025-12-31"),
        groups.GroupRecord("widest-win", bob, 55, "2026-01-02"),
        groups.GroupRecord("longest-streak", bob, 3, "2026-01-03"),
    ]
    assert [point.win_counts[:2] for point in history.chart] == [[0, 1], [1, 2], [2, 2], [3, 2]]
    assert await get_win_counts(organizer, year=2025) == {ann: 1, bob: 0, cy: 0}


async def test_points_are_compared_only_under_the_same_rules(family):
    ann = family[0]
    await play_pad(ann, family, [10, 20, 30])
    await ann.change_group(groups.SetGroupRules({**ONE_HAND_RULES, "name": "Renamed"}))
    await play_pad(ann, family, [20, 40, 60])
    await ann.change_group(groups.SetGroupRules({**ONE_HAND_RULES, "out_bonus": 25}))
    await play_pad(ann, family, [500, 600, 700])
    history = await ann.query_history()
    assert [usage.game_count for usage in history.rules] == [2, 1]
    assert history.standings[0].average_points == 15
    history = await ann.query_history(rules_key=history.rules[1].key)
    assert history.standings[0].average_points == 500


async def test_paper_game_under_own_progress_needs_places(family):
    ann = family[0]
    await ann.change_group(groups.SetGroupRules({"progress": "own"}))
    players = [
        groups.ReportedPlayer(0, "Ann", 1, 80, None),
        groups.ReportedPlayer(1, "X", 0, 5, None),
    ]
    command = groups.SavePaperGame("a", "2026-01-01", players, True)
    assert await ann.get_error_key("/games", command) == "bad-result"
    players[0].place, players[1].place = 1, 2
    await ann.change_history(command)
    assert await get_win_counts(ann) == {1: 1}


async def test_merge_moves_results_and_no_seat(family):
    ann, bob, cy = family
    await play_pad(ann, [ann, bob], [9, 0])
    await play_pad(ann, [ann, cy], [9, 0])
    code = await ann.start_game("table", [ann, cy])
    async with ann.join_room(code):
        await ann.execute_command(commands.StartGame())
    command = groups.MergeMembers(bob.member_id, ann.member_id)
    assert await ann.get_error_key("", command) == "played-together"
    await ann.change_group(groups.MergeMembers(cy.member_id, bob.member_id))
    assert await get_win_counts(ann) == {bob.member_id: 2, ann.member_id: 0}
    async with bob.join_room(code), cy.join_room(code):
        assert (bob.snapshot.private, cy.snapshot.viewer_seat) == (None, 1)


async def test_earlier_pad_keeps_its_date_and_stays_open_to_others(service, family, clock):
    ann, bob, _ = family
    code = await ann.create_room("pad", ["Mum", "Guest"], rules=ONE_HAND_RULES)
    async with ann.join_room(code):
        await ann.execute_command(commands.Score(1, 0, 0))
        await ann.execute_command(commands.Score(1, 1, 8))
    await clock.advance_time(365 * 86_400, service.tasks)
    command = groups.AddRoomGame(code, [groups.ReportedPlayer(0, "", ann.member_id, None, None)])
    assert await bob.get_error_key("/games", command) == "forbidden"
    for _ in range(2):
        await ann.change_history(command)
    assert await get_win_counts(bob, year=2026) == {ann.member_id: 1}
    async with ServiceClient(service, "guest").join_room(code) as guest:
        assert guest.snapshot.group is None


async def test_only_an_organizer_changes_the_players_of_a_counted_game(family):
    ann, bob, _ = family
    code = await play_pad(bob, [ann, bob], [0, 9])

    def build_command(*members):
        players = [
            groups.ReportedPlayer(player_id, "", member.member_id, None, None)
            for player_id, member in enumerate(members)
        ]
        return groups.AddRoomGame(code, players)

    assert await bob.get_error_key("/games", build_command(bob, ann)) == "forbidden"
    await bob.change_history(build_command(ann, bob))  # a repeated request changes nothing
    assert await get_win_counts(bob) == {ann.member_id: 1, bob.member_id: 0}
    await ann.change_history(build_command(bob, ann))
    assert await get_win_counts(bob) == {ann.member_id: 0, bob.member_id: 1}


def build_device_game(member_ids, places, played_at, is_correction):
    players = [
        groups.ReportedPlayer(index, name, member_ids[index], 10 * places[index], places[index])
        for index, name in enumerate(["Mum", "Dad"])
    ]
    result = groups.RoomResult("pad", "key", "Short", players, played_at)
    return groups.SaveDeviceGame("ABC", result, is_correction)


async def test_corrected_device_game_keeps_its_members(family):
    ann, bob, _ = family
    member_ids = [ann.member_id, bob.member_id]
    await ann.change_history(build_device_game(member_ids, [1, 2], 100, False))
    await ann.change_history(build_device_game([0, 0], [2, 1], 200, True))
    await ann.change_history(build_device_game([0, 0], [1, 2], 150, True))  # from an outdated copy
    outdated_addition = build_device_game(member_ids, [1, 2], 150, False)
    assert await ann.get_error_key("/games", outdated_addition) == "outdated-result"
    assert await get_win_counts(ann) == {ann.member_id: 0, bob.member_id: 1}
    assert (await ann.query_history()).device_games == {"ABC": 200}


@pytest.mark.parametrize("is_correction", [False, True])
async def test_only_its_reporter_replaces_a_device_game(family, is_correction):
    ann, bob, cy = family
    member_ids = [ann.member_id, bob.member_id]
    await bob.change_history(build_device_game(member_ids, [1, 2], 100, False))
    replacement = build_device_game(member_ids, [2, 1], 200, is_correction)
    for other_member in (cy, ann):
        assert await other_member.get_error_key("/games", replacement) == "forbidden"
    assert await get_win_counts(ann) == {ann.member_id: 1, bob.member_id: 0}
    await ann.change_group(groups.MergeMembers(bob.member_id, cy.member_id))
    await cy.change_history(replacement)
    assert await get_win_counts(ann) == {ann.member_id: 0, cy.member_id: 1}


async def test_deleted_group_is_restorable_for_30_days(service, family, clock, location):
    ann, bob, _ = family
    code = await play_pad(ann, family, [0, 1, 2])
    await ann.change_group(groups.SetGroupDeleted(True))
    assert not (await bob.get_view()).can_restore
    assert await bob.get_error_key("/history", {}) == "group-deleted"
    await clock.advance_time(RESTORE_PERIOD_SECONDS - 1, service.tasks)
    await purge_deleted_groups(service.dependencies)
    await ann.change_group(groups.SetGroupDeleted(False))
    assert (await bob.query_history()).game_count == 1
    await ann.change_group(groups.SetGroupDeleted(True))
    await clock.advance_time(RESTORE_PERIOD_SECONDS + 1, service.tasks)
    await purge_deleted_groups(service.dependencies)
    assert await ann.get_error_key() == "no-such-group"
    async with ann.join_room(code):
        await ann.execute_command(commands.Score(1, 0, 5, previous_points=0))
    assert read_table(location, "group_games") == read_table(location, "group_clients") == []
    assert (await bob.call_api("GET", f"/api/rooms/{code}")).status == 403


async def test_workbook_keeps_names_as_text(family):
    ann = family[0]
    await ann.change_group(groups.UpdateMember(ann.member_id, "=1+1", 0, "fox"))
    await play_pad(ann, family, [0, 1, 2])
    response = await ann.call_group_api("/history.xlsx")
    with zipfile.ZipFile(io.BytesIO(response.body)) as workbook:
        assert b"<t>=1+1</t>" in workbook.read("xl/sharedStrings.xml")
        sheets = [workbook.read(f"xl/worksheets/sheet{number}.xml") for number in range(1, 5)]
    assert [sheet.count(b"<row ") for sheet in sheets] == [7, 7, 13, 4]
    assert not any(b"<f>" in sheet for sheet in sheets)


async def test_backup_and_transfer_carry_the_group(
    open_service, family, location, database_location, tmp_path
):
    ann = family[0]
    code = await play_pad(ann, family, [0, 1, 2])
    await ann.call_api("POST", f"/api/rooms/{code}/hide")
    target = database_location if isinstance(database_location, str) else tmp_path / "copy"
    with closing(open_database(location)) as source, closing(open_database(target)) as copy:
        copy_database(source, copy)
    copied_ann = GroupClient(open_service(target), "ann", ann.link_code)
    assert await copied_ann.query_history() == await ann.query_history()
    home = json.loads((await copied_ann.call_api("GET", "/api/home")).body)
    assert (home["groups"][0]["name"], home["room_counts"]) == ("Family", {"hidden": 1})


async def test_format_1_sample_opens(service, location):
    sample = json.loads(SAMPLE_PATH.read_text("utf-8"))
    group_values = ["GROUPID", json.dumps(sample["group"])]
    execute_sql(location, "INSERT INTO player_groups VALUES (?, 1, ?, NULL)", group_values)
    sql = "INSERT INTO group_games (group_id, id, result, played) VALUES ('GROUPID', 'A', ?, 0)"
    execute_sql(location, sql, [json.dumps(sample["result"])])
    ann = GroupClient(service, "ann", "GROUPID")
    view, history = await ann.get_view(), await ann.query_history()
    assert ([member.name for member in view.members], view.phrases) == (["Ann", "Bob"], ["Hi"])
    assert [(row.member_id, row.average_points) for row in history.standings] == [(2, 5), (1, 30)]
    assert history.rules_key == compute_rules_key(
        Rules.from_stored(json.loads(sample["group"]["rules"]))
    )
