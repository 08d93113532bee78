# Fictional case; this key is model-labelled.
language: it
structure: incident-report
subject: ["sversamento alla Cantina di Montefosco", "lo sversamento di vino", "Cantina di Montefosco"]
facts:
- {file: chat_turno.txt, quote: "stanotte verso le tre si è svuotata la vasca 9", date: "2023-07-13", status: factual}
- {file: chat_turno.txt, quote: "avevo il vino alle ginocchia", status: factual}
- {file: chat_turno.txt, quote: "i pompieri li ho chiamati io", status: factual}
- {file: chat_turno.txt, quote: "ha ceduto una saldatura sul fondo", status: factual}
- {file: chat_turno.txt, quote: "lui è scivolato sulla scala e si è rotto il polso", date: "2023-07-13", status: factual}
- {file: chat_turno.txt, quote: "l'avevamo riempita ieri pomeriggio", date: "2023-07-12", status: factual}
- {file: chat_turno.txt, quote: "mi sa che l'assicurazione non copre", status: uncertain}
- {file: chat_turno.txt, quote: "e la sirena non ha suonato, non si sa perché", status: missing}
- {file: cronaca.txt, quote: "Ottantamila litri di barbera sono usciti giovedì dalla Cantina sociale", date: "2023-07-13", status: factual}
- {file: cronaca.txt, quote: "Ad avvertire i vigili del fuoco è stata una fornaia di passaggio", status: factual}
- {file: cronaca.txt, quote: "Il vino ha allagato sei garage di via dei Tigli", date: "2023-07-13", status: factual}
- {file: cronaca.txt, quote: "è poi finito nel torrente Rovina, tingendolo di viola", status: factual}
- {file: cronaca.txt, quote: "La provinciale è rimasta chiusa fino a mezzogiorno", date: "2023-07-13", status: factual}
- {file: cronaca.txt, quote: "In paese si mormora di un dispetto tra soci", status: uncertain}
- {file: cronaca.txt, quote: "Ieri i carabinieri hanno sequestrato la vasca", date: "2023-07-14", status: factual}
- {file: cronaca.txt, quote: "La sagra di domenica è stata annullata", status: factual}
- {file: relazione.md, quote: "La fuoriuscita dal serbatoio n. 9 è avvenuta alle ore 3 circa del 13 luglio", date: "2023-07-13", status: factual}
- {file: relazione.md, quote: "Erano di turno Youssef Benali e Ilario Pancaldi", status: factual}
- {file: relazione.md, quote: "La perdita ammonta a 45.000 litri", status: factual}
- {file: relazione.md, quote: "Il serbatoio è integro: la causa è una valvola lasciata aperta", status: factual}
- {file: relazione.md, quote: "Non è stato possibile stabilire da chi", status: missing}
- {file: relazione.md, quote: "Il Pancaldi, cadendo, ha riportato una frattura al polso", date: "2023-07-13", status: factual}
- {file: relazione.md, quote: "con prognosi di trenta giorni", status: factual}
- {file: relazione.md, quote: "Nemmeno una goccia ha raggiunto il torrente", status: factual}
- {file: relazione.md, quote: "La circolazione sulla strada provinciale è ripresa alle 12", date: "2023-07-13", status: factual}
- {file: relazione.md, quote: "Il danno potrebbe aggirarsi sui 110.000 euro", status: uncertain}
- {file: relazione.md, quote: "L'imbottigliamento è ripartito una settimana dopo l'evento", date: "2023-07-20", status: factual}
- {file: relazione.md, quote: "Entro settembre saranno montati lucchetti su tutti gli scarichi", date: "2023-09", status: factual}
- {file: chat_turno.txt, quote: "abbiamo tappato i tombini del cortile coi sacchi di bentonite", date: "2023-07-13", status: factual}
- {file: cronaca.txt, quote: "Una ventina di abitanti ha aiutato a ripulire con scope e idranti", status: factual}
- {file: cronaca.txt, quote: "La cooperativa, fondata nel 1957", date: "1957", status: factual}
- {file: cronaca.txt, quote: "riunisce centoquaranta viticoltori", status: factual}
- {file: relazione.md, quote: "La partita era già stata venduta a un importatore danese", status: factual}
- {file: relazione.md, quote: "che ha accettato un rinvio della consegna", status: factual}
- {file: relazione.md, quote: "Due pompe sono risultate inservibili", status: factual}
filler:
- {file: chat_turno.txt, quote: "buongiorno si fa per dire, qualcuno porta i caffè?"}
- {file: chat_turno.txt, quote: "ok mi vesto e arrivo"}
- {file: cronaca.txt, quote: "Altre foto nell'edizione digitale."}
- {file: relazione.md, quote: "Gentili consiglieri, trasmetto quanto richiesto."}
- {file: relazione.md, quote: "Resto a disposizione per chiarimenti."}
- {file: chat_turno.txt, quote: "portati gli stivali, dico sul serio"}
agreements:
- claims:
  - {file: chat_turno.txt, quote: "stanotte verso le tre si è svuotata la vasca 9"}
  - {file: relazione.md, quote: "La fuoriuscita dal serbatoio n. 9 è avvenuta alle ore 3 circa del 13 luglio"}
- claims:
  - {file: chat_turno.txt, quote: "lui è scivolato sulla scala e si è rotto il polso"}
  - {file: relazione.md, quote: "Il Pancaldi, cadendo, ha riportato una frattura al polso"}
- claims:
  - {file: cronaca.txt, quote: "La provinciale è rimasta chiusa fino a mezzogiorno"}
  - {file: relazione.md, quote: "La circolazione sulla strada provinciale è ripresa alle 12"}
disagreements:
- id: D1
  about: "quantità di vino fuoriuscito"
  strength: clear
  claims:
  - {file: cronaca.txt, quote: "Ottantamila litri di barbera sono usciti giovedì dalla Cantina sociale", value: "80.000 litri"}
  - {file: relazione.md, quote: "La perdita ammonta a 45.000 litri", value: "45.000 litri"}
- id: D2
  about: "causa della fuoriuscita"
  strength: clear
  claims:
  - {file: chat_turno.txt, quote: "ha ceduto una saldatura sul fondo", value: "cedimento di una saldatura"}
  - {file: relazione.md, quote: "Il serbatoio è integro: la causa è una valvola lasciata aperta", value: "valvola lasciata aperta"}
- id: D3
  about: "chi chiamò i vigili del fuoco"
  strength: clear
  claims:
  - {file: chat_turno.txt, quote: "i pompieri li ho chiamati io", value: "Youssef Benali"}
  - {file: cronaca.txt, quote: "Ad avvertire i vigili del fuoco è stata una fornaia di passaggio", value: "una fornaia"}
- id: D4
  about: "se il vino raggiunse il torrente"
  strength: clear
  claims:
  - {file: cronaca.txt, quote: "è poi finito nel torrente Rovina, tingendolo di viola", value: "sì"}
  - {file: relazione.md, quote: "Nemmeno una goccia ha raggiunto il torrente", value: "no"}
actors:
- name: "Ilario Pancaldi"
  type: person
  variants: ["Ilario Pancaldi", "Pancaldi", "Ilario"]
- name: "Marzia Dellepiane"
  type: person
  variants: ["Marzia Dellepiane", "Dellepiane", "Marzia"]
- name: "Youssef Benali"
  type: person
  variants: ["Youssef Benali", "Benali", "Yus"]
