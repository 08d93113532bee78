# Words that show how a page is laid out. Case is ignored. They are read before a source's
# language is known, together with those of every other language.
format: 1
months: [january, february, march, april, may, june, july, august, september, october, november,
  december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, tues, wed, thu,
  thur, thurs, fri, sat, sun]
# May stand in a date without being one.
date_fillers: [the, of, at, year, a.d., b.c., ad, bc, spring, summer, autumn, winter]
near_days: [today, yesterday]
zones: [UTC, GMT, BST, CET, CEST, EET, EEST, EST, EDT, CST, CDT, MST, MDT, PST, PDT, ET, PT, IST,
  JST, AEST, AEDT]
zone_notes: [all times, times are, times in, timestamps are, timestamps in, all timestamps,
  time zone, timezone]
# Open a heading when a number follows.
divisions: [chapter, book, part, section, volume, appendix, letter, act, scene, day, week, year]
# Whole headings, though they are not in title case.
sections: [next steps, action items, lessons learned, root cause, root causes, what went well,
  what went wrong, what happened, open questions, any other business, executive summary,
  matters arising, further reading, getting started, contributing factors]
# Stay in lower case in a title or a name, and never end a sentence.
small_words: [a, an, the, of, and, or, to, in, "on", at, for, from, with, by, as, van, von, der, de]
# Make a short line a statement.
statement_words: [is, are, was, were, has, have, had, will, did, does, not, "no", died, dead, dies,
  sank, fell, left, came, went, won, lost, began, broke, took, met, sold, paid, built, born, i, we,
  he, she, they, it]
statement_endings: [ed]
# Keep their hyphen at the end of a line.
compound_starts: [well, self, half, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
greetings: [dear, dearest, my dear, my dearest, hi, hello, hey, good morning, good afternoon,
  good evening, greetings, to whom it may concern, sir, madam, gentlemen]
addressees: [all, everyone, everybody, team, folks, there, both, colleagues, colleague, friend,
  friends, sir, sirs, madam, mother, father, brother, sister, son, daughter, cousin, aunt, uncle]
valedictions: [yours, yours sincerely, yours faithfully, yours truly, yours ever, ever yours,
  yours affectionately, sincerely, sincerely yours, regards, best regards, kind regards,
  warm regards, best, best wishes, all the best, cheers, thanks, many thanks, thank you,
  thanks again, love, with love, much love, all my love, respectfully, warmly, take care]
# Followed by a word or two: "Your loving sister,".
valediction_openers: [your loving, your affectionate, your most, your obedient, your humble,
  your devoted, your faithful, your sincere, your ever]
device_notes: [sent from my, get outlook for]
bylines: [by, written by, edited by, compiled by, prepared by, report by, posted by, "author:",
  "authors:"]
page_words: [page, p., of]
mail_from: [from]
mail_date: [date, sent]
mail_subject: [subject]
mail_other: [to, cc, bcc, reply-to, message-id, in-reply-to, references, mime-version,
  content-type, content-transfer-encoding, importance, attachments]
mail_wrote: [wrote, writes]
mail_replies: [re, aw, sv, antw]  # before the subject, whatever language the mail is in
mail_dividers: [original message, forwarded message, begin forwarded message]
# What a chat program writes after a name.
notices: [has joined, has left, has quit, joined the channel, left the channel, joined the group,
  left the group, joined the chat, left the chat, "joined #", "left #", is now known as,
  joined using this group, created group, changed the group, changed this group,
  set the channel topic]
short_notices: [joined, left]
member_notices: [added, removed]  # between two names
# What a chat program writes in place of a message.
placeholders: [<media omitted>, image omitted, video omitted, audio omitted, sticker omitted,
  gif omitted, this message was deleted, you deleted this message,
  messages and calls are end-to-end encrypted, missed voice call, missed video call,
  waiting for this message, live location shared]
# In a transcript: hesitations, the sounds noted in square brackets, and its maker's name.
ums: [um, umm, uh, uhm, er, erm]
sounds: [laughs, laughter, laughing, chuckles, coughs, sighs, pause, music, applause]
caption_credits: [subtitles by, subtitled by, captions by, captioned by, captioning by]
# Stand before a colon without being a speaker.
labels: [error, warn, warning, info, debug, fatal, critical, notice, trace, alert, note, notes,
  update, status, action, decision, todo, date, time, place, location, subject, topic, title, name,
  owner, result, summary, present, absent, attendees, example, definition, source, q, a, question,
  answer, cause, impact]
date_columns: [date, day, year, month, when, timestamp, datetime, date time, date and time, ts,
  created, created at, logged at, event date]
time_columns: [time, hour, event time]
