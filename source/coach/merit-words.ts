import {bestAssessment} from '../engine/assessments.js';
import {legalColumns} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {landingCell, readyThreats} from '../rules/threats.js';
import {keepersOf} from './best-line.js';
import {turnsOf} from './distance.js';
import {scoreOfMove} from './judge.js';
import type {Merit} from './merit.js';
import {threatMarks} from './nudge.js';
import {describeProof, showProof} from './proof-words.js';
import {explainWrongTry} from './reason-words.js';
import {fitting, marksOf, type Remark, withMarks} from './remark.js';
import {phrasesFor, sentences, type Voice} from './voice.js';

function describeUnproved({kind, board, ply, instead}: Merit, voice: Voice): string {
	const say = phrasesFor(voice);
	const {column, mover, scores, after} = ply;
	const opponent = opponentOf(mover);
	const played = say.column(column);
	const score = scoreOfMove(ply);
	const moves = turnsOf(score, board);
	const lost = `with best play, ${say.does(opponent, 'win')} in ${moves}`;
	if (kind === 'block') {
		const isOneOfMany = readyThreats(board, opponent).length > 1;
		const block = `${played} blocks ${isOneOfMany ? 'one of ' : ''}${say.whose(opponent)} threat`;
		return sentences(isOneOfMany ? `${block}s` : block, after === 'loss' && lost);
	}

	if (kind === 'holds-out') {
		return sentences(
			`${played} holds out${score === bestAssessment(scores) ? ' longest' : ''}`,
			lost,
		);
	}

	const keepers = keepersOf(scores);
	if (kind === 'guess') {
		const isOnly = keepers.length === 1 && legalColumns(board).length > 1;
		return sentences(
			isOnly ? `every column but ${say.number(column)} loses` : `${played} is a fair guess`,
			`after it, nobody can force a win within ${moves}`,
		);
	}

	const keeps = `${keepers.length === 1 ? 'only ' : ''}${played} keeps the ${after}`;
	if (instead)
		return fitting(`${sentences(keeps)} ${explainWrongTry(instead, voice).text}`, sentences(keeps));
	if (after === 'win') return sentences(keeps, `the reason is deep: the win is ${moves} away`);
	const isAny = keepers.length === legalColumns(board).length;
	return sentences(keeps, isAny ? keepers.length > 1 && 'so does any other' : 'the reason is deep');
}

/** Shown on the board before the move. */
export function explainMerit(merit: Merit, voice: Voice = {}): Remark {
	const {kind, board, ply, proof, course} = merit;
	const say = phrasesFor(voice);
	const move = marksOf('better', ply.mover, [landingCell(board, ply.column)]);
	if (!proof) {
		const text = `${describeUnproved(merit, voice)}${course ? " It is the course's move." : ''}`;
		return withMarks({text, board, marks: move, ...(course && {course})}, threatMarks(board));
	}

	const played = say.column(ply.column);
	const can = `${say.name(ply.mover)} can ${describeProof(board, proof, say)}`;
	const isBlock = readyThreats(board, opponentOf(ply.mover)).length > 0;
	const text =
		kind === 'line'
			? sentences(`${played} makes ${lineWord(board.rules)}`)
			: fitting(sentences(isBlock && `${played} blocks`, can), sentences(can));
	return withMarks({text, ...showProof(board, proof)}, move);
}
