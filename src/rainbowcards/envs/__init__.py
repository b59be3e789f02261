"""Learning environments: the modules `pettingzoo`, `gymnasium` and `openspiel`, and the `Encoding` that they share."""

from rainbowcards.envs.encoding import Encoding

__all__ = ["Encoding"]
