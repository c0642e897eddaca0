# Two empires, with markers and bindings.
#   cardwright score friesematenten examples/positions/friesematenten-empires.yaml
format: 1
game: friesematenten
players:
  - money: 37
    empire:
      - yacht
      - marina
      - {card: cheese_cellar, markers: 3}
      - {card: planning_officer, bound_to: player 1}
  - money: 52
    empire:
      - money_bin
      - glue_boilery
      - {card: smear_campaign, bound_to: yacht}
exchange: [fata_morgana, racehorse]
