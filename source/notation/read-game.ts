// Reads games and boards as people write them. Every number in a text is accounted for, and all
// that it holds must tell of one game; otherwise it is refused.

import {type Discs, type Game, gameOf} from '../rules/game.js';
import {colours} from '../rules/players.js';
import {accept, type Result, refuse} from '../rules/result.js';
import {type Rules, standardRules} from '../rules/rules.js';
import {quote} from '../text/printable.js';
import {isColumnLabels, takeDrawings} from './boards/drawings.js';
import {mayBeUsual, meaningsOf, refuseSize, sizeOf} from './boards/symbols.js';
import {takeEmbedded} from './games/embedded.js';
import {tellingsIn, tokensOf} from './games/read-moves.js';
import {spellOutTable} from './games/table.js';
import {playBoard, playGame, playTellings} from './play-written.js';
import {maxGameBytes, type Reading, type ReadOptions, tooLargeMessage} from './reading.js';
import {bracketsPattern, formatRules, rulesFrom} from './rules-name.js';
import {
	agreedRules,
	type Claim,
	rulesIn,
	sizeGiven,
	takeRules,
	widestRules,
} from './stated-rules.js';
import {statementsOf} from './statements.js';
import {tidy} from './tidy.js';
import {moveToken} from './tokens.js';
import {type Attempt, blankOut, refuseAt, type WrittenGame} from './written.js';

const nothing: RegExp = new RegExp(String.raw`^(?:""|''|\[\s*\])?\s*(?:${bracketsPattern})?$`, 'i');
const moveCount: RegExp = /^[^\w\n]{0,4}moves ?: *([1-9]\d?) *$/im;

/** A board beside a game may be a diagram of any move in any line, with either side as red. */
function isDiagramOf({game, variations = []}: Reading, meanings: readonly Discs[]): boolean {
	return meanings.some(({rules, cells}) =>
		[game.moves, ...variations].some(moves => {
			const stage = moves.slice(0, cells.filter(Boolean).length);
			return colours.some(first => `${gameOf(stage, {rules, first}).cells}` === `${cells}`);
		}),
	);
}

function withoutBoard(
	text: string,
	{columns}: Rules,
	game: Attempt<Reading> | undefined,
): Attempt<Reading> {
	// Under a board in symbols that we do not know, its labels must not pass for a game.
	const lines = text.split('\n');
	const labels =
		lines.filter(line => line.trim()).length > 5
			? lines.findIndex(line => isColumnLabels(line, columns))
			: -1;
	if (labels !== -1)
		return refuseAt(
			labels + 1,
			'this looks like the labels of a board; draw one with R, Y and a full stop',
		);
	const cure = 'write the columns played, as "Moves: 4453", or draw the board';
	return (
		game ??
		refuseAt(
			undefined,
			`no moves were found in ${quote(text.trim().replace(/\s+/g, ' '))}; ${cure}`,
		)
	);
}

