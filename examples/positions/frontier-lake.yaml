# Three tiles typed into the position itself: a lake, and a road from its shore to a village.
#   cardwright score frontier examples/positions/frontier-lake.yaml
format: 1
tiles:
  - id: north-shore
    picture: |
      .ggg.
      ggggg
      ggwgg
      gwwwg
      .www.
    areas:
      g: {terrain: grassland, sheep: 2}
      w: {terrain: water, fish: 2}
  - id: quay
    picture: |
      .www.
      gwwwh
      ggvhh
      gg=hh
      .g=h.
    areas:
      w: {terrain: water, fish: 1}
      v: {terrain: village, house: 1}
      g: {terrain: grassland}
      h: {terrain: grassland, cow: 1}
  - id: hamlet
    picture: |
      .ggg.
      ggggg
      gvvvg
      gg=gg
      .g=g.
    areas:
      v: {terrain: village, house: 3}
      g: {terrain: grassland}
board:
  - {tile: north-shore, at: [0, -1]}
  - {tile: quay, at: [0, 0]}
  - {tile: hamlet, at: [0, 1], rotate: 180}
