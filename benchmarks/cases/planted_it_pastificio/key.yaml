labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Pastificio Fratelli Zanobetti
- Zanobetti
structure: chronicle
facts:
- id: F1
  file: articolo.md
  quote: Il Pastificio Fratelli Zanobetti nacque nel 1924
  date: '1924'
  status: factual
- id: F2
  file: articolo.md
  quote: per iniziativa di Ottavio Zanobetti e del fratello Remo
  status: factual
- id: F3
  file: articolo.md
  quote: La prima bottega era in via dei Fossi.
  status: factual
- id: F4
  file: articolo.md
  quote: Nel marzo 1968 un incendio distrusse gli essiccatoi
  date: 1968-03
  status: factual
- id: F5
  file: articolo.md
  quote: a provocarlo fu un cortocircuito
  status: factual
- id: F6
  file: articolo.md
  quote: Non ci furono feriti.
  status: factual
- id: F7
  file: articolo.md
  quote: Dal 1971 l'azienda fu guidata da Lidia, figlia di Ottavio
  date: '1971'
  status: factual
- id: F8
  file: articolo.md
  quote: che nel 1975 avviò le esportazioni in Svizzera
  date: '1975'
  status: factual
- id: F9
  file: articolo.md
  quote: Nel 1980 i dipendenti erano 85
  date: '1980'
  status: factual
- id: F10
  file: articolo.md
  quote: la produzione toccava i 60 quintali al giorno
  date: '1980'
  status: factual
- id: F11
  file: articolo.md
  quote: Il formato più celebre, i torchietti, fu inventato da Remo.
  status: factual
- id: F12
  file: articolo.md
  quote: I cancelli si chiusero nel 1997.
  date: '1997'
  status: factual
- id: F13
  file: articolo.md
  quote: Il marchio venne ceduto ai Molini Valdarbe.
  status: factual
- id: F14
  file: lettera_franca.txt
  quote: La misero su in due, nonno Tavio e zio Remo
  status: factual
- id: F15
  file: lettera_franca.txt
  quote: pare coi soldi della dote della nonna
  status: uncertain
- id: F16
  file: lettera_franca.txt
  quote: Cominciarono nel '27
  date: '1927'
  status: factual
- id: F17
  file: lettera_franca.txt
  quote: I torchietti li ha ideati la mamma
  status: factual
- id: F18
  file: lettera_franca.txt
  quote: arrotolando la sfoglia su un ferro da calza
  status: factual
- id: F19
  file: lettera_franca.txt
  quote: Del fuoco del '68 agli essiccatoi ricordo ancora la puzza.
  date: '1968'
  status: factual
- id: F20
  file: lettera_franca.txt
  quote: Io avevo undici anni
  status: factual
- id: F21
  file: lettera_franca.txt
  quote: ci portarono a dormire dalle suore
  status: factual
- id: F22
  file: lettera_franca.txt
  quote: La mattina dopo le operaie erano già in cortile a spalare la cenere
  status: factual
- id: F23
  file: lettera_franca.txt
  quote: Grazie a Dio nessuno si fece un graffio.
  status: factual
- id: F24
  file: lettera_franca.txt
  quote: Tre anni dopo il nonno passò il comando alla mamma.
  date: '1971'
  status: factual
- id: F25
  file: lettera_franca.txt
  quote: Secondo me lei avrebbe preferito fare la maestra.
  status: uncertain
- id: F26
  file: lettera_franca.txt
  quote: Entrava in fabbrica ogni giorno alle cinque
  status: factual
- id: F27
  file: lettera_franca.txt
  quote: assaggiava di persona ogni partita, scondita
  status: factual
- id: F28
  file: lettera_franca.txt
  quote: A rovinarci furono i prezzi dei supermercati.
  status: factual
- id: F29
  file: lettera_franca.txt
  quote: Il nome però non l'abbiamo mai venduto a nessuno, è ancora nostro.
  status: factual
- id: F30
  file: lettera_franca.txt
  quote: Dove siano finite le trafile di bronzo non si sa.
  status: missing
- id: F31
  file: verbale_proloco.txt
  quote: Lo stabilimento di Pian di Rote fu inaugurato nel 1952.
  date: '1952'
  status: factual
- id: F32
  file: verbale_proloco.txt
  quote: Il rogo del 1968 fu causato da un fulmine caduto sul tetto
  date: '1968'
  status: factual
- id: F33
  file: verbale_proloco.txt
  quote: la ricostruzione richiese otto mesi
  status: factual
- id: F34
  file: verbale_proloco.txt
  quote: Per l'anno 1980 il libro matricola registra in tutto 52 addetti
  date: '1980'
  status: factual
- id: F35
  file: verbale_proloco.txt
  quote: in prevalenza donne
  status: factual
- id: F36
  file: verbale_proloco.txt
  quote: con sei tonnellate di pasta prodotte giornalmente
  date: '1980'
  status: factual
- id: F37
  file: verbale_proloco.txt
  quote: L'attività è cessata nel 1997
  date: '1997'
  status: factual
- id: F38
  file: verbale_proloco.txt
  quote: non potendo reggere i ribassi imposti dalla grande distribuzione
  status: factual
- id: F39
  file: verbale_proloco.txt
  quote: L'immobile appartiene al Comune dal 2004.
  date: '2004'
  status: factual
- id: F40
  file: verbale_proloco.txt
  quote: nel tetto ci sarebbe ancora amianto
  status: uncertain
