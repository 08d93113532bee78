# The twelve axes of style. Their wording is in each language's style.yaml and pairs.yaml.
#
# For an axis: `measures` are reported and, in a learnt style, tested; `least` is the number of
# words a finding needs; `compatible` lists values that can live in one text.
# For a value: a text has the first one in `order` whose `when` (lower bounds) it meets, else the
# one named `otherwise`; `sets` and `tests` serve when there is no text to learn them from.
axes:
  S00:
    name: Paragraph
    group: Architecture
    question: How long should a paragraph be?
    ordered: true
    compatible: [[short, medium], [medium, long]]
    measures: [paragraph_length, paragraph_spread]
    least: 300
    order: [long, medium]
    otherwise: short
    values:
      short: {sets: {paragraph_words: 30}, tests: {paragraph_length: {max: 70, spread: 50}}}
      medium:
        when: {paragraph_length: 65}
        sets: {paragraph_words: 100}
        tests: {paragraph_length: {min: 35, max: 160, spread: 70}}
      long:
        when: {paragraph_length: 140}
        sets: {paragraph_words: 200}
        tests: {paragraph_length: {min: 100, spread: 90}}
  S01:
    name: Sentence
    group: Architecture
    question: How should a sentence be built?
    ordered: true
    compatible: [[clipped, short], [chained, periodic]]
    measures: [sentence_length, subordination, coordination]
    least: 100
    order: [chained, periodic, short]
    otherwise: clipped
    values:
      clipped:
        sets: {join_up_to: 0, join_clauses: 1}
        tests: {sentence_length: {max: 13, spread: 16}}
      short:
        when: {sentence_length: 12}
        sets: {join_up_to: 24, join_clauses: 2}
        tests: {sentence_length: {max: 24, spread: 25}}
      periodic:
        when: {sentence_length: 24}
        sets: {join_up_to: 38, join_clauses: 3, run_on: true, subordinate: true}
        tests: {sentence_length: {min: 20, spread: 22}, subordination: {min: 1.2, spread: 2}}
      chained:
        when: {sentence_length: 24, coordination: 5.5}
        sets: {join_up_to: 48, join_clauses: 4, run_on: true}
        tests: {sentence_length: {min: 18, spread: 22}, coordination: {min: 3.5, spread: 6}}
  S02:
    name: Transitions
    group: Architecture
    question: How does one sentence lead to the next?
    compatible: [[bare, logical]]
    measures: [conjunction_openings, logical_connectives]
    least: 200
    order: [additive, logical]
    otherwise: bare
    values:
      bare: {tests: {conjunction_openings: {max: 0.06, spread: 0.15}}}
      logical:
        when: {logical_connectives: 0.75}
        tests: {logical_connectives: {min: 0.6, spread: 2.5}}
      additive:
        when: {conjunction_openings: 0.12}
        tests: {conjunction_openings: {min: 0.18, spread: 0.35}}
  S03:
    name: Register
    group: Texture
    question: What kind of words?
    ordered: true
    compatible: [[everyday, formal]]
    measures: [abstract_words, rare_words, archaic_words]
    least: 200
    order: [archaic, formal]
    otherwise: everyday
    values:
      everyday:
        tests: {abstract_words: {max: 2.5, spread: 6}, archaic_words: {max: 0.3, spread: 1.5}}
      formal: {when: {abstract_words: 1.8}, tests: {abstract_words: {min: 1.5, spread: 5}}}
      archaic:
        when: {archaic_words: 0.7}
        sets: {numbers: words}
        tests: {archaic_words: {min: 0.5, spread: 2.5}}
  S04:
    name: Rhythm
    group: Texture
    question: What pace should the prose keep?
    compatible: [[even, dense]]
    measures: [sentence_spread, density, commas, heavy_stops]
    least: 300
    order: [dense, varied]
    otherwise: even
    values:
      even: {tests: {sentence_spread: {max: 0.65, spread: 0.6}}}
      varied: {when: {sentence_spread: 0.65}, tests: {sentence_spread: {min: 0.55, spread: 0.6}}}
      dense: {when: {density: 45}, tests: {density: {min: 42, spread: 25}}}
  S05:
    name: Sound
    group: Texture
    question: Should the sound of the words be noticed?
    measures: [alliteration]
    least: 800
    order: [patterned]
    otherwise: plain
    values:
      plain: {tests: {alliteration: {max: 0.5, spread: 2}}}
      patterned: {caveat: wording, when: {alliteration: 0.35}, tests: {alliteration: {min: 0.3, spread: 1.5}}}
  S06:
    name: Narrator
    group: Voice
    question: Who is speaking?
    compatible: [[first, addressing]]
    measures: [first_person, second_person]
    least: 150
    order: [first, addressing]
    otherwise: impersonal
    values:
      impersonal: {tests: {first_person: {max: 0.02}}}
      first: {caveat: narrator, when: {first_person: 0.25}, tests: {first_person: {min: 0.15, spread: 0.5}}}
      addressing: {caveat: invented, when: {second_person: 0.1}, tests: {second_person: {min: 0.08, spread: 0.4}}}
  S07:
    name: Author
    group: Voice
    question: How often does the author step in?
    ordered: true
    compatible: [[absent, occasional], [occasional, frequent]]
    measures: [comment]
    least: 400
    order: [frequent, occasional]
    otherwise: absent
    values:
      absent: {tests: {comment: {max: 0.12, spread: 1.2}}}
      occasional: {caveat: invented, when: {comment: 0.1}, tests: {comment: {max: 0.7, spread: 2}}}
      frequent: {caveat: invented, when: {comment: 0.5}, tests: {comment: {min: 0.4, spread: 2}}}
  S08:
    name: Tone
    group: Effect
    question: What should the reader feel?
    compatible: [[warm, ironic]]
    measures: [solemn_words, feeling_words, exclamations]
    least: 300
    order: [warm, solemn]
    otherwise: neutral
    values:
      neutral: {tests: {exclamations: {max: 0.02}}}
      solemn: {when: {solemn_words: 0.75}, tests: {solemn_words: {min: 0.5, spread: 2.5}}}
      warm: {when: {feeling_words: 0.7}, tests: {feeling_words: {min: 0.5, spread: 2.5}}}
      ironic: {caveat: invented}  # it cannot be counted
  S09:
    name: Rhetoric
    group: Effect
    question: How many figures of speech?
    ordered: true
    compatible: [[none, occasional], [occasional, frequent]]
    measures: [figures]
    least: 500
    order: [frequent, occasional]
    otherwise: none
    values:
      none: {tests: {figures: {max: 0.25, spread: 1.5}}}
      occasional: {caveat: invented, when: {figures: 0.22}, tests: {figures: {max: 0.8, spread: 2}}}
      frequent: {caveat: invented, when: {figures: 0.55}, tests: {figures: {min: 0.45, spread: 2}}}
  S10:
    name: Sources
    group: Specialised
    question: How are sources brought in?
    compatible: [[rare, attributed], [attributed, quoted]]
    measures: [attributions, quoted_share]
    least: 500
    order: [quoted, attributed]
    otherwise: rare
    values:
      rare: {tests: {attributions: {max: 1.5, spread: 4}}}
      attributed: {when: {attributions: 0.11}, tests: {attributions: {min: 0.1, spread: 1}}}
      quoted: {caveat: retold, when: {quoted_share: 0.15}, tests: {quoted_share: {min: 0.1, spread: 0.2}}}
  S11:
    name: Modulation
    group: Specialised
    question: Does the register change with the subject?
    compatible: [[uniform, shifting]]
    measures: [register_drift]
    least: 2000
    order: [shifting]
    otherwise: uniform
    values:
      uniform: {tests: {register_drift: {max: 4.5, spread: 12}}}
      shifting: {caveat: wording, when: {register_drift: 4.0}, tests: {register_drift: {min: 3.2, spread: 12}}}

