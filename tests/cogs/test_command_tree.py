"""Every command, against Discord's limits and against the manual."""

import re
from pathlib import Path

from discord import app_commands

REFERENCE = Path(__file__).parents[2] / "docs" / "commands.md"


def walk(definition):
    yield definition
    for part in definition.get("options", []) + definition.get("choices", []):
        yield from walk(part)


async def test_every_command_is_within_discords_limits(club):
    tree = club.env.bot.tree
    definitions = [command.to_dict(tree) for command in tree.get_commands()]
    assert 20 < len(definitions) <= 100
    for definition in (definition for definition in definitions if definition["type"] == 1):
        parts = list(walk(definition))
        assert sum(len(str(part.get(key, ""))) for part in parts for key in ("name", "description", "value")) <= 8000
        for part in (part for part in parts if "value" not in part):
            assert re.fullmatch(r"[a-z0-9-]{1,32}", part["name"])
            assert 1 < len(part["description"]) <= 100 and not part["description"].endswith("…"), part["name"]
            assert len(part.get("options", [])) <= 25 and len(part.get("choices", [])) <= 25
            required = [option.get("required", False) for option in part.get("options", [])]
            assert required == sorted(required, reverse=True)


async def test_only_commands_that_need_no_table_are_offered_outside_servers(club):
    tree = club.env.bot.tree
    definitions = [command.to_dict(tree) for command in tree.get_commands()]
    for key, anywhere in (("integration_types", [0, 1]), ("contexts", [0, 1, 2])):
        offered = {definition["name"] for definition in definitions if definition[key] == anywhere}
        assert offered == {"roll", "help", "odds", "attack", "save", "hd-check", "strike"}


async def test_the_reference_lists_exactly_the_commands_and_their_options(club):
    def signature(command):
        options = (p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters)
        return " ".join([f"/{command.qualified_name}", *options])

    commands = (c for c in club.env.bot.tree.walk_commands() if isinstance(c, app_commands.Command))
    reference = REFERENCE.read_text(encoding="utf-8").partition("### Bare numbers")[0]
    documented = re.findall(r"^\| `(/[^`]+)` \|", reference, re.MULTILINE)
    assert sorted(documented) == sorted(map(signature, commands))
