# The English file says what these are for. The verbs are chosen so as to need no gender.
roles:
  name: persona, nome, chi, nominativo, nome e cognome, cognome e nome, nome completo, defunto, bambino
  given: nome di battesimo, nomi
  surname: cognome
  groom: sposo
  bride: sposa
  spouse: coniuge, marito, moglie
  father: padre, paternità
  mother: madre, maternità
  parents: genitori
  sex: sesso
  age: età, eta, anni
  relation: relazione, parentela, relazione di parentela, relazione col capofamiglia, grado di parentela
  condition: stato civile
  trade: professione, mestiere, occupazione, lavoro
  home: indirizzo, domicilio, residenza
  place: luogo, località, dove
  cause: causa, causa di morte, causa del decesso
  remark: evento, messaggio, descrizione, fatto, dettagli, atto
  task: azione, attività, compito, da fare, azione correttiva
  note: nota, note, osservazioni, annotazioni, commento, commenti
  owner: responsabile, assegnatario, assegnato a, incaricato
  due: scadenza, entro, entro il, termine
  status: stato
  value: valore, risposta
  user: utente
  officiant: celebrante, officiante
  service: servizio, componente
  tag: gravità, severità, livello, priorità, id, n, categoria, tipo
  citation: fonte, fonti, riferimento, rif, registro, foglio, pagina, segnatura
events:
  birth: {says: nacque, names: 'nato, nata, nato a, nascita, nascite, nati', places: 'luogo di nascita, luogo nascita, comune di nascita, nato a, nata a'}
  death: {says: morì, names: 'morto, morta, morte, morti, decesso, decessi, deceduto, deceduta', places: 'luogo di morte, luogo morte, luogo del decesso, morto a, morta a'}
  marriage: {says: si sposò, with: 'sposò {spouse}', names: 'sposato, sposata, matrimonio, matrimoni, nozze', places: 'luogo di matrimonio, luogo del matrimonio'}
  baptism: {says: ricevette il battesimo, names: 'battezzato, battezzata, battesimo, battesimi', places: 'luogo di battesimo, luogo del battesimo'}
  burial: {says: ebbe sepoltura, names: 'sepolto, sepolta, sepoltura, sepolture', places: 'luogo di sepoltura'}
  cremation: {says: ebbe la cremazione, names: 'cremato, cremata, cremazione'}
  engagement: {says: si fidanzò, with: 'si fidanzò con {spouse}', names: fidanzamento}
  divorce: {says: divorziò, with: 'divorziò da {spouse}', names: divorzio}
  adoption: {says: andò in adozione, names: adozione}
  confirmation: {says: ricevette la cresima, names: cresima}
  graduation: {says: concluse gli studi, names: 'laurea, diploma'}
  emigration: {says: emigrò, names: 'emigrato, emigrata, emigrazione', place: 'passando per {place}'}
  immigration: {says: immigrò, names: immigrazione, place: 'passando per {place}'}
  naturalisation: {says: ottenne la cittadinanza, names: naturalizzazione}
  retirement: {says: andò in pensione, names: pensionamento}
  will: {says: fece testamento, names: testamento}
  probate: {says: ebbe il testamento convalidato, names: successione}
  census: {says: comparve in un censimento, names: censimento}
  living: {says: visse, names: visse, lasts: true}
  start: {says: cominciò, names: inizio}
