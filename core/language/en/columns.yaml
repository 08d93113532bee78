# Date columns named for an event: their headers, what they say of the row's subject, and the
# headers of the columns that say where.
events:
  - {says: was born, dates: 'born, born on, birth, birth date, birthdate, date of birth, dob, birth year, year of birth', places: 'birthplace, birth place, place of birth, born in, born at'}
  - {says: died, dates: 'died, died on, death, death date, date of death, dod, death year, year of death', places: 'deathplace, death place, place of death, died in, died at'}
  - {says: married, dates: 'married, married on, marriage, wedding, marriage date, wedding date, date of marriage', places: 'marriage place, place of marriage, married in'}
  - {says: was baptised, dates: 'baptised, baptism, baptism date, date of baptism', places: 'baptism place, place of baptism'}
  - {says: was buried, dates: 'buried, burial, burial date, date of burial', places: 'burial place, place of burial, buried in'}
  - {says: emigrated, dates: 'emigrated, emigration, emigration date'}
  - {says: started, dates: 'start, start date'}
at: in
where: place, location, where  # headers, in a table with one event to a row
# Any other header that is a participle is kept as it stands.
other: '{subject} {event}'
participle: '(?:date |year )?(\w{2,}[^e]ed|built|sold|bought|paid|sent|left|lost|found|written)(?: on| at| date)?'
# These only stamp a row, or date what has yet to happen.
not_events: created, logged, recorded, dated, posted, updated, modified, expected, planned, scheduled, estimated, promised, required, needed
given_names: full name, first name, given name, given names, forename, forenames
surnames: surname, last name, family name
no_value: unknown, not known, none, n/a, na, n.a, nk, null, tbd, not recorded, not stated
