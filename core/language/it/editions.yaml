# What an edition needs to withhold names and sums, and what the author's notes say.
# With a figure, these words mark a sum of money. A currency's sign always does.
currencies: euro, lira, lire, soldo, soldi, denari, centesimi, fiorino, fiorini, ducato, ducati,
  scudo, scudi, zecchini, baiocchi, sterlina, sterline, dollaro, dollari, franchi, yen, yuan, rubli,
  gbp, usd, eur, chf, jpy, cad, aud, inr, cny, sek, nok, dkk, btc
# With these, a figure that has no unit is taken for one too.
one: un, una, mezzo, mezza
money: costo, costi, costò, costa, costato, costata, costarono, prezzo, prezzi, fatturato, ricavi,
  incasso, incassi, stipendio, stipendi, salario, compenso, spesa, spese, importo, rimborso,
  rimborsi, multa, pagato, pagò, risarcimento, debito, debiti, prestito, pagata, pagati, pagarono,
  pagamento, affitto, tassa, penale, cifra, somma, valore, bilancio, speso, incassò, versò
within: [in]  # before a place, and never before a person
before_things: [un, uno, una, "un'", questo, questa, ogni]  # a surname may take "il" or "la"
# In these patterns {name} is a capitalised word.
address:
  - '(?i:via|viale|corso|piazza|piazzale|vicolo|largo|strada|contrada) (?:(?:de[a-z]{0,4}|di|\d\d?) |d[a-z]{0,3}[''’])?{name}(?: {name}){0,3}(?:,? (?:n\.? ?)?(?![12]\d{3})\d{1,4}(?:/?[A-Za-z])?)?'
  - '(?i:cap) \d{5}|(?<=, )\d{5}(?= [A-Z])'
telephone:
  - '(?i:interno|int\.|telefono|cell\.|cellulare):? ?\d{3,8}(?![\d -]{3})'
joining: [a, da, di, in, su]  # prepositions that merge with an article
phrases:
  person: Persona {letter}
  name: nome omesso
  address: indirizzo omesso
  telephone: numero omesso
  sum: somma omessa
  source: la fonte {letter}
  other_version: 'Altra versione, secondo {source}: {quote}'
  overruled_statement: La formulazione è dell'autore.
  overruled_time: "Data corretta dall'autore: {value}."
  overruled_place: "Luogo corretto dall'autore: {value}."
  overruled_actors: "Partecipanti corretti dall'autore: {value}."
  overruled_none: non si sa
  on_the_word: 'Motivo: {reason}.'
  statement: Affermazione dell'autore.
  cited: "Affermazione dell'autore, che cita: {citation}"

# Verbs of what happens, whose bare subject is no person.
happenings: [cominciare, iniziare, continuare, finire, cessare]
