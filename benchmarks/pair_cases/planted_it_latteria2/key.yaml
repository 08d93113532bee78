language: it
structure: chronicle
subject: Pradalunca
facts:
- id: F1
  file: pannello.md
  quote: La latteria fu fondata il 9 febbraio 1908 da 46 soci
  date: '1908-02-09'
  status: factual
- id: F2
  file: pannello.md
  quote: Il primo presidente fu Gelindo Moras
  status: factual
- id: F3
  file: pannello.md
  quote: La sede in piazza venne ultimata tre anni più tardi
  date: '1911'
  status: factual
- id: F4
  file: pannello.md
  quote: La caldaia a vapore fu acquistata nel 1931
  date: '1931'
  status: factual
- id: F5
  file: pannello.md
  quote: Nel 1944 fu il parroco, don Fermo Zanolet, a mettere in salvo le forme dalla requisizione
  date: '1944'
  status: factual
- id: F6
  file: pannello.md
  quote: Nel 1962 si raggiunse il massimo di undici quintali di latte al giorno
  date: '1962'
  status: factual
- id: F7
  file: pannello.md
  quote: L'attività cessò nel 1987 a causa delle nuove norme igieniche
  date: '1987'
  status: factual
- id: F8
  file: pannello.md
  quote: Il suo formaggio era considerato il migliore dell'altopiano
  status: uncertain
- id: F9
  file: pannello.md
  quote: Durante l'invasione del 1917 i locali furono adibiti a stalla per i muli
  date: '1917'
  status: factual
- id: F10
  file: pannello.md
  quote: La lavorazione riprese due anni dopo, con attrezzi presi in prestito
  date: '1919'
  status: factual
- id: F11
  file: pannello.md
  quote: Nel 1953 il burro di Pradalunca vinse un diploma alla fiera provinciale
  date: '1953'
  status: factual
- id: F12
  file: nives_racconta.txt
  quote: A fondarla erano in trentadue, me lo diceva sempre il nonno
  status: factual
- id: F13
  file: nives_racconta.txt
  quote: a capo ci misero Gelindo Moras
  status: factual
- id: F14
  file: nives_racconta.txt
  quote: Ogni famiglia portava la legna quando era il suo turno
  status: factual
- id: F15
  file: nives_racconta.txt
  quote: La caldaia a vapore arrivò nel '35
  date: '1935'
  status: factual
- id: F16
  file: nives_racconta.txt
  quote: tirata su da quattro buoi
  status: factual
- id: F17
  file: nives_racconta.txt
  quote: Nel '44 le forme le nascose Tilio, il casaro, da solo, mica don Fermo
  date: '1944'
  status: factual
- id: F18
  file: nives_racconta.txt
  quote: Dicono che le avesse messe sotto il fieno
  status: uncertain
- id: F19
  file: nives_racconta.txt
  quote: Io entrai come aiutante nel 1957
  date: '1957'
  status: factual
- id: F20
  file: nives_racconta.txt
  quote: Si cominciava alle cinque del mattino, anche a Natale
  status: factual
- id: F21
  file: nives_racconta.txt
  quote: il siero lo portavamo ai maiali col carretto
  status: factual
- id: F22
  file: nives_racconta.txt
  quote: Lui era un brav'uomo, un po' orso, ma giusto
  status: uncertain
- id: F23
  file: nives_racconta.txt
  quote: Il '62 fu l'anno più grosso, undici quintali ogni giorno
  date: '1962'
  status: factual
- id: F24
  file: nives_racconta.txt
  quote: Si chiuse perché non c'erano più vacche, l'igiene non c'entra niente
  status: factual
- id: F25
  file: nives_racconta.txt
  quote: Poi nel 2003 se l'è comprata il Comune
  date: '2003'
  status: factual
- id: F26
  file: nives_racconta.txt
  quote: Per me potevano pensarci prima
  status: uncertain
- id: F27
  file: verbale_proloco.txt
  quote: L'edificio della latteria è di proprietà comunale dal 2003
  date: '2003'
  status: factual
- id: F28
  file: verbale_proloco.txt
  quote: Il restauro si è concluso l'anno scorso ed è costato 84.000 euro
  date: '2010'
  status: factual
