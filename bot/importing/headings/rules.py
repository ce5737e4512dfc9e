"""Which phrase before a block is the monster's name. Of the rules, the first that finds one decides."""

from bot.importing.headings.beings import (
    is_a_proper_name,
    is_a_species,
    is_alive,
    is_counted,
    is_made_up,
    is_scenery,
    names_a_creature,
)
from bot.importing.headings.phrases import Phrase
from bot.importing.headings.tokens import Kind
from bot.importing.words import PLACING, VAGUE


def the_label(phrases: list[Phrase]) -> Phrase | None:
    """`Sluice. Newts (4): AC 7`"""
    last = phrases[-1]
    is_a_label = last.stands_alone and (last.next.kind is Kind.COLON or last.number) and not last.has_a_level
    return last if is_a_label and last.is_last and last.is_in_the_stats_sentence else None


def the_one_at_the_stats(phrases: list[Phrase]) -> Phrase | None:
    """`An otter chases a newt (AC 7`; but not the otters of `3 newts on otters (AC 7`."""
    *earlier, last = phrases
    if not last.has_the_stats_bracket:
        return None
    if last.previous.text == "as" and last.before[-2].kind is Kind.STAT and any(map(is_alive, earlier)):
        return None  # `Bog Newt, stats as Crocodile (AC 7`
    is_placed = last.previous.text in PLACING or (last.previous.text == "of" and not is_alive(last))
    if is_placed and not last.number and any(is_counted(one) and one.is_in_the_stats_sentence for one in earlier):
        return None
    is_brought_in = (last.is_introduced or last.number) and last.previous.text not in PLACING | {"and"}
    return last if is_alive(last) or is_made_up(last) or (is_brought_in and not is_scenery(last)) else None


def the_one_set_apart(phrases: list[Phrase]) -> Phrase | None:
    """`Two statues flank a pit. 4 Newts. AC 7`; but not the eels of `Bog Wight. It waits. 2 Eels. AC 7`."""
    first = next((one for one in phrases if not one.is_a_rooms_title), phrases[0])
    if first.stands_alone:
        return None
    for one in reversed(phrases):
        if any(token.kind is Kind.VERB for token in one.after):
            break
        if one.stands_alone and one.previous.kind is Kind.STOP and is_counted(one) and one.name[0].isupper():
            return one
    return None


def the_title(phrases: list[Phrase]) -> Phrase | None:
    """`Bog Wight. The wet remains of a ferryman. AC 7`; but not the place of `Sluice. Three newts bask. AC 7`."""
    first, *later = phrases
    if not first.opens_a_clause or first.next.kind in Kind.VERB | Kind.LINK | Kind.ADJECTIVE:
        return None
    names_them = is_a_species(first) or (names_a_creature(first) and first.is_a_heading)
    if is_counted(first) or (names_them and not first.is_a_rooms_title):
        return first
    if any(is_counted(one) and names_a_creature(one) and one.head != first.head for one in later):
        return None
    may_be_a_place = first.is_a_rooms_title or any(map(is_alive if is_scenery(first) else _is_an_occupant, later))
    return first if is_alive(first) or (first.stands_alone and not may_be_a_place) else None


def the_counted_one(phrases: list[Phrase]) -> Phrase | None:
    """`A miller keeps three newts in a tub. AC 7`"""
    return _first([one for one in phrases if is_counted(one) and names_a_creature(one)])


def the_living_one(phrases: list[Phrase]) -> Phrase | None:
    """`At night a newt climbs the weir. AC 7`"""
    return _first([one for one in phrases if (is_alive(one) or is_made_up(one)) and not one.is_a_rooms_title])


def any_at_all(phrases: list[Phrase]) -> Phrase | None:
    """`Against the wall stands the broom (AC 7`"""
    attached = [one for one in phrases if one.has_the_stats_bracket and one.head not in VAGUE]
    likely = [one for one in phrases if not (is_scenery(one) or one.is_a_rooms_title)]
    return _first(attached or likely or [one for one in phrases if one.stands_alone])


