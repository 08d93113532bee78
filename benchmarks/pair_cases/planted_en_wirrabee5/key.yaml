# Fictional case; this key is model-labelled.
language: en
structure: chronicle
subject: ["Radio Wirrabee", "2WRB", "the station"]
facts:
- {file: about_us.md, quote: "The station was the creation of schoolteacher Noeline Tapp", status: factual}
- {file: about_us.md, quote: "Our first broadcast, in 1978, came from a caravan at the showground", date: "1978", status: factual}
- {file: about_us.md, quote: "A permanent licence was granted in 1981", date: "1981", status: factual}
- {file: about_us.md, quote: "Italian-language programming was introduced for orchard workers in 1986", date: "1986", status: factual}
- {file: about_us.md, quote: "Lightning destroyed our mast in 1994", date: "1994", status: factual}
- {file: about_us.md, quote: "During the 2003 bushfires we transmitted emergency information continuously for five days", date: "2003", status: factual}
- {file: about_us.md, quote: "At our peak we had ninety volunteers", status: factual}
- {file: baz_podcast.txt, quote: "Father Kearns got the whole show going", status: factual}
- {file: baz_podcast.txt, quote: "Day one we went to air out of the back room of the bakery", date: "1978", status: factual}
- {file: baz_podcast.txt, quote: "Canberra finally gave us the proper ticket in eighty-one", date: "1981", status: factual}
- {file: baz_podcast.txt, quote: "Then in eighty-nine we shifted into the old railway station", date: "1989", status: factual}
- {file: baz_podcast.txt, quote: "Dray sued us over a talkback caller and took us to the cleaners", date: "1997", status: factual}
- {file: baz_podcast.txt, quote: "Monday to Friday we never went off, just telling people which roads to get out on", date: "2003", status: factual}
- {file: baz_podcast.txt, quote: "Since 2012 you can get us on the computer anywhere", date: "2012", status: factual}
- {file: baz_podcast.txt, quote: "Apparently there's a bloke listens in Norway", status: uncertain}
- {file: secretary_notes.txt, quote: "1986: started the show for the pickers, all in Italian", date: "1986", status: factual}
- {file: secretary_notes.txt, quote: "studios relocated to the disused rail premises, 1989", date: "1989", status: factual}
- {file: secretary_notes.txt, quote: "1994: tower came down when a grain truck backed into the guy wire", date: "1994", status: factual}
- {file: secretary_notes.txt, quote: "Councillor Dray's defamation action was thrown out in 1997, costs to us", date: "1997", status: factual}
- {file: secretary_notes.txt, quote: "roster topped out at 55 unpaid helpers", status: factual}
- {file: secretary_notes.txt, quote: "internet streaming commenced 2012", date: "2012", status: factual}
- {file: secretary_notes.txt, quote: "no tapes survive from before 1985", status: missing}
filler:
- {file: about_us.md, quote: "Become a subscriber today and get a free stubby holder!"}
- {file: baz_podcast.txt, quote: "Bit closer to the mic, mate."}
- {file: secretary_notes.txt, quote: "key to the cupboard is under the fern"}
agreements:
- claims:
  - {file: about_us.md, quote: "A permanent licence was granted in 1981"}
  - {file: baz_podcast.txt, quote: "Canberra finally gave us the proper ticket in eighty-one"}
- claims:
  - {file: about_us.md, quote: "Italian-language programming was introduced for orchard workers in 1986"}
  - {file: secretary_notes.txt, quote: "1986: started the show for the pickers, all in Italian"}
- claims:
  - {file: about_us.md, quote: "During the 2003 bushfires we transmitted emergency information continuously for five days"}
  - {file: baz_podcast.txt, quote: "Monday to Friday we never went off, just telling people which roads to get out on"}
- claims:
  - {file: baz_podcast.txt, quote: "Then in eighty-nine we shifted into the old railway station"}
  - {file: secretary_notes.txt, quote: "studios relocated to the disused rail premises, 1989"}
- claims:
  - {file: baz_podcast.txt, quote: "Since 2012 you can get us on the computer anywhere"}
  - {file: secretary_notes.txt, quote: "internet streaming commenced 2012"}
disagreements:
- id: D1
  about: "where the first broadcast came from"
  strength: clear
  claims:
  - {file: about_us.md, quote: "Our first broadcast, in 1978, came from a caravan at the showground", value: "showground caravan"}
  - {file: baz_podcast.txt, quote: "Day one we went to air out of the back room of the bakery", value: "room behind the bakery"}
- id: D2
  about: "who founded the station"
  strength: clear
  claims:
  - {file: about_us.md, quote: "The station was the creation of schoolteacher Noeline Tapp", value: "Noeline Tapp"}
  - {file: baz_podcast.txt, quote: "Father Kearns got the whole show going", value: "Father Kearns"}
- id: D3
  about: "what brought down the mast"
  strength: clear
  claims:
  - {file: about_us.md, quote: "Lightning destroyed our mast in 1994", value: "lightning"}
  - {file: secretary_notes.txt, quote: "1994: tower came down when a grain truck backed into the guy wire", value: "hit by a truck"}
- id: D4
  about: "outcome of the defamation case"
  strength: clear
  claims:
  - {file: baz_podcast.txt, quote: "Dray sued us over a talkback caller and took us to the cleaners", value: "station lost"}
  - {file: secretary_notes.txt, quote: "Councillor Dray's defamation action was thrown out in 1997, costs to us", value: "station won"}
- id: D5
  about: "number of volunteers at the peak"
  strength: clear
  claims:
  - {file: about_us.md, quote: "At our peak we had ninety volunteers", value: "ninety"}
  - {file: secretary_notes.txt, quote: "roster topped out at 55 unpaid helpers", value: "fifty-five"}
actors:
- name: "Noeline Tapp"
  type: person
  variants: ["Noeline Tapp", "Noeline"]
- name: "Father Kearns"
  type: person
  variants: ["Father Kearns"]
- name: "Baz Mikkelsen"
  type: person
  variants: ["Baz Mikkelsen", "BAZ"]
- name: "Councillor Dray"
  type: person
  variants: ["Councillor Dray", "Dray"]
