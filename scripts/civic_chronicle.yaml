# What civic_chronicle.py changes in the agent's findings. A bundled style must suit any sources,
# so only what the Writer can do binds, and what makes the voice Villani's own only warns.
skipped: [S04, S05, S07, S09, S11]
binding: [S01.1, S02.1, S06.1]
sets: {join_up_to: 48, join_clauses: 3}
bounds:
  sentence-length: {min: 13, spread: 22}
  conjunction-openings: {min: 0.18, spread: 0.35}
  first-person: {max: 0.2, spread: 0.5}
en:
  reference: Giovanni Villani, Chronicle, translated by Rose E. Selfe (1906)
  name: Civic chronicle
  use: 'The voice of a town chronicler: grave, orderly and exact about witnesses.'
  why: Bounds eased to what any sources allow, and formulae written for disputes and silences.
  formulae:
    according: ['as {source} [relates|relate], {clause}', '{clause}, as {source} [has|have] it', '{source} [makes|make] mention that {clause}']
    onward: ['and {clause}', '{clause}', 'and {clause}', 'moreover, {clause}', '{clause}']
    dated: ['{when} it came to pass that {clause}', 'and {when} {clause}', '{when} {clause}', 'and {when} {clause}', '{when} {clause}']
    also: ['and {source} likewise [relates|relate] that {clause}', 'as {source} [tells|tell] it, {clause}']
    quote: ['and thus [writes|write] {source}: {quote}', 'in the words of {source}: {quote}', '{source} [sets|set] down these words: {quote}']
    opinion: ['in the judgement of {source}, {clause}']
    conflict_short: ['{clause}, as {source} [has|have] it; but {others}', 'and {source} [relates|relate] that {clause}; but {others}']
    conflict_value: ['{source} [sets|set] down {value}', '{source} [says|say] {value}']
    conflict_counter: ['but {source} [tells|tell] it otherwise, saying that {clause}', 'yet {source} [maintains|maintain] that {clause}']
    reported: ['{speaker} made it known that {clause}', '{speaker} wrote that {clause}', '{speaker} gave word that {clause}']
    added: ['and {speaker} added that {clause}']
    silence: ['and of {period} no event is set down in the sources', 'to {period} the sources assign nothing']
it:
  reference: Matteo Villani, Cronica, ed. Moutier (1825)
  name: Cronaca civica
  use: 'La voce di un cronista cittadino: grave, ordinata e precisa sui testimoni.'
  why: Limiti adattati a ciò che ogni fonte consente, e formule scritte per dispute e silenzi.
  formulae:
    according: ['come [narra|narrano] {source}, {clause}', '{clause}, come [vuole|vogliono] {source}', '{source} [attesta|attestano] che {clause}']
    onward: ['e {clause}', '{clause}', 'e {clause}', 'oltre a ciò, {clause}', '{clause}']
    dated: ['{when} avvenne che {clause}', 'e {when} {clause}', '{when} {clause}', 'e {when} {clause}', '{when} {clause}']
    also: ['e similmente [narra|narrano] {source} che {clause}', 'come [racconta|raccontano] {source}, {clause}']
    quote: ['e così [scrive|scrivono] {source}: {quote}', 'nelle parole di {source}: {quote}', '{source} [pone|pongono] queste parole: {quote}']
    opinion: ['a giudizio di {source}, {clause}']
    conflict_short: ['{clause}, come [vuole|vogliono] {source}; ma {others}', 'e [narra|narrano] {source} che {clause}; ma {others}']
    conflict_value: ['{source} [pone|pongono] {value}', '{source} [dice|dicono] {value}']
    conflict_counter: ['ma altrimenti [narra|narrano] {source}, e cioè che {clause}', 'ma {source} [vuole|vogliono] altrimenti: {clause}']
    added: ['e {speaker} aggiunse che {clause}']
    silence: ['e di {period} le fonti non serbano alcun fatto', 'a {period} le fonti non assegnano nulla']
