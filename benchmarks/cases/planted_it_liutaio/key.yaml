labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Anselmo Ferrucci Dore
- Anselmo
structure: biography
facts:
- id: F1
  file: necrologio.txt
  quote: Si è spento il 4 novembre 2021
  date: '2021-11-04'
  status: factual
- id: F2
  file: necrologio.txt
  quote: Era nato ad Alghero nel 1935
  date: '1935'
  status: factual
- id: F3
  file: necrologio.txt
  quote: figlio di un falegname
  status: factual
- id: F4
  file: necrologio.txt
  quote: Apprese il mestiere a Cremona da Gualtiero Bosi
  status: factual
- id: F5
  file: necrologio.txt
  quote: nel 1961 aprì una bottega propria
  date: '1961'
  status: factual
- id: F6
  file: necrologio.txt
  quote: in vicolo Storto
  status: factual
- id: F7
  file: necrologio.txt
  quote: Nel 1963 sposò Ines Marras.
  date: '1963'
  status: factual
- id: F8
  file: necrologio.txt
  quote: curò per trent'anni gli strumenti dell'orchestra cittadina
  status: factual
- id: F9
  file: necrologio.txt
  quote: Nel 2005 il Comune gli conferì la medaglia di benemerenza civica.
  date: '2005'
  status: factual
- id: F10
  file: necrologio.txt
  quote: Nel 1978 vinse il primo premio al concorso di Liegi.
  date: '1978'
  status: factual
- id: F11
  file: necrologio.txt
  quote: Dalle sue mani sono usciti 210 violini.
  status: factual
- id: F12
  file: necrologio.txt
  quote: Lasciò il banco nel 2012
  date: '2012'
  status: factual
- id: F13
  file: necrologio.txt
  quote: costretto dall'artrite
  status: factual
- id: F14
  file: necrologio.txt
  quote: I suoi attrezzi sono stati donati al conservatorio.
  status: factual
- id: F15
  file: intervista_paola.txt
  quote: il babbo è venuto al mondo a Bosa
  status: factual
- id: F16
  file: intervista_paola.txt
  quote: Suo padre faceva porte e madie, aveva la falegnameria
  status: factual
- id: F17
  file: intervista_paola.txt
  quote: La mamma l'ha conosciuta nel Sessanta sul traghetto
  date: '1960'
  status: factual
- id: F18
  file: intervista_paola.txt
  quote: lei lo ha sempre chiamato Selmo
  status: factual
- id: F19
  file: intervista_paola.txt
  quote: noi abitavamo in via Po
  status: factual
- id: F20
  file: intervista_paola.txt
  quote: In proprio si è messo solo nel '66
  date: '1966'
  status: factual
- id: F21
  file: intervista_paola.txt
  quote: mi pare con un prestito del parroco
  status: uncertain
- id: F22
  file: intervista_paola.txt
  quote: La vernice se la cuoceva da solo
  status: factual
- id: F23
  file: intervista_paola.txt
  quote: non sapeva suonare, faceva giusto le scale
  status: factual
- id: F24
  file: intervista_paola.txt
  quote: Ogni ottobre ci portava tutti in Val di Fiemme a scegliere gli abeti
  status: factual
- id: F25
  file: intervista_paola.txt
  quote: Ha smesso per il dolore quando è morta la mamma, le mani stavano benissimo.
  status: factual
- id: F26
  file: intervista_paola.txt
  quote: Sgorbie e pialletti li abbiamo regalati tutti al conservatorio.
  status: factual
- id: F27
  file: kenji.eml
  quote: Il Maestro ci ha lasciati il 4 di questo mese
  date: '2021-11-04'
  status: factual
- id: F28
  file: kenji.eml
  quote: Sono stato suo allievo, lì a Parma, dal 1976 al 1984.
  status: factual
- id: F29
  file: kenji.eml
  quote: Il primo anno mi fece soltanto affilare le lame
  status: factual
- id: F30
  file: kenji.eml
  quote: non volle mai una lira per le lezioni
  status: factual
- id: F31
  file: kenji.eml
  quote: Per me i suoi strumenti migliori sono quelli degli anni Ottanta.
  status: uncertain
- id: F32
  file: kenji.eml
  quote: Lui a sua volta era stato garzone del vecchio Bosi, a Cremona.
  status: factual
- id: F33
  file: kenji.eml
  quote: A Liegi nel '78 fu eliminato al primo turno e tornò a mani vuote
  date: '1978'
  status: factual
- id: F34
  file: kenji.eml
  quote: lo accompagnavo io
  status: factual
- id: F35
  file: kenji.eml
  quote: i violini sono in tutto centoquarantotto
  status: factual
- id: F36
  file: kenji.eml
  quote: Non lavorava più da nove anni.
  date: '2012'
  status: factual
- id: F37
  file: kenji.eml
  quote: Preparava personalmente la sua vernice
  status: factual
