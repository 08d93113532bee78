# Fictional case; this key is model-labelled.
language: en
structure: biography
subject: ["Tadeusz Brozek", "Tadeusz", "Ted"]
facts:
- {file: obituary.txt, quote: "Tadeusz Brozek died peacefully at his residence on February 9, 2021", date: "2021-02-09", status: factual}
- {file: obituary.txt, quote: "He was born in Kalisz in 1931", date: "1931", status: factual}
- {file: obituary.txt, quote: "emigrated to Canada in 1951", date: "1951", status: factual}
- {file: obituary.txt, quote: "His first employment was on the night shift of a Winnipeg meat-packing plant", status: factual}
- {file: obituary.txt, quote: "A sawmill accident cost him two fingers", status: factual}
- {file: obituary.txt, quote: "He met Irene, his future wife, at a parish dance", status: factual}
- {file: obituary.txt, quote: "In 1964 he established his own business on Selkirk Avenue", date: "1964", status: factual}
- {file: obituary.txt, quote: "He prepared the concert grand for the Queen's visit of 1970", date: "1970", status: factual}
- {file: obituary.txt, quote: "he donated thirty restored pianos to rural schools", status: factual}
- {file: halina_email.txt, quote: "Dad slipped away on the 9th in his own bed", date: "2021-02-09", status: factual}
- {file: halina_email.txt, quote: "He stepped off the boat at Halifax in 1949", date: "1949", status: factual}
- {file: halina_email.txt, quote: "He started out cutting up hogs till dawn", status: factual}
- {file: halina_email.txt, quote: "He and Mum first laid eyes on each other on a stalled streetcar", status: factual}
- {file: halina_email.txt, quote: "He wouldn't take a cent from anyone who was out of work", status: factual}
- {file: halina_email.txt, quote: "His ears gave out in 1998 and he had to pack it in", date: "1998", status: factual}
- {file: halina_email.txt, quote: "I think there was a half-sister in Lodz", status: uncertain}
- {file: petch_interview.md, quote: "Ted hung out his own shingle in '64", date: "1964", status: factual}
- {file: petch_interview.md, quote: "I joined him in 1967", date: "1967", status: factual}
- {file: petch_interview.md, quote: "It was frostbite that left his hand two short", status: factual}
- {file: petch_interview.md, quote: "Unemployed customers were never billed", status: factual}
- {file: petch_interview.md, quote: "He never got near that instrument, they flew in a man from Toronto", date: "1970", status: factual}
- {file: petch_interview.md, quote: "Deafness forced his retirement in 1998", date: "1998", status: factual}
- {file: petch_interview.md, quote: "The country classrooms got a dozen of his fixed-up uprights, all told", status: factual}
filler:
- {file: obituary.txt, quote: "No flowers, by request."}
- {file: halina_email.txt, quote: "Sorry this is all over the place, haven't slept."}
- {file: halina_email.txt, quote: "Call me about the sandwiches."}
- {file: petch_interview.md, quote: "Is this thing recording?"}
agreements:
- claims:
  - {file: obituary.txt, quote: "Tadeusz Brozek died peacefully at his residence on February 9, 2021"}
  - {file: halina_email.txt, quote: "Dad slipped away on the 9th in his own bed"}
- claims:
  - {file: obituary.txt, quote: "His first employment was on the night shift of a Winnipeg meat-packing plant"}
  - {file: halina_email.txt, quote: "He started out cutting up hogs till dawn"}
- claims:
  - {file: obituary.txt, quote: "In 1964 he established his own business on Selkirk Avenue"}
  - {file: petch_interview.md, quote: "Ted hung out his own shingle in '64"}
- claims:
  - {file: halina_email.txt, quote: "He wouldn't take a cent from anyone who was out of work"}
  - {file: petch_interview.md, quote: "Unemployed customers were never billed"}
- claims:
  - {file: halina_email.txt, quote: "His ears gave out in 1998 and he had to pack it in"}
  - {file: petch_interview.md, quote: "Deafness forced his retirement in 1998"}
disagreements:
- id: D1
  about: "year he came to Canada"
  strength: clear
  claims:
  - {file: obituary.txt, quote: "emigrated to Canada in 1951", value: "1951"}
  - {file: halina_email.txt, quote: "He stepped off the boat at Halifax in 1949", value: "1949"}
- id: D2
  about: "how he lost two fingers"
  strength: clear
  claims:
  - {file: obituary.txt, quote: "A sawmill accident cost him two fingers", value: "sawmill accident"}
  - {file: petch_interview.md, quote: "It was frostbite that left his hand two short", value: "frostbite"}
- id: D3
  about: "where he met Irene"
  strength: clear
  claims:
  - {file: obituary.txt, quote: "He met Irene, his future wife, at a parish dance", value: "parish dance"}
  - {file: halina_email.txt, quote: "He and Mum first laid eyes on each other on a stalled streetcar", value: "on a streetcar"}
- id: D4
  about: "whether he tuned for the Queen's visit"
  strength: clear
  claims:
  - {file: obituary.txt, quote: "He prepared the concert grand for the Queen's visit of 1970", value: "he tuned it"}
  - {file: petch_interview.md, quote: "He never got near that instrument, they flew in a man from Toronto", value: "he never touched it"}
- id: D5
  about: "how many pianos he gave to schools"
  strength: clear
  claims:
  - {file: obituary.txt, quote: "he donated thirty restored pianos to rural schools", value: "thirty"}
  - {file: petch_interview.md, quote: "The country classrooms got a dozen of his fixed-up uprights, all told", value: "twelve"}
actors:
- name: "Tadeusz Brozek"
  type: person
  variants: ["Tadeusz Brozek", "Ted", "Dad"]
- name: "Irene Brozek"
  type: person
  variants: ["Irene", "Mum"]
- name: "Halina Brozek"
  type: person
  variants: ["Halina"]
- name: "Orville Petch"
  type: person
  variants: ["Orville Petch", "PETCH"]
