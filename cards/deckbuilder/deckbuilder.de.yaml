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
  counter orders:
    en: "order"
    de: "Befehl"
    plural: "Befehle"
    gender: "m"
  counter purse:
    en: "purse"
    de: "Kasse"
    gender: "f"
  counter turns:
    en: "turn"
    de: "Zug"
    plural: "Züge"
    gender: "m"
  field cost:
    en: "cost"
    de: "Kosten"
    gender: "pl"
  field worth:
    en: "worth"
    de: "Wert"
    gender: "m"
  kind cargo:
    en: "cargo"
    de: "Fracht"
    plural: "Frachten"
    gender: "f"
  kind charter:
    en: "charter"
    de: "Privileg"
    plural: "Privilegien"
    gender: "n"
  kind crew:
    en: "crew card"
    de: "Mannschaftskarte"
    plural: "Mannschaftskarten"
    gender: "f"
  zone deck:
    en: "deck"
    de: "Nachziehstapel"
    gender: "m"
    place: "auf"
  zone discards:
    en: "discard pile"
    de: "Ablagestapel"
    gender: "m"
    place: "auf"
  zone hand:
    en: "hand"
    de: "Hand"
    gender: "f"
    place: "auf"
  zone quay:
    en: "quay"
    de: "Kai"
    gender: "m"
    place: "an"
  zone sunk:
    en: "sea"
    de: "Meer"
    gender: "n"
  zone supply:
    en: "supply"
    de: "Vorrat"
    gender: "m"
  part price:  ## no text has this yet, but a variant's may
    en: "price"
    de: "Preis"
    gender: "m"
  phase turn:  ## no text has this yet, but a variant's may
    en: "turn"
    de: "Zug"
    plural: "Züge"
    gender: "m"
  stuff coin:  ## no text has this yet, but a variant's may
    en: "coin"
    de: "Münze"
    plural: "Münzen"
    gender: "f"
  stuff drawn:  ## no text has this yet, but a variant's may
    en: "card"
    de: "Karte"
    plural: "Karten"
    gender: "f"
  stuff extra:  ## no text has this yet, but a variant's may
    en: "extra order"
    de: "zusätzlicher Befehl"
    plural: "zusätzliche Befehle"
    gender: "m"

  ## Units. {} is the number
  ##   plural: its plural
  unit coin:
    en: "{} coin"
    de: "{} Münze"
    plural: "{} Münzen"
  unit drawn:
    en: "{} card"
    de: "{} Karte"
    plural: "{} Karten"
  unit extra:
    en: "{} extra order"
    de: "{} zusätzlicher Befehl"
    plural: "{} zusätzliche Befehle"

  ## Adjectives
  ## With no ending: "gemischt". Or as it follows a noun: "mit Hafen", "das brennt".
  word defending:
    en: "defending"
    de: "abwehrbereit"

  ## Verbs
  ## With the infinitive last: "{victim:dat} {amount} wegnehmen".
  ## Several verbs are joined by "und", "oder" or ", aber". An aside in brackets may follow.
  ## A gap is accusative, or in the case that its preposition takes; `:dat` or `:gen` overrules.
  ## {their} is "dein" or "sein": "aus {their}er Hand". If a verb comes out wrong, add
  ## `forms: "nimmt weg, nimm weg, weggenommen"`.
  ##   forms, if needed: its forms, if they are irregular: nimmt weg, nimm weg, weggenommen
  verb buy:
    en: "buy {purchase} for {price}"
    de: "{purchase} für {price} kaufen"
  verb discard:
    en: "discard {target}"
    de: "{target} ablegen"
  verb draw:
    en: "draw {amount}"
    de: "{amount} ziehen"
  verb earn:
    en: "gain {amount}"
    de: "{amount} erhalten"
  verb muster:
    en: "gain {amount}"
    de: "{amount} erhalten"
  verb order:
    en: "play {sailor}"
    de: "{sailor} ausspielen"
  verb raid:
    en: "raid {victim}"
    de: "{victim} überfallen"
  verb shelter:
    en: "ignore the raid"
    de: "den Überfall ignorieren"
  verb sink:
    en: "sink {target}"
    de: "{target} versenken"
  verb buy briefly:  ## no text has this yet, but a variant's may
    en: "buy {purchase}"
    de: "{purchase} kaufen"

  ## Statements
  ## A main clause: "{target} wird gestohlen", "{victim:dat} wird Geld weggenommen".
  verb buy passively:  ## no text has this yet, but a variant's may
    en: "{purchase} is bought"
    de: "{purchase} wird gekauft"
  verb discard passively:  ## no text has this yet, but a variant's may
    en: "{target} is discarded"
    de: "{target} wird abgelegt"
  verb order passively:  ## no text has this yet, but a variant's may
    en: "{sailor} is ordered"
    de: "{sailor} wird ausgespielt"
  verb raid passively:  ## no text has this yet, but a variant's may
    en: "{victim} is raided"
    de: "{victim} wird überfallen"
  verb sink passively:  ## no text has this yet, but a variant's may
    en: "{target} is sunk"
    de: "{target} wird versenkt"

  ## Cards: names, flavour and their own texts
  ##   plural, if needed: its plural, if rules count the cards of this name
  ##   gender, if needed: the gender that goes with that plural: m, f or n
  card bosun:
    en: "Bosun"
    de: "Bootsmann"
  card herring:
    en: "Herring"
    de: "Hering"
  card lookout:
    en: "Lookout"
    de: "Ausguck"
  card mooring:
    en: "Mooring"
    de: "Liegeplatz"
  card navigator:
    en: "Navigator"
    de: "Navigator"
  card privateer:
    en: "Privateer"
    de: "Freibeuter"
  card purser:
    en: "Purser"
    de: "Zahlmeister"
  card spice:
    en: "Spice"
    de: "Gewürze"
  card timber:
    en: "Timber"
    de: "Bauholz"
  card trade_route:
    en: "Trade Route"
    de: "Handelsroute"
  card warehouse:
    en: "Warehouse"
    de: "Speicher"

  ## Labels, questions, reminders and printed texts
  ability play:
    en: "play"
    de: "Ausspielen"
  ability defend:
    en: "defend"
    de: "Abwehren"
  "text Reaction (reveal this card from your hand when you are raided)":
    en: "Reaction (reveal this card from your hand when you are raided)"
    de: "Wirst du überfallen, darfst du diese Karte als Reaktion aus deiner Hand vorzeigen"
  "text Each order lets you play a crew card this turn.":
    en: "Each order lets you play a crew card this turn."
    de: "Für jeden Befehl darfst du in diesem Zug eine Mannschaftskarte ausspielen."
  "text A card that is sunk leaves the game.":
    en: "A card that is sunk leaves the game."
    de: "Eine versenkte Karte kommt aus dem Spiel."
  "text A raided player discards down to three cards.":
    en: "A raided player discards down to three cards."
    de: "Wer überfallen wird, legt Handkarten ab, bis er nur noch 3 hat."
  "text Answer the raid?":
    en: "Answer the raid?"
    de: "Den Überfall abwehren?"
  "text {0} shows {1}":
    en: "{0} shows {1}"
    de: "{0} zeigt {1} vor"
  text Turn:
    en: "Turn"
    de: "Zug"
  "text Give a crew card an order?":
    en: "Give a crew card an order?"
    de: "Einer Mannschaftskarte einen Befehl geben?"
  "text Buy a card with {0}?":
    en: "Buy a card with {0}?"
    de: "Du hast {0}. Eine Karte kaufen?"
  text Charters:
    en: "Charters"
    de: "Privilegien"
  text Harbour Guild:
    en: "Harbour Guild"
    de: "Hafengilde"
