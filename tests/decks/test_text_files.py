import cProfile
import csv
from contextlib import suppress
from io import StringIO
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rainbowcards import DeckError
from rainbowcards.decks import MAX_FILE_BYTES
from rainbowcards.games.rainbow.rules.cards import NAMES
from tests.decks.samples import DECK, read, refusal

A, B = "red-blue", "yellow-green+shark"
CLEAN = f"card,count\n{A},7\n{B},2\n"
WORDS = list(product("abcdefghij", repeat=3))
CZECH = "Můj balíček\r\nKarta;Počet\r\nČerveno–modrá;7,00\r\nžlutá\xa0a zelená se žralokem;2\r\n"
SPANISH = "Carta;Número\r\nrojo y azul;7\r\ntentáculo amarillo–verde con tiburón;2\r\n"
ENCODED = [
    (CZECH, ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250", "mac-latin2"]),
    (CZECH.replace("–", "-"), ["iso8859-2", "cp852"]),
    (SPANISH, ["cp1252", "mac-roman"]),
    (SPANISH.replace("–", "-"), ["cp850"]),
]

ACCEPTED = {
    "no header": f"{A},7\n{B},2",
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "semicolons and decimal commas": f"{A};7,00\n{B};2,0\n",
    "unquoted decimal commas": f"card,count\n{A},7,00\n{B},2,00\n",
    "unquoted decimal commas, no header": f"{A},7,00\n{B},2,00\n",
    "tabs that line up": f"card\t\t\tcount\n{A}\t\t7\n{B}\t2\n",
    "sep line": f"sep=;\ncard;count\n{A};7\n{B};2\n",
    "two byte-order marks": "\ufeff\ufeff" + CLEAN,
    "byte-order mark saved as letters": "ï»¿" + CLEAN,
    "sep line, no header": f"sep=;\n{A};7\n{B};2\n",
    "quoted, with spaces": f'"card", "count"\n"{A}" , "7"\n "{B}","2.0"\n',
    "whole lines quoted": f'"card,count"\n"{A},7"\n"{B},2"\n',
    "opened with the wrong separator": f"card,count;;\n{A},7;;\n{B},2;;\n",
    "typed list": f"My deck\n{A}: 7\n{B} 2\n",
    "typed list, counts first": f"7x {A}\n2 × {B}\n",
    "Markdown table": f"| card | count |\n|---|---|\n| {A} | 7 |\n| {B} | 2 |\n",
    "titles": f"Our box, counted on Sunday\nVersion,2\n\n,,\n{CLEAN}",
    "units row": f"card,count\n,pcs\n{A},7\n{B},2\n",
    "reordered and extra columns": f"#,Notes,Qty,Price,Card name\n1,# check,7,3.5,{A}\n2,shark,2,1,{B}\n",
    "serial numbers, no header": "".join(f"{n},{c},{k}\n" for n, (c, k) in enumerate(DECK.items(), 1)),
    "a note over two lines": f'card,count,notes\n{A},7,"worn,\nbut whole"\n{B},2,\n',
    "semicolons in notes": f"card,count,notes\n{A},7,a;b;c\n{B},2,d;e;f\n",
    "names in two languages": f"card,česky,count\n{A},červená-modrá,7\n{B},žlutá-zelená žralok,2\n",
    "header sorted into the middle": f"{B},2\ncard,count\n{A},7\n",
    "header repeated": f"card,count\n{A},7\nCard,Count\n{B},2\n",
    "comments": f"# mine\n{CLEAN}# red-green,3\n",
    "captions and a closing note": f"card,count\nPlain\n{A},7\nSharks\n{B},2\n\nCounted by Jana, twice\n",
    "total": CLEAN + "Total cards:,9\n",
    "Czech total": CLEAN + "Celkem,9\n",
    "unlabelled total": CLEAN + ",9\n",
    "a count and a sum column": f"card,count,total\n{A},7,7\n{B},2,9\n",
    "none of a card": CLEAN + "red-green,0\n",
    "name in parts": "colour 1,colour 2,encounter,count\nblue,red,-,7\nyellow,green,shark,2\n",
    "name and type": "type,colours,count\nplain,red/blue,7\nshark,green/yellow,2\n",
    "a type that adds nothing": f"card,type,count\n{A},ordinary one,7\n{B},encounter,2\n",
    "end-of-file mark": CLEAN + "\x1a",
}

REFUSED = {
    "typing mistake": (CLEAN + "red-yelow,1", 4, '"red-yelow" is not a Jellyfish card; did you mean "red-yellow"?'),
    "mistake on the first line": (f"red-yelow,1\n{A},7", 1, 'did you mean "red-yellow"?'),
    "mistake above the header": ("red-yelow,1\n" + CLEAN, 1, 'did you mean "red-yellow"?'),
    "mistake with no count": (CLEAN + "red-yelow", 4, 'did you mean "red-yellow"?'),
    "unknown card above a sorted header": (f"{A},7\njoker,2\ncard,count\n{B},2", 2, '"joker" is not'),
    "unknown card among others": (f"card,count\n{A},7\njoker,two\n{B},2", 3, '"joker" is not'),
    "unknown colour": (CLEAN + "red-pink,1", 4, "two different colours of red, orange"),
    "a picture for a word": (CLEAN + "red-green 🦈,1", 4, "is not a Jellyfish card"),
    "the other game": ("card,count\ncircle-1,1", 2, 'belongs to the game "rainbow"'),
    "a card that is never dealt": (CLEAN + "starting player card,1", 4, "come with every deck"),
    "twice": (CLEAN + "Blue / Red,7", 4, '"red-blue" is also on line 2'),
    "two count columns": (f"card,old count,new count\n{A},7,8", 1, 'and column C ("new count") may both be'),
    "two columns of numbers": (f"{A},7,8\n{B},2,2", 1, "column B and column C may both be"),
    "numbers that are no counts": (f"card,price\n{A},7", 1, 'a column headed "count"'),
    "empty count": (CLEAN + "red-green,", 4, '"red-green" has no count'),
    "counts in words": (f"{A},seven\n{B},two\n", 1, "no column has numbers"),
    "count with no card": (CLEAN + ",3", 4, "stands beside no card"),
    "unquoted thousand": (CLEAN + "red-green,1,000", 4, "could mean 1 or 1000"),
    "unquoted thousand before notes": (f"card,count,notes\n{A},7,\n{B},1,000", 3, "could mean 1 or 1000"),
    "unquoted half": (CLEAN + "red-green,7,5", 4, "write 7 or 8"),
    "another separator on one line": (CLEAN + "red-green;3", 4, "in one cell"),
    "shifted line": (CLEAN + ",red-green,3", 4, "is in column B"),
    "swapped cells": (CLEAN + "3,red-green", 4, "is in column B"),
    "second list": (f"card,count,,,\n{A},7,,red-green,3", 2, "starts a second list"),
    "a column for each encounter": (f"card,count,shark\n{A},7,1", 2, 'give "red-blue+shark" a line of its own'),
    "a share of the count": (f"card,count,of which sharks\n{A},7,1", 2, 'give "red-blue+shark" a line of its own'),
    "a share in Czech": (f"karta,počet,z toho žraloků\n{A},7,1", 2, 'give "red-blue+shark" a line of its own'),
    "an encounter alone": (f"{A},7\nshark,6", 2, 'say which two colours it has, as in "red-blue+shark"'),
    "encounter in a nameless column": (f"{A},7\nred-green,1,shark", 2, 'write "red-green+shark"'),
    "mistyped type": (f"card,type,count\n{A},,7\nred-green,shrak,1", 3, 'write "red-green+shark"'),
    "tips under a caption": (CLEAN + "Tips\nred-green,1", 5, 'write "tip red-green"'),
    "unclosed quotation mark": (f'card,count,notes\n{A},7,"worn\n{B},2,\n', 2, "quotation mark"),
    "line numbers past a long note": (f'card,count,notes\n{A},7,"a\nb"\n\nx,1', 5, '"x" is not'),
    "only a header": ("card,count\n", 1, "no cards are named"),
    "only counts": ("count\n7\n2", 2, "no cards are named"),
}


@pytest.mark.parametrize("case", ACCEPTED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(case):
    assert read(ACCEPTED[case]) == DECK


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_line(case):
    text, line, advice = REFUSED[case]
    message = refusal(text)
    assert message.startswith(f"line {line}: ")
    assert advice in message


@pytest.mark.parametrize(("text", "encoding"), [(text, each) for text, encodings in ENCODED for each in encodings])
def test_every_encoding_gives_the_same_deck(text, encoding):
    assert read(text.encode(encoding)) == DECK


@pytest.mark.parametrize(
    ("shapes", "more", "encodings"),
    [
        (
            "kruh trojúhelník čtverec pětiúhelník šestiúhelník sedmiúhelník osmiúhelník",
            "slunce;4\ndéšť;3",
            ["cp1250", "iso8859-2", "mac-latin2", "cp852"],
        ),
        (
            "círculo triángulo cuadrado pentágono hexágono heptágono octágono",
            "sol;4\nlluvia;3",
            ["cp1252", "mac-roman", "cp850"],
        ),
    ],
    ids=["Czech", "Spanish"],
)
def test_a_whole_rainbow_deck_reads_in_each_code_page(shapes, more, encodings):
    text = "".join(f"{shape} {number};1\n" for shape in shapes.split() for number in range(1, 8)) + more
    for encoding in encodings:
        assert read(text.encode(encoding), "rainbow") == dict.fromkeys(NAMES, 1) | {"sun": 4, "rain": 3}


def test_a_few_letters_tell_the_czech_code_page_from_the_spanish_or_the_message_names_the_cure():
    shape = "".join(f"kruh {number};3\n" for number in range(1, 8))
    assert read(f"Karta;Počet\n{shape}déšť;1".encode("cp1250"), "rainbow")["rain"] == 1
    assert read(shape.replace("kruh 6", "círculo añil").encode("cp1252"), "rainbow")["circle-6"] == 3
    # Alone, these bytes are valid UTF-8 too.
    assert "save the file as UTF-8" in refusal(f"{shape}déšť;1".encode("cp1250"), "rainbow")


@pytest.mark.parametrize(
    "count", ["7.0", "7,00", "07", "+7", "7.", "'7", "7x", "×7", "7 ks", "\xa07\u200b", "７", "7.00E+00"]
)
def test_ways_to_write_seven(count):
    assert read(f"card;count\n{A};{count}\n{B};2") == DECK


@pytest.mark.parametrize(
    ("count", "cause"),
    [
        ("7,000", "could mean 7 or 7000"),
        ("1.000", "could mean 1 or 1000"),
        ("7.5", "not whole"),
        ("−1", "negative"),
        ("241", "too many"),
        ("1e99", "too many"),
        *((text, "not a number") for text in ("seven", "7²", "1 000", "7?", "6-7", "NaN", "9" * 5000, "-")),
        *((text, "a date") for text in ("07.01.1900", "7-Jan", "7.led", "1/7")),
        *((text, "a formula") for text in ("=3+4", "#REF!")),
    ],
    ids=lambda value: value[:12],
)
def test_a_doubtful_count_is_refused(count, cause):
    message = refusal(f"card;count\n{A};{count}\n{B};2")
    assert message.startswith('line 2: the count of "red-blue" is')
    assert cause in message


def test_sum_is_a_total_only_if_it_adds_up_since_it_may_be_a_mistyped_sun():
    shape = "".join(f"circle-{number},3\n" for number in range(1, 8))
    assert "sun" not in read(shape + "Sum,21", "rainbow")
    assert 'did you mean "sun"?' in refusal(shape + "sum,4", "rainbow")


def test_rainbow_cards_may_be_named_in_two_columns():
    rows = "".join(f"circle,{number},3\n" for number in range(1, 8)) + "sun,,2"
    expected = {f"circle-{number}": 3 for number in range(1, 8)} | {"sun": 2}
    assert read("shape,place,count\n" + rows, "rainbow") == read("shape,number,count\n" + rows, "rainbow") == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\r\n,,\r\n", "empty"),
        (b"%PDF-1.4\n", "a PDF"),
        (b'{"red-blue": 7}', "JSON"),
        (b"{\\rtf1 red-blue,7}", "rich text"),
        (b"<html>red-blue,7", "a web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0", "neither text nor"),
        (b"x\n" * 6000, "5,000 lines"),
        (b'"' + b"x" * 200_000, "far too long"),
        (b"red-blue,200\nred-green,41", "241 cards"),
        (b"red-blue,2", "add cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_deck_is_refused(content, cause):
    assert cause in refusal(content)


def test_the_limit_is_one_megabyte():
    assert read(CLEAN.ljust(MAX_FILE_BYTES, "\n")) == DECK
    assert "limit of 1 MB" in refusal(CLEAN.ljust(MAX_FILE_BYTES + 1, "\n"))


@pytest.mark.parametrize(
    "lines",
    [
        lambda size: "".join(f"redd{a} blu{b} shar{c} gren{a}{b}{c}\n" for a, b, c in WORDS[:size]),
        lambda size: "".join(f"redd{a}{b} sharc{b}{c} tentacl{a}{c}\n" for a, b, c in WORDS[:size]),
        lambda size: "red-blue,1," * 24 * size,
    ],
    ids=["many near misses", "few near misses", "one long line"],
)
def test_work_is_in_step_with_size(lines):
    def calls(size):
        with cProfile.Profile() as profile, suppress(DeckError):
            read(CLEAN + lines(size))
        return sum(function.callcount for function in profile.getstats())

    read(CLEAN)
    assert calls(200) < 200 * 6000


def test_a_message_cannot_steer_a_terminal():
    assert "\x1b" not in refusal(CLEAN + "\x1b[2Jred,1")


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    order=st.permutations(range(3)),
    separator=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1250"]),
    decimals=st.sampled_from(["", ".0", ",00"]),
    header=st.sampled_from([None, ("Card", "Count", "Notes"), ("KARTA", "Počet kusů", "Poznámka")]),
    title=st.sampled_from(["", "Deck; ours, 2nd try"]),
    note=st.text('xq ,;"\nř', max_size=8),
)
def test_habits_combine(order, separator, quoting, encoding, decimals, header, title, note):
    rows = [("Modrá – červená", f"7{decimals}", f"q{note}"), (B, f"2{decimals}", "")]
    saved = StringIO()
    writer = csv.writer(saved, delimiter=separator, quoting=quoting)
    writer.writerow([title])
    writer.writerows([row[column] for column in order] for row in ([header] if header else []) + rows)
    assert read(saved.getvalue().encode(encoding)) == DECK


def test_no_slip_of_one_key_silently_loses_a_line():
    text = f"card,count\nred-green,6\n{A},7\n{B},2\n"
    accepted = 0
    for at in range(len(text)):
        for slip in ("", "x", ",", ";", '"', " ", "\n", "\t"):
            for rest in (text[at:], text[at + 1 :]):
                try:
                    deck = read(text[:at] + slip + rest)
                except DeckError:
                    continue
                assert deck == DECK | {"red-green": 6}, repr(text[:at] + slip + rest)
                accepted += 1
    assert accepted
