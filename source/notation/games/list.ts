// A list of moves, numbered or not, with a title above it and remarks after.

import {refuse} from '../../rules/result.js';
import type {Rules} from '../../rules/rules.js';
import {colourNamed} from '../statements.js';
import {countMoves} from '../tokens.js';
import {type Attempt, doubtful, type WrittenGame} from '../written.js';
import {checkLayout} from './layout.js';
import {isEnglish} from './letters.js';
import {accountFor, introduces, type Phrase} from './phrases.js';

/** After these, the move before belongs to the sentence: "3 was better", "3 holds", "2 to go". */
const linkingWord: RegExp =
	/^(?:were|are|would|should|could|won|lost|or|and|to|of|in|instead|[a-z]+s)$/;

/** Whether its last move could be the start of the words that follow. */
function startsSentence({line, moves}: Phrase, next: Phrase | undefined): boolean {
	const [word, last] = [next?.words[0], moves.at(-1)];
	if (word?.line !== line || word.before !== ' ' || !last || countMoves([last]) > 2) return false;
	const isSetApart = /[,;.]/.test(last.before) && last.before !== moves.at(-2)?.before;
	const isAlone = (moves.length === 1 || isSetApart) && last.number === undefined;
	return isAlone || isEnglish(last) || linkingWord.test(word.text);
}

/** "Sequence: 4 4", "position startpos moves 4", "Ann: 4453", or "I lost 4455667". */
function announcesGame({words, name, moves}: Phrase): boolean {
	const [first, word] = [moves[0], words.at(-1)];
	if (!first || colourNamed(name)) return false;
	if (/^moves$/i.test(word?.text ?? '')) return true;
	// "Game 3 4 4" may be game 3, and "Ann 1523" a rating.
	const isSetOff =
		/[:=>[("]/.test(first.before) || (introduces(word) && !/^game$/i.test(word?.text ?? ''));
	return isSetOff ? name === '' || countMoves(moves) > 3 : first.text.length > (name ? 4 : 3);
}

function gameAmong(played: readonly Phrase[]): readonly Phrase[] {
	const leadOf = (phrase?: Phrase): string => `${phrase?.words.map(({text}) => text)}`;
	// "play 4" on every line, or "Turn 3: column 4".
	const isRepeated = played.length > 1 && played.every(each => leadOf(each) === leadOf(played[0]));
	const bare = played.filter(({words, name, moves}) => {
		const isTurn = moves[0]?.number !== undefined || (isRepeated && countMoves(moves) === 1);
		return words.length === 0 || (name === '' && isTurn);
	});
	if (!bare[0]) return played.filter(announcesGame).slice(0, 1);
	const above = played[played.indexOf(bare[0]) - 1];
	const isStart = above?.moves[1] && introduces(above.words.at(-1)) && announcesGame(above);
	return isStart ? [above, ...bare] : bare;
}

export function readList(
	phrases: readonly Phrase[],
	rules: Rules,
): Attempt<WrittenGame> | undefined {
	const game = new Set(gameAmong(phrases.filter(({moves}) => moves.length > 0)));
	const moves = [...game].flatMap(phrase => phrase.moves);
	if (moves.length === 0) return undefined;
	const cut = phrases.find((each, at) => game.has(each) && startsSentence(each, phrases[at + 1]));
	const refusal = cut ? doubtful(cut.moves.slice(-1)) : checkLayout(moves, rules);
	return refusal ? refuse(refusal) : accountFor(phrases, {moves});
}
