# The English file says what these are for. The verbs are chosen so as to need no gender.
events:
  - {says: nacque, dates: 'nato, nata, nato il, nata il, nato a il, nascita, data di nascita, data nascita, anno di nascita', places: 'luogo di nascita, luogo nascita, comune di nascita, nato a, nata a'}
  - {says: morì, dates: 'morto, morta, morto il, morta il, morte, decesso, deceduto, deceduta, data di morte, data morte, data del decesso, anno di morte', places: 'luogo di morte, luogo morte, luogo del decesso, morto a, morta a'}
  - {says: si sposò, dates: 'sposato, sposata, matrimonio, nozze, data di matrimonio, data del matrimonio, data matrimonio', places: 'luogo di matrimonio, luogo del matrimonio'}
  - {says: ricevette il battesimo, dates: 'battezzato, battezzata, battesimo, data di battesimo, data del battesimo', places: 'luogo di battesimo, luogo del battesimo'}
  - {says: ebbe sepoltura, dates: 'sepolto, sepolta, sepoltura, data di sepoltura', places: 'luogo di sepoltura'}
  - {says: emigrò, dates: 'emigrato, emigrata, emigrazione, data di emigrazione'}
at: a
other: 'Per {subject} si registrò: {event}'
participle: '(?:data (?:di )?|anno (?:di )?)?(\w{3,}(?:[aiu]t[oa]|zione|ura)|apert[oa]|chius[oa]|assunt[oa]|risolt[oa]|inizio|fine|arrivo|partenza)(?: il)?'
not_events: creato, creata, creazione, registrato, registrata, registrazione, aggiornato, aggiornata, modificato, modificata, operazione, valuta, fattura, programmato, programmata, stimato, stimata
given_names: nome e cognome, cognome e nome, nome completo
surnames: cognome
where: luogo, località, dove
no_value: ignoto, ignota, sconosciuto, sconosciuta, non noto, non nota, nessuno, nessuna, nd, n.d, n/d, null
