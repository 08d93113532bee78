format: 2
IDENTITY:
  id: civic-chronicle
  kind: style
  name: Civic chronicle
  version: '1.0'
  date: '2027-01-04'
  status: confirmed
  mode: creation
  language: en
  intended_use: 'The voice of a town chronicler: grave, orderly and exact about witnesses.'
PROVENANCE:
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S00.1
    origin: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
    evidence: 180 words a paragraph; 1.6 variation in paragraph length. In 12 of 15 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S01.1
    origin: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
    evidence: 49 words a sentence; 2.4 subordinate clauses a sentence; 7.3 coordinating words per
      100 words. In 15 of 15 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S02.1
    origin: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
    evidence: 25% of sentences open with “and” or the like; 0.57 connectives of argument per 100
      words. In 14 of 15 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S02.2
    origin: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
    evidence: 25% of sentences open with “and” or the like; 0.57 connectives of argument per 100
      words. In 14 of 15 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S03.1
    origin: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
    evidence: 1.7 abstract nouns per 100 words; 12 uncommon words per 100 words; 0.97 archaic words
      per 100 words. In 13 of 15 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S03.4
    origin: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
    evidence: 1.7 abstract nouns per 100 words; 12 uncommon words per 100 words; 0.97 archaic words
      per 100 words. In 13 of 15 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S03.2
    origin: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
    evidence: 1.7 abstract nouns per 100 words; 12 uncommon words per 100 words; 0.97 archaic words
      per 100 words. In 13 of 15 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S06.1
    origin: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
    evidence: 9% of sentences in the first person; 0% of sentences address someone. In 14 of 15
      passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S08.1
    origin: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
    evidence: 1.1 solemn words per 100 words; 0.11 words of feeling per 100 words; 0% of sentences
      exclaim or ask. In 11 of 15 passages.
    channel: advance
  - action: confirmed
    date: '2027-01-04'
    rules:
      - S10.1
    origin: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
    evidence: 0.12 attributions per 100 words; 1% of the text is quoted. In 7 of 15 passages.
    channel: advance
  - action: refined
    date: '2027-01-04'
    rules:
      - S01.1
      - S02.1
      - S06.1
    reason: Bounds eased to what any sources allow, and formulae written for disputes and silences.
SUMMARY: 'The prose is built with full paragraphs; long chains of clauses; fact added to fact. Its texture:
  old-fashioned words. Its voice and effect: no narrator on stage; a solemn tone; sources called by name.'
PRIORITIES:
  - Long chains of clauses
  - Fact added to fact
  - No narrator on stage
  - Old-fashioned words
  - A solemn tone
  - Full paragraphs
