labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject: ["Stefan Wojcik", "Stefan"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "port where he landed", "kind": "place", "strength": "clear", "claims": [{"value": "Liverpool", "file": "eulogy.txt", "quote": "He landed at Liverpool"}, {"value": "Glasgow", "file": "club_newsletter.md", "quote": "His ship to Britain put him ashore at Glasgow."}]}
- {"id": "D2", "about": "price of the shop", "kind": "number", "strength": "clear", "claims": [{"value": "£600", "file": "eulogy.txt", "quote": "He paid £600 for the place."}, {"value": "£850", "file": "neighbour.eml", "quote": "My father sold him that shop for £850"}]}
- {"id": "D3", "about": "year he found his sister", "kind": "date", "strength": "clear", "claims": [{"value": "1967", "file": "eulogy.txt", "quote": "He found his sister Halina again in 1967."}, {"value": "1971", "file": "club_newsletter.md", "quote": "In 1971 he at last located his lost sister"}]}
- {"id": "D4", "about": "result of his council candidacy", "kind": "outcome", "strength": "clear", "claims": [{"value": "won", "file": "club_newsletter.md", "quote": "he won the seat by eleven votes"}, {"value": "lost", "file": "neighbour.eml", "quote": "He lost, of course"}]}
lookalikes:
- {"about": "two break-ins at different premises", "claims": [{"file": "club_newsletter.md", "quote": "Thieves broke into the shop in 1972"}, {"file": "neighbour.eml", "quote": "Thieves broke into his allotment shed in 1988"}]}
- {"about": "two medals", "claims": [{"file": "eulogy.txt", "quote": "in 1945 he was given a medal for bravery"}, {"file": "neighbour.eml", "quote": "In 1990 he was given a medal for his leeks"}]}
- {"about": "rounded figure: 41 years and some forty", "claims": [{"file": "eulogy.txt", "quote": "he ran it for 41 years"}, {"file": "club_newsletter.md", "quote": "he stood at the bench some forty years"}]}
agreements:
- {"claims": [{"file": "eulogy.txt", "quote": "Dad was born near Lwow in 1923"}, {"file": "club_newsletter.md", "quote": "A native of the Lwow district, born in 1923"}]}
- {"claims": [{"file": "eulogy.txt", "quote": "At seventeen he was deported to Siberia."}, {"file": "club_newsletter.md", "quote": "he was sent to Siberia by the Soviets as a youth of seventeen"}]}
- {"claims": [{"file": "eulogy.txt", "quote": "He fought at Monte Cassino"}, {"file": "neighbour.eml", "quote": "he'd been in the battle at Cassino"}]}
- {"claims": [{"file": "eulogy.txt", "quote": "He opened the shoe repair shop on Manor Street in 1955"}, {"file": "club_newsletter.md", "quote": "His cobbler's business in Manor Street dated from 1955"}]}
- {"claims": [{"file": "eulogy.txt", "quote": "Children from hard-up homes got their shoes mended free"}, {"file": "neighbour.eml", "quote": "He never charged for a poor kid's shoes."}]}
- {"claims": [{"file": "eulogy.txt", "quote": "It was the Red Cross that traced her."}, {"file": "club_newsletter.md", "quote": "thanks to the Red Cross tracing service"}]}
- {"claims": [{"file": "club_newsletter.md", "quote": "He sang bass in the club choir."}, {"file": "neighbour.eml", "quote": "practising his bass part for the club choir"}]}
- {"claims": [{"file": "club_newsletter.md", "quote": "he stood for the town council in 1979"}, {"file": "neighbour.eml", "quote": "when he put up for councillor in '79"}]}
