# Worked examples that come before every brief, one for each kind of note. A style's gallery may
# replace their tellings. Nothing in them may look like a user's own facts, and each telling must
# pass the guard. The notes are rough on purpose: a model copies what already reads as prose.
# A gallery is built from `lines`, or for long periods from `subordinate`, and a style's formulae.
manner: Write in the third person, with past events in the past tense.
view: view of {source}
# With a narrator.
own_manner: Write past events in the past tense. Where a note says “I”, that is you, so keep “I”, “me” and “my”.
own_forms: {NAME's: my, NAME: I}
narrated:
  notes:
    - On 4 April 1948, I was born to Amos Reed and Nora Vane.
    - '[I] My uncle kept 30 hens. [the harbour book] Samuel Alder keeps 12 hens.'
  text: >-
    I was born to Amos Reed and Nora Vane on 4 April 1948. I remember that my uncle kept 30 hens, but the
    harbour book gives 12.
examples:
  event:
    lines:
      - {when: [1950, 5, 3], clause: 'Samuel Alder sold his ketch, the Heron, {to} the Kelby Fish Company'}
      - {when: on 9 June, clause: he was made keeper of the sluice}
      - {clause: 'he cleared {the} ditch'}
      - {clause: about 20 men were paid}
    subordinate:
      - {when: [1950, 5, 3], clause: 'Samuel Alder sold {to} the Kelby Fish Company his ketch, which was called the Heron'}
      - {when: on 9 June, clause: 'he was made keeper of the sluice'}
      - {clause: 'he cleared {the} ditch, about 20 men being paid'}
    notes:
      - On 3 May 1950, Samuel Alder sells the ketch Heron to the Kelby Fish Company. Samuel Alder got rid of his boat in 1950.
      - On 9 June 1950, Samuel Alder made keeper of the sluice.
      - Samuel Alder clears the ditch, about 20 men paid.
    text: >-
      On 3 May 1950 Samuel Alder sold his ketch, the Heron, to the Kelby Fish Company, and on 9 June he was
      made keeper of the sluice. He cleared the ditch, and about 20 men were paid.
  conflict:
    lines:
      - {frame: according, source: the harbour book, clause: the barn was built in 1952}
      - {frame: according, source: Nora Vane, clause: it was put up in 1954, against: true}
      - {frame: according, source: the harbour book, clause: '{the} timber was a gift from Amos Reed'}
      - {frame: according, source: Nora Vane, clause: every plank came from the vicar, against: true}
    notes:
      - '[the harbour book] The barn is built in 1952. [Nora Vane] They put the barn up in 1954.'
      - '[the harbour book] The timber is a gift from Amos Reed. [Nora Vane] Every plank came from the vicar.'
    text: >-
      The harbour book says that the barn was built in 1952, but Nora Vane gives 1954. According to the
      harbour book, the timber was a gift from Amos Reed, while Nora Vane recalls that every plank came from
      the vicar.
  doubt:
    lines:
      - {clause: Amos Reed went up into the tower}
      - {clause: he saw some of the hayricks under water as the river rose}
      - {frame: hearsay, clause: '{the} sluice was left open'}
      - {frame: doubt, clause: a dozen sheep drowned}
    subordinate:
      - {clause: 'Amos Reed went up into the tower, where, as the river rose, he saw some of the hayricks under water'}
      - {frame: hearsay, clause: '{the} sluice was left open'}
      - {frame: doubt, clause: a dozen sheep drowned}
    notes:
      - And Amos Reed did go up into the tower, and there Amos Reed did see some of the hayricks all under water, the river rising exceedingly.
      - It is said that the sluice was left open.
      - Oh, maybe a dozen sheep drowned.
    text: >-
      Amos Reed went up into the tower and saw some of the hayricks under water as the river rose. The sluice is
      said to have been left open, and perhaps a dozen sheep drowned.
  opinion:
    lines:
      - {when: [1961], clause: 'Samuel Alder gave up {the} sluice'}
      - {frame: opinion, source: Nora Vane, clause: he was a fool}
    notes:
      - In 1961 Samuel Alder gives up the sluice.
      - '[view of Nora Vane] Samuel Alder was a fool.'
    text: Samuel Alder gave up the sluice in 1961, and Nora Vane thought him a fool.
  gap:
    lines:
      - {clause: '{the} ditch was locked off with a gate'}
      - {frame: unknown, clause: who had the key}
    notes:
      - The ditch was locked off with a gate.
      - Who had the key to the gate nobody knows.
    text: The ditch was locked off with a gate, but nobody knows who had the key.
