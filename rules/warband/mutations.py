"""Which mutations one body has room for."""

from rules.core.catalogue import Mutation
from rules.core.words import listed
from rules.running.subject import Subject

ARMS_AT_BIRTH = 2


def why_too_few_arms(subject: Subject, *gained: Mutation) -> str:
    """Why he cannot have the mutations that he has, together with these."""
    known = (subject.rules.find(Mutation, named.slug) for named in subject.group.mutations)
    mutations = [*filter(None, known), *gained]
    if ARMS_AT_BIRTH + sum(mutation.arms for mutation in mutations) >= 0:
        return ""
    names = listed(dict.fromkeys(m.name for m in mutations if m.arms < 0))
    return f"{subject.group.name} has too few arms: each {names} needs one to grow from."
