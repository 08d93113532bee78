language: en
structure: manual
subject:
- press
- Press
facts:
- id: F1
  file: shed_notice.md
  quote: Book the press at least three days ahead
  status: factual
- id: F2
  file: shed_notice.md
  quote: The shed key is kept by Hester Villiby
  status: factual
- id: F3
  file: shed_notice.md
  quote: The charge is £8 a session
  status: factual
- id: F4
  file: shed_notice.md
  quote: Bolt the frame to the floor before use
  status: factual
- id: F5
  file: shed_notice.md
  quote: Wash the apples and discard any mouldy fruit
  status: factual
- id: F6
  file: shed_notice.md
  quote: Quarter them and feed them through the mill
  status: factual
- id: F7
  file: shed_notice.md
  quote: Never push fruit into the mill by hand
  status: factual
- id: F8
  file: shed_notice.md
  quote: Load no more than 20 kg of pulp into the basket
  status: factual
- id: F9
  file: shed_notice.md
  quote: Turn the screw until juice flows, then wait five minutes before tightening again
  status: factual
- id: F10
  file: shed_notice.md
  quote: To pasteurise, hold the bottles at 75°C for twenty minutes
  status: factual
- id: F11
  file: shed_notice.md
  quote: Wash the cloths with detergent afterwards
  status: factual
- id: F12
  file: shed_notice.md
  quote: Children under twelve must not operate the mill
  status: factual
- id: F13
  file: ned_email.txt
  quote: I'm the one who has the shed key, so knock at mine
  status: factual
- id: F14
  file: ned_email.txt
  quote: Give your apples a good rinse and chuck out anything with mould on
  status: factual
- id: F15
  file: ned_email.txt
  quote: I find a mix of cookers and eaters makes the nicest juice
  status: uncertain
- id: F16
  file: ned_email.txt
  quote: Keep your fingers out of the mill, there's a wooden plunger for pushing
  status: factual
- id: F17
  file: ned_email.txt
  quote: The basket takes fifteen kilos of pulp at the very most
  status: factual
- id: F18
  file: ned_email.txt
  quote: We cracked a stave in 2019 by overfilling it
  date: '2019'
  status: factual
- id: F19
  file: ned_email.txt
  quote: If the screw sticks, back it off half a turn and rub on some food-safe grease
  status: factual
- id: F20
  file: ned_email.txt
  quote: You'll probably get about eight litres from a load
  status: uncertain
- id: F21
  file: ned_email.txt
  quote: Raw juice only lasts three days in the fridge
  status: factual
- id: F22
  file: ned_email.txt
  quote: Bring two clean buckets and an apron, as the shed has neither
  status: factual
- id: F23
  file: ned_email.txt
  quote: You can also freeze the juice in plastic bottles, but not in glass
  status: factual
- id: F24
  file: ned_email.txt
  quote: Pears are supposed to work too, though I've never tried
  status: uncertain
- id: F25
  file: workshop_tape.txt
  quote: Sterilise your bottles before you start pressing
  status: factual
- id: F26
  file: workshop_tape.txt
  quote: Leave two centimetres of space at the top when you fill them
  status: factual
- id: F27
  file: workshop_tape.txt
  quote: For pasteurising you want the bottles at seventy degrees, for twenty minutes
  status: factual
- id: F28
  file: workshop_tape.txt
  quote: Then tighten the caps and lay them on their sides to cool
  status: factual
- id: F29
  file: workshop_tape.txt
  quote: Done like that it should keep a year or so
  status: uncertain
- id: F30
  file: workshop_tape.txt
  quote: If you don't heat it, refrigerate it and drink it within three days
  status: factual
- id: F31
  file: workshop_tape.txt
  quote: No detergent on the cloths, ever, just hot water
  status: factual
- id: F32
  file: workshop_tape.txt
  quote: Hose down the basket and leave it to dry with the door open
  status: factual
- id: F33
  file: workshop_tape.txt
  quote: The leftover pulp goes in the compost bay
  status: factual
- id: F34
  file: workshop_tape.txt
  quote: We don't know whether the mill can cope with quinces
  status: missing
filler:
- file: shed_notice.md
  quote: Thank you for supporting your community orchard
- file: ned_email.txt
  quote: Dear Junko, glad to hear you've had such a crop!
- file: ned_email.txt
  quote: Good luck, and save me a bottle. Ned
- file: workshop_tape.txt
  quote: Can you hear me at the back? Right, lovely
- file: workshop_tape.txt
  quote: Somebody asked about clearing up?
agreements:
- claims:
  - file: shed_notice.md
    quote: Wash the apples and discard any mouldy fruit
  - file: ned_email.txt
    quote: Give your apples a good rinse and chuck out anything with mould on
- claims:
  - file: shed_notice.md
    quote: Never push fruit into the mill by hand
  - file: ned_email.txt
    quote: Keep your fingers out of the mill, there's a wooden plunger for pushing
- claims:
  - file: ned_email.txt
    quote: Raw juice only lasts three days in the fridge
  - file: workshop_tape.txt
    quote: If you don't heat it, refrigerate it and drink it within three days
disagreements:
- id: D1
  about: maximum load of pulp
  strength: clear
  claims:
  - file: shed_notice.md
    quote: Load no more than 20 kg of pulp into the basket
    value: 20 kg
  - file: ned_email.txt
    quote: The basket takes fifteen kilos of pulp at the very most
    value: 15 kg
- id: D2
  about: pasteurising temperature
  strength: clear
  claims:
  - file: shed_notice.md
    quote: To pasteurise, hold the bottles at 75°C for twenty minutes
    value: 75°C
  - file: workshop_tape.txt
    quote: For pasteurising you want the bottles at seventy degrees, for twenty minutes
    value: 70°C
- id: D3
  about: whether the cloths may be washed with detergent
  strength: clear
  claims:
  - file: shed_notice.md
    quote: Wash the cloths with detergent afterwards
    value: use detergent
  - file: workshop_tape.txt
    quote: No detergent on the cloths, ever, just hot water
    value: no detergent
- id: D4
  about: who holds the shed key
  strength: clear
  claims:
  - file: shed_notice.md
    quote: The shed key is kept by Hester Villiby
    value: Hester Villiby
  - file: ned_email.txt
    quote: I'm the one who has the shed key, so knock at mine
    value: Ned Garrowick
actors:
- name: Hester Villiby
  type: person
  variants:
  - Hester Villiby
  - Hester
- name: Ned Garrowick
  type: person
  variants:
  - Ned Garrowick
  - Ned
- name: Junko
  type: person
  variants:
  - Junko
