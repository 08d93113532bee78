# What the guard knows of Italian. The English file says what each list is for.
spellings:
  di: "d', del, dello, della, dei, degli, delle, dell', de'"
  a: "ad, al, allo, alla, ai, agli, alle, all', a'"
  da: "dal, dallo, dalla, dai, dagli, dalle, dall', da'"
  in: "nel, nello, nella, nei, negli, nelle, nell', ne'"
  su: "sul, sullo, sulla, sui, sugli, sulle, sull'"
  con: col, coi
  e: ed, et
  o: od
  che: "ch'"
  si: "s'"
  ci: "c'"
  un: "una, un'"
  tra: fra
lists:
  determiners: "il, lo, la, i, gli, le, l', un, uno, questo, questa, questi, queste, quest', quel, quello, quella, quei, quegli, quelli, quelle, quell', suo, sua, suoi, sue, loro, mio, mia, miei, mie, nostro, nostra, nostri, nostre, vostro, vostra, tuo, tua, tale, tali"
  pronouns: io, tu, egli, ella, lui, lei, esso, essa, essi, esse, noi, voi, mi, ti, ci, vi, ne, li, me, te, sé, ciò, costui, costei, costoro
  relatives: che, cui, quale, quali, dove, ove
  coordinators: e, ma, però
  helpers: essere, esser, è, sono, era, erano, fu, furono, sia, siano, fosse, fossero, stato, stata, stati, state, essendo, siamo, avere, aver, ha, hanno, ho, abbiamo, aveva, avevano, ebbe, ebbero, abbia, abbiano, avesse, avessero, avendo, venne, vennero, viene, vengono, veniva, venivano
  free: si
  weightless: anche, pure, inoltre, altresì, tuttavia, invero, addì, suddetto, suddetta, suddetti, suddette, predetto, predetta, predetti, predette, anzidetto, anzidetta, summenzionato, summenzionata
  degree: ''
  droppable: mentre
  articles: "il, lo, la, i, gli, le, l', un, uno"
  passive_helpers: fu, furono, stato, stata, stati, state, venne, vennero, viene, vengono, veniva, venivano, essere, esser
  active_helpers: ha, hanno, ho, abbiamo, aveva, avevano, abbia, abbiano, avesse, ebbe
  past_helpers: era, erano, veniva, venivano
  present_helpers: viene, vengono
  ongoing_helpers: ''
  supposing_helpers: fosse, fossero, avesse, avessero
  plural_endings: i, e
  reflexives: sé, si
  first_person_endings: ai, ii, mmo, iamo, avo, evo, vamo
  pluperfect: aveva, avevano
  where: dove, ove, cui
  ordinals: º, ª
  agent_markers: da, a opera di, da parte di
  possessive: ''
  genitive: di
  compounding: ''
  complementisers: che, di, a
  whereas: mentre
  vague: ciò, esso, essa, essi, esse, che
  nobody: nessuno, niente, nulla
  personal_relatives: ''
  as: come
  appointing: nominato, nominata, nominò, eletto, eletta, elesse, elessero, designato, designata
  occasions: riunì, riunirono, riunito, riunita, adunò
  tallies: dà, danno, conta, contano, indica, indicano
  inverts: 'yes'
  signs: '%, £, $, €, +, &, °'
  shades: inizio, inizi, principio, fine, metà, primi, prima, seconda, ultimi, tardo, tarda
  unreal: presunto, presunta, presunti, presunte, supposto, ex, falso, falsa, finto, finta, tentato, tentata, possibile, probabile, sedicente, cosiddetto, previsto, prevista, mancato, mancata
  chatter: ecco il testo, ecco la, riscritto, riscritta, riscrittura, parafrasi, modello linguistico, la frase, il testo originale, here is, rewritten, fammi sapere