- id: F41
  file: verbale_proloco.txt
  quote: si delibera di stanziare 600 euro per un pannello commemorativo
  date: '2020-01-20'
  status: factual
- id: F42
  file: verbale_proloco.txt
  quote: da collocare accanto alla vecchia ciminiera
  status: factual
actors:
- name: Ottavio Zanobetti
  type: person
  variants:
  - Ottavio Zanobetti
  - Ottavio
  - nonno Tavio
- name: Remo Zanobetti
  type: person
  variants:
  - Remo Zanobetti
  - Remo
  - zio Remo
- name: Lidia Zanobetti
  type: person
  variants:
  - Lidia Zanobetti
  - Lidia
  - mamma
- name: Franca Zanobetti
  type: person
  variants:
  - Franca Zanobetti
  - Franca
- name: Giulio
  type: person
  variants:
  - Giulio
- name: Pastificio Fratelli Zanobetti
  type: organization
  variants:
  - Pastificio Fratelli Zanobetti
  - Zanobetti
- name: Molini Valdarbe
  type: organization
  variants:
  - Molini Valdarbe
  - Valdarbe
disagreements:
- id: D1
  about: anno di fondazione
  kind: date
  strength: clear
  claims:
  - value: '1924'
    file: articolo.md
    quote: Il Pastificio Fratelli Zanobetti nacque nel 1924
  - value: '1927'
    file: lettera_franca.txt
    quote: Cominciarono nel '27
- id: D2
  about: causa dell'incendio del 1968
  kind: cause
  strength: clear
  claims:
  - value: cortocircuito
    file: articolo.md
    quote: a provocarlo fu un cortocircuito
  - value: fulmine
    file: verbale_proloco.txt
    quote: Il rogo del 1968 fu causato da un fulmine caduto sul tetto
- id: D3
  about: dipendenti nel 1980
  kind: number
  strength: clear
  claims:
  - value: '85'
    file: articolo.md
    quote: Nel 1980 i dipendenti erano 85
  - value: '52'
    file: verbale_proloco.txt
    quote: Per l'anno 1980 il libro matricola registra in tutto 52 addetti
- id: D4
  about: chi ideò i torchietti
  kind: actor
  strength: clear
  claims:
  - value: Remo
    file: articolo.md
    quote: Il formato più celebre, i torchietti, fu inventato da Remo.
  - value: Lidia
    file: lettera_franca.txt
    quote: I torchietti li ha ideati la mamma
- id: D5
  about: sorte del marchio
  kind: outcome
  strength: clear
  claims:
  - value: venduto ai Molini Valdarbe
    file: articolo.md
    quote: Il marchio venne ceduto ai Molini Valdarbe.
  - value: mai venduto
    file: lettera_franca.txt
    quote: Il nome però non l'abbiamo mai venduto a nessuno, è ancora nostro.
lookalikes:
- about: prima bottega in via dei Fossi, stabilimento successivo a Pian di Rote
  claims:
  - file: articolo.md
    quote: La prima bottega era in via dei Fossi.
  - file: verbale_proloco.txt
    quote: Lo stabilimento di Pian di Rote fu inaugurato nel 1952.
- about: 60 quintali al giorno sono 6 tonnellate
  claims:
  - file: articolo.md
    quote: la produzione toccava i 60 quintali al giorno
  - file: verbale_proloco.txt
    quote: con sei tonnellate di pasta prodotte giornalmente
agreements:
- claims:
  - file: articolo.md
    quote: per iniziativa di Ottavio Zanobetti e del fratello Remo
  - file: lettera_franca.txt
    quote: La misero su in due, nonno Tavio e zio Remo
- claims:
  - file: articolo.md
    quote: Nel marzo 1968 un incendio distrusse gli essiccatoi
  - file: lettera_franca.txt
    quote: Del fuoco del '68 agli essiccatoi ricordo ancora la puzza.
- claims:
  - file: articolo.md
    quote: Non ci furono feriti.
  - file: lettera_franca.txt
    quote: Grazie a Dio nessuno si fece un graffio.
- claims:
  - file: articolo.md
    quote: Dal 1971 l'azienda fu guidata da Lidia, figlia di Ottavio
  - file: lettera_franca.txt
    quote: Tre anni dopo il nonno passò il comando alla mamma.
- claims:
  - file: articolo.md
    quote: I cancelli si chiusero nel 1997.
  - file: verbale_proloco.txt
    quote: L'attività è cessata nel 1997
- claims:
  - file: lettera_franca.txt
    quote: A rovinarci furono i prezzi dei supermercati.
  - file: verbale_proloco.txt
    quote: non potendo reggere i ribassi imposti dalla grande distribuzione
filler:
- file: articolo.md
  quote: Riproduzione riservata.
- file: articolo.md
  quote: Abbonati per leggere tutte le storie della valle.
- file: lettera_franca.txt
  quote: scusa se ti rispondo solo ora, ho avuto l'idraulico in casa una settimana.
- file: lettera_franca.txt
  quote: Come va la tesi?
- file: lettera_franca.txt
  quote: Copriti, che a Torino fa freddo.
- file: lettera_franca.txt
  quote: Un bacio grande dalla zia Franca
- file: verbale_proloco.txt
  quote: Constatato il numero legale, la seduta si apre alle ore 21.
- file: verbale_proloco.txt
  quote: Si ricorda ai soci di restituire le chiavi del magazzino.
- file: verbale_proloco.txt
  quote: Letto, approvato e sottoscritto.
