"""The standings, each deal's results, the evening's ending, and the files to take away."""

from vint.engine import BySeat, Seat, Side
from vint.play import tell_results
from vint.room import exports, messages, standings
from vint.room.evening import Programme, TableDeal
from vint.room.moments import Moment, best_and_worst
from vint.room.pages.activity import RoomActivity, button, pick
from vint.room.pages.background import RoomReplay, RoomReview
from vint.table.activity import CANCEL, Activity
from vint.table.blocks import (
    Block,
    Grid,
    Row,
    bullets,
    button_row,
    button_rows,
    grid,
    heading,
    paragraph,
)
from vint.table.scene import Button, Scene
from vint.viewer import Viewer
from vint.words import signed


class TakesGamesHome(RoomActivity):
    """A page with the button Take my games home."""

    def on_take_home(self) -> None:
        self.reply = {"download": exports.games_to_take_home(self.state, self.person)}
        self.say(messages.AT_HOME)


class StandingsActivity(TakesGamesHome):
    """Shows only the deals that anyone may see, so it is safe on a projector."""

    board: int | None = None  # the deal of a duplicate that is on show, or None for the latest

    def scene(self) -> Scene:
        evening = self.evening
        scene: Scene = {
            "title": messages.FINAL_STANDINGS if evening.over else messages.STANDINGS_SO_FAR,
            "subtitle": messages.tell_programme(self.state.settings),
            "buttons": self._buttons(),
        }
        if not evening.results:
            empty = messages.NO_BOARDS_YET if evening.boards else messages.NO_DEALS_YET
            return {**scene, "blocks": [paragraph(messages.NO_DEALS if evening.over else empty)]}
        blocks: list[Block] = [*map(self._pairs, Side)] if self._by_pairs else [self._players()]
        if evening.over:
            scene["prompt"] = self._winners()
            blocks = [*self._wishes(), *blocks, *self._moments()]
        if self._by_pairs:
            blocks += self._board()
        return {**scene, "blocks": [*blocks, *self._deals(), *self._shared_seats()]}

    def on_board(self, number: str) -> None:
        """Put another deal's results side by side."""
        self.board = pick({str(n + 1): n for n in range(self.evening.public_boards)}, number)

    def on_open(self, key: str) -> Activity:
        """Review a deal from the person's own seat, or else replay it."""
        played = pick({_key(each): each for each in self.evening.results}, key)
        if seat := self._seat_in(played):
            return RoomReview(played.rubber, Viewer(seat, self.state.names_in(played)))
        return self._replay(played)

    def on_moment(self, key: str) -> Activity:
        """Replay a deal from just before its best or worst moment."""
        moment = pick(self._best_and_worst() or {}, key)
        replay = self._replay(moment.played)
        replay.now = moment.played.deal.rewound(moment.at)
        return replay

    def on_csv(self) -> None:
        self.reply = {"download": exports.results_csv(self.state)}

    def on_pbn(self) -> None:
        self.reply = {"download": exports.deals_pbn(self.state)}

    def on_ask_again(self) -> None:
        choices = button("again", "same", primary=True), button("again", "new")
        self.open_dialog(*messages.ASK_AGAIN, *choices, CANCEL)

    def on_again(self, partners: str) -> None:
        """Deal again if the host says so, or once everyone at the table who is connected has."""
        room = self.room
        if self.for_host:
            room.play_again(new_partners=partners == "new")
            return
        room.wishes[self.person.id] = partners == "new"
        room.grant_wishes()

    @property
    def _by_pairs(self) -> bool:
        """Whether it is a duplicate in which there is something to compare."""
        return bool(self.evening.boards) and len(standings.side_by_side(self.evening, 0)) > 1

    def _seat_in(self, played: TableDeal) -> Seat | None:
        return played.seat_of(self.person_id) if self.person_id else None

    def _buttons(self) -> list[Button]:
        state, evening = self.state, self.evening
        may_deal = self.for_host or (state.tables == 1 and self.person.place)
        buttons = [button("ask_again", primary=True)] * bool(evening.over and may_deal)
        if self.person_id and exports.has_games(state, self.person):
            buttons.append(button("take_home"))
        if self.for_host and evening.results:
            buttons += [{**button(kind), "minor": bool(self.person_id)} for kind in ("csv", "pbn")]
        return buttons

    def _winners(self) -> str:
        state, evening = self.state, self.evening
        if self._by_pairs:
            ranked = {side: standings.by_pair(evening, side) for side in Side}
            return " ".join(
                messages.tell_best_pairs(
                    side,
                    [self._pair(each) for each in scores if each.standing == scores[0].standing],
                    scores[0].percentage,
                )
                for side, scores in ranked.items()
            )
        rubber, *others = standings.rubbers(evening)
        if not others and rubber[-1].rubber.winner and evening.programme is not Programme.DUPLICATE:
            players = BySeat.of(lambda seat: standings.main_player(rubber, seat))
            own = next((seat for seat in Seat if players[seat] == self.person_id), None)
            viewer = Viewer(own, BySeat(map(state.name_of, players.values())))
            return tell_results(rubber[-1].rubber, viewer)
        totals = standings.by_player(evening)
        best = [state.name_of(each.player) for each in totals if each.points == totals[0].points]
        return messages.tell_winners(best, totals[0].points)

    def _wishes(self) -> list[Block]:
        names = [p.name for p in self.state.people if p.id in self.room.wishes]
        return [paragraph(messages.tell_wishes(names))] if names else []

    def _players(self) -> Grid:
        totals = standings.by_player(self.evening)
        ranks = standings.ranks([total.points for total in totals])
        rows = [
            [f"{rank}. {self.state.name_of(player)}", deals, wins, signed(points)]
            for rank, (player, deals, wins, points) in zip(ranks, totals, strict=True)
        ]
        head = messages.players_head(self.evening.table(1)[0].rubber)
        if self.evening.boards:  # no rubber is played out
            return grid([*head[:2], head[3]], ([*row[:2], row[3]] for row in rows))
        return grid(head, rows)

    def _pair(self, score: standings.PairScore) -> str:
        return messages.tell_pair(*map(self.state.name_of, score.players))

    def _pairs(self, side: Side) -> Grid:
        scores = standings.by_pair(self.evening, side)
        ranks = standings.ranks([score.standing for score in scores])
        rows = (
            [f"{rank}. {self._pair(score)}", score.deals, messages.percent(score.percentage)]
            for rank, score in zip(ranks, scores, strict=True)
        )
        return grid([side.label, *messages.PAIRS_HEAD], rows)

    @property
    def _board_index(self) -> int:
        return self.evening.public_boards - 1 if self.board is None else self.board

    def _board(self) -> list[Block]:
        evening, index = self.evening, self._board_index
        rows = (
            [
                played.table,
                messages.tell_result(played.deal),
                signed(played.points(Seat.NORTH)),
                messages.percent(standings.percentage(evening, played, Side.NS)),
            ]
            for played in standings.side_by_side(evening, index)
        )
        blocks: list[Block] = [
            paragraph(messages.ABOUT_PERCENTAGES),
            heading(messages.BOARD_AT_EACH_TABLE.format(n=index + 1)),
            grid(messages.BOARD_HEAD, rows),
        ]
        if (count := evening.public_boards) > 1:
            labels = {str(n): messages.DEAL_N.format(n=n) for n in range(1, count + 1)}
            blocks.append(button_rows("board", [button_row("", "", labels, str(index + 1))]))
        return blocks

    def _deals(self) -> list[Block]:
        """List a person's own deals to review; or, for anyone else, every deal to replay."""
        evening, review = self.evening, messages.LABELS["review"]
        if own := [played for played in evening.results if self._seat_in(played)]:
            rows = [
                button_row(_deal(each), messages.tell_result(each.deal), {_key(each): review})
                for each in own
            ]
            return [heading(messages.YOUR_DEALS), button_rows("open", rows)]
        if self._by_pairs:
            board = standings.side_by_side(evening, self._board_index)
            labels = {_key(each): messages.TABLE_N.format(n=each.table) for each in board}
            rows = [button_row(_deal(board[0]), "", labels)]
        else:
            rows = [
                button_row(messages.TABLE_N.format(n=n), "", {_key(e): _deal(e) for e in deals})
                for n in evening.numbers
                if (deals := evening.public(n))
            ]
        return [heading(messages.REPLAY_A_DEAL), button_rows("open", rows)]

    def _shared_seats(self) -> list[Block]:
        lines = [
            messages.tell_shared_seat(
                played,
                seat,
                exports.who_played(self.state, played, seat),
                self.state.name_of(played.players[seat]),
            )
            for played in self.evening.results
            for seat in Seat
            if len(played.shares[seat]) > 1
        ]
        return [heading(messages.SHARED_SEATS), bullets(lines)] if lines else []

    def _best_and_worst(self) -> dict[str, Moment] | None:
        """Choose among the viewer's deals, or else among all. None is for not yet known."""
        results = self.evening.results
        deals = [played for played in results if self._seat_in(played)] or results
        found = [self.room.moments.in_deal(self.evening, played) for played in deals]
        if None in found:
            return None
        both = best_and_worst(moment for moments in found for moment in moments or ())
        return {key: each for key, each in zip(("best", "worst"), both, strict=True) if each}

    def _moments(self) -> list[Block]:
        moments = self._best_and_worst()
        if moments is None:
            return [paragraph(messages.JUDGE_AT_WORK)]
        rows = [self._moment(key, moment) for key, moment in moments.items()]
        return [button_rows("moment", rows)] if rows else []

    def _moment(self, key: str, moment: Moment) -> Row:
        """A mistake has its maker's name only among those who were at the table."""
        played, at = moment.played, moment.at
        named = key == "best" or self._seat_in(played) or self.state.tables == 1
        name = self.state.name_of(played.actors[at]) if named else played.seats[at].label
        text = messages.tell_moment(
            played.index + 1, name, played.deal.actions[at], moment.points, moment.better
        )
        return button_row(messages.MOMENTS[key], text, {key: messages.LABELS["moment"]})

    def _replay(self, played: TableDeal) -> RoomReplay:
        return RoomReplay(
            [played.page],
            shown=frozenset(Seat),
            titles=[messages.TABLE_AND_DEAL.format(table=played.table, deal=played.index + 1)],
            viewer=Viewer(None, self.state.names_in(played)),
        )


def _key(played: TableDeal) -> str:
    return f"{played.table}.{played.index + 1}"


def _deal(played: TableDeal) -> str:
    return messages.DEAL_N.format(n=played.index + 1)
