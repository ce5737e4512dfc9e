"""The command line of a later Tallystick, which has one more migration: the SQL in MIGRATION."""

import os

from bot import cli
from bot.storage import files


def main(arguments):
    present = files.migrations()
    later = f"BEGIN; {os.environ['MIGRATION']}; PRAGMA user_version = {len(present) + 1}; COMMIT;"
    files.migrations = lambda: [*present, later]
    return cli.main(arguments)
