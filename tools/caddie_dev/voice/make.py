"""Writes the firmware's `voice` package: `make voice`. Users never need to run it."""

from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper import PiperVoice, SynthesisConfig
from scipy import signal

import caddie_firmware

Sound = NDArray[np.float64]

FOLDER = Path(caddie_firmware.__file__).parent / "voice"
RATE = 11025  # enough for the hiss of "six"
_MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_RAMP_MS = 16
_SCRIPT = {
    "0": "Zero.",
    "1": "One.",
    "2": "Two.",
    "3": "[[θθɹˈiː.]]",  # phonemes, with the soft consonants drawn out to be heard
    "4": "Four.",
    "5": "[[ffˈaɪvv.]]",
    "6": "Six.",
    "line-o": "Line oh!",
    "basketball": "Basket!",
    "baseball": "Home run!",
    "football": "Touchdown!",
    "golf": "Hole in one!",
    "last turn": "Last turn.",
    "shuffling": "Shuffling.",
}
_HEADER = '''"""Where each word lies in clips.bin. Written by `make voice`: do not edit.

The clips are unsigned 8-bit samples that start and end at 0. Piper spoke them in its
en_US-ljspeech-medium voice (MIT), which was trained on the LJ Speech data set (public domain).
"""
'''


def _speak(voice: PiperVoice, text: str) -> Sound:
    # With no noise, the same text always gives the same sound.
    steady = SynthesisConfig(length_scale=1.1, noise_scale=0.0, noise_w_scale=0.0)
    spoken = np.concatenate([part.audio_float_array for part in voice.synthesize(text, steady)])
    return np.asarray(signal.resample_poly(spoken, RATE, voice.config.sample_rate), float)


def _envelope(sound: Sound, milliseconds: int) -> Sound:
    window = np.hanning(RATE * milliseconds // 1000)
    return np.asarray(np.sqrt(np.convolve(sound**2, window / window.sum(), "same")))


def _for_a_tiny_speaker(sound: Sound) -> Sound:
    """It has no bass and little power: drop the one, and even out the level to use the other."""
    sound = signal.sosfilt(signal.butter(2, 250, "highpass", fs=RATE, output="sos"), sound)
    sound = signal.lfilter([1, -0.5], 1, sound)  # lifts the consonants
    level = _envelope(sound, 30)
    heard = np.flatnonzero(level > 0.008 * level.max())
    sound = sound / np.sqrt(np.maximum(level, 0.02 * level.max()))
    sound = sound[heard[0] : heard[-1]]
    return np.asarray(np.tanh(1.2 * sound / np.abs(sound).max()) / np.tanh(1.2))


def _as_duty(sound: Sound) -> bytes:
    """The pin rests low, so a clip eases up to half duty and back, too slowly to be a click."""
    ramp = np.sin(np.linspace(0, np.pi / 2, RATE * _RAMP_MS // 1000)) ** 2
    fade = signal.windows.tukey(len(sound), 2 * RATE * 0.005 / len(sound))
    duty = np.concatenate([ramp, 1 + sound * fade, ramp[::-1]])
    return bytes(np.round(127.5 * duty).astype(np.uint8))


def main() -> None:
    model, _ = (hf_hub_download("rhasspy/piper-voices", _MODEL + end) for end in ("", ".json"))
    voice = PiperVoice.load(model)
    data, rows = b"", ""
    for word, text in _SCRIPT.items():
        clip = _as_duty(_for_a_tiny_speaker(_speak(voice, text)))
        rows += f'    "{word}": ({len(data)}, {len(clip)}),\n'
        data += clip
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "clips.bin").write_bytes(data)
    (FOLDER / "__init__.py").write_text(f"{_HEADER}\nRATE = {RATE}\nCLIPS = {{\n{rows}}}\n")
    print(f"Wrote {len(data)} bytes.")


if __name__ == "__main__":
    main()
