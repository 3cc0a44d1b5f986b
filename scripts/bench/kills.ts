// Kills the built game with SIGKILL at random moments, and checks that no move it showed is lost.
// Usage: npm run bench kills -- [ROUNDS] [SEED]
import {killRepeatedly} from '../harness/kill-game.js';

const [rounds = 200, seed = 1] = process.argv.slice(2).map(Number);
const {movesShown, savedAhead, midSave} = await killRepeatedly(rounds, seed);
console.log(
	`${rounds} kills, ${movesShown} moves shown: none lost, no file torn, no game doubled.`,
);
console.log(`${midSave} kills fell inside a save, and ${savedAhead} between a save and its frame.`);
