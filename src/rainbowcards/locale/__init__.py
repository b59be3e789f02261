"""English, Czech and Spanish. English is the text in the source; each other language is a folder of gettext files.

The `.po` files are compiled when first needed, so there is no build step, and no `.mo` file to go stale.
"""

from collections.abc import Sequence
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LANGUAGES = {"en": "English", "cs": "Čeština", "es": "Español"}

# Babel's own rule for Spanish has a third form, for whole millions.
PLURAL_FORMS = {
    "en": "nplurals=2; plural=(n != 1);",
    "cs": "nplurals=3; plural=(n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2);",
    "es": "nplurals=2; plural=(n != 1);",
}

Translator = NullTranslations


@cache
def translator(language: str, *games: Path) -> Translator:
    """The translations into one of `LANGUAGES`: those that all games share, and those in some games' folders."""
    from babel.messages import Catalog
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    whole = Catalog(fuzzy=False)
    whole.mime_headers = [("Plural-Forms", PLURAL_FORMS[language]), ("Language", language)]
    paths = sorted(Path(__file__).with_name(language).glob("*.po"))
    paths += [path for folder in games for path in sorted(folder.glob(f"*.{language}.po"))]
    for path in paths:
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


def listed(items: Sequence[str], language: str) -> str:
    """Such as `Ana, Ben and Eva`."""
    from babel.lists import format_list

    return format_list(items, locale="en_GB" if language == "en" else language)


def N_(message: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Mark text for translation, where it is translated later."""
    return message
