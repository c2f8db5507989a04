"""The prompt loop: bots move, and the player is prompted whenever the game waits for seat 0."""

import sys
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress

from mayi.bots import Bot
from mayi.cards import card_text, cards_text
from mayi.cli.console import print_wrapped
from mayi.cli.terminal import catch_prompt
from mayi.cli.terminal.input_parser import list_help_entries, parse_player_input
from mayi.cli.terminal.renderer import TableRenderer
from mayi.engine import Game, IllegalMove, Move, View
from mayi.engine.move import PASS
from mayi.i18n import Message, UserError, join_messages
from mayi.rooms.table.catch_claims import find_claimed_catch
from mayi.rules.messages import join_sentences

with suppress(ImportError):  # where it exists, importing it gives `input` editing and a history
    import readline  # noqa: F401

PLAYER_SEAT = 0
_HINT_COMMANDS = ("hint", "h")


class TerminalSession:
    def __init__(
        self, game: Game, names: list[str], bots: Mapping[int, Bot], save_game: Callable[[], None]
    ) -> None:
        """`bots` is keyed by seat. `save_game` is called before each prompt."""
        self._game, self._bots, self._save_game = game, bots, save_game
        self._renderer = TableRenderer(names)
        self._auto_pass_hand: int | None = None  # the hand in which the player typed "pass all"
        self._answered_discard: tuple[int, int] | None = None  # see `find_catchable_discard`

    def play_game(self) -> None:
        """Return when the game is over, the player quits or the input ends."""
        game, view = self._game, catch_prompt.build_uncaught_view(self._game, PLAYER_SEAT)
        if [event.kind for event in view.history] == ["deal"]:
            self._renderer.print_event(view.history[0], view)
        elif not game.over:
            self._renderer.print_contract(view)
            if view.phase != "draw" or view.turn != PLAYER_SEAT:
                self._renderer.print_table(view)
        with suppress(EOFError):
            while not game.over:
                seat = self._select_next_seat()
                discard = catch_prompt.find_catchable_discard(game, PLAYER_SEAT)
                if discard not in (None, self._answered_discard):
                    self._answered_discard = discard
                    self._answer_catch()
                elif seat != PLAYER_SEAT:
                    self._play_bot_move(seat)
                elif game.hand == self._auto_pass_hand and game.view(seat).phase == "calls":
                    self._play_move(seat, "pass")
                else:
                    self._save_game()
                    self._prompt_for_move(game.view(seat))
            self._renderer.print_final_standings(game.view(PLAYER_SEAT))

    def _select_next_seat(self) -> int:
        """Where the first caller wins, the player answers before any bot."""
        waiting_seats = self._game.waiting
        if PLAYER_SEAT in waiting_seats and self._game.hand_rules.first_call_wins:
            return PLAYER_SEAT
        return waiting_seats[0]

    def _play_bot_move(self, seat: int) -> None:
        move = self._bots[seat].choose(self._game.view(seat))
        try:
            self._play_move(seat, move)
        except IllegalMove as error:
            name, reason = self._renderer.names[seat], error.message
            message = Message("terminal-illegal-bot-move", name=name, move=str(move), reason=reason)
            raise UserError(message) from None

    def _play_move(self, seat: int, move: Move | str) -> None:
        """Play `move` and print its events. Raise IllegalMove if the engine refuses it."""
        previous_view = self._game.view(PLAYER_SEAT)
        events = self._game.play(seat, move)
        view = self._game.view(PLAYER_SEAT)
        # No event names a hidden card, so the player's drawn cards are found by comparing hands.
        held = view.held if view.hand == previous_view.hand else ()
        new_cards = Counter(held) - Counter(previous_view.held)
        for event in events:
            if event.kind == "deal":
                self._renderer.print_scores(view)
            self._renderer.print_event(event, view)
            if (event.kind, event.seat) == ("won", PLAYER_SEAT):
                new_cards -= Counter([event.card])
            elif (event.kind, event.seat) == ("stock", PLAYER_SEAT) and new_cards:
                cards = cards_text(new_cards.elements())
                print_wrapped(Message("terminal-you-drew", cards=cards), view.hand_rules, "  ")
                new_cards.clear()
            elif event.kind == "handed" and held:
                self._print_handed_card(previous_view, view)

    def _print_handed_card(self, previous_view: View, view: View) -> None:
        """Name the card that a catch has moved, if the player is the catcher or the discarder."""
        before, after = Counter(previous_view.held), Counter(view.held)
        if received := cards_text((after - before).elements()):
            print_wrapped(Message("terminal-you-received", cards=received), view.hand_rules, "  ")
        elif given := cards_text((before - after).elements()):
            print_wrapped(Message("terminal-you-gave", cards=given), view.hand_rules, "  ")

    def _answer_catch(self) -> None:
        """Get the player's answer before any bot's, and play it if the engine is asking."""
        game, view = self._game, catch_prompt.build_uncaught_view(self._game, PLAYER_SEAT)
        answer = PASS if game.hand == self._auto_pass_hand else self._prompt_for_catch(view)
        catch = find_claimed_catch(answer, game.moves(PLAYER_SEAT))
        if answer.kind == "catch" and catch is None:
            failure = Message("terminal-catch-failed", card=card_text(view.top))
            print_wrapped(failure, view.hand_rules, "  ")
        if self._is_catch_open():
            self._play_move(PLAYER_SEAT, catch or PASS)

    def _is_catch_open(self) -> bool:
        return self._game.view(PLAYER_SEAT).catch_open and PLAYER_SEAT in self._game.waiting

    def _prompt_for_catch(self, view: View) -> Move:
        """Read lines until one is a pass or a claim. Raise EOFError if the player quits."""
        self._save_game()
        self._renderer.print_table(view)
        self._renderer.print_held_cards(view)
        while True:
            print_wrapped(catch_prompt.build_catch_prompt(view), view.hand_rules)
            line = _read_line()
            if line in _HINT_COMMANDS:
                if self._is_catch_open():
                    _print_hint(self._game.view(PLAYER_SEAT))
                else:
                    print_wrapped(catch_prompt.explain_missing_hint(view), view.hand_rules)
            elif not self._run_display_command(line, view):
                try:
                    answer = catch_prompt.parse_catch_answer(line, view)
                except UserError as error:
                    print_wrapped(error.message, view.hand_rules, "! ")
                    continue
                if line == "pass all":
                    self._auto_pass_hand = view.hand
                return answer

    def _prompt_for_move(self, view: View) -> None:
        """Read lines until one is a legal move. Raise EOFError if the player quits."""
        if view.phase == "draw":
            self._renderer.print_table(view)
        self._renderer.print_held_cards(view)
        while True:
            print_wrapped(_build_prompt(view), view.hand_rules)
            line = _read_line()
            if self._run_display_command(line, view) or (not line and view.phase != "calls"):
                continue
            try:
                for move in parse_player_input(line, view):
                    self._play_move(PLAYER_SEAT, move)
            except UserError as error:
                print_wrapped(error.message, view.hand_rules, "! ")
            else:
                if line == "pass all":
                    self._auto_pass_hand = view.hand
                return

    def _run_display_command(self, line: str, view: View) -> bool:
        """Execute `line` if it is a command other than a move, and return whether it is."""
        match line:
            case "quit" | "q" | "exit":
                raise EOFError
            case "help" | "?":
                for syntax, description in list_help_entries(view.hand_rules):
                    print_wrapped(description, view.hand_rules, f"  {syntax:<16}")
            case _ if line in _HINT_COMMANDS:
                _print_hint(view)
            case "table":
                self._renderer.print_table(view)
                self._renderer.print_held_cards(view)
            case "scores":
                self._renderer.print_scores(view)
            case "sort":
                self._renderer.toggle_sort_order(view)
                self._renderer.print_held_cards(view)
            case "rules":
                from mayi.cli.sheet_renderer import print_sheet  # noqa: PLC0415 (seldom needed)

                print_sheet(view.rules, view.players)
                print()
            case _:
                return False
        return True


