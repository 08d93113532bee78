labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject: ["Nora Garrity", "Nora"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "year Nora emigrated", "kind": "date", "strength": "clear", "claims": [{"value": "1952", "file": "obituary.txt", "quote": "She came to England in 1952"}, {"value": "1954", "file": "interview.txt", "quote": "She came over in 1954"}]}
- {"id": "D2", "about": "how many lodgers she kept", "kind": "number", "strength": "clear", "claims": [{"value": "six", "file": "interview.txt", "quote": "She kept six lodgers"}, {"value": "nine", "file": "cousin.eml", "quote": "There were nine lodgers in it"}]}
- {"id": "D3", "about": "cause of the kitchen fire", "kind": "cause", "strength": "clear", "claims": [{"value": "a chip pan", "file": "interview.txt", "quote": "A chip pan started it."}, {"value": "faulty wiring", "file": "cousin.eml", "quote": "The cause was bad wiring behind the cooker."}]}
- {"id": "D4", "about": "where she met Tom", "kind": "place", "strength": "clear", "claims": [{"value": "a dance at the Hibernian Hall", "file": "obituary.txt", "quote": "She met her husband Tom at a dance in the Hibernian Hall"}, {"value": "a hospital waiting room", "file": "interview.txt", "quote": "She met Dad in the waiting room at the infirmary."}]}
lookalikes:
- {"about": "two trips back to Ireland, 1974 and 1998", "claims": [{"file": "obituary.txt", "quote": "In 1998 she flew back to Ireland for a nephew's ordination."}, {"file": "cousin.eml", "quote": "In 1974 she came back to Ireland for Granny's funeral"}]}
- {"about": "two broken bones, her hip and Tom's wrist", "claims": [{"file": "obituary.txt", "quote": "she broke her hip in a fall at home"}, {"file": "cousin.eml", "quote": "Tom broke his wrist in a fall at the bowling club"}]}
- {"about": "rounded figure: years of school dinners, 19 and nearly twenty", "claims": [{"file": "obituary.txt", "quote": "served dinners at St Brendan's School for 19 years"}, {"file": "interview.txt", "quote": "she did nearly twenty years as a dinner lady"}]}
agreements:
- {"claims": [{"file": "obituary.txt", "quote": "on 6 February 2019 at St Anne's Hospice"}, {"file": "cousin.eml", "quote": "She died in the hospice on the 6th of February."}]}
- {"claims": [{"file": "obituary.txt", "quote": "Nora was born on a farm at Kilbrack, the eldest of seven children."}, {"file": "interview.txt", "quote": "Mam was a Kilbrack farm girl with six younger ones under her"}]}
- {"claims": [{"file": "obituary.txt", "quote": "found work as a conductress on the Coventry buses"}, {"file": "interview.txt", "quote": "Her first job was clipping tickets on the buses."}]}
- {"claims": [{"file": "obituary.txt", "quote": "they married in 1958"}, {"file": "cousin.eml", "quote": "The wedding was in 1958"}]}
- {"claims": [{"file": "obituary.txt", "quote": "Widowed in 1981"}, {"file": "interview.txt", "quote": "We lost Dad in 1981."}]}
- {"claims": [{"file": "interview.txt", "quote": "They bought Albion Road with his compensation money."}, {"file": "cousin.eml", "quote": "The house was paid for out of what Tom got for his accident claim."}]}
- {"claims": [{"file": "interview.txt", "quote": "The kitchen burned out on Christmas Eve 1966."}, {"file": "cousin.eml", "quote": "It gutted her kitchen the night before Christmas in 1966."}]}
- {"claims": [{"file": "interview.txt", "quote": "The Singhs next door took us all in for a fortnight"}, {"file": "cousin.eml", "quote": "The neighbours put the whole family up for two weeks."}]}
- {"claims": [{"file": "interview.txt", "quote": "She never gave up her Irish passport."}, {"file": "cousin.eml", "quote": "She held an Irish passport to the end"}]}
