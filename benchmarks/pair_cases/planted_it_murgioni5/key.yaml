# Fictional case; this key is model-labelled.
language: it
structure: biography
subject: ["famiglia Murgioni", "i Murgioni", "Efisio Murgioni"]
facts:
- {file: intervista_bonaria.txt, quote: "Babbo è partito per il Belgio nel 1952", date: "1952", status: factual}
- {file: intervista_bonaria.txt, quote: "Aveva venduto tutte le pecore per pagarsi il viaggio", status: factual}
- {file: intervista_bonaria.txt, quote: "Noi con mamma siamo salite su nel cinquantacinque", date: "1955", status: factual}
- {file: intervista_bonaria.txt, quote: "Appena arrivate ci hanno messe in una baracca di lamiera, e lì siamo rimaste due inverni", status: factual}
- {file: intervista_bonaria.txt, quote: "Nino è nato lassù nel 1957", date: "1957", status: factual}
- {file: intervista_bonaria.txt, quote: "Mamma faceva da mangiare agli scapoli italiani, un tanto a piatto", status: factual}
- {file: intervista_bonaria.txt, quote: "babbo ha lasciato il pozzo perché la polvere gli aveva mangiato i polmoni", status: factual}
- {file: intervista_bonaria.txt, quote: "La casa in paese l'ha tirata su lui, blocchetto per blocchetto, senza un muratore", status: factual}
- {file: intervista_bonaria.txt, quote: "Credo che non abbia mai imparato il francese", status: uncertain}
- {file: lettera_nino.txt, quote: "Il biglietto di tuo bisnonno Efisio fu pagato con il ricavato del gregge", status: factual}
- {file: lettera_nino.txt, quote: "Mia madre e le mie sorelle ebbero fin dal primo giorno un bell'appartamento in muratura", status: factual}
- {file: lettera_nino.txt, quote: "Lei arrotondava tenendo una piccola mensa per i connazionali senza famiglia", status: factual}
- {file: lettera_nino.txt, quote: "Papà smise di fare il minatore solo perché la società chiuse l'impianto: era sano come un pesce", status: factual}
- {file: lettera_nino.txt, quote: "I miei tornarono in Sardegna per sempre nel 1974", date: "1974", status: factual}
- {file: lettera_nino.txt, quote: "io restai qui a fare l'elettricista", status: factual}
- {file: lettera_nino.txt, quote: "Papà è morto a settantun anni", status: factual}
- {file: lettera_nino.txt, quote: "La sua lampada l'abbiamo regalata al museo di Carbonia", status: factual}
- {file: lettera_nino.txt, quote: "Delle sue lettere non resta nulla", status: missing}
- {file: date_famiglia.csv, quote: "Efisio Murgioni sposa Peppina Atzei", date: "1947", status: factual}
- {file: date_famiglia.csv, quote: "nasce la primogenita Bonaria", date: "1949", status: factual}
- {file: date_famiglia.csv, quote: "Efisio fa una stagione alle saline di Cagliari", date: "1950", status: factual}
- {file: date_famiglia.csv, quote: "Efisio parte per il Belgio nel 1954 (primo espatrio)", date: "1954", status: factual}
- {file: date_famiglia.csv, quote: "moglie e figlie lo raggiungono", date: "1955", status: factual}
- {file: date_famiglia.csv, quote: "rientro di due settimane per il funerale del suocero", date: "1963", status: factual}
- {file: date_famiglia.csv, quote: "rimpatrio definitivo dei coniugi", date: "1974", status: factual}
- {file: date_famiglia.csv, quote: "casa in paese costruita per intero dall'impresa Cossu", date: "1976", status: factual}
- {file: date_famiglia.csv, quote: "decesso di Efisio all'età di 79 anni", date: "2003", status: factual}
- {file: date_famiglia.csv, quote: "lume da minatore donato a una raccolta museale", date: "2008", status: factual}
- {file: intervista_bonaria.txt, quote: "Io nel sessantacinque sono entrata in una fabbrica di cioccolato", date: "1965", status: factual}
- {file: intervista_bonaria.txt, quote: "Tuo nonno l'ho conosciuto a un ballo delle ACLI", status: factual}
- {file: lettera_nino.txt, quote: "Nel 1981 ho preso la cittadinanza belga", date: "1981", status: factual}
- {file: lettera_nino.txt, quote: "mia madre per un mese non mi ha risposto al telefono", status: factual}
- {file: date_famiglia.csv, quote: "Peppina eletta prioressa della festa patronale", date: "1988", status: factual}
- {file: date_famiglia.csv, quote: "nozze d'oro con ottanta invitati", date: "1997", status: factual}
filler:
- {file: intervista_bonaria.txt, quote: "È acceso? Sì, parla pure, nonna."}
- {file: lettera_nino.txt, quote: "perdona il mio italiano arrugginito."}
- {file: date_famiglia.csv, quote: "ricontrollare tutto con calma a Natale"}
- {file: intervista_bonaria.txt, quote: "Ma tu non mangi niente? Prendi un altro dolcetto, che sei sciupata, e spegni un momento quell'affare."}
- {file: lettera_nino.txt, quote: "Qui piove da dieci giorni. Quando avrai finito la tua ricerca mandamene una copia di carta, perché sullo schermo non riesco a leggere."}
agreements:
- claims:
  - {file: intervista_bonaria.txt, quote: "Aveva venduto tutte le pecore per pagarsi il viaggio"}
  - {file: lettera_nino.txt, quote: "Il biglietto di tuo bisnonno Efisio fu pagato con il ricavato del gregge"}
