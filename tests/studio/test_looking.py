"""Finding cards and pages, and looking at them."""

import io
import unittest

from page_case import SELECTED, PageCase
from PIL import Image
from running import hustings
from selenium.webdriver.common.keys import Keys


class Looking(PageCase):
    def test_shows_every_card_and_one_large_with_its_back(self):
        self.start()
        self.assertEqual(self.names()[:3], ["Breeze", "Gust", "Gale"])
        self.assertIn("12 designs, 36 cards", self.page.text("#grid h2"))
        self.page.click("#grid .tile", "Gale")
        self.assertEqual(self.page.text("#stage-title"), "Gale")
        self.assertEqual(self.page.texts("figcaption"), ["Front", "Back"])
        self.assertNotEqual(self.colours(0), self.colours(1))

    def test_searches_the_words_of_cards_and_pages(self):
        self.start()
        self.page.press("/", "SOMEBODY'S hát")
        self.assertEqual(self.names(), ["Gust"])
        self.assertEqual(self.page.text("#stage-title"), "Gust")
        self.page.press("zz")
        self.assertEqual(self.page.text("#grid-empty"), "Nothing matches.")
        self.page.one("#search").send_keys(Keys.CONTROL, "a", Keys.NULL, "glue stick")
        self.page.click("#parts button", "Everything")
        self.page.wait(lambda: self.page.texts("#grid h2 bdi") == ["Print guide"])

    def test_shows_boards_rulebooks_shaped_pieces_and_print_sheets(self):
        manifest = self.kit / "kit.yaml"
        manifest.write_text(manifest.read_text().replace("size: 18x18mm", "size: 18x18mm\n    shape: round"))
        self.start()
        self.page.click("#parts button", "Rulebook")
        self.assertEqual(self.names(), ["Page 1", "Page 2"])
        self.page.click("#parts button", "Board")
        self.assertEqual(self.page.text("#stage-title"), "Page 1")
        self.page.click("#parts button", "Boats and shells")
        self.assertTrue(self.page.run("return document.querySelector('.paper img.shaped') !== null"))
        self.page.click("#parts button", "Cards")
        self.page.click("#tabs button", "Print sheets")
        self.page.press("w")
        self.assertIn("4 sheets · 216 × 279 mm", self.page.text("#grid h2"))
        self.assertEqual(self.page.texts("figcaption"), ["Front", "Back"])
        self.page.choose("#paper", "a4")
        self.page.choose("#layout", "fronts")
        self.assertIn("210 × 297 mm", self.page.text("#grid h2"))
        self.assertEqual(self.page.texts("figcaption"), [""])

    def test_draws_the_scene_that_is_exported(self):
        self.start()
        hustings("export", "kit", "--to", "png", "--only", "board", cwd=self.folder)
        exported = Image.open(next(self.folder.glob("output/**/*.png"))).convert("L")
        face = self.studio.json("faces", part="board", revision=1, entries=0)[0]
        response = self.studio.get(
            "picture", part="board", key=face["key"], side=0, hash=face["sides"][0]["hash"], width=1000
        )
        shown = Image.open(io.BytesIO(response.body)).convert("L")
        pairs = zip(shown.resize((80, 80)).getdata(), exported.resize((80, 80)).getdata())
        self.assertLess(max(abs(a - b) for a, b in pairs), 12)

    def test_zooms_with_a_sharper_picture(self):
        self.start()
        widths = (
            "const image = document.querySelector('.paper img'); return [image.width, image.naturalWidth]"
        )
        self.page.press("9")
        self.assertEqual(self.page.run(widths), [240, 240])
        self.page.press("+", "+")
        self.assertEqual(self.page.run(widths), [470, 470])
        self.assertEqual(self.page.text("#zoom-life"), "196%")

    def test_has_guides_and_low_ink(self):
        self.start()
        self.page.press("9")
        ink = sum(765 - sum(colour) for colour in self.colours(1))
        self.page.press("l")
        self.assertLess(sum(765 - sum(colour) for colour in self.colours(1)), ink / 2)
        self.page.press("g")
        self.assertEqual(self.page.run("return document.querySelector('.paper img').naturalWidth"), 264)

    def test_shows_grey_and_what_the_colour_blind_see(self):
        (self.kit / "templates/back.yaml").write_text("format: 1\nsize: poker\nshape: {fill: '#ff0000'}\n")
        self.start()
        seen = {}
        for view in ["full", "grey", "protanopia", "deuteranopia", "tritanopia"]:
            self.page.choose("#colours", view)
            back = self.page.one("figure:nth-child(2) img").screenshot_as_png
            seen[view] = Image.open(io.BytesIO(back)).convert("RGB").getpixel((100, 100))
        # The first column of each matrix, in sRGB.
        expected = {
            "full": (255, 0, 0),
            "grey": (127, 127, 127),
            "protanopia": (109, 95, 0),
            "deuteranopia": (163, 144, 0),
            "tritanopia": (255, 0, 15),
        }
        for view, colour in expected.items():
            self.assertLess(max(abs(a - b) for a, b in zip(seen[view], colour)), 5, seen)

    def test_keeps_few_tiles_of_a_large_deck_in_the_page(self):
        (self.folder / "deck.csv").write_text(
            "title,text\n" + "".join(f"Card {n},Go.\n" for n in range(5000))
        )
        self.start(kit="deck.csv")
        self.page.one("#grid").send_keys(Keys.END)
        self.page.settle()
        self.assertEqual(self.page.text(SELECTED), "Card 4999")
        self.assertLess(len(self.pictures()), 50)
        self.assertTrue(all(self.pictures().values()))

    def test_works_by_keyboard(self):
        self.start()
        while self.page.run("return document.activeElement.id") != "grid":
            self.page.press(Keys.TAB)
        self.page.press(Keys.RIGHT, Keys.RIGHT, Keys.DOWN, Keys.UP, Keys.LEFT)
        self.assertEqual(self.page.text(SELECTED), "Gust")
        while self.page.run("return document.activeElement.id") != "region":
            self.page.press(Keys.TAB)
        self.page.press(Keys.DOWN)
        self.assertIn("Template", self.page.text("#sources dt"))
        self.page.press(Keys.TAB, "3")
        self.assertEqual(len(self.page.texts("#hand .tile")), 5)

    def test_fits_a_laptop_and_a_tablet(self):
        self.start()
        out_of_sight = """
            const controls = "header button, .toolbar select, .toolbar input, #grid, .bar button, summary";
            return [...document.querySelectorAll(controls)]
              .filter((each) => each.checkVisibility()).filter((each) => {
                const { left, right, bottom } = each.getBoundingClientRect();
                return left < 0 || right > innerWidth || bottom > innerHeight;
              }).map((each) => each.outerHTML);"""
        for size in [(1280, 680), (1024, 768), (768, 1024)]:
            self.page.resize(*size)
            for tab in "12341":
                self.page.press(tab)
                self.assertEqual(self.page.run(out_of_sight), [], size)
            self.assertGreater(self.page.one(".paper").rect["width"], 150, size)

    def test_treats_a_kits_text_as_text(self):
        markup = "<img id=planted src=x><b>bold</b>"
        self.cards.write_text(self.cards.read_text().replace("Breeze,Wind", f"{markup},{markup}"))
        manifest = self.kit / "kit.yaml"
        manifest.write_text(manifest.read_text().replace("title: Paper Boats", f"title: '{markup}'"))
        self.start()
        self.assertEqual([self.page.text("#title"), self.names()[0]], [markup, markup])
        self.click_on_side(0.5, 0.11)
        self.page.press("3")
        self.page.save(manifest, "language: en", f"'{markup}': en")
        self.assertIn(markup, self.page.text("#broken"))
        self.assertEqual(self.page.run("return document.querySelectorAll('#planted, b').length"), 0)


if __name__ == "__main__":
    unittest.main()
