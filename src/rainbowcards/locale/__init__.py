"""English, Czech and Spanish. English is the text in the source; each other language is a folder of gettext files.

The `.po` files are compiled when first needed, so there is no build step, and no `.mo` file to go stale.
"""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LANGUAGES = {"en": "English", "cs": "Čeština", "es": "Español"}

Translator = NullTranslations


@cache
def translator(language: str) -> Translator:
    """The translations into one of `LANGUAGES`, from all its files."""
    from babel.messages import Catalog
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    whole = Catalog(locale=language, fuzzy=False)
    for path in sorted(Path(__file__).with_name(language).glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file, locale=language):
                if message.id:
                    whole[message.id] = message
    compiled = BytesIO()
    write_mo(compiled, whole)
    compiled.seek(0)
    return GNUTranslations(compiled)


def closest_language(*wishes: str) -> str:
    """The first of some tags such as `cs-CZ` or `es_AR.UTF-8` that we speak, or else English."""
    for wish in wishes:
        language = wish.strip().lower().replace("_", "-").partition("-")[0].partition(".")[0]
        if language in LANGUAGES:
            return language
    return "en"


def N_(message: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Mark text for translation, where it is translated later."""
    return message
