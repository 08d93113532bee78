# Diagnostic pairs: the same content twice. core/style/catalogue.yaml says what each side shows.
storm:
  - La burrasca venne di notte. Il molo cedette. Due barche affondarono. Nessuno dormì.
  - E venne di notte la burrasca, e cedette il molo, e affondarono due barche; e in paese non ci fu chi dormisse.
harvest:
  - Poiché la pioggia, che era cominciata a giugno, non smise finché il grano non fu a terra, il raccolto andò perduto; il pane, perciò, fu caro tutto l'inverno.
  - Da giugno piovve fino a stendere il grano. Il raccolto andò perduto e il pane fu caro tutto l'inverno.
school:
  - La scuola chiuse. I bambini erano pochi. Il comune vendette la casa.
  - L'istituto, le cui iscrizioni erano diminuite senza rimedio, fu soppresso dall'amministrazione, la quale provvide poi ad alienare l'immobile.
bell:
  - Fu gittata la campana in primavera, e dodici buoi la trassero alla torre, e quivi stette infino a che il gelo non la fendé.
  - La campana fu fusa in primavera e dodici buoi la portarono alla torre. Restò lì finché il gelo la spaccò.
ferry:
  - Benché fosse vecchio, il traghetto rimase in servizio, giacché il ponte, che pure il paese desiderava, sarebbe costato troppo.
  - E il traghetto era vecchio, e il paese voleva un ponte, e il ponte costava troppo; e il traghetto continuò come prima.
line:
  - La nuova ferrovia aprì a maggio ed era lunga sessanta chilometri. Lungo il percorso aveva sei stazioni. Il biglietto costava due lire.
  - 'Ferrovia aperta a maggio. Sessanta chilometri, sei stazioni. Biglietto: due lire.'
fair:
  - "La fiera aprì lunedì.\n\nVennero mandriani da tre province.\n\nMercoledì la pioggia la fece chiudere."
  - La fiera aprì lunedì. E vi vennero mandriani da tre province. E il mercoledì piovve, e la fiera fu chiusa.
library:
  - La biblioteca parrocchiale, 900 volumi lasciati da un chirurgo, aprì nel 1820 sopra il mercato del grano; seguirono entro un decennio prestito festivo, piccole multe e catalogo a stampa.
  - "La biblioteca parrocchiale aprì nel 1820 sopra il mercato del grano. Un chirurgo le aveva lasciato 900 libri.\n\nDieci anni dopo prestava nei giorni di festa. Aveva piccole multe e un catalogo a stampa."
strike:
  - "Venerdì i tessitori si fermarono.\n\n«Così non si campa», disse il loro capo.\n\n«Di più non ho», rispose il padrone."
  - Venerdì i tessitori si fermarono. Secondo il loro capo, la paga non bastava per vivere. Il padrone rispose che non poteva dare di più.
mine:
  - Quell'anno la miniera produsse 400 tonnellate e rese il cinque per cento. A novembre crollò una galleria e morirono nove uomini. Il lavoro riprese a gennaio.
  - "Produzione dell'anno: 400 tonnellate. Utile: cinque per cento.\n\nPoi, a novembre, il monte si chiuse sopra nove uomini.\n\nIl lavoro riprese a gennaio."
abbess:
  - In quel verno passò di questa vita la venerabile badessa, e con grande onore fu riposta nella chiesa ond'era stata custode.
  - La badessa morì quell'inverno e ricevette sepoltura ufficiale nella chiesa affidata alla sua amministrazione.
well:
  - Il pozzo era sporco, e chi ci beveva si ammalava.
  - Secondo l'ufficiale sanitario, la contaminazione del pozzo era all'origine delle affezioni riscontrate negli utenti.
wind:
  - Venne dal vespro un vento veemente, e via dal varco volse le vele.
  - Da ovest arrivò un vento forte, che spinse le barche fuori dal porto.
snow:
  - La neve cominciò verso sera. Cadde sui tetti tutta la notte. Al mattino il paese taceva.
  - Neve. Lenta e lieve si posò su soglie e solai dalla sera al sole, finché fu solo silenzio.
