"""The names, icons and colours of areas, decks and lives."""

from tiltboard.games.life_as_a_black_man.schema.board import deck_of
from tiltboard.scene import Sign

AREAS = {
    "hollywood": Sign("Hollywood", "clapperboard", "#a8286b"),
    "university": Sign("University", "graduation-cap", "#1f63c6"),
    "military": Sign("Military", "medal", "#5a6420"),
    "neighborhood": Sign("Neighborhood", "house", "#b04a17"),
    "corporate": Sign("Corporate America", "building", "#0b6f7d"),
    "downtown": Sign("Downtown", "building", "#3b3560"),
    "church": Sign("Church", "church", "#7a3fc0"),
    "prison": Sign("Prison", "lock", "#4d5560"),
    "freedom": Sign("Freedom", "sun", "#8a5a00", "Reach it by exact count to win."),
    "logo": Sign("Eighteen", "footprints", "#3b3560", "Every life begins here."),
}

ANYWHERE = {
    "career": Sign("Career", "briefcase", "#7a5200", "Draw a career, and take it if you qualify."),
    "payday": Sign("Payday", "dollar-sign", "#1c7440", "Collect pay, less rent and child costs."),
    "life": Sign("Life", "heart", "#c02a52", "Draw a Life card."),
    "racism": Sign("Racism", "ban", "#5b2a86", "Draw a Racism card."),
    "police": Sign("Police", "siren", "#1d3f8f", "Draw a Police card."),
    "crime": Sign("Crime", "triangle-alert", "#2b2b33", "Draw a Crime card only if you choose to."),
}

KINDS = ANYWHERE | {
    deck_of(area): sign._replace(note=f"Draw a {sign.name} card.")
    for area, sign in AREAS.items()
    if area not in ("downtown", "freedom", "logo")
}

TYPES = {
    "creative": Sign("Creative", "brush"),
    "intellectual": Sign("Intellectual", "brain"),
    "athletic": Sign("Athletic", "dumbbell"),
}

SCHOOLING = ("No college", "Some College", "College Degree")
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th")

REQUIREMENTS = {
    "some-college": "Some College",
    "degree": "a College Degree",
    **{name: f"the {sign.name} type" for name, sign in TYPES.items()},
    **{name: f"someone in {sign.name}" for name, sign in AREAS.items()},
}
