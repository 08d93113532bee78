labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Società Bocciofila La Concordia
- Concordia
structure: chronicle
facts:
- id: F1
  file: opuscolo.md
  quote: La Società Bocciofila La Concordia fu costituita il 1° maggio 1948
  date: '1948-05-01'
  status: factual
- id: F2
  file: opuscolo.md
  quote: da dodici soci
  status: factual
- id: F3
  file: opuscolo.md
  quote: tutti operai della conceria
  status: factual
- id: F4
  file: opuscolo.md
  quote: Primo presidente fu Ernesto Gallino.
  status: factual
- id: F5
  file: opuscolo.md
  quote: Si giocava su due campi dietro l'osteria del Moro
  status: factual
- id: F6
  file: opuscolo.md
  quote: benedetti da don Viale
  status: factual
- id: F7
  file: opuscolo.md
  quote: le bocce erano di legno chiodato e si prestavano dall'uno all'altro
  status: factual
- id: F8
  file: opuscolo.md
  quote: Nel 1956 arrivò l'illuminazione elettrica
  date: '1956'
  status: factual
- id: F9
  file: opuscolo.md
  quote: l'estate seguente si tenne il primo torneo notturno
  date: '1957'
  status: factual
- id: F10
  file: opuscolo.md
  quote: con un salame in palio
  status: factual
- id: F11
  file: opuscolo.md
  quote: Nel 1972 la nostra quadretta vinse la finale regionale contro i Ferrovieri Asti
  date: '1972'
  status: factual
- id: F12
  file: opuscolo.md
  quote: disputata a Cuneo
  date: '1972'
  status: factual
- id: F13
  file: opuscolo.md
  quote: Nel 1975 i tesserati erano 240.
  date: '1975'
  status: factual
- id: F14
  file: opuscolo.md
  quote: Le donne furono ammesse nel 1979.
  date: '1979'
  status: factual
- id: F15
  file: opuscolo.md
  quote: L'alluvione del novembre 1994 devastò la sede
  date: 1994-11
  status: factual
- id: F16
  file: opuscolo.md
  quote: ricostruita dai soci con lavoro volontario
  status: factual
- id: F17
  file: chat_soci.txt
  quote: quella finale coi ferrovieri l'abbiamo persa 13 a 11
  date: '1972'
  status: factual
- id: F18
  file: chat_soci.txt
  quote: ho sbagliato io l'ultima bocciata
  status: factual
- id: F19
  file: chat_soci.txt
  quote: si giocava ad Alessandria
  date: '1972'
  status: factual
- id: F20
  file: chat_soci.txt
  quote: andammo col furgone del panettiere
  status: factual
- id: F21
  file: chat_soci.txt
  quote: dicono che l'arbitro fosse cognato di uno dei loro
  status: uncertain
- id: F22
  file: chat_soci.txt
  quote: Gallino lo chiamavano tutti Netu
  status: factual
- id: F23
  file: chat_soci.txt
  quote: giocava con la sinistra e col toscano in bocca
  status: factual
- id: F24
  file: chat_soci.txt
  quote: lavoravano le pelli in conceria dal primo all'ultimo
  status: factual
- id: F25
  file: chat_soci.txt
  quote: poi nel 94 il fiume ci ha sfasciato il circolo
  date: '1994'
  status: factual
- id: F26
  file: chat_soci.txt
  quote: l'abbiamo ritirato su noi, gratis, di domenica
  status: factual
- id: F27
  file: chat_soci.txt
  quote: meno male che da quattro anni comanda la Rosanna
  date: '2019'
  status: factual
- id: F28
  file: verbale.txt
  quote: Rosanna Peirone, presidente dal 2019
  date: '2019'
  status: factual
- id: F29
  file: verbale.txt
  quote: ritrovato in un solaio
  status: factual
- id: F30
  file: verbale.txt
  quote: Il sodalizio nacque il giorno della festa del lavoro del 1948
  date: '1948-05-01'
  status: factual
- id: F31
  file: verbale.txt
  quote: i fondatori furono diciannove
  status: factual
- id: F32
  file: verbale.txt
  quote: la prima presidenza venne affidata a Bruno Sacco
  status: factual
- id: F33
  file: verbale.txt
  quote: L'iscrizione è aperta alle signore soltanto dal 1986.
  date: '1986'
  status: factual
- id: F34
  file: verbale.txt
  quote: Si ignora che fine abbia fatto il gagliardetto originale.
  status: missing
- id: F35
  file: verbale.txt
  quote: gli iscritti sono 96
  date: '2023'
  status: factual
- id: F36
  file: verbale.txt
  quote: l'impianto dispone di sei campi
  date: '2023'
  status: factual
- id: F37
  file: verbale.txt
  quote: La quota annua viene portata a 40 euro.
  date: '2023-04-22'
  status: factual
- id: F38
  file: verbale.txt
  quote: Il bilancio 2022 si è chiuso con un avanzo di 1.150 euro
  date: '2022'
  status: factual
- id: F39
  file: verbale.txt
  quote: dovuto in gran parte agli incassi del bar
  status: factual
