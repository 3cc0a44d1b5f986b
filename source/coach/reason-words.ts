import {bestAssessment, worthOf} from '../engine/assessments.js';
import {columnOf, rowOf} from '../rules/board.js';
import {legalColumns} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {landingCell} from '../rules/threats.js';
import {count} from '../text/words.js';
import {afterMoves} from './best-line.js';
import {turnsOf} from './distance.js';
import {type Ply, scoreOfMove} from './judge.js';
import {describeProof, showProof} from './proof-words.js';
import type {Reason} from './reason.js';
import {fitting, marksOf, type Remark, withMarks} from './remark.js';
import {type Phrases, phrasesFor, sentences, type Voice} from './voice.js';

function isMissed({kind}: Reason): boolean {
	return kind.startsWith('missed-') && kind !== 'missed-block';
}

function describeDeep({board, ply}: Reason, played: string, say: Phrases): string {
	const {mover, scores, before, after} = ply;
	const moves = turnsOf(after === 'loss' ? scoreOfMove(ply) : bestAssessment(scores), board);
	if (!before) {
		return sentences(`after ${played}, ${say.name(opponentOf(mover))} can force a win in ${moves}`);
	}

	const effect = `${played} turns a ${before} into a ${after}`;
	const distance =
		after === 'loss'
			? `${say.whose(opponentOf(mover))} win is ${moves} away`
			: `${say.whose(mover)} win was ${moves} away`;
	return sentences(effect, `the reason is deep: ${distance}`);
}

/** What goes wrong. It names the better move only where that move is the proof. */
function describeFault(reason: Reason, played: string, say: Phrases): string {
	const {kind, board, ply, cells, proof} = reason;
	const [mover, opponent] = [ply.mover, opponentOf(ply.mover)];
	const [cell = 0] = cells;
	const line = lineWord(board.rules);
	if (proof && isMissed(reason)) {
		return sentences(
			`${played} misses a ${ply.before}`,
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
				`${say.name(mover)} could make ${line} at once, in ${say.anyOf(reason.better)}`,
			);
		case 'missed-block':
			return sentences(
				`${played} does not block`,
				`${say.name(opponent)} can make ${line} in ${say.column(columnOf(cell))}`,
			);
		case 'under-threat':
			return sentences(
				`${played} is under a threat`,
				`${say.name(opponent)} can make ${line} on top of it, in row ${rowOf(cell) + 1}`,
			);
		case 'spoilt-threat':
			return sentences(
				`${played} wastes ${say.whose(mover)} own threat just above, in row ${rowOf(cell) + 1}`,
				`${say.name(opponent)} can now block it and ${ply.after === 'loss' ? 'go on to win' : 'draw'}`,
			);
		default:
			return describeDeep(reason, played, say);
	}
}

function describeAdvice({board, ply, better, course}: Reason, say: Phrases): string {
	const {scores, mistake, before} = ply;
	const [best = 0] = better;
	if (!before) return sentences(`${say.column(best)} holds out longer, and may not lose at all`);
	if (!mistake) {
		const longer = count(worthOf(scores[best] ?? 0) - worthOf(scoreOfMove(ply)), 'turn');
		return sentences(
			`the game was already lost in theory, but ${say.column(best)} holds out ${longer} longer`,
		);
	}

	if (course) return sentences(`the course plays ${say.column(course.column)}, which ${before}s`);
	const isAnyOther = better.length > 2 && better.length === legalColumns(board).length - 1;
	const which = isAnyOther ? 'any other column' : `instead, ${say.anyOf(better)}`;
	return sentences(`${which} ${before}s with best play`);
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
	const {board, ply, better, course} = reason;
	const say = phrasesFor(voice);
	const played = say.column(ply.column);
	const full = describeFault(reason, `${say.whose(ply.mover)} disc in ${played}`, say);
	const short = describeFault(reason, played, say);
	const [best = 0] = better;
	const [advice, hint] = [describeAdvice(reason, say), sentences(`${say.column(best)} is better`)];
	const shorter = course ? [] : [`${short} ${hint}`, short];
	const text = isMissed(reason)
		? fitting(full, short)
		: fitting(`${full} ${advice}`, `${short} ${advice}`, ...shorter);
	return withMarks(
		{text, ...show(reason), ...(course && {course})},
		marksOf('better', ply.mover, [landingCell(board, best)]),
	);
}

/** What is wrong with a try, for someone who is still looking for the answer. */
export function explainWrongTry(reason: Reason, voice: Voice = {}): Remark {
	const {kind, board, ply} = reason;
	const say = phrasesFor(voice);
	const played = say.column(ply.column);
	if (!isMissed(reason)) return {text: describeFault(reason, played, say), ...show(reason)};
	const text =
		kind === 'missed-win'
			? sentences(
					`${played} misses a win`,
					`${say.name(ply.mover)} could make ${lineWord(board.rules)} at once`,
				)
			: sentences(`${played} turns a ${ply.before} into a ${ply.after}`);
	const marks = marksOf('played', ply.mover, [landingCell(board, ply.column)]);
	return {text, board: afterMoves(board, [ply.column]), marks};
}

/** For a try at a slip that is not among the better columns, and has no reason of its own. */
export function describeNoBetter({column}: Ply, voice: Voice = {}): string {
	return sentences(`${phrasesFor(voice).column(column)} is not much better`);
}
