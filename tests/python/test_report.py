"""The HTML report, in a real browser."""

import json
import re
import shutil
import subprocess

import pytest
from conftest import flowcoll

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
PROBE = """<script>
const box = element => element.getBoundingClientRect();
const outside = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1
    || inner.top < outer.top - 2 || inner.bottom > outer.bottom + 1;
const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 4 && b.top < a.bottom - 4;
const texts = [...document.querySelectorAll('svg text')];
document.title = JSON.stringify({
    figures: [...document.querySelectorAll('svg')].filter(svg => box(svg).height > 50).length,
    clipped: texts.filter(text => outside(box(text), box(text.ownerSVGElement))).map(text => text.textContent),
    overlapping: texts.filter((a, i) => texts.slice(0, i).some(b => meet(box(a), box(b)))).map(a => a.textContent),
    readable: texts.every(text => box(text).height >= 10),
    scrolls: document.documentElement.scrollWidth > innerWidth,
    fetched: document.querySelectorAll('[src], [href]').length,
});
</script>"""


@pytest.mark.skipif(not BROWSER, reason="needs Chromium")
@pytest.mark.parametrize("topology", ["dgx1-2", "ndv4-16"])
def test_every_figure_is_drawn_with_no_label_clipped_or_overlapping(tmp_path, topology):
    flowcoll(f"compare --topology {topology} --collective allgather --size 1GiB --html report.html", tmp_path)
    page = tmp_path / "report.html"
    page.write_text(page.read_text().replace("</body>", PROBE + "</body>"))
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--window-size=1200,900"]
    command = [BROWSER, *flags, f"--user-data-dir={tmp_path}/profile", "--dump-dom", page.as_uri()]
    dom = subprocess.run(command, check=True, capture_output=True, text=True, timeout=120).stdout
    seen = json.loads(re.search("<title>(.*?)</title>", dom)[1])
    assert seen == {"figures": 6, "clipped": [], "overlapping": [], "readable": True, "scrolls": False, "fetched": 0}
