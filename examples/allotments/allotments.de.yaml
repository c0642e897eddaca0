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
  kind fixture:
    en: "fixture"
    de: "Bauwerk"
    plural: "Bauwerke"
    gender: "n"
  kind plant:
    en: "plant"
    de: "Pflanze"
    plural: "Pflanzen"
    gender: "f"
  term bean_rows:
    en: "straight line of three Beans"
    de: "gerade Linie aus drei Bohnenkarten"
    plural: "gerade Linien aus drei Bohnenkarten"
    gender: "f"
  term bed:
    en: "bed"
    de: "Beet"
    plural: "Beete"
    gender: "n"
  zone barrow:
    en: "barrow"
    de: "Schubkarre"
    gender: "f"
  zone deck:
    en: "deck"
    de: "Nachziehstapel"
    gender: "m"
    place: "auf"
  zone plot:
    en: "plot"
    de: "Parzelle"
    gender: "f"
    place: "auf"

  ## Verbs
  ## With the infinitive last: "{victim:dat} {amount} wegnehmen".
  ## Several verbs are joined by "und", "oder" or ", aber". An aside in brackets may follow.
  ## A gap is accusative, or in the case that its preposition takes; `:dat` or `:gen` overrules.
  ## {their} is "dein" or "sein": "aus {their}er Hand". If a verb comes out wrong, add
  ## `forms: "nimmt weg, nimm weg, weggenommen"`.
  ##   forms, if needed: its forms, if they are irregular: nimmt weg, nimm weg, weggenommen
  verb sow:
    en: "sow {seed} on {spot}"
    de: "{seed} auf {spot:acc} pflanzen"

  ## Statements
  ## A main clause: "{target} wird gestohlen", "{victim:dat} wird Geld weggenommen".
  verb sow passively:  ## no text has this yet, but a variant's may
    en: "{seed} is sown"
    de: "{seed} wird gepflanzt"

  ## Cards: names, flavour and their own texts
  ##   plural, if needed: its plural, if rules count the cards of this name
  ##   gender, if needed: the gender that goes with that plural: m, f or n
  card bean:
    en: "Beans"
    de: "Bohnen"
  card hive:
    en: "Hive"
    de: "Bienenstock"
  card marigold:
    en: "Marigold"
    de: "Ringelblume"
    plural: "Ringelblumen"
    gender: "f"
  card shed:
    en: "Shed"
    de: "Schuppen"
  card squash:
    en: "Squash"
    de: "Kürbis"

  ## Labels, questions, reminders and printed texts
  "text What do you take?":
    en: "What do you take?"
    de: "Was nimmst du?"
  "text Where does it go?":
    en: "Where does it go?"
    de: "Wohin legst du die Karte?"
  text Plants and fixtures:
    en: "Plants and fixtures"
    de: "Pflanzen und Bauwerke"
  text Largest patch of plants:
    en: "Largest patch of plants"
    de: "Größte zusammenhängende Pflanzung"
  text Allotments:
    en: "Allotments"
    de: "Schrebergärten"
