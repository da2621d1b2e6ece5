"""LINE-O, which borrows the cards of the sports."""
