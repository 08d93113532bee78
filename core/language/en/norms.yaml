# Written by scripts/norms.py from 13 public-domain books. For each function word: its rate
# per thousand, and the deviation of the root of its count in a passage, over all authors.
words: >-
  a 19.84 1.21, about 1.02 0.75, above 0.26 0.50, after 1.25 0.80, afterwards 0.28 0.60, again 0.56
  0.64, against 0.87 0.72, albeit 0.03 0.35, all 3.87 0.93, almost 0.29 0.51, already 0.20 0.49,
  also 0.54 0.70, although 0.16 0.49, always 0.34 0.57, am 0.29 0.73, among 0.39 0.59, amongst 0.05
  0.37, an 2.31 0.82, and 42.12 1.29, another 0.48 0.62, any 1.07 0.73, are 1.93 1.30, as 7.95 0.94,
  at 5.63 0.92, be 5.22 1.26, because 0.61 0.67, been 1.83 0.83, before 1.12 0.77, being 0.82 0.70,
  below 0.03 0.36, between 0.47 0.62, both 0.49 0.60, but 5.59 0.93, by 5.41 0.99, can 0.70 0.81,
  cannot 0.32 0.59, certainly 0.15 0.47, commonly 0.05 0.39, could 1.46 0.90, d 0.25 0.91, did 0.86
  0.75, do 0.83 0.74, does 0.15 0.46, doth 0.09 0.45, down 0.84 0.79, during 0.16 0.48, each 0.40
  0.57, either 0.29 0.53, even 0.45 0.58, ever 0.45 0.61, every 0.70 0.63, far 0.40 0.54, few 0.41
  0.57, for 7.40 0.95, from 4.22 0.81, great 1.82 0.87, had 6.02 1.36, has 0.60 0.84, hath 0.23
  0.68, have 3.06 1.20, having 0.39 0.60, here 0.34 0.59, how 0.96 0.88, however 0.28 0.54, if 1.78
  0.89, in 17.86 0.89, indeed 0.25 0.53, into 2.02 0.74, is 4.47 1.88, it 9.38 1.08, its 0.82 0.85,
  itself 0.15 0.45, just 0.25 0.53, least 0.18 0.47, less 0.28 0.53, likewise 0.09 0.42, little 1.14
  0.81, ll 0.00 0.32, m 0.10 0.56, many 1.23 0.69, may 0.87 0.84, might 0.57 0.63, more 1.73 0.78,
  most 0.69 0.63, much 1.08 0.68, must 0.51 0.66, neither 0.30 0.56, never 0.70 0.66, no 1.87 0.78,
  nor 0.48 0.60, not 5.27 1.10, nothing 0.45 0.57, now 0.96 0.76, of 35.80 1.36, off 0.39 0.60,
  often 0.23 0.53, oh 0.01 0.33, on 4.22 1.00, once 0.39 0.59, one 2.64 0.85, only 1.01 0.69, onto
  0.00 0.32, or 2.68 1.11, other 1.47 0.74, out 1.57 0.80, over 1.38 0.80, own 0.75 0.69, perhaps
  0.23 0.51, quite 0.24 0.55, rather 0.26 0.50, re 0.02 0.34, really 0.10 0.46, s 2.44 0.88, same
  0.58 0.71, shall 0.40 0.66, should 0.98 0.72, since 0.21 0.49, so 3.32 0.96, some 1.74 0.82,
  sometimes 0.21 0.50, soon 0.48 0.66, still 0.57 0.66, such 0.96 0.73, than 1.31 0.81, that 11.72
  0.99, the 65.63 1.75, themselves 0.39 0.59, then 1.55 0.91, there 3.03 0.90, thereby 0.02 0.33,
  therefore 0.34 0.59, therein 0.04 0.37, thereof 0.08 0.42, these 0.91 0.70, this 4.49 1.14, those
  0.87 0.77, though 0.41 0.61, through 0.80 0.75, thus 0.22 0.49, till 0.22 0.50, to 27.34 1.12, too
  0.49 0.61, toward 0.12 0.48, towards 0.21 0.53, under 0.53 0.59, unless 0.06 0.39, until 0.24
  0.55, unto 0.05 0.43, up 1.55 0.82, upon 1.56 0.92, ve 0.00 0.32, very 1.37 0.78, was 11.57 1.61,
  well 0.75 0.65, were 4.49 1.03, what 1.17 0.81, when 2.52 0.82, whence 0.05 0.37, where 0.91 0.69,
  whereas 0.04 0.36, whereby 0.03 0.36, wherefore 0.09 0.44, wherein 0.06 0.39, whereof 0.06 0.39,
  whether 0.14 0.45, which 4.42 1.10, while 0.49 0.60, whilst 0.08 0.41, who 2.13 0.93, whom 0.42
  0.57, whose 0.26 0.51, why 0.10 0.43, will 1.17 1.05, with 8.50 1.02, within 0.22 0.49, without
  0.66 0.64, would 2.23 0.88, yet 0.70 0.66
