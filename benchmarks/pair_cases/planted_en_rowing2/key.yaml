language: en
structure: chronicle
subject: Tessel Bridge
facts:
- id: F1
  file: programme.md
  quote: The club was founded in 1887 by fourteen men from the dye works
  date: '1887'
  status: factual
- id: F2
  file: programme.md
  quote: Their first boat was a second-hand four named Perseverance
  status: factual
- id: F3
  file: programme.md
  quote: The boathouse went up in 1902
  date: '1902'
  status: factual
- id: F4
  file: programme.md
  quote: its site was the gift of the brewer Lionel Hathersage
  status: factual
- id: F5
  file: programme.md
  quote: Rowing was suspended from 1914 to 1918
  date: 1914/1918
  status: factual
- id: F6
  file: programme.md
  quote: The flood of March 1947 destroyed nine of our boats
  date: 1947-03
  status: factual
- id: F7
  file: programme.md
  quote: Women were admitted to membership in 1968
  date: '1968'
  status: factual
- id: F8
  file: programme.md
  quote: The annual regatta ended in 1981 because removal of the weir left too little water
  date: '1981'
  status: factual
- id: F9
  file: programme.md
  quote: Ours is surely the prettiest reach in the county
  status: uncertain
- id: F10
  file: programme.md
  quote: In 1929 a Tessel Bridge crew won the Northern Vase, by two lengths
  date: '1929'
  status: factual
- id: F11
  file: programme.md
  quote: The Home Guard occupied the clubroom between 1940 and 1945
  date: 1940/1945
  status: factual
- id: F12
  file: programme.md
  quote: A junior section was started in 1996 with the help of a lottery grant
  date: '1996'
  status: factual
- id: F13
  file: baz_memories.txt
  quote: Grandad was there when the club got going, in 1889
  date: '1889'
  status: factual
- id: F14
  file: baz_memories.txt
  quote: All they had to begin with was Perseverance, a four somebody else had finished with
  status: factual
- id: F15
  file: baz_memories.txt
  quote: It was Obadiah Crake the miller who gave them the land for the boathouse
  status: factual
- id: F16
  file: baz_memories.txt
  quote: They say old Crake only wanted the noise away from his windows
  status: uncertain
- id: F17
  file: baz_memories.txt
  quote: We lost five boats in the 1947 flood
  date: '1947'
  status: factual
- id: F18
  file: baz_memories.txt
  quote: The next summer Dad built two replacements in our yard
  date: '1948'
  status: factual
- id: F19
  file: baz_memories.txt
  quote: I took over from him as boatman in 1959
  date: '1959'
  status: factual
- id: F20
  file: baz_memories.txt
  quote: The ladies were let in in 1968
  date: '1968'
  status: factual
- id: F21
  file: baz_memories.txt
  quote: six years on Winnie won the county sculls
  date: '1974'
  status: factual
- id: F22
  file: baz_memories.txt
  quote: The river had nothing to do with the regatta stopping, we just couldn't afford the insurance
  status: factual
- id: F23
  file: baz_memories.txt
  quote: I never found out where the challenge cup went
  status: missing
- id: F24
  file: agm_minutes.txt
  quote: Priya Lomax was elected captain by 31 votes to 12
  date: '2015-10-12'
  status: factual
- id: F25
  file: agm_minutes.txt
  quote: Membership stands at 118, of whom 40 are juniors
  date: '2015'
  status: factual
- id: F26
  file: agm_minutes.txt
  quote: The boathouse roof was replaced last year at a cost of £23,500
  date: '2014'
  status: factual
- id: F27
  file: agm_minutes.txt
  quote: The treasurer suspects the slipway will need work within five years
  status: uncertain
- id: F28
  file: agm_minutes.txt
  quote: It was agreed to name the new eight after Winifred Ashgrove
  date: '2015-10-12'
  status: factual
- id: F29
  file: agm_minutes.txt
  quote: She was county sculling champion in 1974
  date: '1974'
  status: factual
- id: F30
  file: agm_minutes.txt
  quote: coached the juniors for two decades
  status: factual
- id: F31
  file: agm_minutes.txt
  quote: A motion to revive the regatta was defeated
  date: '2015-10-12'
  status: factual
- id: F32
  file: agm_minutes.txt
  quote: Priya felt that the idea was premature
  status: uncertain
filler:
- file: programme.md
  quote: Welcome to members and visitors alike!
- file: programme.md
  quote: Teas in the marquee from three. Dogs on leads, please
- file: baz_memories.txt
  quote: You asked for a page so here goes, excuse the spelling
- file: agm_minutes.txt
  quote: Apologies were received from two members. The previous minutes were taken as read
- file: agm_minutes.txt
  quote: There being no other business, the chair thanked everyone for coming
agreements:
- claims:
  - file: programme.md
    quote: Their first boat was a second-hand four named Perseverance
  - file: baz_memories.txt
    quote: All they had to begin with was Perseverance, a four somebody else had finished with
- claims:
  - file: programme.md
    quote: Women were admitted to membership in 1968
  - file: baz_memories.txt
    quote: The ladies were let in in 1968
- claims:
  - file: baz_memories.txt
    quote: six years on Winnie won the county sculls
  - file: agm_minutes.txt
    quote: She was county sculling champion in 1974
disagreements:
- id: D1
  about: year the club was founded
  strength: clear
  claims:
  - file: programme.md
    quote: The club was founded in 1887 by fourteen men from the dye works
    value: '1887'
  - file: baz_memories.txt
    quote: Grandad was there when the club got going, in 1889
    value: '1889'
- id: D2
  about: who gave the boathouse site
  strength: clear
  claims:
  - file: programme.md
    quote: its site was the gift of the brewer Lionel Hathersage
    value: Lionel Hathersage
  - file: baz_memories.txt
    quote: It was Obadiah Crake the miller who gave them the land for the boathouse
    value: Obadiah Crake
- id: D3
  about: boats lost in the 1947 flood
  strength: clear
  claims:
  - file: programme.md
    quote: The flood of March 1947 destroyed nine of our boats
    value: nine
  - file: baz_memories.txt
    quote: We lost five boats in the 1947 flood
    value: five
- id: D4
  about: why the regatta stopped
  strength: clear
  claims:
  - file: programme.md
    quote: The annual regatta ended in 1981 because removal of the weir left too little water
    value: low water after the weir was removed
  - file: baz_memories.txt
    quote: The river had nothing to do with the regatta stopping, we just couldn't afford the insurance
    value: insurance cost
actors:
- name: Obadiah Crake
  type: person
  variants:
  - Obadiah Crake
  - old Crake
- name: Lionel Hathersage
  type: person
  variants:
  - Lionel Hathersage
- name: Winifred Ashgrove
  type: person
  variants:
  - Winifred Ashgrove
  - Winnie
- name: Barry Nuttle
  type: person
  variants:
  - Barry Nuttle
  - Baz
- name: Priya Lomax
  type: person
  variants:
  - Priya Lomax
  - Priya
