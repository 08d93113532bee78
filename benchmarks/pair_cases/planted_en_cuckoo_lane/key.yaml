labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject: ["Cuckoo Lane dispute", "Cuckoo Lane"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "who cut the chain", "kind": "actor", "strength": "clear", "claims": [{"value": "Mr Owen Pryce", "file": "minutes.txt", "quote": "The chain was cut by Mr Owen Pryce"}, {"value": "the vicar's wife", "file": "letter_edna.txt", "quote": "It was the vicar's wife who cut that chain"}]}
- {"id": "D2", "about": "size of the fine", "kind": "number", "strength": "clear", "claims": [{"value": "£250", "file": "courier.md", "quote": "magistrates fined him £250 for it"}, {"value": "£400", "file": "letter_edna.txt", "quote": "The bench made him pay a £400 fine"}]}
- {"id": "D3", "about": "where the inquiry sat", "kind": "place", "strength": "clear", "claims": [{"value": "the Methodist schoolroom", "file": "minutes.txt", "quote": "The public inquiry sat in the Methodist schoolroom."}, {"value": "the upstairs room of the Plough", "file": "letter_edna.txt", "quote": "They held the inquiry upstairs at the Plough"}]}
- {"id": "D4", "about": "sheep that escaped", "kind": "number", "strength": "clear", "claims": [{"value": "40", "file": "minutes.txt", "quote": "40 sheep escaped"}, {"value": "seventy", "file": "letter_edna.txt", "quote": "Seventy sheep got out"}]}
lookalikes:
- {"about": "two petitions, on the lane and on the bus", "claims": [{"file": "minutes.txt", "quote": "A petition of 212 names for its reopening went to the County in June 1991."}, {"file": "courier.md", "quote": "A petition of 230 names to save the bus went to the County in May."}]}
- {"about": "two gates put up at different places", "claims": [{"file": "courier.md", "quote": "The council has put up a new gate at the playground"}, {"file": "letter_edna.txt", "quote": "Owen has put up a new gate at his pig field"}]}
- {"about": "rounded figure: costs of 9,840 and about ten thousand", "claims": [{"file": "minutes.txt", "quote": "The Council's legal costs came to £9,840."}, {"file": "courier.md", "quote": "the fight cost the parish about ten thousand pounds"}]}
agreements:
- {"claims": [{"file": "minutes.txt", "quote": "Mr Harbottle chained the lane shut in April 1991."}, {"file": "courier.md", "quote": "farmer Giles Harbottle padlocked Cuckoo Lane in April 1991"}]}
- {"claims": [{"file": "minutes.txt", "quote": "The lane is the only vehicle access to the Pryce orchard."}, {"file": "courier.md", "quote": "leaving the Pryce family no other way to drive to their apple trees"}]}
- {"claims": [{"file": "minutes.txt", "quote": "damage was done by the animals to the bowling green"}, {"file": "letter_edna.txt", "quote": "they trampled the bowling green to porridge"}]}
- {"claims": [{"file": "minutes.txt", "quote": "The Inspector found the lane to be a public right of way"}, {"file": "courier.md", "quote": "A government inspector eventually ruled that the track was open to all"}]}
- {"claims": [{"file": "minutes.txt", "quote": "relying chiefly on the tithe map of 1841"}, {"file": "letter_edna.txt", "quote": "What settled it was the old 1841 tithe map."}]}
- {"claims": [{"file": "courier.md", "quote": "Harbottle tipped a load of manure on the Pryces' drive"}, {"file": "letter_edna.txt", "quote": "Giles dumped a trailer of muck outside Owen's house"}]}
- {"claims": [{"file": "courier.md", "quote": "Last Saturday Lucy Harbottle married Daniel Pryce at All Saints"}, {"file": "letter_edna.txt", "quote": "The Harbottle girl and young Danny Pryce were wed on Saturday"}]}
- {"claims": [{"file": "courier.md", "quote": "the two fathers shook hands in the porch"}, {"file": "letter_edna.txt", "quote": "Giles actually took Owen's hand at the church door"}]}
