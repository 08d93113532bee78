# Written by `python -m benchmarks.weights`.
at odds:
  base: 0.36
  a name each: 0.54
  a subject each: 0.59
  a value of another day: -0.48
  a word swapped: 1.5
  actor: -0.22
  actor, another acts in both: -0.33
  actor, both act: 0.37
  both count: -0.32
  both dated: -0.43
  brief: 0.35
  cause: 0.14
  context, alike: 0.16
  coverage: 0.34
  date, and more: -0.48
  date, close: 1.03
  date, close, one person's, once: 0.35
  date, close, same name: 0.5
  date, happens once: 0.37
  date, of the entry: -0.48
  date, one act, once: 0.54
  date, the best match: 0.45
  date, years apart: 0.14
  everyday act: 0.37
  happens once: -0.25
  kindred words: -1.04
  likeness: -0.34
  many sources: -0.91
  mutual likeness: 0.05
  neighbours: 0.32
  no claim: 0.12
  no other of its year: -0.82
  number: 0.77
  number, a length of time: 0.15
  number, close: 1.13
  number, counted once: -0.24
  number, each his own: -0.4
  number, far: -0.64
  number, of one thing: 0.27
  number, one unit: 0.07
  number, same words: 0.83
  number, the best match: 0.4
  one counts: 0.19
  one denies: 0.42
  one gives a cause: 0.99
  one insists: 1.06
  one life's event: -0.5
  only a name: -0.15
  only they say it: -0.6
  opposite words: 0.83
  other: 0.66
  other days: 0.59
  other entries: -0.48
  other things: -0.26
  other, a verb: 0.1
  other, the best match: 0.52
  overall likeness: -0.65
  place: -0.17
  place, another agrees: -0.4
  place, loosely: -0.38
  place, named: 0.49
  polarity: 0.11
  polarity, all of it: 0.51
  polarity, the best match: 0.11
  relative likeness: -0.35
  same act: 0.83
  same figure: -1.62
  same name: -0.74
  same people: -0.21
  same subject: 0.65
  same year: -0.35
  surprise: 0.46
  the best of its kind: 1.88
  the other knows its value: -0.43
  time: 0.89
  time, close: 0.31
  time, of another act: -0.27
  time, the best match: 1.15
  two, each a new thing: -0.56
  two, one is a repeat: -0.55
  two, written before: -0.44
  years apart: 0.15
at odds, with a model:
  base: 0.49
  the model: 1.71
  the signs: 0.87
at odds, with embeddings:
  base: -0.38
  a name each: 0.38
  a subject each: 0.37
  a value of another day: -0.54
  a word swapped: 0.59
  actor: -0.1
  actor, another acts in both: -0.32
  actor, both act: 0.53
  both count: -0.34
  both dated: -0.37
  brief: 0.26
  cause: 0.3
  cause, the best match: 0.26
  context, alike: 0.39
  context, near: -0.16
  coverage: 0.63
  date: 0.06
  date, and more: -0.54
  date, close: 0.72
  date, close, one person's, once: 0.23
  date, close, same name: 0.33
  date, happens once: 0.46
  date, of the entry: -0.5
  date, one act, once: 0.63
  date, the best match: 0.29
  date, years apart: 0.36
  everyday act: 0.34
  happens once: -0.38
  in step: -0.16
  kindred words: -0.82
  likeness: -0.31
  many sources: -0.87
  mutual likeness: -0.05
  mutual nearness: -0.32
  nearness: -1.17
  neighbours: 0.64
  no claim: -0.23
  no other of its year: -0.88
  number: 0.66
  number, a length of time: 0.12
  number, close: 1.16
  number, counted once: -0.13
  number, each his own: -0.39
  number, far: -0.9
  number, of one thing: 0.48
  number, one unit: 0.06
  number, same words: 0.81
  number, the best match: 0.63
  one counts: 0.25
  one denies: 0.27
  one gives a cause: 1.09
  one insists: 1.33
  one life's event: -0.58
  only a name: 0.17
  only they say it: -0.62
  opposite words: 0.53
  other: 0.13
  other acts: 0.2
  other days: 0.69
  other entries: -0.5
  other things: 0.09
  overall likeness: -0.27
  overall nearness: 0.76
  place: 0.12
  place, another agrees: -0.21
  place, loosely: -0.63
  place, named: 0.67
  polarity: 0.05
  polarity, all of it: 0.47
  polarity, the best match: 0.05
  relative likeness: 0.08
  relative nearness: -0.49
  same act: 0.74
  same figure: -1.35
  same name: -0.57
  same people: -0.16
  same subject: 0.46
  same time: -0.2
  surprise: 0.96
  the best of its kind: 1.65
  the other knows its value: -0.39
  time: 0.88
  time, close: 0.4
  time, of another act: -0.2
  time, the best match: 1.16
  two, each a new thing: -0.47
  two, one is a repeat: -0.39
  two, written before: -0.49
