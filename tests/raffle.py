"""A small game for tests of simulation. Its twelve tickets are alike, so none is unfair."""

RAFFLE = """
game raffle "Raffle" { players 1..4 }

option jinx = no "Holding the first ticket breaks the game"
option head_start = 0 "Points for the starting player"

kind ticket
field number of ticket: 1..12

zone drum { seen by nobody }
zone purse of player

counter roll of player

phase main {
  set starter to random player
  move cards in box to drum
  shuffle drum
  make each player {
    deal 2 from drum to purse
    choose 0..9 as pips "Roll the die" { set roll to pips }
    if jinx and tickets in purse where number is 1 { set roll to 1 / (roll - roll) }
  }
}

result {
  score points of purse "Tickets"
  score roll "Die"
  score head_start if you is starter "Head start"
}
""" + "".join(f'ticket t{n} "Ticket {n}" {{ number {n}, score 3 }}\n' for n in range(1, 13))
