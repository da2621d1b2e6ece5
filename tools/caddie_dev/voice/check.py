"""Has Whisper listen to the emulated Pico: `make voice-check`, with CADDIE_MICROPYTHON set.

The built firmware calls a game of LINE-O. The sound is rebuilt from what its DMA wrote to the PWM,
passed through a model of a tiny speaker, and transcribed with no hint of what to expect. The other
words are taken from the clips. It fails unless every number is understood.
"""

import os
import re
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import signal
from transformers import pipeline

from caddie_engine import games
from caddie_engine.dealing import start_hand
from caddie_firmware import voice
from caddie_firmware.board import OK
from caddie_firmware.storage.envelope import unseal
from caddie_tools.emulator.pico import EmulatedPico
from caddie_tools.image import uf2
from caddie_tools.image.boards import TARGETS
from caddie_tools.image.build import build
from caddie_tools.recording import clips

_RATE = 16_000
_WORDS = ("zero", "one", "two", "three", "four", "five", "six")
_ULTRASONIC = 20_000


def _through_a_tiny_speaker(times: NDArray[np.float64], duties: NDArray[np.float64]) -> object:
    """Each duty holds until the next. Times are in milliseconds."""
    fine = np.arange(times[0], times[-1], 1000 / (6 * _RATE))
    held = signal.resample_poly(duties[np.searchsorted(times, fine, "right") - 1], 1, 6)
    band = signal.butter(2, (400, 5000), "bandpass", fs=_RATE, output="sos")
    return signal.sosfilt(band, np.pad(held, _RATE // 4)).astype(np.float32)


def _numbers_from_the_emulator() -> dict[str, object]:
    official = Path(os.environ["CADDIE_MICROPYTHON"])
    pico = EmulatedPico(uf2.decode(build(TARGETS["pico"], official)))
    pico.switch_on()
    pico.run("down down down down ok ok")
    game, seed = games.find("line-o"), unseal(pico.files()["data/match/1-head.a"])[1]["seed"]
    hand: Any = start_hand(game, game.rules(), 4, 0, None, seed + "/1")
    sounds: dict[str, object] = {}
    while len(sounds) < len(_WORDS):
        pico.sound.duties.clear()
        pico.press(OK)
        pico.wait(1000)
        hand.apply(("next",))
        times, duties, hertz = np.array(pico.sound.duties).T
        spoken = hertz > _ULTRASONIC
        sounds[str(hand.call(hand.called - 1))] = _through_a_tiny_speaker(
            times[spoken], duties[spoken]
        )
    return sounds


def main() -> None:
    if not os.environ.get("CADDIE_MICROPYTHON"):
        sys.exit("Set CADDIE_MICROPYTHON to the official Pico UF2.")
    sounds = _numbers_from_the_emulator()
    for word, (start, length) in voice.CLIPS.items():
        duties = np.frombuffer(clips(), np.uint8, length, start) / 256
        sounds.setdefault(
            word, _through_a_tiny_speaker(np.arange(length) * 1000 / voice.RATE, duties)
        )
    whisper = pipeline("automatic-speech-recognition", "openai/whisper-small")
    understood = 0
    for word in sorted(sounds):
        heard = whisper(sounds[word], generate_kwargs={"language": "en"})["text"].strip()
        print(f"{word:>10}: {heard}")
        if word.isdigit():
            understood += re.sub(r"\W", "", heard.lower()) in (word, _WORDS[int(word)])
    print(f"{understood} of {len(_WORDS)} numbers were understood.")
    sys.exit(understood < len(_WORDS))


if __name__ == "__main__":
    main()
