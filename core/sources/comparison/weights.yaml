# Written by `python -m benchmarks.weights`.
at odds:
  base: 0.15
  a name each: 0.53
  a noun each: 0.14
  a subject each: 0.6
  a value of another day: -0.36
  a word swapped: 1.28
  actor: -0.49
  actor, another acts in both: -0.32
  actor, both act: 0.2
  both count: -0.39
  both dated: -0.53
  brief: 0.26
  cause: 0.29
  cause, the best match: 0.06
  context, alike: 0.19
  coverage: 0.14
  date: 0.12
  date, and more: -0.36
  date, close: 0.91
  date, close, one person's, once: 0.37
  date, close, same name: 0.5
  date, far: -0.17
  date, happens once: 0.09
  date, of the entry: -0.44
  date, one act, once: 0.3
  date, the best match: 0.82
  everyday act: 0.32
  happens once: -0.12
  in step: 0.05
  kindred words: -0.55
  likeness: -0.17
  many sources: -0.55
  mutual likeness: -0.43
  no claim: -0.2
  no other of its year: -1.0
  number: 0.75
  number, a length of time: 0.18
  number, close: 1.11
  number, counted once: -0.21
  number, each his own: -0.21
  number, far: -0.54
  number, of one thing: 0.26
  number, same words: 0.69
  number, the best match: 0.34
  one counts: -0.28
  one denies: 0.12
  one gives a cause: 0.43
  one insists: 0.97
  one life's event: -0.38
  only a name: 0.13
  only they say it: -0.56
  opposite words: 0.95
  other: 0.87
  other acts: 0.08
  other days: 0.56
  other entries: -0.17
  other people: 0.49
  other things: -0.45
  other, a verb: 0.09
  other, the best match: 0.58
  overall likeness: -0.34
  place: 0.09
  place, another agrees: -0.11
  place, loosely: -0.52
  place, named: 0.34
  polarity: 0.1
  polarity, all of it: 0.5
  polarity, the best match: 0.1
  relative likeness: -0.44
  same act: 0.84
  same figure: -1.54
  same name: -0.48
  same people: -0.39
  same subject: 0.76
  same year: -0.15
  surprise: 0.54
  the best of its kind: 1.82
  the other knows its value: -0.42
  time: 0.75
  time, close: 0.08
  time, of another act: -0.31
  time, the best match: 1.04
  two, each a new thing: -0.43
  two, one is a repeat: -0.55
  two, written before: -0.23
  years apart: -0.38
at odds, with a model:
  base: -1.16
  the model: 1.26
  the signs: 0.38
at odds, with embeddings:
  base: -0.3
  a name each: 0.38
  a subject each: 0.34
  a value of another day: -0.27
  a word swapped: 0.5
  actor: -0.37
  actor, another acts in both: -0.28
  actor, both act: 0.3
  both count: -0.28
  both dated: -0.47
  brief: 0.16
  cause: 0.41
  cause, the best match: 0.37
  context, alike: 0.28
  coverage: 0.55
  date: 0.22
  date, and more: -0.27
  date, close: 0.68
  date, close, one person's, once: 0.16
  date, close, same name: 0.26
  date, happens once: 0.1
  date, of the entry: -0.43
  date, one act, once: 0.25
  date, the best match: 0.91
  date, years apart: 0.26
  everyday act: 0.25
  happens once: -0.3
  in step: -0.11
  kindred words: -0.47
  many sources: -0.37
  mutual likeness: -0.51
  mutual nearness: -0.53
  nearness: -1.36
  neighbours: 0.45
  no claim: -0.34
  no other of its year: -1.08
  number: 0.58
  number, a length of time: 0.15
  number, close: 1.22
  number, counted once: -0.06
  number, each his own: -0.23
  number, far: -0.76
  number, of one thing: 0.45
  number, same words: 0.61
  number, the best match: 0.56
  one counts: -0.21
  one gives a cause: 0.66
  one insists: 1.16
  one life's event: -0.4
  only a name: 0.38
  only they say it: -0.65
  opposite words: 0.57
  other: 0.24
  other acts: 0.38
  other days: 0.65
  other entries: -0.3
  other people: 0.42
  other things: 0.09
  overall nearness: 0.89
  place: 0.4
  place, another agrees: -0.28
  place, loosely: -0.53
  place, named: 0.62
  polarity, all of it: 0.45
  relative likeness: -0.11
  relative nearness: -0.66
  same act: 0.75
  same figure: -1.35
  same name: -0.29
  same people: -0.38
  same subject: 0.56
  same time: -0.33
  same year: 0.12
  surprise: 1.04
  the best of its kind: 1.62
  the other knows its value: -0.36
  time: 0.74
  time, close: 0.2
  time, of another act: -0.29
  time, the best match: 1.12
  two, a generation apart: -0.07
  two, each a new thing: -0.39
  two, one is a repeat: -0.57
  two, written before: -0.27
  years apart: -0.45
