// A plan's picture as marks on a board, and in words for a listener.
import {holesOf, type PlanPicture, pictureOf} from '../engine/proofs/picture.js';
import type {Terms} from '../engine/prover.js';
import {columnOf, rowOf} from '../rules/board.js';
import {type Game, moverOf} from '../rules/game.js';
import type {Line} from '../rules/lines.js';
import {opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {together} from '../text/words.js';
import {afterMoves} from './best-line.js';
import {openingOf, type RuledPlan} from './plan.js';
import {type Mark, marksOf, type Remark} from './remark.js';
import {phrasesFor, sentences, type Voice} from './voice.js';

/** On a board where the plan's owner has just moved. `line` is the owner's, if they get one. */
export type Pictured = PlanPicture &
	Terms & {readonly board: Game; readonly line: Line | undefined};

export function picture(board: Game, {key, pair}: Terms = {}): Pictured {
	const seen = pictureOf(board, opponentOf(moverOf(board)), pair);
	const usesKey = (line: Line): boolean =>
		holesOf(board, line)
			.map(columnOf)
			.includes(key ?? -1);
	return {...seen, board, key, pair, line: seen.own.find(usesKey) ?? seen.own[0]};
}

/** On the board after its lead. */
export function pictureOfPlan(plan: RuledPlan): Pictured {
	return picture(afterMoves(plan.start, openingOf(plan)), plan);
}

/** The owner's line and the pair, without who gets each hole. */
export function aimMarks({board, line = [], pair}: Pictured): Mark[] {
	const owner = opponentOf(moverOf(board));
	return [...marksOf('line', owner, line), ...marksOf('pair', owner, pair ?? [])];
}

/** A hole keeps its first mark, so these go last. */
export function holeMarks({owners, key}: Pictured): Mark[] {
	return [...owners].map(([cell, colour]) => ({
		cell,
		colour,
		kind: columnOf(cell) === key ? 'key' : 'gets',
	}));
}

export function pictureMarks(pictured: Pictured): Mark[] {
	return [...aimMarks(pictured), ...holeMarks(pictured)];
}

/** Who gets each hole, by the marks on a board where the plan's owner has just moved. */
export function describeHoles(
	{board, marks}: Pick<Remark, 'board' | 'marks'>,
	voice: Voice = {},
): string {
	const say = phrasesFor(voice);
	const [owner, other] = [opponentOf(moverOf(board)), moverOf(board)];
	const own = marks.filter(
		({kind, colour}) => colour === owner && (kind === 'gets' || kind === 'key'),
	);
	if (own.length === 0) return '';
	const patterns = [1, 0].map(parity => {
		const cells = own.map(({cell}) => cell).filter(cell => rowOf(cell) % 2 === parity);
		const rows = [...new Set(cells.map(cell => rowOf(cell) + 1))].sort();
		const columns = say.allOf([...new Set(cells.map(columnOf))]);
		const holes = `the empty holes in row${rows.length > 1 ? 's' : ''} ${together(rows)}`;
		return cells.length > 0 && `in ${columns}, ${say.does(owner, 'get')} ${holes}`;
	});
	return sentences(...patterns, `${say.does(other, 'get')} the rest`);
}

export function describePicture(pictured: Pictured, voice: Voice = {}): string {
	const {board, line, key, pair} = pictured;
	const say = phrasesFor(voice);
	const [owner, other] = [opponentOf(moverOf(board)), moverOf(board)];
	const made = lineWord(board.rules);
	const onTop = sentences(
		`picture the board if ${say.does(owner, 'play')} on top of ${say.eachDisc(other)}`,
	);
	const holes = describeHoles({board, marks: holeMarks(pictured)}, voice);
	const seen = sentences(
		line && `that gives ${say.name(owner)} ${made} ${say.line(line)}`,
		pictured.theirs.length === 0
			? `it gives ${say.name(other)} no ${made}`
			: `it gives ${say.name(other)} ${made} as well, but the rule stops that in time`,
		key !== undefined && `the key column is ${say.column(key)}`,
		pair && `the pair of holes is ${say.cell(pair[0])} and ${say.cell(pair[1])}`,
	);
	return [onTop, holes, seen].filter(Boolean).join(' ');
}
