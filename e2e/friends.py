"""What two players do to meet by link."""

from playwright.sync_api import expect

from e2e.player import Player


class Friend(Player):
    def __init__(self, page):
        super().__init__(page)
        self.bar = page.locator("#bar")
        self.dialog = page.locator("dialog[open]")
        self.sockets, self.frames = [], []
        page.on("websocket", self._listen_in)

    def _listen_in(self, socket):
        self.sockets.append(socket.url)
        socket.on("framereceived", lambda frame: self.frames.append(frame))

    def fill_in(self, name, relays, timer="Off"):
        self.choose("Play a friend")
        form = self.page.get_by_role("region", name="By link", exact=True)
        form.get_by_label("Your name").fill(name)
        form.get_by_label("Game to").select_option("50")
        form.get_by_label("Turn timer").select_option(label=timer)
        if not (box := form.get_by_role("textbox", name="Relays")).is_visible():
            form.get_by_text("Relays", exact=True).click()
        box.fill("\n".join(relays))

    def invite(self, name, *relays, timer="Off"):
        """Returns the link."""
        self.fill_in(name, [relay.url for relay in relays], timer)
        self.button("Invite by link").click()
        return self.page.get_by_role("textbox", name="Invite link").input_value()

    def join(self, name):
        self.dialog.get_by_label("Your name").fill(name)
        self.button("Join").click()

    def sits_opposite(self, name):
        expect(self.page.locator("#opponent-name")).to_have_text(name)
        expect(self.dialog).to_have_count(0)

    def say(self, phrase):
        self.button("Say").click()
        self.button(phrase).click()

    def scores(self):
        return [
            int(self.page.locator(f"#{whose}-score").text_content()) for whose in ("my", "their")
        ]

    def has_turn(self):
        return self.page.title().startswith("Your turn")

    def draw(self):
        before = self.cards()
        self.stock.click()
        (drawn,) = set(self.cards()) - set(before)
        return drawn

    def throw_back(self):
        """A turn that never improves the hand, so that games are short."""
        if self.button("Pass").is_visible():
            self.button("Pass").click()
        else:
            self.throw(self.draw())


def by_turn(host, guest):
    """The one whose turn it is, then the other."""
    return (host, guest) if host.has_turn() else (guest, host)


def play_on(host, guest):
    """One turn, or the next deal. Returns when both screens show it."""
    if host.button("Next hand").is_visible():
        host.button("Next hand").click()
        guest.told("is ready.")
        guest.button("Next hand").click()
        host.told("dealt.")
        return
    mover, waiter = by_turn(host, guest)
    if mover is host:
        mover.take_turn()
    else:
        mover.throw_back()
    waiter.wait_for_turn()
