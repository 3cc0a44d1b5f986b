// What is said while a game is finished. Nothing here names a move that the rule leaves open.

import {aimMarks, pictureOfPlan} from '../../coach/picture.js';
import {allowedBy, type RuledPlan} from '../../coach/plan.js';
import {type Mark, marksOf, type Remark} from '../../coach/remark.js';
import {describeLastStep, describeStep} from '../../coach/rule-words.js';
import {phrasesFor, sentences} from '../../coach/voice.js';
import {cellAt} from '../../rules/board.js';
import {type Game, landingRow, lastDisc, moverOf} from '../../rules/game.js';
import {colourNames, opponentOf} from '../../rules/players.js';
import {landingCell} from '../../rules/threats.js';
import {count} from '../../text/words.js';
import {type Finish, leadLeft, planLeft} from './finish.js';

const say = phrasesFor({});

/** Names the kind of finish, and leaves its move to be found. */
export function askToFind({kind, lead, plan, start}: Finish): string {
	if (kind === 'chain') return 'You can win with a chain of threats. Find where it starts.';
	const other = colourNames[opponentOf(moverOf(start))];
	const result = plan?.goal === 'draw' ? 'never loses' : 'wins';
	const does = plan
		? `starts a plan that ${result}${plan.pair ? ', with a pair' : ''}`
		: `gets a chain of threats ready, whatever ${other} plays`;
	const isUnclear = plan && pictureOfPlan(plan).theirs.length > 0;
	const warning = isUnclear
		? ` Its picture gives ${other} four too, but the rule stops that in time. So look only for your own.`
		: '';
	if (lead.length === 1) return `One move ${does}.${warning} Find that move.`;
	const threats = lead.length === 2 ? 'one threat' : `${lead.length - 1} threats`;
	return `After ${threats} that ${other} must block, one move ${does}.${warning} Find the ${lead.length > 2 ? 'first ' : ''}threat.`;
}

/** Both holes are empty, or the last disc took one and the other is now wanted. */
function isPairOpen({pair}: RuledPlan, board: Game): boolean {
	const last = lastDisc(board);
	const isFresh = (cell: number): boolean => !!last && cell === cellAt(last.column, last.row);
	return pair?.every(cell => board.cells[cell] === undefined || isFresh(cell)) ?? false;
}

/** The plan's line and its pair, for as long as each is still there to be had. */
export function standingMarks(plan: RuledPlan, board: Game): Mark[] {
	const marks = aimMarks(pictureOfPlan(plan));
	const other = opponentOf(moverOf(board));
	const isSpoilt = marks.some(({kind, cell}) => kind === 'line' && board.cells[cell] === other);
	return marks.filter(({kind}) => (kind === 'line' ? !isSpoilt : isPairOpen(plan, board)));
}

function askByRule(plan: RuledPlan, board: Game): Remark {
	const {key, pair} = plan;
	const terms = sentences(
		key !== undefined &&
			landingRow(board, key) !== undefined &&
			`the key column is ${say.number(key)}`,
		pair && isPairOpen(plan, board) && `the pair is ${say.cell(pair[0])} and ${say.cell(pair[1])}`,
	);
	const text = `${terms} Answer by the rule.`.trim();
	return {text, board, marks: standingMarks(plan, board), plan};
}

/** After a reply. A finish that `isTold` has named its lead already, so that is no secret. */
export function askToGoOn(finish: Finish, board: Game, isTold: boolean): Remark {
	const {kind, plan, start} = finish;
	const [next] = leadLeft(finish, board);
	const told = (text: string): Remark => ({text, board, marks: []});
	if (next === undefined) return plan ? askByRule(plan, board) : told('Now you can make four.');
	if (start === board) return told(askToFind(finish));
	if (isTold) return {...told(`The ${kind} goes on in ${say.column(next)}.`), plan};
	return told(`Find the next move of the ${kind}.`);
}

/** Undefined where the coach's usual clue will do. */
export function clueFor(finish: Finish, board: Game): Remark | undefined {
	const {plan} = finish;
	if (!plan) return undefined;
	const left = planLeft(finish, board);
	if (!left) {
		const last = allowedBy(plan, board).step === 'elsewhere' && describeLastStep(plan);
		const text = [describeStep(plan, board), last].filter(Boolean).join(' ');
		return {text, board, marks: standingMarks(plan, board), plan};
	}

	const {line, pair} = pictureOfPlan(left);
	if (!line) return undefined;
	const text = sentences(
		`the plan aims for the four ${say.line(line)}`,
		pair && `its pair is ${say.cell(pair[0])} and ${say.cell(pair[1])}`,
		`look for the ${left.lead.length > 1 ? 'moves' : 'move'} after which the picture gives you that four`,
	);
	return {text, board, marks: aimMarks(pictureOfPlan(left))};
}

/** The move to make, or every move that the rule allows. */
export function answerFor(finish: Finish, board: Game): Remark | undefined {
	const {plan, remark, kind, start} = finish;
	const [next] = leadLeft(finish, board);
	const marksAt = (columns: readonly number[]): Mark[] =>
		marksOf(
			'better',
			moverOf(board),
			columns.map(column => landingCell(board, column)),
		);
	if (next !== undefined && board.moves.length === start.moves.length) {
		const marks = [...marksAt([next]), ...remark.marks];
		return {text: `${remark.text} Play ${say.column(next)}.`, board, marks, plan};
	}

	if (next !== undefined)
		return {
			text: `The ${kind} goes on in ${say.column(next)}.`,
			board,
			marks: marksAt([next]),
			plan,
		};
	if (!plan) return undefined;
	const {columns} = allowedBy(plan, board);
	const text = `${describeStep(plan, board)} The rule allows ${say.anyOf(columns)}.`;
	return {text, board, marks: marksAt(columns), plan};
}

export type Slips = {readonly takenBack: number; readonly shown: number};

/** Says only what happened. */
export function describeWin({kind}: Finish, {takenBack, shown}: Slips): string {
	const how = kind === 'plan' ? 'by the rule' : 'with a chain of threats';
	if (takenBack + shown === 0) return `You won ${how}, and made no slip.`;
	return sentences(
		'you won in the end',
		takenBack > 0 && `${count(takenBack, 'move')} had to be taken back`,
		shown > 0 && `you were shown ${count(shown, 'answer')}`,
	);
}
