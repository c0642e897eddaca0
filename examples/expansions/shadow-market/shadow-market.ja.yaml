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
  counter sealed_bid:
    en: "sealed bid"
    ja: "秘密入札額"
  counter votes:
    en: "vote"
    ja: "票"
    counter: "票"
  part prize:
    en: "prize"
    ja: "賞金"
  part fine:  ## no text has this yet, but a variant's may
    en: "fine"
    ja: "罰金"

  ## Adjectives
  ## As it stands before a noun: 完成した, 単作の, 有名な.
  term within_reach:
    en: "whose conditions you meet"
    ja: "あなたがプレイ条件を満たす"

  ## Verbs
  ## With no subject, and the verb last, in its dictionary form: {target}を盗む.
  ##   conjugation, if needed: its class, if that is guessed wrong
  verb bet:
    en: "roll two dice and gain {prize} for each pip, but on doubles pay {fine} instead"
    ja: "ダイスを2個振り、ゾロ目なら{fine}を失い、そうでなければ出目の合計×{prize}を得る"
  verb trade_purses:
    en: "swap all {their} money with {victim}"
    ja: "{victim}と所持金をすべて交換する"

  ## Statements
  ## A whole clause in the dictionary form: {target}が盗まれる.
  ##   conjugation, if needed: its class, if that is guessed wrong
  term auction_time:
    en: "it is the Auction phase"
    ja: "競りフェイズ中である"
  verb trade_purses passively:  ## no text has this yet, but a variant's may
    en: "{victim} is traded purses"
    ja: "{victim}が所持金を交換される"

  ## Cards: names, flavour and their own texts
  card back_room_dice:
    en: "Back-Room Dice"
    ja: "裏部屋のサイコロ"
  card blacklist:
    en: "Blacklist"
    ja: "ブラックリスト"
  card borrowed_plans:
    en: "Borrowed Plans"
    ja: "拝借した計画書"
  card borrowed_plans flavour:
    en: "Great minds think alike, one after the other."
    ja: "天才は同じことを考える。少し遅れて。"
  card career_ladder:
    en: "Career Ladder"
    ja: "出世のはしご"
  card career_ladder flavour:
    en: "Every rung has somebody's fingers on it."
    ja: "どの段にも、誰かの指がかかっている。"
  card clean_sweep:
    en: "Clean Sweep"
    ja: "一斉摘発"
  card clean_sweep flavour:
    en: "The auditors came on a Monday."
    ja: "監査は月曜にやって来た。"
  card consolation_prize:
    en: "Consolation Prize"
    ja: "残念賞"
  card consolation_prize flavour:
    en: "It is the taking part that counts."
    ja: "参加することに意義がある。"
  card embassy:
    en: "Embassy"
    ja: "大使館"
  card embassy flavour:
    en: "Foreign soil, down to the doormat."
    ja: "玄関マットまで外国領。"
  card gagging_order:
    en: "Gagging Order"
    ja: "口止め命令"
  card gagging_order flavour:
    en: "No comment."
    ja: "ノーコメント。"
  card inside_tip:
    en: "Inside Tip"
    ja: "耳寄りな話"
  card inside_tip flavour:
    en: "You didn't hear it from me."
    ja: "私から聞いたことは内緒で。"
  card letterbox_firm:
    en: "Letterbox Firm"
    ja: "ペーパーカンパニー"
  card loan_shark:
    en: "Loan Shark"
    ja: "高利貸し"
  card loan_shark flavour:
    en: "He never forgets a face, or a kneecap."
    ja: "客の顔は忘れない。膝の位置も。"
  card lucky_guess:
    en: "Lucky Guess"
    ja: "まぐれ当たり"
  card lucky_guess flavour:
    en: "Call it intuition."
    ja: "勘というやつです。"
  card master_forgery:
    en: "Master Forgery"
    ja: "完璧な贋作"
  card master_forgery flavour:
    en: "Even the paint is the right age."
    ja: "絵の具の古さまで本物。"
  card matching_chimneys:
    en: "Matching Chimneys"
    ja: "おそろいの煙突"
  card matching_chimneys flavour:
    en: "Two of everything, in case one is noticed."
    ja: "何でも2つずつ。1つがばれたときのために。"
  card moving_goalposts:
    en: "Moving Goalposts"
    ja: "動くゴールポスト"
  card moving_goalposts flavour:
    en: "Rich? You call that rich?"
    ja: "金持ち？　その程度で？"
  card numbered_account:
    en: "Numbered Account"
    ja: "匿名口座"
  card numbered_account flavour:
    en: "Discretion is our interest."
    ja: "秘密厳守が当行の利息です。"
  card pact:
    en: "Pact"
    ja: "密約"
  card paper_empire:
    en: "Paper Empire"
    ja: "紙の帝国"
  card paper_empire flavour:
    en: "Two brass plates and a doorbell."
    ja: "表札が2枚に、呼び鈴が1つ。"
  card rich_aunt:
    en: "Rich Aunt"
    ja: "金持ちのおば"
  card rich_aunt flavour:
    en: "Just this once, dear."
    ja: "今回だけですよ。"
  card sealed_envelopes:
    en: "Sealed Envelopes"
    ja: "封印入札"
  card sealed_envelopes flavour:
    en: "No peeking."
    ja: "のぞき見は禁止。"
  card skim_the_cream:
    en: "Skim the Cream"
    ja: "上前をはねる"
  card skim_the_cream flavour:
    en: "They will hardly miss it."
    ja: "どうせ気づきはしない。"
  card stolen_plans:
    en: "Stolen Plans"
    ja: "盗まれた計画書"
  card switched_briefcases:
    en: "Switched Briefcases"
    ja: "かばんの取り違え"
  card switched_briefcases flavour:
    en: "They do all look alike."
    ja: "どれもよく似ていますからね。"
  card town_meeting:
    en: "Town Meeting"
    ja: "住民集会"
  card town_meeting flavour:
    en: "Not in my back yard."
    ja: "うちの近所はお断り。"
  card trade_discount:
    en: "Trade Discount"
    ja: "業者割引"
  card trade_discount flavour:
    en: "For you, a special price."
    ja: "お客様だけの特別価格です。"
  card turning_tide:
    en: "Turning Tide"
    ja: "潮目の変化"
  card tycoon:
    en: "Tycoon"
    ja: "大富豪"
  card undertaker:
    en: "Undertaker"
    ja: "葬儀屋"
  card undertaker flavour:
    en: "Business has never been better."
    ja: "かつてない好景気です。"
  card veto:
    en: "Veto"
    ja: "拒否権"
  card veto flavour:
    en: "Served at the very last moment."
    ja: "届くのは、いつも土壇場。"

  ## Labels, questions, reminders and printed texts
  "text Each value scores only once.":
    en: "Each value scores only once."
    ja: "3枚以上あっても、グループは1つと数える。"
  "text Factories with the same points count only once.":
    en: "Factories with the same points count only once."
    ja: "同じ得点の工場は1枚だけ数える。"
  "text Accept the alliance?":
    en: "Accept the alliance?"
    ja: "同盟を受け入れますか？"
  "text Allies win together.":
    en: "Allies win together."
    ja: "同盟したプレイヤーは一緒に勝利する。"
  "text Ignore its timing. They keep the card.":
    en: "Ignore its timing. They keep the card."
    ja: "タイミングは問わない。選んだカードは持ち主の手元に残る。"
  "text {0} is created":
    en: "{0} is created"
    ja: "{0}が場に加わった"
  "text The other cards stay where they are.":
    en: "The other cards stay where they are."
    ja: "残りは順番を変えずに山札に戻す。"
  "text Your sealed bid for {0}":
    en: "Your sealed bid for {0}"
    ja: "{0}への秘密入札額"
  "text {0} bids {1}":
    en: "{0} bids {1}"
    ja: "{0}は{1}で入札した"
  card sealed_envelopes text:
    en: "Choose a card in the Exchange. All players bid for it in secret, ignoring its minimum bid. The highest bidder pays their bid to the bank and takes the card into their empire. You win ties; other ties go by turn order."
    ja: "取引所のカードを1枚選ぶ。全員が入札額をひそかに決め、同時に公開する。最低入札額は無視する。最高額を入札したプレイヤーは、その額を銀行に支払い、そのカードを自分の帝国に加える。同額ならあなたを優先し、あなたが含まれなければ手番順の早いプレイヤーを優先する。"
  "text How much do you pay in, in secret?":
    en: "How much do you pay in, in secret?"
    ja: "ひそかにいくら預けますか？"
  "text The money goes to the bank, in secret.":
    en: "The money goes to the bank, in secret."
    ja: "支払い先は銀行。額は秘密にする。"
  text Vote for a factory to be removed:
    en: "Vote for a factory to be removed"
    ja: "除外する工場に投票してください"
  card town_meeting text:
    en: "All players vote in secret for a factory in any empire. Remove the factory with the most votes from the game. You break ties."
    ja: "全員が、いずれかの帝国にある工場1枚にひそかに投票する。最も多くの票を集めた工場をゲームから除外する。同数ならあなたが選ぶ。"
  "text The dice show {0} and {1}":
    en: "The dice show {0} and {1}"
    ja: "出目は{0}と{1}だった"