dam:
  - Per tutto aprile l'acqua salì lungo il muro della diga, come un ladro che prova la scala. L'ultimo giorno si fermò.
  - Gli afflussi di aprile alzarono costantemente l'invaso, con massimo il giorno 30 sotto il coronamento.
archive:
  - Il registro fu trovato in sagrestia. Mancano tre pagine.
  - Ho trovato il registro in sagrestia. Mancano tre pagine, ed è un peccato.
bakery:
  - Quel forno ti sarebbe piaciuto. Apriva alle cinque, e il caro vecchio fornaio aveva sempre un panino caldo per te.
  - Il forno apriva alle cinque. Il fornaio dava un panino ai primi clienti.
tower:
  - Salii i duecento gradini della torre. Dalla cima vidi il mare.
  - Sali e sali, duecento gradini avvolti come una conchiglia, ed eccoti il mare, una lama posata lungo il cielo.
committee:
  - La commissione si riunì undici volte, il che credo vada chiamato zelo, e deliberò, con un coraggio che non so lodare abbastanza, di riunirsi ancora.
  - La commissione si riunì undici volte e deliberò di riunirsi ancora.
toll:
  - Il pedaggio fu raddoppiato. E i carrettieri presero la via del colle. E gli incassi calarono, né c'è da stupirsi.
  - Il pedaggio fu raddoppiato, scioccamente, credo; i carrettieri presero quindi la via del colle, e avrei fatto lo stesso. Perciò gli incassi calarono, e non so dolermene.
general:
  - Venne come l'aurora, stette come una torre, cadde come una quercia; e un popolo intero pianse il suo generale.
  - Il generale arrivò, rimase qualche tempo in piedi come un monumento e morì, con dolore di tutti gli interpellati.
teacher:
  - La nostra maestra mi manca ancora. Ci ha dato quarant'anni, poveretta, e ci conosceva tutti per nome.
  - Per quarant'anni la maestra servì con onore la scuola, né vi fu fanciullo di cui ignorasse il nome.
band:
  - La banda del paese suonò per tre ore, a tratti lo stesso pezzo, e fu perdonata.
  - «Tre ore abbiamo suonato, e non sempre insieme», rideva il vecchio cornettista. «E ci hanno voluto bene lo stesso.»
fire:
  - L'incendio passò dal forno alla via vicina e distrusse venti case.
  - Fuggì dal forno la fiamma, fuggì come una fiera affamata, di via in vicolo, e venti case furono cenere.
clock:
  - «L'orologio non ha mai perso un minuto», dice il sagrestano. Ne dubito; non credo a orologi così virtuosi.
  - Secondo il sagrestano, l'orologio non ha mai perso un minuto.
wedding:
  - La dote fu fissata in seicento lire. Le nozze si fecero a giugno, e il padre della sposa pianse.
  - La dote fu fissata in seicento lire, da versarsi in due rate. E poi venne giugno, e vennero le nozze, e quel povero padre piangeva di gioia.
flood:
  - A mezzogiorno l'idrometro segnava 4,2 metri. A notte il fiume era entrato nelle case come un esattore, e ai poveri non aveva lasciato nulla.
  - A mezzogiorno l'idrometro segnava 4,2 metri. A notte il fiume era entrato nelle case, e le famiglie più povere persero i loro beni.
path:
  - Esci dal paese dietro la chiesa e segui il muro. Dopo un miglio trovi un guado. Di lì vedi il podere.
  - "Uscii dal paese dietro la chiesa e seguii il muro.\n\nDopo un miglio trovai un guado.\n\nDi lì vidi il podere."
mill:
  - Il torrente seccò, scrive il fattore. Il mulino si fermò. Secondo il libro dei fitti, il mugnaio pagò tutto.
  - Il mulino si fermò perché il torrente era secco; tuttavia il mugnaio pagò tutto il fitto.
comet:
  - Una luminosa cometa dalla lunga coda attraversò il cielo settentrionale per sei settimane autunnali, allarmando i contadini.
  - Venne una cometa. Per sei settimane di quell'autunno restò a settentrione con la sua lunga coda luminosa, e i contadini, si capisce, ebbero paura.
