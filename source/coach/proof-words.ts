// A proof in words, for whoever is to move on `board`.
import type {Proof} from '../engine/prover.js';
import {columnOf} from '../rules/board.js';
import {type Game, moverOf} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {landingCell, readyThreats, threatsOf} from '../rules/threats.js';
import {count} from '../text/words.js';
import {afterMoves} from './best-line.js';
import {type Mark, marksOf, type Remark} from './remark.js';
import {type Phrases, sentences} from './voice.js';

/** The first follows "Column 3" or "That". The others are sentences of their own. */
type Clauses = readonly [string, ...(string | false | undefined)[]];

function describeSequence(board: Game, {line}: Proof, say: Phrases): Clauses {
	const [first = 0, block = 0] = line;
	const [owner, defender] = [moverOf(board), opponentOf(moverOf(board))];
	if (line.length === 1) return [`makes ${lineWord(board.rules)}`];
	if (line.length > 3) {
		const end = `${say.name(defender)} must block each one, until ${say.does(owner, 'win')}`;
		return ['starts a chain of threats', end];
	}

	const ready = readyThreats(afterMoves(board, [first]), owner).map(columnOf);
	if (ready.length > 1)
		return [`threatens ${say.allOf(ready)} at once`, `${say.name(defender)} can block only one`];
	return [
		`leaves two threats in ${say.column(block)}, one above the other`,
		`when ${say.does(defender, 'block')} the lower one, ${say.does(owner, 'win')} on top`,
	];
}

/** A win comes in one of these places, if they are few enough to name. */
function describeFinish({finishes}: Proof, say: Phrases): string {
	const [cell = 0] = finishes;
	if (finishes.length === 1) return ` in ${say.cell(cell)}`;
	const columns = [...new Set(finishes.map(columnOf))];
	return columns.length <= 2 ? ` in ${say.anyOf(columns)}` : ' in the end';
}

function describeFollowUp(board: Game, proof: Proof, say: Phrases): Clauses {
	const {method, lead, pair} = proof;
	const [owner, defender] = [moverOf(board), opponentOf(moverOf(board))];
	const isDraw = method === 'drawing-follow-up';
	const [next, ...later] = lead.slice(1);
	const order = next !== undefined && [say.column(next), ...later.map(say.number)].join(', then ');
	const onTop = `${say.does(owner, 'play')} on top of ${say.eachDisc(defender)}`;
	const result = isDraw
		? say.verb(owner, 'never lose')
		: `${say.verb(owner, 'win')}${pair ? '' : describeFinish(proof, say)}`;
	return [
		order ? 'makes a threat' : `makes sure of a ${isDraw ? 'draw' : 'win'}`,
		order &&
			`${say.name(defender)} must ${later.length > 0 ? 'keep blocking, while' : 'block, and then'} ${say.does(owner, 'play')} ${order}`,
		`from then on, ${onTop}, and ${result}`,
		pair &&
			`there is one exception. The first time ${say.does(defender, 'play')} ${say.anyOf(pair.map(columnOf))}, ${say.does(owner, 'play')} the other`,
	];
}

function clausesOf(board: Game, proof: Proof, say: Phrases): Clauses {
	const [owner, defender] = [moverOf(board), opponentOf(moverOf(board))];
	const whatever = `whatever ${say.does(defender, 'do', 'does')}`;
	switch (proof.method) {
		case 'sequence':
			return describeSequence(board, proof, say);
		case 'trap': {
			const turns = count(Math.ceil(proof.line.length / 2), 'turn');
			return ['makes sure of a win', `${whatever}, ${say.does(owner, 'win')} within ${turns}`];
		}
		case 'prepared-follow-up': {
			const ways = `with a chain of threats, or by playing on top of ${say.eachDisc(defender)}`;
			return ['makes sure of a win', `${whatever} next, ${say.name(owner)} can win ${ways}`];
		}
		default:
			return describeFollowUp(board, proof, say);
	}
}

/** What the proof's first move does. `subject` names that move: "column 3", or "that". */
export function describeProof(subject: string, board: Game, proof: Proof, say: Phrases): string {
	const [first, ...rest] = clausesOf(board, proof, say);
	return sentences(`${subject} ${first}`, ...rest);
}

/** A plan's pair, for as long as both of its cells are empty. */
export function pairMarks(board: Game, {pair}: Proof): Mark[] {
	const isOpen = pair?.every(cell => board.cells[cell] === undefined);
	return marksOf('pair', moverOf(board), (isOpen && pair) || []);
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
			...pairMarks(board, proof),
			...marksOf('threat', colour, goal === 'win' ? threats : []),
		],
		plan: {colour, goal, choices},
	};
}
