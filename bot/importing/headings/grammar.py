"""Finding the noun phrases: each is an opening, a noun with the words that lead up to it, and perhaps an epithet."""

import re
from itertools import pairwise

from bot.importing.dictionary import WordClass, class_of, is_a_creature
from bot.importing.headings.phrases import Phrase
from bot.importing.headings.tokenising import tokenised
from bot.importing.headings.tokens import Kind, Token, leading
from bot.importing.names import may_be_plural, noun_of
from bot.importing.words import BREEDS, IN_TITLES, OF_MANY, PASSING_STATES, SCENERY, VAGUE

_A_BREED = re.compile(r"(?:, [^\W\d]{3,}(?: \w+)?)+|\([A-Z][^\W\d]{2,}(?: [^\W\d]+)?\)|\([a-z]{3,}\)")
_DESCRIBING = Kind.WORD | Kind.STAT  # `huge, hairy` or `3' long, hairy`


def find_phrases(text: str) -> list[Phrase]:
    tokens = tokenised(text)
    phrases: list[Phrase] = []
    at = taken = 1
    while at < len(tokens):
        noun = _noun(tokens[at:])
        if not noun or _only_describes(tokens[at - 1], noun, tokens[at + len(noun) :]):
            at += len(noun) or 1
            continue
        first, end = at + _length_of_description(noun), at + len(noun)
        end += len(_breed(noun, tokens[end:]))
        while more := _epithet(tokens[end - 1], tokens[end:]):
            end += len(more)
        opening = _opening(tokens[taken:first])
        name = _name(text, tokens[first:end], tokens[end])
        if re.search(r"[^\W\d]{2}", name):
            phrases.append(Phrase(name, tokens[: first - len(opening)], opening, tokens[first:end], tokens[end:]))
        at = taken = end
    return phrases


def _name(text: str, words: list[Token], following: Token) -> str:
    name = re.sub(r"(?i)'s$", "", " ".join(text[words[0].start : words[-1].end].split()))
    name = name.replace('"', "") if name.count('"') == 1 else name
    calling = re.match(r"[A-Z][a-z-]+(?= \d)", following.text) if following.kind is Kind.STAT else None
    lacks_its_noun = calling and class_of(words[-1].text) is WordClass.ADJECTIVE and is_a_creature(calling[0])
    return f"{name} {calling[0]}" if calling and lacks_its_noun else name  # `Elven Thief 3`


def _noun(tokens: list[Token]) -> list[Token]:
    """Return a noun with the words that lead up to it, if the tokens begin with one."""
    words = leading(tokens, Kind.WORD)
    for at, (word, following) in enumerate(pairwise(words), 1):
        is_in_a_name = word.kind is Kind.CAPITAL and not word.is_a_creature  # `Bones Golem`
        is_one_of_two = following.is_a_creature and following.is_plural  # `lizardmen guards`
        if word.is_plural and not (is_in_a_name or is_one_of_two or following.text == "OF"):
            return words[:at]  # `Newts Slimy things that bask`
        if word.text.lower().endswith("'s") and noun_of(words[-1].text) in SCENERY:
            return words[:at]  # `Ulm's Room`
    while words and words[-1].kind is Kind.ADJECTIVE and not words[-1].is_a_creature:
        words = words[:-1]
    return words


def _only_describes(previous: Token, noun: list[Token], rest: list[Token]) -> bool:
    """Tell the words before the comma in `3 rust red, sticky newts`, which may be nouns but name nothing."""
    if previous.kind is not Kind.COUNT or rest[0].kind is not Kind.COMMA or noun[-1].is_a_creature:
        return False
    more = _noun(rest[1:])
    return bool(more) and not noun[-1].is_plural and (more[-1].is_a_creature or previous.number != "1")


def _length_of_description(noun: list[Token]) -> int:
    """Count the first words that are no part of the name: `hungry` before `wolf`, `wicked wizard` before `Ulm`."""
    is_a_name = noun[-1].kind is Kind.CAPITAL and not noun[-1].text.isdigit()
    for length in reversed(range(1, len(noun))):
        word = noun[length - 1]
        is_passing = word.text in PASSING_STATES or (word.kind is Kind.ADJECTIVE and word.text.endswith("ly"))
        if is_passing or (is_a_name and word.text[0].islower() and word.text not in BREEDS):
            return length
    return 0


