"""Later releases, made from this one."""

from rulebook.built_in import install, shipped_errata
from rules.authoring.releases.corrections import Erratum
from tests.scripting import built_in

OGRE = ("hireling", "ogre-bodyguard")


def release(*rules, errata=()):
    install(list(built_in().amended(*rules)), [*shipped_errata(), *errata])


def changed(kind, slug, /, **fields):
    return built_in().named(kind, slug).but(**fields)


def erratum(rule, *fields):
    return Erratum(slug="slip", note="It was misprinted.", rules=("/".join(rule),), fields=fields)


def a_new_list(slug, name, grade="1b"):
    """The list, and the Ogre as he is when he works for it."""
    ogre = built_in().named(*OGRE)
    warband_list = changed("warband", "reikland", slug=slug, name=name, grade=grade, aliases=())
    return warband_list, ogre.but(hired_by=(*ogre.hired_by, slug))
