"""usage: test_site.py BUILD. How the browser client's files are served."""

import base64
import gzip
import hashlib
import json
import posixpath
import re
import struct
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from serving import Server

BUILD = sys.argv.pop(1)
WEB = Path(__file__).resolve().parents[2] / "src/web"
TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}


class Site(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.server = Server(BUILD).start()
        cls.addClassCleanup(cls.server.close)
        _, page, cls.headers = cls.server.request("GET", "/")
        cls.page = page.decode()
        cls.files = set(re.findall(r'(?:href|src)="(.*?)"', cls.page))

    def get(self, path, **headers):
        return self.server.request("GET", "/" + path, headers={
            name.replace("_", "-"): value for name, value in headers.items()})

    def words(self, language):
        page = self.get("", Accept_Language=language)[1].decode()
        return page, json.loads(re.search(r'id="words">(.*?)</script>', page)[1])

    def test_the_policy_allows_only_the_page_s_own(self):
        policy = dict(part.split(" ", 1) for part in self.headers["Content-Security-Policy"].split("; "))
        [script] = re.findall(r"<script>(.*?)</script>", self.page)
        digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        self.assertEqual(policy["script-src"], f"'self' 'sha256-{digest}'")
        for name in ("default-src", "base-uri", "form-action", "frame-ancestors", "trusted-types"):
            self.assertEqual(policy[name], "'none'")
        self.assertNotRegex(self.headers["Content-Security-Policy"], r"unsafe|http|\*")
        self.assertEqual(self.headers["Referrer-Policy"], "no-referrer")
        self.assertEqual(self.headers["X-Content-Type-Options"], "nosniff")
        self.assertEqual(self.headers["Cache-Control"], "no-cache")

    def test_every_file_is_relative_typed_and_kept(self):
        self.assertGreater(len(self.files), 20)
        for path in self.files:
            self.assertRegex(path, r"^static/[0-9a-f]{12}/")
            status, plain, headers = self.get(path)
            self.assertEqual((status, headers["Content-Type"]), (200, TYPES[Path(path).suffix]))
            self.assertIn("immutable", headers["Cache-Control"])
            _, packed, headers = self.get(path, Accept_Encoding="br, GZIP;q=0.5")
            self.assertEqual((gzip.decompress(packed), headers["Content-Encoding"]), (plain, "gzip"))
            self.assertEqual(self.get(path, If_None_Match=f'"x", {headers["ETag"]}')[:2], (304, b""))

    def test_every_import_is_preloaded(self):
        scripts = {path: self.get(path)[1].decode() for path in self.files if path.endswith(".js")}
        for path, script in scripts.items():
            self.assertEqual(script.count("\n"), (WEB / path.split("/", 2)[2]).read_text().count("\n"))
            self.assertNotIn("\n * @param", script)
            for name in re.findall(r'(?:from |import\()"(.*?)"', script):
                self.assertIn(posixpath.normpath(f"{path}/../{name}"), scripts)
        first = re.findall(r'modulepreload" href="static/\w+/([^"]*)">', self.page)
        self.assertLessEqual({"client/main.js", "client/dom.js", "words/words.js"}, set(first))
        self.assertNotIn("client/table.js", first)

    def test_gzip_only_where_it_is_taken(self):
        for accepted in ("identity", "gzip;q=0", "br, gzip; q=0.0", "xgzip"):
            self.assertEqual(self.get("", Accept_Encoding=accepted)[1].decode(), self.page)

    def test_nothing_else_is_served(self):
        version = min(self.files).split("/")[1]
        for path in ("static/", f"static/{version}", f"static/{version}/client/index.html",
                     "static/000000000000/client/main.js", "covers/chess.png", "covers/", "favicon.ico"):
            status, body, _ = self.get(path)
            self.assertEqual((status, body["error"]), (404, "NOT_FOUND"), path)

    def test_the_page_speaks_the_visitor_s_language(self):
        page, words = self.words("fr, de-AT;q=0.8")
        self.assertIn('<html lang="de">', page)
        self.assertEqual(words["messages"]["Back"], "Zurück")
        page, words = self.words("fr")
        self.assertIn('<html lang="en">', page)
        self.assertEqual(words["messages"], {})
        self.assertEqual(words["plurals"]["%d undo"],
                         {"forms": ["%d undos", "%d undo"], "picks": "01" + "0" * 198})
        self.assertIn("Accept-Language", self.headers.get_all("Vary"))

    def test_xgettext_finds_every_string(self):
        """It knows an older JavaScript, and passes over what it misreads without a word."""
        table = Path(BUILD, "src/web/words/messages.c").read_text()
        calls = [call for path in WEB.glob("client/*.js")
                 for call in re.findall(r'\b(?:_|ngettext)\(\s*(".*?")', path.read_text())]
        self.assertGreater(len(calls), 100)
        self.assertEqual([call for call in calls if call not in table], [])

    def test_no_game_s_words_take_a_mouse_for_granted(self):
        paths = [path for layer in ("control", "draw", "games") for path in (WEB.parent / layer).rglob("*.c")]
        texts = [re.sub(r'"\s+"', "", text) for path in paths
                 for text in re.findall(r'_\(\s*((?:"(?:[^"\\]|\\.)*"\s*)+)', path.read_text())]
        self.assertGreater(len(texts), 1000)
        self.assertEqual([text for text in texts if re.search(r"(?i)\b(click|pointer|mouse|hover)", text)
                          and not re.search(r"\b(tap|touch|finger)\b", text)], [])

    def test_covers(self):
        with ThreadPoolExecutor() as pool:
            answers = list(pool.map(self.get, ["covers/freecell.png"] * 3 + ["covers/wizard@2x.png"]))
        self.assertEqual([struct.unpack(">II", body[16:24]) for _, body, _ in answers],
                         [(300, 150)] * 3 + [(600, 300)])
        self.assertEqual(self.get("covers/freecell.png", If_None_Match=answers[0][2]["ETag"])[0], 304)

    def test_search(self):
        self.assertEqual(self.get("search?words=FREECEL")[1][0], "freecell")
        self.assertEqual(self.get("search?words=wizrd")[1], ["wizard"])
        self.assertEqual(self.get("search?words=" + "a" * 61)[1], [])
        self.assertEqual(self.get("search")[1], [])


unittest.main()
