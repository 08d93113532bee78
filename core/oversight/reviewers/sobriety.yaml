format: 1
role: An editor who reads for the people that the text is about
tone: calm and fair
criteria:
  - It is free of insult and mockery.
  - It is free of exaggeration and sales talk.
constraints:
  - Words in quotation marks belong to a source, and are not the writer's.
  - A grave fact that is plainly told is no fault.
