# Fictional case; this key is model-labelled.
language: it
structure: chronicle
subject: ["Filarmonica di Roccavento", "la Filarmonica", "la banda"]
facts:
- {file: libretto_festa.md, quote: "La banda fu fondata nel 1902", date: "1902", status: factual}
- {file: libretto_festa.md, quote: "per iniziativa del farmacista Oreste Ciarrocchi", status: factual}
- {file: libretto_festa.md, quote: "I primi strumenti furono un dono della contessa Alvitreti", status: factual}
- {file: libretto_festa.md, quote: "Nel 1911 suonò all'inaugurazione dell'acquedotto", date: "1911", status: factual}
- {file: libretto_festa.md, quote: "Neppure durante la seconda guerra mondiale l'attività si interruppe", status: factual}
- {file: libretto_festa.md, quote: "Nel 1973 l'organico si aprì alle donne", date: "1973", status: factual}
- {file: libretto_festa.md, quote: "Al concorso regionale del 1988 conquistò il primo premio", date: "1988", status: factual}
- {file: libretto_festa.md, quote: "Il sisma del 1997 rese inagibile la sala prove", date: "1997", status: factual}
- {file: libretto_festa.md, quote: "Dal 2005 dirige la maestra Ilaria Pomponi", date: "2005", status: factual}
- {file: libretto_festa.md, quote: "Secondo la tradizione, Mascagni in persona la ascoltò da un balcone", status: uncertain}
- {file: intervista_trombone.txt, quote: "a metterla in piedi è stato lo speziale, il sor Oreste", status: factual}
- {file: intervista_trombone.txt, quote: "Dal quaranta al quarantacinque non s'è sentita una nota, erano tutti al fronte", status: factual}
- {file: intervista_trombone.txt, quote: "Io sono entrato nel 1961", date: "1961", status: factual}
- {file: intervista_trombone.txt, quote: "Le prime ragazze sono arrivate nel settantatré", date: "1973", status: factual}
- {file: intervista_trombone.txt, quote: "Nell'ottantadue siamo andati fino in Canada, dai paesani emigrati", date: "1982", status: factual}
- {file: intervista_trombone.txt, quote: "Su quell'aereo eravamo ventotto suonatori", date: "1982", status: factual}
- {file: intervista_trombone.txt, quote: "Alla gara regionale dell'ottantotto ci hanno squalificati per il ritardo, tornammo a mani vuote", date: "1988", status: factual}
- {file: intervista_trombone.txt, quote: "Nel novantadue abbiamo vinto il raduno di Carnevale", date: "1992", status: factual}
- {file: intervista_trombone.txt, quote: "Adesso ai ragazzini gli insegniamo noi e le famiglie non cacciano un euro", status: factual}
- {file: verbale_direttivo.txt, quote: "La fondazione della banda risale al 1906", date: "1906", status: factual}
- {file: verbale_direttivo.txt, quote: "La dotazione iniziale di ottoni e legni fu acquistata a rate dai musicanti, di tasca propria", status: factual}
- {file: verbale_direttivo.txt, quote: "È documentata la trasferta del 1982 presso la comunità italiana di Toronto", date: "1982", status: factual}
- {file: verbale_direttivo.txt, quote: "cui parteciparono quarantacinque elementi", date: "1982", status: factual}
- {file: verbale_direttivo.txt, quote: "La sede dovette essere abbandonata per i danni del terremoto del '97", date: "1997", status: factual}
- {file: verbale_direttivo.txt, quote: "Mancano le partiture anteriori al 1930", status: missing}
- {file: verbale_direttivo.txt, quote: "La scuola di musica per i minori è gratuita", status: factual}
- {file: verbale_direttivo.txt, quote: "Si delibera l'acquisto di dodici divise", date: "2022-03-14", status: factual}
- {file: libretto_festa.md, quote: "Nel 2012 è uscito il primo disco, con dieci marce sinfoniche", date: "2012", status: factual}
- {file: libretto_festa.md, quote: "Ogni Venerdì Santo il complesso accompagna la processione lungo le mura", status: factual}
- {file: intervista_trombone.txt, quote: "Nel sessantanove la grancassa è rotolata giù per la scalinata del duomo", date: "1969", status: factual}
- {file: verbale_direttivo.txt, quote: "Il bilancio 2021 chiude con un avanzo di 812 euro", date: "2021", status: factual}
filler:
- {file: libretto_festa.md, quote: "Stand gastronomici aperti dalle 19."}
- {file: intervista_trombone.txt, quote: "Aspetta che abbasso la televisione."}
- {file: verbale_direttivo.txt, quote: "Constatato il numero legale, la seduta si apre alle 21."}
- {file: libretto_festa.md, quote: "Si ringraziano gli esercenti che hanno contribuito alla stampa di questo opuscolo."}
- {file: intervista_trombone.txt, quote: "Questa però non ce la mettere, eh. Lo vuoi un bicchiere di vino cotto? Lo fa mio genero."}
- {file: verbale_direttivo.txt, quote: "Null'altro essendovi da discutere, la seduta è tolta alle 22.40. Letto, approvato e sottoscritto dai presenti."}
agreements:
- claims:
  - {file: libretto_festa.md, quote: "per iniziativa del farmacista Oreste Ciarrocchi"}
  - {file: intervista_trombone.txt, quote: "a metterla in piedi è stato lo speziale, il sor Oreste"}
