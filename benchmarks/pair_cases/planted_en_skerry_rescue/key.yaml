labelled: model-labelled; fictional; the lists are exhaustive
language: en
subject:
- Rescue of the trawler Girl Isla
- Girl Isla
structure: chronicle
facts: []
disagreements:
- id: D1
  about: time of the mayday
  kind: time
  strength: clear
  claims:
  - value: 21:40
    file: station_log.txt
    quote: Mayday received at 21:40.
  - value: 22:20
    file: interview.txt
    quote: I put out the mayday at twenty past ten.
- id: D2
  about: distance from Skerry Head
  kind: number
  strength: clear
  claims:
  - value: 12 miles
    file: station_log.txt
    quote: Casualty was 12 miles north of Skerry Head.
  - value: 20 miles
    file: herald.txt
    quote: twenty miles north of Skerry Head
- id: D3
  about: why the boat flooded
  kind: cause
  strength: clear
  claims:
  - value: struck a container
    file: interview.txt
    quote: We hit a shipping container and it opened her up like a tin.
  - value: burst cooling pipe
    file: herald.txt
    quote: The vessel flooded because a cooling pipe burst in her engine room.
- id: D4
  about: fate of the trawler
  kind: outcome
  strength: clear
  claims:
  - value: sank
    file: station_log.txt
    quote: The trawler sank shortly before midnight.
  - value: stayed afloat and was towed in
    file: herald.txt
    quote: She stayed afloat and was towed into harbour the next day.
lookalikes:
- about: two lifeboat launches
  claims:
  - file: station_log.txt
    quote: Lifeboat launched at 21:55 with six crew.
  - file: herald.txt
    quote: On the 22nd the lifeboat launched at 14:10 with six crew
- about: two separate injuries
  claims:
  - file: station_log.txt
    quote: Our mechanic, D. Moar, sprained his wrist during the recovery.
  - file: interview.txt
    quote: Young Tam broke his ankle jumping down
- about: rounded time in the raft
  claims:
  - file: station_log.txt
    quote: Survivors had been in the raft for 58 minutes.
  - file: interview.txt
    quote: About an hour we were in it.
agreements:
- claims:
  - file: station_log.txt
    quote: Wind was north-westerly, severe gale force 9.
  - file: herald.txt
    quote: A force nine was blowing from the north-west
- claims:
  - file: station_log.txt
    quote: Helicopter turned back owing to icing.
  - file: herald.txt
    quote: ice forced the rescue helicopter to abandon its flight
- claims:
  - file: station_log.txt
    quote: All five fishermen had abandoned to a liferaft.
  - file: interview.txt
    quote: Then the five of us got into the raft.
- claims:
  - file: station_log.txt
    quote: Raft was located by a red flare.
  - file: interview.txt
    quote: They found us by our red flare
- claims:
  - file: station_log.txt
    quote: All were recovered alive.
  - file: herald.txt
    quote: Every man aboard the Girl Isla survived.
- claims:
  - file: station_log.txt
    quote: Survivors were landed at Port Annan at 01:30.
  - file: harbour.eml
    quote: The men were brought ashore here at half past one in the morning
- claims:
  - file: interview.txt
    quote: I've been at the fishing thirty-one years
  - file: herald.txt
    quote: Her skipper, Robert Leask, has fished for 31 years.
- claims:
  - file: interview.txt
    quote: the Harbour Hotel put us all up and wouldn't take a penny
  - file: harbour.eml
    quote: They were given free beds at the Harbour Hotel
- claims:
  - file: herald.txt
    quote: Marine accident inspectors have opened an investigation.
  - file: harbour.eml
    quote: The accident inspectorate is now looking into it
