labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Soccorso alla grotta del Buso Nero
- Buso Nero
structure: chronicle
facts: []
disagreements:
- id: D1
  about: profondità dell'incidente
  kind: number
  strength: clear
  claims:
  - value: 240 metri
    file: comunicato.txt
    quote: L'incidente è avvenuto a 240 metri di profondità.
  - value: 310 metri
    file: giornale.txt
    quote: a 310 metri sotto terra
- id: D2
  about: ora di uscita della barella
  kind: time
  strength: clear
  claims:
  - value: '4.10'
    file: comunicato.txt
    quote: La barella è uscita lunedì alle 4.10.
  - value: '6.30'
    file: giornale.txt
    quote: Erano le sei e mezza di lunedì quando la barella è sbucata dalla grotta.
- id: D3
  about: ospedale di destinazione
  kind: place
  strength: clear
  claims:
  - value: Trento
    file: comunicato.txt
    quote: La donna è stata elitrasportata all'ospedale di Trento.
  - value: Verona
    file: giornale.txt
    quote: L'elicottero ha portato la ferita all'ospedale di Verona.
- id: D4
  about: causa della caduta
  kind: cause
  strength: clear
  claims:
  - value: cedimento di un ancoraggio
    file: comunicato.txt
    quote: La caduta è stata causata dal cedimento di un ancoraggio.
  - value: colpita da un sasso
    file: diario.txt
    quote: È caduta perché un sasso l'ha presa sul casco.
lookalikes:
- about: two rescues, 2011 and 2024
  claims:
  - file: comunicato.txt
    quote: Il recupero è durato 38 ore.
  - file: giornale.txt
    quote: Nel 2011 il recupero di un ragazzo tedesco durò 22 ore.
- about: two blasted squeezes
  claims:
  - file: comunicato.txt
    quote: Domenica mattina è stata allargata con microcariche la strettoia del Gatto.
  - file: diario.txt
    quote: Domenica sera hanno allargato con le microcariche la strettoia della Buca da Lettere
- about: rounded number of rescuers
  claims:
  - file: comunicato.txt
    quote: Hanno operato 97 tecnici.
  - file: giornale.txt
    quote: Un centinaio i soccorritori mobilitati.
agreements:
- claims:
  - file: comunicato.txt
    quote: Sabato 6 aprile la speleologa Irene Zanon è precipitata per otto metri in un pozzo.
  - file: diario.txt
    quote: Sabato l'Ire è volata giù nel pozzo, otto metri
- claims:
  - file: comunicato.txt
    quote: L'infortunata ha riportato la frattura del femore sinistro.
  - file: giornale.txt
    quote: con il femore sinistro spezzato
- claims:
  - file: comunicato.txt
    quote: Un medico l'ha raggiunta poco prima della mezzanotte.
  - file: diario.txt
    quote: Il dottore è arrivato da noi che mancava poco a mezzanotte
- claims:
  - file: comunicato.txt
    quote: È stata stesa una linea telefonica fino all'ingresso.
  - file: soci.eml
    quote: i tecnici avevano tirato il cavo del telefono fino a fuori
- claims:
  - file: diario.txt
    quote: Beppe è risalito da solo a dare l'allarme
  - file: giornale.txt
    quote: A chiamare i soccorsi era stato il compagno di escursione Giuseppe Dal Pra, tornato in superficie da solo.
- claims:
  - file: diario.txt
    quote: L'abbiamo tenuta al caldo in una tendina di teli termici.
  - file: soci.eml
    quote: ha aspettato sotto un riparo fatto con le coperte termiche
- claims:
  - file: diario.txt
    quote: Fuori le donne del paese hanno cucinato per tutti per due giorni
  - file: giornale.txt
    quote: Ai pasti hanno pensato le abitanti della frazione, ai fornelli per quarantotto ore.
- claims:
  - file: giornale.txt
    quote: Il sindaco ha vietato l'accesso alla grotta fino a nuovo ordine.
  - file: soci.eml
    quote: Il Buso è chiuso per ordinanza del sindaco, non si sa fino a quando
