"""The words that are set aside, each with its reason, but for those that the operator keeps."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ...ingest.document import Evidence
from ..continuity.lineage import Placed
from ..corrections import Corrections, KeepAside, SetAside
from ..materials import Aside
from ..passage import Marker
from ..revisable import Revisable, passages_in

Dropped = tuple[SetAside, str]  # with the id that the operator named


class Asides:
    def __init__(
        self, placed: Sequence[Placed], corrections: Corrections, dropped: Sequence[Dropped] = ()
    ) -> None:
        self.found: list[Aside] = []
        self._placed, self._corrections = placed, corrections
        self._dropped = defaultdict[str, list[Dropped]](list)
        for correction, name in dropped:
            self._dropped[correction.chunk].append((correction, name))

    def put(self, evidence: Evidence, reason: str) -> bool:
        if self._is_kept(evidence):
            return False
        self.found.append(Aside(evidence=evidence, reason=reason))
        return True

    def sift(
        self, items: list[Revisable | Marker], reasons: Mapping[str, str]
    ) -> list[Revisable | Marker]:
        """Without what the operator set aside, nor what has a reason to go."""
        passages = {passage.chunk.id: passage for passage in passages_in(items)}
        gone = {
            passages[name]
            for name, reason in reasons.items()
            if self.put(passages[name].chunk.evidence[0], reason)
        }
        for passage in passages.values():
            evidence = passage.chunk.evidence[0]
            self._is_kept(evidence)  # what nobody sets aside is kept as well
            for dropped, name in self._dropped[passage.chunk.id]:
                self._corrections.applied(dropped)
                if passage not in gone:
                    self.found.append(Aside(evidence=evidence, reason=dropped.reason, chunk=name))
                gone.add(passage)
        kept = [item for item in items if item not in gone]
        for passage in passages_in(kept):
            while passage.before and passage.before in gone:
                passage.learn(before=passage.before.before)
                follows = passage.before.chunk.id if passage.before else None
                passage.revise(follows=follows, joiner=None, depends_on=None)
        return kept

    def _is_kept(self, evidence: Evidence) -> bool:
        found = [
            kept
            for kept, places in self._placed
            for place in places or ()
            if isinstance(kept, KeepAside) and place.source == evidence.source
            if place.meets(evidence) or kept.quote == evidence.quote
        ]
        for kept in found:
            self._corrections.applied(kept)
        return bool(found)
