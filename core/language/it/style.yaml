# The wording of the style catalogue. The English file explains each part.
traits:
  S00:
    short: [Capoversi brevi, 'Vai a capo dopo una, due o tre frasi.', "Il ponte chiuse.\n\nSi passò in barca.", 'La chiusura, le barche e i lavori in un solo blocco.', '(?:paragrafi|capoversi) (?:brevi|corti)']
    medium: [Capoversi di media misura, 'Dai a ogni argomento un capoverso di un centinaio di parole.', 'L''incendio e i suoi danni, poi a capo.', 'Dieci anni in un solo blocco.', '(?:paragrafi|capoversi) medi']
    long: [Capoversi pieni, 'Lascia correre il capoverso, oltre le 150 parole, finché la materia è detta.', 'L''incendio, i danni e il seguito in un capoverso.', 'Un capoverso per ogni frase.', '(?:paragrafi|capoversi) (?:lunghi|ampi)']
  S01:
    clipped: [Frasi brevissime, 'Metti un solo fatto per frase, se puoi in una dozzina di parole.', 'La torre crollò. La campana si ruppe.', 'La torre crollò, e si ruppe la campana che vi era appesa.', 'frasi (?:molto brevi|brevissime|spezzate|secche)|telegrafic[oa]|laconic[oa]']
    short: [Frasi dirette, 'Metti uno o due fatti per frase, con il soggetto in testa, di norma sotto le 25 parole.', 'Il ghiaccio distrusse il traghetto e i commerci si fermarono.', 'Dal ghiaccio, che da tempo si ammassava, fu distrutto il traghetto, da cui dipendevano i commerci.', 'frasi (?:brevi|corte|semplici|dirette)|concis[oa]|asciutt[oa]']
    periodic: [Periodi lunghi e subordinati, 'Costruisci periodi lunghi intorno a una principale, con i fatti minori in frasi relative.', 'La torre, che stava in piedi da due secoli, crollò mentre il paese dormiva.', 'La torre era vecchia. Crollò. Il paese dormiva.', '(?:frasi|periodi) (?:lungh[ei]|compless[ei]|ampi)|subordina\w+|ipota\w+']
    chained: [Lunghe catene di proposizioni, 'Unisci i fatti di uno stesso momento in un solo periodo, con "e" e punti e virgola.', 'Crollò la torre, e si ruppe la campana; e nessuno fu ferito.', 'La torre crollò. La campana si ruppe. Nessuno fu ferito.', 'parata\w+|coordinate|polisindeto']
  S02:
    bare: [Passaggi nudi, 'Comincia la frase con la data o con il soggetto, non con "e" o con una formula.', 'A maggio cominciarono i lavori.', 'E a maggio avvenne che cominciarono i lavori.', '(?:senza|pochi) connettivi']
    logical: [Passaggi ragionati, 'Dove è detto un contrasto o una causa, segnalo con un connettivo come "ma" o "perché".', 'La somma fu votata, ma i lavori non cominciarono.', 'La somma fu votata. I lavori non cominciarono.', 'logic[oa]|ragionat[oa]|argomentativ[oa]']
    additive: [Fatto aggiunto a fatto, 'Apri molti periodi con "E" o una parola simile, aggiungendo ogni fatto al precedente.', 'E a maggio cominciarono i lavori.', 'I lavori cominciarono a maggio.', 'additiv[oa]|cumulativ[oa]']
  S03:
    everyday: [Parole comuni, 'Scegli la parola comune e concreta quando due dicono lo stesso.', 'I lavori cominciarono.', 'Si diede avvio alla realizzazione.', '(?:parole|lessico|linguaggio) (?:semplic[ei]|comun[ei]|concret[eo]|quotidian[eo])|informale|colloquiale']
    formal: [Parole sostenute, 'Scegli la parola più formale e precisa quando due dicono lo stesso.', 'La parrocchia acquistò il prato.', 'La parrocchia si prese il prato.', 'formale|colt[oa]|erudit[oa]|astratt[oa]|sostenut[oa]']
    archaic: [Parole antiche, 'Scegli la parola più antica quando due dicono lo stesso, e scrivi in lettere i numeri piccoli.', 'Perirono sei cavalli.', 'Morirono 6 cavalli.', 'arcaic\w+|antic[oa]|antiquat[oa]|aulic[oa]']
  S04:
    even: [Passo regolare, 'Tieni le frasi vicine su lunghezze simili.', 'Il fiume salì al tramonto. Il mulino cedette all''alba.', 'Pioggia. All''alba il mulino, il fienile e la strada bassa erano tutti sott''acqua.', '(?:ritmo|passo) (?:regolare|uniforme|costante)']
    varied: [Ritmo vario, 'Metti una frase breve tra quelle lunghe, dove un fatto merita rilievo.', 'Tutta la notte il fiume salì contro i piloni del vecchio ponte. Tenne.', 'Il fiume salì tutta la notte. Il vecchio ponte tenne bene.', 'ritmo (?:vario|variato|mosso)|vivace']
    dense: [Fatti fitti, 'Togli ogni parola che non porta un fatto e raccogli i dettagli intorno al nome.', 'Il ponte in ferro di 40 metri riaprì a maggio.', 'Il ponte, che era di ferro ed era lungo 40 metri, fu aperto di nuovo a maggio.', 'dens[oa]|compatt[oa]|fitt[oa]']
  S05:
    plain: [Suono non marcato, 'Scegli le parole per il senso, e sciogli rime e allitterazioni casuali.', 'Il vento danneggiò le barche.', 'La bufera batté le barche.', 'senza allitterazioni']
    patterned: [Parole scelte per il suono, 'Tra parole di pari senso, prendi quella che fa eco alle vicine.', 'La bufera batté le barche.', 'Il vento danneggiò le barche.', 'allittera\w+|musicale|sonor[oa]']
  S06:
    impersonal: [Narratore fuori scena, 'Racconta in terza persona; tieni "io" e "noi" rari o dentro le citazioni.', 'Il consiglio si riunì.', 'Ci riunimmo in consiglio.', 'impersonale|terza persona|oggettiv[oa]']
    first: [Un narratore che dice "io", 'Conserva la prima persona dove è il narratore ad aver fatto o visto.', 'Io vidi riunirsi il consiglio.', 'Il consiglio fu visto riunirsi.', 'prima persona|personale']
    addressing: [Il lettore chiamato in causa, 'Rivolgiti al lettore con il "tu" o il "voi" dove il testo guida o spiega.', 'Al mulino arrivi per la strada bassa.', 'Al mulino si arriva per la strada bassa.', 'seconda persona|rivolt[oa] al lettore']
  S07:
    absent: [Nessun commento d'autore, 'Riferisci, senza dare giudizi tuoi.', 'Il consiglio vendette il prato.', 'Il consiglio, con poco senno, vendette il prato.', 'senza (?:commenti|giudizi|opinioni)|distaccat[oa]']
    occasional: [Un commento ogni tanto, 'Tieni le osservazioni dell''autore brevi e staccate dai fatti.', 'Il consiglio vendette il prato. Fu, credo, un peccato.', 'Lo sciocco consiglio vendette vergognosamente il prato.', 'qualche commento|commenti occasionali']
    frequent: [Un autore che commenta, 'Dai spazio ai giudizi espressi dall''autore, accanto ai fatti che riguardano.', 'Il consiglio vendette il prato, e qui devo dire che sbagliò.', 'Il consiglio vendette il prato.', 'commenti frequenti|polemic[oa]|schierat[oa]']
  S08:
    neutral: [Tono pacato, 'Esponi i fatti senza esclamazioni, appelli o domande al lettore.', 'La torre crollò.', 'E che crollo fu quello!', 'neutr[oa]|neutrale|sobri[oa]|pacat[oa]']
    solemn: [Tono solenne, 'Racconta con gravità, senza battute né modi familiari.', 'Undici uomini perirono tra le acque.', 'Undici uomini non ce la fecero.', 'solenne|grave|epic[oa]']
    warm: [Tono caldo, 'Resta vicino alle persone e conserva le parole che dicono ciò che provarono.', 'Il vecchio mugnaio pianse a vederlo cadere.', 'Il proprietario risentì della perdita.', 'cald[oa]|cordiale|affettuos[oa]|emotiv[oa]|intim[oa]']
    ironic: [Tono ironico, 'Metti una pretesa accanto al fatto che la sgonfia, senza spiegare.', 'Il ponte, fatto per durare in eterno, durò fino a marzo.', 'Il ponte era mal costruito e crollò a marzo.', 'ironi\w+|argut[oa]|sarcastic[oa]|satiric[oa]']
  S09:
    none: [Nessuna figura, 'Di'' le cose alla lettera, senza similitudini, iperboli o ripetizioni a effetto.', 'Il fuoco si estese in fretta.', 'Il fuoco correva come un segugio.', 'senza (?:retorica|metafore|figure|ornamenti)|letterale|disadorn[oa]']
    occasional: [Una figura ogni tanto, 'Riserva le figure ai momenti di svolta, una alla volta.', 'Il fuoco avanzò tutto il giorno. A sera si accucciò come un cane.', 'Il fuoco, tigre, marea, tiranno, avanzò.', 'qualche (?:metafora|figura|immagine)']
    frequent: [Figure frequenti, 'Usa liberamente parallelismi e ripetizioni, e conserva ogni immagine che la materia offre.', 'Prese il mulino, prese il fienile, prese il ponte.', 'Mulino, fienile e ponte furono distrutti.', 'retoric[oa]|ornat[oa]|figurat[oa]|metafor\w+|barocc[oa]']
  S10:
    rare: [Fonti sullo sfondo, 'Nomina una fonte solo per ciò che è dubbio o discusso, con poche parole.', 'Secondo il cancelliere, morirono in dieci.', 'Il cancelliere, nel suo registro, scrive che piovve.', '(?:senza|poche) (?:fonti|attribuzioni)']
    attributed: [Fonti chiamate per nome, 'Nomina il testimone di ogni cosa riferita e conserva ogni dubbio.', 'Morirono in dieci, come vuole il cancelliere.', 'Morirono in dieci.', 'attribuzion[ei]|documentat[oa]|fonti citate']
    quoted: [Voci citate, 'Conserva tra virgolette le parole delle persone, senza parafrasarle.', '«Ne abbiamo persi dieci», disse il cancelliere.', 'Il cancelliere indicò una perdita di dieci.', 'citazioni|dialog(?:o|hi)|discorso diretto|virgolettati']
  S11:
    uniform: [Un solo registro, 'Mantieni lo stesso registro qualunque sia l''argomento.', 'La tassa aumentò. Il sindaco morì.', 'La tassa aumentò. Poi, ahimè, ci fu tolto il nostro amato sindaco.', 'uniforme|omogene[oa]']
    shifting: [Registro che segue la materia, 'Sii asciutto con cifre e affari, più grave con morti e sciagure.', 'La tassa crebbe di un decimo. Quell''inverno il sindaco si spense.', 'La tassa salì. Il sindaco se ne andò.', 'modulat[oa]|registro variabile']

formulae:
  S01.chained: {join: ['{first}, e {second}', '{first}; e {second}']}
  S01.periodic:
    join: ['{first}, e {second}', '{first}; {second}']
    contrast: ['{first}, mentre {second}']
  S02.logical:
    contrast: ['{first}; tuttavia {second}', '{first}, mentre {second}']
  S03.formal:
    full_date: ['in data {day} {month} {year}']
    unknown: ['non si sa {clause}']
    opinion: ['a parere di {source}, {clause}']
  S08.solemn:
    year: ["nell'anno {year}"]
  S08.warm:
    according: ['come [ricordava|ricordavano] {source}, {clause}', 'a detta di {source}, {clause}']
    opinion: ['a dire di {source}, {clause}']
    hearsay: ['si racconta che {clause}']
    doubt: ['magari {clause}']
  S02.additive:
    onward: ['e {clause}', '{clause}', 'inoltre {clause}', 'e {clause}', '{clause}']
    dated: ['{when} {clause}', 'e {when} {clause}']
  S03.archaic:
    same_year: [nel detto anno, in quel medesimo anno, nello stesso anno]
    full_date: ["nell'anno {year}, a dì {day} di {month},"]
    the: [il detto, il]
    contrast: ['{first}; nondimeno {second}']
  S10.attributed:
    according: ['come [narra|narrano] {source}, {clause}', '{clause}, come [vuole|vogliono] {source}', 'secondo {source}, {clause}']

repertoire:
  onward:
    'e {clause}': '^e[dt]?\b'
    'inoltre {clause}': '^inoltre\b'
    'oltre a ciò, {clause}': '\boltre a (?:ciò|questo)\b'
    'e ancora, {clause}': '^(?:e )?ancora\b'
    'per di più, {clause}': '^per di più\b'
  dated:
    '{when} avvenne che {clause}': '\bavv?enne che\b'
    '{when} accadde che {clause}': '\baccadde che\b'
    '{when} successe che {clause}': '\bsuccesse che\b'
  join:
    '{first}, e {second}': ', ed?\b'
    '{first}; e {second}': '; ed?\b'
    '{first}; {second}': '; (?!ed?\b|ma\b)'
  same_year:
    nel detto anno: '\bnel detto anno\b'
    in questo anno: '\bin quest(?:o |[''’])anno\b'
    nel medesimo anno: '\bmedesimo anno\b'
    nello stesso anno: '\bstesso anno\b'
    in quell'anno: '\bin quell[''’]anno\b'
  according:
    'secondo {source}, {clause}': '\bsecondo (?:il|la|(?-i:[A-Z]\w+))\b'
    'secondo che [dice|dicono] {source}, {clause}': '\bsecondo che\b'
    'come [narra|narrano] {source}, {clause}': '\bnarra(?:to|no)?\b'
    '{clause}, come [racconta|raccontano] {source}': '\bracconta\b'
    '{source} [fa|fanno] menzione che {clause}': '\bmenzione\b'
    '{clause}, a detta di {source}': '\ba detta d'
  contrast:
    '{first}; ma {second}': '; ma\b'
    '{first}; nondimeno {second}': '\bnondimeno\b'
    '{first}; eppure {second}': '\beppure\b'
    '{first}; però {second}': '[;:] però\b'
    '{first}, mentre {second}': ', mentre\b'
  full_date:
    'negli anni di Cristo {year}, a dì {day} di {month},': '\banni (?:di cristo|domini)\b'
    "nell'anno {year}, a dì {day} di {month},": '\b(?:a dì|addì|dì \d+)\b'
    'il giorno {day} di {month} del {year}': '\bil giorno \d'
  year:
    'negli anni di Cristo {year}': '\banni (?:di cristo|domini)\b'
    "nell'anno {year}": '\b(?:nell|dell)[''’]anno \d'
  the:
    il detto: '\b(?:il|del|al|nel) detto\b'
    il predetto: '\bpredett[oa]\b'
  hearsay:
    'si disse che {clause}': '\b(?:si disse|dissesi)\b'
    'si racconta che {clause}': '\bsi racconta\b'
    'dicono che {clause}': '\bdicono\b'
  unknown:
    'niuno sa {clause}': '\bniun[oa]?\b'
    'non si sa {clause}': '\bnon si (?:sa|seppe)\b'
  opinion:
    'ad avviso di {source}, {clause}': '\bavviso\b'
    'a parere di {source}, {clause}': '\bparere\b'

recalling: {'il|(?:a|da|de|ne|su)l': o, 'la|(?:a|da|de|ne|su)lla': a, 'i|(?:a|da|de|ne|su)i': i, 'le|(?:a|da|de|ne|su)lle': e}
who: che
perfect: {ha: [false, false], hanno: [true, false], è: [false, true], sono: [true, true]}

diction:
  tra: fra
  poi: poscia, indi
  quando: allorché, allorquando
  sebbene: benché, quantunque
  anche: altresì
  soltanto: solamente
  spesso: sovente
  nessuno: niuno
  a causa di: per cagione di, a cagione di
  arrivò: giunse
  arrivarono: giunsero
  iniziò: cominciò, incominciò
  iniziarono: cominciarono, incominciarono
  tornò: ritornò
  tornarono: ritornarono
  abitava: dimorava
  restò: rimase
  continuò: seguitò
  diventò: divenne

judgements:
  S08.ironic: Il brano ha un tono asciutto o ironico.
  S08.warm: Il brano ha un tono caldo e familiare.

learnt:
  formulae: ['Usa a rotazione questi modi di dire, mai lo stesso due volte di fila: {list}.', La stessa formula in testa a ogni frase.]
  diction: ['Scrivi {list}.', '«{own}» per «{usual}»', Ogni volta la parola consueta.]
  date: {day: '3', nth: '3', month: maggio, year: '1950'}
  profile: ['Mantieni le parole grammaticali nelle loro proporzioni abituali, appoggiandoti a {list}.', Una prosa con altre abitudini.]
  profile_test: Le parole grammaticali hanno le proporzioni del testo di riferimento.
  reference: Dal testo di riferimento
  sample: Un saggio di questo stile
wording:
  alternate: '{first} Ma {context}: {second}'
  summary:
    - ['La prosa è costruita così: {traits}.', [S00, S01, S02]]
    - ['La sua tessitura: {traits}.', [S03, S04, S05, S11]]
    - ['La voce e l''effetto: {traits}.', [S06, S07, S08, S09, S10]]
test: '{measure} resta nei limiti di «{trait}».'
measures:
  paragraph_length: La lunghezza dei capoversi
  paragraph_spread: La variazione tra i capoversi
  sentence_length: La lunghezza delle frasi
  sentence_spread: La variazione tra le frasi
  subordination: La subordinazione
  coordination: La coordinazione
  conjunction_openings: La quota di frasi aperte da una congiunzione
  logical_connectives: L'uso di connettivi logici
  abstract_words: L'uso di nomi astratti
  rare_words: L'uso di parole poco comuni
  archaic_words: L'uso di parole antiche
  density: La quota di parole piene
  commas: L'uso delle virgole
  heavy_stops: L'uso di punto e virgola e due punti
  alliteration: L'allitterazione
  first_person: L'uso della prima persona
  second_person: L'uso della seconda persona
  comment: Il commento d'autore
  solemn_words: L'uso di parole solenni
  feeling_words: L'uso di parole affettive
  exclamations: La quota di esclamazioni e domande
  figures: L'uso di figure
  attributions: L'uso di attribuzioni
  quoted_share: La quota di citazioni
  register_drift: La deriva del registro
scale: {density: 1.15, alliteration: 1.8}

negation: non|senza|mai|niente|evit\w+|poco
offered: >-
  giornalistico, tecnico, accademico, giuridico, cronaca, biblico, discorsivo, memorie, fiaba, poetico,
  piano, come Hemingway, come Calvino, come Austen, come Manzoni, come Orwell, come Proust
shortcuts:
  news: giornalistic[oa]|giornale|notizi[ae]|agenzia
  technical: tecnic[oa]|manuale|documentazione
  academic: accademic[oa]|scientific[oa]|saggistic[oa]
  legal: legale|giuridic[oa]|burocratic[oa]|notarile
  chronicle: cronaca|cronachistic[oa]|medi(?:o)?evale|villani|annal\w+
  scripture: biblic[oa]|liturgic[oa]
  conversation: discorsiv[oa]|confidenziale|blog
  memoir: memorie|diario|diaristic[oa]|autobiografic[oa]
  fable: fiab\w+|favol\w+|bambini|collodi
  poetry: poetic[oa]|liric[oa]
  plain: pian[oa]|chiar[oa]|minimal\w*|essenziale
  hemingway: hemingway|carver
  calvino: calvino
  austen: austen
  manzoni: manzoni\w*|dickens
  orwell: orwell\w*
  proust: proust\w*

sample:
  il cancelliere: >-
    Il 9 marzo 1640 una piena ruppe il ponte del mulino. L'acqua portò via 6 cavalli. Il mugnaio
    perse il fienile. La strada rimase chiusa. Morirono 12 persone.
    Il 2 maggio 1640 il consiglio deliberò un nuovo ponte. Gli operai alzarono tre archi.
    La parrocchia pagò la pietra. Le donne portarono la calce.
  il parroco: Il 9 marzo 1640 una piena ruppe il ponte del mulino. Morirono 15 persone.
