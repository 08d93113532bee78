# What a table's columns mean, and how a row is put into words. Headers are matched whole, in any
# case, against the lists of every language; the words are those of the project's language.
roles:
  name: person, name, who, individual, member, patient, employee, full name, child, deceased, name and surname
  given: first name, first names, given name, given names, forename, forenames, christian name
  surname: surname, last name, family name
  groom: groom, bridegroom
  bride: bride
  spouse: spouse, husband, wife, married to
  father: father
  mother: mother
  parents: parents
  sex: sex, gender
  age: age, aged, age at death, age last birthday
  relation: relation, relationship, relation to head, relationship to head, relation to head of family, relationship to head of household
  condition: condition, marital status, marital condition, condition as to marriage
  trade: occupation, profession, trade, job
  home: address, abode, residence
  place: place, location, where
  cause: cause, cause of death
  remark: event, event type, message, description, entry, what, what happened, details, summary
  task: action, action item, task, to do, follow up, corrective action, next step
  note: note, notes, remark, remarks, comment, comments
  owner: owner, assignee, assigned to, responsible
  due: due, due date, due by, deadline, target date, by when
  status: status
  value: value, answer
  partner: partner
  adoptive: adoptive parent, adoptive parents
  foster: foster parent, foster parents
  step: step parent
  reputed: reputed parent
  denied: event ruled out
  officiant: officiant, officiating minister, celebrant, by whom the ceremony was performed
  user: user, username, user name, actor
  service: service, component
  # These only sort a remark, or say where the row was taken from.
  tag: severity, level, priority, id, no, category, type, tag, tags
  citation: source, sources, citation, reference, ref, register, volume, folio, page, url, link
# Each event: what it says of its subject, what a header or a cell calls it, and the headers of
# the columns that say where. A header may add "date", "year" or "on" to the event's name.
events:
  birth: {says: was born, names: 'born, birth, births, birthdate, dob', places: 'birthplace, birth place, place of birth, born in, born at, where born'}
  death: {says: died, names: 'died, death, deaths, dod', places: 'deathplace, death place, place of death, died in, died at'}
  marriage: {says: married, with: 'married {spouse}', names: 'married, marriage, marriages, wedding', places: 'marriage place, place of marriage, married in'}
  baptism: {says: was baptised, names: 'baptised, baptized, baptism, baptisms, christened, christening, christenings', places: 'baptism place, place of baptism'}
  burial: {says: was buried, names: 'buried, burial, burials', places: 'burial place, place of burial, buried in'}
  cremation: {says: was cremated, names: 'cremated, cremation'}
  engagement: {says: became engaged, with: 'became engaged to {spouse}', names: engagement}
  divorce: {says: was divorced, with: 'was divorced from {spouse}', names: 'divorced, divorce'}
  adoption: {says: was adopted, names: 'adopted, adoption'}
  confirmation: {says: was confirmed, names: confirmation}
  graduation: {says: graduated, names: 'graduated, graduation'}
  emigration: {says: emigrated, names: 'emigrated, emigration', place: 'by way of {place}'}
  immigration: {says: immigrated, names: 'immigrated, immigration', place: 'by way of {place}'}
  naturalisation: {says: was naturalised, names: 'naturalised, naturalized, naturalisation'}
  retirement: {says: retired, names: 'retired, retirement'}
  will: {says: made a will, names: will}
  probate: {says: left a will that was proved, names: probate}
  census: {says: was counted in a census, names: census}
  living: {says: lived, names: 'lived, resided', lasts: true}
  start: {says: started, names: start}
