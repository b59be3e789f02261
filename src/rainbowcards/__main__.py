"""`python -m rainbowcards`."""

from rainbowcards.cli import main

if __name__ == "__main__":
    main()
