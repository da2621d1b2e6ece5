// The pocket unit's case, in millimetres. The origin is the middle of the perfboard's top face.
// `make case` exports it. Measure your own parts, and change these figures to suit.
include <places.scad>

part = "assembly";

/* [Parts] */
board = [90, 70, 1.6];
screw_inset = 2.5;          // of the board's corner holes
holder = [58, 48, 17];      // three AA cells, side by side
speaker = [28, 5];          // diameter and depth
switch_body = [11, 6, 6];
button_height = 7;          // 6 x 6 x 7 mm tactile switches
oled_height = 5.6;          // to the top of its glass, soldered on its own header
window = [24, 13.5];
window_below_pins = 12.2;   // from the row of pins to the middle of the picture

/* [Fit] */
wall = 2;
gap = 0.35;                 // wherever one thing must slide in another
wire_room = 4;              // under the board
head_room = 9.6;            // above it, set by the USB plug
cap_size = [7.4, 7.4];       // square, so that an arrow cannot turn

/* [Hidden] */
$fn = 28;
e = 0.01;
inside = [board.x + 6, board.y + 2];
floor_z = -board.z - wire_room - holder.z - gap;
bay = [-(inside.x - holder.x) / 2 + 2.9, 0];
cone = [inside.x / 2 - speaker.x / 2 - 1.6, 8];
switch_at = [inside.x / 2, -18, floor_z + 9];
door = [holder.x + 1.6 + 2 * gap, holder.y + 2 * gap];
door_screw = [bay.x + door.x / 2 + 4, -16];
buttons = [UP, DOWN, LEFT, RIGHT, OK, BACK];

function at(hole) = [hole.x - (HOLES.x - 1) / 2, (HOLES.y - 1) / 2 - hole.y] * 2.54;
pico = at(PICO + [9.5, -3.5]);
bootsel = pico + [-13.3, -3.3];
picture = at(OLED) - [0, window_below_pins];

module slab(size, from, to, radius = e)
    translate([0, 0, from]) linear_extrude(to - from) offset(radius) square([size.x, size.y] - [2, 2] * radius, true);
module rod(diameter, from, to) translate([0, 0, from]) cylinder(d = diameter, h = to - from);
module corners()
    for (x = [-1, 1], y = [-1, 1]) translate([x * (board.x / 2 - screw_inset), y * (board.y / 2 - screw_inset)]) children();
module block(size, from, to) translate([-size.x / 2, -size.y / 2, from]) cube([size.x, size.y, to - from]);
module shell(from, to) slab(inside + [2, 2] * wall, from, to, wall + 2);

module door_outline(grow) offset(delta = grow) {
    translate(bay) square(door - [2, 2] * gap, true);
    translate(door_screw - [3, 0]) square([12, 8], true);
}

module base() difference() {
    union() {
        difference() {
            shell(floor_z - wall, 0);
            slab(inside, floor_z, 1, 2);
        }
        corners() rod(7.2, floor_z - e, -board.z);
        // The bay's walls, whose sloping lips keep the holder off the wiring.
        translate(bay) difference() {
            block(door + [2.4, 2.4], floor_z - e, floor_z + holder.z + 2.4);
            block(door, floor_z - 1, floor_z + holder.z + gap);
            hull() {
                block(door, floor_z + holder.z, floor_z + holder.z + gap);
                block(door - [4, 4], floor_z + holder.z, floor_z + holder.z + 2.5);
            }
            translate([door.x / 2, 16]) block([6, 7], floor_z + 6, 0);  // for the leads
            translate([-door.x / 2, 0]) block([4, 21], floor_z - 1, floor_z + 1.6);  // the door's tongue
        }
        translate(door_screw) rod(6.4, floor_z - e, floor_z + 6);
        translate(cone) difference() {
            rod(speaker.x + 2 * gap + 1.8, floor_z - e, floor_z + 3);
            rod(speaker.x + 2 * gap, floor_z - 1, floor_z + 4);
        }
    }
    translate([0, 0, floor_z - wall - 1]) linear_extrude(wall + 1 + 2 * e) door_outline(gap);
    translate(door_screw) rod(1.7, floor_z - 1, floor_z + 7);
    corners() {
        rod(2.4, floor_z - wall - 1, 0);
        rod(4.6, floor_z - wall - 1, -board.z - 4);
    }
    for (x = [-3:3], y = [-3:3]) if (norm([x, y]) < 3.3)
        translate(cone + 3.4 * [x, y]) rod(2, floor_z - wall - 1, floor_z + 1, $fn = 8);
    translate(switch_at) cube([3 * wall, 7, 3.6], true);
}

