# The English file explains the entries.
phrases:
  other: Altri argomenti
  general: Generalità
  chapter: Capitolo {number}
  quoted_rubric: '«{words}» ({year}).'
  themes: '{first} e {last}'
  mishap_at: '{subject}, {mishap}'
  mishap_of: '{mishap}'
  from_source: Da {source}
  see_also: 'Vedi anche: {entries}.'
  for_author: '[Per chi scrive: {prompt}]'
  write_section: completa questa sezione.
  empty_section: Nelle fonti non si è trovato nulla per questa sezione.
  no_duration: Le fonti non danno con chiarezza sia l'ora di inizio sia quella di fine.
  duration: "Dall'inizio ({start}) alla fine ({end}) la durata è di {length}."
  duration_disputed: 'La durata dipende da quali orari sono giusti: {versions}.'
  duration_version: '{length}, con inizio {start} e fine {end} ({source})'
  duration_unsure: 'Se gli orari indicati sono giusti, la durata è di {versions}.'
  zoned_column: '{name} ({zone} dove indicato)'
  either: oppure
  about: circa {length}
  by: entro le {time}
  time_column: Quando
  event_column: Che cosa è accaduto
  source_column: Fonte
  days: [giorno, giorni]
  hours: [ora, ore]
  minutes: [minuto, minuti]
  relative: '{name}, {relation} di {subject},'
milestones: {nascere: la nascita, sposare: il matrimonio, morire: la morte}
stages:
  origins: [Le origini]
  childhood: ["L'infanzia"]
  youth: [La giovinezza, I primi anni di lavoro]
  family: [Il matrimonio, Il matrimonio e i figli]
  middle: [La maturità, Gli anni di lavoro]
  later: [Gli ultimi anni]
  death: [La morte]
  remembered: [Ritratto, Il ricordo]
  afterwards: [Gli anni seguenti]
rubric_openings: [Come, Dove, In cui, Nel quale]
particles: [giù, fuori, senza]
vague: cosa, lavoro, vantaggio, tema, modo, tempo, volta, giorno, anno, mese, settimana, ora, minuto, gente, persona, parte, tipo, uomo, donna, fatto, caso, numero, fine, lato, luogo, mattina, sera, notte, resto, esempio, motivo, giudizio, parere, cento, altro, oggi, nessuno, qualcuno, inverno, estate, primavera, autunno, passo, problema, risultato
patterns:
  cause: ['perché|poiché|siccome|caus[ae]|causat[oaie]|provocat[oaie]|dovut[oaie] a\w*|(?:dipes|derivat)[oaie] (?:\w+mente )?da\w*|per colpa|per via d\w+|di conseguenza|il motivo|sarà stat[oa]']
  befalls: ['(?:il |lo |la |l'')(?P<noun>\w+) (?:[\w.]+ ){0,4}?(?:è|era|fu|ha) (?:stat[oa] )?(?:(?P<caused>causat|provocat|dovut|dipes)[oa]|(?:avvenut|verificat|cominciat|durat)[oa]|avuto (?:inizio|luogo))']
  of: [di]
  always: ['sempre|mai|spesso|ogni']
  dies: ['si (?:è|era) spent[oa]|si spense|(?:è|era) (?:mancat|scompars)[oa]|ci ha lasciat[oi]']
  mourning: ['^lascia|ceneri|testamento|cremat[oa]']
  promise: ['(?!però|perciò|può|ciò)\w{3,}[ei]r(?:ò|emo)']
  undertakes: ['\w{3,}[ei]r(?:à|anno)']
  action_label: ['(?:azion[ei](?: correttiv[ae])?|da fare|prossim[oi] pass[oi]|action items?|to-?do)(?= ?:)']
  claim: ['dovrebbe(?:ro)?|dev(?:e|ono)|bisogna|occorre']
  objection: ['d''altra parte|c''è chi']
  conclusion: ['dunque|in (?:conclusione|sintesi|definitiva)|tutto sommato|insomma']
  requirement: ['serv(?:e|ono)|occorr(?:e|ono)(?! \w+(?:are|ere|ire))|richied(?:e|ono)|prerequisit[oi]|prima di (?:iniziare|cominciare)|(?:è|sono) necessari[oae]?']
  instruction: ['^(?:(?:prima|poi|quindi|infine|ora|per prima cosa),? )?(?!mentre|oltre|sempre|pare|neppure)\w{2,}(?:are|ere|ire|rre)(?:l[oaie])? (?:il|lo|la|i|gli|le|l''|un|uno|una|che|bene)']
  order: ['(?:premi|premete|clicca|versa|versate|mescola|mescolate|aggiungi|aggiungete|cuoci|cuocete|scola|scolate)']
  next_step: ['(?:prima|poi|quindi|infine|ora|per prima cosa),?']
  occasion: ['(?:se|quando|mentre|durante|dopo|una volta) [^,]{3,80},']
  order_form: ['\w+(?:a|i|[aei]te)']
  goes_on: ['ed?|dopo|perché']
  adds: ['anche|altresì|pure|inoltre']
  this_year: ['(?:in )?(?:quest''|questo |nel detto |nello stesso |nel medesimo )anno']
  same_time: ['(?:quel(?:l''|la | )|stess[oa] )(?:anno|mese|settimana|giorno|notte|mattina|sera|inverno|primavera|estate|autunno)|(?:anno|mese|giorno) (?:dopo|seguente|prima)']
  warning: ['^(?:non \w+(?:are|ere|ire|ate|ete|ite)|non \w+ mai|mai|attenzione|pericolo|evita(?:re|te)?)|non (?:deve|devono) mai']
  condition: ['^se|^(?:chiama|contatta|avvisa|telefona)(?:re|te)? .{2,60} se']
  numbered: ['^(?:(?:capitolo|capo|cap|libro|parte|sezione|articolo|canto|lettera|§)\.? ?(?:\d+|[ivxlcdm]+|prim[oa]|second[oa]|terz[oa]|quart[oa]|quint[oa]|sest[oa]|settim[oa]|ottav[oa]|non[oa]|\w*(?:decim|esim)[oa])|\d{1,2}(?:\.\d+)*(?=[.)]? \D|[.)]?$)|(?-i:[IVXLC]+)(?=\.|$))']
  letter: ['^(?:lettera|da|dal|dall[aoe]|dall''|dai|dagli|a|al|alla|(?:mi[oa] )?car(?:issim)?[oa]|gentile|egregio)|a (?-i:[A-Z])\w+']
  dating: ['1\d{3}|20\d\d|(?-i:M[MDCLXVI]{2,})|(?:detto|medesimo|stesso|questo|seguente) anno|ann[oi] (?:di Cristo|domini|appresso)|(?:dì|giorno) \w+ di|mese d(?:i |'')\w+']
  valediction: ['(?:il )?(?:tu|vostr|su)[oa](?: \w+)?$|addio|saluti|abbraccio|affezionatissim[oa]|devotissim[oa]']
  reference: ['ved(?:i|ere)(?: anche)?:? (?-i:[A-ZÀ-Ù§\d])\w*|cfr\.']
  era: ['(?:l'')?anno(?: domini| di cristo)?|A\.? ?D\.?']
