# Words that tell what a capitalised name stands for.
titles:  # by gender; kin terms count as titles
  m: >-
    mr, sir, lord, king, prince, duke, earl, count, baron, emperor, tsar, pope, father, fr, brother,
    uncle, grandfather, grandpa, granddad, great-uncle, great-grandfather, master, bishop, archbishop,
    cardinal, abbot, friar, son, husband, nephew, grandson, monsieur, herr, sultan, majesty, dad
  f: >-
    mrs, ms, miss, lady, dame, queen, princess, duchess, countess, baroness, empress, mother, sister,
    aunt, auntie, grandmother, grandma, granny, great-aunt, great-grandmother, widow, abbess, daughter,
    wife, niece, granddaughter, madam, madame, mme, mlle, mum
  any: >-
    dr, doctor, prof, professor, rev, revd, reverend, captain, capt, colonel, col, general, gen, major,
    maj, lieutenant, lt, lieut, sergeant, sgt, corporal, private, admiral, commander, marshal,
    president, governor, gov, senator, mayor, judge, justice, alderman, councillor, constable,
    inspector, canon, dean, deacon, pastor, rabbi, matron, officer, nurse, cousin, chancellor, minister, secretary, sheriff, surveyor, chief
given:
  m: >-
    aaron, abraham, adam, ahmed, alan, albert, alexander, alfred, ali, amos, andrew, anthony, archibald,
    arthur, augustus, barry, ben, benjamin, bernard, bert, bill, billy, bob, brian, bruce, caleb, carl,
    carlos, charles, charlie, christopher, clarence, colin, cornelius, daniel, dan, dave, david, dennis,
    derek, dick, donald, douglas, duncan, ed, eddie, edgar, edmund, edward, edwin, eli, elias, elijah,
    eric, ernest, ethan, eugene, ezra, felix, francis, frank, franz, fred, frederick, friedrich, gabriel,
    gary, geoffrey, george, gerald, gilbert, gordon, graham, gregory, hans, harold, harry, hassan, henry,
    herbert, horace, howard, hugh, hugo, ian, isaac, ivan, jack, jacob, jacques, james, jason, jeremiah,
    jim, jimmy, joe, johann, john, johnny, jonas, jonathan, jose, josef, joseph, joshua, josiah, juan,
    julian, karl, keith, kenneth, kevin, lawrence, leo, leonard, lewis, liam, louis, lucas, luis, luke,
    malcolm, marcus, mark, martin, matt, matthew, maurice, max, michael, mike, mohammed, moses, nathan,
    nathaniel, ned, neil, nicholas, nick, noah, norman, oliver, omar, oscar, otto, owen, patrick, paul,
    pedro, percy, peter, philip, pierre, raj, ralph, raymond, reginald, reuben, richard, robert, roger,
    ronald, roy, rupert, ryan, samuel, scott, sean, sidney, silas, simon, stanley, stephen, steve, steven,
    ted, theodore, thomas, tim, timothy, tobias, tom, tomas, tommy, tony, victor, vincent, walter,
    wilfred, wilhelm, william, willie, wm, thos, chas, geo, jas
  f: >-
    abigail, ada, adelaide, agatha, agnes, aisha, alice, amanda, amelia, amy, ana, angela, ann, anna,
    anne, annie, barbara, beatrice, bertha, bess, bessie, beth, betsy, betty, bridget, carol, caroline,
    catherine, cecilia, charlotte, chloe, christina, christine, claire, clara, constance, cora, daisy,
    deborah, diana, dolly, dora, doris, dorothy, edith, edna, eileen, eleanor, elena, eliza, elizabeth,
    ella, ellen, elsie, emily, emma, esther, ethel, eva, fanny, fatima, fiona, flora, frances, gertrude,
    gladys, grace, greta, hannah, harriet, hattie, helen, henrietta, hester, hilda, ida, ingrid, irene,
    iris, isabel, isabella, ivy, jane, janet, jennifer, jenny, jessica, jessie, joan, joanna, josephine,
    joyce, judith, julia, julie, karen, kate, katherine, kathleen, katie, kitty, laura, leah, lena,
    lilian, lily, linda, lisa, liz, lizzie, louisa, louise, lucy, lydia, mabel, maggie, margaret, maria,
    marian, marie, marion, marjorie, martha, mary, matilda, maud, maya, meg, mildred, millie, minnie,
    miriam, molly, nancy, naomi, nell, nellie, nina, nora, olga, olive, olivia, patricia, peggy, phoebe,
    polly, priya, rachel, rebecca, rosa, rose, ruby, ruth, sally, sara, sarah, sofia, sophia, sophie,
    stella, sue, susan, susanna, sylvia, teresa, ursula, vera, victoria, violet, winifred, zoe
  any: alex, chris, sam, pat, jo, kim, lee, robin, jordan, morgan, taylor, evelyn, jean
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