AXES:
  S00:
    status: defined
    value: long
    trait: Full paragraphs
    rules:
      - id: S00.1
        rule: Let a paragraph run on, past 150 words, until its matter is told.
        strength: moderate
        example: The fire, its cost and its sequel in one paragraph.
        counter_example: A paragraph for each sentence.
        sets:
          paragraph_words: 181
  S01:
    status: defined
    value: chained
    trait: Long chains of clauses
    rules:
      - id: S01.1
        rule: Join the facts of one moment into one long sentence, with "and" and semicolons.
        strength: strong
        example: The tower fell, and the bell was broken; and no one was hurt.
        counter_example: The tower fell. The bell broke. No one was hurt.
        sets:
          join_up_to: 48
          join_clauses: 3
          run_on: true
  S02:
    status: defined
    value: additive
    trait: Fact added to fact
    rules:
      - id: S02.1
        rule: Open many sentences with "And" or a like word, adding each fact to the last.
        strength: strong
        example: And in May the work began.
        counter_example: Work began in May.
      - id: S02.2
        rule: 'Use these turns of phrase in rotation, never one twice running: “and …”, “… it came to
          pass that …”, “it came to pass that …”, “…, and …”, “…; and …”, “…; …”, “in the said year”,
          “… makes mention that …”, “…; but …”, “…, albeit …”, “…; yet …”, “in the year of Christ 1950,
          on the 3rd day of May,”, “in the year 1950, on the 3rd day of May,”, “in the year of Christ
          1950”, “in the year 1950”, “the said”, “it was said that …”, “in the judgement of …, …”.'
        strength: moderate
        example: “and …”
        counter_example: The same formula at the head of every sentence.
        sets:
          formulae:
            dated:
              - '{when} it came to pass that {clause}'
              - and {when} {clause}
              - '{when} {clause}'
              - and {when} {clause}
              - '{when} {clause}'
            onward:
              - and {clause}
              - '{clause}'
              - and {clause}
              - moreover, {clause}
              - '{clause}'
            dated_pause:
              - and {when}, {clause}
              - '{when}, {clause}'
              - '{when}, {clause}'
              - '{when}, {clause}'
              - and {when}, {clause}
              - '{when}, {clause}'
              - '{when}, {clause}'
              - '{when}, {clause}'
            join:
              - '{first}, and {second}'
              - '{first}; and {second}'
              - '{first}; {second}'
            same_year:
              - in the said year
              - that year
              - in the same year
            according:
              - as {source} [relates|relate], {clause}
              - '{clause}, as {source} [has|have] it'
              - '{source} [makes|make] mention that {clause}'
            opening:
              - it came to pass that {clause}
              - '{clause}'
            the:
              - the said
              - the
            contrast:
              - '{first}; but {second}'
              - '{first}, albeit {second}'
              - '{first}; yet {second}'
            hearsay:
              - it was said that {clause}
            opinion:
              - in the judgement of {source}, {clause}
            full_date:
              - in the year of Christ {year}, on the {day}# day of {month},
              - in the year {year}, on the {day}# day of {month},
            year:
              - in the year of Christ {year}
              - in the year {year}
  S03:
    status: defined
    value: archaic
    trait: Old-fashioned words
    rules:
      - id: S03.1
        rule: Choose the older word where two mean the same, and write small numbers in words.
        strength: moderate
        example: Six horses perished.
        counter_example: 6 horses died.
        sets:
          numbers: words
      - id: S03.4
        rule: Write “upon” for “on”, “till” for “until”, “whilst” for “while”, “albeit” for
          “although”, “by reason of” for “because of”, “likewise” for “also”, “perhaps” for “maybe”,
          “divers” for “several”, “remained” for “stayed”, “returned” for “came back”, “returned”
          for “went back”, “was named” for “was called”, “desired to” for “wanted to”, “determined
          to” for “decided to”.
        strength: moderate
        example: “upon” for “on”
        counter_example: The usual word each time.
        sets:
          diction:
            on: upon
            until: till
            while: whilst
            although: albeit
            because of: by reason of
            also: likewise
            maybe: perhaps
            several: divers
            stayed: remained
            came back: returned
            went back: returned
            was called: was named
            wanted to: desired to
            decided to: determined to
      - id: S03.2
        rule: Keep small words in their usual proportions, leaning on “how”, “and”, “of”, “against”,
          “great”, “which”.
        strength: moderate
        counter_example: Prose with other habits of wording.
  S06:
    status: defined
    value: impersonal
    trait: No narrator on stage
    rules:
      - id: S06.1
        rule: Tell in the third person; keep "I" and "we" rare or inside quotations.
        strength: strong
        example: The council met.
        counter_example: We met in council.
  S08:
    status: defined
    value: solemn
    trait: A solemn tone
    rules:
      - id: S08.1
        rule: Tell events gravely, with no joke and no familiar turn of phrase.
        strength: moderate
        example: Eleven men perished in the waters.
        counter_example: Eleven men didn't make it.
  S10:
    status: defined
    value: attributed
    trait: Sources called by name
    rules:
      - id: S10.1
        rule: Name the witness of anything reported, and keep every doubt.
        strength: moderate
        example: Ten died, as the clerk has it.
        counter_example: Ten died.
        sets:
          formulae:
            also:
              - and {source} likewise [relates|relate] that {clause}
              - as {source} [tells|tell] it, {clause}
            quote:
              - 'and thus [writes|write] {source}: {quote}'
              - 'in the words of {source}: {quote}'
              - '{source} [sets|set] down these words: {quote}'
            conflict_short:
              - '{clause}, as {source} [has|have] it; but {others}'
              - and {source} [relates|relate] that {clause}; but {others}
            conflict_value:
              - '{source} [sets|set] down {value}'
              - '{source} [says|say] {value}'
            conflict_counter:
              - but {source} [tells|tell] it otherwise, saying that {clause}
              - yet {source} [maintains|maintain] that {clause}
            reported:
              - '{speaker} made it known that {clause}'
              - '{speaker} wrote that {clause}'
              - '{speaker} gave word that {clause}'
            added:
              - and {speaker} added that {clause}
            silence:
              - and of {period} no event is set down in the sources
              - to {period} the sources assign nothing
