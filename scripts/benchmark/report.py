"""Printing figures. A ratio is the median of those from rounds in which the two sides took turns."""

from collections.abc import Sequence
from statistics import median, quantiles


def compare(what: str, unit: str, ours: Sequence[float], theirs: Sequence[float], target: str = "") -> None:
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    low, _, high = quantiles(ratios, n=4, method="inclusive")
    figures = f"{median(ours):9,.2f} {median(theirs):9,.2f} {unit:<5}"
    print(f"  {what:<36}{figures}{median(ratios):6.2f}× (middle half {low:.2f}-{high:.2f})  {target}", flush=True)


def note(text: str) -> None:
    print(f"  {text}", flush=True)


def milliseconds(seconds: Sequence[float]) -> float:
    return median(seconds) * 1000
