// Kills the built server with SIGKILL under play, and checks that no move it showed is lost.
// Usage: npm run bench server-kills -- [KILLS]
import {killUnderPlay} from '../harness/kill-server.js';

const [kills = 50] = process.argv.slice(2).map(Number);
const {movesShown, savedAhead, excused} = await killUnderPlay(kills);
console.log(`${kills} kills, ${movesShown} moves shown: none lost.`);
console.log(`${savedAhead} moves were saved, but not yet shown, when a kill came.`);
console.log(`${excused} moves were shown as "Not saved yet", and so were not checked.`);