RULES = (the_label, the_one_at_the_stats, the_one_set_apart, the_title, the_counted_one, the_living_one, any_at_all)


def likeliest(phrases: list[Phrase]) -> Phrase | None:
    phrases = _last_entry(phrases)
    for rule in RULES if phrases else ():
        if found := rule(phrases):
            at = phrases.index(found)
            return _described_by(found, phrases[:at]) or _revealed_as(found, phrases[at + 1 :]) or found
    return None


def _last_entry(phrases: list[Phrase]) -> list[Phrase]:
    """Leave out what is above the last room's number or heading, which is about something else."""
    phrases = [one for one in phrases if all(token.kind is not Kind.ROOM for token in one.after)] or phrases
    for at, one in reversed(list(enumerate(phrases))[1:]):
        is_a_new_heading = one.is_a_heading and not phrases[at - 1].is_a_heading and not is_scenery(one)
        is_on_the_stats_line = names_a_creature(one) and all(token.text != "\n" for token in one.after)
        is_a_label = one.next.text == ":" and (is_a_species(one) or is_on_the_stats_line)
        is_a_label |= one.opens_the_stats_label and is_alive(one)
        heads_a_paragraph = one.previous.text == "\n" and is_a_label
        if is_a_new_heading or (heads_a_paragraph and not phrases[0].is_a_heading):
            return phrases[at:]
    return phrases


def _first(phrases: list[Phrase]) -> Phrase | None:
    """Return the first in the stats' own sentence, or else the first of all."""
    return min(phrases, key=lambda one: (not one.is_in_the_stats_sentence, _says_where(one)), default=None)


def _says_where(phrase: Phrase) -> bool:
    """`In the shadows lurks`"""
    return phrase.previous.text.lower() in PLACING and phrase.before[-2].kind in Kind.BREAK and not phrase.number


def _is_an_occupant(phrase: Phrase) -> bool:
    """Tell a creature that the text is about from one that a description only mentions."""
    return is_a_proper_name(phrase) or (is_alive(phrase) and (phrase.is_a_subject or phrase.is_last))


def _described_by(phrase: Phrase, earlier: list[Phrase]) -> Phrase | None:
    """Return who it is that this phrase only describes, earlier in its clause."""
    for one in reversed(earlier):
        between = [token for token in one.after if token.start < phrase.start]
        if is_made_up(phrase) or any(token.kind in Kind.STOP | Kind.VERB | Kind.COUNT for token in between):
            break
        if _describes(phrase, one) and (is_made_up(one) or not is_a_proper_name(phrase)):
            return one
    return None


def _describes(phrase: Phrase, earlier: Phrase) -> bool:
    is_said_to_be = earlier.next.text in ("is", "are", "will")
    if is_a_proper_name(earlier) and (earlier.next.kind is Kind.COMMA or (is_said_to_be and not is_a_species(phrase))):
        return True  # `Ulm, the ferryman`, `Ulm is a thief`
    if phrase.has_a_level and is_alive(earlier):
        return earlier.next.kind in Kind.COMMA | Kind.COLON  # `Guards: 2nd level fighters`
    says_little = phrase.head in VAGUE or phrase.head in ("male", "female")
    return is_said_to_be and is_a_species(earlier) and says_little  # `The newts are slimy beasts`


def _revealed_as(phrase: Phrase, later: list[Phrase]) -> Phrase | None:
    """Return who or what this turns out to be: `a thief called Ulm`, `The statues are gargoyles`."""
    if not later or later[0].previous.text not in ("is", "are", "named", "called") or is_a_proper_name(phrase):
        return None
    if any(one.previous.text == "or" and one.words[0].kind is Kind.CAPITAL for one in later):
        return None  # `an imp called Hod, Dod or Nod`
    says_more = (is_a_species(later[0]) or is_made_up(later[0])) and not (is_made_up(phrase) or phrase.stands_alone)
    return later[0] if says_more or is_a_proper_name(later[0]) else None
