# The rules, evaluated after every agent's output and in every mode.
#   when, at_least  the kind of observation that trips the rule, and how great it must be
#   effect          blocking: a gate stops the run; advisory: it is only listed;
#                   refusing: the gate stays open for as long as the output does
#   proceed         the safe way on, which --yes takes
#   context         what the operator's words become: a source, or a note for a rewrite
#   override        the way on against the rule; it needs a justification
format: 1
rules:
  - id: decision-taken
    when: decision_taken
    effect: refusing
    prompt: An agent's output takes a decision that is yours, so it is refused.
    proceed: Discard it and read the sources again
  - id: core-gap
    when: unacknowledged_core_gap
    effect: blocking
    prompt: >-
      Something essential is missing from the sources, and the structure does not acknowledge gaps.
      You can add sources and run again.
    proceed: Go on with the gap on record
    context: source
    override: Rule that it is not essential
  - id: fidelity
    when: fidelity_failure
    effect: blocking
    prompt: The text departs from its sources. No answer here makes it compliant.
    proceed: Keep it as a draft to correct
    context: source
    override: Allow it to be signed off, still not compliant
  - id: broken-rule
    when: broken_rule
    effect: blocking
    prompt: The text breaks a mandatory or forbidden rule. No answer here makes it compliant.
    proceed: Keep it as a draft to correct
    context: rewrite
    override: Allow it to be signed off, still not compliant
  - id: severe-review
    when: severe_review
    effect: blocking
    prompt: A reviewer finds part of the text seriously wanting.
    proceed: Keep the wording, with the finding on record
    context: rewrite
    override: Overrule the reviewer
  - id: split-review
    when: split_review
    effect: blocking
    prompt: One reviewer would stop part of the text that another would let go.
    proceed: Keep the wording, with both views on record
    context: rewrite
    override: Overrule the objection
  - id: review-rounds
    when: unresolved_review
    effect: blocking
    prompt: Part of the text is under a reviewer's threshold, and is not being sent back again.
    proceed: Keep the wording, with the scores on record
    context: rewrite
    override: Overrule the reviewer
  - id: invalid-replies
    when: invalid_replies
    at_least: 2
    effect: blocking
    prompt: A model gave two or more unusable replies in a row.
    proceed: Keep the plain result there
    context: rewrite
    override: Rule that it does not matter
  - id: flag
    when: flag
    effect: blocking
    prompt: An agent asks you to look at something.
    proceed: Go on as it is
    context: source
    override: Rule that it does not matter
  - id: many-options
    when: options
    at_least: 4
    effect: advisory
    prompt: One choice has four or more options, so it may be worth a look.
    proceed: Noted
