"""Stands in for main.py during an update, when no other file can be relied on."""

import time

import machine


def show(sda: int, scl: int, addresses: list[int], messages: list[bytes]) -> None:
    print("Card Caddie's update did not finish. Run `caddie flash` again. The saves are safe.")
    data, clock = machine.Pin(sda), machine.Pin(scl)
    for _ in range(20):  # a panel can wake late
        if send(machine.I2C(sda // 2 % 2, sda=data, scl=clock), addresses, messages):
            return
        if send(machine.SoftI2C(sda=data, scl=clock), addresses, messages):
            return
        time.sleep_ms(50)


def send(bus: "machine.I2C | machine.SoftI2C", addresses: list[int], messages: list[bytes]) -> bool:
    for address in addresses:
        try:
            if all(bus.writeto(address, message) == len(message) for message in messages):
                return True
        except OSError:
            pass
    return False