- id: F38
  file: kenji.eml
  quote: la ricetta nessuno la conosce
  status: missing
- id: F39
  file: kenji.eml
  quote: Si dice che una sua viola sia finita in Argentina.
  status: uncertain
actors:
- name: Anselmo Ferrucci Dore
  type: person
  variants:
  - Anselmo Ferrucci Dore
  - Anselmo
  - Selmo
  - babbo
  - Il Maestro
- name: Ines Marras
  type: person
  variants:
  - Ines Marras
  - Ines
  - mamma
- name: Paola Ferrucci Dore
  type: person
  variants:
  - Paola Ferrucci Dore
  - Paola
- name: Kenji Arai
  type: person
  variants:
  - Kenji Arai
  - Kenji
  - Arai
- name: Gualtiero Bosi
  type: person
  variants:
  - Gualtiero Bosi
  - Bosi
- name: Silvia Neri
  type: person
  variants:
  - Silvia Neri
disagreements:
- id: D1
  about: luogo di nascita
  kind: place
  strength: clear
  claims:
  - value: Alghero
    file: necrologio.txt
    quote: Era nato ad Alghero nel 1935
  - value: Bosa
    file: intervista_paola.txt
    quote: il babbo è venuto al mondo a Bosa
- id: D2
  about: anno di apertura della bottega
  kind: date
  strength: clear
  claims:
  - value: '1961'
    file: necrologio.txt
    quote: nel 1961 aprì una bottega propria
  - value: '1966'
    file: intervista_paola.txt
    quote: In proprio si è messo solo nel '66
- id: D3
  about: esito del concorso di Liegi
  kind: outcome
  strength: clear
  claims:
  - value: primo premio
    file: necrologio.txt
    quote: Nel 1978 vinse il primo premio al concorso di Liegi.
  - value: eliminato
    file: kenji.eml
    quote: A Liegi nel '78 fu eliminato al primo turno e tornò a mani vuote
- id: D4
  about: violini costruiti
  kind: number
  strength: clear
  claims:
  - value: '210'
    file: necrologio.txt
    quote: Dalle sue mani sono usciti 210 violini.
  - value: '148'
    file: kenji.eml
    quote: i violini sono in tutto centoquarantotto
- id: D5
  about: perché smise di lavorare
  kind: cause
  strength: clear
  claims:
  - value: artrite
    file: necrologio.txt
    quote: costretto dall'artrite
  - value: lutto per la moglie
    file: intervista_paola.txt
    quote: Ha smesso per il dolore quando è morta la mamma, le mani stavano benissimo.
lookalikes:
- about: bottega in vicolo Storto, abitazione in via Po
  claims:
  - file: necrologio.txt
    quote: in vicolo Storto
  - file: intervista_paola.txt
    quote: noi abitavamo in via Po
- about: nozze nel 1963, primo incontro con Ines nel 1960
  claims:
  - file: necrologio.txt
    quote: Nel 1963 sposò Ines Marras.
  - file: intervista_paola.txt
    quote: La mamma l'ha conosciuta nel Sessanta sul traghetto
agreements:
- claims:
  - file: necrologio.txt
    quote: Si è spento il 4 novembre 2021
  - file: kenji.eml
    quote: Il Maestro ci ha lasciati il 4 di questo mese
- claims:
  - file: necrologio.txt
    quote: figlio di un falegname
  - file: intervista_paola.txt
    quote: Suo padre faceva porte e madie, aveva la falegnameria
- claims:
  - file: necrologio.txt
    quote: Apprese il mestiere a Cremona da Gualtiero Bosi
  - file: kenji.eml
    quote: Lui a sua volta era stato garzone del vecchio Bosi, a Cremona.
- claims:
  - file: necrologio.txt
    quote: Lasciò il banco nel 2012
  - file: kenji.eml
    quote: Non lavorava più da nove anni.
- claims:
  - file: necrologio.txt
    quote: I suoi attrezzi sono stati donati al conservatorio.
  - file: intervista_paola.txt
    quote: Sgorbie e pialletti li abbiamo regalati tutti al conservatorio.
- claims:
  - file: intervista_paola.txt
    quote: La vernice se la cuoceva da solo
  - file: kenji.eml
    quote: Preparava personalmente la sua vernice
filler:
- file: necrologio.txt
  quote: Si dispensa dalle visite.
- file: necrologio.txt
  quote: Non fiori, ma opere di bene.
- file: intervista_paola.txt
  quote: Bentornati, e grazie a chi ci ascolta dalla macchina.
- file: intervista_paola.txt
  quote: Mah, sono un po' emozionata, mi sentite?
- file: intervista_paola.txt
  quote: Ci fermiamo un attimo per la pubblicità.
- file: kenji.eml
  quote: perdoni il mio italiano arrugginito.
- file: kenji.eml
  quote: Un cordiale saluto da Osaka
