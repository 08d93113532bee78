labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject: ["St Osyth's Church, Harnley", "St Osyth's"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "depth of water in the nave", "kind": "number", "strength": "clear", "claims": [{"value": "four feet", "file": "short_history.md", "quote": "Water stood four feet deep in the nave."}, {"value": "six feet", "file": "alan.eml", "quote": "the nave was under six feet of water"}]}
- {"id": "D2", "about": "who saved the registers", "kind": "actor", "strength": "clear", "claims": [{"value": "the verger, Sam Tuckett", "file": "short_history.md", "quote": "The parish registers were carried to safety by the verger, Sam Tuckett."}, {"value": "the curate, Mr Ames", "file": "pam_transcript.txt", "quote": "Mr Ames the curate rescued the registers"}]}
- {"id": "D3", "about": "month of reopening", "kind": "date", "strength": "clear", "claims": [{"value": "June 1961", "file": "short_history.md", "quote": "the church reopened in June 1961"}, {"value": "October 1961", "file": "pam_transcript.txt", "quote": "It didn't open again till October 1961."}]}
- {"id": "D4", "about": "fate of the organ", "kind": "outcome", "strength": "clear", "claims": [{"value": "scrapped", "file": "short_history.md", "quote": "The organ was beyond repair and went for scrap."}, {"value": "repaired and still played", "file": "alan.eml", "quote": "The organ was fully repaired and is still played today."}]}
lookalikes:
- {"about": "two thefts from the church", "claims": [{"file": "short_history.md", "quote": "In 1987 thieves stripped the lead from the porch"}, {"file": "alan.eml", "quote": "in 1974 thieves took the candlesticks from the altar"}]}
- {"about": "two windows installed", "claims": [{"file": "short_history.md", "quote": "The east window was installed in 1920 in memory of the war dead."}, {"file": "alan.eml", "quote": "the west window was installed in 1970 in memory of Dr Hale"}]}
- {"about": "rounded figure: 4,080 pounds and about four thousand", "claims": [{"file": "short_history.md", "quote": "A restoration appeal brought in £4,080"}, {"file": "pam_transcript.txt", "quote": "The village raised about four thousand pounds to put it right."}]}
agreements:
- {"claims": [{"file": "short_history.md", "quote": "The present church was consecrated in 1846"}, {"file": "alan.eml", "quote": "Consecration was in 1846."}]}
- {"claims": [{"file": "short_history.md", "quote": "The river burst its banks on the night of 4 December 1960."}, {"file": "pam_transcript.txt", "quote": "The river came over on the fourth of December, 1960, in the dark."}]}
- {"claims": [{"file": "short_history.md", "quote": "services were held in the railway waiting room"}, {"file": "pam_transcript.txt", "quote": "We had church down at the station, in the waiting room"}]}
- {"claims": [{"file": "short_history.md", "quote": "The present pews came from a redundant chapel in Wales"}, {"file": "alan.eml", "quote": "Replacement seating was got from a closed Welsh chapel"}]}
- {"claims": [{"file": "pam_transcript.txt", "quote": "They found a live eel in the pulpit."}, {"file": "alan.eml", "quote": "An eel turned up in the pulpit, still wriggling."}]}
- {"claims": [{"file": "pam_transcript.txt", "quote": "The Scouts shovelled all the mud out"}, {"file": "alan.eml", "quote": "Clearing the silt fell to the Scout troop."}]}
- {"claims": [{"file": "pam_transcript.txt", "quote": "Ours was the first wedding afterwards."}, {"file": "alan.eml", "quote": "Pam Ridley was the first bride once the doors reopened."}]}
- {"claims": [{"file": "pam_transcript.txt", "quote": "Canon Blythe was vicar then"}, {"file": "alan.eml", "quote": "The incumbent at the time of the flood was Canon Blythe."}]}
