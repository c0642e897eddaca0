## Type each translation between the quotes. What you leave empty stays in English.
## Keep each {placeholder}, wherever your sentence needs it.
## `was` marks a word whose English has changed. Check your translation, then delete that line.
## `note` is yours, and so are comments with a single #.
## `cardwright translate` brings this file up to date.
format: 1
language: de

words:

  ## Nouns, with no article
  ## In the nominative, with no article: "schwarzes Schaf", "Dorf am Fluss".
  ## Add `place: auf` for "auf dem Stapel", `declension: weak` for "dem Helden",
  ## and `genitive:` where an -s or -es would be wrong.
  ##   plural: its plural
  ##   gender: its gender: m, f, n, or pl if it has no singular
  ##   genitive, if needed: the noun's genitive, if that is irregular
  ##   declension, if needed: how it is declined: weak, adjective or none
  ##   place, if needed: where things are: in, auf, an or bei
  ##   verb, if needed: a value's verb, if the English has one: produzieren
  counter first_guess:
    en: "guess I"
    de: "Tipp I"
    gender: "m"
  counter first_mark:
    en: "marker I"
    de: "Marker I"
    gender: "m"
  counter second_guess:
    en: "guess II"
    de: "Tipp II"
    gender: "m"
  counter second_mark:
    en: "marker II"
    de: "Marker II"
    gender: "m"
  field egg as noun:
    en: "beginner"
    de: "Einsteigerauftrag"
    gender: "m"
  field number:
    en: "number"
    de: "Nummer"
    gender: "f"
    plural: "Nummern"
  field set:
    en: "set"
    de: "Stufe"
    plural: "Stufen"
    gender: "f"
  kind land:
    en: "land"
    de: "Landmasse"
    plural: "Landmassen"
    gender: "f"
  kind order:
    en: "order"
    de: "Auftrag"
    plural: "Aufträge"
    gender: "m"
  kind road:
    en: "road"
    de: "Straße"
    plural: "Straßen"
    gender: "f"
  term heart:
    en: "heart"
    de: "Herz"
    plural: "Herzen"
    gender: "n"
    genitive: "Herzens"
  term houses:
    en: "house"
    de: "Haus"
    plural: "Häuser"
    gender: "n"
  term items:
    en: "resource"
    de: "Ressource"
    plural: "Ressourcen"
    gender: "f"
  term lake:
    en: "lake"
    de: "See"
    plural: "Seen"
    gender: "m"
  term land_kinds:
    en: "land kind"
    de: "Ressourcenart an Land"
    plural: "Ressourcenarten an Land"
    gender: "f"
  term last_number:
    en: "last number"
    de: "letzte Nummer"
    gender: "f"
  term linked_villages:
    en: "village in the largest group of villages joined by completed roads"
    de: "Dorf in der größten Gruppe von Dörfern, die durch abgeschlossene Straßen verbunden sind"
    plural: "Dörfer in der größten Gruppe von Dörfern, die durch abgeschlossene Straßen verbunden sind"
    gender: "n"
  term pioneer_village:
    en: "pioneer village"
    de: "Pionierdorf"
    plural: "Pionierdörfer"
    gender: "n"
  term resource_kinds:
    en: "kind of resource"
    de: "Ressourcenart"
    plural: "Ressourcenarten"
    gender: "f"
  term sheep:
    en: "sheep"
    de: "Schaf"
    plural: "Schafe"
    gender: "n"
  term vacant_lot:
    en: "vacant lot"
    de: "Brache"
    plural: "Brachen"
    gender: "f"
  word advanced:
    en: "advanced"
    de: "Fortgeschritten"
    plural: "Fortgeschritten"
    gender: "n"
    declension: "none"
  word basic:
    en: "basic"
    de: "Standard"
    plural: "Standard"
    gender: "m"
    declension: "none"
  word beginner:
    en: "beginner"
    de: "Einsteiger"
    plural: "Einsteiger"
    gender: "m"
  word black_sheep:
    en: "black sheep"
    de: "schwarzes Schaf"
    plural: "schwarze Schafe"
    gender: "n"
  word both:
    en: "both"
    de: "beide"
    plural: "beide"
    gender: "pl"
  word cottage:
    en: "cottage"
    de: "Hütte"
    plural: "Hütten"
    gender: "f"
  word count:
    en: "count"
    de: "Anzahl"
    plural: "Anzahlen"
    gender: "f"
  word cow:
    en: "cow"
    de: "Kuh"
    plural: "Kühe"
    gender: "f"
  word either:
    en: "either"
    de: "eines"
    plural: "eines"
    gender: "n"
  word field:
    en: "field"
    de: "Acker"
    plural: "Äcker"
    gender: "m"
  word fish:
    en: "fish"
    de: "Fisch"
    plural: "Fische"
    gender: "m"
  word grassland:
    en: "grassland"
    de: "Wiese"
    plural: "Wiesen"
    gender: "f"
    place: "auf"
  word kinds:
    en: "kinds"
    de: "Arten"
    plural: "Arten"
    gender: "pl"
  word soil:
    en: "soil"
    de: "Erdhaufen"
    plural: "Erdhaufen"
    gender: "m"
  word stone:
    en: "stone"
    de: "Stein"
    plural: "Steine"
    gender: "m"
  word tree:
    en: "tree"
    de: "Baum"
    plural: "Bäume"
    gender: "m"
  word village:
    en: "village"
    de: "Dorf"
    plural: "Dörfer"
    gender: "n"
  word water:
    en: "water"
    de: "Gewässer"
    plural: "Gewässer"
    gender: "n"
  word white_sheep:
    en: "white sheep"
    de: "weißes Schaf"
    plural: "weiße Schafe"
    gender: "n"
  word yurt:
    en: "yurt"
    de: "Jurte"
    plural: "Jurten"
    gender: "f"
  zone candidates:
    en: "candidates"
    de: "Auslage"
    gender: "f"
  zone deck:
    en: "tile deck"
    de: "Plättchenstapel"
    gender: "m"
    place: "auf"
  zone island:
    en: "island"
    de: "Insel"
    gender: "f"
    place: "auf"
  zone order_deck:
    en: "order deck"
    de: "Auftragsstapel"
    gender: "m"
    place: "auf"
  zone own_orders:
    en: "orders"
    de: "Aufträge"
    gender: "pl"
  zone rival_orders:
    en: "rival's orders"
    de: "Aufträge des Rivalen"
    gender: "pl"
  zone shared_order:
    en: "order shared with the next player"
    de: "gemeinsamer Auftrag mit dem nächsten Spieler"
    gender: "m"
  phase deal_orders:  ## no text has this yet, but a variant's may
    en: "deal orders"
    de: "Verteilung der Aufträge"
    plural: "Verteilungen der Aufträge"
    gender: "f"
  phase invest:  ## no text has this yet, but a variant's may
    en: "Secret investment phase"
    de: "Investitionsphase"
    plural: "Investitionsphasen"
    gender: "f"
  phase pioneer:  ## no text has this yet, but a variant's may
    en: "Pioneering phase"
    de: "Erschließungsphase"
    plural: "Erschließungsphasen"
    gender: "f"
  phase set_up:  ## no text has this yet, but a variant's may
    en: "set up"
    de: "Spielvorbereitung"
    plural: "Spielvorbereitungen"
    gender: "f"
  term hunch:  ## no text has this yet, but a variant's may
    en: "hunch"
    de: "Vermutung"
    gender: "f"
  term resources:  ## no text has this yet, but a variant's may
    en: "resource"
    de: "Ressource"
    plural: "Ressourcen"
    gender: "f"
  word crops:  ## no text has this yet, but a variant's may
    en: "crop"
    de: "Feldfrucht"
    plural: "Feldfrüchte"
    gender: "f"

  ## Adjectives
  ## With no ending: "gemischt". Or as it follows a noun: "mit Hafen", "das brennt".
  term both_built:
    en: "with a completed village at both ends"
    de: "mit einem abgeschlossenen Dorf an beiden Enden"
  term mixed:
    en: "mixed"
    de: "gemischt"
  term one_built:
    en: "with a completed village at either end"
    de: "mit einem abgeschlossenen Dorf an mindestens einem Ende"
  term self_sufficient:
    en: "that has every kind of resource but fish"
    de: "das alle Ressourcenarten außer Fisch enthält"
  term single:
    en: "single"
    de: "sortenrein"
  field egg:  ## no text has this yet, but a variant's may
    en: "beginner"
    de: "einsteigertauglich"
  term built:  ## no text has this yet, but a variant's may
    en: "built"
    de: "ausgebaut"
  term cooperative:  ## no text has this yet, but a variant's may
    en: "cooperative"
    de: "gemeinsam"
  term own:  ## no text has this yet, but a variant's may
    en: "own"
    de: "eigen"
  term suitable:  ## no text has this yet, but a variant's may
    en: "suitable"
    de: "geeignet"
  term swapped:  ## no text has this yet, but a variant's may
    en: "swapped"
    de: "ausgetauscht"
  term wanted:  ## no text has this yet, but a variant's may
    en: "wanted"
    de: "vorgesehen"
  word cotton:  ## no text has this yet, but a variant's may
    en: "cotton"
    de: "mit Baumwolle"
  word vegetables:  ## no text has this yet, but a variant's may
    en: "vegetables"
    de: "mit Gemüse"
  word wheat:  ## no text has this yet, but a variant's may
    en: "wheat"
    de: "mit Weizen"

  ## Cards: names, flavour and their own texts
  ##   plural, if needed: its plural, if rules count the cards of this name
  ##   gender, if needed: the gender that goes with that plural: m, f or n
  card building:
    en: "Villages"
    de: "Dörfer"
  card building_advanced:
    en: "Villages"
    de: "Dörfer"
  card cattle:
    en: "Cattle Ranch"
    de: "Rinderfarm"
  card cattle_advanced:
    en: "Cattle Ranch"
    de: "Rinderfarm"
  card cultivation:
    en: "Fields"
    de: "Äcker"
  card cultivation_advanced:
    en: "Fields"
    de: "Äcker"
  card fishing:
    en: "Fishing Grounds"
    de: "Fischgründe"
  card fishing_advanced:
    en: "Fishing Grounds"
    de: "Fischgründe"
  card grazing:
    en: "Sheep Grazing"
    de: "Schafweide"
  card grazing_advanced:
    en: "Sheep Grazing"
    de: "Schafweide"
  card roadworks:
    en: "Roads"
    de: "Straßen"
  card roadworks_advanced:
    en: "Roads"
    de: "Straßen"
  card scenery:
    en: "Scenic Spots"
    de: "Schöne Aussichten"
  card scenery_advanced:
    en: "Scenic Spots"
    de: "Schöne Aussichten"
  card settlement:
    en: "Ideal Settlement"
    de: "Ideale Siedlung"
  card settlement_advanced:
    en: "Ideal Settlement"
    de: "Ideale Siedlung"
  card sheep_farms:
    en: "Sheep Farms"
    de: "Schäfereien"
  card sheep_farms_advanced:
    en: "Sheep Farms"
    de: "Schäfereien"
  card survey:
    en: "Island Survey"
    de: "Inselvermessung"
  card survey_advanced:
    en: "Island Survey"
    de: "Inselvermessung"
  card vacancy:
    en: "Vacant Land"
    de: "Brachland"
  card vacancy_advanced:
    en: "Vacant Land"
    de: "Brachland"
  card wood:
    en: "Wood"
    de: "Holz"
  card wood_advanced:
    en: "Wood"
    de: "Holz"

  ## Labels, questions, reminders and printed texts
  "text A lake is a completed area of water.":
    en: "A lake is a completed area of water."
    de: "Ein See ist ein abgeschlossenes Gewässer."
  "text White and black sheep both count as sheep.":
    en: "White and black sheep both count as sheep."
    de: "Auch schwarze Schafe zählen als Schafe."
  "text Every sheep, cow, tree, stone, soil, fish and house is a resource.":
    en: "Every sheep, cow, tree, stone, soil, fish and house is a resource."
    de: "Ressourcen sind Schafe, Kühe, Bäume, Steine, Erdhaufen, Fische und Häuser, zu denen auch Jurten gehören. Jedes Stück zählt einzeln."
  "text The kinds are sheep, cow, tree, stone, soil, fish and house.":
    en: "The kinds are sheep, cow, tree, stone, soil, fish and house."
    de: "Die Arten sind Schaf, Kuh, Baum, Stein, Erdhaufen, Fisch und Haus."
  "text A single field has only one kind of crop.":
    en: "A single field has only one kind of crop."
    de: "Auf einem sortenreinen Acker wächst nur eine Feldfrucht."
  "text A road is completed if it has a village at each end.":
    en: "A road is completed if it has a village at each end."
    de: "Eine Straße ist abgeschlossen, wenn an jedem Ende ein Dorf liegt."
  "text A pioneer village is a completed village or grassland with three or more houses. A yurt counts as a house.":
    en: "A pioneer village is a completed village or grassland with three or more houses. A yurt counts as a house."
    de: "Ein Pionierdorf ist ein abgeschlossenes Dorf- oder Wiesengebiet mit mindestens 3 Häusern. Jurten zählen immer als Häuser."
  "text A heart is a completed village, field or lake that lies on exactly two tiles.":
    en: "A heart is a completed village, field or lake that lies on exactly two tiles."
    de: "Ein Herz ist ein abgeschlossenes Dorf-, Acker- oder Wassergebiet, das auf genau zwei Plättchen liegt."
  "text A land is a connected stretch of anything but water, completed or not.":
    en: "A land is a connected stretch of anything but water, completed or not."
    de: "Eine Landmasse ist eine zusammenhängende Fläche aus allem außer Wasser, ob abgeschlossen oder nicht."
  "text A vacant lot is a completed grassland with no resources in it.":
    en: "A vacant lot is a completed grassland with no resources in it."
    de: "Eine Brache ist eine abgeschlossene Wiese ohne Ressourcen."
  "text A mixed field has two or more kinds of crop.":
    en: "A mixed field has two or more kinds of crop."
    de: "Auf einem gemischten Acker wachsen mindestens zwei verschiedene Feldfrüchte."
  "text Secret investment is not for a solo game.":
    en: "Secret investment is not for a solo game."
    de: "Die geheime Investition gibt es im Solospiel nicht."
  "text Secret investment is not for a beginner game.":
    en: "Secret investment is not for a beginner game."
    de: "Die geheime Investition gibt es im Einsteigerspiel nicht."
  "text This game needs {0} orders, and has {1}.":
    en: "This game needs {0} orders, and has {1}."
    de: "Diese Partie braucht {0} Aufträge, hat aber nur {1}."
  text Pioneering:
    en: "Pioneering"
    de: "Erschließung"
  text Lay a tile:
    en: "Lay a tile"
    de: "Lege ein Plättchen"
  "text No tile on offer fits, so the tiles are shuffled.":
    en: "No tile on offer fits, so the tiles are shuffled."
    de: "Kein Plättchen der Auslage passt, daher werden die Plättchen neu gemischt."
  text Secret investment:
    en: "Secret investment"
    de: "Geheime Investition"
  text Put marker I on an order that you cannot see:
    en: "Put marker I on an order that you cannot see"
    de: "Lege Marker I auf einen Auftrag, den du nicht sehen kannst"
  "text Which number is that order?":
    en: "Which number is that order?"
    de: "Welche Nummer hat dieser Auftrag?"
  text Put marker II on another:
    en: "Put marker II on another"
    de: "Lege Marker II auf einen anderen Auftrag"
  text Own orders:
    en: "Own orders"
    de: "Eigene Aufträge"
  text Cooperative orders:
    en: "Cooperative orders"
    de: "Gemeinsame Aufträge"
  text Investment I:
    en: "Investment I"
    de: "Investition I"
  text Investment II:
    en: "Investment II"
    de: "Investition II"
  "text The rival's orders":
    en: "The rival's orders"
    de: "Aufträge des Rivalen"
  text God:
    en: "God"
    de: "Gottheit"
  text Master:
    en: "Master"
    de: "Meister"
  text Great arm:
    en: "Great arm"
    de: "Könner"
  text Veteran:
    en: "Veteran"
    de: "Alter Hase"
  text One person:
    en: "One person"
    de: "Geselle"
  text Fledgling:
    en: "Fledgling"
    de: "Grünschnabel"
  text Every tile laid:
    en: "Every tile laid"
    de: "Alle Plättchen gelegt"
  text No tile fits:
    en: "No tile fits"
    de: "Kein Plättchen passt"
  "text A yurt counts as a house.":
    en: "A yurt counts as a house."
    de: "Eine Jurte zählt als Haus."
  text Frontier With Brownies:
    en: "Frontier With Brownies"
    de: "Frontier With Brownies"
  "text Frontier With Brownies is the property of its makers. These tiles are not theirs.":
    en: "Frontier With Brownies is the property of its makers. These tiles are not theirs."
    de: "Frontier With Brownies ist Eigentum seiner Urheber. Diese Plättchen stammen nicht von ihnen."
  text Which orders are shuffled:
    en: "Which orders are shuffled"
    de: "Welche Aufträge gemischt werden"
  text Numbers of the basic orders to swap for their advanced cards:
    en: "Numbers of the basic orders to swap for their advanced cards"
    de: "Die Nummern der Standardaufträge, die durch ihre Karten für Fortgeschrittene ersetzt werden"
  "text Guess two hidden orders at the end, for 3 points each":
    en: "Guess two hidden orders at the end, for 3 points each"
    de: "Am Ende zwei verdeckte Aufträge erraten, für je 3 Punkte"
  "text Whether the orders 6 count every item, or different kinds":
    en: "Whether the orders 6 count every item, or different kinds"
    de: "Ob die Aufträge 6 jede Ressource zählen oder nur verschiedene Arten"
  "text Which ends of a road must be completed, in basic 8":
    en: "Which ends of a road must be completed, in basic 8"
    de: "Welche Enden einer Straße bei Standardauftrag 8 abgeschlossen sein müssen"
  "text The tiles that a land must lie on, in advanced 11":
    en: "The tiles that a land must lie on, in advanced 11"
    de: "Auf wie vielen Plättchen eine Landmasse bei Auftrag 11 für Fortgeschrittene liegen muss"
  text fence:
    en: "fence"
    de: "Zaun"
  text wheat:
    en: "wheat"
    de: "Weizen"
  text cotton:
    en: "cotton"
    de: "Baumwolle"
  text vegetables:
    en: "vegetables"
    de: "Gemüse"
  text beginner:
    en: "beginner"
    de: "Einsteiger"
  "text + ADDITIONAL ORDER":
    en: "+ ADDITIONAL ORDER"
    de: "+ ZUSATZAUFTRAG"
  text Order:
    en: "Order"
    de: "Auftrag"
  "text Rival, if solo":
    en: "Rival, if solo"
    de: "Rivale (solo)"
  text Total:
    en: "Total"
    de: "Summe"
  text Pioneer:
    en: "Pioneer"
    de: "Pionier"
  "text Game {number}":
    en: "Game {number}"
    de: "Partie {number}"
  "text no.":
    en: "no."
    de: "Nr."
  text points:
    en: "points"
    de: "Punkte"
  "text A right investment is worth 3 points. Alone, take off the rival's points:":
    en: "A right investment is worth 3 points. Alone, take off the rival's points:"
    de: "Eine richtige Investition bringt 3 Punkte. Ziehe im Solospiel die Punkte des Rivalen ab:"
  text red:
    en: "red"
    de: "rot"
  text blue:
    en: "blue"
    de: "blau"
  text green:
    en: "green"
    de: "grün"
  text yellow:
    en: "yellow"
    de: "gelb"
  text Red player:
    en: "Red player"
    de: "Spieler Rot"
  text Blue player:
    en: "Blue player"
    de: "Spieler Blau"
  text Green player:
    en: "Green player"
    de: "Spieler Grün"
  text Yellow player:
    en: "Yellow player"
    de: "Spieler Gelb"
  text Your turn:
    en: "Your turn"
    de: "Dein Zug"
  "text Pick one of the tiles on offer.":
    en: "Pick one of the tiles on offer."
    de: "Wähle ein Plättchen aus der Auslage."
  "text Turn it as you like and lay it beside the island. Each side that touches must match: terrain to terrain, road to road. Crops may differ, and a fence may face grassland.":
    en: "Turn it as you like and lay it beside the island. Each side that touches must match: terrain to terrain, road to road. Crops may differ, and a fence may face grassland."
    de: "Drehe es beliebig und lege es an die Insel an. Jede angrenzende Seite muss passen: Gelände an Gelände, Straße an Straße. Feldfrüchte dürfen verschieden sein, ein Zaun darf an Wiese grenzen."
  "text Turn up a new tile. If no tile on offer fits, shuffle them back and turn up others.":
    en: "Turn up a new tile. If no tile on offer fits, shuffle them back and turn up others."
    de: "Decke ein neues auf. Passt keines der Auslage, mische sie ein und ziehe neue."
  text The seven kinds of resource:
    en: "The seven kinds of resource"
    de: "Die sieben Ressourcenarten"
  text houses:
    en: "houses"
    de: "Häuser"
  text The end:
    en: "The end"
    de: "Spielende"
  "text When the last tile is laid, make your secret investments, if you play with them. Then turn up all orders and score them. The highest total wins.":
    en: "When the last tile is laid, make your secret investments, if you play with them. Then turn up all orders and score them. The highest total wins."
    de: "Nach dem letzten Plättchen investiert ihr, falls ihr damit spielt. Wertet dann alle Aufträge offen. Die höchste Summe gewinnt."
  text The words on the orders:
    en: "The words on the orders"
    de: "Die Begriffe auf den Aufträgen"
  text Completed area:
    en: "Completed area"
    de: "Abgeschlossenes Gebiet"
  "text Connected ground of one terrain that faces no empty place. Roads and fences divide areas.":
    en: "Connected ground of one terrain that faces no empty place. Roads and fences divide areas."
    de: "Eine Fläche einer Geländeart, die an kein freies Feld grenzt. Straßen und Zäune trennen Gebiete."
  text Lake:
    en: "Lake"
    de: "See"
  "text Completed water.":
    en: "Completed water."
    de: "Ein abgeschlossenes Gewässer."
  text Completed road:
    en: "Completed road"
    de: "Abgeschlossene Straße"
  "text Both of its ends lead to a village, completed or not.":
    en: "Both of its ends lead to a village, completed or not."
    de: "An beiden Enden liegt ein Dorf, auch ein offenes."
  text Single and mixed fields:
    en: "Single and mixed fields"
    de: "Sortenreine und gemischte Äcker"
  "text A single field has one crop. A mixed field has two or three.":
    en: "A single field has one crop. A mixed field has two or three."
    de: "Sortenreine haben eine Feldfrucht, gemischte zwei oder drei."
  text Pioneer village:
    en: "Pioneer village"
    de: "Pionierdorf"
  "text A completed village or grassland with 3 or more houses.":
    en: "A completed village or grassland with 3 or more houses."
    de: "Dorf oder Wiese, abgeschlossen, ab 3 Häusern."
  text Heart:
    en: "Heart"
    de: "Herz"
  "text Completed water, village or field that lies on exactly 2 tiles.":
    en: "Completed water, village or field that lies on exactly 2 tiles."
    de: "Abgeschlossen, auf genau 2 Plättchen, keine Wiese."
  text Vacant lot:
    en: "Vacant lot"
    de: "Brache"
  "text A completed grassland with no resources.":
    en: "A completed grassland with no resources."
    de: "Eine abgeschlossene Wiese ohne Ressourcen."
  text Land:
    en: "Land"
    de: "Landmasse"
  "text Connected ground that is not water. Empty places are sea.":
    en: "Connected ground that is not water. Empty places are sea."
    de: "Verbundenes Land. Freie Felder sind Meer."
  text Order cards:
    en: "Order cards"
    de: "Auftragskarten"
  text Order card list:
    en: "Order card list"
    de: "Liste der Auftragskarten"
  text The island:
    en: "The island"
    de: "Die Insel"
  text Company ledger:
    en: "Company ledger"
    de: "Wertungsblatt"
  text Player sheet:
    en: "Player sheet"
    de: "Spielerbogen"
  text Investment markers:
    en: "Investment markers"
    de: "Investitionsmarker"
  "text One of the orders for a first game.":
    en: "One of the orders for a first game."
    de: "Einer der Aufträge für die erste Partie."
  "text A completed water, village or field area that lies on exactly 2 tiles.":
    en: "A completed water, village or field area that lies on exactly 2 tiles."
    de: "Ein abgeschlossenes Wasser-, Dorf- oder Ackergebiet, das auf genau 2 Plättchen liegt."
  "text Connected ground that is not water, with its roads and fences.":
    en: "Connected ground that is not water, with its roads and fences."
    de: "Eine zusammenhängende Fläche ohne Wasser, samt ihren Straßen und Zäunen."
