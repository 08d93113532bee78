labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Orrin & Daughter Booksellers
- Orrin's
structure: chronicle
facts: []
disagreements:
- id: D1
  about: year the shop opened
  kind: date
  strength: clear
  claims:
  - value: '1952'
    file: about_us.md
    quote: Samuel Orrin opened the shop in 1952.
  - value: '1949'
    file: obituary.txt
    quote: which her father opened in 1949
- id: D2
  about: purchase price in 1987
  kind: number
  strength: clear
  claims:
  - value: £42,000
    file: about_us.md
    quote: She bought the freehold in 1987 for £42,000.
  - value: £55,000
    file: obituary.txt
    quote: In 1987 she paid £55,000 for the building
- id: D3
  about: why the cafe closed
  kind: cause
  strength: clear
  claims:
  - value: kitchen space needed for children's books
    file: about_us.md
    quote: We closed it because we needed the room for children's books.
  - value: failed hygiene inspection
    file: interview.txt
    quote: It shut because it failed the hygiene inspection.
- id: D4
  about: site of the first shop
  kind: place
  strength: clear
  claims:
  - value: Quay Street
    file: about_us.md
    quote: The first premises were in Quay Street
  - value: Fish Lane
    file: interview.txt
    quote: He started out in Fish Lane
lookalikes:
- about: two burglaries, 1968 and 2003
  claims:
  - file: interview.txt
    quote: burglars got in through the skylight in 1968
  - file: archive.eml
    quote: burglars got in through the back door in 2003
- about: two readings by different authors
  claims:
  - file: about_us.md
    quote: In 1991 the poet Alun Traherne read to a full house upstairs.
  - file: archive.eml
    quote: In 1994 the novelist Ada Kemble read to a full house upstairs
- about: rounded appeal total
  claims:
  - file: about_us.md
    quote: In 2020 our customers raised £29,640 to keep us going.
  - file: obituary.txt
    quote: An appeal to customers brought in nearly £30,000 in 2020.
agreements:
- claims:
  - file: about_us.md
    quote: He had previously been a ship's wireless operator.
  - file: interview.txt
    quote: He'd worked the radio on ships before he ever sold a book
- claims:
  - file: about_us.md
    quote: The business moved to the old Corn Exchange in 1964.
  - file: interview.txt
    quote: We shifted everything up to the Corn Exchange in sixty-four
- claims:
  - file: about_us.md
    quote: His daughter Miriam became a partner in 1975
  - file: obituary.txt
    quote: He took her into partnership in 1975.
- claims:
  - file: about_us.md
    quote: A cafe was added in 1998.
  - file: archive.eml
    quote: the opening of the cafe in 1998
- claims:
  - file: about_us.md
    quote: Since 2021 the shop has been owned by its staff.
  - file: obituary.txt
    quote: The following year she handed ownership to her employees.
- claims:
  - file: interview.txt
    quote: He died at his desk in 1983
  - file: archive.eml
    quote: when Samuel passed away in 1983
- claims:
  - file: interview.txt
    quote: She started the van that went round the villages
  - file: obituary.txt
    quote: The travelling bookshop that served the outlying villages was her idea.
- claims:
  - file: obituary.txt
    quote: The shop was named Northern Bookshop of the Year in 2006.
  - file: archive.eml
    quote: We won Northern Bookshop of the Year in 2006
