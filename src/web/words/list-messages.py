#!/usr/bin/env python3
"""usage: list-messages.py XGETTEXT OUTPUT DEPFILE. Writes the strings of src/web as a C table."""

import re
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parents[1]
STRING = r'((?:".*"\n)+)'
ENTRY = re.compile(f"^(?:msgctxt {STRING})?msgid {STRING}(?:msgid_plural {STRING})?", re.MULTILINE)


def rows(xgettext: str, folder: Path) -> list[str]:
    scripts = sorted(folder.rglob("*.js"))
    if not scripts:
        return []
    template = subprocess.check_output(
        [xgettext, "--from-code=UTF-8", "--keyword=_", "--keyword=C_:1c,2", "--no-wrap", "-o", "-",
         *scripts], encoding="utf-8")
    # A string in a template is written as in C.
    return [f'    {{"{folder.name}", {", ".join(part.strip() or "0" for part in entry)}}},\n'
            for entry in ENTRY.findall(template) if entry[1] != '""\n']


def main(xgettext: str, output: str, depfile: str) -> None:
    folders = sorted(path for path in WEB.iterdir() if path.is_dir())
    table = "".join(row for folder in folders for row in rows(xgettext, folder))
    Path(output).write_text('#include "web/words/messages.h"\n\n'
                            f"const RhWebMessage rh_web_messages[] = {{\n{table}    {{0}},\n}};\n",
                            encoding="utf-8")
    # Folders too, as they change when a file is added.
    sources = [WEB, *(path for path in WEB.rglob("*") if path.is_dir() or path.suffix == ".js")]
    names = " ".join(str(path).replace(" ", "\\ ") for path in sources)
    Path(depfile).write_text(f"{output}: {names}\n", encoding="utf-8")


main(*sys.argv[1:])
