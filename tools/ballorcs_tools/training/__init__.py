"""ballorcs train. Only `learner` and `sparring` need the train extra."""
