# Word lists, comma-separated and in lower case. The English file says what each is for.
name: Italiano
stemmer: italian
markers: il, di, che, e, la, del, della, nel, per, un, una, fu, è, non, con, si, le, gli, dei, da, al, alla, sono
clitics: '\w+[''’](?=\w|$)|\b(?i:de|a|da|ne|co|pe|po|ch|e)[''’]'
stand_ins: {relative: ieri, clock: '10', day: '2001', month: giugno, year: '2001'}

abbreviations: >-
  sig, sigg, sig.ra, sig.na, dott, dott.ssa, dr, prof, prof.ssa, avv, ing, arch, geom, rag, on, sen,
  mons, rev, cav, comm, gen, col, cap, ten, magg, s, ss, egr, gent, spett, cfr, es, ca, fam
number_abbreviations: int, cell, c, m, av, n, nr, p, pp, pag, vol, art, fig, sec, tel, feb, mar, apr, mag, giu, lug, ago, set, sett, ott, nov, dic
final_abbreviations: ecc, etc, s.p.a, s.r.l
sentence_openers: >-
  il, lo, la, gli, le, un, una, egli, ella, questo, questa, nel, nella, ma, dopo, quando, poi, in, per, non, si

function_words: >-
  il, lo, la, i, gli, le, l', un, uno, una, un', di, d', a, ad, da, in, con, su, per, tra, fra, del,
  dello, della, dei, degli, delle, dell', de', al, allo, alla, ai, agli, alle, all', a', dal, dallo,
  dalla, dai, dagli, dalle, dall', da', nel, nello, nella, nei, negli, nelle, nell', ne', sul, sullo,
  sulla, sui, sugli, sulle, sull', col, coi, e, ed, et, o, od, ma, però, né, non, che, ch', chi, cui,
  quale, quali, come, dove, quando, perché, poiché, se, mentre, benché, sebbene, io, tu, egli, ella,
  lui, lei, esso, essa, essi, esse, noi, voi, loro, mi, ti, si, ci, vi, ne, li, me, te, sé, s', c',
  v', mio, mia, miei, mie, suo, sua, suoi, sue, nostro, nostra, nostri, nostre, vostro, vostra, questo,
  questa, questi, queste, quel, quello, quella, quei, quegli, quelli, quelle, quell', quest', ciò,
  essere, è, sono, era, erano, fu, furono, sia, siano, fosse, fossero, sarà, saranno, sarebbe,
  sarebbero, stato, stata, stati, state, siamo, avere, ha, hanno, ho, abbiamo, aveva, avevano, ebbe,
  ebbero, abbia, avrebbe, avrebbero, avesse, venne, vennero, viene, vengono, anche, pure, più, molto,
  poi, già, ancora, così, qui, là, lì, ora, allora, dopo, prima, durante, senza, contro, verso, fino,
  ogni, tutto, tutta, tutti, tutte, altro, altra, altri, altre, stesso, stessa, quindi, dunque, solo,
  nessuno, nessuna, niuno, niuna, alcuni, alcune, molti, molte, quanto, poiché, ché, onde, ove
articles: il, lo, la, i, gli, le, l', un, uno, una, un', dal, dalla, dai, dagli, dei, degli, ai, agli
partitive: di, d'
born_to: da, a
agent_markers: da, dal, dallo, dalla, dai, dagli, dalle, dall', da'
place_prepositions: a, ad, in, presso, verso, nel, nella, nell', sul, sulla, sull'
street_words: ''
first_person: io, me, mi, mio, mia, miei, mie, m'
first_plural: noi, nostro, nostra, nostri, nostre
second_person: tu, te, ti, tuo, tua, tuoi, tue, voi, vostro, vostra, vostri, vostre
masculine: egli, lui, costui
feminine: ella, lei, costei
neuter: esso, essa, ciò
plural: essi, esse, loro, costoro
archaic: >-
  et, avea, aveano, fusse, fussono, furo, feciono, dissono, quivi, imperciò, perocché, imperocché,
  acciò, ché, onde, indi, eziandio, sanza, nimici, niuno, niuna, ebbono, vennono, ove
pointers: >-
  questo, questa, questi, queste, quel, quello, quella, quei, quegli, quelle, quell', tale, tali, ciò,
  poi, allora, così, quindi, dunque, perciò, ma, e, però, tuttavia, intanto, inoltre, anche, infine,
  invece, qui, lì, là, ivi, frattanto, infatti, né
