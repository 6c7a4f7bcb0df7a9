"""Hands, checks, charts and downloads."""

import json
import math
import shutil
import unittest
from fractions import Fraction

from page_case import PageCase
from running import hustings
from selenium.webdriver.common.keys import Keys


class Reports(PageCase):
    def test_deals_each_copy_once_and_shuffles(self):
        self.start()
        self.page.click("#tabs button", "Hands")
        self.page.click("#draw")
        self.assertEqual(len(self.page.texts("#hand .name")), 6)
        self.assertEqual(self.page.text("#pile"), "30 cards left")
        self.page.one("#hand-size").send_keys(Keys.END, "0")
        self.page.settle()
        pile = self.page.texts("#hand .name")
        self.assertEqual([len(pile), pile.count("Breeze"), pile.count("Gale")], [36, 6, 3])
        self.page.save(self.cards, "Sail **4**", "Sail **5**")
        self.assertEqual(self.page.texts("#hand .name"), pile)
        self.page.click("#deal")
        self.assertNotEqual(self.page.texts("#hand .name"), pile)
        self.assertCountEqual(self.page.texts("#hand .name"), pile)

    def test_gives_the_make_up_and_the_exact_chance_of_what_is_selected(self):
        def headline(wanted):
            chance = 1 - Fraction(math.comb(36 - wanted, 5), math.comb(36, 5))
            return [f"{float(chance):.2%}", f"{chance.numerator:,} in {chance.denominator:,}"]

        self.start()
        self.page.click("#grid .tile", "Gale")
        self.page.click("#tabs button", "Hands")
        self.assertEqual(self.page.texts(".headline strong") + self.page.texts(".headline span"), headline(3))
        self.assertIn("Wind1438.89%", self.page.texts("#make-up label"))
        self.page.click("#make-up label", "Wind")
        self.page.click("#make-up label", "Water")
        self.assertEqual(
            self.page.texts(".headline strong") + self.page.texts(".headline span"), headline(22)
        )
        two = math.comb(22, 2) * math.comb(14, 3) / math.comb(36, 5)
        self.assertEqual(self.page.texts("#chances td")[6:8], ["2", f"{two:.2%}"])

    def test_checks_in_the_background_steps_through_a_counterexample_and_drops_it_on_a_save(self):
        hustings("new", "game", "--from", "superdelegate", cwd=self.folder)
        shutil.rmtree(self.folder / "game/locales")
        self.start(kit="game")
        self.page.wait(lambda: self.page.text("#check-badge") == "✓")
        self.page.click("#tabs button", "Checks")
        self.page.click("label", "As written")
        self.page.wait_for_text(".stepper", "The fault")
        results = json.loads(hustings("check", "game", "--as-written", "--json", cwd=self.folder).stdout)[
            "results"
        ]
        self.assertCountEqual(self.page.texts(".finding > code"), [result["id"] for result in results])
        story = next(result["counterexample"]["story"] for result in results if result["counterexample"])
        now = '.finding:first-child li[aria-current="true"]'
        self.assertEqual(self.page.text(now), story[-1])
        self.page.click(".stepper button", "Start")
        self.assertEqual(self.page.text(now), story[0])
        self.page.click(".stepper button", "Next")
        self.assertEqual(self.page.text(now), story[1])
        self.page.save(self.folder / "game/kit.yaml", "format: 1", "format: 99")
        self.assertEqual(self.page.texts(".finding"), [])

    def test_charts_the_balance_as_simulate_has_it_and_follows_the_rules(self):
        def first_places():
            rates = json.loads(
                hustings("simulate", "game", "--policy", "random", "--json", cwd=self.folder).stdout
            )["first"]
            return [100 * rate["share"] for rate in rates.values()]

        def charted():
            self.page.wait_for_text("#charts", "First places")
            return [
                float(text[:-1]) for text in self.page.texts("#charts div .chart:first-child td:last-child")
            ]

        hustings("new", "game", "--from", "alberta", cwd=self.folder)
        shutil.rmtree(self.folder / "game/locales")
        self.start(kit="game")
        self.page.click("#tabs button", "Balance")
        self.page.choose("#policy", "random")
        before = charted()
        self.assertIn("Rat Patrol", self.page.texts("#charts th"))
        self.page.save(self.folder / "game/cards.yaml", "gain: 4", "gain: 40")
        after = charted()
        self.assertNotEqual(after, before)
        for shown, rate in zip(after, first_places(), strict=True):
            self.assertAlmostEqual(shown, rate, delta=0.051)
        self.assertEqual(self.page.texts("#charts > .chart th")[0], "Rat Patrol")

    def test_downloads_the_pdf_that_build_makes(self):
        self.start()
        self.page.driver.execute_cdp_cmd(
            "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(self.folder)}
        )
        self.page.press("d")
        self.page.choose("#download-paper", "a4")
        self.page.choose("#download-layout", "gutter-fold")
        self.page.click("#download-save")
        downloaded = self.folder / "kit-kit-gutter-fold.pdf"
        self.page.wait(downloaded.exists)
        hustings("build", "kit", "--only", "kit", "--paper", "a4", "--layout", "gutter-fold", cwd=self.folder)
        self.assertEqual(
            downloaded.read_bytes(), (self.folder / "output/kit/en/a4/kit-gutter-fold.pdf").read_bytes()
        )

        self.page.save(self.cards, "Sail **4** spaces.", "Sail on and on. " * 60)
        self.page.click("#download-open")
        self.page.click("#download-save")
        self.page.wait_for_text("#download-problems", "does not fit")
        self.page.click("#download-draft")
        self.page.click("#download-save")
        self.page.wait((self.folder / "kit-kit-draft.pdf").exists)
        self.page.wait_for_text("#download-problems", "It is saved, but")
        self.assertIn("does not fit", self.page.text("#download-problems"))


if __name__ == "__main__":
    unittest.main()
