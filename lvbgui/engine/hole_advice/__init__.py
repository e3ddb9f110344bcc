"""The Holes tab's question, which puts a course and a golfer of golf/ to the model of holes/."""
