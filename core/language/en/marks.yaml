# What the measures of style count: regular expressions, matched on whole words in any case.
coordination: [and|nor]
logical:
  - but|however|therefore|thus|hence|consequently|nevertheless|nonetheless|whereas|because|although
  - though|yet|unless|indeed|instead|accordingly|for (?:example|instance)|on the (?:contrary|other hand)
abstract: ['\w{3,}(?:tions?|sions?|ments?|ness|ity|ities|ances?|ences?|isms?|ships?|hood)']
archaic:
  - hath|doth|thou|thee|thy|thine|ye|unto|saith|spake|betwixt|ere|nay|yea|haply|withal|divers|sundry|anon
  - (?:where|there|here)(?:of|in|with|upon|unto|at|to|on)|wherefore|whereby|whence|thence|hither|thither|whither
  - '(?!(?:twent|thirt|fort|fift|sixt|sevent|eight|ninet)ieth|teeth|(?-i:[A-Z]))\w{2,}eth'
  - aforesaid|albeit|forasmuch|howbeit|to wit|the which|came to pass|slew|slain|wist|whilst|ween
first: ['(?-i:I)(?![./-])|me|my|myself|we|(?-i:us)|our|ours|ourselves']
second: [you|your|yours|yourself|thou|thee|thy|(?:dear|gentle) reader]
comment:
  - (?:I|we) (?:\w+ )?(?:think|believe|say|mean|confess|suppose|fear|hope|doubt|know|hold|trust|wish|dare|find|see|said|note|must|may|cannot|shall)
  - in (?:my|our) (?:\w+ )?(?:opinion|view|judge?ment)|(?:note|observe|consider|remember) (?:that|how|well)|let (?:us|a man|no man|men|it)
  - certainly|surely|no doubt|doubtless|of course|alas|unfortunately|fortunately|unhappily|luckily|truly|in truth|ought
  - it is (?:\w+ )?(?:good|better|best|true|strange|certain|well|wise|hard|a pity|remarkable|interesting|curious|worth)
solemn:
  - great(?:est|ly|ness)?|mighty|noble|glor(?:y|ious)|honou?r(?:s|able|ably)?|holy|sacred|solemn(?:ly)?|eternal|venerable|valiant(?:ly)?
  - grievous(?:ly)?|dread(?:ful)?|woe(?:ful)?|wrath|blessed|worthy|virtu(?:e|es|ous)|majesty|divine|almighty|perish(?:ed)?|renown(?:ed)?
feeling:
  - dear(?:est)?|poor|love(?:d|ly)?|(?:un)?happ(?:y|iness)|glad|delight(?:ed|ful)?|charming|sweet|joy|sorry|sad(?:ly)?|tender(?:ness)?
  - miserable|wretched|afraid|angry|hate[sd]?|heart|tears|affection(?:ate)?|anxious|pleasure|wonderful|awful|horrid|feel(?:s|ings?)?|felt
figures:
  - as (?:if|though|it were)|like (?:an?|the|some)|as (?!soon|long|far|well|much|many)\w+ as (?:an?|the)|a (?:kind|sort) of|not only
  - a thousand times|(?:in|of) the (?:whole )?world|never (?:was|before|yet)|that ever|infinite(?:ly)?|no (?:small|little)|not a (?:little|few)
attribution:
  - according to|reportedly|(?:is|was|are|were) (?:said|reported|written|told|related)|(?:some|they|men|others) say|saith|sources?:?
  - as (?:\w+ ){1,4}(?:says?|said|writes?|wrote|tells?|relates?|records?|reports?|notes?|has it|have it)
  - (?:says|said|writes|wrote|reports?|reported|states|stated|records|noted|announced) that|(?<=, )(?:\w+ ){1,3}(?:said|says|reports?)(?=\.)
number_words: ['two|three|four\w*|five|six\w*|seven\w*|eigh\w+|nine\w*|ten|eleven|twelve|(?:thir|fif|twen|for)t(?:y|een)']
small_numbers: >-  # from two
  two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen, twenty
# Habits of wording that say nothing of the subject. With words.yaml's function words they make a profile.
habits: >-
  hath, doth, unto, whereof, thereof, wherein, therein, whence, whilst, wherefore, whereby, amongst, albeit, ever,
  never, again, well, rather, quite, perhaps, indeed, always, often, sometimes, once, one, thereby, afterwards, certainly,
  commonly, likewise, less, least, few, little, great, another, almost, already, soon, nothing, really, cannot, far
