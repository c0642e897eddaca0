## Type each translation between the quotes. What you leave empty stays in English.
## Keep each {placeholder}, wherever your sentence needs it.
## `was` marks a word whose English has changed. Check your translation, then delete that line.
## `note` is yours, and so are comments with a single #.
## `cardwright translate` brings this file up to date.
format: 1
language: ja

words:

  ## Nouns, with no article
  ## Without a `counter`, a noun is counted with つ. 人, 名, 匹, 頭 and 羽 take いる.
  ##   counter: its counter word, such as 枚, 個, 人 or 匹
  counter markers:
    en: "marker"
    ja: "マーカー"
    counter: "個"
  counter money:
    en: "money"
    ja: "所持金"
  counter round_number:
    en: "round"
    ja: "ラウンド"
  counter times_empty:
    en: "time the draw pile ran out"
    ja: "山札が尽きた回数"
    counter: "回"
  counter unsold:
    en: "time unsold"
    ja: "売れ残った回数"
    counter: "回"
  field markers_when_won:
    en: "marker when won"
    ja: "落札時のマーカー"
    counter: "個"
  field set:
    en: "set"
    ja: "セット"
  field timing:
    en: "timing"
    ja: "タイミング"
    counter: ""
  kind action:
    en: "action card"
    ja: "アクションカード"
    counter: "枚"
  kind factory:
    en: "factory"
    ja: "工場"
    counter: "枚"
  kind influence:
    en: "influence card"
    ja: "影響力カード"
    counter: "枚"
  kind status:
    en: "status symbol"
    ja: "ステータスシンボル"
    counter: "枚"
  part price:
    en: "price"
    ja: "代金"
  phase payday:
    en: "Income phase"
    ja: "収入フェイズ"
    counter: "回"
  phase round:
    en: "round"
    ja: "ラウンド"
    counter: "回"
  phase selling:
    en: "Auction phase"
    ja: "競りフェイズ"
    counter: "回"
  stuff marker:
    en: "marker"
    ja: "マーカー"
    counter: "個"
  "stuff €":
    en: "money"
    ja: "お金"
  term auction_cards:
    en: "card that is timed for now"
    ja: "今プレイできるタイミングのカード"
    counter: "枚"
  term crypt_dwellers:
    en: "card removed from the game"
    ja: "ゲームから除外されたカード"
    counter: "枚"
  term flops:
    en: "time {subject} has gone unsold"
    ja: "{subject}の売れ残り"
    counter: "回"
  term fresh_cards:
    en: "card that is timed for now"
    ja: "今プレイできるタイミングのカード"
    counter: "枚"
  term ordinary_cards:
    en: "card that is timed for now"
    ja: "今プレイできるタイミングのカード"
    counter: "枚"
  term quick_cards:
    en: "card"
    ja: "カード"
    counter: "枚"
  value bid:
    en: "minimum bid"
    ja: "最低入札額"
  value factory_limit:
    en: "factory limit"
    ja: "工場の上限数"
  value income:
    en: "income"
    ja: "収入"
  value marker_production:
    en: "marker production"
    ja: "マーカー生産量"
  value production:
    en: "production"
    ja: "生産額"
  value target:
    en: "victory target"
    ja: "目標点"
  word gavel:
    en: "gavel"
    ja: "木づち"
    counter: ""
  word last_buyer:
    en: "last buyer"
    ja: "最後の落札者"
    counter: ""
  word left:
    en: "left"
    ja: "左隣"
    counter: ""
  word lightning:
    en: "lightning"
    ja: "稲妻"
    counter: ""
  word money_bag:
    en: "money bag"
    ja: "金袋"
    counter: ""
  word normal:
    en: "normal"
    ja: "通常"
    counter: ""
  word restricted:
    en: "restricted"
    ja: "制限付き"
    counter: ""
  word stack:
    en: "stack"
    ja: "カードの山"
    counter: ""
  zone discard_pile:
    en: "discard pile"
    ja: "捨て札置き場"
  zone draw_pile:
    en: "draw pile"
    ja: "山札"
  zone empire:
    en: "empire"
    ja: "帝国"
  zone exchange:
    en: "Exchange"
    ja: "取引所"
  zone removed:
    en: "pile of removed cards"
    ja: "除外置き場"
  zone stock:
    en: "cards out of the game"
    ja: "ゲーム外のカード"
  phase after_sale:  ## no text has this yet, but a variant's may
    en: "after sale"
    ja: "落札後の処理"
    counter: "回"
  phase chance_at_auction:  ## no text has this yet, but a variant's may
    en: "chance at auction"
    ja: "競り中のプレイ機会"
    counter: "回"
  phase chance_to_play:  ## no text has this yet, but a variant's may
    en: "chance to play"
    ja: "プレイの機会"
    counter: "回"
  phase chance_to_use:  ## no text has this yet, but a variant's may
    en: "chance to use"
    ja: "使用の機会"
    counter: "回"
  phase chances_at_auction:  ## no text has this yet, but a variant's may
    en: "chances at auction"
    ja: "競り中の全員のプレイ機会"
    counter: "回"
  phase chances_to_play:  ## no text has this yet, but a variant's may
    en: "chances to play"
    ja: "全員のプレイの機会"
    counter: "回"
  phase chances_to_reply:  ## no text has this yet, but a variant's may
    en: "chances to reply"
    ja: "対応の機会"
    counter: "回"
  phase enforce_limits:  ## no text has this yet, but a variant's may
    en: "enforce limits"
    ja: "上限の確認"
    counter: "回"
  phase playing:  ## no text has this yet, but a variant's may
    en: "Play phase"
    ja: "プレイフェイズ"
    counter: "回"
  phase refill:  ## no text has this yet, but a variant's may
    en: "Refill phase"
    ja: "補充フェイズ"
    counter: "回"
  phase run_out:  ## no text has this yet, but a variant's may
    en: "run out"
    ja: "山札切れの処理"
    counter: "回"
  phase set_up:  ## no text has this yet, but a variant's may
    en: "set up"
    ja: "ゲームの準備"
    counter: "回"
  phase turn_up:  ## no text has this yet, but a variant's may
    en: "turn up"
    ja: "カード1枚の補充"
    counter: "回"
  stuff new_card:  ## no text has this yet, but a variant's may
    en: "card"
    ja: "カード"
    counter: "枚"
  term cards_per_player:  ## no text has this yet, but a variant's may
    en: "cards per player"
    ja: "1人あたりのカード枚数"
  term displaced:  ## no text has this yet, but a variant's may
    en: "displaced"
    ja: "手放す工場の価値"
  term factory_worth:  ## no text has this yet, but a variant's may
    en: "factory worth"
    ja: "工場の価値"
  term outlook:  ## no text has this yet, but a variant's may
    en: "outlook"
    ja: "見込み"
  term pack_size:  ## no text has this yet, but a variant's may
    en: "pack size"
    ja: "束の枚数"
  term point_price:  ## no text has this yet, but a variant's may
    en: "point price"
    ja: "1点あたりの相場"
  term price_limit:  ## no text has this yet, but a variant's may
    en: "price limit"
    ja: "入札の限度額"
  term rounds_left:  ## no text has this yet, but a variant's may
    en: "rounds left"
    ja: "残りラウンド数"
  term schemes:  ## no text has this yet, but a variant's may
    en: "action or influence card"
    ja: "アクションカードまたは影響力カード"
    counter: "枚"
  term standing:  ## no text has this yet, but a variant's may
    en: "standing"
    ja: "形勢"
  term unused_cards:  ## no text has this yet, but a variant's may
    en: "unused card"
    ja: "未使用のカード"
    counter: "枚"
  term yield:  ## no text has this yet, but a variant's may
    en: "yield"
    ja: "収益"

  ## Units. {} is the number
  ## A noun goes first, and the counter word after the number: マーカー{}個, {}円.
  unit marker:
    en: "{} marker"
    ja: "マーカー{}個"
  unit new_card:
    en: "{} card"
    ja: "カード{}枚"
  "unit €":
    en: "{} €"
    ja: "{}€"

  ## Adjectives
  ## As it stands before a noun: 完成した, 単作の, 有名な.
  term timely:
    en: "whose timing symbol allows it now"
    ja: "今プレイできるタイミングの"
  word playable:
    en: "playable"
    ja: "効果を解決できる"
  word usable:
    en: "that can be used"
    ja: "使用できる"
  term over_limit:  ## no text has this yet, but a variant's may
    en: "over limit"
    ja: "上限を超えている"

  ## Verbs
  ## With no subject, and the verb last, in its dictionary form: {target}を盗む.
  ##   conjugation, if needed: its class, if that is guessed wrong
  verb activate:
    en: "use {target}"
    ja: "{target}を使用する"
  verb add:
    en: "put {amount} on {target}"
    ja: "{target}に{amount}を置く"
  verb buy:
    en: "buy {target} at its minimum bid, without an auction"
    ja: "{target}を、競りを行わずに最低入札額で購入する"
  verb collect:
    en: "collect the production of {target}"
    ja: "{target}の生産分を受け取る"
  verb destroy:
    en: "remove {target} from the game"
    ja: "{target}をゲームから除外する"
  verb discard:
    en: "discard {target}"
    ja: "{target}を捨て札にする"
  verb gain:
    en: "gain {amount}"
    ja: "{amount}を得る"
  verb give:
    en: "give {target} to {receiver}"
    ja: "{target}を{receiver}に譲る"
  verb hand:
    en: "give {amount} to {receiver}"
    ja: "{receiver}に{amount}を渡す"
  verb let_take:
    en: "pay {amount} to {taker}"
    ja: "{taker}に{amount}を差し出す"
  verb pay:
    en: "pay {amount} to the bank"
    ja: "{amount}を銀行に支払う"
  verb play:
    en: "play {target}"
    ja: "{target}をプレイする"
  verb relist:
    en: "put {target} into the Exchange"
    ja: "{target}を取引所に出す"
  verb restock:
    en: "add {amount} from the draw pile to the Exchange"
    ja: "山札から取引所に{amount}を追加する"
  verb seize:
    en: "take {target} into {their} empire"
    ja: "{target}を自分の帝国に加える"
  verb sell_to_bank:
    en: "sell {target} to the bank for {price}"
    ja: "{target}を{price}で銀行に売る"
  verb shift:
    en: "move {amount} from {source} to {target}"
    ja: "{source}から{target}へ{amount}を移す"
  verb steal:
    en: "steal {target}"
    ja: "{target}を盗む"
  verb strip:
    en: "remove {amount} from {target}"
    ja: "{target}から{amount}を取り除く"
  verb swap:
    en: "swap {wanted} for {offered_card}"
    ja: "{wanted}を{offered_card}と交換する"
  verb take:
    en: "take {amount} from {victim}"
    ja: "{victim}から{amount}を奪う"
  verb win:
    en: "win {target} for {price}"
    ja: "{target}を{price}で落札する"
  verb win briefly:
    en: "win {target}"
    ja: "{target}を落札する"
  verb sell_to_bank briefly:  ## no text has this yet, but a variant's may
    en: "sell {target} to the bank"
    ja: "{target}を銀行に売る"

  ## Statements
  ## A whole clause in the dictionary form: {target}が盗まれる.
  ##   conjugation, if needed: its class, if that is guessed wrong
  verb add passively:
    en: "markers are put on {target}"
    ja: "{target}にマーカーが置かれる"
  verb destroy passively:
    en: "{target} is removed by an effect"
    ja: "{target}が効果で除外される"
  verb relist passively:
    en: "{target} is put into the Exchange"
    ja: "{target}が取引所に出される"
  verb steal passively:
    en: "{target} is stolen"
    ja: "{target}が盗まれる"
  verb swap passively:
    en: "{wanted} is taken in a swap"
    ja: "{wanted}が交換で取られる"
  verb activate passively:  ## no text has this yet, but a variant's may
    en: "{target} is used"
    ja: "{target}が使用される"
  verb buy passively:  ## no text has this yet, but a variant's may
    en: "{target} is bought without an auction"
    ja: "{target}が競りなしで購入される"
  verb collect passively:  ## no text has this yet, but a variant's may
    en: "the production of {target} is collected"
    ja: "{target}の生産分が受け取られる"
  verb discard passively:  ## no text has this yet, but a variant's may
    en: "{target} is discarded"
    ja: "{target}が捨て札にされる"
  verb give passively:  ## no text has this yet, but a variant's may
    en: "{target} is given away"
    ja: "{target}が譲渡される"
  verb hand passively:  ## no text has this yet, but a variant's may
    en: "money is given to {receiver}"
    ja: "{receiver}がお金を渡される"
  verb let_take passively:  ## no text has this yet, but a variant's may
    en: "{taker} is let take"
    ja: "{taker}がお金を差し出される"
  verb play passively:  ## no text has this yet, but a variant's may
    en: "{target} is played"
    ja: "{target}がプレイされる"
  verb seize passively:  ## no text has this yet, but a variant's may
    en: "{target} is seized"
    ja: "{target}が競りなしで帝国に加えられる"
  verb sell_to_bank passively:  ## no text has this yet, but a variant's may
    en: "{target} is sold to the bank"
    ja: "{target}が銀行に売られる"
  verb shift passively:  ## no text has this yet, but a variant's may
    en: "a marker is moved from {source}"
    ja: "{source}からマーカーが移される"
  verb strip passively:  ## no text has this yet, but a variant's may
    en: "a marker is removed from {target}"
    ja: "{target}からマーカーが取り除かれる"
  verb take passively:  ## no text has this yet, but a variant's may
    en: "money is taken from {victim}"
    ja: "{victim}がお金を奪われる"
  verb win passively:  ## no text has this yet, but a variant's may
    en: "{target} is won"
    ja: "{target}が落札される"

  ## Cards: names, flavour and their own texts
  card ad_agency:
    en: "Advertising Agency"
    ja: "広告代理店"
  card ad_agency flavour:
    en: "Now with added adjectives."
    ja: "形容詞、ただいま増量中。"
  card amnesty:
    en: "General Amnesty"
    ja: "恩赦"
  card amnesty flavour:
    en: "Processing fees apply."
    ja: "別途、手数料がかかります。"
  card ancestral_portraits:
    en: "Bought Ancestors"
    ja: "金で買ったご先祖"
  card ancestral_portraits flavour:
    en: "You have their nose. It cost extra."
    ja: "鼻がそっくり。そこは別料金。"
  card auctioneer:
    en: "Tame Auctioneer"
    ja: "言いなりの競売人"
  card auctioneer flavour:
    en: "Going, going, psst."
    ja: "ほかにいませんか。いませんね。ね？"
  card back_door:
    en: "Back-Door Deal"
    ja: "裏取引"
  card back_door flavour:
    en: "Why trouble the other bidders?"
    ja: "ほかの入札者の手を煩わせるまでもない。"
  card bailiff:
    en: "Bailiff"
    ja: "差し押さえ執行官"
  card bailiff flavour:
    en: "He has brought his own chair."
    ja: "椅子は持参してきた。"
  card bin_diver:
    en: "Rummage"
    ja: "ごみあさり"
  card bin_diver flavour:
    en: "One tycoon's rubbish is another's portfolio."
    ja: "捨てる富豪あれば、拾う富豪あり。"
  card blackmail:
    en: "Blackmail"
    ja: "ゆすり"
  card blackmail flavour:
    en: "The negatives are very positive."
    ja: "実によく撮れていますよ。"
  card blackout:
    en: "Blackout"
    ja: "停電"
  card blackout flavour:
    en: "A digger, a cable, an envelope."
    ja: "ショベルカーと、ケーブルと、封筒ひとつ。"
  card bodyguard:
    en: "Bodyguard"
    ja: "ボディーガード"
  card bodyguard flavour:
    en: "Formerly a wardrobe."
    ja: "前職は洋服だんす。"
  card brickyard:
    en: "Brickyard"
    ja: "レンガ工場"
  card brickyard flavour:
    en: "Delivery through any window."
    ja: "どの窓からでもお届けします。"
  card cat_burglar:
    en: "Cat Burglar"
    ja: "怪盗"
  card cat_burglar flavour:
    en: "Takes only what fits through a skylight."
    ja: "頂くのは天窓を通る物だけ。"
  card chamber_seat:
    en: "Seat in the Chamber"
    ja: "議席"
  card chamber_seat flavour:
    en: "Upholstered at public expense."
    ja: "張り替えは公費で。"
  card charity_gala:
    en: "Charity Gala"
    ja: "慈善パーティー"
  card charity_gala flavour:
    en: "All proceeds go to a good home: yours."
    ja: "収益は恵まれた家庭へ。つまりお宅へ。"
  card cheese_cellar:
    en: "Cheese Cellar"
    ja: "チーズ熟成庫"
  card cheese_cellar flavour:
    en: "The older the books, the better the smell."
    ja: "帳簿も古いほどよく匂う。"
  card clean_record:
    en: "Spotless Reputation"
    ja: "汚れなき名声"
  card clean_record flavour:
    en: "Dry-cleaned weekly."
    ja: "毎週クリーニングに出している。"
  card clearance:
    en: "Spring Clean"
    ja: "大掃除"
  card clearance flavour:
    en: "If you can't afford it, nobody shall."
    ja: "自分が買えないなら、誰にも買わせない。"
  card consul_title:
    en: "Honorary Consulate"
    ja: "名誉領事"
  card consul_title flavour:
    en: "Of a country that you hope to visit."
    ja: "いつかは行ってみたい国の。"
  card container_port:
    en: "Container Port"
    ja: "コンテナ港"
  card container_port flavour:
    en: "One box in fifty is opened. Never yours."
    ja: "検査は50個に1個。あなたの荷は素通り。"
  card conveyor_works:
    en: "Conveyor Works"
    ja: "コンベヤー工場"
  card conveyor_works flavour:
    en: "It all ends up somewhere."
    ja: "どこかには流れ着く。"
  card cooperative:
    en: "Fishermen's Cooperative"
    ja: "漁業協同組合"
  card cooperative flavour:
    en: "Everybody gets a share. You get the scales."
    ja: "分け前はみんなに。はかりはあなたに。"
  card court_poet:
    en: "Court Biographer"
    ja: "お抱え伝記作家"
  card court_poet flavour:
    en: "Chapter one: A Humble Genius."
    ja: "第1章「謙虚なる天才」。"
  card creative_accounting:
    en: "Creative Accounting"
    ja: "粉飾決算"
  card creative_accounting flavour:
    en: "The numbers are all there. Just elsewhere."
    ja: "数字は全部あります。場所が違うだけで。"
  card dividend:
    en: "Special Dividend"
    ja: "特別配当"
  card dividend flavour:
    en: "Approved unanimously by the shareholder."
    ja: "たった1人の株主が、満場一致で承認。"
  card dry_rot:
    en: "Dry Rot"
    ja: "木材腐朽菌"
  card dry_rot flavour:
    en: "Delivered in a plain envelope."
    ja: "無地の封筒でお届け。"
  card dyke_builder:
    en: "Dyke Builder"
    ja: "堤防業者"
  card dyke_builder flavour:
    en: "Paid by the metre, and by the flood."
    ja: "長さで稼ぎ、洪水でまた稼ぐ。"
  card extra_shift:
    en: "Rush Order"
    ja: "特急注文"
  card extra_shift flavour:
    en: "Quality control has the day off."
    ja: "品質管理部は本日休み。"
  card family_crypt:
    en: "Family Crypt"
    ja: "一族の霊廟"
  card family_crypt flavour:
    en: "Room for friends and business partners."
    ja: "ご友人や取引先の分も空いております。"
  card fata_morgana:
    en: "Fata Morgana"
    ja: "蜃気楼"
  card fire_sale:
    en: "Fire Sale"
    ja: "焼け残りセール"
  card fire_sale flavour:
    en: "Everything must go. The fire is on Thursday."
    ja: "全品処分。火事は木曜の予定。"
  card fireworks_plant:
    en: "Fireworks Plant"
    ja: "花火工場"
  card fireworks_plant flavour:
    en: "Please do not touch anything."
    ja: "お手を触れないでください。"
  card football_club:
    en: "Football Club"
    ja: "サッカークラブ"
  card football_club flavour:
    en: "One more striker and we'll be unbeatable."
    ja: "ストライカーがあと1人いれば無敵だ。"
  card fortress_foundry:
    en: "Fortress Foundry"
    ja: "要塞鋳造所"
  card fortress_foundry flavour:
    en: "The moat came first."
    ja: "まず堀から造った。"
  card fresh_stock:
    en: "Fell Off a Lorry"
    ja: "トラックの落とし物"
  card fresh_stock flavour:
    en: "The lorry is also available."
    ja: "トラックのほうもお売りできます。"
  card garden_shed:
    en: "Garden Shed Distillery"
    ja: "物置の蒸留所"
  card garden_shed flavour:
    en: "Officially, it holds rakes."
    ja: "表向きは熊手置き場。"
  card gas_field:
    en: "Gas Field"
    ja: "ガス田"
  card gas_field flavour:
    en: "The cracks in the church are unrelated."
    ja: "教会のひび割れとは無関係です。"
  card glass_palace:
    en: "Glass Palace"
    ja: "ガラスの宮殿"
  card glass_palace flavour:
    en: "Its owner has given up throwing things."
    ja: "主人は物を投げるのをやめた。"
  card glue_boilery:
    en: "Glue Boilery"
    ja: "にかわ工場"
  card glue_boilery flavour:
    en: "You can smell the profit from the next parish."
    ja: "儲けの匂いは隣町まで届く。"
  card gold_tooth:
    en: "Gold Tooth"
    ja: "金歯"
  card gold_tooth flavour:
    en: "Smile for the auditors."
    ja: "監査役には笑顔を。"
  card golden_bathtub:
    en: "Golden Bathtub"
    ja: "黄金の浴槽"
  card golden_bathtub flavour:
    en: "Cold in four minutes."
    ja: "4分で冷める。"
  card golden_handshake:
    en: "Golden Handshake"
    ja: "引き抜き"
  card golden_handshake flavour:
    en: "He came with his filing cabinet."
    ja: "彼は書類棚ごと移ってきた。"
  card graffiti:
    en: "Graffiti"
    ja: "落書き"
  card graffiti flavour:
    en: "Vandalism or art, depending on the wall."
    ja: "犯罪か芸術かは、壁しだい。"
  card hermitage:
    en: "Designer Hermitage"
    ja: "デザイナーズ草庵"
  card hermitage flavour:
    en: "Simplicity, at a price."
    ja: "質素な暮らしは高くつく。"
  card herring_cannery:
    en: "Herring Cannery"
    ja: "ニシン缶詰工場"
  card herring_cannery flavour:
    en: "Contains up to one herring."
    ja: "ニシン最大1匹入り。"
  card honorary_degree:
    en: "Honorary Doctorate"
    ja: "名誉博士号"
  card honorary_degree flavour:
    en: "The thesis was a new library."
    ja: "論文の代わりに図書館を1棟。"
  card hostile_takeover:
    en: "Hostile Takeover"
    ja: "敵対的買収"
  card hostile_takeover flavour:
    en: "The old board learned of it from the locksmith."
    ja: "旧経営陣は鍵屋から知らされた。"
  card injunction:
    en: "Injunction"
    ja: "差し止め命令"
  card injunction flavour:
    en: "The judge sends his regards, and his invoice."
    ja: "判事からご挨拶と請求書が届いています。"
  card insider_tip:
    en: "Insider Tip"
    ja: "インサイダー情報"
  card insider_tip flavour:
    en: "You didn't hear it from the auctioneer."
    ja: "競売人から聞いたとは言わないように。"
  card insurance:
    en: "Watertight Insurance"
    ja: "水も漏らさぬ保険"
  card insurance flavour:
    en: "Covers everything but water."
    ja: "水害以外はすべて補償。"
  card kickback:
    en: "Kickback"
    ja: "リベート"
  card kickback flavour:
    en: "A quarter is customary."
    ja: "4分の1が相場です。"
  card laundry:
    en: "Laundry"
    ja: "洗濯屋"
  card laundry flavour:
    en: "Shirts accepted reluctantly."
    ja: "シャツも、しぶしぶ承ります。"
  card lawyer:
    en: "Expensive Lawyer"
    ja: "高給弁護士"
  card lawyer flavour:
    en: "Reading this card has cost you 12 €."
    ja: "このカードの閲覧料は12€です。"
  card lighthouse:
    en: "Converted Lighthouse"
    ja: "改装した灯台"
  card lighthouse flavour:
    en: "The light is off. The dues are not."
    ja: "明かりは消えても、通行料は消えない。"
  card lobbyist:
    en: "Lobbyist"
    ja: "ロビイスト"
  card lobbyist flavour:
    en: "Lives in the lobby. Owns the building."
    ja: "住まいはロビー。ビルは持ち家。"
  card marina:
    en: "Marina"
    ja: "マリーナ"
  card marina flavour:
    en: "Somewhere to be seen not sailing."
    ja: "船を出さない姿を見せびらかす場所。"
  card market_crash:
    en: "Market Crash"
    ja: "大暴落"
  card market_crash flavour:
    en: "Nobody could have foreseen it but you."
    ja: "誰にも予想できなかった。あなた以外には。"
  card match_works:
    en: "Match Works"
    ja: "マッチ工場"
  card match_works flavour:
    en: "Insured for rather more than it makes."
    ja: "売上より保険金のほうが高い。"
  card medal_collection:
    en: "Chest of Medals"
    ja: "胸いっぱいの勲章"
  card medal_collection flavour:
    en: "For services that remain classified."
    ja: "功績の内容は機密です。"
  card ming_vase:
    en: "Ming Vase"
    ja: "明の壺"
  card ming_vase flavour:
    en: "Dishwasher safe, said the dealer."
    ja: "食洗機対応だと古物商は言った。"
  card model_dairy:
    en: "Model Dairy"
    ja: "モデル酪農場"
  card model_dairy flavour:
    en: "The cow is for the photographs."
    ja: "牛は撮影用です。"
  card mole:
    en: "Mole"
    ja: "産業スパイ"
  card mole flavour:
    en: "Employee of the month, at both firms."
    ja: "両方の会社で月間最優秀社員。"
  card money_bin:
    en: "Walk-In Safe"
    ja: "ウォークイン金庫"
  card money_bin flavour:
    en: "With a reading lamp."
    ja: "読書灯付き。"
  card monument:
    en: "Monument to Yourself"
    ja: "自分の銅像"
  card monument flavour:
    en: "Pigeons have already voted."
    ja: "ハトの評価はもう下った。"
  card night_shift:
    en: "Night Shift"
    ja: "夜勤"
  card night_shift flavour:
    en: "Same workers, different hats."
    ja: "同じ従業員に、違う帽子。"
  card oil_refinery:
    en: "Oil Refinery"
    ja: "製油所"
  card oil_refinery flavour:
    en: "The gulls were always that colour."
    ja: "カモメは昔からあの色です。"
  card old_master:
    en: "Old Master"
    ja: "巨匠の名画"
  card old_master flavour:
    en: "The paint is nearly dry."
    ja: "絵の具はもうすぐ乾きます。"
  card opera_box:
    en: "Box at the Opera"
    ja: "オペラのボックス席"
  card opera_box flavour:
    en: "The best place in town for a nap."
    ja: "町一番の昼寝場所。"
  card overtime:
    en: "Overtime"
    ja: "残業"
  card overtime flavour:
    en: "The clocks have been sent for repair."
    ja: "時計はすべて修理に出しました。"
  card party_friend:
    en: "Friend in the Party"
    ja: "党内の友人"
  card party_friend flavour:
    en: "The finishing line can be moved."
    ja: "ゴールラインは動かせる。"
  card pawnshop:
    en: "Pawnshop"
    ja: "質屋"
  card pawnshop flavour:
    en: "Every scheme needs a small advance."
    ja: "悪だくみにも元手は要る。"
  card peat_works:
    en: "Peat Works"
    ja: "泥炭採掘場"
  card peat_works flavour:
    en: "We sell the ground from under you."
    ja: "お客様の足元の地面、売ります。"
  card photocopier:
    en: "Photocopier"
    ja: "コピー機"
  card photocopier flavour:
    en: "Valid for one use only. Each."
    ja: "1回限り有効。1枚につき。"
  card pickpocket:
    en: "Pickpocket"
    ja: "スリ"
  card pickpocket flavour:
    en: "A firm handshake, and another hand."
    ja: "固い握手と、もう片方の手。"
  card planning_officer:
    en: "Friendly Planning Officer"
    ja: "話のわかる建築課員"
  card planning_officer flavour:
    en: "He measures with a generous tape."
    ja: "彼の巻き尺はよく伸びる。"
  card poisoned_chalice:
    en: "Chairmanship of the Inquiry"
    ja: "調査委員長の椅子"
  card poisoned_chalice flavour:
    en: "It will all blow over."
    ja: "そのうち、ほとぼりも冷める。"
  card power_station:
    en: "Power Station"
    ja: "発電所"
  card power_station flavour:
    en: "Your other works are its best customers."
    ja: "一番のお得意様は自社の工場。"
  card press_release:
    en: "Glowing Press Release"
    ja: "提灯記事"
  card press_release flavour:
    en: "True until Tuesday."
    ja: "火曜日までは真実。"
  card price_fixing:
    en: "Price Fixing"
    ja: "価格カルテル"
  card price_fixing flavour:
    en: "Agreed over a very long lunch."
    ja: "長い長い昼食の席で決まった。"
  card printing_house:
    en: "Printing House"
    ja: "印刷所"
  card printing_house flavour:
    en: "Society pages, priced by the adjective."
    ja: "社交欄は、褒め言葉1つごとの料金です。"
  card private_bank:
    en: "Private Bank"
    ja: "プライベートバンク"
  card private_bank flavour:
    en: "Very private. Hardly a bank."
    ja: "実にプライベート。銀行かどうかは怪しい。"
  card private_island:
    en: "Private Island"
    ja: "プライベートアイランド"
  card private_island flavour:
    en: "Visible at low tide."
    ja: "干潮時には見えます。"
  card protection_racket:
    en: "Protection Racket"
    ja: "みかじめ料"
  card protection_racket flavour:
    en: "Lovely roof. Shame if it leaked."
    ja: "いい屋根だ。雨漏りしたら大変だな。"
  card racehorse:
    en: "Racehorse"
    ja: "競走馬"
  card racehorse flavour:
    en: "Wins whenever it is told to."
    ja: "勝てと言われた日には勝つ。"
  card receivership:
    en: "Receivership"
    ja: "破産管財"
  card receivership flavour:
    en: "Under new mismanagement."
    ja: "放漫経営陣を一新しました。"
  card red_tape:
    en: "Red Tape"
    ja: "お役所仕事"
  card red_tape flavour:
    en: "Form 12b is needed to request form 12b."
    ja: "様式12bの請求には、様式12bが必要です。"
  card robin_hood:
    en: "Wealth Tax"
    ja: "富裕税"
  card robin_hood flavour:
    en: "From the rich to the nearly as rich."
    ja: "大金持ちから、そこそこの大金持ちへ。"
  card roulette:
    en: "Roulette"
    ja: "ルーレット"
  card roulette flavour:
    en: "You have a system."
    ja: "必勝法があるんだ。"
  card ruin:
    en: "Listed Ruin"
    ja: "文化財の廃墟"
  card ruin flavour:
    en: "The council will pay you to take it."
    ja: "引き取れば役場がお金をくれる。"
  card rum_still:
    en: "Rum Still"
    ja: "ラム蒸留所"
  card rum_still flavour:
    en: "Aged for three whole paydays."
    ja: "給料日3回分の長期熟成。"
  card sabotage:
    en: "Sand in the Gears"
    ja: "妨害工作"
  card sabotage flavour:
    en: "He was told which firm, but not which door."
    ja: "会社は教えたが、どの扉かは教え忘れた。"
  card salvage_tug:
    en: "Salvage Tug"
    ja: "サルベージ船"
  card salvage_tug flavour:
    en: "Often first on the scene. Sometimes before it."
    ja: "現場には一番乗り。ときには事故より先に。"
  card scapegoat:
    en: "Scapegoat"
    ja: "身代わり"
  card scapegoat flavour:
    en: "Congratulations on your promotion."
    ja: "ご昇進おめでとうございます。"
  card scrapyard:
    en: "Scrapyard"
    ja: "スクラップ置き場"
  card scrapyard flavour:
    en: "No questions asked, no answers kept."
    ja: "何も聞かない。何も残さない。"
  card shell_game:
    en: "Shell Game"
    ja: "すり替え"
  card shell_game flavour:
    en: "Keep your eye on the deeds."
    ja: "権利書から目を離さないで。"
  card shipyard:
    en: "Shipyard"
    ja: "造船所"
  card shipyard flavour:
    en: "Most of them float."
    ja: "たいていは浮きます。"
  card slush_fund:
    en: "Slush Fund"
    ja: "裏金"
  card slush_fund flavour:
    en: "Three envelopes, no names."
    ja: "封筒が3つ。宛名はなし。"
  card smear_campaign:
    en: "Smear Campaign"
    ja: "中傷キャンペーン"
  card smear_campaign flavour:
    en: "We are only asking questions."
    ja: "疑問を呈しているだけです。"
  card smelter:
    en: "Smelter"
    ja: "製錬所"
  card smelter flavour:
    en: "Built upwind of the competition."
    ja: "商売敵の風上に建てました。"
  card souvenir_works:
    en: "Souvenir Works"
    ja: "土産物工場"
  card souvenir_works flavour:
    en: "Your yacht, now as a paperweight."
    ja: "ご自慢のヨットが文鎮になりました。"
  card spare_parts_depot:
    en: "Spare Parts Depot"
    ja: "交換部品倉庫"
  card spare_parts_depot flavour:
    en: "Nothing they own was built to last."
    ja: "よその機械は、よく壊れる。"
  card sports_car:
    en: "Sports Car"
    ja: "スポーツカー"
  card sports_car flavour:
    en: "It lost a third of its value while you read this."
    ja: "これを読む間に、価値が3分の1落ちた。"
  card stamp_album:
    en: "Stamp Album"
    ja: "スタンプ帳"
  card stamp_album flavour:
    en: "All of them from customs."
    ja: "どれも税関で押されたもの。"
  card start_up:
    en: "Start-Up"
    ja: "スタートアップ"
  card start_up flavour:
    en: "Nobody knows what it makes. It is growing fast."
    ja: "何の会社かは誰も知らないが、急成長中。"
  card storm_surge:
    en: "Storm Surge"
    ja: "高潮"
  card storm_surge flavour:
    en: "It rains on the just and the insured alike."
    ja: "正直者にも保険加入者にも、水は等しく来る。"
  card strike:
    en: "Strike"
    ja: "ストライキ"
  card strike flavour:
    en: "The placards were printed at your expense."
    ja: "プラカード代はあなた持ち。"
  card subsidy:
    en: "Subsidy"
    ja: "補助金"
  card subsidy flavour:
    en: "For the struggling multimillionaire."
    ja: "生活にお困りの億万長者へ。"
  card sweatshop:
    en: "Sweatshop"
    ja: "ブラック工場"
  card sweatshop flavour:
    en: "The inspector keeps a list."
    ja: "監督官はちゃんと数えている。"
  card tax_audit:
    en: "Tax Audit"
    ja: "税務調査"
  card tax_audit flavour:
    en: "An anonymous tip, on your notepaper."
    ja: "匿名の密告は、あなたの便箋で。"
  card tax_scandal:
    en: "Tax Scandal"
    ja: "脱税スキャンダル"
  card tax_scandal flavour:
    en: "Somebody has to sign for it."
    ja: "誰かが判を押さねばならない。"
  card tea_blender:
    en: "Tea Blender"
    ja: "紅茶ブレンド工房"
  card tea_blender flavour:
    en: "Three parts Assam, one part floor."
    ja: "アッサム3に、床のほこり1。"
  card token_mint:
    en: "Counterfeit Mint"
    ja: "偽造所"
  card token_mint flavour:
    en: "Indistinguishable from real wood."
    ja: "本物の木と見分けがつかない。"
  card tool_shop:
    en: "Tool Shop"
    ja: "工具店"
  card tool_shop flavour:
    en: "Crowbars a speciality."
    ja: "バールならお任せください。"
  card trophy_room:
    en: "Trophy Room"
    ja: "トロフィールーム"
  card trophy_room flavour:
    en: "Every head on the wall was bought."
    ja: "壁の剥製は、すべて買ったもの。"
  card trophy_spouse:
    en: "Society Wedding"
    ja: "セレブ婚"
  card trophy_spouse flavour:
    en: "The flowers alone are on instalments."
    ja: "花代だけでも分割払い。"
  card warm_demolition:
    en: "Warm Demolition"
    ja: "不審火"
  card warm_demolition flavour:
    en: "The fire brigade was told to take its time."
    ja: "消防には、ごゆっくりと伝えてある。"
  card white_elephant:
    en: "White Elephant"
    ja: "無用の長物"
  card white_elephant flavour:
    en: "It eats."
    ja: "よく食べる。"
  card whitewash:
    en: "Whitewash"
    ja: "もみ消し"
  card whitewash flavour:
    en: "Two coats, and it never happened."
    ja: "二度塗りすれば、なかったことに。"
  card wind_farm:
    en: "Wind Farm"
    ja: "風力発電所"
  card wind_farm flavour:
    en: "Powered by the owner's speeches."
    ja: "動力は社長の演説。"
  card wine_cellar:
    en: "Wine Cellar"
    ja: "ワインセラー"
  card wine_cellar flavour:
    en: "Far too good to drink."
    ja: "もったいなくて飲めない。"
  card yacht:
    en: "Yacht"
    ja: "ヨット"
  card yacht flavour:
    en: "Longer than the harbour."
    ja: "港より長い。"

  ## Labels, questions, reminders and printed texts
  "text Collect your base income first, then from your factories in the order you got them.":
    en: "Collect your base income first, then from your factories in the order you got them."
    ja: "先に基本収入を受け取り、その後、手に入れた順に工場が生産する。"
  "text A card in the Exchange counts too.":
    en: "A card in the Exchange counts too."
    ja: "取引所のカードも対象になる。"
  card strike text:
    en: "Bind this card to an opponent's factory. While bound, that factory produces nothing."
    ja: "このカードを対戦相手の工場1枚に付ける。付いている間、その工場は何も生産しない。"
  card night_shift text:
    en: "Bind this card to one of your factories. While bound, that factory produces twice as much."
    ja: "このカードをあなたの工場1枚に付ける。付いている間、その工場が生産するお金とマーカーは2倍になる。"
  card protection_racket text:
    en: "Bind this card to an opponent's factory. While bound, that factory pays its money to you instead of its owner."
    ja: "このカードを対戦相手の工場1枚に付ける。付いている間、その工場が生産するお金は、持ち主の代わりにあなたが得る。"
  ability play:
    en: "play"
    ja: "プレイ"
  "text Reaching a victory target only ends the game. The most points win.":
    en: "Reaching a victory target only ends the game. The most points win."
    ja: "目標点に達してもゲームが終わるだけで、勝つのは得点が最も高いプレイヤー。"
  card overtime text:
    en: "Until the end of the round, your factories produce twice as much."
    ja: "ラウンドの終了時まで、あなたの各工場が生産するお金とマーカーは2倍になる。"
  "text The payment counts as taking money.":
    en: "The payment counts as taking money."
    ja: "この支払いは、お金を奪う効果として扱う。"
  card insurance text:
    en: "{1} points. Bind this card to one of your factories or status symbols. The insured card cannot be taken in a swap. If an effect would remove it, remove this insurance from the game instead."
    ja: "{1}点。このカードを、あなたの工場またはステータスシンボル1枚に付ける。付けた先のカードは交換で取られない。また、それが効果で除外される場合、代わりにこの保険をゲームから除外する。"
  "text If it has fewer, remove them all.":
    en: "If it has fewer, remove them all."
    ja: "足りなければ、すべて取り除く。"
  card blackout text:
    en: "Choose an opponent. Until the end of the Income phase, that player's factories produce nothing."
    ja: "対戦相手を1人選ぶ。収入フェイズの終了時まで、そのプレイヤーの工場は何も生産しない。"
  "text This includes any markers it produces.":
    en: "This includes any markers it produces."
    ja: "マーカーも生産する。"
  "text {0} players need {1} cards, but this deck has {2}.":
    en: "{0} players need {1} cards, but this deck has {2}."
    ja: "{0}人で遊ぶにはカードが{1}枚必要ですが、このデッキには{2}枚しかありません。"
  "text The cards in play print too few victory points to reach the target of {0}.":
    en: "The cards in play print too few victory points to reach the target of {0}."
    ja: "使用するカードの得点をすべて合わせても、目標の{0}に届きません。"
  text Refill:
    en: "Refill"
    ja: "補充"
  "text The draw pile is empty, so the discards are shuffled into a new one":
    en: "The draw pile is empty, so the discards are shuffled into a new one"
    ja: "山札が尽きたため、捨て札をシャッフルして新しい山札にした"
  text Play:
    en: "Play"
    ja: "プレイ"
  "text Play a card?":
    en: "Play a card?"
    ja: "カードをプレイしますか？"
  "text Play a card in reply?":
    en: "Play a card in reply?"
    ja: "対応してカードをプレイしますか？"
  text Auction:
    en: "Auction"
    ja: "競り"
  "text Nobody wants {0} for the second time, so it is discarded":
    en: "Nobody wants {0} for the second time, so it is discarded"
    ja: "{0}は2回売れ残ったため、捨て札になった"
  "text Play it now?":
    en: "Play it now?"
    ja: "今すぐプレイしますか？"
  text Income:
    en: "Income"
    ja: "収入"
  "text Use a card?":
    en: "Use a card?"
    ja: "カードを使用しますか？"
  "text You have too many factories. Remove one from the game":
    en: "You have too many factories. Remove one from the game"
    ja: "工場が上限を超えています。ゲームから除外する工場を1枚選んでください"
  "text {0} has too many factories, and gives up {1}":
    en: "{0} has too many factories, and gives up {1}"
    ja: "{0}は工場が上限を超えたため、{1}を手放した"
  text Empire:
    en: "Empire"
    ja: "帝国"
  text On the victory target:
    en: "On the victory target"
    ja: "目標点に到達"
  text On the empty draw pile:
    en: "On the empty draw pile"
    ja: "山札切れ"
  "text A factory produces in each Income phase.":
    en: "A factory produces in each Income phase."
    ja: "工場は収入フェイズごとに生産を行う。"
  "text A status symbol scores points.":
    en: "A status symbol scores points."
    ja: "ステータスシンボルは得点になる。"
  "text An influence card is played once, and works while it is bound to a player or a card.":
    en: "An influence card is played once, and works while it is bound to a player or a card."
    ja: "影響力カードは1回だけプレイし、プレイヤーかカードに付いている間、効果を発揮する。"
  "text An action card is played for its effect. Then it loses a marker, or if it has none, leaves the game.":
    en: "An action card is played for its effect. Then it loses a marker, or if it has none, leaves the game."
    ja: "アクションカードはプレイして効果を得る。その後マーカーを1個失い、マーカーがなければゲームから除外される。"
  "text A card's timing says when it can be played. Normal: when won, or in the Play phase. Restricted: Play. Stack: Refill. Gavel: Auction. Money bag: Income. Lightning: at all of these, and in reply.":
    en: "A card's timing says when it can be played. Normal: when won, or in the Play phase. Restricted: Play. Stack: Refill. Gavel: Auction. Money bag: Income. Lightning: at all of these, and in reply."
    ja: "タイミングはカードをプレイできる時を示す。通常：落札時かプレイフェイズ。制限付き：プレイ。カードの山：補充。木づち：競り。金袋：収入。稲妻：これらすべてと、他のカードへの対応時。"
  "text The Exchange holds the cards that are up for auction.":
    en: "The Exchange holds the cards that are up for auction."
    ja: "取引所には競りにかけられるカードが並ぶ。"
  "text Your empire is all the cards that you own.":
    en: "Your empire is all the cards that you own."
    ja: "帝国とは、あなたが持つすべてのカードである。"
  "text Markers lie on a card, and do what its text says. Each gives an action card one more use.":
    en: "Markers lie on a card, and do what its text says. Each gives an action card one more use."
    ja: "マーカーはカードの上に置かれ、そのテキストどおりに働く。アクションカードはマーカー1個につき1回多く使える。"
  "text The minimum bid is the least that can be bid for a card.":
    en: "The minimum bid is the least that can be bid for a card."
    ja: "最低入札額は、そのカードに入札できる最も低い額である。"
  "text Production is the money that a factory brings its owner in each Income phase.":
    en: "Production is the money that a factory brings its owner in each Income phase."
    ja: "生産額は、収入フェイズごとに工場が持ち主にもたらすお金である。"
  "text Marker production is how many markers a factory puts on itself in each Income phase.":
    en: "Marker production is how many markers a factory puts on itself in each Income phase."
    ja: "マーカー生産量は、収入フェイズごとにその工場に置かれるマーカーの数である。"
  "text Friesematenten: Die Schattenmänner":
    en: "Friesematenten: Die Schattenmänner"
    ja: "フリーゼマテンテン：影の男たち"
  "text Friesematenten is the property of its makers. Of these cards, only Fata Morgana is theirs.":
    en: "Friesematenten is the property of its makers. Of these cards, only Fata Morgana is theirs."
    ja: "Friesematentenの権利は制作者に帰属します。これらのカードのうち、制作者によるものは「蜃気楼」だけです。"
  text Which card sets are shuffled:
    en: "Which card sets are shuffled"
    ja: "使用するカードセット"
  text Each player picks 15 of 30 cards to bring into the game:
    en: "Each player picks 15 of 30 cards to bring into the game"
    ja: "各プレイヤーが30枚から15枚を選んでゲームに入れる"
  "text Each player's money at the start":
    en: "Each player's money at the start"
    ja: "各プレイヤーの最初の所持金"
  text The base income:
    en: "The base income"
    ja: "基本収入"
  text The victory points that end the game:
    en: "The victory points that end the game"
    ja: "ゲームが終了する得点"
  text How many cards the Exchange is filled to:
    en: "How many cards the Exchange is filled to"
    ja: "取引所に並べるカードの枚数"
  text How many factories a player may own:
    en: "How many factories a player may own"
    ja: "1人が持てる工場の枚数"
  text Who starts the next round:
    en: "Who starts the next round"
    ja: "次のラウンドのスタートプレイヤー"
  "text Players see each other's money":
    en: "Players see each other's money"
    ja: "所持金を公開する"
  "text +{number} :marker: when won":
    en: "+{number} :marker: when won"
    ja: "落札時 :marker: +{number}"
  "text Set {number}":
    en: "Set {number}"
    ja: "セット{number}"
  text The kinds of card:
    en: "The kinds of card"
    ja: "カードの種類"
  "text Red. It produces money or markers each round.":
    en: "Red. It produces money or markers each round."
    ja: "赤。毎ラウンド、お金やマーカーを生産する。"
  "text Yellow. It is there for its points.":
    en: "Yellow. It is there for its points."
    ja: "黄。主に得点源になる。"
  "text Blue. Play it once to bind it; it works while it is bound.":
    en: "Blue. Play it once to bind it; it works while it is bound."
    ja: "青。プレイして対象に付ける。付いている間、効果を発揮する。"
  "text Green. Each use takes a marker off it. With none left, a use removes it from the game.":
    en: "Green. Each use takes a marker off it. With none left, a use removes it from the game."
    ja: "緑。使うたびにマーカーを1個取り除く。マーカーがないときに使うと、ゲームから除外される。"
  text Values:
    en: "Values"
    ja: "数値"
  text Minimum bid:
    en: "Minimum bid"
    ja: "最低入札額"
  text Markers when won:
    en: "Markers when won"
    ja: "落札時のマーカー"
  "text Put this many markers on the card when you win it.":
    en: "Put this many markers on the card when you win it."
    ja: "落札したとき、この数のマーカーをカードに置く。"
  text Victory points:
    en: "Victory points"
    ja: "得点"
  text Negative points:
    en: "Negative points"
    ja: "マイナス点"
  "text Red, with a minus sign. Take them off your score.":
    en: "Red, with a minus sign. Take them off your score."
    ja: "マイナス記号付きの赤い数字。得点から差し引く。"
  text Star:
    en: "Star"
    ja: "星印"
  "text This value varies. The card's text says how.":
    en: "This value varies. The card's text says how."
    ja: "この値は変動する。カードのテキストを参照。"
  text Production:
    en: "Production"
    ja: "生産額"
  text Binding:
    en: "Binding"
    ja: "カードを付ける"
  text Binds to a player:
    en: "Binds to a player"
    ja: "プレイヤーに付ける"
  "text It works for, or against, the player that it is bound to.":
    en: "It works for, or against, the player that it is bound to."
    ja: "付けられたプレイヤーに、有利または不利な効果を与える。"
  text Binds to a card:
    en: "Binds to a card"
    ja: "カードに付ける"
  "text It leaves the game when that card does, or changes owner.":
    en: "It leaves the game when that card does, or changes owner."
    ja: "付けた先のカードが場を離れるか、その持ち主が変わると、ゲームから除外される。"
  text When a card can be played:
    en: "When a card can be played"
    ja: "プレイできるタイミング"
  text Key to the symbols:
    en: "Key to the symbols"
    ja: "アイコン一覧"
  text Money:
    en: "Money"
    ja: "お金"
  text Markers:
    en: "Markers"
    ja: "マーカー"
  text No symbol:
    en: "No symbol"
    ja: "アイコンなし"
  "text Right after you win it, or in phase 2.":
    en: "Right after you win it, or in phase 2."
    ja: "落札した直後、またはフェイズ2。"
  text Phase 2 only:
    en: "Phase 2 only"
    ja: "フェイズ2限定"
  "text Not right after you win it.":
    en: "Not right after you win it."
    ja: "落札した直後にはプレイできない。"
  text Phase 1:
    en: "Phase 1"
    ja: "フェイズ1"
  "text Before or after the Exchange is refilled.":
    en: "Before or after the Exchange is refilled."
    ja: "取引所を補充する前か後。"
  text Phase 3:
    en: "Phase 3"
    ja: "フェイズ3"
  "text In the auction: before an offer, on your turn to bid, or after a sale.":
    en: "In the auction: before an offer, on your turn to bid, or after a sale."
    ja: "カードが競りにかけられる前、自分が入札する番、または落札の後。"
  text Phase 4:
    en: "Phase 4"
    ja: "フェイズ4"
  "text Before or after income is paid.":
    en: "Before or after income is paid."
    ja: "収入を受け取る前か後。"
  text Any time:
    en: "Any time"
    ja: "いつでも"
  "text At each of the moments above.":
    en: "At each of the moments above."
    ja: "上記のどのタイミングでもよい。"
  "text The lowest opening bid. The bank pays out a winning bid that is below zero.":
    en: "The lowest opening bid. The bank pays out a winning bid that is below zero."
    ja: "最初の入札に必要な額。落札額がマイナスなら、その分を銀行から受け取る。"
  "text What the card adds to your score.":
    en: "What the card adds to your score."
    ja: "このカードによって得られる得点。"
  "text Money for you, and markers for the factory, in each Income phase.":
    en: "Money for you, and markers for the factory, in each Income phase."
    ja: "収入フェイズごとに、あなたが得るお金と、工場に置かれるマーカー。"
  text Marker:
    en: "Marker"
    ja: "マーカー"
  "text It lies on a card. Each use of an action card takes one off it.":
    en: "It lies on a card. Each use of an action card takes one off it."
    ja: "カードの上に置く。アクションカードは、使うたびに1個取り除く。"
  ability use:  ## no text has this yet, but a variant's may
    en: "use"
    ja: "使用"
