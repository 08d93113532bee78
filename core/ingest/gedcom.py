"""A family tree in GEDCOM 5.5.1 or 7, written out as a row for each fact about each person."""

from collections import Counter
from collections.abc import Iterator

from .charsets import Unreadable
from .document import Person
from .gedcom_records import NICKNAME, GedcomRecord, age_of, date_of, name_of, read_records, text_of
from .script import RowField, Script
from .sheet import Sheet

# By the names that `columns.yaml` knows them by.
_EVENTS = {
    "BIRT": "Birth", "DEAT": "Death", "CHR": "Christening", "CHRA": "Christening",
    "BAPM": "Baptism", "BURI": "Burial", "CREM": "Cremation", "ADOP": "Adoption",
    "CONF": "Confirmation", "GRAD": "Graduation", "EMIG": "Emigration", "IMMI": "Immigration",
    "NATU": "Naturalisation", "RETI": "Retirement", "WILL": "Will", "PROB": "Probate",
    "CENS": "Census", "RESI": "Lived", "MARR": "Marriage", "ENGA": "Engagement", "DIV": "Divorce",
    "BARM": "Bar mitzvah", "BASM": "Bat mitzvah", "BLES": "Blessing", "FCOM": "First communion",
    "ORDN": "Ordination", "ANUL": "Annulment", "DIVF": "Divorce filed", "MARB": "Marriage banns",
    "MARC": "Marriage contract", "MARL": "Marriage licence", "MARS": "Marriage settlement",
    "EVEN": "Event", "_MILT": "Military service", "_MILI": "Military service",
}  # fmt: skip
_ATTRIBUTES = {
    "OCCU": "Occupation", "EDUC": "Education", "RELI": "Religion", "TITL": "Title",
    "NATI": "Nationality", "CAST": "Caste", "PROP": "Property", "DSCR": "Appearance",
    "NCHI": "Children", "NMR": "Marriages", "FACT": "Fact",
}  # fmt: skip
_PARENTS = {"HUSB": ("Father", "_FREL"), "WIFE": ("Mother", "_MREL")}
_PEDIGREES = {"adopted": "Adoptive parent", "foster": "Foster parent", "step": "Step parent"}
_BY_BIRTH = ("", "birth", "natural", "biological")
_ROLES = {"WITN": "Witness", "GODP": "Godparent"}


def read_gedcom(name: str, data: bytes) -> Sheet:
    tree = _Tree(read_records(data))
    if not tree.people:
        raise Unreadable("empty: it holds no named people")
    sheet = tree.write().sheet(name, "table")
    sheet.document.called, sheet.document.doubts = "tree", tree.doubts
    if tree.withheld:
        sheet.document.notices.append(
            f"records and facts marked private are left out ({tree.withheld})"
        )
    return sheet


def _is_private(record: GedcomRecord) -> bool:
    return any(word in record["RESN"].lower() for word in ("confidential", "privacy"))


def _homeland(records: list[GedcomRecord]) -> str:
    """The country of most places, which a county or a state implies for the family's reader."""
    places = (part["PLAC"] for record in records for part in record.parts)
    ends = Counter(place.rpartition(",")[2].strip() for place in places if place)
    return next((end for end, count in ends.items() if count > max(2, ends.total() / 2)), "")


