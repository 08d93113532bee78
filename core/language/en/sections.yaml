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
purpose:
  names: purpose, goals, goal, aims, aim, objectives, objective, scope, motivation, agenda
  cues: [purpose]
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
  cues: [decision]
actions:
  names: actions, action items, action points, next steps, follow-up, follow-ups, to do, tasks,
    recommendations, prevention, remediation, plans, future work
  cues: [action]
meeting:
  names: next meeting
  words: [next meeting, meet again, meet next]
questions:
  names: questions, open questions, open issues, unknowns, limitations
  types: [gap]
  cues: [question]
risks:
  names: risks, blockers, concerns, problems, issues, challenges, what went wrong, what went badly
  cues: [risk, fault]
successes:
  names: what went well, successes, achievements, progress, wins, done
  cues: [success]
money:
  names: budget, costs, cost, finance, finances, funding, expenses, price, accounts
  cues: [money]
results:
  names: results, findings, observations, measurements, figures, metrics
  types: [data]
  cues: [result]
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
cause:
  names: cause, causes, root cause, root causes, trigger, contributing factors, why it happened, whys
  cues: [cause, fault]
recovery:
  names: resolution, recovery, response, mitigation, fix
  cues: [recovery, response]
lessons:
  names: lessons, lessons learned, lessons learnt, takeaways, reflections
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
