labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject: ["Marram Fen bomber crash", "the crash"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "time of the crash", "kind": "time", "strength": "clear", "claims": [{"value": "9.15 pm", "file": "warden_diary.txt", "quote": "It hit at a quarter past nine"}, {"value": "11.40 pm", "file": "village_guide.md", "quote": "The impact came at 11.40 pm"}]}
- {"id": "D2", "about": "why the aircraft came down", "kind": "cause", "strength": "clear", "claims": [{"value": "ice", "file": "warden_diary.txt", "quote": "ice on the wings brought her down"}, {"value": "a night fighter", "file": "daughter.eml", "quote": "They crashed because a German night fighter shot up the engines."}]}
- {"id": "D3", "about": "who pulled the gunner out", "kind": "actor", "strength": "clear", "claims": [{"value": "Arthur Cobb", "file": "warden_diary.txt", "quote": "Arthur Cobb dragged the rear gunner out of the wreck."}, {"value": "Peggy Shaw", "file": "daughter.eml", "quote": "He was pulled from the wreckage by a land girl, Peggy Shaw"}]}
- {"id": "D4", "about": "men killed", "kind": "number", "strength": "clear", "claims": [{"value": "six", "file": "warden_diary.txt", "quote": "Six of the crew are dead."}, {"value": "five", "file": "village_guide.md", "quote": "Five airmen lost their lives."}]}
lookalikes:
- {"about": "two other aircraft crashes, 1941 and 1945", "claims": [{"file": "village_guide.md", "quote": "a Wellington came down in Tyler's barley field in July 1941"}, {"file": "noticeboard.txt", "quote": "a Mustang came down in the river in May 1945"}]}
- {"about": "two visits by the gunner", "claims": [{"file": "daughter.eml", "quote": "He went back to the village in 1969 with my mother"}, {"file": "village_guide.md", "quote": "He came back to the village in 1994 as a widower"}]}
- {"about": "rounded figure: 2,960 pounds and about three thousand", "claims": [{"file": "village_guide.md", "quote": "The appeal for it raised £2,960."}, {"file": "noticeboard.txt", "quote": "We collected about three thousand pounds for the airmen's stone"}]}
agreements:
- {"claims": [{"file": "warden_diary.txt", "quote": "A Halifax came down in Cobb's beet field tonight."}, {"file": "village_guide.md", "quote": "On 17 February 1944 a Halifax bomber crashed on this field, then part of Cobb's farm."}]}
- {"claims": [{"file": "warden_diary.txt", "quote": "It took the top off the chapel chimney on the way in."}, {"file": "village_guide.md", "quote": "a wing clipped the chimney of the chapel"}]}
- {"claims": [{"file": "warden_diary.txt", "quote": "We carried the lad to the Chequers on a door."}, {"file": "daughter.eml", "quote": "being taken to the pub with a door for a stretcher"}]}
- {"claims": [{"file": "warden_diary.txt", "quote": "The gunner is a Canadian named Roy Lachance."}, {"file": "daughter.eml", "quote": "My father, Roy Lachance, was the Canadian in the rear turret."}]}
- {"claims": [{"file": "warden_diary.txt", "quote": "Both his legs are broken"}, {"file": "daughter.eml", "quote": "He had fractured both legs"}]}
- {"claims": [{"file": "warden_diary.txt", "quote": "The dead airmen lie together in our churchyard now"}, {"file": "village_guide.md", "quote": "Their graves are side by side in the parish churchyard"}]}
- {"claims": [{"file": "daughter.eml", "quote": "Afterwards he taught high school math in Brandon."}, {"file": "village_guide.md", "quote": "became a mathematics teacher back home in Brandon"}]}
- {"claims": [{"file": "daughter.eml", "quote": "Every Christmas he mailed maple syrup to the village school."}, {"file": "village_guide.md", "quote": "the tins of maple syrup he sent the schoolchildren each December"}]}
