"""The families of all devices."""

from weakref import WeakValueDictionary

from rainbowcards.family.family import Family
from rainbowcards.family.family_store import FamilyStore


class Families:
    def __init__(self, store: FamilyStore) -> None:
        self.store = store
        self._in_use: WeakValueDictionary[str, Family] = WeakValueDictionary()

    def of(self, owner: str) -> Family:
        """All who use a family at one time get the same object, and so share its lock."""
        return self._in_use.setdefault(owner, Family(self.store, owner))
