en:
  evidence: Evidence
  hint: Click a sentence, or reach it with Tab and press Enter, to see its sources.
  close: Close
  failed: "This text is not compliant. It fails these tests:"
  verified: Verified
  doubtful: Doubtful
  wrong: Wrong
  stated: The author's statement
  plain: plain draft
  model: worded by the model
  operator: worded by the author
  accepted: accepted by the author
  uncertain: uncertain in its source
  disputed: the sources disagree
  gap: This sentence acknowledges a gap in the sources.
  none: No passage of the sources supports this sentence.
it:
  evidence: Fonti
  hint: Fai clic su una frase, o raggiungila con Tab e premi Invio, per vederne le fonti.
  close: Chiudi
  failed: "Questo testo non è conforme. Non supera queste prove:"
  verified: Verificata
  doubtful: Dubbia
  wrong: Errata
  stated: Affermazione dell’autore
  plain: stesura semplice
  model: formulata dal modello
  operator: formulata dall’autore
  accepted: accettata dall’autore
  uncertain: incerta nella fonte
  disputed: le fonti discordano
  gap: Questa frase dichiara una lacuna delle fonti.
  none: Nessun passo delle fonti sostiene questa frase.
