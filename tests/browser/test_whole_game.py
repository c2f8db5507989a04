"""Complete hands and games, played through the page."""

import json

from playwright.sync_api import expect

from mayi import bots
from mayi.engine.record import Record
from tests.browser.support.auto_player import AutoPlayer, play_until_text, start_short_game


def test_seven_hands_with_a_call_and_a_restart_end_with_the_saved_totals(environment):
    driver = environment.open_page()
    driver.page.goto("/")
    driver.click_buttons("Play against bots")  # the only tap between the home page and the deal
    driver.expect_hand_size(10)
    player = AutoPlayer(driver)
    player.always_calls = True
    play_until_text("You called and got", player)
    player.always_calls = False
    play_until_text("Hand 4 of 7", player)
    play_until_text("take the discard or draw", player)

    expected_cards = driver.list_hand_cards()
    environment.server.stop()
    driver.expect_text("Reconnecting")
    environment.server.start()
    expect(driver.page.get_by_text("Reconnecting")).to_be_hidden()
    assert driver.list_hand_cards() == expected_cards

    play_until_text("Rematch", player)
    game = environment.load_saved_game(driver)
    assert game.over
    assert len(game.results) == 7
    assert "0 call" in game.steps()
    assert driver.read_totals() == list(game.totals)
    first_room_code = driver.room_code
    driver.click_buttons("Rematch")
    driver.expect_text("Hand 1 of 7")
    assert driver.room_code != first_room_code
    driver.page.goto("/")
    driver.expect_text("Finished games (1)")
    driver.expect_text("Unfinished games (1)")


def test_hand_is_playable_by_keyboard_and_accessible_names(environment):
    driver = environment.open_page("desktop")
    driver.start_solo_game("eleven-card")
    player = AutoPlayer(driver, uses_keyboard=True)
    play_until_text("Next hand", player)
    announcements = driver.page.get_by_role("log", name="News from the table").inner_text()
    assert " of " in announcements.partition("discarded the")[2]
    assert "went out" in announcements
    assert any(step.startswith("0 discard") for step in environment.load_saved_game(driver).steps())


def test_tutorial_completes_when_its_tips_are_followed(environment):
    driver = environment.open_page(reduced_motion="no-preference")
    driver.page.goto("/")
    driver.click_buttons("Learn to play", "Take 3")
    driver.expect_text("For now, follow the tip")
    for tip, card_name, button_names in [
        ("tap Draw", None, ["Draw"]),
        ("Now tap the K", "king of hearts", ["Discard K"]),
        ("Tap May I?", None, ["May I?"]),
        ("so tap Draw", None, ["Draw"]),
        ("Tap Go down", None, ["Go down", "Lay it down"]),
        ("Tap the Q", "queen of spades", ["Discard Q"]),
        ("take it", None, ["Take K"]),
        ("the set of twos", "two of hearts", ["Robin’s set"]),
        ("or tap Lay off", None, ["Lay off"]),
    ]:
        driver.expect_status(tip)
        if card_name:
            driver.get_hand_card(card_name).click()
        driver.click_buttons(*button_names)
    driver.expect_text("You went out!")
    expect(driver.page.locator(".card-overlay")).to_have_count(0)
    driver.click_buttons("Play a real game")
    driver.expect_text("Hand 1 of 7")


def test_finished_game_is_replayed_reviewed_downloaded_and_reopened(
    environment, tmp_path, monkeypatch
):
    # The default effort depends on the build, and the interpreted one finds no mistake here.
    jobs = environment.server.context.service.dependencies.jobs
    monkeypatch.setattr(jobs, "_review_effort", bots.DEFAULT_EFFORT // 10)
    driver, player = start_short_game(environment, bot_count=2)
    play_until_text("Rematch", player)
    expected_totals = driver.read_totals()
    driver.click_buttons("Replay and review")
    face_up_hands = driver.page.locator(".replay-hands > li > .tiles")
    expect(face_up_hands).to_have_count(1)
    driver.page.get_by_label("All cards face up").check()
    expect(face_up_hands).to_have_count(3)
    driver.click_buttons("Review Ana", "Show me")
    driver.expect_text("Ana chose to ")

    with driver.page.expect_download() as download:
        driver.click_buttons("Download the record")
    record_path = tmp_path / "game.json"
    download.value.save_as(record_path)
    assert list(Record.loads(record_path.read_bytes()).game().totals) == expected_totals
    other_driver = environment.open_page()
    other_driver.page.goto("/replay")
    invalid_record_path = tmp_path / "invalid.json"
    invalid_record_path.write_text(json.dumps({"moves": []}))
    other_driver.page.get_by_label("Choose a game record").set_input_files(invalid_record_path)
    other_driver.expect_text("This is not a game record")
    other_driver.page.get_by_label("Choose a game record").set_input_files(record_path)
    other_driver.expect_text("Review Ana")


def test_accepting_the_prompt_to_skip_offers_sets_the_preference(environment):
    driver = environment.open_page()
    driver.start_solo_game()
    driver.click_buttons("Menu")
    driver.page.get_by_label("Stop only for cards worth a thought").uncheck()
    driver.click_buttons("Close")
    play_until_text("Skip the wait on cards", AutoPlayer(driver))
    driver.click_buttons("Yes")
    expect(driver.page.get_by_text("Skip the wait on cards")).to_be_hidden()
    driver.click_buttons("Menu")
    expect(driver.page.get_by_label("Stop only for cards worth a thought")).to_be_checked()
