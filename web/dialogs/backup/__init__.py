"""Export to a file, and import from one."""

from datetime import date

from ginrummy.app.saving import backup
from ginrummy.app.saving.backup import Backup
from ginrummy.records.json_guard import BadRecord
from web.dialogs.modal import show
from web.dom import Event, by_id, download, fill_list, on
from web.page import Page


class Backups:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._saves = page.controller.saves
        self._offered: Backup | None = None
        page.actions |= {
            "export": self._export,
            "import": by_id("import-file").click,
            "confirm-import": self._import,
        }
        on(by_id("import-file"), "change", self._read_file)

    def _export(self) -> None:
        self._page.controller.save_all()
        download(f"gin-rummy-{date.today()}.json", backup.export(self._saves))

    async def _read_file(self, _: Event) -> None:
        picker, report = by_id("import-file"), by_id("import-report")
        if not (file := picker.files.item(0)):
            return
        report.textContent = ""
        try:
            backup.refuse_if_too_big(file.size)
            self._offered = Backup.read((await file.arrayBuffer()).to_bytes(), self._saves)
        except BadRecord as error:
            report.textContent = f"That file wasn’t imported. {error} Nothing has changed."
            show("settings")
            report.scrollIntoView(False)
        else:
            fill_list(by_id("import-contents"), self._offered.contents(self._saves))
            show("importing")
        picker.value = ""

    def _import(self) -> None:
        if self._offered:
            self._page.controller.restore(self._offered)
            self._offered = None
            by_id("import-report").textContent = "Imported."
            self._page.refresh()
