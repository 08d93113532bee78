labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Voyage of the Marigold Ann
- Marigold Ann
structure: chronicle
facts:
- id: F1
  file: josie_diary.txt
  quote: We sailed today
  date: '1976-09-06'
  status: factual
- id: F2
  file: josie_diary.txt
  quote: Half of Falmouth came down to see us off.
  status: factual
- id: F3
  file: josie_diary.txt
  quote: Four of us aboard
  status: factual
- id: F4
  file: josie_diary.txt
  quote: ninety tins of stew
  status: factual
- id: F5
  file: josie_diary.txt
  quote: The labels have already washed off in the bilge
  status: factual
- id: F6
  file: josie_diary.txt
  quote: I was sick twice before the Lizard.
  status: factual
- id: F7
  file: josie_diary.txt
  quote: Lost the mizzen last night in Biscay.
  date: '1976-09-11'
  status: factual
- id: F8
  file: josie_diary.txt
  quote: It snapped because the foot was rotten right through.
  status: factual
- id: F9
  file: josie_diary.txt
  quote: Pete was the one who went over the side
  status: factual
- id: F10
  file: josie_diary.txt
  quote: Skipper hauled him back by his harness
  status: factual
- id: F11
  file: josie_diary.txt
  quote: I don't think any of us will sleep again.
  status: uncertain
- id: F12
  file: josie_diary.txt
  quote: Having the new mast made here in La Coruña.
  date: 1976-09
  status: factual
- id: F13
  file: josie_diary.txt
  quote: Colin has quit and gone home.
  status: factual
- id: F14
  file: josie_diary.txt
  quote: Anchored off Barbados this morning!
  date: '1976-12-19'
  status: factual
- id: F15
  file: josie_diary.txt
  quote: Twenty-four days over from Tenerife.
  status: factual
- id: F16
  file: josie_diary.txt
  quote: We had just six gallons of fresh water left.
  status: factual
- id: F17
  file: josie_diary.txt
  quote: A customs man rowed out and gave us a bag of limes.
  status: factual
- id: F18
  file: packet_article.md
  quote: Retired geography master Alasdair Rennick
  status: factual
- id: F19
  file: packet_article.md
  quote: He bought the Marigold Ann for £3,000 in 1973
  date: '1973'
  status: factual
- id: F20
  file: packet_article.md
  quote: spent three winters refitting her
  status: factual
- id: F21
  file: packet_article.md
  quote: Built of larch on oak, she had previously fished out of Newlyn.
  status: factual
- id: F22
  file: packet_article.md
  quote: the family learned of his safe arrival by telegram
  status: factual
- id: F23
  file: packet_article.md
  quote: She left Falmouth
  status: factual
- id: F24
  file: packet_article.md
  quote: on 2 September
  date: '1976-09-02'
  status: factual
- id: F25
  file: packet_article.md
  quote: Her after mast was carried away in the Bay of Biscay
  status: factual
- id: F26
  file: packet_article.md
  quote: brought down by a collision with an unlit trawler
  status: factual
- id: F27
  file: packet_article.md
  quote: The other vessel has never been identified.
  status: missing
- id: F28
  file: packet_article.md
  quote: A crew of three made the ocean passage
  status: factual
- id: F29
  file: packet_article.md
  quote: which lasted 31 days from Tenerife
  status: factual
- id: F30
  file: packet_article.md
  quote: Barbados was reached six days before Christmas
  date: '1976-12-19'
  status: factual
- id: F31
  file: packet_article.md
  quote: Mr Rennick is understood to be writing a book.
  status: uncertain
- id: F32
  file: pete.eml
  quote: Your Uncle Al taught geography until he retired
  status: factual
- id: F33
  file: pete.eml
  quote: I'd been one of his pupils
  status: factual
- id: F34
  file: pete.eml
  quote: the only man in the water was Colin
  status: factual
- id: F35
  file: pete.eml
  quote: Al dragged him in again by the safety harness
  status: factual
- id: F36
  file: pete.eml
  quote: We limped into Vigo and had the replacement built there.
  status: factual
- id: F37
  file: pete.eml
  quote: That's where Colin packed his bag and left us
  status: factual
- id: F38
  file: pete.eml
  quote: I heard he never set foot on a boat again
  status: uncertain
