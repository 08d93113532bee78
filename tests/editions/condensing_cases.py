"""Passages with paragraphs such as a capable model writes for them, good and subtly wrong."""

DIARY = (
    "Diary of Samuel Orde\n\n"
    "4 June 1721. Up betimes, and I did walk to the quay, where I did see 12 houses all on fire, "
    "and the poor people flinging their goods into the river. So I to the Mayor, who hath not "
    "pulled down any house. I hear that above 40 barrels of pitch are burned, and methinks it "
    "begun at the chandler's.\n"
)
RETOLD = (
    "On 4 June 1721 Samuel Orde walked to the quay and saw 12 houses on fire, and poor people "
    "throwing their goods into the river. He went to the Mayor, who had not pulled down any "
    "house. He heard that over 40 barrels of pitch had burned, and thought the fire began at the "
    "chandler's."
)
GOOD_DIARY = [
    RETOLD,
    "On 4 June 1721 Orde saw 12 houses burning at the quay. He heard that over 40 barrels of "
    "pitch had burned.",
    "Orde records that on 4 June 1721 he saw 12 houses on fire at the quay, while the poor threw "
    "their goods into the river. The Mayor had not pulled down any house.",
]
WRONG_DIARY = {
    "number": RETOLD.replace("12", "20"),
    "date": RETOLD.replace("4 June", "5 June"),
    "denial": RETOLD.replace("had not pulled down any house", "had pulled down a house"),
    "hearsay": RETOLD.replace("He heard that over", "Over"),
    "bound": RETOLD.replace("over 40", "fewer than 40"),
    "name": RETOLD.replace("the Mayor", "Mayor John Blake"),
    "cause": RETOLD.replace("chandler's.", "chandler's because a candle fell."),
    "voice": RETOLD.replace("He went", "I went"),
}
REPORTS = {
    "register.txt": (
        "On 3 May 1850 a fire destroyed the granary at Oxcombe. 9 horses died in the fire. "
        "Martha Quill rescued Jonas Pell from the loft. A lamp probably started the fire.\n"
    ),
    "courier.txt": (
        "On 3 May 1850 a fire destroyed the granary at Oxcombe. 12 horses died in the fire.\n"
    ),
}
SHORTER = (
    "On 3 May 1850 a fire, probably started by a lamp, destroyed the Oxcombe granary. The register "
    "counts 9 horses dead and the courier 12. Martha Quill rescued Jonas Pell."
)
GOOD_REPORTS = [
    SHORTER,
    "On 3 May 1850 a fire destroyed the granary at Oxcombe, killing 9 horses according to the "
    "register and 12 according to the courier. Martha Quill rescued Jonas Pell from the loft.",
]
WRONG_REPORTS = {
    "one side": SHORTER.replace(" and the courier 12", ""),
    "hedge": SHORTER.replace("probably ", ""),
    "roles": SHORTER.replace("Martha Quill rescued Jonas Pell", "Jonas Pell rescued Martha Quill"),
    "sources": SHORTER.replace(
        "9 horses dead and the courier 12", "12 horses dead and the courier 9"
    ),
    "year": SHORTER.replace("1850", "1851"),
    "invented": SHORTER + " The owner was ruined.",
}
