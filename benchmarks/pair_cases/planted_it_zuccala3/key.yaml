language: it
structure: biography
subject: Ermanno Zuccalà
facts:
- {file: articolo.txt, quote: Si è spento martedì nella sua casa di Roccafiumana Ermanno Zuccalà, date: '2011-11-15', status: factual}
- {file: articolo.txt, quote: ultimo burattinaio ambulante della valle, status: factual}
- {file: articolo.txt, quote: Era nato nel 1928, status: factual}
- {file: articolo.txt, quote: figlio di un cantoniere e di una sarta, status: factual}
- {file: articolo.txt, quote: Imparò il mestiere da Oreste Baldrighi, status: factual}
- {file: articolo.txt, quote: debuttò alla fiera di San Rocco nell'agosto 1949, date: 1949-08, status: factual}
- {file: articolo.txt, quote: Nel 1956 sposò Iolanda Perissin, date: '1956', status: factual}
- {file: articolo.txt, quote: che da allora cucì tutti i costumi, status: factual}
- {file: articolo.txt, quote: 'La sua maschera più nota, il facchino Tartaglione, nacque nel 1962', date: '1962', status: factual}
- {file: articolo.txt, quote: Pare che la televisione gli avesse offerto un contratto, status: uncertain}
- {file: articolo.txt, quote: Nel 1994 l'artrite alle mani lo costrinse a ritirarsi, date: '1994', status: factual}
- {file: articolo.txt, quote: Dieci anni dopo donò al museo civico 120 burattini, date: '2004', status: factual}
- {file: articolo.txt, quote: I funerali si terranno domani in duomo, date: '2011-11-18', status: factual}
- {file: lettera_mirella.txt, quote: Papà in paese era per tutti Manno, status: factual}
- {file: lettera_mirella.txt, quote: 'A insegnargli tutto fu sua zia Clelia, e nessun altro', status: factual}
- {file: lettera_mirella.txt, quote: Lui e la mamma si sono sposati nel '56, date: '1956', status: factual}
- {file: lettera_mirella.txt, quote: io sono arrivata l'anno dopo, date: '1957', status: factual}
- {file: lettera_mirella.txt, quote: D'estate si girava con un motocarro azzurro, status: factual}
- {file: lettera_mirella.txt, quote: d'inverno lui faceva l'imbianchino, status: factual}
- {file: lettera_mirella.txt, quote: Mi hanno raccontato che una volta un parroco lo cacciò dal sagrato, status: uncertain}
- {file: lettera_mirella.txt, quote: in quale paese non lo sa più nessuno, status: missing}
- {file: lettera_mirella.txt, quote: Nel 1971 andò a recitare per i nostri emigrati in Belgio, date: '1971', status: factual}
- {file: lettera_mirella.txt, quote: Secondo me fu il periodo più bello della sua vita, status: uncertain}
- {file: lettera_mirella.txt, quote: La mamma è mancata nel 1993, date: '1993', status: factual}
- {file: lettera_mirella.txt, quote: 'Lui smise solo per quel dolore, non per la salute', status: factual}
- {file: lettera_mirella.txt, quote: Il mese scorso ho ritrovato in soffitta il suo fischietto di latta, date: 2012-01, status: factual}
- {file: scheda_museo.md, quote: 'Zuccalà Ermanno, nato nel 1926', status: factual}
- {file: scheda_museo.md, quote: frequentò la scuola fino alla quinta elementare, status: factual}
- {file: scheda_museo.md, quote: la donazione comprendeva in tutto 85 burattini, status: factual}
- {file: scheda_museo.md, quote: teste intagliate dall'autore in legno di cirmolo, status: factual}
- {file: scheda_museo.md, quote: 'Tartaglione, personaggio creato nel 1962', date: '1962', status: factual}
- {file: scheda_museo.md, quote: forse ispirato a un oste del luogo, status: uncertain}
- {file: scheda_museo.md, quote: tournée del 1971 tra le comunità italiane del Belgio, date: '1971', status: factual}
- {file: scheda_museo.md, quote: tenne laboratori nelle scuole dal 1978 al 1990, date: 1978/1990, status: factual}
- {file: scheda_museo.md, quote: medaglia d'oro della Provincia nel 1985, date: '1985', status: factual}
- {file: scheda_museo.md, quote: si ignora dove siano finiti i copioni manoscritti, status: missing}
- {file: scheda_museo.md, quote: la baracca originale è stata restaurata nel 2008, date: '2008', status: factual}
filler:
- {file: articolo.txt, quote: 'Riproduzione riservata, per gli abbonamenti rivolgersi alla segreteria del giornale.'}
- {file: lettera_mirella.txt, quote: 'mi scusi se le rispondo soltanto adesso, ma la sua busta era finita sotto una pila di bollette.'}
- {file: lettera_mirella.txt, quote: 'Un caro saluto e buon lavoro,'}
- {file: scheda_museo.md, quote: Compilare in ogni sua parte.}
- {file: scheda_museo.md, quote: 'Consultazione su appuntamento, dal lunedì al venerdì.'}
agreements:
- claims:
  - {file: articolo.txt, quote: Nel 1956 sposò Iolanda Perissin}
  - {file: lettera_mirella.txt, quote: Lui e la mamma si sono sposati nel '56}
- claims:
  - {file: articolo.txt, quote: 'La sua maschera più nota, il facchino Tartaglione, nacque nel 1962'}
  - {file: scheda_museo.md, quote: 'Tartaglione, personaggio creato nel 1962'}
- claims:
  - {file: lettera_mirella.txt, quote: Nel 1971 andò a recitare per i nostri emigrati in Belgio}
  - {file: scheda_museo.md, quote: tournée del 1971 tra le comunità italiane del Belgio}
disagreements:
- id: D1
  about: anno di nascita
  strength: clear
  claims:
  - {file: articolo.txt, quote: Era nato nel 1928, value: '1928'}
  - {file: scheda_museo.md, quote: 'Zuccalà Ermanno, nato nel 1926', value: '1926'}
- id: D2
  about: chi gli insegnò il mestiere
  strength: clear
  claims:
  - {file: articolo.txt, quote: Imparò il mestiere da Oreste Baldrighi, value: Oreste Baldrighi}
  - {file: lettera_mirella.txt, quote: 'A insegnargli tutto fu sua zia Clelia, e nessun altro', value: zia Clelia}
- id: D3
  about: numero dei burattini donati
  strength: clear
  claims:
  - {file: articolo.txt, quote: Dieci anni dopo donò al museo civico 120 burattini, value: '120'}
  - {file: scheda_museo.md, quote: la donazione comprendeva in tutto 85 burattini, value: '85'}
- id: D4
  about: motivo del ritiro
  strength: clear
  claims:
  - {file: articolo.txt, quote: Nel 1994 l'artrite alle mani lo costrinse a ritirarsi, value: artrite alle mani}
  - {file: lettera_mirella.txt, quote: 'Lui smise solo per quel dolore, non per la salute', value: lutto per la moglie}
actors:
- name: Ermanno Zuccalà
  type: person
  variants: [Ermanno Zuccalà, Zuccalà, Ermanno, Manno, Papà]
- name: Oreste Baldrighi
  type: person
  variants: [Oreste Baldrighi]
- name: Clelia
  type: person
  variants: [zia Clelia]
- name: Iolanda Perissin
  type: person
  variants: [Iolanda Perissin, mamma]
- name: Mirella Zuccalà
  type: person
  variants: [Mirella Zuccalà, Mirella]
