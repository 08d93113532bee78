# The wording of a derived source cartridge. A test is: description, example, counter-example.
F00:
  trait: Tipi di chunk
  rule: Dividi le fonti in chunk atomici dei tipi elencati e raggruppali in episodi.
  tests:
    known_types: [Ogni chunk ha un tipo previsto., Una piena è un evento., Una piena è classificata come ricetta.]
    valid_aggregates: [Un episodio contiene chunk esistenti di livello inferiore; un chunk atomico nessuno., Un episodio contiene una tempesta e un naufragio., Un episodio contiene sé stesso.]
F01:
  trait: Campi obbligatori
  rule: Dai a ogni nucleo i campi richiesti e indica gli attori con il loro id.
  tests:
    dated_or_gap: [Un nucleo ha un posto nel tempo oppure una lacuna dice che non lo ha., Un appunto senza data è segnalato come tale., Un appunto senza data passa sotto silenzio.]
    registered_actors: [Ogni attore di un chunk è nel registro., Il chunk elenca ACT001., Il chunk elenca un nome mai registrato.]
F02:
  trait: Ruoli
  rule: Dai a ogni chunk uno dei ruoli elencati e riserva il ruolo core ai tipi che reggono le unità.
  tests:
    known_roles: [Ogni chunk ha un ruolo previsto., La battaglia è nucleo e il maltempo è contesto., Un chunk non ha ruolo.]
F03:
  trait: Misura del chunk
  rule: Tieni un solo nucleo per chunk e dividi una frase solo dove ogni parte conserva il suo senso.
  tests:
    has_content: [Le fonti danno almeno un chunk., Una lettera riferisce una morte., Una lettera contiene solo saluti.]
F04:
  trait: Relazioni
  rule: Registra solo le relazioni elencate e una causa solo dove una fonte la dichiara.
  tests:
    valid_relations: [Le relazioni uniscono chunk esistenti e usano il vocabolario controllato., A precede B., A ricorda l'atmosfera di B.]
F05:
  trait: Provenienza
  rule: Lega ogni chunk alle parole della sua fonte, con statuto epistemico e confidenza.
  tests:
    has_evidence: [Ogni enunciato cita la sua fonte., Il chunk rimanda a una frase., Il chunk non rimanda a nulla.]
F06:
  trait: Lacune
  rule: Trasforma in lacune motivate ciò che la struttura richiede e le fonti non danno.
  tests:
    described_gaps: [Ogni lacuna è marcata come mancante e ne dice il motivo., Un anno muto è una lacuna., Una lacuna è marcata come fatto.]
