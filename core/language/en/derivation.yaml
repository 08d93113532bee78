# The wording of a derived source cartridge. A test is: description, example, counter-example.
F00:
  trait: Kinds of chunk
  rule: Cut the sources into atomic chunks of the listed types, and group them into episodes.
  tests:
    known_types: [Every chunk has a listed type., A flood is an event., A flood is typed as a recipe.]
    valid_aggregates: [An episode holds existing chunks of a lower level; an atomic chunk holds none., An episode holds a storm and a wreck., An episode holds itself.]
F01:
  trait: Required fields
  rule: Give each core chunk the required fields, and name its actors by their registry ids.
  tests:
    dated_or_gap: [A core chunk has a place in time or a gap says it lacks one., An undated note is marked as undated., An undated note is passed over in silence.]
    registered_actors: [Every actor of a chunk is in the registry., The chunk lists ACT001., The chunk lists a name nobody registered.]
F02:
  trait: Roles
  rule: Give each chunk one of the listed roles, keeping core for the types a unit is built around.
  tests:
    known_roles: [Every chunk has a listed role., A battle is core and its weather context., A chunk has no role.]
F03:
  trait: Size of a chunk
  rule: Keep one nucleus to a chunk, splitting a sentence only where each part keeps its sense.
  tests:
    has_content: [The sources yield at least one chunk., A letter reports a death., A letter holds only greetings.]
F04:
  trait: Relations
  rule: Record only the listed kinds of relation, and a cause only where a source states it.
  tests:
    valid_relations: [Relations join existing chunks and use the controlled vocabulary., A is before B., A resembles the mood of B.]
F05:
  trait: Provenance
  rule: Tie each chunk to the words of its source, with its epistemic status and confidence.
  tests:
    has_evidence: [Every statement quotes its source., The chunk points to a sentence., The chunk points nowhere.]
F06:
  trait: Gaps
  rule: Turn what the structure needs and the sources lack into gaps, each with its reason.
  tests:
    described_gaps: [Every gap is marked missing and says why., A silent year is a gap., A gap is marked factual.]
