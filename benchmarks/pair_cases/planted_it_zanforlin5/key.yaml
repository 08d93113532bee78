# Fictional case; this key is model-labelled.
language: it
structure: biography
subject: ["Ersilia Zanforlin", "Ersilia", "la levatrice"]
facts:
- {file: necrologio.txt, quote: "Si è spenta ieri Ersilia Zanforlin", date: "2011-02-08", status: factual}
- {file: necrologio.txt, quote: "Era nata nel 1922", date: "1922", status: factual}
- {file: necrologio.txt, quote: "ultima di sette figli di un mugnaio", status: factual}
- {file: necrologio.txt, quote: "Conseguì il diploma di ostetrica a Padova nel 1946", date: "1946", status: factual}
- {file: necrologio.txt, quote: "nel 1948 ottenne la condotta del nostro comune", date: "1948", status: factual}
- {file: necrologio.txt, quote: "Durante l'alluvione del 1951 assistette una partoriente a bordo di un'imbarcazione", date: "1951", status: factual}
- {file: necrologio.txt, quote: "Nel 1954 sposò il cantoniere Tullio Bergantin", date: "1954", status: factual}
- {file: necrologio.txt, quote: "Lasciò il servizio nel 1979 per una grave malattia agli occhi", date: "1979", status: factual}
- {file: necrologio.txt, quote: "Nel 1985 ricevette dalle mani del prefetto la medaglia al merito", date: "1985", status: factual}
- {file: necrologio.txt, quote: "In tutto aiutò a venire al mondo più di tremila bambini", status: factual}
- {file: necrologio.txt, quote: "Negli ultimi anni viveva presso la casa di riposo San Bellino", status: factual}
- {file: mail_nipote.txt, quote: "Suo papà macinava il grano e lei era la piccolina, con sei fratelli davanti", status: factual}
- {file: mail_nipote.txt, quote: "Per prendere il pezzo di carta da ostetrica andò a Ferrara, l'unica scuola che abbia mai fatto fuori paese", status: factual}
- {file: mail_nipote.txt, quote: "Nel '51, col Po in casa, fece nascere una bimba dentro una barca", date: "1951", status: factual}
- {file: mail_nipote.txt, quote: "Dalle mamme ci andava in Lambretta, anche di notte", status: factual}
- {file: mail_nipote.txt, quote: "Smise di lavorare perché aveva litigato col medico nuovo, di salute stava benone", status: factual}
- {file: mail_nipote.txt, quote: "La famosa medaglia gliela promisero e basta, non l'ha mai vista", status: factual}
- {file: mail_nipote.txt, quote: "Pare che da ragazza avesse un moroso a Chioggia", status: uncertain}
- {file: mail_nipote.txt, quote: "Lo zio Tullio se n'è andato nel '90", date: "1990", status: factual}
- {file: scheda_comune.md, quote: "Nata il 3 marzo 1924", date: "1924", status: factual}
- {file: scheda_comune.md, quote: "Assunta quale ostetrica condotta con delibera del 1948", date: "1948", status: factual}
- {file: scheda_comune.md, quote: "Nel 1957 frequenta a Bologna un corso di aggiornamento in puericultura", date: "1957", status: factual}
- {file: scheda_comune.md, quote: "Per le visite domiciliari si serve di motoscooter proprio", status: factual}
- {file: scheda_comune.md, quote: "Encomio del sindaco nel 1966 per la campagna antipolio", date: "1966", status: factual}
- {file: scheda_comune.md, quote: "Assente due mesi nel 1972 per frattura del polso", date: "1972", status: factual}
- {file: scheda_comune.md, quote: "Vedova dal 1990", date: "1990", status: factual}
- {file: scheda_comune.md, quote: "Parti assistiti nell'intera carriera: 1.140", status: factual}
- {file: scheda_comune.md, quote: "il fascicolo degli stipendi non è stato rinvenuto", status: missing}
- {file: necrologio.txt, quote: "Cantò a lungo da contralto nel coro della parrocchia", status: factual}
- {file: necrologio.txt, quote: "I funerali si terranno venerdì 11 alle ore 15 nella chiesa arcipretale", date: "2011-02-11", status: factual}
- {file: mail_nipote.txt, quote: "Nel '96 si ruppe il femore cadendo dalla scala del pollaio", date: "1996", status: factual}
- {file: mail_nipote.txt, quote: "dopo un mese era già nell'orto a legare i pomodori", status: factual}
- {file: scheda_comune.md, quote: "Nel 1969 supplisce per un semestre la collega del comune confinante", date: "1969", status: factual}
filler:
- {file: necrologio.txt, quote: "Non fiori ma opere di bene."}
- {file: mail_nipote.txt, quote: "scusa il ritardo, ho avuto i bambini con la febbre."}
- {file: scheda_comune.md, quote: "Copia in carta libera per gli usi consentiti."}
- {file: necrologio.txt, quote: "Si ringraziano fin d'ora quanti vorranno unirsi alla preghiera."}
- {file: mail_nipote.txt, quote: "Se passi domenica ti do lo scatolone, ma avvisami prima perché la mattina siamo in piscina e poi a pranzo da mia suocera."}
- {file: scheda_comune.md, quote: "Per ulteriori ricerche rivolgersi allo sportello il martedì mattina, previo appuntamento telefonico."}
agreements:
- claims:
  - {file: necrologio.txt, quote: "ultima di sette figli di un mugnaio"}
  - {file: mail_nipote.txt, quote: "Suo papà macinava il grano e lei era la piccolina, con sei fratelli davanti"}
