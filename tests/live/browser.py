import http.client
import json
import os
from contextlib import contextmanager, suppress

import pytest

from tests.support import program, wait_for


@contextmanager
def chromium():
    webdriver = pytest.importorskip("selenium.webdriver")
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    flags += " disable-sync window-size=1320,1200" + " no-sandbox" * (os.geteuid() == 0)
    for flag in flags.split():
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as browser:
        yield browser


class Visitor:
    """Uses a page as a person would. The page redraws itself, so everything is looked up afresh."""

    def __init__(self, browser):
        self.browser = browser

    def all(self, selector):
        return wait_for(lambda: self.browser.find_elements("css selector", selector))

    def find(self, selector):
        return self.all(selector)[0]

    def until(self, condition):
        from selenium.common import StaleElementReferenceException

        def holds():
            with suppress(StaleElementReferenceException):
                return condition()

        return wait_for(holds)

    def click_corners(self, corners):
        for corner in corners:
            self._to(corner, self._actions()).click().perform()

    def drag(self, item, corner):
        self._to(corner, self._actions().click_and_hold(item)).release().perform()

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def shrink_to_a_phone(self):
        screen = {"width": 390, "height": 844, "deviceScaleFactor": 2, "mobile": True}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def _actions(self):
        from selenium.webdriver import ActionChains

        return ActionChains(self.browser, duration=0)

    def _to(self, corner, actions):
        picture = self.find(".frame")
        offset = (
            round((part - 0.5) * picture.size[side]) for part, side in zip(corner, ("width", "height"), strict=True)
        )
        return actions.move_to_element_with_offset(picture, *offset)


def get(port, path, method="GET", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=20)
    headers = {"Content_Type": "application/json"} | headers
    content = body if isinstance(body, bytes | None) else json.dumps(body)
    connection.request(method, path, content, {name.replace("_", "-"): value for name, value in headers.items()})
    with connection.getresponse() as response:
        result = response.status, response.read()
    connection.close()
    return result
