# Words that tell what a capitalised name stands for.
titles:  # by gender; kin terms count as titles
  m: >-
    mr, sir, lord, king, prince, duke, earl, count, baron, emperor, tsar, pope, father, fr, brother,
    uncle, grandfather, grandpa, grandad, granddad, great-uncle, great-grandfather, master, bishop, archbishop,
    cardinal, abbot, friar, son, husband, nephew, grandson, monsieur, herr, sultan, majesty, dad
  f: >-
    mrs, ms, miss, lady, dame, queen, princess, duchess, countess, baroness, empress, mother, sister,
    aunt, auntie, grandmother, grandma, granny, gran, great-aunt, great-grandmother, widow, abbess, daughter,
    wife, niece, granddaughter, madam, madame, mme, mlle, mum
  any: >-
    dr, doctor, prof, professor, rev, revd, reverend, captain, capt, colonel, col, general, gen, major,
    maj, lieutenant, lt, lieut, sergeant, sgt, corporal, private, admiral, commander, marshal,
    president, governor, gov, senator, mayor, judge, justice, alderman, councillor, constable,
    inspector, canon, dean, deacon, pastor, rabbi, matron, officer, nurse, cousin, chancellor, minister, secretary, sheriff, surveyor, chief
given:
  m: >-
    aaron, abraham, adam, adrian, ahmed, aidan, alan, alastair, albert, alexander, alfred, ali,
    alistair, allan, ambrose, amos, andrew, angus, anthony, archibald, arnold, arthur, augustus,
    barnaby, barry, ben, benedict, benjamin, bernard, bert, bertram, bill, billy, bob, brendan,
    brian, bruce, caleb, callum, carl, carlos, cecil, charles, charlie, chas, christopher, clarence,
    clive, colin, conor, cornelius, craig, cyril, damian, dan, daniel, darren, dave, david, declan,
    denis, dennis, derek, desmond, dick, dominic, donald, douglas, duncan, dylan, eamon, ed, eddie,
    edgar, edmund, edward, edwin, eli, elias, elijah, emil, enoch, eric, ernest, ethan, eugene,
    ewan, ezra, felix, fergus, finn, francis, frank, franz, fred, frederick, friedrich, gabriel,
    gareth, gary, gavin, geo, geoffrey, george, gerald, gilbert, giles, glenn, gordon, graham,
    gregory, hamish, hans, harold, harry, hassan, hector, henry, herbert, horace, howard, hugh,
    hugo, humphrey, ian, ibrahim, igor, isaac, ivan, jack, jacob, jacques, james, jas, jason,
    jeffrey, jeremiah, jeremy, jerome, jim, jimmy, joe, joel, johann, john, johnny, jonas, jonathan,
    jorge, jose, josef, joseph, joshua, josiah, juan, julian, justin, karl, keith, kenneth, kevin,
    kieran, laurence, lawrence, leo, leonard, lewis, liam, lionel, lloyd, louis, lucas, luis, luke,
    malcolm, marco, marcus, marek, mario, mark, martin, matt, matthew, maurice, max, michael,
    miguel, mike, mohammed, moses, murray, mustafa, nathan, nathaniel, ned, neil, nicholas, nick,
    nigel, nils, noah, norman, oliver, omar, oscar, oswald, otto, owen, pablo, patrick, paul, pavel,
    pedro, percy, peter, philip, pierre, piotr, rahul, raj, ralph, raymond, reginald, reuben, rhys,
    ricardo, richard, robert, rodney, roger, ronald, rory, rowland, roy, rupert, russell, ryan,
    samuel, scott, seamus, sean, sebastian, sidney, silas, simon, stanley, stefan, stephen, steve,
    steven, stuart, ted, terence, theodore, thomas, thos, tim, timothy, tobias, tom, tomas, tommy,
    tony, trevor, vernon, victor, vikram, vincent, wallace, walter, warren, wayne, wilfred, wilhelm,
    william, willie, wm, yusuf, zachary
  f: >-
    abigail, ada, adelaide, adele, agatha, agnes, aisha, alice, alison, amanda, amelia, amina, amy,
    ana, angela, anita, ann, anna, anne, annette, annie, audrey, barbara, beatrice, bertha, beryl,
    bess, bessie, beth, betsy, betty, brenda, bridget, caitlin, carmen, carol, caroline, catherine,
    cecilia, celia, charlotte, chloe, christina, christine, claire, clara, clare, constance, cora,
    cynthia, daisy, daphne, deborah, deirdre, denise, diana, diane, dolly, dora, doris, dorothy,
    edith, edna, edwina, eileen, elaine, eleanor, elena, eliza, elizabeth, ella, ellen, elsie,
    elspeth, emily, emma, enid, erin, esther, ethel, eva, eve, fanny, fatima, felicity, fiona,
    flora, frances, freda, gertrude, gillian, gladys, gloria, grace, greta, gwen, hannah, harriet,
    hattie, heidi, helen, henrietta, hester, hilda, ida, ilse, imogen, ines, ingrid, irene, iris,
    isabel, isabella, isobel, ivy, jacqueline, jane, janet, jennifer, jenny, jessica, jessie, jill,
    joan, joanna, joanne, josephine, joyce, judith, julia, julie, karen, kate, katherine, kathleen,
    kathryn, katie, kirsty, kitty, lara, laura, leah, leila, lena, lilian, lily, linda, lisa, liz,
    lizzie, lorna, louisa, louise, lucia, lucy, lydia, mabel, madeleine, maeve, maggie, margaret,
    marguerite, maria, marian, marie, marion, marjorie, marta, martha, mary, matilda, maud, maureen,
    mavis, maya, meg, megan, melissa, michelle, mildred, millie, minnie, miriam, moira, molly,
    monica, muriel, nadia, nancy, naomi, natalie, natasha, nell, nellie, niamh, nicola, nicole,
    nina, nora, noreen, olga, olive, olivia, pamela, patricia, paula, pauline, peggy, penelope,
    phoebe, polly, priya, rachel, rebecca, rita, rosa, rosalind, rose, rosemary, ruby, ruth, sally,
    sandra, sara, sarah, sharon, sheila, shirley, siobhan, sofia, sonia, sophia, sophie, stella,
    stephanie, sue, susan, susanna, sylvia, tanya, teresa, theresa, ursula, valerie, vanessa, vera,
    veronica, victoria, violet, wendy, winifred, yasmin, yvonne, zoe
  any: alex, chris, sam, pat, jo, kim, lee, robin, jordan, morgan, taylor, evelyn, jean
