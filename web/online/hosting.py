"""The "By link" half of the "Play a friend" dialog."""

from ginrummy.engine.rules import Rules
from ginrummy.online.addresses import BadRelays
from web.dom import by_id, on
from web.online.invitation import InvitationDialog
from web.online.line import Unavailable, new_keys
from web.online.lines import Lines
from web.page import Page


class Hosting:
    def __init__(self, page: Page, lines: Lines, dialog: InvitationDialog) -> None:
        self._page, self._lobby, self._dialog = page, lines.lobby, dialog
        self._name, self._relays = by_id("host-name"), by_id("relays")
        self._preset, self._target = by_id("link-preset"), by_id("link-target")
        self._problem = by_id("invite-problem")
        on(by_id("friend"), "opening", self._fill_in)
        on(self._preset, "change", self._choose_preset)
        on(self._relays, "change", lambda _: self._remember())
        page.actions["invite"] = self._invite

    @property
    def _rules(self) -> Rules:
        settings = self._page.scene.settings
        if self._preset.value != settings.preset:
            settings = settings.changed("preset", self._preset.value)
        return settings.changed("target", self._target.value).rules

    def _fill_in(self, _: object) -> None:
        profile, settings = self._lobby.profile, self._page.scene.settings
        self._name.value, self._relays.value = profile.name, "\n".join(profile.relays)
        self._preset.value, self._target.value = settings.preset, str(settings.target)
        self._problem.textContent = ""

    def _choose_preset(self, _: object) -> None:
        chosen = self._page.scene.settings.changed("preset", self._preset.value)
        self._target.value = str(chosen.target)

    def _remember(self) -> bool:
        try:
            self._lobby.remember(self._name.value, self._relays.value)
        except BadRelays as error:
            self._problem.textContent, by_id("relay-list").open = str(error), True
            return False
        self._problem.textContent = ""
        return True

    async def _invite(self) -> None:
        if not self._remember():
            self._relays.focus()
            return
        try:
            keys = await new_keys()
        except Unavailable as error:
            self._problem.textContent = str(error)
            return
        if by_id("friend").open:  # a second tap while the keys were being made finds it closed
            by_id("friend").close()
            self._dialog.go_to(self._lobby.host(keys, self._rules, int(by_id("link-timer").value)))
