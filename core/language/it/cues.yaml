# Regular expressions, matched on whole words in any case. The English file says what each is for.
think: ['cred(?:o|iamo)|pens(?:o|iamo)|suppon(?:go|iamo)|sospett(?:o|iamo)|immagin(?:o|iamo)|dubit(?:o|iamo)']
seem: ['par(?:e|eva|ve|rebbe)|sembr(?:a|ava|ò|erebbe)']
say: ['dic(?:e|eva|ono|evano)|disse(?:ro)?|(?:raccont|narr|mormor|vocifer|tramand)(?:a|ava|ano|avano)|sost(?:iene|engono|eneva|enne|ennero)']
know: ['s[oa]|sanno|sappiamo|saprei|sep(?:pe|pi)|sap(?:eva|uto|ere)|ricord[oa]|conosc(?:e|ono|iamo)']
find_out: ['(?:accert|identific|spieg|individu|appur)(?:are|at[oaie])|(?:chiar|stabil)(?:ire|it[oaie])|scop(?:erto|rire|rì)|cap(?:ito|isce)']
be: ['è|sono|era|erano|fu|furono|stat[oaie]']
hedge:
  - forse|probabilmente|presumibilmente|verosimilmente|apparentemente|plausibilmente|magari|chissà
  - con (?:ogni|tutta|buona) probabilità|(?:è|era) (?:molto )?(?:probabile|possibile|verosimile)|può (?:darsi|essere)
  - '{seem} (?:che|di|essere|aver\w*|\w+(?:are|ere|ire|sse))|(?:a quanto|mi) {seem}|(?:^|(?<=, ))pare|{seem}(?=,| (?:per|a|in|da|con|sia|fosse|abbia)\b)|mi sa che'
  # Il condizionale e il futuro anteriore.
  - potrebber?o?|dovrebber?o?|(?:sarebber?o?|avrebber?o?) (?:stat[oaie] )?\w+(?:[aiut]t|s)[oaie]|ci sarebber?o?|sar(?:à|anno|emo) stat[oaie]|avr(?:à|anno|emo) \w+(?:[aiu]t|s)o|dev(?:e|ono) (?:essere stat[oaie]|aver\w*)
  - si (?:pensa|crede|ritiene|suppone|presume|sospetta|stima|ipotizza)|{think} (?:che|di|sia|fosse)|(?<=, ){think}(?=[,.]|$)|stimat[oaie](?= (?:in|intorno|a|sui|attorno)\b)
  - se (?:ben ricordo|non erro|non sbaglio|ricordo bene)|non (?:sono|siamo) (?:sicur|cert)[oaie]|non confermat[oaie]
