"""The one table of pins, by GPIO number. They match YouMakeTech's PicoRetroGamingSystem."""

PINS = {
    "up": 2,
    "down": 3,
    "left": 4,
    "right": 5,
    "ok": 6,
    "back": 7,
    "sda": 14,
    "scl": 15,
    "sound": 18,
}
BUS_HERTZ = 400_000
