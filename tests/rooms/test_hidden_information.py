"""A client's snapshot and command results must not depend on anything that it may not know."""

from random import Random

import pytest

from mayi import WATCHER, Rules
from mayi.rooms.errors import CommandError
from mayi.rules import PRESETS
from mayi.schemas import commands
from tests.conftest import FULL
from tests.support.hidden_state import resample_hidden_state
from tests.support.table_driver import WATCHER_ID

HUMAN_NAMES = ["Ann", "Bob", "Cy"]
BOT_SEAT = len(HUMAN_NAMES)


def collect_outputs(room, client_id, context, probe_commands):
    """Return the client's snapshot, and the result or error of each of `probe_commands`."""
    outputs = [room.create_snapshot_encoder(context)(client_id)]
    for command in probe_commands:
        try:
            outputs.append(room.copy().handle_command(client_id, command, context))
            if isinstance(command, commands.RequestHint):
                outputs.append(room.build_hint_view(client_id))
        except CommandError as error:
            outputs.append((error.key, error.message))
    return outputs


def generate_probe_commands(table, client_id, rng):
    private, window = table.get_private(client_id), table.state.offer
    token, held_cards = (private.state_token, private.held_cards) if private else ("", [])
    card = rng.choice("A23456789JQK") + rng.choice("SHDC")
    move = rng.choice(["take", "draw", f"discard {card}", f"add {card} 1", f"swap {card} 1"])
    return [
        commands.PlayMove(token, move),
        commands.LayCards(token, [*held_cards[:3], card]),
        commands.LayOffAll(token),
        commands.AnswerCall(window.id if window else 0, "call"),
        commands.RequestHint(),
    ]


def play_random_action(table, rng):
    name = rng.choice(HUMAN_NAMES)
    snapshot = table.get_snapshot(name)
    if snapshot.stage == "between-hands":
        table.send_command(name, commands.ConfirmReady(snapshot.hand_summary.hand_number))
        return
    call_status = snapshot.private.call_status
    if call_status and not call_status.refusal and rng.random() < 0.3:
        table.answer_call(name, rng.choice(["call", "pass", "pass", "pass", "none"]))
    elif snapshot.board.phase == "calls" or snapshot.board.turn_seat == BOT_SEAT:
        table.advance_time(3)
    else:
        play_random_turn_action(table, HUMAN_NAMES[snapshot.board.turn_seat], rng)


def play_random_turn_action(table, name, rng):
    """Choose among the actions that lead towards going out, and sometimes undo one."""
    private = table.get_private(name)
    if private.pending_melds or (private.can_undo and rng.random() < 0.1):
        table.undo_draft(name)
    elif private.suggested_opening and rng.random() < 0.3:
        table.lay_cards(name, " ".join(private.suggested_opening[0].cards), arrangement_index=0)
    elif private.suggested_opening:
        table.play_moves(name, private.suggested_opening_notation)
    elif private.lay_off_count:
        table.lay_off_cards(name)
    else:
        moves = [move for move in private.legal_moves if move.kind != "swap"]
        spare_card_moves = [move for move in moves if move.card not in private.contract_cards]
        table.play_moves(name, rng.choice(spare_card_moves or moves).notation)


@pytest.mark.parametrize("preset", PRESETS if FULL else ["contract-rummy", "finnish-shanghai"])
def test_outputs_are_unchanged_when_hidden_state_is_resampled(create_lobby, preset):
    rng, hands = Random(preset), Rules.preset(preset).to_dict()["hands"]
    rules = {"extends": preset, "hands": hands if FULL else hands[:2]}
    table = create_lobby([*HUMAN_NAMES, "steady"], rules)
    table.set_preferences("Bob", only_helpful=True)
    table.start_from_seed(rng.getrandbits(128))
    comparison_count = different_deal_count = 0
    while not table.state.over:
        play_random_action(table, rng)
        room, context = table.room, table.build_context()
        for seat_index, client_id in [*enumerate(HUMAN_NAMES), (WATCHER, WATCHER_ID)]:
            resampled_room = resample_hidden_state(room, seat_index, rng)
            probes = generate_probe_commands(table, client_id, rng)
            expected = collect_outputs(room, client_id, context, probes)
            assert collect_outputs(resampled_room, client_id, context, probes) == expected
            comparison_count += 1
            different_deal_count += (
                resampled_room.table.game.position()["hands"] != room.table.game.position()["hands"]
            )
    assert different_deal_count > 0.9 * comparison_count > 200
