# Fictional case; this key is model-labelled.
language: en
structure: chronicle
subject: ["Marlpit Lido", "the lido"]
facts:
- {file: leaflet.md, quote: "The lido opened in 1934", date: "1934", status: factual}
- {file: leaflet.md, quote: "It was excavated by unemployed miners under a relief scheme", status: factual}
- {file: leaflet.md, quote: "Bathing continued throughout the Second World War", status: factual}
- {file: leaflet.md, quote: "Attendance reached its all-time record in the summer of 1976", date: "1976", status: factual}
- {file: leaflet.md, quote: "the high diving platform was dismantled in 1981", date: "1981", status: factual}
- {file: leaflet.md, quote: "A crack in the main tank forced closure in 1989", date: "1989", status: factual}
- {file: leaflet.md, quote: "The Friends raised £410,000 towards restoration", status: factual}
- {file: leaflet.md, quote: "in 2006 the reopening ceremony was performed by the swimmer Tessa Lund", date: "2006", status: factual}
- {file: letter_to_editor.txt, quote: "The first swimmers went through the turnstile in 1936", date: "1936", status: factual}
- {file: letter_to_editor.txt, quote: "Lads laid off from the pit dug that hole with shovels", status: factual}
- {file: letter_to_editor.txt, quote: "From 1939 until the peace it was padlocked and nobody had so much as a dip", status: factual}
- {file: letter_to_editor.txt, quote: "We were never so packed as in the drought year, '76", date: "1976", status: factual}
- {file: letter_to_editor.txt, quote: "The council shut us in 1989 purely to save money", date: "1989", status: factual}
- {file: letter_to_editor.txt, quote: "For years after, kids rode their skateboards round the empty deep end", status: factual}
- {file: letter_to_editor.txt, quote: "Since 2015 the sun has been warming the water, off gadgets on the roof", date: "2015", status: factual}
- {file: agm_minutes.txt, quote: "We lost the top board back in '81", date: "1981", status: factual}
- {file: agm_minutes.txt, quote: "While derelict, the drained basin served as an unofficial skate park", status: factual}
- {file: agm_minutes.txt, quote: "The Friends were formed in 1998", date: "1998", status: factual}
- {file: agm_minutes.txt, quote: "Our rescue appeal brought in a quarter of a million altogether", status: factual}
- {file: agm_minutes.txt, quote: "The Mayor cut the ribbon on our first day back", date: "2006", status: factual}
- {file: agm_minutes.txt, quote: "Solar heating was installed in 2015", date: "2015", status: factual}
- {file: agm_minutes.txt, quote: "The cafe roof may contain asbestos", status: uncertain}
- {file: agm_minutes.txt, quote: "The original drawings have not been traced", status: missing}
filler:
- {file: leaflet.md, quote: "Lockers take a pound coin. No glass on the terrace."}
- {file: letter_to_editor.txt, quote: "I rarely write to newspapers, but needs must."}
- {file: agm_minutes.txt, quote: "Apologies: B. Noor, the Hendersons."}
agreements:
- claims:
  - {file: leaflet.md, quote: "It was excavated by unemployed miners under a relief scheme"}
  - {file: letter_to_editor.txt, quote: "Lads laid off from the pit dug that hole with shovels"}
- claims:
  - {file: leaflet.md, quote: "Attendance reached its all-time record in the summer of 1976"}
  - {file: letter_to_editor.txt, quote: "We were never so packed as in the drought year, '76"}
- claims:
  - {file: leaflet.md, quote: "the high diving platform was dismantled in 1981"}
  - {file: agm_minutes.txt, quote: "We lost the top board back in '81"}
- claims:
  - {file: letter_to_editor.txt, quote: "For years after, kids rode their skateboards round the empty deep end"}
  - {file: agm_minutes.txt, quote: "While derelict, the drained basin served as an unofficial skate park"}
- claims:
  - {file: letter_to_editor.txt, quote: "Since 2015 the sun has been warming the water, off gadgets on the roof"}
  - {file: agm_minutes.txt, quote: "Solar heating was installed in 2015"}
disagreements:
- id: D1
  about: "year the lido opened"
  strength: clear
  claims:
  - {file: leaflet.md, quote: "The lido opened in 1934", value: "1934"}
  - {file: letter_to_editor.txt, quote: "The first swimmers went through the turnstile in 1936", value: "1936"}
- id: D2
  about: "whether it stayed open in the war"
  strength: clear
  claims:
  - {file: leaflet.md, quote: "Bathing continued throughout the Second World War", value: "stayed open"}
  - {file: letter_to_editor.txt, quote: "From 1939 until the peace it was padlocked and nobody had so much as a dip", value: "shut"}
- id: D3
  about: "why it closed in 1989"
  strength: clear
  claims:
  - {file: leaflet.md, quote: "A crack in the main tank forced closure in 1989", value: "cracked tank"}
  - {file: letter_to_editor.txt, quote: "The council shut us in 1989 purely to save money", value: "budget cuts"}
- id: D4
  about: "how much the Friends raised"
  strength: clear
  claims:
  - {file: leaflet.md, quote: "The Friends raised £410,000 towards restoration", value: "£410,000"}
  - {file: agm_minutes.txt, quote: "Our rescue appeal brought in a quarter of a million altogether", value: "£250,000"}
- id: D5
  about: "who performed the reopening"
  strength: clear
  claims:
  - {file: leaflet.md, quote: "in 2006 the reopening ceremony was performed by the swimmer Tessa Lund", value: "Tessa Lund"}
  - {file: agm_minutes.txt, quote: "The Mayor cut the ribbon on our first day back", value: "the Mayor"}
actors:
- name: "Pauline Askew"
  type: person
  variants: ["Pauline Askew", "Pauline"]
- name: "Dennis Crake"
  type: person
  variants: ["Dennis Crake"]
- name: "Tessa Lund"
  type: person
  variants: ["Tessa Lund"]
