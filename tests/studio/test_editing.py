"""Following saves, and finding what to edit."""

import unittest

from page_case import SELECTED, PageCase
from PIL import Image

RED = [230, 0, 0]


class Editing(PageCase):
    def test_a_save_updates_what_changed_and_keeps_the_scroll_and_selection(self):
        self.start()
        self.page.click("#grid .tile", "Drift")
        self.page.run("document.querySelector('#grid').scrollTop = 30")
        self.page.settle()
        before, large = self.pictures(), self.colours()
        self.page.save(self.cards, "Sail **1** space.", "Sail **9** spaces.")
        after = self.pictures()
        self.assertEqual([name for name in before if before[name] != after[name]], ["Drift"])
        self.assertNotEqual(self.colours(), large)
        self.assertEqual(self.page.run("return document.querySelector('#grid').scrollTop"), 30)
        self.page.save(self.cards, "breeze,", "calm,1,Calm,Wind,0,blue,wind.svg,Wait.,\nbreeze,")
        self.assertEqual([self.names()[0], self.page.text(SELECTED)], ["Calm", "Drift"])

    def test_follows_a_picture_that_is_painted_over(self):
        Image.new("RGB", (600, 400), "#00ff00").save(self.kit / "art/photo.png")
        self.cards.write_text(self.cards.read_text().replace("wind.svg", "photo.png", 1))
        self.start()
        self.assertIn([0, 255, 0], self.colours())
        Image.new("RGB", (600, 400), "#ff00ff").save(self.kit / "art/photo.png")
        self.page.wait(lambda: [255, 0, 255] in self.colours())

    def test_an_edit_that_breaks_the_kit_leaves_the_last_good_view_under_its_errors(self):
        self.start()
        before = self.pictures()
        for name, old, new, told in [
            ("kit.yaml", "title: Paper", "titel: Paper", "did you mean 'title'"),
            ("templates/card.yaml", "fit: cover", "fit: [cover", "card.yaml:"),
            ("templates/card.yaml", "{card.art}", "{card.atr}", "did you mean 'art'"),
        ]:
            self.page.save(self.kit / name, old, new)
            self.assertIn(told, self.page.text("#broken"))
            self.assertEqual(self.pictures(), before)
            self.page.click("#grid .tile", "Leapfrog")
            self.assertEqual(self.page.text("#stage-title"), "Leapfrog")
            self.page.save(self.kit / name, new, old)
            self.page.wait(lambda: self.page.text("#broken") == "")

    def test_starts_on_a_broken_kit(self):
        self.cards.rename(self.folder / "away.csv")
        self.start()
        self.assertIn("cards.csv", self.page.text("#broken"))
        (self.folder / "away.csv").rename(self.cards)
        self.page.wait(lambda: "Breeze" in self.names())

    def test_marks_overflow_and_missing_art_and_a_problem_leads_to_its_card(self):
        self.start()
        self.assertNotIn(RED, self.colours())
        self.page.save(self.cards, "Sail **4** spaces.", "Sail on and on. " * 60)
        self.page.save(self.cards, "frog.svg", "toad.svg")
        self.page.click("#parts button", "Board")
        self.page.press("p")
        for problem, card in [("does not fit", "Gust"), ("toad.svg", "Leapfrog")]:
            self.page.click("#problem-list button.message", problem)
            self.assertEqual(self.page.text(SELECTED), card)
            self.assertEqual(self.page.text('[aria-selected="true"] .badge'), "error")
            self.assertIn(problem, self.page.text("#sources"))
            self.assertIn(RED, self.colours())
        self.page.press("m")
        self.assertEqual(self.names(), ["Gust", "Leapfrog"])

    def test_a_click_shows_the_cell_picture_and_template_line_and_opens_them(self):
        self.start("--editor", "sh -c 'echo $0 $1 >opened' {file} {line}")
        self.page.click("#grid .tile", "Gust")
        self.click_on_side(0.5, 0.11)
        self.assertEqual(self.page.texts("#sources dt")[:2], ["Cell", "Template"])
        self.assertEqual(self.page.texts("#sources mark")[0], "Gust")
        self.assertEqual(self.page.text("#sources .id"), "cards.gust.title")
        self.page.click("#sources .file", "cards.csv:3")
        opened = self.folder / "opened"
        self.page.wait(lambda: opened.exists() and opened.read_text() == f"{self.cards.resolve()} 3\n")
        self.click_on_side(0.5, 0.35)
        self.assertEqual(
            self.page.texts("#sources .file")[:3], ["art/wind.svg", "cards.csv:3", "templates/card.yaml:12"]
        )
        self.page.save(self.kit / "templates/card.yaml", "colours:", "\ncolours:")
        self.page.wait_for_text("#sources", "templates/card.yaml:13")

    def test_shows_a_translation_beside_its_source_with_stale_and_missing_entries_marked(self):
        self.cards.write_text(
            "id,title,type,cost,colour,art,text,flavour\n"
            + "".join(f"{name},{name},,1,blue,wind.svg,,\n" for name in ["Done", "Old", "New"])
        )
        (self.kit / "locales").mkdir()
        entries = [
            ("kit.title", "Paper Boats", "Papierboote"),
            ("cards.Done.title", "Done", "Fertig"),
            ("cards.Old.title", "Aged", "Alt"),
        ]
        catalogue = self.kit / "locales/de.po"
        catalogue.write_text(
            "".join(
                f'msgctxt "{key}"\nmsgid "{source}"\nmsgstr "{text}"\n\n' for key, source, text in entries
            )
        )
        self.start()
        self.page.choose("#language", "de")
        self.assertEqual(self.names(), ["Fertig", "Alt", "New"])
        self.assertEqual(self.page.texts("#grid .badge"), ["stale", "missing"])
        self.page.click("label", "Side by side")
        self.page.click("#grid .tile", "Alt")
        self.assertEqual(self.page.texts("figcaption")[:2], ["Front · en", "Front · de"])
        self.page.wait(lambda: len(self.page.texts(".region.stale")) == 1)
        self.click_on_side(0.5, 0.11, side=1)
        self.assertEqual(self.page.texts("#sources .file")[:2], ["cards.csv:3", "locales/de.po:11"])
        self.page.save(catalogue, "Aged", "Old")
        self.assertEqual(self.page.texts("#grid .badge"), ["missing"])

    def test_says_when_the_studio_has_stopped(self):
        self.start()
        self.studio.stop()
        self.page.wait_for_text("#stopped", "has stopped")


if __name__ == "__main__":
    unittest.main()
