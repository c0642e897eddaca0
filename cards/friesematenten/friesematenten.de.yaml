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
  counter markers:
    en: "marker"
    de: "Marker"
    plural: "Marker"
    gender: "m"
  counter money:
    en: "money"
    de: "Geld"
    gender: "n"
  counter round_number:
    en: "round"
    de: "Runde"
    gender: "f"
    plural: "Runden"
  counter times_empty:
    en: "time the draw pile ran out"
    de: "aufgebrauchter Nachziehstapel"
    plural: "aufgebrauchte Nachziehstapel"
    gender: "m"
  counter unsold:
    en: "time unsold"
    de: "erfolglose Versteigerung"
    plural: "erfolglose Versteigerungen"
    gender: "f"
  field markers_when_won:
    en: "marker when won"
    de: "Startmarker"
    plural: "Startmarker"
    gender: "m"
  field set:
    en: "set"
    de: "Set"
    gender: "n"
    plural: "Sets"
  field timing:
    en: "timing"
    de: "Zeitsymbol"
    plural: "Zeitsymbole"
    gender: "n"
  kind action:
    en: "action card"
    de: "Aktionskarte"
    plural: "Aktionskarten"
    gender: "f"
  kind factory:
    en: "factory"
    de: "Fabrik"
    plural: "Fabriken"
    gender: "f"
  kind influence:
    en: "influence card"
    de: "Einflusskarte"
    plural: "Einflusskarten"
    gender: "f"
  kind status:
    en: "status symbol"
    de: "Statussymbol"
    plural: "Statussymbole"
    gender: "n"
  part price:
    en: "price"
    de: "Preis"
    gender: "m"
    plural: "Preise"
  phase payday:
    en: "Income phase"
    de: "Einkommensphase"
    plural: "Einkommensphasen"
    gender: "f"
  phase round:
    en: "round"
    de: "Runde"
    plural: "Runden"
    gender: "f"
  phase selling:
    en: "Auction phase"
    de: "Auktionsphase"
    plural: "Auktionsphasen"
    gender: "f"
  stuff marker:
    en: "marker"
    de: "Marker"
    plural: "Marker"
    gender: "m"
  "stuff €":
    en: "money"
    de: "Geld"
    gender: "n"
  term auction_cards:
    en: "card that is timed for now"
    de: "jetzt spielbare Karte"
    plural: "jetzt spielbare Karten"
    gender: "f"
  term crypt_dwellers:
    en: "card removed from the game"
    de: "aus dem Spiel entfernte Karte"
    plural: "aus dem Spiel entfernte Karten"
    gender: "f"
  term flops:
    en: "time {subject} has gone unsold"
    de: "erfolglose Versteigerung {subject:gen}"
    plural: "erfolglose Versteigerungen {subject:gen}"
    gender: "f"
  term fresh_cards:
    en: "card that is timed for now"
    de: "jetzt spielbare Karte"
    plural: "jetzt spielbare Karten"
    gender: "f"
  term ordinary_cards:
    en: "card that is timed for now"
    de: "jetzt spielbare Karte"
    plural: "jetzt spielbare Karten"
    gender: "f"
  term quick_cards:
    en: "card"
    de: "Karte"
    plural: "Karten"
    gender: "f"
  value bid:
    en: "minimum bid"
    de: "Mindestgebot"
    gender: "n"
    plural: "Mindestgebote"
  value factory_limit:
    en: "factory limit"
    de: "Fabriklimit"
    gender: "n"
    plural: "Fabriklimits"
  value income:
    en: "income"
    de: "Einkommen"
    gender: "n"
    plural: "Einkommen"
  value marker_production:
    en: "marker production"
    de: "Markerproduktion"
    gender: "f"
    verb: "produzieren"
  value production:
    en: "production"
    de: "Produktion"
    gender: "f"
    verb: "produzieren"
    plural: "Produktionen"
  value target:
    en: "victory target"
    de: "Siegziel"
    gender: "n"
    plural: "Siegziele"
  word gavel:
    en: "gavel"
    de: "Hammer"
    plural: "Hämmer"
    gender: "m"
  word last_buyer:
    en: "last buyer"
    de: "letzter Käufer"
    plural: "letzte Käufer"
    gender: "m"
  word left:
    en: "left"
    de: "linker Nachbar"
    plural: "linke Nachbarn"
    gender: "m"
    declension: "weak"
  word lightning:
    en: "lightning"
    de: "Blitz"
    plural: "Blitze"
    gender: "m"
  word money_bag:
    en: "money bag"
    de: "Geldsack"
    plural: "Geldsäcke"
    gender: "m"
  word normal:
    en: "normal"
    de: "normal"
    plural: "normal"
    gender: "n"
  word restricted:
    en: "restricted"
    de: "eingeschränkt"
    plural: "eingeschränkt"
    gender: "n"
  word stack:
    en: "stack"
    de: "Stapel"
    plural: "Stapel"
    gender: "m"
  zone discard_pile:
    en: "discard pile"
    de: "Ablagestapel"
    gender: "m"
    place: "auf"
  zone draw_pile:
    en: "draw pile"
    de: "Nachziehstapel"
    gender: "m"
    place: "auf"
  zone empire:
    en: "empire"
    de: "Imperium"
    gender: "n"
    plural: "Imperien"
  zone exchange:
    en: "Exchange"
    de: "Börse"
    gender: "f"
  zone removed:
    en: "pile of removed cards"
    de: "Stapel der entfernten Karten"
    gender: "m"
    place: "auf"
  zone stock:
    en: "cards out of the game"
    de: "unbenutzte Karten"
    gender: "pl"
  phase after_sale:  ## no text has this yet, but a variant's may
    en: "after sale"
    de: "Pause nach dem Zuschlag"
    plural: "Pausen nach dem Zuschlag"
    gender: "f"
  phase chance_at_auction:  ## no text has this yet, but a variant's may
    en: "chance at auction"
    de: "Spielgelegenheit in der Auktion"
    plural: "Spielgelegenheiten in der Auktion"
    gender: "f"
  phase chance_to_play:  ## no text has this yet, but a variant's may
    en: "chance to play"
    de: "Spielgelegenheit"
    plural: "Spielgelegenheiten"
    gender: "f"
  phase chance_to_use:  ## no text has this yet, but a variant's may
    en: "chance to use"
    de: "Nutzungsgelegenheit"
    plural: "Nutzungsgelegenheiten"
    gender: "f"
  phase chances_at_auction:  ## no text has this yet, but a variant's may
    en: "chances at auction"
    de: "Ausspielrunde in der Auktion"
    plural: "Ausspielrunden in der Auktion"
    gender: "f"
  phase chances_to_play:  ## no text has this yet, but a variant's may
    en: "chances to play"
    de: "Ausspielrunde"
    plural: "Ausspielrunden"
    gender: "f"
  phase chances_to_reply:  ## no text has this yet, but a variant's may
    en: "chances to reply"
    de: "Antwortrunde"
    plural: "Antwortrunden"
    gender: "f"
  phase enforce_limits:  ## no text has this yet, but a variant's may
    en: "enforce limits"
    de: "Prüfung des Fabriklimits"
    plural: "Prüfungen des Fabriklimits"
    gender: "f"
  phase playing:  ## no text has this yet, but a variant's may
    en: "Play phase"
    de: "Ausspielphase"
    plural: "Ausspielphasen"
    gender: "f"
  phase refill:  ## no text has this yet, but a variant's may
    en: "Refill phase"
    de: "Auffüllphase"
    plural: "Auffüllphasen"
    gender: "f"
  phase run_out:  ## no text has this yet, but a variant's may
    en: "run out"
    de: "Prüfung des Nachziehstapels"
    plural: "Prüfungen des Nachziehstapels"
    gender: "f"
  phase set_up:  ## no text has this yet, but a variant's may
    en: "set up"
    de: "Spielvorbereitung"
    plural: "Spielvorbereitungen"
    gender: "f"
  phase turn_up:  ## no text has this yet, but a variant's may
    en: "turn up"
    de: "Aufdecken einer Karte"
    plural: "Aufdecken von Karten"
    gender: "n"
  stuff new_card:  ## no text has this yet, but a variant's may
    en: "card"
    de: "Karte"
    plural: "Karten"
    gender: "f"
  term cards_per_player:  ## no text has this yet, but a variant's may
    en: "cards per player"
    de: "Kartenzahl pro Spieler"
    gender: "f"
  term displaced:  ## no text has this yet, but a variant's may
    en: "displaced"
    de: "verdrängter Wert"
    gender: "m"
  term factory_worth:  ## no text has this yet, but a variant's may
    en: "factory worth"
    de: "Fabrikwert"
    gender: "m"
  term outlook:  ## no text has this yet, but a variant's may
    en: "outlook"
    de: "Aussicht"
    gender: "f"
  term pack_size:  ## no text has this yet, but a variant's may
    en: "pack size"
    de: "Päckchengröße"
    gender: "f"
  term point_price:  ## no text has this yet, but a variant's may
    en: "point price"
    de: "Preis pro Punkt"
    gender: "m"
  term price_limit:  ## no text has this yet, but a variant's may
    en: "price limit"
    de: "Preisgrenze"
    gender: "f"
  term rounds_left:  ## no text has this yet, but a variant's may
    en: "rounds left"
    de: "Zahl der übrigen Runden"
    gender: "f"
  term schemes:  ## no text has this yet, but a variant's may
    en: "action or influence card"
    de: "Aktions- oder Einflusskarte"
    plural: "Aktions- oder Einflusskarten"
    gender: "f"
    declension: "none"
  term standing:  ## no text has this yet, but a variant's may
    en: "standing"
    de: "Stand"
    gender: "m"
  term unused_cards:  ## no text has this yet, but a variant's may
    en: "unused card"
    de: "ungenutzte Karte"
    plural: "ungenutzte Karten"
    gender: "f"
  term yield:  ## no text has this yet, but a variant's may
    en: "yield"
    de: "Ertrag"
    gender: "m"

  ## Units. {} is the number
  ##   plural: its plural
  unit marker:
    en: "{} marker"
    de: "{} Marker"
    plural: "{} Marker"
  unit new_card:
    en: "{} card"
    de: "{} Karte"
    plural: "{} Karten"
  "unit €":
    en: "{} €"
    de: "{} €"
    plural: "{} €"

  ## Adjectives
  ## With no ending: "gemischt". Or as it follows a noun: "mit Hafen", "das brennt".
  term timely:
    en: "whose timing symbol allows it now"
    de: "mit passendem Zeitsymbol"
  word playable:
    en: "playable"
    de: "anwendbar"
  word usable:
    en: "that can be used"
    de: "nutzbar"
  term over_limit:  ## no text has this yet, but a variant's may
    en: "over limit"
    de: "über dem Fabriklimit"

  ## Verbs
  ## With the infinitive last: "{victim:dat} {amount} wegnehmen".
  ## Several verbs are joined by "und", "oder" or ", aber". An aside in brackets may follow.
  ## A gap is accusative, or in the case that its preposition takes; `:dat` or `:gen` overrules.
  ## {their} is "dein" or "sein": "aus {their}er Hand". If a verb comes out wrong, add
  ## `forms: "nimmt weg, nimm weg, weggenommen"`.
  ##   forms, if needed: its forms, if they are irregular: nimmt weg, nimm weg, weggenommen
  verb activate:
    en: "use {target}"
    de: "{target} nutzen"
  verb add:
    en: "put {amount} on {target}"
    de: "{amount} auf {target} legen"
  verb buy:
    en: "buy {target} at its minimum bid, without an auction"
    de: "{target} ohne Versteigerung zum Mindestgebot kaufen"
  verb collect:
    en: "collect the production of {target}"
    de: "{target} produzieren lassen"
  verb destroy:
    en: "remove {target} from the game"
    de: "{target} aus dem Spiel entfernen"
  verb discard:
    en: "discard {target}"
    de: "{target} auf den Ablagestapel legen"
  verb gain:
    en: "gain {amount}"
    de: "{amount} erhalten"
  verb give:
    en: "give {target} to {receiver}"
    de: "{target} an {receiver} abgeben"
  verb hand:
    en: "give {amount} to {receiver}"
    de: "{amount} an {receiver} zahlen"
  verb let_take:
    en: "pay {amount} to {taker}"
    de: "{taker:dat} {amount} zahlen"
  verb pay:
    en: "pay {amount} to the bank"
    de: "{amount} an die Bank zahlen"
  verb play:
    en: "play {target}"
    de: "{target} spielen"
  verb relist:
    en: "put {target} into the Exchange"
    de: "{target} in die Börse legen"
  verb restock:
    en: "add {amount} from the draw pile to the Exchange"
    de: "{amount} vom Nachziehstapel in die Börse legen"
  verb seize:
    en: "take {target} into {their} empire"
    de: "{target} in {their} Imperium nehmen"
  verb sell_to_bank:
    en: "sell {target} to the bank for {price}"
    de: "{target} für {price} an die Bank verkaufen"
  verb shift:
    en: "move {amount} from {source} to {target}"
    de: "{amount} von {source} auf {target} verschieben"
  verb steal:
    en: "steal {target}"
    de: "{target} stehlen"
  verb strip:
    en: "remove {amount} from {target}"
    de: "{amount} von {target} entfernen"
  verb swap:
    en: "swap {wanted} for {offered_card}"
    de: "{offered_card} gegen {wanted} tauschen"
  verb take:
    en: "take {amount} from {victim}"
    de: "{victim:dat} {amount} wegnehmen"
  verb win:
    en: "win {target} for {price}"
    de: "{target} für {price} ersteigern"
  verb win briefly:
    en: "win {target}"
    de: "{target} ersteigern"
  verb sell_to_bank briefly:  ## no text has this yet, but a variant's may
    en: "sell {target} to the bank"
    de: "{target} an die Bank verkaufen"

  ## Statements
  ## A main clause: "{target} wird gestohlen", "{victim:dat} wird Geld weggenommen".
  verb add passively:
    en: "markers are put on {target}"
    de: "auf {target} wird ein Marker gelegt"
  verb destroy passively:
    en: "{target} is removed by an effect"
    de: "{target} wird durch einen Effekt entfernt"
  verb relist passively:
    en: "{target} is put into the Exchange"
    de: "{target} wird in die Börse gelegt"
  verb steal passively:
    en: "{target} is stolen"
    de: "{target} wird gestohlen"
  verb swap passively:
    en: "{wanted} is taken in a swap"
    de: "{wanted} wird ertauscht"
  verb activate passively:  ## no text has this yet, but a variant's may
    en: "{target} is used"
    de: "{target} wird genutzt"
  verb buy passively:  ## no text has this yet, but a variant's may
    en: "{target} is bought without an auction"
    de: "{target} wird ohne Versteigerung gekauft"
  verb collect passively:  ## no text has this yet, but a variant's may
    en: "the production of {target} is collected"
    de: "die Produktion {target:gen} wird kassiert"
  verb discard passively:  ## no text has this yet, but a variant's may
    en: "{target} is discarded"
    de: "{target} wird auf den Ablagestapel gelegt"
  verb give passively:  ## no text has this yet, but a variant's may
    en: "{target} is given away"
    de: "{target} wird abgegeben"
  verb hand passively:  ## no text has this yet, but a variant's may
    en: "money is given to {receiver}"
    de: "an {receiver} wird Geld gezahlt"
  verb let_take passively:  ## no text has this yet, but a variant's may
    en: "{taker} is let take"
    de: "{taker:dat} wird Geld überlassen"
  verb play passively:  ## no text has this yet, but a variant's may
    en: "{target} is played"
    de: "{target} wird gespielt"
  verb seize passively:  ## no text has this yet, but a variant's may
    en: "{target} is seized"
    de: "{target} wird in ein Imperium genommen"
  verb sell_to_bank passively:  ## no text has this yet, but a variant's may
    en: "{target} is sold to the bank"
    de: "{target} wird an die Bank verkauft"
  verb shift passively:  ## no text has this yet, but a variant's may
    en: "a marker is moved from {source}"
    de: "von {source} wird ein Marker verschoben"
  verb strip passively:  ## no text has this yet, but a variant's may
    en: "a marker is removed from {target}"
    de: "von {target} wird ein Marker entfernt"
  verb take passively:  ## no text has this yet, but a variant's may
    en: "money is taken from {victim}"
    de: "{victim:dat} wird Geld weggenommen"
  verb win passively:  ## no text has this yet, but a variant's may
    en: "{target} is won"
    de: "{target} wird ersteigert"

  ## Cards: names, flavour and their own texts
  ##   plural, if needed: its plural, if rules count the cards of this name
  ##   gender, if needed: the gender that goes with that plural: m, f or n
  card ad_agency:
    en: "Advertising Agency"
    de: "Werbeagentur"
  card ad_agency flavour:
    en: "Now with added adjectives."
    de: "Jetzt mit noch mehr Adjektiven."
  card amnesty:
    en: "General Amnesty"
    de: "Generalamnestie"
  card amnesty flavour:
    en: "Processing fees apply."
    de: "Zuzüglich Bearbeitungsgebühr."
  card ancestral_portraits:
    en: "Bought Ancestors"
    de: "Gekaufte Ahnen"
  card ancestral_portraits flavour:
    en: "You have their nose. It cost extra."
    de: "Du hast ihre Nase. Das kostete extra."
  card auctioneer:
    en: "Tame Auctioneer"
    de: "Zahmer Auktionator"
  card auctioneer flavour:
    en: "Going, going, psst."
    de: "Zum Ersten, zum Zweiten, psst."
  card back_door:
    en: "Back-Door Deal"
    de: "Unter der Hand"
  card back_door flavour:
    en: "Why trouble the other bidders?"
    de: "Wozu die anderen Bieter bemühen?"
  card bailiff:
    en: "Bailiff"
    de: "Gerichtsvollzieher"
  card bailiff flavour:
    en: "He has brought his own chair."
    de: "Seinen Stuhl hat er selbst mitgebracht."
  card bin_diver:
    en: "Rummage"
    de: "Sperrmüll"
  card bin_diver flavour:
    en: "One tycoon's rubbish is another's portfolio."
    de: "Des einen Abfall ist des anderen Anlage."
  card blackmail:
    en: "Blackmail"
    de: "Erpressung"
  card blackmail flavour:
    en: "The negatives are very positive."
    de: "Die Negative sind sehr positiv."
  card blackout:
    en: "Blackout"
    de: "Stromausfall"
  card blackout flavour:
    en: "A digger, a cable, an envelope."
    de: "Ein Bagger, ein Kabel, ein Umschlag."
  card bodyguard:
    en: "Bodyguard"
    de: "Leibwächter"
  card bodyguard flavour:
    en: "Formerly a wardrobe."
    de: "War früher ein Kleiderschrank."
  card brickyard:
    en: "Brickyard"
    de: "Ziegelei"
  card brickyard flavour:
    en: "Delivery through any window."
    de: "Lieferung durch jedes Fenster."
  card cat_burglar:
    en: "Cat Burglar"
    de: "Fassadenkletterer"
  card cat_burglar flavour:
    en: "Takes only what fits through a skylight."
    de: "Nimmt nur, was durch die Dachluke passt."
  card chamber_seat:
    en: "Seat in the Chamber"
    de: "Sitz in der Kammer"
  card chamber_seat flavour:
    en: "Upholstered at public expense."
    de: "Gepolstert auf Staatskosten."
  card charity_gala:
    en: "Charity Gala"
    de: "Benefizgala"
  card charity_gala flavour:
    en: "All proceeds go to a good home: yours."
    de: "Der Erlös kommt in gute Hände: deine."
  card cheese_cellar:
    en: "Cheese Cellar"
    de: "Käsekeller"
  card cheese_cellar flavour:
    en: "The older the books, the better the smell."
    de: "Je älter die Bücher, desto feiner der Duft."
  card clean_record:
    en: "Spotless Reputation"
    de: "Weiße Weste"
  card clean_record flavour:
    en: "Dry-cleaned weekly."
    de: "Wird wöchentlich gereinigt."
  card clearance:
    en: "Spring Clean"
    de: "Frühjahrsputz"
  card clearance flavour:
    en: "If you can't afford it, nobody shall."
    de: "Was du dir nicht leisten kannst, kriegt keiner."
  card consul_title:
    en: "Honorary Consulate"
    de: "Honorarkonsulat"
  card consul_title flavour:
    en: "Of a country that you hope to visit."
    de: "Eines Landes, das du mal besuchen willst."
  card container_port:
    en: "Container Port"
    de: "Containerhafen"
  card container_port flavour:
    en: "One box in fifty is opened. Never yours."
    de: "Jede fünfzigste Kiste wird geöffnet. Nie deine."
  card conveyor_works:
    en: "Conveyor Works"
    de: "Fließbandwerk"
  card conveyor_works flavour:
    en: "It all ends up somewhere."
    de: "Irgendwo kommt alles an."
  card cooperative:
    en: "Fishermen's Cooperative"
    de: "Fischereigenossenschaft"
  card cooperative flavour:
    en: "Everybody gets a share. You get the scales."
    de: "Jeder kriegt seinen Teil. Du die Gräten."
  card court_poet:
    en: "Court Biographer"
    de: "Hofbiograf"
  card court_poet flavour:
    en: "Chapter one: A Humble Genius."
    de: "Erstes Kapitel: Ein bescheidenes Genie."
  card creative_accounting:
    en: "Creative Accounting"
    de: "Kreative Buchführung"
  card creative_accounting flavour:
    en: "The numbers are all there. Just elsewhere."
    de: "Die Zahlen sind alle da. Nur woanders."
  card dividend:
    en: "Special Dividend"
    de: "Sonderdividende"
  card dividend flavour:
    en: "Approved unanimously by the shareholder."
    de: "Vom Aktionär einstimmig beschlossen."
  card dry_rot:
    en: "Dry Rot"
    de: "Hausschwamm"
  card dry_rot flavour:
    en: "Delivered in a plain envelope."
    de: "Versand im neutralen Umschlag."
  card dyke_builder:
    en: "Dyke Builder"
    de: "Deichbauer"
  card dyke_builder flavour:
    en: "Paid by the metre, and by the flood."
    de: "Bezahlt nach Metern und nach Fluten."
  card extra_shift:
    en: "Rush Order"
    de: "Eilauftrag"
  card extra_shift flavour:
    en: "Quality control has the day off."
    de: "Die Qualitätskontrolle hat heute frei."
  card family_crypt:
    en: "Family Crypt"
    de: "Familiengruft"
  card family_crypt flavour:
    en: "Room for friends and business partners."
    de: "Mit Platz für Freunde und Geschäftspartner."
  card fata_morgana:
    en: "Fata Morgana"
    de: "Fata Morgana"
  card fire_sale:
    en: "Fire Sale"
    de: "Notverkauf"
  card fire_sale flavour:
    en: "Everything must go. The fire is on Thursday."
    de: "Alles muss raus. Der Brand ist am Donnerstag."
  card fireworks_plant:
    en: "Fireworks Plant"
    de: "Feuerwerksfabrik"
  card fireworks_plant flavour:
    en: "Please do not touch anything."
    de: "Bitte nichts anfassen."
  card football_club:
    en: "Football Club"
    de: "Fußballverein"
  card football_club flavour:
    en: "One more striker and we'll be unbeatable."
    de: "Noch ein Stürmer, und wir sind unschlagbar."
  card fortress_foundry:
    en: "Fortress Foundry"
    de: "Festungsgießerei"
  card fortress_foundry flavour:
    en: "The moat came first."
    de: "Der Graben war zuerst da."
  card fresh_stock:
    en: "Fell Off a Lorry"
    de: "Vom Laster gefallen"
  card fresh_stock flavour:
    en: "The lorry is also available."
    de: "Der Laster ist auch zu haben."
  card garden_shed:
    en: "Garden Shed Distillery"
    de: "Schuppenbrennerei"
  card garden_shed flavour:
    en: "Officially, it holds rakes."
    de: "Offiziell stehen hier Harken."
  card gas_field:
    en: "Gas Field"
    de: "Gasfeld"
  card gas_field flavour:
    en: "The cracks in the church are unrelated."
    de: "Die Risse in der Kirche haben andere Gründe."
  card glass_palace:
    en: "Glass Palace"
    de: "Glaspalast"
  card glass_palace flavour:
    en: "Its owner has given up throwing things."
    de: "Der Besitzer wirft nicht mehr mit Steinen."
  card glue_boilery:
    en: "Glue Boilery"
    de: "Leimsiederei"
  card glue_boilery flavour:
    en: "You can smell the profit from the next parish."
    de: "Den Gewinn riecht man noch im Nachbardorf."
  card gold_tooth:
    en: "Gold Tooth"
    de: "Goldzahn"
  card gold_tooth flavour:
    en: "Smile for the auditors."
    de: "Bitte lächeln, die Prüfer kommen."
  card golden_bathtub:
    en: "Golden Bathtub"
    de: "Goldene Badewanne"
  card golden_bathtub flavour:
    en: "Cold in four minutes."
    de: "Nach vier Minuten kalt."
  card golden_handshake:
    en: "Golden Handshake"
    de: "Goldener Handschlag"
  card golden_handshake flavour:
    en: "He came with his filing cabinet."
    de: "Seinen Aktenschrank hat er gleich mitgebracht."
  card graffiti:
    en: "Graffiti"
    de: "Graffiti"
  card graffiti flavour:
    en: "Vandalism or art, depending on the wall."
    de: "Schmiererei oder Kunst, je nach Wand."
  card hermitage:
    en: "Designer Hermitage"
    de: "Designerklause"
  card hermitage flavour:
    en: "Simplicity, at a price."
    de: "Bescheidenheit hat ihren Preis."
  card herring_cannery:
    en: "Herring Cannery"
    de: "Heringsfabrik"
  card herring_cannery flavour:
    en: "Contains up to one herring."
    de: "Enthält bis zu einem Hering."
  card honorary_degree:
    en: "Honorary Doctorate"
    de: "Ehrendoktor"
  card honorary_degree flavour:
    en: "The thesis was a new library."
    de: "Die Doktorarbeit war eine neue Bibliothek."
  card hostile_takeover:
    en: "Hostile Takeover"
    de: "Feindliche Übernahme"
  card hostile_takeover flavour:
    en: "The old board learned of it from the locksmith."
    de: "Der alte Vorstand erfuhr es vom Schlüsseldienst."
  card injunction:
    en: "Injunction"
    de: "Einstweilige Verfügung"
  card injunction flavour:
    en: "The judge sends his regards, and his invoice."
    de: "Der Richter schickt Grüße und die Rechnung."
  card insider_tip:
    en: "Insider Tip"
    de: "Insidertipp"
  card insider_tip flavour:
    en: "You didn't hear it from the auctioneer."
    de: "Vom Auktionator hast du das nicht."
  card insurance:
    en: "Watertight Insurance"
    de: "Wasserdichte Police"
  card insurance flavour:
    en: "Covers everything but water."
    de: "Deckt alles ab außer Wasser."
  card kickback:
    en: "Kickback"
    de: "Schmiergeld"
  card kickback flavour:
    en: "A quarter is customary."
    de: "Ein Viertel ist üblich."
  card laundry:
    en: "Laundry"
    de: "Wäscherei"
  card laundry flavour:
    en: "Shirts accepted reluctantly."
    de: "Hemden nehmen wir nur ungern."
  card lawyer:
    en: "Expensive Lawyer"
    de: "Teurer Anwalt"
  card lawyer flavour:
    en: "Reading this card has cost you 12 €."
    de: "Das Lesen dieser Karte kostete dich 12 €."
  card lighthouse:
    en: "Converted Lighthouse"
    de: "Leuchtturmvilla"
  card lighthouse flavour:
    en: "The light is off. The dues are not."
    de: "Das Licht ist aus. Die Gebühren laufen weiter."
  card lobbyist:
    en: "Lobbyist"
    de: "Lobbyist"
  card lobbyist flavour:
    en: "Lives in the lobby. Owns the building."
    de: "Wohnt in der Lobby. Besitzt das Haus."
  card marina:
    en: "Marina"
    de: "Jachthafen"
  card marina flavour:
    en: "Somewhere to be seen not sailing."
    de: "Hier zeigt man, dass man nicht segelt."
  card market_crash:
    en: "Market Crash"
    de: "Börsenkrach"
  card market_crash flavour:
    en: "Nobody could have foreseen it but you."
    de: "Das konnte keiner ahnen, außer dir."
  card match_works:
    en: "Match Works"
    de: "Zündholzfabrik"
  card match_works flavour:
    en: "Insured for rather more than it makes."
    de: "Deutlich besser versichert als geführt."
  card medal_collection:
    en: "Chest of Medals"
    de: "Ordensbrust"
  card medal_collection flavour:
    en: "For services that remain classified."
    de: "Für Verdienste, die geheim bleiben."
  card ming_vase:
    en: "Ming Vase"
    de: "Ming-Vase"
  card ming_vase flavour:
    en: "Dishwasher safe, said the dealer."
    de: "Spülmaschinenfest, sagt der Händler."
  card model_dairy:
    en: "Model Dairy"
    de: "Mustermolkerei"
  card model_dairy flavour:
    en: "The cow is for the photographs."
    de: "Die Kuh ist für die Fotos."
  card mole:
    en: "Mole"
    de: "Maulwurf"
  card mole flavour:
    en: "Employee of the month, at both firms."
    de: "Mitarbeiter des Monats, in beiden Firmen."
  card money_bin:
    en: "Walk-In Safe"
    de: "Begehbarer Tresor"
  card money_bin flavour:
    en: "With a reading lamp."
    de: "Mit Leselampe."
  card monument:
    en: "Monument to Yourself"
    de: "Eigenes Denkmal"
  card monument flavour:
    en: "Pigeons have already voted."
    de: "Die Tauben haben schon abgestimmt."
  card night_shift:
    en: "Night Shift"
    de: "Nachtschicht"
  card night_shift flavour:
    en: "Same workers, different hats."
    de: "Dieselben Arbeiter, andere Mützen."
  card oil_refinery:
    en: "Oil Refinery"
    de: "Ölraffinerie"
  card oil_refinery flavour:
    en: "The gulls were always that colour."
    de: "Die Möwen hatten schon immer diese Farbe."
  card old_master:
    en: "Old Master"
    de: "Alter Meister"
  card old_master flavour:
    en: "The paint is nearly dry."
    de: "Die Farbe ist fast trocken."
  card opera_box:
    en: "Box at the Opera"
    de: "Opernloge"
  card opera_box flavour:
    en: "The best place in town for a nap."
    de: "Nirgends in der Stadt schläft es sich besser."
  card overtime:
    en: "Overtime"
    de: "Überstunden"
  card overtime flavour:
    en: "The clocks have been sent for repair."
    de: "Die Uhren sind zur Reparatur."
  card party_friend:
    en: "Friend in the Party"
    de: "Parteifreund"
  card party_friend flavour:
    en: "The finishing line can be moved."
    de: "Ziellinien lassen sich verlegen."
  card pawnshop:
    en: "Pawnshop"
    de: "Pfandhaus"
  card pawnshop flavour:
    en: "Every scheme needs a small advance."
    de: "Jeder Plan braucht einen kleinen Vorschuss."
  card peat_works:
    en: "Peat Works"
    de: "Torfwerk"
  card peat_works flavour:
    en: "We sell the ground from under you."
    de: "Wir verkaufen dir den Boden unter den Füßen weg."
  card photocopier:
    en: "Photocopier"
    de: "Kopierer"
  card photocopier flavour:
    en: "Valid for one use only. Each."
    de: "Nur einmal gültig. Pro Stück."
  card pickpocket:
    en: "Pickpocket"
    de: "Taschendieb"
  card pickpocket flavour:
    en: "A firm handshake, and another hand."
    de: "Ein fester Händedruck, und noch eine Hand."
  card planning_officer:
    en: "Friendly Planning Officer"
    de: "Freund im Bauamt"
  card planning_officer flavour:
    en: "He measures with a generous tape."
    de: "Sein Maßband ist großzügig."
  card poisoned_chalice:
    en: "Chairmanship of the Inquiry"
    de: "Ausschussvorsitz"
  card poisoned_chalice flavour:
    en: "It will all blow over."
    de: "Da wächst schon Gras drüber."
  card power_station:
    en: "Power Station"
    de: "Kraftwerk"
  card power_station flavour:
    en: "Your other works are its best customers."
    de: "Deine anderen Werke sind die besten Kunden."
  card press_release:
    en: "Glowing Press Release"
    de: "Jubelmeldung"
  card press_release flavour:
    en: "True until Tuesday."
    de: "Wahr bis Dienstag."
  card price_fixing:
    en: "Price Fixing"
    de: "Preisabsprache"
  card price_fixing flavour:
    en: "Agreed over a very long lunch."
    de: "Beschlossen bei einem sehr langen Mittagessen."
  card printing_house:
    en: "Printing House"
    de: "Druckerei"
  card printing_house flavour:
    en: "Society pages, priced by the adjective."
    de: "Klatschspalten, abgerechnet nach Adjektiven."
  card private_bank:
    en: "Private Bank"
    de: "Privatbank"
  card private_bank flavour:
    en: "Very private. Hardly a bank."
    de: "Sehr privat. Kaum eine Bank."
  card private_island:
    en: "Private Island"
    de: "Privatinsel"
  card private_island flavour:
    en: "Visible at low tide."
    de: "Bei Ebbe gut zu sehen."
  card protection_racket:
    en: "Protection Racket"
    de: "Schutzgeld"
  card protection_racket flavour:
    en: "Lovely roof. Shame if it leaked."
    de: "Schönes Dach. Wäre schade, wenn es reinregnet."
  card racehorse:
    en: "Racehorse"
    de: "Rennpferd"
  card racehorse flavour:
    en: "Wins whenever it is told to."
    de: "Gewinnt, wann immer man es ihm sagt."
  card receivership:
    en: "Receivership"
    de: "Zwangsverwaltung"
  card receivership flavour:
    en: "Under new mismanagement."
    de: "Jetzt unter neuer Misswirtschaft."
  card red_tape:
    en: "Red Tape"
    de: "Amtsschimmel"
  card red_tape flavour:
    en: "Form 12b is needed to request form 12b."
    de: "Formular 12b beantragt man mit Formular 12b."
  card robin_hood:
    en: "Wealth Tax"
    de: "Vermögensteuer"
  card robin_hood flavour:
    en: "From the rich to the nearly as rich."
    de: "Von den Reichen für die fast so Reichen."
  card roulette:
    en: "Roulette"
    de: "Roulette"
  card roulette flavour:
    en: "You have a system."
    de: "Du hast ein System."
  card ruin:
    en: "Listed Ruin"
    de: "Geschützte Ruine"
  card ruin flavour:
    en: "The council will pay you to take it."
    de: "Die Gemeinde zahlt, wenn du sie nimmst."
  card rum_still:
    en: "Rum Still"
    de: "Rumbrennerei"
  card rum_still flavour:
    en: "Aged for three whole paydays."
    de: "Drei volle Zahltage gereift."
  card sabotage:
    en: "Sand in the Gears"
    de: "Sand im Getriebe"
  card sabotage flavour:
    en: "He was told which firm, but not which door."
    de: "Die Firma kannte er, nur die Tür nicht."
  card salvage_tug:
    en: "Salvage Tug"
    de: "Bergungsschlepper"
  card salvage_tug flavour:
    en: "Often first on the scene. Sometimes before it."
    de: "Oft als Erster am Unglücksort. Manchmal vorher."
  card scapegoat:
    en: "Scapegoat"
    de: "Sündenbock"
  card scapegoat flavour:
    en: "Congratulations on your promotion."
    de: "Glückwunsch zur Beförderung."
  card scrapyard:
    en: "Scrapyard"
    de: "Schrottplatz"
  card scrapyard flavour:
    en: "No questions asked, no answers kept."
    de: "Keine Fragen, keine Belege."
  card shell_game:
    en: "Shell Game"
    de: "Hütchenspiel"
  card shell_game flavour:
    en: "Keep your eye on the deeds."
    de: "Immer schön aufs Grundbuch achten."
  card shipyard:
    en: "Shipyard"
    de: "Werft"
  card shipyard flavour:
    en: "Most of them float."
    de: "Die meisten schwimmen."
  card slush_fund:
    en: "Slush Fund"
    de: "Schwarze Kasse"
  card slush_fund flavour:
    en: "Three envelopes, no names."
    de: "Drei Umschläge, keine Namen."
  card smear_campaign:
    en: "Smear Campaign"
    de: "Rufmord"
  card smear_campaign flavour:
    en: "We are only asking questions."
    de: "Man wird ja wohl noch fragen dürfen."
  card smelter:
    en: "Smelter"
    de: "Schmelzhütte"
  card smelter flavour:
    en: "Built upwind of the competition."
    de: "Der Wind steht günstig: zur Konkurrenz."
  card souvenir_works:
    en: "Souvenir Works"
    de: "Andenkenfabrik"
  card souvenir_works flavour:
    en: "Your yacht, now as a paperweight."
    de: "Deine Jacht, jetzt als Briefbeschwerer."
  card spare_parts_depot:
    en: "Spare Parts Depot"
    de: "Ersatzteillager"
  card spare_parts_depot flavour:
    en: "Nothing they own was built to last."
    de: "Bei denen hält ja nichts."
  card sports_car:
    en: "Sports Car"
    de: "Sportwagen"
  card sports_car flavour:
    en: "It lost a third of its value while you read this."
    de: "Während du das liest, verliert er ein Drittel an Wert."
  card stamp_album:
    en: "Stamp Album"
    de: "Stempelalbum"
  card stamp_album flavour:
    en: "All of them from customs."
    de: "Alle vom Zoll."
  card start_up:
    en: "Start-Up"
    de: "Start-up"
  card start_up flavour:
    en: "Nobody knows what it makes. It is growing fast."
    de: "Keiner weiß, was es herstellt. Es wächst rasant."
  card storm_surge:
    en: "Storm Surge"
    de: "Sturmflut"
  card storm_surge flavour:
    en: "It rains on the just and the insured alike."
    de: "Sie trifft Gerechte und Versicherte."
  card strike:
    en: "Strike"
    de: "Streik"
  card strike flavour:
    en: "The placards were printed at your expense."
    de: "Die Plakate gingen auf deine Rechnung."
  card subsidy:
    en: "Subsidy"
    de: "Subvention"
  card subsidy flavour:
    en: "For the struggling multimillionaire."
    de: "Für den notleidenden Multimillionär."
  card sweatshop:
    en: "Sweatshop"
    de: "Knochenmühle"
  card sweatshop flavour:
    en: "The inspector keeps a list."
    de: "Die Aufsicht führt eine Liste."
  card tax_audit:
    en: "Tax Audit"
    de: "Steuerprüfung"
  card tax_audit flavour:
    en: "An anonymous tip, on your notepaper."
    de: "Ein anonymer Hinweis, auf deinem Briefpapier."
  card tax_scandal:
    en: "Tax Scandal"
    de: "Steuerskandal"
  card tax_scandal flavour:
    en: "Somebody has to sign for it."
    de: "Irgendwer muss ja unterschreiben."
  card tea_blender:
    en: "Tea Blender"
    de: "Teekontor"
  card tea_blender flavour:
    en: "Three parts Assam, one part floor."
    de: "Drei Teile Assam, ein Teil Fußboden."
  card token_mint:
    en: "Counterfeit Mint"
    de: "Fälscherwerkstatt"
  card token_mint flavour:
    en: "Indistinguishable from real wood."
    de: "Von echtem Holz nicht zu unterscheiden."
  card tool_shop:
    en: "Tool Shop"
    de: "Werkzeugbau"
  card tool_shop flavour:
    en: "Crowbars a speciality."
    de: "Unsere Spezialität: Brecheisen."
  card trophy_room:
    en: "Trophy Room"
    de: "Trophäenzimmer"
  card trophy_room flavour:
    en: "Every head on the wall was bought."
    de: "Jeder Kopf an der Wand ist gekauft."
  card trophy_spouse:
    en: "Society Wedding"
    de: "Prominentenhochzeit"
  card trophy_spouse flavour:
    en: "The flowers alone are on instalments."
    de: "Schon die Blumen laufen auf Raten."
  card warm_demolition:
    en: "Warm Demolition"
    de: "Warmer Abriss"
  card warm_demolition flavour:
    en: "The fire brigade was told to take its time."
    de: "Die Feuerwehr soll sich Zeit lassen."
  card white_elephant:
    en: "White Elephant"
    de: "Weißer Elefant"
  card white_elephant flavour:
    en: "It eats."
    de: "Er frisst."
  card whitewash:
    en: "Whitewash"
    de: "Schönfärberei"
  card whitewash flavour:
    en: "Two coats, and it never happened."
    de: "Zwei Anstriche, und es ist nie passiert."
  card wind_farm:
    en: "Wind Farm"
    de: "Windpark"
  card wind_farm flavour:
    en: "Powered by the owner's speeches."
    de: "Läuft mit den Reden des Besitzers."
  card wine_cellar:
    en: "Wine Cellar"
    de: "Weinkeller"
  card wine_cellar flavour:
    en: "Far too good to drink."
    de: "Viel zu gut zum Trinken."
  card yacht:
    en: "Yacht"
    de: "Jacht"
  card yacht flavour:
    en: "Longer than the harbour."
    de: "Länger als der Hafen."

  ## Labels, questions, reminders and printed texts
  "text Collect your base income first, then from your factories in the order you got them.":
    en: "Collect your base income first, then from your factories in the order you got them."
    de: "Du erhältst zuerst dein Grundeinkommen. Dann produzieren deine Fabriken in der Reihenfolge, in der du sie bekommen hast."
  "text A card in the Exchange counts too.":
    en: "A card in the Exchange counts too."
    de: "Auch eine Karte aus der Börse zählt."
  card strike text:
    en: "Bind this card to an opponent's factory. While bound, that factory produces nothing."
    de: "Lege diese Karte an eine gegnerische Fabrik an. Solange sie anliegt, produziert die Fabrik nichts."
  card night_shift text:
    en: "Bind this card to one of your factories. While bound, that factory produces twice as much."
    de: "Lege diese Karte an eine deiner Fabriken an. Solange sie anliegt, produziert die Fabrik doppelt so viel."
  card protection_racket text:
    en: "Bind this card to an opponent's factory. While bound, that factory pays its money to you instead of its owner."
    de: "Lege diese Karte an eine gegnerische Fabrik an. Solange sie anliegt, geht das Geld, das die Fabrik produziert, an dich statt an ihren Besitzer."
  ability play:
    en: "play"
    de: "Spielen"
  "text Reaching a victory target only ends the game. The most points win.":
    en: "Reaching a victory target only ends the game. The most points win."
    de: "Wer sein Siegziel erreicht, beendet nur das Spiel. Es gewinnt, wer die meisten Punkte hat."
  card overtime text:
    en: "Until the end of the round, your factories produce twice as much."
    de: "Bis zum Ende der Runde produzieren deine Fabriken doppelt so viel."
  "text The payment counts as taking money.":
    en: "The payment counts as taking money."
    de: "Die Zahlung gilt als Wegnehmen von Geld."
  card insurance text:
    en: "{1} points. Bind this card to one of your factories or status symbols. The insured card cannot be taken in a swap. If an effect would remove it, remove this insurance from the game instead."
    de: "{1} Punkte. Lege diese Karte an eine deiner Fabriken oder eines deiner Statussymbole an. Die versicherte Karte kann nicht ertauscht werden. Würde ein Effekt sie entfernen, entferne stattdessen diese Police aus dem Spiel."
  "text If it has fewer, remove them all.":
    en: "If it has fewer, remove them all."
    de: "Hat sie weniger, entferne alle."
  card blackout text:
    en: "Choose an opponent. Until the end of the Income phase, that player's factories produce nothing."
    de: "Wähle einen Gegner. Bis zum Ende der Einkommensphase produzieren seine Fabriken nichts."
  "text This includes any markers it produces.":
    en: "This includes any markers it produces."
    de: "Sie bringt ihr Geld und ihre Marker wie in der Einkommensphase."
  "text {0} players need {1} cards, but this deck has {2}.":
    en: "{0} players need {1} cards, but this deck has {2}."
    de: "{0} Spieler brauchen {1} Karten, aber dieses Deck hat nur {2}."
  "text The cards in play print too few victory points to reach the target of {0}.":
    en: "The cards in play print too few victory points to reach the target of {0}."
    de: "Auf den Karten im Spiel stehen zu wenige Siegpunkte, um das Ziel von {0} zu erreichen."
  text Refill:
    en: "Refill"
    de: "Auffüllen"
  "text The draw pile is empty, so the discards are shuffled into a new one":
    en: "The draw pile is empty, so the discards are shuffled into a new one"
    de: "Der Nachziehstapel ist leer, daher wird der Ablagestapel zu einem neuen gemischt"
  text Play:
    en: "Play"
    de: "Ausspielen"
  "text Play a card?":
    en: "Play a card?"
    de: "Möchtest du eine Karte spielen?"
  "text Play a card in reply?":
    en: "Play a card in reply?"
    de: "Möchtest du mit einer Karte antworten?"
  text Auction:
    en: "Auction"
    de: "Auktion"
  "text Nobody wants {0} for the second time, so it is discarded":
    en: "Nobody wants {0} for the second time, so it is discarded"
    de: "Auf {0:acc} bietet zum zweiten Mal niemand, daher kommt die Karte auf den Ablagestapel"
  "text Play it now?":
    en: "Play it now?"
    de: "Möchtest du die Karte sofort spielen?"
  text Income:
    en: "Income"
    de: "Einkommen"
  "text Use a card?":
    en: "Use a card?"
    de: "Möchtest du eine Karte nutzen?"
  "text You have too many factories. Remove one from the game":
    en: "You have too many factories. Remove one from the game"
    de: "Du hast zu viele Fabriken. Entferne eine aus dem Spiel"
  "text {0} has too many factories, and gives up {1}":
    en: "{0} has too many factories, and gives up {1}"
    de: "{0} hat zu viele Fabriken und gibt {1:acc} auf"
  text Empire:
    en: "Empire"
    de: "Imperium"
  text On the victory target:
    en: "On the victory target"
    de: "Siegziel erreicht"
  text On the empty draw pile:
    en: "On the empty draw pile"
    de: "Nachziehstapel aufgebraucht"
  "text A factory produces in each Income phase.":
    en: "A factory produces in each Income phase."
    de: "Eine Fabrik produziert in jeder Einkommensphase."
  "text A status symbol scores points.":
    en: "A status symbol scores points."
    de: "Ein Statussymbol bringt Punkte."
  "text An influence card is played once, and works while it is bound to a player or a card.":
    en: "An influence card is played once, and works while it is bound to a player or a card."
    de: "Eine Einflusskarte wird einmal gespielt und wirkt, solange sie bei einem Spieler oder an einer Karte anliegt."
  "text An action card is played for its effect. Then it loses a marker, or if it has none, leaves the game.":
    en: "An action card is played for its effect. Then it loses a marker, or if it has none, leaves the game."
    de: "Wer eine Aktionskarte spielt, führt ihren Effekt aus. Danach verliert sie einen Marker. Hat sie keinen, kommt sie aus dem Spiel."
  "text A card's timing says when it can be played. Normal: when won, or in the Play phase. Restricted: Play. Stack: Refill. Gavel: Auction. Money bag: Income. Lightning: at all of these, and in reply.":
    en: "A card's timing says when it can be played. Normal: when won, or in the Play phase. Restricted: Play. Stack: Refill. Gavel: Auction. Money bag: Income. Lightning: at all of these, and in reply."
    de: "Das Zeitsymbol sagt, wann eine Karte spielbar ist. Normal: beim Ersteigern oder in der Ausspielphase. Eingeschränkt: Ausspielen. Stapel: Auffüllen. Hammer: Auktion. Geldsack: Einkommen. Blitz: zu all diesen Zeiten und als Antwort."
  "text The Exchange holds the cards that are up for auction.":
    en: "The Exchange holds the cards that are up for auction."
    de: "In der Börse liegen die Karten, die versteigert werden."
  "text Your empire is all the cards that you own.":
    en: "Your empire is all the cards that you own."
    de: "Dein Imperium besteht aus allen Karten, die du besitzt."
  "text Markers lie on a card, and do what its text says. Each gives an action card one more use.":
    en: "Markers lie on a card, and do what its text says. Each gives an action card one more use."
    de: "Marker liegen auf einer Karte und bewirken, was deren Text sagt. Eine Aktionskarte ist pro Marker einmal mehr spielbar."
  "text The minimum bid is the least that can be bid for a card.":
    en: "The minimum bid is the least that can be bid for a card."
    de: "Das Mindestgebot ist das niedrigste erlaubte Gebot für eine Karte."
  "text Production is the money that a factory brings its owner in each Income phase.":
    en: "Production is the money that a factory brings its owner in each Income phase."
    de: "Die Produktion ist das Geld, das eine Fabrik ihrem Besitzer in jeder Einkommensphase bringt."
  "text Marker production is how many markers a factory puts on itself in each Income phase.":
    en: "Marker production is how many markers a factory puts on itself in each Income phase."
    de: "Die Markerproduktion gibt an, wie viele Marker eine Fabrik in jeder Einkommensphase erhält."
  "text Friesematenten: Die Schattenmänner":
    en: "Friesematenten: Die Schattenmänner"
    de: "Friesematenten: Die Schattenmänner"
  "text Friesematenten is the property of its makers. Of these cards, only Fata Morgana is theirs.":
    en: "Friesematenten is the property of its makers. Of these cards, only Fata Morgana is theirs."
    de: "Friesematenten ist Eigentum seiner Urheber. Von diesen Karten stammt nur „Fata Morgana“ von ihnen."
  text Which card sets are shuffled:
    en: "Which card sets are shuffled"
    de: "Welche Kartensets gemischt werden"
  text Each player picks 15 of 30 cards to bring into the game:
    en: "Each player picks 15 of 30 cards to bring into the game"
    de: "Jeder Spieler wählt 15 von 30 Karten, die ins Spiel kommen"
  "text Each player's money at the start":
    en: "Each player's money at the start"
    de: "Das Startgeld jedes Spielers"
  text The base income:
    en: "The base income"
    de: "Das Grundeinkommen"
  text The victory points that end the game:
    en: "The victory points that end the game"
    de: "Bei wie vielen Siegpunkten das Spiel endet"
  text How many cards the Exchange is filled to:
    en: "How many cards the Exchange is filled to"
    de: "Auf wie viele Karten die Börse aufgefüllt wird"
  text How many factories a player may own:
    en: "How many factories a player may own"
    de: "Wie viele Fabriken ein Spieler besitzen darf"
  text Who starts the next round:
    en: "Who starts the next round"
    de: "Wer die nächste Runde beginnt"
  "text Players see each other's money":
    en: "Players see each other's money"
    de: "Das Geld aller Spieler liegt offen"
  "text +{number} :marker: when won":
    en: "+{number} :marker: when won"
    de: "+{number} :marker: beim Ersteigern"
  "text Set {number}":
    en: "Set {number}"
    de: "Set {number}"
  text The kinds of card:
    en: "The kinds of card"
    de: "Die Kartenarten"
  "text Red. It produces money or markers each round.":
    en: "Red. It produces money or markers each round."
    de: "Rot. Sie produziert jede Runde Geld oder Marker."
  "text Yellow. It is there for its points.":
    en: "Yellow. It is there for its points."
    de: "Gelb. Es bringt vor allem Punkte."
  "text Blue. Play it once to bind it; it works while it is bound.":
    en: "Blue. Play it once to bind it; it works while it is bound."
    de: "Blau. Du spielst sie einmal und legst sie dabei an. Sie wirkt, solange sie anliegt."
  "text Green. Each use takes a marker off it. With none left, a use removes it from the game.":
    en: "Green. Each use takes a marker off it. With none left, a use removes it from the game."
    de: "Grün. Jeder Einsatz kostet sie einen Marker. Hat sie keinen mehr, kommt sie beim Einsatz aus dem Spiel."
  text Values:
    en: "Values"
    de: "Werte"
  text Minimum bid:
    en: "Minimum bid"
    de: "Mindestgebot"
  text Markers when won:
    en: "Markers when won"
    de: "Startmarker"
  "text Put this many markers on the card when you win it.":
    en: "Put this many markers on the card when you win it."
    de: "Lege so viele Marker auf die Karte, wenn du sie ersteigerst."
  text Victory points:
    en: "Victory points"
    de: "Siegpunkte"
  text Negative points:
    en: "Negative points"
    de: "Minuspunkte"
  "text Red, with a minus sign. Take them off your score.":
    en: "Red, with a minus sign. Take them off your score."
    de: "Rot, mit Minuszeichen. Ziehe sie von deinen Punkten ab."
  text Star:
    en: "Star"
    de: "Stern"
  "text This value varies. The card's text says how.":
    en: "This value varies. The card's text says how."
    de: "Dieser Wert ist veränderlich. Näheres steht im Kartentext."
  text Production:
    en: "Production"
    de: "Produktion"
  text Binding:
    en: "Binding"
    de: "Anlegen"
  text Binds to a player:
    en: "Binds to a player"
    de: "Liegt bei einem Spieler an"
  "text It works for, or against, the player that it is bound to.":
    en: "It works for, or against, the player that it is bound to."
    de: "Sie wirkt für oder gegen den Spieler, bei dem sie anliegt."
  text Binds to a card:
    en: "Binds to a card"
    de: "Liegt an einer Karte an"
  "text It leaves the game when that card does, or changes owner.":
    en: "It leaves the game when that card does, or changes owner."
    de: "Sie kommt aus dem Spiel, wenn jene Karte das Spiel verlässt oder den Besitzer wechselt."
  text When a card can be played:
    en: "When a card can be played"
    de: "Wann eine Karte gespielt werden kann"
  text Key to the symbols:
    en: "Key to the symbols"
    de: "Symbolübersicht"
  text Money:
    en: "Money"
    de: "Geld"
  text Markers:
    en: "Markers"
    de: "Marker"
  text No symbol:
    en: "No symbol"
    de: "Kein Symbol"
  "text Right after you win it, or in phase 2.":
    en: "Right after you win it, or in phase 2."
    de: "Sofort nach dem Ersteigern oder in Phase 2."
  text Phase 2 only:
    en: "Phase 2 only"
    de: "Nur in Phase 2"
  "text Not right after you win it.":
    en: "Not right after you win it."
    de: "Nicht sofort nach dem Ersteigern."
  text Phase 1:
    en: "Phase 1"
    de: "Phase 1"
  "text Before or after the Exchange is refilled.":
    en: "Before or after the Exchange is refilled."
    de: "Vor oder nach dem Auffüllen der Börse."
  text Phase 3:
    en: "Phase 3"
    de: "Phase 3"
  "text In the auction: before an offer, on your turn to bid, or after a sale.":
    en: "In the auction: before an offer, on your turn to bid, or after a sale."
    de: "In der Auktion: vor einem Angebot, wenn du mit Bieten dran bist, oder nach einem Zuschlag."
  text Phase 4:
    en: "Phase 4"
    de: "Phase 4"
  "text Before or after income is paid.":
    en: "Before or after income is paid."
    de: "Vor oder nach der Auszahlung des Einkommens."
  text Any time:
    en: "Any time"
    de: "Jederzeit"
  "text At each of the moments above.":
    en: "At each of the moments above."
    de: "Zu jedem der genannten Zeitpunkte."
  "text The lowest opening bid. The bank pays out a winning bid that is below zero.":
    en: "The lowest opening bid. The bank pays out a winning bid that is below zero."
    de: "Das niedrigste erste Gebot. Liegt das Höchstgebot unter null, zahlt die Bank es aus."
  "text What the card adds to your score.":
    en: "What the card adds to your score."
    de: "So viele Punkte bringt dir die Karte."
  "text Money for you, and markers for the factory, in each Income phase.":
    en: "Money for you, and markers for the factory, in each Income phase."
    de: "Geld für dich und Marker für die Fabrik, in jeder Einkommensphase."
  text Marker:
    en: "Marker"
    de: "Marker"
  "text It lies on a card. Each use of an action card takes one off it.":
    en: "It lies on a card. Each use of an action card takes one off it."
    de: "Er liegt auf einer Karte. Jeder Einsatz einer Aktionskarte kostet sie einen Marker."
  ability use:  ## no text has this yet, but a variant's may
    en: "use"
    de: "Nutzen"
