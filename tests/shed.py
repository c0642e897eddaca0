"""A small game without luck, for tests of the terminal and of saves."""

SHED = """
game shed "Shed" { players 1..2 }

option echoes = no "The bell answers its own ringing"

kind tool
value weight of tool = 1

zone pocket of player { seen by you }
zone bench of player { active }
counter wish of player { seen by you }
counter rings

ability use of tool

verb wield target: tool "wield {target}" { resolve use of target }
verb ring "ring the bell" { raise rings by 1 }

tool anvil "Anvil" { weight 5, score 2 }
tool magnet "Magnet" { use { until work ends { double weight of each tool } } }
tool bell "Bell" { use { ring }, when you ring { ring if echoes } }
tool ruby "Ruby" { score 7 }
tool opal "Opal" { score 1 }

phase main {
  set starter to player_one
  move [first anvil in box, first magnet in box, first bell in box] to bench of starter
  move first ruby in box to pocket of starter
  move first opal in box to pocket of left of starter
  repeat 2 times { work }
  make each player { choose 10..99 as number "Make a wish" { set wish to number } }
}

term player_one = first of everyone

phase work "Work" {
  make starter {
    repeat 3 times {
      may choose tools in bench where it is not an anvil as choice "Use a tool?" { wield choice }
    }
  }
}

result {
  score points of bench "Bench"
  score points of pocket "Pocket"
}
"""
