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
  counter acclaim:
    en: "points for completing areas"
    de: "Punkte für abgeschlossene Gebiete"
    gender: "pl"
  kind river:
    en: "river"
    de: "Fluss"
    plural: "Flüsse"
    gender: "m"
  term northern_tile:
    en: "tile in the northernmost row"
    de: "Plättchen der nördlichsten Reihe"
    plural: "Plättchen der nördlichsten Reihe"
    gender: "n"
    place: "auf"

  ## Verbs
  ## With the infinitive last: "{victim:dat} {amount} wegnehmen".
  ## Several verbs are joined by "und", "oder" or ", aber". An aside in brackets may follow.
  ## A gap is accusative, or in the case that its preposition takes; `:dat` or `:gen` overrules.
  ## {their} is "dein" or "sein": "aus {their}er Hand". If a verb comes out wrong, add
  ## `forms: "nimmt weg, nimm weg, weggenommen"`.
  ##   forms, if needed: its forms, if they are irregular: nimmt weg, nimm weg, weggenommen
  verb earn:
    en: "gain {amount}"
    de: "{amount} erhalten"

  ## Cards: names, flavour and their own texts
  ##   plural, if needed: its plural, if rules count the cards of this name
  ##   gender, if needed: the gender that goes with that plural: m, f or n
  card heartland:
    en: "Heartland"
    de: "Kernland"
  card highway:
    en: "Highway"
    de: "Fernstraße"
  card land_rush:
    en: "Land Rush"
    de: "Landnahme"
  card long_reach:
    en: "Long Reach"
    de: "Weite Strecke"
  card master_builder:
    en: "Master Builder"
    de: "Baumeister"
  card mirror_isle:
    en: "Mirror Isle"
    de: "Spiegelinsel"
  card palm_beach:
    en: "Palm Beach"
    de: "Palmenstrand"
  card pilgrimage:
    en: "Pilgrimage"
    de: "Pilgerreise"
  card town_squares:
    en: "Town Squares"
    de: "Marktplätze"
  card waterways:
    en: "Waterways"
    de: "Wasserwege"
  card windbreak:
    en: "Windbreak"
    de: "Windschutz"

  ## Labels, questions, reminders and printed texts
  "text A line is a row or column of tiles with no gap.":
    en: "A line is a row or column of tiles with no gap."
    de: "Eine Linie ist eine lückenlose Reihe oder Spalte von Plättchen."
  "text Blocks may overlap.":
    en: "Blocks may overlap."
    de: "Blöcke dürfen sich überlappen."
  "text Count from tile to tile, along rows and columns.":
    en: "Count from tile to tile, along rows and columns."
    de: "Zähle von Plättchen zu Plättchen, nur waagerecht und senkrecht."
  "text The mirror line may run across, down or diagonally.":
    en: "The mirror line may run across, down or diagonally."
    de: "Die Spiegelachse darf waagerecht, senkrecht oder diagonal verlaufen."
  "text A hole is an empty space of any size enclosed by tiles.":
    en: "A hole is an empty space of any size enclosed by tiles."
    de: "Ein Loch ist eine von Plättchen umschlossene freie Fläche beliebiger Größe."
  "text A coastal tile lies on the outer edge of the island.":
    en: "A coastal tile lies on the outer edge of the island."
    de: "An der Küste liegen die Plättchen am äußeren Rand der Insel."
  "text A river is completed if it has no open end.":
    en: "A river is completed if it has no open end."
    de: "Ein Fluss ist abgeschlossen, wenn er kein offenes Ende hat."
  text Areas completed:
    en: "Areas completed"
    de: "Abgeschlossene Gebiete"
