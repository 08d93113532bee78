# Written by `python -m benchmarks.weights`.
at odds:
  base: 0.21
  a name each: 0.4
  a noun each: 0.1
  a subject each: 0.61
  a value of another day: -0.7
  a word swapped: 1.45
  actor: -0.2
  actor, another acts in both: -0.29
  actor, both act: 0.28
  both count: -0.17
  both dated: -0.47
  brief: 0.26
  cause: 0.09
  context, alike: 0.11
  coverage: 0.18
  date: -0.05
  date, and more: -0.7
  date, close: 0.87
  date, close, one person's, once: 0.29
  date, close, same name: 0.49
  date, happens once: 0.42
  date, of the entry: -0.46
  date, one act, once: 0.59
  date, the best match: 0.57
  date, years apart: 0.11
  everyday act: 0.32
  happens once: -0.15
  kindred words: -0.86
  likeness: -0.33
  many sources: -0.91
  mutual likeness: 0.25
  neighbours: 0.18
  no claim: 0.14
  no other of its year: -0.63
  number: 0.75
  number, a length of time: 0.14
  number, close: 0.93
  number, counted once: -0.22
  number, each his own: -0.41
  number, far: -0.76
  number, of one thing: 0.43
  number, one unit: 0.05
  number, same words: 0.61
  number, the best match: 0.32
  one counts: 0.06
  one denies: 0.56
  one gives a cause: 1.13
  one insists: 1.16
  one life's event: -0.46
  only a name: -0.09
  only they say it: -0.63
  opposite words: 0.83
  other: 0.65
  other acts: 0.08
  other days: 0.56
  other entries: -0.46
  other people: 0.06
  other things: -0.42
  other, a verb: 0.1
  other, the best match: 0.56
  out of its years: 0.06
  overall likeness: -0.39
  place: -0.23
  place, another agrees: -0.39
  place, loosely: -0.51
  place, named: 0.7
  polarity: 0.1
  polarity, all of it: 0.49
  polarity, the best match: 0.1
  relative likeness: -0.48
  same act: 0.75
  same figure: -1.68
  same name: -0.46
  same people: -0.33
  same subject: 0.56
  same year: -0.22
  surprise: 0.63
  the best of its kind: 1.8
  the other knows its value: -0.24
  time: 0.9
  time, close: 0.3
  time, of another act: -0.18
  time, the best match: 1.11
  two, each a new thing: -0.58
  two, one is a repeat: -0.61
  two, written before: -0.38
  years apart: 0.33
at odds, with a model:
  base: 0.2
  the model: 1.79
  the signs: 0.97
at odds, with embeddings:
  base: -0.09
  a name each: 0.35
  a subject each: 0.47
  a value of another day: -0.89
  a word swapped: 0.58
  actor: -0.24
  actor, another acts in both: -0.27
  actor, both act: 0.59
  both count: 0.05
  both dated: -0.5
  brief: -0.06
  cause: 0.29
  cause, the best match: 0.26
  context, alike: 0.29
  coverage: 0.42
  date, and more: -0.89
  date, close: 0.7
  date, close, one person's, once: 0.18
  date, close, same name: 0.53
  date, happens once: 0.52
  date, of the entry: -0.5
  date, one act, once: 0.67
  date, the best match: 0.44
  date, years apart: 0.31
  everyday act: 0.31
  happens once: -0.24
  in step: -0.2
  kindred words: -0.49
  likeness: -0.22
  many sources: -0.99
  mutual likeness: 0.17
  mutual nearness: -0.27
  nearness: -1.05
  neighbours: 0.46
  no claim: -0.23
  no other of its year: -0.62
  number: 0.62
  number, a length of time: 0.14
  number, close: 0.71
  number, counted once: -0.12
  number, each his own: -0.26
  number, far: -1.09
  number, of one thing: 0.59
  number, same words: 0.59
  number, the best match: 0.59
  one counts: 0.14
  one denies: 0.37
  one gives a cause: 1.15
  one insists: 1.35
  one life's event: -0.58
  only a name: 0.21
  only they say it: -0.62
  opposite words: 0.51
  other: 0.11
  other acts: 0.27
  other days: 0.65
  other entries: -0.5
  other people: 0.1
  other things: -0.1
  out of its years: 0.14
  overall likeness: -0.08
  overall nearness: 0.39
  place: 0.15
  place, another agrees: -0.29
  place, loosely: -0.72
  place, named: 0.73
  polarity: 0.05
  polarity, all of it: 0.45
  polarity, the best match: 0.05
  relative likeness: -0.2
  relative nearness: -0.25
  same act: 0.67
  same figure: -1.54
  same name: -0.23
  same people: -0.32
  same subject: 0.44
  same time: -0.07
  surprise: 1.07
  the best of its kind: 1.61
  the other knows its value: -0.2
  time: 0.89
  time, close: 0.41
  time, of another act: -0.1
  time, the best match: 1.09
  two, each a new thing: -0.5
  two, one is a repeat: -0.28
  two, written before: -0.29
  years apart: 0.35