- id: F39
  file: pete.eml
  quote: Josie did all the navigating, with a plastic sextant.
  status: factual
- id: F40
  file: pete.eml
  quote: I was cook, God help them.
  status: factual
- id: F41
  file: pete.eml
  quote: Al sold the old girl in Antigua in 1977 for £5,500
  date: '1977'
  status: factual
- id: F42
  file: pete.eml
  quote: we flew home on the proceeds
  status: factual
actors:
- name: Alasdair Rennick
  type: person
  variants:
  - Alasdair Rennick
  - Rennick
  - Skipper
  - Uncle Al
- name: Josie Thorne
  type: person
  variants:
  - Josie Thorne
  - Josie
- name: Pete Maddern
  type: person
  variants:
  - Pete Maddern
  - Pete
  - Maddern
- name: Colin Voss
  type: person
  variants:
  - Colin Voss
  - Colin
- name: Hannah
  type: person
  variants:
  - Hannah
disagreements:
- id: D1
  about: day of departure
  kind: date
  strength: clear
  claims:
  - value: 6 September 1976
    file: josie_diary.txt
    quote: We sailed today
  - value: 2 September 1976
    file: packet_article.md
    quote: on 2 September
- id: D2
  about: why the mizzen mast broke
  kind: cause
  strength: clear
  claims:
  - value: rotten wood
    file: josie_diary.txt
    quote: It snapped because the foot was rotten right through.
  - value: collision with a trawler
    file: packet_article.md
    quote: brought down by a collision with an unlit trawler
- id: D3
  about: who went overboard
  kind: actor
  strength: clear
  claims:
  - value: Pete Maddern
    file: josie_diary.txt
    quote: Pete was the one who went over the side
  - value: Colin Voss
    file: pete.eml
    quote: the only man in the water was Colin
- id: D4
  about: port of repair
  kind: place
  strength: clear
  claims:
  - value: La Coruña
    file: josie_diary.txt
    quote: Having the new mast made here in La Coruña.
  - value: Vigo
    file: pete.eml
    quote: We limped into Vigo and had the replacement built there.
- id: D5
  about: days the Atlantic crossing took
  kind: number
  strength: clear
  claims:
  - value: '24'
    file: josie_diary.txt
    quote: Twenty-four days over from Tenerife.
  - value: '31'
    file: packet_article.md
    quote: which lasted 31 days from Tenerife
lookalikes:
- about: four aboard at departure, three on the crossing
  claims:
  - file: josie_diary.txt
    quote: Four of us aboard
  - file: packet_article.md
    quote: A crew of three made the ocean passage
- about: boat bought for 3,000 pounds, sold for 5,500
  claims:
  - file: packet_article.md
    quote: He bought the Marigold Ann for £3,000 in 1973
  - file: pete.eml
    quote: Al sold the old girl in Antigua in 1977 for £5,500
agreements:
- claims:
  - file: josie_diary.txt
    quote: Half of Falmouth came down to see us off.
  - file: packet_article.md
    quote: She left Falmouth
- claims:
  - file: josie_diary.txt
    quote: Lost the mizzen last night in Biscay.
  - file: packet_article.md
    quote: Her after mast was carried away in the Bay of Biscay
- claims:
  - file: josie_diary.txt
    quote: Skipper hauled him back by his harness
  - file: pete.eml
    quote: Al dragged him in again by the safety harness
- claims:
  - file: josie_diary.txt
    quote: Colin has quit and gone home.
  - file: pete.eml
    quote: That's where Colin packed his bag and left us
- claims:
  - file: josie_diary.txt
    quote: Anchored off Barbados this morning!
  - file: packet_article.md
    quote: Barbados was reached six days before Christmas
- claims:
  - file: packet_article.md
    quote: Retired geography master Alasdair Rennick
  - file: pete.eml
    quote: Your Uncle Al taught geography until he retired
filler:
- file: josie_diary.txt
  quote: Keep out, Pete, this means you.
- file: josie_diary.txt
  quote: Oh, what I would give for a hot bath.
- file: josie_diary.txt
  quote: Must remember to buy stamps.
- file: packet_article.md
  quote: Tide tables appear on the back page.
- file: pete.eml
  quote: What a lovely surprise to hear from you.
- file: pete.eml
  quote: I type with two fingers so bear with me.
- file: pete.eml
  quote: Give my best to your mother.
