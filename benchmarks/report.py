"""Size and opening time of the HTML report for two systems and two rule files on the calls.

python benchmarks/report.py DATA

Needs playwright, and chromium on the PATH.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

LOADS = 5
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def main(data: Path, page_path: Path) -> None:
    files = [data / "earnings21" / f"{name}.tsv" for name in ("ref", "amazon", "google")]
    command = [
        sys.executable,
        "-m",
        "normalizers",
        "compare",
        *files,
        "--rules",
        "whisper-en",
        "--rules",
        "en",
    ]
    start = time.perf_counter()
    subprocess.run([*command, "--html", page_path], check=True, stdout=subprocess.DEVNULL)
    print(f"Made in {time.perf_counter() - start:.0f} s, {page_path.stat().st_size / 1e6:.2f} MB.")
    seconds = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(LOADS):
            page = browser.new_page()
            page.goto(page_path.as_uri())
            page.wait_for_selector(".alignment", state="attached")
            page.evaluate(TWO_FRAMES)
            seconds.append(page.evaluate("performance.now()") / 1000)
            page.close()
    print(f"The first alignments are painted after {median(seconds):.1f} s (median of {LOADS}).")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder) / "report.html")
