// A proof in words, for whoever is to move on `board`.
import type {Proof} from '../engine/prover.js';
import {columnOf} from '../rules/board.js';
import {type Game, moverOf} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {landingCell, readyThreats, threatsOf} from '../rules/threats.js';
import {afterMoves} from './best-line.js';
import {marksOf, type Remark} from './remark.js';
import type {Phrases} from './voice.js';

function describeSequence(board: Game, {line}: Proof, say: Phrases): string {
	const [first = 0, block = 0] = line;
	const start = say.column(first);
	if (line.length === 1) return `make four in ${start}`;
	if (line.length > 3) return `win with one threat after another, starting in ${start}`;
	const ready = readyThreats(afterMoves(board, [first]), moverOf(board)).map(columnOf);
	if (ready.length > 1) return `play ${start} and threaten ${say.allOf(ready)} at once`;
	return `play ${start} and stack two threats ${block === first ? 'there' : `in ${say.column(block)}`}`;
}

function describeFinish({finishes}: Proof, say: Phrases): string {
	const [cell = 0] = finishes;
	if (finishes.length === 1) return `win at ${say.cell(cell)}`;
	const columns = [...new Set(finishes.map(columnOf))];
	return columns.length <= 2 ? `win in ${say.anyOf(columns)}` : 'win in the end';
}

/** What the proof's owner can do: it follows "Red can" or "Red could". */
export function describeProof(board: Game, proof: Proof, say: Phrases): string {
	const start = `play ${say.column(proof.line[0] ?? 0)}`;
	const follow = `keep playing on top of ${say.whose(opponentOf(moverOf(board)))} discs`;
	switch (proof.method) {
		case 'sequence':
			return describeSequence(board, proof, say);
		case 'follow-up':
			return `${start}, then ${follow}, and ${describeFinish(proof, say)}`;
		case 'drawing-follow-up':
			return `${start}, then ${follow}, and never lose`;
	}
}

/** The board, marks and moves that show a proof. */
export function showProof(board: Game, proof: Proof): Omit<Remark, 'text'> {
	const {method, line, finishes, choices} = proof;
	const colour = moverOf(board);
	if (method === 'sequence') return {board, marks: [], line};
	const [first = 0] = line;
	const threats = threatsOf(afterMoves(board, [first]), colour)
		.map(({cell}) => cell)
		.filter(cell => finishes.includes(cell));
	const goal = method === 'drawing-follow-up' ? 'draw' : 'win';
	return {
		board,
		marks: [
			...marksOf('better', colour, [landingCell(board, first)]),
			...marksOf('threat', colour, goal === 'win' ? threats : []),
		],
		plan: {colour, goal, choices},
	};
}
