"""Chromium in a phone's viewport, driven by touch."""

import os
import shutil
from contextlib import asynccontextmanager

import pytest

UPRIGHT, ON_ITS_SIDE = {"width": 360, "height": 640}, {"width": 640, "height": 360}
# Chromium would otherwise look for updates and the like. No name resolves, so it can reach only loopback.
QUIET = [
    "--disable-background-networking",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@asynccontextmanager
async def chromium():
    """Start the browser. Without one the test is skipped, unless BROWSER_TESTS is set, as in `.ci/run`."""
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        give_up = pytest.fail if os.environ.get("BROWSER_TESTS") else pytest.skip
        give_up("The phone page was not tested in a browser, because Chromium is not on the path.")
    from playwright.async_api import async_playwright  # slow to load

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=QUIET)
        try:
            yield browser
        finally:
            await browser.close()


class Phone:
    """A page, seen and touched as a player would."""

    def __init__(self, page):
        self.page = page
        self.errors, self.requests = [], []
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))

    @classmethod
    async def scanning(cls, browser, url, viewport=UPRIGHT, **options):
        context = await browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, **options)
        phone = cls(await context.new_page())
        await phone.page.goto(url)
        return phone

    async def expect(self, text):
        await self.page.get_by_text(text).filter(visible=True).first.wait_for()

    async def tiles(self, where):
        return await self.page.locator(f"#{where} [data-tile]").evaluate_all(
            "all => all.map(each => each.dataset.tile)"
        )

    def tile(self, where, name):
        return self.page.locator(f'#{where} [data-tile="{name}"]').first

    async def pick(self, names, where="rack"):
        for name in names.split():
            await self.page.locator(f'#{where} [data-tile="{name}"][aria-pressed=false]').first.tap()
            await self.page.locator(f'#{where} [data-tile="{name}"][aria-pressed=true]').first.wait_for()

    async def press(self, label):
        await self.page.get_by_role("button", name=label, exact=True).tap()

    async def lay(self, names):
        await self.pick(names)
        await self.press("New set")
        await self.page.locator(".picked").first.wait_for(state="detached")

    async def drag(self, start, end):
        """Move a finger from one element to another."""
        boxes = [await each.bounding_box() for each in (start, end)]
        first, last = ({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes)
        between = {axis: (first[axis] + last[axis]) / 2 for axis in "xy"}
        screen = await self.page.context.new_cdp_session(self.page)
        for kind, points in (("Start", [first]), ("Move", [between]), ("Move", [last]), ("End", [])):
            await screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        await screen.detach()
