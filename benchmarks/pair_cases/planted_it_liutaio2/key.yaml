language: it
structure: biography
subject: Vardanesi
facts:
- id: F1
  file: necrologio.txt
  quote: Si è spento il 3 novembre Ermete Vardanesi
  date: '1998-11-03'
  status: factual
- id: F2
  file: necrologio.txt
  quote: Era nato a Roccamerla il 22 aprile 1915, figlio di un carradore
  date: '1915-04-22'
  status: factual
- id: F3
  file: necrologio.txt
  quote: Nel 1929 entrò come apprendista da Gaspare Tonduli
  date: '1929'
  status: factual
- id: F4
  file: necrologio.txt
  quote: Emigrato in Argentina nel 1947
  date: '1947'
  status: factual
- id: F5
  file: necrologio.txt
  quote: rientrò nel 1952 per assistere la madre malata
  date: '1952'
  status: factual
- id: F6
  file: necrologio.txt
  quote: Aprì la bottega di via dei Fabbri nel 1954
  date: '1954'
  status: factual
- id: F7
  file: necrologio.txt
  quote: Dalle sue mani uscirono 210 violini
  status: factual
- id: F8
  file: necrologio.txt
  quote: Nel 1980 ritirò in municipio la medaglia d'oro del Comune
  date: '1980'
  status: factual
- id: F9
  file: necrologio.txt
  quote: Fu forse l'ultimo vero artigiano della valle
  status: uncertain
- id: F10
  file: necrologio.txt
  quote: Dal 1940 al 1943 prestò servizio come falegname nel genio militare
  date: 1940/1943
  status: factual
- id: F11
  file: necrologio.txt
  quote: Nel 1963 un suo strumento ottenne il secondo premio al concorso di Valdirame
  date: '1963'
  status: factual
- id: F12
  file: necrologio.txt
  quote: Rimasto vedovo nel 1985, viveva con la famiglia del figlio
  date: '1985'
  status: factual
- id: F13
  file: necrologio.txt
  quote: I funerali si terranno domani nella chiesa di San Rocco
  date: '1998-11-06'
  status: factual
- id: F14
  file: ricordi_loredana.txt
  quote: Nonno Mete il mestiere l'aveva imparato da ragazzino dal vecchio Tonduli
  status: factual
- id: F15
  file: ricordi_loredana.txt
  quote: Sposò nonna Clelia nel 1941
  date: '1941'
  status: factual
- id: F16
  file: ricordi_loredana.txt
  quote: l'anno dopo nacque mio padre
  date: '1942'
  status: factual
- id: F17
  file: ricordi_loredana.txt
  quote: Nel '47 si imbarcò per l'Argentina
  date: '1947'
  status: factual
- id: F18
  file: ricordi_loredana.txt
  quote: laggiù aggiustava chitarre in un retrobottega
  status: factual
- id: F19
  file: ricordi_loredana.txt
  quote: Tornò soltanto perché il socio era fallito, sua madre stava benissimo
  status: factual
- id: F20
  file: ricordi_loredana.txt
  quote: La bottega la mise su nel 1956
  date: '1956'
  status: factual
- id: F21
  file: ricordi_loredana.txt
  quote: con i soldi della vigna venduta
  status: factual
- id: F22
  file: ricordi_loredana.txt
  quote: Mi pare che il primo cliente sia stato il parroco
  status: uncertain
- id: F23
  file: ricordi_loredana.txt
  quote: Non sapeva leggere la musica
  status: factual
- id: F24
  file: ricordi_loredana.txt
  quote: però cantava tutto il giorno
  status: factual
- id: F25
  file: ricordi_loredana.txt
  quote: La domenica ci portava nei boschi a scegliere gli abeti
  status: factual
- id: F26
  file: ricordi_loredana.txt
  quote: Dove sia finito il suo primo violino non l'ha mai saputo nessuno
  status: missing
- id: F27
  file: ricordi_loredana.txt
  quote: Con l'alluvione del '66 perse tutto il legno che teneva in cantina
  date: '1966'
  status: factual
- id: F28
  file: ricordi_loredana.txt
  quote: credo che sia stata l'unica volta che ha pianto
  status: uncertain
- id: F29
  file: intervista_allievo.md
  quote: Mi prese a bottega nel 1968
  date: '1968'
  status: factual
- id: F30
  file: intervista_allievo.md
  quote: per sei mesi mi fece solo affilare i ferri
  status: factual
