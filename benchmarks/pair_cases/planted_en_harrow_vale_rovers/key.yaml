labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Tillbrook Ladies Hockey Club
- Tillbrook
structure: chronicle
facts: []
disagreements:
- id: D1
  about: year founded
  kind: date
  strength: clear
  claims:
  - value: '1926'
    file: programme.md
    quote: The club was founded in 1926.
  - value: '1929'
    file: gazette.txt
    quote: formed in 1929
- id: D2
  about: result of the 1978 cup final
  kind: outcome
  strength: clear
  claims:
  - value: won
    file: programme.md
    quote: Tillbrook won the 1978 county cup final against Ashwell.
  - value: lost
    file: interview.txt
    quote: We lost the county final to Ashwell
- id: D3
  about: who gave the ground
  kind: actor
  strength: clear
  claims:
  - value: Lady Carbery
    file: programme.md
    quote: Long Meadow was given to the club by Lady Carbery
  - value: brewer Arthur Coyle
    file: gazette.txt
    quote: The ground was a gift from the brewer Arthur Coyle.
- id: D4
  about: Peg Dunn's goals
  kind: number
  strength: clear
  claims:
  - value: '312'
    file: programme.md
    quote: Peg Dunn scored 312 goals for the club
  - value: '287'
    file: gazette.txt
    quote: her 287 club goals
lookalikes:
- about: two overseas tours
  claims:
  - file: programme.md
    quote: The first eleven toured Holland in 1965.
  - file: interview.txt
    quote: We toured Ireland in 1985
- about: two pavilion roof repairs
  claims:
  - file: interview.txt
    quote: We had the pavilion roof mended after the 1987 gale
  - file: dinner.eml
    quote: we had the pavilion roof mended after last winter's snow
- about: rounded pitch cost
  claims:
  - file: programme.md
    quote: Our artificial pitch cost £396,500.
  - file: gazette.txt
    quote: The club spent about £400,000 on its synthetic surface.
agreements:
- claims:
  - file: programme.md
    quote: Its first players were all machinists at the glove factory.
  - file: interview.txt
    quote: They were all off the sewing machines at the glove works, that first lot.
- claims:
  - file: programme.md
    quote: The purple shirts were adopted because the factory had dye left over.
  - file: interview.txt
    quote: We only wear purple because the works had a vat of it going spare
- claims:
  - file: programme.md
    quote: Play was suspended from 1940 to 1946, when the pitch was used to grow potatoes.
  - file: gazette.txt
    quote: Potatoes replaced hockey there between 1940 and 1946.
- claims:
  - file: programme.md
    quote: A junior section was launched in 1992.
  - file: interview.txt
    quote: Then we got the little ones' teams going in ninety-two
- claims:
  - file: programme.md
    quote: It was opened in September 2011.
  - file: dinner.eml
    quote: The astro opened in September 2011
- claims:
  - file: interview.txt
    quote: The coach broke down on the way and we arrived in a cattle lorry.
  - file: dinner.eml
    quote: The team famously got to the 1978 final in a livestock truck after their bus died
- claims:
  - file: interview.txt
    quote: She captained us for fourteen seasons
  - file: gazette.txt
    quote: skipper for fourteen years
- claims:
  - file: gazette.txt
    quote: the first team was promoted to the regional league in 2018
  - file: dinner.eml
    quote: We went up to the regional league in 2018