one matter:
  base: -6.6
  a noun each: -0.65
  a value of another day: -0.13
  actor: -0.13
  actor, another acts in both: 0.27
  actor, the best match: 0.14
  both count: -0.19
  both dated: 0.98
  brief: -1.44
  cause: 0.42
  context, alike: 0.42
  date, and more: -0.06
  date, close: 0.19
  date, close, one person's, once: 0.63
  date, close, same name: 0.18
  date, far: -0.58
  date, of the entry: -0.16
  date, one act, once: 0.57
  date, the best match: 0.26
  date, years apart: 0.12
  everyday act: -1.01
  flowing: -1.53
  happens once: 0.81
  in step: 1.0
  kindred words: 1.79
  likeness: 0.47
  long: -0.94
  many sources: -0.32
  mutual likeness: 0.55
  neighbours: 1.2
  no claim: -0.59
  no other of its year: 1.86
  number: 1.15
  number, a length of time: -0.72
  number, close: 0.6
  number, counted once: 1.0
  number, each his own: -0.75
  number, far: -0.91
  number, of one thing: 0.28
  number, one unit: -0.27
  one counts: -0.11
  one denies: -0.24
  one gives a cause: 0.11
  one insists: 0.59
  one life's event: -0.38
  one source: -0.95
  only a name: 0.17
  only they say it: 1.0
  opposite words: 0.52
  other: 0.56
  other days: -0.73
  other entries: -0.98
  other, a verb: -0.52
  other, opposite: 0.31
  other, the best match: 0.14
  overall likeness: 2.18
  place: 0.49
  place, another agrees: 0.43
  place, loosely: -0.63
  place, named: 0.21
  place, the best match: 0.15
  polarity: -0.24
  polarity, all of it: 0.67
  polarity, the best match: 0.23
  same figure: 2.66
  same name: 1.0
  surprise: 0.2
  the best of its kind: 0.54
  the other knows its value: -0.94
  time: 0.35
  time, close: 1.26
  time, far: -0.42
  time, of another act: -0.79
  two, a generation apart: -0.07
  two, bare deeds: -0.73
  two, each a new thing: -1.43
  two, one only mentions it: -0.22
  two, only a verb: -0.62
  two, written before: -0.6
  years apart: -0.24
one matter, with a model:
  base: 0.11
  the model: 1.01
  the signs: 0.83
one matter, with embeddings:
  base: -7.91
  a name each: -0.05
  a noun each: -0.14
  a value of another day: -0.13
  actor: -0.65
  actor, another acts in both: 0.09
  actor, both act: -0.32
  actor, the best match: 0.74
  both dated: 1.25
  cause: 0.52
  cause, the best match: 0.44
  context, alike: 0.17
  context, near: 0.16
  date: -0.29
  date, and more: -0.09
  date, close: 0.05
  date, close, one person's, once: 0.09
  date, of the entry: 0.07
  date, one act, once: 0.05
  date, years apart: 0.37
  everyday act: -0.45
  flowing: -1.71
  happens once: 0.64
  in step: 1.3
  kindred words: 1.53
  likeness: 0.2
  long: -1.06
  many sources: -0.72
  mutual likeness: 0.69
  mutual nearness: 0.48
  nearness: 0.65
  neighbours: 1.06
  no claim: -1.13
  no other of its year: 2.34
  number: 1.02
  number, a length of time: -0.39
  number, close: 0.51
  number, counted once: 0.72
  number, far: -1.1
  number, one unit: -0.32
  one counts: -0.28
  one denies: 0.08
  one gives a cause: 0.16
  one insists: 0.65
  one life's event: 0.47
  one source: 0.19
  only a name: 0.23
  only they say it: 0.8
  opposite words: 0.46
  other: 0.47
  other days: -0.64
  other entries: -0.78
  other people: -0.09
  overall likeness: 0.59
  overall nearness: 1.71
  place: 0.39
  place, loosely: -0.96
  place, named: 0.99
  place, the best match: 0.13
  polarity: -0.31
  polarity, all of it: 0.32
  polarity, the best match: 0.18
  same figure: 2.07
  same name: 0.44
  same people: 0.2
  same time: 0.06
  the best of its kind: 1.01
  the other knows its value: -1.48
  time: 0.71
  time, close: 0.83
  time, far: -0.61
  time, of another act: 0.37
  two, a generation apart: -0.41
  two, bare deeds: -0.39
  two, each a new thing: -0.26
  two, one is a repeat: -0.12
  two, only a verb: -0.34
  two, written before: -0.84
  years apart: -0.26