tallies: nascite, nati, morti, decessi, matrimoni, battesimi, sepolture
date_words: data, anno, di, del, della, il
participle: '\w{3,}(?:[aiu]t[oa]|zione|ura)|apert[oa]|chius[oa]|assunt[oa]|risolt[oa]|nat[oa]|mort[oa]|sepolt[oa]|fine|arrivo|partenza'
not_events: creato, creata, creazione, registrato, registrata, registrazione, aggiornato, aggiornata, modificato, modificata, operazione, valuta, fattura, programmato, programmata, stimato, stimata
no_value: ignoto, ignota, sconosciuto, sconosciuta, non noto, non nota, nd, n.d, n/d
nil: nessuno, nessuna, no, vivente
affirmed: sì, si
closed: fatto, fatta, chiuso, chiusa, completato, completata, annullato, annullata
rough: circa, approssimativa, presunta, stimata
ditto: idem, id.
sexes: {m: 'maschio', f: 'femmina'}
heads: capofamiglia, capo famiglia, capo, intestatario
kin: moglie, marito, figlio, figlia, padre, madre, fratello, sorella, nipote, nonno, nonna, zio, zia, cugino, cugina, suocero, suocera, genero, nuora, cognato, cognata
pronouns: {m: 'egli, lui', f: 'ella, lei'}
totals: totale, totali, totale generale
worker: '\w{2,}(?:ore|rice|ai[oa]|ier[ea]|ista|nte|in[oa]|ari[oa]|ic[oa]|essa|at[oa]|ing[oa]|ame|bro|art[oa]|str[oa]|oc[oa]|ar[oa])'
qualifiers:
  between: {written: '[tf]ra (?:il )?(.+) e (?:il )?(.+)', says: 'tra il {0} e il {1}'}
  period: {written: 'dal (.+) al (.+)', says: 'dal {0} al {1}'}
  either: {written: '(.+) o (.+)', says: '{at0} o {at1}'}
  about: {written: '(?:verso il|intorno al) (.+)|(.+) (?:circa|ca\.?)', says: 'intorno al {0}'}
  before: {written: 'prima del (.+)', says: 'prima del {0}'}
  after: {written: 'dopo il (.+)', says: 'dopo il {0}'}
  since: {written: 'dal (.+)', says: 'dal {0}'}
  until: {written: 'fino al (.+)', says: 'fino al {0}'}
  by: {written: 'entro il (.+)', says: 'entro il {0}'}
  guess: {written: 'forse (.+)', says: 'probabilmente {at0}'}
frames:
  other_event: 'Per {subject} si registrò: {event}'
  done_to: '{subject} fu {event}'
  place: a {place}
  address: in {place}
  age: all'età di {age}
  of_home: di {place}
  within: nel {kind} {place}
  never: '{subject} non {says}'
  officiant: '{value} come celebrante'
  adoptive: prole adottiva di {parents}
  foster: in affido presso {parents}
  step: prole acquisita di {parents}
  reputed: prole presunta di {parents}
  years: '{number} anni'
  cause: per {cause}
  dead_of: che morì per {cause}
  child: {m: 'figlio di {parents}', f: 'figlia di {parents}', '': 'prole di {parents}'}
  was: '{subject} era {what}'
  labelled: '{subject}: {what}'
  trade: '{trade}'
  head: capofamiglia
  kin: '{relation} di {head}'
  inmate: '{relation} in casa di {head}'
  native: persona nata a {place}
  resident: residente {where}
  listed: '{subject} figurava'
  as: come {what}
  with: con {what}
  had: '{subject} ebbe {what}'
  had_with: '{subject} ebbe {what} con {other}'
  given: 'per {subject} risulta {value} come {header}'
  item: la tabella elenca «{subject}»
  total: in tutto, la tabella registra {what}
  recorded: la tabella registra {what}
  figure: il dato per {subject} era {value}
  measure: '{header} pari a {value}'
  count: '{value} {header}'
  other: '{value} come {header}'
  worded: '«{value}» come {header}'
  under: '{value} alla voce «{header}»'
  marked: '{value} alla voce «{header}»'
  quoted: «{words}»
  noted: la voce su {subject} riporta «{words}»
  to_do: dovrà
  was_to_do: doveva
  task: '{owner} {must} {task}'
  named_task: '{owner} {must} occuparsi di «{task}»'
  unowned_task: l'attività «{task}» {must} essere svolta
  due: entro il {date}
  status: azione segnata come «{status}»
# The headers that Calamo itself gives to the facts of a family tree.
headers: {education: istruzione, religion: religione, title: titolo, nationality: nazionalità,
  caste: casta, property: proprietà, appearance: aspetto, children: figli, marriages: matrimoni,
  partner: partner, nickname: soprannome, other name: altro nome,
  service: servizio, component: componente, occupation: professione,
  address: indirizzo, cause: causa, age: età, place: luogo, witness: testimone, godparent: padrino o madrina,
  associate: persona collegata, agency: ente, event ruled out: evento escluso}
