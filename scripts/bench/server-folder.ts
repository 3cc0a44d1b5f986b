// Makes the folder of a server that has been running for a long time. Takes FOLDER and GAMES.

import {freshSnapshot, matchFrom, type Snapshot, twoHumans} from '../../source/match/match.js';
import {drop, legalColumns, newGame} from '../../source/rules/game.js';
import {hostFilesIn} from '../../source/server/database/folder.js';
import {migrate} from '../../source/server/database/migrations.js';
import {namesFor, peopleRowsIn} from '../../source/server/database/people-rows.js';
import {profileIn} from '../../source/server/database/profile-rows.js';
import {outdateDeadlines, roomRowsIn} from '../../source/server/database/room-rows.js';
import {connect, inTransaction} from '../../source/server/database/sqlite.js';
import {directTables} from '../../source/server/database/tables.js';
import {defaultLimits} from '../../source/server/limits.js';
import {invitationLength, randomCode} from '../../source/server/people/codes.js';
import {newRoom} from '../../source/server/rooms/reducer.js';
import {type Seat, timeForMove} from '../../source/server/rooms/room.js';
import {loadHostKey} from '../../source/server/ssh/host-key.js';

/** For each guest, who has this many games in play too. */
const pastGames: number = 10;

function unfinishedGame(): Snapshot {
	let game = newGame();
	while (game.moves.length < 30) {
		const columns = legalColumns(game);
		const next = drop(game, columns[Math.floor(Math.random() * columns.length)] ?? 0);
		if (!next.ok || next.value.outcome !== 'open') break;
		game = next.value;
	}

	return {...freshSnapshot(twoHumans), game};
}

/** Stores so many slow games in play, half of them open, and as many again in their players' histories. */
async function fillFolder(folder: string, games: number): Promise<void> {
	const guests = Math.ceil((2 * games) / pastGames);
	const person = (n: number): Pick<Seat, 'id' | 'name' | 'network'> => ({
		id: `stored${n % guests}`,
		name: `stored${n % guests}`,
		network: `192.0.2.${(n % guests) % 250}`,
	});
	const seat = (n: number): Seat => ({...person(n), presence: 'away', since: 0, hasNews: false});
	const samples = Array.from({length: 100}, unfinishedGame);
	const sample = (n: number): Snapshot => samples[n % samples.length] ?? unfinishedGame();

	loadHostKey(hostFilesIn(folder).hostKey);
	const connection = await connect(hostFilesIn(folder).database);
	migrate(connection);
	outdateDeadlines(connection, defaultLimits);
	const tables = directTables(connection);
	const rooms = roomRowsIn(tables, {limits: defaultLimits, now: () => 0, log: console.error});
	inTransaction(connection, () => {
		for (let n = 0; n < games; n++) {
			const audience = n % 2 === 0 ? {code: randomCode(invitationLength)} : {};
			rooms.write({
				...newRoom(n.toString(16).padStart(12, '0'), audience, person(n), 0),
				pace: 'slow',
				seats: {red: seat(n), yellow: seat(n + 1 + Math.floor(n / guests))},
				match: matchFrom(sample(n)),
				turn: {left: timeForMove.slow ?? 0, from: 0},
			});
		}

		for (let n = 0; n < guests; n++) {
			const {id, name, network} = person(n);
			peopleRowsIn(tables).write({id, ...namesFor(name), network, seenAt: 0});
			const profile = profileIn(tables, id);
			for (let game = 0; game < pastGames; game++) {
				const forfeit = {winner: 'red', reason: 'resigned'} as const;
				profile.writeGame({
					...sample(n + game),
					forfeit,
					id: `${game}`,
					playedAt: new Date(),
					ownColour: 'red',
				});
				profile.addScore(person(n + game + 1), {won: 1});
			}
		}
	});
	connection.close();
}

const [folder, games] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder, and a number of games.');
await fillFolder(folder, Number(games));
