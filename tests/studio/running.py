"""A running studio, and a browser to drive it with."""

import http.client
import json
import os
import shutil
import signal
import subprocess
import urllib.parse

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

PROGRAM = os.environ.get("HUSTINGS") or shutil.which("hustings")
PATIENCE = 120  # Seconds. It only ends a test that would hang.


def hustings(*arguments, cwd):
    return subprocess.run([PROGRAM, *arguments], cwd=cwd, capture_output=True, text=True, timeout=PATIENCE)


class Studio:
    def __init__(self, kit, cwd, *options, env=None):
        self.process = subprocess.Popen(
            [PROGRAM, "studio", kit, *options],
            cwd=cwd,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            stdin=subprocess.DEVNULL,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.stderr.read()
        parts = urllib.parse.urlsplit(self.address)
        self.port, self.prefix = parts.port, parts.path

    def request(self, path, method="GET", headers=None):
        """`path` is whole, and is sent as it is."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def get(self, path, method="GET", **query):
        return self.request(f"{self.prefix}{path}?{urllib.parse.urlencode(query)}", method)

    def json(self, path, **query):
        return json.loads(self.get(path, **query).body)

    def stop(self):
        """As Ctrl-C does. Returns the exit code."""
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=PATIENCE)
        return self.process.returncode


class Browser:
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in [
            "headless",
            "disable-gpu",
            "disable-quic",
            "no-first-run",
            "disable-background-networking",
            "disable-component-update",
            "disable-sync",
            "disable-dev-shm-usage",
            "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]:
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")  # It will not start as root with one.
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.driver.set_script_timeout(PATIENCE)

    def resize(self, width, height):
        self.driver.execute_cdp_cmd(
            "Emulation.setDeviceMetricsOverride",
            {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False},
        )

    def open(self, studio):
        self.resize(1366, 768)
        self.driver.get(studio.address)
        self.settle()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait(self, holds):
        return WebDriverWait(self.driver, PATIENCE, poll_frequency=0.03).until(lambda _: holds())

    def settle(self):
        """Waits until all that is on screen has come, and has stayed so for a few frames."""
        self.driver.execute_async_script(
            """
            let calm = 0;
            const look = () => {
              calm = ["current", "broken"].includes(document.body.dataset.status) ? calm + 1 : 0;
              if (calm < 6) requestAnimationFrame(look); else arguments[0]();
            };
            look();"""
        )

    def one(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        """Of those that are shown, from top to bottom and left to right."""
        return self.run(
            """
            return [...document.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility())
              .map((each) => [each.getBoundingClientRect(), each.textContent])
              .sort(([a], [b]) => a.top - b.top || a.left - b.left).map(([, text]) => text);""",
            selector,
        )

    def text(self, selector):
        return " ".join(self.texts(selector))

    def wait_for_text(self, selector, part):
        self.wait(lambda: part in self.text(selector))

    def click(self, selector, text=""):
        """The first that has this text."""
        self.wait(
            lambda: self.run(
                """
            return [...document.querySelectorAll(arguments[0])]
              .find((each) => each.checkVisibility() && each.textContent.includes(arguments[1]));""",
                selector,
                text,
            )
        ).click()
        self.settle()

    def choose(self, selector, value):
        Select(self.one(selector)).select_by_value(value)
        self.settle()

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()
        self.settle()

    def save(self, path, old, new):
        """Changes a file, and waits until the page has followed."""
        revision = self.run("return document.body.dataset.revision")
        text = path.read_text()
        assert old in text, old
        path.write_text(text.replace(old, new, 1))
        self.wait(lambda: self.run("return document.body.dataset.revision") != revision)
        self.settle()

    def script_errors(self):
        """A refused request is no error, since a save outdates some."""
        return [line["message"] for line in self.driver.get_log("browser") if line["source"] != "network"]
