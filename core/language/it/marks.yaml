# What the measures of style count. The English file explains the notation.
coordination: [e|ed|et|né|nè]
logical:
  - ma|però|tuttavia|dunque|quindi|perciò|pertanto|infatti|poich[éè]|giacch[éè]|bench[éè]|sebbene|invece|eppure|anzi
  - di conseguenza|(?:per|ad) esempio|d'altra parte|al contrario|nondimeno|cioè|ossia
abstract: ['\w{3,}(?:zion[ei]|sion[ei]|ment[oi]|ità|ezz[ae]|anz[ae]|enz[ae]|ism[oi]|itudin[ei])']
archaic:
  - et|ave(?:a|ano)|f[ou]ssono|fusse|furo|\w{3,}(?:ssono|ciono|bbono|nnono|ttono)(?<!possono)|quivi|ivi|imperci\w+|(?:im)?perocch[éè]
  - acciò|acciocch[éè]|indi|eziandio|sanza|nimic[oi]|niun[oa]?|catun[oa]|ove|onde|appresso|ciò fu|addietro|innanzi|(?:de|a|ne|co)'(?= )
first: ["io|me|mi|mio|mia|miei|mie|m'|noi|nostr[oaie]|ho|\\w+(?<!rich)iamo|(?-i:[a-z]{2,})(?:ammo(?<!grammo)|emmo|immo|remo(?<!estremo)(?<!supremo))"]
second: ["tu|ti|tuo|tua|tuoi|tue|voi|vostr[oaie]|(?:miei|cari|piccoli) lettori|figuratevi|immaginatevi|pensate"]
comment:
  - credo|crediamo|penso|pensiamo|dico|diciamo|diremo|dicemmo|direi|confesso|temo|spero|sappiamo|(?:mi|ci) (?:pare|sembra)|abbiam(?:o)? (?:detto|visto|veduto)
  - a (?:mio|nostro) (?:\w+ )?(?:giudizio|parere|avviso)|(?:e )?nota(?:,| che)|si noti|bisogna|convien\w*|(?:il|al|i|ai) lettor[ei]|figuratevi|immaginatevi
  - certamente|certo|senza dubbio|purtroppo|pur troppo|per (?:fortuna|disgrazia|dir la verità)|ahimè|veramente|davvero|in verità|naturalmente
solemn:
  - grand(?:e|i|issim[oaie])|gran|nobil[ei]|glori(?:a|os[oaie])|onor(?:e|i|evol\w+)|sant[oaie]|sacr[oaie]|solenn\w+|etern[oaie]|venerabil[ei]
  - valent[ei]|valoros[oaie]|virtù|maestà|divin[oaie]|possent[ei]|magnific\w+|perirono|perì|ira|degn[oaie]|iddio
feeling:
  - car[oaie]|pover(?:[oaie]|in[oaie]|ett[oaie]|acci[oa])|amore|felic\w+|content[oaie]|contentezza|allegr\w+|gioia|dolce|trist\w+|tener\w{1,4}
  - paura|spavent\w+|rabbia|stizza|cuore|lacrime|pian(?:gere|gendo|to|se)|affett(?:o|uos\w+)|ansia|piacere|disperat[oaie]|\w{3,}(?:ucci[oa]|accio(?<!braccio)(?<!ghiaccio))
figures:
  - come (?:se|un[oa]?|un'|chi|tant[ei])|a guisa d\w*|(?:pareva|sembrava|parve) (?:un[oa]?|d'|di)|una (?:specie|sorta) d\w*|non sol(?:o|tanto|amente)
  - mille volte|(?:del|al) mondo|che mai|infinit[oaie]|non (?:poc[oa]|piccol[oa])|quasi (?:un[oa]?|fosse)|per così dire
attribution:
  - secondo (?:il|lo|la|i|gli|le|l'|che|quanto|(?-i:[A-Z]\w+))|a detta d\w+|stando a\w*|si (?:dice|disse|legge|narra|racconta|trova)|dicesi|dissesi|font[ei]:?
  - come (?:\w+ )?(?:scrive|narra|racconta|riferisce|attesta|vuole|dice)|(?:scrive|scrisse|riferisce|riferì|afferma|dichiara|attesta|(?:ha|hanno) (?:detto|dichiarato|riferito|annunciato)) che|(?<=, )riferisc(?:e|ono)
number_words: ['due|tre\w*|quatt\w+|cinq\w+|sei|sett\w+|ott\w+|nov\w+|dieci|\w+dici|dici\w+|vent\w+|quaran\w+|sessan\w+']
small_numbers: >-
  due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, tredici, quattordici,
  quindici, sedici, diciassette, diciotto, diciannove, venti
habits: >-
  avea, aveano, quivi, ivi, perocché, acciò, sanza, appresso, innanzi, dinanzi, siccome, assai, mai, sempre, forse,
  subito, quasi, troppo, tanto, poco, bene, ben, po, tale, tal, qualche, ciascuno, alcuno, sopra, sotto, dentro, fuori,
  intanto, invece, appena, anzi, proprio, insieme, infino, detto, detta, detti, però, perchè, nè, sì, cosa, ecco, or
