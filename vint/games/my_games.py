"""My games: every game, the error rate over time, and the deal of the day."""

from collections.abc import Mapping, Sequence, Set
from statistics import fmean
from typing import NamedTuple

from vint.course.lessons import LESSONS
from vint.exercises import Run
from vint.games import daily_deal, messages
from vint.games.error_rate import LATELY, ErrorRate, by_topic
from vint.games.game_page import GamePageActivity
from vint.games.judging import JudgingActivity
from vint.games.played_deals import PlayedDeal, current_reports, first_attempts, played_deals
from vint.judge import TOPICS
from vint.play import resume
from vint.review.accuracy import accuracy
from vint.review.messages import ACCURACY, tell_accuracy
from vint.storage import GameRecord
from vint.storage.mistakes import DealReport, warned_games
from vint.table.activity import Activity, State
from vint.table.blocks import (
    Block,
    Link,
    Plot,
    Row,
    button_row,
    button_rows,
    copy_button,
    heading,
    paragraph,
    plotted,
)
from vint.table.bring_file import BringsFile
from vint.table.scene import Scene, SceneFact
from vint.table.uploads import upload
from vint.words import signed

_GAMES_AT_ONCE, _PLOTTED = 6, 100
_ALL_TOPICS = "all"


class _History(NamedTuple):
    """What the page is drawn from."""

    games: list[GameRecord]  # the last played first
    start: int  # the place in `games` of the first that is listed
    firsts: list[PlayedDeal]
    today: GameRecord  # the deal of the day
    reports: Mapping[str, DealReport]
    warned: Set[str]  # the ids of games in which the coach warned

    @property
    def listed(self) -> list[GameRecord]:
        return self.games[self.start :][:_GAMES_AT_ONCE]

    @property
    def plotted(self) -> list[DealReport]:
        return [self.reports[d.key] for d in self.firsts[-_PLOTTED:] if d.key in self.reports]

    @property
    def waiting(self) -> list[PlayedDeal]:
        wanted = [*played_deals([self.today, *self.listed]), *self.firsts[::-1][:_PLOTTED]]
        return list({deal.key: deal for deal in wanted if deal.key not in self.reports}.values())


class MyGamesActivity(JudgingActivity, BringsFile):
    """It keeps nothing of its own but the deals' reports."""

    _skipped = 0  # how many of the latest games the list has been turned past
    _others_skipped = 0
    _topic: str | None = None  # the kind of decision that is plotted, or None for all

    def load(self, state: State | None) -> None:
        self._skipped, self._others_skipped, self._topic = 0, 0, None

    def summary(self) -> str:
        return messages.ABOUT

    def still(self) -> Scene:
        return {"title": messages.TITLE, "compact": True, "blocks": [paragraph(self.summary())]}

    def waiting(self) -> list[PlayedDeal]:
        return self._history().waiting

    def scene(self) -> Scene:
        history = self._history()
        return {
            "title": messages.TITLE,
            "compact": True,
            "facts": _facts(history),
            "blocks": [
                *_daily(history),
                *_list(history),
                *self._error_rate(history.plotted),
                *_others(self.store.others_games()[::-1], self._others_skipped),
                upload(messages.ADD_GAMES),
            ],
            **self.judging(history.waiting),
        }

    def on_daily(self, _value: str) -> Activity:
        """Play today's deal, or go over it."""
        record = daily_deal.attempt_at(daily_deal.today(), self.store)
        return GamePageActivity(record.key) if record.finished else resume(record)

    def on_game(self, value: str) -> Activity:
        """Resume a game, or open its page."""
        verb, _, key = value.partition(" ")
        record = self.store.sound_game(key)
        goes_on = verb == "resume" and record.played_by is None
        return resume(record) if goes_on else GamePageActivity(record.key)

    def on_turn(self, direction: str) -> None:
        """Show older or newer games."""
        self._skipped = _turned(self._skipped, direction)

    def on_turn_others(self, direction: str) -> None:
        """Show older or newer games of other people's."""
        self._others_skipped = _turned(self._others_skipped, direction)

    def on_topic(self, topic: str) -> None:
        """Plot one kind of decision, or all."""
        self._topic = topic if topic in TOPICS else None
        self.announce(messages.label_topic(self._topic))

    def _history(self) -> _History:
        games = sorted(self.store.games(), key=lambda record: -record.time)
        start = _start(self._skipped, len(games))
        today = daily_deal.attempt_at(daily_deal.today(), self.store)
        reports, warned = current_reports(self.store), warned_games(self.store)
        return _History(games, start, first_attempts(games), today, reports, warned)

    def _error_rate(self, reports: Sequence[DealReport]) -> list[Block]:
        if not (topics := by_topic(reports)) and len(reports) < 2:
            return []
        shown = ErrorRate.of(reports, self._topic)
        told = _plot(shown) if len(reports) > 1 else paragraph(messages.tell_rate(shown))
        blocks: list[Block] = [heading(messages.COSTS), told]
        if topics:
            others = (r for r in (ErrorRate.of(reports), *topics) if r.topic != self._topic)
            link = self._lesson(self._topic or str(topics[0].topic))
            blocks.append(button_rows("topic", map(_topic_row, others)))
            blocks.append({"type": "links", "links": [link]})
        return blocks

    def _lesson(self, topic: str) -> Link:
        run = Run.named(topic)
        lesson = next(lesson for lesson in LESSONS if lesson.id == run.lesson)
        return {
            "path": lesson.path,
            "title": lesson.title,
            "text": messages.tell_practice(topic),
            "done": sum(exercise.id in self.progress.solved for exercise in run.exercises),
            "total": len(run.exercises),
        }