one matter:
  base: -6.23
  a noun each: -0.45
  a value of another day: -0.16
  actor, another acts in both: 0.22
  actor, the best match: 0.12
  both count: -0.2
  both dated: 0.84
  brief: -1.39
  cause: 0.43
  context, alike: 0.32
  date: -0.2
  date, and more: -0.08
  date, close: 0.32
  date, close, one person's, once: 0.53
  date, close, same name: 0.24
  date, far: -0.52
  date, happens once: 0.06
  date, of the entry: -0.26
  date, one act, once: 0.59
  date, the best match: 0.35
  date, years apart: 0.31
  everyday act: -1.11
  flowing: -1.59
  happens once: 0.77
  in step: 1.16
  kindred words: 1.9
  likeness: 0.46
  long: -1.03
  many sources: -0.39
  mutual likeness: 0.54
  neighbours: 1.3
  no claim: -0.62
  no other of its year: 2.11
  number: 1.21
  number, a length of time: -0.86
  number, close: 0.3
  number, counted once: 1.06
  number, each his own: -1.15
  number, far: -1.11
  number, of one thing: 0.47
  number, one unit: -0.29
  number, the best match: 0.07
  one counts: -0.22
  one denies: -0.17
  one gives a cause: 0.11
  one insists: 0.44
  one life's event: -0.37
  one source: -1.1
  only they say it: 0.94
  opposite words: 0.49
  other: 0.5
  other days: -0.8
  other entries: -1.05
  other, a verb: -0.48
  other, opposite: 0.33
  other, the best match: 0.08
  out of its years: -1.37
  overall likeness: 1.95
  place: 0.45
  place, another agrees: 0.37
  place, loosely: -0.81
  place, the best match: 0.39
  polarity: -0.32
  polarity, all of it: 0.7
  polarity, the best match: 0.2
  same figure: 2.68
  same name: 1.08
  same time: 0.09
  surprise: 0.18
  the best of its kind: 0.54
  the other knows its value: -0.91
  time: 0.31
  time, close: 1.13
  time, far: -0.56
  time, of another act: -0.61
  time, the best match: 0.13
  two, bare deeds: -0.7
  two, each a new thing: -1.47
  two, one only mentions it: -0.15
  two, only a verb: -0.45
  two, written before: -0.64
one matter, with a model:
  base: -0.26
  the model: 1.03
  the signs: 0.83
one matter, with embeddings:
  base: -7.74
  a name each: -0.07
  a noun each: -0.08
  a value of another day: -0.27
  actor: -0.39
  actor, another acts in both: 0.05
  actor, both act: -0.34
  actor, the best match: 0.52
  both count: 0.05
  both dated: 1.2
  brief: 0.28
  cause: 0.6
  cause, the best match: 0.48
  context, near: 0.16
  date: -0.52
  date, and more: -0.24
  date, close: 0.33
  date, close, one person's, once: 0.09
  date, of the entry: -0.25
  date, one act, once: 0.19
  date, years apart: 0.83
  everyday act: -0.52
  flowing: -1.8
  happens once: 0.63
  in step: 1.51
  kindred words: 1.54
  likeness: 0.17
  long: -1.14
  many sources: -1.04
  mutual likeness: 0.65
  mutual nearness: 0.57
  nearness: 0.76
  neighbours: 1.1
  no claim: -1.39
  no other of its year: 2.54
  number: 1.2
  number, a length of time: -0.48
  number, counted once: 0.81
  number, each his own: -0.35
  number, far: -1.52
  number, of one thing: 0.09
  number, one unit: -0.35
  number, the best match: 0.31
  one counts: -0.31
  one denies: 0.13
  one gives a cause: 0.17
  one insists: 0.51
  one life's event: 0.46
  one source: 0.11
  only a name: 0.1
  only they say it: 0.7
  opposite words: 0.31
  other: 0.41
  other days: -0.63
  other entries: -0.96
  out of its years: -1.62
  overall likeness: 0.43
  overall nearness: 1.62
  place: 0.34
  place, another agrees: 0.14
  place, loosely: -0.87
  place, named: 0.74
  place, the best match: 0.17
  polarity: -0.3
  polarity, all of it: 0.35
  polarity, the best match: 0.21
  same figure: 2.05
  same name: 0.49
  same people: 0.38
  the best of its kind: 0.86
  the other knows its value: -1.52
  time: 0.73
  time, close: 0.78
  time, far: -0.68
  time, of another act: 0.48
  time, the best match: 0.06
  two, a generation apart: -0.12
  two, bare deeds: -0.17
  two, each a new thing: -0.51
  two, one is a repeat: -0.15
  two, only a verb: -0.16
  two, written before: -0.89
  years apart: -0.18
