"""SWEEPER being played: the field, under its menu bar."""

from collections.abc import Sequence, Set
from enum import Enum

from c64mine.c64.palette import Colour
from c64mine.c64.ports import STEPS, Button, Input, Listening, Press
from c64mine.c64.screen import Screen
from c64mine.c64.signals import Click, Key, MouseButton, Point
from c64mine.play.review import Review, hint
from c64mine.play.sweeper import GOPHER_UP_MS, SweeperSession
from c64mine.rules import view as faces
from c64mine.rules.grid import Square
from c64mine.rules.moves import State
from c64mine.rules.sweeper import Sweeper
from c64mine.widgets.console import Console
from c64mine.widgets.dashboard import draw_dashboard, draw_face, draw_gopher, is_on_face
from c64mine.widgets.drawing import seconds
from c64mine.widgets.field import PRESSED, Field, aftermath
from c64mine.widgets.finale import Finale
from c64mine.widgets.menu_bar import MenuBar
from c64mine.widgets.mouse import Gesture, TileMouse
from c64mine.widgets.proof import draw_findings, proof_symbols
from c64mine.widgets.scene import BOTTOM_LINE, Hotkey, Scene, back_key, earliest, letter_key
from c64mine.widgets.sweeper_menus import MENUS, Command, HelpOn

_SHORTCUTS = {"N": Command.NEW, "P": Command.PEEK, "H": Command.HINT}
_FINDS = {faces.BLOWN: "A MINE!", faces.ROCK: "A ROCK", faces.UXB: "THE UXB!"}


class Turn(Enum):
    """A turn of events that needs another screen, or the store."""

    PAUSE = 1
    DEFUSE = 2
    ENDED = 3
    WHY = 4
    TAKE_BACK = 5


