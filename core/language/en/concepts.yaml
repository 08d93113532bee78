# Words that two accounts of one thing might choose. Looser than synonyms: these only help to
# find passages about the same event, and never license a rewording.
sets:
  # Happens once to its subject, so two dates for it cannot both be right.
  once: [reopen, born, die, marry, found, open, begin, end, consecrate, bury, sink, emigrate, demolish, build,
    crown, baptise, retire, treaty, graduate]
  marriage: [marry]
  birth: [born]
  death: [die]
  burial: [bury]
  retirement: [retire]
  children: [child, son, daughter]
  work: [work, worker, hire, job, office, business, trade, apprentice, factory, shop, appoint, teach]
  life: [born, marry, retire, die, bury]
  # Everyone has their own, so two subjects are two events.
  personal: [born, die, marry, bury, emigrate, baptise, retire, graduate, leave, return, injure, move]
  # Too common to tell one event from another.
  anyone: [see, say, visit, attend, meet, go, come, work, live, help, ask, thank, write, be, have,
    speak, think, know, want, try, use, take, get, make, put, place, time]
  # What a toll counts.
  fates: [die, injure, homeless, population, rescue, arrest]
  # What an incident is.
  mishaps: [fail, break, collapse, burn, explode, flood, sink]
  # Verbs by which a sentence says what the event before it made possible, or impossible.
  enables: [enable, allow, permit]
  prevents: [prevent, hinder, avert, thwart]
  # Words by which a sentence says why.
  causal: [cause, force, blame, fault, reason, trigger, provoke, prompt, result, attribute, oblige]
  # What a figure may be of: two of these are two figures.
  aspects: [long, high, wide, deep, thick, die, injure, homeless, rescue, arrest, marry, born]
repeats: again, another, second, third, further, anew, reopened, reopening, rebuilt, rebuilding, once more, remarried
opposites: north south, east west, upper lower, old new, first last, inner outer, left right, elder younger, raise lower, open close, begin end, come leave, buy sell, win lose, born die
groups:
  born: born, birth, give birth
  die: die, death, dead, kill, perish, drown, pass away, lose their life, lose his life, lose her life, fatality, victim, casualty, toll, slay, corpse, decease, succumb, live until
  injure: injure, injury, wound, hurt
  marry: marry, marriage, wed, wedding
  bury: bury, burial, funeral, inter, lay to rest
  baptise: baptise, baptize, baptism, christen
  emigrate: emigrate, emigration, immigrate
  retire: retire, retirement, resign, resignation, step down
  graduate: graduate, graduation
  crown: crown, coronation
  found: establish, founder, foundation, founding, set up, founded
  open: open, inaugurate, inauguration, unveil
  close: close, closure, shut, shut down, close down, go bankrupt, bankruptcy, wind up
  begin: begin, start, commence, break out, outbreak, onset, erupt, originate
  end: end, finish, complete, completion, cease, conclude
  consecrate: consecrate, hallow, consecration, dedicate, dedication
  build: build, construct, construction, erect, put up
  demolish: demolish, demolition, pull down, tear down, knock down, raze
  destroy: destroy, destruction, ruin, wreck, devastate, flatten, wipe out
  damage: damage, harm, spoil
  collapse: collapse, cave in, give way, fall down, topple
  repair: repair, mend, fix, patch
  burn: fire, burn, burn down, blaze, flame, conflagration, consume, gut, ignite, alight
  extinguish: extinguish, quench, put out
  explode: explode, explosion, blast, blow up, detonate
  flood: flood, inundate, inundation, deluge, overflow
  storm: storm, gale, tempest, hurricane
  disease: disease, illness, sickness, epidemic, plague, fever, infection
  sink: sink, go down, shipwreck, capsize
  ship: ship, craft, vessel, boat, steamer, liner
  come: come, arrive, arrival, reach, land
  leave: leave, depart, departure, set out, set off, sail, embark
  return: return, come back, go back
  move: move, relocate, settle, transfer
  live: live, reside, dwell, lodge
  flee: flee, escape, evacuate, evacuation
  rescue: rescue, save
  pay: pay, defray, fund, finance, donate
  cost: cost, price, worth, bill
  buy: buy, purchase, acquire
  sell: sell, sale
  give: give, gift, grant, provide, supply, bequeath
  loss: loss, lose
  raise: raise, increase, rise, grow, enlarge, expand, extend, double
  lower: lower, reduce, decrease, cut, drop
  vote: vote, approve, adopt, ratify
  appoint: appoint, appointment, elect, election, nominate
  dismiss: dismiss, sack, lay off
  meet: meet, meeting, assemble, convene, session
  treaty: treaty, peace, truce, armistice, accord, agreement, pact
  war: war, hostility
  battle: battle, fight, combat, clash
  attack: attack, assault, raid, invade, invasion
  capture: capture, seize, conquer, occupy
  arrest: arrest, detain, imprison, jail
  win: win, winner, victory, triumph
  fail: fail, failure, outage, crash, break down, breakdown, malfunction, downtime, unavailable
  restore: restore, recover, recovery, resume
  stop: stop, halt, suspend, pause
  customer: customer, client, user, subscriber
  person: person, people, man, men, woman, soul, individual, passenger
  child: child, children, kid, offspring
  soldier: soldier, troop, infantry
  worker: worker, workman, workmen, employee, staff, labourer, laborer, employ, workforce
  population: population, inhabitant, resident, citizen
  crowd: crowd, spectator, audience, attendance, guest, onlooker
  homeless: homeless, displace, refugee
  house: house, home, dwelling, cottage, residence, building
  factory: factory, mill, plant, workshop
  shop: shop, store
  town: town, city, village, borough
  last: duration, lasted, lasting
  long: long, length
  high: high, height, tall
  wide: wide, width, breadth, broad
  deep: deep, depth
  age: age, aged
  say: say, tell, state, declare, announce
  see: see, watch, observe, witness
  break: break, broke, burst, rupture, snap, crack, split, fracture
  steal: steal, theft, rob, robbery, burglary, loot, plunder
  hire: hire, recruit, engage
  teach: teach, teacher, train, instruct, tutor
  reopen: reopen, reopening
