"""Synthesises every sound of the game into a folder, as 16-bit mono WAV files.

usage: make_sounds.py FOLDER
"""

import array
import math
import random
import sys
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22050
Sound = list[float]


def shaped(sound: Sound, attack: float = 0.004, decay: float = 5) -> Sound:
    """Rises over `attack` seconds, falls `decay` times e by its end, and stops without a click."""
    count = len(sound)
    return [
        value * min(1, index / (attack * RATE), (count - index) / 200) * math.exp(-decay * index / count)
        for index, value in enumerate(sound)
    ]


def tone(seconds: float, start: float, end: float = 0, bright: float = 0, wobble: float = 0) -> Sound:
    """A glide between two pitches. `bright` adds overtones, and `wobble` a vibrato."""
    count = int(seconds * RATE)
    phase = 0.0
    sound = []
    for index in range(count):
        pitch = start * ((end or start) / start) ** (index / count)
        phase += math.tau * pitch * (1 + wobble * math.sin(math.tau * 17 * index / RATE)) / RATE
        sound.append(math.sin(phase + bright * math.sin(phase)))
    return sound


def noise(seconds: float, start: float, end: float = 0, width: float = 0.7) -> Sound:
    """Noise through a band filter whose middle glides between two pitches."""
    count = int(seconds * RATE)
    low = band = 0.0
    sound = []
    for index in range(count):
        step = min(1.0, math.tau * start * ((end or start) / start) ** (index / count) / RATE)
        low += step * band
        band += step * (random.uniform(-1, 1) - low - width * band)
        sound.append(band)
    return scaled(sound, 1)


