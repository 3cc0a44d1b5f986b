// A proof in words, for whoever is to move on `board`. The words name a move only where it is
// proved to work, and say "can" or "mostly" wherever the player would have more to find.
import type {Proof} from '../engine/prover.js';
import {columnOf} from '../rules/board.js';
import {type Game, type Moves, moverOf} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {landingCell, readyThreats, threatsOf} from '../rules/threats.js';
import {count} from '../text/words.js';
import {afterMoves} from './best-line.js';
import {aimMarks, pictureOfPlan} from './picture.js';
import {planOf, type RuledPlan} from './plan.js';
import {marksOf, type Remark} from './remark.js';
import {type Phrases, sentences} from './voice.js';

/** The first follows "Column 3" or "That". The others are sentences of their own. */
type Clauses = readonly [string, ...(string | false | undefined)[]];

/** The attacker's moves of a sequence, but for the one that makes the line. */
export function threatsIn(line: Moves): Moves {
	return line.filter((_, index) => index % 2 === 0).slice(0, -1);
}

function describeSequence(board: Game, {line}: Proof, say: Phrases): Clauses {
	const [first = 0, block = 0] = line;
	const [owner, defender] = [moverOf(board), opponentOf(moverOf(board))];
	const made = lineWord(board.rules);
	if (line.length === 1) return [`makes ${made}`];
	if (line.length > 3) {
		return [
			'starts a chain of threats',
			`${say.does(owner, 'go', 'goes')} on in ${say.inOrder(threatsIn(line).slice(1))}`,
			`${say.name(defender)} must block each time, until ${say.name(owner)} can make ${made}`,
		];
	}

	const ready = readyThreats(afterMoves(board, [first]), owner).map(columnOf);
	if (ready.length > 1)
		return [`threatens ${say.allOf(ready)} at once`, `${say.name(defender)} can block only one`];
	return [
		`leaves two threats in ${say.column(block)}, one above the other`,
		`when ${say.does(defender, 'block')} the lower one, ${say.does(owner, 'win')} on top`,
	];
}

/** The threats that come first, if any do, or else `alone`. */
function describeLead(board: Game, lead: Moves, alone: string, say: Phrases): Clauses {
	if (lead.length === 1) return [alone];
	const [owner, defender] = [moverOf(board), opponentOf(moverOf(board))];
	const blocks = lead.length > 2 ? 'keep blocking, while' : 'block, and then';
	return [
		'makes a threat',
		`${say.name(defender)} must ${blocks} ${say.does(owner, 'play')} ${say.inOrder(lead.slice(1))}`,
	];
}

function describeRuled({start, goal, lead}: RuledPlan, say: Phrases): Clauses {
	const owner = moverOf(start);
	const starts = `starts a plan that ${goal === 'win' ? 'wins' : 'never loses'}`;
	return [
		...describeLead(start, lead, starts, say),
		lead.length > 1 && `that ${starts}`,
		`${say.does(owner, 'follow')} a rule, mostly playing on top`,
	];
}

function clausesOf(board: Game, proof: Proof, say: Phrases): Clauses {
	const {method, lead, line} = proof;
	if (method === 'sequence') return describeSequence(board, proof, say);
	const plan = planOf(board, proof);
	if (plan.kind === 'ruled') return describeRuled(plan, say);

	const [owner, defender] = [moverOf(board), opponentOf(moverOf(board))];
	const sure = `makes sure of a ${plan.goal}`;
	const can = `${say.name(owner)} can`;
	const whatever = `whatever ${say.does(defender, 'play')} next`;
	const onTop = `mostly by playing on top of ${say.whose(defender)} discs`;
	switch (method) {
		case 'short-trap':
			return [
				...describeLead(board, lead, sure, say),
				`${whatever}, ${can} win with a chain of threats`,
			];
		case 'trap':
			return [sure, `${whatever}, ${can} win within ${count(Math.ceil(line.length / 2), 'turn')}`];
		case 'prepared-follow-up':
			return [sure, `${whatever}, ${can} win with a chain of threats, or ${onTop}`];
		default:
			return [...describeLead(board, lead, sure, say), `${can} then ${plan.goal}, ${onTop}`];
	}
}

function saying(subject: string, [first, ...rest]: Clauses): string {
	return sentences(`${subject} ${first}`, ...rest);
}

/** What the proof's first move does. `subject` names that move: "column 3", or "that". */
export function describeProof(subject: string, board: Game, proof: Proof, say: Phrases): string {
	return saying(subject, clausesOf(board, proof, say));
}

function showRuled(plan: RuledPlan): Omit<Remark, 'text'> {
	const {start, lead} = plan;
	const move = marksOf('better', moverOf(start), [landingCell(start, lead[0] ?? 0)]);
	return {board: start, marks: [...move, ...aimMarks(pictureOfPlan(plan))], plan};
}

/** For a plan that is known without a proof, as the course's are. */
export function explainPlan(
	plan: RuledPlan,
	say: Phrases,
	subject: string = say.column(plan.lead[0] ?? 0),
): Remark {
	return {text: saying(subject, describeRuled(plan, say)), ...showRuled(plan)};
}

/** The board, marks and moves that show a proof. */
export function showProof(board: Game, proof: Proof): Omit<Remark, 'text'> {
	const {method, line, finishes} = proof;
	if (method === 'sequence') return {board, marks: [], line};
	const plan = planOf(board, proof);
	if (plan.kind === 'ruled') return showRuled(plan);
	const colour = moverOf(board);
	const threats = threatsOf(board, colour)
		.map(({cell}) => cell)
		.filter(cell => finishes.includes(cell));
	return {
		board,
		marks: [
			...marksOf('better', colour, [landingCell(board, line[0] ?? 0)]),
			...marksOf('threat', colour, plan.goal === 'win' ? threats : []),
		],
		plan,
	};
}
