labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Blocco informatico dell'Azienda sanitaria Valleombra
- il blocco
structure: chronicle
facts: []
disagreements:
- id: D1
  about: causa del blocco
  kind: cause
  strength: clear
  claims:
  - value: guasto al condizionamento
    file: nota_stampa.md
    quote: Il blocco è stato causato da un guasto al condizionamento della sala server.
  - value: attacco informatico
    file: quotidiano.txt
    quote: A paralizzare i sistemi è stato un attacco di pirati informatici.
- id: D2
  about: visite rinviate
  kind: number
  strength: clear
  claims:
  - value: '850'
    file: nota_stampa.md
    quote: Le visite rinviate sono state 850.
  - value: '1.400'
    file: quotidiano.txt
    quote: Sono saltate 1.400 visite
- id: D3
  about: giorno del ripristino completo
  kind: date
  strength: clear
  claims:
  - value: giovedì 8
    file: nota_stampa.md
    quote: Il ripristino completo è avvenuto giovedì 8 febbraio.
  - value: sabato 10
    file: quotidiano.txt
    quote: soltanto sabato 10 febbraio tutto ha ripreso a funzionare
- id: D4
  about: dove furono dirottate le ambulanze
  kind: place
  strength: clear
  claims:
  - value: San Fermo
    file: nota_stampa.md
    quote: Le ambulanze sono state dirottate sull'ospedale di San Fermo.
  - value: Borgolungo
    file: mail_infermiera.eml
    quote: Le ambulanze le mandavano tutte a Borgolungo.
lookalikes:
- about: two reactivations, laboratory and radiology
  claims:
  - file: nota_stampa.md
    quote: Il laboratorio analisi è tornato in linea martedì alle 15.
  - file: mail_infermiera.eml
    quote: La radiologia è tornata in linea mercoledì alle 11
- about: two outages, 2021 and 2024
  claims:
  - file: quotidiano.txt
    quote: Il disservizio ha bloccato le prenotazioni in tutta la provincia.
  - file: comitato.txt
    quote: nel 2021 un disservizio bloccò i pagamenti del ticket per una mattina
- about: rounded number of calls
  claims:
  - file: nota_stampa.md
    quote: ha ricevuto 4.930 chiamate
  - file: quotidiano.txt
    quote: Quasi cinquemila le telefonate dei cittadini.
agreements:
- claims:
  - file: nota_stampa.md
    quote: I sistemi si sono fermati all'alba di lunedì 5 febbraio 2024.
  - file: mail_infermiera.eml
    quote: Lunedì 5 arrivo in reparto che fa appena chiaro e i computer si piantano tutti.
- claims:
  - file: nota_stampa.md
    quote: Gli interventi chirurgici urgenti sono stati sempre garantiti.
  - file: mail_infermiera.eml
    quote: Le urgenze in sala operatoria le abbiamo fatte comunque
- claims:
  - file: nota_stampa.md
    quote: È stato attivato un numero verde
  - file: comitato.txt
    quote: l'Azienda ha sì aperto una linea telefonica gratuita
- claims:
  - file: nota_stampa.md
    quote: Nessuna cartella clinica è andata perduta.
  - file: mail_infermiera.eml
    quote: le cartelle c'erano ancora tutte
- claims:
  - file: nota_stampa.md
    quote: Gli ambulatori resteranno aperti la domenica fino a fine marzo per recuperare gli appuntamenti.
  - file: mail_infermiera.eml
    quote: ci toccano le domeniche in ambulatorio per tutto marzo
- claims:
  - file: mail_infermiera.eml
    quote: Siamo tornati a scrivere le terapie a mano
  - file: quotidiano.txt
    quote: Nelle corsie le prescrizioni si compilavano con carta e penna.
- claims:
  - file: mail_infermiera.eml
    quote: Due colleghe in pensione sono venute ad aiutarci gratis
  - file: comitato.txt
    quote: due infermiere pensionate rientrate in servizio come volontarie
- claims:
  - file: quotidiano.txt
    quote: La Regione ha inviato tre ispettori.
  - file: comitato.txt
    quote: sono arrivati tre funzionari regionali per un'ispezione