SAMPLE_GALLERY:
  - title: A sample in this style
    text: In the year of Christ 1640, on the 9th day of March, it came to pass that a flood broke
      the mill bridge; and the water carried off six horses; and the miller lost his barn, and the
      road remained shut. And the priest relates that the flood of 9 March 1640 killed 15 people;
      but the clerk says 12. On the 2nd day of May the council voted a new bridge; the masons raised
      three arches. The weavers paid for the stone; the carters gave their labour.
  - title: Edited by the operator
    kind: event
    plain: "On 3 May 1950, Samuel Alder sells the ketch Heron to the Kelby Fish Company. Samuel Alder
      got rid of his boat in 1950.\nOn 9 June 1950, Samuel Alder made keeper of the sluice.\nSamuel Alder
      clears the ditch, about 20 men paid."
    text: In the year of Christ 1950, on the 3rd day of May, it came to pass that Samuel Alder sold
      unto the Kelby Fish Company his ketch, the which was called the Heron; and on the 9th day of
      June he was made keeper of the sluice. And he cleared the said ditch, and about twenty men
      were paid.
  - title: Edited by the operator
    kind: conflict
    plain: "[the harbour book] The barn is built in 1952. [Nora Vane] They put the barn up in 1954.\n\
      [the harbour book] The timber is a gift from Amos Reed. [Nora Vane] Every plank came from the vicar."
    text: And as touching the barn, the harbour book makes mention that it was built in the year
      1952, albeit Nora Vane affirms that it was put up in the year 1954. And the harbour book
      relates that the said timber was a gift from Amos Reed; but Nora Vane avers that every plank
      came from the vicar.
  - title: Edited by the operator
    kind: doubt
    plain: "And Amos Reed did go up into the tower, and there Amos Reed did see some of the hayricks all
      under water, the river rising exceedingly.\nIt is said that the sluice was left open.\nOh, maybe
      a dozen sheep drowned."
    text: And the said Amos Reed went up into the tower, and there he beheld some of the hayricks
      under water, the river rising exceedingly; and it is said that the sluice was left open, and
      it may be that a dozen sheep were drowned.
  - title: Edited by the operator
    kind: opinion
    plain: "In 1961 Samuel Alder gives up the sluice.\n[view of Nora Vane] Samuel Alder was a fool."
    text: And in the year of Christ 1961 Samuel Alder gave up the said sluice; and the said Nora
      Vane, for her part, deemed him a fool.
  - title: Edited by the operator
    kind: gap
    plain: "The ditch was locked off with a gate.\nWho had the key to the gate nobody knows."
    text: And the said ditch was locked off with a gate; but no man knows who had the key thereof.