- claims:
  - {file: necrologio.txt, quote: "nel 1948 ottenne la condotta del nostro comune"}
  - {file: scheda_comune.md, quote: "Assunta quale ostetrica condotta con delibera del 1948"}
- claims:
  - {file: necrologio.txt, quote: "Durante l'alluvione del 1951 assistette una partoriente a bordo di un'imbarcazione"}
  - {file: mail_nipote.txt, quote: "Nel '51, col Po in casa, fece nascere una bimba dentro una barca"}
- claims:
  - {file: mail_nipote.txt, quote: "Dalle mamme ci andava in Lambretta, anche di notte"}
  - {file: scheda_comune.md, quote: "Per le visite domiciliari si serve di motoscooter proprio"}
- claims:
  - {file: mail_nipote.txt, quote: "Lo zio Tullio se n'è andato nel '90"}
  - {file: scheda_comune.md, quote: "Vedova dal 1990"}
disagreements:
- id: D1
  about: "anno di nascita"
  strength: clear
  claims:
  - {file: necrologio.txt, quote: "Era nata nel 1922", value: "1922"}
  - {file: scheda_comune.md, quote: "Nata il 3 marzo 1924", value: "1924"}
- id: D2
  about: "dove si diplomò"
  strength: clear
  claims:
  - {file: necrologio.txt, quote: "Conseguì il diploma di ostetrica a Padova nel 1946", value: "Padova"}
  - {file: mail_nipote.txt, quote: "Per prendere il pezzo di carta da ostetrica andò a Ferrara, l'unica scuola che abbia mai fatto fuori paese", value: "Ferrara"}
- id: D3
  about: "perché lasciò il lavoro"
  strength: clear
  claims:
  - {file: necrologio.txt, quote: "Lasciò il servizio nel 1979 per una grave malattia agli occhi", value: "malattia agli occhi"}
  - {file: mail_nipote.txt, quote: "Smise di lavorare perché aveva litigato col medico nuovo, di salute stava benone", value: "lite con il medico"}
- id: D4
  about: "se ricevette la medaglia"
  strength: clear
  claims:
  - {file: necrologio.txt, quote: "Nel 1985 ricevette dalle mani del prefetto la medaglia al merito", value: "ricevuta"}
  - {file: mail_nipote.txt, quote: "La famosa medaglia gliela promisero e basta, non l'ha mai vista", value: "mai ricevuta"}
- id: D5
  about: "numero dei parti assistiti"
  strength: clear
  claims:
  - {file: necrologio.txt, quote: "In tutto aiutò a venire al mondo più di tremila bambini", value: "più di tremila"}
  - {file: scheda_comune.md, quote: "Parti assistiti nell'intera carriera: 1.140", value: "1.140"}
actors:
- name: "Ersilia Zanforlin"
  type: person
  variants: ["Ersilia Zanforlin", "ZANFORLIN Ersilia", "la zia"]
- name: "Tullio Bergantin"
  type: person
  variants: ["Tullio Bergantin", "zio Tullio"]
- name: "Loredana"
  type: person
  variants: ["Loredana"]
