"""What the table must be told, whichever screen is up. None of it stops play."""

DAMAGED = "damaged"
LOST = "lost "  # and then the kind of record, such as "settings" or "page"
TOO_NEW = "too new"
FULL = "full"
SET_ASIDE = "set aside"
BAD_CONFIG = "bad config"
LOW_BATTERY = "low battery"
