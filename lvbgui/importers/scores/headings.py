"""What golfers call things: what a heading or a row's title says, before its values are seen."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from lvbgui.engine.golf.model.course import MAX_HOLES
from lvbgui.importers.scores.cells import whole_number
from lvbgui.importers.scores.dates import MONTH
from lvbgui.importers.scores.roles import OF_THE_COURSE, SETTINGS, CellRole


class Meaning(NamedTuple):
    """Says what a heading means.

    `role` is None for an unknown word, which may be a player or a tee. `whose` is that word, the
    tee in "Red par", or the player in "Anna gross". A `date`, or "Round 2", stands over scores.
    """

    role: CellRole | None
    whose: str = ""
    unit: str = ""
    date: str = ""


_HOLE = "holes?|loch|bahn|trou|hoyo|buca|hal"
_NUMBER = "(?: ?(?:number|num|no|nr|id))?"
_SCORE = "scores?|strokes|gross|shots|brutto|brut|schlage|slag(?:en)?|coups|golpes"
_YARDS, _METRES = "yards?|yardages?|yds?", "metres?|meters?|metros|mtrs?|m"
_OUT, _IN = "out|front(?: ?9| nine)?|f9|aller", "in|back(?: ?9| nine)?|b9|retour"
_PERIOD = "year|season|week|event|comp(?:etition)?|tournament"
_PHRASES = {
    CellRole.HOLE_NUMBERS: f"(?:{_HOLE}){_NUMBER}",
    CellRole.PAR: r"(?:hole |course )?pars?(?: \d\d| [mwlf]| for(?: the)? hole| value)?",
    CellRole.INDEX: "(?:hole |course (?=handicaps))?(?:s ?i|(?:stroke? ?|handicap |hcp )?"
    "(?:index(?:es)?|idx|ind)|h ?d?cp|h ?cap|hc|(?:stroke )?handicaps?|stroke|vorgabe)",
    CellRole.LENGTH: "(?:hole )?(?:(?:length|distance|dist|lange)(?: in)? ?)?"
    f"(?:{_YARDS}|{_METRES})?",
    CellRole.SCORE: "(?:(?:total|hole|my|your|round|final|actual|player"
    "|(?:num|number|no)(?: of)?) ?)?"
    f"(?:{_SCORE})(?: ?(?:{_SCORE}|taken))?",
    CellRole.PLAYER: "(?:player|golfer|member|competitor|user)s?(?: ?(?:name|id))?|"
    "(?:(?:full|first|fore|last|sur|your) ?)?names?|who|spieler|joueur|jugador|nom",
    CellRole.DATE: "(?:round |play |start )?date(?: played| ?time)?|played(?: on| at)?|day|when|"
    "time ?stamp|started at|datum|fecha",
    CellRole.ROUND: f"(?:rounds?|rnd|rd|game|(?:score ?)?card|runde){_NUMBER}",
    CellRole.COURSE: "(?:golf )?course(?: ?name| played| tees?)?|golf club|club name|venue|platz|"
    "parcours",
    CellRole.TEE: "tees?(?: ?(?:name|box|colou?r|set|played))?",
    CellRole.RATING: "(?:(?:course ?)?rating|c ?r)(?: slope| sr)?|sss",
    CellRole.SLOPE: "(?:course )?slope(?: ?rating)?|sr",
    CellRole.TOTAL: f"{_OUT}|{_IN}|totals?|tot|sum|summe|gesamt",
    CellRole.UNUSED: "mean|greens hit|(?:tee )?club|pos|position|rank|result|match|time|initials?|"
    "weather|wind|hole name|pin|month|age|received|id|count|mode|iron|"
    f"m(?:ax|in)(?:imum)? score|{_PERIOD}",
}
_PHRASE = re.compile("|".join(f"(?P<{role.name}>{phrase})" for role, phrase in _PHRASES.items()))
_UNIT = re.compile(rf"\b(?:(?P<yards>{_YARDS})|(?P<metres>{_METRES}))\b")
# Such a series is worked out from the rounds, so it is no surprise if it looks like one.
_RESTATED = (
    "nett?o?|average|avg|median|adjusted|adj|esc|eclectic|ringer|(?:best|better|low) ?ball|"
    "(?:handicap|hcp) score|bogey$|(?:sum|count) of"
)
# Only words that are nobody's name. Bunkers, saves and the like give themselves away by value.
_STATISTIC = re.compile(
    rf"\b(?:{_RESTATED}|putts?|putting|points?|pts|stableford|stbl?f?d?|punkte|punten|poang|"
    r"fairways?|gir|regulation|penalty|penalties|driv(?:es?|ing)|notes?|comments?|allowance|"
    r"diff|differential|gained|status|skins|birdies|bogeys|running|cumulative|"
    r"(?:to|vs|over|under|v) par|(?:tee|approach) shots?|"
    r"to (?:the )?green|proximity|pin position|(?:approach|second) club|(?:long|short) game|"
    r"(?:playing|course|player) (?:handicap|hcp)|(?:handicap|hcp) strokes|"
    r"(?:strokes?|shots?|handicap|hcp) (?:given|received))\b"
)
_OCCASION = re.compile(
    r"(?:round|rnd|rd|r|day|week|game) ?\d+|\d{1,4} \d\d? \d{1,4}(?: ?t?\d.*)?|"
    rf"(?:[a-z]+ )?\d\d?(?:st|nd|rd|th)? (?:{MONTH})(?: \d+)*|"
    rf"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]* )?(?:{MONTH}) \d\d?(?:st|nd|rd|th)?(?: \d+)*"
)
_TEES = re.compile(
    r"\b(?:(?:wo)?men(?: ?s)?|ladies|lady|gents?|herren|damen|seniors?|juniors?|black|blue|white|"
    r"yellow|red|gold|green|silver|orange|purple|championship|medal|forward)\b(?: tees?\b)?"
)
_NAMED_SCORE = re.compile(rf"(?i)(.+?)(?:['’]s)?[ _(:-]+(?:{_SCORE})\)?")
_MAYBE_A_SURNAME = re.compile(r"([^\W\d_]+)\.? (?:Gross|Brut|Nett|Netto|Ringer|Points?)")
_HOLE_NUMBER = re.compile(
    rf"(?:(?:{_SCORE}) ?)?(?:(?:{_HOLE}|h|no) ?)?(\d\d?)(?:st|nd|rd|th)?(?: ?(?:{_SCORE}))?"
    r"(?: par \d(?: .*)?)?"
)
_DATE = re.compile(r"\d{1,4}[-./]\d\d?[-./]\d{1,4}|\d\d?/\d\d?")
_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")
_ACCENT, _WORD = re.compile("[\u0300-\u036f]"), re.compile(r"[^\W_]+")
_RATING = re.compile(r"(?i)(?<!slope )\b(?:rating|cr)\W{0,3}(\d\d(?:[.,]\d)?)\b")
_SLOPE = re.compile(r"(?i)\bslope(?: rating)?\W{0,3}(\d{2,3})\b")
RATING_AND_SLOPE = re.compile(r"\b(\d\d(?:[.,]\d)?) ?/ ?(\d{3}|[5-9]\d)\b")
_LONGEST = 120


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """Give lower-case words without accents or punctuation: "HoleNo." is "hole no"."""
    text = _HUMP.sub(" ", text[:_LONGEST])
    return " ".join(_WORD.findall(_ACCENT.sub("", unicodedata.normalize("NFKD", text)).casefold()))


def _role(words: str) -> CellRole | None:
    found = _PHRASE.fullmatch(words) if words else None
    return CellRole[str(found.lastgroup)] if found else None


@lru_cache(maxsize=4096)
def meaning(text: str) -> Meaning:
    if _DATE.fullmatch(text) or _OCCASION.fullmatch(words := _plain(text)):
        return Meaning(CellRole.SCORE, date=text)
    if "+/-" in text or "±" in text or "+-" in text:
        return Meaning(CellRole.UNUSED)
    rest = " ".join(_TEES.sub("", words).split())
    tee = " ".join(_TEES.findall(words)).title().replace(" S", "'s")
    unit = str(found.lastgroup) if (found := _UNIT.search(rest)) else ""
    # An M on its own may be a player's initial. Its numbers will tell.
    if words != "m" and (role := _role(rest)) in OF_THE_COURSE:
        return Meaning(role, tee, unit)
    if (role := _role(words)) not in (None, *OF_THE_COURSE):
        return Meaning(role)
    if _STATISTIC.search(words):
        return Meaning(CellRole.UNUSED)
    if named := _NAMED_SCORE.fullmatch(text[:_LONGEST]):
        dated = _OCCASION.fullmatch(_plain(named[1]))
        return (
            Meaning(CellRole.SCORE, date=named[1]) if dated else Meaning(CellRole.SCORE, named[1])
        )
    return Meaning(None, text, unit)


def names_among(titles: Iterable[str]) -> set[str]:
    """Find the titles that are players' names.

    Anna Gross is a player, unless there is also an "Anna Net" or a "Tom Gross".
    """
    headings = [title for title in set(titles) if meaning(title).role]
    uses = Counter(word for title in headings for word in _plain(title).split()[:1])
    uses.update(_plain(title).split()[-1] for title in headings if " " in _plain(title))
    return {
        title
        for title in headings
        if (found := _MAYBE_A_SURNAME.fullmatch(title))
        and not meaning(found[1]).role
        and meaning(title) != Meaning(CellRole.SCORE)
        and all(uses[word] == 1 for word in _plain(title).split())
    }


def nine_of(title: str) -> range | None:
    """Give the holes that Out or In adds up."""
    if re.fullmatch(_OUT, _plain(title)):
        return range(1, 10)
    return range(10, 19) if re.fullmatch(_IN, _plain(title)) else None


def is_the_back_nine(title: str) -> bool:
    return nine_of(title) == range(10, 19)


def heads_titles(heading: str) -> bool:
    """Tell whether this stands over cells that say what each row holds."""
    kinds = ("", "type", "kind", "stat", "statistic", "item", "row", "metric", "category")
    return _plain(heading) in kinds or meaning(heading).role is CellRole.HOLE_NUMBERS


@lru_cache(maxsize=4096)
def is_an_extreme(title: str) -> bool:
    """Tell whether a title may mean the best or the worst on each hole, as well as who played."""
    words = r"(?:best|worst|low(?:est)?|high(?:est)?|m(?:in|ax)(?:imum)?)(?: scores?)?"
    return bool(re.fullmatch(words, _plain(title)))


def restates_scores(title: str) -> bool:
    """Tell whether a title, such as Net or Average, is of something worked out from rounds."""
    return bool(re.search(rf"\b(?:{_RESTATED})\b", _plain(title)))


def names_a_period(heading: str) -> bool:
    """Tell whether this heads something in which rounds are numbered afresh, such as a season."""
    return bool(re.fullmatch(f"(?:{_PERIOD}){_NUMBER}", _plain(heading)))


def rank_as_total(heading: str) -> int:
    """Say how well a heading suits a round's total: 0 for not at all, and most for the adjusted."""
    words = _plain(heading)
    if re.fullmatch(rf"ags|esc|(?:adj|adjusted|esc)(?: ?(?:{_SCORE}|total))+", words):
        return 3
    if re.fullmatch(rf"(?:(?:{_SCORE}|totals?|tot|result|round|final|my) ?)+", words):
        return 2 if "gross" in words else int(words != "round")
    return 0


