# Fictional case; this key is model-labelled.
language: en
structure: incident-report
subject: ["the Eastgate Pantry cold room failure", "cold room", "Eastgate Pantry"]
facts:
- {file: incident_form.txt, quote: "Gordon Mabey discovered the cold room failure at 06:30 on 17 July", date: "2023-07-17", status: factual}
- {file: incident_form.txt, quote: "The internal temperature was recorded as 19 degrees", date: "2023-07-17", status: factual}
- {file: incident_form.txt, quote: "The stoppage was caused by a burnt-out compressor", status: factual}
- {file: incident_form.txt, quote: "The monitoring system issued no alert", status: factual}
- {file: incident_form.txt, quote: "900 kg of food was discarded", date: "2023-07-17", status: factual}
- {file: incident_form.txt, quote: "Monday's distribution session was cancelled", date: "2023-07-17", status: factual}
- {file: incident_form.txt, quote: "A local butcher provided a refrigerated vehicle free of charge", status: factual}
- {file: incident_form.txt, quote: "Our insurer has met the claim in full", status: factual}
- {file: volunteers_chat.txt, quote: "opened the big fridge about nine that morning and the smell hit me", date: "2023-07-17", status: factual}
- {file: volunteers_chat.txt, quote: "dial said nineteen, like a summer's day in there", date: "2023-07-17", status: factual}
- {file: volunteers_chat.txt, quote: "the decorators pulled the plug for their sander and never put it back", status: factual}
- {file: volunteers_chat.txt, quote: "had to send the whole Monday queue home empty handed", date: "2023-07-17", status: factual}
- {file: volunteers_chat.txt, quote: "six of us were in there with bleach till midnight", status: factual}
- {file: volunteers_chat.txt, quote: "nope not so much as a tummy ache", status: factual}
- {file: trustee_email.md, quote: "The sensor texted the duty phone three times that weekend", status: factual}
- {file: trustee_email.md, quote: "Two full tonnes went in the skip", date: "2023-07-17", status: factual}
- {file: trustee_email.md, quote: "Half a dozen volunteers disinfected the unit, finishing at twelve at night", status: factual}
- {file: trustee_email.md, quote: "Hobday's meat shop lent us their chiller van and wouldn't hear of payment", status: factual}
- {file: trustee_email.md, quote: "No illness has been reported", status: factual}
- {file: trustee_email.md, quote: "The underwriters have turned us down flat, so the loss is ours", status: factual}
- {file: trustee_email.md, quote: "The June service sheet cannot be located", status: missing}
- {file: trustee_email.md, quote: "We may have to dip into reserves", status: uncertain}
filler:
- {file: incident_form.txt, quote: "Complete in block capitals or type."}
- {file: volunteers_chat.txt, quote: "back from hols, what did I miss"}
- {file: volunteers_chat.txt, quote: "yikes. see you Thurs"}
- {file: trustee_email.md, quote: "Keeping this short as I'm on a train."}
agreements:
- claims:
  - {file: incident_form.txt, quote: "The internal temperature was recorded as 19 degrees"}
  - {file: volunteers_chat.txt, quote: "dial said nineteen, like a summer's day in there"}
- claims:
  - {file: incident_form.txt, quote: "Monday's distribution session was cancelled"}
  - {file: volunteers_chat.txt, quote: "had to send the whole Monday queue home empty handed"}
- claims:
  - {file: incident_form.txt, quote: "A local butcher provided a refrigerated vehicle free of charge"}
  - {file: trustee_email.md, quote: "Hobday's meat shop lent us their chiller van and wouldn't hear of payment"}
- claims:
  - {file: volunteers_chat.txt, quote: "six of us were in there with bleach till midnight"}
  - {file: trustee_email.md, quote: "Half a dozen volunteers disinfected the unit, finishing at twelve at night"}
- claims:
  - {file: volunteers_chat.txt, quote: "nope not so much as a tummy ache"}
  - {file: trustee_email.md, quote: "No illness has been reported"}
disagreements:
- id: D1
  about: "when the failure was discovered"
  strength: clear
  claims:
  - {file: incident_form.txt, quote: "Gordon Mabey discovered the cold room failure at 06:30 on 17 July", value: "06:30"}
  - {file: volunteers_chat.txt, quote: "opened the big fridge about nine that morning and the smell hit me", value: "about 09:00"}
- id: D2
  about: "why the cold room stopped"
  strength: clear
  claims:
  - {file: incident_form.txt, quote: "The stoppage was caused by a burnt-out compressor", value: "compressor burnt out"}
  - {file: volunteers_chat.txt, quote: "the decorators pulled the plug for their sander and never put it back", value: "decorators unplugged it"}
- id: D3
  about: "whether the alarm was sent"
  strength: clear
  claims:
  - {file: incident_form.txt, quote: "The monitoring system issued no alert", value: "no alert sent"}
  - {file: trustee_email.md, quote: "The sensor texted the duty phone three times that weekend", value: "alerts sent"}
- id: D4
  about: "how much food was thrown away"
  strength: clear
  claims:
  - {file: incident_form.txt, quote: "900 kg of food was discarded", value: "900 kg"}
  - {file: trustee_email.md, quote: "Two full tonnes went in the skip", value: "two tonnes"}
- id: D5
  about: "outcome of the insurance claim"
  strength: clear
  claims:
  - {file: incident_form.txt, quote: "Our insurer has met the claim in full", value: "paid in full"}
  - {file: trustee_email.md, quote: "The underwriters have turned us down flat, so the loss is ours", value: "refused"}
actors:
- name: "Priya Sandhu"
  type: person
  variants: ["Priya Sandhu", "Priya"]
- name: "Gordon Mabey"
  type: person
  variants: ["Gordon Mabey", "Gordon"]
- name: "Lex"
  type: person
  variants: ["Lex"]
