# Words that show how a page is laid out. The English file explains each list.
format: 1
months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre,
  novembre, dicembre, gen, feb, mar, apr, mag, giu, lug, ago, set, sett, ott, nov, dic]
weekdays: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica, lun, mer, gio, ven, sab,
  dom]
date_fillers: [il, lì, li, addì, di, del, anno, domini, ore, alle, a.c., d.c., primavera, estate,
  autunno, inverno]
ums: [ehm, uhm]
sounds: [ride, risate, tossisce, sospira, pausa, musica, applausi]
caption_credits: [sottotitoli di, sottotitoli a cura, sottotitoli creati]
near_days: [oggi, ieri]
zones: []
zone_notes: [tutti gli orari, orari in, gli orari sono, orari, fuso orario]
divisions: [capitolo, cap., libro, parte, sezione, tomo, volume, appendice, lettera, atto, scena,
  canto, giorno, giornata, settimana, anno]
sections: [ordine del giorno, prossimi passi, varie ed eventuali, lezioni apprese, causa principale,
  azioni correttive, questioni aperte]
small_words: [il, lo, la, gli, le, un, una, di, del, dello, della, dei, degli, delle, da, dal,
  dalla, a, al, alla, ai, in, nel, nella, con, su, sul, sulla, per, tra, fra, e, ed, o]
statement_words: [è, sono, era, erano, fu, furono, ha, hanno, ebbe, non, muore, nasce, morto, morta,
  morti, nato, nata, nacque, nessun, nessuno, nessuna]
statement_endings: [ò, arono, irono, ato, ata, ati, ate, uto, uta, uti, ito, iti]
compound_starts: []
greetings: [caro, cara, cari, care, carissimo, carissima, carissimi, mio caro, mia cara, gentile,
  gentili, gentilissimo, gentilissima, egregio, egregia, egregi, spettabile, ciao, salve,
  buongiorno, buonasera]
addressees: [tutti, tutte, colleghi, colleghe, collega, amico, amica, amici, signore, signora,
  signor, signori, dottore, dottor, dottoressa, madre, padre, mamma, papà, fratello, sorella,
  figlio, figlia, zio, zia, mio, mia, ragazzi]
valedictions: [cordiali saluti, distinti saluti, saluti, cari saluti, un caro saluto, un saluto,
  cordialmente, con affetto, un abbraccio, a presto, grazie, grazie mille, ciao, buon lavoro,
  buona giornata, in fede, con stima, tuo, tua, vostro, vostra]
valediction_openers: [il tuo affezionato, la tua affezionata, tuo affezionatissimo,
  tua affezionatissima, vostro devotissimo, vostra devotissima, suo devotissimo]
device_notes: [inviato da iphone, inviato dal mio, inviato da ipad]
bylines: [di, a cura di, pagina a cura di, testo a cura di, scritto da, redatto da, testo di,
  articolo di, "autore:", "autrice:"]
page_words: [pagina, pag., di]
mail_from: [da]
mail_date: [data, inviato]
mail_subject: [oggetto]
mail_other: [a, cc, ccn, allegati]
mail_wrote: [ha scritto]
mail_replies: [r, rif]
mail_dividers: [messaggio originale, messaggio inoltrato, inizio messaggio inoltrato]
notices: [si è unito al, si è unita al, è entrato nel canale, è entrata nel canale,
  ha lasciato il gruppo, ha lasciato il canale, ha abbandonato il gruppo, ha creato il gruppo]
short_notices: [ha abbandonato]
member_notices: [ha aggiunto, ha rimosso]
placeholders: [<media omessi>, immagine omessa, video omesso, audio omesso,
  questo messaggio è stato eliminato, i messaggi e le chiamate sono crittografati,
  hai eliminato questo messaggio, chiamata vocale persa, videochiamata persa,
  in attesa del messaggio]
labels: [errore, avviso, nota, aggiornamento, stato, azione, decisione, data, ora, luogo, oggetto,
  titolo, nome, esito, presenti, assenti, esempio, definizione, fonte, domanda, risposta, causa]
date_columns: [data, giorno, anno, mese, quando, data e ora, data ora, data evento]
time_columns: [ora, orario, ore]
