# Counted by scripts/common_words.py in the UD treebanks it_markit, it_parlamint.
# CC BY-SA 4.0.
stems: >-
  a abbandon abbast abit abitudin accad accant acced acceler access accett accogl accompagn accomun
  accontent accord accorg accumul accus acquis adatt addentr addirittur adegu adess adott adozion
  adult affascin affatt afferm affett affid affidatar affinc affront agent aggiung aggiunt agir aiut
  al alcun alien alla allontan allor almen alquant altern altrettant altriment altro amar ambient
  ambigu ambit americ amic amiciz ammett amministr amor ampi analis analizz anche ancor andament
  andar anim animal anniversar anno annull antic anticip anzi apert appag appar apparent appen
  applic appogg apport apprend apprezz approfond approv appunt aprir arco are argoment arma armon
  arricc arriv arte articol artist ascolt aspett assa assassin assemble assenz assicur assiem assoc
  assol assolut assum assurd atmosfer atom attacc attegg atten attent attenzion attiv atto attorn
  attravers attribu attu attual aul aument autent autonom autor autorizz avant avanz aver avval
  avven avvent avventur avvicin avvist azion bambin bas bast beh bell bellezz ben beness bens bilanc
  biolog bis bisogn blocc bomb brev buon cad cal camb camer cammin camp cant cantant canzon cap
  capac capit capital capogrupp capovers car caratt caratterist caratterizz carc carcerar caric cart
  cas catastrof catt caus ce celebr cent centinai centr central cerc cerebral cert certezz cervell
  che chi chiam chiar chiav chied chies chiud chius ci ciascun ciel cio circ circol circond circost
  cit citt cittadin civil civilt ciò class classic clim codic coinvolg col collabor colleg collett
  colloc colloqu color colp coltiv colu com combatt cominc comm commercial commission comp compagn
  competent compless complet complic component comporr comport compost comprend comprension compres
  compromess comun comunic comunqu con concentr concep concett concezion conclud conclusion concret
  condann condivid condizion condurr conferent conferm confin confond conform confront conosc
  conoscent consapevol consapevolezz consegn conseguent consent conserv consider consigl consist
  consum cont contag contatt contempl contemporan contemporane conten contest continu contr contrar
  contrast contribu controll convinc convinzion convivent coordin copp coragg coronavirus corp corr
  corrispond cors cos coscienz cosiddett costant costitu costituzional costring costru costruzion
  cre creazion cred cresc criminal cris crist criter critic cui cultur cultural cuor cur da dal dall
  dann dannegg dar dat davant davver de debol decenn decid decin decision decret dedic dedurr defin
  definizion del delic delin dell democrat democraz denar dentr depression deput deriv descriv
  descrizion desider destin deten detent determin dett dettagl devast di dialog dibatt dichiar diec
  dietr different difficil difficolt diffond diffus diffusion dignit dimension dimostr dinanz dipart
  dipend dir dirett direttor direzion diritt disag disciplin discors discrezional discussion discut
  disegn disoccup disordin disponibil disporr disposizion distanz distingu distinzion distribu
  distrugg dittatorial dittatur divent divers divid divin divis division document dolor domand domin
  don donn dop dopoguerr dot dov drammat dubb due dunqu dur durant duratur e eccellent ecco econom
  edific educ effett effettu efficac efficient egli element elenc elettoral elettron elimin emend
  emerg emergent emozion enorm entit entramb entrar entusiasm episod epoc equilibr error esalt esam
  esatt esattezz esemp esigent esil esist esistent esistenzial esper esperient esponent esporr
  espress espression esprim essa esse essenzial esser essi esso estern estet estrem etern etic età
  europe event eventual evident evidenz evit evolu evolv extraterrestr facc facil facolt fals fam
  famigl famil famos far farl fars fas fascism fascist fatic fatt fattor favor favorevol febbrai fed
  felic fenomen ferm fermezz fest festival fianc fiduc figl figur film filosof fin final finanz
  finor fisic fiss focalizz fond fondamental font form formazion formul forn fors fort fortun forz
  fotograf fra fras frattemp front frutt funzion fuor futur galass garant gen gener general genitor
  genitorial gennai gent gest gioc gioi giorn giornal giovan gir giudic giung giust giustific
  giustiz già gli globalizz govern grad gran grand grav graz gross grupp guadagn guard guerr guid
  ide ideal ident identific ideolog idone ier ignor ii il illegal illusion illustr imit immagin
  immediat immens immigr impar impaur imped impegn impieg imporr import imposs impres impression
  improvvis in incar incontr increment indic indifferent indipendent indirizz indispens indissolubil
  individu individual indott industr industrializz infanz infatt infin influenz inform ingress iniz
  inizial innalz innat innov inoltr inquin insegn inser insiem insist instaur integr intelligent
  intend intent inter interess interior intern internazional interpret interrog interv interven
  intervent intitol intorn inutil invar invec invest invi inviol invit io ipotizz isol ispir istant
  istint istit istitu ital laborator lament lampant lanc lasc lat lavor lealt leg legal legam legg
  legger legisl lei lent letter letterar letteratur lettur li liber libert libr lim limit line lingu
  linguagg liric livell local logic lont lor lord lott luc lui lung luog là lì ma macchin macchinar
  madr maf magar magg maggior magistratur magnif mai mal malatt man manc mancanz manier manifest
  manten mar marz mass massim matemat mater material matur me meccan med medesim mediant medic megl
  membr memor men ment mental mentr mer meravigl merc merit mes mess met metod metr mett mezz mi
  miglior miliard milion mill min minim minister ministr minor mio mir miracol mission mister misur
  mit mod modal modell modern modif modific molt moltepl moltissim moment mond mondial monument mor
  moral mort mortal mostr mot motiv motor mov muov mur music musical mut nasc nascond nascost natal
  natur natural naufrag nazion nazional ne neanc necess necessar necessit neg negat nel nell nemmen
  ner nessun neurobiolog neurolog nient no noc noi nom non nonc nonost norm normal nostr not notevol
  novecent novell novit nucle null numer nuov nè o obblig obiett occasion occhi occorr occup odiern
  offrir oggett oggi ogni ognun oltre omicid omolog onorevol oper opinion opportun opposizion oppost
  oppur ora orbit ordin ordinar organ organizz orient origin originar orizzont orma ospit osserv
  ossi ostacol otten ottic ove ovver ovvi pac pacif padr paes paesagg paesin pag panoram pap par
  paradossal paragon parl parol part partecip particol particolar pass passagg passion patr paur pen
  penetr penitenziar pens pensier per perc percep percorr perd perdon perfett perfezion pericol
  period perlomen permanent permess permett persin person personagg personal pertant pes piac pian
  pianet piazz piccol pied pien pittor piuttost più plasm plausibil poc poes poet poetic poi poic
  polit poliz popol por porg porr port posit posizion possed possess possibil post pot potent potenz
  pover povert pratic precar precedent precis precision prefer prem premett prend preoccup prepar
  pres present presenz preserv president press pressappoc prest presuppost preval preved previst
  prezios prim primar princip principal prioritar priv probabil problem problemat proced process
  procur prodott produrr produzion professional profond progett programm progress prolung promess
  pront pronunz proporr propos propost propr prosegu prospett prossim protagon protest protezion
  prov proven provenient provoc provved provveditor psicolog pubblic pul pun punt pur purtropp quadr
  qual qualc qualcos qualcun qualit qualor qualsias qualunqu quand quant quantit quas quattr quell
  quest question qui quind quotid quotidian racchiud raccolt raccont radic rafforz ragazz raggiung
  ragion rapid rapport rappresent rassicur razional razz reag real realizz realment realt rec recent
  reciproc recuper regal regim region registr regol reinser relat relator relazion religion rend
  replic repubbl requis respons rest rialz ribad ricav ricc ricchezz ricerc ricev richiam richied
  richiest riconosc ricord ricostru ridurr rieduc riemp rientr rif rifer rifiut riflession riflett
  riform riformul rigid rigor riguard ril rilev riman rincorr ringraz ripet riport ripres ripresent
  risal risc riscontr riscopert risent risolv risors rispecc rispett rispond rispost ristabil risult
  risvegl riten ritir ritorn ritrov riun riusc rivel rivolg rivolt rivolu romanz ross rovin ruol
  sacrific sal salt salv salvaguard sanitar sap sbagl scamb scarcer scardin scaric scarsissim scaten
  scegl scelt scientif scienz sconosc scont scop scopert scopp scopr scorr scors scritt scrittor
  scriv scuol se secol second sed segn segnal segretar segu seguent sembr semplic sempr sen senator
  sens sensazion sensibil sent senz separ ser seren serv serviz sett settembr settiman settor sforz
  sfrutt sfumatur sguard si sicur sicurezz sigl signif signific signor silenz simil sincer sindacal
  singl singol sistem situazion social societ soddisf soddisfatt sofferent sofferm soffr soggett sol
  sold solidariet solitudin sollev soltant soluzion sopprim sopr soprattutt sopravviv sorg sorpass
  sort sorvegl sospend sospension sospett sostanz sostegn sosten sostitu sott sottolin sottoporr
  sottoscritt sottrarr sovraffoll spall spavent spaz spazial spec sper speranz speriment sperimental
  spess spettacol spicc spieg spiegazion sping spir spontane spos spost stabil stagion star
  statunitens stell stess sti stil stim stimol stor storic strad straordinar strett strument
  struttur struttural stud student stup su sub succed success sufficient sugger sul sull suo super
  superficial superior support suprem svilupp svolg svolt sè sì tal talvolt tant tecnic tecnolog
  televis television tem temat temp tempest temporane ten tend tendenz tent tentat teor teoric
  termin terr territor terz tes test testimon ti timor tip tipic titol tocc torn total tra tradizion
  traguard tram tranquill trarr trascend trascorr trasfer trasform trasmett tratt tre tribunal tropp
  trov tuo turist tutel tutt tuttav tuttor uccid ugual ulterior ultim uman unic unif uniform union
  unir unit univers universal uno uom usar uscir uso util utilizz val valid valor valorizz valut
  vantagg var vast vecc ved veloc ven vend ventiquattr ver verbal verif verific verit vers vest vi
  via vic vicin vigil violenz virtù vis vision visit vist vit vital viv vivent voc vocabolar vol
  volont volp volt vostr vot votazion zon