def _facts(history: _History) -> list[SceneFact]:
    if not history.games:
        return []
    scored = [record for record in history.games if record.scored]
    facts: list[SceneFact] = [
        {"label": messages.GAMES, "value": f"{len(history.games):,}"},
        {"label": messages.POINTS, "value": signed(sum(each.points for each in scored))},
    ]
    if won := [record.won for record in scored if record.kind == "rubber" and record.finished]:
        facts.append(
            {
                "label": messages.WINS,
                "value": messages.WON_OF_PLAYED.format(won=sum(won), played=len(won)),
            }
        )
    if lately := history.plotted[-LATELY:]:
        helped = any(report.game in history.warned for report in lately)
        facts.append({"label": ACCURACY, "value": tell_accuracy(_accuracy(lately), helped=helped)})
    return facts


def _accuracy(reports: Sequence[DealReport]) -> int:
    return accuracy(fmean(report.error for report in reports))


def _daily(history: _History) -> list[Block]:
    day, record = daily_deal.today(), history.today
    text, label = messages.DAILY, messages.RESUME if record.begun else messages.PLAY
    share: list[Block] = []
    if record.finished:
        text, label = messages.tell_daily_result(record.points), messages.OPEN
        if report := history.reports.get(record.deal_keys[0]):
            line = messages.line_to_share(day, record.points, _accuracy([report]))
            share.append(copy_button(messages.SHARE, line))
    primary = None if record.finished else "today"
    row = button_row(messages.tell_day(day), text, {"today": label}, primary)
    return [heading(messages.DEAL_OF_THE_DAY), button_rows("daily", [row]), *share]


def _list(history: _History) -> list[Block]:
    if not history.games:
        return [heading(messages.YOUR_GAMES), paragraph(messages.NO_GAMES)]
    return [
        heading(messages.YOUR_GAMES),
        button_rows("game", (_game_row(each, history) for each in history.listed)),
        *_turns("turn", history.start, len(history.games)),
    ]


def _others(games: Sequence[GameRecord], skipped: int) -> list[Block]:
    """List the games from other people's files, which count towards nothing."""
    start = _start(skipped, len(games))
    rows = [
        button_row(
            messages.label_others_game(each),
            messages.tell_game(each, None, repeated=False),
            {f"open {each.key}": messages.OPEN},
        )
        for each in games[start:][:_GAMES_AT_ONCE]
    ]
    blocks: list[Block] = [heading(messages.OTHERS_GAMES), button_rows("game", rows)]
    return [*blocks, *_turns("turn_others", start, len(games))] if games else []


def _turned(skipped: int, direction: str) -> int:
    return max(skipped + (1 if direction == "older" else -1) * _GAMES_AT_ONCE, 0)


def _start(skipped: int, total: int) -> int:
    return min(skipped, max(total - 1, 0) // _GAMES_AT_ONCE * _GAMES_AT_ONCE)


def _turns(intent: str, start: int, total: int) -> list[Block]:
    turns = {"newer": messages.NEWER} if start else {}
    if (end := min(start + _GAMES_AT_ONCE, total)) < total:
        turns["older"] = messages.OLDER
    place = messages.tell_games_shown(start + 1, end, total)
    return [button_rows(intent, [button_row("", place, turns)])] if turns else []


def _game_row(record: GameRecord, history: _History) -> Row:
    keys = record.deal_keys
    reports = [history.reports[key] for key in keys if key in history.reports]
    text = messages.tell_game(
        record,
        _accuracy(reports) if keys and len(reports) == len(keys) else None,
        repeated=bool(keys) and not any(deal.key in keys for deal in history.firsts),
    )
    labels = {} if record.finished else {f"resume {record.key}": messages.RESUME}
    title = messages.label_game(record, record.viewer)
    return button_row(title, text, {**labels, f"open {record.key}": messages.OPEN})


def _topic_row(rate: ErrorRate) -> Row:
    title, text = messages.label_topic(rate.topic), messages.tell_topic(rate)
    return button_row(title, text, {rate.topic or _ALL_TOPICS: messages.PLOT})


def _plot(rate: ErrorRate) -> Plot:
    return {
        "type": "plot",
        "text": messages.tell_rate(rate),
        "x_label": messages.PLOT_ACROSS,
        "y_label": messages.label_topic(rate.topic),
        "series": [
            {
                "kind": "bars",
                "colour": "grey",
                "points": plotted(rate.errors, 1),
                "label": messages.POINTS_LOST,
            },
            {
                "kind": "line",
                "colour": "ours",
                "points": plotted(rate.averages, 1),
                "label": messages.AVERAGE.format(count=LATELY),
            },
        ],
    }
