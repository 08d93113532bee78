"""Check a journal, and say what the result does and does not prove."""

from pydantic import BaseModel, computed_field

from ..yamlfile import FORMAT
from . import keys
from .journal import HEAD_LOST, Entry, Journal

UNSIGNED = (
    "It is unsigned. The chain shows accidents and careless edits, but anyone who can write to "
    "the folder could rebuild it. To rule that out, sign it (`calamo key generate`) or keep its "
    "last hash elsewhere."
)
SIGNED = (
    "A signature shows that the key's holder wrote that line after all those before it. It does "
    "not show that the times are true, or that this is the latest copy."
)


class Verification(BaseModel):
    format: int = FORMAT
    entries: int = 0  # sound ones
    last_hash: str = ""
    bad_line: int | None = None
    problem: str = ""
    signed_to: dict[str, int] = {}  # by public key, the last line it signed
    unsigned: int = 0  # lines
    notes: list[str] = []

    @computed_field
    @property
    def intact(self) -> bool:
        return self.bad_line is None

    @property
    def verdict(self) -> str:
        if self.intact:
            return f"The journal is intact: {self.entries} entries, ending in {self.last_hash}."
        return f"The journal is broken at line {self.bad_line}: {self.problem}."

    def broken(self, line: int, problem: str) -> "Verification":
        self.bad_line, self.problem = line, problem
        return self


def verify(journal: Journal, key: str | None = None) -> Verification:
    """With `key`, the journal must be signed by that public key up to its very end."""
    head = journal.head()  # first, since a running Calamo may be adding lines
    (lines, rest), found = journal.read(), Verification()
    hashes = [""]
    for number, line in enumerate(lines, 1):
        entry = journal.parse(line)
        if entry is None:
            return found.broken(number, "it is not a journal entry")
        if problem := _fault(entry, number, found.last_hash):
            return found.broken(number, problem)
        found.entries, found.last_hash = number, entry.hash
        hashes.append(entry.hash)
        found.unsigned += not entry.key
        if entry.key:
            found.signed_to[entry.key] = number
        if entry.action == HEAD_LOST:
            found.notes.append(f"The head was lost before line {number}: lines may be gone there.")
    if head is None:
        problem = f"{journal.head_path.name} is missing or damaged, so the end may be cut off"
        return found.broken(len(lines) + 1, problem)
    if head.number > len(lines):
        return found.broken(len(lines) + 1, f"it is cut off, and had {head.number} lines")
    if head.number < 0 or head.hash != hashes[head.number]:
        return found.broken(max(head.number, 1), "it or an earlier line was replaced")
    if not head.vouches_for(journal.parse(lines[-1]) if lines else None):
        return found.broken(len(lines) + 1, "its end is not signed, so lines may be cut off")
    if key and (signed := found.signed_to.get(key, 0)) < max(len(lines), 1):
        return found.broken(signed + 1, "from here on it is not signed by that key")
    if rest:
        found.notes.append(
            f"Line {len(lines) + 1} was torn by a crash while it was being written. "
            "That is no tampering: the next entry takes its place."
        )
    found.notes += _signatures(found)
    return found


def _fault(entry: Entry, number: int, previous: str) -> str:
    if entry.hash != entry.expected_hash():
        return "it was edited"
    if entry.number != number:
        return f"entry {entry.number} stands there, so lines were removed, added or reordered"
    if entry.previous != previous:
        return "it does not follow from the line before, so one of the two was replaced"
    if (entry.key or entry.signature) and not keys.is_valid(entry.key, entry.signature, entry.hash):
        return "its signature is false"
    return ""


def _signatures(found: Verification) -> list[str]:
    if not found.signed_to:
        return [UNSIGNED]
    own = keys.signer()
    notes = [
        f"Signed up to line {line} by {'your key' if own and own.public == key else 'the key'} "
        f"{key}."
        for key, line in found.signed_to.items()
    ]
    if (last := max(found.signed_to.values())) < found.entries:
        notes.append(f"The lines after {last} are unsigned: anyone could have written them.")
    elif found.unsigned:
        notes.append(
            f"{found.unsigned} lines have no signature of their own, and are vouched for only "
            "as they stood when a later one was signed."
        )
    return [*notes, SIGNED]
