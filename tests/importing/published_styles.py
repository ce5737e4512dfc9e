"""A monster written out as each family of games prints one."""

import textwrap
from itertools import groupby


def roll(average):
    """Dice whose average, rounded down, is this."""
    return "1d2" if average == 1 else "1d4" if average == 2 else f"1d6+{average - 3}".removesuffix("+0")


def span(average):
    return f"1-{2 * average}"


def hit_dice(stats):
    if (stats.hd.count, stats.hd.bonus) == (1, -2):
        return "½"
    return f"{stats.hd.count}{stats.hd.bonus:+d}".removesuffix("+0") if stats.hd.count else f"{stats.hd.bonus}hp"


def armour(stats, form):
    return "No hit roll required" if stats.ac is None else form.format(down=stats.ac, up=19 - stats.ac)


def groups(routine):
    return [(len(list(same)), attack) for attack, same in groupby(routine)]


def word(attack):
    return (attack.name or "blow").replace("/", " ").split()[-1]


def attacks_with_damage(stats, form):
    def aside(attack):
        return " + ".join(filter(None, [attack.damage and roll(attack.damage), attack.effect]))

    routines = (", ".join(form.format(n, word(a), aside(a)) for n, a in groups(routine)) for routine in stats.routines)
    return " or ".join(routines) or "None"


def damage_apart(stats, written):
    routines = ("/".join(written(a.damage) if a.damage else "special" for a in routine) for routine in stats.routines)
    return " or ".join(routines) or "None"


def counts(stats, each):
    return " or ".join(map(each, stats.routines)) or "None"


def named(routine, between):
    return between.join(f"{n} {word(attack)}" for n, attack in groups(routine))


def ose_fields(stats):
    saves = " ".join(
        f"{letter}{max(2, stats.sv - less)}" for letter, less in zip("DWPBS", (4, 3, 2, 0, 1), strict=True)
    )
    return [
        ("AC", "Armour Class", armour(stats, "{down} [{up}]")),
        ("HD", "Hit Dice", hit_dice(stats) + ("* (9hp)" if stats.hd.count else "")),
        ("Att", "Attacks", attacks_with_damage(stats, "{} × {} ({})")),
        ("THAC0", "THAC0", f"{stats.th} [{19 - stats.th:+d}]"),
        ("MV", "Movement", f"{stats.mv * 30}’ ({stats.mv * 10}’)"),
        ("SV", "Saving Throws", f"{saves} (2)"),
        ("ML", "Morale", str(stats.ml)),
        ("AL", "Alignment", "Neutral"),
        ("NA", "Number Appearing", "1d6 (2d4)"),
    ]


def ose_inline(name, stats):
    return f"{name}: " + ", ".join(f"{short} {value}" for short, _, value in ose_fields(stats))


def ose_wrapped(name, stats):
    return f"{name}\n" + textwrap.fill(ose_inline(name, stats).partition(": ")[2], 38, break_on_hyphens=False)


def ose_markdown(name, stats):
    first, *rest = (f"| {label} | {value} |" for _, label, value in ose_fields(stats))
    return "\n".join(
        [f"## {name}", "Attack on sight.", "", first, "| --- | --- |", *rest, "", "- **Lair:** 2 HD young."]
    )


def ose_html(name, stats):
    rows = "".join(f"<tr>\n <th>{label}</th>\n <td>{value}</td>\n</tr>\n" for _, label, value in ose_fields(stats))
    return f'<h2 id="top">{name}</h2>\n<table>\n{rows}</table>'


def basic_module(name, stats):
    return (
        f"{name} — AC {armour(stats, '{down}')}; HD {hit_dice(stats)}; hp 9, 7; "
        f"#AT {counts(stats, lambda routine: str(len(routine)))}; D {damage_apart(stats, span)}; "
        f"MV {stats.mv * 30}' ({stats.mv * 10}'); Save {stats.sv}; ML {stats.ml}; THAC0 {stats.th}."
    )


def labyrinth_lord(name, stats):
    return (
        f"{name}\nNo. Enc.: 1d4 (2d6)\nAlignment: Neutral\nMovement: {stats.mv * 30}’ ({stats.mv * 10}’)\n"
        f"Armor Class: {armour(stats, '{down}')}\nHit Dice: {hit_dice(stats).replace('+', ' + ')}\n"
        f"Attacks: {counts(stats, lambda routine: named(routine, ', '))}\nDamage: {damage_apart(stats, roll)}\n"
        f"Save: {stats.sv}\nMorale: {stats.ml}\nTHAC0: {stats.th}\nHoard Class: VI\n\n"
        "Victims take 1d6 damage a round, and must save versus poison or move 10' a round."
    )


def basic_fantasy(name, stats):
    ac = "Can always be hit" if stats.ac is None else 20 - stats.ac
    return (
        f"{name}: AC {ac}, HD {hit_dice(stats)}, AB {19 - stats.th:+d}, "
        f"#At {counts(stats, lambda routine: named(routine, '/'))}, Dam {damage_apart(stats, roll)}, "
        f"Mv {stats.mv * 10}', Sv F{stats.hd.count}, Ml {stats.ml}"
    )


def swords_and_wizardry(name, stats):
    return (
        f"{name}: HD {hit_dice(stats)}; AC {armour(stats, '{down}[{up}]')}; "
        f"Atk {attacks_with_damage(stats, '{} {} ({})')}; Move {stats.mv * 3}; Save {stats.sv}; "
        f"Morale {stats.ml}; AL N; CL/XP 4/120; Special: none."
    )


def advanced(name, stats):
    return (
        f"{name}\nFREQUENCY: Rare\nNO. APPEARING: 2-8\nARMOR CLASS: {armour(stats, '{down}')}\nMOVE: {stats.mv * 3}”\n"
        f"HIT DICE: {hit_dice(stats)}\n% IN LAIR: 40%\nTHAC0: {stats.th}\n"
        f"NO. OF ATTACKS: {counts(stats, lambda routine: str(len(routine)))}\n"
        f"DAMAGE/ATTACK: {damage_apart(stats, span)}\nSPECIAL ATTACKS: Nil\nSIZE: M"
    )


# Each style, and the stats that it has no exact way to print.
STYLES = {
    ose_inline: (),
    ose_wrapped: (),
    ose_markdown: (),
    ose_html: (),
    basic_module: (),
    labyrinth_lord: (),
    basic_fantasy: ("SV",),
    swords_and_wizardry: ("TH",),
    advanced: ("SV", "ML"),
}
