"""A lone person's controls, with the press guard on."""

from playwright.sync_api import expect

POSITION = {
    "hands": ["3H 3S JD 4H 4C 4D", "2D 2C KH KD 5D 5C", "3D 3C QH QD AD AC"],
    "stock": "6S 7H 9C 9H 10D",
    "discards": "8S",
    "turn": 1,
}


def test_card_that_went_by_is_called_from_its_dialog(environment):
    driver = environment.open_page(has_press_guard=True)
    environment.set_position(POSITION)
    driver.create_room(kind="solo", player_names=["Ana"], bot_levels=["steady"] * 2)
    # The table stops for any card that the expert would call.
    while not driver.get_button("Draw").count():
        expect(driver.get_button("Draw").or_(driver.get_button("No thanks"))).to_be_visible()
        driver.page.evaluate(
            "document.querySelector('.actions [aria-pressed=false]:not(.call)')?.click()"
        )
    driver.page.reload()
    driver.get_button("Went by").tap()
    driver.get_button("Call the eight of spades").press("Enter")
    driver.get_hand_card("eight of spades").wait_for()
    driver.expect_hand_size(8)
    expect(driver.get_button("Went by")).to_have_count(0)
    assert environment.load_saved_game(driver).steps()[-1] == "0 late-call 8S"


def test_length_and_speed_apply_to_the_next_game(environment):
    driver = environment.open_page()
    driver.start_solo_game()
    driver.click_buttons("Menu")
    driver.page.get_by_label("Bots move quickly").check()
    driver.page.goto("/")
    driver.page.get_by_label("3 hands").check()
    driver.start_solo_game()
    driver.expect_text("Hand 1 of 3")
    driver.click_buttons("Menu")
    expect(driver.page.get_by_label("Bots move quickly")).to_be_checked()


def test_new_watcher_sees_the_table_after_the_players_turn(environment):
    player, watcher = environment.open_page(), environment.open_page()
    environment.set_position(POSITION | {"turn": 0, "phase": "play"})
    player.create_room(kind="solo", player_names=["Ana"], bot_levels=["steady"] * 2)
    player.expect_hand_size(6)
    watcher.page.goto(f"/t/{player.room_code}")
    watcher.expect_text("The table appears after")
    player.get_hand_card("jack of diamonds").click()
    player.click_buttons("Discard")
    expect(watcher.page.locator(".board")).to_be_visible()
