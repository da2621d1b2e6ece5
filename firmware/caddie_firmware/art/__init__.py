"""Fonts and pictures as data, one module each, so that only those in use take up heap."""
