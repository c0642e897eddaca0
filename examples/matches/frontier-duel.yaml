# You against the greedy bot, with the advanced orders and secret investment.
#   cardwright play examples/matches/frontier-duel.yaml
format: 1
game: frontier
players: [human, greedy]
seed: 7
options: {difficulty: advanced, investment: true}
