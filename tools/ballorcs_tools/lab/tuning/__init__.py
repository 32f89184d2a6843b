"""ballorcs tune: the search for numbers that pass, and for the army mix that wins."""
