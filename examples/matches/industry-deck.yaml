# A Friesematenten deck of 32 cards about factories, enough for two players.
#   cardwright play friesematenten --deck examples/matches/industry-deck.yaml
format: 1
cards:
  # Factories
  - 3 herring_cannery
  - 2 brickyard
  - 2 tea_blender
  - shipyard
  - oil_refinery
  - model_dairy
  - power_station
  - tool_shop
  - cheese_cellar
  - fireworks_plant
  # Status symbols
  - 2 opera_box
  - 2 racehorse
  - yacht
  - marina
  - chamber_seat
  - hermitage
  # Influence and actions
  - 2 strike
  - night_shift
  - insurance
  - 2 subsidy
  - graffiti
  - hostile_takeover
  - warm_demolition
  - Fata Morgana