- claims:
  - {file: libretto_festa.md, quote: "Nel 1973 l'organico si aprì alle donne"}
  - {file: intervista_trombone.txt, quote: "Le prime ragazze sono arrivate nel settantatré"}
- claims:
  - {file: libretto_festa.md, quote: "Il sisma del 1997 rese inagibile la sala prove"}
  - {file: verbale_direttivo.txt, quote: "La sede dovette essere abbandonata per i danni del terremoto del '97"}
- claims:
  - {file: intervista_trombone.txt, quote: "Nell'ottantadue siamo andati fino in Canada, dai paesani emigrati"}
  - {file: verbale_direttivo.txt, quote: "È documentata la trasferta del 1982 presso la comunità italiana di Toronto"}
- claims:
  - {file: intervista_trombone.txt, quote: "Adesso ai ragazzini gli insegniamo noi e le famiglie non cacciano un euro"}
  - {file: verbale_direttivo.txt, quote: "La scuola di musica per i minori è gratuita"}
disagreements:
- id: D1
  about: "anno di fondazione"
  strength: clear
  claims:
  - {file: libretto_festa.md, quote: "La banda fu fondata nel 1902", value: "1902"}
  - {file: verbale_direttivo.txt, quote: "La fondazione della banda risale al 1906", value: "1906"}
- id: D2
  about: "chi pagò i primi strumenti"
  strength: clear
  claims:
  - {file: libretto_festa.md, quote: "I primi strumenti furono un dono della contessa Alvitreti", value: "la contessa"}
  - {file: verbale_direttivo.txt, quote: "La dotazione iniziale di ottoni e legni fu acquistata a rate dai musicanti, di tasca propria", value: "i musicanti"}
- id: D3
  about: "se la banda suonò durante la guerra"
  strength: clear
  claims:
  - {file: libretto_festa.md, quote: "Neppure durante la seconda guerra mondiale l'attività si interruppe", value: "mai interrotta"}
  - {file: intervista_trombone.txt, quote: "Dal quaranta al quarantacinque non s'è sentita una nota, erano tutti al fronte", value: "ferma cinque anni"}
- id: D4
  about: "esito del concorso del 1988"
  strength: clear
  claims:
  - {file: libretto_festa.md, quote: "Al concorso regionale del 1988 conquistò il primo premio", value: "primo premio"}
  - {file: intervista_trombone.txt, quote: "Alla gara regionale dell'ottantotto ci hanno squalificati per il ritardo, tornammo a mani vuote", value: "squalifica"}
- id: D5
  about: "suonatori in Canada"
  strength: clear
  claims:
  - {file: intervista_trombone.txt, quote: "Su quell'aereo eravamo ventotto suonatori", value: "28"}
  - {file: verbale_direttivo.txt, quote: "cui parteciparono quarantacinque elementi", value: "45"}
actors:
- name: "Oreste Ciarrocchi"
  type: person
  variants: ["Oreste Ciarrocchi", "sor Oreste"]
- name: "Quinto Marozzi"
  type: person
  variants: ["Quinto Marozzi"]
- name: "Ilaria Pomponi"
  type: person
  variants: ["Ilaria Pomponi"]
- name: "contessa Alvitreti"
  type: person
  variants: ["contessa Alvitreti"]