// Each letter is one stroke, on a grid 2 wide and 4 high, so that no font need be installed.
letters = [
    [[0, 0], [0, 2.8], [1, 4], [2, 2.8], [2, 0], [2, 1.5], [0, 1.5]],
    [[0, 2], [0, 4], [1.3, 4], [2, 3], [1.3, 2], [2, 1], [1.3, 0], [0, 0], [0, 2], [1.3, 2]],
    [[2, 4], [0.7, 4], [0, 3], [0, 1], [0.7, 0], [2, 0]],
    [[0, 0], [0, 4], [0, 2], [0.5, 2], [2, 4], [0.5, 2], [2, 0]],
    [[0.6, 0], [0, 1], [0, 3], [0.6, 4], [1.4, 4], [2, 3], [2, 1], [1.4, 0], [0.6, 0]]
];
module engrave(word) translate([1.6 - 3.2 * len(word) / 2 - 1, -2, head_room + wall - 0.6])
    linear_extrude(1) for (n = [0:len(word) - 1]) translate([3.2 * n, 0]) {
        stroke = letters[search(word[n], "ABCKO")[0]];
        for (i = [1:len(stroke) - 1]) hull() for (end = [stroke[i - 1], stroke[i]])
            translate(end) circle(d = 0.7, $fn = 8);
    }

module lid() difference() {
    union() {
        difference() {
            shell(0, head_room + wall);
            slab(inside, -1, head_room, 2);
        }
        corners() rod(5, 0, head_room + e);
        translate(picture) block(window + [2.4, 2.4], oled_height + gap, head_room + e);
    }
    corners() rod(1.7, -1, head_room - 1);
    translate(picture) hull() {
        block(window, oled_height, oled_height + 1);
        block(window + [2, 2], head_room, head_room + e);
    }
    translate(picture) hull() {
        block(window + [2, 2], head_room - e, head_room);
        block(window + [6, 6], head_room + wall, head_room + wall + e);
    }
    for (button = buttons) translate(at(button)) slab(cap_size + [2, 2] * gap, head_room - 1, 20, 2);
    translate(at(OK) + [0, 7.6]) engrave("OK");
    translate(at(BACK) - [0, 7.6]) engrave("BACK");
    translate(bootsel) rod(4, head_room - 1, 20);
    translate([-inside.x / 2, pico.y]) block([3 * wall, 13], -1, head_room - 0.4);
}

module door_plate() difference() {
    union() {
        translate([0, 0, floor_z - wall]) linear_extrude(wall - 0.1) door_outline(0);
        // It hooks under the floor at one end, and a screw holds the other.
        translate(bay - [door.x / 2, 0]) {
            translate([0.1, 0]) block([2.6, 20], floor_z + 0.1, floor_z + 1.3);
            translate([0.9, 0]) block([1, 20], floor_z - 1, floor_z + 1.3);
        }
    }
    translate(door_screw) rod(2.4, floor_z - wall - 1, floor_z + 1);
}

// Marks: 0 is an arrow, 1 a ring for OK, and 2 a bar for BACK.
module cap(mark) difference() {
    top = head_room + wall + 2;
    union() {
        slab(cap_size + [2, 2], button_height + 0.2, head_room - 0.2, 2);
        slab(cap_size, button_height + 1, top, 2);
    }
    translate([0, 0, top - 0.5]) linear_extrude(1)
        if (mark == 0) rotate(90) circle(2.4, $fn = 3);
        else if (mark == 1) difference() { circle(2.4); circle(1.3); }
        else square([4.4, 1.3], true);
}

// What goes inside, a little larger than life, with a USB plug and a pen tip on BOOTSEL.
module contents() {
    color("tan") block(board, -board.z + 0.05, -0.05);
    color("silver") block((HOLES - [1, 1]) * 2.54, -board.z - 1.8, -board.z + 0.1);  // joints and wires
    color("green") translate(pico) {
        block([51.4, 21.4], -0.1, 5.2);
        translate([-24, 0]) block([6, 8], 3, 6.5);
    }
    color("white") translate(pico - [27 + 15, 0]) block([30, 11.5], 1, 8.7);
    color("white") translate(bootsel) rod(3, 5, 16);
    color("navy") translate(at(OLED) - [0, 12.3]) block([27.6, 28], -0.1, oled_height);
    color("navy") translate(at(AMP) - [0, 10.3]) block([15.5, 24.5], -0.1, 8);
    color("grey") for (button = buttons) translate(at(button)) {
        block([6.4, 6.4], -0.1, 4);
        rod(3.6, 3, button_height);
    }
    color("black") translate(bay + [0.8, 0]) block(holder, floor_z + 0.05, floor_z + holder.z);
    color("grey") translate(cone) rod(speaker.x, floor_z + 0.05, floor_z + speaker.y);
    color("grey") translate(switch_at - [switch_body.y / 2 + 0.05, 0, 0]) cube([switch_body.y, switch_body.x, switch_body.z], true);
}

module caps() for (n = [0:5]) translate(at(buttons[n])) rotate([0, 180, 90, -90, 0, 0][n]) cap(max(0, n - 3));

if (part == "base") base();
if (part == "lid") lid();
if (part == "door") door_plate();
if (part == "caps") caps();
if (part == "contents") contents();
if (part == "assembly") {
    color("seagreen") base();
    color("seagreen") translate([0, 0, 50]) lid();
    color("gold") translate([0, 0, 50]) caps();
    color("darkgreen") translate([0, 0, -22]) door_plate();
    translate([0, 0, 24]) contents();
}