hearsay:
  - si {say}|(?:dice|disse|narra|vuol|crede)si|si vuole che|(?:c'è chi|molti|alcuni|taluni) {say}
  - (?:cor\w+|gira\w*) (?:la )?voce|(?:secondo|stando a|vuole) (?:la |una )?(?:leggenda|tradizione|voc[ei]|alcuni)|la (?:leggenda|tradizione) (?:vuole|{say})
  - '(?:ho|abbiamo) sentito(?: \w+){0,3} che|(?:mi|ci) (?:hanno|è stato|fu) (?:detto|riferito)|(?:mi|ci) ha (?:detto|riferito|raccontato) che|per sentito dire|a sentire'
  - '{say}(?<!disse)(?<!dissero)(?<!diceva)(?: \w+){0,2} (?:che|di aver\w*)|giurava (?:che|di)'
attribution:
  - secondo (?:il|lo|la|i|gli|le|l'|un|una|quanto|(?-i:[A-Z]\w+))|a detta d\w+|stando a\w*
  - (?:disse|dice|dissero|detto|scrive|scrisse|afferma|affermò|affermato|riferisce|riferì|riferito|dichiara|dichiarò|dichiarato|sostiene|sostenne|sostennero|sostenuto|racconta|raccontò|annunciò|annunciato) (?:che|di)
opinion:
  - '{own_view}|per conto mio|per me,|avrebber?o? dovuto'
  - (?:ritengo|riteniamo|trovo|considero)(?= che| l[aoe] | il | i )
judging:
  - merit(?:a|ava|ano|avano|erebbe)|avrebber?o? mai|^che (?:\w+ )?\w+(?=!)
  - ^nessun\w?(?= (?:\w+ ){1,5}(?:come (?:lui|lei|loro)|meglio))|più \w+ non(?= (?:\w+ ){1,2}mai)
  - '{be} (?:il|la|i|le) (?:miglior|peggior)\w?'
manner: ['(\w+?)[ae]?mente']
unknown:
  - (?:nessuno|niuno) (?:\w+ ){0,2}(?:{know}|{find_out})|{know} (?:più |mai )?nessuno
  - non (?:\w+ ){0,2}(?:si (?:\w+ a |può )?{know}|so|saprei|sappiamo|ricordo|(?:ho|abbiamo) idea)|s(?:i |')ignora(?:no)?
  - non (?:si |ci )?(?:{be}|venne|siamo) (?:ancora |mai |stat[oaie] |possibile |dato )*(?:not[oaie]|chiar[oaie]|(?:registrat|indicat)[oaie]|sap(?:uto|ere)|{find_out})|non si {find_out}
  - (?:{be}|rest\w+|rima\w+|risult\w+) (?:ancora |tuttora )?(?:ignot[oaie]|sconosciut[oaie]|oscur[oaie]|un mistero|da {find_out})|(?<!contro )(?<!da )(?:illeggibil[ei]|ignot[oaie]|sconosciut[oaie])(?=[.;]|$)
  - non (?:resta|rimane|c'è|vi è|si ha|si hanno|abbiamo) (?:alcuna |più )?(?:traccia|notizi[ae]|memoria)|(?:le fonti|i documenti|i registri) (?:non dicono|tacciono)
negation:
  - non|mai|nessun[oa]?|niun[oa]?|niente|nulla|né|neppure|nemmeno|neanche
cause:
  - perché|poiché|siccome|giacché|perocché|dato che|visto che|dal momento che|(?:a causa|per causa|per cagione|per via|per colpa|a motivo|per effetto) d\w*'?|(?:in seguito|grazie) a\w*'?|causat[oaie] da\w*'?
effect:
  - 'perciò|pertanto|di conseguenza|per (?:questo|tale|questa)(?: motivo| ragione|,)|cosicché|per (?:cagione|causa) di (?:ciò|quel\w*|quest\w+)'
  - (?:ciò|questo|il che) (?:causò|provocò|portò|costrinse|ha causato|ha provocato)
example:
  - (?:per|ad) esempio|ad es\.|a titolo d'esempio
explanation:
  - cioè|ossia|ovvero|in altre parole|infatti|(?:ciò|questo) significa|il motivo (?:è|era|fu)
definition:
  - si (?:chiama|definisce|intende)|significa|(?:è|sono) (?:definit|dett|chiamat)[oaie]|sta per|^[\w' -]{2,40} (?:è|sono) (?:un[oa']?|il|la|lo|l') ?[\w' -]+ (?:che|usat[oa]|per|in cui|con cui)
argument:
  - (?:si )?(?:deve|devono|dovrebbe|dovrebbero)|bisogna|occorre|ne (?:segue|consegue)|dunque|(?:dimostra|prova|suggerisce) che
same_time:
  - intanto|frattanto|nel frattempo|nello stesso tempo
courtesy:
  - "(?:ciao|salve|buongiorno|buonasera|buonanotte|ben(?:venut|tornat)[oaie]|arrivederci|grazie(?! a)|grazie a tutti|ringrazi(?:o|amo)|si ringrazia(?:no)?|un (?:\\w+ )?(?:abbraccio|bacio|saluto)|prego|si figuri|figurati|per (?:favore|cortesia)|scus(?:a|i|ate|ami)|saluti|auguri|complimenti|a presto)(?: (?:mille|a tutti|ancora|signor[ae]|(?-i:[A-Z]\\w+)))?"
  - '^(?:ok|va bene|certo|sì|no|oh|ah|e+h|mah|boh|uffa|bene|ottimo|perfetto|d''accordo|fatto|eccomi|altroché|eccome|certamente|esatto|amen)$|ahah+'
asking: ['(?:^|(?<=, ))(?:(?:e|ma|allora),? )?(?:chi|che|cosa|qual[ei]?|quando|dove|perché|come|com''|quant[oaie])']
habit: ['\w{2,}[aei]va(?:mo|no)|\w{2,}[ae]vo']
undertaking: ['\w{2,}(?:rò|remo)(?= (?:il|lo|la|i|gli|le|un|una)\b)']
untrue: ['miti|leggende|fals[oaie](?! allarme)|non (?:è|sono|era) ver[oaie]|smentit[oaie]|sfatare|(?:cause|ipotesi) (?:escluse|scartate)']
intended: ['progetti(?: futuri)?|proposte|opzioni|ordine del giorno|(?:cose )?da fare|azioni(?: correttive| preventive)?|raccomandazioni|prossimi passi|in programma']
alias: ['nata|dett[oa]|alias|soprannominat[oa]|(?:conosciut|not)[oa] come|(?:lo|la|mi|l'') ?(?:\w+ ){0,2}chiama(?:va|vano|no|vamo|t[oa])(?: tutti| sempre)?|per tutti']
following: ['seguenti|quanto segue|qui sotto']
age: ['all''età di|(?:a|aveva|avevo)(?: soli)?(?= \w+ anni)']
upon: ['(?:dopo|durante) (?:il|lo|la)']
slip: ['scusa(?:te)?|anzi|volevo dire|correggo']
answer: ['^(?:sì|si|no|macché|certo|esatto|scusa|scusate|grazie|aspetta)(?= ?[,:;–—]| - )']
filler:
  - uffa|boh|ops|mah|tra l'altro|^(?:ok|allora|beh|be'|oh|e+h|ah|ehi|ciao|comunque|ragazzi(?:\s\w+)?),
  - appena(?= \w+[aiu]to\b)
min: ["almeno|un minimo di|più di|più d'|oltre|non meno di"]
max: ['al massimo|un massimo di|(?:non più|meno) di|fino a|quasi|entro']
about: ["circa|all'incirca|intorno a\\w*|pressappoco|più o meno|forse|un|una"]
min_after: ['[eo] più']
about_after: ['circa']
condition: ['se|qualora|quando|benché|sebbene|mentre|finché|dopo che|prima che|purché']
focus: ['solo|soltanto|solamente|unicamente|interamente|proprio|in realtà|invece|però|mica|, non']
cleft: ["^ad? \\w+re .{2,40}? (?:fu|furono|è stat[oa]|sono stat[ie])|^(?:fu|furono|è stat[oa]|sono stat[ie]) .{2,60}? (?:a|ad) \\w+(?:[aeir]re|[aei]r(?:l[oaie]|gli|ne|[sc]i))"]
empty_it: ['ciò (?:che|nonostante)']
backward:
  - quest'ultim[oaie]|costui|costei|gli altri|anch'(?:egli|ella|ess[oaie])|^(?:entramb[ie]|i due|le due)|^(?:il|la) (?:prim[oa]|second[oa])(?= (?:\w+va|{be}|\w+ò|ebbe)\b)
  - ^(?:la|lo|le|gli) stess[oaie](?! (?:giorno|notte|anno|mese|sera|mattina|settimana)\b)|^(?:\w+ ){1,2}di (?:loro|ess[ie]|quest[ie])
  - all'epoca(?! d)|a quel tempo|^(?:da|fino ad?|sino ad?) allora|(?<=, )(?:però|invece|tuttavia)(?=,)
own_view: ['(?:a|per) (?:mio|nostro) (?:\w+ )?(?:giudizio|parere|avviso|modo di vedere)|secondo (?:me|noi)|^per (?:me|noi)|a parer mio|^(?:francamente|sinceramente|onestamente|personalmente)']
writer_present: ['car[oi] lettor[ei]|vedi (?:sopra|sotto)|come (?:detto|dicemmo|diremo)|grazie (?:a dio|al cielo)|dio (?:sa|non voglia)|ahimè|lascia (?:\w+ ){1,2}(?:moglie|marito|figli[oae]?)|(?:funerali|esequie) (?:si terranno|avranno|saranno)|per favore']
here: ['qu[ia](?! e là)']
assent: ['^sì,']
now: ['appena|ora|adesso|ancora|già|finora|di nuovo']
other_time:
  - (?:(?:^|molti |alcuni |parecchi )(?:anni|mesi|decenni)|tempo) (?:dopo|più tardi|prima|fa)|un tempo|in origine|da (?:giovane|bambin[oa]|vecchi[oa])|in (?:gioventù|vecchiaia)|oggigiorno
  - all'età di|a (?:soli )?\w+ anni
memory: ['(?:mi|ci|ti) ricord(?:o|i|iamo)|ricordo (?:che|quando|ancora|bene)|a quei tempi|ai miei tempi|all''epoca|quando (?:ero|eravamo) (?:piccol|giovan|bambin|ragazz)\w+|da (?:piccol|bambin|ragazz)[oaie]']
hindsight: ['storic[oi]|studios[oi]|ricercator[ei]|archeolog[oih]+|archivi?o|(?:ritrovat|scopert|rinvenut|pubblicat)[oaie]|scavi|memorie|monumento|lapide|commemor\w+|anniversario|centenario|museo']
arranges: ['(?:prome[st]|rinvi|rimand|spost|posticip|anticip|prorog|fiss|prenot|programm|convoc|invit|concord|impegn|previs|chie[sd])\w+|scadenza|sarebber?o?|avrebber?o?|dovevan?o?']
any_day: ['ogni|una?|tutti i|tutte le|(?:di|il|la)(?= \w+dì| sabato| domenica)']
report: ['verbal[ei]|sedut[ae]|adunanz[ae]|riunion[ei]|assemble[ae]|notiziario|bollettino|comunicato|avviso|circolare']
business: ['(?:deliberat|approvat|respint|elett|nominat|sottoscritt)[oaie]|(?:viene|vengono|risulta|risultano) \w+']
meanwhile: ['(?:nello stesso|in quel) (?:tempo|periodo|momento)|nel frattempo|^intanto']
birth: ['nat[oa]|nacque']
long_time:
  - per (?:molti|parecchi|alcuni|\w+) (?:anni|mesi)|sempre|mai|spesso|di solito|ogni (?:anno|giorno)|in seguito|più tardi|avev(?:a|ano) \w+[aiu]to
past_form: ['\w{3,}(?:ò|arono|irono|ettero)|\w{3,}(?<!d)(?<!cos)(?<!ens)(?<!res)ì']
recalls: ['durante|finora|in (?:totale|tutto)|nella notte|in precedenza|^\d+ \w+']
writer: ['\w+(?:tore|trice|ista)|nonn[oa]|zi[oa]|parroco|notaio|sindaco|medico']
writer_or_book: ['{book}|{periodical}|nonn[oaie]|zi[oaie]|parroco|notaio|sindaco|medico|(?:au|scrit|dot|diret|ispet|redat|rela|ret|osserva)(?:tore|trice)|(?:cron|giornal|archiv|farmac|macchin|diar|annal)ista']
book: ['(?:cronac|letter|memori|stori|intervist|rivist|not|font|pagin|testimonianz|deliber|perizi|guid|cartolin|ricordanz|bozz)[ae]|(?:registr|diari|rapport|appunt|verbal|giornal|articol|necrologi|certificat|censiment|manual|att|test|document|libr|quadern|ricord|raccont|annal|archivi|bollettin|comunicat|testament)[oei]|relazion[ei]|log|consigli|notiziario|reclamo|volantino|scheda|dichiarazione|forum|blog|catalogo|inventario|programma|opuscolo|lapide|sito|albero|istruzioni']
periodical: ['gazzett(?:a|ino)|corriere|messaggero|eco|voce|giornale']
prospect: ['(?:era|erano|aveva|avevano) (?:già )?\w+[aiu]t[oaie]|sarebber?o?|avrebber?o?|previst[oaie]|programmat[oaie]|sarà|saranno|dovrà']
future: ['dovrebbe(?:ro)?(?! aver| essere stat)|\w+r(?:à|anno|emo|ete)|(?:ver|sa|fa|da|sta|and|av|dov|pot|ved)rò|(?:è|sono) (?:previst|fissat|attes)[oaie]|prossim[oa]']
forecast: ['\w{2,}r(?:à|anno)|(?:è|sono) (?:previst|attes)[oaie]']
flashback: ['avev(?:a|ano) (?:già )?\w+(?:[aiu]to|tto|so)|era(?:no)? (?:già )?stat[oaie]']
discredited: ['esagerat[oaie]|errone(?:[oaie]|amente)|falsamente|fals[ae] (?:voc[ei]|notizi[ae]|stim[ae])']
increment: ['altr[ie]|ulteriori|in più']
denial: ['(?:era|fu|è stat[oa]) assente|(?:si )?rifiut\w+ di|mancò di']
not_yet: ['ancora|finora|finché']
by_line: ['(?:diario|quaderno|memorie|ricordi|appunti|testimonianza|deposizione|dichiarazione|taccuino|relazione|scheda|lettera) d(?:i|el|ella)|\w+t[oa] da(?: me,)?|intervista (?:a|con)|(?:autore|autrice|redattore|relatore|estensore):|^di|^parla']
paperwork: ['(?:quest[oa]|presente) (?:messaggio|mail|nota|relazione|documento|numero|articolo|opuscolo)|pagin[ae]|abbon\w+|riproduzione']
own_papers: ['diario|quaderno|taccuino|letter[ae]|memorie|ricordi|testimonianza|e?mail|intervista|vocale']
signed: ['(?:firmato|f\.to)[,:]?(?: (?-i:[A-Z][\w.]*)){1,3}']
posted: ['ha scritto|scrive|ha risposto']
dated: ['ha scritto|res[oa]|scritt[oa]|redatt[oa]|pubblicat[oa]|datat[oa]|data:?']
issue: ['notiziario|trascrizione|bollettino|verbale|comunicato|edizione|numero|seduta']
participle: ['\w{2,}(?:at|it|ut)[oaie]|(?:sepolt|elett|apert|chius|mess|pres|fatt|scritt|rott|spent|uccis|rimoss|distrutt|dispers)[oaie]']
demonstrative: ['(?:quest[oaie]|quel|quell[oaie]|quei|quegli|tal[ei])(?= \w)']
sitting: ['seduta|adunanza|riunione|assemblea|verbale|tornata']
preface: ['^(?:(?:devo|dobbiamo|voglio|vogliamo) (?:aggiungere|dire|segnalare)|(?:ti |vi |le )?(?:aggiung|segnal|comunic|inform)(?:o|iamo)) che']
narrator_verb: ['ho|ero|fui|nacqui|ebbi|feci|dissi|vidi|venni|ricordo|\w{2,}(?:ai|ii|[aei]vo)']
we_verb: ['\w+(?:iamo|[aeiu]mmo|[aei]vamo|remo|[aeo]ssimo)']
to_ourselves: ['(?!esserci)\w{2,}[aei]rci']
you_verb: ['\w*(?:(?<![ts]s)i|te)|\w+a']
own_verb: ['ho|\w{2,}(?:iamo|[aei]mmo|[aei]vamo|remo|ai|[aei]vo)|eravamo|ero']
