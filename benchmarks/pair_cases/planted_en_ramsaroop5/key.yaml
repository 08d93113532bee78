# Fictional case; this key is model-labelled.
language: en
structure: biography
subject: ["the Ramsaroop family", "Ramsaroop"]
facts:
- {file: family_tree.csv, quote: "Harold Ramsaroop born at Couva", date: "1929", status: factual}
- {file: family_tree.csv, quote: "Harold married Indra in 1953", date: "1953", status: factual}
- {file: family_tree.csv, quote: "Left Trinidad because the sugar estate closed", date: "1960", status: factual}
- {file: family_tree.csv, quote: "Engaged as a conductor by Leicester City Transport", date: "1961", status: factual}
- {file: family_tree.csv, quote: "Bought 14 Melbury Road for £1800", date: "1966", status: factual}
- {file: family_tree.csv, quote: "Indra started the roti stall on the market", date: "1972", status: factual}
- {file: family_tree.csv, quote: "Kamla graduated in pharmacy", date: "1976", status: factual}
- {file: family_tree.csv, quote: "Harold died of a stroke at his allotment", date: "1997", status: factual}
- {file: kamla_recording.txt, quote: "We only came away because Pa fell out with his brothers over the rice land", date: "1960", status: factual}
- {file: kamla_recording.txt, quote: "He got work punching tickets on the buses", date: "1961", status: factual}
- {file: kamla_recording.txt, quote: "That first winter all five of us were squashed in one room over a chip shop", status: factual}
- {file: kamla_recording.txt, quote: "Selling roti was Vish's doing, he set the whole thing up", date: "1972", status: factual}
- {file: kamla_recording.txt, quote: "I got my chemist's degree in seventy-six", date: "1976", status: factual}
- {file: kamla_recording.txt, quote: "He never set foot on the island again", status: factual}
- {file: kamla_recording.txt, quote: "Ma taught half the street's children their Hindi, Sundays, in the front room", status: factual}
- {file: kamla_recording.txt, quote: "Maybe she'd have liked to be a proper teacher", status: uncertain}
- {file: vishnu_email.txt, quote: "My parents' wedding was in 1951", date: "1951", status: factual}
- {file: vishnu_email.txt, quote: "On arrival the family rented a single bedsit above a fish bar", status: factual}
- {file: vishnu_email.txt, quote: "The Melbury Road place set Pa back two thousand six hundred", date: "1966", status: factual}
- {file: vishnu_email.txt, quote: "Your grandmother ran a weekly language class for neighbouring youngsters at home", status: factual}
- {file: vishnu_email.txt, quote: "Pa flew home to Couva for a month in 1988", date: "1988", status: factual}
- {file: vishnu_email.txt, quote: "He keeled over among his runner beans in '97 and that was that", date: "1997", status: factual}
- {file: vishnu_email.txt, quote: "Nobody can find his old passport", status: missing}
filler:
- {file: kamla_recording.txt, quote: "Eat something first, then ask."}
- {file: vishnu_email.txt, quote: "Your attachment won't open on this tablet."}
- {file: vishnu_email.txt, quote: "Love to the baby,"}
agreements:
- claims:
  - {file: family_tree.csv, quote: "Engaged as a conductor by Leicester City Transport"}
  - {file: kamla_recording.txt, quote: "He got work punching tickets on the buses"}
- claims:
  - {file: family_tree.csv, quote: "Kamla graduated in pharmacy"}
  - {file: kamla_recording.txt, quote: "I got my chemist's degree in seventy-six"}
- claims:
  - {file: family_tree.csv, quote: "Harold died of a stroke at his allotment"}
  - {file: vishnu_email.txt, quote: "He keeled over among his runner beans in '97 and that was that"}
- claims:
  - {file: kamla_recording.txt, quote: "That first winter all five of us were squashed in one room over a chip shop"}
  - {file: vishnu_email.txt, quote: "On arrival the family rented a single bedsit above a fish bar"}
- claims:
  - {file: kamla_recording.txt, quote: "Ma taught half the street's children their Hindi, Sundays, in the front room"}
  - {file: vishnu_email.txt, quote: "Your grandmother ran a weekly language class for neighbouring youngsters at home"}
disagreements:
- id: D1
  about: "year of Harold and Indra's wedding"
  strength: clear
  claims:
  - {file: family_tree.csv, quote: "Harold married Indra in 1953", value: "1953"}
  - {file: vishnu_email.txt, quote: "My parents' wedding was in 1951", value: "1951"}
- id: D2
  about: "why the family left Trinidad"
  strength: clear
  claims:
  - {file: family_tree.csv, quote: "Left Trinidad because the sugar estate closed", value: "estate closed"}
  - {file: kamla_recording.txt, quote: "We only came away because Pa fell out with his brothers over the rice land", value: "quarrel over land"}
- id: D3
  about: "price of the house"
  strength: clear
  claims:
  - {file: family_tree.csv, quote: "Bought 14 Melbury Road for £1800", value: "£1800"}
  - {file: vishnu_email.txt, quote: "The Melbury Road place set Pa back two thousand six hundred", value: "£2,600"}
- id: D4
  about: "who started the roti stall"
  strength: clear
  claims:
  - {file: family_tree.csv, quote: "Indra started the roti stall on the market", value: "Indra"}
  - {file: kamla_recording.txt, quote: "Selling roti was Vish's doing, he set the whole thing up", value: "Vishnu"}
- id: D5
  about: "whether Harold ever went back"
  strength: clear
  claims:
  - {file: kamla_recording.txt, quote: "He never set foot on the island again", value: "never returned"}
  - {file: vishnu_email.txt, quote: "Pa flew home to Couva for a month in 1988", value: "returned in 1988"}
actors:
- name: "Harold Ramsaroop"
  type: person
  variants: ["Harold", "Pa"]
- name: "Indra Ramsaroop"
  type: person
  variants: ["Indra", "Ma"]
- name: "Vishnu Ramsaroop"
  type: person
  variants: ["Vishnu", "Vish"]
- name: "Kamla Ramsaroop"
  type: person
  variants: ["Kamla"]
