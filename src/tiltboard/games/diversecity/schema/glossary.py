"""The game's terms. The spreadsheet's help, the board and the table all use these words."""

from typing import NamedTuple


class Term(NamedTuple):
    name: str
    note: str


GROUP_NAMES = {
    "african-american": "African American",
    "asian": "Asian",
    "caucasian": "Caucasian",
    "latino": "Latino/Hispanic",
    "salad-bowl": "Salad Bowl",
}
SPACE_TERMS = {
    "street": Term("Street", "Nothing happens here."),
    "start": Term("Start/Finish", "Come back here with your cards to win."),
    "diversecity": Term("DiverseCity", "Draw a DiverseCity card."),
    "go-to": Term("Go To", "Go straight there, as if you had landed on it."),
    "move": Term("Move", "Move that many more spaces, in any direction."),
    "thru-traffic": Term("Thru-Traffic", "Roll and move again."),
    "hate-crime": Term("Hate Crime", "Roll one die. Odd sends you to Prison."),
    "tow-away": Term("Tow Away", "Go to the Impound Yard and miss a turn."),
    "prison": Term("Prison", "Give up a card and miss a turn. No cardjacking."),
    "impound": Term("Impound Yard", "Miss a turn. No cardjacking."),
    "accident": Term("Accident", "Miss a turn."),
    "riot": Term("Riot", "Everyone chooses peace or riot."),
}
KEPT_TERMS = {
    "pepper-spray": Term("Pepper Spray", "stops a cardjack"),
    "officer": Term("Officer", "jails a cardjacker"),
    "bail": Term("Bail", "keeps you out of Prison"),
    "permit": Term("Parking Permit", "stops a Tow Away"),
}
