// Moves that name their player: "Ann 4, Bob 4", or a line for each, "Red: 4 5" and "Yellow: 4 3".

import {accept, refuse} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {capitalise} from '../../text/words.js';
import {colourNamed} from '../statements.js';
import {countMoves, isDigits, linesOf, movesIn, moveToken} from '../tokens.js';
import {
	type Attempt,
	doubtful,
	missing,
	refuseAt,
	type Setting,
	type WrittenGame,
} from '../written.js';
import {checkLayout, oddLine} from './layout.js';
import {isNumbered, unnumbered} from './numbers.js';
import {accountFor, isScore, type Phrase} from './phrases.js';

export const whoBegan: string =
	'Yellow is listed before Red; say who began with --first red or --first yellow';

export function readTurns(phrases: readonly Phrase[]): Attempt<WrittenGame> | undefined {
	const played = phrases.filter(({words, moves}) => moves[0] && (words[0] || !isScore(moves)));
	const named = played.filter(({name, moves}) => name !== '' && countMoves(moves) === 1);
	const repeated = named.findIndex(({name}, at) => name === named[at + 2]?.name);
	const [first, second] = named.slice(Math.max(0, repeated));
	if (!first) return undefined;
	// Until a name comes round again, these may be a score above the game, or any words.
	const isAlone =
		named.length === played.length && named.every(({name}) => name.split(' ').length < 3);
	const isMove = second || colourNamed(first.name) || first.moves[0]?.number !== undefined;
	if (repeated === -1 && !(isAlone && isMove)) return undefined;

	const isPlayer = ({name}: Phrase): boolean => name === first.name || name === second?.name;
	const [start, end] = [phrases.indexOf(first), phrases.indexOf(named.findLast(isPlayer) ?? first)];
	const turns = phrases.filter(
		(each, at) => at <= end && (isPlayer(each) ? at >= start - 1 : at > start && each.moves[0]),
	);
	for (const [at, {line, name, moves}] of turns.entries()) {
		if (moves.length === 0) return refuse(missing(line, at + 1));
		if (name === turns[at - 1]?.name) {
			return refuseAt(
				line,
				`${quote(capitalise(name))} moves twice in a row; add the missing move`,
				at + 1,
			);
		}

		if (countMoves(moves) > 1 || name !== turns[at % 2]?.name) return refuse(doubtful(moves));
	}

	const moves = turns.flatMap(turn => turn.moves);
	const score = oddLine(linesOf(moves), line => line.length === 2 && line.every(isDigits));
	const refusal = isNumbered(moves) ? unnumbered(moves) : score && doubtful(score);
	return refusal ? refuse(refusal) : accountFor(played, {moves, first: colourNamed(first.name)});
}

export function readSides(
	phrases: readonly Phrase[],
	{rules, first}: Setting,
): Attempt<WrittenGame> | undefined {
	// "Ann: 4455" may be posting a game, and "First game: 4 4 5" is no player.
	const isSide = ({name, words, moves}: Phrase): boolean =>
		Boolean(colourNamed(name)) ||
		(name !== '' && countMoves(moves) === moves.length && !words.some(({text}) => text === 'game'));
	const [top, bottom] = phrases.filter(each => each.moves.length > 0 && isSide(each)).slice(-2);
	if (!top || !bottom || top.name === bottom.name || top.line === bottom.line) return undefined;
	// A name with one number may be a title, unless it is a colour.
	if (countMoves(top.moves) < 2 && !(colourNamed(top.name) && countMoves(bottom.moves) > 1))
		return undefined;
	const refusal = checkLayout(top.moves, rules) ?? checkLayout(bottom.moves, rules);
	const listed = refusal
		? refuse(refusal)
		: accountFor(phrases, {moves: [...top.moves, ...bottom.moves]});
	if (!listed.ok) return listed;

	// Unless we are told, whoever has a move more began, or else whoever is listed first.
	const lead = countMoves(top.moves) - countMoves(bottom.moves);
	if (lead === 0 && !first && top.name === 'yellow') return refuseAt(top.line, whoBegan);
	const isSwapped = first && colourNamed(bottom.name) ? bottom.name === first : lead < 0;
	const sides = isSwapped ? [bottom, top] : [top, bottom];
	const lists = sides.map(({line, moves}) => ({line, texts: moves.flatMap(movesIn)}));
	const moves = Array.from({length: Math.max(...lists.map(({texts}) => texts.length))}, (_, at) =>
		lists.map(({line, texts}) => moveToken(texts[at] ?? '', line)),
	);
	return accept({...listed.value, moves: moves.flat(), first: colourNamed(sides[0]?.name ?? '')});
}
