# Diagnostic pairs: the same content twice. core/style/catalogue.yaml says what each side shows.
storm:
  - The storm came at night. The pier broke. Two boats sank. Nobody slept.
  - And the storm came at night, and the pier broke, and two boats sank; and there was nobody in the town who slept.
harvest:
  - Because the rain, which had begun in June, did not stop until the wheat lay flat, the harvest failed; bread, therefore, was dear all winter.
  - Rain fell from June until the wheat lay flat. The harvest failed, and bread was dear all winter.
school:
  - The school shut. Too few children came. The town sold the house.
  - The school, whose enrolment had declined beyond recovery, was closed by the municipality, which subsequently disposed of the premises.
bell:
  - The bell was cast in the spring, and was borne unto the tower by twelve oxen, and there it hung till the frost clove it asunder.
  - The bell was cast in spring, and twelve oxen took it to the tower. It hung there until frost cracked it.
ferry:
  - Although the ferry was old, it was kept in service, since a bridge, which the town wanted, would have cost too much.
  - And the ferry was old, and the town wanted a bridge, and the bridge cost too much; and the ferry went on as before.
line:
  - The new railway opened in May and ran for forty miles. It had six stations along the way. A ticket cost two shillings.
  - 'Railway opened in May. Forty miles, six stations. Fare: two shillings.'
fair:
  - "The fair opened on Monday.\n\nDrovers came from three counties.\n\nRain closed it on Wednesday."
  - The fair opened on Monday. And drovers came to it from three counties. And on Wednesday there was rain, and the fair was closed.
library:
  - The 900-volume parish library, a surgeon's bequest, opened in 1820 above the corn exchange; Saturday lending, penny fines and a printed catalogue followed within a decade.
  - "The parish library opened in 1820 above the corn exchange. A surgeon had left it 900 books.\n\nWithin ten years it was lending on Saturdays. It had penny fines and a printed catalogue."
strike:
  - "The weavers stopped work on Friday.\n\n“We cannot live on it,” their leader said.\n\n“There is no more,” said the owner."
  - The weavers stopped work on Friday. According to their leader, the wage was too low to live on. The owner replied that he had no more to give.
mine:
  - The mine raised 400 tons that year and paid a dividend of five per cent. In November a gallery collapsed and nine men died. Work resumed in January.
  - "Output that year: 400 tons. Dividend: five per cent.\n\nThen, in November, the hill closed over nine men.\n\nWork resumed in January."
abbess:
  - In that winter the venerable abbess departed this life, and was laid with great honour in the church whereof she had been the keeper.
  - The abbess died that winter and received a ceremonial burial in the church under her administration.
well:
  - The well was dirty, and people who drank from it fell ill.
  - According to the medical officer, contamination of the well was responsible for illness among its users.
wind:
  - The wild west wind waxed wroth, and bare the boats from the bay.
  - A strong wind came from the west and pushed the boats out of the harbour.
snow:
  - The snow began in the evening. It fell on the roofs all night. The town was quiet by morning.
  - Snow. Slow and soft it settled on slate and sill from dusk to dawn, till the streets lay still.
dam:
  - All through April the water climbed the wall of the dam, like a thief trying a ladder. On the last day it stopped.
  - April inflow raised the reservoir level steadily, peaking on the 30th below the dam crest.
archive:
  - The register was found in the vestry. Three of its pages are missing.
  - I found the register in the vestry. Three of its pages are missing, which is a pity.
bakery:
  - You would have loved the bakery. It opened at five, and the dear old baker always had a warm roll for you.
  - The bakery opened at five. The baker gave early customers a roll.
tower:
  - I climbed the two hundred steps of the tower. From the top I could see the sea.
  - You climb and you climb, two hundred steps wound like a shell, and there you have the sea, a blade laid along the sky.
committee:
  - The committee met eleven times, which I think we must call zeal, and resolved, with a courage I cannot praise enough, to meet again.
  - The committee met eleven times and resolved to meet again.
toll:
  - The toll was doubled. And the carters took the hill road. And the takings fell, which was no wonder.
  - The toll was doubled, foolishly, I think; the carters therefore took the hill road, as you or I would. Thus the takings fell, and I cannot be sorry.
general:
  - He came like the dawn, he stood like a tower, he fell like an oak; and a whole people mourned its general.
  - The general arrived, stood about for some time like a monument, and died, to the regret of all who were asked.
teacher:
  - I still miss our teacher. She gave us forty years, bless her, and she knew every one of us by name.
  - For forty years the teacher served the school with honour, and no child's name was unknown to her.
band:
  - The town band played for three hours, at times the same piece, and was forgiven.
  - “Three hours we played, and not always together,” the old cornet player laughed. “And they loved us for it.”
fire:
  - The fire spread from the bakery to the next street and destroyed twenty houses.
  - The fire fed, the fire fled, from bakehouse to back street like a beast let loose, and twenty homes lay low.
clock:
  - “The clock has never lost a minute,” the sexton says. I doubt it; I think no clock so virtuous.
  - According to the sexton, the clock has never lost a minute.
wedding:
  - The dowry was fixed at sixty pounds. The couple married in June, and the bride's father wept.
  - The dowry was fixed at sixty pounds, payable in two instalments. And then came June, and the wedding, and her poor father crying for joy.
flood:
  - The gauge read 4.2 metres at noon. By night the river had come into the houses like a bailiff, and left the poor with nothing.
  - The gauge read 4.2 metres at noon. By night the river had entered the houses, and the poorer families lost their goods.
path:
  - You leave the village by the church and follow the wall. After a mile you come to a ford. From there you can see the farm.
  - "I left the village by the church and followed the wall.\n\nAfter a mile I came to a ford.\n\nFrom there I could see the farm."
mill:
  - The stream ran dry, the steward writes. The mill stopped. According to the rent book, the miller paid in full.
  - The mill stopped because the stream ran dry; nevertheless, the miller paid his rent in full.
comet:
  - A bright long-tailed comet crossed the northern sky for six autumn weeks, alarming local farmers.
  - A comet came. For six weeks of that autumn it hung in the north with its long bright tail, and the farmers, understandably, were afraid.
