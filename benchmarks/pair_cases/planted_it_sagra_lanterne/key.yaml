labelled: model-labelled; fictional; the lists are exhaustive
language: it
subject:
- Festa delle Lanterne di Montecalvo Lago
- Festa delle Lanterne
structure: chronicle
facts: []
disagreements:
- id: D1
  about: anno della prima edizione
  kind: date
  strength: clear
  claims:
  - value: '1958'
    file: comunicato.md
    quote: La prima edizione si tenne nel 1958.
  - value: '1961'
    file: eco_del_lago.txt
    quote: celebrata per la prima volta nel 1961
- id: D2
  about: chi ideò la festa
  kind: actor
  strength: clear
  claims:
  - value: la maestra Ada Ferri
    file: comunicato.md
    quote: L'idea fu della maestra Ada Ferri.
  - value: il barcaiolo Nando Riva
    file: lettera.txt
    quote: A inventarla è stato il Nando Riva, il barcaiolo
- id: D3
  about: barche nel 2000
  kind: number
  strength: clear
  claims:
  - value: '120'
    file: comunicato.md
    quote: Per l'edizione del 2000 scesero in acqua centoventi barche
  - value: '90'
    file: eco_del_lago.txt
    quote: Nel 2000 sfilarono novanta imbarcazioni.
- id: D4
  about: motivo dell'annullamento del 1994
  kind: cause
  strength: clear
  claims:
  - value: mancanza di fondi
    file: lettera.txt
    quote: Quell'anno saltò perché in cassa non c'era più una lira.
  - value: piena del lago
    file: eco_del_lago.txt
    quote: L'edizione del 1994 saltò a causa della piena del lago.
lookalikes:
- about: two cancellations, 1994 and 2020
  claims:
  - file: lettera.txt
    quote: Nel 1994 la festa fu annullata
  - file: verbale.txt
    quote: Nel 2020 la festa fu annullata
- about: two television broadcasts
  claims:
  - file: comunicato.md
    quote: Nel 1982 la televisione nazionale trasmise la sfilata in diretta.
  - file: verbale.txt
    quote: nel 1999, la televisione svizzera trasmise la sfilata in differita
- about: rounded attendance
  claims:
  - file: comunicato.md
    quote: L'anno scorso i visitatori sono stati 14.920.
  - file: eco_del_lago.txt
    quote: La scorsa estate sono arrivate circa quindicimila persone
agreements:
- claims:
  - file: comunicato.md
    quote: La festa nacque per ricordare tre pescatori annegati in una burrasca.
  - file: lettera.txt
    quote: Era per quei tre poveretti usciti a pescare e morti nel lago col temporale.
- claims:
  - file: comunicato.md
    quote: Le prime lanterne erano fatte con la carta oleata del macellaio.
  - file: lettera.txt
    quote: i lumini all'inizio li facevamo con la carta unta che ci dava il macellaio
- claims:
  - file: comunicato.md
    quote: Dal 1971 l'organizzazione è affidata alla Pro Loco.
  - file: verbale.txt
    quote: la nostra associazione ha preso in mano la festa nel 1971
- claims:
  - file: comunicato.md
    quote: Nel 2012 le candele sono state sostituite da luci a led.
  - file: lettera.txt
    quote: Dal 2012 niente più candele, mettono quelle lucine elettriche
- claims:
  - file: lettera.txt
    quote: Nel 1966 prese fuoco il pontile
  - file: eco_del_lago.txt
    quote: Un incendio divorò l'imbarcadero nel 1966.
- claims:
  - file: lettera.txt
    quote: L'anno dopo la rimisero in piedi i ragazzi della canottieri
  - file: eco_del_lago.txt
    quote: Furono i giovani canottieri a farla ripartire nel 1995.
- claims:
  - file: eco_del_lago.txt
    quote: Il gemellaggio con la cittadina francese di Saint-Aubrin risale al 2008.
  - file: verbale.txt
    quote: Siamo gemellati con Saint-Aubrin dal 2008
- claims:
  - file: eco_del_lago.txt
    quote: Quest'anno debutta una sfilata riservata ai bambini.
  - file: verbale.txt
    quote: Per la prima volta i più piccoli avranno un corteo tutto loro.
