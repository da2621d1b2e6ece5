from caddie_firmware.board.pico.host import run

run()