- id: F31
  file: intervista_allievo.md
  quote: Secondo me era più severo con sé stesso che con noi
  status: uncertain
- id: F32
  file: intervista_allievo.md
  quote: Davanti a uno spartito era perso, le note non le conosceva
  status: factual
- id: F33
  file: intervista_allievo.md
  quote: I conti li teneva la moglie, Clelia Borsatti
  status: factual
- id: F34
  file: intervista_allievo.md
  quote: Di violini ne ha fatti centosessantaquattro in tutto, li numerava lui
  status: factual
- id: F35
  file: intervista_allievo.md
  quote: Costruì anche dodici viole
  status: factual
- id: F36
  file: intervista_allievo.md
  quote: La medaglia la rifiutò, in municipio non ci mise piede
  status: factual
- id: F37
  file: intervista_allievo.md
  quote: Ermete smise di lavorare nel 1989 per il tremore alle mani
  date: '1989'
  status: factual
- id: F38
  file: intervista_allievo.md
  quote: Due anni dopo regalò gli attrezzi alla scuola media
  date: '1991'
  status: factual
filler:
- file: necrologio.txt
  quote: Non fiori ma opere di bene. La presente vale da ringraziamento
- file: ricordi_loredana.txt
  quote: Cara Bea, ti scrivo quello che mi ricordo, poi sistemi tu
- file: ricordi_loredana.txt
  quote: Un bacione, ci sentiamo domenica. Loredana
- file: intervista_allievo.md
  quote: 'D: Come arrivò da Vardanesi?'
- file: intervista_allievo.md
  quote: 'D: Quanti strumenti ha lasciato?'
- file: intervista_allievo.md
  quote: 'D: E la famosa medaglia?'
- file: intervista_allievo.md
  quote: Grazie del suo tempo, maestro
agreements:
- claims:
  - file: necrologio.txt
    quote: Nel 1929 entrò come apprendista da Gaspare Tonduli
  - file: ricordi_loredana.txt
    quote: Nonno Mete il mestiere l'aveva imparato da ragazzino dal vecchio Tonduli
- claims:
  - file: necrologio.txt
    quote: Emigrato in Argentina nel 1947
  - file: ricordi_loredana.txt
    quote: Nel '47 si imbarcò per l'Argentina
- claims:
  - file: ricordi_loredana.txt
    quote: Non sapeva leggere la musica
  - file: intervista_allievo.md
    quote: Davanti a uno spartito era perso, le note non le conosceva
disagreements:
- id: D1
  about: anno di apertura della bottega
  strength: clear
  claims:
  - file: necrologio.txt
    quote: Aprì la bottega di via dei Fabbri nel 1954
    value: '1954'
  - file: ricordi_loredana.txt
    quote: La bottega la mise su nel 1956
    value: '1956'
- id: D2
  about: numero di violini costruiti
  strength: clear
  claims:
  - file: necrologio.txt
    quote: Dalle sue mani uscirono 210 violini
    value: '210'
  - file: intervista_allievo.md
    quote: Di violini ne ha fatti centosessantaquattro in tutto, li numerava lui
    value: '164'
- id: D3
  about: motivo del ritorno dall'Argentina
  strength: clear
  claims:
  - file: necrologio.txt
    quote: rientrò nel 1952 per assistere la madre malata
    value: malattia della madre
  - file: ricordi_loredana.txt
    quote: Tornò soltanto perché il socio era fallito, sua madre stava benissimo
    value: fallimento del socio
- id: D4
  about: se accettò il premio
  strength: clear
  claims:
  - file: necrologio.txt
    quote: Nel 1980 ritirò in municipio la medaglia d'oro del Comune
    value: lo ritirò
  - file: intervista_allievo.md
    quote: La medaglia la rifiutò, in municipio non ci mise piede
    value: lo rifiutò
actors:
- name: Ermete Vardanesi
  type: person
  variants:
  - Ermete Vardanesi
  - Nonno Mete
  - Vardanesi
  - Ermete
- name: Clelia Borsatti
  type: person
  variants:
  - Clelia Borsatti
  - nonna Clelia
- name: Gaspare Tonduli
  type: person
  variants:
  - Gaspare Tonduli
  - Tonduli
- name: Loredana
  type: person
  variants:
  - Loredana
- name: Ivo Marcheselli
  type: person
  variants:
  - Ivo Marcheselli
- name: Bea
  type: person
  variants:
  - Bea
