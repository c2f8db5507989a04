"""A family's group, and the list of games, on phones."""

from collections import Counter

from playwright.sync_api import expect

from mayi.engine.record import Record
from tests.browser.support.auto_player import AutoPlayer, play_until_text
from tests.browser.support.group_steps import (
    RULES,
    create_group,
    open_section,
    read_standings,
    request_to_join,
)
from tests.browser.support.page_driver import LAN_HOSTNAME
from tests.conftest import FULL
from tests.support.databases import execute_sql

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed"]
# Seat 0 goes out in its first turn. `./check --full` deals real hands instead.
POSITION = {
    "hands": ["9S 9H 9D 9C", "3S 5S", "KD 7H", "QD KC JS", "4D"],
    "stock": "8S",
    "discards": "6C",
}


def play_table(host, others, group_path):
    """Return the names, places and totals in the finished game's record."""
    host.page.goto(group_path)
    host.click_buttons("Start a table", "Start")
    code = host.room_code
    for driver in others:
        driver.page.goto(group_path)
        driver.page.get_by_role("link", name="Table:").click()
        driver.expect_text("to deal")
    host.click_buttons("Deal")
    play_until_text("Rematch", *map(AutoPlayer, [host, *others] if FULL else [host]))
    record = Record.loads(host.page.request.get(f"/api/rooms/{code}/record").body())
    game = record.game()
    return list(zip(record.names, game.places, game.totals, strict=True))


def test_five_play_two_tables_and_a_pad_across_a_restart(environment):
    if not FULL:
        environment.set_position(POSITION)
    ana, bo, *others = drivers = [environment.open_page() for _ in NAMES]
    group_path = create_group(ana)
    for driver, name in zip(drivers[1:], NAMES[1:], strict=True):
        request_to_join(driver, group_path, name)
    ana.page.reload()
    for remaining_count in (3, 2, 1, 0):
        ana.get_button("Let in").first.click()
        expect(ana.get_button("Let in")).to_have_count(remaining_count)
    others[-1].expect_text("No table is open")

    results = play_table(ana, [bo, *others], group_path)
    environment.server.restart()
    results += play_table(bo, [ana, *others], group_path)
    ana.page.goto(group_path)
    ana.click_buttons("Keep score", "Start")
    pad_results = list(zip(NAMES, [4, 5, 1, 2, 3], [40, 55, 0, 10, 25], strict=True))
    for name, _, points in pad_results:
        ana.enter_pad_score(name, points)
    ana.expect_text("Cy wins")
    results += pad_results

    win_counts = Counter(name for name, place, _ in results if place == 1)
    expected_standings = {}
    for name in NAMES:
        _, places, totals = zip(*(result for result in results if result[0] == name), strict=True)
        averages = [f"{sum(places) / 3:.1f}", f"{sum(totals) / 3:.0f}"]
        expected_standings[name] = ["3", str(win_counts[name]), *averages]
    ana.page.get_by_role("link", name="Back to The <b>Smiths</b>").click()
    open_section(ana, "Standings")
    assert read_standings(ana) == expected_standings


def test_member_is_restored_at_a_new_address_and_a_non_member_is_refused(environment):
    ana, non_member, new_device = (environment.open_page() for _ in range(3))
    group_path = create_group(ana)
    ana.click_buttons("Start a table", "Start")
    table_path = f"/t/{ana.room_code}"

    request_to_join(non_member, group_path, "Eve")
    assert "Ana" not in non_member.page.locator("#app").inner_text()
    non_member.page.goto(table_path)
    non_member.expect_text("This is for the members of a group")

    environment.server.restart(share_url=f"http://{LAN_HOSTNAME}:{environment.server.port}")
    ana.page.goto(group_path)
    open_section(ana, "Members")
    ana.click_buttons("Use another device")
    url = ana.page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert LAN_HOSTNAME in url
    new_device.page.goto(url)
    ana.page.close()
    new_device.page.get_by_role("dialog").locator("button.primary").click()
    new_device.page.get_by_role("link", name="The <b>Smiths</b>", exact=True).click()
    new_device.page.get_by_role("link", name="Table: Ana").click()
    expect(new_device.get_button("Deal")).to_be_visible()


def test_earlier_pad_and_paper_result_are_added_and_a_game_is_hidden(environment):
    ana = environment.open_page()
    ana.create_room(kind="pad", player_names=["Ana", "Gran"], rules=RULES)
    ana.enter_pad_score("Ana", 30)
    ana.enter_pad_score("Gran", 0)
    ana.expect_text("Gran wins")
    create_group(ana)
    open_section(ana, "Members")
    ana.page.get_by_label("Someone without a device").fill("Gran")
    ana.click_buttons("Add")
    ana.expect_text("no device")
    open_section(ana, "Standings")
    ana.click_buttons("Add an earlier game", "Gran wins", "Save")
    ana.expect_text("Gran 0, Ana 30")
    ana.click_buttons("Type in a result")
    ana.page.get_by_label("Date").fill("1998-12-25")
    ana.page.get_by_label("Ana: points").fill("10")
    ana.page.get_by_label("Gran: points").fill("20")
    ana.click_buttons("Save")
    ana.expect_text("Dec 25, 1998")
    assert read_standings(ana) == {"Ana": ["2", "1", "1.5", "20"], "Gran": ["2", "1", "1.5", "10"]}

    ana.page.goto("/")
    ana.page.get_by_text("Finished games (1)").click()
    ana.expect_text("Gran 0, Ana 30")
    ana.click_buttons("Hide or delete", "Hide from my list")
    ana.expect_text("Hidden games (1)")


def test_own_seat_link_admits_a_device_and_a_solo_game_is_deleted(environment):
    ana, new_device = environment.open_page(), environment.open_page()
    create_group(ana)
    ana.click_buttons("Start a table", "Start")
    ana.click_buttons("Menu", "Move to another device")
    new_device.page.goto(ana.page.get_by_role("dialog").get_by_role("textbox").input_value())
    new_device.page.locator("main button.primary").click()
    new_device.page.get_by_role("dialog").locator("button.primary").click()
    expect(new_device.get_button("Deal")).to_be_visible()

    ana.create_room(kind="solo", player_names=["Ana"], bot_levels=["easy"] * 2)
    ana.page.goto("/")
    ana.click_buttons("Hide or delete the game of Ana, Robin", "Delete this game", "Delete this")
    expect(ana.page.get_by_text("Ana, Robin")).to_have_count(0)


def test_member_confirms_a_suspended_organizer(environment):
    ana, bo = environment.open_page(), environment.open_page()
    request_to_join(bo, create_group(ana), "Bo")
    ana.page.reload()
    ana.click_buttons("Let in")
    bo.expect_text("No table is open")
    # The state that a host's link for Ana leaves. Bo's id follows that of his join request.
    execute_sql(
        environment.server.location,
        """UPDATE player_groups SET version = version + 1,
        state = replace(state, '"is_organizer":true', '"role_confirmer_ids":[3]')""",
    )
    bo.page.reload()
    open_section(bo, "Members")
    bo.click_buttons("Confirm Ana’s device", "Confirm Ana’s device")
    bo.expect_text("organiser, 1 device")
