# What an edition needs to withhold names and sums, and what the author's notes say.
# With a figure, these words mark a sum of money. A currency's sign always does.
currencies: pound, pounds, quid, fiver, tenner,
  sterling, shilling, shillings, guinea, guineas, pence, penny,
  farthing, farthings, dollar, dollars, bucks, cent, cents, euro, euros, franc, francs, yen, yuan,
  rupee, rupees, peso, pesos, lira, lire, florin, florins, ducat, ducats, kroner, kronor, roubles,
  krona, krone, crowns, deutschmarks, zloty, zlotys, forints, rand, reais, dinars, dirhams, riyals, shekels,
  naira, baht, guilders, pesetas, drachmas, rubles, kr, zł, rs,
  gbp, usd, eur, chf, jpy, cad, aud, inr, cny, sek, nok, dkk, btc
one: a  # before a currency, it stands for a figure
# With these, a figure that has no unit is taken for one too.
money: cost, costs, costing, price, prices, priced, revenue, sales, salary, salaries, wage, wages,
  fee, fees, budget, invoice, invoiced, refund, refunds, refunded, profit, profits, paid, worth,
  fined, compensation, turnover, debt, debts, loan, pay, pays, payment, payments, spent, owed, owes, earned,
  charged, rent, tax, bonus, damages, ransom, funds, grant, donated, lent, borrowed, sum
# Nouns that count things with no plural ending. Without this key, any known word may be one.
plural_as_they_are: people, staff, crew, personnel, police, folk, clergy, cattle, sheep, deer, fish,
  swine, head, aircraft, dead, injured, percent, per, today, later, apiece, ago
within: [in, near]  # before a place, and never before a person
before_things: [the, a, an, our, their, its, this, that, each, every]
# In these patterns {name} is a capitalised word.
address:
  - '(?:(?:Flat|Apt\.?|Apartment|Suite|Unit) \w{1,4},? )?(?:(?![12]\d{3} )\d{1,5}[A-Za-z]?,? )?(?:{name} ){1,3}(?:Street|Road|Avenue|Lane|Terrace|Crescent|Boulevard|Rd|Ave|Blvd)'
  - '(?:(?:Flat|Apt\.?|Apartment|Suite|Unit) \w{1,4},? )?(?![12]\d{3} )\d{1,5}[A-Za-z]?,? (?:{name} ){1,3}(?:St|Dr|Ln|Drive|Close|Court|Place|Way|Row|Hill|Square|Gardens|Grove|Walk|Mews|Park|View|Rise|Green|Parade|Cottages|Circle|Highway)'
  - '\d{1,3}[a-z]? (?:[a-z]+ ){1,2}(?:street|road|avenue|lane|rd|ave)'
  - '[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d|(?<=, )[A-Z]{2} \d{5}(?:-\d{4})?'
  - 'P\.? ?O\.? Box \d+'
  - '{name}(?:stra(?:ss|ß)e|weg|gasse|straat|gatan) \d{1,4}[a-z]?|\d{1,4},? (?:[Rr]ue|[Cc]alle) (?:[a-z]{1,3} ){0,2}{name}'
telephone:
  - '(?i:ext\.?|extension|tel\.?|telephone|phone|mobile|fax):? ?\d{3,8}(?![\d -]{3})'
joining: []  # prepositions that merge with an article
phrases:
  person: Person {letter}
  name: name withheld
  address: address withheld
  telephone: number withheld
  sum: sum withheld
  source: source {letter}
  other_version: 'Another version, from {source}: {quote}'
  overruled_statement: The wording is the author's.
  overruled_time: The author corrected the date to {value}.
  overruled_place: The author corrected the place to {value}.
  overruled_actors: The author corrected who took part to {value}.
  overruled_none: unknown
  on_the_word: 'Grounds: {reason}.'
  statement: The author's statement.
  cited: "The author's statement, citing: {citation}"

# Verbs of what happens, whose bare subject is no person: "Work began".
happenings: [begin, start, continue, resume, stop, end, cease, rise, fall, follow, break, spread]
