format: 2
IDENTITY:
  id: family
  kind: style
  name: Family
  version: '1.0'
  date: '2027-01-03'
  status: confirmed
  mode: creation
  language: en
  intended_use: A family story, told warmly to those who come after.
PROVENANCE:
  - action: confirmed
    date: '2027-01-03'
    rules:
      - S00.1
      - S01.1
      - S02.1
      - S03.1
      - S03.3
      - S06.1
      - S08.1
      - S10.1
    origin: Written for Calamo from a description, with no reference text.
SUMMARY: 'A story told at the kitchen table: easy sentences, familiar turns of phrase, and each memory
  on the word of whoever kept it.'
PRIORITIES:
  - A warm, spoken ease
  - Memories in the words of who kept them
  - Everyday words
  - No invented feeling
AXES:
  S00:
    status: defined
    value: medium
    trait: Paragraphs of middling length
    rules:
      - id: S00.1
        rule: Keep a paragraph to one stretch of time, with a few sentences and about a hundred
          words.
        strength: moderate-strong
        example: The fire and its cost, then a new paragraph.
        counter_example: Ten years in one block.
        sets:
          paragraph_words: 100
  S01:
    status: defined
    value: short
    trait: Short sentences
    rules:
      - id: S01.1
        rule: Put one or two facts in a sentence, subject first, in the active voice where you can.
        strength: strong
        example: Ice destroyed the ferry.
        counter_example: By ice, which had long been gathering, the ferry was destroyed.
        sets:
          join_up_to: 30
          date_place: last
          subordinate: true
          join_clauses: 2
  S02:
    status: defined
    value: own
    trait: Easy transitions
    rules:
      - id: S02.1
        rule: Lead into a sentence as a storyteller would, with "Now," or "It was back in".
        strength: moderate
        example: It was back in 1640 that the bridge fell.
        counter_example: The bridge fell in 1640.
  S03:
    status: defined
    value: everyday
    trait: Everyday words
    rules:
      - id: S03.1
        rule: Choose the common word where two mean the same.
        strength: moderate
        example: The work began.
        counter_example: The work commenced.
        sets:
          numbers: words
      - id: S03.3
        rule: Write a date with the name of its month.
        strength: strong
        example: On 9 March 1640 the bridge fell.
        counter_example: On 1640-03-09 the bridge fell.
  S06:
    status: defined
    value: impersonal
    trait: No narrator on stage
    rules:
      - id: S06.1
        rule: Write in the third person; keep "I" and "we" inside quotations.
        strength: strong
        example: The council met.
        counter_example: We met in council.
  S08:
    status: defined
    value: warm
    trait: A warm tone
    rules:
      - id: S08.1
        rule: Tell it as one tells a family story, with familiar turns of phrase, and add no feeling
          of your own.
        strength: moderate
        example: The story goes that he walked all the way.
        counter_example: He reportedly proceeded on foot.
  S10:
    status: defined
    value: attributed
    trait: Memories by name
    rules:
      - id: S10.1
        rule: Say whose memory a doubtful thing is, in the words of talk.
        strength: moderate
        example: As Ruth remembered it, ten died.
        counter_example: According to the informant, ten died.
        sets:
          formulae:
            opening:
              - now, {clause}
              - well, {clause}
              - '{clause}'
            year:
              - back in {year}
            according:
              - as {source} [tells|tell] it, {clause}
              - the way {source} [tells|tell] it, {clause}
              - '{clause}, or so {source} [says|say]'
            opinion:
              - '{source} thought that {clause}'
            conflict_counter:
              - but {source} [tells|tell] it differently, and [says|say] that {clause}
            conflict_short:
              - as {source} [tells|tell] it, {clause}, though {others}
            conflict_value:
              - '{source} [says|say] {value}'
SAMPLE_GALLERY:
  - kind: event
    plain: "On 3 May 1950, Samuel Alder sells the ketch Heron to the Kelby Fish Company. Samuel Alder
      got rid of his boat in 1950.\nOn 9 June 1950, Samuel Alder made keeper of the sluice.\nSamuel Alder
      clears the ditch, about 20 men paid."
    text: Now, it was on the 3rd of May 1950 that Samuel Alder sold his ketch, the Heron, to the
      Kelby Fish Company, and on the 9th of June he was made keeper of the sluice. Well, he cleared
      the ditch, and some 20 men were paid.
  - kind: conflict
    plain: "[the harbour book] The barn is built in 1952. [Nora Vane] They put the barn up in 1954.\n\
      [the harbour book] The timber is a gift from Amos Reed. [Nora Vane] Every plank came from the vicar."
    text: The way the harbour book tells it, the barn went up back in 1952, but as Nora Vane
      remembered it, they put it up in 1954. As for the timber, the harbour book says it was a gift
      from Amos Reed, though Nora remembered that every plank came from the vicar.
  - kind: doubt
    plain: "And Amos Reed did go up into the tower, and there Amos Reed did see some of the hayricks all
      under water, the river rising exceedingly.\nIt is said that the sluice was left open.\nOh, maybe
      a dozen sheep drowned."
    text: Up into the tower went Amos Reed, and there he saw some of the hayricks under water as the
      river rose. The story goes that the sluice was left open, and maybe a dozen sheep drowned.
  - kind: opinion
    plain: "In 1961 Samuel Alder gives up the sluice.\n[view of Nora Vane] Samuel Alder was a fool."
    text: It was back in 1961 that Samuel Alder gave up the sluice, and Nora Vane, for her part,
      thought him a fool.
  - kind: gap
    plain: "The ditch was locked off with a gate.\nWho had the key to the gate nobody knows."
    text: The ditch was locked off with a gate, and no one knows who had the key.
VALIDATION_TESTS:
  - id: paragraph-sentences
    axis: S00
    rule_reference: S00.1
    description: Paragraphs are not cut to single sentences.
    example: The fire and its cost, then a new paragraph.
    counter_example: Ten years in one block.
    test_criterion:
      metric: paragraph_sentences
      min: 2.3
      spread: 1.2
    kind: controllable
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: Sentences are short on average.
    example: Ice destroyed the ferry.
    counter_example: By ice, which had long been gathering, the ferry was destroyed.
    test_criterion:
      metric: sentence_length
      max: 30.0
      spread: 25.0
    kind: controllable
  - id: first-person
    axis: S06
    rule_reference: S06.1
    description: The narrator never says "I" or "we".
    example: The council met.
    counter_example: We met in council.
    test_criterion:
      metric: first_person
      max: 0.02
    kind: controllable
  - id: dates-in-figures
    axis: S03
    rule_reference: S03.3
    description: Dates are not written in digits alone.
    example: On 9 March 1640 the bridge fell.
    counter_example: On 1640-03-09 the bridge fell.
    test_criterion:
      metric: dates_in_figures
      max: 0.01
      spread: 0.1
    kind: controllable
