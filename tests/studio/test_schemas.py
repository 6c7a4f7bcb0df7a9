"""The JSON Schemas, as an editor uses them."""

import json
import pathlib
import re
import tempfile
import unittest

import jsonschema
import yaml
from running import hustings

ROOT = pathlib.Path(__file__).resolve().parents[2]


class Loader(yaml.CSafeLoader):
    """Editors read YAML 1.2, in which `no` and `on` are words."""


Loader.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, node: {"true": True, "false": False}.get(node.value, node.value)
)


def validator(kind):
    schema = json.loads(hustings("schema", kind, cwd=ROOT).stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def faults(checker, text):
    return [error.message[:200] for error in checker.iter_errors(yaml.load(text, Loader))]


class Schemas(unittest.TestCase):
    def test_take_every_bundled_file(self):
        kits = [*ROOT.glob("data/**/kit.yaml"), *ROOT.glob("tests/samples/**/kit.yaml")]
        templates = [*ROOT.glob("templates/**/*.yaml"), *ROOT.glob("data/**/templates/**/*.yaml")]
        self.assertGreater(min(len(kits), len(templates)), 3)
        for checker, files in [(validator("kit"), kits), (validator("template"), templates)]:
            for file in files:
                self.assertEqual(faults(checker, file.read_text()), [], file)

    def test_refuse_what_hustings_refuses(self):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        hustings("new", "kit", cwd=folder)
        for name, old, new in [
            ("kit.yaml", "language:", "langage:"),
            ("kit.yaml", "stock: card", "stock: cards"),
            ("kit.yaml", "deck:", "dek:"),
            ("templates/card.yaml", "fit: cover", "fit: fill"),
            ("templates/card.yaml", "radius:", "radios:"),
            ("templates/card.yaml", "image:", "picture:"),
            ("templates/card.yaml", 'source: "{card.art}", ', ""),
        ]:
            file = folder / "kit" / name
            sound = file.read_text()
            file.write_text(sound.replace(old, new, 1))
            self.assertEqual(hustings("build", "kit", cwd=folder).returncode, 1, new)
            self.assertNotEqual(
                faults(validator("kit" if name == "kit.yaml" else "template"), file.read_text()), [], new
            )
            file.write_text(sound)

    def test_are_named_by_the_files_of_new(self):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "deck.csv").write_text("title,text\nOne,Go.\n")
        for kit, options in [
            ("plain", []),
            ("rules", ["--with-rules"]),
            ("sheet", ["--from", "deck.csv"]),
            ("copy", ["--from", "superdelegate"]),
            ("again", ["--from", "plain"]),
        ]:
            self.assertEqual(hustings("new", kit, *options, cwd=folder).returncode, 0)
            for file in [folder / kit / "kit.yaml", *(folder / kit).glob("templates/**/*.yaml")]:
                [named] = re.findall(
                    r"^# yaml-language-server: \$schema=(.*)$", file.read_text(), re.MULTILINE
                )
                schema = json.loads((file.parent / named).read_text())
                self.assertEqual(faults(jsonschema.Draft7Validator(schema), file.read_text()), [], file)


if __name__ == "__main__":
    unittest.main()