endings: {}  # that show the sex of an unlisted given name
kin:  # the words for each relation
  mother: mother, mum, mom, mummy, mam, mama
  father: father, dad, daddy, papa
  grandmother: grandmother, grandma, granny, gran, nan, nana
  grandfather: grandfather, grandpa, grandad, granddad
  wife: wife, widow
  husband: husband
  daughter: daughter
  son: son
  sister: sister
  brother: brother
  aunt: aunt, auntie
  uncle: uncle
nicknames:
  william: bill, billy, will, willie, wm
  leonard: len, lenny
  oliver: olly, ollie
  patrick: paddy
  lawrence: larry
  ernest: ernie
  herbert: herb
  stanley: stan
  ronald: ron
  robert: bob, bobby, rob, robbie
  richard: dick, rick, rich
  edward: ed, eddie, ned, ted, teddy
  thomas: tom, tommy, thos
  james: jim, jimmy, jamie, jas
  john: jack, johnny, jno
  charles: charlie, chuck, chas
  george: geo
  francis: frank
  henry: harry, hal
  joseph: joe, joey
  michael: mike, mick
  david: dave
  daniel: dan, danny
  benjamin: ben
  samuel: sam, sammy
  frederick: fred, freddie
  albert: bert, bertie
  alfred: alf, alfie
  anthony: tony
  nicholas: nick
  matthew: matt
  andrew: andy
  peter: pete
  stephen: steve
  timothy: tim
  walter: walt, wally
  alexander: alex, alec, sandy
  christopher: chris, kit
  margaret: maggie, meg, peg, peggy, madge
  elizabeth: bess, bessie, beth, betsy, betty, eliza, liz, lizzie
  catherine: kate, katie, kitty, cathy, katherine
  mary: molly, polly
  sarah: sally, sadie
  ann: annie, anne, nan
  eleanor: nell, nellie
  harriet: hattie
  dorothy: dolly, dot
  susan: sue, susie
  rebecca: becky
  jennifer: jen, jenny
  frances: fanny
  winifred: winnie
  edith: edie
