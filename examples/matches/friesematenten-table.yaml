# Two people at one keyboard and a bot, with the secret draft and hidden money.
format: 1
game: friesematenten
players: [human, human, greedy]
options:
  draft: true
  open_money: false
