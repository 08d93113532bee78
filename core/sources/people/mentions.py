"""Every place where the sources name someone, and the form of name that each one uses."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import islice

from ...ingest.document import Block, Person
from ...language.analysis import analyse
from ...language.kin import own_kin, sex_of
from ...language.lexicon import Language
from ...language.names import Name, given_names, table
from ..passage import Passage
from ..revisable import Revisable
from ..segments.columns import role_of
from .name_forms import SURE, Key, NameForm
from .surnames import find_opening_surnames
from .trees import mark_people, namesakes

MARGINS = 20  # lines of each source
_MARGIN_REASONS = {"signature", "greeting", "mail header", "title", "by-line", "dateline"}
_SURNAME_FIRST = re.compile(r"^([A-ZÀ-Ý'’-]{3,}), ([A-ZÀ-Ý][a-zà-ÿ]+)")  # over a death notice
Mention = tuple[Name, NameForm]


def voice_of(passage: Passage) -> str:
    """Tells one "I" from another, even where nobody knows who it is."""
    return passage.block.speaker or passage.source.author or passage.source.file


class NameMentions:
    """Attributes:
    named: For each passage, its names in order.
    kin: "Mum" and "my father", which are a different person for each voice.
    voices: By `voice_of`, the speakers whose names are known.
    headed: By file, the first person whom a heading or a "Name:" line names.
    listed: The people of a family tree, by its file and their id there.
    """

    def __init__(self, passages: list[Revisable], language: Language) -> None:
        self.language = language
        self.forms: dict[tuple[Key, str, str], NameForm] = {}
        self.kin: dict[tuple[str, str], NameForm] = {}
        self.named: dict[Passage, list[Mention]] = {}
        self.voices: dict[str, NameForm] = {}
        self.listed: dict[tuple[str, str], NameForm] = {}
        self.headed: dict[str, NameForm] = {}
        self._namesakes = namesakes(passages)
        find_opening_surnames(passages)
        by_source: dict[str, list[Passage]] = defaultdict(list)
        for passage in passages:
            self.named[passage] = self._read(passage)
            by_source[passage.source.file].append(passage)
        for own in by_source.values():
            self._note_margins(own)
            self._note_voices(own)
        for own in by_source.values():  # a later heading may spell out a speaker's initials
            self._note_voices(own)

    def _read(self, passage: Revisable) -> list[Mention]:
        listed = mark_people(passage)
        sentence, found = passage.sentence, list[Mention]()
        spoken = sentence.tokens if passage.block.kind != "row" else []
        relatives = list(filter(None, (own_kin(token, sentence) for token in spoken)))
        for name in relatives:
            relation = table(self.language, "kin")[name.tokens[-1].lower]
            form = self.kin.setdefault(
                (voice_of(passage), relation), NameForm((relation,), sex_of(relation))
            )
            form.kinds["person"] += SURE
            if len(name.tokens) == 1 and name.text.istitle():
                form.spellings[name.text] += 1
                form.bare[name.text] += 1
            found.append((name, form))
        taken = {token for name in relatives for token in name.tokens}
        for name in sentence.names:
            is_a_relation = name.text.lower() in table(self.language, "kin") and not spoken
            if person := listed.get(name.start):
                found.append((name, self._note_listed(name, person, passage.source.file)))
            elif taken.isdisjoint(name.tokens) and not is_a_relation:
                found.append((name, self._note(name, sentence.text[name.start : name.end])))
        for _, form in found:
            form.files.add(passage.source.file)
        return sorted(found, key=lambda mention: mention[0].start)

    def _key(self, name: Name) -> tuple[Key, str, str]:
        particles, nicknames = table(self.language, "particles"), table(self.language, "nicknames")
        spelt = [word for word in name.words if word.lower() not in particles] or name.words
        words = [word.lower().rstrip(".") for word in spelt]
        words = [w for w in words if w not in self.language.words("legal_forms")] or words
        if name.kind in {"person", ""} and words:
            words[0] = nicknames.get(words[0], words[0])
        titled = name.gender if name.title else ""
        # With a surname alone, the title is all that tells a priest from his brother the mayor.
        office = name.title.lower().rstrip(".") if len(words) == 1 else ""
        return tuple(words), titled, office

    def _note_listed(self, name: Name, person: Person, file: str) -> NameForm:
        form = self._note(name, person.name, file + person.id if person in self._namesakes else "")
        form.gender, form.in_trees[file] = person.sex or form.gender, person
        self.listed[file, person.id] = form
        return form

    def form_of(self, name: str) -> NameForm | None:
        """If any source uses that name."""
        return self.forms.get(self._key(Name(0, len(name), tuple(name.split()), [])))

    def _note(self, name: Name, spelling: str, which: str = "") -> NameForm:
        """`which` tells apart people of one name."""
        key = (*self._key(name)[:2], which) if which else self._key(name)
        form = self.forms.setdefault(key, NameForm(key[0], name.gender))
        form.gender = form.gender or name.gender
        if name.kind == "person" and len(key[0]) > 1:  # "Stan Hale" is a Stanley
            form.gender = form.gender or self._sex_by_name(*key[0][:2])
        if name.kind:
            form.kinds[name.kind] += SURE if name.sure else 2 if name.kind == "person" else 1
        form.spellings[spelling] += 1
        form.bare[spelling if name.kind != "person" and not name.title else name.text] += 1
        form.titles.update(office[:3] for office in name.offices)  # "Capt." is "Captain"
        form.titled |= bool(name.title)
        return form

    def _sex_by_name(self, first: str, second: str) -> str:
        """An unlisted given name may show it by its ending, unless the surname comes first."""
        given = given_names(self.language)
        is_unknown = not (second in given or self.language.is_common(first))
        ending = table(self.language, "endings").get(first[-1], "") if is_unknown else ""
        sex = given.get(first, ending)
        return sex if sex in {"m", "f"} else ""

    def _note_margins(self, passages: list[Passage]) -> None:
        """A heading, header or signature often gives in full a name that the text shortens."""
        document, file = passages[0].document, passages[0].source.file
        voices = {passage.block.speaker.lower() for passage in passages}
        told = {id(passage.block) for passage in passages}
        ends = document.blocks[:1] + document.blocks[-1:]
        bare = [b for b in ends if b.kind == "paragraph" and id(b) not in told]  # set aside
        margins = (
            block
            for block in document.blocks
            if block.reason in _MARGIN_REASONS or block.kind == "heading" or block in bare
        )
        for block in islice(margins, MARGINS):
            for line in document.text[block.start : block.end].splitlines()[:MARGINS]:
                line = re.sub(r"<.*?>|\S+@\S+|[#*_]", "", line).strip()[:200]
                line = _SURNAME_FIRST.sub(lambda m: f"{m[2]} {m[1].title()}", line)
                for name in analyse(line, self.language).names if line else ():
                    if self._spells_out_someone(name):
                        name = replace(name, kind="person")
                    label, colon, _ = line[: name.start].strip().rpartition(":")
                    if colon and name.kind == "person" and role_of(label) == "name":
                        self.headed[file] = self._note(name, line[name.start : name.end])
                        self.headed[file].files.add(file)
                    elif self._is_worth_noting(name, block, voices):
                        form = self._note(name, line[name.start : name.end])
                        form.files |= {file} if block.kind == "heading" else set()
                        if block.kind == "heading" and name.kind == "person":
                            self.headed.setdefault(file, form)

    def _spells_out_someone(self, name: Name) -> bool:
        """Each of its two words stands alone in the text, one of them after a title."""
        if name.kind or len(name.words) != 2:
            return False
        own = [(word.lower(),) for word in name.words]
        forms = [form for (words, *_), form in self.forms.items() if words in own]
        return len({form.words for form in forms}) == 2 and any(f.titled for f in forms)

    def _is_worth_noting(self, name: Name, block: Block, voices: set[str]) -> bool:
        """A heading has capitals for other reasons, so a person's name must show more."""
        if name.kind != "person":
            return name.kind == "organization"
        words = [word.lower() for word in name.words]
        known = words[0] in voices or any((word,) == key[0] for word in words for key in self.forms)
        is_kin = len(words) == 1 and words[0] in table(self.language, "kin")
        is_whole = name.start == 0 and len(words) > 1 and words[0] in table(self.language, "given")
        titled = (bool(name.title) or is_whole) and block.kind == "heading"
        greeted = block.reason == "greeting" and words[0] in table(self.language, "given")
        plain = not name.text.isupper() and not is_kin
        return plain and (titled or greeted or (known and len(words) > 1))

    def _note_voices(self, passages: list[Passage]) -> None:
        document, author = passages[0].document, passages[0].source.author.strip()
        speaking = dict.fromkeys(p.block.speaker or author for p in passages)
        # An interviewer may have no words but questions, which are set aside.
        silent = (b.speaker for b in document.blocks if b.speaker and not b.stamp)
        lone = len([voice for voice in speaking if voice != author]) == 1
        for voice in dict.fromkeys([*speaking, *silent]):
            name = voice
            if len(voice) <= 3 and voice.isupper():
                is_given = len(voice) == 3 and voice.lower() in given_names(self.language)
                name = self._spelt_out(voice) or (author if lone and voice in speaking else "")
                name = name or (voice.title() if is_given else "")
            elif voice not in speaking and all(map(self.language.is_common, voice.split())):
                name = ""  # "Interviewer"
            elif voice.isupper():
                name = voice.title()
            if name and voice not in self.voices:
                self.voices[voice] = self._note_voice(name)

    def _spelt_out(self, initials: str) -> str:
        """The one full name that has them."""
        fitting = {
            form.words: max(form.bare, key=len)
            for form in self.forms.values()
            if len(form.words) > 1 and "".join(w[0] for w in form.words) == initials.lower()
        }
        return next(iter(fitting.values())) if len(fitting) == 1 else ""

    def _note_voice(self, voice: str) -> NameForm:
        names = analyse(voice, self.language).names
        if len(names) == 1 and (names[0].start, names[0].end) == (0, len(voice)):
            form = self._note(names[0], voice)
        else:
            form = self._note(Name(0, len(voice), tuple(voice.split()), []), voice)
        form.kinds["person"] += SURE - 1
        return form
