"""What golfers call things: the meaning of a heading, a row's name or a single cell."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from lvbgui.engine.golf.players import MAX_HOLES


class Role(Enum):
    HOLE = auto()
    PAR = auto()
    INDEX = auto()
    LENGTH = auto()
    SCORE = auto()
    PLAYER = auto()
    DATE = auto()
    ROUND = auto()
    COURSE = auto()
    TEE = auto()
    RATING = auto()
    SLOPE = auto()
    OUT = auto()
    IN = auto()
    TOTAL = auto()
    KIND = auto()  # Heads a column that says what each row holds.
    OCCASION = auto()  # A date, or "Round 2".
    OTHER = auto()  # Known, and of no use here: putts, net scores, notes.
    NAME = auto()  # Unknown, so perhaps a player's or a tee's.


SUMS = (Role.OUT, Role.IN, Role.TOTAL)
OF_THE_COURSE = (Role.PAR, Role.INDEX, Role.LENGTH)


class Meaning(NamedTuple):
    """`whose` is the tee in "Red par", or the player in "Anna gross"."""

    role: Role
    whose: str = ""
    unit: str = ""


_HOLE = "holes?|loch|bahn|trou|hoyo|buca|hal"
_NUMBER = "(?: ?(?:number|num|no|nr|id))?"
_SCORE = "scores?|strokes|gross|shots|brutto|brut|schlage|coups|golpes"
_YARDS, _METRES = "yards?|yardages?|yds?", "metres?|meters?|metros|mtrs?|m"
_PHRASES = {
    Role.HOLE: f"(?:{_HOLE}){_NUMBER}",
    Role.PAR: "(?:hole )?par",
    Role.INDEX: "(?:hole )?(?:s ?i|(?:stroke? ?|handicap |hcp )?(?:index|idx|ind)|h ?d?cp|h ?cap|"
    "hc|(?:stroke )?handicap|stroke|vorgabe)",
    Role.LENGTH: f"(?:hole )?(?:(?:length|distance|dist|lange)(?: in)? ?)?(?:{_YARDS}|{_METRES})?",
    Role.SCORE: "(?:(?:total|hole|my|(?:num|number|no)(?: of)?) ?)?"
    f"(?:{_SCORE})(?: ?(?:{_SCORE}|taken))?",
    Role.PLAYER: "(?:player|golfer|member|competitor)s?(?: ?(?:name|id))?|(?:full )?name|who|"
    "spieler|joueur|jugador|nom",
    Role.DATE: "(?:round |play )?date(?: played| time)?|played(?: on)?|day|when|datum|fecha",
    Role.ROUND: f"(?:round|rnd|rd|game|card|runde){_NUMBER}",
    Role.COURSE: "(?:golf )?course(?: ?name)?|golf club|venue|platz|parcours",
    Role.TEE: "tees?(?: ?(?:name|box|colou?r|set|played))?",
    Role.RATING: "(?:course ?)?rating|cr|sss",
    Role.SLOPE: "slope(?: ?rating)?|sr",
    Role.OUT: "out|front(?: 9| nine)?|f9|aller",
    Role.IN: "in|back(?: 9| nine)?|b9|retour",
    Role.TOTAL: "totals?|tot|sum|summe|gesamt",
    Role.KIND: "type|kind|stat|statistic|item|row|metric",
    Role.OCCASION: r"(?:round|rnd|rd|r|day|week|game) ?\d+|\d{1,4} \d\d? \d{1,4}(?: ?t?\d.*)?|"
    r"(?:\w+ )?(?:\d\d?(?:st|nd|rd|th)? (?:MONTH)|(?:MONTH) \d\d?)(?: \d+)?".replace(
        "MONTH", "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
    ),
    # These are also surnames or parts of names, so they count only on their own.
    Role.OTHER: "best|worst|lowest|highest|mean|greens(?: hit)?|sand|club|tee club|chips|"
    "drives?|pos|position|rank|result|match|status|time|pace|marker|initials?|weather|wind|"
    "hole name|pin|flag|year|season|month|age|given|received",
}
_PHRASE = re.compile("|".join(f"(?P<{role.name}>{phrase})" for role, phrase in _PHRASES.items()))
_UNIT = re.compile(rf"\b(?:(?P<yards>{_YARDS})|(?P<metres>{_METRES}))\b")
_OTHER_WORDS = re.compile(
    r"\b(?:putts?|putting|nett?o?|points?|pts|stableford|stbl?f?d?|punkte|fairways?|fir|gir|fw|"
    r"regulation|penalty|penalties|pen|bunkers?|saves?|lost (?:tee )?balls?|average|avg|"
    r"median|notes?|comments?|allowance|adjusted|adj|diff|differential|gained|"
    r"skins|birdies|bogeys|running|cumulative|"
    r"(?:to|vs|over|under|v) par|up down|up and down|tee shots?|"
    r"(?:playing|course|player) (?:handicap|hcp)|(?:handicap|hcp) strokes|"
    r"(?:strokes?|shots?|handicap|hcp) (?:given|received))\b"
)
_TEES = re.compile(
    r"\b(?:(?:wo)?men(?: ?s)?|ladies|lady|gents?|herren|damen|seniors?|juniors?|black|blue|white|"
    r"yellow|red|gold|green|silver|orange|purple|championship|medal|forward)\b(?: tees?\b)?"
)
_NAMED_SCORE = re.compile(rf"(?i)(.+?)(?:['’]s)?[ _(:-]+(?:{_SCORE})\)?")
_HOLE_NUMBER = re.compile(
    rf"(?:(?:{_SCORE}) ?)?(?:(?:{_HOLE}|h|no) ?)?(\d\d?)(?:st|nd|rd|th)?(?: ?(?:{_SCORE}))?"
)
_NO_SCORE = re.compile(r"(?i)[-‐‑‒–—−_/.*x×✗]*|n/?[ra]|#n/a|p/?u|dn[fs]|wd|null|none|nan")
_DATE = re.compile(r"\d{1,4}[-./]\d\d?[-./]\d{1,4}")
_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")
_ACCENT, _WORD = re.compile("[\u0300-\u036f]"), re.compile(r"[^\W_]+")
_LONGEST = 120


def _plain(text: str) -> str:
    """Lower-case words without accents or punctuation: "HoleNo." is "hole no"."""
    text = _HUMP.sub(" ", text[:_LONGEST])
    return " ".join(_WORD.findall(_ACCENT.sub("", unicodedata.normalize("NFKD", text)).casefold()))


def _role(words: str) -> Role:
    found = _PHRASE.fullmatch(words)
    return Role[str(found.lastgroup)] if found else Role.NAME


@lru_cache(maxsize=4096)
def meaning(text: str) -> Meaning:
    if _DATE.fullmatch(text):  # A long file has many, so they skip the search below.
        return Meaning(Role.OCCASION)
    words = _plain(text)
    if "+/-" in text or "±" in text or "+-" in text:
        return Meaning(Role.OTHER)
    rest = " ".join(_TEES.sub("", words).split())
    tee = " ".join(_TEES.findall(words)).title().replace(" S", "'s")
    unit = str(found.lastgroup) if (found := _UNIT.search(rest)) else ""
    # An M on its own may be a player's initial. Its numbers will tell.
    if rest and words != "m" and (role := _role(rest)) in OF_THE_COURSE:
        return Meaning(role, tee, unit)
    if (role := _role(words)) not in (Role.NAME, *OF_THE_COURSE):
        return Meaning(role)
    if _OTHER_WORDS.search(words):
        return Meaning(Role.OTHER)
    if named := _NAMED_SCORE.fullmatch(text[:_LONGEST]):
        return Meaning(Role.SCORE, named[1])
    return Meaning(Role.NAME, text, unit)


def names_a_tee(text: str) -> bool:
    return bool(_TEES.fullmatch(_plain(text)))


def is_a_statistic(title: str) -> bool:
    """Beyond doubt, unlike Best, Day or Marker, which may be who played."""
    words = _plain(title)
    return bool(_OTHER_WORDS.search(words)) or not words or meaning(title).role in SUMS


def is_no_round(date: str) -> bool:
    """Whether this, written where a date belongs, marks a row of putts, totals or the like."""
    return meaning(date).role in (Role.OTHER, *SUMS) or date.casefold() in ("min", "max")


def is_for_ladies(tee: str) -> bool:
    return bool(re.search(r"(?i)\b(?:women|ladies|lady|damen|red|forward)", tee))


@lru_cache(maxsize=4096)
def hole_number(text: str) -> int:
    """7 for "7", "H7", "Hole 7" or "7th"; otherwise 0."""
    found = _HOLE_NUMBER.fullmatch(_plain(text))
    number = whole_number(text) or (int(found[1]) if found and text[0] not in "+-−" else 0)
    return number if number <= MAX_HOLES else 0


@lru_cache(maxsize=4096)
def whole_number(text: str) -> int | None:
    """0 for a blank, an X or a dash; None for what is neither those nor a whole number."""
    text = unicodedata.normalize("NFKC", text[:_LONGEST]).strip("'\u200b\ufeff ")
    if found := re.fullmatch(r'(?:=")?(\d{1,5})(?:[.,]0{1,2}|\.0+)?"?', text):
        return int(found[1])
    if re.fullmatch(r"\d(?:\.\d+)?[eE]\+0?[0-3]", text) and float(text).is_integer():
        return int(float(text))
    return 0 if _NO_SCORE.fullmatch(text) else None


def decimal(text: str) -> float | None:
    found = re.fullmatch(r"\d{1,3}(?:[.,]\d{1,6})?", text)
    return float(text.replace(",", ".")) if found else None
