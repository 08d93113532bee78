# The closed classes of Italian that the guard reads. The English file says what each list is for.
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
  senza: "senz'"
joined_pronoun: '(\w+(?:[aiurt]t[aeio]|s[aeio]|ndo))(?:si|l[aeio]|gli|ne|vi|ci)'
lists:
  determiner: "il, lo, la, i, gli, le, l', un, uno, questo, questa, questi, queste, quest', quel, quello, quella, quei, quegli, quelli, quelle, quell', suo, sua, suoi, sue, loro, mio, mia, miei, mie, nostro, nostra, nostri, nostre, vostro, vostra, tuo, tua, tale, tali"
  pronoun: io, tu, egli, ella, lui, lei, esso, essa, essi, esse, noi, voi, mi, ti, ci, ce, vi, ne, li, me, te, sé, ciò, costui, costei, costoro, qualcuno, qualcosa
  relative: che, cui, quale, quali, dove, ove, chi, quanto
  and: e, ma, o, oppure
  helper: essere, esser, è, sono, era, erano, fu, furono, sia, siano, fosse, fossero, stato, stata, stati, state, essendo, siamo, avere, aver, ha, hanno, ho, abbiamo, aveva, avevano, ebbe, ebbero, abbia, abbiano, avesse, avessero, avendo, venne, vennero, viene, vengono, veniva, venivano, venga, vengano
  free: >-
    si, anche, pure, inoltre, altresì, tuttavia, ciononostante, però, invece, invero, infatti, comunque,
    intanto, frattanto, allora, ora, qui, lì, là, ivi, via, su, giù, molto, assai, ben, proprio, propria,
    stesso, stessa, altro, altra, entrambi, entrambe, rispettivamente, complessivamente, addì, suddetto,
    suddetta, nondimeno, eppure, predetto, predetta, ecco, orbene, cioè, ossia
  but: ma, mentre
  possessive: ''
  clitic: "mi, ti, ci, ce, vi, ne, li, lo, la, le, gli, l'"
  resuming: "lo, la, li, le, l'"
  stressing: certo, certamente, veramente, vero, invero, ora, or, orbene, ecco, bene
  opening: è, e, di, per, in, ben
  too: troppo
  aforesaid: detto, detta, detti, dette, predetto, predetta, predetti, predette
  supposing: fosse, fossero, avesse, avessero
  present: ''
  past: ''
  passive: fu, furono, stato, stata, stati, state, venne, vennero, viene, vengono, veniva, venivano, venga, vengano, essere, esser
  have: ha, hanno, ho, abbiamo, aveva, avevano, abbia, abbiano, avesse, ebbe
  nobody: nessuno, niente, nulla
  than: più, meno
  and_a_half: e mezzo, e mezza
  pointing: gli, lo, la, le, l', vi, ivi, quale
  or: o, oppure
  nor: né
  where: dove, ove
  oblique: cui  # a relative that is never the subject
  when: quando, allorché, finché, fino a quando
  there: lì, là, qui, vi, ci, ivi
  negative_prefixes: dis
  again_prefixes: ri
  arguing: >-
    nonostante, malgrado, pur, affinché, acciocché, in modo che, tuttavia, ciononostante, nondimeno, eppure,
    invece, infatti, intanto, frattanto, in frattempo
  near: presso, verso
  aged: ''
  degree: molto, assai, tanto, moltissimo, tantissimo, grande, grandissimo, grave, gravemente, seriamente, notevole, notevolmente
  light: >-
    fare, dare, prendere, mettere, porre, andare, venire, diventare, divenire, cominciare, iniziare, avvenire,
    accadere, succedere, verificare, tenere, vedere, trovare, portare, restare, rimanere, stare,
    usare, comprendere, seguire, ricevere, subire, risultare, effettuare, svolgere, compiere, riuscire, numero, totale,
    somma, cifra, volta, tempo, giorno, data, anno, mese, luogo, evento, fatto, cosa, parte, caso, modo, nome,
    chiamare, lavorare, situare, ammontare, raggiungere, periodo, persona, inizio, corso, pari, motivo, età
  bare: avvenire, accadere, succedere, verificare, diventare, divenire, andare, venire, stare, restare, rimanere, risultare, ammontare
  saying: >-
    sentire, dire, raccontare, affermare, riferire, scrivere, dichiarare, riportare, sostenere, ricordare, aggiungere,
    annotare, registrare, indicare, menzionare, narrare, spiegare, annunciare, segnalare, precisare, descrivere,
    attribuire, collocare, datare, contare, parlare, citare, attestare, assicurare, osservare, nominare
  agreeing: anche, pure, confermare, concordare
  alleging: sostenere, asserire, affermare, insinuare, sentire
  believing: pensare, credere, ritenere, sospettare, supporre, considerare, giudicare, temere, reputare
  view: giudizio, parere, avviso, opinione, dire
  document: nota, lettera, racconto, rapporto, intervista, memoria, articolo, testimonianza, registro
  title: signor, signore, signora, signorina, sig., sig.ra
  occasion: riunire, adunare
  reflexive: ''
  being: diventare, divenire, restare, rimanere
  mutual: sposare, incontrare
  intending: >-
    intendere, sperare, volere, tentare, provare, cercare, proporre, promettere, minacciare, prevedere, offrire,
    progettare, programmare, decidere, deliberare, chiedere, ordinare, raccomandare, fingere, intenzione, programma
  doing: costringere, obbligare, aiutare, tornare, finire
  denying: negare, smentire, rifiutare, impedire, mancare, vietare, evitare, respingere, mancanza, assenza, privo, ignorare
  unreal: presunto, supposto, ex, falso, finto, tentato, possibile, probabile, sedicente, cosiddetto, previsto, mancato
  causing: per, da, di, con, causa, motivo, ragione
  droppable: tutti, tutte, tutto, tutta, ogni, intero, intera, solo, soltanto, solamente, sempre, di nuovo, nuovamente
  early: inizio, inizi, principio, primi, prima
  middle: metà
  late: fine, seconda, ultimi, tardo, tarda
  chatter: ecco il testo, ecco la, riscritto, riscritta, riscrittura, parafrasi, modello linguistico, la frase, il testo originale, here is, rewritten, fammi sapere
