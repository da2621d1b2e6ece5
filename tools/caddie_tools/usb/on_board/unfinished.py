"""Stands in for main.py during an update, when no other file can be relied on."""

import time

import machine


def show(sda: int, scl: int, addresses: list[int], messages: list[bytes]) -> None:
    print("Card Caddie's update did not finish. Run `caddie flash` again. The saves are safe.")
    bus = machine.I2C(sda // 2 % 2, sda=machine.Pin(sda), scl=machine.Pin(scl))
    for _ in range(20):  # a panel can wake late
        for address in addresses:
            try:
                for message in messages:
                    bus.writeto(address, message)
                return
            except OSError:
                time.sleep_ms(25)
