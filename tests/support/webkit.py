"""A person at a phone-sized window of WebKitGTK, which has Safari's engine."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from hearts.locales import say
from tests.support.at_table import CORNER, LEGAL, SUMMARY

_PACKAGES = "webkit2gtk-driver gir1.2-webkit2-4.1 python3-gi xvfb"
_RETRYABLE = (ElementClickInterceptedException, StaleElementReferenceException)
_DEBIANS_PYTHON = "/usr/bin/python3"
_HAS_BINDINGS = [_DEBIANS_PYTHON, "-c", "import gi; gi.require_version('WebKit2', '4.1')"]


@contextmanager
def virtual_screen():
    """Gives the name of a new X display. It skips the test if WebKitGTK is not installed."""
    programs = ("WebKitWebDriver", "Xvfb", _DEBIANS_PYTHON)
    if not all(map(shutil.which, programs)) or subprocess.call(_HAS_BINDINGS):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"no WebKitGTK: on Debian, install {_PACKAGES}")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


class WebKitVisitor:
    """What the browser stores is kept in `profile`, from one start to the next."""

    def __init__(self, display, profile, language):
        self._display, self._profile, self.language = display, profile, language
        self._log = profile / "console.log"
        self.start()

    def start(self):
        options = WebKitGTKOptions()
        options.binary_location = _DEBIANS_PYTHON
        for argument in (Path(__file__).with_name("webkit_window.py"), self._profile):
            options.add_argument(str(argument))
        options.add_argument(self.language)
        # There is no graphics card, and imitating one is slower than doing without.
        settings = {"DISPLAY": self._display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitGTKService(log_output=str(self._log), env=os.environ | settings)
        self.driver = WebKitGTK(options, service)

    def quit(self):
        self.driver.quit()

    @property
    def errors(self):
        lines = self._log.read_text("utf-8", "replace").splitlines()
        return [line for line in lines if "CONSOLE" in line and " ERROR " in line]

    def until(self, condition, what, seconds=90):
        waiting = WebDriverWait(self.driver, seconds, 0.05, _RETRYABLE)
        return waiting.until(lambda _: condition(), f"{what} did not come: {self.errors}")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        """Waits for the last element that matches."""
        return self.until(lambda: self.all(selector), selector)[-1]

    def saying(self, selector, key, seconds=90):
        """Waits for an element with these words. Japanese has invisible breaks in this engine."""
        script = """return [...document.querySelectorAll(arguments[0])].find(
            (each) => each.textContent.replaceAll("\\u200b", "").trim() === arguments[1])"""
        words = say(self.language, key)
        return self.until(lambda: self.driver.execute_script(script, selector, words), key, seconds)

    def press(self, key):
        self.click(lambda: self.saying("a, button:enabled", key))

    def click(self, find):
        """The driver itself scrolls only to the window's edge, where a bar may be in the way."""

        def clicked():
            element = find()
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()
            return True

        self.until(clicked, "a click")

    def cards(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.dataset.card)"
        return self.driver.execute_script(script, selector)

    def has_move(self):
        self.find(f"{LEGAL}, {SUMMARY}")
        return not self.all(SUMMARY)

    def make_move(self, *, dragging=False):
        if self.find("main").get_attribute("data-phase") == "pass":
            while self.all(".tray span"):
                self._press_card(self.cards(LEGAL)[-1], dragging)
            self.press("table.pass")
            self.find("main[data-phase=play]")
        else:
            self._press_card(card := self.cards(LEGAL)[-1], dragging)
            self.until(lambda: card not in self.cards(".hand [data-card]"), f"the play of {card}")

    def _press_card(self, card, dragging):
        moving = "return document.getAnimations().some((a) => a.playState === 'running')"
        self.until(lambda: not self.driver.execute_script(moving), "a still hand")
        box, corner = self.find(f".hand [data-card='{card}']").rect, CORNER["position"]
        actions = ActionChains(self.driver, duration=0)
        pointer = actions.w3c_actions.pointer_action
        pointer.move_to_location(box["x"] + corner["x"], box["y"] + corner["y"]).pointer_down()
        if dragging:
            pointer.move_to(self.find(".felt"))
        pointer.pointer_up()
        actions.perform()
