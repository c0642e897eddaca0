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
  field pips:
    en: "pip"
    de: "Auge"
    plural: "Augen"
    gender: "n"
  kind category:
    en: "category"
    de: "Kategorie"
    plural: "Kategorien"
    gender: "f"
  kind die:
    en: "die"
    de: "Würfel"
    plural: "Würfel"
    gender: "m"
  term alike:
    en: "alike"
    de: "Pasch"
    gender: "m"
  term all_five:
    en: "sum of all the dice"
    de: "Summe aller Würfel"
    gender: "f"
  term just_four:
    en: "sum of those four"
    de: "Summe dieser vier"
    gender: "f"
  term sum:
    en: "sum of the {subject}s"
    de: "Summe aller {subject}er"
    gender: "f"
  value worth:
    en: "worth"
    de: "Wert"
    gender: "m"
  zone tray:
    en: "tray"
    de: "Würfelteller"
    gender: "m"
    place: "auf"
  zone unused:
    en: "open categories"
    de: "offene Kategorien"
    gender: "pl"
  phase turn:  ## no text has this yet, but a variant's may
    en: "Rolling phase"
    de: "Würfelphase"
    plural: "Würfelphasen"
    gender: "f"
  term counted_four:  ## no text has this yet, but a variant's may
    en: "counted four"
    de: "Viererpaschwert"
    gender: "m"
  term in_a_row:  ## no text has this yet, but a variant's may
    en: "in a row"
    de: "Straßenlänge"
    gender: "f"

  ## Verbs
  ## With the infinitive last: "{victim:dat} {amount} wegnehmen".
  ## Several verbs are joined by "und", "oder" or ", aber". An aside in brackets may follow.
  ## A gap is accusative, or in the case that its preposition takes; `:dat` or `:gen` overrules.
  ## {their} is "dein" or "sein": "aus {their}er Hand". If a verb comes out wrong, add
  ## `forms: "nimmt weg, nimm weg, weggenommen"`.
  ##   forms, if needed: its forms, if they are irregular: nimmt weg, nimm weg, weggenommen
  verb enter:
    en: "score {amount} for {line}"
    de: "{amount} bei {line} eintragen"

  ## Statements
  ## A main clause: "{target} wird gestohlen", "{victim:dat} wird Geld weggenommen".
  term big_run:
    en: "the dice show 2-3-4-5-6"
    de: "die Würfel zeigen 2-3-4-5-6"
  term five_alike:
    en: "all five dice are alike"
    de: "alle fünf Würfel zeigen dieselbe Zahl"
  term four_alike:
    en: "at least four dice are alike"
    de: "mindestens vier Würfel zeigen dieselbe Zahl"
  term little_run:
    en: "the dice show 1-2-3-4-5"
    de: "die Würfel zeigen 1-2-3-4-5"
  term split:
    en: "you have three of one number and two of another"
    de: "drei Würfel zeigen eine Zahl und zwei eine andere"
  verb enter passively:  ## no text has this yet, but a variant's may
    en: "{line} is entered"
    de: "{line} wird eingetragen"

  ## Cards: names, flavour and their own texts
  ##   plural, if needed: its plural, if rules count the cards of this name
  ##   gender, if needed: the gender that goes with that plural: m, f or n
  card big_straight:
    en: "Big Straight"
    de: "Große Straße"
  card choice:
    en: "Choice"
    de: "Chance"
  card fives:
    en: "Fives"
    de: "Fünfer"
  card four_of_a_kind:
    en: "Four of a Kind"
    de: "Viererpasch"
  card fours:
    en: "Fours"
    de: "Vierer"
  card full_house:
    en: "Full House"
    de: "Full House"
  card little_straight:
    en: "Little Straight"
    de: "Kleine Straße"
  card ones:
    en: "Ones"
    de: "Einser"
  card plain_1:
    en: "1"
    de: "1"
  card plain_2:
    en: "2"
    de: "2"
  card plain_3:
    en: "3"
    de: "3"
  card plain_4:
    en: "4"
    de: "4"
  card plain_5:
    en: "5"
    de: "5"
  card plain_6:
    en: "6"
    de: "6"
  card sixes:
    en: "Sixes"
    de: "Sechser"
  card threes:
    en: "Threes"
    de: "Dreier"
  card twos:
    en: "Twos"
    de: "Zweier"
  card yacht:
    en: "Yacht"
    de: "Yacht"

  ## Labels, questions, reminders and printed texts
  text Rolling:
    en: "Rolling"
    de: "Würfeln"
  "text Which dice do you roll again?":
    en: "Which dice do you roll again?"
    de: "Welche Würfel wirfst du noch einmal?"
  "text Where do you score {0}?":
    en: "Where do you score {0}?"
    de: "Wo trägst du {0} ein?"
  text Twelve categories:
    en: "Twelve categories"
    de: "Zwölf Kategorien"
  text Yacht:
    en: "Yacht"
    de: "Yacht"
  "text Whether Four of a Kind counts every die, and five alike are a Full House":
    en: "Whether Four of a Kind counts every die, and five alike are a Full House"
    de: "Ob beim Viererpasch alle Würfel zählen und fünf gleiche als Full House gelten"
