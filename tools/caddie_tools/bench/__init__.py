"""`caddie bench`: the firmware's speed and memory, by the emulated Pico's clock."""
