# Fictional case; this key is model-labelled.
language: en
structure: chronicle
subject: ["Tolliver & Daughters", "Tolliver's", "the umbrella works"]
facts:
- {file: shop_catalogue.md, quote: "Absalom Tolliver founded the firm in 1889", date: "1889", status: factual}
- {file: shop_catalogue.md, quote: "in a workshop on Cask Lane", status: factual}
- {file: shop_catalogue.md, quote: "His daughters Maud and Edith took over in 1921", date: "1921", status: factual}
- {file: shop_catalogue.md, quote: "Six years later they patented a folding rib", date: "1927", status: factual}
- {file: shop_catalogue.md, quote: "The story goes that a Persian prince ordered two hundred", status: uncertain}
- {file: shop_catalogue.md, quote: "A German bomb destroyed the workshop in 1941", date: "1941", status: factual}
- {file: shop_catalogue.md, quote: "production moved to a disused chapel in Fenner Street", status: factual}
- {file: shop_catalogue.md, quote: "The strike of 1968 was over in four days", date: "1968", status: factual}
- {file: shop_catalogue.md, quote: "In 2003 the employees bought the business", date: "2003", status: factual}
- {file: shop_catalogue.md, quote: "with the family keeping a quarter of the shares", status: factual}
- {file: leaving_speech.txt, quote: "I started here as a machinist in 1966", date: "1966", status: factual}
- {file: leaving_speech.txt, quote: "Miss Maud still came in every morning to count the thread", status: factual}
- {file: leaving_speech.txt, quote: "it was no bomb that did for Cask Lane, it was a glue stove left burning", status: factual}
- {file: leaving_speech.txt, quote: "That's how we ended up making brollies in an old church", status: factual}
- {file: leaving_speech.txt, quote: "Two years after I joined we walked out over piece rates", date: "1968", status: factual}
- {file: leaving_speech.txt, quote: "we stayed out eleven weeks", date: "1968", status: factual}
- {file: leaving_speech.txt, quote: "Cheap imports cost us forty jobs in 1985", date: "1985", status: factual}
- {file: leaving_speech.txt, quote: "If you ask me, Mr Giles never liked the trade", status: uncertain}
- {file: leaving_speech.txt, quote: "we all clubbed together and bought the place off him in 2003", date: "2003", status: factual}
- {file: leaving_speech.txt, quote: "And last year we sent our first order to Japan", date: "2015", status: factual}
- {file: archivist_note.txt, quote: "the business was first established in 1893", date: "1893", status: factual}
- {file: archivist_note.txt, quote: "The founder had previously been a whalebone cutter", status: factual}
- {file: archivist_note.txt, quote: "Control passed to the two sisters in 1921", date: "1921", status: factual}
- {file: archivist_note.txt, quote: "on his death", date: "1921", status: factual}
- {file: archivist_note.txt, quote: "Edith seems to have done the designing", status: uncertain}
- {file: archivist_note.txt, quote: "The payroll peaked at 130 in 1955", date: "1955", status: factual}
- {file: archivist_note.txt, quote: "The order books for the 1970s are missing", status: missing}
- {file: archivist_note.txt, quote: "Giles Tolliver became managing director in 1979", date: "1979", status: factual}
- {file: archivist_note.txt, quote: "At the buyout the Tollivers gave up every share they had", date: "2003", status: factual}
- {file: archivist_note.txt, quote: "Cataloguing was completed yesterday", date: "2016-11-02", status: factual}
- {file: shop_catalogue.md, quote: "The first shop, in the Corn Arcade, opened in 1932", date: "1932", status: factual}
- {file: shop_catalogue.md, quote: "Every handle is still bent by hand from chestnut", status: factual}
- {file: leaving_speech.txt, quote: "I put in my caravan money, and my husband didn't find out for a year", status: factual}
- {file: leaving_speech.txt, quote: "We started taking apprentices again in 2010", date: "2010", status: factual}
- {file: archivist_note.txt, quote: "Maud, who never married, died in 1974", date: "1974", status: factual}
filler:
- {file: shop_catalogue.md, quote: "Thank you for picking up our spring catalogue!"}
- {file: shop_catalogue.md, quote: "All prices include postage."}
- {file: leaving_speech.txt, quote: "Can you hear me at the back? I'll be quick, the sausage rolls are getting cold."}
- {file: archivist_note.txt, quote: "Many thanks for the boxes, which arrived safely."}
- {file: archivist_note.txt, quote: "Do let me know if you would like the empty boxes back."}
agreements:
- claims:
  - {file: shop_catalogue.md, quote: "His daughters Maud and Edith took over in 1921"}
  - {file: archivist_note.txt, quote: "Control passed to the two sisters in 1921"}
- claims:
  - {file: shop_catalogue.md, quote: "production moved to a disused chapel in Fenner Street"}
  - {file: leaving_speech.txt, quote: "That's how we ended up making brollies in an old church"}
- claims:
  - {file: shop_catalogue.md, quote: "In 2003 the employees bought the business"}
  - {file: leaving_speech.txt, quote: "we all clubbed together and bought the place off him in 2003"}
disagreements:
- id: D1
  about: "year the firm was founded"
  strength: clear
  claims:
  - {file: shop_catalogue.md, quote: "Absalom Tolliver founded the firm in 1889", value: "1889"}
  - {file: archivist_note.txt, quote: "the business was first established in 1893", value: "1893"}
- id: D2
  about: "how long the 1968 strike lasted"
  strength: clear
  claims:
  - {file: shop_catalogue.md, quote: "The strike of 1968 was over in four days", value: "four days"}
  - {file: leaving_speech.txt, quote: "we stayed out eleven weeks", value: "eleven weeks"}
- id: D3
  about: "what destroyed the Cask Lane workshop"
  strength: clear
  claims:
  - {file: shop_catalogue.md, quote: "A German bomb destroyed the workshop in 1941", value: "a bomb"}
  - {file: leaving_speech.txt, quote: "it was no bomb that did for Cask Lane, it was a glue stove left burning", value: "a glue stove fire"}
- id: D4
  about: "whether the family kept a share after the sale"
  strength: clear
  claims:
  - {file: shop_catalogue.md, quote: "with the family keeping a quarter of the shares", value: "kept a quarter"}
  - {file: archivist_note.txt, quote: "At the buyout the Tollivers gave up every share they had", value: "kept none"}
actors:
- name: "Absalom Tolliver"
  type: person
  variants: ["Absalom Tolliver", "Absalom"]
- name: "Maud Tolliver"
  type: person
  variants: ["Miss Maud", "Maud"]
- name: "Edith Tolliver"
  type: person
  variants: ["Edith"]
- name: "Bernadette Oyelaran"
  type: person
  variants: ["Bernie", "Mrs Oyelaran"]
- name: "Giles Tolliver"
  type: person
  variants: ["Giles Tolliver", "Mr Giles"]
