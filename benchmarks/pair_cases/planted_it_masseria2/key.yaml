language: it
structure: chronicle
subject: Lattarulo
facts:
- id: F1
  file: quaderno_titina.txt
  quote: Mio padre Cosimo arrivò alla Specchiola come colono nel 1924
  date: '1924'
  status: factual
- id: F2
  file: quaderno_titina.txt
  quote: Nel 1927 prese in moglie mia madre, Addolorata Venneri
  date: '1927'
  status: factual
- id: F3
  file: quaderno_titina.txt
  quote: Eravamo cinque figli e dormivamo sopra la stalla
  status: factual
- id: F4
  file: quaderno_titina.txt
  quote: Nel 1951 papà comprò dal barone dodici ettari
  date: '1951'
  status: factual
- id: F5
  file: quaderno_titina.txt
  quote: La gelata del 1956 ci bruciò metà degli ulivi
  date: '1956'
  status: factual
- id: F6
  file: quaderno_titina.txt
  quote: L'anno dopo mio fratello Oronzo partì per il Belgio, per pagare i debiti di casa
  date: '1957'
  status: factual
- id: F7
  file: quaderno_titina.txt
  quote: Il primo trattore lo comprò papà nel 1964, con i suoi risparmi
  date: '1964'
  status: factual
- id: F8
  file: quaderno_titina.txt
  quote: Credo che quello sia stato il giorno più bello della sua vita
  status: uncertain
- id: F9
  file: quaderno_titina.txt
  quote: Nel 1943 tenemmo in casa per tutto l'autunno una famiglia di sfollati
  date: '1943'
  status: factual
- id: F10
  file: quaderno_titina.txt
  quote: Io mi sposai nel 1960 e andai ad abitare in paese
  date: '1960'
  status: factual
- id: F11
  file: quaderno_titina.txt
  quote: tornavo ogni novembre per la raccolta
  status: factual
- id: F12
  file: quaderno_titina.txt
  quote: L'acqua si tirava dalla cisterna, a braccia
  status: factual
- id: F13
  file: quaderno_titina.txt
  quote: Si stava peggio, però ci si voleva più bene
  status: uncertain
- id: F14
  file: quaderno_titina.txt
  quote: La mamma faceva il pane ogni sabato anche per i vicini
  status: factual
- id: F15
  file: chat_cugini.txt
  quote: però nonno Mimino alla masseria ci stava dal 1921, è arrivato quell'anno
  date: '1921'
  status: factual
- id: F16
  file: chat_cugini.txt
  quote: e zio Ronzino se ne andò perché aveva litigato col nonno, altro che debiti
  status: factual
- id: F17
  file: chat_cugini.txt
  quote: il primo trattore poi l'ha comprato proprio lui, zio Ronzino, coi soldi della miniera
  status: factual
- id: F18
  file: chat_cugini.txt
  quote: nel 56 col gelo avevano perso un ulivo su due
  date: '1956'
  status: factual
- id: F19
  file: chat_cugini.txt
  quote: pare che nonna Tata avesse impegnato gli orecchini
  status: uncertain
- id: F20
  file: chat_cugini.txt
  quote: nessuno sa in che miniera lavorasse
  status: missing
- id: F21
  file: chat_cugini.txt
  quote: comunque è tornato nel 72 e ha messo su il frantoio
  date: '1972'
  status: factual
- id: F22
  file: chat_cugini.txt
  quote: e l'anno scorso noi abbiamo ripiantato trecento alberi
  date: '2020'
  status: factual
- id: F23
  file: chat_cugini.txt
  quote: la nonna è mancata nell'85, me lo ricordo perché facevo il militare
  date: '1985'
  status: factual
- id: F24
  file: chat_cugini.txt
  quote: la stalla vecchia l'ha buttata giù papà nel 90
  date: '1990'
  status: factual
- id: F25
  file: chat_cugini.txt
  quote: secondo me fu un peccato, era la parte più bella
  status: uncertain
- id: F26
  file: spoglio_archivio.md
  quote: Matrimonio di Cosimo Lattarulo e Addolorata Venneri
  date: '1927-10-15'
  status: factual
- id: F27
  file: spoglio_archivio.md
  quote: Nascita di Oronzo Lattarulo
  date: '1930-03-02'
  status: factual
- id: F28
  file: spoglio_archivio.md
  quote: Nascita di Immacolata Lattarulo
  date: '1934-12-08'
  status: factual
