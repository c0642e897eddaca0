# Two bots try out a deck list of one's own.
format: 1
game: friesematenten
players: [greedy, greedy]
seed: 3
deck: industry-deck.yaml
options:
  factory_limit: 5
  target: 30
