"""Starts `ramka serve`, and drives Debian's headless Chromium."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from harness import RAMKA

TOKEN = "for-the-tests"


@contextmanager
def serving(*options, token=TOKEN, pattern=r"http://[\d.:]+"):
    """The URL of a server, without its last slash and token. The server must end cleanly on Ctrl-C."""
    command = [RAMKA, "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8",
                          env={**os.environ, "RAMKA_TOKEN": token}) as server:
        try:
            said = ""
            while not (url := re.search(pattern, said)):
                line = server.stderr.readline()
                assert line, said
                said += line
            yield url[0]
            server.send_signal(signal.SIGINT)
            assert server.wait(timeout=10) == 0
        finally:
            server.kill()


class Browser(webdriver.Chrome):
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        flags = """headless disable-gpu disable-quic no-first-run disable-background-networking disable-sync
                   disable-component-update disable-dev-shm-usage no-proxy-server hide-scrollbars""".split()
        flags.append("host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        for flag in flags + ["no-sandbox"] * (os.geteuid() == 0):
            options.add_argument("--" + flag)
        options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
        super().__init__(service=Service(shutil.which("chromedriver")), options=options)

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def until(self, condition):
        return WebDriverWait(self, 60, poll_frequency=0.02).until(lambda _: condition())

    def settle(self):
        self.until(lambda: not self.texts("[aria-busy=true]"))

    def visit(self, url):
        self.get(f"{url}{'&' if '?' in url else '?'}token={TOKEN}" if url.startswith("http") else url)
        self.settle()

    def one(self, selector):
        return self.find_element(By.CSS_SELECTOR, selector)

    def follow(self, text):
        self.find_element(By.PARTIAL_LINK_TEXT, text).click()
        self.settle()

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(found => found.textContent)"
        return self.execute_script(script, selector)

    def press(self, *keys):
        webdriver.ActionChains(self).send_keys(*keys).perform()
