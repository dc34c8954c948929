#!/usr/bin/env python3
"""usage: embed.py COMPILER ICON OUTPUT DEPFILE FOLDER…

Compiles the files that a browser loads, from folders of src/web, into a GResource. Scripts lose
their indentation and the comments that start a line, and keep their line numbers."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

SUFFIXES = {".css", ".html", ".js", ".svg"}
UNREAD = re.compile(r"^ *(?://[^\n]*|/\*.*?\*/ *)?", re.MULTILINE | re.DOTALL)


def slim(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    return UNREAD.sub(lambda match: "\n" * match[0].count("\n"), text) if path.suffix == ".js" else text


def main(compiler: str, icon: str, output: str, depfile: str, *names: str) -> None:
    folders = [Path(name).resolve() for name in names]
    files = {path.relative_to(folder.parent).as_posix(): path
             for folder in folders for path in sorted(folder.rglob("*")) if path.suffix in SUFFIXES}
    files["client/icon.svg"] = Path(icon).resolve()

    with tempfile.TemporaryDirectory() as scratch:
        root = ElementTree.Element("gresources")
        resource = ElementTree.SubElement(root, "gresource", prefix="/site")
        for number, (alias, path) in enumerate(files.items()):
            Path(scratch, str(number)).write_text(slim(path), encoding="utf-8")
            ElementTree.SubElement(resource, "file", alias=alias).text = str(number)
        listing = Path(scratch, "site.gresource.xml")
        ElementTree.ElementTree(root).write(listing, encoding="utf-8")
        subprocess.run([compiler, "--generate-source", "--internal", "--c-name=rh_site",
                        f"--sourcedir={scratch}", f"--target={output}", listing], check=True)

    # Folders too, as they change when a file is added.
    sources = [*files.values(), *(path for folder in folders for path in folder.glob("**"))]
    escaped = " ".join(str(path).replace(" ", "\\ ") for path in sources)
    Path(depfile).write_text(f"{output}: {escaped}\n", encoding="utf-8")


main(*sys.argv[1:])
