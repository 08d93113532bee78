# Fictional case; this key is model-labelled.
language: en
structure: chronicle
subject: ["Inishgarve school", "the island school"]
facts:
- {file: heritage_survey.csv, quote: "Inishgarve school was built in 1887", date: "1887", status: factual}
- {file: heritage_survey.csv, quote: "Masonry salvaged from the ruined signal tower", status: factual}
- {file: heritage_survey.csv, quote: "Enrolment peaked at 84 pupils", date: "1911", status: factual}
- {file: heritage_survey.csv, quote: "Master Devane resigned owing to ill health", date: "1938", status: factual}
- {file: heritage_survey.csv, quote: "Brid Conneely appointed principal", date: "1938", status: factual}
- {file: heritage_survey.csv, quote: "Roof removed by hurricane; classes transferred to the lifeboat shed", date: "1961", status: factual}
- {file: heritage_survey.csv, quote: "President visited and addressed the pupils", date: "1966", status: factual}
- {file: heritage_survey.csv, quote: "Closed with three children on the roll", date: "1979", status: factual}
- {file: heritage_survey.csv, quote: "Building demolished and site cleared", date: "1995", status: factual}
- {file: letter_from_boston.txt, quote: "They made the walls out of stones robbed from the old lookout", status: factual}
- {file: letter_from_boston.txt, quote: "Each of us had to bring a sod of turf every morning or go without the fire", status: factual}
- {file: letter_from_boston.txt, quote: "the Master was sacked for making poteen", date: "1938", status: factual}
- {file: letter_from_boston.txt, quote: "The big wind of '61 took the top clean off and we did our sums beside the lifeboat", date: "1961", status: factual}
- {file: letter_from_boston.txt, quote: "the sea got up and he never landed at all", date: "1966", status: factual}
- {file: letter_from_boston.txt, quote: "I heard the bell went to a church in Ohio", status: uncertain}
- {file: walking_blog.md, quote: "The place only went up in 1902", date: "1902", status: factual}
- {file: walking_blog.md, quote: "at its fullest a hundred and twenty youngsters were crammed onto the benches", status: factual}
- {file: walking_blog.md, quote: "Heating depended on a daily contribution of peat from every pupil", status: factual}
- {file: walking_blog.md, quote: "Miss Conneely took charge the year before the war", date: "1938", status: factual}
- {file: walking_blog.md, quote: "By 1979 they were down to three kids, so that was the end of it", date: "1979", status: factual}
- {file: walking_blog.md, quote: "The old schoolhouse is still standing, done up as a hostel", status: factual}
- {file: walking_blog.md, quote: "Nobody knows where the punishment book went", status: missing}
filler:
- {file: letter_from_boston.txt, quote: "Thanks for the calendar, it's up over the stove."}
- {file: walking_blog.md, quote: "Blisters: four. Dolphins: none."}
agreements:
- claims:
  - {file: heritage_survey.csv, quote: "Masonry salvaged from the ruined signal tower"}
  - {file: letter_from_boston.txt, quote: "They made the walls out of stones robbed from the old lookout"}
- claims:
  - {file: heritage_survey.csv, quote: "Brid Conneely appointed principal"}
  - {file: walking_blog.md, quote: "Miss Conneely took charge the year before the war"}
- claims:
  - {file: heritage_survey.csv, quote: "Roof removed by hurricane; classes transferred to the lifeboat shed"}
  - {file: letter_from_boston.txt, quote: "The big wind of '61 took the top clean off and we did our sums beside the lifeboat"}
- claims:
  - {file: heritage_survey.csv, quote: "Closed with three children on the roll"}
  - {file: walking_blog.md, quote: "By 1979 they were down to three kids, so that was the end of it"}
- claims:
  - {file: letter_from_boston.txt, quote: "Each of us had to bring a sod of turf every morning or go without the fire"}
  - {file: walking_blog.md, quote: "Heating depended on a daily contribution of peat from every pupil"}
disagreements:
- id: D1
  about: "year the school was built"
  strength: clear
  claims:
  - {file: heritage_survey.csv, quote: "Inishgarve school was built in 1887", value: "1887"}
  - {file: walking_blog.md, quote: "The place only went up in 1902", value: "1902"}
- id: D2
  about: "highest number of pupils"
  strength: clear
  claims:
  - {file: heritage_survey.csv, quote: "Enrolment peaked at 84 pupils", value: "84"}
  - {file: walking_blog.md, quote: "at its fullest a hundred and twenty youngsters were crammed onto the benches", value: "120"}
- id: D3
  about: "why Master Devane left"
  strength: clear
  claims:
  - {file: heritage_survey.csv, quote: "Master Devane resigned owing to ill health", value: "ill health"}
  - {file: letter_from_boston.txt, quote: "the Master was sacked for making poteen", value: "dismissed for poteen"}
- id: D4
  about: "whether the president visited"
  strength: clear
  claims:
  - {file: heritage_survey.csv, quote: "President visited and addressed the pupils", value: "he visited"}
  - {file: letter_from_boston.txt, quote: "the sea got up and he never landed at all", value: "he never came"}
- id: D5
  about: "what became of the building"
  strength: clear
  claims:
  - {file: heritage_survey.csv, quote: "Building demolished and site cleared", value: "demolished"}
  - {file: walking_blog.md, quote: "The old schoolhouse is still standing, done up as a hostel", value: "standing, now a hostel"}
actors:
- name: "Master Devane"
  type: person
  variants: ["Master Devane", "Devane", "the Master"]
- name: "Brid Conneely"
  type: person
  variants: ["Brid Conneely", "Miss Conneely"]
- name: "Maura"
  type: person
  variants: ["Maura"]
