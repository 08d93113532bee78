# The words of each trait in ../traits.yaml. `sets` holds only the settings that are words.
origin: Scritta per Calamo a partire da una descrizione, senza testi di riferimento.
traits:
  events-in-time:
    name: Fatti nel tempo
    rules:
      - rule: Costruisci ogni unità attorno a un fatto accaduto o registrato da una fonte.
        example: Nel 1802 bruciò il mulino.
        counter_example: Una unità sui mulini in genere, senza fonte.
        tests:
          units-filled: Ogni unità contiene almeno un chunk.
          placed-in-time: Le unità sono datate, o si dice che non lo sono.
  events-in-time-annals:
    name: Fatti nel tempo
    rules:
      - rule: Costruisci ogni unità attorno a un fatto accaduto o registrato da una fonte.
        example: Nel 1802 bruciò il mulino.
        counter_example: Una unità sui mulini in genere, senza fonte.
        tests:
          units-filled: Ogni unità contiene almeno un chunk.
  facts-about-a-subject:
    name: Notizie su un soggetto
    rules:
      - rule: Costruisci ogni unità attorno a una notizia su una persona, un luogo o una cosa.
        example: 'Mulino: bruciò nel 1802.'
        counter_example: '1802: bruciò il mulino.'
        tests:
          units-filled: Ogni unità contiene almeno un chunk.
  claims-and-their-grounds:
    name: Tesi e ragioni
    rules:
      - rule: Costruisci ogni unità attorno a una tesi o a un fatto che la riguarda.
        example: 'I mulini vanno fatti in pietra: quello di legno bruciò.'
        counter_example: '1802: bruciò il mulino di legno. 1803: si consiglia la pietra.'
        tests:
          units-filled: Ogni unità contiene almeno un chunk.
          running-prose: Il testo è fatto di capoversi, non di elenchi o tabelle.
          few-date-headings: Pochi titoli, o nessuno, sono date.
          few-numbered-headings: Le parti non sono un albero numerato.
  one-voice-at-a-time:
    name: Una voce alla volta
    rules:
      - rule: Costruisci ogni unità attorno a ciò che un solo autore riferisce o pensa.
        example: Ada scrive che il mulino bruciò.
        counter_example: Le notizie di Ada e di Bruno fuse in un solo racconto.
        tests:
          units-filled: Ogni unità contiene almeno un chunk.
  things-to-know-and-do:
    name: Cose da sapere e da fare
    rules:
      - rule: Costruisci ogni unità attorno a una cosa che il lettore deve sapere o fare.
        example: Chiudere la valvola.
        counter_example: La valvola, la sua storia e la sua chiusura in un solo passo.
        tests:
          units-filled: Ogni unità contiene almeno un chunk.
          few-date-headings: Pochi titoli, o nessuno, sono date.
  events-in-time-narrative:
    name: Fatti nel tempo
    rules:
      - rule: Costruisci ogni unità attorno a un fatto accaduto o registrato da una fonte.
        example: Nel 1802 bruciò il mulino.
        counter_example: Una unità sui mulini in genere, senza fonte.
        tests:
          units-filled: Ogni unità contiene almeno un chunk.
          running-prose: Il testo è fatto di capoversi, non di elenchi o tabelle.
  a-subject-in-its-parts:
    name: Una materia nelle sue parti
    rules:
      - rule: Costruisci ogni unità attorno a una definizione, una tesi o un fatto su una parte
          della materia.
        example: "La ruota: che cos'è, poi come cedette."
        counter_example: "Lunedì: la ruota cedette, e che cos'è una ruota."
        tests:
          units-filled: Ogni unità contiene almeno un chunk.
  chapters-by-period:
    name: Capitoli per periodi
    rules:
      - rule: Raggruppa le unità in capitoli, tagliando dove le notizie si interrompono più a lungo.
        example: "1802–1803: l'incendio e il mulino nuovo. 1820: la vendita."
        counter_example: Un capitolo per il 1802 e uno dal 1803 al 1820.
        tests:
          containers-distinct: Nessun capitolo è vuoto o ripete un titolo.
  one-entry-a-year:
    name: Una voce per anno
    rules:
      - rule: Dedica a ogni anno che ha notizie una voce, intitolata con l'anno.
        example: "1802: l'incendio. 1803: il mulino nuovo."
        counter_example: 'Il mulino: bruciato nel 1802 e rifatto nel 1803.'
        tests:
          under-its-date: Nessuna unità datata sta sotto il titolo di un'altra data.
          containers-distinct: Nessuna voce è vuota o ripete un titolo.
          year-headings: Le voci sono intitolate con l'anno.
  one-entry-a-day:
    name: Una voce al giorno
    rules:
      - rule: Dedica a ogni giorno che ha notizie una voce, intitolata con la data.
        example: "3 maggio: l'incendio. 4 maggio: l'inchiesta."
        counter_example: "Maggio: l'incendio e l'inchiesta."
        tests:
          under-its-date: Nessuna unità datata sta sotto il titolo di un'altra data.
          day-headings: Le voci sono intitolate con il giorno, se è noto.
  an-entry-for-each-headword:
    name: Una voce per lemma
    rules:
      - rule: Raccogli ciò che si sa di ogni soggetto in una voce, sotto il suo nome.
        example: 'Mulino: bruciato nel 1802. Ponte: lastricato nel 1802.'
        counter_example: '1802: il mulino e il ponte.'
        tests:
          containers-distinct: Nessuna parte è vuota o ripete un titolo.
          headword-headings: Le voci sono intitolate con un nome o un termine.
  thesis-support-conclusion:
    name: Tesi, sostegno, conclusione
    rules:
      - rule: Apri con la tesi, o lasciane il posto a chi scrive se nessuna fonte la enuncia.
        example: I mulini vanno fatti in pietra. Quello di legno bruciò.
        counter_example: Il mulino di legno bruciò. I mulini vanno fatti in pietra.
        sets:
          sections: {thesis: {prompt: enuncia la tesi; nessuna fonte ne sostiene una.}}
        tests:
          sections-in-order: Le sezioni sono nel loro ordine.
      - rule: Raccogli per temi ciò che sostiene la tesi.
        example: 'Fuoco: due mulini bruciati. Costo: la pietra dura.'
        counter_example: Un incendio, il costo, un altro incendio.
        tests:
          containers-distinct: Nessuna parte è vuota o ripete un titolo.
      - rule: Riunisci le obiezioni dopo il sostegno.
        example: La pietra dura. I critici la trovano cara.
        counter_example: I critici trovano cara la pietra. Essa dura.
        sets: {sections: {objections: {title: Obiezioni}}}
      - rule: Chiudi con la conclusione, o lasciane il posto a chi scrive se nessuna fonte la trae.
        example: La pietra dura. Tutto sommato costa meno.
        counter_example: Tutto sommato la pietra costa meno. Essa dura.
        sets:
          sections:
            conclusion: {title: Conclusione, prompt: trai la conclusione; nessuna fonte lo fa.}
  sections-of-a-post-mortem:
    name: Sezioni di un rapporto di incidente
    rules:
      - rule: Apri con una sintesi che riprenda che cosa è accaduto, perché e come è finita, e ne
          calcoli la durata.
        example: La pompa si è fermata; una guarnizione era usurata; è durato 2 ore.
        counter_example: Apre la prima riga del registro, e la durata la calcola il lettore.
        sets:
          sections:
            summary:
              title: Sintesi
              also: [Riepilogo, Sommario]
              prompt: riassumi l'accaduto.
        tests:
          sections-present: Le sezioni fisse sono presenti.
      - rule: Racconta chi e che cosa è stato colpito, con le cifre.
        example: 'Impatto: 40 ordini persi.'
        counter_example: I 40 ordini persi in una riga della cronologia.
        sets: {sections: {impact: {title: Impatto, also: [Danni]}}}
      - rule: Metti in tabella ciò che ha un giorno o un orario suo, con la sua fonte.
        example: 09:10 | La pompa si è fermata. | il registro
        counter_example: Un capoverso che ripete il registro.
        sets:
          sections: {timeline: {title: Cronologia, also: [Sequenza degli eventi]}}
      - rule: Raccogli cause e difetti che le fonti dichiarano, ciascuno con la certezza della sua
          fonte.
        example: 'Causa: una guarnizione era probabilmente usurata.'
        counter_example: La guarnizione usurata fra le lezioni.
        sets: {sections: {cause: {title: Causa, also: [Cause]}}}
      - rule: Racconta il resto in prosa, come lo raccontano le fonti.
        example: È stato chiamato il fornitore.
        counter_example: La chiamata al fornitore nella sintesi.
        sets: {sections: {other: {title: Altri particolari}}}
      - rule: Elenca lezioni e giudizi delle fonti, o lasciali a chi scrive.
        example: 'Lezioni: per il tecnico i controlli sono troppo radi.'
        counter_example: Il giudizio del tecnico dato come causa.
        sets:
          sections:
            lessons:
              title: Lezioni
              also: [Lezioni apprese, Che cosa abbiamo imparato]
              prompt: che cosa ha funzionato, che cosa no e dove ha aiutato la fortuna.
      - rule: Elenca le azioni che le fonti promettono, o lasciale a chi scrive.
        example: 'Azioni: la guarnizione sarà sostituita.'
        counter_example: La guarnizione promessa nella cronologia.
        sets:
          sections:
            actions:
              title: Azioni
              also: [Interventi correttivi, Prossimi passi]
              prompt: ogni intervento, con un responsabile e una scadenza.
  a-part-for-each-letter:
    name: Una parte per lettera
    rules:
      - rule: Dedica a ogni lettera o fonte una parte, intitolata con chi la manda.
        example: "Da Ada: l'incendio. Da Bruno: la vendita."
        counter_example: "Il mulino: Ada sull'incendio, Bruno sulla vendita."
        tests:
          letter-headings: Le parti sono intestate come lettere.
  sections-of-a-manual:
    name: Sezioni di un manuale
    rules:
      - rule: Comincia da che cos'è la cosa e come funziona.
        example: La valvola ferma il flusso. Chiuderla.
        counter_example: Chiudere la valvola. Ferma il flusso.
        sets: {sections: {overview: {title: Panoramica, also: [Introduzione]}}}
        tests:
          sections-present: Le sezioni fisse sono presenti.
      - rule: Elenca ciò che serve prima del primo passo.
        example: Serve una chiave. 1. Chiudere la valvola.
        counter_example: 1. Chiudere la valvola. Serve una chiave.
        sets: {sections: {needs: {title: Occorrente, also: [Requisiti]}}}
      - rule: Elenca le avvertenze prima dei passi.
        example: Non aprire mai a caldo. 1. Chiudere la valvola.
        counter_example: 1. Chiudere la valvola. Non aprire mai a caldo.
        sets: {sections: {warnings: {title: Avvertenze, also: [Sicurezza]}}}
      - rule: Dai le istruzioni come passi numerati, o lasciane il posto a chi scrive se le fonti
          non ne hanno.
        example: 1. Chiudere la valvola. 2. Svuotare il serbatoio.
        counter_example: Il serbatoio si svuota dopo che la valvola è stata chiusa.
        sets:
          sections:
            procedure:
              title: Procedura
              also: [Passi, Istruzioni, Come, Installazione, Uso]
              prompt: scrivi i passi; le fonti non danno istruzioni.
      - rule: Chiudi con che cosa fare quando qualcosa va storto.
        example: 'In fondo: se perde, cambiare la guarnizione.'
        counter_example: La perdita fra i passi 1 e 2.
        sets: {sections: {trouble: {title: Problemi e rimedi, also: [Problemi]}}}
      - rule: Lascia la panoramica senza suddivisioni.
        example: Una panoramica su valvola e serbatoio.
        counter_example: Un titolo per ogni sua frase.
  chapters-by-scene:
    name: Capitoli per scene
    rules:
      - rule: Dividi la storia in capitoli dove il tempo si interrompe più a lungo, senza date per
          titoli.
        example: Un capitolo per l'incendio, uno per il nuovo padrone.
        counter_example: 1802. 1803. 1804.
        tests:
          containers-distinct: Nessuna parte è vuota o ripete un titolo.
          few-date-headings: Pochi titoli, o nessuno, sono date.
  stages-of-a-life:
    name: Le età di una vita
    rules:
      - rule: Segui una persona dalle origini alla morte, e presenta i parenti con la loro parentela.
        example: L'infanzia. Ugo, fratello di Anna, andò per mare.
        counter_example: 1802. Ugo andò per mare.
        tests:
          containers-distinct: Nessuna parte è vuota o ripete un titolo.
  a-lead-and-a-body:
    name: Attacco e corpo
    rules:
      - rule: Apri con un capoverso breve che dia il fatto di maggior peso.
        example: Tre morti nell'incendio del mulino. Era del 1750.
        counter_example: Il mulino era del 1750. Tre morti nel suo incendio.
        tests:
          sections-in-order: Le sezioni sono nel loro ordine.
          no-headings: L'articolo scorre senza intestazioni.
      - rule: Fai seguire all'attacco il resto, in un solo seguito di capoversi.
        example: Le vittime; la causa; la storia.
        counter_example: 'Capitolo 1: le vittime. Capitolo 2: la causa.'
  a-tree-of-themes:
    name: Un albero di temi
    rules:
      - rule: Dividi la materia in temi, e un tema ampio in sottotemi.
        example: 1. Mulino. 1.1 Ruota. 1.2 Macine.
        counter_example: Ruota, mulino e macine sullo stesso piano.
        tests:
          containers-distinct: Nessuna parte è vuota o ripete un titolo.
  order-of-time:
    name: Ordine del tempo
    rules:
      - rule: Racconta le unità nell'ordine in cui i fatti accaddero.
        example: L'incendio, poi la ricostruzione.
        counter_example: La ricostruzione, poi l'incendio.
        tests:
          in-sequence: Nessuna unità segue una più tarda.
  order-of-time-diary:
    name: Ordine del tempo
    rules:
      - rule: Racconta le unità nell'ordine in cui i fatti accaddero.
        example: L'incendio, poi la ricostruzione.
        counter_example: La ricostruzione, poi l'incendio.
        tests:
          in-sequence: Le unità rispettano la sequenza.
  alphabetical-order:
    name: Ordine alfabetico
    rules:
      - rule: Disponi le voci in ordine alfabetico; in ciascuna prima definisci, poi segui il tempo.
        example: Chiusa, Mulino, Ponte.
        counter_example: Mulino, Ponte, Chiusa.
        tests:
          in-sequence: Le unità rispettano la sequenza.
  order-of-argument:
    name: Ordine dell'argomento
    rules:
      - rule: In ogni tema metti definizioni e tesi prima dei fatti, e gli esempi per ultimi.
        example: Il legno è un rischio. Il mulino bruciò.
        counter_example: Il mulino bruciò. Il legno è un rischio.
        tests:
          in-sequence: Le unità rispettano la sequenza.
  order-of-time-incident-report:
    name: Ordine del tempo
    rules:
      - rule: Tieni le sezioni nel loro ordine e la cronologia nell'ordine del tempo.
        example: 09:10 il fermo; 11:10 la ripartenza.
        counter_example: 11:10 la ripartenza; 09:10 il fermo.
        tests:
          in-sequence: Le unità rispettano la sequenza.
          sections-in-order: Le sezioni sono nel loro ordine.
  as-they-were-written:
    name: Come furono scritte
    rules:
      - rule: Disponi le lettere nell'ordine in cui furono scritte e conserva l'ordine di ogni
          autore.
        example: Ada dice della vendita, poi ricorda l'incendio.
        counter_example: L'incendio di Ada è spostato prima della vendita.
  the-sources-order:
    name: L'ordine delle fonti
    rules:
      - rule: Tieni le sezioni nel loro ordine e i passi in quello delle fonti.
        example: Chiudere la valvola, poi svuotare il serbatoio.
        counter_example: Svuotare il serbatoio, poi chiudere la valvola.
        tests:
          sections-in-order: Le sezioni sono nel loro ordine.
  falling-importance:
    name: Importanza decrescente
    rules:
      - rule: Ordina le unità per importanza decrescente, così che il testo si possa tagliare dal
          fondo.
        example: I morti, i danni, l'età del mulino.
        counter_example: L'età del mulino, i danni, i morti.
        tests:
          in-sequence: Le unità rispettano la sequenza.
  flashback:
    name: Analessi
    rules:
      - rule: Apri con una svolta tarda, poi torna all'inizio e prosegui fino alla fine.
        example: La vendita; poi l'incendio che la precedette; poi il trasloco.
        counter_example: L'incendio, la vendita, il trasloco.
        tests:
          in-sequence: Le unità rispettano la sequenza.
  from-general-to-particular:
    name: Dal generale al particolare
    rules:
      - rule: In ogni tema metti definizioni e tesi prima dei fatti, e gli esempi per ultimi.
        example: La chiusa è una diga bassa. La nostra è del 1750.
        counter_example: La nostra è del 1750. La chiusa è una diga bassa.
        tests:
          in-sequence: Le unità rispettano la sequenza.
  stated-links-only:
    name: Solo i legami dichiarati
    rules:
      - rule: Lega i fatti con il tempo, e con cause o contrasti solo dove lo fa una fonte.
        example: Il mulino bruciò. Il mugnaio partì.
        counter_example: Il mugnaio partì perché il mulino bruciò.
  stated-links-only-diary:
    name: Solo i legami dichiarati
    rules:
      - rule: Lega le affermazioni con cause o contrasti solo dove lo fa una fonte.
        example: Il mulino bruciò. Il mugnaio partì.
        counter_example: Il mugnaio partì perché il mulino bruciò.
  the-event-leads:
    name: Prima il fatto
    rules:
      - rule: Metti prima il fatto e fai seguire dettagli e giudizi.
        example: Il mulino bruciò. Era assicurato.
        counter_example: Era assicurato. Il mulino bruciò.
        tests:
          lead-first: Ogni unità si apre con ciò che la regola mette per primo.
  as-the-sources-tell-it:
    name: Come nelle fonti
    rules:
      - rule: Lascia le frasi di un'unità nell'ordine in cui le dà la fonte.
        example: Il mulino era vecchio. Bruciò.
        counter_example: Il mulino bruciò. Era vecchio.
        tests:
          lead-first: Ogni unità si apre con ciò che la regola mette per primo.
  the-point-leads:
    name: Prima il punto
    rules:
      - rule: Enuncia prima la definizione o la tesi e fai seguire i particolari.
        example: I mulini bruciano facilmente. Il nostro bruciò due volte.
        counter_example: Il nostro mulino bruciò due volte. I mulini bruciano facilmente.
        tests:
          lead-first: Ogni unità si apre con ciò che la regola mette per primo.
  a-short-lead:
    name: Attacco breve
    rules:
      - rule: Tieni l'attacco entro settanta parole.
        example: Tre morti nell'incendio del mulino.
        counter_example: Morti, causa e storia del mulino nel primo capoverso.
        tests:
          short-lead: Il primo capoverso è breve.
  cross-references:
    name: Rinvii
    rules:
      - rule: Chiudi la voce rinviando alle altre voci che tocca.
        example: 'Mulino: sorge presso la chiusa. Vedi anche: Chiusa.'
        counter_example: 'Mulino: sorge presso la chiusa, di cui segue qui la storia.'
        tests:
          entries-refer: Alcune voci rinviano ad altre.
  room-by-weight:
    name: Spazio secondo il peso
    rules:
      - rule: Dai capoversi propri ai fatti più attestati o discussi e riunisci quelli minori.
        example: Un capoverso sull'incendio, una riga sul ponte.
        counter_example: Un capoverso per l'incendio e uno per il ponte.
        tests:
          granularity-varies: Si usano almeno due granularità, se il materiale lo consente.
  brief-entries:
    name: Voci brevi
    rules:
      - rule: Tieni ogni anno in un solo seguito di frasi, senza dividerlo in episodi.
        example: Il mulino bruciò. Il ponte fu lastricato.
        counter_example: Una pagina sull'incendio e una riga sul ponte.
  compact-entries:
    name: Voci compatte
    rules:
      - rule: Riunisci le affermazioni di una voce, andando a capo di rado.
        example: Il mulino bruciò. Il ponte fu lastricato.
        counter_example: Un capoverso per l'incendio e uno per il ponte.
  even-paragraphs:
    name: Capoversi regolari
    rules:
      - rule: Dai a ogni punto un capoverso di media lunghezza, con ciò che lo sostiene.
        example: L'incendio con i danni; la vendita con il prezzo.
        counter_example: Incendio e vendita in un blocco, le cifre in un altro.
  room-by-weight-narrative:
    name: Spazio secondo il peso
    rules:
      - rule: Dai capoversi propri alle cose di peso e riunisci quelle minori.
        example: Un capoverso sull'incendio, una riga sul ponte.
        counter_example: Un capoverso per l'incendio e uno per il ponte.
  short-paragraphs:
    name: Capoversi brevi
    rules:
      - rule: Vai a capo a ogni nuovo punto.
        example: Un capoverso sulle vittime, un altro sulla causa.
        counter_example: Vittime e causa in un solo lungo capoverso.
        tests:
          short-paragraphs: I capoversi sono brevi.
  figures-in-support:
    name: Cifre a sostegno
    rules:
      - rule: Tieni le cifre accanto al fatto che misurano.
        example: Il mulino bruciò. Si persero quaranta sacchi. Il consiglio si riunì.
        counter_example: Il mulino bruciò. Il consiglio si riunì. Si persero quaranta sacchi.
        tests:
          support-follows: Il sostegno segue ciò che sostiene, nella stessa unità.
  support-where-it-falls:
    name: Sostegno dove cade
    rules:
      - rule: Lascia cifre ed esempi dove li mette la fonte.
        example: Il mulino bruciò. Il consiglio si riunì. Si persero quaranta sacchi.
        counter_example: Il mulino bruciò. Si persero quaranta sacchi. Il consiglio si riunì.
        tests:
          support-follows: Il sostegno segue ciò che sostiene, nella stessa unità.
  examples-in-support:
    name: Esempi a sostegno
    rules:
      - rule: Fai seguire subito a un punto il caso che lo mostra.
        example: I mulini bruciano facilmente. Il nostro bruciò nel 1802. I ponti durano.
        counter_example: I mulini bruciano facilmente. I ponti durano. Il nostro mulino bruciò nel
          1802.
        tests:
          support-follows: Il sostegno segue ciò che sostiene, nella stessa unità.
  open-about-the-record:
    name: Franca sulle fonti
    rules:
      - rule: Di' dove le fonti tacciono a lungo, e dai ogni versione di un fatto discusso con la
          sua fonte.
        example: Nessuna fonte colloca un fatto tra il 1804 e il 1830.
        counter_example: Al 1803 segue il 1831 senza una parola.
        tests:
          doubts-handled: Ogni lacuna e ogni conflitto aperto ha un posto e una strategia.
  every-year-accounted-for:
    name: Conto di ogni anno
    rules:
      - rule: Dedica a ogni serie di anni muti una voce che lo dica, e dai ogni versione di un fatto
          discusso con la sua fonte.
        example: Nessuna fonte colloca un fatto nel 1804.
        counter_example: Al 1803 segue il 1805 senza una parola.
        tests:
          doubts-handled: Ogni lacuna e ogni conflitto aperto ha un posto e una strategia.
  open-about-disagreement:
    name: Franca sui disaccordi
    rules:
      - rule: Dai ogni versione di un fatto discusso con la sua fonte, e di' che cosa non si sa.
        example: Il registro conta tre morti, la gazzetta cinque.
        counter_example: I tre morti nel testo, i cinque in una nota senza rinvio.
        tests:
          doubts-handled: Ogni lacuna e ogni conflitto aperto ha un posto e una strategia.
  dated-openings:
    name: Aperture datate
    rules:
      - rule: Apri l'unità con la data ogni volta che il tempo è avanzato.
        example: Il 3 maggio bruciò il mulino.
        counter_example: Bruciò il mulino, e fu il 3 maggio.
  the-heading-dates-the-entry:
    name: Il titolo data la voce
    rules:
      - rule: Lascia l'anno al titolo e apri con il giorno o il mese quando sono noti.
        example: Il 3 maggio bruciò il mulino.
        counter_example: Bruciò il mulino, e fu il 3 maggio.
  the-heading-dates-the-entry-diary:
    name: Il titolo data la voce
    rules:
      - rule: Lascia il giorno al titolo e apri con l'ora quando è nota.
        example: 3 maggio. Alle 06:00 bruciò il mulino.
        counter_example: 3 maggio. Il mulino bruciò il 3 maggio alle 06:00.
  the-matter-first:
    name: Prima la cosa
    rules:
      - rule: Apri l'unità con il suo soggetto e lascia la data dove cade.
        example: Il mulino bruciò il 3 maggio.
        counter_example: Il 3 maggio bruciò il mulino.
  dated-openings-nonlinear:
    name: Aperture datate
    rules:
      - rule: Apri l'unità con la data ogni volta che il tempo è avanzato.
        example: Il 3 maggio bruciò il mulino.
        counter_example: Il mulino bruciò il 3 maggio.
  no-moral:
    name: Nessuna morale
    rules:
      - rule: Chiudere una unità con una morale o un bilancio che nessuna fonte trae.
        example: Il mulino bruciò.
        counter_example: Il mulino bruciò, e così cadde la superbia.
        tests:
          no-filler: Ogni frase racconta un chunk.
  title-and-headings:
    name: Titolo e intestazioni
    rules:
      - rule: Dai un titolo al testo e intitola ogni parte con le date che copre.
        example: 1802–1803
        counter_example: Tempi difficili
  title-and-headings-annals:
    name: Titolo e intestazioni
    rules:
      - rule: Dai un titolo al testo e intitola ogni parte con le date che copre.
        example: 1802–1803
        counter_example: Tempi difficili
        sets: {title: Annali}
  title-and-headings-diary:
    name: Titolo e intestazioni
    rules:
      - rule: Dai un titolo al testo e intitola ogni voce con la sola data.
        example: 3 maggio 1802
        counter_example: Il giorno dell'incendio
        sets: {title: Diario}
  title-and-headings-encyclopaedia:
    name: Titolo e intestazioni
    rules:
      - rule: Intitola ogni voce con il lemma, per le persone prima il cognome.
        example: Bruni, Ada
        counter_example: La vita di Ada Bruni
        sets: {title: Enciclopedia}
      - rule: Prima delle voci, di' che cos'è il soggetto e riporta i suoi fatti principali.
        example: Valdoro è un borgo di mugnai. Il suo mulino bruciò nel 1802.
        counter_example: Quest'opera ha dodici voci.
  title-and-headings-essay:
    name: Titolo e intestazioni
    rules:
      - rule: Intitola ogni linea di sostegno con il suo tema.
        example: Fuoco
        counter_example: '1802'
        sets: {title: Saggio}
  title-and-headings-incident-report:
    name: Titolo e intestazioni
    rules:
      - rule: Dai al rapporto un titolo datato e intitola ogni sezione con il suo nome.
        example: Cronologia
        counter_example: Una brutta mattina
        sets: {title: Rapporto di incidente}
  title-and-headings-letters:
    name: Titolo e intestazioni
    rules:
      - rule: Intitola ogni parte con l'autore e, se è nota, la data.
        example: Da Ada, 3 maggio 1802
        counter_example: L'incendio
        sets: {title: Lettere}
  title-and-headings-manual:
    name: Titolo e intestazioni
    rules:
      - rule: Intitola ogni sezione con il suo nome.
        example: Avvertenze
        counter_example: Parte terza
        sets: {title: Manuale}
  numbered-chapters:
    name: Capitoli numerati
    rules:
      - rule: Intitola ogni capitolo con il solo numero.
        example: Capitolo 2
        counter_example: '1803'
        sets: {title: Racconto}
  no-headings:
    name: Nessuna intestazione
    rules:
      - rule: Dai all'articolo un titolo e nessun'altra intestazione.
        example: Un titolo per tutto l'articolo.
        counter_example: Un titolo per ogni capoverso.
        sets: {title: Notizia}
  roman-numerals:
    name: Numeri romani
    rules:
      - rule: Intitola ogni parte con il solo numero romano.
        example: II
        counter_example: '1803'
        sets: {title: Racconto}
  numbered-sections:
    name: Sezioni numerate
    rules:
      - rule: Numera ogni titolo secondo il suo posto nell'albero.
        example: 1.2 Macine
        counter_example: Macine
        sets: {title: Trattato}
        tests:
          numbered-headings: I titoli sono numerati.
          numbers-follow: Nessun numero è saltato.
