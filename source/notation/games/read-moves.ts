// Moves among prose. The reading that knows their form accounts for every token, or refuses.

import {accept} from '../../rules/result.js';
import type {Rules} from '../../rules/rules.js';
import {countMoves, groupsOf, isMove, linesOf, type Tokens, tokenise} from '../tokens.js';
import {type Attempt, refuseAt, type Setting, severalGames, type WrittenGame} from '../written.js';
import {foldBrackets} from './brackets.js';
import {isEnglish, settleLetters} from './letters.js';
import {readList} from './list.js';
import {attachNumbers} from './numbers.js';
import {isScore, phrasesOf} from './phrases.js';
import {readSides, readTurns} from './players.js';

export function tokensOf(text: string, rules: Rules, line?: number): Tokens {
	return attachNumbers(foldBrackets(settleLetters(tokenise(text, rules, line))));
}

/** Undefined if no reading finds any moves. */
export function readMoves(tokens: Tokens, setting: Setting): Attempt<WrittenGame> | undefined {
	const phrases = phrasesOf(tokens, setting.rules);
	const read =
		readSides(phrases, setting) ?? readTurns(phrases) ?? readList(phrases, setting.rules);
	const [start, end] = read?.ok ? [read.value.moves[0], read.value.moves.at(-1)] : [];
	const within = start && end ? tokens.slice(tokens.indexOf(start), tokens.indexOf(end)) : [];
	const divider = within.find(({kind}) => kind === 'divider');
	return divider ? refuseAt(divider.line, severalGames) : read;
}

/** Beside a game that is plainly marked, prose is commentary. A line of bare moves is not. */
function isBare(line: Tokens, at: number): boolean {
	const moves = line.filter(token => isMove(token) && !isEnglish(token));
	// A sentence may be wrapped just before its last number.
	const isEnough = at === 0 ? moves[0] || line[0]?.kind === 'number' : countMoves(moves) > 2;
	return Boolean(isEnough) && !isScore(moves) && !line.some(({kind}) => kind === 'word');
}

/** Each time that a text tells its game. `isMarked` if a link, JSON or a board was taken from it. */
export function tellingsIn(
	tokens: Tokens,
	isMarked: boolean,
	setting: Setting,
): Attempt<WrittenGame>[] {
	const [label, second] = tokens.filter(({kind}) => kind === 'label');
	if (second) return [refuseAt(second.line, severalGames)];
	if (!label && !isMarked) return [readMoves(tokens, setting) ?? []].flat();

	// A `Moves:` line marks the game, to the end of its paragraph.
	const paragraphs = groupsOf(tokens, token => token.startsParagraph || token === label);
	const own = paragraphs.find(([token]) => token === label) ?? [];
	const others = paragraphs.filter(each => each !== own && linesOf(each).some(isBare)).flat();
	const told = [own, others].flatMap(part => readMoves(part, setting) ?? []);
	const isEmpty = label && own[1]?.line !== label.line && !own.some(isMove);
	return told.length === 0 && isEmpty ? [accept({moves: [], rules: label.rules})] : told;
}
