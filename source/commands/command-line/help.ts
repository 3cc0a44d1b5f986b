export const help: string = `Connect Four in your terminal.

Usage
  connect-four [options]      Play. Picks up an unfinished match.
    --red WHO, --yellow WHO   human (the default), 1-6, or a level's name:
                              beginner casual club strong expert perfect
    --vs WHO                  Short for --yellow WHO
    --first red|yellow        Who starts the first game (red)
    --moves GAME              Start from this position
    --new                     A new match; so do the options above
    --plain                   Line by line, for screen readers and pipes
    --hints, --no-hints       Show how each column ends
    --theme NAME              classic or colour-blind
    --ascii, --no-color, --no-animation
    --seed N                  The computer plays the same way again

  connect-four review [GAME|FILE|-] [--json] [--plain] [--first red|yellow]
      Find the move that lost a game; with none given, your last one.
  connect-four solve [GAME...] [--all] [--no-book] [--stats]
      Print exact scores; with no games, of each line on stdin.
  connect-four history [--json]
      List past games, and your record against each level.
  connect-four serve [--host ADDRESS] [--port N] [--authorized-keys FILE]
      Host games for friends, who join with plain ssh (127.0.0.1:2222).
      docs/hosting.md has its limits and environment variables.

  A GAME is its columns, 1-7, in order: 4453, "4 4 5 3" or "d1 d2 e1 c1".
  Add --zero-based if its columns run from 0 to 6.

Keys
  Arrows move, Enter drops, u undoes, m is the menu, ? is help, q quits.

Examples
  connect-four --vs club
  connect-four --red perfect --yellow expert
  connect-four --moves 4453 --hints
  connect-four review 4455667
  connect-four solve --all 4453

Exit codes: 0 done, 1 bad or unfinished input, 2 wrong usage.
`;
