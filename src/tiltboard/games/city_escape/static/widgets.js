// City Escape's own parts of the table, by kind.

import { contest } from "./contest.js";
import { blackjack } from "./contests/blackjack.js";
import { bruteStrength } from "./contests/brute-strength.js";
import { buttonClick } from "./contests/button-click.js";
import { dangerDive } from "./contests/danger-dive.js";
import { hangman } from "./contests/hangman.js";
import { parkour } from "./contests/parkour.js";
import { safeCrack } from "./contests/safe-crack.js";
import { spoons } from "./contests/spoons.js";
import { ticTacToe } from "./contests/tic-tac-toe.js";
import { crew, drawnCard, reset, street } from "./street.js";

/** @type {Record<string, WidgetMaker>} */
export const widgets = {
  street,
  reset,
  crew,
  drawn: drawnCard,
  blackjack: contest(blackjack),
  "brute-strength": contest(bruteStrength),
  "tic-tac-toe": contest(ticTacToe),
  hangman: contest(hangman),
  spoons: contest(spoons),
  "button-click": contest(buttonClick),
  parkour: contest(parkour),
  "danger-dive": contest(dangerDive),
  "safe-crack": contest(safeCrack),
};