function readText(text: string, options: ReadOptions): Attempt<Reading> {
	const embedded = takeEmbedded(text);
	const named = takeRules(embedded.rest);
	const claims: Claim[] = [options, ...embedded.claims, ...named.taken];
	// A flat list of cells has no shape of its own, so it must not settle a size that is in doubt.
	const usual = agreedRules(claims).ok ? standardRules : undefined;
	const boards = takeDrawings(named.rest, sizeGiven(claims) ?? usual);
	const drawing = boards.taken.at(-1);
	const size = drawing && sizeOf(drawing);
	if (size && !size.ok) return size;
	const {first: opener, fromZero} = statementsOf(text);
	const prose = spellOutTable(boards.rest, options.first ?? opener);
	if (!prose.ok) return prose;
	const stated = {...statementsOf(`${embedded.rest}\n${prose.value}`), fromZero};
	const first = options.first ?? stated.first;
	const widest = widestRules([...claims, {board: size?.value}]);
	const tokens = tokensOf(prose.value, widest);
	const written = embedded.taken.map(read => read(widest));
	const tellings = (isMarked: boolean): Attempt<WrittenGame>[] => [
		...written,
		...tellingsIn(tokens, isMarked, {...options, rules: widest, first}),
	];
	const isEmpty = !drawing && !written[0] && nothing.test(boards.rest.trim());
	const found = isEmpty
		? [accept({moves: [], rules: boards.rest})]
		: tellings(Boolean(drawing ?? written[0]));
	claims.push(...found.map(each => rulesIn((each.ok && each.value.rules) || '')));
	const rules = agreedRules([...claims, {board: size?.value}]);
	// Where the moves are refused, it is not known what follows them.
	if (!rules.ok) return found.find(each => !each.ok) ?? rules;
	const setting = {...options, rules: rules.value};
	const game = playTellings(found, setting, stated);
	if (!drawing) return withoutBoard(text, rules.value, game);
	const meanings = meaningsOf(drawing, rules.value, Boolean(first ?? stated.mover));
	if (!meanings.ok) return meanings;
	if (!sizeGiven(claims) && mayBeUsual(drawing, rules.value)) {
		const cure = `add the line "Board: ${formatRules(rules.value)}" if that is meant`;
		return refuseSize(drawing, rules.value, `${cure}, or draw 7 columns and 6 rows`);
	}

	const line = drawing[0]?.line;
	if (game?.ok && !isDiagramOf(game.value, meanings.value)) {
		return refuseAt(line, 'the moves do not lead to this board; give one or the other');
	}

	if (game) return game;
	// Prose beside a board is a note, unless it tells the game that the board shows.
	const told = playTellings(tellings(false), setting, stated);
	if (told?.ok && told.value.game.moves.length > 2 && isDiagramOf(told.value, meanings.value))
		return told;
	const played = boards.taken[1]
		? refuse('the text holds more than one board; give one at a time')
		: playBoard(meanings.value, first, stated.mover);
	return played.ok ? played : refuseAt(line, played.reason);
}

function read(given: string, options: ReadOptions): Attempt<Reading> {
	// `solve` reads these by the thousand.
	const rules = /^[1-9]{1,41}$/.test(given) ? rulesFrom(options) : undefined;
	if (rules?.ok) return playGame({moves: [moveToken(given, 1)]}, {...options, rules: rules.value});
	// Tidying spells out ligatures, of which some stand for 18 letters.
	const text = given.length > maxGameBytes ? undefined : tidy(given);
	if (text === undefined || text.length > 2 * maxGameBytes)
		return refuse({message: tooLargeMessage});
	if (/^position fen .* moves /m.test(text)) {
		return refuse({
			message: 'the text has a board and then more moves; give the board or the whole game',
		});
	}

	// `Moves: 7` is a game of one move, or counts the moves of the game that the rest tells.
	const whole = readText(text, options);
	const count = Number(moveCount.exec(text)?.[1]);
	const rest = count ? readText(text.replace(moveCount, blankOut), options) : undefined;
	if (!rest?.ok || rest.value.game.moves.length !== count) return whole;
	if (!whole.ok) return rest;
	const unclear = `"Moves: ${count}" could be moves or a count of them; if it is a count, remove it`;
	return whole.value.game.moves.length === count ? whole : refuse({message: unclear});
}

/** A refusal is a message: "line 2, move 7: column 1 is full". */
export function readPosition(text: string, options: ReadOptions = {}): Result<Reading, string> {
	const reading = read(text, options);
	if (reading.ok) return reading;
	const {message, line, move} = reading.reason;
	const hasLines = /[\r\n]/.test(text.trimEnd());
	const place = [hasLines && line && `line ${line}`, move && `move ${move}`].filter(Boolean);
	return refuse(place.length > 0 ? `${place.join(', ')}: ${message}` : message);
}

/** For a caller to whom a made-up order is as good as a real one. */
export function readGame(text: string, options?: ReadOptions): Result<Game, string> {
	const reading = readPosition(text, options);
	return reading.ok ? accept(reading.value.game) : reading;
}
