# Words that tell what a capitalised name stands for. The English file explains each table.
titles:
  m: >-
    signor, signore, sig, messer, messere, ser, don, fra, frate, padre, prete, pievano, parroco, vescovo,
    arcivescovo, cardinale, papa, abate, monsignor, mons, re, imperatore, principe, duca, conte, marchese,
    barone, cavalier, cav, mastro, maestro, dottor, dottore, dott, professor, professore, nonno, bisnonno,
    zio, prozio, cugino, fratello, figlio, marito, podestà, doge, priore, canonico, ragionier, notaio
  f: >-
    signora, signorina, sig.ra, sig.na, monna, madonna, donna, suor, suora, madre, badessa, regina,
    imperatrice, principessa, duchessa, contessa, marchesa, baronessa, dottoressa, dott.ssa,
    professoressa, prof.ssa, maestra, nonna, bisnonna, zia, prozia, cugina, sorella, figlia, moglie, vedova
  any: >-
    dr, prof, avvocato, avv, ingegner, ingegnere, ing, architetto, arch, geometra, geom, rag, onorevole,
    on, senatore, sindaco, sindaca, presidente, ministro, assessore, prefetto, giudice, capitano, cap,
    tenente, colonnello, generale, gen, maresciallo, brigadiere, sergente, comandante, commissario
given:
  m: >-
    achille, adriano, agostino, alberto, aldo, alessandro, alfonso, alfredo, amedeo, andrea, angelo,
    antonio, armando, arturo, attilio, bartolomeo, battista, benedetto, beppe, bernardo, bruno, carlo,
    carmelo, cesare, claudio, corrado, cosimo, cristoforo, daniele, dante, dario, davide, dino, domenico,
    edoardo, emanuele, emilio, enrico, enzo, ernesto, ettore, eugenio, fabio, fabrizio, federico,
    ferdinando, filippo, francesco, franco, gabriele, gaetano, gennaro, giacomo, gianni, gigi, gino,
    giorgio, giovanni, girolamo, giuliano, giulio, giuseppe, gregorio, guglielmo, guido, iacopo, jacopo,
    leonardo, lorenzo, luca, luciano, ludovico, luigi, marcello, marco, mario, martino, massimo, matteo,
    maurizio, mauro, michele, nanni, nicola, niccolò, nino, orlando, paolo, pasquale, peppe, peppino,
    piero, pietro, raffaele, renato, renzo, riccardo, rinaldo, roberto, rocco, salvatore, sandro,
    sebastiano, sergio, silvio, simone, stefano, tommaso, tonino, ugo, umberto, vincenzo, vittorio
  f: >-
    ada, adele, agata, agnese, alessandra, alessia, alice, amalia, angela, anita, anna, antonia,
    antonietta, assunta, barbara, beatrice, bianca, bice, camilla, carla, carmela, carolina, caterina,
    cecilia, chiara, clara, claudia, concetta, costanza, cristina, daniela, elena, eleonora, elisa,
    elisabetta, elvira, emilia, emma, ester, federica, filomena, franca, francesca, gemma, gina, giorgia,
    giovanna, giulia, giuseppina, ida, ilaria, irene, isabella, laura, letizia, lina, lisa, lucia,
    luigia, luisa, maddalena, margherita, maria, marina, marta, martina, matilde, monica, nina, olga,
    paola, pina, rita, roberta, rosa, rosalia, rosina, sara, silvia, simona, sofia, teresa, valentina,
    valeria, virginia, vittoria
endings: {m: o, f: a}
kin:
  mother: madre, mamma
  father: padre, papà, babbo
  grandmother: nonna
  grandfather: nonno
  wife: moglie
  husband: marito
  daughter: figlia
  son: figlio
  sister: sorella
  brother: fratello
  aunt: zia
  uncle: zio
nicknames:
  giuseppe: beppe, peppe, peppino, pino, bepi
  giovanni: gianni, nanni, vanni
  antonio: tonino, tonio, toni
  pietro: piero, pierino
  francesco: cecco, checco, ciccio
  luigi: gigi, gigino
  salvatore: totò, turi
  domenico: mimmo, menico
  lorenzo: renzo
  alessandro: sandro
  filippo: pippo
  tommaso: maso
  vincenzo: enzo, cencio
  giuseppina: pina, peppina
  beatrice: bice
  margherita: ghita, rita
  elisabetta: betta, bettina
  maddalena: lena
  caterina: rina, nina
  rosa: rosina, rosetta
  teresa: teresina
heads:
  institution: >-
    comune, consiglio, giunta, commissione, parlamento, senato, camera, tribunale, corte, ministero,
    ufficio, agenzia, autorità, governo, università, collegio, scuola, accademia, istituto, polizia,
    esercito, reggimento, brigata, prefettura, questura, regione, provincia, signoria, curia, procura,
    protezione, capitolo, direzione
  organization: >-
    srl, s.r.l, spa, s.p.a, snc, società, compagnia, banca, banco, cassa, associazione, circolo, unione,
    arte, partito, lega, fondazione, gruppo, cooperativa, consorzio, confraternita, ditta, ferrovie,
    officine, corriere, gazzetta, movimento, sindacato, fratelli,
    airlines, airways, ltd, inc, company, group, bank
  place: >-
    via, viale, piazza, vicolo, ponte, fiume, torrente, lago, mare, golfo, isola, monte, colle, poggio,
    valle, val, parco, bosco, città, paese, borgo, villa, castel, castello, rocca, torre, palazzo,
    chiesa, pieve, badia, abbazia, duomo, convento, cascina, mulino, porto, porta, stazione, ospedale,
    campo, pian, san, santa, santo, sant', s, contrada, quartiere, regno, repubblica, stati, frazione
  thing: guerra, battaglia, trattato, legge, rivoluzione, premio, coppa, festa, operazione, assedio
described:
  person: >-
    pittore, poeta, scrittore, mercante, contadino, fornaio, mugnaio, medico, direttore, direttrice,
    capomastro, operaio, amico, amica, collega, tecnico, tecnica, autista, storico, segretario
  thing: nave, goletta, piroscafo, galea, peschereccio, barca, traghetto, romanzo, film, brigantino
  organization: azienda, impresa, fornitore, cliente, giornale
particles:
  any: de, de', van, von, &
  people: di, d', da, del, della, dell', dei, degli, delle, dal, dalla
known:
  place: >-
    africa, america, asia, europa, australia, italia, francia, germania, spagna, portogallo, inghilterra,
    gran bretagna, regno unito, grecia, russia, polonia, austria, ungheria, svizzera, belgio, olanda,
    turchia, egitto, libia, india, cina, giappone, iran, iraq, israele, canada, messico, brasile,
    argentina, usa, roma, milano, napoli, torino, firenze, venezia, genova, bologna, palermo, bari, pisa,
    siena, lucca, arezzo, pistoia, perugia, padova, verona, trieste, trento, parma, modena, ferrara,
    catania, cagliari, toscana, lombardia, piemonte, veneto, sicilia, sardegna, calabria, puglia, lazio,
    campania, liguria, umbria, romagna, londra, parigi, berlino, vienna, madrid, mosca, new york, arno,
    tevere, po, alpi
  none: dio, iddio, cristo, natale, pasqua, utc, gb, mb, tb, ok, nord, sud, est, ovest, stato
