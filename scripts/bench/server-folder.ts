// The folder of a server that has been running for a long time.
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {freshSnapshot, matchFrom, type Snapshot, twoHumans} from '../../source/match/match.js';
import {drop, legalColumns, newGame} from '../../source/rules/game.js';
import {entryOf, newProfile} from '../../source/server/profiles/profile.js';
import {fileIdOf, profileFormat} from '../../source/server/profiles/profile-file.js';
import {randomCode} from '../../source/server/rooms/codes.js';
import {newRoom} from '../../source/server/rooms/reducer.js';
import {type Person, type Seat, timeForMove} from '../../source/server/rooms/room.js';
import {roomFormat} from '../../source/server/rooms/room-file.js';
import {type Format, nameOf} from '../../source/server/vault/contents.js';
import {fileNameOf} from '../../source/server/vault/editions.js';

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

/** Stores so many slow games in play, half of them open, and their players' profiles. */
export function fillFolder(folder: string, games: number): void {
	const guests = Math.ceil((2 * games) / pastGames);
	const person = (n: number): Person => ({
		id: `SHA256:${String(n % guests).padStart(43, 'x')}`,
		name: `stored${n % guests}`,
		network: `192.0.2.${(n % guests) % 250}`,
	});
	const seat = (n: number): Seat => ({...person(n), presence: 'away', since: 0, hasNews: false});
	function store<Value>(format: Format<Value>, id: string, value: Value): void {
		const text = JSON.stringify({version: format.version, ...format.fieldsOf(value)});
		writeFileSync(join(folder, fileNameOf(nameOf(format, id), 1)), text, {mode: 0o600});
	}

	mkdirSync(folder, {recursive: true});
	for (let n = 0; n < games; n++) {
		const id = n.toString(16).padStart(12, '0');
		store(roomFormat, id, {
			...newRoom(id, n % 2 === 0 ? randomCode(6) : undefined, person(n), 0),
			pace: 'slow',
			seats: {red: seat(n), yellow: seat(n + 1 + Math.floor(n / guests))},
			match: matchFrom(unfinishedGame()),
			turn: {left: timeForMove.slow ?? 0, from: 0},
		});
	}

	for (let n = 0; n < guests; n++) {
		const past = Array.from({length: pastGames}, (_, game) => {
			const {id, name} = person(n + game + 1);
			const resigned = {...unfinishedGame(), forfeit: {winner: 'red', reason: 'resigned'}} as const;
			return entryOf(`${n}-${game}`, resigned, {id, name, result: 'won'});
		});
		store(profileFormat, fileIdOf(person(n).id), {...newProfile(person(n), 0), past});
	}
}