class _Tree:
    def __init__(self, records: list[GedcomRecord]) -> None:
        self.script, self.withheld = Script(), 0
        self.doubts: list[tuple[int, str]] = []
        self.records = self._public(records)
        self.by_id = {record.id: record for record in self.records if record.id}
        self.people = {
            record.id: _person(record)
            for record in self.records
            if record.tag == "INDI" and _names(record)
        }
        self.families = [record for record in self.records if record.tag == "FAM"]
        self.homeland = _homeland(self.records)
        self.homes: dict[str, dict[str, GedcomRecord]] = {}  # the families that each is a child of
        for family in self.families:
            for child in family.all("CHIL"):
                self.homes.setdefault(child.value.strip(), {})[family.id] = family

    def _public(self, records: list[GedcomRecord], depth: int = 0) -> list[GedcomRecord]:
        kept = [record for record in records if not _is_private(record)]
        self.withheld += len(records) - len(kept)
        for record in kept if not depth else ():
            record.parts = self._public(record.parts, 1)
        return kept

    def write(self) -> Script:
        told: set[str] = set()
        spouses: dict[str, list[GedcomRecord]] = {}
        for family in self.families:
            for role in _PARENTS:
                spouses.setdefault(family[role], []).append(family)
        for record in (record for record in self.records if record.id in self.people):
            self._individual(record)
            for family in spouses.get(record.id, ()):
                if family.id not in told:
                    told.add(family.id)
                    self._family(family)
        named = {person for block in self.script.blocks for person in block.people}
        for person in (person for person in self.people.values() if person not in named):
            self.script.aside("name alone", person.name)
        return self.script

    def _individual(self, record: GedcomRecord) -> None:
        person = self.people[record.id]
        parents = [(header, one) for header, one in self._parents(record) if one is not person]
        for header, parent in parents:
            if header in ("Father", "Mother"):
                person.kin.append((header.lower(), parent.id))
        birth = next(filter(_says, record.all("BIRT") + record.all("CHR", "BAPM")), None)
        if parents and not birth:
            self._row(person, GedcomRecord(""), [], parents)
        for part in record.parts:
            own = [p for p in parents if p[0] in ("Father", "Mother")] if part is birth else []
            self._fact(person, part, own)
            if part is birth and (others := [p for p in parents if p not in own]):
                self._row(person, GedcomRecord(""), [], others)
        self._notes(person, record)

    def _parents(self, record: GedcomRecord) -> Iterator[tuple[str, Person]]:
        links = {link.value.strip(): link for link in record.all("FAMC")}
        families = self.homes.get(record.id, {}) | {
            name: self.by_id[name] for name in links if name in self.by_id
        }
        for name, family in families.items():
            link = links.get(name, GedcomRecord(""))
            entry = next((c for c in family.all("CHIL") if c.value.strip() == record.id), link)
            for role, (header, own_link) in _PARENTS.items():
                pedigree = (entry[own_link] or link["PEDI"]).lower()
                standing = link["STAT"].lower()
                if (parent := self.people.get(family[role])) and standing != "disproven":
                    if pedigree not in _BY_BIRTH or standing == "challenged":
                        header = _PEDIGREES.get(pedigree, "Reputed parent")
                    elif parent.sex:  # version 7 lets either partner stand in either place
                        header = "Father" if parent.sex == "m" else "Mother"
                    yield header, parent

    def _family(self, family: GedcomRecord) -> None:
        first, *others = [self.people[family[r]] for r in _PARENTS if family[r] in self.people]
        for other in others:
            first.kin.append(("spouse", other.id))
        before = len(self.script.blocks)
        for part in family.parts:
            header = "Spouse" if part.tag in ("MARR", "ENGA", "DIV") else "Partner"
            self._fact(first, part, [(header, other) for other in others])
        if others and len(self.script.blocks) == before and not family.all("CHIL"):
            self._row(
                first, GedcomRecord(""), [], [("Partner", others[0])]
            )  # no marriage is stated
        self._notes(None, family, " and ".join(one.name for one in (first, *others)))

    def _fact(self, person: Person, part: GedcomRecord, others: list[tuple[str, Person]]) -> None:
        value, kind = part.value.strip(), part["TYPE"]
        if part.tag == "NO":
            ruled_out = RowField("Event ruled out", _EVENTS.get(value, value).lower())
            self._row(person, part, [ruled_out], others)
        elif part.tag in ("BIRT", "DEAT") and value == "Y" and not (part.parts or others):
            self.script.aside("nothing is known of it", _EVENTS[part.tag], f"{person.name}:")
        elif part.tag in ("FACT", "EVEN") and kind and value not in ("", "Y"):
            self._row(person, part, [RowField(kind, value)], others)
        elif part.tag in _ATTRIBUTES and value:
            self._row(person, part, [RowField(_ATTRIBUTES[part.tag], value)], others)
        elif part.tag in _EVENTS and value != "N" and (_says(part) or part.tag == "MARR"):
            event = kind if part.tag == "EVEN" and kind else _EVENTS[part.tag]
            sort = RowField("Kind", kind * (kind.lower() != event.lower()), spare=True)
            if part.tag != "RESI" or part["PLAC"] or part["ADDR"] or part.one("ADDR").parts:
                what = [RowField("Event", event, False)]
                self._row(
                    person, part, what, others, sort, RowField("Note", value * (value != "Y"))
                )
            elif value and "@" not in value:
                self._row(person, part, [RowField("Address", value)], others)
        elif part.tag.startswith("_") and (part["DATE"] or part["PLAC"]):
            said = " ".join(filter(None, (part.tag, value, part["DATE"], part["PLAC"])))
            self.script.aside("a program's own tag", said, f"{person.name}:")

    def _row(
        self,
        person: Person,
        fact: GedcomRecord,
        what: list[RowField],
        others: list[tuple[str, Person]],
        *details: RowField,
    ) -> None:
        date, remark = date_of(fact.one("DATE"))
        others = others + [
            (_ROLES.get(link["ROLE"], "Associate"), self.people[link.value.strip()])
            for link in fact.all("ASSO")
            if link.value.strip() in self.people
        ]
        address = fact.one("ADDR")
        parts = [*address.value.splitlines(), *fact["PLAC"].split(",")]
        parts = parts or [address[tag] for tag in ("ADR1", "CITY", "CTRY")]
        parts = list(dict.fromkeys(filter(None, map(str.strip, parts))))
        country = parts.pop() if parts[2:] and parts[-1] == self.homeland else ""
        has_parents = any(header in ("Father", "Mother") for header, _ in others)
        block = self.script.row(
            [
                RowField("Name", person.name, False),
                *what,
                RowField("", date),
                RowField("Dating", remark, spare=bool(date)),
                RowField("Place", ", ".join(parts), False),
                RowField("Country", country, False, spare=True),
                *(RowField(header, other.name) for header, other in others),
                RowField("Sex", person.sex.upper() if has_parents else ""),
                RowField("Age", age_of(fact["AGE"])),
                RowField("Cause", fact["CAUS"]),
                RowField("Agency", fact["AGNC"]),
                RowField("Source", "; ".join(map(self._citation, fact.all("SOUR")))),
                *details,
                *(RowField("Note", note) for note in self._paragraphs(fact)),
            ]
        )
        block.people = [person, *(other for _, other in others)]
        ratings = [citation["QUAY"] for citation in fact.all("SOUR")]
        if ratings and all(rating in ("0", "1") for rating in ratings):
            self.doubts.append((block.start, ""))

    def _notes(self, person: Person | None, record: GedcomRecord, name: str = "") -> None:
        name = person.name if person else name
        for note in self._paragraphs(record):
            sex = RowField("Sex", person.sex.upper() if person else "")
            block = self.script.row([RowField("Name", name, False), sex, RowField("Note", note)])
            block.people = [person] if person else []
        cited = "; ".join(map(self._citation, record.all("SOUR")))
        self.script.aside("source citation", cited, f"{name} | Source:")

    def _paragraphs(self, record: GedcomRecord) -> list[str]:
        notes = (self.by_id.get(n.value.strip(), n) for n in record.all("NOTE", "SNOTE"))
        texts = [text_of(note) for note in notes if not _is_pointer(note.value)]
        return [part for text in texts for part in _in_paragraphs(text)]

    def _citation(self, citation: GedcomRecord) -> str:
        source = self.by_id.get(citation.value.strip(), GedcomRecord(""))
        inline = "" if _is_pointer(citation.value) else citation.value
        title = source["TITL"] or source["ABBR"] or source.value or inline
        return ", ".join(filter(None, (title, citation["PAGE"])))[:300]