- id: F40
  file: verbale.txt
  quote: si approva un corso gratuito per i ragazzi delle scuole medie
  date: '2023-04-22'
  status: factual
- id: F41
  file: verbale.txt
  quote: con due voti contrari
  status: factual
- id: F42
  file: verbale.txt
  quote: Il Comune potrebbe finanziare la nuova caldaia in autunno.
  status: uncertain
actors:
- name: Ernesto Gallino
  type: person
  variants:
  - Ernesto Gallino
  - Gallino
  - Netu
- name: Bruno Sacco
  type: person
  variants:
  - Bruno Sacco
  - Sacco
- name: Don Carlo Viale
  type: person
  variants:
  - Don Carlo Viale
  - don Viale
- name: Rosanna Peirone
  type: person
  variants:
  - Rosanna Peirone
  - Rosanna
  - Peirone
- name: Dario
  type: person
  variants:
  - Dario
- name: Beppe
  type: person
  variants:
  - Beppe
- name: Società Bocciofila La Concordia
  type: organization
  variants:
  - Società Bocciofila La Concordia
  - Concordia
- name: Comune
  type: organization
  variants:
  - Comune
- name: Ferrovieri Asti
  type: organization
  variants:
  - Ferrovieri Asti
disagreements:
- id: D1
  about: numero dei soci fondatori
  kind: number
  strength: clear
  claims:
  - value: '12'
    file: opuscolo.md
    quote: da dodici soci
  - value: '19'
    file: verbale.txt
    quote: i fondatori furono diciannove
- id: D2
  about: primo presidente
  kind: actor
  strength: clear
  claims:
  - value: Ernesto Gallino
    file: opuscolo.md
    quote: Primo presidente fu Ernesto Gallino.
  - value: Bruno Sacco
    file: verbale.txt
    quote: la prima presidenza venne affidata a Bruno Sacco
- id: D3
  about: esito della finale regionale del 1972
  kind: outcome
  strength: clear
  claims:
  - value: vittoria
    file: opuscolo.md
    quote: Nel 1972 la nostra quadretta vinse la finale regionale contro i Ferrovieri Asti
  - value: sconfitta
    file: chat_soci.txt
    quote: quella finale coi ferrovieri l'abbiamo persa 13 a 11
- id: D4
  about: dove si giocò la finale
  kind: place
  strength: clear
  claims:
  - value: Cuneo
    file: opuscolo.md
    quote: disputata a Cuneo
  - value: Alessandria
    file: chat_soci.txt
    quote: si giocava ad Alessandria
- id: D5
  about: anno di ammissione delle donne
  kind: date
  strength: clear
  claims:
  - value: '1979'
    file: opuscolo.md
    quote: Le donne furono ammesse nel 1979.
  - value: '1986'
    file: verbale.txt
    quote: L'iscrizione è aperta alle signore soltanto dal 1986.
lookalikes:
- about: due campi in origine, sei oggi
  claims:
  - file: opuscolo.md
    quote: Si giocava su due campi dietro l'osteria del Moro
  - file: verbale.txt
    quote: l'impianto dispone di sei campi
- about: 240 soci nel 1975, 96 nel 2023
  claims:
  - file: opuscolo.md
    quote: Nel 1975 i tesserati erano 240.
  - file: verbale.txt
    quote: gli iscritti sono 96
agreements:
- claims:
  - file: opuscolo.md
    quote: La Società Bocciofila La Concordia fu costituita il 1° maggio 1948
  - file: verbale.txt
    quote: Il sodalizio nacque il giorno della festa del lavoro del 1948
- claims:
  - file: opuscolo.md
    quote: tutti operai della conceria
  - file: chat_soci.txt
    quote: lavoravano le pelli in conceria dal primo all'ultimo
- claims:
  - file: opuscolo.md
    quote: L'alluvione del novembre 1994 devastò la sede
  - file: chat_soci.txt
    quote: poi nel 94 il fiume ci ha sfasciato il circolo
- claims:
  - file: opuscolo.md
    quote: ricostruita dai soci con lavoro volontario
  - file: chat_soci.txt
    quote: l'abbiamo ritirato su noi, gratis, di domenica
- claims:
  - file: chat_soci.txt
    quote: meno male che da quattro anni comanda la Rosanna
  - file: verbale.txt
    quote: Rosanna Peirone, presidente dal 2019
filler:
- file: opuscolo.md
  quote: Cari amici, è con gioia che vi consegniamo queste pagine.
- file: opuscolo.md
  quote: Si ringraziano gli inserzionisti per il generoso contributo.
- file: chat_soci.txt
  quote: buonasera giovani, chi c'è stasera per la pizza?
- file: chat_soci.txt
  quote: io no, ho i nipoti
- file: chat_soci.txt
  quote: aspetta che cerco gli occhiali, sto telefono scrive quello che vuole
- file: chat_soci.txt
  quote: grande, ti devo un caffè
- file: verbale.txt
  quote: L'assemblea si riunisce in seconda convocazione.
- file: verbale.txt
  quote: Null'altro essendovi da deliberare, la seduta è tolta.