heads:  # a word of the name itself
  institution: >-
    board, council, committee, commission, parliament, congress, senate, assembly, court, ministry,
    department, office, bureau, agency, authority, government, university, college, school, academy,
    institute, police, army, navy, corps, regiment, division, brigade, guard, vestry, trust, service,
    administration, inspectorate, fleet, force, forces
  organization: >-
    ltd, limited, inc, corp, corporation, company, co, llc, plc, gmbh, bank, society, association, club,
    union, guild, party, league, foundation, fund, group, sons, brothers, bros, partners, railway,
    airlines, airways, systems, technologies, labs, industries, supplies, services, logistics, press,
    times, gazette, herald, records, band, team, network, front, movement, organization, organisation
  place: >-
    street, streete, road, lane, avenue, square, hill, hills, bridge, river, lake, sea, ocean, bay, island,
    islands, mount, mountain, mountains, valley, park, forest, wood, moor, county, city, town, village,
    district, quarter, province, church, chapel, cathedral, abbey, castle, palace, tower, hall, house,
    farm, mill, harbour, harbor, port, point, beach, gate, station, airport, hospital, infirmary, clinic, priory, theatre, inn, hotel,
    fort, cape, gulf, canal, creek, ward, row, wharf, quay, dock, market, temple, building, st, saint,
    san, santa, coast, peninsula, kingdom, republic, empire, states, ferry, cemetery, green, yard
  thing: war, battle, treaty, act, revolution, award, prize, cup, day, operation, championship, festival, siege
described:  # the word just before the name
  person: >-
    engineer, architect, painter, poet, writer, author, priest, vicar, merchant, farmer, baker, miller,
    surgeon, manager, director, foreman, clerk, maid, servant, neighbour, friend, colleague, driver,
    operator, technician, teacher, singer, actor, actress, leader, historian
  thing: ship, schooner, brig, steamer, barque, trawler, vessel, boat, ferry, liner, yacht, frigate, hms, ss, uss, novel, film, album, song, storm, hurricane
  organization: firm, company, vendor, supplier, customer, contractor, newspaper
particles:  # lower-case words that may stand inside a name
  any: de, van, von, da, di, du, le, la, der, del, bin, ibn, al, &, upon
  bodies: of
  saints: "'s"
known:
  place: >-
    africa, america, asia, europe, australia, england, scotland, wales, ireland, britain, great britain,
    france, germany, italy, spain, portugal, greece, russia, poland, austria, hungary, sweden, norway,
    denmark, finland, holland, netherlands, belgium, switzerland, turkey, egypt, india, china, japan,
    korea, vietnam, iran, iraq, israel, syria, canada, mexico, brazil, argentina, chile, peru, cuba,
    nigeria, kenya, algeria, ukraine, romania, serbia, pakistan, indonesia, new zealand, south africa,
    us, u.s, usa, uk, soviet union, london, paris, rome, berlin, vienna, madrid, lisbon, moscow, athens,
    dublin, edinburgh, glasgow, liverpool, manchester, bristol, oxford, cambridge, york, new york,
    boston, chicago, philadelphia, los angeles, california, texas, virginia, florida, ohio, toronto,
    sydney, tokyo, beijing, florence, venice, milan, naples, amsterdam, thames, atlantic, pacific
  none: >-
    english, british, scottish, irish, welsh, french, german, italian, spanish, greek, russian, polish,
    dutch, swedish, chinese, japanese, indian, american, canadian, australian, european, african,
    mexican, roman, persian, soviet, latin, christian, catholic, protestant, jewish, muslim, christmas,
    easter, god, almighty, utc, gmt, gb, mb, tb, ok, monday, tuesday, wednesday, thursday, friday,
    saturday, sunday, mr, mrs, north, south, east, west, northern, southern, eastern, western
