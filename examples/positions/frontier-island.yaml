# A finished island of the bundled tiles, and the orders that two players held.
format: 1
game: frontier
players:
  - own_orders: [cultivation, settlement, vacancy]
  - own_orders: [building, sheep_farms, survey]
board:
  - {tile: cattle-pen, at: [0, 0]}
  - {tile: market-street, at: [0, 1]}
  - {tile: town-gate, at: [0, -1], rotate: 270}
  - {tile: gull-rock, at: [0, 2], rotate: 180}
  - {tile: chapel-lane, at: [1, 1], rotate: 270}
  - {tile: mill-road, at: [0, 3]}
  - {tile: reed-bend, at: [2, 1]}
  - {tile: fishers-quay, at: [-1, 1], rotate: 270}
  - {tile: nomad-camp, at: [2, 2], rotate: 180}
  - {tile: stone-dyke, at: [-1, 0], rotate: 90}
  - {tile: winter-grazing, at: [1, 3], rotate: 180}
  - {tile: patchwork, at: [1, 4], rotate: 90}
  - {tile: sheepfold, at: [1, 0], rotate: 180}
  - {tile: beet-hollow, at: [1, 5], rotate: 270}
  - {tile: hedgerow, at: [0, 5], rotate: 90}
  - {tile: harvest-home, at: [-1, -1]}
  - {tile: stubble-field, at: [2, 4], rotate: 270}
  - {tile: heron-cove, at: [3, 1], rotate: 270}
  - {tile: barley-track, at: [-2, -1]}
  - {tile: otter-sound, at: [-2, 1], rotate: 180}
  - {tile: two-parishes, at: [-2, 2], rotate: 90}
  - {tile: crossways-inn, at: [-3, 2], rotate: 270}
  - {tile: willow-pool, at: [-4, 2]}
  - {tile: cotton-croft, at: [0, 6], rotate: 90}
  - {tile: oak-common, at: [3, 2]}
  - {tile: harbour-town, at: [-4, 1], rotate: 180}
  - {tile: cotton-coast, at: [0, -2]}
  - {tile: toll-house, at: [0, 7], rotate: 180}
  - {tile: orchard-close, at: [-5, 1], rotate: 270}
  - {tile: village-green, at: [-1, 7], rotate: 90}
  - {tile: scarecrow-hill, at: [-5, 0], rotate: 270}
  - {tile: ferry-landing, at: [1, -2], rotate: 270}
  - {tile: long-acre, at: [-2, 3], rotate: 180}
  - {tile: drovers-bend, at: [-1, 5], rotate: 90}
  - {tile: coast-road, at: [1, 7]}
  - {tile: wayside-well, at: [-3, -1], rotate: 270}
  - {tile: kitchen-gardens, at: [0, 8]}
