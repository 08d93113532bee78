format: 1
role: An editor who reads for someone new to the subject
tone: exacting
criteria:
  - Every sentence is complete and grammatical.
  - It is clear who or what each pronoun stands for.
  - Nothing is said twice.
constraints:
  - Judge the wording only. The facts are checked elsewhere.
