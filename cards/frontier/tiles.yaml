# The 37 land tiles of Frontier With Brownies. They are this project's own, not the published ones:
# the rulebook shows no tile faces. Owners of the box can type theirs into a file like this one.
#
# Letters: g h i j grassland, w water, v u village, f e field. `=` is road and `#` is fence.
# Every side is all grassland (or fence), all water, all village, all field, or a road between two
# verges. With so few kinds of side, tiles fit often and areas get completed.
format: 1
tiles:
  # Shores and lakes
  - id: heron-cove
    picture: |
      .www.
      gwwwg
      ggwgg
      ggggg
      .###.
    areas:
      w: {terrain: water, fish: 2}
      g: {terrain: grassland}
  - id: gull-rock
    picture: |
      .www.
      wwgww
      wwwww
      whhhw
      .hhh.
    areas:
      w: {terrain: water, fish: 2}
      g: {terrain: grassland, stone: 1}
      h: {terrain: grassland}
  - id: otter-sound
    picture: |
      .ggg.
      wwggw
      wwwww
      whhww
      .hhh.
    areas:
      w: {terrain: water, fish: 1}
      g: {terrain: grassland, cow: 1, tree: 1, soil: 1}
      h: {terrain: grassland}
  - id: reed-bend
    picture: |
      .www.
      ggwww
      gggww
      ggggw
      .ggg.
    areas:
      w: {terrain: water, tree: 1, fish: 1}
      g: {terrain: grassland}
  - id: willow-pool
    picture: |
      .www.
      gwwwf
      ggwff
      gggff
      .ggg.
    areas:
      w: {terrain: water, tree: 1, fish: 1}
      f: {terrain: field, crop: cotton}
      g: {terrain: grassland, cow: 1}
  - id: cotton-coast
    picture: |
      .www.
      fwwww
      ffwww
      fffgw
      .ggg.
    areas:
      w: {terrain: water, fish: 1}
      f: {terrain: field, crop: cotton}
      g: {terrain: grassland, soil: 1}

  # Harbours and villages
  - id: fishers-quay
    picture: |
      .www.
      gwwwh
      ggvhh
      gvvvh
      .vvv.
    areas:
      w: {terrain: water, fish: 2}
      v: {terrain: village, house: 2}
      g: {terrain: grassland, stone: 1}
      h: {terrain: grassland, sheep: 1, stone: 1, yurt: 1}
  - id: harbour-town
    picture: |
      .www.
      vvwwg
      vvwgg
      vvvvg
      .vvv.
    areas:
      w: {terrain: water, fish: 1}
      v: {terrain: village, tree: 1, house: 2}
      g: {terrain: grassland}
  - id: market-street
    picture: |
      .ggg.
      vvggv
      vvvvv
      vhhvv
      .hhh.
    areas:
      v: {terrain: village, house: 2}
      g: {terrain: grassland, sheep: 2}
      h: {terrain: grassland, cow: 1}
  - id: two-parishes
    picture: |
      .vvv.
      gvvvh
      ggvhh
      gvvvh
      .vvv.
    areas:
      v: {terrain: village, house: 2}
      g: {terrain: grassland}
      h: {terrain: grassland, cow: 1}
  - id: orchard-close
    picture: |
      .vvv.
      gvvvg
      ggvgg
      ggggg
      .###.
    areas:
      v: {terrain: village, tree: 1, house: 2}
      g: {terrain: grassland, tree: 1}
  - id: kitchen-gardens
    picture: |
      .vvv.
      fvvvv
      ffvvv
      fffgv
      .ggg.
    areas:
      v: {terrain: village, house: 2}
      f: {terrain: field, crop: vegetables}
      g: {terrain: grassland, soil: 1}
  - id: village-green
    picture: |
      .vvv.
      ggvvv
      ggfvv
      ggggv
      .ggg.
    areas:
      v: {terrain: village, house: 2}
      f: {terrain: field, crop: vegetables}
      g: {terrain: grassland}

  # Roads
  - id: mill-road
    picture: |
      .www.
      gwwvf
      ggvvf
      gg=hf
      .g=h.
    areas:
      w: {terrain: water, fish: 1}
      v: {terrain: village, house: 3}
      f: {terrain: field, crop: wheat}
      g: {terrain: grassland}
      h: {terrain: grassland, soil: 1}
  - id: ferry-landing
    picture: |
      .www.
      gwwww
      ==vvw
      hhhhw
      .hhh.
    areas:
      w: {terrain: water, fish: 1}
      v: {terrain: village, house: 1}
      g: {terrain: grassland, stone: 1}
      h: {terrain: grassland}
  - id: coast-road
    picture: |
      .www.
      gwwwi
      =====
      hhhhh
      .hhh.
    areas:
      w: {terrain: water, fish: 1}
      g: {terrain: grassland}
      h: {terrain: grassland, cow: 1}
      i: {terrain: grassland, stone: 1}
  - id: town-gate
    picture: |
      .vvv.
      gvvvh
      ggvhh
      gg=hh
      .g=h.
    areas:
      v: {terrain: village, house: 2}
      g: {terrain: grassland, yurt: 1}
      h: {terrain: grassland}
  - id: crossways-inn
    picture: |
      .fff.
      ggfii
      ==v==
      hhvjj
      .vvv.
    areas:
      v: {terrain: village, house: 1}
      f: {terrain: field, crop: wheat}
      g: {terrain: grassland}
      h: {terrain: grassland, soil: 1}
      i: {terrain: grassland, stone: 1}
      j: {terrain: grassland}
  - id: chapel-lane
    picture: |
      .vvv.
      gvvvi
      ==vii
      hh#ii
      .###.
    areas:
      v: {terrain: village, house: 1}
      g: {terrain: grassland, stone: 1}
      h: {terrain: grassland}
      i: {terrain: grassland, black_sheep: 1}
  - id: drovers-bend
    picture: |
      .ggg.
      ggggg
      ===gg
      hh=gg
      .h=g.
    areas:
      g: {terrain: grassland, cow: 1}
      h: {terrain: grassland, stone: 1}
  - id: wayside-well
    picture: |
      .g=h.
      gg=hh
      gvvhh
      gg=hh
      .g=h.
    areas:
      v: {terrain: village, house: 1}
      g: {terrain: grassland}
      h: {terrain: grassland}
  - id: barley-track
    picture: |
      .fff.
      gffff
      ===ff
      hh=if
      .h=i.
    areas:
      f: {terrain: field, crop: wheat}
      g: {terrain: grassland, soil: 1}
      h: {terrain: grassland}
      i: {terrain: grassland}
  - id: toll-house
    picture: |
      .vvv.
      gvvvv
      ==vvv
      hhhhv
      .hhh.
    areas:
      v: {terrain: village, house: 1}
      g: {terrain: grassland, stone: 1}
      h: {terrain: grassland}

  # Fields
  - id: harvest-home
    picture: |
      .fff.
      fffvv
      ffvvv
      fggvv
      .ggg.
    areas:
      v: {terrain: village, house: 2}
      f: {terrain: field, crop: wheat, tree: 1}
      g: {terrain: grassland, tree: 1}
  - id: patchwork
    picture: |
      .fff.
      gggff
      gegff
      gggff
      .fff.
    areas:
      f: {terrain: field, crop: cotton}
      e: {terrain: field, crop: wheat}
      g: {terrain: grassland, soil: 1}
  - id: long-acre
    picture: |
      .ggg.
      fggff
      fffff
      ffhhf
      .hhh.
    areas:
      f: {terrain: field, crop: vegetables}
      g: {terrain: grassland, soil: 1}
      h: {terrain: grassland, cow: 1}
  - id: beet-hollow
    picture: |
      .fff.
      gffff
      ggfff
      gggff
      .ggg.
    areas:
      f: {terrain: field, crop: vegetables, tree: 1}
      g: {terrain: grassland}
  - id: cotton-croft
    picture: |
      .fff.
      gfffg
      ggfgg
      ggggg
      .###.
    areas:
      f: {terrain: field, crop: cotton}
      g: {terrain: grassland}
  - id: scarecrow-hill
    picture: |
      .fff.
      gffff
      gffff
      ggggf
      .ggg.
    areas:
      f: {terrain: field, crop: vegetables}
      g: {terrain: grassland}
  - id: stubble-field
    picture: |
      .fff.
      #fffg
      #fffg
      #gggg
      .ggg.
    areas:
      f: {terrain: field, crop: wheat, sheep: 3, black_sheep: 2}
      g: {terrain: grassland}
  - id: hedgerow
    picture: |
      .fff.
      gfff#
      ggff#
      gggg#
      .ggg.
    areas:
      f: {terrain: field, crop: cotton}
      g: {terrain: grassland, tree: 1}

  # Pastures and pens
  - id: sheepfold
    picture: |
      .ggg.
      #ggg#
      #ggg#
      #####
      .hhh.
    areas:
      g: {terrain: grassland, sheep: 1, black_sheep: 1}
      h: {terrain: grassland, stone: 1}
  - id: cattle-pen
    picture: |
      .ggg.
      #gggg
      #gggg
      ####g
      .hhh.
    areas:
      g: {terrain: grassland, cow: 1}
      h: {terrain: grassland, soil: 1}
  - id: nomad-camp
    picture: |
      .ggg.
      ggggg
      ggggg
      ggggg
      .###.
    areas:
      g: {terrain: grassland, yurt: 2}
  - id: stone-dyke
    picture: |
      .ggg.
      h#ggg
      hh#gg
      hhh#g
      .hhh.
    areas:
      g: {terrain: grassland, stone: 1}
      h: {terrain: grassland}
  - id: winter-grazing
    picture: |
      .ggg.
      #gggf
      #ggff
      #gggf
      .###.
    areas:
      f: {terrain: field, crop: wheat, sheep: 3}
      g: {terrain: grassland, black_sheep: 1}
  - id: oak-common
    picture: |
      .ggg.
      ggggg
      ggggg
      g###g
      .hhh.
    areas:
      g: {terrain: grassland, tree: 1}
      h: {terrain: grassland, tree: 1}
