import {bestScore, forecastOf} from '../engine/scores.js';
import {columnOf, rowOf} from '../rules/board.js';
import {legalColumns} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {landingCell} from '../rules/threats.js';
import {count} from '../text/words.js';
import {afterMoves} from './best-line.js';
import type {Ply} from './judge.js';
import {describeProof, showProof} from './proof-words.js';
import type {Reason} from './reason.js';
import {marksOf, type Remark, withMarks} from './remark.js';
import {type Phrases, phrasesFor, sentences, type Voice} from './voice.js';

function isMissed({kind}: Reason): boolean {
	return kind.startsWith('missed-') && kind !== 'missed-block';
}

function describeDeep({board, ply}: Reason, say: Phrases): string {
	const {column, mover, scores, before, after} = ply;
	const effect = `${say.column(column)} turns a ${before} into a ${after}`;
	const score = after === 'loss' ? (scores[column] ?? 0) : bestScore(scores);
	const moves = count(forecastOf(score, board.moves.length).moves, 'move');
	const distance =
		after === 'loss'
			? `${say.whose(opponentOf(mover))} win is ${moves} away`
			: `${say.whose(mover)} win was ${moves} away`;
	return sentences(effect, `the reason is deep: ${distance}`);
}

/** What goes wrong. It names the better move only where that move is the proof. */
function describeFault(reason: Reason, say: Phrases): string {
	const {kind, board, ply, cells, proof} = reason;
	const [mover, opponent] = [ply.mover, opponentOf(ply.mover)];
	const [cell = 0] = cells;
	const played = say.column(ply.column);
	if (proof && isMissed(reason)) {
		return sentences(
			`${played} gives up the ${ply.before}`,
			`${say.name(mover)} could ${describeProof(board, proof, say)}`,
		);
	}

	if (proof) {
		const can = describeProof(afterMoves(board, [ply.column]), proof, say);
		return sentences(`after ${played}, ${say.name(opponent)} can ${can}`);
	}

	switch (kind) {
		case 'missed-win':
			return sentences(
				`${played} misses a win`,
				`${say.name(mover)} could make four at once, in ${say.anyOf(reason.better)}`,
			);
		case 'missed-block':
			return sentences(
				`${played} does not block`,
				`${say.name(opponent)} can make four in ${say.column(columnOf(cell))}`,
			);
		case 'under-threat':
			return sentences(
				`${played} lets ${say.name(opponent)} make four on top, at ${say.cell(cell)}`,
			);
		case 'spoilt-threat':
			return sentences(
				`${played} wastes ${say.whose(mover)} own threat just above, in row ${rowOf(cell) + 1}`,
				`${say.name(opponent)} can now block it and ${ply.after === 'loss' ? 'go on to win' : 'draw'}`,
			);
		default:
			return describeDeep(reason, say);
	}
}

function describeAdvice({board, ply, better}: Reason, say: Phrases): string {
	const {column, scores, mistake, before} = ply;
	const [best = 0] = better;
	if (!mistake) {
		const longer = count((scores[best] ?? 0) - (scores[column] ?? 0), 'move');
		return sentences(
			`against best play it was already lost, but ${say.column(best)} lasts ${longer} longer`,
		);
	}

	const isAnyOther = better.length > 2 && better.length === legalColumns(board).length - 1;
	return sentences(`${isAnyOther ? 'any other column' : say.anyOf(better)} keeps the ${before}`);
}

function show(reason: Reason): Omit<Remark, 'text'> {
	const {kind, board, ply, cells, proof} = reason;
	const after = afterMoves(board, [ply.column]);
	const played = marksOf('played', ply.mover, [landingCell(board, ply.column)]);
	const isOwn = kind === 'missed-win' || kind === 'spoilt-threat';
	const shown = proof
		? showProof(isMissed(reason) ? board : after, proof)
		: {board: after, marks: marksOf('threat', isOwn ? ply.mover : opponentOf(ply.mover), cells)};
	// Only the mover is ever advised.
	const marks = shown.marks.filter(mark => mark.kind !== 'better');
	return {...shown, marks: [...played, ...marks]};
}

/** What is wrong with the move, and what to play instead. */
export function explainReason(reason: Reason, voice: Voice = {}): Remark {
	const {board, ply, better} = reason;
	const say = phrasesFor(voice);
	const fault = describeFault(reason, say);
	const text = isMissed(reason) ? fault : `${fault} ${describeAdvice(reason, say)}`;
	const advised = better.slice(0, 1).map(column => landingCell(board, column));
	return withMarks({text, ...show(reason)}, marksOf('better', ply.mover, advised));
}

/** What is wrong with a try, for someone who is still looking for the answer. */
export function explainWrongTry(reason: Reason, voice: Voice = {}): Remark {
	const {kind, board, ply} = reason;
	const say = phrasesFor(voice);
	if (!isMissed(reason)) return {text: describeFault(reason, say), ...show(reason)};
	const played = say.column(ply.column);
	const text =
		kind === 'missed-win'
			? sentences(`${played} misses a win`, `${say.name(ply.mover)} could make four at once`)
			: sentences(`${played} turns a ${ply.before} into a ${ply.after}`);
	const marks = marksOf('played', ply.mover, [landingCell(board, ply.column)]);
	return {text, board: afterMoves(board, [ply.column]), marks};
}

/** For a try at a slip that is not among the better columns, and has no reason of its own. */
export function describeNoBetter({column}: Ply, voice: Voice = {}): string {
	return sentences(`${phrasesFor(voice).column(column)} does not hold out long either`);
}
