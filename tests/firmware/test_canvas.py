import random

from caddie_firmware.ui.canvas import Canvas


def painted(canvas, marks):
    for x, y, width, height, kind in marks:
        if kind < 2:
            canvas.box(x, y, width, height, bool(kind))
        else:
            canvas.text("W8g"[: width % 3 + 1], x, y, ink=kind % 2)
    canvas.paint()
    return canvas.pixels


def test_repainting_what_changed_gives_the_pixels_of_a_fresh_canvas_however_marks_overlap():
    dice, canvas = random.Random(1), Canvas()
    sizes = ((-5, 60), (-5, 30), (3, 40), (3, 20), (0, 4))
    stock = [tuple(dice.randrange(*size) for size in sizes) for _ in range(14)]
    for _ in range(400):
        marks = [mark for mark in stock if dice.random() < 0.8]
        if dice.random() < 0.3:
            marks.insert(dice.randrange(len(marks)), dice.choice(stock))
        assert painted(canvas, marks) == painted(Canvas(), marks)


def test_only_a_new_mark_and_those_that_it_touches_are_painted():
    canvas, calls = Canvas(), []

    def square(brush, x):
        calls.append(x)
        brush.fill(x, 0, 10, 10)

    for frame in ((0, 20, 40), (0, 20, 40), (0, 35, 40)):
        for x in frame:
            canvas.add(square, x)
        canvas.paint()
    assert calls == [0, 20, 40, 35, 40]
