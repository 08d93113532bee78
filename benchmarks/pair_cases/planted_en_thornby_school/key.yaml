labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject: ["Thornby Cross School", "the school"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "pupils on opening day", "kind": "number", "strength": "clear", "claims": [{"value": "43", "file": "parish_magazine.md", "quote": "Forty-three children were enrolled on the first day."}, {"value": "61", "file": "record_office.eml", "quote": "61 pupils on the roll that first morning"}]}
- {"id": "D2", "about": "who gave the land", "kind": "actor", "strength": "clear", "claims": [{"value": "Lady Marchant", "file": "parish_magazine.md", "quote": "land given by Lady Marchant"}, {"value": "farmer William Oakes", "file": "reunion_chat.txt", "quote": "the plot was a gift from William Oakes the farmer"}]}
- {"id": "D3", "about": "length of the diphtheria closure", "kind": "number", "strength": "clear", "claims": [{"value": "six weeks", "file": "parish_magazine.md", "quote": "the doors stayed shut for six weeks"}, {"value": "three months", "file": "record_office.eml", "quote": "It closed the school for three months."}]}
- {"id": "D4", "about": "year of final closure", "kind": "date", "strength": "clear", "claims": [{"value": "1983", "file": "parish_magazine.md", "quote": "The school closed for good in 1983."}, {"value": "1985", "file": "reunion_chat.txt", "quote": "They shut it in 1985."}]}
lookalikes:
- {"about": "two roof failures, 1947 and 1976", "claims": [{"file": "parish_magazine.md", "quote": "The classroom roof gave way under snow in 1947"}, {"file": "reunion_chat.txt", "quote": "the canteen roof came off in the gale in 1976"}]}
- {"about": "two prizes won by the school", "claims": [{"file": "parish_magazine.md", "quote": "the choir won the county shield"}, {"file": "record_office.eml", "quote": "The football team won the county cup in 1962."}]}
- {"about": "rounded figure: 48 evacuees and about fifty", "claims": [{"file": "parish_magazine.md", "quote": "In September 1939 the school took in 48 evacuees"}, {"file": "reunion_chat.txt", "quote": "About fifty evacuees turned up in 1939"}]}
agreements:
- {"claims": [{"file": "parish_magazine.md", "quote": "Thornby Cross School opened in January 1878"}, {"file": "record_office.eml", "quote": "Teaching began in January 1878"}]}
- {"claims": [{"file": "parish_magazine.md", "quote": "The first master was Josiah Pell"}, {"file": "reunion_chat.txt", "quote": "Old Pell was the very first head"}]}
- {"claims": [{"file": "parish_magazine.md", "quote": "Diphtheria struck the school in 1911"}, {"file": "record_office.eml", "quote": "There was an outbreak of diphtheria among the children in 1911."}]}
- {"claims": [{"file": "parish_magazine.md", "quote": "all of them from Hull"}, {"file": "reunion_chat.txt", "quote": "Hull kids, the lot of them"}]}
- {"claims": [{"file": "parish_magazine.md", "quote": "The remaining pupils were transferred to Eastwick."}, {"file": "reunion_chat.txt", "quote": "My brother and the rest got bussed over to Eastwick"}]}
- {"claims": [{"file": "reunion_chat.txt", "quote": "We didn't get inside loos till 1968."}, {"file": "record_office.eml", "quote": "Indoor lavatories were installed in 1968"}]}
- {"claims": [{"file": "reunion_chat.txt", "quote": "Miss Tranter was head for thirty-one years"}, {"file": "record_office.eml", "quote": "Miss E. Tranter held the headship for 31 years."}]}
- {"claims": [{"file": "reunion_chat.txt", "quote": "it's a vet's now"}, {"file": "record_office.eml", "quote": "the premises are today occupied by a veterinary practice"}]}
