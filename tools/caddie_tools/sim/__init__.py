"""The simulated board. Apart from `cpython_framebuf`, it runs on MicroPython too."""
