"""Templates draw with our code generator exactly what they would with Jinja's own."""

import pytest
from jinja2 import Environment, UndefinedError
from markupsafe import Markup

from rainbowcards.locale import translator
from rainbowcards.web.rendering.templates import icon, templates

SOURCES = [
    "{{ value }} {{ value ~ icon('undo') }} {{ [value, value]|join('<') }}",
    "{{ _('Undo') }} {{ _('100%%') }} {{ _('<b>%(name)s</b>', name=value) }} {{ _('Undo')|upper }}",
    "{{ ngettext('%(num)d card', '%(num)d cards', 3) }} {{ ngettext('%(x)s', '%(num)d %(x)s', 2, x=value) }}",
    "{% trans name=value %}To move: {{ name }}{% endtrans %}",
    "{% set label = _('Undo') %}{% set block %}{{ value }}{% endset %}{{ label + block }}{{ icon('undo') + '<' }}",
    "{% macro m(a) %}<{{ a }}{{ caller() }}>{% endmacro %}"
    "{% for i in 'ab' %}{% call m(value) %}{{ i }}{% endcall %}{% endfor %}",
]


@pytest.mark.parametrize("source", SOURCES)
def test_the_drawing_is_that_of_plain_jinja(source):
    plain = Environment(autoescape=True, extensions=["jinja2.ext.i18n"])
    plain.install_gettext_translations(translator("cs"), newstyle=True)
    for value in ("<i a='\"'>&%s", Markup("<b>"), 7, 2.5, True, None, ["<"]):
        expected = plain.from_string(source).render(value=value, icon=icon)
        assert templates("cs").from_string(source).render(value=value) == expected


@pytest.mark.parametrize("source", ["{{ missing }}", "{{ missing() }}", "{{ _('%(name)s', name=missing) }}"])
def test_an_unknown_name_is_an_error(source):
    with pytest.raises(UndefinedError):
        templates("en").from_string(source).render()
