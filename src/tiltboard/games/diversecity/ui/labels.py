"""The names, icons and colours of groups, spaces and face-down cards."""

from collections import Counter
from string import ascii_uppercase

from tiltboard.games.diversecity.schema.city import City
from tiltboard.games.diversecity.schema.models import Space
from tiltboard.scene import Sign

GROUP_SIGNS = {
    "african-american": Sign("African American", "piano", "#7a3fc0"),
    "asian": Sign("Asian", "flower-2", "#0b7887"),
    "caucasian": Sign("Caucasian", "clock-3", "#b8500a"),
    "latino": Sign("Latino/Hispanic", "palette", "#1f63c6"),
    "salad-bowl": Sign("Salad Bowl", "salad", "#237a36"),
}

GO, TROUBLE = "#14603a", "#a51f2b"
SPACE_SIGNS = {
    "street": Sign("Street", "", "", "Nothing happens here."),
    "start": Sign("Start/Finish", "flag", "#20242e", "Come back here with your cards to win."),
    "diversecity": Sign("DiverseCity", "sparkles", "#7a4b00", "Draw a DiverseCity card."),
    "go-to": Sign("Go To", "signpost", GO, "Go straight there, as if you had landed on it."),
    "move": Sign("Move", "chevrons-right", GO, "Move that many more spaces, in any direction."),
    "thru-traffic": Sign("Thru-Traffic", "dices", GO, "Roll and move again."),
    "hate-crime": Sign("Hate Crime", "gavel", TROUBLE, "Roll one die. Odd sends you to Prison."),
    "tow-away": Sign("Tow Away", "truck", TROUBLE, "Go to the Impound Yard and miss a turn."),
    "prison": Sign("Prison", "lock", TROUBLE, "Give up a card and miss a turn. No cardjacking."),
    "impound": Sign("Impound Yard", "fence", TROUBLE, "Miss a turn. No cardjacking."),
    "accident": Sign("Accident", "traffic-cone", TROUBLE, "Miss a turn."),
    "riot": Sign("Riot", "flame", "#c2290f", "Everyone chooses peace or riot."),
}

KEPT_SIGNS = {
    "pepper-spray": Sign("Pepper Spray", "spray-can", "", "stops a cardjack"),
    "officer": Sign("Officer", "shield", "", "jails a cardjacker"),
    "bail": Sign("Bail", "key-round", "", "keeps you out of Prison"),
    "permit": Sign("Parking Permit", "square-parking", "", "stops a Tow Away"),
}


def sign_of(city: City, space: Space) -> Sign:
    if space.group:
        group = GROUP_SIGNS[space.group]
        note = f"Answer a quiz question to win the {group.name} card."
        return group._replace(name=space.name or group.name, note=note)
    sign = SPACE_SIGNS[space.kind]
    if space.kind == "street":
        return sign._replace(name=f"{space.name} ({space.id})".strip())
    if space.kind == "move":
        return sign._replace(name=f"Move {space.spaces}")
    if space.kind == "go-to":
        target = city.spaces[space.to]
        there = SPACE_SIGNS["go-to"] if target.kind == "go-to" else sign_of(city, target)
        return sign._replace(name=f"Go To {there.name}")
    return sign


def paper_name_of(city: City, space: str) -> str:
    """Paper cannot move a pawn, so a name that several spaces share gets a map reference."""
    name, (x, y) = name_of(city, space), city.spaces[space].at
    if not city.name_counts:
        city.name_counts = Counter(name_of(city, other) for other in city.spaces)
    return f"{name} ({ascii_uppercase[x]}{y + 1})" if city.name_counts[name] > 1 else name


def name_of(city: City, space: str) -> str:
    if space not in city.names:
        city.names[space] = sign_of(city, city.spaces[space]).name
    return city.names[space]
