// Moves that each name their player: "Red chose column 4", "1. R4 Y4", "🔴 d1".
import {accept, type Result} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {movesLabel} from '../move-text/lines.js';
import {readMoveList} from '../move-text/move-list.js';
import {looseMovesIn} from '../move-text/prose.js';
import {colourNamed} from '../statements.js';
import {type Fault, type Found, faultAt, type TextLine, type WrittenMove} from '../written.js';

const gap: string = String.raw`[\s,;:.>→*|!?-]{0,8}`;
const entry: RegExp = new RegExp(
	[
		String.raw`(?:(?:move |turn )?\d+[.):])?`,
		'(?<player>red|yellow|r|y|🔴|🟡|player ?[12])',
		'(?:(?:plays|played|chose|chooses|drops|dropped|a|disc|in|into|column|col) ){0,5}',
		String.raw`(?<move>[a-g]?\d|[a-g](?! [a-z]))(?![\p{L}\p{N}])`,
	]
		.map(part => gap + part)
		.join(''),
	'giuy',
);

/** Two entries may be a match's score: "Red 2, Yellow 1". */
const fewestEntries: number = 3;

export function findLog(lines: readonly TextLine[]): Result<Found, Fault> {
	const parts = lines.map(({line, text}) => {
		const bare = text.trim().replace(/\s+/g, ' ');
		const entries = [...bare.matchAll(entry)];
		return {line, entries, remark: bare.slice(entries.map(([whole]) => whole).join('').length)};
	});
	const entries = parts.flatMap(({line, entries}) =>
		entries.map(({groups}) => ({line, player: groups?.player ?? '', move: groups?.move ?? ''})),
	);
	const [opening] = entries;
	// Our own review lists the moves again, below its `Moves:` line.
	if (!opening || entries.length < fewestEntries || lines.some(({text}) => movesLabel.test(text))) {
		return accept({rest: lines});
	}

	for (const {line, remark} of parts) {
		const [loose] = looseMovesIn(remark);
		if (loose) return faultAt(line, `${quote(loose)} is left over; write a move as "Red 4"`);
	}

	const sideOf = (player: string = ''): string => colourNamed(player) ?? player.slice(-1);
	const moves: WrittenMove[] = [];
	for (const [index, {line, player, move}] of entries.entries()) {
		if (sideOf(player) === sideOf(entries[index - 1]?.player)) {
			return faultAt(line, `${quote(player)} moves twice running; add the missing move`, index + 1);
		}

		const read = readMoveList(move, line);
		if (!read.ok) return read;
		moves.push(...read.value);
	}

	return accept({
		games: [{line: opening.line, moves, first: colourNamed(opening.player)}],
		rest: [],
	});
}
