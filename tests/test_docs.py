"""The README and the docs are true: their Python runs, and their links lead somewhere."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [pytest.param(page, id=page.name) for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])]
FENCED = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
# A ```text block straight after a ```python block is what that block prints.
OUTPUT = re.compile(r"\n\n```text\n(.*?)^```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"""\]\(([^)\s]+)[^)]*\)|(?:src|href)="([^"]+)\"""")


def read(page):
    return page.read_text(encoding="utf-8")


def run_examples(page, capsys):
    text, namespace = read(page), {"__name__": "__main__"}
    for block in FENCED.finditer(text):
        indent, language, code = block.groups()
        if language == "python":
            lines_before = "\n" * text.count("\n", 0, block.start(3))
            exec(compile(lines_before + re.sub(f"(?m)^{indent}", "", code), page, "exec"), namespace)
            printed = capsys.readouterr().out
            if shown := OUTPUT.match(text, block.end()):
                assert printed == shown[1]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", FENCED.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for link in LINK.finditer(re.sub(r"`[^`\n]*`", "", FENCED.sub("", read(page)))):
        address = urlsplit(link[1] or link[2])
        target = page.parent / unquote(address.path) if address.path else page
        if not address.scheme and (
            not target.exists()
            or (address.fragment and target.suffix == ".md" and address.fragment not in anchors(target))
        ):
            broken.append(address.geturl())
    return broken


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.slow
def test_the_python_of_a_page_runs(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    run_examples(page, capsys)


@pytest.mark.parametrize("page", PAGES)
def test_the_links_of_a_page_lead_somewhere(page):
    assert broken_links(page) == []


def test_these_checks_notice_a_faulty_page(tmp_path, capsys):
    page = tmp_path / "page.md"
    page.write_text("# A b\n[x](#a-b) [x](page.md#c) ![x](gone.png)\n\n```python\nprint(1)\n```\n\n```text\n2\n```\n")
    assert broken_links(page) == ["page.md#c", "gone.png"]
    with pytest.raises(AssertionError):
        run_examples(page, capsys)
    page.write_text("- In a list:\n  ```python\n  1 / 0\n  ```\n")
    with pytest.raises(ZeroDivisionError):
        run_examples(page, capsys)
