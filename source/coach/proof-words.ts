// A proof in words, for whoever is to move on `board`.

import type {Proof} from '../engine/prover.js';
import {columnOf} from '../rules/board.js';
import {type Game, moverOf} from '../rules/game.js';
import {type Colour, opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {landingCell, readyThreats, threatsOf} from '../rules/threats.js';
import {count} from '../text/words.js';
import {afterMoves} from './best-line.js';
import {marksOf, type Remark} from './remark.js';
import type {Phrases} from './voice.js';

function describeSequence(board: Game, {line}: Proof, say: Phrases): string {
	const [first = 0, block = 0] = line;
	const start = say.column(first);
	if (line.length === 1) return `make ${lineWord(board.rules)} in ${start}`;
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

function describeLead({lead}: Proof, say: Phrases): string {
	const threats = lead.slice(0, -1);
	const [first = 0] = lead;
	const last = say.number(lead.at(-1) ?? 0);
	if (threats.length === 0) return `play ${say.column(first)}`;
	if (threats.length === 1) return `play ${say.column(first)} with a threat, then ${last}`;
	return `play ${threats.map(say.number).join(', ')} with threats, then ${last}`;
}

function describePair({pair}: Proof, defender: Colour, say: Phrases): string {
	if (!pair) return '';
	const [left, right] = pair.map(columnOf).map(say.number);
	return `. But the first time ${say.does(defender, 'play')} ${left} or ${right}, take the other`;
}

/** What the proof's owner can do: it follows "Red can" or "Red could". */
export function describeProof(board: Game, proof: Proof, say: Phrases): string {
	const {method, line, pair} = proof;
	const defender = opponentOf(moverOf(board));
	const start = `play ${say.column(line[0] ?? 0)}`;
	const onTop = `playing on top of ${say.whose(defender)} discs`;
	const follow = `${describeLead(proof, say)}, then keep ${onTop}`;
	const exception = describePair(proof, defender, say);
	switch (method) {
		case 'sequence':
			return describeSequence(board, proof, say);
		case 'trap': {
			const moves = count(Math.ceil(line.length / 2), 'move');
			return `${start} and win with threats within ${moves}, whatever ${say.does(defender, 'do', 'does')}`;
		}
		case 'prepared-follow-up':
			return `${start} and, after any reply, set up a win by threats or by ${onTop}`;
		case 'drawing-follow-up':
			return `${follow}, and never lose${exception}`;
		default:
			return `${follow}, and ${pair ? 'win' : describeFinish(proof, say)}${exception}`;
	}
}

/** The board, marks and moves that show a proof. */
export function showProof(board: Game, proof: Proof): Omit<Remark, 'text'> {
	const {method, line, finishes, choices} = proof;
	const colour = moverOf(board);
	if (method === 'sequence') return {board, marks: [], line};
	const [first = 0] = line;
	const threats = threatsOf(board, colour)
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
