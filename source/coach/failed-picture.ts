// Why a move starts no plan, told in the picture that it leaves.
import {Board} from '../engine/proofs/board.js';
import {holesOf} from '../engine/proofs/picture.js';
import {pairsOn} from '../engine/proofs/tactics.js';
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

/** For the owner of `right`, who tried `column` at its start. `isMistake` if that changed the result. */
export function explainByPicture(right: RuledPlan, column: number, isMistake: boolean): Remark {
	const [owner, other] = [moverOf(right.start), opponentOf(moverOf(right.start))];
	const say = phrasesFor({you: owner});
	const board = afterMoves(right.start, [column]);
	const seen = bestPicture(board, right);
	if (isClear(seen, right)) {
		const but = isMistake
			? `${say.name(other)} can make the holes fall another way`
			: 'the rule alone is not proved to be enough';
		const text = sentences(`after ${say.column(column)} the picture looks right, but ${but}`);
		return {text, board, marks: pictureMarks(seen)};
	}

	const made = lineWord(board.rules);
	const gives = `after ${say.column(column)}, playing on top gives`;
	const [theirs] = seen.theirs;
	if (theirs) {
		const text = sentences(`${gives} ${say.name(other)} ${made} ${say.line(theirs)}`);
		return {text, board, marks: [...marksOf('line', other, theirs), ...holeMarks(seen)]};
	}

	const wanted = pictureOfPlan(right).line ?? [];
	const lost = holesOf(board, wanted).filter(cell => seen.owners.get(cell) === other);
	const text = sentences(
		`${gives} you no ${made}`,
		`you want the one ${say.line(wanted)}`,
		lost[0] !== undefined && `but ${say.name(other)} would get ${say.cell(lost[0])}`,
	);
	const marks = [...marksOf('line', other, lost), ...marksOf('line', owner, wanted)];
	return {text, board, marks: [...marks, ...holeMarks(seen)]};
}
