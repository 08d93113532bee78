# The English file says what these are for.
sets:
  once: [nascere, morire, sposare, fondare, aprire, iniziare, finire, consacrare, seppellire, affondare,
    emigrare, demolire, costruire, incoronare, battezzare, pace, laurea]
  marriage: [sposare]
  birth: [nascere]
  death: [morire]
  burial: [seppellire]
  retirement: [pensione]
  children: [figlio, bambino]
  work: [lavorare, lavoro, operaio, assumere, ufficio, mestiere, apprendista, fabbrica, bottega, negozio,
    nominare, insegnare]
  life: [nascere, sposare, morire, seppellire]
  personal: [nascere, morire, sposare, seppellire, emigrare, battezzare, laurea, partire, tornare, ferire, trasferire]
  anyone: [vedere, dire, visitare, partecipare, incontrare, andare, arrivare, lavorare, abitare, aiutare,
    chiedere, scrivere, essere, avere, fare, parlare, sapere, volere, usare, prendere, mettere, rimanere, dare]
  fates: [morire, ferire, sfollato, abitante, salvare, arrestare]
  mishaps: [guasto, rompere, crollare, incendio, esplodere, allagare, affondare]
  enables: [permettere, consentire]
  prevents: [impedire, ostacolare, evitare]
  causal: [causa, causare, provocare, colpa, motivo, costringere, dipendere, dovuto, attribuire, obbligare]
  aspects: [lungo, alto, largo, profondo, morire, ferire, sfollato, salvare, arrestare, sposare, nascere]
repeats: di nuovo, nuovamente, ancora, un altro, un'altra, un' altra, seconda volta, terza volta, riaperto, riaperta, riapertura, ricostruito, ricostruita, ricostruzione
opposites: nord sud, est ovest, sopra sotto, vecchio nuovo, primo ultimo, destro sinistro, maggiore minore, aumentare ridurre, aprire chiudere, iniziare finire, arrivare partire, comprare vendere, nascere morire
groups:
  nascere: nascere, nascita, nato, nata, venire alla luce, venire al mondo
  morire: morire, morte, morto, morti, uccidere, perire, annegare, vittima, decesso, deceduto, spirare, perdere la vita
  ferire: ferire, ferito, feriti
  sposare: sposare, matrimonio, nozze, maritare
  seppellire: seppellire, sepolto, sepolti, sepoltura, funerale, esequie, tumulare
  battezzare: battezzare, battesimo
  emigrare: emigrare, emigrazione
  laurea: laurea, laureare, diplomare
  incoronare: incoronare, incoronazione
  fondare: fondare, fondazione, fondatore, istituire, costituire
  aprire: aprire, apertura, inaugurare, inaugurazione
  chiudere: chiudere, chiuse, chiusura, serrare
  iniziare: iniziare, inizio, cominciare, incominciare, scoppiare, avviare, principio, divampare
  finire: finire, terminare, completare, ultimare, concludere, cessare, compiere
  consacrare: consacrare, consacrazione, dedicare
  costruire: costruire, costruzione, edificare, erigere, innalzare, fabbricare
  demolire: demolire, abbattere, demolizione, radere
  distruggere: distruggere, distruzione, devastare, rovinare, guastare, danneggiare, danno
  crollare: crollare, crollo, franare, frana
  riparare: riparare, restaurare, restauro, aggiustare
  incendio: incendio, fuoco, bruciare, ardere, fiamma, rogo, appiccare
  spegnere: spegnere, spento, domare, estinguere
  esplodere: esplodere, esplosione, scoppio
  alluvione: alluvione, piena, inondazione, inondare, straripare, esondare, diluvio, allagare
  tempesta: tempesta, burrasca, bufera, temporale
  malattia: malattia, morbo, epidemia, peste, pestilenza, contagio, febbre
  affondare: affondare, naufragare, naufragio
  nave: nave, barca, piroscafo, bastimento, imbarcazione, peschereccio
  arrivare: arrivare, arrivo, giungere, raggiungere, sbarcare
  partire: partire, partenza, salpare, imbarcare, imbarcato, imbarco, lasciare
  tornare: tornare, ritornare, ritorno, rientrare
  trasferire: trasferire, traslocare, stabilire
  abitare: abitare, vivere, risiedere, dimorare
  fuggire: fuggire, fuga, scappare, evacuare, sgomberare
  salvare: salvare, soccorrere
  pagare: pagare, finanziare, spesa, sovvenzionare, pagamento
  costare: costare, costo, prezzo
  comprare: comprare, acquistare, acquisto
  vendere: vendere, vendita
  donare: donare, dono, regalare, donazione, offrire, lascito
  aumentare: aumentare, aumento, crescere, raddoppiare, ampliare, rincarare
  ridurre: ridurre, diminuire, calare, abbassare
  approvare: approvare, votare, deliberare, stanziare
  eleggere: eleggere, elezione, eletto, nominare, nomina
  incontrare: incontrare, riunire, riunione, adunare, assemblea
  pace: pace, accordo, trattato, tregua, armistizio, patto
  guerra: guerra, ostilità, conflitto
  battaglia: battaglia, scontro, combattere, zuffa
  attaccare: attaccare, assalire, assalto, invadere
  conquistare: conquistare, espugnare, occupare
  arrestare: arrestare, catturare, imprigionare, prigioniero, prigione
  vincere: vincere, vincitore, vittoria
  guasto: avaria, disservizio, interruzione, fallire, malfunzionamento, bloccare
  ripristinare: ripristinare, ripristino, riprendere, riattivare
  cliente: cliente, utente, abbonato
  persona: persona, uomo, uomini, donna, anima, individuo, gente, passeggero
  figlio: figlio, figli, bambino, figliolo, prole
  soldato: soldato, armato, truppa
  operaio: operaio, lavoratore, dipendente, addetto, bracciante
  abitante: abitante, popolazione, residente, cittadino
  folla: folla, spettatore, pubblico, invitato, presenti
  sfollato: sfollato, senzatetto, profugo
  casa: casa, abitazione, edificio, dimora
  fabbrica: fabbrica, stabilimento, officina
  bottega: bottega, negozio
  paese: paese, città, borgo, villaggio
  durare: durare, durata
  lungo: lungo, lunghezza
  alto: alto, altezza
  dire: dire, dichiarare, affermare, annunciare
  vedere: vedere, guardare, osservare
  rompere: rompere, rottura, rotto, cedere, spaccare, spezzare
  rubare: rubare, furto, sottrarre, rapina, trafugare
  assumere: assumere, ingaggiare, reclutare
  insegnare: insegnare, maestro, insegnante, istruire
  profondo: profondo, profondità
