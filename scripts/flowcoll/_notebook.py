"""A report as a notebook's cell shows it."""

from html import escape
from typing import Any

ROW, LABELS, WIDTH = 22, 190, 380


def draw(values: dict[str, Any], text: str, page: str | None) -> str:
    """The command's own page if it wrote one, or else its text under bars of the times that it compares."""
    if page:
        style = "width:100%;height:42em;border:0;background:white"
        return f'<iframe sandbox title="flowcoll report" style="{style}" srcdoc="{escape(page)}"></iframe>'
    return f"<div>{_bars(_times(values))}<pre>{escape(text)}</pre></div>"


def _times(values: dict[str, Any]) -> list[tuple[str, float]]:
    rows = values.get("algorithms", [{**values, "name": "flowcoll"}])
    if values.get("runtime_us"):
        library = values.get("nccl") or {}
        times = [(library.get("library", ""), library.get("time_us"))]
        times += [(f"{row['name']}, as run", row["runtime_us"]) for row in rows]
    else:
        times = [(f"{row['name']}, link model", row.get("finish_us")) for row in rows]
        times.append(("lower bound", values.get("lower_bound_us")))
    return [(name, time) for name, time in times if time]


def _bars(times: list[tuple[str, float]]) -> str:
    if len(times) < 2:
        return ""
    longest, shapes = max(time for _, time in times), []
    for row, (name, time) in enumerate(times):
        width, middle = WIDTH * time / longest, ROW * row + 15
        colour = "#2a78d6" if name.startswith("flowcoll") else "#9a9a9a"
        shapes += [
            f'<text x="{LABELS - 8}" y="{middle}" text-anchor="end">{escape(name)}</text>',
            f'<rect x="{LABELS}" y="{ROW * row + 3}" width="{width:.1f}" height="{ROW - 6}" fill="{colour}"/>',
            f'<text x="{LABELS + width + 6:.1f}" y="{middle}">{time:,.1f} µs predicted</text>',
        ]
    size = f'width="{LABELS + WIDTH + 170}" height="{ROW * len(times)}"'
    return f'<svg role="img" {size} font-size="12" fill="currentColor">{"".join(shapes)}</svg>'
