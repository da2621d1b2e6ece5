"""The record book, read on a computer."""
