"""What people do on the pages round the table."""

from playwright.sync_api import expect

from tests.browser.devices import HOME_NETWORK, api

expect.set_options(timeout=60_000)

MARKUP = '<img src=x> & "Žofie"'


def on_the_home_network(devices, *size, **settings):
    """A device that reaches the server by a plain-http name."""
    return devices.open(*size, url=f"http://{HOME_NETWORK}:{devices.server.port}", **settings)


def pick(page, name):
    """Tap one of the pictures in a set, on the page or in the open dialog, and wait for what it leads to."""
    with page.expect_response("**/new/*"):
        page.locator("dialog[open], main:not(:has(~ dialog[open]))").get_by_role("radio", name=name).check()


def for_grown_ups(page):
    page.locator('[data-open="grown-ups"]').tap()
    page.wait_for_selector("#grown-ups[open]")


def close_dialog(page):
    page.locator("dialog[open] [data-close]").first.tap()


def press_play(page):
    """Returns the new table's code."""
    page.locator("[data-play]").tap()
    page.wait_for_url("**/t/*")
    return page.url.rpartition("/")[2]


def press_join(page):
    """The socket may show the seat before the page has been loaded again as that seat's."""
    with page.expect_navigation():
        page.locator(".enter button").tap()


def play_by_api(page, code):
    """Play this device's seat to the end, for a test that needs only a finished game."""
    table = api(page, f"/tables/{code}")
    while not table["winners"]:
        if moves := table["legal_moves"]:
            api(page, f"/tables/{code}/moves", {"move": moves[0], "version": table["version"]})
        table = api(page, f"/tables/{code}")


def finish(page, code):
    """As `play_by_api`, and have the game reviewed. Returns the record."""
    play_by_api(page, code)
    # The first review may have to be compiled, which can outlast any wait for a page.
    assert page.request.get(f"/api/tables/{code}/review", timeout=0).ok
    return api(page, f"/tables/{code}/record")