def _print_hint(view: View) -> None:
    from mayi.analysis.hints import compute_hint  # noqa: PLC0415 (loads the expert)

    hint = compute_hint(view)
    print_wrapped(hint.reason, view.hand_rules, f"{Message('terminal-hint-label')} ")
    print_wrapped(str(hint.move), view.hand_rules, f"{Message('terminal-type-label')} ")


def _build_prompt(view: View) -> Message:
    kinds = {move.kind for move in view.moves}
    if view.phase == "calls":
        cost = view.hand_rules.call_cost
        return Message("terminal-prompt-call", card=card_text(view.top), cost=cost)
    if view.phase == "draw":
        top = card_text(view.top) if view.discards else ""
        return join_sentences(
            Message("terminal-prompt-take", card=top)
            if "take" in kinds
            else Message("terminal-prompt-draw"),
            Message("terminal-prompt-turn-call", card=top) if "call" in kinds else None,
        )
    # Under rules with catches, nothing shows that a held card fits a meld.
    has_catches = view.hand_rules.has_catches
    listed_kinds = ("meld",) if has_catches else ("add", "swap", "meld")
    choices: list[str | Message] = [str(move) for move in view.moves if move.kind in listed_kinds]
    if has_catches and (view.down[view.seat] or kinds.isdisjoint(("discard", "down"))):
        choices.append("add CARD MELD")
    if "down" in kinds:
        choices.append(Message("terminal-choice-down"))
    if "discard" in kinds:
        choices.append(Message("terminal-choice-discard"))
    return Message("terminal-prompt-play", choices=join_messages(choices, "or"))


def _read_line() -> str:
    """Return one line of input, in lower case with single spaces."""
    line = input("> ")
    if not sys.stdin.isatty():
        print(line)  # a terminal echoes the input, and a pipe does not
    return " ".join(line.lower().split())
