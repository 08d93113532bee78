# Fictional case; this key is model-labelled.
language: it
structure: biography
subject: ["Dante Scarpellini", "Dante", "Mulo"]
facts:
- {file: articolo_sport.md, quote: "Dante Scarpellini, classe 1938", date: "1938", status: factual}
- {file: articolo_sport.md, quote: "si fece le gambe come garzone di un fornaio", status: factual}
- {file: articolo_sport.md, quote: "Passò professionista nel 1960 con la Vetrerie Arno", date: "1960", status: factual}
- {file: articolo_sport.md, quote: "Prese parte a sei Giri d'Italia", status: factual}
- {file: articolo_sport.md, quote: "Nel 1964 vinse per distacco la Coppa dei Tre Colli", date: "1964", status: factual}
- {file: articolo_sport.md, quote: "L'anno dopo fu quinto al Trofeo del Marmo", date: "1965", status: factual}
- {file: articolo_sport.md, quote: "La carriera finì nel 1968, quando un cane gli tagliò la strada in discesa facendolo cadere", date: "1968", status: factual}
- {file: articolo_sport.md, quote: "Sceso di sella, aprì un'officina di biciclette a Pescia", status: factual}
- {file: articolo_sport.md, quote: "Il soprannome glielo diede il suo capitano, Orlando Fabbrizzi", status: factual}
- {file: articolo_sport.md, quote: "Si racconta che portasse dodici borracce alla volta", status: uncertain}
- {file: chat_cugini.txt, quote: "ai Tre Colli nel 64 nonno fu ripreso all'ultimo metro e arrivò secondo", date: "1964", status: factual}
- {file: chat_cugini.txt, quote: "e Mulo fu la su' mamma a chiamarlo così per prima, da quanto era testone", status: factual}
- {file: chat_cugini.txt, quote: "da ragazzino portava il pane in bici su per i poggi", status: factual}
- {file: chat_cugini.txt, quote: "nonna Ilva l'ha conosciuta in ospedale, era lei che gli faceva le punture", status: factual}
- {file: chat_cugini.txt, quote: "e per vent'anni ha insegnato a correre ai bimbi senza pigliare una lira", status: factual}
- {file: chat_cugini.txt, quote: "si sposarono a Lucca", status: factual}
- {file: chat_cugini.txt, quote: "la maglia di lana invece non si trova più", status: missing}
- {file: quaderno_dante.txt, quote: "Primo contratto da corridore vero nel '60, quelli delle Vetrerie", date: "1960", status: factual}
- {file: quaderno_dante.txt, quote: "Di Giri d'Italia ne ho fatti quattro", status: factual}
- {file: quaderno_dante.txt, quote: "Nel 1962 caddi in pista a Firenze, due punti al mento e via", date: "1962", status: factual}
- {file: quaderno_dante.txt, quote: "Mia moglie era l'infermiera del reparto dove mi levarono l'appendice", status: factual}
- {file: quaderno_dante.txt, quote: "Il sì ce lo siamo detti al santuario di Montenero, sopra Livorno", status: factual}
- {file: quaderno_dante.txt, quote: "Il ruzzolone del '68 che mi fece smettere fu colpa di un tubolare scoppiato, la strada era sgombra", date: "1968", status: factual}
- {file: quaderno_dante.txt, quote: "Poi misi su bottega, ad aggiustare bici", status: factual}
- {file: quaderno_dante.txt, quote: "Ho allenato gratuitamente i giovanissimi per due decenni", status: factual}
- {file: articolo_sport.md, quote: "Nel 1963 fu convocato come riserva in nazionale", date: "1963", status: factual}
- {file: articolo_sport.md, quote: "rifiutò sempre gli inviti delle televisioni", status: factual}
- {file: articolo_sport.md, quote: "La federazione gli dedicherà un minuto di silenzio domenica prossima", status: factual}
- {file: quaderno_dante.txt, quote: "Nel 1971 è nata la nostra Graziella", date: "1971", status: factual}
- {file: quaderno_dante.txt, quote: "Nel '94 sono salito sullo Stelvio da turista", date: "1994", status: factual}
filler:
- {file: articolo_sport.md, quote: "Altri servizi a pagina 31."}
- {file: chat_cugini.txt, quote: "ragazzi avete visto il giornale??"}
- {file: quaderno_dante.txt, quote: "Scrivo queste cose perché me l'ha chiesto il dottore, per la memoria."}
- {file: chat_cugini.txt, quote: "provo a guardare in soffitta sabato, te però vieni a darmi una mano che da sola lassù non ci salgo"}
- {file: chat_cugini.txt, quote: "ok ma dopo le quattro, prima lavoro"}
- {file: quaderno_dante.txt, quote: "Per oggi basta, mi fa male la mano e c'è da apparecchiare."}
agreements:
- claims:
  - {file: articolo_sport.md, quote: "si fece le gambe come garzone di un fornaio"}
  - {file: chat_cugini.txt, quote: "da ragazzino portava il pane in bici su per i poggi"}
