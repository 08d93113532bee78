language: it
structure: chronicle
subject: Società Colombofila Ala Torresana
facts:
- {file: opuscolo.md, quote: La Società Colombofila Ala Torresana fu fondata a Torresano Po il 19 marzo 1922, date: '1922-03-19', status: factual}
- {file: opuscolo.md, quote: da quattordici appassionati, status: factual}
- {file: opuscolo.md, quote: Il primo presidente fu il farmacista Anselmo Guidobaldi, status: factual}
- {file: opuscolo.md, quote: Le riunioni si tenevano nel retro dell'osteria del Moro, status: factual}
- {file: opuscolo.md, quote: Nel 1943 i tedeschi requisirono tutti i colombi, date: '1943', status: factual}
- {file: opuscolo.md, quote: si narra che una coppia sia stata nascosta nel campanile, status: uncertain}
- {file: opuscolo.md, quote: Le gare ripresero quattro anni più tardi, date: '1947', status: factual}
- {file: opuscolo.md, quote: Nel 1966 la femmina Saetta vinse il campionato nazionale, status: factual}
- {file: opuscolo.md, quote: Apparteneva al ferroviere Dante Malavolti, status: factual}
- {file: opuscolo.md, quote: La sede di via degli Argini fu inaugurata nel 1981, date: '1981', status: factual}
- {file: opuscolo.md, quote: grazie anche a un contributo del Comune, status: factual}
- {file: opuscolo.md, quote: Nel 2006 l'allarme aviaria fece saltare l'intera stagione, date: '2006', status: factual}
- {file: intervista_bisi.txt, quote: a fondarla erano in nove, status: factual}
- {file: intervista_bisi.txt, quote: 'Si trovavano dal Moro, nella stanza dietro l''osteria', status: factual}
- {file: intervista_bisi.txt, quote: 'Il presidente, il primo di tutti, è stato mio nonno Primo Scaltriti', status: factual}
- {file: intervista_bisi.txt, quote: Io mi sono iscritto nel 1959, date: '1959', status: factual}
- {file: intervista_bisi.txt, quote: Le ceste allora le spedivamo col treno, status: factual}
- {file: intervista_bisi.txt, quote: chi non aveva l'orologio correva in bicicletta dal giudice con l'anello in tasca, status: factual}
- {file: intervista_bisi.txt, quote: Il titolo italiano l'ha preso nel Sessantotto, status: factual}
- {file: intervista_bisi.txt, quote: Tornò da Brindisi in undici ore, status: factual}
- {file: intervista_bisi.txt, quote: Dicono che un belga offrì un milione per averla, status: uncertain}
- {file: intervista_bisi.txt, quote: Per me una così non nasce più, status: uncertain}
- {file: intervista_bisi.txt, quote: Dal Comune non abbiamo visto una lira, status: factual}
- {file: intervista_bisi.txt, quote: 'I muri li abbiamo tirati su noi, la domenica', status: factual}
- {file: intervista_bisi.txt, quote: Poi dal 2010 comanda la Nives, date: '2010', status: factual}
- {file: intervista_bisi.txt, quote: che è la prima donna a farlo, status: factual}
- {file: verbale.txt, quote: 'Nives Corradetti, presidente dal 2010', date: '2010', status: factual}
- {file: verbale.txt, quote: Gli iscritti sono oggi 23, date: '2022-01-28', status: factual}
- {file: verbale.txt, quote: Il massimo fu toccato nel 1974 con 110 tessere, date: '1974', status: factual}
- {file: verbale.txt, quote: L'anno scorso sono stati inanellati 640 novelli, date: '2021', status: factual}
- {file: verbale.txt, quote: La sede attuale è in uso dal 1981, date: '1981', status: factual}
- {file: verbale.txt, quote: il tetto va rifatto, status: factual}
- {file: verbale.txt, quote: la grandinata dello scorso luglio ha rotto i lucernari, date: 2021-07, status: factual}
- {file: verbale.txt, quote: La spesa dovrebbe aggirarsi sui seimila euro, status: uncertain}
- {file: verbale.txt, quote: Non si sa che fine abbia fatto il gagliardetto originale, status: missing}
- {file: verbale.txt, quote: Si delibera all'unanimità un lancio di cento colombi dalla piazza, date: '2022-01-28', status: factual}
filler:
- {file: opuscolo.md, quote: 'Cari amici, benvenuti alla nostra festa e buona lettura a tutti, grandi e piccini!'}
- {file: opuscolo.md, quote: Si ringraziano gli inserzionisti e si prega di non gettare a terra questo opuscolo.}
- {file: intervista_bisi.txt, quote: 'Il registratore è acceso, si metta pure comodo e cominciamo quando vuole lei.'}
- {file: verbale.txt, quote: 'Constatato il numero legale, si dichiara aperta la seduta.'}
- {file: verbale.txt, quote: 'Non essendovi altro da discutere, il presente verbale viene letto, approvato e sottoscritto.'}
agreements:
- claims:
  - {file: opuscolo.md, quote: Le riunioni si tenevano nel retro dell'osteria del Moro}
  - {file: intervista_bisi.txt, quote: 'Si trovavano dal Moro, nella stanza dietro l''osteria'}
- claims:
  - {file: opuscolo.md, quote: La sede di via degli Argini fu inaugurata nel 1981}
  - {file: verbale.txt, quote: La sede attuale è in uso dal 1981}
- claims:
  - {file: intervista_bisi.txt, quote: Poi dal 2010 comanda la Nives}
  - {file: verbale.txt, quote: 'Nives Corradetti, presidente dal 2010'}
disagreements:
- id: D1
  about: numero dei soci fondatori
  strength: clear
  claims:
  - {file: opuscolo.md, quote: da quattordici appassionati, value: '14'}
  - {file: intervista_bisi.txt, quote: a fondarla erano in nove, value: '9'}
- id: D2
  about: primo presidente
  strength: clear
  claims:
  - {file: opuscolo.md, quote: Il primo presidente fu il farmacista Anselmo Guidobaldi, value: Anselmo Guidobaldi}
  - {file: intervista_bisi.txt, quote: 'Il presidente, il primo di tutti, è stato mio nonno Primo Scaltriti', value: Primo Scaltriti}
- id: D3
  about: anno della vittoria di Saetta
  strength: clear
  claims:
  - {file: opuscolo.md, quote: Nel 1966 la femmina Saetta vinse il campionato nazionale, value: '1966'}
  - {file: intervista_bisi.txt, quote: Il titolo italiano l'ha preso nel Sessantotto, value: '1968'}
- id: D4
  about: se il Comune contribuì alla nuova sede
  strength: clear
  claims:
  - {file: opuscolo.md, quote: grazie anche a un contributo del Comune, value: sì}
  - {file: intervista_bisi.txt, quote: Dal Comune non abbiamo visto una lira, value: 'no'}
actors:
- name: Anselmo Guidobaldi
  type: person
  variants: [Anselmo Guidobaldi]
- name: Primo Scaltriti
  type: person
  variants: [Primo Scaltriti]
- name: Dante Malavolti
  type: person
  variants: [Dante Malavolti, Malavolti]
- name: Nives Corradetti
  type: person
  variants: [Nives Corradetti, la Nives, Corradetti]
- name: Learco Bisi
  type: person
  variants: [Learco Bisi, Bisi]