phrases:
  free:
    formula: >-
      avvenne che, accadde che, successe che, sia noto che, si dà atto che, si sappia che, si ricorda che,
      si rende noto che, è da sapere che, si fa presente che, si prende atto che, si noti che, va ricordato che,
      capitò che, così fu che, fu così che, occorse che, il detto, la detta, i detti, le dette, per la cronaca, correva, sia noto a tutti che,
      sia a tutti noto che, si mette a verbale che, si fa noto che, si fa memoria che, sia ricordato che, si annota che,
      si registra che, da notare che, va notato che, sappiate che, si diede il caso che,
      anni di cristo, quanto a, da parte sua, in frattempo, in tutto, in totale, a contrario, di altra parte, oltre a ciò, a testa, a sua volta, sempre a, non solo, non poco, se n'
  preposition:
    at: a, in, presso, dentro, durante, in corso di, su, a interno di, entro
    to: verso, in direzione di
    from: da
    by: da, a opera di, da parte di
    of: di
    with: con, insieme a, insieme con, assieme a, mediante, per mezzo di, tramite
    for: per, a favore di, a fine di, a scopo di
    as: come, in qualità di
    over: sopra, a di sopra di
    under: sotto, a di sotto di
    along: tra, attraverso, lungo, riguardo a, intorno a, attorno a, oltre a
  qualifier:
    against: contro
    near: vicino a, in pressi di, accanto a, in vicinanze di, in prossimità di, non lontano da
    behind: dietro, dietro a
    before: davanti a, dinanzi a, innanzi a, di fronte a
    outside: fuori da, fuori di
    except: tranne, eccetto, salvo, fuorché, a eccezione di
    instead: invece di, anziché, a posto di, in luogo di
  negation:
    not: non, mai, giammai, nessuno, nessun, nessuna, niuno, niente, nulla, né, neppure, nemmeno, neanche, senza, mica
  hedge:
    possible: forse, può darsi, può essere, è possibile che, non è escluso che, non si esclude che, potrebbe, potrebbero, magari, possibilmente
    probable: probabilmente, è probabile, con ogni probabilità, con tutta probabilità, verosimilmente, presumibilmente, è verosimile
    unlikely: è improbabile
    seeming: >-
      pare, mi sa che, sembra, sembrano, paiono, a quanto pare, a quanto sembra, apparentemente, parrebbe, sembrerebbe, parve,
      pareva, sembrava, si pensa, si crede, si ritiene, si suppone, si presume, si sospetta, si pensava, si credeva,
      si riteneva, si ritenne, sarebbe, sarebbero, avrebbe, avrebbero
    said: >-
      si dice, si racconta, si narra, dicono che, raccontano che, a quanto si dice, a quanto si racconta, dicesi,
      narrasi, si tramanda, si diceva, si disse, si raccontava, corre voce, corse voce, correva voce, si mormora,
      si mormorava, si vocifera, si vociferava, gira voce, girava voce
  according:
    word: secondo, a detta di, stando a, a dire di, in racconto di, in parole di, secondo quanto riferito da
    view: a giudizio di, a parere di, a avviso di, in opinione di, secondo il parere di
  cause:
    cause: >-
      perché, poiché, siccome, giacché, dato che, visto che, da momento che, in quanto, perocché, a causa di,
      per via di, a motivo di, per effetto di, per cagione di, a cagione di, per colpa di, grazie a, dovuto a,
      dovuta a, dovuti a, dovute a, causato da, causata da, provocato da, provocata da, in seguito a, a seguito di
  effect:
    effect: >-
      perciò, pertanto, quindi, dunque, di conseguenza, per questo, per questo motivo, cosicché, sicché, così,
      per cui, onde, causò, causarono, causando, causato, provocato, provocò, provocarono, provocando, ha causato, ha provocato
  condition:
    if: se, qualora, purché, a condizione che, a patto che, in caso in cui, solo se, soltanto se, in caso di
    unless: a meno che, salvo che
  order:
    after: dopo, dopo che, dopo di, una volta che, successivamente a, non appena, da quando, fin da, sin da
    then: poi, in seguito, successivamente, dopodiché, più tardi, indi, poscia
    before: prima di, prima che, avanti che, finché, fino a che, fino a quando, fino a, sino a
  link:
    link: >-
      quando, allorché, allorquando, mentre, benché, sebbene, nonostante, malgrado, quantunque, anche se, pur,
      per quanto, affinché, acciocché, in modo che
  quantifier:
    all: tutti, tutte, tutto, tutta, ogni, ciascun, ciascuno, ciascuna, ognuno, intero, intera, interamente, completamente, di tutto
    some: alcuni, alcune, qualche, taluni, talune, certi, diversi, diverse, parecchi, parecchie, vari, varie, in parte
    many: molti, molte, molta, numerosi, numerose, tanti, tante, parecchi, parecchie
    most: la maggior parte di, maggior parte di, la maggioranza di, gran parte di, buona parte di
    few: pochi, poche, poco, poca
    half: metà
    only: solo, soltanto, solamente, unicamente, appena
    less: meno
    another: un altro, un altra
    almost: quasi, pressoché
    always: sempre
    often: spesso, sovente, di frequente, frequentemente
    sometimes: talvolta, a volte, talora, qualche volta
    usually: di solito, solitamente, in genere, generalmente, di norma
    rarely: raramente, di rado
    again: di nuovo, nuovamente, un altra volta
    weak: più, alcun, alcuna, alcuno, perfino, persino, esattamente, precisamente, ancora, tuttora, già, infine, finalmente
  amount:
    25 %: un quarto di, di un quarto
    33 %: un terzo di, di un terzo
    50 %: metà di
    67 %: due terzi di
    75 %: tre quarti di
    10 anni: un decennio
    '12': dozzina di
  modal:
    must: deve, devono, dovette, dovettero, doveva, dovevano, bisogna, occorre, è tenuto a, sono tenuti a, è necessario, dovrebbe, dovrebbero, dovrà, dovranno
    can: può, possono, poté, poterono, poteva, potevano, potuto, possa, possano, potesse
    will: sarà, saranno, verrà, verranno, avrà, avranno
