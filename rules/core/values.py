"""The base of every stored value, and the bounded types its fields use."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

T = TypeVar("T")

Stat = Literal["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"]
STATS: tuple[Stat, ...] = get_args(Stat)
STAT_NAMES: dict[Stat, str] = {
    "M": "Movement",
    "WS": "Weapon Skill",
    "BS": "Ballistic Skill",
    "S": "Strength",
    "T": "Toughness",
    "W": "Wounds",
    "I": "Initiative",
    "A": "Attacks",
    "Ld": "Leadership",
}
Side = Literal["", "left", "right"]
Role = Literal["hero", "henchman", "hired_sword", "persona"]

_NO_NUL = r"^[^\x00]*$"
Name = Annotated[str, Field(min_length=1, max_length=100, pattern=_NO_NUL)]
Text = Annotated[str, Field(max_length=4000, pattern=_NO_NUL)]
Slug = Annotated[str, Field(max_length=80, pattern=r"^[a-z0-9-]*$")]
# Identifies a warband, group, warrior, item, condition or battle within its campaign.
Uid = Annotated[str, Field(max_length=32, pattern=r"^[a-z0-9-]*$")]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Delta = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
# A characteristic is absent where the model has none, and text where it is rolled ("2D6").
Stats = dict[Stat, Annotated[int, Field(ge=0, le=99)] | Annotated[str, Field(max_length=10)]]


@dataclass(frozen=True)
class Ref:
    """Marks a slug as naming a rule of this kind, for menus and the check on publishing.

    The kind "unit" means a unit of any warband list, or a hireling.
    """

    kind: str


TableSlug = Annotated[Slug, Ref("table")]
ItemSlug = Annotated[Slug, Ref("item")]
SkillSlug = Annotated[Slug, Ref("skill")]
SkillListSlug = Annotated[Slug, Ref("skill_list")]
SpellListSlug = Annotated[Slug, Ref("spell_list")]
WarbandSlug = Annotated[Slug, Ref("warband")]
# "list/unit" is a unit of that list. A slug alone is a unit of the warband's own, or a hireling.
UnitSlug = Annotated[str, Field(max_length=161, pattern=r"^([a-z0-9-]+/)?[a-z0-9-]*$"), Ref("unit")]
HirelingSlug = Annotated[Slug, Ref("hireling")]
SettingSlug = Annotated[Slug, Ref("setting")]
CampaignRuleSlug = Annotated[Slug, Ref("campaign_rule")]
ScenarioSlug = Annotated[Slug, Ref("scenario")]
MapSlug = Annotated[Slug, Ref("map")]
CounterSlug = Annotated[Slug, Ref("counter")]
RaceSlug = Annotated[Slug, Ref("race")]
HealingEffectSlug = Annotated[Slug, Ref("healing_effect")]
ScaleSlug = Annotated[Slug, Ref("scale")]
MutationSlug = Annotated[Slug, Ref("mutation")]
# A row of the table that the field `table` beside it names, or else of any injury table.
RowSlug = Annotated[Slug, Ref("row")]


@dataclass(frozen=True)
class Own:
    """Marks a slug as naming a part of the same rule: one of those in this field of the rule."""

    field: str


@dataclass(frozen=True)
class Word:
    """Marks a slug as a word that a club may coin. Fields of one vocabulary share a menu."""

    vocabulary: str


Mark = Annotated[Slug, Word("mark")]
FactName = Annotated[Slug, Word("fact")]
Family = Annotated[Slug, Word("family")]
Tag = Annotated[Slug, Word("tag")]


class Labels:
    """Marks a `Literal` with what its values are called, where their own words will not do."""

    def __init__(self, **labels: str) -> None:
        self.labels = labels


class OnlyIf:
    """Marks a field as applying only while another has one of these values.

    With no values, the other need only differ from its default. The editor hides a field that
    does not apply, unless it has been filled in.
    """

    def __init__(self, field: str, *values: str | bool) -> None:
        self.field, self.values = field, values


def derive_id(*parts: object) -> str:
    """The same parts give the same id, so a replayed entry finds what it made the first time."""
    return hashlib.sha256("/".join(map(str, parts)).encode()).hexdigest()[:12]


class Frozen(BaseModel):
    """Defaults are left out when stored, so changing one changes the stored format."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, polymorphic_serialization=True
    )

    @classmethod
    def model_rebuild(cls, **options: Any) -> bool | None:
        """Pydantic calls this when the class is first used."""
        build_within(*(field.annotation for field in cls.model_fields.values()), seen={cls})
        return super().model_rebuild(**options)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


def build_within(*annotations: Any, seen: set[type]) -> None:
    """Builds the validators of the classes that these name, innermost first.

    Pydantic shares a validator that is built. Any other it copies into each class that holds it.
    """
    for annotation in annotations:
        build_within(*get_args(annotation), seen=seen)
        is_model = isinstance(annotation, type) and issubclass(annotation, Frozen)
        if is_model and not annotation.__pydantic_complete__ and annotation not in seen:
            seen.add(annotation)
            build_within(*(f.annotation for f in annotation.model_fields.values()), seen=seen)
            super(Frozen, annotation).model_rebuild(raise_errors=False)


class Variant(Frozen):
    """A closed union told apart by `kind`.

    A direct subclass (`Effect`) is the union, and its subclasses that fix `kind` are the members.
    Members may live in any module and nest the union, which a written-out union cannot allow.
    """

    kind: str
    kinds: ClassVar[dict[str, type[Any]]]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        kind = cls.model_fields["kind"]
        if Variant in cls.__bases__:
            cls.kinds = {}
        elif not kind.is_required() and cls.kinds.setdefault(kind.default, cls) is not cls:
            raise TypeError(f"Two classes have the kind {kind.default}")

    @model_validator(mode="wrap")
    @classmethod
    def _as_member(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Any:
        if Variant not in cls.__bases__ or not isinstance(data, Mapping):
            return handler(data)
        member = cls.kinds.get(str(data.get("kind")))
        if member is None:
            raise ValueError(f"there is no kind of {cls.__name__.lower()} {data.get('kind')!r}")
        return member.model_validate(data)

    @model_serializer(mode="wrap")
    def _with_kind(self, handler: SerializerFunctionWrapHandler) -> Any:
        return {"kind": self.kind, **handler(self)}


def within(value: object, wanted: type[T]) -> Iterator[T]:
    """Every part of this type that a value holds, however deeply."""
    if isinstance(value, wanted):
        yield value
    if isinstance(value, Frozen):
        value = tuple(vars(value).values())
    if isinstance(value, tuple):
        for element in value:
            if element and isinstance(element, (Frozen, tuple)):
                yield from within(element, wanted)


_FIELDS_GIVEN: dict[frozenset[str], set[str]] = {}


def compacted(value: T) -> T:
    """For a value that is kept. Half of its size is each part's set of the fields it was given.

    Parts with equal sets share one here, which is safe as `but` changes only a copy of it.
    """
    for part in within(value, Frozen):
        given = part.model_fields_set
        shared = _FIELDS_GIVEN.setdefault(frozenset(given), given)
        object.__setattr__(part, "__pydantic_fields_set__", shared)
    return value
