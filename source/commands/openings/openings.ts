import {courseRules} from '../../course/position-id.js';
import {rowsFrom} from '../../course/rows-from.js';
import type {Plan} from '../../engine/prover.js';
import {formatCell, formatMoves} from '../../notation/moves.js';
import {readPosition} from '../../notation/read-game.js';
import {formatRules} from '../../notation/rules-name.js';
import {type Game, newGame} from '../../rules/game.js';
import {type Colour, colours} from '../../rules/players.js';
import {areSameRules} from '../../rules/rules.js';
import {study} from '../learn/study.js';
import {CommandError, exitCodes, print} from '../process/output.js';
import {openStorage} from '../process/storage.js';
import type {ReviewOptions} from '../review/options.js';
import {countIfInPlay} from '../review/saved-games.js';

function startOf(options: ReviewOptions): Game {
	if (options.input === undefined) return newGame({first: options.first});
	const read = readPosition(options.input, options);
	if (!read.ok) throw new CommandError(`Cannot open that game: ${read.reason}`);
	const {game} = read.value;
	if (areSameRules(game.rules, courseRules)) return game;
	throw new CommandError(
		`The course has no openings for ${formatRules(game.rules)}. Try connect-four analyse.`,
	);
}

function planAsJson({lead, key, pair}: Plan): object {
	return {
		lead: lead.map(column => column + 1),
		key: key === undefined ? null : key + 1,
		pair: pair?.map(formatCell) ?? null,
	};
}

function asJson(start: Game): string {
	const rowsOf = (colour: Colour): object[] =>
		(start.outcome === 'open' ? rowsFrom(colour, start.moves) : []).map(
			({moves, column, kind, plan}) => ({
				moves: formatMoves(moves),
				column: column + 1,
				kind,
				...(plan && {plan: planAsJson(plan)}),
			}),
		);
	return `${JSON.stringify(Object.fromEntries(colours.map(colour => [colour, rowsOf(colour)])))}\n`;
}

export async function openings(options: ReviewOptions): Promise<number> {
	const start = startOf(options);
	if (start.moves.length > 0) countIfInPlay(openStorage(), start);
	if (!options.json) return study(['openings', {start}], options);
	await print(asJson(start));
	return exitCodes.done;
}
