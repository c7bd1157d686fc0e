"""Chooses the words of the table. Folding and hashing mirror src/text/tokenizer.ts."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from wordfreq import get_frequency_dict

ENGLISH_WORDS = 45_000
LATIN = re.compile("[a-z]+")
IDEOGRAPHIC = re.compile("[\u3041-\u309f\u30a1-\u30fa\u30fc\u3005\u3400-\u9fff]+")
LANGUAGES = {
    "fr": (14_000, LATIN),
    "de": (16_000, LATIN),
    "es": (14_000, LATIN),
    "it": (10_000, LATIN),
    "pt": (10_000, LATIN),
    "ru": (20_000, re.compile("[\u0430-\u044f]+")),
    "zh": (14_000, IDEOGRAPHIC),
    "ja": (10_000, IDEOGRAPHIC),
}
# A spelling that English shares keeps its English sense unless it is this much commoner elsewhere.
ENGLISH_PRIOR = 20
RARE = 1e-7


@dataclass
class Word:
    spelling: str
    frequency: float


def fold(word: str) -> str:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", word))
    return plain.lower().replace("ß", "ss").replace("œ", "oe")


def hash_of(key: str) -> int:
    """FNV-1a over UTF-16 code units."""
    value = 0x811C9DC5
    for character in key:
        value = ((value ^ ord(character)) * 0x01000193) & 0xFFFFFFFF
    return value


def commonest(language: str, count: int, script: re.Pattern[str]) -> dict[str, Word]:
    words: dict[str, Word] = {}
    for spelling, frequency in get_frequency_dict(language).items():
        key = fold(spelling)
        if script.fullmatch(key):
            words.setdefault(key, Word(spelling, frequency))
        if len(words) == count:
            break
    return words


def english_words(word_pieces: list[str]) -> dict[str, Word]:
    """The commonest words, then the teacher's own words, numbers and word pieces."""
    words = commonest("en", ENGLISH_WORDS, LATIN)
    for piece in word_pieces:
        if re.fullmatch(r"(##)?([a-z]+|[0-9]+)", piece):
            words.setdefault(piece, Word(piece, RARE))
    return words


def foreign_words(english: dict[str, Word]) -> dict[str, Word]:
    words: dict[str, Word] = {}
    for language, (count, script) in LANGUAGES.items():
        for key, word in commonest(language, count, script).items():
            if key not in words or word.frequency > words[key].frequency:
                words[key] = word
    return {
        key: word
        for key, word in words.items()
        if key not in english or word.frequency > ENGLISH_PRIOR * english[key].frequency
    }


def read_glossary() -> list[tuple[str, str]]:
    """Pairs of a folded foreign form and its English word."""
    lines = Path(__file__).with_name("glossary.txt").read_text(encoding="utf-8").splitlines()
    entries = [line.split(": ") for line in lines if not line.startswith("#")]
    return [(fold(form), english) for english, forms in entries for form in forms.split()]
