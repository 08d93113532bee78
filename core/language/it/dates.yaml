# See the English file for the notation.
day_first: true
gregorian_from: 1583
months: {1: 'gennaio, gen, gen.', 2: 'febbraio, feb, feb.', 3: 'marzo, mar, mar.',
  4: 'aprile, apr, apr.', 5: 'maggio, mag, mag.', 6: 'giugno, giu, giu.', 7: 'luglio, lug, lug.',
  8: 'agosto, ago, ago.', 9: 'settembre, set, sett., set.', 10: 'ottobre, ott, ott.',
  11: 'novembre, nov, nov.', 12: 'dicembre, dic, dic.'}
weekdays: {0: lunedì, 1: martedì, 2: mercoledì, 3: giovedì, 4: venerdì, 5: sabato, 6: domenica}
seasons: {21: primavera, 22: estate, 23: autunno, 24: 'inverno, verno'}
units: {minute: 'minuto, minuti', hour: 'ora, ore', day: 'giorno, giorni, dì',
  week: 'settimana, settimane', month: 'mese, mesi', year: 'anno, anni',
  decade: 'decennio, decenni'}
parts: {6: 'mattina, mattino, alba', 15: pomeriggio, 20: sera, 23: notte}
zones: {Z: 'utc, gmt, z', '+01:00': cet, '+02:00': cest}
links:
  at: il, l', la, nel, nell', nella, negli, in, a, ad, all', alle, alla, al, durante il, durante l', durante la
  by: entro, entro il, entro l', entro le, entro la
  since: dal, dall', dalle, dalla, dagli, da, fin dal, sin dal, a partire dal, a partire dalle
  until: fino al, fino a, fino all', fino alle, fino alla, sino al, sino a, sino alle
  before: ante, ante il, av., av. il, avanti il, prima del, prima di, prima dell', prima delle
  after: post, post il, dopo il, dopo l', dopo le, dopo la, dopo
  for: per, per il, per l', per la
  of: del, dell', della, delle, degli, di, d'
counts: {mezza: 30, mezzo: 30, un quarto: 15, tre quarti: 45, un paio di: 2, 1º: 1, 1°: 1,
  duecento: 13, trecento: 14, quattrocento: 15, cinquecento: 16, seicento: 17, settecento: 18,
  ottocento: 19, novecento: 20}
about: "(?:intorno|attorno) (?:al|alle|all'|a)|verso(?: il| le| l')?|circa(?: il| nel| alle)?|ca?\\.(?: il)?|ca|~"
amounts: >-
  (?:capienza|popolazione|totale|numero|abitanti|presenti|iscritti|posti|costo|prezzo|somma|altezza|quota|peso|tiratura|media)(?: d[\w\x27’ ]{1,50}?)?(?:[,:]| (?:era|erano|è|sono|fu|furono)(?: di)?| di)?(?: (?:circa|ca\.|tra|fra))?(?: \d+ e)?
