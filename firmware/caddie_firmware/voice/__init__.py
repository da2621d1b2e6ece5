"""Where each word lies in clips.bin. Written by `make voice`: do not edit.

The clips are unsigned 8-bit samples that start and end at 0. Piper spoke them in its
en_US-ljspeech-medium voice (MIT), which was trained on the LJ Speech data set (public domain).
"""

RATE = 11025
CLIPS = {
    "0": (0, 5654),
    "1": (5654, 4937),
    "2": (10591, 5018),
    "3": (15609, 4728),
    "4": (20337, 4642),
    "5": (24979, 4741),
    "6": (29720, 6643),
    "line-o": (36363, 7930),
    "basketball": (44293, 6986),
    "baseball": (51279, 8618),
    "football": (59897, 9023),
    "golf": (68920, 9486),
    "last turn": (78406, 9385),
    "shuffling": (87791, 6666),
}