# Said before a trait is confirmed.
caveats:
  invented: This cannot affect a text that Calamo writes, since it would add to the sources. It serves to check your own words.
  narrator: This affects the text only with a model, and once you have said which person of the sources you are.
  retold: This cannot affect a text that a model writes, since it retells quotations. The plain draft keeps them.
  wording: This reaches only the model's instructions, and a small model will ignore it.

# What the Writer's settings move. A test of anything else is a fingerprint.
controllable: [sentence_length, conjunction_openings]
# These come in bursts, with a scene or a speech, so passages stray much further above their mean.
bursty: [first_person, second_person, comment, exclamations, feeling_words, solemn_words, attributions]
# How much is quoted depends on what there is to quote: a text can only fall short.
unbounded: [quoted_share]

tensions:
  - between: {S01: [clipped], S04: [dense]}
    why: Very short sentences packed with facts read like a telegram.
  - between: {S01: [clipped], S07: [frequent]}
    why: An author's comments need room, and very short sentences leave little.
  - between: {S08: [neutral], S09: [frequent]}
    why: Figures of speech colour a tone that is meant to have no colour.
  - between: {S03: [everyday], S08: [solemn]}
    why: Solemnity in very simple words is rare, and easily sounds naive.
  - between: {S06: [impersonal], S07: [frequent]}
    why: The narrator stays out of sight while the author keeps stepping in.
  - between: {S07: [absent], S08: [ironic]}
    why: With no author to take a side, irony can come only from setting facts side by side.