def is_a_name(text: str) -> bool:
    """Tell a name from a heading, a month, a year or "Sheet 2"."""
    words = _plain(text)
    return words.replace(" ", "").isalpha() and not (
        meaning(text).role or re.fullmatch(MONTH, words)
    )


def names_a_tee(text: str) -> bool:
    return bool(_TEES.fullmatch(_plain(text)))


def names_a_course(text: str) -> bool:
    return bool(re.search(r"\b(?:golf\w*|course|country club|links|g ?c|cc)\b", _plain(text)))


def is_for_ladies(tee: str) -> bool:
    return bool(re.search(r"(?i)\b(?:women|ladies|lady|damen|red|forward)", tee))


@lru_cache(maxsize=4096)
def hole_number(text: str) -> int:
    """Read 7 from "7", "H7", "Hole 7" or "7th", and 0 from what is no hole."""
    found = _HOLE_NUMBER.fullmatch(_plain(text))
    number = whole_number(text) or (int(found[1]) if found and text[0] not in "+-−" else 0)
    return number if number <= MAX_HOLES else 0


def noted_in(row: list[str]) -> dict[CellRole, str]:
    """Read what a note such as "Course: Elm Park" or "Slope 128" states."""
    if len(row) - row.count("") > 8:
        return {}
    cells = [part.strip() for cell in row for part in cell.split(":", 1) if part.strip()]
    if sum(map(str.isdigit, cells)) > 2:
        return {}
    stated = {
        role: value
        for name, value in zip(cells[::2], cells[1::2], strict=False)
        if (role := meaning(name).role) in SETTINGS and role and not _role(_plain(value))
    }
    text = " ".join(cells)[:500]
    if rating := _RATING.search(text):
        stated[CellRole.RATING] = rating[1]
    if slope := _SLOPE.search(text):
        stated[CellRole.SLOPE] = slope[1]
    if both := RATING_AND_SLOPE.search(text):
        stated[CellRole.RATING], stated[CellRole.SLOPE] = both.groups()
    return stated
