import {worthOf} from '../engine/assessments.js';
import {columnOf} from '../rules/board.js';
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
	const {mover, before, after} = ply;
	const opponent = say.name(opponentOf(mover));
	const result = after === 'loss' ? `a win in ${turnsOf(scoreOfMove(ply), board)}` : 'a draw';
	if (!before) return sentences(`after ${played}, ${opponent} can force ${result}`);
	return sentences(
		`${played} throws away a sure ${before}`,
		`${opponent} can now force ${result}`,
		'there is no simple way to see why',
	);
}

/** What goes wrong. It names the better move only where that move is the proof. */
function describeFault(reason: Reason, played: string, say: Phrases): string {
	const {kind, board, ply, cells} = reason;
	const proof = reason.told ?? reason.proof;
	const [mover, opponent] = [ply.mover, opponentOf(ply.mover)];
	const [cell = 0] = cells;
	const line = lineWord(board.rules);
	if (proof) {
		const start = say.column(proof.line[0] ?? 0);
		if (isMissed(reason)) {
			const missed = sentences(
				`${played} misses a sure ${ply.before}`,
				`${say.name(mover)} should have played ${start}`,
			);
			return `${missed} ${describeProof('that', board, proof, say)}`;
		}

		const where = proof.line[0] === ply.column ? 'on top of it' : start;
		const reply = sentences(`after ${played}, ${say.name(opponent)} can play ${where}`);
		return `${reply} ${describeProof('that', afterMoves(board, [ply.column]), proof, say)}`;
	}

	switch (kind) {
		case 'missed-win':
			return sentences(
				`${played} misses a win`,
				`${say.name(mover)} could have made ${line} in ${say.anyOf(reason.better)}`,
			);
		case 'missed-block':
			return sentences(
				`${played} does not block ${say.whose(opponent)} threat`,
				`${say.name(opponent)} can now make ${line} in ${say.column(columnOf(cell))}`,
			);
		case 'under-threat':
			return sentences(
				`${played} lands just under ${say.whose(opponent)} threat`,
				`${say.name(opponent)} can now make ${line} on top of it`,
			);
		case 'spoilt-threat':
			return sentences(
				`${played} lands just under ${say.whose(mover)} own threat`,
				`${say.name(opponent)} can now block that threat, and ${ply.after === 'loss' ? 'go on to win' : 'force a draw'}`,
			);
		default:
			return describeDeep(reason, played, say);
	}
}

/** "with column 1, Red would have lasted 4 turns longer", for a lost game in which every score is exact. */
export function describeLonger(ply: Ply, better: number, say: Phrases): string {
	const gain = worthOf(ply.scores[better] ?? 0) - worthOf(scoreOfMove(ply));
	return `with ${say.column(better)}, ${say.name(ply.mover)} would have lasted ${count(gain, 'turn')} longer`;
}

function describeAdvice({board, ply, better, course}: Reason, say: Phrases): string {
	const {mover, mistake, before} = ply;
	const [best = 0] = better;
	if (!before) return sentences(`${say.column(best)} was safer, though it may lose in the end too`);
	if (!mistake) {
		const anyway = `${say.name(opponentOf(mover))} could have won anyway`;
		return sentences(anyway, `but ${describeLonger(ply, best, say)}`);
	}

	const isAnyOther = better.length > 2 && better.length === legalColumns(board).length - 1;
	const others = isAnyOther ? 'any other column' : say.anyOf(better);
	return sentences(
		`with ${course ? say.column(course.column) : others}, ${say.name(mover)} could have forced a ${before}`,
	);
}

function show(reason: Reason): Omit<Remark, 'text'> {
	const {kind, board, ply, cells} = reason;
	const proof = reason.told ?? reason.proof;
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

function discOf({mover, column}: Ply, say: Phrases): string {
	return `${say.whose(mover)} disc in ${say.column(column)}`;
}

/** What is wrong with the move, and what to play instead. */
export function explainReason(reason: Reason, voice: Voice = {}): Remark {
	const {board, ply, better, course} = reason;
	const say = phrasesFor(voice);
	const fault = describeFault(reason, discOf(ply, say), say);
	const [best = 0] = better;
	const hint = sentences(`${say.column(best)} was better`);
	const text = isMissed(reason)
		? fault
		: fitting(`${fault} ${describeAdvice(reason, say)}`, `${fault} ${hint}`, fault);
	return withMarks(
		{text, ...show(reason), ...(course && {course})},
		marksOf('better', ply.mover, [landingCell(board, best)]),
	);
}

/** What is wrong with a try, for someone who is still looking for the answer. */
export function explainWrongTry(reason: Reason, voice: Voice = {}): Remark {
	const {kind, board, ply} = reason;
	const say = phrasesFor(voice);
	const played = discOf(ply, say);
	if (!isMissed(reason)) return {text: describeFault(reason, played, say), ...show(reason)};
	const text =
		kind === 'missed-win'
			? sentences(
					`${played} misses a win`,
					`${say.name(ply.mover)} can make ${lineWord(board.rules)} right now`,
				)
			: sentences(`${played} throws away a sure ${ply.before}`);
	const marks = marksOf('played', ply.mover, [landingCell(board, ply.column)]);
	return {text, board: afterMoves(board, [ply.column]), marks};
}

/** For a try at a slip that is not among the better columns, and has no reason of its own. */
export function describeNoBetter({column}: Ply, voice: Voice = {}): string {
	return sentences(
		`${phrasesFor(voice).column(column)} is not much better than the move that was played`,
	);
}
