"""A package, so that one Chromium can last for all of its tests and no longer."""