def _in_paragraphs(text: str) -> list[str]:
    """A line that starts in lower case goes on from the one above."""
    found: list[str] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        if found and (line[0].islower() or (len(found[-1]) > 60 and found[-1][-1].isalnum())):
            found[-1] += " " + line
        else:
            found.append(line)
    return found


def _is_pointer(value: str) -> bool:
    return value.startswith("@") and value.strip().endswith("@")


def _says(event: GedcomRecord) -> bool:
    """Programs write an empty event wherever a form was left blank."""
    return bool(event.value.strip()) or any(part.value.strip() for part in event.parts)


def _names(record: GedcomRecord) -> list[str]:
    """The name at birth comes first."""
    names = sorted(record.all("NAME"), key=lambda name: name["TYPE"].lower() == "married")
    return list(filter(None, map(name_of, names)))


def _person(record: GedcomRecord) -> Person:
    name, *aliases = _names(record)
    for entry in record.all("NAME"):
        if married := entry["_MARNM"].replace("/", " ").strip():
            given = entry["GIVN"] or entry.value.partition("/")[0].strip()
            aliases.append(married if married.startswith(given) else f"{given} {married}")
        aliases += NICKNAME.findall(entry.value)
        aliases += filter(None, map(str.strip, entry["NICK"].split(",")))
    sex = record["SEX"].lower() if record["SEX"] in ("M", "F") else ""
    return Person(record.id, name, sex, [one for one in dict.fromkeys(aliases) if one != name])
