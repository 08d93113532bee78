labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Teatro Aurora di Castelmarino
- l'Aurora
structure: chronicle
facts: []
disagreements:
- id: D1
  about: anno di inaugurazione
  kind: date
  strength: clear
  claims:
  - value: '1887'
    file: scheda.md
    quote: Il teatro venne inaugurato nel 1887.
  - value: '1891'
    file: articolo.txt
    quote: L'inaugurazione risale al 1891
- id: D2
  about: posti originari
  kind: number
  strength: clear
  claims:
  - value: '520'
    file: scheda.md
    quote: La sala contava in origine 520 posti
  - value: '640'
    file: articolo.txt
    quote: la sala poteva accogliere 640 spettatori
- id: D3
  about: autore del soffitto
  kind: actor
  strength: clear
  claims:
  - value: Carlo Vesti
    file: scheda.md
    quote: Il soffitto fu dipinto da Carlo Vesti.
  - value: Emilio Sanna
    file: intervista.txt
    quote: Il soffitto l'aveva pitturato Emilio Sanna
- id: D4
  about: motivo della chiusura
  kind: cause
  strength: clear
  claims:
  - value: norme antincendio
    file: scheda.md
    quote: La chiusura fu imposta dal mancato rispetto delle norme antincendio.
  - value: debiti di gioco del gestore
    file: intervista.txt
    quote: Si è chiuso perché il gestore si era giocato tutto al casinò
lookalikes:
- about: two collapses, foyer and canopy
  claims:
  - file: scheda.md
    quote: Nel 1997 crollò il tetto del ridotto.
  - file: articolo.txt
    quote: Nel 2003 crollò la pensilina dell'ingresso
- about: two public subscriptions
  claims:
  - file: scheda.md
    quote: Nel 1908 una sottoscrizione cittadina pagò l'impianto elettrico.
  - file: guide.eml
    quote: Nel 2018 una sottoscrizione cittadina ha pagato il nuovo sipario
- about: rounded restoration cost
  claims:
  - file: scheda.md
    quote: Il restauro è costato 2.960.000 euro.
  - file: articolo.txt
    quote: Per i lavori sono serviti quasi tre milioni.
agreements:
- claims:
  - file: scheda.md
    quote: L'edificio fu costruito a spese dell'armatore Luigi Parodi.
  - file: articolo.txt
    quote: A pagarne la costruzione era stato Luigi Parodi, proprietario di una flotta di velieri
- claims:
  - file: scheda.md
    quote: La prima opera rappresentata fu il Rigoletto.
  - file: guide.eml
    quote: Si debuttò con Rigoletto.
- claims:
  - file: scheda.md
    quote: Durante la Grande Guerra lo stabile fu adibito a ospedale militare.
  - file: intervista.txt
    quote: nel quindici-diciotto lì dentro ci curavano i soldati feriti
- claims:
  - file: scheda.md
    quote: Nel 1951 fu trasformato in cinematografo.
  - file: intervista.txt
    quote: quando l'hanno fatto diventare un cinema, nel cinquantuno
- claims:
  - file: scheda.md
    quote: L'attività cessò nel 1984.
  - file: intervista.txt
    quote: Abbiamo tirato giù la serranda nell'ottantaquattro.
- claims:
  - file: scheda.md
    quote: Il Comune acquistò l'immobile nel 2009.
  - file: guide.eml
    quote: Il teatro è di proprietà comunale dal 2009, anno dell'acquisto.
- claims:
  - file: intervista.txt
    quote: Il mio vecchio proiettore adesso l'hanno messo in mostra nell'atrio
  - file: guide.eml
    quote: Nel foyer d'ingresso è esposta la macchina da proiezione di Aldo
- claims:
  - file: articolo.txt
    quote: Il teatro ha riaperto il 14 ottobre 2022 con un concerto della banda cittadina.
  - file: guide.eml
    quote: La riapertura è del 14 ottobre 2022, e suonò la banda.
