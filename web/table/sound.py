"""Soft sounds, made on the spot with Web Audio."""

from typing import Any

from pyscript import window

from ginrummy.app.scene import Scene
from web.page import Page

# Each note is a pitch in hertz, a start and a length in seconds.
Tune = tuple[tuple[float, float, float], ...]

_DRAW: Tune = ((330, 0, 0.07),)
_THROW: Tune = ((196, 0, 0.1),)
_DEAL: Tune = tuple((260 + 12 * card, 0.05 * card, 0.05) for card in range(10))
_SHOWDOWN: Tune = ((392, 0, 0.3), (494, 0.12, 0.3), (587, 0.24, 0.5))
_HURRY: Tune = ((880, 0, 0.06),)
_VOLUME = 0.12


def bind(page: Page) -> None:
    context: Any = None

    def play(scene: Scene, last: Scene | None) -> None:
        nonlocal context
        # Browsers hold sound back until the player has touched the page.
        wanted = page.scene.settings.sound and window.navigator.userActivation.hasBeenActive
        if last and wanted and (tune := _tune_for(scene, last)):
            context = context or window.AudioContext.new()
            context.resume()
            _sound(context, tune)

    page.watch(play)


def _tune_for(scene: Scene, last: Scene) -> Tune:
    if scene.deal != last.deal:
        return _DEAL
    if scene.mode == "showdown":
        return _SHOWDOWN if last.mode != "showdown" else ()
    if scene.pile_size > last.pile_size:
        return _THROW
    if scene.pile_size < last.pile_size or scene.stock < last.stock:
        return _DRAW
    return _HURRY if scene.timer and scene.timer.urgent and scene.timer != last.timer else ()


def _sound(context: Any, tune: Tune) -> None:
    for pitch, delay, length in tune:
        start = context.currentTime + delay
        note, volume = context.createOscillator(), context.createGain()
        note.type, note.frequency.value = "triangle", pitch
        volume.gain.setValueAtTime(_VOLUME, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + length)
        note.connect(volume).connect(context.destination)
        note.start(start)
        note.stop(start + length)
