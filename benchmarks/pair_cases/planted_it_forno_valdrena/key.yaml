labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Cooperativa del Forno di Valdrena
- il Forno
structure: chronicle
facts: []
disagreements:
- id: D1
  about: anno di fondazione
  kind: date
  strength: clear
  claims:
  - value: '1921'
    file: opuscolo.md
    quote: La Cooperativa del Forno di Valdrena fu fondata nel 1921.
  - value: '1923'
    file: gazzetta.txt
    quote: nata nel 1923
- id: D2
  about: soci fondatori
  kind: number
  strength: clear
  claims:
  - value: '34'
    file: opuscolo.md
    quote: I soci fondatori erano trentaquattro
  - value: '18'
    file: intervista.txt
    quote: A metterla su furono in diciotto
- id: D3
  about: causa dell'incendio
  kind: cause
  strength: clear
  claims:
  - value: corto circuito
    file: opuscolo.md
    quote: Le fiamme furono provocate da un corto circuito.
  - value: sigaretta
    file: intervista.txt
    quote: È partito da una sigaretta lasciata sui sacchi
- id: D4
  about: chi donò il furgone
  kind: actor
  strength: clear
  claims:
  - value: il parroco
    file: intervista.txt
    quote: il primo furgone ce lo regalò il parroco
  - value: gli emigrati in Belgio
    file: gazzetta.txt
    quote: il primo furgone fu un dono degli emigrati in Belgio
lookalikes:
- about: two shop openings, Pieve and Rocchetta
  claims:
  - file: opuscolo.md
    quote: Nel 1988 venne aperto un negozio a Pieve.
  - file: gazzetta.txt
    quote: Nel 1996 venne aperto un negozio a Rocchetta.
- about: two loans, 1974 and 2015
  claims:
  - file: opuscolo.md
    quote: Nel 1974 la cooperativa ottenne un mutuo per rifare i locali.
  - file: richiesta.eml
    quote: Nel 2015 la cooperativa ha ottenuto un mutuo per i pannelli solari.
- about: rounded membership
  claims:
  - file: opuscolo.md
    quote: Oggi i soci sono 412.
  - file: gazzetta.txt
    quote: I soci sono ormai circa quattrocento
agreements:
- claims:
  - file: opuscolo.md
    quote: Il primo presidente fu il maestro elementare Ettore Salvi.
  - file: gazzetta.txt
    quote: A guidarla per primo fu Ettore Salvi, che insegnava alle elementari.
- claims:
  - file: opuscolo.md
    quote: La prima sede fu ricavata in una stalla di vicolo Storto.
  - file: intervista.txt
    quote: Cominciarono dentro una stalla, giù in vicolo Storto
- claims:
  - file: opuscolo.md
    quote: Nell'inverno del 1944 il forno distribuì pane gratuito agli sfollati.
  - file: intervista.txt
    quote: l'inverno del quarantaquattro, agli sfollati il pane lo davano senza chiedere una lira
- claims:
  - file: opuscolo.md
    quote: Nel marzo 1973 un incendio distrusse il laboratorio.
  - file: intervista.txt
    quote: Il laboratorio è bruciato tutto nel marzo del settantatré.
- claims:
  - file: opuscolo.md
    quote: Dal 2004 si usa soltanto farina macinata in valle.
  - file: richiesta.eml
    quote: Tutta la nostra farina viene da mulini della valle, e questo dal 2004.
- claims:
  - file: intervista.txt
    quote: Per sei mesi abbiamo infornato nella cucina del convento.
  - file: gazzetta.txt
    quote: Dopo il rogo i fornai furono ospitati per mezzo anno dalle monache.
- claims:
  - file: intervista.txt
    quote: Adesso la presidente è la Marta Bellotti
  - file: richiesta.eml
    quote: La presidenza è attualmente affidata a Marta Bellotti.
- claims:
  - file: gazzetta.txt
    quote: Nel 2019 la pagnotta di segale ha vinto la Spiga d'Oro.
  - file: richiesta.eml
    quote: abbiamo ricevuto la Spiga d'Oro 2019 per il pane di segale
