"""Everything that outlives a power cut. docs/formats.md describes the files."""
