"""`make browsers`: a hand by clicks and drags, with a reload, in real Firefox and WebKit.

Playwright can't drive the stock builds, so this uses Selenium. It needs `firefox-esr` (or
`firefox`) with `geckodriver`, and WebKitGTK's `WebKitWebDriver` with a display.
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e.harness import READY, ROOT
from e2e.host import Host
from e2e.player import deal_link
from ginrummy.tools.site import build

SCREENSHOTS = ROOT / "build" / "browsers"
DEAL = deal_link(
    "4H 5H 6H QS QD 2D AS 9C JH KH", "7H 8H 2C 3C 4S 9D 9H 9S JD KC", "QC TS 2S 8D 4C 3D"
)


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"Install {names[0]}.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def play(driver, url, name):
    def find(selector):
        return WebDriverWait(driver, 90).until(
            lambda _: driver.find_element(By.CSS_SELECTOR, selector)
        )

    def told(words):
        WebDriverWait(driver, 30).until(lambda _: words in find("#status").text, words)
        settled = "return document.getAnimations().length == 0"
        WebDriverWait(driver, 30).until(lambda _: driver.execute_script(settled))

    def grip(selector):
        element = find(selector)
        return ActionChains(driver).move_to_element_with_offset(
            element, -element.size["width"] // 4, 0
        )

    def drag(source, target):
        grip(source).click_and_hold().move_by_offset(0, -15).move_to_element(
            find(target)
        ).release().perform()

    driver.set_window_size(1280, 860)
    driver.get(url + DEAL)
    find(READY)
    told("Take the queen of clubs")
    find("#pile").click()
    told("You took")
    grip("[data-card=KH]").click().perform()
    find("#pile").click()
    told("Draw a card")
    drag("#stock-top", "#my-hand")
    told("You drew the 2 of spades")

    driver.refresh()
    find(READY)
    told("You drew the 2 of spades")
    driver.save_screenshot(SCREENSHOTS / f"{name}-play.png")
    drag("[data-card=JH]", "#pile")
    told("Draw a card")
    find("#stock").click()
    told("or knock")
    drag("[data-card='9C']", "#knock")
    told("You knock and score")
    driver.save_screenshot(SCREENSHOTS / f"{name}-showdown.png")
    print(f"{name} {driver.capabilities['browserVersion']}: {find('#headline').text}")

    driver.set_window_size(500, 900)
    find("#again").click()
    told("Take the queen of clubs")
    driver.save_screenshot(SCREENSHOTS / f"{name}-upright.png")
    find("#menu-button").click()
    find("#menu [data-do=settings]").click()
    driver.save_screenshot(SCREENSHOTS / f"{name}-settings.png")


def main():
    os.environ["SE_OFFLINE"] = "true"  # or Selenium downloads drivers of its own
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        build(site := Path(folder) / "site")
        for start in (firefox, webkit):
            with Host(site) as host, start() as driver:
                play(driver, host.url, start.__name__)
    print(f"Screenshots are in {SCREENSHOTS.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()