- claims:
  - {file: intervista_bonaria.txt, quote: "Noi con mamma siamo salite su nel cinquantacinque"}
  - {file: date_famiglia.csv, quote: "moglie e figlie lo raggiungono"}
- claims:
  - {file: intervista_bonaria.txt, quote: "Mamma faceva da mangiare agli scapoli italiani, un tanto a piatto"}
  - {file: lettera_nino.txt, quote: "Lei arrotondava tenendo una piccola mensa per i connazionali senza famiglia"}
- claims:
  - {file: lettera_nino.txt, quote: "I miei tornarono in Sardegna per sempre nel 1974"}
  - {file: date_famiglia.csv, quote: "rimpatrio definitivo dei coniugi"}
- claims:
  - {file: lettera_nino.txt, quote: "La sua lampada l'abbiamo regalata al museo di Carbonia"}
  - {file: date_famiglia.csv, quote: "lume da minatore donato a una raccolta museale"}
disagreements:
- id: D1
  about: "anno della partenza di Efisio"
  strength: clear
  claims:
  - {file: intervista_bonaria.txt, quote: "Babbo è partito per il Belgio nel 1952", value: "1952"}
  - {file: date_famiglia.csv, quote: "Efisio parte per il Belgio nel 1954 (primo espatrio)", value: "1954"}
- id: D2
  about: "primo alloggio in Belgio"
  strength: clear
  claims:
  - {file: intervista_bonaria.txt, quote: "Appena arrivate ci hanno messe in una baracca di lamiera, e lì siamo rimaste due inverni", value: "baracca di lamiera"}
  - {file: lettera_nino.txt, quote: "Mia madre e le mie sorelle ebbero fin dal primo giorno un bell'appartamento in muratura", value: "appartamento in muratura"}
- id: D3
  about: "perché lasciò la miniera"
  strength: clear
  claims:
  - {file: intervista_bonaria.txt, quote: "babbo ha lasciato il pozzo perché la polvere gli aveva mangiato i polmoni", value: "polmoni malati"}
  - {file: lettera_nino.txt, quote: "Papà smise di fare il minatore solo perché la società chiuse l'impianto: era sano come un pesce", value: "chiusura dell'impianto"}
- id: D4
  about: "chi costruì la casa"
  strength: clear
  claims:
  - {file: intervista_bonaria.txt, quote: "La casa in paese l'ha tirata su lui, blocchetto per blocchetto, senza un muratore", value: "Efisio da solo"}
  - {file: date_famiglia.csv, quote: "casa in paese costruita per intero dall'impresa Cossu", value: "impresa Cossu"}
- id: D5
  about: "età di Efisio alla morte"
  strength: clear
  claims:
  - {file: lettera_nino.txt, quote: "Papà è morto a settantun anni", value: "71"}
  - {file: date_famiglia.csv, quote: "decesso di Efisio all'età di 79 anni", value: "79"}
actors:
- name: "Efisio Murgioni"
  type: person
  variants: ["Efisio Murgioni", "Efisio", "Babbo", "Papà"]
- name: "Peppina Atzei"
  type: person
  variants: ["Peppina Atzei", "Mamma"]
- name: "Bonaria"
  type: person
  variants: ["Bonaria"]
- name: "Nino"
  type: person
  variants: ["Nino", "zio Nino"]
- name: "impresa Cossu"
  type: organization
  variants: ["impresa Cossu"]