def scaled(sound: Sound, peak: float) -> Sound:
    gain = peak / max(map(abs, sound))
    return [value * gain for value in sound]


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Each part is when it starts, its gain, and itself."""
    sound = [0.0] * max(int(start * RATE) + len(part) for start, _, part in parts)
    for start, gain, part in parts:
        for index, value in enumerate(part, int(start * RATE)):
            sound[index] += gain * value
    return sound


def bell(seconds: float, pitch: float) -> Sound:
    partials = ((1, 1), (2.01, 0.4), (2.76, 0.3), (5.4, 0.1))
    return mix(*((0, gain, shaped(tone(seconds / ratio**0.5, pitch * ratio))) for ratio, gain in partials))


def chime(gap: float, seconds: float, *pitches: float) -> Sound:
    return mix(*((gap * index, 1, bell(seconds, pitch)) for index, pitch in enumerate(pitches)))


def thump(seconds: float, pitch: float) -> Sound:
    return mix((0, 1, shaped(tone(seconds, pitch, pitch / 3))), (0, 0.6, shaped(noise(seconds, pitch * 6, pitch), decay=8)))


def crackle(seconds: float, pitch: float, count: int) -> Sound:
    def crack() -> Sound:
        return shaped(noise(0.05, pitch * random.uniform(0.6, 1.6), width=0.3), 0.0005)

    return mix(*((seconds * random.random() ** 1.5, random.uniform(0.3, 1), crack()) for _ in range(count)))


def whoosh(seconds: float, start: float, end: float) -> Sound:
    return shaped(noise(seconds, start, end), seconds / 6, 4)


def horn(seconds: float, pitch: float) -> Sound:
    return shaped(tone(seconds, pitch, bright=1.3, wobble=0.003), 0.02, 1.5)


def ambience() -> Sound:
    """Wind, crickets and an owl, in a loop."""
    seconds = 12
    wind = noise(seconds + 1, 260, width=1.2)
    wind = [value * (0.6 + 0.3 * math.sin(math.tau * 2 * index / (seconds * RATE))) for index, value in enumerate(wind)]
    parts = [(0.0, 1.0, wind)]
    for pitch, gap in ((3900, 0.75), (4500, 1.2)):
        chirp = shaped(tone(0.03, pitch), 0.008, 1)
        parts += [(0.3 + gap * call + 0.045 * pulse, 0.035, chirp) for call in range(int(11 / gap)) for pulse in range(3)]
    parts += [(start, 0.12, shaped(tone(length, 390, 350), 0.06, 2)) for start, length in ((6, 0.25), (6.45, 0.6))]
    sound = mix(*parts)
    for index in range(RATE):
        angle = math.pi / 2 * index / RATE
        sound[index] = sound[index] * math.sin(angle) + sound[seconds * RATE + index] * math.cos(angle)
    return sound[: seconds * RATE]


# Each has its peak, and how it is made.
SOUNDS: dict[str, tuple[float, Callable[[], Sound]]] = {
    "flame": (0.5, lambda: mix((0, 1, whoosh(0.45, 900, 250)), (0, 0.6, thump(0.25, 170)), (0.05, 0.2, crackle(0.3, 1800, 7)))),
    "frost": (0.45, lambda: mix((0, 1, whoosh(0.3, 3200, 1400)), (0, 0.3, chime(0.035, 0.3, 1760, 2349, 2093)))),
    "drain": (0.4, lambda: mix((0, 1, shaped(tone(0.4, 720, 190, 1.5, 0.07), 0.02, 3)), (0, 0.4, whoosh(0.3, 500, 1800)))),
    "seeker": (0.4, lambda: mix((0, 1, shaped(tone(0.45, 520, 1250, 0.6, 0.04), 0.03, 3)), (0, 0.5, whoosh(0.3, 1200, 2400)))),
    "mine": (0.45, lambda: mix((0, 1, thump(0.2, 260)), (0.1, 0.4, bell(0.3, 880)))),
    "meteor": (0.5, lambda: mix((0, 1, shaped(noise(0.8, 2400, 400, 0.3), 0.4, 1)), (0, 0.4, shaped(tone(0.7, 70, 110, 2), 0.1, 2)))),
    "growth": (0.45, lambda: mix((0, 0.8, crackle(0.4, 700, 16)), (0, 0.5, chime(0.07, 0.4, 392, 494, 587)))),
    "blink": (0.45, lambda: mix((0, 1, shaped(tone(0.2, 300, 2400, 0.8), decay=2)), (0.12, 0.6, bell(0.35, 1568)))),
    "ward": (0.45, lambda: mix((0, 1, chime(0, 0.8, 523, 784)), (0, 0.5, whoosh(0.3, 600, 2400)))),
    "hit": (0.6, lambda: mix((0, 1, thump(0.2, 300)), (0, 0.5, crackle(0.05, 2200, 3)))),
    "hurt": (0.75, lambda: mix((0, 1, thump(0.3, 150)), (0, 0.4, shaped(tone(0.22, 210, 120, 2.5))))),
    "impact": (0.7, lambda: mix((0, 1, thump(0.7, 110)), (0.03, 0.35, crackle(0.4, 900, 12)))),
    "tree": (0.55, lambda: mix((0, 1, crackle(0.25, 800, 12)), (0.15, 0.5, whoosh(0.5, 2800, 1500)), (0.55, 0.9, thump(0.3, 100)))),
    "turret": (0.45, lambda: mix((0, 1, shaped(tone(0.22, 950, 170, 2))), (0, 0.7, thump(0.15, 200)))),
    "warning": (0.55, lambda: mix((0, 1, horn(0.13, 622)), (0.15, 1, horn(0.26, 880)))),
    "strike": (0.14, lambda: mix((0, 1, crackle(0.01, 2400, 2)), (0, 0.4, bell(0.12, 1900)))),
    "fall": (0.25, lambda: thump(0.18, 190)),
    "crumble": (0.8, lambda: mix((0, 1, thump(1.2, 80)), (0, 0.6, crackle(1.1, 500, 40)), (0.4, 0.7, thump(0.7, 70)))),
    "death": (0.85, lambda: mix((0, 1, bell(1.8, 147)), (0, 0.7, shaped(tone(1.1, 1180, 110, 1.1, 0.02), decay=3)), (0, 0.5, thump(0.4, 90)))),
    "respawn": (0.4, lambda: chime(0.07, 0.5, 587, 740, 880, 1175)),
    "count": (0.3, lambda: bell(0.3, 587)),
    "begin": (0.5, lambda: mix((0, 1, horn(0.6, 294)), (0, 0.7, horn(0.6, 440)), (0, 0.8, thump(0.4, 120)))),
    "win": (0.45, lambda: chime(0.13, 1.2, 587, 740, 880, 1175, 1480)),
    "lose": (0.4, lambda: chime(0.22, 1.2, 587, 523, 440, 349)),
    "click": (0.2, lambda: mix((0, 1, bell(0.09, 1175)), (0, 0.5, thump(0.04, 500)))),
    "ambience": (0.16, ambience),
}


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, make) in SOUNDS.items():
        random.seed(name)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array.array("h", (round(32767 * value) for value in scaled(make(), peak))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