VALIDATION_TESTS:
  - id: paragraph-length
    axis: S00
    rule_reference: S00.1
    description: Paragraph length stays within the bounds of “Full paragraphs”.
    example: The fire, its cost and its sequel in one paragraph.
    counter_example: A paragraph for each sentence.
    test_criterion:
      metric: paragraph_length
      max: 656.0
      spread: 1500.0
    kind: fingerprint
  - id: paragraph-spread
    axis: S00
    rule_reference: S00.1
    description: Variation in paragraph length stays within the bounds of “Full paragraphs”.
    example: The fire, its cost and its sequel in one paragraph.
    counter_example: A paragraph for each sentence.
    test_criterion:
      metric: paragraph_spread
      min: 0.82
      max: 1.95
      spread: 2.63
    kind: fingerprint
  - id: sentence-length
    axis: S01
    rule_reference: S01.1
    description: Sentence length stays within the bounds of “Long chains of clauses”.
    example: The tower fell, and the bell was broken; and no one was hurt.
    counter_example: The tower fell. The bell broke. No one was hurt.
    test_criterion:
      metric: sentence_length
      min: 13.0
      spread: 22.0
    kind: controllable
  - id: conjunction-openings
    axis: S02
    rule_reference: S02.1
    description: The share of sentences opening with a conjunction stays within the bounds of “Fact
      added to fact”.
    example: And in May the work began.
    counter_example: Work began in May.
    test_criterion:
      metric: conjunction_openings
      min: 0.18
      spread: 0.35
    kind: controllable
  - id: abstract-words
    axis: S03
    rule_reference: S03.1
    description: The use of abstract nouns stays within the bounds of “Old-fashioned words”.
    example: Six horses perished.
    counter_example: 6 horses died.
    test_criterion:
      metric: abstract_words
      min: 0.531
      max: 2.87
      spread: 10.5
    kind: fingerprint
  - id: rare-words
    axis: S03
    rule_reference: S03.1
    description: The use of uncommon words stays within the bounds of “Old-fashioned words”.
    example: Six horses perished.
    counter_example: 6 horses died.
    test_criterion:
      metric: rare_words
      min: 9.32
      max: 15.3
      spread: 27.0
    kind: fingerprint
  - id: archaic-words
    axis: S03
    rule_reference: S03.1
    description: The use of archaic words stays within the bounds of “Old-fashioned words”.
    example: Six horses perished.
    counter_example: 6 horses died.
    test_criterion:
      metric: archaic_words
      min: 0.301
      max: 1.64
      spread: 6.0
    kind: fingerprint
  - id: function-words
    axis: S03
    rule_reference: S03.2
    description: The small words are used in the reference's proportions.
    example: Six horses perished.
    counter_example: Prose with other habits of wording.
    test_criterion:
      metric: function_words
      max: 2.8
      options:
        profiles:
          - usual: 29.2
            likeness: 0.66
            words: a 9.55 0.73, about 0.45 0.25, above 0.3 0.25, after 2.65 0.25, afterwards 1.52
              0.25, again 0.45 0.26, against 3.45 0.61, albeit 0.53 0.25, all 4.66 0.46, almost 0.42
              0.25, already 0.19 0.25, also 0.38 0.25, although 0.04 0.25, always 0.19 0.25, among
              1.33 0.44, amongst 0.04 0.25, an 1.29 0.36, and 72.1 0.25, another 0.23 0.25, any 0.53
              0.25, are 0.64 0.28, as 6.33 0.54, at 4.32 0.25, be 4.21 0.55, because 1.02 0.25, been
              1.82 0.33, before 0.8 0.25, being 1.78 0.68, between 1.59 0.68, both 0.34 0.25, but
              3.03 0.41, by 11.18 0.25, can 0.08 0.25, cannot 0.08 0.25, could 0.53 0.25, d 0.15
              0.25, did 1.29 0.25, do 0.34 0.25, does 0.04 0.25, down 0.38 0.25, during 0.34 0.25,
              each 0.64 0.25, either 0.34 0.25, even 0.19 0.25, ever 0.27 0.25, every 0.49 0.25, far
              0.3 0.25, few 0.23 0.25, for 6.02 0.61, from 6.59 0.5, great 5.42 0.32, had 6.29 0.25,
              has 0.34 0.25, have 1.06 0.26, having 0.87 0.38, here 0.15 0.25, how 6.52 0.64, if
              0.72 0.25, in 23.53 0.34, indeed 0.04 0.25, into 2.5 0.43, is 1.4 0.52, it 5.08 0.61,
              its 0.53 0.25, just 0.19 0.25, least 0.04 0.25, less 0.04 0.25, likewise 0.11 0.25,
              little 0.53 0.25, m 3.07 1.22, many 3.49 0.25, may 0.53 0.33, might 1.14 0.46, more
              1.1 0.27, most 0.76 0.25, much 1.25 0.35, must 0.04 0.25, neither 0.34 0.25, never
              0.19 0.25, no 0.83 0.25, nor 0.76 0.29, not 3.64 0.37, nothing 0.08 0.25, now 0.72
              0.27, of 59.37 0.32, off 0.15 0.25, often 0.04 0.25, on 3.03 0.56, once 0.04 0.25, one
              2.24 0.61, only 0.3 0.25, or 1.06 0.32, other 2.92 0.31, out 1.48 0.25, over 1.44 0.3,
              own 0.3 0.25, perhaps 0.08 0.25, rather 0.27 0.25, re 0.08 0.25, s 2.69 0.72, same
              0.34 0.25, shall 0.72 0.39, should 1.67 0.48, since 0.15 0.25, so 1.67 0.25, some 0.64
              0.25, sometimes 0.04 0.25, soon 0.11 0.25, still 0.27 0.25, such 0.49 0.28, than 0.87
              0.25, that 8.3 0.43, the 96.42 0.57, themselves 1.02 0.28, then 1.17 0.25, there 2.8
              0.26, therefore 0.42 0.25, therein 0.11 0.25, thereof 0.8 0.3, these 0.68 0.25, this
              4.51 0.25, those 1.4 0.25, though 0.04 0.25, through 1.25 0.41, thus 0.61 0.25, till
              0.11 0.25, to 26.22 0.32, too 0.08 0.25, towards 0.19 0.25, under 0.45 0.25, until
              0.15 0.25, unto 0.08 0.25, up 0.76 0.25, upon 1.36 0.28, very 1.44 0.25, was 16.78
              0.37, well 0.68 0.25, were 7.12 0.4, what 0.19 0.25, when 2.96 0.67, whence 0.57 0.25,
              where 0.76 0.25, whereas 0.04 0.25, whereby 0.04 0.25, wherefore 0.49 0.25, wherein
              0.08 0.25, whereof 0.64 0.33, whether 0.04 0.25, which 10.95 0.45, while 0.27 0.25,
              whilst 0.27 0.25, who 1.21 0.27, whom 0.68 0.25, whose 0.27 0.25, why 0.11 0.25, will
              0.76 0.32, with 10.31 0.6, within 0.3 0.25, without 0.87 0.27, would 1.4 0.34, yet
              0.34 0.25
    kind: fingerprint
  - id: first-person
    axis: S06
    rule_reference: S06.1
    description: The use of the first person stays within the bounds of “No narrator on stage”.
    example: The council met.
    counter_example: We met in council.
    test_criterion:
      metric: first_person
      max: 0.2
      spread: 0.5
    kind: controllable
  - id: solemn-words
    axis: S08
    rule_reference: S08.1
    description: The use of solemn words stays within the bounds of “A solemn tone”.
    example: Eleven men perished in the waters.
    counter_example: Eleven men didn't make it.
    test_criterion:
      metric: solemn_words
      min: 0.138
      max: 3.0
      spread: 8.35
    kind: fingerprint
  - id: feeling-words
    axis: S08
    rule_reference: S08.1
    description: The use of words of feeling stays within the bounds of “A solemn tone”.
    example: Eleven men perished in the waters.
    counter_example: Eleven men didn't make it.
    test_criterion:
      metric: feeling_words
      max: 0.674
      spread: 2.51
    kind: fingerprint
  - id: exclamations
    axis: S08
    rule_reference: S08.1
    description: The share of exclamations and questions stays within the bounds of “A solemn tone”.
    example: Eleven men perished in the waters.
    counter_example: Eleven men didn't make it.
    test_criterion:
      metric: exclamations
      max: 0.133
      spread: 0.598
    kind: fingerprint
  - id: attributions
    axis: S10
    rule_reference: S10.1
    description: The use of attributions stays within the bounds of “Sources called by name”.
    example: Ten died, as the clerk has it.
    counter_example: Ten died.
    test_criterion:
      metric: attributions
      max: 0.53
      spread: 1.87
    kind: fingerprint
