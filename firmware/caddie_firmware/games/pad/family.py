"""What shared screens ask of the score pad."""

from ..family import Family


class Pad(Family):
    setup = "games.pad.setup.PadSetup"
    tunes = {"": ("", "", "cdegC-gC---")}

    def real_screen(self) -> str:
        return "games.pad.table.PadTable"


FAMILY = Pad()
