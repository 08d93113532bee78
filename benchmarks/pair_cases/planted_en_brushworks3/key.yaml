language: en
structure: chronicle
subject: Ockenden & Rudge, brushmakers
facts:
- {file: trade_paper.txt, quote: The Cludbury brushmakers Ockenden & Rudge shut their gates last month, date: 2003-10, status: factual}
- {file: trade_paper.txt, quote: putting 34 people out of work, status: factual}
- {file: trade_paper.txt, quote: Josiah Ockenden founded the business in 1889, status: factual}
- {file: trade_paper.txt, quote: making yard brooms in a shed behind the Woolpack inn, status: factual}
- {file: trade_paper.txt, quote: He is thought to have learned the trade in the workhouse, status: uncertain}
- {file: trade_paper.txt, quote: 'Tobias Rudge, a bristle importer, became his partner in 1902', date: '1902', status: factual}
- {file: trade_paper.txt, quote: It was Rudge who secured the Admiralty contract for deck scrubbers in 1915, date: '1915', status: factual}
- {file: trade_paper.txt, quote: Faulty wiring started the fire that gutted the works in 1958, date: '1958', status: factual}
- {file: trade_paper.txt, quote: The firm changed over to nylon filament in 1964, date: '1964', status: factual}
- {file: trade_paper.txt, quote: Cheap imports halved its sales during the nineties, date: 199X, status: factual}
- {file: trade_paper.txt, quote: The machinery is to be sold at auction in January, date: 2004-01, status: factual}
- {file: trade_paper.txt, quote: The buyer of the site has not been named, status: missing}
- {file: company_register.csv, quote: Business founded by Josiah Ockenden, status: factual}
- {file: company_register.csv, quote: Moved to new works in Fellmonger Street, date: '1907', status: factual}
- {file: company_register.csv, quote: architect not known, status: missing}
- {file: company_register.csv, quote: Rudge sold his share and retired to the coast, date: '1921', status: factual}
- {file: company_register.csv, quote: Lavinia Ockenden succeeded her father as managing director, date: '1931', status: factual}
- {file: company_register.csv, quote: Works canteen and sick club opened, date: '1947', status: factual}
- {file: company_register.csv, quote: Rebuilt factory opened by the mayor, date: '1960', status: factual}
- {file: company_register.csv, quote: cost possibly £28000, status: uncertain}
- {file: company_register.csv, quote: Nylon replaced hog bristle on all lines, date: '1964', status: factual}
- {file: company_register.csv, quote: Gerald Ockenden appointed chairman, date: '1969', status: factual}
- {file: company_register.csv, quote: Export award for artists' brushes, date: '1982', status: factual}
- {file: company_register.csv, quote: 52 employees on the books on the final day, date: '2003', status: factual}
- {file: cousins_chat.txt, quote: old Joe began with brooms in an outbuilding at the back of the Woolpack, status: factual}
- {file: cousins_chat.txt, quote: 'the navy order was all his daughter''s doing, Lavinia went to London and won it herself', status: factual}
- {file: cousins_chat.txt, quote: she took charge when he died in 1931, date: '1931', status: factual}
- {file: cousins_chat.txt, quote: never married, status: factual}
- {file: cousins_chat.txt, quote: apparently she smoked cigars in the boardroom, status: uncertain}
- {file: cousins_chat.txt, quote: the 58 fire was caused by a pitch pan left on overnight, date: '1958', status: factual}
- {file: cousins_chat.txt, quote: nobody was hurt, date: '1958', status: factual}
- {file: cousins_chat.txt, quote: they worked out of the drill hall until the rebuild, status: factual}
- {file: cousins_chat.txt, quote: with the girls filling brushes by hand on borrowed trestle tables, status: factual}
- {file: cousins_chat.txt, quote: Dad gave the ledgers to the record office last spring, date: '2020', status: factual}
- {file: cousins_chat.txt, quote: I reckon he should have sold up years earlier, status: uncertain}
filler:
- {file: trade_paper.txt, quote: 'Subscribe today and get your first three issues free, delivered straight to your shop counter.'}
- {file: company_register.csv, quote: Please return this sheet to the search room desk}
- {file: cousins_chat.txt, quote: 'Happy new year, are you all surviving?'}
- {file: cousins_chat.txt, quote: 'just about, hang on while I find my glasses'}
- {file: cousins_chat.txt, quote: 'Got to go, dog wants out and I''ve left something in the oven, speak at the weekend'}
agreements:
- claims:
  - {file: trade_paper.txt, quote: making yard brooms in a shed behind the Woolpack inn}
  - {file: cousins_chat.txt, quote: old Joe began with brooms in an outbuilding at the back of the Woolpack}
- claims:
  - {file: trade_paper.txt, quote: The firm changed over to nylon filament in 1964}
  - {file: company_register.csv, quote: Nylon replaced hog bristle on all lines}
- claims:
  - {file: company_register.csv, quote: Lavinia Ockenden succeeded her father as managing director}
  - {file: cousins_chat.txt, quote: she took charge when he died in 1931}
disagreements:
- id: D1
  about: year of founding
  strength: clear
  claims:
  - {file: trade_paper.txt, quote: Josiah Ockenden founded the business in 1889, value: '1889'}
  - {file: company_register.csv, quote: Business founded by Josiah Ockenden, value: '1892'}
- id: D2
  about: who won the Admiralty contract
  strength: clear
  claims:
  - {file: trade_paper.txt, quote: It was Rudge who secured the Admiralty contract for deck scrubbers in 1915, value: Tobias Rudge}
  - {file: cousins_chat.txt, quote: 'the navy order was all his daughter''s doing, Lavinia went to London and won it herself', value: Lavinia Ockenden}
- id: D3
  about: cause of the 1958 fire
  strength: clear
  claims:
  - {file: trade_paper.txt, quote: Faulty wiring started the fire that gutted the works in 1958, value: faulty wiring}
  - {file: cousins_chat.txt, quote: the 58 fire was caused by a pitch pan left on overnight, value: pitch pan left on}
- id: D4
  about: number of staff at closure
  strength: clear
  claims:
  - {file: trade_paper.txt, quote: putting 34 people out of work, value: '34'}
  - {file: company_register.csv, quote: 52 employees on the books on the final day, value: '52'}
actors:
- name: Josiah Ockenden
  type: person
  variants: [Josiah Ockenden, Josiah, old Joe]
- name: Tobias Rudge
  type: person
  variants: [Tobias Rudge, Rudge]
- name: Lavinia Ockenden
  type: person
  variants: [Lavinia Ockenden, Lavinia, Aunt Vinnie]
- name: Gerald Ockenden
  type: person
  variants: [Gerald Ockenden, Gerald, Dad]
- name: Pip
  type: person
  variants: [Pip]
- name: Martin
  type: person
  variants: [Martin]
