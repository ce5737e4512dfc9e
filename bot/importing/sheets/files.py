"""Which kind of file was sent, and the text of its sheets."""

import io
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from bot.rules import limits
from bot.rules.refusal import Refusal

SAVE_AS = "In Excel, choose Save As and then .xlsx or CSV UTF-8; in Google Sheets, Download and then CSV."
UNPACKED_BYTES = 50 * 2**20
WORKBOOK_MEMORY = 512 * 2**20
WORKBOOK_SECONDS = 20

_ZIP = b"PK\x03\x04"
_BY_OPENING = {
    rb"%PDF": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "a picture",
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!": "a compressed archive",
    rb"SQLite format": "a database",
    rb"\{\\rtf": "an RTF document",
    rb'\s*(?:\[\s*)?\{\s*"': "JSON",
    rb"(?i)\s*<(?:!doctype|html|\?xml|table)": "a web page or XML",
}
_BY_MEMBER = {"word/": "a Word document", "ppt/": "a PowerPoint file", "Index/": "a Numbers or Pages file"}


class Contents(NamedTuple):
    sheets: list[tuple[str, str]]  # the name and the delimited text of each
    doubts: Mapping[str, list[str]] = {}  # by sheet: about what a workbook shows, and its text does not
    spread: Mapping[str, str] = {}  # a small sheet again, with what is merged across given to each of its columns


def contents_of(data: bytes) -> Contents:
    """Read a file. A text file is one sheet, with no name."""
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"The limit is {limits.FILE_BYTES // 2**20} MB for a file, and that one is larger.")
    if data.startswith(_ZIP):
        _check_workbook(data)
        return _workbook_contents(data)
    for opening, kind in _BY_OPENING.items():
        if re.match(opening, data[:200].removeprefix(b"\xef\xbb\xbf"), re.DOTALL):
            raise _not_a_spreadsheet(kind)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise Refusal(f"That file is not CSV text in UTF-8. {SAVE_AS}")
    return Contents([("", text)])


def _is_ods(data: bytes) -> bool:
    """OpenDocument puts its kind, not compressed, at the start of the file."""
    return data.startswith(_ZIP) and b"opendocument.spreadsheet" in data[:200]


def _not_a_spreadsheet(kind: str) -> Refusal:
    return Refusal(f"That file is {kind}. I read spreadsheets saved as .xlsx, .ods, CSV or TSV. {SAVE_AS}")


def _check_workbook(data: bytes) -> None:
    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _not_a_spreadsheet("a damaged workbook or zip archive") from None
    names = [member.filename for member in members]
    if not any(name.startswith("xl/") for name in names) and not _is_ods(data):
        known = (kind for start, kind in _BY_MEMBER.items() if any(name.startswith(start) for name in names))
        raise _not_a_spreadsheet(next(known, "an OpenDocument text" if "content.xml" in names else "a zip archive"))
    if sum(member.file_size for member in members) > UNPACKED_BYTES:
        raise Refusal(
            f"The limit is {UNPACKED_BYTES // 2**20} MB for a workbook once unpacked, and that one is larger."
        )


def _workbook_contents(data: bytes) -> Contents:
    # One stray cell in a sheet's far corner makes the library ask for gigabytes, and failing to get them ends the
    # process. So it runs in a process of its own, which also keeps it out of the bot's memory.
    reader = Path(__file__).with_name("workbook.py")
    kind = "ods" if _is_ods(data) else "xlsx"
    command = [sys.executable, "-P", str(reader), str(WORKBOOK_MEMORY), str(limits.FILE_BYTES), kind]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=WORKBOOK_SECONDS, check=True)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as failure:
        raise Refusal(
            f"I couldn't read that workbook. It is damaged, or its cells come to over {limits.FILE_BYTES // 2**20} MB, "
            "counting the empty ones between them. Save the one sheet as CSV UTF-8."
        ) from failure
    sheets, doubts, spread = json.loads(done.stdout)
    return Contents([(name, text) for name, text in sheets], doubts, spread)