def _opening(tokens: list[Token]) -> list[Token]:
    """Return the article, count and adjectives with which these tokens end: `a dozen huge, hairy`."""
    start = len(tokens)
    for at in reversed(range(len(tokens))):
        token = tokens[at]
        parts_adjectives = token.kind in Kind.COMMA | Kind.AND and at and tokens[at - 1].kind in _DESCRIBING
        if not parts_adjectives and token.kind not in Kind.DETERMINER | Kind.WORD | Kind.ASIDE:
            break
        if token.kind is not Kind.BRACKET or token.number:
            start = at
    return tokens[start:]


def _epithet(last: Token, rest: list[Token]) -> list[Token]:
    """Return what follows a noun's last word and is part of its name."""
    link = rest[: 2 if rest[1:] and rest[1].text == "the" else 1]
    more = leading(rest[len(link) :], Kind.WORD)
    if not more or noun_of(last.text) in OF_MANY:  # `a pack of wolves` is wolves
        return []
    ending = rest[len(link + more) :]
    if last.kind is Kind.CAPITAL:
        return link + more if _goes_on_a_title(last, link[0], more, ending) else []
    is_their_own = more[-1].is_a_creature or (more[-1].kind is Kind.CAPITAL and ending[0].kind is Kind.COMMA)
    ends_the_name = last.is_a_creature and ending[0].kind in Kind.BREAK | Kind.BRACKET  # `eels of the deep:`
    says_what_of = link[0].kind is Kind.OF and (ends_the_name if link[1:] else last.is_a_creature or not is_their_own)
    return link + noun if says_what_of and (noun := _noun(more)) else []  # `man of wicker`, but not `den of wolves`


def _goes_on_a_title(last: Token, link: Token, more: list[Token], ending: list[Token]) -> bool:
    ends_a_label = ending[len(leading(ending, Kind.ASIDE))].kind in Kind.BREAK | Kind.COMMA
    is_in_capitals = more[0].kind is more[-1].kind is Kind.CAPITAL
    if link.kind is Kind.OF or link.text == "the":  # `Ulm the Bold`, `Eye of the deep:`
        return ends_a_label or is_in_capitals
    may_join = (
        link.text in IN_TITLES  # `Thing in the Well:`
        or (link.text == "and" and not last.is_a_creature)  # `Hod and Dod:`
        or (link.text.isdigit() and link.text != "1" and not may_be_plural(more[-1].text))  # `Mark 2 Golem:`
    )
    return may_join and ends_a_label and is_in_capitals


def _breed(noun: list[Token], rest: list[Token]) -> list[Token]:
    """Return the end of `Beetle, Giant Fire:` or `Dragon (Red):`. In `Ulm, thief:` it is a phrase of its own."""
    more = rest[:1] if rest[0].kind is Kind.BRACKET else leading(rest, Kind.COMMA | Kind.WORD)
    printed = " ".join(token.text for token in more).replace(" ,", ",")
    ending = rest[len(more) :]
    ends_a_label = ending[len(leading(ending, Kind.BRACKET))].kind in Kind.BREAK
    if not (noun[-1].kind is Kind.CAPITAL and _A_BREED.fullmatch(printed) and ends_a_label):
        return []
    word = printed.strip(", ()").lower()
    if printed.islower() and word.endswith(("ly", "ing")):  # `Newt, feeding`
        return []
    is_a_thing = len(more) == 1 and (class_of(word) is WordClass.THING or word in VAGUE)
    is_a_remark = len(noun) > 1 and (printed.islower() or is_a_thing)  # `Fen Newt (asleep)`, `Fen Newt (Sidebar)`
    has_breeds = class_of(noun[-1].text) is WordClass.CREATURE or (len(noun) == 1 and noun[0].is_a_creature)
    return more if (has_breeds or word in BREEDS) and not is_a_remark else []
