#!/usr/bin/env python3
"""usage: embed.py COMPILER ICON OUTPUT DEPFILE FOLDER…

Compiles the files that a browser loads, from folders of src/web, into a GResource."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

SUFFIXES = {".css", ".html", ".js", ".svg"}


def main(compiler: str, icon: str, output: str, depfile: str, *names: str) -> None:
    folders = [Path(name).resolve() for name in names]
    files = {path.relative_to(folder.parent).as_posix(): path
             for folder in folders for path in sorted(folder.rglob("*")) if path.suffix in SUFFIXES}
    files["client/icon.svg"] = Path(icon).resolve()

    root = ElementTree.Element("gresources")
    resource = ElementTree.SubElement(root, "gresource", prefix="/site")
    for alias, path in files.items():
        ElementTree.SubElement(resource, "file", alias=alias).text = str(path)
    listing = Path(output).with_suffix(".xml")
    ElementTree.ElementTree(root).write(listing, encoding="utf-8")
    subprocess.run([compiler, "--generate-source", "--internal", "--c-name=rh_site",
                    f"--target={output}", listing], check=True)

    # Folders too, as they change when a file is added.
    sources = [*files.values(), *(path for folder in folders for path in folder.glob("**"))]
    escaped = " ".join(str(path).replace(" ", "\\ ") for path in sources)
    Path(depfile).write_text(f"{output}: {escaped}\n", encoding="utf-8")


main(*sys.argv[1:])
