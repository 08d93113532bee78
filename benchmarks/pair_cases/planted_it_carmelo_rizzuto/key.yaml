labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject: ["Carmelo Rizzuto", "Melo"]
structure: chronicle
facts: []
disagreements:
- {"id": "D1", "about": "età alla partenza", "kind": "number", "strength": "clear", "claims": [{"value": "19", "file": "necrologio.txt", "quote": "A diciannove anni partì per il Belgio"}, {"value": "23", "file": "mail_rosalia.eml", "quote": "Quando emigrò aveva ventitré anni"}]}
- {"id": "D2", "about": "luogo delle nozze", "kind": "place", "strength": "clear", "claims": [{"value": "Charleroi", "file": "necrologio.txt", "quote": "Sposò a Charleroi la sua Assunta"}, {"value": "Serrafonda", "file": "lettera_turi.txt", "quote": "Con Assunta si sono sposati a Serrafonda"}]}
- {"id": "D3", "about": "motivo del rientro", "kind": "cause", "strength": "clear", "claims": [{"value": "la silicosi", "file": "mail_rosalia.eml", "quote": "Tornammo in Sicilia per via della sua silicosi."}, {"value": "la madre rimasta sola, non la salute", "file": "lettera_turi.txt", "quote": "È rimpatriato soltanto perché la madre era rimasta sola"}]}
- {"id": "D4", "about": "ore passate sotto la frana", "kind": "number", "strength": "clear", "claims": [{"value": "nove", "file": "mail_rosalia.eml", "quote": "Lo tirarono fuori dopo nove ore."}, {"value": "trenta", "file": "lettera_turi.txt", "quote": "È rimasto là sotto trenta ore."}]}
lookalikes:
- {"about": "two acquisti di terreno distinti", "claims": [{"file": "mail_rosalia.eml", "quote": "Nel 1980 comprò un uliveto in contrada Piana"}, {"file": "lettera_turi.txt", "quote": "Nel 1964 comprò un orticello dietro la ferrovia"}]}
- {"about": "two premiazioni distinte", "claims": [{"file": "necrologio.txt", "quote": "Nel 2002 ricevette dal sindaco una targa per i donatori di sangue."}, {"file": "lettera_turi.txt", "quote": "Nel 1968 ricevette dalla direzione una medaglia per l'anzianità."}]}
- {"about": "cifra arrotondata: 21 anni e una ventina", "claims": [{"file": "necrologio.txt", "quote": "per 21 anni lavorò nelle miniere di carbone"}, {"file": "lettera_turi.txt", "quote": "Si è fatto una ventina d'anni di mina."}]}
agreements:
- {"claims": [{"file": "necrologio.txt", "quote": "Era nato a Serrafonda il 3 marzo 1932."}, {"file": "mail_rosalia.eml", "quote": "Papà era del 3 marzo del '32, serrafondese di nascita."}]}
- {"claims": [{"file": "necrologio.txt", "quote": "dalla quale ebbe tre figlie"}, {"file": "mail_rosalia.eml", "quote": "eravamo arrivate noi tre femmine"}]}
- {"claims": [{"file": "necrologio.txt", "quote": "Rientrato in paese nel 1975"}, {"file": "mail_rosalia.eml", "quote": "Era il 1975"}]}
- {"claims": [{"file": "necrologio.txt", "quote": "aprì un negozio di ferramenta in corso Umberto"}, {"file": "lettera_turi.txt", "quote": "si è messo a vendere chiodi e serrature sul corso"}]}
- {"claims": [{"file": "necrologio.txt", "quote": "Si è spento nel sonno il 9 novembre."}, {"file": "lettera_turi.txt", "quote": "se n'è andato dormendo, il nove di questo mese"}]}
- {"claims": [{"file": "mail_rosalia.eml", "quote": "I primi tempi dormiva in una baracca degli ex prigionieri di guerra."}, {"file": "lettera_turi.txt", "quote": "All'inizio stava nelle baracche dove prima tenevano i prigionieri"}]}
- {"claims": [{"file": "mail_rosalia.eml", "quote": "Nel 1961 rimase intrappolato da una frana in galleria."}, {"file": "lettera_turi.txt", "quote": "Nel Sessantuno gli è crollata addosso la galleria."}]}
- {"claims": [{"file": "mail_rosalia.eml", "quote": "Ci rimise due dita della mano sinistra"}, {"file": "lettera_turi.txt", "quote": "Alla sinistra gli sono restate tre dita soltanto"}]}
- {"claims": [{"file": "mail_rosalia.eml", "quote": "Allevava colombi viaggiatori"}, {"file": "lettera_turi.txt", "quote": "La sua passione erano i piccioni da gara."}]}