audience: lettore, ascoltatore, abbonato
connectives: >-
  poi, allora, così, quindi, dunque, perciò, ma, e, però, tuttavia, intanto, inoltre, anche, infine,
  invece, frattanto, infatti, né
demonstratives: questo, questa, questi, queste, quest', quel, quello, quella, quei, quegli, quelli, quelle, quell', tale, tali
describing: che, di, del, della, dei, degli, delle, dell'
object_clitics: lo, la, li, le, l', gli, ne, vi, glielo, gliela, glieli, gliele, gliene
place_pointers: lì, là, ivi, laggiù, lassù, dentro, fuori, sopra, sotto, accanto, dietro, davanti, intorno, vicino
verdicts: >-
  buono, cattivo, ottimo, pessimo, saggio, sciocco, bello, brutto, piacevole, sgradevole, gentile,
  crudele, stupido, vergognoso, ingiusto, intollerabile, avaro, meraviglioso, orribile, inutile,
  incapace, inadeguato, intelligente, felice, fortunato, sfortunato, coraggioso, vile, testardo,
  irresponsabile, ridicolo, bravo, migliore, peggiore
judgements: >-
  follia, sbaglio, vergogna, meraviglia, miracolo, sciocco, genio, eroe, mascalzone, tradimento, farsa,
  peccato, trionfo, delizia, seccatura, bruttezza, santo, fiasco
someone: uomo, donna, persona, gente, tipo
requesting: chiedere, domandare, volere
coordinators: e, ed, ma
before_a_vowel: ad, ed, od
additive: e, ed, inoltre, poi
contrastive: ma, però, tuttavia, benché, sebbene, invece, eppure, nonostante
stative: >-
  essere, avere, sembrare, parere, sapere, possedere, appartenere, contenere, consistere, restare,
  costare, misurare, pesare, amare, volere, significare, comprendere, esistere, dipendere, credere,
  pensare, trovarsi, valere, abitare
reporting: >-
  dire, raccontare, sostenere, affermare, riferire, credere, pensare, supporre, sentire, scrivere,
  dichiarare, sospettare, temere, sperare, negare, stimare, ritenere, annunciare, spiegare, ammettere,
  chiedere, narrare

separators: ['.', ',']
roman_amounts: true
one: un, uno, una
not_numbers: milioni, miliardi, mila, un, uno, una, zero
and_a_half: e mezzo
scales: {dozzina: 12, dozzine: 12, decina: 10, centinaio: 100, migliaio: 1000, mila: 1000,
  milione: 1000000, milioni: 1000000, miliardo: 1000000000, miliardi: 1000000000}
labels: >-
  release, versione, n, numero, stanza, capitolo, pagina, sezione, passo, ticket, porta, errore, volo,
  linea, binario, figura, tabella, modello, tipo, unità, pompa, reparto, codice, livello, articolo, fase
units:
  length: {0.001: 'mm, millimetri', 0.01: 'cm, centimetri', 0.3: 'piede, piedi', 0.58: 'braccio, braccia',
    1: 'metro, metri, m', 1000: 'km, chilometro, chilometri', 1609.3: 'miglio, miglia'}
  area: {1: 'mq, metri quadrati, metri quadri', 10000: 'ettaro, ettari', 1000000: 'kmq, chilometri quadrati'}
  duration: {0.001: 'ms, millisecondi', 1: 'secondo, secondi', 60: 'minuto, minuti', 3600: 'ora, ore',
    86400: 'giorno, giorni, dì', 604800: 'settimana, settimane', 2630000: 'mese, mesi', 31557600: 'anno, anni'}
  weight: {0.001: 'grammo, grammi', 0.34: 'libbra, libbre', 1: 'kg, chilo, chili, chilogrammi',
    100: 'quintale, quintali', 1000: 'tonnellata, tonnellate'}
  volume: {0.001: ml, 1: 'litro, litri', 100: 'ettolitro, ettolitri'}
  data: {0.001: kb, 1: mb, 1000: gb, 1000000: tb}
  lire: {0.05: 'soldo, soldi', 1: 'lira, lire'}
  florins: {1: 'fiorino, fiorini'}
  ducats: {1: 'ducato, ducati'}
  scudi: {1: 'scudo, scudi'}
  sterling: {1: 'sterlina, sterline, £'}
  dollars: {1: 'dollaro, dollari, $'}
  euros: {1: 'euro, €'}
  share: {1: 'percento, per cento, %'}
  heat: {1: 'grado, gradi, °'}
