# A first game alone, for a title. Without a seed, each game is new.
format: 1
game: frontier
players: [human]
options:
  difficulty: beginner
