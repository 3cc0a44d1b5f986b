// One true thing that can be seen on the board, to remember a move by.
import {pictureOfPlan} from '../../coach/picture.js';
import {type Mark, marksOf} from '../../coach/remark.js';
import {phrasesFor} from '../../coach/voice.js';
import {type CourseMove, courseMoveAt} from '../../course/course.js';
import {type Game, gameOf, legalColumns, moverOf, rewind} from '../../rules/game.js';
import {type Line, linesThrough} from '../../rules/lines.js';
import {type Colour, colourNames, opponentOf} from '../../rules/players.js';
import {landingCell} from '../../rules/threats.js';
import {planOfCourse} from '../endings/finish.js';

/** The most telling first. */
export const cueKinds = [
	'builds-three',
	'readies-plan',
	'spoils',
	'same-answer',
	'builds-two',
] as const;

/** Its text is about "it", the move, and never names the column. */
export type Cue = {
	readonly kind: (typeof cueKinds)[number];
	readonly text: string;
	readonly marks: readonly Mark[];
};

type Subject = {
	readonly board: Game;
	readonly move: CourseMove;
	readonly isKnown: (move: CourseMove) => boolean;
};

type Find = (subject: Subject) => Omit<Cue, 'kind'> | undefined;

const say = phrasesFor({});

/** A four through the move's hole, in which `colour` has so many discs and the other side none. */
function openLine({board, move}: Subject, colour: Colour, discs: number): Line | undefined {
	const countIn = (line: Line, owner: Colour): number =>
		line.filter(cell => board.cells[cell] === owner).length;
	return linesThrough(board.rules, landingCell(board, move.column)).find(
		line => countIn(line, colour) === discs && countIn(line, opponentOf(colour)) === 0,
	);
}

function builds(before: 1 | 2): Find {
	return subject => {
		const colour = moverOf(subject.board);
		const line = openLine(subject, colour, before);
		if (!line) return undefined;
		const text = `It builds a four ${say.line(line)}. It is your ${before === 2 ? 'third' : 'second'} disc there.`;
		return {text, marks: marksOf('line', colour, line)};
	};
}

const spoils: Find = subject => {
	const other = opponentOf(moverOf(subject.board));
	const line = openLine(subject, other, 2);
	if (!line) return undefined;
	const text = `It spoils the four that ${colourNames[other]} has begun ${say.line(line)}.`;
	return {text, marks: marksOf('line', other, line)};
};

/** So many replies must leave a plan that aims for the same four. */
const leastReplies: number = 3;

const readiesPlan: Find = ({board, move}) => {
	const after = gameOf([...board.moves, move.column]);
	const aims = legalColumns(after).flatMap(reply => {
		const start = gameOf([...after.moves, reply]);
		const next = courseMoveAt(start.moves);
		const plan = next && planOfCourse(start, next)?.plan;
		return plan?.goal === 'win' ? pictureOfPlan(plan).own : [];
	});
	const repliesFor = (line: Line): number => aims.filter(other => other === line).length;
	const [line] = aims.toSorted((a, b) => repliesFor(b) - repliesFor(a));
	if (!line || repliesFor(line) < leastReplies) return undefined;
	const when = `after ${repliesFor(line)} of ${colourNames[moverOf(after)]}'s ${legalColumns(after).length} replies`;
	const text = `It gets a plan ready, for the four ${say.line(line)}. That works ${when}.`;
	return {text, marks: marksOf('line', moverOf(board), line)};
};

const sameAnswer: Find = ({board, move, isKnown}) => {
	if (board.moves.length === 0) return undefined;
	const before = rewind(board, board.moves.length - 1);
	const reply = legalColumns(before).find(column => {
		const other = courseMoveAt([...before.moves, column]);
		return (
			other?.id !== move.id &&
			other?.column === move.column &&
			other.kind === 'remember' &&
			isKnown(other)
		);
	});
	if (reply === undefined) return undefined;
	const other = moverOf(before);
	const text = `It is the same answer as when ${colourNames[other]} plays ${say.column(reply)} instead.`;
	return {text, marks: marksOf('played', other, [landingCell(before, reply)])};
};

const finders: Readonly<Record<Cue['kind'], Find>> = {
	'builds-three': builds(2),
	'readies-plan': readiesPlan,
	spoils,
	'same-answer': sameAnswer,
	'builds-two': builds(1),
};

export function cueFor(subject: Subject): Cue | undefined {
	for (const kind of cueKinds) {
		const cue = finders[kind](subject);
		if (cue) return {kind, ...cue};
	}

	return undefined;
}
