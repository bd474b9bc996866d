"""Lays a deployment diagram out for SVG, in inches, and says the same in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rules.scenarios.diagram import Area
from rules.scenarios.scenario import Scenario

# A letter's mean width, as a share of the font's size.
LETTER = 0.55
SPOT = 1.4


@dataclass(frozen=True)
class Label:
    text: str
    # Its middle.
    x: float
    y: float
    size: float

    @property
    def reach(self) -> float:
        return len(self.text) * self.size * LETTER / 2

    def overlaps(self, other: "Label") -> bool:
        beside = abs(self.x - other.x) >= self.reach + other.reach
        return not beside and abs(self.y - other.y) < (self.size + other.size) * 0.55


@dataclass(frozen=True)
class DiagramDrawing:
    scenario: Scenario

    @property
    def size(self) -> float:
        """The size of the lettering, which looks the same however wide the table is."""
        return round(self.scenario.table_width / 24, 2)

    @property
    def view_box(self) -> str:
        width, depth, top = self.scenario.table_width, self.scenario.table_depth, 2 * self.size
        return f"-1 {-top:g} {width + 2} {depth + top + 1:g}"

    @property
    def heading(self) -> Label:
        width, depth = self.scenario.table_width, self.scenario.table_depth
        return Label(f"North · {width}″ by {depth}″", width / 2, -self.size, self.size)

    def _box(self, area: Area) -> tuple[float, float, float, float]:
        return area.box(self.scenario.table_width, self.scenario.table_depth)

    def shapes(self) -> list[tuple[str, str]]:
        """Each shape as its class and its path. Spots and arrows lie over the rest."""
        areas = sorted(self.scenario.diagram, key=lambda area: not self._is_zone(area))
        return [
            (area.shows if any(self._box(area)[2:]) else "spot", self._path(area)) for area in areas
        ]

    def _is_zone(self, area: Area) -> bool:
        return all(self._box(area)[2:]) and area.shows != "distance"

    def _path(self, area: Area) -> str:
        x, y, width, depth = self._box(area)
        if not (width or depth):
            return f"M{x:g} {y - SPOT:g}l1 {SPOT}l-1 {SPOT}l-1 -{SPOT}z"
        if area.shows == "distance":
            return _arrow(x, y, width, depth)
        if area.radius and not area.edge:
            half = f"a{area.radius} {area.radius} 0 1 0"
            return f"M{x:g} {y + area.radius:g}{half} {width:g} 0{half} -{width:g} 0z"
        if area.edge == "all":
            rim = area.depth
            hole = _rectangle(rim, rim, max(0, width - 2 * rim), max(0, depth - 2 * rim))
            return _rectangle(x, y, width, depth) + hole
        return _rectangle(x, y, width, depth)

    @cached_property
    def lettering(self) -> tuple[list[Label], list[tuple[int, str]]]:
        """The labels, and the key to those that are numbers since a name had no room."""
        boxes = (self._box(area) for area in self.scenario.diagram)
        taken = [Label("..", x, y, 2 * SPOT) for x, y, *size in boxes if not any(size)]
        spots = len(taken)
        key: list[tuple[int, str]] = []
        for area in self.scenario.diagram:
            text = self._caption(area)
            label = next(self._free_places(area, text, taken), None)
            if label is None:
                key.append((len(key) + 1, text))
                number = str(len(key))
                label = next(self._free_places(area, number, taken), None)
                label = label or Label(number, *self._places(area)[0], self.size)
            taken.append(label)
        return taken[spots:], key

    def _free_places(self, area: Area, text: str, taken: list[Label]) -> Iterator[Label]:
        room = self._box(area)[2] if self._is_zone(area) else self.scenario.table_width
        for x, y in self._places(area):
            label = Label(text, round(x, 1), round(y, 1), self.size)
            on_table = label.reach <= min(x + 1, self.scenario.table_width + 1 - x)
            on_table &= 0 < y < self.scenario.table_depth
            if on_table and label.reach <= room / 2 + 1.5 and not any(map(label.overlaps, taken)):
                yield label

    def _places(self, area: Area) -> list[tuple[float, float]]:
        """Where its label may go, best first. The top leaves room for what lies inside it."""
        x, y, width, depth = self._box(area)
        middle, line = x + width / 2, 1.25 * self.size
        if not self._is_zone(area):
            centre = y + depth / 2
            if depth > width:
                return [(middle + 2.5 * line, centre), (middle - 2.5 * line, centre)]
            return [(middle, centre + line + 0.3), (middle, centre - line - 0.3)]
        if area.edge == "all":
            return [(middle, area.depth / 2), (middle, depth - area.depth / 2)]
        top = min(depth / 2, line * (1.2 if area.radius else 1))
        rows = (y + top + line * row for row in range(int(depth / line) + 1))
        return [(middle, row) for row in rows if row < y + depth]

    def _edge_of(self, area: Area) -> str:
        """The edge along which it is a strip, if it is one."""
        _, y, _, depth = self._box(area)
        if area.edge or area.radius or area.shows not in ("first_side", "second_side"):
            return area.edge
        table = self.scenario.table_depth
        return {0: "north", table - depth: "south"}.get(y, "") if 0 < depth < table / 2 else ""

    def _caption(self, area: Area) -> str:
        inches = area.depth if self._edge_of(area) else area.radius
        return f"{area.name} · {inches}″" if inches and area.shows != "exit" else area.name

    def words(self) -> str:
        scenario = self.scenario
        table = f"Deployment on a table of {scenario.table_width} by {scenario.table_depth} inches."
        return " ".join([table, *(f"{a.name}: {self._where(a)}." for a in scenario.diagram)])

    def _where(self, area: Area) -> str:
        x, y, width, depth = self._box(area)
        if edge := self._edge_of(area):
            inset = area.inset if area.edge else area.x
            clear = f", starting {inset} from the side" if inset else ""
            edge = "any edge" if edge == "all" else f"the {edge} edge"
            return f"within {area.depth} inches of {edge}{clear}"
        if area.radius:
            x, y = x + area.radius, y + area.radius
        place = f"{x:g} inches from the west edge and {y:g} from the north"
        place = "in the middle of the table" if area.centred else place
        if area.radius:
            return f"within {area.radius} inches of a point {place}"
        if area.shows == "distance":
            return f"measured from a point {place}"
        return f"{width:g} by {depth:g} inches, {place}" if width or depth else place


def _rectangle(x: float, y: float, width: float, depth: float) -> str:
    return f"M{x:g} {y:g}h{width:g}v{depth:g}h-{width:g}z"


def _arrow(x: float, y: float, across: float, down: float) -> str:
    """A line with a head at each end."""
    length = (across**2 + down**2) ** 0.5
    dx, dy = across / length, down / length
    path = f"M{x:g} {y:g}l{across:g} {down:g}"
    for tip_x, tip_y, way in ((x, y, 1), (x + across, y + down, -1)):
        back_x, back_y = tip_x + way * dx, tip_y + way * dy
        path += f"M{back_x - dy * 0.6:.1f} {back_y + dx * 0.6:.1f}L{tip_x:g} {tip_y:g}"
        path += f"L{back_x + dy * 0.6:.1f} {back_y - dx * 0.6:.1f}"
    return path
