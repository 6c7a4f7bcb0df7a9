"""The studio as other programs meet it."""

import os
import pathlib
import socket
import subprocess
import tempfile
import time
import unittest

from running import PATIENCE, PROGRAM, Studio, hustings


class Server(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        hustings("new", "kit", cwd=self.folder)

    def start(self, *options, kit="kit", env=None):
        studio = Studio(kit, self.folder, *options, env=env)
        self.addCleanup(lambda: studio.process.poll() is None and studio.stop())
        return studio

    def recorder(self, name):
        """A program that writes its arguments, a line each, and a function that waits for them."""
        program, record = self.folder / "bin" / name, self.folder / f"{name}.txt"
        program.parent.mkdir(exist_ok=True)
        program.write_text(
            f"#!/bin/sh\nprintf '%s\\n' \"$@\" >'{record}.new'\nmv '{record}.new' '{record}'\n"
        )
        program.chmod(0o755)

        def arguments():
            deadline = time.monotonic() + PATIENCE
            while not record.exists() and time.monotonic() < deadline:
                time.sleep(0.01)
            lines = record.read_text().splitlines()
            record.unlink()
            return lines

        return arguments

    def environment(self, **more):
        return {**os.environ, "PATH": f"{self.folder}/bin:{os.environ['PATH']}", "VISUAL": "", **more}

    def test_listens_on_loopback_only_and_stops_on_ctrl_c(self):
        studio = self.start("--no-open")
        self.assertRegex(studio.address, r"^http://127\.0\.0\.1:\d+/[0-9a-f]{32}/$")
        sockets = [
            line.split()
            for table in pathlib.Path("/proc/net").glob("tcp*")
            for line in table.read_text().splitlines()
        ]
        listening = [row[1] for row in sockets if row[3] == "0A" and row[1].endswith(f":{studio.port:04X}")]
        self.assertEqual(listening, [f"0100007F:{studio.port:04X}"])
        self.assertEqual(studio.stop(), 0)

    def test_says_that_a_port_is_in_use_even_by_another_studio(self):
        with socket.create_server(("127.0.0.1", 0)) as other:
            for port in [other.getsockname()[1], self.start("--no-open").port]:
                result = hustings("studio", "kit", "--no-open", "--port", str(port), cwd=self.folder)
                self.assertEqual((result.returncode, result.stdout), (3, ""))
                self.assertIn(f"port {port} is in use", result.stderr)

    def test_refuses_a_kit_that_is_not_there_and_a_wrong_call(self):
        for arguments, code in [(["nothing"], 1), (["nothing.csv"], 1), (["kit", "--sheet", "a"], 2)]:
            self.assertEqual(hustings("studio", *arguments, "--no-open", cwd=self.folder).returncode, code)

    def test_refuses_other_sites(self):
        studio = self.start("--no-open")
        own = f"127.0.0.1:{studio.port}"
        for headers in [{}, {"Origin": f"http://{own}"}, {"Host": f"localhost:{studio.port}"}]:
            self.assertEqual(studio.request(studio.prefix, headers=headers).status, 200)
        for headers in [
            {"Host": f"example.org:{studio.port}"},
            {"Host": "127.0.0.1"},
            {"Origin": "http://example.org"},
            {"Origin": "null"},
            {"Origin": "http://127.0.0.1:1"},
            {"Sec-Fetch-Site": "same-site"},
        ]:
            self.assertEqual(studio.request(studio.prefix, headers=headers).status, 403, headers)
        for path in ["/", "/state?after=0", studio.prefix[:-2] + "/", self.start("--no-open").prefix]:
            response = studio.request(path)
            self.assertEqual(response.status, 403, path)
            self.assertNotIn(studio.prefix.encode(), response.body)
        self.assertIn("default-src 'none'", studio.get("").headers["Content-Security-Policy"])

    def test_serves_no_file_but_those_of_its_page(self):
        studio = self.start("--no-open")
        self.assertEqual(studio.get("main.js").status, 200)
        for path in [
            "kit/kit.yaml",
            "cards.csv",
            "../data/alberta/kit.yaml",
            "%2e%2e/templates/theme.yaml",
            f"/{self.folder}/kit/kit.yaml",
        ]:
            self.assertEqual(studio.request(studio.prefix + path).status, 404, path)

    def test_answers_a_wrong_request_and_goes_on(self):
        studio = self.start("--no-open")
        self.assertEqual(studio.get("state", after="x").status, 400)
        self.assertEqual(studio.get("entries", part="cards", paper="a0").status, 400)
        self.assertEqual(studio.get("faces", part="cards", revision=1, entries="12").status, 400)
        self.assertEqual(studio.get("picture", part="cards", key="none", side=0, hash=0, width=9).status, 409)
        self.assertIn("has no part", studio.json("entries", part="../cards")["errors"][0]["message"])
        self.assertEqual(len(studio.json("entries", part="cards")["entries"]), 12)

    def test_opens_the_browser_at_its_address(self):
        opened = self.recorder("xdg-open")
        studio = self.start(env=self.environment())
        self.assertEqual(opened(), [studio.address])

    def test_opens_only_the_kits_files_in_the_editor_and_through_no_shell(self):
        opened = self.recorder("code")
        deck = self.folder / "a $(b) {line};.csv"
        deck.write_text("title\nOne\n")
        (self.folder / "other.csv").write_text("title\nTwo\n")
        studio = self.start("--no-open", kit=deck.name, env=self.environment(VISUAL="code --reuse-window"))
        self.assertEqual(studio.get("open", "POST", file="other.csv", line=1, column=1).status, 400)
        self.assertEqual(studio.get("open", "GET", file=deck.name, line=1, column=1).status, 405)
        self.assertEqual(studio.get("open", "POST", file=deck.name, line=2, column=3).status, 200)
        self.assertEqual(opened(), ["--reuse-window", "--goto", f"{deck.resolve()}:2:3"])

    def test_follows_a_save_by_renaming_a_new_file_and_a_script_and_writes_nothing(self):
        hustings("new", "rules", "--with-rules", cwd=self.folder)
        kit = self.folder / "rules"
        studio = self.start("--no-open", kit="rules")

        def state_after(change):
            state = studio.json("state", after=0)
            revision = state["revision"]
            change()
            while state["revision"] == revision:
                state = studio.json("state", after=state["serial"])
            return state

        (kit / ".new").write_text(
            (kit / "kit.yaml").read_text().replace("title: Paper Boats", "title: Rafts")
        )
        self.assertEqual(
            state_after(lambda: (kit / ".new").replace(kit / "kit.yaml"))["kit"]["title"], "Rafts"
        )
        (self.folder / "locales").mkdir()
        (self.folder / "locales/de.po").write_text('msgid ""\nmsgstr ""\n')
        self.assertEqual(
            state_after(lambda: (self.folder / "locales").rename(kit / "locales"))["kit"]["translations"],
            ["de"],
        )

        files = {path: path.stat().st_mtime_ns for path in self.folder.rglob("*")}
        self.assertEqual(studio.get("pdf", part="cards").status, 200)
        self.assertEqual({path: path.stat().st_mtime_ns for path in self.folder.rglob("*")}, files)
        broken = state_after(lambda: (kit / "rules.lua").write_text("function ("))
        self.assertEqual(broken["errors"][0]["place"]["file"], "rules/rules.lua")

    def test_adds_no_library_to_the_program(self):
        libraries = subprocess.run(["ldd", PROGRAM], capture_output=True, text=True, check=True).stdout
        self.assertIn("libcairo", libraries)
        self.assertNotIn("httplib", libraries)


if __name__ == "__main__":
    unittest.main()
