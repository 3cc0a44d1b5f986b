import {bestAssessment, sightOf} from '../engine/assessments.js';
import {legalColumns} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {landingCell, readyThreats} from '../rules/threats.js';
import {count} from '../text/words.js';
import {keepersOf} from './best-line.js';
import {turnsOf} from './distance.js';
import {scoreOfMove} from './judge.js';
import type {Merit} from './merit.js';
import {threatMarks} from './nudge.js';
import {describeProof, showProof} from './proof-words.js';
import {explainWrongTry} from './reason-words.js';
import {fitting, marksOf, type Remark, withMarks} from './remark.js';
import {type Phrases, phrasesFor, sentences, type Voice} from './voice.js';

function describeBlock({board, ply}: Merit, say: Phrases): string {
	const opponent = opponentOf(ply.mover);
	const isOneOfMany = readyThreats(board, opponent).length > 1;
	const threat = `${isOneOfMany ? 'one of ' : ''}${say.whose(opponent)} threat${isOneOfMany ? 's' : ''}`;
	const turns = turnsOf(scoreOfMove(ply), board);
	return sentences(
		`${say.column(ply.column)} blocks ${threat}`,
		ply.after === 'loss' && `but ${say.name(opponent)} can still force a win in ${turns}`,
	);
}

function describeUnproved(merit: Merit, voice: Voice): string {
	const {kind, board, ply, instead} = merit;
	const say = phrasesFor(voice);
	if (kind === 'block') return describeBlock(merit, say);

	const {column, mover, scores, after} = ply;
	const played = say.column(column);
	const turns = turnsOf(scoreOfMove(ply), board);
	if (kind === 'holds-out') {
		const opponent = opponentOf(mover);
		const isLongest = scoreOfMove(ply) === bestAssessment(scores);
		return sentences(
			`${say.name(opponent)} can force a win, whatever ${say.does(mover, 'play')}`,
			`after ${played}, that takes ${turns}`,
			isLongest && 'no column makes it take longer',
		);
	}

	const keepers = keepersOf(scores);
	const isAny = keepers.length === legalColumns(board).length;
	if (kind === 'guess') {
		const isOnly = keepers.length === 1 && !isAny;
		return sentences(
			isOnly
				? `every column but ${say.number(column)} loses`
				: `${played} looks best, but that is a guess`,
			`after it, nobody can force a win within ${count(sightOf(scores), 'turn')}`,
		);
	}

	const keeps = `${keepers.length === 1 ? 'only ' : ''}${played} lets ${say.name(mover)} force a ${after}`;
	if (instead)
		return fitting(`${sentences(keeps)} ${explainWrongTry(instead, voice).text}`, sentences(keeps));
	if (after === 'win')
		return sentences(keeps, `it takes ${turns}, so there is no simple way to see why`);
	if (isAny) return sentences(keeps, keepers.length > 1 && 'so does any other');
	return sentences(keeps, 'there is no simple way to see why');
}

/** Shown on the board before the move. */
export function explainMerit(merit: Merit, voice: Voice = {}): Remark {
	const {kind, board, ply, proof, course} = merit;
	const say = phrasesFor(voice);
	const move = marksOf('better', ply.mover, [landingCell(board, ply.column)]);
	if (!proof) {
		const text = describeUnproved(merit, voice);
		return withMarks({text, board, marks: move, ...(course && {course})}, threatMarks(board));
	}

	const played = say.column(ply.column);
	const isBlock = kind !== 'line' && readyThreats(board, opponentOf(ply.mover)).length > 0;
	const text = describeProof(
		isBlock ? `${played} blocks a threat, and also` : played,
		board,
		proof,
		say,
	);
	return withMarks({text, ...showProof(board, proof)}, move);
}
