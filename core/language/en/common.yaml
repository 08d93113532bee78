# Counted by scripts/common_words.py in the UD treebanks en_ewt.
# CC BY-SA 4.0.
stems: >-
  a abil abl about abov absolut accept access accid accord account achiev acquir across act action
  activ actual add addit address adjust administr admit adult advanc advic advis affair affect
  afford afghan afraid after afternoon again against age agenc agent ago agre agreement ahead aid
  air airlin all alleg allow almost alon along alreadi also altern although alway amaz amend
  american among amount analysi analyst and ani anim announc anoth answer anthrax anyon anyth anyway
  anywher apart appar appear appli applic appoint appreci approach appropri approv arab area argu
  argument arm armi around arrang arrest arriv art articl artist as asian ask aspect assassin asset
  assign assist associ assum at atmospher attach attack attempt attend attent attorney attract audit
  author avail averag avoid awar award away awesom b babi back background bad bag balanc ball band
  bank bar base basi basic bathroom be beach bear beard beat beauti becaus becom bed beer befor
  begin behavior behind believ below benefit besid bet between beyond big bigger bill billion biolog
  bird birth birthday bit bite black block blog blood blow blue board bodi bomb book border born
  both bother bottom box boy branch break breakfast breed bring british budget build burger bus busi
  but buy by cage cake calcul call camera campaign can canadian cancel candid cannot cap capabl
  capit car card care career carri case cash cat catch caus cell cent center central centuri certain
  certif chain chair challeng chanc chang charg cheap check chemic chess chicken chief child chines
  choic choos church circl citi citizen civil claim class clean clear click client climat close
  cloth coast code coffe cold collect colleg color come comfort command comment commerci commiss
  commit committe common communic communiti compani compar comparison competit complaint complet
  comput concern condit confer confid confidenti confirm conflict confus connect consid consider
  consist constant contact contain content continu contract control convers convinc cook cool
  coordin copi corner corpor correct cost could count counter counterparti countri coup coupl cours
  court cover creat creativ credit crew crime crimin critic cross cruis cultur cure currenc current
  custom cut d dad daili damag danc danger dark data date daughter day dead deal dealer dear death
  decad decent decid decis declar declin deep defens defin definit degre delet delici deliv deliveri
  demand demonstr dentist depart depend describ descript design desk despit destroy detail determin
  develop die differ difficult dine dinner direct director dirti disappoint disast discount discov
  discuss dish distribut divis do doctor document dog dollar domin donat door doubl doubt down draft
  draw dress dri drink drive driver drop drug due dure duti each earli earn easi easili eat econom
  economi edit educ effect effici effort egg egyptian either elect electr element els email emergenc
  employ employe encourag end energi engin enjoy enough ensur enter entir entiti environ epm equal
  equip error escap especi essenti establish estim etc. evalu even evening event eventu ever everi
  everyon everyth evid exact exampl excel except excit execut exist expand expect expens experi
  expert explain explor express extend extra extrem eye face facil fact fail fair faith fall famili
  fan fantast far fast fat father favor favorit fax fear feather feder fee feed feel felt femal few
  field fight figur file fill film filter final financ financi find fine finger finish fire firm
  first fish fit five fix fli flight float floor flow flower focus folk follow food foot for forc
  foreign forget form formal former forward four free freedom freez french frequent fresh fri friend
  from front full fulli fun function fund further futur fyi gain game gan garag gas gender general
  generat get gift girl give glad global go goal good govern governor graduat grant great green
  greet ground group grow guarante guaranti guess guest gun guy hair half hamster hand handl hang
  happen happi hard hate have he head health healthi hear heart heat hello help her here hey hi hide
  high himself hire his histor histori hit hold holiday home honest hope horribl hors hospit host
  hot hotel hour hous how howev huge human hundr hurt husband i ice id idea if ignor ii im imag
  imagin immedi implement import impress in includ increas incred independ indian indic individu
  industri influenc info inform initi insid instal instead instruct insur intellig intend
  interconnect interest internat internet interview into introduc invest investig invit invoic
  involv iranian iraqi irish islam islamist island isra issu it italian item itself ive job join
  joke judg jump just k keep key kid kill kind kitten know knowledg lack ladi land languag larg last
  late launch law lawyer lead leader learn leash leav left leg legal less lesson let letter level
  lie life light like limit line link list listen littl live load local locat lol long look loos
  lose loss lot love low luck lucki lunch mad mail main maintain major make male man manag mani
  manner mark market marri marriag master materi matter may mayb meal mean measur meat mechan medic
  medium meet member memori mention menu messag metal middl might mile milit militari million mind
  mine minimum minut miss missil mix model modern mom moment money month moon moral more morn most
  mother mountain mous mouth move movement movi much murder muscl music muslim must my myself nail
  name nation natur near necessari neck need negoti neighbor neighbourhood net network never new
  news next nice night no none nor normal north northern not notch note noth notic notifi now
  nuclear number object observ obsf obvious occup occur of off offer offic offici often oh oil ok
  okay old on onc one onli onlin open oper opinion opportun oppos option or order organiz origin
  other otherwis our out outsid outstand over overal own owner p pack packag page pain paint pair
  pakistani palestinian panel paper parakeet parent park part parti particip particular pass past
  patient pay payment peac peopl per percentag perfect perform perhap period person pet phone photo
  photograph physic pick pictur piec pilot pizza place plan plane plant play pleas pleasant pledg
  plenti plus pm point polic polici polit pool poor popul popular port portion pose posit possibl
  post potenti power practic prefer prepar present presid press pressur pretti prevent previous
  price prime print prior privat probabl problem procedur proceed process produc product profession
  program progress project promis promot prompt proof proper properti propos protect prove provid
  public publish pull purchas purpos push put qualiti question quick quiet quit quot r rabbit radic
  rais rang rare rat rate rather re reach read readi real realiz realli reason recal receiv recent
  recipi recommend record recruit red reduc refer reflect refus regard regim region regul regular
  relat relationship relax releas reliabl religi remain rememb remind remov repair repeat replac
  repli report repres request requir research reserv resid respect respond respons rest restaur
  result resum retir return review revis ride right risk road rock rocket role roll room round rude
  rule run s safe sale salon same sandwich satisfi saudi save say scare schedul school score screen
  sea search season seat second secret section secur see seek seem select self sell send senior sens
  separ serious serv server servic set settl settlement sever shall shape share she sheet shiit ship
  shoot shop short shot should show shuttl sick side sight sign signific silki similar simpl simpli
  sinc singl sink sit site situat six size skill sleep slight slow small smart smoke smooth snake so
  social societi soldier solut some someon someth sometim somewher son song soon sorri sort sound
  sourc south space speak speci special specif speed spend spot spread spring staff stage stand
  standard star start state statement station status stay steal step stick still stock stop store
  stori strategi street strengthen strike strong structur student studi stuff style subject
  substanti success such suck suffer suggest suicid suit summer sun sunni super suppli support
  suppos suprem sure surgeri surpris surround suspect sweet switch system tabl take talent talk tank
  target task tast tax teacher team technic technolog tell ten term terribl territori terror
  terrorist test text than thank that the their themselv then theori there therefor they thing think
  third this though thought thousand threat threaten three through throughout throw thus ticket time
  tip tire titl to today togeth tomorrow tonight too tool top total touch tour tourist toward town
  track trade trader train transact transfer transit transport travel treat treatment tri trip troop
  troubl true trust truth turn tv twice two type typic u unabl under understand unfortun uniqu unit
  unless until up updat upon use user usual vacat valu varieti various vast vehicl veri version vet
  via video view visa visit visitor voic vote wait walk wall want war warm warn wast watch water way
  we weapon wear weather web websit wed week weekend weight welcom well west western what whatev
  wheel when whenev where whether whi which while white who whole whom whose wide wife will win
  window wine winter wish with within without wolf woman wonder wont word work worker world worri
  worth would wow write wrong x year yes yesterday yet you young your yourself
