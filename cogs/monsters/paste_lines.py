"""What the preview of a paste says of its monsters."""

from bot.importing.corrections import left_out
from bot.importing.reading import AcScale
from bot.rules.refusal import listed
from bot.service.monsters.pasting import UNNAMED, Candidate, Paste, wanted
from cogs.creatures.lines import stat_line, stat_lines
from cogs.runtime.features import presenter_of
from cogs.runtime.text import bold, counted, safe

SCALES = {
    AcScale.DESCENDING: "descending from 9",
    AcScale.FROM_19: "ascending, taken from 19",
    AcScale.FROM_20: "ascending, taken from 20",
    AcScale.FROM_21: "ascending, taken from 21",
    AcScale.FROM_0: "counting up from 0",
}


def preview_lines(in_the_text: list[Candidate], paste: Paste, notes_are_public: bool) -> tuple[list[str], list[str]]:
    """Return the preview, and the short one that stands in if it is too long. What is true of all is said once."""
    candidates = wanted(in_the_text, paste)
    remarks = [_remarks(candidate, paste) for candidate in candidates]
    shared = [line for line in remarks[0] if len(remarks) > 1 and all(line in others for others in remarks)]
    own = [(one, [line for line in its if line not in shared]) for one, its in zip(candidates, remarks, strict=True)]
    of_the_text = [_warning(guess) for candidate in in_the_text for guess in candidate.reading.text_guesses]
    if others := [one.monster.name for one in in_the_text if one not in candidates]:
        of_the_text.append(f"Left out: {safe(listed(others))}.")
    if notes_are_public and any(one.monster.stats.notes for one in candidates):
        of_the_text.append("👁️ Players can read the notes in italics, so edit out any secret.")
    of_them_all = [bold("All of these"), *shared] if shared else []
    in_full = _paragraphs(*([*_stats(one), *its] for one, its in own), of_them_all, of_the_text)

    doubted = [line for one, its in own if its for line in (_in_short(one), *its)]
    plain = [_in_short(one) for one, its in own if not its]
    total = f"{counted(len(own), 'monster')}, with any warnings first:"
    return in_full, _paragraphs([total, *of_the_text], of_them_all, doubted, plain)


def _paragraphs(*paragraphs: list[str]) -> list[str]:
    return [line for paragraph in paragraphs if paragraph for line in (*paragraph, "")][:-1]


def _title(candidate: Candidate) -> str:
    return bold(candidate.monster.name) + (f" × {safe(candidate.number)}" if candidate.number != "1" else "")


def _stats(candidate: Candidate) -> list[str]:
    stats = candidate.monster.stats
    return [_title(candidate), *stat_lines(stats), *presenter_of(stats).conversion(candidate.reading)]


def _in_short(candidate: Candidate) -> str:
    return f"{_title(candidate)} {safe(stat_line(candidate.monster.stats))}"


def _warning(guess: str) -> str:
    return f"⚠️ {safe(guess)}"


def _remarks(candidate: Candidate, paste: Paste) -> list[str]:
    reading, lines = candidate.reading, []
    classic = reading.stormhack is None
    if reading.defaults and classic:
        lines.append(f"⚠️ Not in the block, so by default: {listed(reading.defaults)}")
    is_as_read = "AC" not in reading.defaults and "AC" in left_out(paste.stats)
    if classic and is_as_read and (reading.scale_assumed or paste.scale):
        lines.append(f"{'⚠️ AC assumed to be' if reading.scale_assumed else 'AC read as'} {SCALES[reading.scale]}")
    lines += [_warning(guess) for guess in reading.guesses if guess not in reading.text_guesses]
    lines += ["The listed hit points are not used: monsters go by hit dice."] if reading.lists_hit_points else []
    if paste.stats:
        lines += [f"✏️ Your corrections: {safe(paste.stats)}", *map(safe, candidate.cautions)]
    lines += ["Saving it replaces the saved monster of this name."] if candidate.replaces else []
    is_unnamed = candidate.monster.name == UNNAMED
    return [*lines, "⚠️ The block gives no name. Tap Edit to give one."] if is_unnamed else lines
