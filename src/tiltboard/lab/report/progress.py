"""The sections on how a match goes: its length, its lead and the game's own figures."""

from tiltboard.lab.figures import (
    CAPPED,
    LAST_WINS,
    LEAD_CHANGES,
    LEADER_WINS,
    OWN,
    TURNS,
    Figure,
    in_order,
)
from tiltboard.lab.intervals import FEWEST, mean, quantile, rate, share
from tiltboard.lab.report.charts import bands, histogram
from tiltboard.lab.report.sections import Chart, Finding, Section, Table, percent
from tiltboard.lab.report.survey import LAST, LEADER, PERCENTS, Survey


def length(survey: Survey, players: int) -> Section:
    median, most = quantile(survey.turns, 0.5), quantile(survey.turns, 0.9)
    capped = survey.figures[CAPPED]
    ends = "" if capped.totals[0] else " Every one had a winner."
    findings = [
        Finding(
            f"A typical match lasts {median.value / players:.1f} rounds.",
            f"Half are over within {median.value} turns ({median.low} to {median.high}), "
            f"and nine in ten within {most.value} ({most.low} to {most.high}).{ends}",
        )
    ]
    if capped.totals[0]:
        headline = "Some matches do not finish." if survey.wins else "Nobody ever wins."
        detail = f"{percent(rate(capped))} were stopped at the cap, with no winner."
        findings.insert(0, Finding(headline, detail))
    rows = [
        (name, f"{turns.value}", f"{turns.low} to {turns.high}")
        for name, part in (("The quickest tenth", 0.1), ("Half", 0.5), ("Nine in ten", 0.9))
        for turns in [quantile(survey.turns, part)]
    ]
    chart = Chart("Turns in a match", histogram(survey.turns, "Turns"), "")
    tables = [Table("Over within so many turns", rows), _table(survey, "Overall", [TURNS, CAPPED])]
    note = f"A turn is one player’s, missed ones too, so a round is {players} turns."
    return Section("length", "Length", findings, [note], charts=[chart], tables=tables)


def lead(survey: Survey) -> Section:
    changes = mean(survey.figures[LEAD_CHANGES])
    said = [
        f"Whoever is {place} at halfway goes on to win {percent(rate(survey.figures[figure]))}."
        for place, figure in (("first", LEADER_WINS), ("last", LAST_WINS))
        if figure in survey.figures
    ]
    unchanged = share(survey.lead_changes[0], survey.games)
    finding = Finding(
        f"The lead changes hands {changes.value:.1f} times a match.",
        " ".join([f"In {percent(unchanged)} of matches it never does.", *said]),
    )
    seen = survey.prospects
    lines = {
        place: {
            through: share(seen[place, through, True], times)
            for through in PERCENTS
            if (times := seen[place, through, True] + seen[place, through, False]) >= FEWEST
        }
        for place in (LEADER, LAST)
    }
    average = f"The mean is {changes.value:.2f} ({max(0, changes.low):.2f} to {changes.high:.2f})."
    charts = [Chart("Lead changes in a match", histogram(survey.lead_changes, "Changes"), average)]
    if any(lines.values()):
        note = "Association: whatever put a player ahead may also keep them there."
        charts.append(Chart("Who goes on to win", bands(lines), note))
    note = (
        "The lead is by the game’s own standings. Changes are counted between rounds, and a shared "
        "place counts for nobody. A comeback is a win from last place."
    )
    return Section("lead", "Lead changes and comebacks", [finding], [note], charts=charts)


def own_figures(survey: Survey) -> Section | None:
    figures = in_order(figure for figure in survey.figures if figure.topic == OWN)
    if not figures:
        return None
    note = "What this game asks the lab to count, as the steady bots play it."
    return Section(
        "own", "The game’s own figures", [], [note], tables=[_table(survey, "", figures)]
    )


def _table(survey: Survey, title: str, figures: list[Figure]) -> Table:
    rows = []
    for figure in figures:
        sums = survey.figures[figure]
        value, low, high = map(figure.written, figure.estimate(sums))
        known = figure.is_rate or sums.matches > 1
        rows.append((figure.name, value, f"{low} to {high}" if known else "one match only"))
    return Table(title, rows)
