"""What the tests of the page share."""

import pathlib
import tempfile
import unittest

from running import Browser, Studio, hustings
from selenium import webdriver

SELECTED = '.tile[aria-selected="true"] .name'


class PageCase(unittest.TestCase):
    """Each test has the starter kit in `kit`, and must leave no error in the browser's console."""

    @classmethod
    def setUpClass(cls):
        cls.page = Browser()
        cls.addClassCleanup(cls.page.driver.quit)

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.kit = self.folder / "kit"
        self.cards = self.kit / "cards.csv"
        hustings("new", "kit", cwd=self.folder)

    def tearDown(self):
        self.assertEqual(self.page.script_errors(), [])

    def start(self, *options, kit="kit"):
        self.studio = Studio(kit, self.folder, "--no-open", *options)
        self.addCleanup(lambda: self.studio.process.poll() is None and self.studio.stop())
        self.page.open(self.studio)

    def names(self):
        return self.page.texts("#grid .name")

    def pictures(self):
        """The address of each tile's picture, by its name."""
        return dict(
            self.page.run(
                """
            return [...document.querySelectorAll("#grid .tile")]
              .map((tile) => [tile.querySelector(".name").textContent, tile.querySelector("img").src]);"""
            )
        )

    def colours(self, side=0):
        """Every fifth pixel of a side in the large view, as Cairo drew it."""
        return self.page.run(
            """
            const image = document.querySelectorAll(".paper img")[arguments[0]];
            const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
            pen.drawImage(image, 0, 0);
            const { data } = pen.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
            return Array.from({ length: data.length / 20 }, (_, n) => [...data.slice(20 * n, 20 * n + 3)]
            );""",
            side,
        )

    def click_on_side(self, across, down, side=0):
        """At shares of its width and height."""
        self.page.wait(lambda: self.page.run("return document.querySelector('#region').length > 1"))
        paper = self.page.run("return document.querySelectorAll('.paper')[arguments[0]]", side)
        x, y = (across - 0.5) * paper.rect["width"], (down - 0.5) * paper.rect["height"]
        webdriver.ActionChains(self.page.driver).move_to_element_with_offset(paper, x, y).click().perform()
        self.page.settle()
