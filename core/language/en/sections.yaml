# Sections that many kinds of document have: the headings each goes by, and what it selects.
# A heading has a name if it starts or ends with it. The longest name wins.
summary:
  names: summary, executive summary, abstract, synopsis, tl dr, in brief, what happened, highlights
  cites: true
  cues: [overview, onset, cause, fault, impact, recovery]
  most: 5
  keeps: [overview]
background:
  names: background, context, introduction, overview, description, about, history, status
  types: [definition]
  stage: undated
  words: [since, background, has been, have been, founded]
purpose:
  names: purpose, goals, goal, aims, aim, objectives, objective, scope, motivation, agenda
  words: [purpose, goal, aim, objective, in order to, intend, agenda]
present:
  names: attendees, present, attendance, participants, in attendance
  words: [attend, attendee, were present, was present, took part]
chair:
  names: chair, chairman, chairwoman, facilitator, host
  words: [chaired, in the chair, presided]
secretary:
  names: secretary, note taker, minute taker, scribe
  words: [took the minutes, took notes]
absent:
  names: absent, apologies, regrets, absences
  words: [absent, apologies, could not attend, did not attend, could not come]
discussion:
  names: discussion, topics, business, matters arising, details, body, analysis, minutes, narrative
  rest: true
decisions:
  names: decisions, decision, resolutions, motions, votes, agreed, outcome, outcomes
  words: [decide, agree, approve, vote, resolved to, resolved that, reject, adopt, elect, motion]
actions:
  names: actions, action items, action points, next steps, follow-up, follow-ups, to do, tasks,
    recommendations, prevention, remediation, plans, future work
  cues: [action]
  words: [will, is to, are to]
meeting:
  names: next meeting
  words: [next meeting, meet again, meet next]
questions:
  names: questions, open questions, open issues, unknowns, limitations
  types: [gap]
  words: [unclear, unknown, undecided, question]
risks:
  names: risks, blockers, concerns, problems, issues, challenges, what went wrong, what went badly
  cues: [fault]
  words: [risk, blocked, concern, delay, problem, worry, out of date]
successes:
  names: what went well, successes, achievements, progress, wins, done
  words: [went well, worked well, succeed, complete, finish, achieve, ahead of schedule]
money:
  names: budget, costs, cost, finance, finances, funding, expenses, price, accounts
  words: [cost, budget, pound, dollar, euro, spend, spent, paid, invoice, fund, price, grant]
results:
  names: results, findings, observations, measurements, figures, metrics
  types: [data]
  words: [found, show, measure, observe]
timeline:
  names: timeline, chronology, sequence of events, schedule, milestones
  stage: dated
  sequence: chronological
impact:
  names: impact, blast radius, damage, consequences, effects
  cues: [impact]
detection:
  names: detection, discovery
  cues: [onset]
  words: [detect, notice, alert, alarm, paged]
cause:
  names: cause, causes, root cause, root causes, trigger, contributing factors, why it happened, whys
  cues: [cause, fault]
recovery:
  names: resolution, recovery, response, mitigation, fix
  cues: [recovery]
  words: [rolled back, restart, revert, repair, fixed]
lessons:
  names: lessons, lessons learned, lessons learnt, takeaways, reflections
  types: [interpretation]
  cues: [lesson]
objections:
  names: objections, alternatives, drawbacks, counterarguments
  cues: [objection]
conclusion:
  names: conclusion, conclusions, verdict
  cues: [conclusion]
ingredients:
  names: ingredients, materials
  cues: [requirement]
  words: [g, kg, ml, gram, ounce, oz, cup, tablespoon, teaspoon, tbsp, tsp, pinch]
needs:
  names: requirements, prerequisites, what you need, you will need, equipment, tools
  cues: [requirement]
servings:
  names: serves, servings, serving, yield, to serve
  words: [serves, portion, enough for, feeds]
warnings:
  names: warnings, warning, safety, cautions, precautions
  cues: [warning]
steps:
  names: method, methods, procedure, steps, directions, instructions, preparation, installation, usage
  cues: [instruction]
trouble:
  names: troubleshooting
  cues: [trouble]
notes:
  names: notes, tips, remarks, comments, other business, miscellaneous
  rest: true
