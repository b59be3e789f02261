from rainbowcards.bots.named_bots import named_bot as entrant

__all__ = ["entrant"]