surnames_too: villa, monte, valle, colle, costa, ponte, torre, porta, campo, guerra, corte, rocca, chiesa, festa
legal_forms: srl, s.r.l, spa, s.p.a, snc
ends_of_people: avventuriero, zoologo
person_nouns: >-
  papà, babbo, mamma, uomo, donna, ragazzo, ragazza, bambino, bambina, figlio, figlia, padre, madre, fratello, sorella,
  moglie, marito, zio, zia, cugino, amico, amica, medico, prete, re, regina, sindaco, capitano, servo,
  direttore, maestro, giudice, padrone, vescovo

drops_subjects: true
before_verb: glielo, gliela, glieli, gliele, gliene, non, mi, si, s', lo, la, li, le, l', gli, ne, vi, ci, c', ce
be: essere
passive_helpers: venire
backshift: {è: era, ha: aveva, hanno: avevano}
contracted: {}
reflexive: si, s'
object_or_owner: ''
possessive: suo, sua, suoi, sue
titles_with_article: signor, signora, signorina, dottor, dottoressa, professor, professoressa, ingegner, avvocato
put_off_to: a, ad, al, all'
have: avere, essere  # what makes a perfect
bodies: ''  # the noun comes first in these names
settlements: città, paese, villaggio, comune
sexes: {uomo: m, ragazzo: m, bambino: m, donna: f, ragazza: f, bambina: f}
own_nouns: io
own_owners: mio, mia
own_pronouns: {any: {mi: si, mio: suo, mia: sua, miei: suoi, mie: sue}}
own_helpers: {ho: ha, sono: è}
before_own_verb: io, mi, ti
their_words: {nostro: loro, nostra: loro, nostri: loro, nostre: loro}
themselves: {ci: si}
its_words: {}
to_us: ci, ce
with_there: essere, esserci, stare, andare, venire, entrare, tornare, restare, rimanere, abitare, vivere, volere, credere, pensare, riuscire, mettere, provare
parents: papà, babbo, mamma
kin: {padre: il padre, papà: il padre, babbo: il padre, madre: la madre, mamma: la madre,
  fratello: il fratello, sorella: la sorella, marito: il marito, moglie: la moglie, figlio: il figlio,
  figlia: la figlia, nonno: il nonno, nonna: la nonna, zio: lo zio, zia: la zia, cugino: il cugino,
  cugina: la cugina, suocero: il suocero, suocera: la suocera, cognato: il cognato, cognata: la cognata}
handling: aprire, chiudere, costruire, ricostruire, comprare, vendere, riparare, restaurare, demolire, distruggere
earlier: aveva, era
before_surname: il, lo, la, l', del, della, dell', al, alla, all', dal, dalla, dall', col, sul, sulla
dated_verbs: essere, accadere, avvenire, succedere, risalire, cadere, durare

place_from: da, dal, dalla, dallo, dall'
place_to: per, verso
giver_markers: ''
negating: in, im, dis
place_at: sotto, sul, sulla, a, ad, al, alla, allo, all', in, nel, nella, nello, nell', presso
counting: numero, totale, contare, cifra, somma, stima, stimare, ammontare
# Verbs whose subject often follows them.
intransitive: >-
  morire, nascere, arrivare, giungere, venire, partire, tornare, scoppiare, seguire, accadere, avvenire,
  cadere, crollare, cominciare, iniziare, finire, crescere, bruciare, restare, rimanere, annegare, perire,
  sorgere, apparire, correre, passare, entrare, uscire, mancare, cessare, affondare, riaprire, chiudere, essere
also_transitive: cominciare, iniziare, finire, crescere, bruciare, passare, affondare, riaprire, chiudere, essere
landmarks: via, viale, corso, piazza, vicolo, largo, ponte, badia, abbazia, chiesa, mulino, cascina, ospedale, convento, contrada, località
fractions: {mezzo: 0.5, mezza: 0.5, mezz': 0.5}
doing: fare
likening: come
in_role: come
offering: potere, possibile, dovere, bisognare
modals: deve, devono, dovrebbe, dovrebbero, va, vanno, può, possono
surname_prefixes: lo, la, li, di, d', da, del, della, dell', dal, dalla, degli
