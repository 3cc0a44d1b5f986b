// A game that the loser could not have saved.
import {rankColumns, worthOf} from '../engine/assessments.js';
import {type Game, rewind} from '../rules/game.js';
import {type Colour, opponentOf} from '../rules/players.js';
import {landingCell} from '../rules/threats.js';
import {afterMoves} from './best-line.js';
import {type Ply, scoreOfMove} from './judge.js';
import {describeLonger} from './reason-words.js';
import {marksOf, type Remark} from './remark.js';
import type {Review} from './review.js';
import {phrasesFor, sentences, type Voice} from './voice.js';

function bestOf({scores}: Ply): number {
	return rankColumns(scores)[0] ?? 0;
}

function turnsLostBy(ply: Ply): number {
	return worthOf(ply.scores[bestOf(ply)] ?? 0) - worthOf(scoreOfMove(ply));
}

/** Says so, and shows the move at which the loser could have made the win hardest. */
export function explainLostFromStart(
	game: Game,
	review: Review,
	loser: Colour,
	voice: Voice,
): {index: number; remark: Remark} {
	const say = phrasesFor(voice);
	const winner = opponentOf(loser);
	const own = review.flatMap((ply, index) => (ply?.mover === loser ? [{ply, index}] : []));
	const [worst] = own.toSorted((a, b) => turnsLostBy(b.ply) - turnsLostBy(a.ply));
	const {ply, index = 0} = worst ?? {};
	const board = rewind(game, index);
	const lost = `${say.name(winner)} could force a win from the start, and made no mistake`;
	if (!ply || turnsLostBy(ply) === 0) {
		const text = sentences(lost, `${say.name(loser)} lasted as long as anyone could`);
		return {
			index,
			remark: {text, board: afterMoves(board, game.moves.slice(index, index + 1)), marks: []},
		};
	}

	const text = sentences(
		lost,
		`${say.whose(loser)} best chance to slow ${say.name(winner)} down was move ${index + 1}`,
		describeLonger(ply, bestOf(ply), say),
	);
	const marks = [
		...marksOf('played', loser, [landingCell(board, ply.column)]),
		...marksOf('better', loser, [landingCell(board, bestOf(ply))]),
	];
	return {index, remark: {text, board: afterMoves(board, [ply.column]), marks}};
}