- id: F29
  file: verbale_proloco.txt
  quote: Si delibera all'unanimità di intitolare la sala grande ad Attilio Brusadin
  date: '2011-03-14'
  status: factual
- id: F30
  file: verbale_proloco.txt
  quote: Egli fu casaro dal 1938 al 1971
  date: 1938/1971
  status: factual
- id: F31
  file: verbale_proloco.txt
  quote: Il terremoto del 1976 fece crollare il magazzino
  date: '1976'
  status: factual
- id: F32
  file: verbale_proloco.txt
  quote: Dei registri anteriori a quella data non si ha più notizia
  status: missing
- id: F33
  file: verbale_proloco.txt
  quote: Potrebbero trovarsi nella soffitta della canonica
  status: uncertain
- id: F34
  file: verbale_proloco.txt
  quote: L'inaugurazione del museo è fissata per il 5 giugno
  date: '2011-06-05'
  status: factual
- id: F35
  file: verbale_proloco.txt
  quote: Le visite saranno guidate da sei volontari
  status: factual
filler:
- file: pannello.md
  quote: Benvenuti! Si prega di non toccare gli oggetti esposti
- file: pannello.md
  quote: Ingresso libero, offerte gradite
- file: nives_racconta.txt
  quote: Allora, comincio? Intanto prendete il caffè, che si fredda
- file: nives_racconta.txt
  quote: Ne volete ancora una fetta?
- file: verbale_proloco.txt
  quote: Constatato il numero legale, il presidente saluta gli intervenuti
- file: verbale_proloco.txt
  quote: Null'altro essendovi da discutere, la seduta è tolta. Letto, approvato e sottoscritto
agreements:
- claims:
  - file: pannello.md
    quote: Il primo presidente fu Gelindo Moras
  - file: nives_racconta.txt
    quote: a capo ci misero Gelindo Moras
- claims:
  - file: pannello.md
    quote: Nel 1962 si raggiunse il massimo di undici quintali di latte al giorno
  - file: nives_racconta.txt
    quote: Il '62 fu l'anno più grosso, undici quintali ogni giorno
- claims:
  - file: nives_racconta.txt
    quote: Poi nel 2003 se l'è comprata il Comune
  - file: verbale_proloco.txt
    quote: L'edificio della latteria è di proprietà comunale dal 2003
disagreements:
- id: D1
  about: numero dei soci fondatori
  strength: clear
  claims:
  - file: pannello.md
    quote: La latteria fu fondata il 9 febbraio 1908 da 46 soci
    value: '46'
  - file: nives_racconta.txt
    quote: A fondarla erano in trentadue, me lo diceva sempre il nonno
    value: '32'
- id: D2
  about: anno di acquisto della caldaia a vapore
  strength: clear
  claims:
  - file: pannello.md
    quote: La caldaia a vapore fu acquistata nel 1931
    value: '1931'
  - file: nives_racconta.txt
    quote: La caldaia a vapore arrivò nel '35
    value: '1935'
- id: D3
  about: chi salvò le forme nel 1944
  strength: clear
  claims:
  - file: pannello.md
    quote: Nel 1944 fu il parroco, don Fermo Zanolet, a mettere in salvo le forme dalla requisizione
    value: don Fermo Zanolet
  - file: nives_racconta.txt
    quote: Nel '44 le forme le nascose Tilio, il casaro, da solo, mica don Fermo
    value: Attilio Brusadin
- id: D4
  about: motivo della chiusura
  strength: clear
  claims:
  - file: pannello.md
    quote: L'attività cessò nel 1987 a causa delle nuove norme igieniche
    value: norme igieniche
  - file: nives_racconta.txt
    quote: Si chiuse perché non c'erano più vacche, l'igiene non c'entra niente
    value: mancanza di latte
actors:
- name: Fermo Zanolet
  type: person
  variants:
  - don Fermo Zanolet
  - don Fermo
- name: Attilio Brusadin
  type: person
  variants:
  - Attilio Brusadin
  - Tilio
- name: Nives Corradel
  type: person
  variants:
  - Nives Corradel
  - Nives
- name: Gelindo Moras
  type: person
  variants:
  - Gelindo Moras
