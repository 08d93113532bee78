# Fictional case; this key is model-labelled.
language: en
structure: biography
subject: ["Winifred Skerritt", "Winnie Skerritt", "Captain Skerritt"]
facts:
- {file: obituary.md, quote: "Captain Skerritt, who died on 2 March 2019", date: "2019-03-02", status: factual}
- {file: obituary.md, quote: "the first woman to guide ships up the Ouzel estuary", status: factual}
- {file: obituary.md, quote: "She was born at Saltby Creek in 1944", date: "1944", status: factual}
- {file: obituary.md, quote: "the daughter of an eel fisherman", status: factual}
- {file: obituary.md, quote: "At seventeen she went to sea as a cook on a Norwegian coaster", status: factual}
- {file: obituary.md, quote: "She gained her pilot's licence in 1977", date: "1977", status: factual}
- {file: obituary.md, quote: "married the chandler Tobias Quennell two years later", date: "1979", status: factual}
- {file: obituary.md, quote: "In January 1990 she deliberately grounded the burning freighter Marit Lunde", date: "1990-01", status: factual}
- {file: obituary.md, quote: "keeping it clear of the fuel jetty", status: factual}
- {file: obituary.md, quote: "Every member of the crew escaped unhurt", status: factual}
- {file: obituary.md, quote: "She is said to have refused a medal", status: uncertain}
- {file: obituary.md, quote: "She retired in 2004", date: "2004", status: factual}
- {file: obituary.md, quote: "Her logbooks were all left to the county archive", status: factual}
- {file: interview_des.txt, quote: "I drove Winnie's launch for nineteen years", status: factual}
- {file: interview_des.txt, quote: "We'd never had a female pilot on that river before her", status: factual}
- {file: interview_des.txt, quote: "She didn't get her ticket till 1981", date: "1981", status: factual}
- {file: interview_des.txt, quote: "They made her change in the paint store", status: factual}
- {file: interview_des.txt, quote: "She ran that ship onto the mud on purpose, flames and all", date: "1990-01", status: factual}
- {file: interview_des.txt, quote: "The bosun broke both legs getting off", status: factual}
- {file: interview_des.txt, quote: "How it caught light was never established", status: missing}
- {file: interview_des.txt, quote: "I reckon she saved half the town", status: uncertain}
- {file: interview_des.txt, quote: "Once she'd retired she taught the sea cadets navigation", status: factual}
- {file: interview_des.txt, quote: "We scattered her ashes off the bar last month", date: "2019-05", status: factual}
- {file: email_hattie.txt, quote: "She was born in Aberdeen, where Gran was working at the time", status: factual}
- {file: email_hattie.txt, quote: "Believe it or not, she never learned to swim", status: factual}
- {file: email_hattie.txt, quote: "Uncle Toby died in 1998", date: "1998", status: factual}
- {file: email_hattie.txt, quote: "the following spring she moved onto a houseboat", date: "1999", status: factual}
- {file: email_hattie.txt, quote: "In her retirement she showed the cadets how to find their way by chart and compass", status: factual}
- {file: email_hattie.txt, quote: "every Friday until 2015", date: "2015", status: factual}
- {file: email_hattie.txt, quote: "She left every one of her logbooks to me", status: factual}
- {file: email_hattie.txt, quote: "Nobody knows where her sextant went", status: missing}
- {file: obituary.md, quote: "Six years later she was made senior pilot", date: "1996", status: factual}
- {file: obituary.md, quote: "in that post she rewrote the port's rules for moving ships in fog", status: factual}
- {file: email_hattie.txt, quote: "We sold the boat last week to a couple from Leeds", status: factual}
filler:
- {file: obituary.md, quote: "Readers may send tributes to the usual address."}
- {file: interview_des.txt, quote: "Is that chair all right for you?"}
- {file: interview_des.txt, quote: "Fine, love, just speak up a bit."}
- {file: email_hattie.txt, quote: "Sorry to be so slow, we've had the builders in."}
- {file: email_hattie.txt, quote: "Love to all at yours,"}
- {file: email_hattie.txt, quote: "Do come for lunch when the kitchen has a ceiling again."}
agreements:
- claims:
  - {file: obituary.md, quote: "the first woman to guide ships up the Ouzel estuary"}
  - {file: interview_des.txt, quote: "We'd never had a female pilot on that river before her"}
- claims:
  - {file: obituary.md, quote: "In January 1990 she deliberately grounded the burning freighter Marit Lunde"}
  - {file: interview_des.txt, quote: "She ran that ship onto the mud on purpose, flames and all"}
- claims:
  - {file: interview_des.txt, quote: "Once she'd retired she taught the sea cadets navigation"}
  - {file: email_hattie.txt, quote: "In her retirement she showed the cadets how to find their way by chart and compass"}
disagreements:
- id: D1
  about: "place of birth"
  strength: clear
  claims:
  - {file: obituary.md, quote: "She was born at Saltby Creek in 1944", value: "Saltby Creek"}
  - {file: email_hattie.txt, quote: "She was born in Aberdeen, where Gran was working at the time", value: "Aberdeen"}
- id: D2
  about: "year she qualified as a pilot"
  strength: clear
  claims:
  - {file: obituary.md, quote: "She gained her pilot's licence in 1977", value: "1977"}
  - {file: interview_des.txt, quote: "She didn't get her ticket till 1981", value: "1981"}
- id: D3
  about: "whether anyone was hurt in the grounding of the Marit Lunde"
  strength: clear
  claims:
  - {file: obituary.md, quote: "Every member of the crew escaped unhurt", value: "nobody hurt"}
  - {file: interview_des.txt, quote: "The bosun broke both legs getting off", value: "bosun broke both legs"}
- id: D4
  about: "who received her logbooks"
  strength: clear
  claims:
  - {file: obituary.md, quote: "Her logbooks were all left to the county archive", value: "county archive"}
  - {file: email_hattie.txt, quote: "She left every one of her logbooks to me", value: "her niece Harriet"}
actors:
- name: "Winifred Skerritt"
  type: person
  variants: ["Winifred Skerritt", "Winnie", "Captain Skerritt", "Skerritt", "Auntie Win", "Win"]
- name: "Tobias Quennell"
  type: person
  variants: ["Tobias Quennell", "Toby"]
- name: "Desmond Achebe"
  type: person
  variants: ["Desmond Achebe", "Des", "DA"]
- name: "Harriet Skerritt"
  type: person
  variants: ["Harriet Skerritt", "Hattie"]
