// Written by `make hardware`, from the perfboard layout: do not edit.
UP = [5.5, 2];
DOWN = [5.5, 10];
LEFT = [1.5, 6];
RIGHT = [9.5, 6];
OK = [28.5, 4];
BACK = [25.5, 9];
OLED = [17.5, 1];
PICO = [0, 23];
AMP = [27, 15];
HOLES = [31, 26];
