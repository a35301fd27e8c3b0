"""Runs a command at a terminal of its own, copies what it shows, and presses Ctrl-C once there is a file `hangs`."""
import os
import pty
import select
import sys
import termios

child, terminal = pty.fork()
if child == 0:
    termios.tcsetwinsize(0, (50, 200))
    os.execvp(sys.argv[1], sys.argv[1:])

has_pressed = False
while True:
    if select.select([terminal], [], [], 0.1)[0]:
        try:
            sys.stdout.buffer.write(os.read(terminal, 1 << 16))
        except OSError:  # nobody has the terminal any more
            break
    if not has_pressed and os.path.exists("hangs"):
        has_pressed = os.write(terminal, b"\x03") > 0
sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
