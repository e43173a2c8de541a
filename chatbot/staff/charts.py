"""Stacked bars as plain geometry, for a template to draw in SVG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

HEIGHT = 100
STEP = 20


@dataclass(frozen=True)
class Bar:
    x: int
    y: int
    height: int
    series: int
    day: date
    label: str
    value: int


@dataclass(frozen=True)
class Chart:
    title: str
    days: Sequence[date]
    series: Mapping[str, Sequence[int]]  # a value for each day, by label
    adds_up: bool = True  # whether a sum over the days means anything

    @property
    def width(self) -> int:
        return STEP * len(self.days)

    @property
    def peak(self) -> int:
        return max(map(sum, zip(*self.series.values(), strict=True)))

    @property
    def legend(self) -> list[tuple[str, int]]:
        return [(label, sum(values) if self.adds_up else values[-1]) for label, values in self.series.items()]

    @property
    def bars(self) -> list[Bar]:
        bars, scale = [], HEIGHT / (self.peak or 1)
        for column, day in enumerate(self.days):
            top = HEIGHT
            for series, (label, values) in enumerate(self.series.items()):
                if value := values[column]:
                    height = max(1, int(value * scale))
                    top -= height
                    bars.append(Bar(column * STEP + 2, top, height, series, day, label, value))
        return bars