- claims:
  - {file: articolo_sport.md, quote: "Passò professionista nel 1960 con la Vetrerie Arno"}
  - {file: quaderno_dante.txt, quote: "Primo contratto da corridore vero nel '60, quelli delle Vetrerie"}
- claims:
  - {file: articolo_sport.md, quote: "Sceso di sella, aprì un'officina di biciclette a Pescia"}
  - {file: quaderno_dante.txt, quote: "Poi misi su bottega, ad aggiustare bici"}
- claims:
  - {file: chat_cugini.txt, quote: "nonna Ilva l'ha conosciuta in ospedale, era lei che gli faceva le punture"}
  - {file: quaderno_dante.txt, quote: "Mia moglie era l'infermiera del reparto dove mi levarono l'appendice"}
- claims:
  - {file: chat_cugini.txt, quote: "e per vent'anni ha insegnato a correre ai bimbi senza pigliare una lira"}
  - {file: quaderno_dante.txt, quote: "Ho allenato gratuitamente i giovanissimi per due decenni"}
disagreements:
- id: D1
  about: "Giri d'Italia disputati"
  strength: clear
  claims:
  - {file: articolo_sport.md, quote: "Prese parte a sei Giri d'Italia", value: "sei"}
  - {file: quaderno_dante.txt, quote: "Di Giri d'Italia ne ho fatti quattro", value: "quattro"}
- id: D2
  about: "esito della Coppa dei Tre Colli 1964"
  strength: clear
  claims:
  - {file: articolo_sport.md, quote: "Nel 1964 vinse per distacco la Coppa dei Tre Colli", value: "vinse"}
  - {file: chat_cugini.txt, quote: "ai Tre Colli nel 64 nonno fu ripreso all'ultimo metro e arrivò secondo", value: "secondo"}
- id: D3
  about: "causa della caduta del 1968"
  strength: clear
  claims:
  - {file: articolo_sport.md, quote: "La carriera finì nel 1968, quando un cane gli tagliò la strada in discesa facendolo cadere", value: "un cane"}
  - {file: quaderno_dante.txt, quote: "Il ruzzolone del '68 che mi fece smettere fu colpa di un tubolare scoppiato, la strada era sgombra", value: "tubolare scoppiato"}
- id: D4
  about: "chi gli diede il soprannome"
  strength: clear
  claims:
  - {file: articolo_sport.md, quote: "Il soprannome glielo diede il suo capitano, Orlando Fabbrizzi", value: "il capitano"}
  - {file: chat_cugini.txt, quote: "e Mulo fu la su' mamma a chiamarlo così per prima, da quanto era testone", value: "la madre"}
- id: D5
  about: "luogo delle nozze"
  strength: clear
  claims:
  - {file: chat_cugini.txt, quote: "si sposarono a Lucca", value: "Lucca"}
  - {file: quaderno_dante.txt, quote: "Il sì ce lo siamo detti al santuario di Montenero, sopra Livorno", value: "Montenero"}
actors:
- name: "Dante Scarpellini"
  type: person
  variants: ["Dante Scarpellini", "Mulo", "nonno"]
- name: "Ilva"
  type: person
  variants: ["Ilva", "nonna Ilva"]
- name: "Orlando Fabbrizzi"
  type: person
  variants: ["Orlando Fabbrizzi"]
- name: "Vetrerie Arno"
  type: organization
  variants: ["Vetrerie Arno", "Vetrerie"]
