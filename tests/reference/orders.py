"""Frontier's 24 orders in plain Python, written from the rules and not from the cards."""


def sheep(area):
    return area.items["sheep"] + area.items["black_sheep"]


def houses(area):
    return area.items["house"] + area.items["yurt"]


def kinds(area):
    plain = {item for item in ("cow", "tree", "stone", "soil", "fish") if area.items[item]}
    return plain | {kind.__name__ for kind in (sheep, houses) if kind(area)}


def points(island, resources="count", road_bonus="both", large_land=2):
    """The points of each order, by its set and number."""
    done = [area for area in island.areas if area.completed]
    lakes = [area for area in done if area.terrain == "water"]
    fields = [area for area in done if area.terrain == "field"]
    meadows = [area for area in done if area.terrain == "grassland"]
    flocks = [area for area in done if sheep(area)]
    hearts = [area for area in done if area.terrain != "grassland" and area.tiles == 2]
    lots = [area for area in meadows if not area.items]
    villages = [a for a in done if a.terrain in ("grassland", "village") and houses(a) >= 3]
    roads = [road for road in island.roads if road.completed]
    ends = all if road_bonus == "both" else any
    built = [road for road in roads if ends(village.completed for village in road.villages)]
    wooded = {area.terrain for area in done if area.items["tree"]}

    def total(item, areas=done):
        return sum(area.items[item] for area in areas)

    def wealth(area):
        return area.items.total() if resources == "count" else len(kinds(area))

    def best(worth, areas):
        return max(map(worth, areas), default=0)

    basic = [
        3 * total("fish", lakes),
        best(lambda area: 2 * sheep(area) + 2 * area.items["black_sheep"], done),
        3 * len(flocks),
        3 * total("tree"),
        4 * total("cow"),
        best(lambda area: 4 * wealth(area) + 5 * (len(kinds(area) - {"fish"}) == 6), meadows),
        sum(4 if len(field.crops) == 1 else 2 for field in fields),
        3 * len(roads) + 4 * len(built),
        sum(8 if houses(village) >= 4 else 5 for village in villages),
        3 * len(hearts),
        3 * len(island.lands),
        4 * len(lots),
    ]
    advanced = [
        2 * total("fish", lakes) + 2 * len(lakes),
        best(lambda area: 2 * sheep(area) + 5 * (sheep(area) >= 7), done),
        2 * len(flocks) + 2 * total("black_sheep"),
        2 * total("tree") + 10 * (len(wooded) == 4),
        3 * total("cow") + 2 * total("cow", [area for area in done if area.items["soil"]]),
        8 * sum(wealth(area) >= 4 for area in meadows),
        4 * sum(len(field.crops) >= 2 for field in fields),
        2 * len(roads) + 3 * max(island.groups(), default=0),
        4 * len(villages) + 8 * (len(villages) >= 4),
        2 * len(hearts) + 8 * (len({area.terrain for area in hearts}) == 3),
        2 * len(island.lands) + 2 * sum(tiles >= large_land for tiles in island.lands),
        3 * len(lots) + 6 * (len(lots) >= 4),
    ]
    return {
        (name, number): earned
        for name, column in (("basic", basic), ("advanced", advanced))
        for number, earned in enumerate(column, 1)
    }
