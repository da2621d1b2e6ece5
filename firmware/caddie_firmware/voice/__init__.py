"""Where each word lies in clips.bin. Written by `make voice`: do not edit.

The clips are unsigned 8-bit samples that start and end at 0. Piper spoke them in its
en_US-ljspeech-medium voice (MIT), which was trained on the LJ Speech data set (public domain).
"""

RATE = 11025
CLIPS = {
    "0": (0, 6209),
    "1": (6209, 5378),
    "2": (11587, 5764),
    "3": (17351, 5409),
    "4": (22760, 5620),
    "5": (28380, 6927),
    "6": (35307, 7408),
    "line-o": (42715, 8403),
    "basketball": (51118, 7779),
    "baseball": (58897, 9115),
    "football": (68012, 9423),
    "golf": (77435, 10053),
    "last turn": (87488, 9930),
    "shuffling": (97418, 7158),
}