openers: si noti che, da notare che, va notato che, va ricordato che, si tenga presente che, si osservi che, sappiate che, per la cronaca, correva {} quando, era {} quando, fu {} che, or avvenne che, ora avvenne che, or accadde che, ora accadde che, ed ecco che, ecco che, orbene, ordunque
phrases:
  formula:
    - avvenne che, accadde che, successe che, sia noto che, si dà atto che, si sappia che, si ricorda che, si rende noto che, sia ricordato che, è da sapere che, si fa memoria che, sia noto a tutti che, sia a tutti noto che, si fa noto che, si fa presente che, si mette a verbale che, si verbalizza che, si prende atto che, si registra che, si annota che, resti memoria che, si diede il caso che, capitò che, occorse che, il detto, la detta, i detti, le dette
  preposition:
    - a, in, presso
    - in, dentro, a interno di
    - in, durante, in corso di
    - su, sopra
    - di
    - da, a opera di, da parte di
    - con, insieme a, insieme con, assieme a
    - con, mediante, per mezzo di, tramite
    - per, a fine di, a scopo di
    - come, in qualità di
    - tra
  position:
    - senza, privo di, priva di
    - contro
    - vicino a, in pressi di, presso, accanto a, in vicinanze di, in prossimità di, non lontano da
    - sotto, a di sotto di
    - dietro, dietro a
    - davanti a, dinanzi a, innanzi a, di fronte a
    - fuori, fuori da, fuori di
    - attraverso
    - verso, in direzione di
    - tranne, eccetto, salvo, fuorché, a eccezione di
    - invece di, anziché, a posto di, in luogo di
    - entro
  negation:
    - non
    - mai, giammai
    - nessuno, nessun, nessuna, alcun, alcuna, alcuno, niuno
    - niente, nulla
    - né
    - neppure, nemmeno, neanche
  hedge:
    - forse, può darsi che, può essere che, è possibile che, potrebbe, potrebbero, magari
    - probabilmente, è probabile che, con ogni probabilità, con tutta probabilità, verosimilmente, presumibilmente, è verosimile che
    - pare che, sembra che, a quanto pare, a quanto sembra, apparentemente, parrebbe che, sembrerebbe che, pare, sembra, sembrano, paiono
    - si pensa che, si crede che, si ritiene che, si suppone che, si presume che
    - nessuno sa, non si sa, non è noto, si ignora
    - sarebbe, sarebbero, avrebbe, avrebbero
  hearsay:
    - si dice che, si racconta che, si narra che, dicono che, raccontano che, a quanto si dice, a quanto si racconta, si dice, si racconta, si narra, dicesi che, narrasi che, si tramanda che, si diceva che, si disse che
    - si dice che, si racconta che, corre voce che, corse voce che, correva voce che, si mormora che, si vocifera che, gira voce che
  attribution:
    - secondo, a detta di, stando a, a dire di, in racconto di, come riferisce, come riferiscono, secondo quanto riferito da, stando a quanto riferisce
    - a giudizio di, a parere di, a avviso di, in opinione di, secondo il parere di
  reporting:
    - dice che, disse che, dissero che, afferma che, affermò che, affermano che, riferisce che, riferì che, riferiscono che, scrive che, scrisse che, dichiara che, dichiarò che, racconta che, raccontò che, ha detto che, ha riferito che, ha dichiarato che, ha affermato che, riporta che, sostiene che, sostengono che, sostenne che
  cause:
    - perché, poiché, siccome, giacché, dato che, visto che, da momento che, in quanto, perocché, a causa di, per via di, a motivo di, per effetto di, per cagione di, a cagione di
  effect:
    - perciò, pertanto, quindi, dunque, di conseguenza, per questo, per questo motivo, cosicché, sicché, così, per cui, onde
  condition:
    - se, qualora, purché, a condizione che, a patto che, in caso in cui
    - a meno che, salvo che
    - solo se, soltanto se
    - anche se
  order:
    - dopo, dopo che, dopo di, una volta che, successivamente a
    - prima di, prima che, avanti che
    - fino a, sino a, finché, fino a che, fino a quando
    - da quando, fin da, sin da
    - quando, allorché, allorquando, non appena, appena
    - affinché, acciocché, in modo che
  during:
    - mentre
  concession:
    - benché, sebbene, nonostante, malgrado, quantunque, anche se, pur, per quanto
  sequence:
    - poi, in seguito, successivamente, dopodiché, più tardi, indi, poscia
    - intanto, frattanto, in frattempo
    - prima, in precedenza, precedentemente
    - di nuovo, nuovamente, un altra volta
    - ancora, tuttora
    - già
    - infine, finalmente, da ultimo
  choice:
    - o, oppure
  quantifier:
    - tutti, tutte, ogni, ciascun, ciascuno, ciascuna, ognuno
    - tutto, tutta, intero, intera
    - entrambi, entrambe, ambedue
    - alcuni, alcune, qualche, taluni, talune, certi
    - diversi, diverse, parecchi, parecchie, vari, varie
    - molti, molte, numerosi, numerose, tanti, tante, parecchi, parecchie
    - molto, molta, assai
    - la maggior parte di, maggior parte di, la maggioranza di, gran parte di
    - pochi, poche, poco, poca
    - solo, soltanto, solamente, unicamente
    - più
    - meno
    - almeno, non meno di, come minimo
    - più di, oltre
    - a massimo, non più di, a più
    - meno di
    - quasi, pressoché
    - circa, a incirca, pressappoco, più o meno, intorno a, approssimativamente
    - esattamente, precisamente
    - sempre
    - spesso, sovente, di frequente, frequentemente
    - talvolta, a volte, talora, qualche volta
    - di solito, solitamente, in genere, generalmente, di norma
    - raramente, di rado
    - perfino, persino
  modal:
    - deve, devono, dovette, dovettero, doveva, dovevano, dovuto, bisogna, occorre, è necessario, va, vanno
    - dovrebbe, dovrebbero
    - può, possono, poté, poterono, poteva, potevano, potuto
    - sarà, saranno, verrà, verranno, avrà, avranno
converse: [[cause, effect], [attribution, reporting]]
never_before:
  stop: comma
  comma: comma, stop
  determiner: determiner, verb, helper, preposition, and, pronoun, link, negation, doubt, comma, stop
  preposition: preposition, verb, helper, and, link, comma, stop
  link: and, stop
  and: and, stop
  relative: and, stop, comma
  helper: determiner, noun, and, relative, link, date, preposition, stop, comma
  verb: verb, helper
  number: and, determiner
  negation: determiner, noun, stop, comma
  free: determiner, noun, preposition, stop, comma