# For each pair, the values of its first and second side.
pairs:
  storm: {S01: [clipped, chained], S02: [bare, additive]}
  harvest: {S01: [periodic, short], S02: [logical, bare]}
  school: {S01: [clipped, periodic], S03: [everyday, formal]}
  bell: {S01: [chained, short], S03: [archaic, everyday]}
  ferry: {S01: [periodic, chained], S02: [logical, additive]}
  line: {S01: [short, clipped], S04: [even, dense]}
  fair: {S00: [short, long], S02: [bare, additive]}
  library: {S00: [long, medium], S04: [dense, even]}
  strike: {S00: [short, medium], S10: [quoted, attributed]}
  mine: {S00: [long, short], S11: [uniform, shifting]}
  abbess: {S03: [archaic, formal], S08: [solemn, neutral]}
  well: {S03: [everyday, formal], S10: [rare, attributed]}
  wind: {S03: [archaic, everyday], S05: [patterned, plain]}
  snow: {S04: [even, varied], S05: [plain, patterned]}
  dam: {S04: [varied, dense], S09: [occasional, none]}
  archive: {S06: [impersonal, first], S07: [absent, occasional]}
  bakery: {S06: [addressing, impersonal], S08: [warm, neutral]}
  tower: {S06: [first, addressing], S09: [none, frequent]}
  committee: {S07: [frequent, absent], S08: [ironic, neutral]}
  toll: {S07: [occasional, frequent], S02: [additive, logical]}
  general: {S08: [solemn, ironic], S09: [frequent, occasional]}
  teacher: {S08: [warm, solemn], S06: [first, impersonal]}
  band: {S08: [ironic, warm], S10: [rare, quoted]}
  fire: {S09: [none, frequent], S05: [plain, patterned]}
  clock: {S10: [quoted, attributed], S07: [frequent, absent]}
  wedding: {S11: [uniform, shifting], S08: [neutral, warm]}
  flood: {S11: [shifting, uniform], S09: [occasional, none]}
  path: {S00: [medium, short], S06: [addressing, first]}
  mill: {S10: [attributed, rare], S02: [bare, logical]}
  comet: {S04: [dense, varied], S07: [absent, occasional]}

# What a shortcut suggests. Each language lists the words that call one up.
shortcuts:
  news: {S00: short, S01: short, S02: bare, S03: everyday, S06: impersonal, S07: absent, S08: neutral, S09: none, S10: attributed}
  technical: {S01: clipped, S02: bare, S04: even, S06: impersonal, S07: absent, S08: neutral, S09: none, S11: uniform}
  academic: {S00: long, S01: periodic, S02: logical, S03: formal, S06: impersonal, S08: neutral, S10: attributed}
  legal: {S01: periodic, S03: formal, S04: dense, S06: impersonal, S07: absent, S08: neutral, S09: none, S11: uniform}
  chronicle: {S00: long, S01: chained, S02: additive, S03: archaic, S07: occasional, S08: solemn, S10: attributed}
  scripture: {S01: chained, S02: additive, S03: archaic, S05: patterned, S08: solemn, S09: frequent}
  conversation: {S00: short, S01: short, S03: everyday, S04: varied, S06: addressing, S07: occasional, S08: warm}
  memoir: {S00: medium, S06: first, S07: frequent, S08: warm, S11: shifting}
  fable: {S01: short, S02: additive, S03: everyday, S06: addressing, S08: warm, S09: occasional}
  poetry: {S04: varied, S05: patterned, S09: frequent}
  plain: {S01: short, S02: bare, S03: everyday, S09: none}
  hemingway: {S01: clipped, S02: additive, S03: everyday, S07: absent, S08: neutral, S09: none}
  calvino: {S01: short, S03: everyday, S04: varied, S07: occasional, S08: ironic, S09: occasional}
  austen: {S01: periodic, S02: logical, S03: formal, S07: occasional, S08: ironic}
  manzoni: {S01: periodic, S04: varied, S07: frequent, S08: ironic, S09: occasional, S11: shifting}
  orwell: {S01: short, S02: logical, S03: everyday, S06: first, S07: frequent}
  proust: {S00: long, S01: periodic, S03: formal, S06: first, S07: frequent, S09: frequent}
