"""Every message in the source has one sound translation in each language, and no translation is spare."""

import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import rainbowcards
from rainbowcards.games import catalog
from rainbowcards.locale import LANGUAGES, PLURAL_FORMS, closest_language, listed, translator

PACKAGE = Path(rainbowcards.__file__).parent
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[-#0+]?\d*(?:\.\d+)?[a-zA-Z%]|\{\w*\}")
TRANSLATED = [language for language in LANGUAGES if language != "en"]


@cache
def uses():
    """(context, id) -> the places where it is used. The id of a message with a plural is a pair."""
    found = extract_from_dir(
        PACKAGE,
        [("**.py", "python"), ("lab/**.html", "ignore"), ("**.html", "jinja2.ext:babel_extract")],
        {"**.html": {"trimmed": "true", "silent": "false", "extensions": "jinja2.ext.i18n"}},
        directory_filter=lambda folder: "__pycache__" not in folder,
    )
    places = defaultdict(list)
    for file, line, message, _, context in found:
        places[context, message].append(f"{file}:{line}")
    return dict(places)


@cache
def messages():
    return {key: places[0] for key, places in uses().items()}


@cache
def translations(language):
    """(context, id) -> [(file, forms)], with an item for each time that it is translated."""
    found = defaultdict(list)
    for path in sorted([*PACKAGE.glob(f"locale/{language}/*.po"), *PACKAGE.glob(f"games/*/text/*.{language}.po")]):
        with path.open("rb") as file:
            catalogue = read_po(file, locale=language, abort_invalid=True)
        for message in catalogue:
            if message.id:
                forms = list(message.string[: plurals(language)]) if message.pluralizable else [message.string]
                found[message.context, message.id].append((path.name, [] if message.fuzzy else forms))
    return dict(found)


def plurals(language):
    return int(re.search(r"nplurals=(\d)", PLURAL_FORMS[language])[1])


def entry(key, language):
    """A message as it is written in a .po file, ready to fill in."""
    context, message = key

    def line(name, text):
        return f"{name} {json.dumps(text, ensure_ascii=False)}\n"

    head = line("msgctxt", context) if context else ""
    if isinstance(message, str):
        return head + line("msgid", message) + line("msgstr", "")
    forms = "".join(line(f"msgstr[{form}]", "") for form in range(plurals(language)))
    return head + line("msgid", message[0]) + line("msgid_plural", message[1]) + forms


def placeholder_faults(message, forms):
    """A plural form may leave out its number, as in "one card", but the last may not."""
    wanted = set(PLACEHOLDER.findall(message if isinstance(message, str) else message[1]))
    for number, form in enumerate(forms, start=1):
        used = set(PLACEHOLDER.findall(form))
        may_lack = 0 if number == len(forms) else 1
        if used - wanted or len(wanted - used) > may_lack or (wanted and "%" in PLACEHOLDER.sub("", form)):
            yield f"{form!r} must have the placeholders {sorted(wanted)}, and any other % doubled"


def report(problems, advice):
    if problems:
        pytest.fail(f"{advice}\n\n" + "\n".join(problems), pytrace=False)


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.slow
def test_no_translation_is_missing(language):
    assert messages()
    done = {key for key, given in translations(language).items() if all(forms and all(forms) for _, forms in given)}
    missing = [f"#: {where}\n{entry(key, language)}" for key, where in messages().items() if key not in done]
    report(missing, f"Add these, with every form filled in, to locale/{language}/ or the game's text/*.{language}.po:")


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_spare(language):
    spare = [f"{given[0][0]}: {key[1]!r}" for key, given in translations(language).items() if key not in messages()]
    report(spare, f"No source uses these. Delete them from locale/{language}/:")


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_two_files_translate_a_message_differently(language):
    conflicts = [
        f"{key[1]!r}: {given}"
        for key, given in translations(language).items()
        if any(forms != given[0][1] for _, forms in given)
    ]
    report(conflicts, f"Keep one of each in locale/{language}/, or tell them apart with pgettext:")


def test_no_message_is_used_both_with_and_without_a_plural():
    found = defaultdict(list)
    for (context, message), where in messages().items():
        found[context, message if isinstance(message, str) else message[0]].append(where)
    report([f"{key[1]!r}: {places}" for key, places in found.items() if len(places) > 1], "Reword one of each:")


@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_keep_their_placeholders(language):
    faults = [
        f"{file}: {fault}"
        for (_, message), given in translations(language).items()
        for file, forms in given
        for fault in placeholder_faults(message, forms)
    ]
    report(faults, f"Correct these in locale/{language}/:")


@pytest.mark.parametrize(
    "wrong", ["vyhrává", "%(jmeno)s vyhrává", "%(name)d vyhrává", "%(name) vyhrává", "%(name)s 5 %"]
)
def test_a_wrong_placeholder_is_noticed(wrong):
    assert list(placeholder_faults("%(name)s wins", [wrong]))


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", ["players", "player", "players", "players", "players", "players"]),
        ("cs", ["hráčů", "hráč", "hráči", "hráči", "hráčů", "hráčů"]),
        ("es", ["jugadores", "jugador", "jugadores", "jugadores", "jugadores", "jugadores"]),
    ],
)
def test_plurals_follow_the_language(language, forms):
    ngettext = translator(language).ngettext
    said = [ngettext("%(count)d player", "%(count)d players", count) for count in (0, 1, 2, 4, 5, 1_000_000)]
    assert said == [f"%(count)d {form}" for form in forms]