one matter:
  base: -6.14
  a noun each: -0.7
  a value of another day: -0.4
  actor: -0.14
  actor, another acts in both: 0.27
  actor, both act: 0.05
  actor, the best match: 0.31
  both count: -0.09
  both dated: 0.85
  brief: -1.04
  cause: 0.25
  context, alike: 0.41
  date: 0.08
  date, and more: -0.29
  date, close: 0.12
  date, close, one person's, once: 0.76
  date, close, same name: 0.47
  date, far: -0.25
  date, happens once: 0.53
  date, of the entry: -0.2
  date, one act, once: 0.37
  date, the best match: 0.19
  everyday act: -0.8
  flowing: -1.51
  happens once: 1.05
  in step: 0.99
  kindred words: 1.68
  likeness: 0.34
  long: -0.97
  many sources: -0.37
  mutual likeness: 0.56
  neighbours: 0.95
  no claim: -0.68
  no other of its year: 1.37
  number: 0.91
  number, a length of time: -0.47
  number, close: 0.43
  number, counted once: 1.07
  number, each his own: -0.53
  number, far: -0.84
  number, of one thing: 0.27
  number, one unit: -0.06
  one counts: -0.2
  one denies: -0.34
  one gives a cause: 0.11
  one insists: 0.48
  one life's event: -0.22
  one source: -1.1
  only a name: 0.09
  only they say it: 0.95
  opposite words: 0.44
  other: 0.55
  other days: -1.0
  other entries: -0.87
  other, a verb: -0.58
  other, opposite: 0.29
  other, the best match: 0.32
  overall likeness: 1.92
  place: 0.24
  place, another agrees: 0.41
  place, loosely: -0.32
  place, named: 0.27
  polarity: -0.11
  polarity, all of it: 0.53
  polarity, the best match: 0.22
  same figure: 2.75
  same name: 0.99
  same year: 0.09
  surprise: 0.26
  the best of its kind: 0.44
  the other knows its value: -0.82
  time: 0.38
  time, close: 1.11
  time, far: -0.5
  time, of another act: -0.74
  two, bare deeds: -0.71
  two, each a new thing: -1.29
  two, one is a repeat: -0.09
  two, one only mentions it: -0.26
  two, only a verb: -0.65
  two, written before: -0.43
  years apart: -0.28
one matter, with a model:
  base: 0.36
  the model: 1.36
  the signs: 0.36
one matter, with embeddings:
  base: -7.83
  a value of another day: -0.49
  actor: -0.49
  actor, another acts in both: 0.06
  actor, both act: -0.33
  actor, the best match: 0.65
  both count: 0.13
  both dated: 1.14
  brief: 0.23
  cause: 0.44
  cause, the best match: 0.47
  context, near: 0.23
  date: -0.39
  date, and more: -0.47
  date, close, one person's, once: 0.16
  date, happens once: 0.16
  date, of the entry: -0.07
  date, one act, once: 0.18
  date, the best match: 0.12
  date, years apart: 0.24
  everyday act: -0.4
  flowing: -1.69
  happens once: 0.99
  in step: 1.25
  kindred words: 1.48
  likeness: 0.05
  long: -1.05
  many sources: -0.93
  mutual likeness: 0.68
  mutual nearness: 0.52
  nearness: 0.58
  neighbours: 0.95
  no claim: -1.05
  no other of its year: 1.93
  number: 0.77
  number, a length of time: -0.22
  number, close: 0.31
  number, counted once: 0.68
  number, each his own: 0.06
  number, far: -0.99
  number, of one thing: 0.05
  number, one unit: -0.09
  one counts: -0.2
  one denies: -0.06
  one insists: 0.45
  one life's event: 0.59
  one source: 0.19
  only they say it: 0.75
  opposite words: 0.35
  other: 0.47
  other days: -0.91
  other entries: -0.55
  overall likeness: 0.65
  overall nearness: 1.71
  place: 0.14
  place, another agrees: 0.09
  place, loosely: -0.85
  place, named: 1.1
  polarity: -0.21
  polarity, all of it: 0.24
  polarity, the best match: 0.25
  same figure: 2.2
  same name: 0.29
  same people: 0.33
  the best of its kind: 0.99
  the other knows its value: -1.31
  time: 0.71
  time, close: 0.83
  time, far: -0.6
  time, of another act: 0.36
  two, a generation apart: -0.3
  two, bare deeds: -0.49
  two, each a new thing: -0.48
  two, one is a repeat: -0.26
  two, one only mentions it: -0.07
  two, only a verb: -0.35
  two, written before: -0.51
  years apart: -0.28
