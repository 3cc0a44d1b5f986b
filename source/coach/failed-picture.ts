// Why a move starts no plan, told in the picture that it leaves.

import {Board} from '../engine/proofs/board.js';
import {findEscape} from '../engine/proofs/escape.js';
import {holesOf} from '../engine/proofs/picture.js';
import {pairsOn} from '../engine/proofs/tactics.js';
import {columnOf} from '../rules/board.js';
import {type Game, moverOf} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {afterMoves} from './best-line.js';
import {holeMarks, type Pictured, picture, pictureMarks, pictureOfPlan} from './picture.js';
import type {RuledPlan} from './plan.js';
import {marksOf, type Remark} from './remark.js';
import {phrasesFor, sentences} from './voice.js';

function isClear({own, theirs}: Pictured, {goal}: RuledPlan): boolean {
	return theirs.length === 0 && (own.length > 0 || goal === 'draw');
}

/** A pair is granted only to someone who has been told that the plan has one. */
function bestPicture(after: Game, right: RuledPlan): Pictured {
	const pairs = right.pair ? pairsOn(new Board(after)) : [];
	const paired = pairs.map(pair => picture(after, {pair}));
	return [picture(after), ...paired].find(each => isClear(each, right)) ?? picture(after);
}

/** As the lesson has it: a column that the line needs, with an odd number of holes outside the pair. */
function keyOf({board, line = [], owners}: Pictured): number | undefined {
	const isOdd = (column: number): boolean =>
		[...owners.keys()].filter(cell => columnOf(cell) === column).length % 2 === 1;
	return holesOf(board, line).map(columnOf).find(isOdd);
}

function explainEscape(seen: Pictured, {goal}: RuledPlan, isMistake: boolean): Remark {
	const {board, pair} = seen;
	const say = phrasesFor({you: opponentOf(moverOf(board))});
	const other = say.name(moverOf(board));
	const looks = `after ${say.column(board.moves.at(-1) ?? 0)} the picture looks right`;
	const line = findEscape(board, {key: keyOf(seen), pair}, goal === 'win');
	if (line) {
		const result = afterMoves(board, line).outcome === 'draw' ? 'a draw' : 'a win';
		const text = sentences(looks, `but if you keep to the rule, ${other} can get ${result}`);
		return {text, board, marks: [], line};
	}

	const but = isMistake
		? `${other} can make the holes fall another way`
		: 'the rule alone is not proved to be enough';
	return {text: sentences(`${looks}, but ${but}`), board, marks: pictureMarks(seen)};
}

/** For the owner of `right`, who tried `column` at its start. `isMistake` if that changed the result. */
export function explainByPicture(right: RuledPlan, column: number, isMistake: boolean): Remark {
	const [owner, other] = [moverOf(right.start), opponentOf(moverOf(right.start))];
	const say = phrasesFor({you: owner});
	const board = afterMoves(right.start, [column]);
	const seen = bestPicture(board, right);
	if (isClear(seen, right)) return explainEscape(seen, right, isMistake);

	const made = lineWord(board.rules);
	const gives = `after ${say.column(column)}, playing on top gives`;
	const noPair = right.pair && 'no pair mends that picture';
	const [theirs] = seen.theirs;
	if (theirs) {
		const text = sentences(`${gives} ${say.name(other)} ${made} ${say.line(theirs)}`, noPair);
		return {text, board, marks: [...marksOf('line', other, theirs), ...holeMarks(seen)]};
	}

	const wanted = pictureOfPlan(right).line ?? [];
	const lost = holesOf(board, wanted).filter(cell => seen.owners.get(cell) === other);
	const text = sentences(
		`${gives} you no ${made}`,
		`you want the one ${say.line(wanted)}`,
		lost[0] !== undefined && `but ${say.name(other)} would get ${say.cell(lost[0])}`,
		noPair,
	);
	const marks = [...marksOf('line', other, lost), ...marksOf('line', owner, wanted)];
	return {text, board, marks: [...marks, ...holeMarks(seen)]};
}
