// The rule by which a plan is played. A plan is proved for every move that these words allow.
import type {RuleStep} from '../engine/proofs/rule.js';
import {rowOf, rowsOf} from '../rules/board.js';
import {type Game, landingRow, moverOf} from '../rules/game.js';
import {type Colour, colourNames, opponentOf} from '../rules/players.js';
import {lineWord, type Rules} from '../rules/rules.js';
import {landingCell, threatAbove} from '../rules/threats.js';
import {alternatives} from '../text/words.js';
import {allowedBy, type RuledPlan} from './plan.js';
import {phrasesFor, sentences, type Voice} from './voice.js';

/** A disc there leaves its column with an odd number of holes. */
function isRowToAvoid({rows}: Rules, row: number): boolean {
	return (rows - row) % 2 === 0;
}

/** "row 1, 3 or 5". */
function rowsToAvoid(rules: Rules): string {
	const rows = rowsOf(rules).filter(row => isRowToAvoid(rules, row));
	return `row ${alternatives(rows.map(row => row + 1))}`;
}

export const ruleHeading: string = 'Each turn, do the first of these that you can.';

/** Spoken to the plan's owner. The sides go by their colours, as the reader may be either. */
export function stepsOfRule({start, pair}: RuledPlan): string[] {
	const [name, line] = [colourNames[opponentOf(moverOf(start))], lineWord(start.rules)];
	return [
		`Make ${line}.`,
		`Block ${name}'s ${line}.`,
		'Win in two moves.',
		...(pair ? [`If ${name} has just taken one hole of the pair, take the other.`] : []),
		`Play on top of ${name}'s last disc.`,
		'Play elsewhere.',
	];
}

/** How to play elsewhere. `list` lays out the kinds of hole, between the words before and after. */
export function describeLastStep(
	{start, key, pair}: RuledPlan,
	voice: Voice = {},
	list: (holes: readonly string[]) => string = holes => ` ${holes.join('; ')}. `,
): string {
	const [owner, other] = [moverOf(start), opponentOf(moverOf(start))];
	const reserved = [key !== undefined && phrasesFor(voice).column(key), pair && 'the pair'].filter(
		Boolean,
	);
	const holes = list([
		`just under a ${other} threat`,
		`just under a ${owner} one`,
		...(reserved.length > 0 ? [`in ${reserved.join(' or ')}`] : []),
		`in ${rowsToAvoid(start.rules)}`,
	]);
	return `Cross out these holes in turn, unless none would be left:${holes}Of the rest, take the highest. If two are level, take the nearer to the middle.`;
}

export function describeRule(plan: RuledPlan, voice: Voice = {}): string {
	return [ruleHeading, ...stepsOfRule(plan), describeLastStep(plan, voice)].join(' ');
}

/** What the rule asks of the owner now, without the column. */
export function describeStep(plan: RuledPlan, board: Game): string {
	const {step, columns} = allowedBy(plan, board);
	const [name, line] = [colourNames[opponentOf(moverOf(board))], lineWord(board.rules)];
	const asks: Readonly<Record<RuleStep, string>> = {
		win: `You can make ${line}.`,
		block: `${name} is about to make ${line}, so you must block.`,
		'win-in-two': 'You can win in two moves, by making two threats at once.',
		pair: `${name} took one hole of the pair, so take the other.`,
		'on-top': `Play on top of ${name}'s last disc.`,
		elsewhere: `${name} filled that column, so the rule's last step applies.`,
	};
	return step === 'lead' ? `The plan goes on in column ${(columns[0] ?? 0) + 1}.` : asks[step];
}

/** Why the rule does not allow a column. */
export function describeBreach(plan: RuledPlan, board: Game, column: number): string {
	const {step, columns} = allowedBy(plan, board);
	if (step !== 'elsewhere') return describeStep(plan, board);
	const [owner, other] = [moverOf(board), opponentOf(moverOf(board))];
	const say = phrasesFor({you: owner});
	const isUnder = (colour: Colour, at: number): boolean =>
		threatAbove(board, at, colour) !== undefined;
	const faults: [string, (at: number) => boolean | undefined][] = [
		[`is just under ${say.whose(other)} threat`, at => isUnder(other, at)],
		['is just under your own threat', at => isUnder(owner, at)],
		['is in the key column', at => at === plan.key],
		['is one of the pair', at => plan.pair?.includes(landingCell(board, at))],
		[
			`is in ${rowsToAvoid(board.rules)}`,
			at => isRowToAvoid(board.rules, rowOf(landingCell(board, at))),
		],
	];
	const [fault] = faults.find(([, has]) => has(column) && !columns.some(has)) ?? [];
	if (fault) return sentences(`the rule crosses out that hole, because it ${fault}`);
	const isLevel = landingRow(board, column) === landingRow(board, columns[0] ?? 0);
	return `The rule leaves another hole that is ${isLevel ? 'as high, and nearer to the middle' : 'higher'}.`;
}
