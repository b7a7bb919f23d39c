"""Synthesise the game's sounds into assets/sounds: python -m tools.sounds"""

import math
import struct
import wave
from collections.abc import Iterable
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 44100

Samples = list[float]
Part = tuple[float, float, Samples]

# A marimba's bar: each partial's ratio to the note, its strength, and how much faster it dies.
_BAR = ((1, 1.0, 1), (2, 0.06, 2), (4, 0.16, 3.5), (9.9, 0.02, 9))


def _times(seconds: float) -> Iterable[float]:
    return (n / RATE for n in range(round(seconds * RATE)))


def _swell(time: float, rise: float, decay: float) -> float:
    return (1 - math.exp(-time / rise)) * math.exp(-time / decay)


def _low_pass(samples: Samples, hertz: float) -> Samples:
    share, level, out = 1 - math.exp(-math.tau * hertz / RATE), 0.0, []
    for sample in samples:
        level += share * (sample - level)
        out.append(level)
    return out


def _paper(seed: int, rise: float, decay: float, brightest: float) -> Samples:
    """A card brushing cloth: noise with neither rumble nor hiss."""
    rng = Random(seed)
    noise = [(rng.random() - 0.5) * _swell(time, rise, decay) for time in _times(7 * decay)]
    soft = _low_pass(_low_pass(noise, brightest), brightest)
    return [a - b for a, b in zip(soft, _low_pass(soft, 500), strict=True)]


def _bar(hertz: float, decay: float) -> Samples:
    return [
        sum(
            strength
            * _swell(time, 0.002, decay / haste)
            * math.sin(math.tau * hertz * ratio * time)
            for ratio, strength, haste in _BAR
        )
        for time in _times(6 * decay)
    ]


def _click(hertz: float) -> Samples:
    """One counter knocking another."""
    return [
        _swell(time, 0.0003, 0.006)
        * (math.sin(math.tau * hertz * time) + 0.5 * math.sin(math.tau * 1.63 * hertz * time))
        for time in _times(0.06)
    ]


def _fanfare() -> Samples:
    """A call, a run up the scale and a rolled chord, as a marimba band ends a tune."""

    def note(start: float, semitones: int, gain: float, decay: float) -> Part:
        return start, gain, _bar(523.25 * 2 ** (semitones / 12), decay)

    call = [(0, -5), (0.09, -5), (0.18, -5), (0.27, 0), (0.48, 4), (0.58, 7), (0.68, 9), (0.78, 11)]
    return _mix(
        0.46,
        *(note(start, pitch, 1, 0.08) for start, pitch in call),
        *(note(start, pitch, 0.7, 0.12) for start, pitch in ((0.27, -12), (0.58, -5), (0.9, -12))),
        *(
            note(0.9 + 0.07 * beat, pitch, 0.7 - 0.04 * beat, 0.06)
            for beat in range(6)
            for pitch in ((4, 12), (7, 16))[beat % 2]
        ),
        *(note(1.34, pitch, 0.6, 0.13) for pitch in (-12, 0, 7, 12, 16)),
    )


def _mix(peak: float, *parts: Part) -> Samples:
    """Each part is (start, gain, samples). The end fades to nothing, so that it doesn't click."""
    out = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for n, sample in enumerate(samples, round(start * RATE)):
            out[n] += gain * sample
    scale, fade = peak / max(map(abs, out)), 0.02 * RATE
    return [scale * sample * min(1, (len(out) - 1 - n) / fade) for n, sample in enumerate(out)]


def sounds() -> dict[str, Samples]:
    flicks = [(0.075 * n, 1 - 0.08 * n, _paper(n, 0.008, 0.016, 3600 - 200 * n)) for n in range(6)]
    tune = [(0, 523.25, 0.09), (0.11, 659.26, 0.09), (0.22, 783.99, 0.09), (0.36, 1046.5, 0.14)]
    knocks = [(0.09, 0.7, 2300), (0.15, 1, 2750), (0.19, 0.6, 2050), (0.27, 0.8, 2500)]
    return {
        "counters": _mix(
            0.26,
            (0, 2.2, _paper(30, 0.04, 0.045, 1900)),
            *((start, gain, _click(hertz)) for start, gain, hertz in knocks),
        ),
        "konkan": _fanfare(),
        "deal": _mix(0.3, *flicks),
        "place": _mix(
            0.32, (0, 1, _paper(10, 0.002, 0.012, 2600)), (0.004, 0.14, _bar(170, 0.016))
        ),
        "refuse": _mix(0.28, (0, 1, _bar(293.66, 0.035)), (0.11, 0.9, _bar(246.94, 0.045))),
        "force": _mix(
            0.36,
            (0, 3.5, _paper(20, 0.03, 0.03, 2400)),
            (0.09, 0.8, _bar(392, 0.05)),
            (0.09, 0.6, _bar(587.33, 0.05)),
        ),
        "win": _mix(
            0.4,
            *((start, 1, _bar(hertz, decay)) for start, hertz, decay in tune),
            (0.36, 0.5, _bar(523.25, 0.14)),
        ),
    }


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"{len(samples)}h", *(round(32767 * s) for s in samples)))


if __name__ == "__main__":
    write(FOLDER)
