"""Reads the open Queens window as a screen reader would, and presses Right to hear the next solution."""

import subprocess
import time
from collections.abc import Iterator

import pyatspi
from gi.repository import GLib

ANNOUNCEMENT = "Solution 2 of 92"


def descendants(node: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    for child in node:
        yield child
        yield from descendants(child)


def names(role: int) -> list[str]:
    return [node.name for node in descendants(pyatspi.Registry.getDesktop(0)) if node.getRole() == role]


def hear_next_solution() -> list[str]:
    heard: list[str] = []

    def on_announcement(event: pyatspi.Atspi.Event) -> None:
        heard.append(event.any_data)
        if event.any_data == ANNOUNCEMENT:
            pyatspi.Registry.stop()

    def press_right() -> None:
        subprocess.run(["xdotool", "key", "Right"], check=True)

    pyatspi.Registry.registerEventListener(on_announcement, "object:announcement")
    GLib.timeout_add_seconds(1, press_right)
    GLib.timeout_add_seconds(30, pyatspi.Registry.stop)
    pyatspi.Registry.start(gil=False)
    return heard


def main() -> None:
    while not names(pyatspi.ROLE_PAGE_TAB):
        time.sleep(0.5)
    windows = names(pyatspi.ROLE_FRAME)
    assert windows == ["Queens"], windows
    tabs = names(pyatspi.ROLE_PAGE_TAB)
    assert tabs == ["Solutions", "Learn", "Play", "Count", "Check"], tabs
    squares = names(pyatspi.ROLE_TABLE_CELL)
    assert "a8, queen" in squares and "b8, empty" in squares, squares
    heard = hear_next_solution()
    assert ANNOUNCEMENT in heard, heard
    print(f"A screen reader hears {windows}, {tabs}, {squares[0]!r} and {heard}.")


main()
