"""The `rainbowcards` command, with one more game in the catalog."""

from rainbowcards.games import catalog
from tests.third_game.stars.parts import Stars

catalog.GAMES[Stars.name] = Stars()

if __name__ == "__main__":
    from rainbowcards.cli import main

    main()
