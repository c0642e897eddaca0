# Tiles for examples.cards alone, all this project's own.
#
# Most are pens: one area, fenced on three sides and open to the south. Two that face each other
# make one completed area, and such pairs can stand side by side.
format: 1
tiles:
  - id: grass
    count: 8
    picture: &pen |
      .###.
      #aaa#
      #aaa#
      #aaa#
      .aaa.
    areas:
      a: {terrain: grassland}
  - {id: sheep, count: 4, picture: *pen, areas: {a: {terrain: grassland, sheep: 3}}}
  - id: black-sheep
    picture: *pen
    areas:
      a: {terrain: grassland, sheep: 3, black_sheep: 1}
  - {id: cows, count: 2, picture: *pen, areas: {a: {terrain: grassland, cow: 2}}}
  - {id: soil, picture: *pen, areas: {a: {terrain: grassland, soil: 1}}}
  - {id: stone, picture: *pen, areas: {a: {terrain: grassland, stone: 1}}}
  - {id: yurt, picture: *pen, areas: {a: {terrain: grassland, yurt: 1}}}
  - {id: camp, picture: *pen, areas: {a: {terrain: grassland, yurt: 1, house: 1}}}
  - id: farm
    picture: *pen
    areas:
      a: {terrain: grassland, sheep: 1, cow: 1, tree: 1, stone: 1, house: 1}
  - {id: grass-tree, picture: *pen, areas: {a: {terrain: grassland, tree: 1}}}
  - {id: water, count: 4, picture: *pen, areas: {a: {terrain: water}}}
  - {id: fish, count: 2, picture: *pen, areas: {a: {terrain: water, fish: 2}}}
  - {id: water-tree, picture: *pen, areas: {a: {terrain: water, tree: 1}}}
  - {id: village, count: 2, picture: *pen, areas: {a: {terrain: village}}}
  - {id: house, count: 4, picture: *pen, areas: {a: {terrain: village, house: 1}}}
  - {id: houses, count: 4, picture: *pen, areas: {a: {terrain: village, house: 2}}}
  - {id: village-tree, picture: *pen, areas: {a: {terrain: village, tree: 1}}}
  - {id: wheat, count: 4, picture: *pen, areas: {a: {terrain: field, crop: wheat}}}
  - {id: cotton, picture: *pen, areas: {a: {terrain: field, crop: cotton}}}
  - {id: field-tree, picture: *pen, areas: {a: {terrain: field, crop: wheat, tree: 1}}}
  - id: channel
    picture: |
      .www.
      #www#
      #www#
      #www#
      .www.
    areas:
      w: {terrain: water}
  - id: gate
    count: 4
    picture: |
      .###.
      #vvv#
      ##=##
      ##=##
      .#=#.
    areas:
      v: {terrain: village}
  - id: open-gate
    count: 2
    picture: |
      .vvv.
      #vvv#
      ##=##
      ##=##
      .#=#.
    areas:
      v: {terrain: village}
  - id: inn
    picture: |
      .#=#.
      ##=##
      #vvv#
      ##=##
      .#=#.
    areas:
      v: {terrain: village}
  - id: dead-end
    picture: |
      .###.
      #vgg#
      ##=##
      ##=##
      .#=#.
    areas:
      v: {terrain: village}
      g: {terrain: grassland}
  - id: islet
    count: 2
    picture: |
      .www.
      wwwww
      wwgww
      wwwww
      .www.
    areas:
      w: {terrain: water}
      g: {terrain: grassland}
  - id: cape
    count: 2
    picture: |
      .www.
      wwwww
      wwwww
      wgggw
      .ggg.
    areas:
      w: {terrain: water}
      g: {terrain: grassland}
  - id: isthmus
    picture: |
      .ggg.
      wgggx
      wgggx
      wgggx
      .ggg.
    areas:
      g: {terrain: grassland}
      w: {terrain: water}
      x: {terrain: water}
