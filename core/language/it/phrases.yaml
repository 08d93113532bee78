capitalised: []
pronouns: {}
not_of_things: racconta
thing: ''
quotes: «»“”
stop_outside: true
by: {}
ordinal_endings: {other: º}
disputed: {number: come cifra, date: come data, time: come ora, place: come luogo, actor: come nome}
fixed:
  and: e
  but: ma
  or: e  # after a negation
  bc: '{year} a.C.'
  decade: anni {year}
  century: secolo {roman}
  season: '{season} del {year}'
  in_figures: 'in data {day}/{month}/{year}'
  first_day: 1º
  at_clock: alle {clock}
  unclear: 'lettura incerta: {words}'
  in_utc: '{own} ({clock})'
  the_hour: le {clock}
  day_and_clock: '{day} {clock}'
  that_part: quella {part}
  in_part: la {part} del {date}
  in_day: il {date}
  in_month: nel mese di {date}
  in_season: nella {date}
  in_year: nel {date}
  in_decade: negli {date}
  in_century: nel {date}
  in_about: intorno al {date}
  in_range: dal {start} al {end}
  in_years: dal {start} al {end}
  possessive: di {name}
  that: che
  relative: '{kin} di {name}'
  again: di nuovo
  repeated_at_once: ({count} segnalazioni)
  repeated: ({count} segnalazioni, l'ultima alle {clock})
  others: '{name} e altre fonti'
  quoted_by: una voce citata da {name}
  document: il documento {name}
  about: il testo “{name}”
  that_day: quel giorno
  table: la tabella {name}
  log: il log {name}
  thread: la discussione
  chat: la chat
  email: l'e-mail
  tree: l'albero genealogico
  transcript: la trascrizione
  period: il {date}
  years: gli anni {date}
  undated: Senza data
  title: '{subject}, {period}'
  family: La famiglia {name}
  pending: 'da fare:'
  subject: '{name}: {the_thing}'
  titled: '{kind}: {subject}'
  untitled: Cronaca
  sources: Fonti

# The English file explains the notation.
formulae:
  dated: ['{when} {clause}']
  dated_pause: ['{when}, {clause}']
  onward: ['{clause}']
  opening: ['{clause}']
  contrast: ['{first}, ma {second}']
  full_date: ['il {day} {month} {year}']
  year: ['nel {year}']
  the: [il]
  to: [a]
  doubt: ['forse {clause}']
  hearsay: ['si dice che {clause}']
  unknown: ['nessuno sa {clause}']
  same_year: [quell'anno, nello stesso anno, sempre quell'anno]
  same_day: [quel giorno, lo stesso giorno]
  join_verbs: ['{first} e {second}']
  run_on: ['{first}; {second}', '{first}; e {second}']
  join: ['{first}, e {second}']
  according: ['secondo {source}, {clause}', '{clause}, stando a {source}', '{source} [riferisce|riferiscono] che {clause}']
  also: ['{source} [aggiunge|aggiungono] che {clause}', 'come [riferisce|riferiscono] {source}, {clause}']
  own_account: ['{clause}, per sua stessa testimonianza']
  cautious: ['{clause}, se si dà credito a {source}', 'a detta soltanto di {source}, {clause}']
  opinion: ['a giudizio di {source}, {clause}', 'per {source}, {clause}']
  reported: ['{speaker} riferì che {clause}', '{speaker} scrisse che {clause}', '{speaker} segnalò che {clause}']
  added: ['{speaker} aggiunse che {clause}', '{speaker} scrisse anche che {clause}']
  reported_too: ['{first} e che {second}']
  quote_own: ['{source} scrive: {quote}', '{source} annota: {quote}']
  quote_answer: ['alla domanda {question} {source} risponde: {quote}']
  quote_reply: ['{speaker} rispose alla domanda {question}: {quote}']
  quote_spoken: ['{source} ricorda: {quote}', 'racconta {source}: {quote}']
  own_report: ['{clause}, come riferito {when}', '{clause} (segnalato {when})']
  quote: ['[scrive|scrivono] {source}: {quote}', 'nelle parole di {source}: {quote}', '{source} [annota|annotano]: {quote}', 'così [racconta|raccontano] {source}: {quote}']
  quote_dated: ['a proposito di {date}, {source} [scrive|scrivono]: {quote}', 'riguardo a {date}, {source} [annota|annotano]: {quote}']
  quote_more: ['{source} [prosegue|proseguono]: {quote}', '{source} [continua|continuano]: {quote}', '{source} [aggiunge|aggiungono]: {quote}']
  quote_speech: ['{source} [riporta|riportano] queste parole: {quote}']
  logged: ['{source} [registra|registrano] che {clause}']
  quote_message: ['{speaker} scrisse: {quote}']
  quote_added: ['{source} aggiunse: {quote}', '{source} proseguì: {quote}']
  quote_entry: ['{source} [annota|annotano] {quote}', '{source} [riporta|riportano] {quote}']
  conflict_short: ['{clause}, secondo {source}; {others}', 'secondo {source}, {clause}, ma {others}']
  conflict_value: ['{source} [parla|parlano] di {value}', '{source} [dice|dicono] {value}']
  conflict_field: ['{source} [indica|indicano] {what} {value}']
  conflict_actor: ['{source} [nomina|nominano] invece {value}']
  conflict_counter: ['secondo {source}, invece, {clause}', '{source} [riferisce|riferiscono] invece che {clause}']
  conflict_self: ['altrove però {source} [riferisce|riferiscono] che {clause}']
  conflict_instead: ['{source}, però, [indica|indicano] {what} {value}']
  conflict_denial: ['{source} [dice|dicono] altrimenti: {value}']
  conflict_note: ['{source} [indica|indicano] {what} {value}, mentre {others}']
  conflict_words: ['dove {source} [dice|dicono] {value}, {others}']
  conflict_has: ['{source} [dice|dicono] {value}']
  conflict_has_too: ['altrove {value}']
  conflict_elsewhere: ['altrove però {source} [dice|dicono] {value}']
  conflict_defer: ['le fonti non permettono di decidere', 'nulla nelle fonti risolve la questione']
  silence: ['per {period} le fonti non datano alcun fatto', 'mancano fatti datati per {period}']
  silences: ['per {count} degli anni tra {first} e {last} le fonti non datano alcun fatto']
  placeholder: ['[nessuna notizia per {period}]']
  no_date: ['per quanto segue le fonti non indicano l''anno']
  conclusion: ['qui finiscono le notizie']
  pointer: ['il racconto riprende {when}']
  suspension: ['qui le fonti lasciano la vicenda']