class SweeperScene(Scene[Command | HelpOn | Turn]):
    def __init__(self, console: Console, session: SweeperSession) -> None:
        super().__init__(console)
        self.session = session
        self.ticked: Set[Command] = frozenset()
        self.new_best = False
        self.pause_reason = ""
        self._field = Field.fitting(session.game.yard.grid)
        if not self._field.framed:  # the tallest field reaches down to the bottom line
            self.notice_row = BOTTOM_LINE
        self._bar = MenuBar(console, MENUS)
        self._mouse = TileMouse()
        self._pointing = False  # with the mouse, which needs no arrow
        self._peeking = False
        self._peeked = ""
        self._hint: Review | None = None
        self._finale: Finale | None = None

    @property
    def listening(self) -> Listening:
        return Listening.PLAINLY if self._bar.active or self._finale else Listening.FOR_DIGS

    @property
    def next_tick(self) -> int | None:
        if self._finale:
            return self._finale.next_tick
        session, now = self.session, self.console.now
        if not session.running:
            return None
        time = session.time(now)
        gopher_down = session.visit.time + GOPHER_UP_MS if session.visit else None
        due = earliest(time + 500 - time % 500, session.gopher_due, gopher_down) or time
        return now + max(0, due - time)

    @property
    def steers_hotkeys(self) -> bool:
        return bool(self._finale and not self._finale.deaf and not self._bar.active)

    def hotkeys(self) -> Sequence[Hotkey]:
        help_key = Hotkey("F1", "HELP", Press(Button.HELP))
        if self._bar.active:
            return [self.fire_key("CHOOSE"), help_key, back_key("CLOSE")]
        if self._peeking:
            return [Hotkey("", "PEEK AT WHICH TILE?"), back_key("CANCEL")]
        if self._peeked:
            return [Hotkey(f"PEEK: {self._peeked}", "")]
        if self._finale:
            lost = [Hotkey("F", "WHY?", Press(Button.FLAG)), letter_key("U", "UNDO")]
            return [self.fire_key("NEW"), *lost * self._lost, back_key()]
        back = back_key("PAUSE" if self.session.begun else "BACK")
        return [
            Hotkey(self.console.fire, "DIG"),
            Hotkey("F", "FLAG"),
            letter_key("TAB", "MENU"),
            back,
        ]

    def enter(self) -> None:
        super().enter()
        self._mouse, self.pause_reason = TileMouse(), ""
        self.session.resume(self.console.now)
        self._look_for_an_end()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.button is Button.HELP:
            self._leave(HelpOn(self._bar.pointed_at or Command.HOW_TO_PLAY))
        elif self._bar.active:
            if command := self._bar.handle(event):
                self._obey(command)
        elif isinstance(event, Point | Click):
            self._use_mouse(event)
        elif isinstance(event, Key):
            self._use_key(event.name)
        elif isinstance(event, Press):
            self._press(event.button)

    def tick(self) -> None:
        visit = self.session.visit
        self.session.tick(self.console.now)
        if self.session.visit not in (None, visit):
            self._hint = None  # he may have made it false
            self.console.play("gopher")

    def interrupt(self, reason: str) -> None:
        self._mouse = TileMouse()
        if self.session.running:
            self.pause_reason = reason
            self._leave(Turn.PAUSE)

    def draw(self, screen: Screen) -> None:
        game, field = self.session.game, self._field
        self._draw_surround(screen)
        over = aftermath(game) if self._lost else self._hint_symbols()
        field.draw(screen, game.view, over | dict.fromkeys(self._pressed_tiles(), PRESSED))
        if self._finale:
            self._finale.draw(screen)
            if self._lost:
                field.ring(screen, self.session.fatal, Colour.WHITE)
        elif not self._bar.active and (self._peeking or self._peeked or not self._pointing):
            ink = Colour.CYAN if self._peeking or self._peeked else Colour.WHITE
            field.arrow(screen, self.session.arrow, "right", ink, solid=True)
        if self.session.visit and not self._finale:
            draw_gopher(screen, field.middle(self.session.visit.at))
        if self._hint and not self._bar.active:
            draw_findings(screen, field, self._hint.words, self._hint.proof, self._hint.best)
        else:
            draw_face(screen, game, pressing=self._mouse.pressing is not None)
            self._bar.draw(screen, self._heading(), self.ticked)

    def draw_hidden(self, screen: Screen) -> None:
        """The backdrop for a dialog. While the timer is stopped in mid-game, so is the view."""
        self._draw_surround(screen)
        draw_face(screen, self.session.game)
        if self._finale or self.session.running:
            self._field.draw(screen, self.session.game.view)
        else:
            self._field.draw_hidden(screen)
        self._bar.draw(screen, self._heading())

    @property
    def _lost(self) -> bool:
        return self.session.game.state is State.EXPLODED

    def _heading(self) -> str:
        about = self.session.about
        return (about.yard_number if self._finale else about.level.upper())[-19:]

    def _draw_surround(self, screen: Screen) -> None:
        game, time = self.session.game, self.session.time(self.console.now)
        draw_dashboard(screen, self._field, game, time)
        if game.state is State.ALL_CLEAR:
            screen.print(22, 1, f"{seconds(time)} S".ljust(8), Colour.WHITE)
            if self.new_best:
                screen.print(30, 1, "BEST TIME!", Colour.YELLOW, reverse=True)

    def _hint_symbols(self) -> dict[Square, str]:
        if self._hint is None:
            return {}
        given_away = dict.fromkeys(self._hint.view.showing(faces.UXB), faces.UXB)
        return given_away | proof_symbols(self._hint.view, self._hint.proof)

    def _pressed_tiles(self) -> list[Square]:
        if not (pressing := self._mouse.pressing):
            return []
        (gesture, at), game = pressing, self.session.game
        around = gesture is Gesture.CLEAR_AROUND or game.view[at] in faces.NUMBERS
        tiles = (at, *game.yard.grid.neighbours[at]) if around else (at,)
        return [tile for tile in tiles if tile not in game.opened and tile not in game.flags]

    def _leave(self, result: Command | HelpOn | Turn) -> None:
        self.session.pause(self.console.now)
        self._bar.close()
        self.finish(result)

    def _obey(self, command: Command) -> None:
        if command is Command.PEEK:
            self._peeking = not self._finale
        elif command is Command.HINT:
            self.show_hint()
        else:
            self._leave(command)

    def show_hint(self) -> None:
        if self.session.protected:
            self.console.answer("OPEN ANY TILE: THE FIRST IS SAFE")
        elif self.session.game.state is State.PLAYING and not self._hint:
            self._hint = hint(self.session.game, self.session.arrow)
            self.session.note_hint(self.console.now)
            self.console.play("hint")

    def _use_key(self, name: str) -> None:
        if name in ("M", "TAB", "F10"):
            self._bar.pull_down()
        elif name in _SHORTCUTS:
            self._obey(_SHORTCUTS[name])
        elif name == "U" and self._lost:
            self._leave(Turn.TAKE_BACK)

    def _press(self, button: Button) -> None:
        self._pointing, self._peeked = False, ""
        if button is Button.BACK and self._peeking:
            self._peeking = False
        elif button is Button.BACK:
            self._leave(Turn.PAUSE if self.session.running else Command.LEAVE)
        elif self._finale:
            self._press_after_the_end(button, self._finale)
        elif button is Button.UP and self.session.arrow[1] == 0:  # how a joystick reaches the menus
            self._bar.light()
        elif button in STEPS:
            self.session.arrow = self._field.grid.wrapped(self.session.arrow, *STEPS[button])
        else:
            self._act(Gesture.OPEN if button is Button.FIRE else Gesture.MARK)

    def _press_after_the_end(self, button: Button, finale: Finale) -> None:
        if finale.deaf:
            return
        if button is Button.UP:
            self._bar.light()
        elif button is Button.FIRE:
            self._leave(Command.NEW)
        elif button is Button.FLAG and self._lost:
            self._leave(Turn.WHY)

    def _use_mouse(self, event: Point | Click) -> None:
        square = self._field.square_at(event.x, event.y)
        self._mouse.move(square)
        if square and not self._finale:
            self.session.arrow, self._pointing = square, True
        if isinstance(event, Point):
            return
        if event.down:
            self._peeked = ""
        if event.down and event.button is MouseButton.LEFT and not square:
            self._click_above_the_field(event.x, event.y)
        elif not self._finale and (gesture := self._mouse.click(event.button, event.down)):
            self._act(gesture)

    def _click_above_the_field(self, x: int, y: int) -> None:
        if self._hint:  # its words cover the menus and the face
            self._hint = None
        elif (menu := self._bar.title_at(x, y)) is not None:
            self._bar.pull_down(menu)
        elif is_on_face(x, y):
            self._leave(Command.NEW)

    def _act(self, gesture: Gesture) -> None:
        session, now, before = self.session, self.console.now, self.session.game
        closed = session.arrow not in before.opened
        if gesture is Gesture.MARK:
            session.flag(now)
        elif gesture is Gesture.OPEN and self._peeking and closed:
            session.peek(now)
            self._peeking = False
            if not session.game.state.over:
                self._peeked = _FINDS.get(before.yard.faces[session.arrow], "NOTHING THERE")
                self.console.play("peek")
        elif not self._peeking and (gesture is Gesture.OPEN or not closed):
            session.dig(now)
        self._announce(before)

    def _announce(self, before: Sweeper) -> None:
        game = self.session.game
        opened = game.opened - before.opened
        if game.view != before.view:
            self._hint = None
        if game.state is not State.PLAYING:
            self._look_for_an_end()
        elif len(opened) > 1:
            self.console.play("sweep")
        elif opened:
            self.console.play("rock" if opened <= game.yard.rocks else "dig")
        elif game.view != before.view:
            self.console.play("flag" if game.flags > before.flags else "unflag")

    def _look_for_an_end(self) -> None:
        state = self.session.game.state
        if state is State.DEFUSING:
            self.finish(Turn.DEFUSE)
        elif state.over and not self._finale:
            self._finale = Finale(self.console, state, self._field.middle(self.session.fatal))
            self.finish(Turn.ENDED)
