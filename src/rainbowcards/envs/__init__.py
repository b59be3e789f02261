"""Learning environments: the modules `pettingzoo`, `gymnasium` and `openspiel`, `Batch`, and their one `Encoding`."""

from rainbowcards.envs.batch import Batch
from rainbowcards.envs.encoding import Encoding

__all__ = ["Batch", "Encoding"]
