"""A built UF2 on an emulated RP2040, reached only through its pins."""
