"""A person at a table's page, who knows only what the page shows."""

from tests.browser.devices import READY

ACTION = f"{READY} :is([data-move], .curtain, .result)"

# Rainbow: keep the cards of the best shape, which the page marks. Jellyfish ends however it is played.
CHOOSE = """() => {
  const moves = [...document.querySelectorAll("[data-move]")];
  const move = (text) => moves.find((control) => control.dataset.move === text);
  const best = [...document.querySelectorAll(".slot.marked")].map((slot) => slot.dataset.card);
  const top = document.querySelector(".discards .top")?.dataset.card ?? "";
  const wanted = best.length && top.split("-")[0] === best[0].split("-")[0] && !best.includes(top);
  const spares = [...document.querySelectorAll(".slot:not(.marked)")].map((slot) => slot.dataset.card);
  const spare = moves.find((control) => control.matches(".slot") && spares.includes(control.dataset.card));
  return ((wanted && move("take")) || move("draw") || spare || moves[0]).dataset.move;
}"""

NEXT_MOVE = f"""() => {{
  if (!document.querySelector("{ACTION}")?.checkVisibility({{ visibilityProperty: true }})) return null;
  return [document.querySelector(".result") ? null : document.querySelector(".curtain") ? "curtain" : ({CHOOSE})()];
}}"""

# Few enough cards for a game of Rainbow to take a handful of turns.
QUICK_RAINBOW = {f"circle-{place}": 4 for place in range(1, 8)} | {"sun": 1, "rain": 1}
QUICK_JELLYFISH = {"red-yellow": 8, "red-blue": 8, "red-green+shark": 2, "red-green+school": 2, "red-blue+rare": 2}
QUICK_DECKS = {"rainbow": QUICK_RAINBOW, "jellyfish": QUICK_JELLYFISH}


def note_moves_sent(page):
    """From the next page on, for `moves_sent`. Playwright hears of the app's requests only once they are answered."""
    page.add_init_script("""{
      const { fetch } = window;
      window.sent = [];
      window.fetch = (url, how) => {
        const action = String(url).split("/").at(-1);
        if (["moves", "curtain"].includes(action)) sent.push(JSON.parse(how.body).move ?? action);
        return fetch(url, how);
      };
    }""")


def moves_sent(page):
    """Since this was last asked. Lifting or dropping the curtain counts as the move `curtain`."""
    return page.evaluate("sent.splice(0)")


def version(page):
    return int(page.locator("#stage").get_attribute("data-version"))


def wait_for(page, selector):
    """Until the page has such an element. Playwright's own wait soon looks only twice a second."""
    page.wait_for_function("(selector) => Boolean(document.querySelector(selector))", arg=selector, polling=20)


def tap(page, selector):
    """Tap, and wait for the page to show the result."""
    before = version(page)
    page.locator(f"{READY} {selector}").tap()
    wait_for(page, f'{READY} #stage:not([data-version="{before}"])')


def tap_move(page, move):
    tap(page, f'[data-move="{move}"]')


def next_move(page):
    """Wait until there is something to do. Returns the move to make, `curtain`, or None at the end."""
    return page.wait_for_function(NEXT_MOVE, polling=20).json_value()[0]


def play_to_the_end(page):
    """Returns the moves that it made."""
    made = []
    while move := next_move(page):
        if move == "curtain":
            tap(page, ".curtain")
        else:
            tap_move(page, move)
            made.append(move)
    return made
