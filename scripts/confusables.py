"""Writes src/core/inspect/confusables.ts: of Unicode's confusables, the few that pass for one ASCII character.

It needs PyICU, whose ICU carries the data of Unicode Technical Standard #39.
"""

import re
from pathlib import Path

import icu

checker = icu.SpoofChecker()
nfkc = icu.Normalizer2.getNFKCInstance()
# Right-to-left letters cannot share a label with Latin ones, and read as their own script beside each other.
candidates = icu.UnicodeSet("[[:Assigned:]-[:ASCII:]-[:M:]-[:Co:]-[:Cs:]-[:bc=R:]-[:bc=AL:]-[:bc=AN:]-[:sc=Arab:]]")

by_twin = {}
for character in candidates:
    twin = checker.getSkeleton(0, character)
    # Normalising already maps the others, such as the mathematical and full-width letters.
    if re.fullmatch(r"[A-Za-z0-9./-]", twin) and nfkc.isNormalized(character):
        by_twin[twin] = by_twin.get(twin, "") + character

lines = ""
for twin, letters in sorted(by_twin.items()):
    key = twin if twin.isalnum() else f'"{twin}"'
    lines += f'  {key}: "{letters}",\n'

(Path(__file__).parent.parent / "src/core/inspect/confusables.ts").write_text(
    f"""// Written by scripts/confusables.py.
/*! From the confusables of Unicode {icu.UNICODE_VERSION}, Technical Standard #39. © Unicode, Inc., under https://www.unicode.org/license.txt */

/** Each ASCII character, with the characters that pass for it. */
export const CONFUSABLES: Readonly<Record<string, string>> = {{
{lines}}};
""",
    encoding="utf-8",
)
