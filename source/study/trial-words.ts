// What a trial adds to the coach's words.

import {afterMoves} from '../coach/best-line.js';
import {explainByPicture} from '../coach/failed-picture.js';
import type {Ply} from '../coach/judge.js';
import {threatMarks} from '../coach/nudge.js';
import {planOf, type RuledPlan} from '../coach/plan.js';
import type {Reason, ReasonKind} from '../coach/reason.js';
import {describeNoBetter, explainWrongTry} from '../coach/reason-words.js';
import {marksOf, type Remark} from '../coach/remark.js';
import type {ReviewedPly} from '../coach/review.js';
import {phrasesFor, sentences, type Voice} from '../coach/voice.js';
import {columnOf} from '../rules/board.js';
import {type Game, moverOf} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {landingCell, readyThreats} from '../rules/threats.js';

/** The coach cannot show a win that was missed without giving it away, so say what the try lacks. */
function describeLack({kind, board, ply}: Reason, voice: Voice): string | undefined {
	if (kind !== 'missed-sequence') return undefined;
	const say = phrasesFor(voice);
	const opponent = opponentOf(ply.mover);
	const [threat] = readyThreats(afterMoves(board, [ply.column]), ply.mover);
	return threat === undefined
		? `it makes no threat, so ${say.name(opponent)} can play anywhere`
		: `${say.does(opponent, 'block')} in ${say.column(columnOf(threat))}, and the chain of threats is over`;
}

function describeSecondBest(ply: Ply, voice: Voice): string {
	if (ply.after === 'loss' || ply.after === undefined) return describeNoBetter(ply, voice);
	const keeps = `after ${phrasesFor(voice).column(ply.column)} you can still force a ${ply.after}`;
	return sentences(`${keeps}, but there is a better move`);
}

/** For a move that keeps the result, but starts no finish that can be told. */
export function explainNoPlan(board: Game, {column}: Ply, sought: RuledPlan | undefined): Remark {
	if (sought) return explainByPicture(sought, column, false);
	const text = `After column ${column + 1}, what follows is much harder to find.`;
	return {text, board: afterMoves(board, [column]), marks: []};
}

/** These show on the board at once, so the picture has nothing to add. */
const tacticalKinds: readonly ReasonKind[] = [
	'missed-win',
	'missed-block',
	'under-threat',
	'allowed-sequence',
	'missed-sequence',
];

function missedPlanOf({kind, board, told}: Reason): RuledPlan | undefined {
	const plan = kind.startsWith('missed-') && told ? planOf(board, told) : undefined;
	return plan?.kind === 'ruled' ? plan : undefined;
}

/** `sought` is the plan that the player was asked to find, if they were. */
export function explainRefusal(
	board: Game,
	ply: ReviewedPly,
	voice: Voice,
	sought?: RuledPlan,
): Remark {
	if (!ply.reason) {
		return {
			text: describeSecondBest(ply, voice),
			board: afterMoves(board, [ply.column]),
			marks: [],
		};
	}

	const plan = sought ?? missedPlanOf(ply.reason);
	if (plan && ply.mistake && !tacticalKinds.includes(ply.reason.kind)) {
		const seen = explainByPicture(plan, ply.column, true);
		return {...seen, text: `That throws away a sure ${ply.before}. ${seen.text}`};
	}

	const remark = explainWrongTry(ply.reason, voice);
	const lack = describeLack(ply.reason, voice);
	return lack ? {...remark, text: `${remark.text} ${sentences(lack)}`} : remark;
}

export function describeExchange({column, mover}: Ply, reply: number, voice: Voice): string {
	const say = phrasesFor(voice);
	const replied = `${say.does(opponentOf(mover), 'answer')} in ${say.column(reply)}`;
	return sentences(`yes, ${say.column(column)}`, replied, 'find your next move');
}

/** An exercise's own words, beside the board after `column`. */
export function showPoint(text: string, board: Game, column: number): Remark {
	const after = afterMoves(board, [column]);
	const played = marksOf('played', moverOf(board), [landingCell(board, column)]);
	const threats = after.outcome === 'open' ? threatMarks(after) : [];
	return {text, board: after, marks: [...played, ...threats]};
}