tallies: births, deaths, marriages, baptisms, christenings, burials  # headers over a count
date_words: date, year, of, on
# Any other header that is a participle is an event too, unless it only stamps the row or dates
# what has yet to happen.
participle: '\w{2,}[^e]ed|built|sold|bought|paid|sent|left|lost|found|written'
not_events: created, logged, recorded, dated, posted, updated, modified, expected, planned, scheduled, estimated, promised, required, needed
# Values
no_value: unknown, not known, n/a, na, n.a, nk, null, tbd, not recorded, not stated
nil: none, no, n, false, living, alive
affirmed: yes, y, true, x
closed: done, closed, complete, completed, resolved, cancelled, canceled, dropped  # of a task
# In a header, it makes every date under it rough.
rough: approx, approximate, approximately, circa, estimated
ditto: ditto, do., '', ", ”, 〃
sexes: {m: 'm, male', f: 'f, female'}
heads: head, head of household, head of family, self
kin: wife, husband, son, daughter, father, mother, brother, sister, grandson, granddaughter, grandfather, grandmother, nephew, niece, uncle, aunt, cousin, stepson, stepdaughter, law
pronouns: {m: he, f: she}
possessives: {m: his, f: her}
totals: total, totals, grand total
# The end of a word for a person by their work. Other entries, such as "At home", are quoted.
worker: '\w{2,}(?:er|or|ar|ist|man|ian|ant|ent|ess|ee|eon|ic)|\w*(?:maid|smith|wright|wife|hand|boy|girl|cook|clerk|nurse|mason|herd|groom|priest|apprentice)'
# A date that is less than exact: how it is written, and how it is said.
qualifiers:
  between: {written: 'bet(?:ween|w)?\.? (.+) (?:and|&) (.+)', says: 'between {0} and {1}'}
  period: {written: 'from (.+) to (.+)', says: 'from {0} to {1}'}
  either: {written: '(?:either )?(.+) or (.+)', says: '{at0} or {at1}'}
  about: {written: '(?:abt|about|around|circa|approx|est|cal|ca|c|~)\.? ?(.+)', says: 'about {0}'}
  before: {written: '(?:before|bef\.?|ante|<) ?(.+)', says: 'before {0}'}
  after: {written: '(?:after|aft\.?|post|>) ?(.+)', says: 'after {0}'}
  since: {written: '(?:from|since) (.+)', says: 'from {0}'}
  until: {written: '(?:to|until) (.+)', says: 'until {0}'}
  by: {written: 'by (.+)', says: 'by {0}'}
  guess: {written: '(?:int|probably|prob\.?) (.+)|(.+?) ?\(?\?\)?|\?(.+)', says: 'probably {at0}'}
frames:
  other_event: '{subject} {event}'
  done_to: '{subject} was {event}'
  place: in {place}
  address: at {place}
  age: aged {age}
  of_home: of {place}
  within: in the {place} {kind}
  never: '{subject} never {says}'
  officiant: '{value} officiating'
  adoptive: the adopted child of {parents}
  foster: the foster child of {parents}
  step: the stepchild of {parents}
  reputed: reputedly the child of {parents}
  years: '{number}'
  cause: of {cause}
  dead_of: who had died of {cause}
  child: {m: 'the son of {parents}', f: 'the daughter of {parents}', '': 'the child of {parents}'}
  was: '{subject} was {what}'
  labelled: '{subject}: {what}'
  trade: a {trade}
  head: head of the household
  kin: the {relation} of {head}
  inmate: a {relation} in the household of {head}
  native: a native of {place}
  resident: living {where}
  listed: '{subject} was listed'
  as: as {what}
  with: with {what}
  had: '{subject} had {what}'
  had_with: '{subject} had {what} with {other}'
  given: "{subject}'s {header} is given as {value}"
  item: the table lists “{subject}”
  total: in all, the table records {what}
  recorded: the table records {what}
  figure: the figure for {subject} was {value}
  # A cell under a header of no known meaning.
  measure: a {header} of {value}
  count: '{value} {header}'
  other: '{value} as {header}'
  worded: the {header} “{value}”
  under: '{value} entered under “{header}”'
  marked: “{header}” marked {value}
  quoted: “{words}”
  noted: the entry for {subject} reads “{words}”
  to_do: is to
  was_to_do: was to
  task: '{owner} {must} {task}'
  named_task: '{owner} {must} see to “{task}”'
  unowned_task: the task “{task}” {must} be done
  due: by {date}
  status: an action marked “{status}”