between: '[tf]ra'
shades: >-
  (?:alla fine|sul finire|all'inizio|agli inizi|ai primi|a metà|alla metà|sul principio|all'entrare|all'uscita) (?:del|dell'|della|degli|di|d')|a (?:fine|inizio|metà)|nel primo|nel tardo|in piena
early: 'inizi|prim[io]|principio|entrare'
late: 'fine|finire|tardo|uscita'
choice: o
listing: e|o
qualified: {before: 'solo|soltanto|già|proprio|appena|\d+ [eo]', after: 'o|al più (?:tardi|presto)'}
ranges: "da(?:l|ll'|lle)? ?#,? (?:fino )?a(?:l|ll'|lle|d)? ?#|[tf]ra (?:il |l'|le )?# e (?:il |l'|le )?#|# ?[–-] ?#"
triggers: oggi|ieri|domani|indomani|stamattina|stamani|stamane|stasera|stanotte|mezzogiorno|mezzanotte|alle|verso le|natale|ferragosto|secolo|sec|\w+cento\w*|duemila\w+|(?:vent|trent|\w+ant)\w+
macros:
  ROMAN: '(?-i:[MDCLXVI]{1,14})'
  DAY: '(?:(?:a )?dì |addì |giorno )?(?P<d>\d\d?[º°]?|{ROMAN}|[a-zé]{3,12})'
  BC: '(?P<bc> ?a\. ?C\.?| avanti Cristo)'
  COMPLEMENT: " (?:che|aver\\w*|esser\\w*)\\b| (?:il |l[aoe] |l'|i |gli )(?:(?:mi|tu|su|nostr|vostr|lor)[oa]\\b|morte|\\w+ (?:ho|abbiamo|siamo|[mc]i)\\b)| (?:il|i) \\w+[,.;]"
  AD: ' ?d\. ?C\.?| dopo Cristo'
  CIRCA: ' (?P<circa>circa|ca\b\.?)'
  YEAR: '(?:(?P<y>\d{3,4}|\d\d?(?= ?[ad]\. ?C)|(?-i:[MD][MDCLXVI]{1,14}))(?:/(?P<dual>\d{1,4}))?|[\x27‘’](?P<yy>\d\d))(?:{BC}|{AD})?{CIRCA}?'
  OFYEAR: ",? (?:del |dell'anno |nell'anno |(?:ne)?gli anni di Cristo |anno )?{YEAR}"
  COUNTED: ' ?(?:%|per cento)| (?:persone|uomini|morti|euro|lire|fiorini|metri|abitanti|soldati|cavalieri|ordini|famiglie|case)\b'
  SMALL: '[a-zé]{2,}|\d{1,3}|un paio di'
  HOUR: '(?P<h>\d\d?|una|due|tre|quattro|cinque|sei|sette|otto|nove|dieci|undici|dodici)'
  OFDAY: ' (?:di|del|della) {PART}'
  AT: "(?:(?<=\\balle )|(?<=\\bdalle )|(?<=verso le )|(?<=entro le )|(?<=dopo le )|(?<=\\bore ))"
  THE: "(?:(?:nel|il|la|nella|lo|nello) |(?:nel)?l')"
  OF: "(?:di |d'|del mese di |del mese d')"
patterns:
  # Date di calendario
  - match: '(?:{WEEKDAY},? )?{DAY} {OF}?{MONTH}{OFYEAR}?'
  - match: 'lo scorso {DAY} {MONTH}{OFYEAR}?'
  - match: '(?:{WEEKDAY},? )?{DAY} {MONTH} (?:scorso|prossimo|u\.s\.|p\.v\.)'
  - match: '(?:{WEEKDAY},? )?(?P<d>\d\d?)(?: ?[-–] ?| al | e il )(?P<d2>\d\d?) {MONTH}{OFYEAR}?'
  - match: "(?:mese (?:di |d'))?{MONTH}{OFYEAR}"
  - match: "(?:mese (?:di |d'))?(?![a-z]{3,4}\\b)(?!(?<=\\w )(?-i:[A-Z][a-z]+ [A-Z])){MONTH}"
  - match: '{SEASON}{OFYEAR}'
  - match: "(?:(?<=\\bin )|(?<=\\bnell')|(?<=\\bnella )){SEASON}"
  - match: '{WEEKDAY}(?: {PART})?'
  - match: '{WEEKDAY} (?P<d>[12]?\d|3[01])(?=[,;]|\.(?!\d)|$| (?:e|ma|alle|il|la)\b)'
  # Feste fisse
  - {match: 'vigilia di natale{OFYEAR}?', month: 12, day: 24}
  - {match: '(?:giorno|notte|mattina) di natale{OFYEAR}?', month: 12, day: 25}
  - {match: 'natale{OFYEAR}', month: 12}
  - {match: '(?:giorno di )?ferragosto{OFYEAR}?', month: 8, day: 15}
  # Anni
  - match: "(?:anno (?:del Signore |di grazia |domini )?|anni (?:di Cristo |domini )?(?=\\d{4}|M))(?P<y>\\d{1,4}|(?-i:[MD][MDCLXVI]{1,14})){BC}?"
  - match: "(?:(?<=\\bnel )|(?<=\\bdel )|(?<=\\bdal )|(?<=\\bal )|(?<=\\bil )|(?<=ell')|(?<=all')){YEAR}(?!{COUNTED})(?<!\\s\\d\\d)"
  - {match: '(?P<y>1\d{3}|20\d\d)(?:{CIRCA}|(?=[:.,;)]| [-–]|$| (?:e|ad?|in|da)\b))', after: '^|[(~]|\b(?:circa|ca?\.|ca|m\.)', bare: true}
  - {match: '(?P<y>1\d{3}|20\d\d)(?=[,;]? (?:[-–] )?m\.)', after: '\bn\.'}
  - {match: '(?P<y>1\d{3}|20\d\d){CIRCA}?(?!{COUNTED})', after: '\b(?:ante|post|av\.|(?:nat|mort|sposat)[oaie](?: circa| ca?\.)?)'}
  - {match: '(?P<y>1\d{3}|20\d\d)(?= e \d{4}(?!{COUNTED}))', after: '\b[tf]ra', bare: true}
  - {match: '(?P<y>1\d{3}|20\d\d)(?!{COUNTED})', after: '\b[tf]ra (?:il )?\d{4} e', bare: true}
  - match: '(?:[tf]ra il |dal )?(?P<y>\d{1,4})(?: ?[-–/] ?| e il | al )(?P<y2>\d{1,4}){BC}'
  - match: '(?P<y>\d{1,4})(?:{BC}|{AD}){CIRCA}?'
  # Due cifre, o il loro nome: fino a 31 potrebbero essere un giorno.
  - {match: '(?P<yy>(?<!del )(?:3[2-9]|[4-9]\d)|(?:trent|[a-z]+ant)[a-zé]+)(?!{COUNTED}|[°º]|mila| (?:mila|milioni|{UNIT}))', after: "(?:\\b(?:nel|dal|(?<!numero )del|fino al) |\\b(?:nell|dell|dall)')"}
  - {match: '(?P<y>mille(?:otto|nove)cento[a-zé]+|duemila[a-zé]+)(?!{COUNTED})', after: '\b(?:nel|dal|del|fino al)'}
  - {match: '(?P<yy>vent[a-zé]+)(?=[,.;]|$)', after: '\bnel'}
  - {match: 'anni (?P<y>\d{3}0)', years: 10}
  - {match: 'anni [\x27‘’]?(?P<yy>(?<=[\x27‘’])\d0|venti|trenta|[a-z]+anta)', years: 10, after: '\b(?:gli|negli|degli|dagli|agli|primi)'}
  - {match: '[\x27‘’](?P<hundreds>[2-9]00)', after: '\b(?:nel|del|dal|al|il)'}
  - match: '(?P<century>{ROMAN}|[a-z]+(?:esimo|imo|to|vo|no|do|zo)) (?:secolo|sec\.)(?:{BC}|{AD})?'
  - match: '(?:secolo|sec\.) (?P<century>{ROMAN})(?:{BC}|{AD})?'
  - match: '(?<!^)(?=(?-i:[A-Z]))(?P<century>(?:due|tre|quattro|cinque|sei|sette|otto|nove)cento)'
  # Contate dal racconto
  - {match: "(?P<n>{SMALL})(?: |'){UNIT} (?:dopo(?!{COMPLEMENT})|più tardi|appresso)", offset: 1}
  - {match: 'dopo (?P<n>{SMALL}) {UNIT}(?! d)', offset: 1}
  - {match: "(?P<n>{SMALL})(?: |'){UNIT} (?:prima|innanzi)(?! d| che)", offset: -1}
  - {match: '{THE}{UNIT} (?:seguente|successiv[oa]|dopo(?!{COMPLEMENT})|appresso|vegnente)', offset: 1}
  - {match: '{THE}{UNIT} (?:precedente|prima(?! d| che)|innanzi)', offset: -1}
  - {match: "(?:{THE}(?:stess[oa]|medesim[oa]|dett[oa]) |(?:in )?(?:quel|quello|quella) (?:stess[oa] |medesim[oa] )?|(?:in )?quell'){UNIT}(?<!ora)(?: lì| là)?", offset: 0}
  - {match: '(?:{THE}stess[oa] |quella (?:stessa )?|quel ){PART}', offset: 0, unit: day}
  - {match: '{THE}{PART} (?:seguente|successiv[oa]|dopo)', offset: 1, unit: day}
  - {match: "(?:al)?l'indomani", offset: 1, unit: day}
  - {match: '{THE}(?:{SEASON}|{MONTH}|{WEEKDAY}) (?:seguente|successiv[oa]|dopo)', offset: 1}
  - {match: "(?:quell'|quella ){SEASON}", offset: 0}
  - {match: "(?:{DAY} {OF}?)?{MONTH} (?:dello stesso|del medesimo|del detto|di quell')\\s?anno", offset: 0, unit: year}
  - {match: "(?:{DAY} {OF}?)?{MONTH} dell'anno (?:seguente|successivo|dopo)", offset: 1, unit: year}
  # Contate dal momento in cui si scrive
  - {match: 'oggi(?: {PART})?|stamattina|stamani|stamane|stasera|stanotte', offset: 0, unit: day, deictic: true}
  - {match: 'questa {PART}', offset: 0, unit: day, deictic: true}
  - {match: 'ieri(?: {PART})?', offset: -1, unit: day, deictic: true}
  - {match: "l'altro ?ieri|ieri l'altro", offset: -2, unit: day, deictic: true}
  - {match: 'domani(?: {PART})?', offset: 1, unit: day, deictic: true}
  - {match: "(?P<n>{SMALL})(?: |'){UNIT} fa", offset: -1, deictic: true}
  - {match: '{THE}?(?:{UNIT}|{SEASON}|{MONTH}|{WEEKDAY}) (?:scors[oa]|passat[oa])', offset: -1, deictic: true}
  - {match: '(?:{THE}|dell[oa] )scors[oa] (?:{UNIT}|{SEASON}|{MONTH}|{WEEKDAY})', offset: -1, deictic: true}
  - {match: '{THE}?(?:{UNIT}|{SEASON}|{MONTH}|{WEEKDAY}) prossim[oa]', offset: 1, deictic: true}
  - {match: '{THE}prossim[oa] (?:{UNIT}|{SEASON}|{MONTH}|{WEEKDAY})', offset: 1, deictic: true}
  - match: '(?P<d>\d\d?) (?:di questo mese|del mese corrente)'
  - {match: "(?:in )?quest(?:'|[oa] )(?:{UNIT}(?<!ora)|{SEASON})", offset: 0, deictic: true}
  # Ore
  - match: '{AT}(?:ore )?(?P<h>[012]?\d)[.:,](?P<mi>[0-5]\d)(?:{OFDAY}| {ZONE})?'
  - match: '{AT}(?:ore )?{HOUR} e (?P<past>mezz[ao]|un quarto|tre quarti|[a-zé]+|\d\d?){OFDAY}?'
  - match: '{AT}(?:ore )?{HOUR} meno (?P<to>un quarto|[a-z]+|\d\d?){OFDAY}?'
  - match: '{AT}(?:ore )?{HOUR}(?:{OFDAY}|(?<=\d\d)(?!{COUNTED})|(?=[,.;]|$| (?:in punto|circa|del|di|il|la|è|si)\b))'
  - {match: '(?<=\ba )mezzogiorno|(?<=verso )mezzogiorno', hour: 12}
  - {match: 'mezzanotte', hour: 0}