@pytest.mark.parametrize(
    ("wishes", "language"),
    [(["cs-CZ"], "cs"), (["es_AR.UTF-8"], "es"), (["de", " ES"], "es"), (["C.UTF-8"], "en"), ([], "en")],
)
def test_the_closest_language_is_chosen(wishes, language):
    assert closest_language(*wishes) == language


def test_names_are_listed_as_the_language_does():
    lists = [listed(["Ana", "Ben", "Eva"], language).replace("\xa0", " ") for language in LANGUAGES]
    assert lists == ["Ana, Ben and Eva", "Ana, Ben a Eva", "Ana, Ben y Eva"]


@pytest.mark.parametrize("game", catalog.NAMES)
def test_no_game_keeps_the_translation_of_a_message_that_other_code_uses(game):
    own = set()
    for path in (catalog.parts(game).folder / "text").glob("*.cs.po"):
        with path.open("rb") as file:
            own |= {(message.context, message.id) for message in read_po(file, locale="cs") if message.id}
    assert own
    assert [key for key in own for place in uses()[key] if not place.startswith(f"games/{game}/")] == []


# Words of Spain that sound foreign or rude in Argentina, and the other way round.
REGIONAL_SPANISH = re.compile(
    r"\b(ordenador\w*|cog[eií]\w*|coj[ao]\w*|móvil(es)?|ficheros?|pinch\w+|guay|conchas?|vosotr\w+|vuestr\w+|os"
    r"|\w+[áé]is|(jug|esper|toc|mir|prob|busc|junt|ayud|pas)ad(me|nos|l[aoe]s?)?|(eleg|segu|ven|sub)id|(pon|hac|volv)ed"
    r"|computador\w*|celular(es)?|vos|sos|tenés|podés|querés)\b",
    re.IGNORECASE,
)


def test_the_spanish_serves_in_spain_and_in_argentina():
    assert REGIONAL_SPANISH.findall("Coge el ordenador si podéis")
    regional = [
        f"{file}: {found[0]!r} in {form!r}"
        for given in translations("es").values()
        for file, forms in given
        for form in forms
        for found in REGIONAL_SPANISH.finditer(form)
    ]
    report(regional, "Use words that both sides of the Atlantic share; address several people as ustedes:")
