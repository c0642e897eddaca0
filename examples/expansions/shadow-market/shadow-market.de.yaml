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
  counter sealed_bid:
    en: "sealed bid"
    de: "verdecktes Gebot"
    gender: "n"
    plural: "verdeckte Gebote"
  counter votes:
    en: "vote"
    de: "Stimme"
    plural: "Stimmen"
    gender: "f"
  part prize:
    en: "prize"
    de: "Gewinn"
    gender: "m"
  part fine:  ## no text has this yet, but a variant's may
    en: "fine"
    de: "Verlust"
    gender: "m"

  ## Adjectives
  ## With no ending: "gemischt". Or as it follows a noun: "mit Hafen", "das brennt".
  term within_reach:
    en: "whose conditions you meet"
    de: "deren Bedingungen du erfüllst"

  ## Verbs
  ## With the infinitive last: "{victim:dat} {amount} wegnehmen".
  ## Several verbs are joined by "und", "oder" or ", aber". An aside in brackets may follow.
  ## A gap is accusative, or in the case that its preposition takes; `:dat` or `:gen` overrules.
  ## {their} is "dein" or "sein": "aus {their}er Hand". If a verb comes out wrong, add
  ## `forms: "nimmt weg, nimm weg, weggenommen"`.
  ##   forms, if needed: its forms, if they are irregular: nimmt weg, nimm weg, weggenommen
  verb bet:
    en: "roll two dice and gain {prize} for each pip, but on doubles pay {fine} instead"
    de: "zwei Würfel werfen und {prize} pro Auge erhalten (ein Pasch bringt nichts, sondern kostet {fine})"
  verb trade_purses:
    en: "swap all {their} money with {victim}"
    de: "{their} gesamtes Geld mit {victim} tauschen"

  ## Statements
  ## A main clause: "{target} wird gestohlen", "{victim:dat} wird Geld weggenommen".
  term auction_time:
    en: "it is the Auction phase"
    de: "die Auktionsphase läuft"
  verb trade_purses passively:  ## no text has this yet, but a variant's may
    en: "{victim} is traded purses"
    de: "mit {victim} wird alles Geld getauscht"

  ## Cards: names, flavour and their own texts
  ##   plural, if needed: its plural, if rules count the cards of this name
  ##   gender, if needed: the gender that goes with that plural: m, f or n
  card back_room_dice:
    en: "Back-Room Dice"
    de: "Hinterzimmerwürfel"
  card blacklist:
    en: "Blacklist"
    de: "Schwarze Liste"
  card borrowed_plans:
    en: "Borrowed Plans"
    de: "Geliehene Pläne"
  card borrowed_plans flavour:
    en: "Great minds think alike, one after the other."
    de: "Zwei Köpfe, ein Gedanke. Nacheinander."
  card career_ladder:
    en: "Career Ladder"
    de: "Karriereleiter"
  card career_ladder flavour:
    en: "Every rung has somebody's fingers on it."
    de: "Auf jeder Sprosse liegen fremde Finger."
  card clean_sweep:
    en: "Clean Sweep"
    de: "Kahlschlag"
  card clean_sweep flavour:
    en: "The auditors came on a Monday."
    de: "Die Prüfer kamen an einem Montag."
  card consolation_prize:
    en: "Consolation Prize"
    de: "Trostpreis"
  card consolation_prize flavour:
    en: "It is the taking part that counts."
    de: "Dabei sein ist alles."
  card embassy:
    en: "Embassy"
    de: "Botschaft"
  card embassy flavour:
    en: "Foreign soil, down to the doormat."
    de: "Ausland, bis zur Fußmatte."
  card gagging_order:
    en: "Gagging Order"
    de: "Maulkorb"
  card gagging_order flavour:
    en: "No comment."
    de: "Kein Kommentar."
  card inside_tip:
    en: "Inside Tip"
    de: "Heißer Tipp"
  card inside_tip flavour:
    en: "You didn't hear it from me."
    de: "Von mir hast du das nicht."
  card letterbox_firm:
    en: "Letterbox Firm"
    de: "Briefkastenfirma"
  card loan_shark:
    en: "Loan Shark"
    de: "Kredithai"
  card loan_shark flavour:
    en: "He never forgets a face, or a kneecap."
    de: "Er vergisst kein Gesicht und keine Kniescheibe."
  card lucky_guess:
    en: "Lucky Guess"
    de: "Glückstreffer"
  card lucky_guess flavour:
    en: "Call it intuition."
    de: "Nennen wir es Intuition."
  card master_forgery:
    en: "Master Forgery"
    de: "Meisterfälschung"
  card master_forgery flavour:
    en: "Even the paint is the right age."
    de: "Sogar die Farbe hat das richtige Alter."
  card matching_chimneys:
    en: "Matching Chimneys"
    de: "Zwillingsschlote"
  card matching_chimneys flavour:
    en: "Two of everything, in case one is noticed."
    de: "Alles doppelt, falls eins auffällt."
  card moving_goalposts:
    en: "Moving Goalposts"
    de: "Höhere Messlatte"
  card moving_goalposts flavour:
    en: "Rich? You call that rich?"
    de: "Reich? Das nennst du reich?"
  card numbered_account:
    en: "Numbered Account"
    de: "Nummernkonto"
  card numbered_account flavour:
    en: "Discretion is our interest."
    de: "Diskretion zahlt sich aus."
  card pact:
    en: "Pact"
    de: "Pakt"
  card paper_empire:
    en: "Paper Empire"
    de: "Papierimperium"
  card paper_empire flavour:
    en: "Two brass plates and a doorbell."
    de: "Zwei Messingschilder und eine Klingel."
  card rich_aunt:
    en: "Rich Aunt"
    de: "Erbtante"
  card rich_aunt flavour:
    en: "Just this once, dear."
    de: "Aber nur dieses eine Mal, Kind."
  card sealed_envelopes:
    en: "Sealed Envelopes"
    de: "Versiegelte Umschläge"
  card sealed_envelopes flavour:
    en: "No peeking."
    de: "Nicht linsen."
  card skim_the_cream:
    en: "Skim the Cream"
    de: "Absahnen"
  card skim_the_cream flavour:
    en: "They will hardly miss it."
    de: "Das merken die kaum."
  card stolen_plans:
    en: "Stolen Plans"
    de: "Gestohlene Pläne"
  card switched_briefcases:
    en: "Switched Briefcases"
    de: "Vertauschte Koffer"
  card switched_briefcases flavour:
    en: "They do all look alike."
    de: "Die sehen aber auch alle gleich aus."
  card town_meeting:
    en: "Town Meeting"
    de: "Bürgerversammlung"
  card town_meeting flavour:
    en: "Not in my back yard."
    de: "Aber nicht vor meiner Haustür."
  card trade_discount:
    en: "Trade Discount"
    de: "Händlerrabatt"
  card trade_discount flavour:
    en: "For you, a special price."
    de: "Für dich ein Sonderpreis."
  card turning_tide:
    en: "Turning Tide"
    de: "Gezeitenwechsel"
  card tycoon:
    en: "Tycoon"
    de: "Magnat"
  card undertaker:
    en: "Undertaker"
    de: "Bestatter"
  card undertaker flavour:
    en: "Business has never been better."
    de: "Das Geschäft lief nie besser."
  card veto:
    en: "Veto"
    de: "Veto"
  card veto flavour:
    en: "Served at the very last moment."
    de: "Zugestellt in allerletzter Minute."

  ## Cards whose generated text you overrule
  card back_room_dice text:
    en: "Roll two dice and gain 3 € for each pip, but on doubles pay 20 € instead. [rule 301441 3 20]"
    de: "Wirf zwei Würfel. Bei einem Pasch zahlst du {2} € an die Bank. Sonst erhältst du {1} € pro Auge."

  ## Labels, questions, reminders and printed texts
  "text Each value scores only once.":
    en: "Each value scores only once."
    de: "Jeder Wert zählt nur einmal."
  "text Factories with the same points count only once.":
    en: "Factories with the same points count only once."
    de: "Gleiche Punktwerte zählen nur einmal."
  "text Accept the alliance?":
    en: "Accept the alliance?"
    de: "Nimmst du das Bündnis an?"
  "text Allies win together.":
    en: "Allies win together."
    de: "Verbündete gewinnen gemeinsam."
  "text Ignore its timing. They keep the card.":
    en: "Ignore its timing. They keep the card."
    de: "Ihr Zeitsymbol spielt keine Rolle. Der Gegner behält die Karte."
  "text {0} is created":
    en: "{0} is created"
    de: "{0} entsteht"
  "text The other cards stay where they are.":
    en: "The other cards stay where they are."
    de: "Die übrigen Karten bleiben, wo sie sind."
  "text Your sealed bid for {0}":
    en: "Your sealed bid for {0}"
    de: "Dein verdecktes Gebot für {0}"
  "text {0} bids {1}":
    en: "{0} bids {1}"
    de: "{0} bietet {1:acc}"
  card sealed_envelopes text:
    en: "Choose a card in the Exchange. All players bid for it in secret, ignoring its minimum bid. The highest bidder pays their bid to the bank and takes the card into their empire. You win ties; other ties go by turn order."
    de: "Wähle eine Karte aus der Börse. Alle Spieler bieten verdeckt darauf; das Mindestgebot gilt nicht. Wer am meisten bietet, zahlt sein Gebot an die Bank und nimmt die Karte in sein Imperium. Bei Gleichstand gewinnst du; bist du nicht beteiligt, entscheidet die Zugreihenfolge."
  "text How much do you pay in, in secret?":
    en: "How much do you pay in, in secret?"
    de: "Wie viel zahlst du heimlich ein?"
  "text The money goes to the bank, in secret.":
    en: "The money goes to the bank, in secret."
    de: "Das Geld geht heimlich an die Bank."
  text Vote for a factory to be removed:
    en: "Vote for a factory to be removed"
    de: "Stimme für eine Fabrik, die entfernt werden soll"
  card town_meeting text:
    en: "All players vote in secret for a factory in any empire. Remove the factory with the most votes from the game. You break ties."
    de: "Alle Spieler stimmen geheim für eine Fabrik in einem beliebigen Imperium. Entferne die Fabrik mit den meisten Stimmen aus dem Spiel. Bei Gleichstand entscheidest du."
  "text The dice show {0} and {1}":
    en: "The dice show {0} and {1}"
    de: "Die Würfel zeigen {0} und {1}"