- id: F29
  file: spoglio_archivio.md
  quote: Cosimo Lattarulo acquista dal barone otto ettari
  date: '1951'
  status: factual
- id: F30
  file: spoglio_archivio.md
  quote: Allacciamento della masseria alla rete elettrica
  date: '1968'
  status: factual
- id: F31
  file: spoglio_archivio.md
  quote: Oronzo Lattarulo, rimpatriato, apre un frantoio
  date: '1972'
  status: factual
- id: F32
  file: spoglio_archivio.md
  quote: Morte di Cosimo Lattarulo
  date: '1979-01-19'
  status: factual
- id: F33
  file: spoglio_archivio.md
  quote: Dario e Fulvia Lattarulo avviano un agriturismo
  date: '1998'
  status: factual
filler:
- file: quaderno_titina.txt
  quote: Perdonate gli errori, ho fatto solo la quinta
- file: chat_cugini.txt
  quote: buongiorno a tutti, avete letto il quaderno di zia Titina?
- file: chat_cugini.txt
  quote: sì, che tenerezza, mi sono commosso
- file: chat_cugini.txt
  quote: se trovate altre foto mandatele qui
- file: chat_cugini.txt
  quote: scappo, ho la pasta sul fuoco
- file: spoglio_archivio.md
  quote: Copia in carta libera, priva di valore legale. L'archivio riceve il martedì su appuntamento
agreements:
- claims:
  - file: quaderno_titina.txt
    quote: Nel 1927 prese in moglie mia madre, Addolorata Venneri
  - file: spoglio_archivio.md
    quote: Matrimonio di Cosimo Lattarulo e Addolorata Venneri
- claims:
  - file: quaderno_titina.txt
    quote: La gelata del 1956 ci bruciò metà degli ulivi
  - file: chat_cugini.txt
    quote: nel 56 col gelo avevano perso un ulivo su due
- claims:
  - file: chat_cugini.txt
    quote: comunque è tornato nel 72 e ha messo su il frantoio
  - file: spoglio_archivio.md
    quote: Oronzo Lattarulo, rimpatriato, apre un frantoio
disagreements:
- id: D1
  about: anno dell'arrivo alla masseria
  strength: clear
  claims:
  - file: quaderno_titina.txt
    quote: Mio padre Cosimo arrivò alla Specchiola come colono nel 1924
    value: '1924'
  - file: chat_cugini.txt
    quote: però nonno Mimino alla masseria ci stava dal 1921, è arrivato quell'anno
    value: '1921'
- id: D2
  about: ettari acquistati
  strength: clear
  claims:
  - file: quaderno_titina.txt
    quote: Nel 1951 papà comprò dal barone dodici ettari
    value: dodici
  - file: spoglio_archivio.md
    quote: Cosimo Lattarulo acquista dal barone otto ettari
    value: otto
- id: D3
  about: chi comprò il primo trattore
  strength: clear
  claims:
  - file: quaderno_titina.txt
    quote: Il primo trattore lo comprò papà nel 1964, con i suoi risparmi
    value: Cosimo
  - file: chat_cugini.txt
    quote: il primo trattore poi l'ha comprato proprio lui, zio Ronzino, coi soldi della miniera
    value: Oronzo
- id: D4
  about: perché Oronzo partì
  strength: clear
  claims:
  - file: quaderno_titina.txt
    quote: L'anno dopo mio fratello Oronzo partì per il Belgio, per pagare i debiti di casa
    value: debiti
  - file: chat_cugini.txt
    quote: e zio Ronzino se ne andò perché aveva litigato col nonno, altro che debiti
    value: lite col padre
actors:
- name: Cosimo Lattarulo
  type: person
  variants:
  - Cosimo Lattarulo
  - nonno Mimino
  - Cosimo
- name: Addolorata Venneri
  type: person
  variants:
  - Addolorata Venneri
  - nonna Tata
- name: Oronzo Lattarulo
  type: person
  variants:
  - Oronzo Lattarulo
  - zio Ronzino
  - Oronzo
- name: Immacolata Lattarulo
  type: person
  variants:
  - Immacolata Lattarulo
  - zia Titina
  - Immacolata
- name: Dario Lattarulo
  type: person
  variants:
  - Dario
- name: Fulvia Lattarulo
  type: person
  variants:
  - Fulvia
